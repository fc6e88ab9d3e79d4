/* Belief propagation: which letters are likely, and about how many fills remain.
 *
 * An entry's message to one of its squares gives, for each letter, the weight of its words with
 * that letter there. A word's weight is its prior (from its score) times what the crossing entries
 * say of its other letters. The product of a square's messages is then roughly the share of fills
 * that have each letter in it.
 *
 * Messages live on the trail, and are worked out again only where enough has changed.
 */
#include "solver.h"

enum { FLOATS_PER_VECTOR = 8 };

/* Words start this heavy so that a long product of shares does not underflow. */
static const float HEADROOM = 1e18f, LOG_HEADROOM = 41.446532f;
/* No letter is ever ruled out by belief alone. */
static const float LEAST_SHARE = 1e-7f;
/* Fills the message of a position that has nothing to say. */
static const float SILENT = 1;

INLINE float row_sum(const Row *row, int vectors) {
  Floats sum = row->vectors[0];
  for (int v = 1; v < vectors; v++) sum += row->vectors[v];
  return LANE_SUM(sum);
}

INLINE float row_dot(const Row *a, const Row *b, int vectors) {
  Floats sum = a->vectors[0] * b->vectors[0];
  for (int v = 1; v < vectors; v++) sum += a->vectors[v] * b->vectors[v];
  return LANE_SUM(sum);
}

INLINE Row *message(const XwSolver *solver, const float *messages, int position) {
  return (Row *)(messages + position * solver->row);
}

/* The product of the messages to a square, over the letters it still allows. */
INLINE void incoming(const XwSolver *solver, int index, int except_entry, Row *row, int vectors) {
  const Square *square = &solver->squares[index];
  const Lanes lane_bits = {1, 2, 4, 8, 16, 32, 64, 128}, one = (Lanes)((Floats){0} + 1);
  for (int v = 0; v < vectors; v++)
    row->vectors[v] =
        (Floats)(((lane_bits & (int32_t)(square->letters >> 8 * v & 255)) != 0) & one);
  for (int k = 0; k < square->degree; k++) {
    Crossing crossing = square->crossings[k];
    const Live *live = &solver->entries[crossing.entry].live;
    if (crossing.entry == except_entry || live->count == 1) continue;
    const Row *said = message(solver, live->messages, crossing.position);
    for (int v = 0; v < vectors; v++) row->vectors[v] *= said->vectors[v];
  }
}

void square_beliefs(const XwSolver *solver, int square, int except_entry, float *beliefs) {
  Row row;
  incoming(solver, square, except_entry, &row, solver->row / FLOATS_PER_VECTOR);
  COPY(beliefs, row.letters, solver->row);
}

/* The hot loop. With `count` a constant it unrolls into registers. `weights` holds each word's
 * prior, and is left holding its whole weight. */
INLINE void weigh(const XwTable *table, const u32 *words, float *weights, int word_count,
                  Tally *tally, int count) {
  const u8 *columns[XW_MAX_LENGTH];
  for (int k = 0; k < count; k++) columns[k] = table->letters + tally->positions[k];
  size_t length = (size_t)table->length;
  for (int i = 0; i < word_count; i++) {
    size_t start = words[i] * length, letters[XW_MAX_LENGTH];
    float weight = weights[i] * HEADROOM;
    for (int k = 0; k < count; k++) {
      letters[k] = columns[k][start];
      weight *= tally->at[k].heard.letters[letters[k]];
    }
    for (int k = 0; k < count; k++) tally->at[k].weight.letters[letters[k]] += weight;
    weights[i] = weight;
  }
}

static void weigh_words(const XwTable *table, const u32 *words, float *weights, int count,
                        Tally *tally) {
  switch (tally->count) {
  case 1: weigh(table, words, weights, count, tally, 1); break;
  case 2: weigh(table, words, weights, count, tally, 2); break;
  case 3: weigh(table, words, weights, count, tally, 3); break;
  case 4: weigh(table, words, weights, count, tally, 4); break;
  case 5: weigh(table, words, weights, count, tally, 5); break;
  case 6: weigh(table, words, weights, count, tally, 6); break;
  case 7: weigh(table, words, weights, count, tally, 7); break;
  case 8: weigh(table, words, weights, count, tally, 8); break;
  default: weigh(table, words, weights, count, tally, tally->count);
  }
}

static void add_demand(const Entry *entry, const u32 *words, const float *weights, int count,
                       float scale) {
  for (int i = 0; i < count; i++) {
    Demand *demand = &entry->market->demand[words[i]];
    float chance = MAX(weights[i] * scale, 1e-12f);
    demand->total += chance;
    demand->squared += chance * chance;
  }
}

/* Returns the share of the entry's words that were weighed. */
static float weigh_entry(XwSolver *solver, const Entry *entry, int sample, Tally *tally) {
  const u32 *words = entry->live.words;
  int count = entry->live.count;
  u8 *start = solver->now.free;
  if (!entry->live.listed || count > sample) {
    sample = MIN(sample, count);
    u32 *chosen = arena_take(solver, (size_t)(2 * sample + 66) * sizeof(u32));
    if (!chosen) return 0;
    count = sample_words(entry, sample, chosen);
    words = chosen;
    solver->work += count + entry->vectors * 4;
  }
  float *weights = arena_take(solver, (size_t)count * sizeof(float));
  if (!weights) return 0;
  if (entry->market)
    for (int i = 0; i < count; i++) weights[i] = entry->market->priors[words[i]];
  else
    for (int i = 0; i < count; i++) weights[i] = solver->weights[entry->table->scores[words[i]]];
  weigh_words(entry->table, words, weights, count, tally);
  float weighed = (float)count / (float)entry->live.count;
  if (solver->pricing) {
    float total = row_sum(&tally->at[0].weight, solver->row / FLOATS_PER_VECTOR);
    add_demand(entry, words, weights, count, weighed / MAX(total, 1e-20f));
    solver->work += count;
  }
  solver->now.free = start;
  solver->work += (i64)count * (tally->count + 2) * 3 / 4 + 80 * tally->count;
  return weighed;
}

static void unsettle_neighbours(XwSolver *solver, int index, int square_index, float change) {
  const Square *square = &solver->squares[square_index];
  for (int k = 0; k < square->degree; k++) {
    int other = square->crossings[k].entry;
    if (other != index) changing(solver, other)->staleness += change;
  }
}

/* Turns one position's tally into its message. Returns how far the square's beliefs moved. */
INLINE float send(const Row *heard, const Row *weight, const Row *old, float trust, Row *out,
                  int vectors) {
  Row fresh;
  for (int v = 0; v < vectors; v++)
    fresh.vectors[v] = weight->vectors[v] / (heard->vectors[v] + 1e-30f);
  float to_share = 1 / row_sum(&fresh, vectors), before = 1 / row_dot(old, heard, vectors);
  float after = trust / (row_dot(&fresh, heard, vectors) * to_share), stay = (1 - trust) * before;
  Floats moved = {0};
  for (int v = 0; v < vectors; v++) {
    Floats blended = fresh.vectors[v] * to_share * after + old->vectors[v] * stay;
    Floats shift = (blended - old->vectors[v] * before) * heard->vectors[v];
    moved += (Floats)((Lanes)shift & 0x7fffffff);
    fresh.vectors[v] = blended;
  }
  to_share = 1 / row_sum(&fresh, vectors);
  for (int v = 0; v < vectors; v++) out->vectors[v] = fresh.vectors[v] * to_share + LEAST_SHARE;
  return LANE_SUM(moved) / 2;
}

/* The crossed positions that are not yet fixed. Once there are none, the entry's own squares are
 * next to be chosen, and get messages instead. */
static void choose_positions(const XwSolver *solver, const Entry *entry, Tally *tally) {
  tally->count = 0;
  for (int least_degree = 2; least_degree && !tally->count; least_degree--)
    for (int p = 0; p < entry->length; p++) {
      const Square *square = &solver->squares[entry->squares[p]];
      if (square->degree >= least_degree && several_bits(square->letters))
        tally->positions[tally->count++] = p;
    }
}

INLINE void listen(const XwSolver *solver, int index, Tally *tally, int vectors) {
  for (int k = 0; k < tally->count; k++) {
    Row *heard = &tally->at[k].heard;
    incoming(solver, solver->entries[index].squares[tally->positions[k]], index, heard, vectors);
    float to_share = 1 / row_sum(heard, vectors);
    for (int v = 0; v < vectors; v++) {
      heard->vectors[v] *= to_share;
      tally->at[k].weight.vectors[v] = (Floats){0};
    }
  }
}

INLINE void update(XwSolver *solver, int index, int sample, int vectors) {
  const Entry *entry = &solver->entries[index];
  Live *live = changing(solver, index);
  Tally *tally = solver->tally;
  live->staleness = 0;
  choose_positions(solver, entry, tally);
  if (!tally->count) return;
  listen(solver, index, tally, vectors);
  float weighed = weigh_entry(solver, entry, sample, tally);
  float total = row_sum(&tally->at[0].weight, vectors);
  const float *old = live->messages;
  size_t bytes = (size_t)entry->length * solver->row * sizeof(float);
  float *messages = owned(solver, old) ? live->messages : arena_take(solver, bytes);
  if (total < 1e-20f || !messages) return;
  live->messages = messages;
  live->log_scale = natural_log(total / weighed) - LOG_HEADROOM;
  for (int p = 0, k = 0; p < entry->length; p++) {
    Row *out = message(solver, messages, p);
    if (k == tally->count || tally->positions[k] != p) {
      for (int v = 0; v < vectors; v++) out->vectors[v] = (Floats){0} + SILENT;
      continue;
    }
    Row *heard = &tally->at[k].heard, *weight = &tally->at[k].weight;
    for (int v = 0; v < vectors; v++) weight->vectors[v] *= 1 / total;
    float moved = send(heard, weight, message(solver, old, p),
                       weighed < 1 ? TRUST_IN_A_SAMPLE : TRUST, out, vectors);
    live->log_scale -= natural_log(row_dot(out, heard, vectors));
    if (solver->attempt.guide == GUIDE_BELIEF)
      unsettle_neighbours(solver, index, entry->squares[p], moved);
    k++;
  }
}

/* Works an entry's messages out again, from at most about `sample` of its words. */
void update_messages(XwSolver *solver, int index, int sample) {
  if (solver->row == 32) update(solver, index, sample, 4);
  else update(solver, index, sample, 8);
}

/* One pass over the stale entries. Big ones cost more, so they wait longer. Returns how many. */
int refresh_beliefs(XwSolver *solver, float tolerance, int sample) {
  int updated = 0;
  for (int e = 0; e < solver->entry_count; e++) {
    const Live *live = &solver->entries[e].live;
    if (live->count == 1 || live->staleness <= tolerance) continue;
    if (live->staleness <=
        tolerance * (1 + (float)MIN(live->count, sample) / WORDS_THAT_DOUBLE_TOLERANCE))
      continue;
    update_messages(solver, e, sample);
    updated++;
  }
  solver->work += solver->entry_count;
  return updated;
}

/* The Bethe estimate: each entry is taken as its scale times the product of its messages, which
 * makes the sum over fills a product over squares. `shares`, if given, gets each entry's part. */
float log_fills(XwSolver *solver, float *shares) {
  float total = 0;
  for (int e = 0; e < solver->entry_count; e++) {
    const Entry *entry = &solver->entries[e];
    float own = entry->live.log_scale;
    if (entry->live.count == 1)
      own = entry->given ? 0
                         : natural_log(solver->weights[entry->table->scores[settled_word(entry)]]);
    if (shares) shares[e] = own;
    total += own;
  }
  int vectors = solver->row / FLOATS_PER_VECTOR;
  for (int s = 0; s < solver->square_count; s++) {
    const Square *square = &solver->squares[s];
    if (square->degree == 1) {
      /* Its letters are counted in the entry's scale, unless they have a message of their own. */
      const Live *live = &solver->entries[square->crossings[0].entry].live;
      if (live->count == 1 ||
          message(solver, live->messages, square->crossings[0].position)->letters[0] == SILENT)
        continue;
    }
    Row row;
    incoming(solver, s, -1, &row, vectors);
    float own = natural_log(row_sum(&row, vectors));
    for (int k = 0; shares && k < square->degree; k++)
      shares[square->crossings[k].entry] += own / (float)square->degree;
    total += own;
  }
  solver->work += solver->square_count * 20;
  return total;
}
