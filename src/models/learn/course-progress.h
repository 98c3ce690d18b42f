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
} NqCourseProgress;

gboolean nq_progress_is_in(const NqCourseProgress *progress, NqChapterKind kind);
gboolean nq_progress_is_done(const NqCourseProgress *progress);

/* NULL unless an answer is awaited. */
const NqTask *nq_progress_open_task(const NqCourseProgress *progress);

/* Whether the student has stepped away from a question about one step. */
gboolean nq_progress_has_left_question(const NqCourseProgress *progress,
                                       const NqLessonState *state);
gboolean nq_progress_is_past_question(const NqCourseProgress *progress, const NqLessonState *state);

/* These need a chapter. They are translated, and all but the title may be NULL. */
char *nq_progress_title(const NqCourseProgress *progress);
char *nq_progress_text(const NqCourseProgress *progress); /* or the hint that was asked for */
const char *nq_progress_prompt(const NqCourseProgress *progress, const NqLessonState *state);

/* What the button says that goes on; NULL while an answer is awaited. */
const char *nq_progress_way_on(const NqCourseProgress *progress);
