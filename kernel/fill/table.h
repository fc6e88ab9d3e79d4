/* The words of one length, in the three forms the search reads them in.
 *
 * Words are ordered best first, so a score floor is a prefix and an entry's first live word is its
 * best. Within one score they are shuffled, so any stretch of them is a fair sample.
 */
#ifndef XW_TABLE_H
#define XW_TABLE_H

#include "base.h"
#include "crossword3d.h"

enum { WORDS_PER_VECTOR = VECTOR_BYTES * 8 };
/* A word's `score` here is its rank for the audience. Words under the hard floor rank 0, and
 * unbanked ones below BANKED_FLOOR. */
enum { LOWEST_FLOOR = 1, BANKED_FLOOR = 50, SIMPLE_FLOOR = 70 };

struct XwTable {
  int length, count, symbols;
  int vectors; /* In one bitset over the words. */
  int chunks;  /* Vectors in one signature. */
  int row;     /* Floats in one position's message: 32 or 64, as is a signature's field. */
  int floor;   /* The rank from which words suit the audience. */
  int enough;  /* The rank beyond which a word is welcome, but not worth a search. */
  u8 *letters, *scores;
  u8 *listed_scores; /* As the caller gave them. */
  XwNote *notes;     /* The first is blank. */
  u32 *note_at;      /* [word]: which of them is its own. */
  u32 *source;       /* Where each word stood in the caller's array. */
  Bits *having;      /* [position][letter]: the words with that letter there. */
  Bits *signatures;  /* [word]: a field for each position, with the bit of its letter set. */
  float *frequency;  /* [position][letter]: the share of words, which is the first message. */
};

INLINE const Bits *words_having(const XwTable *table, int position, u64 letter) {
  return table->having + ((size_t)position * table->symbols + letter) * table->vectors;
}

INLINE const u8 *word_letters(const XwTable *table, u32 word) {
  return table->letters + (size_t)word * table->length;
}

INLINE const XwNote *note_on(const XwTable *table, u32 word) {
  return &table->notes[word < (u32)table->count ? table->note_at[word] : 0];
}

int words_scoring_at_least(const XwTable *table, int score);

#endif
