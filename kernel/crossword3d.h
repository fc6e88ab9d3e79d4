/* The kernel's whole interface.
 *
 * The kernel knows no geometry and no alphabet: an entry is a list of square numbers and a letter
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

/* Every field is a double, so that both bindings can treat these as plain arrays. */
typedef struct {
  double goal, seed;
  double part;     /* Parts of one seed are independent runs. */
  double quality;  /* The pull toward high scores. 0 also turns the rules of style off. */
  double patience; /* Work allowed for the first fill. */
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

XW_API void xw_start(XwSolver *solver, const XwOptions *options);
XW_API int32_t xw_run(XwSolver *solver, double work);
XW_API void xw_report(const XwSolver *solver, XwReport *report);
/* One letter a square: of the best fill, or of the search as it stands. */
XW_API void xw_best_letters(const XwSolver *solver, uint8_t *letters);
XW_API void xw_current_letters(const XwSolver *solver, uint8_t *letters);

/* ---- Questions about a grid. Each follows xw_start, and ends that run. ---- */

/* The natural logarithm of the estimated number of fills, or XW_LOG_ZERO if there is surely none.
 * For each entry: the words that still fit, and its share of the logarithm. At most about
 * `sample` words of an entry are weighed, and the run's `effort` bounds the work. */
#define XW_LOG_ZERO (-1e30)
XW_API double xw_estimate(XwSolver *solver, int32_t sample, int32_t *fitting, float *shares);
/* The square the search would branch on first, with its letters; -1 if nothing is left to choose.
 */
XW_API int32_t xw_branch(XwSolver *solver, uint64_t *letters);
/* The `most` best words for an entry, as positions in the array its table was built from. `room` is
 * the logarithm of what each leaves the crossing entries, or XW_LOG_ZERO for a dead end. */
XW_API int32_t xw_candidates(XwSolver *solver, int32_t entry, int32_t most, int32_t *words,
                             float *room);

/* ---- Newspaper block patterns ---- */

typedef struct {
  int32_t width, height, american, shortest, longest, most_entries;
} XwPatternRules;

/* Writes a byte a square, row by row. Returns 0 if this seed found no pattern within the rules. */
XW_API int32_t xw_pattern(const XwPatternRules *rules, double seed, uint8_t *blocked);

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
