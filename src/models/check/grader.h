/* A class's download on the Check page: runs its programs when told to, and keeps the results on
 * the disk as they come. Only the class that was marked last is kept.
 *
 * As in runner.h, only a button may call nq_grader_run().
 *
 * Signals: "changed", when there is another class, or none, or other options, or a run starts or
 * ends; "graded", when there are more grades; and "failure" (text). */
#pragma once

#include "grading/gradebook.h"
#include "models/background-task.h"
#include "models/check/check-run.h"
#include "models/check/run-fields.h"

#define NQ_TYPE_GRADER (nq_grader_get_type())
G_DECLARE_FINAL_TYPE(NqGrader, nq_grader, NQ, GRADER, GObject)

NqGrader *nq_grader_new(void);

/* A class without any program is marked at once. */
void nq_grader_open(NqGrader *grader, const char *name, GPtrArray *students,
                    NqCheckOptions options);
void nq_grader_open_saved(NqGrader *grader);
void nq_grader_close(NqGrader *grader);

/* Whether the class that is open, or is being read, is the one on the disk. */
gboolean nq_grader_shows_saved(NqGrader *grader);

/* Marks those who are left; or all again, where the options or the fields have changed. Until then,
 * the grades stay. */
void nq_grader_run(NqGrader *grader);
NqRunFields *nq_grader_fields(NqGrader *grader);
NqCheckOptions nq_grader_options(NqGrader *grader);
void nq_grader_set_options(NqGrader *grader, NqCheckOptions options);

/* NULL without a class. */
const NqGradebook *nq_grader_book(NqGrader *grader);
NqBackgroundTask *nq_grader_task(NqGrader *grader);
