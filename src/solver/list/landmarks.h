/* Places in the list of the empty board's solutions from which others can be counted. Landmark `c`
 * stands before the first solution whose top queen is in column c, and the last at the list's end.
 * Any but the first takes about one count of the whole board. */
#pragma once

#include "solver/list/subtrees.h"

typedef struct {
  int landmark;
  double solutions; /* roughly how many are counted to reach the goal that way */
} NqRoute;

/* For a goal at about that number. A board with pins or blocks has only landmark 0. */
NqRoute nq_landmarks_choose(NqSubtrees *subtrees, double number);

/* Roughly how many solutions have their top queen there. */
double nq_landmarks_guess_column(const NqSubtrees *subtrees, int column);

/* Roughly the number of a solution by its first two queens. */
double nq_landmarks_guess_number(const NqSubtrees *subtrees, const NqSolution *solution);

/* The solutions before a landmark that was chosen. FALSE when stopped. */
gboolean nq_landmarks_count_before(NqSubtrees *subtrees, int landmark, NqSubtreeProgress *progress,
                                   guint64 *count);
