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

/* Spreads from an open square until it has met `wanted` squares that are marked with the visit
 * before this one. Returns how many squares it reached, or -1 once it has met them all. */
static int spread(Grid *grid, int start, int wanted) {
  u32 marked = grid->visit++;
  int reached = 1;
  grid->queue[0] = start;
  wanted -= grid->seen[start] == marked;
  grid->seen[start] = grid->visit;
  for (int taken = 0; taken < reached && wanted; taken++)
    for (int way = 0; way < 6; way++) {
      int next = neighbour(grid, grid->queue[taken], way);
      if (!grid->open[next] || grid->seen[next] == grid->visit) continue;
      wanted -= grid->seen[next] == marked;
      grid->seen[next] = grid->visit;
      grid->queue[reached++] = next;
    }
  return wanted ? reached : -1;
}

/* Whether the open squares beside some new blocks can still all reach one another. */
bool neighbours_meet(Grid *grid, const Blocks *blocks) {
  int wanted = 0, start = 0;
  grid->visit++;
  for (int i = 0; i < 6 * blocks->count; i++) {
    int cell = neighbour(grid, blocks->cells[i / 6], i % 6);
    if (!grid->open[cell] || grid->seen[cell] == grid->visit) continue;
    grid->seen[start = cell] = grid->visit;
    wanted++;
  }
  return !wanted || spread(grid, start, wanted) < 0;
}

/* No run of two, every square in enough entries, and one piece. */
bool is_sound(Grid *grid) {
  int start = 0;
  for (int s = 0; s < grid->volume; s++) {
    if (!grid->open[grid->cells[s]]) continue;
    start = grid->cells[s];
    if (degree(grid, start) < MAX(1, grid->plan.min_checks)) return false;
  }
  grid->visit++;
  return start && !grid->runs[2] && spread(grid, start, 1) == grid->open_count;
}

void write_squares(const Grid *grid, u8 *squares) {
  for (int s = 0; s < grid->volume; s++)
    squares[s] = grid->open[grid->cells[s]] ? grid->letters[grid->cells[s]] : XW_BLOCK;
}
