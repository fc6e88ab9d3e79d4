/* Making belief propagation respect the rule against repeats.
 *
 * Left alone, it counts fills that use REVERSE six times, and in a dense grid those are most of
 * them. So each word gets a price: its weight is cut by how much the other entries want it too.
 * Prices are found at the root, and stand for the whole search.
 *
 * The price. Think of a word as one more square, which at most one entry may hold. Let c be the
 * chance that an entry uses it, and D the sum of c over the entries. The others' demand, as one
 * entry sees it, is D less its own c; averaged by c, that is the rivalry r = D - sum(c*c) / D. A
 * word that its rivals take with odds o is free with chance 1 / (1 + o), and that is its price p.
 * Their demand was measured at the old price, so o = r / p, and the new price is p / (p + r). It
 * settles where p = 1 - r.
 *
 * The correction. The estimate counts fills by their priced weights, so D log p is taken off again
 * for each word. Then it is charged for repeats. If claims on a word arrive one by one until there
 * are r of them, each must miss those before, and the mean of -log(1 - t) for t from 0 to r is
 * ((1 - r) log(1 - r) + r) / r. That is the clash, paid D times. For a small r it is r / 2.
 */
#include "solver.h"

static bool first_with_its_table(const XwSolver *solver, int index) {
  for (int e = 0; e < index; e++)
    if (solver->entries[e].table == solver->entries[index].table) return false;
  return true;
}

static int priced_words(const XwSolver *solver, const Entry *entry) {
  return words_scoring_at_least(entry->table, solver->floor);
}

static bool open_market(XwSolver *solver, Entry *entry) {
  int count = priced_words(solver, entry);
  Market *market = arena_take(solver, sizeof *market);
  float *priors = arena_take(solver, (size_t)count * sizeof *priors);
  Demand *demand = arena_take(solver, (size_t)count * sizeof *demand);
  if (solver->out_of_memory) return false;
  for (int word = 0; word < count; word++)
    priors[word] = solver->weights[entry->table->scores[word]];
  CLEAR(demand, count);
  *market = (Market){priors, demand};
  for (int e = 0; e < solver->entry_count; e++)
    if (solver->entries[e].table == entry->table) solver->entries[e].market = market;
  solver->work += 2 * count;
  return true;
}

/* Moves the prices toward what the last sweep's demand implies. Returns what must be added to the
 * logarithm of that sweep's estimate, to undo its prices and charge for repeats instead. */
static float reprice(XwSolver *solver, const Entry *entry, bool last) {
  Market *market = entry->market;
  int count = priced_words(solver, entry);
  double correction = 0;
  for (int word = 0; word < count; word++) {
    Demand demand = market->demand[word];
    market->demand[word] = (Demand){0};
    float weight = solver->weights[entry->table->scores[word]],
          price = market->priors[word] / weight;
    /* An entry does not compete with itself. */
    float rivalry = demand.total > 1e-6f ? MAX(0, demand.total - demand.squared / demand.total) : 0;
    if (!last) market->priors[word] = weight * price / (price + rivalry);
    if (!last || rivalry < 1e-4f) continue;
    float spare = MAX(1 - rivalry, 1e-3f);
    float clash = rivalry < .05f ? rivalry / 2 : (spare * natural_log(spare) + rivalry) / rivalry;
    correction -= demand.total * (natural_log(price) + clash);
  }
  solver->work += 4 * count;
  return (float)correction;
}

/* Sweeps every entry until the messages and prices settle or the work runs out. Returns the
 * logarithm of the estimated number of fills. */
float settle_beliefs(XwSolver *solver, int most_sweeps, int sample, i64 until, float *shares) {
  for (int e = 0; e < solver->entry_count; e++)
    if (!solver->entries[e].market && !open_market(solver, &solver->entries[e])) return 0;
  float estimate = 0;
  solver->pricing = true;
  for (int sweep = 1; solver->pricing; sweep++) {
    float staleness = 0;
    for (int e = 0; e < solver->entry_count; e++)
      if (solver->entries[e].live.count > 1) update_messages(solver, e, sample);
    for (int e = 0; e < solver->entry_count; e++)
      if (solver->entries[e].live.count > 1) staleness += solver->entries[e].live.staleness;
    bool calm = staleness < CALM * (float)solver->entry_count || solver->work > until;
    solver->pricing = sweep < most_sweeps && !(calm && sweep > 2);
    for (int e = 0; e < solver->entry_count; e++)
      if (first_with_its_table(solver, e))
        estimate += reprice(solver, &solver->entries[e], !solver->pricing);
  }
  return estimate + log_fills(solver, shares);
}
