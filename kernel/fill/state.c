/* The solver's memory. Whatever a level of the search changes is first saved on the trail, so
 * go_back restores words, letters and messages exactly. */
#include "solver.h"

typedef struct {
  XwSolver *solver;
  int *paths;
  Crossing *crossings;
  StackedKey *keys;
} Homes;

static Homes lay_out(Layout *layout, XwSolver *solver, int squares, int entries, int cells) {
  Homes homes;
  LAY(layout, homes.solver, 1);
  LAY(layout, homes.paths, cells);
  LAY(layout, homes.crossings, cells);
  LAY(layout, solver->entries, entries);
  LAY(layout, solver->size, entries);
  LAY(layout, solver->tightness, entries);
  LAY(layout, solver->settled_words, 1);
  LAY(layout, solver->settled_roots, 1);
  LAY(layout, solver->settled_mentions, 1);
  LAY(layout, homes.keys, (1 + MOST_ROOTS + MOST_MENTIONS) * entries);
  LAY(layout, solver->pocket, entries);
  LAY(layout, solver->in_pocket, entries);
  LAY(layout, solver->kept_words, entries);
  LAY(layout, solver->best_words, entries);
  LAY(layout, solver->best_faulty, entries);
  LAY(layout, solver->squares, squares);
  LAY(layout, solver->allowed, squares);
  LAY(layout, solver->freed, squares);
  LAY(layout, solver->kept_letters, squares);
  LAY(layout, solver->best_letters, squares);
  LAY(layout, solver->tally, 1);
  LAY(layout, solver->choices, squares + 1);
  LAY(layout, solver->arena, 0);
  return homes;
}

/* The most that can go on the trail between two calls of arena_take. */
static size_t trail_reserve(int squares, int entries) {
  return (2 * (size_t)(squares + entries) + 2 * XW_MAX_LENGTH) * sizeof(Undo);
}

double xw_solver_bytes(int32_t squares, int32_t entries, int32_t cells) {
  Layout layout = {0};
  XwSolver solver;
  lay_out(&layout, &solver, squares, entries, cells);
  return (double)(layout.next + 2 * VECTOR_BYTES + trail_reserve(squares, entries));
}

static void link_squares(XwSolver *solver, Crossing *crossings) {
  CLEAR(solver->squares, solver->square_count);
  for (int e = 0; e < solver->entry_count; e++)
    for (int p = 0; p < solver->entries[e].length; p++)
      solver->squares[solver->entries[e].squares[p]].degree++;
  for (int s = 0; s < solver->square_count; s++) {
    solver->squares[s].crossings = crossings;
    crossings += solver->squares[s].degree;
    solver->squares[s].degree = 0;
    solver->allowed[s] = low_bits(solver->symbols);
  }
  for (int e = 0; e < solver->entry_count; e++)
    for (int p = 0; p < solver->entries[e].length; p++) {
      Square *square = &solver->squares[solver->entries[e].squares[p]];
      ((Crossing *)square->crossings)[square->degree++] = (Crossing){e, p};
    }
}

static int top_ordinary_score(const XwTable *table) {
  int preferred = words_scoring_at_least(table, XW_PREFERRED);
  return preferred < table->count ? MIN(table->scores[preferred], table->enough) : 0;
}

XwSolver *xw_solver_make(void *memory, double bytes, int32_t squares, int32_t entries,
                         const int32_t *paths, const XwTable *const *tables) {
  int cells = 0;
  for (int e = 0; e < entries; e++) cells += tables[e]->length;
  Layout layout = {(uintptr_t)memory};
  XwSolver plan = {.square_count = squares, .entry_count = entries};
  Homes homes = lay_out(&layout, &plan, squares, entries, cells);
  XwSolver *solver = homes.solver;
  *solver = plan;
  uintptr_t end = (uintptr_t)memory + (uintptr_t)bytes;
  solver->arena_end = (Undo *)(end - end % VECTOR_BYTES);
  *solver->settled_words = (Keys){.stack = homes.keys};
  *solver->settled_roots = (Keys){.stack = homes.keys + entries};
  *solver->settled_mentions = (Keys){.stack = homes.keys + (1 + MOST_ROOTS) * entries};
  COPY(homes.paths, paths, cells);
  for (int e = 0; e < entries; e++) {
    const XwTable *table = tables[e];
    solver->entries[e] = (Entry){.table = table, .squares = homes.paths, .length = table->length};
    homes.paths += table->length;
    solver->symbols = table->symbols;
    solver->row = table->row;
    solver->audience_floor = table->floor;
    solver->top_score = MAX(solver->top_score, top_ordinary_score(table));
  }
  link_squares(solver, homes.crossings);
  return solver;
}

void xw_set_letters(XwSolver *solver, const uint64_t *allowed, int32_t find_given) {
  for (int s = 0; s < solver->square_count; s++)
    solver->allowed[s] = allowed[s] & low_bits(solver->symbols);
  for (int e = 0; find_given && e < solver->entry_count; e++) {
    Entry *entry = &solver->entries[e];
    entry->given = true;
    for (int p = 0; p < entry->length; p++)
      entry->given &= count_bits(solver->allowed[entry->squares[p]]) == 1;
  }
}

/* NULL when the arena is full. Callers treat that as a contradiction, and xw_run reports it. */
void *arena_take(XwSolver *solver, size_t bytes) {
  bytes = ROUND_UP(bytes, VECTOR_BYTES);
  size_t room = (size_t)((u8 *)solver->now.trail - solver->now.free);
  if (room < bytes + trail_reserve(solver->square_count, solver->entry_count)) {
    solver->out_of_memory = true;
    return NULL;
  }
  solver->now.free += bytes;
  return solver->now.free - bytes;
}

void begin_level(XwSolver *solver) {
  solver->stamp++;
  solver->level_start = solver->now.free;
}

static void return_to(XwSolver *solver, Mark mark) {
  solver->now = mark;
  pop_keys_to(solver->settled_words, mark.settled);
  pop_keys_to(solver->settled_roots, mark.roots);
  pop_keys_to(solver->settled_mentions, mark.mentions);
}

void go_back(XwSolver *solver, Mark mark) {
  for (const Undo *undo = solver->now.trail; undo != mark.trail; undo++) {
    if (undo->index < 0) {
      solver->squares[~undo->index].letters = undo->letters;
    } else {
      solver->entries[undo->index].live = undo->live;
      measure_entry(solver, undo->index);
    }
  }
  return_to(solver, mark);
  begin_level(solver);
}

/* The best fills of a tight grid are few, and every seed would find the same ones. So each seed
 * re-rolls without its own eighth of the words. Preferred words all stay. */
static void rest_some_words(const XwSolver *solver, const Entry *entry, u64 *words) {
  int preferred = words_scoring_at_least(entry->table, XW_PREFERRED);
  u64 random = (u64)solver->options.seed;
  random = random_next(&random) + (u64)(entry->length + XW_MAX_LENGTH * solver->improvement.rests);
  for (int block = 0; block < entry->vectors * 4; block++) {
    u64 resting = ~(u64)0;
    for (int halvings = RESTING_HALVINGS; halvings--;) resting &= random_next(&random);
    words[block] &= ~resting | low_bits(MAX(0, preferred - block * 64));
  }
}

static bool offer_all_words(XwSolver *solver, int index) {
  Entry *entry = &solver->entries[index];
  int count = words_scoring_at_least(entry->table, solver->floor);
  entry->vectors = ROUND_UP(count, WORDS_PER_VECTOR) / WORDS_PER_VECTOR;
  u64 *words = arena_take(solver, bitset_bytes(entry));
  if (!words) return false;
  if (!count) {
    entry->failures++;
    return false;
  }
  for (int block = 0; block < entry->vectors * 4; block++)
    words[block] = low_bits(MAX(0, count - block * 64));
  if (is_resting(solver)) rest_some_words(solver, entry, words);
  for (int p = 0; p < entry->length; p++) letters_seen(entry, words)[p] = low_bits(solver->symbols);
  entry->live.words = words;
  entry->live.count = count + 1; /* One too many, so that its first revision counts as a change. */
  entry->live.best_score = entry->table->scores[0];
  solver->now.merit += score_merit(solver, entry->live.best_score);
  wake(solver, index);
  return true;
}

static void set_weights(XwSolver *solver, float pull) {
  for (int score = 0; score < XW_PREFERRED; score++) {
    float gap = (float)(MIN(score, solver->top_score + WELCOME_POINTS) - solver->top_score);
    float exponent = pull * (gap > 0 ? gap * WELCOME_PULL : gap) / POINTS_PER_PULL;
    solver->weights[score] = exponential(MAX(exponent, LEAST_WEIGHT));
  }
  solver->weights[XW_PREFERRED] = pull > 0 ? PREFERRED_WEIGHT : 1;
}

/* Starts afresh with the words that score at least `floor`. False if they plainly cannot fill. */
bool plant_root(XwSolver *solver, int floor, float pull) {
  solver->floor = floor;
  set_weights(solver, pull);
  return_to(solver, (Mark){.free = solver->arena, .trail = solver->arena_end});
  solver->attempt = (Attempt){.least_merit = ANY_MERIT};
  solver->hunt.believing = false;
  begin_level(solver);
  for (int s = 0; s < solver->square_count; s++) solver->squares[s].letters = solver->allowed[s];
  bool possible = true;
  for (int e = 0; e < solver->entry_count; e++) {
    Entry *entry = &solver->entries[e];
    entry->market = NULL;
    entry->live = (Live){.messages = entry->table->frequency, .staleness = 1e3f};
    if (entry->given) settle_given(solver, e);
    else possible &= offer_all_words(solver, e);
    measure_entry(solver, e);
  }
  possible = possible && propagate(solver);
  abandon_queue(solver);
  solver->root = solver->now;
  begin_level(solver);
  return possible;
}
