/* Flat block patterns in the British and American styles, found by simulated annealing.
 *
 * A pattern here is a bit a square, by rows and again by columns, and always has half-turn
 * symmetry.
 */
#include "grid.h"

typedef struct {
  int width, height, american, shortest, longest, most_entries;
} Rules;

enum { SIDE = XW_MAX_LENGTH, LARGEST_CLUMP = 5, STEPS_PER_SQUARE = 300 };
static const float BREACH = 12; /* The cost of breaking a rule once. */

typedef struct {
  int count, length;
  u64 open[SIDE + 2]; /* From 1, so that every line has two neighbours. */
} Lines;

typedef struct {
  Rules rules;
  Lines rows, columns;
  int breaches;
  float cost;
} Pattern;

static void flip_one(Pattern *pattern, int x, int y) {
  pattern->rows.open[y + 1] ^= bit(x);
  pattern->columns.open[x + 1] ^= bit(y);
}

static void flip(Pattern *pattern, int x, int y) {
  int mirror_x = pattern->rules.width - 1 - x, mirror_y = pattern->rules.height - 1 - y;
  flip_one(pattern, x, y);
  if (mirror_x != x || mirror_y != y) flip_one(pattern, mirror_x, mirror_y);
}

static u64 beside(u64 bits) { return bits << 1 | bits >> 1; }

/* Removes the lowest run of set bits, and gives its length. Adding the lowest bit carries right
 * through that run, clearing it and setting the bit above, which was clear: 0110 1100 becomes
 * 0111 0000. So the sum and the original share just the higher runs. */
static int take_run(u64 *bits) {
  u64 rest = *bits & (*bits + (*bits & -*bits));
  int length = count_bits(*bits ^ rest);
  *bits = rest;
  return length;
}

/* The rules that are checked along one direction. Counts its entries into `lengths`. */
static void judge_lines(Pattern *pattern, const Lines *lines, int *lengths) {
  const Rules *rules = &pattern->rules;
  u64 whole = low_bits(lines->length);
  for (int i = 1; i <= lines->count; i++) {
    u64 open = lines->open[i], in_entry = open & beside(open);
    u64 crossed = open & (lines->open[i - 1] | lines->open[i + 1]), unchecked = in_entry & ~crossed;
    pattern->breaches += !open + count_bits(open & ~in_entry & ~crossed);
    pattern->breaches += count_bits(rules->american ? unchecked : unchecked & unchecked >> 1);
    for (u64 left = in_entry; left;) {
      int length = take_run(&left);
      lengths[length]++;
      pattern->breaches += (length < rules->shortest) + (MAX(0, length - rules->longest) + 2) / 3;
    }
    u64 blocked = whole & ~open;
    pattern->cost += (rules->american ? .5f : .15f) * (float)count_bits(blocked);
    if (i == lines->count) continue;
    u64 both_open = open & lines->open[i + 1], both_blocked = blocked & ~lines->open[i + 1];
    pattern->breaches += count_bits(both_blocked & both_blocked >> 1);
    if (!rules->american) pattern->cost += 2.5f * (float)count_bits(both_open & both_open >> 1);
  }
}

/* Wide open spaces are what make a fully checked grid hard to fill with good words. */
static int open_windows(const Lines *lines) {
  int windows = 0;
  for (int i = 1; i + 3 <= lines->count; i++) {
    u64 open = lines->open[i] & lines->open[i + 1] & lines->open[i + 2] & lines->open[i + 3];
    windows += count_bits(open & open >> 1 & open >> 2 & open >> 3 & open >> 4);
  }
  return windows;
}

static void judge(Pattern *pattern) {
  int lengths[SIDE + 1] = {0}, entries = 0, sameness = 0;
  pattern->breaches = 0;
  pattern->cost = 0;
  judge_lines(pattern, &pattern->rows, lengths);
  judge_lines(pattern, &pattern->columns, lengths);
  for (int length = 2; length <= MAX(pattern->rules.width, pattern->rules.height); length++) {
    entries += lengths[length];
    sameness += lengths[length] * lengths[length];
    if (pattern->rules.american)
      pattern->cost += .5f * (float)(lengths[length] * MAX(0, length - 8));
  }
  pattern->breaches += (MAX(0, entries - pattern->rules.most_entries) + 1) / 2;
  if (pattern->rules.american) {
    int windows = open_windows(&pattern->rows) + open_windows(&pattern->columns);
    pattern->cost += .5f * (float)windows + .25f * (float)lengths[3] - .6f * (float)entries;
  } else {
    pattern->cost += .8f * (float)sameness / (float)(entries + 1) + .25f * (float)lengths[4];
  }
  pattern->cost += BREACH * (float)pattern->breaches;
}

/* Removes from `lines` the connected region that holds its first square, and gives its size. */
static int take_region(u64 *lines, int count) {
  u64 region[SIDE + 2] = {0};
  int first = 1, size = 0;
  while (first <= count && !lines[first]) first++;
  if (first > count) return 0;
  region[first] = lines[first] & -lines[first];
  int last = first;
  for (bool grew = true; grew;) {
    grew = false;
    for (int i = first; i <= MIN(last + 1, count); i++) {
      u64 before = region[i], reach = lines[i] & (before | region[i - 1] | region[i + 1]);
      for (u64 seen = 0; seen != reach; reach |= lines[i] & beside(reach)) seen = reach;
      region[i] = reach;
      grew |= reach != before;
      if (reach) last = MAX(last, i);
    }
  }
  for (int i = first; i <= last; i++) {
    size += count_bits(region[i]);
    lines[i] &= ~region[i];
  }
  return size;
}

/* The dearer rules: one open region, and no great clump of blocks. */
static void judge_regions(Pattern *pattern) {
  const Lines *rows = &pattern->rows;
  u64 left[SIDE + 2] = {0}, blocked[SIDE + 2] = {0};
  int breaches = -1;
  COPY(left, rows->open, rows->count + 2);
  while (take_region(left, rows->count)) breaches++;
  for (int i = 1; i <= rows->count; i++) blocked[i] = low_bits(rows->length) & ~rows->open[i];
  for (int i = 1; i <= rows->count; i++)
    left[i] = blocked[i] & (beside(blocked[i]) | blocked[i - 1] | blocked[i + 1]);
  for (int size; (size = take_region(left, rows->count));)
    breaches += (MAX(0, size - LARGEST_CLUMP) + 1) / 2;
  pattern->breaches += breaches;
  pattern->cost += BREACH * (float)breaches;
}

/* A British pattern starts as a lattice, in any of its phases. */
static void begin(Pattern *pattern, u64 *random) {
  int width = pattern->rules.width, height = pattern->rules.height;
  pattern->rows = (Lines){.count = height, .length = width};
  pattern->columns = (Lines){.count = width, .length = height};
  int phase_x = random_below(random, 4) != 0, phase_y = random_below(random, 4) != 0;
  for (int square = 0; square <= (width * height - 1) / 2; square++) {
    int x = square % width, y = square / width;
    if (pattern->rules.american || x % 2 != phase_x || y % 2 != phase_y) flip(pattern, x, y);
  }
  judge(pattern);
  judge_regions(pattern);
}

typedef struct {
  int x, y, step_x, step_y, count;
} Move;

static void apply(Pattern *pattern, Move move) {
  for (int i = 0; i < move.count; i++) {
    int x = move.x + i * move.step_x, y = move.y + i * move.step_y;
    if (x < pattern->rules.width && y < pattern->rules.height) flip(pattern, x, y);
  }
}

static Move random_move(const Rules *rules, u64 *random) {
  Move move = {0};
  move.x = random_below(random, rules->width);
  move.y = random_below(random, rules->height);
  int stride = 1 + random_below(random, 2), kind = random_below(random, 8);
  *(kind % 2 ? &move.step_x : &move.step_y) = kind < 6 ? stride : 1;
  move.count = kind < 4 ? 1 : kind < 6 ? 2 : 3;
  return move;
}

bool draw_newspaper(Grid *grid) {
  const XwPlan *plan = &grid->plan;
  u64 random = random_next(&grid->random);
  Pattern pattern = {.rules = {grid->size[0], grid->size[1], plan->style == XW_AMERICAN,
                               (int)plan->min_length, (int)plan->max_length,
                               (int)plan->max_entries}};
  const Rules *rules = &pattern.rules;
  begin(&pattern, &random);
  int steps = STEPS_PER_SQUARE * MIN(rules->width * rules->height, 900);
  bool lattice = !rules->american && rules->width % 2 && rules->height % 2;
  float hottest = lattice ? 3 : 7, coolest = lattice ? 1.2f : .8f, least = 1e30f;
  for (int step = 0; step < steps; step++) {
    float heat = hottest + (coolest - hottest) * (float)step / (float)steps;
    float cost = pattern.cost, tolerable = cost - heat * natural_log(random_unit(&random));
    int breaches = pattern.breaches;
    Move move = random_move(rules, &random);
    apply(&pattern, move);
    judge(&pattern);
    if (pattern.cost <= tolerable) judge_regions(&pattern);
    if (pattern.cost > tolerable) {
      apply(&pattern, move);
      pattern.cost = cost;
      pattern.breaches = breaches;
    }
    /* Small grids have one best pattern, so chance has a say in which is kept. */
    float appeal = pattern.cost + (float)(steps - step) / (float)steps * 40;
    if (pattern.breaches || appeal >= least) continue;
    least = appeal;
    for (int square = 0; square < rules->width * rules->height; square++)
      set_open(grid, grid->cells[square],
               pattern.rows.open[square / rules->width + 1] >> square % rules->width & 1);
  }
  return least < 1e30f;
}
