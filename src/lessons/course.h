/* The course: six chapters on watching the textbook search, and four on writing it. Each is a few
 * tasks, with a few sentences for each. */
#pragma once

#include "lessons/lesson.h"

enum { NQ_CHAPTERS = 10, NQ_MAX_HINTS = 3 };

/* How a chapter's tasks are answered. */
typedef enum {
  NQ_CHAPTER_BOARD,    /* with queens on a board of its own */
  NQ_CHAPTER_PROGRAM,  /* with a square or by stepping, beside the program */
  NQ_CHAPTER_TREE,     /* with a node of the tree, which has its pruned branches */
  NQ_CHAPTER_ORDERING, /* see attempt.h */
  NQ_CHAPTER_BLANKS,   /* likewise */
  NQ_CHAPTER_BUGS,     /* with the wrong line of a program */
  NQ_CHAPTER_HOMEWORK, /* with a program of one's own; see grading/homework.h */
} NqChapterKind;

/* What may stand beside the board, as a set. */
typedef enum {
  NQ_PANE_ARRAY = 1 << 0,
  NQ_PANE_CODE = 1 << 1,
  NQ_PANE_STACK = 1 << 2,
  NQ_PANE_PRINTED = 1 << 3,
  NQ_PANE_TREE = 1 << 4,
  NQ_PANES_BUT_TREE = NQ_PANE_ARRAY | NQ_PANE_CODE | NQ_PANE_STACK | NQ_PANE_PRINTED,
  NQ_ALL_PANES = NQ_PANES_BUT_TREE | NQ_PANE_TREE,
} NqPanes;

/* One of a chapter's tasks, as it is put to the student. */
typedef struct {
  const NqLessonState *state;
  NqProgram program;
  NqBoard placed; /* by the right answers so far */
  int task;
} NqQuestion;

typedef NqVerdict NqAssessAnswer(const NqQuestion *question, NqGuess guess);

/* Here and below, the texts are to be translated. A task starts where the last one has ended. */
typedef struct {
  const char *text; /* or NULL. It stays when the last task is done, so it must still hold then. */
  const char *prompt;
  const char *hints[NQ_MAX_HINTS + 1]; /* ends in NULL */
  /* Where the step would give the answer away: it stands in for the step's sentence, and the rest
   * of what tells of the next step is hidden. Or NULL. */
  const char *caption;
  NqAssessAnswer *assess; /* for a square or a node */
  gboolean takes_go_back;
  guint32 goal; /* instead, the step that the student has to get to; or 0 */
  NqBug bug;    /* instead, the bug to find */
} NqTask;

typedef struct {
  const char *title;
  const NqTask *tasks; /* ends in {0} */
  const char *conclusion;
  NqChapterKind kind;
  NqPanes panes;
  gboolean speaks_of_stack; /* which even a narrow window must then show */
  int size;
  guint32 step;
  int substep;
  gboolean steps_into;                      /* each safety test */
  NqScene *(*scene)(const NqBoard *placed); /* for NQ_CHAPTER_BOARD */
} NqChapter;

/* From 1 to NQ_CHAPTERS. */
const NqChapter *nq_chapter(int number);

/* Whether the player's steps are on show there. */
static inline gboolean nq_chapter_has_steps(const NqChapter *chapter) {
  return chapter->kind != NQ_CHAPTER_BOARD && chapter->kind != NQ_CHAPTER_HOMEWORK;
}

/* The chapters speak of this program's functions and variables by name. */
const NqLesson *nq_course_lesson(void);
const NqLessonVariant *nq_course_variant(void);

/* On a click at this line, from 0, of the unmarked listing of a program with a bug. */
NqVerdict nq_assess_wrong_line(const NqQuestion *question, int line);
