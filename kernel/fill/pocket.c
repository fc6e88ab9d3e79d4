/* Keeping most of a grid and freeing a pocket of it. Repair and polish both work this way. */
#include "solver.h"

static bool holds_preferred(const XwSolver *solver, int index, const int *words) {
  const Entry *entry = &solver->entries[index];
  return words && !entry->given && entry->table->scores[words[index]] == XW_PREFERRED;
}

/* Frees the squares of `size` entries, in a ragged ball round `centre`. With `words`, entries that
 * hold a preferred word keep their squares. */
void grow_pocket(XwSolver *solver, int centre, int size, const int *words) {
  CLEAR(solver->freed, solver->square_count);
  CLEAR(solver->in_pocket, solver->entry_count);
  int *pocket = solver->pocket, reached = 1;
  pocket[0] = centre;
  solver->in_pocket[centre] = true;
  for (int taken = 0; taken < MIN(size, reached); taken++) {
    int pick = taken + random_below(&solver->random, (reached - taken + 1) / 2),
        index = pocket[pick];
    pocket[pick] = pocket[taken];
    pocket[taken] = index;
    const Entry *entry = &solver->entries[index];
    for (int p = 0; p < entry->length; p++) {
      const Square *square = &solver->squares[entry->squares[p]];
      solver->freed[entry->squares[p]] = true;
      for (int k = 0; k < square->degree; k++) {
        int other = square->crossings[k].entry;
        if (solver->in_pocket[other]) continue;
        solver->in_pocket[other] = true;
        pocket[reached++] = other;
      }
    }
  }
  for (int i = 1; i < reached; i++) {
    const Entry *entry = &solver->entries[pocket[i]];
    if (!holds_preferred(solver, pocket[i], words)) continue;
    for (int p = 0; p < entry->length; p++) solver->freed[entry->squares[p]] = false;
  }
  solver->work += 30 * reached + solver->square_count / 8;
}

/* Assumes, for the attempt just begun, every letter and word (-1 for none) outside the pocket. */
void keep_outside_pocket(XwSolver *solver, const u8 *letters, const int *words) {
  solver->attempt.narrowed = true;
  bool possible = true;
  for (int s = 0; s < solver->square_count; s++) {
    /* An unchecked square only matters to its own entry, which is kept whole or not at all. */
    const Square *square = &solver->squares[s];
    if (solver->freed[s] || letters[s] == XW_NO_LETTER || square->degree == 1) continue;
    if (several_bits(square->letters)) narrow_square(solver, s, bit(letters[s]), -1);
  }
  for (int e = 0; e < solver->entry_count && possible; e++)
    if (!solver->in_pocket[e] && words[e] >= 0) possible = adopt_word(solver, e, (u32)words[e]);
  if (!possible) abandon_queue(solver);
  solver->attempt.consistent = possible;
  solver->work += 10 * solver->square_count;
}
