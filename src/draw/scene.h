/* A board with all that is drawn on it, as a plain value. */
#pragma once

#include "notation.h"
#include "theme.h"

typedef struct {
  NqThemeId theme;
  NqNotation notation;
  gboolean labels;
  NqColor label_color;
} NqStyle;

/* A queen who is not on the board: turned away, or taken off. */
typedef enum { NQ_GHOST_NONE, NQ_GHOST_REJECTED, NQ_GHOST_LIFTED } NqGhost;

/* The sets are empty on boards above NQ_MAX_SIZE. */
typedef struct {
  gboolean conflicts, attacked;
  NqSquares pinned;
  NqSquares crosses;   /* crossed out by the player, or tried by the search */
  NqSquares ruled_out; /* by a hint */
  NqSquares spotlit;   /* queens whose attacks are shown */
  NqSquares ringed;    /* queens to look at */
  guint32 framed_rows, framed_columns;
  guint32 starved_rows, starved_columns;
  NqGhost ghost;
  NqSquare ghost_square, attacker;
  gboolean solved;
  gboolean has_heat;
  NqHeat heat;
} NqMarks;

/* What only the screen shows. */
typedef struct {
  double glide[NQ_MAX_SIZE]; /* how many squares to the right each row's queen still is */
  double cheer;              /* a wave of hops runs down the rows as this goes from 0 to 1 */
  gboolean carrying;
  NqSquare carried; /* where she would land, which is where the position has her */
  NqPoint pointer;
} NqMotion;

typedef struct {
  NqBoard board;
  NqMarks marks;
} NqScene;
