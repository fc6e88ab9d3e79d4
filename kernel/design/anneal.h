/* Moving blocks by simulated annealing, until the pattern obeys its style and leaves the words
 * room. Squares that the grid has fixed never change. It can pause after any step. */
#ifndef XW_ANNEAL_H
#define XW_ANNEAL_H

#include "newspaper.h"
#include "room.h"

typedef struct {
  Grid *grid;
  Room *room; /* NULL if there are no words to ask. */
  Newspaper paper;
  bool flat; /* Whether the rules are a newspaper's. */
  int *movable, movable_count;
  u8 *origin; /* A cube as its style drew it. */
  int changes, thin;

  int step, steps;
  float hottest, coolest;
  float cost, room_cost;
  int breaches;
  u8 *best;
  float least;
} Annealer;

void lay_annealer(Layout *layout, Annealer *annealer, const Grid *grid);
/* Call before anything is fixed, while the grid is as its style drew it. */
void note_origin(Annealer *annealer, Grid *grid, Room *room);
/* `mending` starts from a pattern that is already good, and so is cooler and briefer. */
void begin_annealing(Annealer *annealer, bool mending);
/* Returns false once it has finished. */
bool anneal(Annealer *annealer, i64 work);
/* Puts the best sound pattern into the grid. False if there was none. */
bool take_best(Annealer *annealer);

#endif
