/* Runs a student's attempt, a line at each step. */
#pragma once

#include "lessons/attempt.h"

/* In a right order. */
typedef enum {
  NQ_CODE_IF_FULL,
  NQ_CODE_PRINT,
  NQ_CODE_COUNT,
  NQ_CODE_RETURN,
  NQ_CODE_FOR,
  NQ_CODE_STORE,
  NQ_CODE_IF_SAFE,
  NQ_CODE_RECURSE,
} NqCodeLine;

typedef enum { NQ_BLANK_END, NQ_BLANK_COLUMN, NQ_BLANK_DISTANCE, NQ_BLANK_ANSWER } NqBlank;

/* The fillings of each blank. */
enum { NQ_END_SIZE = 1, NQ_END_N_MINUS_1, NQ_END_N, NQ_END_N_PLUS_1 };
enum { NQ_COLUMN_I = 1, NQ_COLUMN_OF_I, NQ_COLUMN_N, NQ_COLUMN_OF_N };
enum { NQ_DISTANCE_SIGNED = 1, NQ_DISTANCE_FROM_ROW, NQ_DISTANCE_ABS, NQ_DISTANCE_ABS_REVERSED };
enum { NQ_ANSWER_FALSE = 1, NQ_ANSWER_TRUE };

typedef enum {
  NQ_MACHINE_BEGINS, /* a call */
  NQ_MACHINE_RUNS,   /* the line at the call's `index` */
  NQ_MACHINE_LEAVES, /* the call has run out of lines */
  /* The rest end the run. */
  NQ_MACHINE_DONE,
  NQ_MACHINE_EMPTY_BLANK,
  NQ_MACHINE_OUTSIDE_LOOP, /* the line uses i where there is none */
  NQ_MACHINE_PAST_ARRAY,
  NQ_MACHINE_ENDLESS,
} NqMachineStep;

/* Its n is its depth. The indices count the lines in the student's order. */
typedef struct {
  int index, next_index;
  int i;
  gboolean is_in_loop, has_stored, has_printed;
} NqMachineCall;

/* What judge() has said. */
typedef struct {
  gboolean passes;
  NqBlank blank; /* on the line that has decided */
  int i;
} NqJudgement;

typedef struct {
  NqLessonState common;
  NqCodeLine lines[NQ_SEARCH_LINES];
  int indents[NQ_SEARCH_LINES];
  int fillings[NQ_BLANKS];
  NqMachineStep kind;
  NqMachineCall calls[NQ_MAX_LESSON_SIZE + 2]; /* up to the first that goes too deep */
  int array[NQ_MAX_LESSON_SIZE];
  int count;
  NqJudgement judgement; /* the last */
} NqMachine;

static inline const NqMachine *nq_machine(const NqLessonState *state) {
  return (const NqMachine *)state;
}

static inline const NqMachineCall *nq_running_call(const NqMachine *machine) {
  return &machine->calls[machine->common.depth];
}

static inline NqCodeLine nq_running_line(const NqMachine *machine) {
  return machine->lines[nq_running_call(machine)->index];
}

static inline gboolean nq_has_just_run(const NqMachine *machine, NqCodeLine line) {
  return machine->kind == NQ_MACHINE_RUNS && nq_running_line(machine) == line;
}

static inline gboolean nq_opens_block(NqCodeLine line) {
  return line == NQ_CODE_IF_FULL || line == NQ_CODE_FOR || line == NQ_CODE_IF_SAFE;
}

/* steps.c */
void nq_machine_start(NqLessonState *state);
void nq_machine_advance(NqLessonState *state);

/* With a queen for each of the first so many entries of the array. */
NqBoard nq_machine_board(const NqMachine *machine, int rows);

/* A queen above who really attacks the one in the running call's row. */
gboolean nq_machine_find_attacker(const NqMachine *machine, NqSquare *attacker);

/* listing.c */
NqCodeListing *nq_machine_listing(const NqLessonState *state, NqProgram program);
const char *nq_machine_tag(const NqLessonState *state);
