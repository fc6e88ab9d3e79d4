/* The lattice: a square is blocked when at least two of its coordinates are odd. */
#include "grid.h"

enum { LONGEST_PIECE = 9, TRIES_TO_CUT_EVENLY = 5000 };
/* How welcome each length of piece is. There are too few short words, and long ones cross too much.
 */
static const float WELCOME[LONGEST_PIECE + 1] = {0, 0, 0, .35f, 1, 3, 3, 2.5f, .8f, .3f};

/* Where to block one full-length entry, a bit a place. Only unchecked squares, the odd ones, will
 * do. Each way of cutting is drawn as often as the product of its pieces' welcomes. */
static u64 draw_cuts(u64 *random, int length) {
  if (length < 5) return 0;
  /* Too short for two words, so it loses two squares at one end. */
  if (length < 7) return bit(length % 2 && random_below(random, 2) ? length - 2 : 1);
  float ways[XW_MAX_LENGTH + 1];
  for (int left = 0; left <= length; left++) {
    ways[left] = left <= LONGEST_PIECE && left < length ? WELCOME[left] : 0;
    for (int piece = 3; piece <= MIN(LONGEST_PIECE, left - 1); piece += 2)
      ways[left] += WELCOME[piece] * ways[left - piece - 1];
  }
  u64 cuts = 0;
  for (int left = length, piece;; left -= piece + 1) {
    float point = random_unit(random) * ways[left];
    for (piece = 3; piece <= MIN(LONGEST_PIECE, left - 1); piece += 2)
      if ((point -= WELCOME[piece] * ways[left - piece - 1]) < 0) break;
    if (piece > MIN(LONGEST_PIECE, left - 1)) return cuts;
    cuts |= bit(length - left + piece);
  }
}

/* The mirror image, as far as the lattice has one: an even side has no middle square. */
static int lattice_image(const Grid *grid, int cell) {
  int at[3];
  for (int axis = 0; axis < 3; axis++) {
    at[axis] = coordinate(grid, cell, axis);
    if (grid->plan.symmetric && grid->size[axis] % 2) at[axis] = grid->size[axis] - 1 - at[axis];
  }
  return cell_at(grid, at[0], at[1], at[2]);
}

static int odd_coordinates(const Grid *grid, int cell) {
  return coordinate(grid, cell, 0) % 2 + coordinate(grid, cell, 1) % 2 +
         coordinate(grid, cell, 2) % 2;
}

/* Returns how many entries that cuts: two, or one that is its own image and must be cut evenly. */
static int cut_entry(Grid *grid, int start, int axis) {
  int length = grid->size[axis], stride = grid->stride[axis], image = lattice_image(grid, start);
  bool own_image = image - coordinate(grid, image, axis) * stride == start;
  for (int tries = TRIES_TO_CUT_EVENLY; tries--;) {
    u64 cuts = draw_cuts(&grid->random, length), images = 0;
    EACH_BIT(cut, cuts)
      images |= bit(coordinate(grid, lattice_image(grid, start + (int)cut * stride), axis));
    if (own_image && images != cuts) continue;
    EACH_BIT(cut, cuts) {
      set_open(grid, start + (int)cut * stride, false);
      set_open(grid, lattice_image(grid, start + (int)cut * stride), false);
    }
    return own_image ? 1 : 2;
  }
  return 0;
}

void draw_lattice(Grid *grid) {
  for (int s = 0; s < grid->volume; s++) {
    int cell = grid->cells[s];
    grid->kept[cell] = odd_coordinates(grid, cell) >= 2;
    set_open(grid, cell, !grid->kept[cell]);
  }
  for (int axis = 0; axis < 3; axis++) {
    int *starts = grid->queue, count = 0;
    for (int s = 0; s < grid->volume; s++)
      if (!coordinate(grid, grid->cells[s], axis) && !odd_coordinates(grid, grid->cells[s]))
        starts[count++] = grid->cells[s];
    shuffle(&grid->random, starts, count);
    double share = lattice_breaks(&grid->plan, grid->size[axis]);
    int wanted = (int)(share * count + random_unit(&grid->random));
    for (int i = 0; i < count && wanted > 0; i++)
      if (run_length(grid, starts[i], axis) == grid->size[axis])
        wanted -= cut_entry(grid, starts[i], axis);
  }
}
