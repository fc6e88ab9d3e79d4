/* Sudoku, flat or cubic: only the table of units differs.
 *
 *   board.c   units, candidates, and the singles that follow at once
 *   logic.c   locked candidates, pairs and triples; grades and hints
 *   search.c  counting solutions by guessing
 *   make.c    a solved grid, and givens of the right level for it
 */
#ifndef XW_SUDOKU_H
#define XW_SUDOKU_H

#include "base.h"
#include "crossword3d.h"

enum { FLAT_CELLS = 81, CUBE_CELLS = 729, MOST_UNITS = 486, ALL_NINE = 511 };

typedef struct {
  u16 unit, place;
} Membership;

typedef struct {
  int cells, units, degree;
  u16 members[MOST_UNITS][9];
  Membership homes[CUBE_CELLS][6];
} Shape;

/* A cell is solved once it has one candidate and its peers have heard. */
typedef struct {
  const Shape *shape;
  int solved, enough; /* Deduction stops at `enough` solved cells, which is normally all. */
  bool broken;
  u8 digits[CUBE_CELLS];
  u16 candidates[CUBE_CELLS];
  u16 places[MOST_UNITS][9]; /* [unit][digit]: where it can still go. */
  u8 unexamined[MOST_UNITS]; /* A bit for each technique that has not looked since a change. */
} Board;

typedef struct {
  Board board;
  int cell;
  u16 untried;
} Guess;

typedef struct {
  Shape flat, cube;
  u64 random;
  Guess guesses[CUBE_CELLS + 1];
} Desk;

/* board.c */
Desk *open_desk(void *memory);
void load_board(Board *board, const Desk *desk, int cells, const u8 *digits);
void rule_out(Board *board, int cell, int digits);
void place_digit(Board *board, int cell, int digit);
int place_naked_singles(Board *board);
void place_singles(Board *board);

/* logic.c */
bool deduce(Board *board, XwLevel level);
bool offers_plain_singles(Board *board);

/* search.c */
XwSolutions count_solutions(Desk *desk, int cells, const u8 *givens, int wanted, int guesses,
                            u8 *solution);

INLINE bool is_solved(const Board *board) {
  return !board->broken && board->solved >= board->enough;
}

#endif
