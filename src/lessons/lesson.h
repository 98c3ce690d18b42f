/* A lesson is an algorithm that can be watched step by step. Learn, `trace` and the export know a
 * lesson only through this header. lessons.c has the table of them. */
#pragma once

#include "guess.h"
#include "program-memory.h"
#include "scene.h"
#include "tree.h"
#include "working.h"

enum { NQ_MAX_LESSON_SIZE = NQ_MAX_TREE_SIZE, NQ_MAX_COUNTERS = 4 };

typedef struct NqLesson NqLesson;

/* The kinds of step that a reader can skip to. */
typedef enum {
  NQ_EVENT_ORDINARY,
  NQ_EVENT_PLACEMENT,
  NQ_EVENT_SOLUTION,
  NQ_EVENT_BACKTRACK,
  NQ_EVENT_END,
} NqEvent;

/* All that there is to know about one step. Each lesson has a struct of its own that begins with
 * this one. It must own no memory, since it is copied byte for byte. */
typedef struct {
  const NqLesson *lesson;
  int size;
  guint32 step;      /* from 0; counted by nq_lesson_advance() */
  guint32 solutions; /* so far, this step's included; counted there too */
  NqEvent event;
  int depth; /* how many calls wait for the one that runs */
} NqLessonState;

/* One way to write the algorithm. Its listings are LESSON/FILE-LANGUAGE.txt. */
typedef struct {
  const char *title; /* to be translated */
  const char *file;
  NqNotation notation;   /* as its program numbers rows and columns */
  gconstpointer details; /* for the lesson's own use */
} NqLessonVariant;

/* The settings store these values. */
typedef enum {
  NQ_LANGUAGE_C = 0,
  NQ_LANGUAGE_JAVA = 1,
  NQ_LANGUAGE_PYTHON = 2,
  NQ_LANGUAGES
} NqLanguage;

/* The one of a lesson's programs that is on show. */
typedef struct {
  const NqLessonVariant *variant;
  NqLanguage language;
} NqProgram;

/* Stands at the end of the line with that tag, in each listing that has it. */
typedef struct {
  const char *line;
  const char *text; /* to be translated */
} NqComment;

typedef struct {
  const char *title; /* translated */
  const char *name;  /* for `trace --summary`; NULL to leave it out there */
  guint64 value;
} NqCounter;

struct NqLesson {
  const char *name; /* also its folder */
  gsize state_size;
  const NqLessonVariant *variants;
  guint variant_count;
  const NqComment *comments; /* ends in {0}; or NULL */

  /* Makes step 0 of a state that is all zeros but for its lesson and size. */
  void (*start)(NqLessonState *state);
  /* Makes one step, and sets `event` and `depth`. Never called after NQ_EVENT_END. */
  void (*advance)(NqLessonState *state);

  NqScene *(*scene)(const NqLessonState *state);
  char *(*sentence)(const NqLessonState *state, const NqLessonVariant *variant);
  /* The tag of the listing's line to light: see code-listing.h. */
  const char *(*listing_line)(const NqLessonState *state);
  /* Returns how many it filled in. */
  guint (*counters)(const NqLessonState *state, NqCounter counters[NQ_MAX_COUNTERS]);

  /* These may be NULL, and their panels then stay empty. */
  char *(*counters_note)(const NqLessonState *state);
  /* As it is once the step's line has run. Both of these start from all zeros. */
  void (*memory)(const NqLessonState *state, NqProgram program, NqMemory *memory);
  void (*working)(const NqLessonState *state, NqProgram program, NqWorking *working);
  NqTree *(*tree)(const NqLessonState *state, NqTreeOptions options);
  /* Is this where the next queen goes, or does the search go back? Never asked at the end. */
  NqVerdict (*judge)(const NqLessonState *state, NqProgram program, NqGuess guess);
};

/* Ends in NULL. The first is the one that Learn and `trace` show. */
const NqLesson *const *nq_lessons(void);
const NqLesson *nq_default_lesson(void);

/* The variant that numbers rows and columns so; or else the first. */
const NqLessonVariant *nq_lesson_variant_for(const NqLesson *lesson, NqNotation notation);

/* Step 0. */
NqLessonState *nq_lesson_start(const NqLesson *lesson, int size);

/* FALSE at the end. */
gboolean nq_lesson_advance(NqLessonState *state);

/* The first step after this one with that event; or else the last. */
guint32 nq_lesson_next_event(const NqLessonState *from, NqEvent event);

NqLessonState *nq_lesson_state_copy(const NqLessonState *state);
void nq_lesson_state_free(NqLessonState *state);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqLessonState, nq_lesson_state_free)

/* "tests=876 placements=113 solutions=1", the same in every locale. */
char *nq_lesson_summary(const NqLessonState *state);

NqMemory nq_lesson_memory(const NqLessonState *state, NqProgram program);
NqWorking nq_lesson_working(const NqLessonState *state, NqProgram program);
