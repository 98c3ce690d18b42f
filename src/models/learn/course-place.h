/* Where a student is in a chapter, and what is said there. */
#pragma once

#include "lessons/course.h"

typedef struct {
  int chapter; /* from 1; 0 outside the course */
  int task;    /* one past the last when the chapter is done */
  /* The task is answered, and its answer stays on show until the student goes on. */
  gboolean is_pausing;
  int hints; /* how many have been asked for */
  guint32 question_step;
  int question_substep;
  NqBoard placed; /* by the right answers so far */
} NqCoursePlace;

gboolean nq_place_has_stage(const NqCoursePlace *place, NqStage stage);
gboolean nq_place_is_done(const NqCoursePlace *place);

/* NULL unless an answer is awaited. */
const NqTask *nq_place_open_task(const NqCoursePlace *place);

/* Whether the student has stepped away from a question about one step. */
gboolean nq_place_has_left_question(const NqCoursePlace *place, const NqLessonState *state);

/* These need a chapter. They are translated, and all but the title may be NULL. */
char *nq_place_title(const NqCoursePlace *place);
const char *nq_place_text(const NqCoursePlace *place);
const char *nq_place_prompt(const NqCoursePlace *place, const NqLessonState *state);
char *nq_place_hint(const NqCoursePlace *place);

/* What the button says that goes on; NULL while an answer is awaited. */
const char *nq_place_way_on(const NqCoursePlace *place);
