/* Drives every function of the kernel, with exactly the memory it asks for, so that the sanitizers
 * see any step outside it. test_kernel.py builds and runs this. */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base.h"
#include "crossword3d.h"

enum { MOST = 4096 };

typedef struct {
  int side, symbols, count, squares, entries;
  u8 letters[MOST * 16], scores[MOST];
  int32_t paths[MOST];
} Problem;

/* Different words, over a few letters from the top of the alphabet. */
static void draw_words(Problem *problem, u64 *random, int letters_used) {
  int wanted = 1 + random_below(random, 1500), side = problem->side;
  for (int tries = 0; tries < wanted; tries++) {
    u8 *word = problem->letters + problem->count * side;
    for (int p = 0; p < side; p++)
      word[p] = (u8)(problem->symbols - 1 - random_below(random, letters_used));
    bool fresh = true;
    for (int other = 0; other < problem->count; other++)
      fresh &= memcmp(word, problem->letters + other * side, side) != 0;
    problem->scores[problem->count] =
        random_below(random, 60) ? 40 + 10 * random_below(random, 6) : XW_PREFERRED;
    problem->count += fresh;
  }
}

/* A flat grid that uses every line, or every other one. */
static void draw_grid(Problem *problem, int gap) {
  int side = problem->side, numbers[256] = {0}, cells = 0;
  for (int line = 0; line < side; line += gap)
    for (int way = 0; way < 2; way++, problem->entries++)
      for (int p = 0; p < side; p++) {
        int *number = &numbers[way ? p * side + line : line * side + p];
        if (!*number) *number = ++problem->squares;
        problem->paths[cells++] = *number - 1;
      }
}

static void check_fill(const Problem *problem, const u8 *fill) {
  bool used[MOST] = {0};
  for (int e = 0; e < problem->entries; e++) {
    u8 word[16];
    for (int p = 0; p < problem->side; p++) word[p] = fill[problem->paths[e * problem->side + p]];
    int index = 0;
    while (index < problem->count &&
           memcmp(word, problem->letters + index * problem->side, problem->side))
      index++;
    assert(index < problem->count && !used[index]);
    used[index] = true;
  }
}

static int exercise_filler(u64 seed) {
  u64 random = seed;
  Problem problem = {.side = 3 + random_below(&random, 9), .symbols = seed % 3 ? 26 : 64};
  draw_words(&problem, &random, 2 + random_below(&random, 7));
  draw_grid(&problem, problem.side > 5 ? 2 : 1);
  /* The first word is banked, and is a name whose clue mentions something. */
  u8 note[XW_MAX_LENGTH + sizeof(XwNote)];
  COPY(note, problem.letters, problem.side);
  __builtin_memcpy(note + problem.side, &(XwNote){XW_BANKED | XW_NAME, {7}, {9}}, sizeof(XwNote));
  XwWords words = {problem.side, problem.count, problem.symbols, 1, (int)(seed / 2 % 4), 0};
  char *table_memory = malloc((size_t)xw_table_bytes(&words) + 1);
  const XwTable *tables[32];
  tables[0] = xw_table_build(table_memory + 1, &words, problem.letters, problem.scores, note);
  for (int e = 0; e < problem.entries; e++) tables[e] = tables[0];
  /* Some runs get too little room, and must say so and not overrun. */
  double bytes = xw_solver_bytes(problem.squares, problem.entries, problem.entries * problem.side) +
                 (seed % 4 ? 4 << 20 : random_below(&random, 90000));
  char *memory = malloc((size_t)bytes + 1);
  XwSolver *solver =
      xw_solver_make(memory + 1, bytes, problem.squares, problem.entries, problem.paths, tables);
  u8 ending[XW_ENDING_BYTES] = {1, 1, 0, (u8)(problem.symbols - 1)}, fill[256];
  xw_set_endings(solver, ending, 1);
  int fills = 0;
  for (int goal = XW_GOAL_FIRST; goal <= XW_GOAL_EACH; goal++) {
    XwOptions options = {goal, (double)seed, 0, (double)(seed % 5), 3e6, 3e6, .5};
    xw_start(solver, &options);
    for (int slices = 0; slices < 8 && xw_run(solver, 1e6) <= XW_FOUND; slices++)
      xw_current_letters(solver, fill);
    XwReport report;
    xw_report(solver, &report);
    if (report.has_fill) {
      xw_best_letters(solver, fill);
      check_fill(&problem, fill);
      fills++;
    }
    int32_t numbers[32];
    float reals[32];
    uint64_t letters;
    xw_start(solver, &options);
    if (goal == 0) assert(xw_estimate(solver, 0, numbers, reals) < 1e6);
    if (goal == 1) assert(xw_candidates(solver, 1, 32, numbers, reals) <= problem.count);
    if (goal == 2) assert(xw_branch(solver, &letters) < problem.squares);
  }
  free(memory);
  free(table_memory);
  return fills;
}

static void exercise_sudoku(int cells, int level) {
  void *memory = malloc((size_t)xw_sudoku_bytes());
  u8 digits[729], solution[729];
  u16 ruled_out[729] = {0};
  for (int attempt = 0; !xw_sudoku_make(memory, cells, level, 3, attempt, digits);) attempt++;
  assert(xw_sudoku_solve(memory, cells, digits, 10, solution) == XW_ONE_SOLUTION);
  assert(xw_sudoku_grade(memory, cells, digits) == level);
  for (XwHint hint; xw_sudoku_hint(memory, cells, digits, 5, ruled_out, &hint);)
    if (hint.technique <= XW_HIDDEN_SINGLE)
      digits[hint.unit[lowest_bit(hint.places)]] = (u8)(1 + lowest_bit(hint.digits));
  assert(!memcmp(digits, solution, cells));
  memset(digits, 0, cells);
  assert(xw_sudoku_solve(memory, cells, digits, 400, solution) >= XW_SEVERAL);
  free(memory);
}

/* Every word of two symbols is in the list, so most patterns fill. */
static XwTable *binary_table(int length, void **memory) {
  static u8 letters[512 * 9], scores[512];
  XwWords words = {length, 1 << length, 2, 0, XW_AS_SCORED, 0};
  for (int i = 0; i < length * words.count; i++) letters[i] = (u8)(i / length >> i % length & 1);
  *memory = malloc((size_t)xw_table_bytes(&words));
  return xw_table_build(*memory, &words, letters, scores, NULL);
}

static int exercise_designer(int style, int side) {
  int depth = style < XW_BRITISH ? 3 + side / 8 : 1, volume = side * (side - side / 7) * depth;
  XwPlan plan = {side,     side - side / 7, depth,    style,    side != 5, 1,
                 XW_UNSET, XW_UNSET,        XW_UNSET, XW_UNSET, XW_UNSET,  XW_UNSET};
  assert(xw_complete_plan(&plan) == XW_SOUND_PLAN);
  u8 *squares = malloc((size_t)volume);
  void *memory = malloc((size_t)xw_draw_bytes(&plan)), *homes[10] = {0};
  int drawn = xw_draw(memory, &plan, side, side % 4, squares), blocks[XW_MOST_BLOCKS_IN_A_MOVE];
  for (int s = 0; drawn && s < volume; s++)
    xw_helpful_blocks(memory, &plan, squares, s, blocks, &(float){0});
  free(memory);
  const XwTable *tables[10] = {0};
  for (int length = 3; length <= 9; length++) tables[length] = binary_table(length, &homes[length]);
  double bytes = xw_design_bytes(&plan) + (side == 7 ? 0 : 2 << 20);
  XwDesigner *designer =
      xw_design_make(memory = malloc((size_t)bytes), bytes, &plan, tables, NULL, 0);
  XwWish wishes[] = {
      {0, side == 3, 0, 3, {1, 0, 1}}, {0, 0, 0, 4, {1, 1, 0, 0}}, {0, 0, 0, 4, {0, 1, 1, 0}}};
  memset(squares, XW_NO_LETTER, (size_t)volume);
  squares[volume - 1] = XW_BLOCK;
  xw_design_wishes(designer, wishes, side == 3 ? 1 : 3, side == 5 ? squares : NULL);
  xw_design_start(designer, &(XwOptions){.seed = side, .quality = 1});
  for (int slices = 0; slices < 12 && xw_design_run(designer, 3e7) == XW_RUNNING; slices++)
    xw_design_report(designer, &(XwReport){0});
  xw_design_squares(designer, squares);
  for (int length = 3; length <= 9; length++) free(homes[length]);
  free(memory);
  free(squares);
  return drawn;
}

int main(void) {
  int fills = 0;
  for (u64 seed = 0; seed < 120; seed++) fills += exercise_filler(seed);
  assert(fills > 60);
  for (int level = XW_EASY; level <= XW_MASTER; level++)
    exercise_sudoku(81, level), exercise_sudoku(729, level);
  int designs = 0;
  for (int style = XW_LATTICE; style <= XW_AMERICAN; style++)
    for (int side = 3; side <= 9; side += 2) designs += exercise_designer(style, side);
  assert(designs > 14);
  puts("passed");
}
