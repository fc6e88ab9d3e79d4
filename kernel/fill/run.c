/* A run as the caller sees it: start, slices of work, and reports. */
#include "solver.h"

/* The first fill is sought among the words that suit the audience, with full pull and no faults of
 * style. The longer that takes, the less is asked for, so that taste never costs a grid its fill.
 * The pulls and the work, in nanoseconds for each entry, were chosen by judgement. */
typedef enum { SUITED_WORDS, BANKED_WORDS, ALL_WORDS } Reach;
static const struct {
  Reach reach;
  float pull;
  Strictness strictness;
  i64 work_per_entry;
} AMBITIONS[] = {
    {SUITED_WORDS, 1, STRICT, 1000000},     {SUITED_WORDS, .3f, FLAWLESS, 6000000},
    {BANKED_WORDS, .3f, FLAWLESS, 6000000}, {ALL_WORDS, .6f, FLAWLESS, 1500000},
    {ALL_WORDS, .25f, LENIENT, 3000000},    {ALL_WORDS, 0, LENIENT, 0},
};
enum { LAST_AMBITION = sizeof AMBITIONS / sizeof *AMBITIONS - 1 };

void xw_start(XwSolver *solver, const XwOptions *options) {
  solver->options = *options;
  solver->random = (u64)options->seed;
  solver->random = random_next(&solver->random) + (u64)options->part;
  solver->random = random_next(&solver->random);
  solver->styled = options->quality > 0 && options->goal <= XW_GOAL_BEST;
  solver->stage = STAGE_NEW;
  solver->status = XW_RUNNING;
  solver->work = solver->nodes = solver->fills = 0;
  solver->has_fill = solver->out_of_memory = false;
  for (int e = 0; e < solver->entry_count; e++) solver->entries[e].failures = 0;
}

static int floor_of(const XwSolver *solver, Reach reach) {
  int floors[] = {solver->audience_floor, MIN(solver->audience_floor, BANKED_FLOOR), LOWEST_FLOOR};
  return floors[reach];
}

/* Whether a narrower reach shuts any word out, and still leaves hope of a fill. */
static bool worth_trying(XwSolver *solver, Reach reach) {
  int floor = floor_of(solver, reach);
  return floor > floor_of(solver, reach + 1) &&
         floor_is_promising(solver, floor, PROMISING_FOR_FIRST_FILL);
}

/* Begins with this ambition, or the next that can be tried. False if plainly nothing fills. */
static bool hunt_first_fill(XwSolver *solver, int ambition) {
  for (; ambition <= LAST_AMBITION; ambition++) {
    Reach reach = AMBITIONS[ambition].reach;
    if (ambition && reach != ALL_WORDS && !worth_trying(solver, reach)) continue;
    float pull = (float)solver->options.quality * AMBITIONS[ambition].pull;
    if (plant_root(solver, floor_of(solver, reach), pull)) break;
  }
  if (ambition > LAST_AMBITION) return false;
  solver->ambition = ambition;
  solver->perfect_merit = solver->now.merit;
  i64 work = AMBITIONS[ambition].work_per_entry * solver->entry_count;
  bool steered = solver->audience_floor > LOWEST_FLOOR;
  if (!ambition && (solver->options.goal == XW_GOAL_BEST || steered)) work /= BRIEF_FIRST_AMBITION;
  begin_hunt(solver, work ? work : ENDLESS,
             solver->entry_count > HUGE_GRID ? LENIENT : AMBITIONS[ambition].strictness);
  return true;
}

void xw_set_fill(XwSolver *solver, const uint8_t *letters) { solver->known_fill = letters; }

/* Puts it in the grid, at the highest floor that it meets. */
static bool take_known_fill(XwSolver *solver) {
  for (int reach = SUITED_WORDS; solver->known_fill && reach <= ALL_WORDS; reach++) {
    bool fits = plant_root(solver, floor_of(solver, reach), (float)solver->options.quality);
    solver->perfect_merit = solver->now.merit;
    for (int s = 0; fits && s < solver->square_count; s++) {
      u64 letter = bit(solver->known_fill[s]), letters = solver->squares[s].letters;
      fits = letters & letter;
      if (fits && letters != letter) narrow_square(solver, s, letter, -1);
    }
    if (fits && propagate(solver)) return true;
    abandon_queue(solver);
  }
  return false;
}

static XwStatus keep_first_fill(XwSolver *solver) {
  keep_if_best(solver);
  if (solver->options.goal == XW_GOAL_FIRST || !solver->styled) return XW_DONE;
  if (solver->best_merit >= solver->perfect_merit) return XW_PERFECT;
  begin_improving(solver);
  return XW_RUNNING;
}

static XwStatus begin(XwSolver *solver) {
  if (solver->options.goal <= XW_GOAL_BEST) {
    solver->stage = STAGE_FIRST;
    if (take_known_fill(solver)) return keep_first_fill(solver);
    return hunt_first_fill(solver, solver->styled ? 0 : LAST_AMBITION) ? XW_RUNNING : XW_IMPOSSIBLE;
  }
  solver->stage = STAGE_ENUMERATE;
  if (!plant_root(solver, LOWEST_FLOOR, 0)) return XW_DONE;
  begin_attempt(solver, (Attempt){.failures_allowed = ENDLESS, .least_merit = ANY_MERIT});
  return XW_RUNNING;
}

static XwStatus first_fill_step(XwSolver *solver) {
  Outcome outcome = hunt_step(solver);
  if (outcome == FILLED) return keep_first_fill(solver);
  bool unfettered = solver->floor == LOWEST_FLOOR && solver->hunt.strictness == LENIENT;
  if (outcome == EXHAUSTED && unfettered) return XW_IMPOSSIBLE;
  if (outcome != SEARCHING && !hunt_first_fill(solver, solver->ambition + 1)) return XW_IMPOSSIBLE;
  return out_of_patience(solver) ? XW_GAVE_UP : XW_RUNNING;
}

static XwStatus enumerate_step(XwSolver *solver) {
  Outcome outcome = search_step(solver);
  if (outcome == EXHAUSTED) return XW_DONE;
  if (outcome != FILLED) return XW_RUNNING;
  solver->fills++;
  if (solver->options.goal == XW_GOAL_COUNT) return XW_RUNNING;
  keep_if_best(solver);
  return XW_FOUND;
}

static XwStatus step(XwSolver *solver) {
  switch (solver->stage) {
  case STAGE_NEW: return begin(solver);
  case STAGE_FIRST: return first_fill_step(solver);
  case STAGE_ENUMERATE: return enumerate_step(solver);
  default: return improve_step(solver);
  }
}

/* Takes at least one step, so a slice of no work shows the search move by move. */
int32_t xw_run(XwSolver *solver, double work) {
  if (solver->status > XW_FOUND) return solver->status;
  i64 until = solver->work + (i64)work;
  do {
    solver->status = step(solver);
    if (solver->out_of_memory) solver->status = XW_NO_MEMORY;
  } while (solver->status == XW_RUNNING && solver->work < until);
  return solver->status;
}

void xw_report(const XwSolver *solver, XwReport *report) {
  double total = 0, scored = 0, floor = XW_PREFERRED;
  for (int e = 0; solver->has_fill && e < solver->entry_count; e++) {
    const Entry *entry = &solver->entries[e];
    if (entry->given) continue;
    int word = solver->best_words[e], score = entry->table->listed_scores[word];
    total += score == XW_PREFERRED ? solver->top_score : score;
    floor = MIN(floor, entry->table->scores[word]);
    scored++;
  }
  *report = (XwReport){.has_fill = solver->has_fill,
                       .merit = solver->best_merit,
                       .mean_score = scored ? total / scored : 0,
                       .fills = (double)solver->fills,
                       .work = (double)solver->work,
                       .nodes = (double)solver->nodes,
                       .stuck_entry = most_failed_entry(solver),
                       .flaws = solver->best_flaws,
                       .floor = solver->has_fill ? floor : solver->floor};
}

void xw_best_letters(const XwSolver *solver, uint8_t *letters) {
  COPY(letters, solver->best_letters, solver->square_count);
}

void xw_current_letters(const XwSolver *solver, uint8_t *letters) {
  for (int s = 0; s < solver->square_count; s++) {
    u64 left = solver->squares[s].letters;
    letters[s] = count_bits(left) == 1 ? (u8)lowest_bit(left) : XW_NO_LETTER;
  }
}
