/* Counting solutions by guessing, with singles between the guesses. */
#include "sudoku.h"

static void choose_cell(Desk *desk, Guess *guess) {
  const Board *board = &guess->board;
  int cells = board->shape->cells, start = random_below(&desk->random, cells), fewest = 10;
  for (int offset = 0; offset < cells && fewest > 2; offset++) {
    int cell = (start + offset) % cells, count = count_bits(board->candidates[cell]);
    if (count > 1 && count < fewest) fewest = count, guess->cell = cell;
  }
  guess->untried = board->candidates[guess->cell];
}

static int draw_digit(Desk *desk, Guess *guess) {
  u16 left = guess->untried;
  for (int skip = random_below(&desk->random, count_bits(left)); skip--;) left &= left - 1;
  guess->untried ^= (u16)bit(lowest_bit(left));
  return lowest_bit(left);
}

/* Stops at the `wanted`th solution, 1 or 2. The first is a random one, and may replace `givens`. */
XwSolutions count_solutions(Desk *desk, int cells, const u8 *givens, int wanted, int guesses,
                            u8 *solution) {
  Guess *top = desk->guesses;
  int found = 0;
  load_board(&top->board, desk, cells, givens);
  deduce(&top->board, wanted > 1 ? XW_EXTREME : XW_MEDIUM);
  for (;; guesses--) {
    top->untried = 0;
    if (is_solved(&top->board)) {
      if (!found++) COPY(solution, top->board.digits, cells);
      if (found == wanted) return found;
    } else if (!top->board.broken) {
      choose_cell(desk, top);
    }
    for (; !top->untried; top--)
      if (top == desk->guesses) return found;
    if (guesses <= 0) return XW_UNDECIDED;
    top[1].board = top->board;
    place_digit(&top[1].board, top->cell, draw_digit(desk, top));
    place_singles(&(++top)->board);
  }
}

int32_t xw_sudoku_solve(void *memory, int32_t cells, const uint8_t *givens, int32_t guesses,
                        uint8_t *solution) {
  CLEAR(solution, cells);
  return count_solutions(open_desk(memory), cells, givens, 2, guesses, solution);
}
