/* What a person can see in a region puzzle, with no trial. Hints show these patterns, and puzzles
 * are graded by them. A house is a row, a column or a region: each takes exactly one queen. */
#pragma once

#include "board/history.h"

typedef enum { NQ_HOUSE_REGION, NQ_HOUSE_ROW, NQ_HOUSE_COLUMN, NQ_HOUSE_KINDS } NqHouseKind;

enum { NQ_MOST_CONFINED_HOUSES = 3 };

typedef struct {
  NqHouseKind kind;
  guint32 set;
} NqHouses;

typedef enum {
  NQ_LAST_SQUARE, /* easy: the house has one free square, which is `move` */
  NQ_CONFINED,    /* the houses' free squares all lie in as many others, which are then taken;
                     easy for one, and hard for two or three */
  NQ_SPOILED,     /* medium: a queen on a square would attack all that is left of the house */
} NqPatternKind;

typedef struct {
  NqPatternKind kind;
  NqLevel level;
  NqHouses houses;
  NqHouses taken;
  NqSquares free; /* of `houses` */
  NqSquares ruled_out;
  NqSquare move;
} NqPattern;

/* The simplest that leads on. The game's queens and crosses must be right. */
gboolean nq_pattern_find(const NqGame *game, NqPattern *pattern);

/* How far the patterns up to a level get from the empty board. */
typedef struct {
  int free_squares; /* 0 once it is solved */
  int steps[NQ_LEVELS];
} NqPatternProgress;

/* The extra patterns are those that no puzzle needs: a line that lies in one region, at the easy
 * level, and a square that spoils a line partly by sharing a region, at the medium one. */
NqPatternProgress nq_patterns_apply(const NqRegions *regions, NqLevel limit,
                                    gboolean with_extra_patterns);
