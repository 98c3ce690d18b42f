/* What a lesson draws under its board: rows of flags or bits, or the course of a local search.
 *
 *   rising[row + col]                 Attacking pairs            Temperature
 *   [0][1][#][3][#][5][6]             |`-._.-.__
 *                                     +---------`-._____
 */
#pragma once

#include <glib.h>

enum { NQ_MAX_STRIPS = 4, NQ_MAX_CAPTION_BYTES = 96, NQ_MAX_SAMPLES = 256, NQ_NO_CELL = -1 };

typedef struct {
  char caption[NQ_MAX_CAPTION_BYTES];
  int cells;
  guint64 set;            /* bit 0 is the cell on the left */
  int framed;             /* the cell that is read or written now; or NQ_NO_CELL */
  gboolean shows_indices; /* or else 0 and 1 */
} NqStrip;

/* Sample i is of turn i × `spacing`, but the last is of the present turn. */
typedef struct {
  guint count;
  guint32 spacing, turn;
  guint16 pairs[NQ_MAX_SAMPLES];
  float temperatures[NQ_MAX_SAMPLES]; /* none above the first; all 0 for a search without one */
} NqCurves;

/* It has curves if it has no strips. Diagrams are compared byte for byte. */
typedef struct {
  guint strip_count;
  NqStrip strips[NQ_MAX_STRIPS];
  NqCurves curves;
} NqDiagram;
