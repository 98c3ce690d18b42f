/* What the searches have in common that look ahead: each queen strikes out the squares that she
 * attacks, and one that leaves a row with none is taken back at once. */
#pragma once

#include "lessons/backtracking/backtracking.h"

/* What the rows of such lessons share. */
#define NQ_LOOK_AHEAD_LESSON                                                                       \
  .family = NQ_FAMILY_LOOK_AHEAD, .state_size = sizeof(NqBacktracking), NQ_ONE_VARIANT,            \
  .comments = nq_look_ahead_comments, .start = nq_backtracking_start,                              \
  .counters = nq_backtracking_counters

/* steps.c */

void nq_look_ahead_advance(NqLessonState *state);

/* Those that the first so many calls have not filled. */
guint32 nq_open_rows(const NqBacktracking *search, int queens);

/* The squares of the open rows that the queen of the running call strikes out, and no other does.
 */
NqSquares nq_look_ahead_struck_out(const NqBacktracking *search);

/* How many squares the row of a call that begins has left. */
int nq_look_ahead_squares_left(const NqBacktracking *search);

/* display.c */

extern const NqComment nq_look_ahead_comments[];

NqScene *nq_look_ahead_scene(const NqLessonState *state);
void nq_look_ahead_fill_memory(const NqLessonState *state, NqProgram program,
                               NqDescribeCall *describe, NqProgramMemory *memory);

/* sentences.c: for every step but NQ_STEP_CALL. */

char *nq_look_ahead_sentence(const NqLessonState *state, const NqLessonVariant *variant);
