/* Units, candidates and singles. Digits are 0 to 8 here, except in `digits` arrays. */
#include "sudoku.h"

static void add_unit(Shape *shape, int corner, int minor_stride, int major_stride) {
  int unit = shape->units++;
  for (int place = 0; place < 9; place++)
    shape->members[unit][place] =
        (u16)(corner + place % 3 * minor_stride + place / 3 * major_stride);
}

static void build_shape(Shape *shape, int axes) {
  static const int strides[] = {1, 9, 81};
  shape->cells = axes == 2 ? FLAT_CELLS : CUBE_CELLS;
  shape->degree = axes == 2 ? 3 : 6;
  shape->units = 0;
  for (int a = 0; a < axes; a++)
    for (int cell = 0; cell < shape->cells; cell++) {
      int along = cell / strides[a] % 9;
      if (along == 0) add_unit(shape, cell, strides[a], 3 * strides[a]);
      for (int b = a + 1; b < axes; b++)
        if (along % 3 == 0 && cell / strides[b] % 3 == 0)
          add_unit(shape, cell, strides[a], strides[b]);
    }
  u8 known[CUBE_CELLS] = {0};
  for (int unit = 0; unit < shape->units; unit++)
    for (int place = 0; place < 9; place++) {
      int cell = shape->members[unit][place];
      shape->homes[cell][known[cell]++] = (Membership){(u16)unit, (u16)place};
    }
}

double xw_sudoku_bytes(void) { return sizeof(Desk) + VECTOR_BYTES; }

Desk *open_desk(void *memory) {
  Layout layout = {(uintptr_t)memory};
  Desk *desk = lay(&layout, sizeof *desk);
  build_shape(&desk->flat, 2);
  build_shape(&desk->cube, 3);
  desk->random = 0;
  return desk;
}

void load_board(Board *board, const Desk *desk, int cells, const u8 *digits) {
  const Shape *shape = board->shape = cells == FLAT_CELLS ? &desk->flat : &desk->cube;
  u16 used[MOST_UNITS] = {0};
  board->solved = 0;
  board->enough = cells;
  board->broken = false;
  COPY(board->digits, digits, cells);
  CLEAR(board->places, shape->units);
  __builtin_memset(board->unexamined, 255, sizeof board->unexamined);
  for (int cell = 0; cell < cells; cell++) {
    if (!digits[cell]) continue;
    board->solved++;
    for (int k = 0; k < shape->degree; k++) {
      u16 *seen = &used[shape->homes[cell][k].unit];
      board->broken |= *seen >> (digits[cell] - 1) & 1;
      *seen |= (u16)bit(digits[cell] - 1);
    }
  }
  for (int cell = 0; cell < cells; cell++) {
    const Membership *homes = shape->homes[cell];
    u16 left = ALL_NINE;
    for (int k = 0; k < shape->degree; k++) left &= ~used[homes[k].unit];
    board->candidates[cell] = left = digits[cell] ? (u16)bit(digits[cell] - 1) : left;
    board->broken |= !left;
    EACH_BIT(digit, left) {
      for (int k = 0; k < shape->degree; k++)
        board->places[homes[k].unit][digit] |= (u16)bit(homes[k].place);
    }
  }
}

void rule_out(Board *board, int cell, int digits) {
  const Membership *homes = board->shape->homes[cell];
  int degree = board->shape->degree;
  EACH_BIT(digit, board->candidates[cell] & digits) {
    for (int k = 0; k < degree; k++) {
      board->places[homes[k].unit][digit] &= (u16)~bit(homes[k].place);
      board->unexamined[homes[k].unit] = 255;
    }
  }
  board->candidates[cell] &= (u16)~digits;
  board->broken |= !board->candidates[cell];
}

void place_digit(Board *board, int cell, int digit) {
  const Shape *shape = board->shape;
  board->digits[cell] = (u8)(digit + 1);
  board->solved++;
  rule_out(board, cell, ALL_NINE ^ 1 << digit);
  for (int k = 0; k < shape->degree; k++) {
    Membership home = shape->homes[cell][k];
    EACH_BIT(place, board->places[home.unit][digit] & ~bit(home.place)) {
      rule_out(board, shape->members[home.unit][place], 1 << digit);
    }
  }
}

/* Only those on offer now, not the ones they lead to. Returns how many there were. */
int place_naked_singles(Board *board) {
  u16 singles[CUBE_CELLS];
  int count = 0;
  for (int cell = 0; cell < board->shape->cells; cell++) {
    singles[count] = (u16)cell;
    count += !board->digits[cell] & !several_bits(board->candidates[cell]);
  }
  for (int i = 0; i < count && !board->broken; i++)
    place_digit(board, singles[i], lowest_bit(board->candidates[singles[i]]));
  return count;
}

static void place_hidden_singles(Board *board, int unit) {
  board->unexamined[unit] &= (u8)~bit(XW_HIDDEN_SINGLE);
  for (int digit = 0; digit < 9 && !board->broken; digit++) {
    u16 places = board->places[unit][digit];
    board->broken |= !places;
    if (!places || several_bits(places)) continue;
    int cell = board->shape->members[unit][lowest_bit(places)];
    if (!board->digits[cell]) place_digit(board, cell, digit);
  }
}

void place_singles(Board *board) {
  for (int before = -1; before != board->solved && !board->broken && !is_solved(board);) {
    before = board->solved;
    if (place_naked_singles(board) > 8) continue;
    for (int unit = 0; unit < board->shape->units; unit++)
      if (board->unexamined[unit] & bit(XW_HIDDEN_SINGLE)) place_hidden_singles(board, unit);
  }
}
