/* A person's own program on the Check page: runs it when told to, follows it, and does both again
 * when its file is saved.
 *
 * Nothing runs before nq_runner_run(), which only the Run button may call. No action may, since any
 * program on the session's bus can activate those.
 *
 * Signals: "opened"; "changed", when there is another source, run or following; and "finished",
 * once there is no more to come of a run. */
#pragma once

#include "grading/grade.h"
#include "models/background-task.h"
#include "models/check/check-run.h"
#include "models/check/run-fields.h"

#define NQ_TYPE_RUNNER (nq_runner_get_type())
G_DECLARE_FINAL_TYPE(NqRunner, nq_runner, NQ, RUNNER, GObject)

NqRunner *nq_runner_new(void);

/* Forgets the last program, and its consent. `source` is NULL for none, and `path` where it was
 * pasted. */
void nq_runner_open(NqRunner *runner, NqSource *source, const char *path, NqCheckOptions options);

/* With what its fields hold. */
void nq_runner_run(NqRunner *runner);

/* Runs a student's program again as it was marked, for its steps. The grade is shown meanwhile.
 * Only a click on that student's row may call this. */
void nq_runner_run_graded(NqRunner *runner, NqGrade *grade);

/* Other options drop the verdict, and run nothing. */
NqRunFields *nq_runner_fields(NqRunner *runner);
NqCheckOptions nq_runner_options(NqRunner *runner);
void nq_runner_set_options(NqRunner *runner, NqCheckOptions options);

/* Each may be NULL. */
const NqSource *nq_runner_source(NqRunner *runner);
const NqProgramRun *nq_runner_last_run(NqRunner *runner);
NqFollowing *nq_runner_following(NqRunner *runner);

NqGradeKind nq_runner_result(NqRunner *runner);

/* Of the compiler's complaint, the crash or the first mistake; 0 for none. */
guint nq_runner_line(NqRunner *runner);

NqBackgroundTask *nq_runner_task(NqRunner *runner);
