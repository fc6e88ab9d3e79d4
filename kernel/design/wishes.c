/* Each word in turn takes the place that disturbs the pattern least, give or take some chance. The
 * annealer then mends what they have broken. The costs here were chosen by looking at grids. */
#include "wishes.h"

static const float IMPOSSIBLE = 1e6f;
/* How many places an exact fitting tries before it gives up. */
enum { MOST_FITTINGS = 200000 };

static int end_of(const Grid *grid, Place place) {
  return place.start + (place.length - 1) * grid->stride[place.axis];
}

static bool is_border(const Grid *grid, int cell, int axis) {
  return coordinate(grid, cell, axis) < 0 || coordinate(grid, cell, axis) >= grid->size[axis];
}

/* Makes a square and its image open or blocked for good. An image that is fixed already stays. */
void fix_square(Grid *grid, int cell, bool open) {
  int pair[] = {cell, image_of(grid, cell)};
  for (int i = 0; i < 2; i++) {
    if (i && grid->fixed[pair[i]]) continue;
    set_open(grid, pair[i], open);
    grid->fixed[pair[i]] = MAX(1, grid->fixed[pair[i]]);
  }
}

static void lay_wish(Placing *placing, int index, Place place) {
  Grid *grid = placing->grid;
  const XwWish *wish = &placing->wishes[index];
  int stride = grid->stride[place.axis];
  for (int p = 0; p < place.length; p++) {
    fix_square(grid, place.start + p * stride, true);
    grid->letters[place.start + p * stride] = (u8)wish->letters[p];
  }
  int ends[] = {place.start - stride, end_of(grid, place) + stride};
  for (int i = 0; i < 2; i++)
    if (!is_border(grid, ends[i], place.axis)) fix_square(grid, ends[i], false);
  grid->wished[place.start] |= (u8)(1 << place.axis);
  if (wish->number) grid->pins[grid->pin_count++] = (Pin){place.start, wish->number};

  placing->places[index] = place;
  placing->along[place.axis]++;
  placing->count++;
}

/* A block beyond one end of a word, and the stub that it would leave between itself and the edge.
 */
static float end_cost(const Grid *grid, Place place, int cell, int stub) {
  if (stub < 0) return 0;
  if (grid->fixed[cell]) return grid->open[cell] ? IMPOSSIBLE : 0;
  int image = image_of(grid, cell), offset = image - place.start, stride = grid->stride[place.axis];
  if (offset >= 0 && offset % stride == 0 && offset / stride < place.length) return IMPOSSIBLE;
  bool american = grid->plan.style == XW_AMERICAN;
  if (american) return stub == 1 || stub == 2 ? 2.f * (float)stub : .5f;
  if (!grid->open[cell]) return 0;
  int shortest = MAX(SHORTEST_ENTRY, (int)grid->plan.min_length);
  return (float)degree(grid, cell) + (stub > 1 && stub < shortest ? 1.5f : 0);
}

/* A letter tightens the entries that cross it, and far more so if they hold another already. */
static float letter_cost(const Grid *grid, int cell, int own_axis, int letter) {
  if (grid->fixed[cell] && !grid->open[cell]) return IMPOSSIBLE;
  if (grid->letters[cell] != XW_NO_LETTER) return grid->letters[cell] == letter ? -.5f : IMPOSSIBLE;
  float cost = grid->open[cell] ? 0 : 2.5f;
  for (int way = 0; way < 6 && grid->plan.style != XW_AMERICAN; way++) {
    if (way / 2 == own_axis) continue;
    int stride = neighbour(grid, 0, way);
    for (int steps = 1, at = cell + stride; steps <= 4 && grid->open[at]; steps++, at += stride)
      if (grid->letters[at] != XW_NO_LETTER) cost += steps == 1 ? 2 : steps == 2 ? .7f : .4f;
  }
  return cost;
}

static bool is_own_image(const Grid *grid, Place place) {
  return image_of(grid, place.start) == end_of(grid, place);
}

/* Across, a few rows apart and away from the edges. Words of one length face each other, and an odd
 * one out takes the middle. */
static float american_cost(const Placing *placing, Place place, bool odd_one_out) {
  const Grid *grid = placing->grid;
  int height = grid->size[1], row = coordinate(grid, place.start, 1),
      inward = MIN(row, height - 1 - row);
  int spare = grid->size[0] - place.length;
  if (place.axis) return IMPOSSIBLE;
  float cost = inward < 2 ? 8 : inward == 2 && spare && spare < 4 ? 8 : 0;
  if (is_own_image(grid, place)) cost += odd_one_out ? -30 : 30;
  else cost += (float)MAX(0, 3 - (height - 1 - 2 * inward)) * 4;
  for (int i = 0; i < placing->wish_count; i++) {
    Place other = placing->places[i];
    if (!other.length) continue;
    if (other.length == place.length && image_of(grid, other.start) == end_of(grid, place))
      return -100;
    int at = coordinate(grid, other.start, 1), gap = inward - MIN(at, height - 1 - at);
    gap = MAX(gap, -gap);
    cost += gap == 0 ? 10 : gap == 1 ? 8 : gap == 2 ? 1.5f : 0;
  }
  return cost;
}

static float place_cost(const Placing *placing, const XwWish *wish, Place place, bool odd_one_out) {
  const Grid *grid = placing->grid;
  int stride = grid->stride[place.axis], before = coordinate(grid, place.start, place.axis);
  int after = grid->size[place.axis] - before - place.length;
  if (after < 0 || grid->wished[place.start] >> place.axis & 1) return IMPOSSIBLE;
  float cost = end_cost(grid, place, place.start - stride, before - 1) +
               end_cost(grid, place, end_of(grid, place) + stride, after - 1);
  for (int p = 0; p < place.length && cost < IMPOSSIBLE / 2; p++)
    cost += letter_cost(grid, place.start + p * stride, place.axis, wish->letters[p]);
  if (wish->number) return place.axis == wish->axis ? cost : IMPOSSIBLE;
  if (grid->plan.style == XW_AMERICAN) return cost + american_cost(placing, place, odd_one_out);

  /* Spread over the directions, and above all leave none without a word. */
  return cost + (float)placing->along[place.axis] - (placing->along[place.axis] ? 0 : 5);
}

/* Dear, so it is asked only of a place that might be the best. An American grid has no crossing
 * entries yet. */
static float crossings_cost(const Placing *placing, const XwWish *wish, Place place) {
  const Grid *grid = placing->grid;
  float cost = 0;
  for (int i = 0; i < 3 * place.length && grid->plan.style != XW_AMERICAN; i++) {
    int cell = place.start + i / 3 * grid->stride[place.axis];
    if (i % 3 != place.axis && grid->letters[cell] == XW_NO_LETTER)
      cost += crossing_cost(placing->room, cell, i % 3, wish->letters[i / 3]);
  }
  return cost;
}

static void place_wish(Placing *placing, int index) {
  Grid *grid = placing->grid;
  const XwWish *wish = &placing->wishes[index];
  bool odd_one_out = false;
  for (int i = 0; i < placing->wish_count; i++)
    odd_one_out ^= placing->wishes[i].length == wish->length;
  Place best = {0};
  float least = IMPOSSIBLE / 2;
  for (int s = 0, number = 1; s < grid->volume; number += starts_entry(grid, grid->cells[s++]))
    for (int axis = 0; axis < 3; axis++) {
      Place place = {grid->cells[s], axis, wish->length};
      float cost =
          place_cost(placing, wish, place, odd_one_out) - .7f * random_gumbel(&grid->random);
      if (wish->number) cost += 4.f * (float)MAX(number - wish->number, wish->number - number);
      if (wish->number && !starts_entry(grid, place.start)) cost += 3;
      if (cost < least) cost += crossings_cost(placing, wish, place) / 2;
      if (cost < least) least = cost, best = place;
    }
  if (best.length) lay_wish(placing, index, best);
  placing->cost += least;
}

/* Those whose place is given go first, then the pinned, then the rest from the longest down. */
static int urgency(const XwWish *wish) {
  return wish->square ? 2000 : wish->number ? 1000 : wish->length;
}

static void sort_by_urgency(const Placing *placing, int *order) {
  const XwWish *wishes = placing->wishes;
  for (int i = 0; i < placing->wish_count; i++) order[i] = i;
  shuffle(&placing->grid->random, order, placing->wish_count);
  for (int i = 0; i < placing->wish_count; i++)
    for (int j = i + 1; j < placing->wish_count; j++) {
      int first = order[i];
      if (urgency(&wishes[order[j]]) > urgency(&wishes[first]))
        order[i] = order[j], order[j] = first;
    }
}

void lay_wishes(Placing *placing) {
  int order[XW_MOST_WISHES];
  sort_by_urgency(placing, order);
  for (int i = 0; i < placing->wish_count; i++) {
    const XwWish *wish = &placing->wishes[order[i]];
    if (wish->square)
      lay_wish(placing, order[i],
               (Place){placing->grid->cells[wish->square - 1], wish->axis, wish->length});
    else place_wish(placing, order[i]);
  }
}

/* ---- Fitting them exactly, by backtracking ---- */

typedef struct {
  Placing *placing;
  const int
      *entries; /* Each is three times its first square's place in reading order, and its axis. */
  int entry_count, tries;
  float tolerance;
  int order[XW_MOST_WISHES];
} Fitting;

static bool fits(const Fitting *fitting, const XwWish *wish, Place place) {
  const Placing *placing = fitting->placing;
  const Grid *grid = placing->grid;
  if (grid->wished[place.start] >> place.axis & 1 ||
      run_length(grid, place.start, place.axis) != wish->length)
    return false;
  for (int p = 0; p < wish->length; p++) {
    int held = grid->letters[place.start + p * grid->stride[place.axis]];
    if (held != XW_NO_LETTER && held != wish->letters[p]) return false;
  }
  return crossings_cost(placing, wish, place) < fitting->tolerance;
}

static bool fit_from(Fitting *fitting, int depth) {
  Placing *placing = fitting->placing;
  Grid *grid = placing->grid;
  if (depth == placing->wish_count) return true;
  const XwWish *wish = &placing->wishes[fitting->order[depth]];
  for (int i = 0; i < fitting->entry_count && fitting->tries++ < MOST_FITTINGS; i++) {
    Place place = {grid->cells[fitting->entries[i] / 3], fitting->entries[i] % 3, wish->length};
    if (!fits(fitting, wish, place)) continue;
    u64 written = 0;
    for (int p = 0; p < wish->length; p++) {
      u8 *letter = &grid->letters[place.start + p * grid->stride[place.axis]];
      if (*letter == XW_NO_LETTER) written |= bit(p);
      *letter = (u8)wish->letters[p];
    }
    grid->wished[place.start] ^= (u8)(1 << place.axis);
    if (fit_from(fitting, depth + 1)) {
      lay_wish(placing, fitting->order[depth], place);
      return true;
    }
    grid->wished[place.start] ^= (u8)(1 << place.axis);
    EACH_BIT(p, written)
      grid->letters[place.start + (int)p * grid->stride[place.axis]] = XW_NO_LETTER;
  }
  return false;
}

void fit_wishes(Placing *placing, float tolerance) {
  Grid *grid = placing->grid;
  Fitting fitting = {.placing = placing, .entries = grid->queue, .tolerance = tolerance};
  for (int i = 0; i < 3 * grid->volume; i++)
    if (starts_run(grid, grid->cells[i / 3], i % 3)) grid->queue[fitting.entry_count++] = i;
  shuffle(&grid->random, grid->queue, fitting.entry_count);
  sort_by_urgency(placing, fitting.order);
  fit_from(&fitting, 0);
}

/* By how many places, in all, the pinned entries' numbers are out. */
int misnumbering(const Grid *grid) {
  int astray = 0;
  for (int i = 0; i < grid->pin_count; i++) {
    int number = 1;
    for (int s = 0; grid->cells[s] != grid->pins[i].cell; s++)
      number += starts_entry(grid, grid->cells[s]);
    astray += MAX(number - grid->pins[i].number, grid->pins[i].number - number);
  }
  return astray;
}
