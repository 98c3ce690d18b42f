/* The model of the Learn page: plays a lesson, and goes to any of its steps.
 *
 * Signals:
 *   "run-started"          there is another lesson, size, seed or bug
 *   "step-changed"         the step is another
 *   "view-changed"         after that, and when anything else on show has changed
 *   "opened-from-outside"  Check or a file is about to show something, and questions must give way
 */
#pragma once

#include "follow/program-lesson.h"
#include "lessons/faulty-lesson.h"
#include "lessons/starting-board.h"
#include "models/page-model.h"

#define NQ_TYPE_LESSON_PLAYER (nq_lesson_player_get_type())
G_DECLARE_FINAL_TYPE(NqLessonPlayer, nq_lesson_player, NQ, LESSON_PLAYER, NqPageModel)

NqLessonPlayer *nq_lesson_player_new(const NqLesson *lesson, int size);

const NqLessonState *nq_lesson_player_state(NqLessonPlayer *player);

/* NULL for the moment that it takes to make. Moves that are asked for meanwhile wait for it. */
const NqTimeline *nq_lesson_player_timeline(NqLessonPlayer *player);

/* These start a new run. A size that the lesson lacks gives its largest, with a notice. */
void nq_lesson_player_set_lesson(NqLessonPlayer *player, const NqLesson *lesson);
void nq_lesson_player_set_seed(NqLessonPlayer *player, guint32 seed);

/* A run that is on show already keeps its step and its timeline. */
void nq_lesson_player_show_run(NqLessonPlayer *player, const NqLesson *lesson, int size,
                               NqStartOptions start);

/* With as many of that step's substeps as it has, up to this one. */
void nq_lesson_player_go_to_substep(NqLessonPlayer *player, guint32 step, int substep);

/* The first step at which the faulty program parts from the right one; or a notice. */
void nq_lesson_player_go_to_mistake(NqLessonPlayer *player);

/* In the textbook search, with or without a bug: the step that decides the fate of this board. */
void nq_lesson_player_find_board(NqLessonPlayer *player, const NqBoard *board);

/* Emits "opened-from-outside". */
void nq_lesson_player_open_from_outside(NqLessonPlayer *player);

/* Plays a person's own program, until a lesson is chosen. This too leaves the course or Predict. */
void nq_lesson_player_watch_program(NqLessonPlayer *player, NqFollowing *following);

/* NULL in a lesson. */
NqFollowing *nq_lesson_player_following(NqLessonPlayer *player);

/* At the end of a local search that a restart may help. */
gboolean nq_lesson_player_is_stuck(NqLessonPlayer *player);

/* From a random board, with the next seed. */
void nq_lesson_player_restart(NqLessonPlayer *player);

/* For the local search on show. It passes the start's remark on to the user. */
void nq_lesson_player_start_from(NqLessonPlayer *player, const NqGivenStart *given);

/* An index that the lesson lacks gives its last variant. */
void nq_lesson_player_set_variant(NqLessonPlayer *player, guint index);
void nq_lesson_player_set_language(NqLessonPlayer *player, NqLanguage language);
void nq_lesson_player_set_tree_options(NqLessonPlayer *player, NqTreeOptions options);

/* Whether a single move also stops at each substep. */
void nq_lesson_player_set_steps_into(NqLessonPlayer *player, gboolean steps_into);

/* What the course puts in place of the user's choices. All zeros is nothing; the rest must last. */
typedef struct {
  const NqLessonVariant *variant; /* where the lesson has it */
  const NqTreeOptions *tree_options;
  double steps_per_second;
  gboolean steps_into;
  const char *caption;      /* see NqTask */
  gboolean hides_bug;       /* from the listing and the calculation */
  int size_to_remember;     /* in place of the chapter's */
  gboolean can_always_move; /* at either end too, since an action will get another run */
} NqForcedChoices;

void nq_lesson_player_force_choices(NqLessonPlayer *player, NqForcedChoices forced);

NqProgram nq_lesson_player_program(NqLessonPlayer *player);
NqTreeOptions nq_lesson_player_tree_options(NqLessonPlayer *player);
const NqCalculation *nq_lesson_player_calculation(NqLessonPlayer *player);
const NqCodeListing *nq_lesson_player_listing(NqLessonPlayer *player);

/* The line of that listing that runs; −1 where it would give a hidden bug away. */
int nq_lesson_player_line(NqLessonPlayer *player);
NqProgramMemory nq_lesson_player_memory(NqLessonPlayer *player);

/* The last so many lines that the program has printed, filled up with blank ones. */
char *nq_lesson_player_printed(NqLessonPlayer *player, guint lines);

/* What is shown in place of the step's own picture. */
typedef struct {
  NqScene *scene;
  NqCalculation calculation;
  char *sentence; /* NULL keeps the step's */
} NqIllustration;

/* Takes all three. It lasts until the next move; a NULL scene ends it too. */
void nq_lesson_player_show_illustration(NqLessonPlayer *player, NqIllustration illustration);

void nq_lesson_player_set_speed(NqLessonPlayer *player, double steps_per_second);
void nq_lesson_player_skip(NqLessonPlayer *player, NqTimelineSkip *skip);
