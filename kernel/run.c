/* A run as the caller sees it: start, slices of work, and reports. */
#include "solver.h"

/* The first fill is sought with full pull and no faults of style. The longer that takes, the less
 * is asked for, so that taste never costs a grid its fill. */
static const struct {
  float pull;
  bool strict;
  i64 work_per_entry;
} AMBITIONS[] = {{1, true, 1000000}, {.6f, false, 1500000}, {.25f, false, 3000000}, {0, false, 0}};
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

static bool hunt_first_fill(XwSolver *solver, int ambition) {
  solver->ambition = ambition;
  float pull = (float)solver->options.quality * AMBITIONS[ambition].pull;
  if (!plant_root(solver, (int)solver->options.min_score, pull)) return false;
  solver->perfect_merit = solver->now.merit;
  i64 work = AMBITIONS[ambition].work_per_entry * solver->entry_count;
  /* Improving will mend faults of style, so then give up before beliefs are paid for. */
  if (AMBITIONS[ambition].strict && solver->options.goal == XW_GOAL_BEST) work /= 20;
  begin_hunt(solver, work ? work : ENDLESS, AMBITIONS[ambition].strict);
  return true;
}

static XwStatus begin(XwSolver *solver) {
  if (solver->options.goal <= XW_GOAL_BEST) {
    solver->stage = STAGE_FIRST;
    return hunt_first_fill(solver, solver->styled ? 0 : LAST_AMBITION) ? XW_RUNNING : XW_IMPOSSIBLE;
  }
  solver->stage = STAGE_ENUMERATE;
  if (!plant_root(solver, (int)solver->options.min_score, 0)) return XW_DONE;
  begin_attempt(solver, (Attempt){.failures_allowed = ENDLESS, .least_merit = ANY_MERIT});
  return XW_RUNNING;
}

static XwStatus first_fill_step(XwSolver *solver) {
  Outcome outcome = hunt_step(solver);
  if (outcome == FILLED) {
    keep_if_best(solver);
    if (solver->options.goal == XW_GOAL_FIRST || !solver->styled) return XW_DONE;
    if (solver->best_merit >= solver->perfect_merit) return XW_PERFECT;
    begin_improving(solver);
    return XW_RUNNING;
  }
  if (outcome == EXHAUSTED && !(solver->hunt.strict && solver->styled)) return XW_IMPOSSIBLE;
  if (outcome != SEARCHING) hunt_first_fill(solver, solver->ambition + 1);
  return (double)solver->work > solver->options.patience ? XW_GAVE_UP : XW_RUNNING;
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
  double total = 0, scored = 0;
  for (int e = 0; solver->has_fill && e < solver->entry_count; e++) {
    const Entry *entry = &solver->entries[e];
    if (entry->given) continue;
    total += MIN(entry->table->scores[solver->best_words[e]], solver->top_score);
    scored++;
  }
  *report = (XwReport){.has_fill = solver->has_fill,
                       .merit = solver->best_merit,
                       .mean_score = scored ? total / scored : 0,
                       .fills = (double)solver->fills,
                       .work = (double)solver->work,
                       .nodes = (double)solver->nodes,
                       .stuck_entry = most_failed_entry(solver)};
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
