/* Why a queen that is not in a puzzle's answer cannot stand where she does. The reason rests only
 * on her, and on those of the player's queens and crosses that are right. */
#pragma once

#include "puzzles/patterns.h"

/* From the easiest to see to the hardest. */
typedef enum {
  NQ_REASON_BLOCKED,  /* she stands on a blocked square */
  NQ_REASON_CLASH,    /* she attacks `rival`, or shares her region */
  NQ_REASON_DEAD_END, /* after the forced queens, if any, `houses` is one with no free square */
  NQ_REASON_CROWDING, /* after them, `houses` have free squares only in the fewer `others` */
  NQ_REASON_TRIAL,    /* after them, each square that is `left` in one house leads to no solution */
} NqMistakeReasonKind;

/* A queen on the last free square of a house. */
typedef struct {
  NqHouses house;
  NqSquare square;
} NqForcedQueen;

typedef struct {
  NqMistakeReasonKind kind;
  NqSquare queen, rival;
  NqSquares queens; /* that the reason rests on: the right ones, and her */
  int forced_count;
  NqForcedQueen forced[NQ_MAX_SIZE];
  NqHouses houses, others;
  NqSquares left; /* in `houses` */
} NqMistakeReason;

/* For the wrong queen whose fault is the easiest to see. There must be one. */
NqMistakeReason nq_find_mistake_reason(const NqGame *game, const NqSolution *answer);
