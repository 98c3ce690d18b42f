/* Cuts the search for symmetric solutions into small units. A unit's number has a digit for each of
 * the first orbits: the column of its queen in the row that is filled next. Checkpoints rely on
 * these numbers, so they never change. */
#pragma once

#include "solver/list/orbits.h"

typedef struct {
  NqBoard board;
  NqOrbits *orbits;
  int digits;
} NqOrbitSplit;

NqOrbitSplit nq_orbit_split(const NqQuery *query);
void nq_orbit_split_clear(NqOrbitSplit *split);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NqOrbitSplit, nq_orbit_split_clear)

guint64 nq_orbit_split_end(const NqOrbitSplit *split);

/* The first unit from `number` on, or the end. */
guint64 nq_orbit_split_seek(const NqOrbitSplit *split, guint64 number);

typedef struct {
  NqOrbitLines taken;
  NqBoard board; /* the query's, with a queen of each of those orbits */
} NqOrbitUnit;

NqOrbitUnit nq_orbit_split_get(const NqOrbitSplit *split, guint64 number);
