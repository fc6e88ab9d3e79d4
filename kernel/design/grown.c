/* The styles whose blocks are grown into an open grid: scatter, shell, core and stack. */
#include "grid.h"

enum {
  LONG_ENTRY = 7,
  LONGEST_PILLAR = 9,
  SQUARES_PER_LONG_ENTRY = 110,
  CELLS_DRAWN = 6, /* A block goes on one of this many squares, the longer its runs the likelier. */
  LEAST_MISSES = 300,

  LONGEST_RUN = 11,
};

typedef struct {
  float density; /* Words per letter. */
  int blocks;    /* Or XW_UNSET. */
  int care;      /* How many moves are weighed for each one made. */
} Aim;

/* One that fills with familiar words. */
static float default_density(const Grid *grid) {
  const int *size = grid->size;
  int longest = MAX(size[0], MAX(size[1], size[2]));
  if (MIN(size[0], MIN(size[1], size[2])) == 1) return 1.6f;
  float density = grid->plan.style == XW_STACK ? 1.7f : longest <= 5 ? 2 : 1.85f;
  return longest <= 7 ? density
                      : density - (longest > 11 && grid->plan.style == XW_STACK ? .2f : .1f);
}

/* How much the style wants a block in this square. */
static float lean(const Grid *grid, int cell) {
  if (grid->plan.style != XW_SHELL && grid->plan.style != XW_CORE) return 1;
  float inward = 1;
  for (int axis = 0; axis < 3; axis++) {
    int at = coordinate(grid, cell, axis), last = grid->size[axis] - 1;
    if (last > 1) inward = MIN(inward, (float)MIN(at, last - at) / (float)(last / 2));
  }
  float outward = 1 - inward;
  return .03f + (grid->plan.style == XW_CORE ? inward : outward * outward * outward);
}

static bool is_layer(int z, int depth) {
  int gap = MIN(z, depth - 1 - z);
  return gap % 2 == 0 && depth - 2 * gap != 2;
}

/* No word is long enough for the pillar of a deep stack, so it is parted after every few layers. */
static void cut_pillar(Grid *grid, int foot) {
  int depth = grid->size[2], left = 1 + random_below(&grid->random, 4);
  for (int z = 0; z < depth; z++) {
    int cell = foot + z * grid->stride[2];
    if (is_layer(z, depth)) left = (left ? left : 3 + random_below(&grid->random, 2)) - 1;
    if (is_layer(z, depth) || left) continue;
    set_open(grid, cell, false);
    set_open(grid, image_of(grid, cell), false);
  }
}

/* Whole layers at every other depth from each face, joined by pillars that do not touch. */
static void frame_stack(Grid *grid, float density) {
  int area = grid->size[0] * grid->size[1], depth = grid->size[2], pillars = 0,
      *order = grid->queue;
  /* Long pillars cross many layers, so fewer of them can be filled. */
  float share = (depth <= 7 ? .2f : MAX(.08f, 1.2f / (float)depth)) + MAX(0, density - 1.9f);
  COPY(order, grid->cells, area);
  shuffle(&grid->random, order, area);
  for (int i = 0; i < area && (float)pillars < MAX(2, share * (float)area); i++) {
    int foot = order[i], twin = image_of(grid, foot) % grid->stride[2] + grid->stride[2];
    bool apart = !grid->kept[foot];
    for (int way = 0; way < 4; way++)
      apart &= !grid->kept[neighbour(grid, foot, way)] && neighbour(grid, foot, way) != twin;
    if (!apart) continue;
    grid->kept[foot] = grid->kept[twin] = true;
    pillars += 1 + (twin != foot);
  }
  for (int s = area; s < grid->volume; s++) {
    int cell = grid->cells[s];
    bool layer = is_layer(s / area, depth), pillar = grid->kept[grid->cells[s % area]];
    grid->kept[cell] = pillar || !layer;
    set_open(grid, cell, pillar || layer);
  }
  for (int s = 0; s < area && depth > LONGEST_PILLAR; s++)
    if (run_length(grid, grid->cells[s], 2) == depth) cut_pillar(grid, grid->cells[s]);
}

/* Left alone, blocks would cut every line short. These stretches and their images stay open. */
static void keep_long_entries(Grid *grid, int wanted) {
  int *lines = grid->queue, count = 0;
  for (int i = 0; i < 3 * grid->volume; i++)
    if (grid->size[i % 3] > 4 && starts_run(grid, grid->cells[i / 3], i % 3)) lines[count++] = i;
  shuffle(&grid->random, lines, count);
  for (int i = 0; i < MIN(wanted, count); i++)
    for (int axis = lines[i] % 3, p = 0; p < MIN(LONG_ENTRY, grid->size[axis]); p++) {
      int cell = grid->cells[lines[i] / 3] + p * grid->stride[axis];
      grid->kept[cell] = grid->kept[image_of(grid, cell)] = true;
    }
}

/* About how many blocks would still be wanted. One takes two crossings more than its share. */
static float excess(const Grid *grid, Aim aim, int more_blocks, int more_crossings) {
  int open = grid->open_count - more_blocks;
  float by_density = ((float)(grid->crossings + more_crossings) - aim.density * (float)open) / 2;
  return aim.blocks == XW_UNSET ? by_density
                                : MIN(by_density, (float)(aim.blocks - (grid->volume - open)));
}

/* An open square, or 0. */
static int draw_cell(Grid *grid) {
  int chosen = 0;
  float total = 0;
  for (int draws = CELLS_DRAWN; draws--;) {
    int cell = grid->cells[random_below(&grid->random, grid->volume)], longest = 0;
    if (!grid->open[cell] || grid->kept[cell]) continue;
    for (int axis = 0; axis < 3; axis++) longest = MAX(longest, run_length(grid, cell, axis));
    float weight = lean(grid, cell) * (float)longest;
    if (random_unit(&grid->random) * (total += weight) < weight) chosen = cell;
  }
  return chosen;
}

/* The move that helps a fill most for the density that it costs. One that goes well past the aim is
 * taken only when there have been many misses. */
static bool best_move(Grid *grid, Aim aim, int misses, Blocks *best) {
  float most = -1e9f, density = (float)grid->crossings / (float)grid->open_count;
  for (int tries = aim.care; tries--;) {
    Blocks blocks;
    int cell = draw_cell(grid), crossings;
    if (!cell || !blocks_with(grid, cell, &blocks)) continue;
    float help = weigh_blocks(grid, &blocks, &crossings);
    if (excess(grid, aim, blocks.count, crossings) < -1 - (float)misses / 8) continue;
    float thinning = MAX(.5f, -(float)crossings - density * (float)blocks.count);
    float worth = help / thinning + natural_log(lean(grid, cell));
    if (worth > most) most = worth, *best = blocks;
  }
  return most > -1e9f;
}

/* The aim may be reached with a few whole lines left, and hardly any word is that long. */
static void cut_long_runs(Grid *grid) {
  for (int i = 0; i < 3 * grid->volume; i++) {
    int start = grid->cells[i / 3], axis = i % 3, length;
    if (!starts_run(grid, start, axis)) continue;
    Blocks blocks;
    for (int tries = 0;
         (length = run_length(grid, start, axis)) > LONGEST_RUN && tries < 2 * length; tries++) {
      int cell = start + random_below(&grid->random, length) * grid->stride[axis];
      if (blocks_with(grid, cell, &blocks)) add_blocks(grid, &blocks);
    }
  }
}

void draw_grown(Grid *grid, int attempt) {
  const XwPlan *plan = &grid->plan;
  Aim aim = {.density = (float)plan->words_per_letter, .blocks = XW_UNSET};
  if (plan->blocks != XW_UNSET)
    aim.blocks = (int)(plan->blocks * (plan->blocks < 1 ? grid->volume : 1) + .5);
  if (aim.density == XW_UNSET) aim.density = aim.blocks == XW_UNSET ? default_density(grid) : 0;
  aim.care = (plan->words_per_letter < 2.3 ? 3 : 16) * (1 + MIN(attempt, 7));
  if (plan->style == XW_STACK) frame_stack(grid, aim.density);
  else keep_long_entries(grid, (1 + grid->volume / SQUARES_PER_LONG_ENTRY) >> MIN(attempt / 2, 20));
  Blocks blocks;

  for (int misses = 0; excess(grid, aim, 0, 0) > 0 && misses < LEAST_MISSES + grid->volume / 4;)
    misses = best_move(grid, aim, misses, &blocks) && add_blocks(grid, &blocks) ? 0 : misses + 1;

  if (aim.blocks == XW_UNSET) cut_long_runs(grid);
}
