/* Attempts, repairs and restarts, until there is a fill.
 *
 * A hunt starts cheaply, glancing only at the entries through the square it is choosing. If that
 * does not finish soon it turns to full belief propagation. A stuck attempt in a big grid is
 * repaired where it is stuck; in a small one it starts again.
 */
#include "solver.h"

int most_failed_entry(const XwSolver *solver) {
  int worst = -1;
  float most = 0;
  for (int e = 0; e < solver->entry_count; e++)
    if (solver->entries[e].failures > most) most = solver->entries[worst = e].failures;
  return worst;
}

/* Settles the messages at the root, for every later attempt. Returns log_fills there. */
float believe_root(XwSolver *solver) {
  if (solver->hunt.believing) return solver->hunt.promise;
  begin_attempt(solver, (Attempt){.guide = GUIDE_BELIEF, .least_merit = ANY_MERIT});
  solver->hunt.promise = settle_beliefs(solver, ROOT_SWEEPS, BELIEF_SAMPLE, ENDLESS, NULL);
  solver->root = solver->now;
  begin_level(solver);
  solver->hunt.believing = true;
  return solver->hunt.promise;
}

/* Whether the words from `floor` up leave each entry that much room. Plants them, with no pull. */
bool floor_is_promising(XwSolver *solver, int floor, float room) {
  return plant_root(solver, floor, 0) && believe_root(solver) > room * (float)solver->entry_count;
}

/* 1, 1, 2, 1, 1, 2, 4, ...: as much time goes to short attempts as to each longer kind. */
static i64 luby(int index) {
  for (int size = 1;; size = 2 * size + 1) {
    if (index == size) return (size + 1) / 2;
    if (index < size) return luby(index - size / 2);
  }
}

/* The likeliest letters lead every seed to the same few words. So a hunt among banked words begins
 * wildly, and sobers with each restart. */
static float whimsy(const XwSolver *solver) {
  bool wanted = solver->styled && solver->audience_floor > LOWEST_FLOOR;
  return wanted ? MAX(0, WHIMSY - SOBERING * (float)solver->hunt.attempts) : 0;
}

static void next_attempt(XwSolver *solver) {
  Hunt *hunt = &solver->hunt;
  if (solver->work > hunt->believe_from) believe_root(solver);
  bool must_improve =
      solver->stage == STAGE_REROLL && solver->floor <= solver->improvement.floor_filled;
  begin_attempt(solver, (Attempt){.guide = hunt->believing ? GUIDE_BELIEF : GUIDE_GLANCE,
                                  .failures_allowed =
                                      (hunt->believing ? BELIEVING_FAILURES : GLANCING_FAILURES) *
                                      luby(1 + hunt->attempts / ATTEMPTS_PER_LUBY_STEP),
                                  .least_merit = must_improve ? solver->best_merit + 1 : ANY_MERIT,
                                  .strictness = hunt->strictness,
                                  .whimsy = whimsy(solver)});
}

static void allow_more_glancing(XwSolver *solver) {
  solver->hunt.believe_from = solver->work + (i64)solver->entry_count * GLANCING_WORK_PER_ENTRY;
}

void begin_hunt(XwSolver *solver, i64 work, Strictness strictness) {
  Hunt *hunt = &solver->hunt;
  hunt->deadline = solver->work + work;
  hunt->strictness = strictness;
  hunt->repairing = false;
  hunt->attempts = hunt->setbacks = hunt->most_settled = hunt->record = 0;
  allow_more_glancing(solver);
  next_attempt(solver);
}

/* Remembers the settled entries of the deepest consistent state. */
static void remember_settled(XwSolver *solver) {
  go_back(solver, solver->choices[solver->attempt.depth - 1].mark);
  __builtin_memset(solver->kept_letters, XW_NO_LETTER, (size_t)solver->square_count);
  for (int e = 0; e < solver->entry_count; e++) {
    const Entry *entry = &solver->entries[e];
    solver->kept_words[e] = is_settled(entry) ? (int)settled_word(entry) : -1;
    for (int p = 0; is_settled(entry) && p < entry->length; p++)
      solver->kept_letters[entry->squares[p]] =
          (u8)lowest_bit(solver->squares[entry->squares[p]].letters);
  }
}

static void fade_failures(XwSolver *solver) {
  for (int e = 0; e < solver->entry_count; e++) {
    solver->entries[e].failures *= FAILURE_FADING;
    measure_entry(solver, e);
  }
}

/* The pocket grows with each setback, until a repair would be a restart. */
static void recover(XwSolver *solver) {
  Hunt *hunt = &solver->hunt;
  if (solver->attempt.depth) remember_settled(solver);
  bool progress = solver->attempt.most_settled > hunt->most_settled;
  hunt->most_settled = MAX(hunt->most_settled, solver->attempt.most_settled);
  hunt->setbacks = progress ? 0 : hunt->setbacks + 1;
  int size = (int)(REPAIR_SIZE * exponential(REPAIR_GROWTH * (float)hunt->setbacks));
  int centre = most_failed_entry(solver);
  hunt->repairing = solver->entry_count > BIG_GRID && centre >= 0 &&
                    size < MAX(hunt->most_settled / 2, BIG_GRID / 4) &&
                    (solver->attempt.depth || hunt->repairing);
  fade_failures(solver);
  if (!hunt->repairing) {
    hunt->attempts++;
    hunt->setbacks = hunt->most_settled = 0;
    next_attempt(solver);
    return;
  }
  if (progress && hunt->most_settled > hunt->record) allow_more_glancing(solver);
  hunt->record = MAX(hunt->record, hunt->most_settled);
  next_attempt(solver);
  grow_pocket(solver, centre, size, NULL);
  keep_outside_pocket(solver, solver->kept_letters, solver->kept_words);
}

/* EXHAUSTED is a proof for this floor and strictness. CUT_OFF means the work ran out. */
Outcome hunt_step(XwSolver *solver) {
  Outcome outcome = search_step(solver);
  if (outcome == FILLED || (outcome == EXHAUSTED && !solver->attempt.narrowed)) return outcome;
  if (solver->work > solver->hunt.deadline) return CUT_OFF;
  if (outcome != SEARCHING) recover(solver);
  return SEARCHING;
}
