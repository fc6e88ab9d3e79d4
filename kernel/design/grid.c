/* Squares, runs and soundness. */
#include "grid.h"

void lay_grid(Layout *layout, Grid *grid, const XwPlan *plan) {
  int width = (int)plan->width, height = (int)plan->height, depth = (int)plan->depth;
  *grid = (Grid){.plan = *plan,
                 .size = {width, height, depth},
                 .stride = {1, width + 2, (width + 2) * (height + 2)},
                 .volume = width * height * depth,
                 .padded = (width + 2) * (height + 2) * (depth + 2)};
  LAY(layout, grid->cells, grid->volume);
  LAY(layout, grid->open, grid->padded);
  LAY(layout, grid->kept, grid->padded);
  LAY(layout, grid->fixed, grid->padded);
  LAY(layout, grid->letters, grid->padded);
  LAY(layout, grid->wished, grid->padded);
  LAY(layout, grid->queue, 3 * grid->volume);
  LAY(layout, grid->seen, grid->padded);
}

/* Opens the squares that are open in `open`, or with NULL all of them, and counts them afresh. */
void set_pattern(Grid *grid, const u8 *open) {
  CLEAR(grid->open, grid->padded);
  CLEAR(grid->runs, XW_MAX_LENGTH + 1);
  grid->open_count = grid->crossings = 0;
  for (int s = 0; s < grid->volume; s++)
    set_open(grid, grid->cells[s], !open || open[grid->cells[s]]);
}

void forget_words(Grid *grid) {
  CLEAR(grid->fixed, grid->padded);
  CLEAR(grid->wished, grid->padded);
  __builtin_memset(grid->letters, XW_NO_LETTER, (size_t)grid->padded);
  grid->pin_count = 0;
}

void clear_grid(Grid *grid) {
  CLEAR(grid->kept, grid->padded);

  CLEAR(grid->seen, grid->padded);
  grid->visit = 0;
  forget_words(grid);
  CLEAR(grid->needed, XW_MAX_LENGTH + 1);
  for (int s = 0, width = grid->size[0], height = grid->size[1]; s < grid->volume; s++)
    grid->cells[s] = cell_at(grid, s % width, s / width % height, s / width / height);
  set_pattern(grid, NULL);
}

/* Opening a square joins the two runs beside it along each axis, and blocking it parts them. */
void set_open(Grid *grid, int cell, bool open) {
  if (grid->open[cell] == open) return;
  int sign = open ? 1 : -1;
  for (int axis = 0; axis < 3; axis++) {
    int before = open_beyond(grid, cell, -grid->stride[axis]);
    int after = open_beyond(grid, cell, grid->stride[axis]);
    grid->runs[before] -= sign;
    grid->runs[after] -= sign;
    grid->runs[before + 1 + after] += sign;
    grid->crossings += sign * ((before + after > 0) + (before == 1) + (after == 1));
  }
  grid->open[cell] = open;
  grid->open_count += sign;
}

void shuffle(u64 *random, int *items, int count) {
  for (int i = 1; i < count; i++) {
    int other = random_below(random, i + 1), item = items[i];
    items[i] = items[other];
    items[other] = item;
  }
}

/* Whether the open squares beside some new blocks can still all reach one another. A search spreads
 * from each at once, and searches that meet become one. So a way round is found half way along it,
 * and a piece that is cut off is found as soon as it is used up, however big the rest. */
bool neighbours_meet(Grid *grid, const Blocks *blocks) {
  enum { MOST_SEARCHES = 6 * XW_MOST_BLOCKS_IN_A_MOVE };
  int joined[MOST_SEARCHES], waiting[MOST_SEARCHES], reached = 0;
  u32 first = grid->visit + 1;
  grid->visit += MOST_SEARCHES;
  for (int i = 0; i < 6 * blocks->count; i++) {
    int cell = neighbour(grid, blocks->cells[i / 6], i % 6);
    if (!grid->open[cell] || grid->seen[cell] >= first) continue;
    grid->seen[cell] = first + (u32)reached;
    joined[reached] = reached;
    waiting[reached] = 1;
    grid->queue[reached++] = cell;
  }
  for (int taken = 0, count = reached, searches = reached; searches > 1; taken++) {
    int cell = grid->queue[taken], own = joined[grid->seen[cell] - first];
    for (int way = 0; way < 6; way++) {
      int next = neighbour(grid, cell, way);
      if (!grid->open[next]) continue;
      if (grid->seen[next] < first) {
        grid->seen[next] = grid->seen[cell];
        grid->queue[reached++] = next;
        waiting[own]++;
      }
      int other = joined[grid->seen[next] - first];
      if (other == own) continue;
      for (int i = 0; i < count; i++)
        if (joined[i] == other) joined[i] = own;
      waiting[own] += waiting[other];
      searches--;
    }
    if (!--waiting[own] && searches > 1) return false;
  }
  return true;
}

static int region_size(Grid *grid, int start) {
  int reached = 1;
  grid->queue[0] = start;
  grid->seen[start] = ++grid->visit;
  for (int i = 0; i < 6 * reached; i++) {
    int next = neighbour(grid, grid->queue[i / 6], i % 6);
    if (!grid->open[next] || grid->seen[next] == grid->visit) continue;
    grid->seen[next] = grid->visit;
    grid->queue[reached++] = next;
  }
  return reached;
}

/* No run of two, every square in enough entries, and one piece. */
bool is_sound(Grid *grid) {
  int start = 0;
  for (int s = 0; s < grid->volume; s++) {
    if (!grid->open[grid->cells[s]]) continue;
    start = grid->cells[s];
    if (degree(grid, start) < MAX(1, grid->plan.min_checks)) return false;
  }
  return start && !grid->runs[2] && region_size(grid, start) == grid->open_count;
}

void write_squares(const Grid *grid, u8 *squares) {
  for (int s = 0; s < grid->volume; s++)
    squares[s] = grid->open[grid->cells[s]] ? grid->letters[grid->cells[s]] : XW_BLOCK;
}
