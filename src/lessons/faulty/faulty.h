/* The textbook search with a bug. faulty.c makes a lesson of the parts that are declared here. */
#pragma once

#include "board/conflicts.h"
#include "lessons/faulty-lesson.h"
#include "lessons/flags/flags.h"
#include "lessons/textbook/textbook.h"

typedef struct {
  NqBacktracking search;
  guint32 wrong_boards;              /* printed so far */
  guint32 wrong_before[NQ_MAX_SIZE]; /* how many that was when each row's queen was placed */
  gboolean has_diverged;             /* from the right program */
  guint32 diverged_at;
  NqSquares left_behind; /* the queens whose flags were never cleared */
} NqFaultySearch;

static inline const NqFaultySearch *nq_faulty_search(const NqLessonState *state) {
  return (const NqFaultySearch *)state;
}

static inline const NqBugEffect *nq_faulty_effect(const NqLessonState *state) {
  return state->start.bug->effect;
}

/* Whether this step prints the board after which the program exits, or is that exit. */
static inline gboolean nq_faulty_is_exiting(const NqLessonState *state) {
  return nq_faulty_effect(state)->exits && state->solutions > 0;
}

static inline gboolean nq_is_past_edge(const NqBacktracking *search, int row) {
  return search->calls[row].column >= search->common.size;
}

/* faulty.c */
guint nq_faulty_counters(const NqLessonState *state, NqCounter counters[NQ_MAX_COUNTERS]);

/* kept-flags.c */
extern const NqLesson nq_faulty_flags_lesson;

/* steps.c */

/* This step is the first mistake, unless there was one before. */
void nq_faulty_note_mistake(NqFaultySearch *faulty);

void nq_faulty_start(NqLessonState *state);
void nq_faulty_advance(NqLessonState *state);

/* listing.c */

void nq_faulty_edit_listing(const NqLessonState *state, NqProgram program, GString *source);

/* What the program compares in place of its test of this line; NULL if that test is right. */
char *nq_faulty_wrong_test(const NqBugInfo *bug, NqProgram program, NqLineKind line);

/* sentences.c */
char *nq_faulty_explain_end(const NqFaultySearch *faulty);
char *nq_faulty_sentence(const NqLessonState *state, const NqLessonVariant *variant);

/* calculation.c */
void nq_faulty_calculation(const NqLessonState *state, NqProgram program,
                           NqCalculation *calculation);
