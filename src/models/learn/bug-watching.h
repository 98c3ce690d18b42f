/* Switches bugs on and off in Learn, also for Check. */
#pragma once

#include "models/learn/lesson-player.h"

/* Starts the search that has this bug. NULL switches a bug off, and keeps the step as far as
 * the two programs agree. Choosing a lesson switches it off too. */
void nq_lesson_player_set_bug(NqLessonPlayer *player, const NqBugInfo *bug);

/* FALSE for NULL, for a bug that cannot be watched, and for a size at which this one cannot. */
gboolean nq_can_watch_bug(const char *bug_name, int size);

/* These two are for Check. Each leaves the course or Predict for the textbook search, and
 * tells the user whatever it cannot do. */

/* Switches the bug on at that size, and goes to its first mistake. */
void nq_lesson_player_watch_bug(NqLessonPlayer *player, const char *bug_name, int size);

/* Goes to the step that explains the board, at its size. With a bug, that is where a wrong board is
 * printed, or a solution passed by. With NULL, it is where the right program prints a solution, or
 * refuses the first bad queen of a wrong board. */
void nq_lesson_player_go_to_board(NqLessonPlayer *player, const char *bug_name,
                                  const NqPosition *board);
