/* A class: its students, how their programs are run, and the grades so far. One thread may use a
 * gradebook; a copy shares the students and the grades, and is cheap. */
#pragma once

#include "grading/grade.h"

typedef struct {
  char *name;           /* of the download */
  GPtrArray *students;  /* NqStudent */
  NqRunOptions options; /* with texts of its own */
  GPtrArray *grades;    /* NqGrade for each student; NULL until that one has had a turn */
} NqGradebook;

typedef struct {
  guint passed, failed, pending;
  guint programs_to_run; /* of the pending */
} NqClassTotals;

NqGradebook *nq_gradebook_new(const char *name, GPtrArray *students, NqRunOptions options);
NqGradebook *nq_gradebook_copy(const NqGradebook *book);
void nq_gradebook_free(NqGradebook *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqGradebook, nq_gradebook_free)

void nq_gradebook_set_grade(NqGradebook *book, guint index, NqGrade *grade);
NqClassTotals nq_gradebook_totals(const NqGradebook *book);

gboolean nq_gradebook_has_results(const NqGradebook *book);

/* The size that is required, or else the one that most students have. */
int nq_gradebook_usual_size(const NqGradebook *book);

/* Grades those who are pending, several at once. `graded` may be NULL; it is called after each,
 * from any thread but never from two at once. Fails without a sandbox, and when stopped, which
 * keeps the grades that are done. */
typedef void NqGraded(guint index, gpointer data);
gboolean nq_grade_class(NqGradebook *book, NqGraded *graded, gpointer data, NqWatch *watch,
                        GError **error);

/* tables.c. JSON and text are for a class that has just been graded. */
char *nq_gradebook_to_csv(const NqGradebook *book);
char *nq_gradebook_to_json(const NqGradebook *book);
char *nq_gradebook_to_text(const NqGradebook *book);
char *nq_gradebook_describe(const NqGradebook *book); /* "12 of 30 students passed" */

/* Of students who passed at another size than most; NULL if there is none. */
char *nq_gradebook_describe_odd_size(const NqGradebook *book);

/* feedback.c. A report for each student who is done: into a zip if the path ends in .zip, and
 * else into a folder. Only older feedback is ever replaced. */
gboolean nq_write_feedback(const NqGradebook *book, const char *path, NqWatch *watch,
                           GError **error);
gboolean nq_write_feedback_zip(const NqGradebook *book, const char *path, NqWatch *watch,
                               GError **error);
