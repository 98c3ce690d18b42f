/* Runs a program again, step by step, and finds its board and its first mistake. A following does
 * not change once it is made, so threads may share it. */
#pragma once

#include "follow/run.h"
#include "follow/wrong-step.h"

typedef struct {
  NqLesson lesson; /* first, so that the one leads to the other: see program-lesson.h */
  NqLessonVariant variant;
  NqProgramRun *run;
  NqTrace *trace;
  int size;
  NqFollowedSearch *search;   /* NULL where no board was found */
  GPtrArray *board_variables; /* NqTraceVariable that the user could choose; only for watching */
  NqWrongStep mistake;
} NqFollowing;

/* The trace ends soon after a mistake. That of a right program is only long if it is to be watched.
 */
typedef enum { NQ_FOLLOW_TO_JUDGE, NQ_FOLLOW_TO_WATCH } NqFollowingPurpose;

/* The program must have compiled. */
NqFollowing *nq_following_new(NqProgramRun *run, NqFollowingPurpose purpose, NqWatch *watch,
                              GError **error);

/* The same trace, with one of `board_variables` as the board. */
NqFollowing *nq_following_new_for_variable(const NqFollowing *following, guint index,
                                           NqWatch *watch);

NqFollowing *nq_following_ref(NqFollowing *following);
void nq_following_unref(NqFollowing *following);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqFollowing, nq_following_unref)

/* Of the compiler's complaint, the crash or the first mistake; 0 for none. Wherever both are taken,
 * `following` may be NULL. */
guint nq_line_to_blame(const NqProgramRun *run, const NqFollowing *following);

/* run-text.c */
char *nq_program_run_to_text(const NqProgramRun *run);
char *nq_following_to_text(const NqFollowing *following);
char *nq_program_run_to_json(const NqProgramRun *run, const NqFollowing *following);

/* The compiler's complaint and the first wrong step. Here `run` may be NULL too. */
void nq_add_mistakes_to_json(GString *json, const NqProgramRun *run, const NqFollowing *following);

/* With its number. Nothing for a line that is empty, or that it lacks. */
void nq_add_source_line(GString *text, const NqSource *source, guint number);

/* Takes the text. Those in a program, or in its crash, could take over a terminal. */
char *nq_without_controls(GString *text);

char *nq_program_run_describe_verdict(const NqProgramRun *run);

/* "At line 3: ';' expected". */
char *nq_program_run_describe_complaint(const NqProgramRun *run);

/* The start of its output, where that has no boards to look at; or NULL. */
char *nq_program_run_excerpt(const NqProgramRun *run);

/* What the program was given beside what the user gave it; or NULL. */
char *nq_program_run_describe_start(const NqProgramRun *run);

/* The mistake's sentence, or why there is none; NULL for a right program. */
char *nq_following_describe_mistake(const NqFollowing *following);

/* The counts, the findings and the notes of a run that compiled, less what the mistake says. */
char *nq_following_describe_output(const NqProgramRun *run, const NqFollowing *following);

/* Which variable is the board, or that none is. */
char *nq_following_describe_board(const NqFollowing *following);
