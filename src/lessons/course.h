/* The short course on the textbook search. Each chapter is a few sentences and some tasks. */
#pragma once

#include "lessons/lesson.h"

enum { NQ_CHAPTERS = 6, NQ_MAX_TASKS = 4 };

/* Where a chapter happens. */
typedef enum {
  NQ_STAGE_BOARD,   /* a board of its own, on which the student places queens */
  NQ_STAGE_PROGRAM, /* a step of the search, beside the program */
  NQ_STAGE_TREE,    /* the tree with its pruned branches; an answer is a move to a node */
} NqStage;

/* One of a chapter's tasks, as it is put to the student. */
typedef struct {
  const NqLessonState *state;
  NqProgram program;
  NqBoard placed; /* by the right answers so far */
  int task;
} NqQuestion;

/* The texts are to be translated. */
typedef struct {
  const char *title, *text;
  const char *tasks[NQ_MAX_TASKS + 1]; /* ends in NULL */
  const char *conclusion;
  int size;
  guint32 step;
  NqStage stage;
  gboolean takes_go_back;
  const NqSquare *asked; /* gets a question mark; or NULL */
  NqVerdict (*assess)(const NqQuestion *question, NqGuess guess);

  /* For NQ_STAGE_BOARD: what stands above the board, and the board with those queens on it. */
  const char *caption;
  NqScene *(*scene)(const NqBoard *placed);
} NqChapter;

/* From 1 to NQ_CHAPTERS. */
const NqChapter *nq_chapter(int number);

/* The chapters speak of this program's functions and variables by name. */
const NqLesson *nq_course_lesson(void);
const NqLessonVariant *nq_course_variant(void);
