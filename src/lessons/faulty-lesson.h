/* A search with one bug switched on. Such lessons are not in the table, and each of their runs has
 * its bug in `start`. */
#pragma once

#include "lessons/timeline.h"

/* The search that this bug is put into: the textbook's, or the one with flags. */
const NqLesson *nq_lesson_without_bug(const NqBugInfo *bug);

/* It has that search's name and variants, and needs the bug in its start. */
const NqLesson *nq_faulty_lesson(const NqBugInfo *bug);

/* Step 0 of the lesson, with the bug of that name unless that is NULL. Fails for a bug, or a size,
 * that cannot be watched. */
NqLessonState *nq_start_checked_run(const NqLesson *lesson, const char *bug, int size,
                                    NqStartOptions start, GError **error);

/* The first step at which the faulty program does something else than the right one. Up to there,
 * the two number their steps alike. FALSE if they never diverge. */
gboolean nq_find_first_mistake(const NqTimeline *timeline, guint32 *step);

gboolean nq_is_first_mistake(const NqLessonState *faulty);

/* This step; or the first mistake, if that came before it. */
guint32 nq_last_shared_step(const NqLessonState *faulty);

/* Of a run of the textbook search, with or without a bug: the step at which it prints the board,
 * refuses one of its queens or passes it by. The board must have the run's size. `remark` receives
 * what the user must know if that step is not the one that explains the board; or else NULL. */
guint32 nq_find_step_of_board(const NqTimeline *timeline, const NqBoard *board, char **remark);
