/* The kernel's whole interface.
 *
 * tools/kernel_interface.py copies its constants, structs and functions into data/kernel.json,
 * where Python and the page both read them.
 *
 * The filler knows no geometry and no alphabet: an entry is a list of square numbers and a letter
 * is a number below 64. It never allocates, reads a clock or starts a thread. The caller lends it
 * memory (any alignment) and calls xw_run again and again, each time for a slice of work. Work is
 * counted in units of roughly a nanosecond, the same on every machine, so a run can be repeated.
 */
#ifndef CROSSWORD3D_H
#define CROSSWORD3D_H

#include <stdint.h>

#if defined(_WIN32)
#define XW_API __declspec(dllexport)
#else
#define XW_API __attribute__((visibility("default")))
#endif

enum {
  XW_MAX_SYMBOLS = 64,
  XW_MAX_LENGTH = 64,
  XW_PREFERRED = 255, /* The score of a word to be worked in wherever it fits. */
  XW_NO_LETTER = 255,
  XW_BLOCK = 254,
  XW_SECOND = 800000000, /* About how much work one core does in a second. */
  XW_PARTS_COMPARED = 2, /* With no time limit, the best fill of this many parts is taken. */
  XW_MOST_PARTS = 16,    /* With no fill, the hunt is given up after this many. */
  XW_ENDING_BYTES = 16,
};

/* Whether this processor can run the build made for AVX2. */
XW_API int32_t xw_has_avx2(void);

/* ---- Word tables: all the words of one length. Read-only once built, so threads may share. ----
 */

typedef struct XwTable XwTable;

/* What an editor knows of a banked word. A key stands for a root: USE, USES and USED have one.
 * Unused keys are 0. */
enum { XW_ROOTS = 4, XW_MENTIONS = 11 };
typedef enum {
  XW_BANKED = 1,
  XW_NAME = 2,
  XW_SHORT_FORM = 4,
  XW_SIMPLE = 8,
  XW_LEARNED = 16
} XwTrait;
typedef struct {
  uint16_t traits;
  uint16_t roots[XW_ROOTS];       /* Of the whole answer, and of each word in it. */
  uint16_t mentions[XW_MENTIONS]; /* The roots in its plainest clue. */
} XwNote;

/* Whom the words should suit. Any but the first puts banked words ahead of all others. */
typedef enum { XW_AS_SCORED, XW_FOR_BEGINNERS, XW_FOR_ANYONE, XW_FOR_EXPERTS } XwAudience;

typedef struct {
  int32_t length, count, symbols;
  int32_t note_count;
  int32_t audience;
  int32_t min_score; /* A hard floor. */
} XwWords;

XW_API double xw_table_bytes(const XwWords *words);
/* `letters` holds count * length symbols, with no word twice. `notes` holds, in alphabetical order,
 * a word's symbols and then its XwNote, unaligned. All three arrays are copied. */
XW_API XwTable *xw_table_build(void *memory, const XwWords *words, const uint8_t *letters,
                               const uint8_t *scores, const uint8_t *notes);

/* ---- The filler ---- */

typedef struct XwSolver XwSolver;

typedef enum {
  XW_GOAL_FIRST, /* Stop at the first fill. */
  XW_GOAL_BEST,  /* Fill, re-roll, then polish. */
  XW_GOAL_COUNT, /* Count every fill. */
  XW_GOAL_EACH,  /* Pause at every fill. */
} XwGoal;

typedef enum {
  XW_RUNNING,
  XW_FOUND,      /* XW_GOAL_EACH: a fill is ready. Run again for the next. */
  XW_DONE,       /* There is a fill, or the count is complete. */
  XW_PERFECT,    /* There is a fill, and none can score better. */
  XW_IMPOSSIBLE, /* Proved: no fill exists. */
  XW_GAVE_UP,
  XW_NO_MEMORY, /* Make the solver again with more room. */
} XwStatus;

/* A struct has fields of one type, so that both bindings can treat it as a plain array. */
typedef struct {
  double goal, seed;
  double part;     /* Parts of one seed are independent runs. */
  double quality;  /* The pull toward high scores. 0 also turns the rules of style off. */
  double patience; /* Work allowed for the first fill. Later parts get more. */
  double effort;   /* Work spent improving it. */
  double polish;   /* The share of `effort` spent on pockets. */
} XwOptions;

typedef struct {
  double has_fill;
  double merit;      /* What is maximised; comparable between parts of one problem. */
  double mean_score; /* Over the entries that were not given. */
  double fills;      /* Counted so far. */
  double work, nodes;
  double stuck_entry; /* The entry that has failed most, or -1. */
  double flaws;       /* Of the best fill: dupes, leaks, crossed names and the like. */
  double floor;       /* The lowest rank in it, or with no fill yet, the lowest being tried. */
} XwReport;

/* `cells` is the sum of the entries' lengths. Bytes beyond this minimum hold the search's trail. */
XW_API double xw_solver_bytes(int32_t squares, int32_t entries, int32_t cells);
/* `paths` lists the squares of each entry in turn, and `tables` gives each entry its table. */
XW_API XwSolver *xw_solver_make(void *memory, double bytes, int32_t squares, int32_t entries,
                                const int32_t *paths, const XwTable *const *tables);
/* The letters allowed in each square, a bit each. With `find_given`, each entry whose squares all
 * allow just one becomes "given": from then on it stands, even if it is not in its table. */
XW_API void xw_set_letters(XwSolver *solver, const uint64_t *allowed, int32_t find_given);
/* How to find a word's stem. Each rule is XW_ENDING_BYTES long: is-plural, the ending's length, the
 * replacement's length, then both. The first rule that matches applies. The rules are copied. */
XW_API void xw_set_endings(XwSolver *solver, const uint8_t *rules, int32_t count);

/* A fill that is known already, a letter a square. Runs will improve on it instead of hunting for
 * their first. It must outlive the solver. */
XW_API void xw_set_fill(XwSolver *solver, const uint8_t *letters);
/* Sets the patience and the effort that suit a grid, and a time limit unless that is 0. */
XW_API void xw_budget(XwOptions *options, int32_t entries, double seconds);
XW_API void xw_start(XwSolver *solver, const XwOptions *options);
XW_API int32_t xw_run(XwSolver *solver, double work);
XW_API void xw_report(const XwSolver *solver, XwReport *report);
/* One letter a square: of the best fill, or of the search as it stands. */
XW_API void xw_best_letters(const XwSolver *solver, uint8_t *letters);
XW_API void xw_current_letters(const XwSolver *solver, uint8_t *letters);

/* ---- Questions about a grid. Each follows xw_start, and ends that run. ---- */

/* The base-10 logarithm of the estimated number of fills, or XW_LOG_ZERO if there is surely none.
 * For each entry: the words that still fit, and its share of the natural logarithm. An estimate
 * that is not `careful` takes a tenth of the time, and runs low. */
enum { XW_LOG_ZERO = -1000000000 };
XW_API double xw_estimate(XwSolver *solver, int32_t careful, int32_t *fitting, float *shares);
typedef enum { XW_PLENTY, XW_TIGHT, XW_ALMOST_SURELY_NONE } XwVerdict;
XW_API int32_t xw_verdict(double log10_fills, int32_t open_entries);
/* The square the search would branch on first, with its letters; -1 if nothing is left to choose.
 */
XW_API int32_t xw_branch(XwSolver *solver, uint64_t *letters);
/* The `most` best words for an entry, as positions in the array its table was built from. `room` is
 * the logarithm of what each leaves the crossing entries, or XW_LOG_ZERO for a dead end. */
XW_API int32_t xw_candidates(XwSolver *solver, int32_t entry, int32_t most, int32_t *words,
                             float *room);

/* ---- Block patterns. A grid is a byte a square, x fastest: XW_BLOCK, XW_NO_LETTER or a letter. */

typedef enum {
  XW_LATTICE,
  XW_STACK,
  XW_SCATTER,
  XW_SHELL,
  XW_CORE,
  XW_BRITISH,
  XW_AMERICAN
} XwStyle;

/* Any option that is XW_UNSET is the style's to choose. */
enum { XW_UNSET = -1 };
typedef struct {
  double width, height, depth, style, symmetric;
  double min_checks;                          /* Words through each square. */
  double breaks;                              /* Lattice: the share of entries to cut. */
  double words_per_letter;                    /* The grown styles: their density, */
  double blocks;                              /* or how many blocks, or below 1 what share. */
  double min_length, max_length, max_entries; /* The newspaper styles. */
} XwPlan;

typedef enum { XW_SOUND_PLAN, XW_TOO_THIN, XW_NOT_FLAT, XW_NOT_DEEP, XW_BAD_LENGTHS } XwPlanFault;

/* Sets the lengths and entries that the style would choose. Returns an XwPlanFault. */
XW_API int32_t xw_complete_plan(XwPlan *plan);
/* Whether another seed can give another pattern. */
XW_API int32_t xw_plan_varies(const XwPlan *plan);
/* For xw_draw and xw_helpful_blocks. */
XW_API double xw_draw_bytes(const XwPlan *plan);
/* A pattern drawn without regard to any words. Later attempts take more care to be fillable.
 * Returns 0, and leaves the last try, if none was sound. */
XW_API int32_t xw_draw(void *memory, const XwPlan *plan, double seed, int32_t attempt,
                       uint8_t *squares);
/* The blocks to add with this one so that the grid stays sound, and their worth to a fill. Returns
 * how many, or 0 if there is no such group. Squares that hold letters stay open. */
enum { XW_MOST_BLOCKS_IN_A_MOVE = 12 };
XW_API int32_t xw_helpful_blocks(void *memory, const XwPlan *plan, const uint8_t *squares,
                                 int32_t square, int32_t *blocks, float *worth);

/* ---- The designer finds a pattern that some words can fill. It is run as a solver is, and each
 * part of a seed tries another pattern. Take the first part that fills, or if none does, the one
 * with most merit. ---- */

typedef struct XwDesigner XwDesigner;

enum {
  XW_MOST_WISHES = 200,
  XW_NO_PATTERN = -2000000000 /* The merit of a part that found none. */
};
/* A word that the pattern must hold. With a `square`, counted from 1, or else with a `number`, it
 * starts there and runs along `axis`. With neither, it goes wherever it suits. */
typedef struct {
  uint16_t square, number, axis, length;
  uint16_t letters[XW_MAX_LENGTH];
} XwWish;

/* Bytes beyond this minimum hold the search's trail. */
XW_API double xw_design_bytes(const XwPlan *plan);
/* `tables` has one for each length from 3 to the longest that the plan allows, by its length. The
 * endings and the wishes must outlive the designer. */
XW_API XwDesigner *xw_design_make(void *memory, double bytes, const XwPlan *plan,
                                  const XwTable *const *tables, const uint8_t *endings,
                                  int32_t ending_count);
/* `squares`, unless NULL, holds blocks and letters that must stay. */
XW_API void xw_design_wishes(XwDesigner *designer, const XwWish *wishes, int32_t count,
                             const uint8_t *squares);
/* How many parts are worth trying, with no time limit. */
XW_API int32_t xw_design_parts(const XwPlan *plan, int32_t has_wishes);
XW_API void xw_design_start(XwDesigner *designer, const XwOptions *options);
XW_API int32_t xw_design_run(XwDesigner *designer, double work);
/* Here `fills` is how many of the wishes found a place. */
XW_API void xw_design_report(const XwDesigner *designer, XwReport *report);
/* The pattern as it stands, and once it has one that is worth keeping, its fill. */
XW_API void xw_design_squares(const XwDesigner *designer, uint8_t *squares);

/* ---- Sudoku. `cells` is 81 or 729, and digits run x fastest, with 0 for an empty cell. ---- */

typedef enum { XW_EASY, XW_MEDIUM, XW_HARD, XW_MASTER, XW_EXTREME, XW_BEYOND_LOGIC } XwLevel;
typedef enum { XW_NO_SOLUTION, XW_ONE_SOLUTION, XW_SEVERAL, XW_UNDECIDED } XwSolutions;
typedef enum {
  XW_NAKED_SINGLE,
  XW_HIDDEN_SINGLE,
  XW_LOCKED,
  XW_NAKED_PAIR,
  XW_HIDDEN_PAIR,
  XW_NAKED_TRIPLE,
  XW_HIDDEN_TRIPLE,
  XW_TECHNIQUES,
} XwTechnique;

typedef struct {
  int32_t technique;
  int32_t digits; /* Bit 0 is the digit 1. */
  int32_t places; /* The cells of `unit` that it is about, a bit each. */
  int32_t unit[9];
} XwHint;

XW_API double xw_sudoku_bytes(void);
/* One attempt. If it returns 0, try the next. */
XW_API int32_t xw_sudoku_make(void *memory, int32_t cells, int32_t level, double seed,
                              int32_t attempt, uint8_t *givens);
enum { XW_SUDOKU_GUESSES = 200000 }; /* A few seconds' worth, in a cube. */
/* Gives up after `guesses`. Writes the first solution found. */
XW_API int32_t xw_sudoku_solve(void *memory, int32_t cells, const uint8_t *givens, int32_t guesses,
                               uint8_t *solution);
XW_API int32_t xw_sudoku_grade(void *memory, int32_t cells, const uint8_t *givens);
/* The next deduction that leads toward a digit, looking first near the cell `near`. `ruled_out`
 * holds the candidates that earlier hints removed, and gains this one's. Returns 0 if there is
 * none. */
XW_API int32_t xw_sudoku_hint(void *memory, int32_t cells, const uint8_t *digits, int32_t near,
                              uint16_t *ruled_out, XwHint *hint);

#endif
