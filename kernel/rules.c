/* What is checked when an entry is down to one word.
 *
 * A repeated word is a contradiction. A shared stem, one plural too many and two rare words that
 * cross are faults of style: each costs merit, and a strict attempt refuses them.
 */
#include "solver.h"

enum {
  RARE_BELOW = 50,
  SHORTEST_STEM = 3,
  ENTRIES_PER_PLURAL = 5,
  FAULT_COST = 45,
  PREFERRED_MERIT = 2000,
  NOT_IN_TABLE = 0xffffff,
};

/* The loss grows faster than the gap in score: one obscure word is worse than two fair ones. */
int score_merit(const XwSolver *solver, int score) {
  if (score == XW_PREFERRED) return PREFERRED_MERIT;
  int gap = solver->top_score - score;
  return -gap - gap * gap / 50;
}

void xw_set_endings(XwSolver *solver, const uint8_t *rules, int32_t count) {
  solver->ending_count = MIN(count, MAX_ENDINGS);
  if (count) COPY(solver->endings, rules, solver->ending_count);
}

typedef struct {
  u32 hash;
  bool plural;
} Stem;

static const u8 *matching_rule(const XwSolver *solver, const u8 *letters, int length) {
  for (int r = 0; r < solver->ending_count; r++) {
    const u8 *rule = solver->endings[r];
    int ending = rule[1], same = 0;
    if (ending > length || length - ending + rule[2] < SHORTEST_STEM) continue;
    while (same < ending && rule[3 + same] == letters[length - ending + same]) same++;
    if (same == ending) return rule;
  }
  return NULL;
}

/* Strips endings for as long as that shortens the word, then a doubled last letter (RUNN). */
static Stem stem_of(const XwSolver *solver, const Entry *entry) {
  u8 letters[XW_MAX_LENGTH + XW_ENDING_BYTES];
  int length = entry->length;
  for (int p = 0; p < length; p++)
    letters[p] = (u8)lowest_bit(solver->squares[entry->squares[p]].letters);
  if (!entry->given) COPY(letters, word_letters(entry->table, settled_word(entry)), length);
  Stem stem = {2166136261u, false};
  for (const u8 *rule; (rule = matching_rule(solver, letters, length));) {
    stem.plural |= length == entry->length && rule[0];
    if (rule[2] >= rule[1]) break;
    length -= rule[1];
    COPY(letters + length, rule + 3 + rule[1], rule[2]);
    length += rule[2];
  }
  if (length > SHORTEST_STEM && letters[length - 1] == letters[length - 2]) length--;
  for (int p = 0; p < length; p++) stem.hash = (stem.hash ^ (letters[p] + 1u)) * 16777619u;
  return stem;
}

static bool is_rare(const XwSolver *solver, const Entry *entry) {
  return is_settled(entry) && !entry->given && solver->top_score > RARE_BELOW &&
         entry->table->scores[settled_word(entry)] < RARE_BELOW;
}

static int rare_crossings(const XwSolver *solver, int index) {
  const Entry *entry = &solver->entries[index];
  if (!is_rare(solver, entry)) return 0;
  int found = 0;
  for (int p = 0; p < entry->length; p++) {
    const Square *square = &solver->squares[entry->squares[p]];
    for (int k = 0; k < square->degree; k++) {
      int other = square->crossings[k].entry;
      found += other != index && is_rare(solver, &solver->entries[other]);
    }
  }
  return found;
}

static int plurals_allowed(const XwSolver *solver) {
  return 1 + solver->entry_count / ENTRIES_PER_PLURAL;
}

static u32 word_key(const Entry *entry, u32 word) { return (u32)entry->length << 24 | word; }

/* Takes the words that are in the grid already out of a short list. Returns how many are left. */
int drop_used_words(XwSolver *solver, const Entry *entry, u32 *words, int count) {
  int kept = 0;
  for (int i = 0; i < count; i++) {
    words[kept] = words[i];
    kept += !occurrences(solver->settled_words, word_key(entry, words[i]));
  }
  solver->work += 3 * count;
  return kept;
}

/* Entries with few words, this one perhaps among them, should hear that it is taken. */
void wake_rivals(XwSolver *solver, const Entry *entry) {
  enum { BATCH = 32 };
  const u8 *letters = word_letters(entry->table, settled_word(entry));
  const float few = rough_log2(FEW_WORDS), *sizes = solver->size;
  for (int first = 0; first < solver->entry_count; first += BATCH) {
    int last = MIN(first + BATCH, solver->entry_count), small = 0;
    for (int e = first; e < last; e++) small += (sizes[e] > 0) & (sizes[e] <= few);
    for (int e = first; small && e < last; e++) {
      const Entry *rival = &solver->entries[e];
      if (sizes[e] <= 0 || sizes[e] > few || rival->table != entry->table) continue;
      int p = 0;
      while (p < rival->length && solver->squares[rival->squares[p]].letters >> letters[p] & 1) p++;
      if (p == rival->length) wake(solver, e);
    }
  }
  solver->work += 20 + solver->entry_count / 4;
}

bool settle(XwSolver *solver, int index) {
  const Entry *entry = &solver->entries[index];
  Mark *now = &solver->now;
  u32 key = word_key(entry, settled_word(entry));
  if (occurrences(solver->settled_words, key)) return false;
  if (solver->styled) {
    Stem stem = stem_of(solver, entry);
    int faults = occurrences(solver->settled_stems, stem.hash) * 2;
    faults += rare_crossings(solver, index);
    faults += stem.plural && ++now->plurals > plurals_allowed(solver);
    solver->work += 80;
    if (faults && solver->attempt.strict) return false;
    now->faults += faults;
    now->merit -= faults * FAULT_COST;
    push_key(solver->settled_stems, stem.hash);
  }
  push_key(solver->settled_words, key);
  now->settled++;
  return true;
}

static u32 find_given_word(const XwSolver *solver, const Entry *entry) {
  for (int block = 0; block < entry->table->vectors * 4; block++) {
    u64 matches = ~(u64)0;
    for (int p = 0; p < entry->length && matches; p++) {
      u64 letter = (u64)lowest_bit(solver->squares[entry->squares[p]].letters);
      matches &= ((const u64 *)words_having(entry->table, p, letter))[block];
    }
    if (matches) return (u32)(block * 64 + lowest_bit(matches));
  }
  return NOT_IN_TABLE;
}

/* A given entry breaks no rule itself, but uses up its word and its stem. */
void settle_given(XwSolver *solver, int index) {
  static const u32 no_word = NOT_IN_TABLE;
  Entry *entry = &solver->entries[index];
  entry->live.words = (void *)&no_word;
  entry->live.count = 1;
  entry->live.listed = true;
  push_key(solver->settled_stems, stem_of(solver, entry).hash);
  push_key(solver->settled_words, word_key(entry, find_given_word(solver, entry)));
  solver->now.settled++;
}

/* Marks the entries of a finished fill that share in a fault. */
void find_faulty(XwSolver *solver, u8 *faulty) {
  CLEAR(faulty, solver->entry_count);
  if (!solver->now.faults) return;
  for (int e = 0; e < solver->entry_count; e++) {
    Stem stem = stem_of(solver, &solver->entries[e]);
    faulty[e] = occurrences(solver->settled_stems, stem.hash) > 1 ||
                (stem.plural && solver->now.plurals > plurals_allowed(solver)) ||
                rare_crossings(solver, e);
  }
  solver->work += (i64)solver->entry_count * 80;
}
