#include "anneal.h"
#include "tuning.h"

static const float NEVER = 1e30f;

void lay_annealer(Layout *layout, Annealer *annealer, const Grid *grid) {
  LAY(layout, annealer->movable, grid->volume);
  LAY(layout, annealer->origin, grid->padded);
  LAY(layout, annealer->best, grid->padded);
}

void note_origin(Annealer *annealer, Grid *grid, Room *room) {
  annealer->grid = grid;
  annealer->room = room;
  annealer->flat = grid->plan.style >= XW_BRITISH;
  COPY(annealer->origin, grid->open, grid->padded);
}

static bool is_thin(const Grid *grid, int cell) {
  return grid->open[cell] && degree(grid, cell) < MAX(1, grid->plan.min_checks);
}

static int thin_around(const Grid *grid, int cell) {
  int thin = is_thin(grid, cell);
  for (int way = 0; way < 6; way++) thin += is_thin(grid, neighbour(grid, cell, way));
  return thin;
}

static void flip(Annealer *annealer, int cell) {
  Grid *grid = annealer->grid;
  if (annealer->flat) {
    int row = cell - grid->stride[2];
    flip_newspaper(&annealer->paper, row % grid->stride[1] - 1, row / grid->stride[1] - 1);
    grid->open[cell] ^= 1; /* Its counts are put right by take_best. */
    return;
  }
  annealer->thin -= thin_around(grid, cell);
  annealer->changes += grid->open[cell] == annealer->origin[cell] ? 1 : -1;
  set_open(grid, cell, !grid->open[cell]);
  annealer->thin += thin_around(grid, cell);
}

static Judgement judge(const Annealer *annealer) {
  const Grid *grid = annealer->grid;
  Judgement judgement = {grid->runs[2] + annealer->thin, 0};
  if (annealer->flat) judgement = judge_newspaper(&annealer->paper);
  else judgement.cost = CHANGE_COST * (float)annealer->changes + THREE_COST * (float)grid->runs[3];
  int astray = misnumbering(grid);
  judgement.cost += BREACH * (float)judgement.breaches + MISNUMBERING * (float)astray;
  judgement.breaches += astray;
  return judgement;
}

static float cost_of_room(Annealer *annealer) {
  Room *room = annealer->room;
  float cost = room ? room_cost(room) : 0;
  return room ? cost + BREACH * (float)room->dead : 0;
}

static void keep_if_best(Annealer *annealer) {
  /* Small grids have one best pattern, so chance has a say in which is kept. */
  float appeal = annealer->cost;
  if (annealer->flat)
    appeal += (float)(annealer->steps - annealer->step) / (float)annealer->steps * 40;
  if (annealer->breaches || (annealer->room && annealer->room->dead) || appeal >= annealer->least)
    return;
  annealer->least = appeal;
  COPY(annealer->best, annealer->grid->open, annealer->grid->padded);
}

static bool near_a_letter(const Grid *grid, int cell) {
  for (int s = 0; s < grid->volume; s++) {
    if (grid->letters[grid->cells[s]] == XW_NO_LETTER) continue;
    int distance = 0;
    for (int axis = 0; axis < 3; axis++) {
      int gap = coordinate(grid, cell, axis) - coordinate(grid, grid->cells[s], axis);
      distance += MAX(gap, -gap);
    }
    if (distance <= REACH_OF_A_LETTER) return true;
  }
  return false;
}

void begin_annealing(Annealer *annealer, bool mending) {
  Grid *grid = annealer->grid;
  bool anywhere = annealer->flat || grid->volume <= BIG_VOLUME;
  annealer->movable_count = annealer->changes = annealer->thin = annealer->step = 0;
  for (int s = 0; s < grid->volume; s++) {
    int cell = grid->cells[s];
    annealer->thin += is_thin(grid, cell);
    annealer->changes += grid->open[cell] != annealer->origin[cell];
    if (!grid->fixed[cell] && (anywhere || near_a_letter(grid, cell)))
      annealer->movable[annealer->movable_count++] = cell;
  }
  bool lattice = grid->plan.style == XW_BRITISH && grid->size[0] % 2 && grid->size[1] % 2;
  int steps = MIN(MOST_STEPS, annealer->movable_count *
                                  (annealer->flat ? STEPS_PER_SQUARE : CUBE_STEPS_PER_SQUARE));
  annealer->steps = MAX(1, mending ? (int)((float)steps * MENDING_STEPS_SHARE) : steps);
  annealer->hottest = !annealer->flat ? CUBE_HEAT
                      : lattice       ? LATTICE_HEAT
                      : mending       ? MENDING_HEAT
                                      : OPEN_HEAT;
  if (lattice && !annealer->room) annealer->hottest = SKETCHING_HEAT;
  annealer->coolest = !annealer->flat ? CUBE_CHILL : lattice ? LATTICE_CHILL : OPEN_CHILL;
  if (annealer->flat) read_newspaper(&annealer->paper, grid, !annealer->room);
  if (annealer->room) survey_room(annealer->room);
  Judgement judgement = judge(annealer);
  int regions = annealer->flat ? region_breaches(&annealer->paper) : 0;
  annealer->room_cost = cost_of_room(annealer);
  annealer->cost = judgement.cost + BREACH * (float)regions + annealer->room_cost;
  annealer->breaches = judgement.breaches + regions;
  annealer->least = NEVER;
  keep_if_best(annealer);
}

static void include(const Grid *grid, Blocks *move, int cell) {
  for (int i = 0; i < move->count; i++)
    if (move->cells[i] == cell) return;
  if (!grid->fixed[cell]) move->cells[move->count++] = cell;
}

/* One square, two that are near each other or three in a row, with their images. */
static Blocks random_move(Annealer *annealer) {
  Grid *grid = annealer->grid;
  Blocks move = {0};
  int cell = annealer->movable[random_below(&grid->random, annealer->movable_count)];
  int kind = random_below(&grid->random, 8),
      axis = random_below(&grid->random, grid->size[2] > 1 ? 3 : 2);
  int count = kind < 4   ? 1
              : kind < 6 ? 2
                         : 3,
      gap = count == 2 ? 1 + random_below(&grid->random, 2) : 1;
  int ahead = count == 1 ? 0 : grid->size[axis] - 1 - coordinate(grid, cell, axis);
  for (int i = 0; i < count && i * gap <= ahead; i++) {
    include(grid, &move, cell + i * gap * grid->stride[axis]);
    include(grid, &move, image_of(grid, cell + i * gap * grid->stride[axis]));
  }
  return move;
}

static void apply(Annealer *annealer, const Blocks *move) {
  for (int i = 0; i < move->count; i++) flip(annealer, move->cells[i]);
}

static void resurvey_move(Annealer *annealer, const Blocks *move) {
  for (int i = 0; annealer->room && i < move->count; i++) resurvey(annealer->room, move->cells[i]);
}

/* The cheap rules go first, since they turn most moves down. Returns the work that it took. */
static int try_move(Annealer *annealer, float heat) {
  Grid *grid = annealer->grid;
  Blocks move = random_move(annealer);
  float tolerable = annealer->cost - heat * natural_log(random_unit(&grid->random));
  float least_room_cost = MAX(0, annealer->room_cost - MOST_RELIEF);
  apply(annealer, &move);
  Judgement judgement = judge(annealer);
  if (judgement.cost + least_room_cost > tolerable) {
    apply(annealer, &move);
    return annealer->flat ? 4 * grid->volume : 400;
  }
  resurvey_move(annealer, &move);
  float cost_room = cost_of_room(annealer), cost = judgement.cost + cost_room;
  int regions = cost <= tolerable && annealer->flat ? region_breaches(&annealer->paper) : 0;
  cost += BREACH * (float)regions;
  if (cost <= tolerable && (annealer->flat || neighbours_meet(grid, &move))) {
    annealer->cost = cost;
    annealer->room_cost = cost_room;
    annealer->breaches = judgement.breaches + regions;
  } else {
    apply(annealer, &move);
    resurvey_move(annealer, &move);
  }
  return 3000 + 3 * grid->padded;
}

bool anneal(Annealer *annealer, i64 work) {
  for (; annealer->movable_count && annealer->step < annealer->steps; annealer->step++) {
    if (work < 0) return true;
    float cooled = (float)annealer->step / (float)annealer->steps;
    work -=
        try_move(annealer, annealer->hottest + (annealer->coolest - annealer->hottest) * cooled);
    keep_if_best(annealer);
  }
  return false;
}

bool take_best(Annealer *annealer) {
  if (annealer->least == NEVER) COPY(annealer->best, annealer->grid->open, annealer->grid->padded);
  set_pattern(annealer->grid, annealer->best);
  return annealer->least < NEVER && is_sound(annealer->grid);
}
