#include "table.h"

static XwTable *lay_out(Layout *layout, XwTable *table, int length, int count, int symbols) {
  XwTable *home = lay(layout, sizeof *table);
  table->length = length;
  table->count = count;
  table->symbols = symbols;
  table->vectors = count / WORDS_PER_VECTOR + 1;
  table->row = symbols <= 32 ? 32 : 64;
  table->chunks = ROUND_UP(length * table->row, WORDS_PER_VECTOR) / WORDS_PER_VECTOR;
  LAY(layout, table->letters, (u64)count * length);
  LAY(layout, table->scores, count);
  LAY(layout, table->source, count);
  LAY(layout, table->having, (u64)length * symbols * table->vectors);
  LAY(layout, table->signatures, (u64)count * table->chunks);
  LAY(layout, table->frequency, length * table->row);
  return home;
}

double xw_table_bytes(int32_t length, int32_t count, int32_t symbols) {
  Layout layout = {0};
  XwTable table;
  lay_out(&layout, &table, length, count, symbols);
  return (double)(layout.next + VECTOR_BYTES);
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

XwTable *xw_table_build(void *memory, int32_t length, int32_t count, int32_t symbols,
                        const uint8_t *letters, const uint8_t *scores) {
  Layout layout = {(uintptr_t)memory};
  XwTable plan, *table = lay_out(&layout, &plan, length, count, symbols);
  *table = plan;
  CLEAR(table->having, (size_t)length * symbols * table->vectors);
  CLEAR(table->signatures, (size_t)count * table->chunks);
  CLEAR(table->frequency, length * table->row);
  order_best_first(table, scores);
  for (int word = 0; word < count; word++) {
    const u8 *spelling = letters + (size_t)table->source[word] * length;
    u64 *signature = (u64 *)(table->signatures + (size_t)word * table->chunks);
    table->scores[word] = scores[table->source[word]];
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
