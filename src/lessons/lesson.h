/* A lesson is an algorithm that can be watched step by step. Learn, `trace` and the export know a
 * lesson only through this header. meson.build has the list of them. */
#pragma once

#include "bugs/bug.h"
#include "draw/scene.h"
#include "draw/tree.h"
#include "lessons/calculation.h"
#include "lessons/guess.h"
#include "lessons/lesson-list.h"
#include "lessons/program-memory.h"

/* Any lesson can be watched up to this size. */
enum { NQ_MAX_LESSON_SIZE = NQ_MAX_TREE_SIZE };

enum { NQ_MAX_COUNTERS = 4, NQ_MAX_CHOICES = 8, NQ_DEFAULT_SEED = 1 };

typedef struct NqLesson NqLesson;
typedef struct NqCodeListing NqCodeListing;

/* The kinds of step that a reader can skip to. */
typedef enum {
  NQ_EVENT_ORDINARY,
  NQ_EVENT_PLACEMENT, /* a queen is placed, or moved */
  NQ_EVENT_SOLUTION,  /* or any board that a program with a bug takes for one */
  NQ_EVENT_BACKTRACK,
  NQ_EVENT_END,
} NqEvent;

typedef enum {
  NQ_FAMILY_BACKTRACKING,
  NQ_FAMILY_LOOK_AHEAD,
  NQ_FAMILY_LOCAL_SEARCH, /* has a start and a seed, and can be watched up to NQ_MAX_SIZE */
  NQ_FAMILIES,
} NqLessonFamily;

enum { NQ_LEFT_TO_CHANCE = -1 };

/* Where a local search starts, which bug the faulty search has, or what a student has chosen. It
 * is compared byte for byte, and so has no padding. */
typedef struct {
  guint32 seed;
  gint16 by_column;    /* each column has one queen, who moves within it; or else each row */
  gint16 given_boards; /* only a population uses more than the first */
  /* The column of each row's queen, or the row of each column's. It may be NQ_LEFT_TO_CHANCE. */
  gint8 given[NQ_MAX_POPULATION][NQ_MAX_SIZE];
  const NqBugInfo *bug;           /* NULL in every other lesson */
  guint8 choices[NQ_MAX_CHOICES]; /* see attempt.h */
} NqStartOptions;

/* All that there is to know about one step. Each lesson has a struct of its own that begins with
 * this one. It must own no memory, since it is copied byte for byte. */
typedef struct {
  const NqLesson *lesson;
  int size;
  NqStartOptions start;
  guint32 step;       /* from 0; counted by nq_lesson_advance() */
  int substep;        /* how far nq_lesson_step_into() has gone from that step towards the next */
  guint32 solutions;  /* so far, this step's included; counted there too */
  guint32 placements; /* likewise */
  NqEvent event;
  int depth; /* how many calls wait for the one that runs */
} NqLessonState;

/* One way to write the algorithm. Its listings are FILE-LANGUAGE.txt, in the lesson's folder. */
typedef struct {
  const char *title;     /* to be translated */
  const char *file;      /* NULL for the lesson's name */
  NqNotation notation;   /* as its program numbers rows and columns */
  gconstpointer details; /* for the lesson's own use */
} NqLessonVariant;

/* For the row of a lesson that is written in one way only, which counts from 0. */
#define NQ_ONE_VARIANT                                                                             \
  .variants = &(const NqLessonVariant){.notation = NQ_FROM_ZERO}, .variant_count = 1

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
  const char *tag;
  const char *text; /* to be translated */
} NqComment;

typedef struct {
  const char *title; /* translated */
  const char *name;  /* for `trace --summary`; NULL to leave it out there */
  guint64 value;
} NqCounter;

struct NqLesson {
  const char *name;            /* of its folder, on the command line and in the settings */
  const char *title, *purpose; /* to be translated; the second is a short line */
  NqLessonFamily family;
  gboolean is_users_own;   /* see follow/program-lesson.h */
  gboolean has_population; /* of boards, each with a queen in every column */
  /* How a worksheet tells a student to trace it; to be translated. NULL for a local search. */
  const char *tracing_rule;
  gsize state_size;
  const NqLessonVariant *variants;
  guint variant_count;
  const NqComment *comments; /* ends in {0}; or NULL */

  /* Makes step 0 of a state that is all zeros but for its lesson, size and start. It must work up
   * to NQ_MAX_SIZE. */
  void (*start)(NqLessonState *state);
  /* Makes one step, and sets `event` and `depth`. Never called after NQ_EVENT_END. */
  void (*advance)(NqLessonState *state);

  NqScene *(*scene)(const NqLessonState *state);
  char *(*sentence)(const NqLessonState *state, const NqLessonVariant *variant);
  /* The tag of the listing's line to highlight: see code-listing.h. */
  const char *(*listing_tag)(const NqLessonState *state);
  /* Returns how many it filled in. */
  guint (*counters)(const NqLessonState *state, NqCounter counters[NQ_MAX_COUNTERS]);

  /* As it is once the step's line has run. It starts from all zeros. */
  void (*memory)(const NqLessonState *state, NqProgram program, NqProgramMemory *memory);

  /* These may be NULL. */
  char *(*counters_note)(const NqLessonState *state);
  /* Goes part of the way to the next step, if there is more to show on that way. */
  gboolean (*step_into)(NqLessonState *state);
  /* What is printed at a solution or at the end; or NULL. Without this, a solution prints the
   * array. */
  char *(*printed)(const NqLessonState *state, NqProgram program);
  NqCodeListing *(*listing)(const NqLessonState *state,
                            NqProgram program); /* in place of the files */
  /* Suits the listing to this run, while it still has its tags. */
  void (*edit_listing)(const NqLessonState *state, NqProgram program, GString *source);
  void (*calculation)(const NqLessonState *state, NqProgram program, NqCalculation *calculation);
  NqTree *(*tree)(const NqLessonState *state, NqTreeOptions options);
  /* Is this where the next queen goes, or does the search go back? Never asked at the end. */
  NqVerdict (*assess)(const NqLessonState *state, NqProgram program, NqGuess guess);
};

/* lesson-table.c */

/* NQ_LESSONS of them, in the order of their families, and then NULL. The first is the default. */
const NqLesson *const *nq_lessons(void);
const NqLesson *nq_default_lesson(void);

/* The default, for NULL. Fails, and names those that there are. */
const NqLesson *nq_lesson_named(const char *name, GError **error);

/* lesson.c */

const char *nq_family_title(NqLessonFamily family);

static inline gboolean nq_lesson_is_random(const NqLesson *lesson) {
  return lesson->family == NQ_FAMILY_LOCAL_SEARCH;
}

/* Whether it runs by row or by column, as its start says. */
static inline gboolean nq_lesson_can_be_transposed(const NqLesson *lesson) {
  return nq_lesson_is_random(lesson) && !lesson->has_population;
}

static inline gboolean nq_size_has_solutions(int size) {
  return size != 2 && size != 3;
}

/* At which it can be watched. */
int nq_lesson_largest_size(const NqLesson *lesson);

/* The number of the first row and of the first column. */
static inline int nq_variant_base(const NqLessonVariant *variant) {
  return variant->notation == NQ_FROM_ONE ? 1 : 0;
}

/* The variant that numbers rows and columns so; or else the first. */
const NqLessonVariant *nq_lesson_variant_for(const NqLesson *lesson, NqNotation notation);

static inline NqProgram nq_usual_program(const NqLesson *lesson) {
  return (NqProgram){.variant = &lesson->variants[0], .language = NQ_LANGUAGE_JAVA};
}

/* "distances"; or the lesson's name, where it has one variant. */
const char *nq_variant_name(const NqLesson *lesson, const NqLessonVariant *variant);
/* Fails, and names those that there are. */
const NqLessonVariant *nq_lesson_variant_named(const NqLesson *lesson, const char *name,
                                               GError **error);

/* Step 0. The first takes the usual seed. */
NqLessonState *nq_lesson_start(const NqLesson *lesson, int size);
NqLessonState *nq_lesson_start_from(const NqLesson *lesson, int size, NqStartOptions start);
NqLessonState *nq_lesson_rewind(const NqLessonState *state);

/* Whether they are steps of one run. */
gboolean nq_lesson_same_run(const NqLessonState *a, const NqLessonState *b);

/* FALSE at the end. */
gboolean nq_lesson_advance(NqLessonState *state);

/* Where the next step is a safety test, goes on to its next comparison that finds no clash. FALSE
 * if there is none. A substep has the number of the step before it, so that steps keep theirs. */
gboolean nq_lesson_step_into(NqLessonState *state);

/* Steps into it until it has so many substeps, or there are no more. */
void nq_lesson_go_to_substep(NqLessonState *state, int substep);

/* The first step after this one with that event; or else the last. */
guint32 nq_lesson_next_event(const NqLessonState *from, NqEvent event);

NqLessonState *nq_lesson_state_copy(const NqLessonState *state);
void nq_lesson_state_free(NqLessonState *state);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqLessonState, nq_lesson_state_free)

/* "Hill Climbing, 8 × 8, seed 1". */
char *nq_lesson_describe_run(const NqLessonState *state);

/* "tests=876 placements=113 solutions=1", the same in every locale. */
char *nq_lesson_summary(const NqLessonState *state);

NqProgramMemory nq_lesson_memory(const NqLessonState *state, NqProgram program);
NqCalculation nq_lesson_calculation(const NqLessonState *state, NqProgram program);
