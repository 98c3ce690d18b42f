/* What the files of the homework share. */
#pragma once

#include "follow/run.h"
#include "grading/homework.h"

/* starter.c: the resource KIND-LANGUAGE.txt. */
char *nq_homework_text(const char *kind, NqLanguage language);

/* driver.c: calls the student's functions from a main of ours, at size 8. */

enum {
  NQ_DRIVER_SIZE = 8,
  NQ_DRIVER_BOARDS = 2,
  NQ_JUDGE_CASES = NQ_DRIVER_BOARDS * NQ_DRIVER_SIZE * NQ_DRIVER_SIZE
};

/* The solutions that print() is given. */
const gint32 *nq_driver_board(int index);

typedef struct {
  int n;
  gint32 array[NQ_DRIVER_SIZE];
} NqJudgeCase;

NqJudgeCase nq_judge_case(int index);

/* Of the driver's output. A part is NULL if the run never got there. */
typedef enum {
  NQ_PART_BEFORE_MAIN,
  NQ_PART_PRINTED,
  NQ_PART_PRINTED_BY_JUDGE,
  NQ_PART_ANSWERS, /* a 1 or a 0 for each case */
  NQ_PART_PRINTED_BY_CHECK,
  NQ_PART_LEFT_BY_CHECK, /* the array after check(0), as print() shows it */
  NQ_PARTS,
} NqDriverPart;

typedef struct {
  NqProgramRun *run; /* NULL for a program without the starter's main */
  char *parts[NQ_PARTS];
} NqDriverRun;

/* Unless it `searches`, it does not call check(). */
gboolean nq_run_driver(const NqSource *source, gboolean searches, NqDriverRun *driven,
                       NqWatch *watch, GError **error);
void nq_driver_run_clear(NqDriverRun *driven);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NqDriverRun, nq_driver_run_clear)

/* The check of one part, as of a program's whole output; NULL where it has no board. */
NqReport *nq_report_on_part(const NqDriverRun *driven, NqDriverPart part, NqWatch *watch);

/* functions.c. The first two return whether they have found a fault, and then fill in `result`. */
gboolean nq_find_fault_of_print(const NqDriverRun *driven, NqHomeworkResult *result,
                                NqWatch *watch);
gboolean nq_find_fault_of_judge(const NqDriverRun *driven, NqHomeworkResult *result);

/* Whether it has boards, and not all on one line. */
gboolean nq_has_boards_apart(const NqReport *report);

/* The start of an output, fit to be shown. */
char *nq_excerpt_of_output(const char *text, gsize length);

/* advice.c */

/* Puts a sentence after the reason. NULL is none. */
void nq_add_advice(NqHomeworkResult *result, const char *advice);

/* What a compiler's complaint, a crash or a stop usually means, in a beginner's words; or NULL. */
const char *nq_advice_on_error(const NqProgramRun *run);

/* On a slip in the code that no compiler complains of; or NULL. The one above includes this. */
const char *nq_advice_on_slip(const NqSource *source);
