/* The filler's state, shared by its parts:
 *
 *   state.c      memory, the trail, and the root every attempt starts from
 *   propagate.c  which words and letters are still possible
 *   rules.c      no word twice, and the rules of style
 *   kin.c        which words are related
 *   belief.c     which letters are likely, and about how many fills remain
 *   prices.c     what a word costs when several entries want it
 *   search.c     one depth-first attempt
 *   pocket.c     keeping most of a grid and freeing the rest
 *   hunt.c       attempts, repairs and restarts until there is a fill
 *   improve.c    re-rolling and polishing
 *   run.c        the run as the caller sees it
 *   inspect.c    questions about a grid
 *   budget.c     how much work a part of a job gets
 *   tuning.h     every number that steers these
 */
#ifndef XW_SOLVER_H
#define XW_SOLVER_H

#include "keys.h"
#include "table.h"
#include "tuning.h"

enum { MAX_ENDINGS = 48, QUEUE_BUCKETS = 32 };

/* An entry's remaining words. Many are a bitset and few are a list. Either lies in the arena, and
 * is copied the first time a level of the search changes it. */
typedef struct {
  void *words;
  float *messages; /* [position][letter]: how much of the entry's weight backs that letter. */
  int count;
  bool listed;
  u8 best_score;
  u32 stamp;       /* The level that last saved this on the trail. */
  float staleness; /* How much has changed since the messages were worked out. */
  float log_scale; /* The entry's term in the estimate of fills. */
} Live;

/* The chance that each entry uses a word, summed over the entries, and the same of its square. */
typedef struct {
  float total, squared;
} Demand;

/* For each word of one table. */
typedef struct {
  float *priors;
  Demand *demand;
} Market;

typedef struct {
  const XwTable *table;
  Market *market; /* NULL until beliefs are settled at the root. */
  const int *squares;
  int length;
  int vectors; /* In its bitset, under the present score floor. */
  int next_queued;
  bool queued, given;
  u32 given_word;
  float failures; /* Fades at each restart. */
  Live live;
} Entry;

typedef struct {
  int entry, position;
} Crossing;

typedef struct {
  const Crossing *crossings;
  int degree;
  u64 letters;
} Square;

/* One step of the trail: an entry's old Live, or (with ~square as the index) old letters. */
typedef struct {
  int index;
  union {
    Live live;
    u64 letters;
  };
} Undo;

/* Everything that going back restores by plain assignment. The arena is used from both ends. */
typedef struct {
  u8 *free;
  Undo *trail;
  int settled, roots, mentions; /* The heights of the stacks of keys. */
  int faults, flaws, plurals, names, short_forms;
  int merit; /* The most that any fill from here can have. */
} Mark;

typedef struct {
  Mark mark;
  int square, tried, count;
  u8 letters[XW_MAX_SYMBOLS];
} Choice;

typedef union {
  Floats vectors[XW_MAX_SYMBOLS * sizeof(float) / VECTOR_BYTES];
  float letters[XW_MAX_SYMBOLS];
} Row;

/* The positions of an entry that are worth a message, while its words are being weighed. */
typedef struct {
  int count;
  int positions[XW_MAX_LENGTH];
  struct {
    Row heard, weight;
  } at[XW_MAX_LENGTH];
} Tally;

typedef enum { SEARCHING, FILLED, EXHAUSTED, CUT_OFF } Outcome;
typedef enum { GUIDE_NONE, GUIDE_GLANCE, GUIDE_BELIEF } Guide;

/* What counts as a contradiction: only a repeated word, a flaw too, or any fault of style. */
typedef enum { LENIENT, FLAWLESS, STRICT } Strictness;

typedef struct {
  Guide guide;
  i64 failures_allowed;
  int least_merit;
  Strictness strictness;
  float whimsy;  /* 0 tries the likeliest letter first, 1 draws one as the fills would, and more is
                    wilder. */
  bool narrowed; /* Something was assumed, so exhaustion proves nothing. */
  i64 failures;
  int depth, most_settled;
  bool consistent; /* The last letter tried stands, so the next step goes deeper. */
} Attempt;

typedef struct {
  i64 deadline, believe_from;
  Strictness strictness;
  int attempts, setbacks;
  int most_settled, record; /* Since the last restart, and ever. */
  float promise;            /* The logarithm of the estimate at the root, once known. */
  bool believing, repairing;
} Hunt;

typedef enum { STAGE_NEW, STAGE_FIRST, STAGE_REROLL, STAGE_POLISH, STAGE_ENUMERATE } Stage;

typedef struct {
  i64 reroll_until, polish_until;
  int floor_filled, floor_failed;
  int rests;            /* Hunts for a perfect fill that failed, each without different words. */
  float pocket_size[2]; /* For mending a weak entry, and for placing a preferred word. */
  int move;
} Improvement;

struct XwSolver {
  int square_count, entry_count, symbols, row;
  Entry *entries;
  Square *squares;
  u64 *allowed;
  float *size;    /* [entry]: log2 of its word count. */
  int *tightness; /* [entry]: lower is branched on sooner. */
  int queue[QUEUE_BUCKETS];
  u32 queue_filled;

  u8 *arena;
  Undo *arena_end;
  u8 *level_start; /* Arena blocks from here up belong to the present level. */
  Mark now, root;
  u32 stamp;
  bool out_of_memory;

  Keys *settled_words, *settled_roots, *settled_mentions;
  u8 endings[MAX_ENDINGS][XW_ENDING_BYTES];
  int ending_count, top_score, floor;
  int audience_floor, least_floor; /* No fill may go below the second. */
  float weights[256];
  bool styled, pricing;

  Tally *tally;
  Choice *choices;
  Attempt attempt;
  Hunt hunt;
  Improvement improvement;
  Stage stage;
  int ambition;

  int *pocket;
  u8 *freed, *in_pocket, *kept_letters;
  int *kept_words;

  const u8 *known_fill;
  u8 *best_letters, *best_faulty;
  int *best_words;
  int best_merit, perfect_merit, best_flaws;
  bool has_fill;

  XwOptions options;
  XwStatus status;
  u64 random;
  i64 work, nodes, fills;
};

enum { TIGHTNESS_STEPS = 256, SETTLED_TIGHTNESS = 1 << 30 }; /* Whole numbers compare faster. */
#define ENDLESS ((i64)1 << 62)
enum { ANY_MERIT = -(1 << 30) };

/* state.c */
void *arena_take(XwSolver *solver, size_t bytes);
void begin_level(XwSolver *solver);
void go_back(XwSolver *solver, Mark mark);
bool plant_root(XwSolver *solver, int floor, float pull);

/* propagate.c */
void narrow_square(XwSolver *solver, int square, u64 letters, int source_entry);
void wake(XwSolver *solver, int entry);
bool adopt_word(XwSolver *solver, int entry, u32 word);
bool propagate(XwSolver *solver);
void abandon_queue(XwSolver *solver);
int sample_words(const Entry *entry, int most, u32 *words);

/* kin.c */
enum { MOST_ROOTS = XW_ROOTS + 1, MOST_MENTIONS = 24 };
/* Two words clash if they share a root, or if one mentions a root of the other. */
typedef struct {
  u32 roots[MOST_ROOTS], mentions[MOST_MENTIONS];
  int root_count, mention_count;
  bool plural;
} Kin;
void find_kin(XwSolver *solver, const Entry *entry, Kin *kin);

/* rules.c */
int score_merit(const XwSolver *solver, int score);
int drop_used_words(XwSolver *solver, const Entry *entry, u32 *words, int count);
bool settle(XwSolver *solver, int entry);
void wake_rivals(XwSolver *solver, const Entry *entry);
void settle_given(XwSolver *solver, int entry);
void find_faulty(XwSolver *solver, u8 *faulty);

/* belief.c */
void update_messages(XwSolver *solver, int entry, int sample);
int refresh_beliefs(XwSolver *solver, float tolerance, int sample);
void square_beliefs(const XwSolver *solver, int square, int except_entry, float *beliefs);
float log_fills(XwSolver *solver, float *shares);

/* prices.c */
float settle_beliefs(XwSolver *solver, int most_sweeps, int sample, i64 until, float *shares);

/* budget.c */
bool out_of_patience(const XwSolver *solver);

/* search.c */
int choose_square(XwSolver *solver);
void begin_attempt(XwSolver *solver, Attempt attempt);
Outcome search_step(XwSolver *solver);

/* pocket.c */
void grow_pocket(XwSolver *solver, int centre, int size, const int *words);
void keep_outside_pocket(XwSolver *solver, const u8 *letters, const int *words);

/* hunt.c */
void begin_hunt(XwSolver *solver, i64 work, Strictness strictness);
float believe_root(XwSolver *solver);
bool floor_is_promising(XwSolver *solver, int floor, float room);
Outcome hunt_step(XwSolver *solver);
int most_failed_entry(const XwSolver *solver);

/* improve.c */
void keep_if_best(XwSolver *solver);
void begin_improving(XwSolver *solver);
XwStatus improve_step(XwSolver *solver);

INLINE bool owned(const XwSolver *solver, const void *block) {
  return (uintptr_t)block >= (uintptr_t)solver->level_start &&
         (uintptr_t)block < (uintptr_t)solver->now.free;
}

/* Call before changing an entry's Live. arena_take leaves room for these records. */
INLINE Live *changing(XwSolver *solver, int entry) {
  Live *live = &solver->entries[entry].live;
  if (live->stamp != solver->stamp) {
    Undo *undo = --solver->now.trail;
    undo->index = entry;
    undo->live = *live;
    live->stamp = solver->stamp;
  }
  return live;
}

INLINE void save_square(XwSolver *solver, int square) {
  Undo *undo = --solver->now.trail;
  undo->index = ~square;
  undo->letters = solver->squares[square].letters;
}

INLINE void measure_entry(XwSolver *solver, int index) {
  const Entry *entry = &solver->entries[index];
  solver->size[index] = rough_log2((float)entry->live.count);
  solver->tightness[index] =
      entry->live.count <= 1
          ? SETTLED_TIGHTNESS
          : (int)(TIGHTNESS_STEPS * (solver->size[index] - rough_log2(entry->failures + 1)));
}

/* A perfect fill is worth more than variety, so the last hunt for one has every word. */
INLINE bool is_resting(const XwSolver *solver) {
  return solver->styled && solver->stage == STAGE_REROLL &&
         (solver->floor < solver->top_score || solver->improvement.rests < MOST_RESTS);
}

INLINE bool is_settled(const Entry *entry) { return entry->live.listed && entry->live.count == 1; }
INLINE u32 settled_word(const Entry *entry) { return *(const u32 *)entry->live.words; }

INLINE int longest_list(const Entry *entry) {
  return LIST_WORDS + entry->vectors * LIST_WORDS_PER_VECTOR;
}

/* A bitset is followed by the letters of each square as they were when it was last filtered. */
INLINE size_t bitset_bytes(const Entry *entry) {
  return (size_t)entry->vectors * VECTOR_BYTES + (size_t)entry->length * sizeof(u64);
}
INLINE u64 *letters_seen(const Entry *entry, void *bitset) {
  return (u64 *)((Bits *)bitset + entry->vectors);
}

#endif
