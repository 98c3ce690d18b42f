/* The result of one student. It keeps sentences and counts, and none of the run, so that a large
 * class stays small. A grade does not change once it is made, so threads may share it. */
#pragma once

#include "check/csv.h"
#include "follow/following.h"
#include "grading/student.h"

typedef enum {
  NQ_PENDING, /* to be tried again, as where a compiler is missing */
  NQ_UNCLEAR, /* it may be right, and only the teacher can tell */
  NQ_PASSED,
  NQ_FAILED,
} NqGradeKind;

typedef struct {
  NqGradeKind kind;
  char *verdict; /* a line */
  char *reason;  /* one sentence; NULL for a program that passes */
  guint line;    /* of the program, that the reason is about; or 0 */
  char *details; /* the counts, the findings and the notes; or NULL */
  NqCounts counts;
  char *json; /* the fields of `check` and `run`; NULL in a grade that was saved */
} NqGrade;

/* Runs the student's program, if there is one. NULL when stopped. */
NqGrade *nq_grade_student(const NqStudent *student, NqRunOptions options, NqWatch *watch);

NqGrade *nq_grade_new(NqGradeKind kind);
NqGrade *nq_grade_ref(NqGrade *grade);
void nq_grade_unref(gpointer grade); /* accepts NULL */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqGrade, nq_grade_unref)

static inline gboolean nq_is_done(const NqGrade *grade) {
  return grade && grade->kind != NQ_PENDING;
}

static inline gboolean nq_has_verdict(const NqGrade *grade) {
  return grade && (grade->kind == NQ_PASSED || grade->kind == NQ_FAILED);
}

/* The reason, or else the verdict. Where `grade` is NULL, what there is to mark. */
char *nq_describe_result(const NqStudent *student, const NqGrade *grade);

/* reason.c: the one sentence, for a run or an output that fails. `following` may be NULL. */
char *nq_reason_for_run(const NqProgramRun *run, const NqFollowing *following);
char *nq_reason_for_output(const NqReport *report);

/* Where the run failed for want of something that the sandbox lacks, what that is; or NULL. */
char *nq_reason_for_doubt(const NqProgramRun *run);

/* With a full stop at its end. */
char *nq_as_sentence(const char *message);
