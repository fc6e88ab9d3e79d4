/* What is checked when an entry is down to one word.
 *
 * A repeated word is a contradiction. A flaw is what an editor would send back: related answers
 * (USE and USES), an answer that another's clue mentions, two names that cross, or too many short
 * forms. Lesser faults of style are one plural or name too many, and two rare words that cross.
 * Each costs merit, and the attempt's strictness says which are refused outright.
 */
#include "solver.h"

enum { NOT_IN_TABLE = 0xffffff };

/* The loss grows faster than the gap in score: one obscure word is worse than two fair ones. */
int score_merit(const XwSolver *solver, int score) {
  if (score == XW_PREFERRED) return PREFERRED_MERIT;
  int gap = MAX(0, solver->top_score - score);
  return -gap - gap * gap / GAP_THAT_COSTS_DOUBLE -
         UNSUITED_COST * (score < solver->audience_floor);
}

static int traits_of(const Entry *entry) {
  return is_settled(entry) ? note_on(entry->table, settled_word(entry))->traits : 0;
}

static bool is_name(const XwSolver *solver, const Entry *entry) {
  (void)solver;
  return traits_of(entry) & (XW_NAME | XW_SHORT_FORM);
}

static bool is_rare(const XwSolver *solver, const Entry *entry) {
  return is_settled(entry) && !entry->given && solver->top_score > RARE_BELOW &&
         entry->table->scores[settled_word(entry)] < RARE_BELOW;
}

/* If this entry is of some kind, how many of that kind cross it. */
INLINE int like_crossings(const XwSolver *solver, int index,
                          bool (*is_of_kind)(const XwSolver *, const Entry *)) {
  const Entry *entry = &solver->entries[index];
  if (!is_of_kind(solver, entry)) return 0;
  int found = 0;
  for (int p = 0; p < entry->length; p++) {
    const Square *square = &solver->squares[entry->squares[p]];
    for (int k = 0; k < square->degree; k++) {
      int other = square->crossings[k].entry;
      found += other != index && is_of_kind(solver, &solver->entries[other]);
    }
  }
  return found;
}

static bool too_many(const XwSolver *solver, int count, int entries_for_each) {
  return count > 1 + solver->entry_count / entries_for_each;
}

/* Whether a settled word is kin to this one. `own` is 1 if this one is among them itself. */
static bool clashes(const XwSolver *solver, const Kin *kin, int own) {
  for (int k = 0; k < kin->root_count; k++)
    if (occurrences(solver->settled_roots, kin->roots[k]) > own ||
        occurrences(solver->settled_mentions, kin->roots[k]))
      return true;
  for (int k = 0; k < kin->mention_count; k++)
    if (occurrences(solver->settled_roots, kin->mentions[k])) return true;
  return false;
}

static void take_kin(XwSolver *solver, const Kin *kin) {
  for (int k = 0; k < kin->root_count; k++) push_key(solver->settled_roots, kin->roots[k]);
  for (int k = 0; k < kin->mention_count; k++) push_key(solver->settled_mentions, kin->mentions[k]);
  solver->now.roots += kin->root_count;
  solver->now.mentions += kin->mention_count;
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

static bool judge_style(XwSolver *solver, int index) {
  const Entry *entry = &solver->entries[index];
  Mark *now = &solver->now;
  Kin kin;
  find_kin(solver, entry, &kin);
  int traits = traits_of(entry);
  int flaws = clashes(solver, &kin, 0) + like_crossings(solver, index, is_name);
  flaws += traits & XW_SHORT_FORM && too_many(solver, ++now->short_forms, ENTRIES_PER_SHORT_FORM);
  int faults = like_crossings(solver, index, is_rare);
  faults += kin.plural && too_many(solver, ++now->plurals, ENTRIES_PER_PLURAL);
  faults += traits & XW_NAME && too_many(solver, ++now->names, ENTRIES_PER_NAME);
  Strictness strictness = solver->attempt.strictness;
  if ((flaws && strictness >= FLAWLESS) || (faults && strictness == STRICT)) return false;
  now->flaws += flaws;
  now->faults += faults;
  now->merit -= flaws * FLAW_COST + faults * FAULT_COST;
  take_kin(solver, &kin);
  return true;
}

bool settle(XwSolver *solver, int index) {
  const Entry *entry = &solver->entries[index];
  u32 key = word_key(entry, settled_word(entry));
  if (occurrences(solver->settled_words, key)) return false;
  if (solver->styled && !judge_style(solver, index)) return false;
  push_key(solver->settled_words, key);
  solver->now.settled++;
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

/* A given entry breaks no rule itself, but uses up its word and its kin. */
void settle_given(XwSolver *solver, int index) {
  Entry *entry = &solver->entries[index];
  entry->given_word = find_given_word(solver, entry);
  entry->live.words = &entry->given_word;
  entry->live.count = 1;
  entry->live.listed = true;
  Kin kin;
  find_kin(solver, entry, &kin);
  take_kin(solver, &kin);
  push_key(solver->settled_words, word_key(entry, entry->given_word));
  solver->now.settled++;
}

/* Marks the entries of a finished fill that share in a fault or a flaw. */
void find_faulty(XwSolver *solver, u8 *faulty) {
  const Mark *now = &solver->now;
  CLEAR(faulty, solver->entry_count);
  for (int e = 0; now->faults + now->flaws && e < solver->entry_count; e++) {
    Kin kin;
    find_kin(solver, &solver->entries[e], &kin);
    int traits = traits_of(&solver->entries[e]);
    faulty[e] =
        clashes(solver, &kin, 1) || like_crossings(solver, e, is_name) ||
        like_crossings(solver, e, is_rare) ||
        (kin.plural && too_many(solver, now->plurals, ENTRIES_PER_PLURAL)) ||
        (traits & XW_NAME && too_many(solver, now->names, ENTRIES_PER_NAME)) ||
        (traits & XW_SHORT_FORM && too_many(solver, now->short_forms, ENTRIES_PER_SHORT_FORM));
  }
}
