/* Trying patterns until the words fill one.
 *
 * Each part draws one pattern and gives it a brief search. The first parts insist on a flawless
 * fill from the words that suit the audience, and later ones take any fill.
 */
#include "fill/table.h"
#include "grid.h"

enum {
  BEGINNERS_PARTS = 4,
  CHOOSY_PARTS = 12,
  CHOOSY_PARTS_IF_DENSE = 2, /* A grid that was asked to be dense seldom fills from the bank. */
  BIG_VOLUME = 1000,
  WORK_PER_ENTRY = XW_SECOND / 500,
  PATTERNS_FOR_WISHES = 6,
};
/* Beginners have too few long words for a whole lattice, so their parts cut these shares of it. */
static const double BEGINNERS_BREAKS[BEGINNERS_PARTS] = {XW_UNSET, .5, 1, 1};
/* Powers of ten of fills for each entry, above which a cube's search seldom takes many seconds. */
static const double WORKABLE = .2;

struct XwDesigner {
  XwPlan plan;
  Grid grid;
  const XwTable *tables[XW_MAX_LENGTH + 1];
  const u8 *endings;
  const XwWish *wishes;
  int ending_count, wish_count;

  u8 *letters;  /* [cell] */
  int *numbers; /* [cell]: the solver's number for it. */
  int *paths, *fitting;
  float *shares;
  u64 *allowed;
  const XwTable **entry_tables;
  u8 *solver_memory, *end;
  XwSolver *solver;
  int entries;

  XwOptions options;
  XwStatus status;
  int floor;
  double merit;
};

static XwDesigner *lay_out(Layout *layout, XwDesigner *designer, const XwPlan *plan) {
  XwDesigner *home = lay(layout, sizeof *designer);
  lay_grid(layout, &designer->grid, plan);
  int volume = designer->grid.volume;
  LAY(layout, designer->letters, designer->grid.padded);
  LAY(layout, designer->numbers, designer->grid.padded);
  LAY(layout, designer->paths, 3 * volume);
  LAY(layout, designer->fitting, volume);
  LAY(layout, designer->shares, volume);
  LAY(layout, designer->allowed, volume);
  LAY(layout, designer->entry_tables, volume);
  LAY(layout, designer->solver_memory, 0);
  return home;
}

double xw_design_bytes(const XwPlan *plan) {
  Layout layout = {0};
  XwDesigner designer;
  lay_out(&layout, &designer, plan);
  int volume = designer.grid.volume;
  return (double)(layout.next + VECTOR_BYTES) + xw_solver_bytes(volume, volume, 3 * volume);
}

XwDesigner *xw_design_make(void *memory, double bytes, const XwPlan *plan,
                           const XwTable *const *tables, const uint8_t *endings,
                           int32_t ending_count) {
  Layout layout = {(uintptr_t)memory};
  XwDesigner made = {.plan = *plan, .endings = endings, .ending_count = ending_count};
  XwDesigner *designer = lay_out(&layout, &made, plan);
  made.end = (u8 *)memory + (uintptr_t)bytes;
  COPY(made.tables, tables, (int)plan->max_length + 1);
  *designer = made;
  return designer;
}

void xw_design_wishes(XwDesigner *designer, const XwWish *wishes, int32_t count) {
  designer->wishes = wishes;
  designer->wish_count = count;
}

void xw_design_start(XwDesigner *designer, const XwOptions *options) {
  designer->options = *options;
  designer->status = XW_RUNNING;
  designer->solver = NULL;
  designer->merit = 2. * XW_LOG_ZERO;
}

static bool grant(XwDesigner *designer, const XwWish *wish) {
  const Grid *grid = &designer->grid;
  for (int s = 0, number = 0; s < grid->volume; s++) {
    int cell = grid->cells[s];
    if (!starts_run(grid, cell, 0) && !starts_run(grid, cell, 1) && !starts_run(grid, cell, 2))
      continue;
    if (++number < wish->number) continue;
    if (!starts_run(grid, cell, wish->axis) || run_length(grid, cell, wish->axis) != wish->length)
      return false;
    for (int p = 0; p < wish->length; p++, cell += grid->stride[wish->axis]) {
      if (designer->letters[cell] != XW_NO_LETTER && designer->letters[cell] != wish->letters[p])
        return false;
      designer->letters[cell] = (u8)wish->letters[p];
    }
    return true;
  }
  return false;
}

static bool draw_for_wishes(XwDesigner *designer, int attempt) {
  for (int tries = 0; tries < (designer->wish_count ? PATTERNS_FOR_WISHES : 1); tries++) {
    if (!draw(&designer->grid, (u64)designer->options.seed + ((u64)tries << 53), attempt))
      return false;
    __builtin_memset(designer->letters, XW_NO_LETTER, (size_t)designer->grid.padded);
    designer->merit = 1.5 * XW_LOG_ZERO;
    int granted = 0;
    while (granted < designer->wish_count && grant(designer, &designer->wishes[granted])) granted++;
    if (granted == designer->wish_count) return true;
  }
  return false;
}

/* Squares and entries go in reading order, as a caller would list them. */
static void make_solver(XwDesigner *designer) {
  const Grid *grid = &designer->grid;
  int squares = 0, *path = designer->paths;
  for (int s = 0; s < grid->volume; s++) {
    int cell = grid->cells[s], letter = designer->letters[cell];
    if (!grid->open[cell]) continue;
    designer->allowed[squares] = letter == XW_NO_LETTER ? ~(u64)0 : bit(letter);
    designer->numbers[cell] = squares++;
  }
  designer->entries = 0;
  for (int i = 0; i < 3 * grid->volume; i++) {
    int cell = grid->cells[i / 3], axis = i % 3;
    if (!starts_run(grid, cell, axis)) continue;
    designer->entry_tables[designer->entries++] = designer->tables[run_length(grid, cell, axis)];
    for (; grid->open[cell]; cell += grid->stride[axis]) *path++ = designer->numbers[cell];
  }
  designer->solver =
      xw_solver_make(designer->solver_memory, (double)(designer->end - designer->solver_memory),
                     squares, designer->entries, designer->paths, designer->entry_tables);
  xw_set_endings(designer->solver, designer->endings, designer->ending_count);
  xw_set_letters(designer->solver, designer->allowed, true);
}

/* Sets the floor that this part is held to, and returns which attempt at that floor it is. */
static int choose_aim(XwDesigner *designer) {
  const XwPlan *plan = &designer->plan;
  int part = (int)designer->options.part;
  int floor =
      designer->options.quality > 0 ? designer->tables[SHORTEST_ENTRY]->floor : LOWEST_FLOOR;
  designer->grid.plan = *plan;
  if (floor > BANKED_FLOOR && (part -= BEGINNERS_PARTS) < 0) {
    if (plan->breaks == XW_UNSET)
      designer->grid.plan.breaks = BEGINNERS_BREAKS[part + BEGINNERS_PARTS];
    designer->floor = floor;
    return part + BEGINNERS_PARTS;
  }
  bool dense = plan->words_per_letter != XW_UNSET || plan->blocks != XW_UNSET ||
               designer->grid.volume > BIG_VOLUME;
  int choosy = floor == LOWEST_FLOOR ? 0 : dense ? CHOOSY_PARTS_IF_DENSE : CHOOSY_PARTS;
  designer->floor = part < choosy ? BANKED_FLOOR : 0;
  return part < choosy ? part : part - choosy;
}

static XwStatus begin(XwDesigner *designer) {
  if (!draw_for_wishes(designer, choose_aim(designer))) return XW_GAVE_UP;
  make_solver(designer);
  /* A choosy search is the one that filling will begin with, so filling will find its fill too. */
  XwOptions options = designer->options;
  options.part = options.effort = 0;
  options.patience = (double)WORK_PER_ENTRY * designer->entries;
  options.goal = XW_GOAL_BEST;
  if (!designer->floor) options.goal = XW_GOAL_FIRST, options.quality = 0;
  xw_start(designer->solver, &options);
  return XW_RUNNING;
}

static XwStatus weigh_pattern(XwDesigner *designer) {
  xw_start(designer->solver, &(XwOptions){0});
  designer->merit =
      xw_estimate(designer->solver, true, designer->fitting, designer->shares) / designer->entries;
  if (xw_run(designer->solver, 0) == XW_NO_MEMORY) return XW_NO_MEMORY;
  /* A flat grid that did not fill readily has a hard corner, which the total hides. */
  return designer->merit > WORKABLE && designer->plan.depth > 1 ? XW_DONE : XW_GAVE_UP;
}

static XwStatus step(XwDesigner *designer, double work) {
  if (!designer->solver) return begin(designer);
  XwStatus status = xw_run(designer->solver, work);
  XwReport report;
  xw_report(designer->solver, &report);
  if (status == XW_NO_MEMORY) return status;
  bool suits =
      report.floor >= designer->floor && !(designer->floor && report.has_fill && report.flaws);
  if (suits && (report.has_fill || status == XW_RUNNING))
    return report.has_fill ? XW_DONE : XW_RUNNING;
  return designer->floor ? XW_GAVE_UP : weigh_pattern(designer);
}

int32_t xw_design_run(XwDesigner *designer, double work) {
  if (designer->status == XW_RUNNING) designer->status = step(designer, work);
  return designer->status;
}

void xw_design_report(const XwDesigner *designer, XwReport *report) {
  *report = (XwReport){
      .has_fill = designer->status == XW_DONE, .merit = designer->merit, .stuck_entry = -1};
}

void xw_design_squares(const XwDesigner *designer, uint8_t *squares) {
  write_squares(&designer->grid, squares);
}
