/* The rules of flat British and American patterns. A pattern here is a bit a square, by rows and
 * again by columns. */
#ifndef XW_NEWSPAPER_H
#define XW_NEWSPAPER_H

#include "grid.h"

typedef struct {
  int count, length;
  u64 open[XW_MAX_LENGTH + 2];    /* From 1, so that every line has two neighbours. */
  u64 excused[XW_MAX_LENGTH + 2]; /* The setter's own blocks, which may clump as they please. */
} Lines;

typedef struct {
  Lines rows, columns;
  bool american, may_clump;
  bool blind; /* With no words to ask, wide spaces and long entries are taken to be hard. */
  int shortest, longest, most_entries, most_blocks;
  const int *needed; /* How many entries of each length the words that are yet to come need. */
} Newspaper;

typedef struct {
  int breaches;
  float cost; /* Of what is allowed but unwelcome. */
} Judgement;

void start_newspaper(Grid *grid);
void read_newspaper(Newspaper *paper, const Grid *grid, bool blind);
Judgement judge_newspaper(const Newspaper *paper);
int region_breaches(const Newspaper *paper);

INLINE void flip_newspaper(Newspaper *paper, int x, int y) {
  paper->rows.open[y + 1] ^= bit(x);
  paper->columns.open[x + 1] ^= bit(y);
}

#endif
