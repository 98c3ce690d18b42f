/* The last chapter of the course: a student fills in a starter file, and it is checked in stages.
 */
#pragma once

#include "follow/source.h"

/* In the order of the chapter's tasks. */
typedef enum {
  NQ_WRITE_PRINT,
  NQ_WRITE_JUDGE,
  NQ_WRITE_ONE_SOLUTION,
  NQ_WRITE_ALL_SOLUTIONS,
  NQ_WRITE_ANY_SIZE,
  NQ_HOMEWORK_STAGES,
} NqHomeworkStage;

/* starter.c */

const char *nq_homework_stage_title(NqHomeworkStage stage);
const NqSourceLanguage *nq_homework_language(NqLanguage language);

/* "Queens.java". */
const char *nq_starter_name(NqLanguage language);

/* With the answers to so many stages in it. For 0 it is the starter. */
char *nq_homework_program(NqLanguage language, int answered);

/* The function that this stage is about. */
char *nq_homework_answer(NqLanguage language, NqHomeworkStage stage);

/* stages.c */

typedef struct {
  gboolean knows_stage;  /* FALSE where the program could not be tried, as if it does not compile */
  NqHomeworkStage stage; /* the first that fails; or NQ_HOMEWORK_STAGES */
  char *reason;          /* NULL if all pass */
  guint line;            /* that the reason is about, from 1; or 0 */
  char *expected;        /* output to which the reason points; or NULL */
  char *printed;         /* the start of the output that was looked at; or NULL */
  NqScene *scene;        /* the case that fails, or else a solution; or NULL */
  char *caption;         /* of that scene; or NULL */
} NqHomeworkResult;

/* A wrong program is no failure. A missing compiler or sandbox is. */
gboolean nq_check_homework(NqSource *source, NqHomeworkResult *result, NqWatch *watch,
                           GError **error);

void nq_homework_result_clear(NqHomeworkResult *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NqHomeworkResult, nq_homework_result_clear)
