/* How much room a pattern leaves the words, kept up to date as blocks move.
 *
 * If each entry drew a word that fits its given letters, the chance that they all agree where they
 * cross is about the product, over squares, of the chance that they agree there. So the logarithm
 * of the number of fills is a sum over squares: of the entries' log counts, shared out along them,
 * and of the log of that chance. That is a square's room. One dead corner can hide behind three
 * loose ones in the total, so it is each small region that is charged for its shortfall.
 */
#ifndef XW_ROOM_H
#define XW_ROOM_H

#include "fill/table.h"
#include "grid.h"

/* The words of one length that fit some given letters. */
typedef struct {
  u64 key;
  float log_count;     /* Negative if there are none. */
  const float *shares; /* [position][letter] */
} Profile;

/* One square, as the entry along one axis sees it. */
typedef struct {
  const float *shares;
  float log_count; /* Its part of the entry's. */
  float weakness;  /* These two are kept on the entry's first square. */
  bool dead;
} Thread;

typedef struct {
  const Grid *grid;
  const XwTable *const *tables;
  int floor;
  Profile *profiles;
  int profile_count;
  float *pool, *pool_next, *pool_end;
  bool overflowed;

  Thread (*threads)[3];
  float *stress; /* Taken from a square's room, where searches have got stuck. */
  float *surplus, *sums[2], *anchors;
  float weakness;
  int dead; /* Entries that no word fits. */
} Room;

void lay_room(Layout *layout, Room *room, const Grid *grid);
void open_room(Room *room, const Grid *grid, const XwTable *const *tables, int floor);
void survey_room(Room *room);
void resurvey(Room *room, int cell);
float room_cost(Room *room);
/* What it would cost the entry through a square, along one axis, to hold this letter there. */
float crossing_cost(Room *room, int cell, int axis, int letter);

#endif
