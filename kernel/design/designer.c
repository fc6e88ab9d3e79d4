/* Trying patterns until the words fill one.
 *
 * A part draws a pattern, lays the setter's words into it, moves its blocks to make room, and gives
 * it a brief search. Where that gets stuck, it moves blocks again to ease the trouble. The first
 * parts insist on a flawless fill from the words that suit the audience, and later ones take any.
 */
#include "anneal.h"
#include "fill/solver.h"
#include "tuning.h"
#include "wishes.h"

/* Beginners have too few long words for a whole lattice, so their parts cut these shares of it. */
static const double BEGINNERS_BREAKS[BEGINNERS_PARTS] = {XW_UNSET, .5, 1, 1};
/* The merit of a sound pattern whose fills have not been estimated. */
static const double UNWEIGHED = 1.5 * XW_LOG_ZERO;

typedef enum { DRAWING, SKETCHING, MOVING, FILLING } Phase;

struct XwDesigner {
  XwPlan plan;
  Grid grid;
  Room room;
  Annealer annealer;
  Placing placing;
  const u8 *drawn; /* The setter's own squares, or NULL. */
  const XwTable *tables[XW_MAX_LENGTH + 1];
  const u8 *endings;
  const XwWish *wishes;
  int ending_count, wish_count;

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
  Phase phase;
  int floor, sketches, mendings;
  double merit;
};

static XwDesigner *lay_out(Layout *layout, XwDesigner *designer, const XwPlan *plan) {
  XwDesigner *home = lay(layout, sizeof *designer);
  lay_grid(layout, &designer->grid, plan);
  int volume = designer->grid.volume;
  lay_room(layout, &designer->room, &designer->grid);
  lay_annealer(layout, &designer->annealer, &designer->grid);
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

void xw_design_wishes(XwDesigner *designer, const XwWish *wishes, int32_t count,
                      const uint8_t *squares) {
  designer->drawn = squares;
  designer->wishes = wishes;
  designer->wish_count = MIN(count, XW_MOST_WISHES);
}

int32_t xw_design_parts(const XwPlan *plan, int32_t has_wishes) {
  return LENIENT_PARTS + (has_wishes                  ? CHOOSY_PARTS_FOR_WISHES
                          : plan->style >= XW_BRITISH ? 4 * CHOOSY_PARTS
                                                      : CHOOSY_PARTS);
}

void xw_design_start(XwDesigner *designer, const XwOptions *options) {
  designer->options = *options;
  designer->status = XW_RUNNING;
  designer->phase = DRAWING;
  designer->sketches = designer->mendings = 0;
  designer->placing = (Placing){.grid = &designer->grid,
                                .room = &designer->room,
                                .wishes = designer->wishes,
                                .wish_count = designer->wish_count};
  designer->merit = XW_NO_PATTERN;
}

static bool has_wishes(const XwDesigner *designer) {
  return designer->wish_count || designer->drawn;
}

/* Squares and entries go in reading order, as a caller would list them. */
static void make_solver(XwDesigner *designer) {
  const Grid *grid = &designer->grid;
  int squares = 0, *path = designer->paths;
  for (int s = 0; s < grid->volume; s++) {
    int cell = grid->cells[s], letter = grid->letters[cell];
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
  int choosy = dense                  ? CHOOSY_PARTS_IF_DENSE
               : has_wishes(designer) ? CHOOSY_PARTS_FOR_WISHES
                                      : CHOOSY_PARTS;
  if (floor == LOWEST_FLOOR) choosy = 0;
  designer->floor = part < choosy ? BANKED_FLOOR : 0;
  return part < choosy ? part : part - choosy;
}

static XwStatus begin_filling(XwDesigner *designer) {
  make_solver(designer);
  XwOptions options = designer->options;
  options.goal = XW_GOAL_BEST;
  options.part = options.effort = 0;
  options.patience = (double)WORK_PER_ENTRY * designer->entries;
  /* A dense cube is asked only whether it fills at all. */
  if (!designer->floor && !designer->annealer.flat && !has_wishes(designer)) options.quality = 0;
  xw_start(designer->solver, &options);
  designer->merit = MAX(designer->merit, UNWEIGHED);
  designer->phase = FILLING;
  return XW_RUNNING;
}

static XwStatus begin_moving(XwDesigner *designer, bool mending) {
  begin_annealing(&designer->annealer, mending);
  designer->phase = MOVING;
  return XW_RUNNING;
}

/* A cube's frame stays, as do the setter's squares, which outrank it. */
static void fix_given_squares(XwDesigner *designer) {
  Grid *grid = &designer->grid;
  for (int s = 0; s < grid->volume; s++) {
    int cell = grid->cells[s];
    grid->fixed[cell] = grid->kept[cell] && !grid->open[cell];
    if (grid->open[cell] != grid->open[image_of(grid, cell)]) grid->plan.symmetric = false;
  }
  for (int s = 0; designer->drawn && s < grid->volume; s++) {
    if (designer->drawn[s] == XW_NO_LETTER) continue;
    fix_square(grid, grid->cells[s], designer->drawn[s] != XW_BLOCK);
    grid->fixed[grid->cells[s]] = grid->fixed[image_of(grid, grid->cells[s])] = BY_THE_SETTER;
    if (designer->drawn[s] != XW_BLOCK) grid->letters[grid->cells[s]] = designer->drawn[s];
  }
}

static Placing lay_words_once(XwDesigner *designer) {
  Placing placing = designer->placing;
  forget_words(&designer->grid);
  set_pattern(&designer->grid, designer->annealer.origin);
  fix_given_squares(designer);
  lay_wishes(&placing);
  return placing;
}

static XwStatus lay_words(XwDesigner *designer, bool sketched) {
  Grid *grid = &designer->grid;
  note_origin(&designer->annealer, grid, &designer->room);
  CLEAR(grid->needed, XW_MAX_LENGTH + 1);
  int layings = grid->plan.style == XW_AMERICAN ? AMERICAN_LAYINGS
                : grid->volume > BIG_VOLUME     ? 1
                                                : LAYINGS;
  u64 best = grid->random;
  for (float least = 1e30f; designer->wish_count && layings > 1 && layings--;) {
    u64 random = grid->random;
    float cost = lay_words_once(designer).cost;
    if (cost < least) least = cost, best = random;
  }
  grid->random = best;
  designer->placing = lay_words_once(designer);
  if (designer->placing.count < designer->wish_count) return XW_GAVE_UP;
  begin_moving(designer, sketched);
  /* A cube that takes the words as it stands is first tried as it stands. */
  const Annealer *annealer = &designer->annealer;
  bool untouched = !annealer->flat && !annealer->changes && !annealer->breaches;
  return untouched && !designer->room.dead ? begin_filling(designer) : XW_RUNNING;
}

/* British rules are so tight, and the words and their images fix so much, that a changed square is
 * seldom mended. So sketch after sketch is tried until one has entries that the words fit. */
static XwStatus fit_words(XwDesigner *designer) {
  fit_wishes(&designer->placing, MIN(FIRST_TOLERANCE + (float)designer->sketches, LAST_TOLERANCE));
  if (designer->placing.count) {
    CLEAR(designer->grid.needed, XW_MAX_LENGTH + 1);
    note_origin(&designer->annealer, &designer->grid, &designer->room);
    return begin_filling(designer);
  }
  if (++designer->sketches == SKETCHES) return XW_GAVE_UP;
  begin_annealing(&designer->annealer, true);
  return XW_RUNNING;
}

static bool all_wishes_are_free(const XwDesigner *designer) {
  bool free = true;
  for (int i = 0; i < designer->wish_count; i++)
    free &= !designer->wishes[i].square && !designer->wishes[i].number;
  return free;
}

static XwStatus draw_pattern(XwDesigner *designer) {
  Grid *grid = &designer->grid;
  int attempt = choose_aim(designer);
  clear_grid(grid);
  seed_grid(grid, (u64)designer->options.seed, (int)designer->options.part);
  open_room(&designer->room, grid, designer->tables, MAX(designer->floor, LOWEST_FLOOR));
  if (grid->plan.style < XW_BRITISH) {
    designer->annealer.flat = false;
    /* The annealer will cut what these words need cut. */
    if (has_wishes(designer) && grid->plan.breaks == XW_UNSET && grid->volume < BIG_VOLUME / 2)
      grid->plan.breaks = 0;
    if (!draw_cube(grid, attempt)) return XW_GAVE_UP;
    return has_wishes(designer) ? lay_words(designer, false) : begin_filling(designer);
  }
  start_newspaper(grid);
  bool needs_leeway = designer->drawn || (designer->wish_count && grid->plan.style == XW_AMERICAN);
  grid->may_clump = needs_leeway && designer->options.part >= PARTS_BEFORE_CLUMPING;
  /* A pattern is sketched first for pins, whose numbers mean nothing until there are blocks, and
   * for British words, which need entries of their lengths. */
  bool sketch = false;
  for (int i = 0; i < designer->wish_count; i++) {
    const XwWish *wish = &designer->wishes[i];
    if (wish->square || !(wish->number || grid->plan.style == XW_BRITISH)) continue;
    grid->needed[wish->length]++;
    sketch = true;
  }
  if (!sketch) return lay_words(designer, false);
  fix_given_squares(designer);
  note_origin(&designer->annealer, grid, NULL);
  begin_annealing(&designer->annealer, false);
  designer->phase = SKETCHING;
  return XW_RUNNING;
}

static XwStatus move_blocks(XwDesigner *designer, double work) {
  if (anneal(&designer->annealer, (i64)work)) return XW_RUNNING;
  bool sound = take_best(&designer->annealer);
  if (designer->phase == SKETCHING && sound)
    return all_wishes_are_free(designer) ? fit_words(designer) : lay_words(designer, true);
  if (!sound && !designer->mendings) return XW_GAVE_UP;

  return begin_filling(designer);
}

/* Takes room from the squares of the entries that failed, so that blocks move to ease them. */
static XwStatus mend(XwDesigner *designer) {
  const XwSolver *solver = designer->solver;
  const Grid *grid = &designer->grid;
  int worst = most_failed_entry(solver);
  for (int s = 0; worst >= 0 && s < grid->volume; s++) {
    int cell = grid->cells[s];
    if (!grid->open[cell]) continue;
    const Square *square = &solver->squares[designer->numbers[cell]];
    for (int k = 0; k < square->degree; k++)
      designer->room.stress[cell] += STRESS * solver->entries[square->crossings[k].entry].failures /
                                     solver->entries[worst].failures;
  }
  designer->mendings++;
  return begin_moving(designer, true);
}

static XwStatus weigh_pattern(XwDesigner *designer) {
  xw_start(designer->solver, &(XwOptions){0});
  double log10_fills =
      xw_estimate(designer->solver, !designer->annealer.flat, designer->fitting, designer->shares);
  if (designer->solver->out_of_memory) return XW_NO_MEMORY;
  designer->merit = log10_fills / designer->entries;
  /* A flat grid that did not fill readily has a hard corner, which the total hides. */
  return designer->merit > WORKABLE && designer->plan.depth > 1 && !has_wishes(designer)
             ? XW_DONE
             : XW_GAVE_UP;
}

static XwStatus fill(XwDesigner *designer, double work) {
  XwSolver *solver = designer->solver;
  /* One step at a time, so that no search is begun among words that this part will not take. */
  for (i64 until = solver->work + (i64)work;
       xw_run(solver, 0) == XW_RUNNING && solver->floor >= designer->floor;)
    if (solver->work >= until) return XW_RUNNING;
  if (solver->out_of_memory) return XW_NO_MEMORY;
  if (solver->has_fill && !(designer->floor && solver->best_flaws)) return XW_DONE;
  bool annealed = designer->annealer.flat || has_wishes(designer);
  if (annealed && designer->mendings < MENDINGS) return mend(designer);
  return designer->floor ? XW_GAVE_UP : weigh_pattern(designer);
}

int32_t xw_design_run(XwDesigner *designer, double work) {
  if (designer->status != XW_RUNNING) return designer->status;
  if (designer->phase == DRAWING) designer->status = draw_pattern(designer);
  else if (designer->phase == FILLING) designer->status = fill(designer, work);
  else designer->status = move_blocks(designer, work);
  return designer->status;
}

static bool has_styled_fill(const XwDesigner *designer) {
  return designer->status == XW_DONE && designer->solver->has_fill && designer->solver->styled;
}

void xw_design_report(const XwDesigner *designer, XwReport *report) {
  *report = (XwReport){.stuck_entry = -1};
  if (designer->phase == FILLING) xw_report(designer->solver, report);
  report->has_fill = designer->status == XW_DONE;
  report->merit = designer->merit;
  report->fills = designer->placing.count;
}

void xw_design_squares(const XwDesigner *designer, uint8_t *squares) {
  const Grid *grid = &designer->grid;
  write_squares(grid, squares);
  for (int s = 0; has_styled_fill(designer) && s < grid->volume; s++)
    if (squares[s] == XW_NO_LETTER)
      squares[s] = designer->solver->best_letters[designer->numbers[grid->cells[s]]];
}
