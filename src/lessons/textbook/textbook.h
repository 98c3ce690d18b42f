/* The textbook search: a queen a row, columns from left to right, each tested against the earlier
 * rows, on to the last solution. textbook.c makes a lesson of the parts that are declared here. */
#pragma once

#include "lesson.h"

extern const NqLesson nq_textbook_lesson;

/* The settings store these values. */
enum { NQ_VARIANT_DISTANCES = 0, NQ_VARIANT_SUMS = 1, NQ_VARIANT_TUTORIAL = 2 };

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
  /* The last column of each row to be tested, and to get a queen, in any call; −1 before that. */
  gint8 last_tried[NQ_MAX_LESSON_SIZE], last_placed[NQ_MAX_LESSON_SIZE];
} NqTextbook;

static inline const NqTextbook *nq_textbook(const NqLessonState *state) {
  return (const NqTextbook *)state;
}

/* What a program calls things. */
typedef struct {
  const char *array, *place, *row, *column, *safe, *earlier_row;
  const char *earlier_column; /* NULL if that is read straight from the array */
  /* As its test spells them. */
  const char *own_column, *other_column, *row_difference, *column_difference;
} NqNames;

/* The `details` of a variant. */
typedef struct {
  const NqNames *names;
  gboolean stores_first;  /* before the test, which then takes only the row */
  gboolean compares_sums; /* or else distances */
  gboolean resets;        /* an entry, when its queen comes off */
} NqVariantDetails;

static inline const NqVariantDetails *nq_details(NqProgram program) {
  return program.variant->details;
}

static inline const NqNames *nq_names(NqProgram program) {
  return nq_details(program)->names;
}

/* The number of the first row and of the first column. */
static inline int nq_variant_base(const NqLessonVariant *variant) {
  return variant->notation == NQ_FROM_ONE ? 1 : 0;
}

/* search.c */
void nq_textbook_start(NqLessonState *state);
void nq_textbook_advance(NqLessonState *state);

/* How many rows hold a queen. */
int nq_textbook_queens(const NqTextbook *search);
NqBoard nq_textbook_board(const NqTextbook *search);

/* The square that the call for this row is at. */
static inline NqSquare nq_textbook_square(const NqTextbook *search, int row) {
  return (NqSquare){row, search->calls[row].column};
}

/* sentences.c */
char *nq_textbook_sentence(const NqLessonState *state, const NqLessonVariant *variant);

/* memory.c */
void nq_textbook_memory(const NqLessonState *state, NqProgram program, NqMemory *memory);

/* working.c */
void nq_textbook_working(const NqLessonState *state, NqProgram program, NqWorking *working);

/* The program's test of a square against one queen above it, whether or not they clash. */
void nq_textbook_work_out_test(NqProgram program, NqSquare queen, NqSquare square,
                               NqWorking *working);

/* predict.c */
NqVerdict nq_textbook_judge(const NqLessonState *state, NqProgram program, NqGuess guess);

/* tree.c: whole up to size 6. Above that, the current path and the finished branches beside it. */
NqTree *nq_textbook_tree(const NqLessonState *state, NqTreeOptions options);
