/* A pattern of blocks as it is drawn. This folder is the part of the kernel that knows geometry:
 *
 *   grid.c       squares, runs and soundness
 *   plan.c       what each style chooses, and drawing a pattern in it
 *   lattice.c    the lattice, and where its entries are cut
 *   carving.c    adding blocks so that the grid stays sound
 *   grown.c      the styles whose blocks are grown: stack, scatter, shell and core
 *   newspaper.c  the rules of British and American patterns
 *   wishes.c     laying the setter's words in
 *   room.c       how much room a pattern leaves the words
 *   anneal.c     moving blocks to obey the rules and make room
 *   designer.c   trying patterns until the words fill one
 *   tuning.h     the numbers that steer those last three
 *
 * The numbers in these files were chosen by looking at patterns, unless a comment says otherwise.
 */
#ifndef XW_GRID_H
#define XW_GRID_H

#include "base.h"
#include "crossword3d.h"

enum { SHORTEST_ENTRY = 3, BY_THE_SETTER = 2 };

/* An entry that must keep its number. */
typedef struct {
  int cell, number;
} Pin;

/* Squares are numbered within a border of blocks, so that no step needs a bounds check. */
typedef struct {
  XwPlan plan;
  int size[3], stride[3], volume, padded;
  int *cells; /* The number of each square, in reading order. */
  u8 *open;
  u8 *kept;  /* Squares that the style leaves as they are, while it draws. */
  u8 *fixed; /* Squares that nothing may change: the style's frame, the words and their ends, and
              * (marked BY_THE_SETTER) those that were drawn. */
  u8 *letters;
  u8 *wished; /* A bit for each axis along which one of the setter's words starts here. */
  Pin pins[XW_MOST_WISHES];
  int pin_count;
  int open_count;
  int crossings;                 /* The sum of the squares' degrees. */
  int runs[XW_MAX_LENGTH + 1];   /* How many there are of each length. */
  int needed[XW_MAX_LENGTH + 1]; /* How many there must be, while a pattern is sketched. */
  bool may_clump;                /* Blocks may gather, as some words force them to. */
  int *queue;                    /* Scratch for searches, as are the next two. */
  u32 *seen, visit;
  u64 random;
} Grid;

typedef struct {
  int count, cells[XW_MOST_BLOCKS_IN_A_MOVE];
} Blocks;

/* grid.c */
void lay_grid(Layout *layout, Grid *grid, const XwPlan *plan);
void forget_words(Grid *grid);
void clear_grid(Grid *grid);
void set_open(Grid *grid, int cell, bool open);
void set_pattern(Grid *grid, const u8 *open);
void shuffle(u64 *random, int *items, int count);
bool is_sound(Grid *grid);
bool neighbours_meet(Grid *grid, const Blocks *blocks);
void write_squares(const Grid *grid, u8 *squares);

/* plan.c */
void seed_grid(Grid *grid, u64 seed, int attempt);
bool draw_cube(Grid *grid, int attempt);
double lattice_breaks(const XwPlan *plan, double length);

/* carving.c */
bool blocks_with(Grid *grid, int cell, Blocks *blocks);
float weigh_blocks(Grid *grid, const Blocks *blocks, int *crossings);
bool add_blocks(Grid *grid, const Blocks *blocks);

/* lattice.c and grown.c */
void draw_lattice(Grid *grid);
void draw_grown(Grid *grid, int attempt);

/* wishes.c */
void fix_square(Grid *grid, int cell, bool open);

int misnumbering(const Grid *grid);

INLINE int cell_at(const Grid *grid, int x, int y, int z) {
  return x + 1 + (y + 1) * grid->stride[1] + (z + 1) * grid->stride[2];
}
INLINE int coordinate(const Grid *grid, int cell, int axis) {
  return cell / grid->stride[axis] % (grid->size[axis] + 2) - 1;
}
INLINE int image_of(const Grid *grid, int cell) {
  return grid->plan.symmetric ? grid->padded - 1 - cell : cell;
}

/* How many open squares follow this one, in steps of `stride`. */
INLINE int open_beyond(const Grid *grid, int cell, int stride) {
  int count = 0;
  while (grid->open[cell += stride]) count++;
  return count;
}
INLINE int run_length(const Grid *grid, int cell, int axis) {
  return 1 + open_beyond(grid, cell, grid->stride[axis]) +
         open_beyond(grid, cell, -grid->stride[axis]);
}
INLINE bool starts_run(const Grid *grid, int cell, int axis) {
  int stride = grid->stride[axis];
  return grid->open[cell] && !grid->open[cell - stride] && grid->open[cell + stride];
}

INLINE bool starts_entry(const Grid *grid, int cell) {
  return starts_run(grid, cell, 0) || starts_run(grid, cell, 1) || starts_run(grid, cell, 2);
}

/* The runs that would pass through a square, were it open. */
INLINE int degree(const Grid *grid, int cell) {
  int found = 0;
  for (int axis = 0; axis < 3; axis++)
    found += grid->open[cell - grid->stride[axis]] | grid->open[cell + grid->stride[axis]];
  return found;
}
INLINE int neighbour(const Grid *grid, int cell, int way) {
  return cell + (way % 2 ? 1 : -1) * grid->stride[way / 2];
}

#endif
