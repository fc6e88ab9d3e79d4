#include "room.h"
#include "tuning.h"

enum { PROFILES = 1 << 13, POOL_FLOATS = 1 << 20, LANES = sizeof(Floats) / sizeof(float) };
/* No letter is quite impossible, so that the logarithm of agreeing is always a number. */
static const float LEAST_SHARE = 1e-4f;

/* A region's sum reads ahead of its first square, and sums are taken a vector at a time. */
static int span(const Grid *grid) { return ROUND_UP(grid->padded, LANES); }
static int buffer_length(const Grid *grid) { return span(grid) + FLAT_REGION * grid->stride[2]; }

void lay_room(Layout *layout, Room *room, const Grid *grid) {
  LAY(layout, room->profiles, PROFILES);
  LAY(layout, room->pool, POOL_FLOATS);
  LAY(layout, room->threads, grid->padded);
  LAY(layout, room->stress, grid->padded);
  LAY(layout, room->surplus, buffer_length(grid));
  LAY(layout, room->sums[0], buffer_length(grid));
  LAY(layout, room->sums[1], buffer_length(grid));
  LAY(layout, room->anchors, span(grid));
}

static int region_side(const Grid *grid, int axis) {
  return MIN(grid->size[axis], grid->size[2] == 1 ? FLAT_REGION : CUBE_REGION);
}

static void forget_profiles(Room *room) {
  CLEAR(room->profiles, PROFILES);
  room->profile_count = 0;
  room->pool_next = room->pool;
  room->pool_end = room->pool + POOL_FLOATS;
  room->overflowed = false;
}

void open_room(Room *room, const Grid *grid, const XwTable *const *tables, int floor) {
  room->grid = grid;
  room->tables = tables;
  room->floor = floor;
  forget_profiles(room);
  CLEAR(room->stress, grid->padded);
  CLEAR(room->anchors, span(grid));
  for (int i = 0; i < 2; i++) CLEAR(room->sums[i], buffer_length(grid));
  for (int s = 0; s < grid->volume; s++) {
    int cell = grid->cells[s];
    bool inside = true;
    for (int axis = 0; axis < 3; axis++)
      inside &= coordinate(grid, cell, axis) + region_side(grid, axis) <= grid->size[axis];
    room->anchors[cell] = inside;
  }
}

static Profile count_words(Room *room, const XwTable *table, const u8 *letters, float *shares) {
  int offered = words_scoring_at_least(table, room->floor), count = 0, length = table->length;
  CLEAR(shares, length * table->row);
  for (int block = 0; block * 64 < offered; block++) {
    u64 fitting = low_bits(offered - block * 64);
    for (int p = 0; p < length && fitting; p++)
      if (letters[p] != XW_NO_LETTER)
        fitting &= ((const u64 *)words_having(table, p, letters[p]))[block];
    count += count_bits(fitting);
    EACH_BIT(place, fitting) {
      const u8 *word = word_letters(table, (u32)(block * 64 + place));
      for (int p = 0; p < length; p++) shares[p * table->row + word[p]]++;
    }
  }
  for (int i = 0; count && i < length * table->row; i++)
    shares[i] = shares[i] / (float)count + LEAST_SHARE;
  return (Profile){.log_count = count ? natural_log((float)count) : -1,
                   .shares = count ? shares : NULL};
}

/* Worked out once for each length and set of given letters. */
static Profile profile_of(Room *room, const u8 *letters, int length) {
  const XwTable *table = length <= room->grid->plan.max_length ? room->tables[length] : NULL;
  if (!table) return (Profile){0};
  u64 key = (u64)length;
  for (int p = 0; p < length; p++) key = (key + letters[p]) * 0x9e3779b97f4a7c15u + 1;
  Profile *slot = &room->profiles[(key >> 40) % PROFILES];
  while (slot->key && slot->key != key)
    slot = room->profiles + (slot - room->profiles + 1) % PROFILES;
  if (slot->key) return *slot;
  room->overflowed |=
      room->profile_count > PROFILES / 2 || room->pool_end - room->pool_next < length * table->row;
  if (room->overflowed) return (Profile){0};
  *slot = count_words(room, table, letters, room->pool_next);
  slot->key = key;
  room->pool_next += length * table->row;
  room->profile_count++;
  return *slot;
}

static float log_agreement(const Room *room, const Thread *threads) {
  const Floats *rows[3];
  int count = 0, vectors = room->tables[SHORTEST_ENTRY]->row / LANES;
  for (int axis = 0; axis < 3; axis++)
    if (threads[axis].shares) rows[count++] = (const Floats *)threads[axis].shares;
  if (count < 2) return 0;
  Floats sum = {0};
  for (int v = 0; v < vectors; v++)
    sum += count == 2 ? rows[0][v] * rows[1][v] : rows[0][v] * rows[1][v] * rows[2][v];
  return rough_log2(LANE_SUM(sum)) * .6931f;
}

static void set_thread(Room *room, int cell, int axis, Thread thread) {
  const Grid *grid = room->grid;
  Thread *threads = room->threads[cell];
  room->weakness += thread.weakness - threads[axis].weakness;
  room->dead += thread.dead - threads[axis].dead;
  threads[axis] = thread;
  room->surplus[cell] = 0;
  if (!grid->open[cell] || grid->letters[cell] != XW_NO_LETTER) return;
  room->surplus[cell] = threads[0].log_count + threads[1].log_count + threads[2].log_count +
                        log_agreement(room, threads) - room->stress[cell] -
                        (grid->size[2] == 1 ? FLAT_ROOM : CUBE_ROOM);
}

static float weakness_of(Profile profile) {
  float lack = profile.key ? MAX(0, FEW_WORDS_LOG - profile.log_count) : 0;
  return FEW_WORDS_COST * lack * lack;
}

float crossing_cost(Room *room, int cell, int axis, int letter) {
  const Grid *grid = room->grid;
  int stride = grid->stride[axis], before = open_beyond(grid, cell, -stride),
      length = run_length(grid, cell, axis);
  if (length < SHORTEST_ENTRY) return 0;
  u8 letters[XW_MAX_LENGTH];
  for (int p = 0; p < length; p++) letters[p] = grid->letters[cell + (p - before) * stride];
  letters[before] = (u8)letter;
  if (room->overflowed) forget_profiles(room);
  return weakness_of(profile_of(room, letters, length));
}

static void survey_run(Room *room, int start, int axis) {
  const Grid *grid = room->grid;
  int stride = grid->stride[axis], length = 0, free = 0;
  u8 letters[XW_MAX_LENGTH];
  for (int cell = start; grid->open[cell]; cell += stride)
    free += (letters[length++] = grid->letters[cell]) == XW_NO_LETTER;
  bool wished = grid->wished[start] >> axis & 1;
  Profile profile =
      length >= SHORTEST_ENTRY && !wished ? profile_of(room, letters, length) : (Profile){0};

  Thread thread = {.log_count = MAX(0, profile.log_count) / (float)MAX(1, free)};
  thread.weakness = free ? weakness_of(profile) : 0;
  thread.dead = profile.log_count < 0;
  for (int p = 0; p < length; p++) {
    thread.shares = profile.shares ? profile.shares + p * room->tables[length]->row : NULL;
    set_thread(room, start + p * stride, axis, thread);
    thread.weakness = thread.dead = 0;
  }
}

void survey_room(Room *room) {
  const Grid *grid = room->grid;
  CLEAR(room->threads, grid->padded);
  CLEAR(room->surplus, buffer_length(grid));
  room->weakness = room->dead = 0;
  for (int i = 0; i < 3 * grid->volume; i++)
    if (starts_run(grid, grid->cells[i / 3], i % 3)) survey_run(room, grid->cells[i / 3], i % 3);
}

/* After this square has been opened or blocked. */
void resurvey(Room *room, int cell) {
  const Grid *grid = room->grid;
  for (int axis = 0; axis < 3; axis++) {
    if (grid->size[axis] == 1) continue;
    int stride = grid->stride[axis], start = cell - stride * open_beyond(grid, cell, -stride);
    survey_run(room, start, axis);
    if (grid->open[cell]) continue;
    set_thread(room, cell, axis, (Thread){0});
    survey_run(room, cell + stride, axis);
  }
}

float room_cost(Room *room) {
  const Grid *grid = room->grid;
  if (room->overflowed) {
    forget_profiles(room);
    survey_room(room);
  }
  const float *from = room->surplus;
  for (int axis = 0, end = span(grid); axis < 3 && grid->size[axis] > 1; axis++) {
    float *restrict to = room->sums[axis % 2];
    COPY(to, from, end);
    for (int step = 1; step < region_side(grid, axis); step++) {
      const float *restrict ahead = from + step * grid->stride[axis];
      for (int i = 0; i < end; i++) to[i] += ahead[i];
    }
    from = to;
  }
  Floats total = {0};
  for (int v = 0; v < span(grid) / LANES; v++) {
    Floats shortfall =
        (SPARE_ROOM - ((const Floats *)from)[v]) * ((const Floats *)room->anchors)[v];
    total += (Floats)((Lanes)(shortfall * shortfall) & (shortfall > 0));
  }
  return room->weakness +
         LANE_SUM(total) * (grid->size[2] == 1 ? FLAT_SHORTFALL_COST : CUBE_SHORTFALL_COST);
}
