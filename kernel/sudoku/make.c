/* A solved grid, and givens for it.
 *
 * A flat grid, or an extreme cube, is dug out until it happens to need its level. Other cubes have
 * too many givens for luck: there, givens are added while the level below still gets stuck, until
 * this level's deductions finish the puzzle. Then spare ones are taken away, which cannot make it
 * easier. Either way, logic that finishes a puzzle also proves its solution unique.
 */
#include "sudoku.h"

enum { FEWEST_TRIPLES = 24, FEWEST_MIXES = 6, MOST_MIXES = 200, GUESSES = 60, DRAFTS = 12 };
/* Once this many cells are known, the rest nearly always follow. */
enum { RUNAWAY = 200, MOST_REFUSALS = 40 };
enum { EXTREME_START = 70, EXTREME_GIVENS = 42 };
/* With 0, as few as can be. */
static const int CUBE_GIVENS[] = {200, 130, 85, 55, 0}, FLAT_GIVENS[] = {38, 32, 0, 0, 0};

static void shuffle(Desk *desk, u16 *order, int count) {
  for (int i = 0; i < count; i++) {
    int other = random_below(&desk->random, i + 1);
    order[i] = (u16)i;
    order[i] = order[other];
    order[other] = (u16)i;
  }
}

/* A digit is two trits, each linear in the coordinates' trits. Lines are then shuffled in bands. */
static void linear_cube(Desk *desk, u8 *digits) {
  u16 bands[3][3], lines[3][3][3], names[9];
  for (int axis = 0; axis < 3; axis++) {
    shuffle(desk, bands[axis], 3);
    for (int band = 0; band < 3; band++) shuffle(desk, lines[axis][band], 3);
  }
  shuffle(desk, names, 9);
  for (int cell = 0; cell < CUBE_CELLS; cell++) {
    int high[3], low[3];
    for (int axis = 0, rest = cell; axis < 3; axis++, rest /= 9) {
      high[axis] = bands[axis][rest % 9 / 3];
      low[axis] = lines[axis][rest % 9 / 3][rest % 3];
    }
    int first = low[0] + low[2] + high[1] + high[2], second = low[1] + low[2] + high[0];
    digits[cell] = (u8)(1 + names[first % 3 * 3 + second % 3]);
  }
}

/* The different sets of digits in box-aligned runs of three, on the axis that has fewest. */
static int triple_variety(const u8 *digits) {
  int fewest = CUBE_CELLS;
  for (int stride = 1; stride < CUBE_CELLS; stride *= 9) {
    u8 seen[1024] = {0};
    int count = 0;
    for (int cell = 0; cell < CUBE_CELLS; cell++) {
      if (cell / stride % 3) continue;
      u8 *set =
          &seen[bit(digits[cell]) | bit(digits[cell + stride]) | bit(digits[cell + 2 * stride])];
      count += !*set;
      *set = true;
    }
    fewest = MIN(fewest, count);
  }
  return fewest;
}

static bool mixed_cube(Desk *desk, u8 *digits) {
  linear_cube(desk, digits);
  for (int mix = 0; mix < MOST_MIXES; mix++) {
    if (mix >= FEWEST_MIXES && triple_variety(digits) >= FEWEST_TRIPLES) return true;
    u16 order[9];
    u8 rest[CUBE_CELLS];
    shuffle(desk, order, 9);
    int cleared = 2 + random_below(&desk->random, 4);
    for (int cell = 0; cell < CUBE_CELLS; cell++)
      rest[cell] = order[digits[cell] - 1] < cleared ? 0 : digits[cell];
    count_solutions(desk, CUBE_CELLS, rest, 1, GUESSES, digits);
  }
  return false;
}

typedef struct {
  Desk *desk;
  int cells, count, target;
  XwLevel level;
  u8 *givens, solution[CUBE_CELLS];
  u16 order[CUBE_CELLS];
} Draft;

/* Flat givens come in symmetric pairs. */
static int twin(const Draft *draft, int cell) {
  return draft->cells == FLAT_CELLS ? FLAT_CELLS - 1 - cell : cell;
}

static void set_given(Draft *draft, int cell, bool given) {
  int other = twin(draft, cell);
  draft->givens[cell] = given ? draft->solution[cell] : 0;
  draft->givens[other] = given ? draft->solution[other] : 0;
  draft->count += (given ? 1 : -1) * (1 + (other != cell));
}

static bool can_be_finished(const Draft *draft, XwLevel level) {
  Board *board = &draft->desk->guesses[0].board;
  load_board(board, draft->desk, draft->cells, draft->givens);
  return draft->level == XW_EASY ? offers_plain_singles(board) : deduce(board, level);
}

static bool add_givens(Draft *draft) {
  Board *stuck = &draft->desk->guesses[1].board, *trial = &draft->desk->guesses[2].board;
  CLEAR(draft->givens, CUBE_CELLS);
  draft->count = 0;
  load_board(stuck, draft->desk, draft->cells, draft->givens);
  bool finishes = false;
  int refused = 0;
  /* Cells that the solver would soon find anyway are given only as a last resort. */
  for (int i = 0; i < 2 * draft->cells && !(finishes && draft->count >= draft->target); i++) {
    int cell = draft->order[i % draft->cells];
    if (!finishes && refused > MOST_REFUSALS) return false;
    if (draft->givens[cell] || (i < draft->cells) == (stuck->digits[cell] != 0)) continue;
    if (draft->level != XW_EASY) {
      *trial = *stuck;
      if (!trial->digits[cell]) place_digit(trial, cell, draft->solution[cell] - 1);
      trial->enough = RUNAWAY;
      refused = deduce(trial, draft->level - 1) ? refused + 1 : 0;
      if (refused) continue;
      trial->enough = CUBE_CELLS;
      *stuck = *trial;
    }
    set_given(draft, cell, true);
    if (draft->level == XW_EASY)
      finishes = draft->count >= draft->target && can_be_finished(draft, XW_EASY);
    else finishes = finishes || deduce(trial, draft->level);
  }
  return finishes && draft->count >= draft->target;
}

static bool remove_givens(Draft *draft) {
  for (int i = 0; i < draft->cells && draft->count > draft->target; i++) {
    int cell = draft->order[i];
    if (!draft->givens[cell] || twin(draft, cell) < cell) continue;
    set_given(draft, cell, false);
    if (!can_be_finished(draft, draft->level)) set_given(draft, cell, true);
  }
  return draft->count <= draft->target;
}

/* Whether, facing each way, some plane has several solutions as a sudoku of its own. */
static bool planes_need_each_other(Desk *desk, const u8 *givens) {
  for (int stride = 1; stride < CUBE_CELLS; stride *= 9) {
    bool open = false;
    for (int depth = 0; depth < 9 && !open; depth++) {
      u8 plane[FLAT_CELLS], *next = plane;
      for (int cell = 0; cell < CUBE_CELLS; cell++)
        if (cell / stride % 9 == depth) *next++ = givens[cell];
      open = count_solutions(desk, FLAT_CELLS, plane, 2, GUESSES, plane) == XW_SEVERAL;
    }
    if (!open) return false;
  }
  return true;
}

static bool dig_out(Draft *draft, int start) {
  CLEAR(draft->givens, draft->cells);
  draft->count = start;
  for (int i = 0; i < start; i++) draft->givens[draft->order[i]] = draft->solution[draft->order[i]];
  if (!can_be_finished(draft, draft->level)) return false;
  remove_givens(draft);
  return draft->level == XW_EASY || !can_be_finished(draft, draft->level - 1);
}

static bool draft_cube(Draft *draft) {
  bool made = draft->level == XW_EXTREME
                  ? dig_out(draft, EXTREME_START) && draft->count <= EXTREME_GIVENS
                  : add_givens(draft) && remove_givens(draft);
  return made && (draft->level < XW_HARD || planes_need_each_other(draft->desk, draft->givens));
}

int32_t xw_sudoku_make(void *memory, int32_t cells, int32_t level, double seed, int32_t attempt,
                       uint8_t *givens) {
  Desk *desk = open_desk(memory);
  bool flat = cells == FLAT_CELLS;
  desk->random = (u64)seed;
  desk->random = random_next(&desk->random) + (u64)attempt * XW_BEYOND_LOGIC + (u64)level;
  Draft draft = {desk,  cells,  0,   (flat ? FLAT_GIVENS : CUBE_GIVENS)[level],
                 level, givens, {0}, {0}};
  CLEAR(givens, cells);
  if (flat ? count_solutions(desk, cells, givens, 1, GUESSES, draft.solution) != XW_ONE_SOLUTION
           : !mixed_cube(desk, draft.solution))
    return false;
  for (int tries = 0; tries < DRAFTS; tries++) {
    shuffle(desk, draft.order, cells);
    if (flat ? dig_out(&draft, FLAT_CELLS) : draft_cube(&draft)) return true;
  }
  return false;
}
