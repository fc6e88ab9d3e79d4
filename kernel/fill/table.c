#include "table.h"
#include "tuning.h"

typedef struct {
  XwTable *table;
  u8 *ranks; /* These two are in the caller's order, and needed only while building. */
  u32 *note_at;
} Homes;

static Homes lay_out(Layout *layout, XwTable *table, const XwWords *words) {
  int length = words->length, count = words->count, symbols = words->symbols;
  Homes homes = {.table = lay(layout, sizeof *table)};
  *table = (XwTable){.length = length, .count = count, .symbols = symbols};
  table->vectors = count / WORDS_PER_VECTOR + 1;
  table->row = symbols <= 32 ? 32 : 64;
  table->chunks = ROUND_UP(length * table->row, WORDS_PER_VECTOR) / WORDS_PER_VECTOR;
  LAY(layout, table->letters, (u64)count * length);
  LAY(layout, table->scores, count);
  LAY(layout, table->listed_scores, count);
  LAY(layout, table->source, count);
  LAY(layout, table->having, (u64)length * symbols * table->vectors);
  LAY(layout, table->signatures, (u64)count * table->chunks);
  LAY(layout, table->frequency, length * table->row);
  LAY(layout, homes.ranks, count);
  LAY(layout, homes.note_at, count);
  LAY(layout, table->note_at, count);
  LAY(layout, table->notes, words->note_count + 1);
  return homes;
}

double xw_table_bytes(const XwWords *words) {
  Layout layout = {0};
  XwTable table;
  lay_out(&layout, &table, words);
  return (double)(layout.next + VECTOR_BYTES);
}

static int compare_words(const u8 *first, const u8 *second, int length) {
  int p = 0;
  while (p < length - 1 && first[p] == second[p]) p++;
  return first[p] - second[p];
}

/* Lists are mostly in order too, so each search goes on from where the last one ended. */
static void match_notes(const XwWords *words, const u8 *letters, const u8 *notes, u32 *found) {
  size_t length = (size_t)words->length, stride = length + sizeof(XwNote);
  const u8 *next = notes, *end = notes + stride * (size_t)words->note_count;
  for (int word = 0; word < words->count; word++, letters += length) {
    if (next > notes && compare_words(next - stride, letters, words->length) >= 0) next = notes;
    int order = -1;
    while (next < end && (order = compare_words(next, letters, words->length)) < 0) next += stride;
    found[word] = order ? 0 : 1 + (u32)((size_t)(next - notes) / stride);
  }
}

static int rank_for(const XwWords *words, int score, int traits) {
  if (score == XW_PREFERRED) return score;
  if (score < words->min_score) return 0;
  if (words->audience == XW_AS_SCORED) return MAX(score, LOWEST_FLOOR);
  if (!(traits & XW_BANKED)) return MAX(LOWEST_FLOOR, MIN(score / 2, BANKED_FLOOR - 5));
  if (words->audience == XW_FOR_BEGINNERS)
    return traits & XW_SIMPLE ? MAX(score, SIMPLE_FLOOR)
                              : BANKED_FLOOR + 5 * !(traits & XW_LEARNED);
  if (words->audience == XW_FOR_ANYONE) return score;
  /* A short learned word is mostly glue, such as ERAS, and a longer one is vocabulary. */
  if (traits & XW_LEARNED) return words->length > 4 ? ENOUGH_SCORE + 10 : score;
  return traits & XW_SIMPLE ? ENOUGH_SCORE - 10 : MAX(score, ENOUGH_SCORE);
}

static void order_best_first(XwTable *table, const u8 *scores) {
  int starts[257] = {0};
  for (int word = 0; word < table->count; word++) starts[256 - scores[word]]++;
  for (int rank = 1; rank <= 256; rank++) starts[rank] += starts[rank - 1];
  int filled[256] = {0};
  u64 random = 0;
  for (int word = 0; word < table->count; word++) {
    int rank = 255 - scores[word], last = filled[rank]++;
    u32 *peers = table->source + starts[rank];
    int place = random_below(&random, last + 1);
    if (place != last) peers[last] = peers[place];
    peers[place] = (u32)word;
  }
}

XwTable *xw_table_build(void *memory, const XwWords *words, const uint8_t *letters,
                        const uint8_t *scores, const uint8_t *notes) {
  int length = words->length, count = words->count, symbols = words->symbols;
  Layout layout = {(uintptr_t)memory};
  XwTable plan;
  Homes homes = lay_out(&layout, &plan, words);
  XwTable *table = homes.table;
  *table = plan;
  bool steered = words->audience != XW_AS_SCORED;
  table->floor = !steered                              ? LOWEST_FLOOR
                 : words->audience == XW_FOR_BEGINNERS ? SIMPLE_FLOOR
                                                       : BANKED_FLOOR;
  table->enough = steered ? ENOUGH_SCORE : XW_PREFERRED;
  CLEAR(table->notes, 1);
  for (int n = 0; n < words->note_count; n++)
    COPY(&table->notes[n + 1], notes + (size_t)n * (length + sizeof(XwNote)) + length, 1);
  match_notes(words, letters, notes, homes.note_at);
  for (int word = 0; word < count; word++)
    homes.ranks[word] = (u8)rank_for(words, scores[word], table->notes[homes.note_at[word]].traits);
  CLEAR(table->having, (size_t)length * symbols * table->vectors);
  CLEAR(table->signatures, (size_t)count * table->chunks);
  CLEAR(table->frequency, length * table->row);
  order_best_first(table, homes.ranks);
  for (int word = 0; word < count; word++) {
    const u8 *spelling = letters + (size_t)table->source[word] * length;
    u64 *signature = (u64 *)(table->signatures + (size_t)word * table->chunks);
    table->scores[word] = homes.ranks[table->source[word]];
    table->listed_scores[word] = scores[table->source[word]];
    table->note_at[word] = homes.note_at[table->source[word]];
    for (int position = 0; position < length; position++) {
      int letter = spelling[position], field = position * table->row + letter;
      table->letters[(size_t)word * length + position] = (u8)letter;
      ((u64 *)words_having(table, position, letter))[word / 64] |= bit(word % 64);
      signature[field / 64] |= bit(field % 64);
      table->frequency[field]++;
    }
  }
  for (int field = 0; field < length * table->row; field++)
    table->frequency[field] = (table->frequency[field] + 1e-3f) / (float)(count + 1);
  return table;
}

int words_scoring_at_least(const XwTable *table, int score) {
  int low = 0, high = table->count;
  while (low < high) {
    int middle = (low + high) / 2;
    if (table->scores[middle] >= score) low = middle + 1;
    else high = middle;
  }
  return low;
}
