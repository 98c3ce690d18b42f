/* What a lesson's program has printed: all that a student sees of a program of their own. */
#pragma once

#include "lessons/timeline.h"

/* "1 3 0 2", and the end of the line. */
char *nq_print_array(const NqLessonState *state, NqProgram program);

/* The last so many lines up to this step, filled up with blank ones. `timeline` may be NULL while
 * it is being made, and only the step's own lines are known then. */
char *nq_printed_so_far(const NqTimeline *timeline, const NqLessonState *state, NqProgram program,
                        guint lines);
