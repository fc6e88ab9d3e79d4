/* From a fill to a good one.
 *
 * Re-rolling hunts again with the weakest words shut out, halving the range between a score floor
 * that has filled and one that has not. Polishing then frees a pocket round a weak entry, or round
 * a preferred word forced into place, and keeps any refill that is no worse.
 */
#include "solver.h"

enum { MEND, PLACE };

static int best_score(const XwSolver *solver, int index) {
  const Entry *entry = &solver->entries[index];
  return entry->given ? XW_PREFERRED : entry->table->scores[solver->best_words[index]];
}

void keep_if_best(XwSolver *solver) {
  if (solver->has_fill && solver->now.merit < solver->best_merit) return;
  solver->has_fill = true;
  solver->best_merit = solver->now.merit;
  solver->best_flaws = solver->now.flaws;
  xw_current_letters(solver, solver->best_letters);
  for (int e = 0; e < solver->entry_count; e++)
    solver->best_words[e] = (int)settled_word(&solver->entries[e]);
  find_faulty(solver, solver->best_faulty);
}

static int worst_current_score(const XwSolver *solver) {
  int worst = solver->top_score;
  for (int e = 0; e < solver->entry_count; e++)
    if (!solver->entries[e].given) worst = MIN(worst, solver->entries[e].live.best_score);
  return worst;
}

/* Once a fill has no flaw, none that has one is worth finding. */
static Strictness as_strict_as_the_best(const XwSolver *solver) {
  return solver->best_flaws ? LENIENT : FLAWLESS;
}

/* The lowest score that some word has, from `score` up. Floors in between are all the same. */
static int next_score_in_use(const XwSolver *solver, int score) {
  int lowest = XW_PREFERRED;
  for (int e = 0; e < solver->entry_count; e++) {
    const XwTable *table = solver->entries[e].table;
    int count = words_scoring_at_least(table, score);
    if (count) lowest = MIN(lowest, table->scores[count - 1]);
  }
  return lowest == XW_PREFERRED || score > solver->top_score ? XW_PREFERRED
                                                             : MIN(lowest, solver->top_score);
}

/* ---- Polishing ---- */

/* The weakest of a few entries drawn at random. */
static int weak_entry(XwSolver *solver) {
  int weakest = 0, least = 1 << 30;
  for (int draws = 1 + random_below(&solver->random, solver->entry_count); draws--;) {
    int e = random_below(&solver->random, solver->entry_count);
    int strength = best_score(solver, e) - FAULTY_WEAKNESS * solver->best_faulty[e];
    if (strength < least) least = strength, weakest = e;
  }
  return weakest;
}

/* A preferred word that is not in the best fill, for this entry; -1 if the draw finds none. */
static int unplaced_word(XwSolver *solver, int index) {
  const XwTable *table = solver->entries[index].table;
  int preferred = words_scoring_at_least(table, XW_PREFERRED);
  if (!preferred || best_score(solver, index) == XW_PREFERRED) return -1;
  int word = random_below(&solver->random, preferred);
  for (int e = 0; e < solver->entry_count; e++)
    if (solver->entries[e].table == table && solver->best_words[e] == word) return -1;
  return word;
}

static void next_pocket(XwSolver *solver) {
  Improvement *plan = &solver->improvement;
  int centre = random_below(&solver->random, solver->entry_count),
      word = unplaced_word(solver, centre);
  plan->move = word >= 0 ? PLACE : MEND;
  if (plan->move == MEND) centre = weak_entry(solver);
  float size = plan->pocket_size[plan->move] * (.5f + random_unit(&solver->random));
  begin_attempt(solver, (Attempt){.guide = GUIDE_GLANCE,
                                  .failures_allowed = POLISH_FAILURES,
                                  .least_merit = solver->best_merit,
                                  .strictness = as_strict_as_the_best(solver)});
  bool spare = random_below(&solver->random, POCKETS_PER_UPHEAVAL) != 0;
  grow_pocket(solver, centre, 1 + (int)size, spare ? solver->best_words : NULL);
  keep_outside_pocket(solver, solver->best_letters, solver->best_words);
  if (word >= 0 && solver->attempt.consistent && !adopt_word(solver, centre, (u32)word)) {
    abandon_queue(solver);
    solver->attempt.consistent = false;
  }
}

static void begin_polishing(XwSolver *solver) {
  solver->stage = STAGE_POLISH;
  plant_root(solver, solver->least_floor, (float)solver->options.quality * POLISH_PULL);
  next_pocket(solver);
}

/* Pockets grow while they can be searched to the end, and shrink when they cannot. */
static XwStatus polish_step(XwSolver *solver) {
  Improvement *plan = &solver->improvement;
  Outcome outcome = search_step(solver);
  if (outcome == FILLED) {
    keep_if_best(solver);
    solver->attempt.least_merit = solver->best_merit + 1;
  } else if (outcome != SEARCHING) {
    float size =
        plan->pocket_size[plan->move] * (outcome == EXHAUSTED ? 1 + POCKET_STEP : 1 - POCKET_STEP);
    plan->pocket_size[plan->move] = MAX(1, MIN(size, (float)solver->entry_count));
    next_pocket(solver);
  }
  return solver->work > plan->polish_until ? XW_DONE : XW_RUNNING;
}

/* ---- Re-rolling ---- */

static void next_roll(XwSolver *solver) {
  Improvement *plan = &solver->improvement;
  float pull = (float)solver->options.quality;
  while (solver->work < plan->reroll_until && !solver->out_of_memory) {
    i64 left = plan->reroll_until - solver->work;
    int floor = next_score_in_use(solver, (plan->floor_filled + plan->floor_failed + 1) / 2);
    if (floor >= plan->floor_failed) floor = next_score_in_use(solver, plan->floor_filled + 1);
    if (floor >= plan->floor_failed) {
      /* No higher floor is left to try, so try to beat the best at the one that works. */
      if (!plant_root(solver, plan->floor_filled, RIVAL_PULL * pull)) break;
      believe_root(solver);
      begin_hunt(solver, (i64)((float)left * RIVAL_SHARE) + 1000000, as_strict_as_the_best(solver));
      return;
    }
    if (!floor_is_promising(solver, floor, PROMISING)) {
      if (floor == solver->top_score && is_resting(solver)) plan->rests = MOST_RESTS;
      else plan->floor_failed = floor;
      continue;
    }
    i64 work = (i64)((float)left * TOP_FLOOR_SHARE);
    if (floor < solver->top_score) {
      plant_root(solver, floor, pull);
      work = (i64)((float)left * FLOOR_SHARE);
    } else if (is_resting(solver)) {
      work = MIN(work, (i64)solver->entry_count * RESTED_WORK_PER_ENTRY);
    }
    begin_hunt(solver, work,
               solver->entry_count > HUGE_GRID ? as_strict_as_the_best(solver) : STRICT);
    return;
  }
  begin_polishing(solver);
}

static void reroll_step(XwSolver *solver) {
  Improvement *plan = &solver->improvement;
  Outcome outcome = hunt_step(solver);
  if (outcome == SEARCHING) return;
  if (outcome == FILLED) {
    keep_if_best(solver);
    plan->floor_filled = MAX(plan->floor_filled, worst_current_score(solver));
    if (solver->best_merit >= solver->perfect_merit) return;
  } else if (solver->floor == solver->top_score && is_resting(solver)) {
    plan->rests++;
  } else if (solver->floor > plan->floor_filled) {
    plan->floor_failed = solver->floor;
  }
  next_roll(solver);
}

/* Call with the first fill still in the grid. */
void begin_improving(XwSolver *solver) {
  const XwOptions *options = &solver->options;
  solver->improvement = (Improvement){
      .reroll_until = solver->work + (i64)(options->effort * (1 - options->polish)),
      .polish_until = solver->work + (i64)options->effort,
      .floor_filled = worst_current_score(solver),
      .floor_failed = solver->top_score + 1,
      .pocket_size = {MENDING_POCKET, PLACING_POCKET},
  };
  solver->least_floor = solver->floor;
  solver->stage = STAGE_REROLL;
  next_roll(solver);
}

XwStatus improve_step(XwSolver *solver) {
  XwStatus status = XW_RUNNING;
  if (solver->stage == STAGE_REROLL) reroll_step(solver);
  else status = polish_step(solver);
  return solver->best_merit >= solver->perfect_merit ? XW_PERFECT : status;
}
