/* One depth-first attempt: choose a square, try its letters likeliest first, go back on failure.
 * The stack is explicit, so the attempt can pause after any step. */
#include "solver.h"

/* An entry whose crossings are all fixed affects nothing but the rule against repeats. Left for
 * last, many such entries would find out together that they need the same few words. */
static int loose_end(const XwSolver *solver, const Entry *entry) {
  int found = -1;
  for (int p = entry->length; p--;) {
    const Square *square = &solver->squares[entry->squares[p]];
    if (!several_bits(square->letters)) continue;
    if (square->degree > 1) return -1;
    found = entry->squares[p];
  }
  return found;
}

/* Lowest goes first: where the entries through a square have few words and have often failed.
 * With beliefs, above all where one letter is far likelier than the rest, so that the choices most
 * likely to be right are made first. */
static float square_slack(XwSolver *solver, int index) {
  const Square *square = &solver->squares[index];
  float size = 0, failures = 0, degree = (float)square->degree;
  for (int k = 0; k < square->degree; k++) {
    size += solver->size[square->crossings[k].entry];
    failures += solver->entries[square->crossings[k].entry].failures + .5f;
  }
  solver->work += 12;
  if (solver->attempt.guide != GUIDE_BELIEF)
    return size / degree - rough_log2(failures) +
           LETTERS_WEIGHT * rough_log2((float)count_bits(square->letters));
  float beliefs[XW_MAX_SYMBOLS], sum = 0, top = 0;
  square_beliefs(solver, index, -1, beliefs);
  EACH_BIT(letter, square->letters) {
    sum += beliefs[letter];
    top = MAX(top, beliefs[letter]);
  }
  solver->work += 40;
  return size / degree - FAILURES_WEIGHT * rough_log2(failures) - DEGREE_WEIGHT * degree +
         DOUBT_WEIGHT * rough_log2(sum / top);
}

/* Looks at the squares of the tightest few entries. -1 when every entry is settled. */
int choose_square(XwSolver *solver) {
  Guide guide = solver->attempt.guide;
  int tightest = SETTLED_TIGHTNESS;
  float least = 1e9f;
  for (int e = 0; e < solver->entry_count; e++) tightest = MIN(tightest, solver->tightness[e]);
  solver->work += 100 + solver->entry_count;
  if (tightest == SETTLED_TIGHTNESS) return -1;
  int believing_bits =
      solver->entry_count > BIG_GRID ? NEAR_BITS_BELIEVING_BIG : NEAR_BITS_BELIEVING;
  int near = tightest + TIGHTNESS_STEPS * (guide == GUIDE_BELIEF ? believing_bits : NEAR_BITS);
  int chosen = -1, considered = 0;
  for (int e = 0; e < solver->entry_count && considered <= 2 * ENTRIES_CONSIDERED; e++) {
    if (solver->tightness[e] > (considered < ENTRIES_CONSIDERED ? near : tightest)) continue;
    considered++;
    const Entry *entry = &solver->entries[e];
    int loose = loose_end(solver, entry);
    if (loose >= 0) return loose;
    for (int p = 0; p < entry->length; p++) {
      const Square *square = &solver->squares[entry->squares[p]];
      if (square->degree == 1 || !several_bits(square->letters)) continue;
      float slack = square_slack(solver, entry->squares[p]);
      if (guide != GUIDE_NONE) slack += SLACK_NOISE * random_unit(&solver->random);
      if (slack < least) least = slack, chosen = entry->squares[p];
    }
  }
  return chosen;
}

/* Likeliest first, give or take some chance. */
static void order_letters(XwSolver *solver, Choice *choice) {
  const Square *square = &solver->squares[choice->square];
  choice->count = 0;
  if (solver->attempt.guide == GUIDE_NONE) {
    EACH_BIT(letter, square->letters) choice->letters[choice->count++] = (u8)letter;
    return;
  }
  bool glance = solver->attempt.guide == GUIDE_GLANCE;
  for (int k = 0; k < square->degree; k++) {
    int entry = square->crossings[k].entry;
    if (square->degree == 1 || solver->entries[entry].live.staleness > STALE_FOR_ORDERING)
      update_messages(solver, entry, glance ? GLANCE_SAMPLE : BELIEF_SAMPLE);
  }
  float beliefs[XW_MAX_SYMBOLS], odds[XW_MAX_SYMBOLS],
      chance = glance ? GLANCE_NOISE : BELIEF_NOISE;
  if (solver->attempt.depth <= OPENING_DEPTH) chance *= OPENING_NOISE_FACTOR;
  square_beliefs(solver, choice->square, -1, beliefs);
  EACH_BIT(letter, square->letters) {
    float own = natural_log(beliefs[letter]) + chance * random_unit(&solver->random);
    if (solver->attempt.whimsy > 0) own += solver->attempt.whimsy * random_gumbel(&solver->random);
    int place = choice->count++;
    for (; place && odds[place - 1] < own; place--) {
      odds[place] = odds[place - 1];
      choice->letters[place] = choice->letters[place - 1];
    }
    odds[place] = own;
    choice->letters[place] = (u8)letter;
  }
  solver->work += 20 * choice->count;
}

/* Goes back to the root. The caller may narrow squares before the first step. */
void begin_attempt(XwSolver *solver, Attempt attempt) {
  go_back(solver, solver->root);
  solver->attempt = attempt;
  solver->attempt.consistent = true;
}

static Outcome fail(Attempt *attempt) {
  attempt->consistent = false;
  return ++attempt->failures > attempt->failures_allowed ? CUT_OFF : SEARCHING;
}

Outcome search_step(XwSolver *solver) {
  Attempt *attempt = &solver->attempt;
  if (attempt->consistent) {
    attempt->consistent = false;
    if (!propagate(solver)) return EXHAUSTED; /* Only what the caller narrowed can be waiting. */
    if (solver->now.settled == solver->entry_count) return FILLED;
    if (solver->now.settled > attempt->most_settled) {
      attempt->most_settled = solver->now.settled;
      attempt->failures = 0;
    }
    if (attempt->guide == GUIDE_BELIEF)
      refresh_beliefs(solver,
                      TOLERANCE + TOLERANCE_PER_FAILURE *
                                      (float)MIN(attempt->failures, MOST_TOLERATED_FAILURES),
                      BELIEF_SAMPLE);
    Choice *choice = &solver->choices[attempt->depth++];
    choice->square = choose_square(solver);
    choice->tried = 0;
    order_letters(solver, choice);
    choice->mark = solver->now;
  }
  for (; attempt->depth; attempt->depth--) {
    Choice *choice = &solver->choices[attempt->depth - 1];
    if (choice->tried == choice->count) continue;
    go_back(solver, choice->mark);
    solver->nodes++;
    solver->work += 50;
    narrow_square(solver, choice->square, bit(choice->letters[choice->tried++]), -1);
    attempt->consistent = propagate(solver);
    return attempt->consistent ? SEARCHING : fail(attempt);
  }
  return EXHAUSTED;
}
