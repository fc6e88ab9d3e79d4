/* Questions about a grid: how many fills, where to split it, and what fits an entry. */
#include "solver.h"

static const double LN_10 = 2.302585093;

static bool plant(XwSolver *solver) {
  solver->styled = false;
  bool possible = plant_root(solver, LOWEST_FLOOR, 0);
  solver->status = solver->out_of_memory ? XW_NO_MEMORY : XW_DONE;
  return possible;
}

static void note_memory(XwSolver *solver) {
  if (solver->out_of_memory) solver->status = XW_NO_MEMORY;
}

double xw_estimate(XwSolver *solver, int32_t careful, int32_t *fitting, float *shares) {
  bool possible = plant(solver);
  /* Nothing may sleep through a change here, since the counts are shown to people. */
  for (int round = 0; possible && round < 3; round++) {
    for (int e = 0; e < solver->entry_count; e++)
      if (!solver->entries[e].given) wake(solver, e);
    possible = propagate(solver);
  }
  for (int e = 0; e < solver->entry_count; e++) {
    fitting[e] = !possible && solver->entries[e].failures ? 0 : solver->entries[e].live.count;
    shares[e] = 0;
  }
  solver->attempt.guide = GUIDE_BELIEF;
  if (!possible) return XW_LOG_ZERO;
  double seconds = (careful ? CAREFUL_SECONDS : QUICK_SECONDS) * MAX(1, solver->entry_count / 120.);
  float estimate = settle_beliefs(solver, MOST_SWEEPS, careful ? CAREFUL_SAMPLE : QUICK_SAMPLE,
                                  (i64)(seconds * XW_SECOND), shares);
  note_memory(solver);
  return estimate / LN_10;
}

/* What makes a search easy is not the count but the room each entry has. */
int32_t xw_verdict(double log10_fills, int32_t open_entries) {
  if (log10_fills < LOG10_OF_NONE) return XW_ALMOST_SURELY_NONE;
  double plenty = MIN(3, open_entries / 2.) + LOG10_SPARE_PER_ENTRY * open_entries;
  return log10_fills >= plenty ? XW_PLENTY : XW_TIGHT;
}

int32_t xw_branch(XwSolver *solver, uint64_t *letters) {
  int square = plant(solver) ? choose_square(solver) : -1;
  if (square >= 0) *letters = solver->squares[square].letters;
  return square;
}

/* The mean logarithm of the words left to the entries that cross this one. */
static float room_left(const XwSolver *solver, int index) {
  const Entry *entry = &solver->entries[index];
  float total = 0, crossings = 0;
  for (int p = 0; p < entry->length; p++) {
    const Square *square = &solver->squares[entry->squares[p]];
    for (int k = 0; k < square->degree; k++) {
      if (square->crossings[k].entry == index) continue;
      total += natural_log((float)solver->entries[square->crossings[k].entry].live.count);
      crossings++;
    }
  }
  return crossings ? total / crossings : 0;
}

static bool fits_allowed(const XwSolver *solver, const Entry *entry, const u8 *letters) {
  for (int p = 0; p < entry->length; p++)
    if (!(solver->allowed[entry->squares[p]] >> letters[p] & 1)) return false;
  return true;
}

/* Keeps the `most` highest of the words offered, in order. */
static int shortlist(int32_t *words, float *keys, int count, int most, int word, float key) {
  if (count == most && key <= keys[most - 1]) return count;
  int place = MIN(count, most - 1);
  for (; place && keys[place - 1] < key; place--) {
    words[place] = words[place - 1];
    keys[place] = keys[place - 1];
  }
  words[place] = word;
  keys[place] = key;
  return MIN(count + 1, most);
}

/* Shortlists by score and belief among the words that fit the typed letters, then tries each. */
int32_t xw_candidates(XwSolver *solver, int32_t index, int32_t most, int32_t *words, float *room) {
  const Entry *entry = &solver->entries[index];
  const XwTable *table = entry->table;
  bool possible = plant(solver);
  if (possible) refresh_beliefs(solver, .5f, 500);
  solver->root = solver->now;
  for (int p = 0; possible && p < entry->length; p++)
    square_beliefs(solver, entry->squares[p], index, solver->tally->at[p].heard.letters);
  int count = 0, offered = most > 0 ? words_scoring_at_least(table, solver->floor) : 0;
  for (int word = 0; word < offered; word++) {
    const u8 *letters = word_letters(table, (u32)word);
    if (!fits_allowed(solver, entry, letters)) continue;
    float key = (float)table->scores[word] / CANDIDATE_POINTS;
    for (int p = 0; possible && p < entry->length; p++)
      key += natural_log(solver->tally->at[p].heard.letters[letters[p]] + 1e-12f);
    count = shortlist(words, room, count, most, word, key);
  }
  for (int i = 0; i < count; i++) {
    begin_attempt(solver, (Attempt){.least_merit = ANY_MERIT});
    bool alive =
        possible && (entry->given || adopt_word(solver, index, (u32)words[i])) && propagate(solver);
    abandon_queue(solver);
    room[i] = alive ? room_left(solver, index) : (float)XW_LOG_ZERO;
    words[i] = (int32_t)table->source[words[i]];
  }
  note_memory(solver);
  return count;
}
