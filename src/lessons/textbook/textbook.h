/* The textbook search: a queen a row, columns from left to right, each tested against the earlier
 * rows, on to the last solution. textbook.c makes a lesson of the parts that are declared here. */
#pragma once

#include "lesson.h"

typedef enum {
  NQ_STEP_CALL,      /* the call for the row begins */
  NQ_STEP_REJECT,    /* the square failed its test against the queen in `attacker` */
  NQ_STEP_PLACE,     /* the square passed, and has a queen */
  NQ_STEP_SOLUTION,  /* the call for the row below the board finds every row filled */
  NQ_STEP_EXHAUSTED, /* the row has no more columns, and its call returns */
  NQ_STEP_LIFT,      /* back in the row, whose queen comes off */
  NQ_STEP_END,
} NqStepKind;

typedef struct {
  int column;                            /* the one being tried; −1 before the first */
  guint32 placed;                        /* columns that have had the queen */
  guint32 tried_at[NQ_MAX_LESSON_SIZE];  /* on which step */
  guint16 solutions[NQ_MAX_LESSON_SIZE]; /* found with the queen there, so far */
} NqCall;

/* The call at each depth works on the row of that number. Deeper ones are all zeros. */
typedef struct {
  NqLessonState common;
  NqStepKind kind;
  int attacker; /* a row */
  guint32 tests, placements, backtracks;
  NqCall calls[NQ_MAX_LESSON_SIZE + 1];
} NqTextbook;

static inline const NqTextbook *nq_textbook(const NqLessonState *state) {
  return (const NqTextbook *)state;
}

/* search.c */
void nq_textbook_start(NqLessonState *state);
void nq_textbook_advance(NqLessonState *state);

/* How many rows hold a queen. */
int nq_textbook_queens(const NqTextbook *search);
NqBoard nq_textbook_board(const NqTextbook *search);

/* sentences.c */
char *nq_textbook_sentence(const NqLessonState *state, const NqLessonVariant *variant);
void nq_textbook_memory(const NqLessonState *state, const NqLessonVariant *variant,
                        NqMemory *memory);

/* tree.c: whole up to size 6. Above that, the current path and the finished branches beside it. */
NqTree *nq_textbook_tree(const NqLessonState *state, NqTreeOptions options);
