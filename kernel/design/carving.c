/* Adding blocks to a grid so that it stays sound, and what they are worth to a fill. */
#include "grid.h"

/* The natural logarithm of how many words of each length a big list has, and of the chance that the
 * two or three words through a square agree on its letter. Their sum over a grid roughly predicts
 * how many fills it has. Short words are marked down, or a grid would hold little else. */
static const float LOG_WORDS[] = {0,     0,     0,    4.8f, 7.5f, 9, 9.6f, 10,
                                  10.2f, 10.1f, 9.9f, 9.6f, 9.3f, 9, 8.5f, 8};
static const float LOG_AGREEMENT[] = {0, 0, -2.8f, -5.3f};
enum { TABULATED = sizeof LOG_WORDS / sizeof *LOG_WORDS };

static float log_words(int length) {
  return length < TABULATED ? LOG_WORDS[length] : 15.5f - (float)length / 2;
}

static void set_blocks(Grid *grid, const Blocks *blocks, bool open) {
  for (int i = 0; i < blocks->count; i++) set_open(grid, blocks->cells[i], open);
}

/* A square beside the new blocks that is left alone or in a run of two, or 0. */
static int next_casualty(Grid *grid, const Blocks *blocks) {
  for (int i = 0; i < 6 * blocks->count; i++) {
    int axis = i % 6 / 2, block = blocks->cells[i / 6], cell = neighbour(grid, block, i % 6);
    if (!grid->open[cell]) continue;
    if (run_length(grid, cell, axis) == 2)
      return random_below(&grid->random, 2) ? cell : 2 * cell - block;
    if (!degree(grid, cell)) return cell;
  }
  return 0;
}

/* The squares to block with this one so that no run of two is left. False if there are too many. */
bool blocks_with(Grid *grid, int cell, Blocks *blocks) {
  bool allowed = grid->open[cell];
  for (blocks->count = 0; cell && allowed; cell = next_casualty(grid, blocks)) {
    int pair[] = {cell, image_of(grid, cell)};
    allowed =
        blocks->count + 2 <= XW_MOST_BLOCKS_IN_A_MOVE && !grid->kept[cell] && !grid->kept[pair[1]];
    for (int i = 0; allowed && i < 2; i++) {
      if (grid->open[pair[i]]) blocks->cells[blocks->count++] = pair[i];
      set_open(grid, pair[i], false);
    }
  }
  for (int i = 0; allowed && i < 6 * blocks->count; i++) {
    int beside = neighbour(grid, blocks->cells[i / 6], i % 6);
    allowed = !grid->open[beside] || degree(grid, beside) >= grid->plan.min_checks;
  }
  allowed = allowed && grid->open_count;
  set_blocks(grid, blocks, true);
  return allowed;
}

static float agreement_around(const Grid *grid, int cell) {
  float total = grid->open[cell] ? LOG_AGREEMENT[degree(grid, cell)] : 0;
  for (int way = 0; way < 6; way++) {
    int beside = neighbour(grid, cell, way);
    if (grid->open[beside]) total += LOG_AGREEMENT[degree(grid, beside)];
  }
  return total;
}

/* What the blocks would add to the predicted logarithm of fills, and to the grid's crossings. */
float weigh_blocks(Grid *grid, const Blocks *blocks, int *crossings) {
  float help = 0;
  *crossings = -grid->crossings;
  for (int i = 0; i < blocks->count; i++) {
    int cell = blocks->cells[i];
    for (int axis = 0; axis < 3; axis++) {
      int before = open_beyond(grid, cell, -grid->stride[axis]);
      int after = open_beyond(grid, cell, grid->stride[axis]);
      help += log_words(before) + log_words(after) - log_words(before + 1 + after);
    }
    help -= agreement_around(grid, cell);
    set_open(grid, cell, false);
    help += agreement_around(grid, cell);
  }
  *crossings += grid->crossings;
  set_blocks(grid, blocks, true);
  return help;
}

/* Adds the blocks, unless they would cut the grid in two. */
bool add_blocks(Grid *grid, const Blocks *blocks) {
  set_blocks(grid, blocks, false);
  bool whole = neighbours_meet(grid, blocks);
  if (!whole) set_blocks(grid, blocks, true);
  return whole;
}

int32_t xw_helpful_blocks(void *memory, const XwPlan *plan, const uint8_t *squares, int32_t square,
                          int32_t *found, float *worth) {
  Layout layout = {(uintptr_t)memory};
  Grid grid;
  lay_grid(&layout, &grid, plan);
  clear_grid(&grid);
  for (int s = 0; s < grid.volume; s++) {
    set_open(&grid, grid.cells[s], squares[s] != XW_BLOCK);
    grid.kept[grid.cells[s]] = squares[s] < XW_BLOCK;
  }
  Blocks blocks;
  int crossings, count = 0;
  if (!blocks_with(&grid, grid.cells[square], &blocks)) return 0;
  *worth = weigh_blocks(&grid, &blocks, &crossings);
  if (!add_blocks(&grid, &blocks)) return 0;
  for (int s = 0; s < grid.volume; s++)
    if (squares[s] != XW_BLOCK && !grid.open[grid.cells[s]]) found[count++] = s;
  return count;
}
