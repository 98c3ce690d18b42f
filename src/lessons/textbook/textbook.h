/* The textbook search: a queen a row, columns from left to right, each tested against the earlier
 * rows, on to the last solution. textbook.c makes a lesson of the parts that are declared here. */
#pragma once

#include "lessons/backtracking/backtracking.h"

extern const NqLesson nq_textbook_lesson;

/* The settings store these values. */
enum { NQ_VARIANT_DISTANCES = 0, NQ_VARIANT_SUMS = 1, NQ_VARIANT_TUTORIAL = 2, NQ_VARIANTS };

extern const NqLessonVariant nq_textbook_variants[NQ_VARIANTS];

/* What a program calls things, in the words of its listing. */
typedef struct {
  const char *array, *place, *row, *column, *safe, *earlier_row;
  const char *earlier_column; /* NULL if that is read straight from the array */
  /* As its test spells them. */
  const char *own_column, *other_column, *row_difference, *column_difference;
} NqIdentifiers;

/* The `details` of a variant. */
typedef struct {
  const NqIdentifiers *names;
  gboolean stores_first;  /* before the test, which then takes only the row */
  gboolean compares_sums; /* or else distances */
  gboolean resets;        /* an entry, when its queen comes off */
  gboolean prints_grids;  /* each below its array, and a total at the end */
} NqTextbookDetails;

static inline const NqTextbookDetails *nq_textbook_details(NqProgram program) {
  return program.variant->details;
}

static inline const NqIdentifiers *nq_textbook_identifiers(NqProgram program) {
  return nq_textbook_details(program)->names;
}

/* textbook.c */
const char *nq_textbook_tag(const NqLessonState *state);
guint nq_textbook_counters(const NqLessonState *state, NqCounter counters[NQ_MAX_COUNTERS]);

/* steps.c */
void nq_textbook_advance(NqLessonState *state);
gboolean nq_textbook_step_into(NqLessonState *state);

/* The first row above the square whose queen attacks it; −1 for none. */
int nq_first_attacker(const NqBacktracking *search, NqSquare square);

/* Makes the step in which the test of the column finds that row. */
void nq_textbook_place_or_reject(NqBacktracking *search, int column, int attacker);

/* memory.c */
void nq_textbook_memory(const NqLessonState *state, NqProgram program, NqProgramMemory *memory);
char *nq_textbook_printed(const NqLessonState *state, NqProgram program);

/* calculation.c */
void nq_textbook_calculation(const NqLessonState *state, NqProgram program,
                             NqCalculation *calculation);

/* The program's test of a square against one queen above it, whether or not they clash. */
void nq_textbook_work_out_test(NqProgram program, NqSquare queen, NqSquare square,
                               NqCalculation *calculation);

/* guesses.c */
NqVerdict nq_textbook_assess_guess(const NqLessonState *state, NqProgram program, NqGuess guess);
