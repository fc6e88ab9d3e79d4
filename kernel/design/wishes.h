/* Laying the setter's words into a grid, each with a block at either end. */
#ifndef XW_WISHES_H
#define XW_WISHES_H

#include "room.h"

typedef struct {
  int start, axis, length;
} Place;

typedef struct {
  Grid *grid;
  Room *room;
  const XwWish *wishes;
  int wish_count;
  Place places[XW_MOST_WISHES]; /* For each wish. Its length is 0 until it is laid. */
  int count, along[3];
  float cost;
} Placing;

/* Lays every word that it can, changing squares where it must. */
void lay_wishes(Placing *placing);
/* Lays all of them in entries that the pattern has already, or none. No word's crossings may
 * cost more than `tolerance`. */
void fit_wishes(Placing *placing, float tolerance);

#endif
