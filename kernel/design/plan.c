/* What each style chooses for itself, and drawing a pattern in it. */
#include "anneal.h"

enum { TRIES = 30 };

/* A whole lattice fills up to 7 a side. Its entries must then be cut, and from 11 all of them. */
static double default_breaks(double length) { return length < 9 ? 0 : length < 11 ? .6 : 1; }

/* 78 at 15x15 and 146 at 21x21, which is about what newspapers allow. */
static double default_entries(double width, double height) {
  return MAX(width + height, (int)(.295 * width * height + .39 * (width + height) + .5));
}

static XwPlanFault complete_newspaper(XwPlan *plan) {
  bool american = plan->style == XW_AMERICAN;
  double side = MIN(plan->width, plan->height);
  if (plan->depth != 1) return XW_NOT_FLAT;
  plan->symmetric = true;
  if (plan->min_length == XW_UNSET)
    plan->min_length = american || plan->max_length == 3 ? 3 : MIN(4, side);
  if (plan->max_length == XW_UNSET) plan->max_length = MAX(plan->min_length, american ? 15 : 10);
  if (plan->max_entries == XW_UNSET)
    plan->max_entries =
        american ? default_entries(plan->width, plan->height) : plan->width * plan->height;
  bool fits = plan->min_length >= SHORTEST_ENTRY && plan->min_length <= MIN(plan->max_length, side);
  return fits ? XW_SOUND_PLAN : XW_BAD_LENGTHS;
}

int32_t xw_complete_plan(XwPlan *plan) {
  double longest = MAX(plan->width, MAX(plan->height, plan->depth));
  if (plan->width == 2 || plan->height == 2 || plan->depth == 2 || longest < SHORTEST_ENTRY)
    return XW_TOO_THIN;
  XwPlanFault fault = plan->style >= XW_BRITISH ? complete_newspaper(plan) : XW_SOUND_PLAN;
  if (plan->max_length == XW_UNSET || plan->max_length > longest) plan->max_length = longest;
  return plan->style == XW_STACK && plan->depth < 3 ? XW_NOT_DEEP : fault;
}

double lattice_breaks(const XwPlan *plan, double length) {
  return plan->breaks == XW_UNSET ? default_breaks(length) : plan->breaks;
}

int32_t xw_plan_varies(const XwPlan *plan) {
  double longest = MAX(plan->width, MAX(plan->height, plan->depth));
  return plan->style != XW_LATTICE || lattice_breaks(plan, longest) > 0;
}

void seed_grid(Grid *grid, u64 seed, int attempt) {
  grid->random = random_next(&seed) + (u64)attempt;
  grid->random = random_next(&grid->random);
}

bool draw_cube(Grid *grid, int attempt) {
  for (int tries = xw_plan_varies(&grid->plan) ? TRIES : 1; tries--;) {
    clear_grid(grid);
    if (grid->plan.style == XW_LATTICE) draw_lattice(grid);
    else draw_grown(grid, attempt);
    if (is_sound(grid)) return true;
  }
  return false;
}

static bool draw_newspaper(Grid *grid, Annealer *annealer) {
  for (int tries = TRIES; tries--;) {
    clear_grid(grid);
    start_newspaper(grid);
    note_origin(annealer, grid, NULL);
    begin_annealing(annealer, false);
    while (anneal(annealer, XW_SECOND)) continue;
    if (take_best(annealer)) return true;
  }
  return false;
}

double xw_draw_bytes(const XwPlan *plan) {
  Layout layout = {0};
  Grid grid;
  lay_grid(&layout, &grid, plan);
  lay_annealer(&layout, &(Annealer){0}, &grid);
  return (double)(layout.next + VECTOR_BYTES);
}

int32_t xw_draw(void *memory, const XwPlan *plan, double seed, int32_t attempt, uint8_t *squares) {
  Layout layout = {(uintptr_t)memory};
  Grid grid;
  Annealer annealer;
  lay_grid(&layout, &grid, plan);
  lay_annealer(&layout, &annealer, &grid);
  seed_grid(&grid, (u64)seed, attempt);
  bool sound =
      plan->style < XW_BRITISH ? draw_cube(&grid, attempt) : draw_newspaper(&grid, &annealer);
  write_squares(&grid, squares);
  return sound;
}
