/* Which words are related.
 *
 * A word's keys come from its note, where the caller gave one, and from its letters. Letters alone
 * give a stem (SEEKS and SEEKING have one), and say that HOTPOTATOES mentions POTATO.
 */
#include "solver.h"

enum { SHORTEST_STEM = 3, SHORTEST_PART = 4, SHORTEST_REST = 3 };

void xw_set_endings(XwSolver *solver, const uint8_t *rules, int32_t count) {
  solver->ending_count = MIN(count, MAX_ENDINGS);
  if (count) COPY(solver->endings, rules, solver->ending_count);
}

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

/* Strips endings for as long as that shortens the word, then a doubled last letter (RUNN). The key
 * has its top bit set, which no key of a note has. */
static u32 stem_key(XwSolver *solver, const u8 *word, int length) {
  u8 letters[XW_MAX_LENGTH + XW_ENDING_BYTES];
  COPY(letters, word, length);
  for (const u8 *rule; (rule = matching_rule(solver, letters, length)) && rule[2] < rule[1];) {
    length -= rule[1];
    COPY(letters + length, rule + 3 + rule[1], rule[2]);
    length += rule[2];
  }
  if (length > SHORTEST_STEM && letters[length - 1] == letters[length - 2]) length--;
  u32 hash = 2166136261u; /* FNV-1a. */
  for (int p = 0; p < length; p++) hash = (hash ^ (letters[p] + 1u)) * 16777619u;
  solver->work += 80;
  return hash | 1u << 31;
}

static void mention(Kin *kin, u32 key) {
  for (int k = 0; k < kin->root_count; k++)
    if (kin->roots[k] == key) return;
  if (kin->mention_count < MOST_MENTIONS) kin->mentions[kin->mention_count++] = key;
}

/* For an entry that is settled or given. */
void find_kin(XwSolver *solver, const Entry *entry, Kin *kin) {
  u8 letters[XW_MAX_LENGTH];
  int length = entry->length;
  for (int p = 0; p < length; p++)
    letters[p] = (u8)lowest_bit(solver->squares[entry->squares[p]].letters);
  if (!entry->given) COPY(letters, word_letters(entry->table, settled_word(entry)), length);
  const u8 *rule = matching_rule(solver, letters, length);
  const XwNote *note = note_on(entry->table, settled_word(entry));
  kin->plural = rule && rule[0];
  kin->roots[0] = stem_key(solver, letters, length);
  kin->root_count = 1;
  kin->mention_count = 0;
  for (int k = 0; k < XW_ROOTS && note->roots[k]; k++)
    kin->roots[kin->root_count++] = note->roots[k];
  if (solver->entry_count > HUGE_GRID) return;
  for (int k = 0; k < XW_MENTIONS && note->mentions[k]; k++) mention(kin, note->mentions[k]);
  for (int part = SHORTEST_PART; !(note->traits & XW_BANKED) && part <= length - SHORTEST_REST;
       part++) {
    mention(kin, stem_key(solver, letters, part));
    mention(kin, stem_key(solver, letters + length - part, part));
  }
}
