/* The model of the Check page: the report on one text; or a person's own program, a folder of
 * outputs or a class's download, from which a report can be opened. A download's report is first
 * the student's program.
 *
 * It emits "view-changed" when there is another report or class, or the options are to be shown
 * again, and "rows-changed" when another list of the report is in view. */
#pragma once

#include "models/background-task.h"
#include "models/check/check-run.h"
#include "models/check/grader.h"
#include "models/check/report-rows.h"
#include "models/check/runner.h"
#include "models/page-model.h"

#define NQ_TYPE_CHECKER (nq_checker_get_type())
G_DECLARE_FINAL_TYPE(NqChecker, nq_checker, NQ, CHECKER, NqPageModel)

typedef enum {
  NQ_CHECKER_EMPTY,
  NQ_CHECKER_CLASS, /* a folder of outputs */
  NQ_CHECKER_STUDENTS,
  NQ_CHECKER_PROGRAM,
  NQ_CHECKER_BOARDS,
  NQ_CHECKER_VERDICT, /* a report with no board to show: totals, or a crash */
} NqCheckerView;

/* `shows_class` opens the saved results of the last class. */
NqChecker *nq_checker_new(gboolean shows_class);
NqCheckerView nq_checker_view(NqChecker *checker);

/* Takes a check that has run, in place of all that was there. */
void nq_checker_show(NqChecker *checker, NqCheckRun *check);
void nq_checker_try_example(NqChecker *checker);

/* To what the view was opened from, or else to the empty page. */
void nq_checker_close_view(NqChecker *checker);

/* Of what is in view, which is checked again. On the empty page they wait for the next text. */
NqCheckOptions nq_checker_options(NqChecker *checker);
void nq_checker_set_options(NqChecker *checker, NqCheckOptions options);
NqBackgroundTask *nq_checker_task(NqChecker *checker);

/* Each may be NULL. */
const NqReport *nq_checker_report(NqChecker *checker);
GPtrArray *nq_checker_results(NqChecker *checker);
void nq_checker_open_result(NqChecker *checker, guint index);

/* There is always one, which may have no program. */
NqRunner *nq_checker_runner(NqChecker *checker);

/* Likewise, and it may have no class. */
NqGrader *nq_checker_grader(NqChecker *checker);
void nq_checker_open_last_class(NqChecker *checker);

/* A program that has been marked is run again, so only a click on its row may call this. */
void nq_checker_open_student(NqChecker *checker, guint index);

/* Opens the report on what the program has printed. */
void nq_checker_open_output(NqChecker *checker);

NqRowKind nq_checker_row_kind(NqChecker *checker);
void nq_checker_show_rows(NqChecker *checker, NqRowKind kind);
void nq_checker_select(NqChecker *checker, guint row);
