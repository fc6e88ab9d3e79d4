/* Which words and letters are still possible.
 *
 * When propagate returns true, an entry's words fit the letters of its squares, and each letter of
 * a square is backed by a word of every entry through it. If 1 Across is down to CAT and COT, its
 * middle square holds only A and O, and the Down entry there has lost its words with E.
 *
 * One exception saves most of the time: an entry with thousands of words sleeps through the loss
 * of a few letters. It always wakes when a square is fixed, so no wrong fill gets through.
 */
#include "solver.h"

enum { MAX_CHUNKS = XW_MAX_LENGTH * XW_MAX_SYMBOLS / WORDS_PER_VECTOR };

typedef union {
  Bits chunks[MAX_CHUNKS];
  u32 narrow[XW_MAX_LENGTH];
  u64 wide[XW_MAX_LENGTH];
} Signature;

/* Entries wait in buckets by size: small ones are cheap and find contradictions soonest. */
void wake(XwSolver *solver, int index) {
  Entry *entry = &solver->entries[index];
  if (entry->queued) return;
  int bucket = 31 - __builtin_clz((u32)entry->live.count);
  entry->queued = true;
  entry->next_queued = solver->queue_filled >> bucket & 1 ? solver->queue[bucket] : -1;
  solver->queue[bucket] = index;
  solver->queue_filled |= 1u << bucket;
}

static int next_awake(XwSolver *solver) {
  int bucket = lowest_bit(solver->queue_filled), index = solver->queue[bucket];
  Entry *entry = &solver->entries[index];
  entry->queued = false;
  solver->queue[bucket] = entry->next_queued;
  if (entry->next_queued < 0) solver->queue_filled &= ~(1u << bucket);
  return index;
}

void abandon_queue(XwSolver *solver) {
  while (solver->queue_filled) next_awake(solver);
}

void narrow_square(XwSolver *solver, int index, u64 letters, int source_entry) {
  Square *square = &solver->squares[index];
  save_square(solver, index);
  int left = count_bits(letters);
  bool slight = left > 1 && 2 * left > count_bits(square->letters);
  square->letters = letters;
  for (int k = 0; k < square->degree; k++) {
    int entry = square->crossings[k].entry;
    if (entry == source_entry) continue;
    if (slight && solver->entries[entry].live.count > SLEEPS_ABOVE) continue;
    wake(solver, entry);
  }
}

static void read_signature(const Entry *entry, const Signature *signature, u64 *backed) {
  for (int p = 0; p < entry->length; p++)
    backed[p] = entry->table->row == 32 ? signature->narrow[p] : signature->wide[p];
}

INLINE void gather_letters(const Bits *signatures, int chunks, const u32 *words, int count,
                           Signature *found) {
  for (int c = 0; c < chunks; c++) {
    Bits letters = {0};
    for (int i = 0; i < count; i++) letters |= signatures[(size_t)words[i] * chunks + c];
    found->chunks[c] = letters;
  }
}

static void letters_of_list(const Entry *entry, const u32 *words, int count, u64 *backed) {
  Signature found;
  const XwTable *table = entry->table;
  if (table->chunks == 1) gather_letters(table->signatures, 1, words, count, &found);
  else gather_letters(table->signatures, table->chunks, words, count, &found);
  read_signature(entry, &found, backed);
}

INLINE int keep_fitting(const Bits *signatures, int chunks, const Signature *banned,
                        const u32 *from, int count, u32 *to) {
  int kept = 0;
  Bits first = banned->chunks[0];
  for (int i = 0; i < count; i++) {
    u32 word = from[i];
    const Bits *signature = signatures + (size_t)word * chunks;
    Bits clash = signature[0] & first;
    for (int c = 1; c < chunks; c++) clash |= signature[c] & banned->chunks[c];
    to[kept] = word;
    kept += !ANY_BIT(clash);
  }
  return kept;
}

static int filter_list(XwSolver *solver, const Entry *entry, u32 *to) {
  const XwTable *table = entry->table;
  Signature banned;
  banned.chunks[table->chunks - 1] = (Bits){0};
  for (int p = 0; p < entry->length; p++) {
    u64 letters = ~solver->squares[entry->squares[p]].letters;
    if (table->row == 32) banned.narrow[p] = (u32)letters;
    else banned.wide[p] = letters;
  }
  const u32 *from = entry->live.words;
  int count = entry->live.count;
  solver->work += count;
  if (table->chunks == 1) return keep_fitting(table->signatures, 1, &banned, from, count, to);
  if (table->chunks == 2) return keep_fitting(table->signatures, 2, &banned, from, count, to);
  return keep_fitting(table->signatures, table->chunks, &banned, from, count, to);
}

/* to = from, less the words that have (or, with `keep`, that lack) one of `letters` there. */
static void mask_position(const Entry *entry, int position, u64 letters, bool keep,
                          const Bits *from, Bits *to) {
  const Bits *rows[XW_MAX_SYMBOLS];
  int row_count = 0, v = 0;
  EACH_BIT(letter, letters) rows[row_count++] = words_having(entry->table, position, letter);
  Bits flip = keep ? (Bits){0} : ~(Bits){0};
  for (; v + 4 <= entry->vectors; v += 4) {
    Bits having[4] = {{0}};
    for (int r = 0; r < row_count; r++)
      for (int i = 0; i < 4; i++) having[i] |= rows[r][v + i];
    for (int i = 0; i < 4; i++) to[v + i] = from[v + i] & (having[i] ^ flip);
  }
  for (; v < entry->vectors; v++) {
    Bits having = {0};
    for (int r = 0; r < row_count; r++) having |= rows[r][v];
    to[v] = from[v] & (having ^ flip);
  }
}

static int filter_bitset(XwSolver *solver, const Entry *entry, Bits *to) {
  const Bits *from = entry->live.words;
  const u64 *seen = letters_seen(entry, entry->live.words);
  for (int p = 0; p < entry->length; p++) {
    u64 letters = solver->squares[entry->squares[p]].letters, gone = seen[p] & ~letters;
    letters_seen(entry, to)[p] = letters;
    if (!gone) continue;
    bool keep = count_bits(letters) <= count_bits(gone);
    mask_position(entry, p, keep ? letters : gone, keep, from, to);
    solver->work += entry->vectors * count_bits(keep ? letters : gone) / 2;
    from = to;
  }
  if (from != to) COPY(to, from, entry->vectors);
  int count = 0;
  for (int block = 0; block < entry->vectors * 4; block++) count += count_bits(((u64 *)to)[block]);
  solver->work += entry->vectors * 2;
  return count;
}

/* The first few words back the common letters. Only the rest need a scan of their own. */
static void letters_of_bitset(XwSolver *solver, const Entry *entry, u64 *backed) {
  enum { HEAD = 64 };
  const Bits *words = entry->live.words;
  u32 head[HEAD + 64];
  int found = 0;
  for (int block = 0; block < entry->vectors * 4 && found < HEAD; block++)
    EACH_BIT(place, ((const u64 *)words)[block]) head[found++] = (u32)(block * 64 + place);
  letters_of_list(entry, head, found, backed);
  for (int p = 0; p < entry->length; p++) {
    const Square *square = &solver->squares[entry->squares[p]];
    if (square->degree == 1) backed[p] = square->letters; /* Nobody else needs to know. */
    EACH_BIT(letter, square->letters & ~backed[p]) {
      const Bits *having = words_having(entry->table, p, letter);
      int v = 0;
      for (; v < entry->vectors; v++) {
        Bits both = words[v] & having[v];
        if (ANY_BIT(both)) break;
      }
      if (v < entry->vectors) backed[p] |= bit((int)letter);
      solver->work += 6 + v / 2;
    }
    letters_seen(entry, entry->live.words)[p] = backed[p];
  }
}

/* Lists every `step`th block's words. Writes one past the last, to avoid a branch. */
static int list_bitset(const u64 *blocks, int block_count, int step, int most, u32 *words) {
  int count = 0;
  for (int block = 0; block < block_count && count < most; block += step) {
    u64 bits = blocks[block];
    u32 *out = words + count;
    count += count_bits(bits);
    do {
      for (int i = 0; i < 2; i++) {
        *out++ = (u32)(block * 64 + lowest_bit(bits | bit(63)));
        bits &= bits - 1;
      }
    } while (bits);
  }
  return count;
}

/* An even spread of about `most` live words. `words` has room for 2 * most + 66. */
int sample_words(const Entry *entry, int most, u32 *words) {
  int step = (entry->live.count + most - 1) / most, count = 0;
  if (!entry->live.listed)
    return list_bitset(entry->live.words, entry->vectors * 4, step, 2 * most, words);
  for (int i = 0; i < entry->live.count; i += step) words[count++] = ((u32 *)entry->live.words)[i];
  return count;
}

static u32 first_word(const Live *live) {
  if (live->listed) return *(const u32 *)live->words;
  const u64 *blocks = live->words;
  u32 block = 0;
  while (!blocks[block]) block++;
  return block * 64 + (u32)lowest_bit(blocks[block]);
}

/* Records an entry's new words, and passes on what follows for its squares. */
static bool commit(XwSolver *solver, int index, void *words, int count, bool listed) {
  Entry *entry = &solver->entries[index];
  Live *live = changing(solver, index);
  live->staleness += 1 - (float)count / (float)live->count;
  live->words = words;
  live->count = count;
  live->listed = listed;
  measure_entry(solver, index);
  if (solver->styled) {
    u8 best = entry->table->scores[first_word(live)];
    solver->now.merit += score_merit(solver, best) - score_merit(solver, live->best_score);
    live->best_score = best;
  }
  if (count == 1 && !settle(solver, index)) return false;
  if (solver->now.merit < solver->attempt.least_merit) return false;

  u64 backed[XW_MAX_LENGTH];
  if (listed) letters_of_list(entry, words, count, backed);
  else letters_of_bitset(solver, entry, backed);
  for (int p = 0; p < entry->length; p++) {
    u64 letters = solver->squares[entry->squares[p]].letters;
    if (!(letters & backed[p])) return false;
    if (letters & ~backed[p]) narrow_square(solver, entry->squares[p], letters & backed[p], index);
  }
  solver->work += 60 + (listed ? count / 2 : 100);
  return true;
}

static bool revise(XwSolver *solver, int index) {
  const Entry *entry = &solver->entries[index];
  const Live *live = &entry->live;
  u8 *start = solver->now.free;
  size_t bytes = live->listed ? (size_t)live->count * sizeof(u32) : bitset_bytes(entry);
  bool in_place = owned(solver, live->words);
  void *words = arena_take(solver, in_place ? 0 : bytes);
  if (!words) return false;
  if (in_place) words = live->words;
  bool listed = live->listed;
  int count = listed ? filter_list(solver, entry, words) : filter_bitset(solver, entry, words);
  solver->work += 30;
  if (listed && live->count > 1 && count <= FEW_WORDS && solver->stage != STAGE_ENUMERATE)
    count = drop_used_words(solver, entry, words, count);
  if (count == 0 || count == live->count) {
    solver->now.free = start;
    return count != 0;
  }
  if (listed && !in_place) {
    solver->now.free = start + ROUND_UP(count * sizeof(u32), VECTOR_BYTES);
  } else if (!listed && count <= longest_list(entry)) {
    u32 *list = arena_take(solver, (size_t)(count + 2) * sizeof(u32));
    if (!list) return false;
    list_bitset(words, entry->vectors * 4, 1, count, list);
    solver->work += entry->vectors * 6 + count;
    words = list;
    listed = true;
  }
  if (!commit(solver, index, words, count, listed)) return false;
  if (count == 1 && solver->stage != STAGE_ENUMERATE) wake_rivals(solver, entry);
  return true;
}

/* Puts a word straight into an entry, without searching its table. */
bool adopt_word(XwSolver *solver, int index, u32 word) {
  const Entry *entry = &solver->entries[index];
  if (is_settled(entry)) return settled_word(entry) == word;
  u32 *list = arena_take(solver, sizeof word);
  if (!list) return false;
  *list = word;
  return commit(solver, index, list, 1, true);
}

bool propagate(XwSolver *solver) {
  while (solver->queue_filled) {
    int index = next_awake(solver);
    if (revise(solver, index)) continue;
    solver->entries[index].failures++;
    measure_entry(solver, index);
    abandon_queue(solver);
    return false;
  }
  return true;
}
