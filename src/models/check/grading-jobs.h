/* The grader's work off the main thread: marking a class while saving it, and reading it again. */
#pragma once

#include "grading/gradebook.h"
#include "models/job.h"

typedef struct {
  NqGradebook *book;    /* its own */
  GError *saving_error; /* the first; marking goes on all the same */
} NqGradingWork;

/* Takes the book, which is NULL for reading. */
NqGradingWork *nq_grading_work_new(NqGradebook *book);
void nq_grading_work_free(gpointer data);

/* The `work` of an NqJobType. The first emits the index of each student who is done, a guint. */
gboolean nq_grade_and_save(gpointer data, NqJob *job, GError **error);
gboolean nq_load_saved_class(gpointer data, NqJob *job, GError **error);

gboolean nq_has_saved_class(void);

/* Whether that has just these students, with the same work. `size` is the one required, or 0. */
gboolean nq_is_saved_class(const GPtrArray *students, int size, NqWatch *watch);
