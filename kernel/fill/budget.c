/* How much work a part of a job gets. It is here so that every caller gives a seed the same fill.
 */
#include "solver.h"

void xw_budget(XwOptions *options, int32_t entries, double seconds) {
  double patience = MAX(LEAST_PATIENCE, entries / ENTRIES_PER_PATIENT_SECOND);
  double effort = seconds > 0 ? MIN(seconds / PARTS_IN_A_TIME_LIMIT, LONGEST_EFFORT)
                              : EFFORT * MIN(1, (double)BIG_GRID / MAX(entries, 1));
  options->patience = XW_SECOND * patience;
  options->effort = XW_SECOND * effort;
}

bool out_of_patience(const XwSolver *solver) {
  const XwOptions *options = &solver->options;
  return (double)solver->work >
         options->patience * (1 + options->part / PARTS_THAT_DOUBLE_PATIENCE);
}
