/* Forward checking: each queen strikes out the squares that she attacks, and one that leaves a row
 * with none is taken back at once. With minimum remaining values (MRV), the row with the fewest
 * squares is filled next. */
#pragma once

#include "lessons/backtracking/backtracking.h"

extern const NqLesson nq_forward_checking_lesson, nq_mrv_lesson;

static inline gboolean nq_chooses_rows(const NqBacktracking *search) {
  return search->common.lesson == &nq_mrv_lesson;
}

/* search.c */

void nq_look_ahead_advance(NqLessonState *state);

/* Those that the first so many calls have not filled. */
guint32 nq_open_rows(const NqBacktracking *search, int queens);

/* The squares of the open rows that the queen of the running call strikes out, and no other does.
 */
NqSquares nq_newly_struck(const NqBacktracking *search);

/* sentences.c */

char *nq_look_ahead_sentence(const NqLessonState *state, const NqLessonVariant *variant);
