/* The deductions beyond singles. Each level allows one more kind, and is named for the hardest it
 * needs: easy, naked singles; medium, hidden singles; hard, locked candidates; master, pairs;
 * extreme, triples. */
#include "sudoku.h"

enum { SEVERAL_SINGLES = 3, LONGEST_CHAIN = 2048 };

static const XwTechnique HARDEST[] = {XW_NAKED_SINGLE, XW_HIDDEN_SINGLE, XW_LOCKED, XW_HIDDEN_PAIR,
                                      XW_HIDDEN_TRIPLE};

/* These digits go in these places of the unit. */
typedef struct {
  u16 technique, unit, digits, places;
} Step;

static bool is_naked(int technique) {
  return technique == XW_NAKED_PAIR || technique == XW_NAKED_TRIPLE;
}

static bool clear_places(Board *board, int unit, int places, int digits) {
  bool changed = false;
  EACH_BIT(place, places) {
    int cell = board->shape->members[unit][place];
    if (!(board->candidates[cell] & digits)) continue;
    rule_out(board, cell, digits);
    changed = true;
  }
  return changed;
}

static bool is_in_unit(const Shape *shape, int cell, int unit) {
  bool found = false;
  for (int k = 0; k < shape->degree; k++) found |= shape->homes[cell][k].unit == unit;
  return found;
}

/* A run of three lies in a line and in two boxes, which are in different planes. A digit confined
 * to the run by any one of them leaves the rest of the others. */
static bool clear_sharing_units(Board *board, Step step) {
  const Shape *shape = board->shape;
  const Membership *first = shape->homes[shape->members[step.unit][lowest_bit(step.places)]];
  bool changed = false;
  for (int k = 0; k < shape->degree; k++) {
    u64 holding = board->places[first[k].unit][lowest_bit(step.digits)], shared = 0;
    if (!(holding & ~bit(first[k].place)) || first[k].unit == step.unit) continue;
    const u16 *members = shape->members[first[k].unit], *own = shape->members[step.unit];
    if (!is_in_unit(shape, own[63 - __builtin_clzll(step.places)], first[k].unit)) continue;
    EACH_BIT(place, holding) {
      if (is_in_unit(shape, members[place], step.unit)) shared |= bit((int)place);
    }
    changed |= clear_places(board, first[k].unit, (int)(holding & ~shared), step.digits);
  }
  return changed;
}

/* Does nothing unless the step's premise holds. Returns whether a candidate went. */
static bool apply(Board *board, Step step) {
  if (is_naked(step.technique)) {
    EACH_BIT(place, step.places) {
      if (board->candidates[board->shape->members[step.unit][place]] & ~step.digits) return false;
    }
    return clear_places(board, step.unit, ALL_NINE ^ step.places, step.digits);
  }
  EACH_BIT(digit, step.digits) {
    if (board->places[step.unit][digit] & ~step.places) return false;
  }
  if (step.technique == XW_LOCKED) return clear_sharing_units(board, step);
  return clear_places(board, step.unit, step.places, ALL_NINE ^ step.digits);
}

static bool try_subset(Board *board, Step *step, u64 chosen, u64 covered) {
  step->places = (u16)(is_naked(step->technique) ? chosen : covered);
  step->digits = (u16)(is_naked(step->technique) ? covered : chosen);
  return apply(board, *step);
}

/* Whether the places are all in one row, or all in one column, of a unit set out three by three. */
static bool in_one_run(u64 places) {
  int first = lowest_bit(places);
  return !(places & ~(7u << first / 3 * 3)) || !(places & ~(0111u << first % 3));
}

static bool find_locked(Board *board, Step *step) {
  for (int digit = 0; digit < 9; digit++) {
    step->digits = (u16)bit(digit);
    step->places = board->places[step->unit][digit];
    if (several_bits(step->places) && in_one_run(step->places) && clear_sharing_units(board, *step))
      return true;
  }
  return false;
}

/* Naked and hidden subsets are one search, over the cells' digits or over the digits' places. */
static bool find_subset(Board *board, Step *step) {
  int size = step->technique >= XW_NAKED_TRIPLE ? 3 : 2;
  u64 sets[9], small = 0;
  for (int i = 0; i < 9; i++) {
    sets[i] = is_naked(step->technique) ? board->candidates[board->shape->members[step->unit][i]]
                                        : board->places[step->unit][i];
    small |= (u64)(count_bits(sets[i]) - 2u <= size - 2u) << i;
  }
  for (u64 chosen = small; count_bits(small) >= size && chosen; chosen = (chosen - 1) & small) {
    if (count_bits(chosen) != size) continue;
    u64 covered = 0;
    EACH_BIT(i, chosen) {
      covered |= sets[i];
    }
    if (count_bits(covered) == size && try_subset(board, step, chosen, covered)) return true;
  }
  return false;
}

/* Takes the easiest step there is. With `greedy`, all the steps of that kind. */
static bool take_step(Board *board, XwTechnique hardest, bool greedy, Step *step) {
  bool taken = false;
  for (u16 technique = XW_LOCKED; technique <= hardest && !taken; technique++)
    for (u16 unit = 0; unit < board->shape->units && (greedy || !taken); unit++) {
      if (!(board->unexamined[unit] & bit(technique))) continue;
      *step = (Step){technique, unit, 0, 0};
      if ((technique == XW_LOCKED ? find_locked : find_subset)(board, step)) taken = true;
      else board->unexamined[unit] &= (u8)~bit(technique);
    }
  return taken;
}

/* Goes as far as the level's deductions allow. Returns whether that is to the end. */
bool deduce(Board *board, XwLevel level) {
  Step step;
  if (level == XW_EASY)
    while (!board->broken && place_naked_singles(board)) continue;
  else do
      place_singles(board);
    while (!board->broken && !is_solved(board) && take_step(board, HARDEST[level], true, &step));
  return is_solved(board);
}

/* Whether, round after round to the end, several cells have just one candidate. */
bool offers_plain_singles(Board *board) {
  while (!board->broken && !is_solved(board))
    if (place_naked_singles(board) < SEVERAL_SINGLES) break;
  return is_solved(board);
}

int32_t xw_sudoku_grade(void *memory, int32_t cells, const uint8_t *givens) {
  Desk *desk = open_desk(memory);
  Board *board = &desk->guesses[0].board;
  load_board(board, desk, cells, givens);
  if (offers_plain_singles(board)) return XW_EASY;
  XwLevel level = XW_MEDIUM;
  while (level < XW_BEYOND_LOGIC && !deduce(board, level)) level++;
  return level;
}

static bool find_single(const Board *board, int near, Step *step) {
  const Shape *shape = board->shape;
  for (u16 technique = XW_NAKED_SINGLE; technique <= XW_HIDDEN_SINGLE; technique++)
    for (int offset = 0; offset < shape->cells; offset++) {
      int cell = (near + offset) % shape->cells;
      EACH_BIT(digit, board->digits[cell] ? 0 : board->candidates[cell]) {
        for (int k = 0; k < shape->degree; k++) {
          Membership home = shape->homes[cell][k];
          *step = (Step){technique, home.unit, (u16)bit((int)digit), (u16)bit(home.place)};
          if (!several_bits(technique == XW_NAKED_SINGLE ? board->candidates[cell]
                                                         : board->places[home.unit][digit]))
            return true;
        }
      }
    }
  return false;
}

/* Most eliminations on offer lead nowhere. This finds a chain of them that ends in a single, drops
 * every link the single can do without, and gives the first that is left. */
static bool find_useful_step(const Board *start, Board *board, Step *step) {
  static const Step SKIPPED = {XW_NAKED_PAIR, 0, 0, 0};
  Step chain[LONGEST_CHAIN], single;
  int length = 0;
  for (*board = *start; !find_single(board, 0, &single); length++)
    if (length == LONGEST_CHAIN || !take_step(board, XW_HIDDEN_TRIPLE, false, &chain[length]))
      return false;
  for (int dropped = length; dropped--;) {
    Step link = chain[dropped];
    chain[dropped] = SKIPPED;
    *board = *start;
    for (int i = 0; i < length; i++) apply(board, chain[i]);
    if (!find_single(board, 0, &single)) *step = chain[dropped] = link;
  }
  return true;
}

int32_t xw_sudoku_hint(void *memory, int32_t cells, const uint8_t *digits, int32_t near,
                       uint16_t *ruled_out, XwHint *hint) {
  Desk *desk = open_desk(memory);
  Board *board = &desk->guesses[0].board, *after = &desk->guesses[1].board;
  load_board(board, desk, cells, digits);
  for (int cell = 0; cell < cells; cell++) rule_out(board, cell, ruled_out[cell]);
  Step step;
  if (board->broken) return 0;
  if (!find_single(board, near, &step)) {
    if (!find_useful_step(board, after, &step)) return 0;
    *after = *board;
    apply(after, step);
    for (int cell = 0; cell < cells; cell++)
      ruled_out[cell] |= board->candidates[cell] ^ after->candidates[cell];
  }
  *hint = (XwHint){step.technique, step.digits, step.places, {0}};
  for (int place = 0; place < 9; place++)
    hint->unit[place] = board->shape->members[step.unit][place];
  return 1;
}
