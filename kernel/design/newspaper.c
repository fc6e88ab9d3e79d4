#include "newspaper.h"
#include "tuning.h"

enum { SIDE = XW_MAX_LENGTH, LARGEST_CLUMP = 5, SMALL_AREA = 150 };

/* An American pattern starts open, and a British one as a lattice in any of its phases. */
void start_newspaper(Grid *grid) {
  int phase_x = random_below(&grid->random, 4) != 0, phase_y = random_below(&grid->random, 4) != 0;
  for (int s = 0; grid->plan.style == XW_BRITISH && s <= (grid->volume - 1) / 2; s++) {
    if (s % grid->size[0] % 2 != phase_x || s / grid->size[0] % 2 != phase_y) continue;
    set_open(grid, grid->cells[s], false);
    set_open(grid, image_of(grid, grid->cells[s]), false);
  }
}

void read_newspaper(Newspaper *paper, const Grid *grid, bool blind) {
  const XwPlan *plan = &grid->plan;
  int width = grid->size[0], height = grid->size[1], excused = 0;
  *paper = (Newspaper){.rows = {.count = height, .length = width},
                       .columns = {.count = width, .length = height},
                       .american = plan->style == XW_AMERICAN,
                       .may_clump = grid->may_clump,
                       .blind = blind,
                       .needed = grid->needed,
                       .shortest = (int)plan->min_length,
                       .longest = (int)plan->max_length,
                       .most_entries = (int)plan->max_entries};
  /* 44 at 15x15. A small grid needs a larger share. */
  paper->most_blocks =
      paper->american ? grid->volume * 44 / 225 + 4 * (grid->volume < SMALL_AREA) : grid->volume;
  for (int s = 0; s < grid->volume; s++) {
    if (grid->open[grid->cells[s]]) flip_newspaper(paper, s % width, s / width);
    if (grid->fixed[grid->cells[s]] != BY_THE_SETTER || grid->open[grid->cells[s]]) continue;
    paper->rows.excused[s / width + 1] |= bit(s % width);
    paper->columns.excused[s % width + 1] |= bit(s / width);
    excused++;
  }
  paper->most_blocks = MAX(paper->most_blocks, excused + paper->most_blocks / 4);
}

static u64 beside(u64 bits) { return bits << 1 | bits >> 1; }

/* Removes the lowest run of set bits, and returns it. Adding the lowest bit carries right through
 * that run, clearing it and setting the bit above, which was clear: 0110 1100 becomes 0111 0000. So
 * the sum and the original share just the higher runs. */
static u64 take_run(u64 *bits) {
  u64 rest = *bits & (*bits + (*bits & -*bits)), run = *bits ^ rest;
  *bits = rest;
  return run;
}

/* The rules that are checked along one direction. Counts its entries into `lengths`, and returns
 * how many blocks there are. */
static int judge_lines(const Newspaper *paper, const Lines *lines, int *lengths,
                       Judgement *judgement) {
  u64 whole = low_bits(lines->length);
  int blocks = 0, breaches = 0;
  for (int i = 1; i <= lines->count; i++) {
    u64 open = lines->open[i], in_entry = open & beside(open);
    u64 crossed = open & (lines->open[i - 1] | lines->open[i + 1]), unchecked = in_entry & ~crossed;
    breaches += !open + count_bits(open & ~in_entry & ~crossed);
    breaches += count_bits(paper->american ? unchecked : unchecked & unchecked >> 1);
    for (u64 left = in_entry; left;) {
      u64 run = take_run(&left);
      int length = count_bits(run);
      lengths[length]++;
      breaches += (length < paper->shortest) + (MAX(0, length - paper->longest) + 2) / 3;
      breaches += !paper->american && 2 * count_bits(run & unchecked) > length;
    }
    u64 blocked = whole & ~open;
    blocks += count_bits(blocked);
    if (i == lines->count) continue;
    u64 both_open = open & lines->open[i + 1], both_blocked = blocked & ~lines->open[i + 1];
    u64 excused = lines->excused[i] & lines->excused[i + 1];
    int squares_of_blocks =
        count_bits(both_blocked & both_blocked >> 1 & ~(excused & excused >> 1));
    if (paper->may_clump) judgement->cost += CLUMP_COST * (float)squares_of_blocks;
    else breaches += squares_of_blocks;
    if (!paper->american) judgement->cost += 2.5f * (float)count_bits(both_open & both_open >> 1);
  }
  judgement->breaches += breaches;
  return blocks;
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

Judgement judge_newspaper(const Newspaper *paper) {
  int lengths[SIDE + 1] = {0}, entries = 0, sameness = 0, overlength = 0;
  Judgement judgement = {0};
  int blocks = judge_lines(paper, &paper->rows, lengths, &judgement);
  judge_lines(paper, &paper->columns, lengths, &judgement);
  for (int length = 2; length <= MAX(paper->rows.count, paper->rows.length); length++) {
    entries += lengths[length];
    sameness += lengths[length] * lengths[length];
    overlength += lengths[length] * MAX(0, length - 8);
    judgement.breaches += MAX(0, paper->needed[length] - lengths[length]);
    judgement.cost +=
        SCARCITY_COST * (float)MAX(0, paper->needed[length] * 3 / 2 - lengths[length]);
  }
  judgement.breaches += (MAX(0, entries - paper->most_entries) + 1) / 2;
  judgement.breaches += (MAX(0, blocks - paper->most_blocks) + 1) / 2;
  if (!paper->american) {
    judgement.cost += .3f * (float)blocks + .8f * (float)sameness / (float)(entries + 1);
    judgement.cost += .25f * (float)lengths[4] + .75f * (float)lengths[3];
    return judgement;
  }
  judgement.cost +=
      BLOCK_COST * (float)blocks + THREE_COST * (float)lengths[3] - ENTRY_WORTH * (float)entries;
  if (paper->blind)
    judgement.cost +=
        .5f * (float)(overlength + open_windows(&paper->rows) + open_windows(&paper->columns));
  return judgement;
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
int region_breaches(const Newspaper *paper) {
  const Lines *rows = &paper->rows;
  u64 left[SIDE + 2] = {0}, blocked[SIDE + 2] = {0};
  int breaches = -1;
  COPY(left, rows->open, rows->count + 2);
  while (take_region(left, rows->count)) breaches++;
  for (int i = 1; i <= rows->count; i++)
    blocked[i] = low_bits(rows->length) & ~rows->open[i] & ~rows->excused[i];
  for (int i = 1; i <= rows->count; i++)
    left[i] = blocked[i] & (beside(blocked[i]) | blocked[i - 1] | blocked[i + 1]);
  for (int size; (size = take_region(left, rows->count));)
    breaches += (MAX(0, size - LARGEST_CLUMP * (1 + paper->may_clump)) + 1) / 2;
  return breaches;
}
