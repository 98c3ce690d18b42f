/* Can this board be completed? Far quicker than the textbook order at finding out. */
#pragma once

#include "board.h"
#include "watch.h"

/* NQ_UNKNOWN means that the watch stopped the work. */
typedef enum { NQ_UNKNOWN, NQ_NO, NQ_YES } NqAnswer;

/* On NQ_YES, writes one completion to `solution` unless that is NULL. */
NqAnswer nq_complete(const NqBoard *board, NqSolution *solution, NqWatch *watch);

/* Also gives NQ_UNKNOWN after trying so many positions. */
NqAnswer nq_complete_within(const NqBoard *board, guint64 effort, NqSolution *solution,
                            NqWatch *watch);
