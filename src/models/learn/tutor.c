#include "models/learn/tutor.h"

#include <glib/gi18n.h>

/* So that a run of size 4 takes a quarter of a minute, whatever the speed of free stepping. */
static const double COURSE_STEPS_PER_SECOND = 8;

static const NqTreeOptions PRUNED_TREE = {.pruned = TRUE, .future = TRUE};

struct _NqTutor {
  GObject parent;
  NqLessonPlayer *player;
  gboolean is_own_move; /* the player's move is the tutor's own */
  NqTutorMode mode;

  NqCourseProgress progress;
  int finished;             /* a bit for each chapter */
  gboolean is_only_offered; /* see nq_tutor_offer_course() */
  int size_before;          /* of the search, when the course was opened */
  NqLessonState *run;       /* that the chapter has started; or NULL */
  /* These last from one visit of their chapters to the next. */
  NqStartOptions order, fillings;
  int bugs_found;

  int asked, right_at_once;
  gboolean has_missed; /* the prediction that is open now */

  char *feedback;
  gboolean was_right, shows_wrong_answer;
};

G_DEFINE_FINAL_TYPE(NqTutor, nq_tutor, G_TYPE_OBJECT)

enum {
  PROP_0,
  PROP_ACTIVE,
  PROP_CHAPTER,
  PROP_TASK,
  PROP_FINISHED_CHAPTERS,
  /* Of the question. */
  PROP_TITLE,
  PROP_TEXT,
  PROP_PROMPT,
  PROP_HAS_HINTS,
  PROP_TAKES_GO_BACK,
  PROP_LEFT_QUESTION,
  PROP_WAY_ON,
  /* Of the last answer. */
  PROP_FEEDBACK,
  PROP_WAS_RIGHT,
  PROP_SHOWS_WRONG_ANSWER,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static const NqLessonState *state_of(const NqTutor *self) {
  return nq_lesson_player_state(self->player);
}

static gboolean is_in(const NqTutor *self, NqChapterKind kind) {
  return nq_progress_is_in(&self->progress, kind);
}

static gboolean has_left_question(const NqTutor *self) {
  return nq_progress_has_left_question(&self->progress, state_of(self));
}

NqLessonPlayer *nq_tutor_player(NqTutor *tutor) {
  return tutor->player;
}

const NqCourseProgress *nq_tutor_progress(NqTutor *tutor) {
  return &tutor->progress;
}

int nq_tutor_chapter(NqTutor *tutor) {
  return tutor->progress.chapter;
}

gboolean nq_tutor_has_finished(NqTutor *tutor, int chapter) {
  return nq_has_bit((guint32)tutor->finished, chapter - 1);
}

NqTutorMode nq_tutor_mode(NqTutor *tutor) {
  return tutor->mode;
}

static char *make_title(const NqTutor *self) {
  if (self->mode == NQ_IN_CHAPTER)
    return nq_progress_title(&self->progress);
  if (self->asked == 0)
    return g_strdup(_("Predict"));
  return g_strdup_printf(_("Predict: %d of %d right at the first try"), self->right_at_once,
                         self->asked);
}

static char *make_text(const NqTutor *self) {
  if (self->mode == NQ_IN_CHAPTER)
    return nq_progress_text(&self->progress);
  return g_strdup(
      _("Say what the search does next. Either it puts a queen on the next safe square, or it "
        "goes back and takes one off."));
}

static const char *prompt_of(const NqTutor *self) {
  if (self->mode == NQ_FREE_STEPPING)
    return NULL;
  if (self->mode == NQ_IN_CHAPTER)
    return nq_progress_prompt(&self->progress, state_of(self));
  if (state_of(self)->event == NQ_EVENT_END)
    return _("The search is over. Step back, or choose another board size.");
  return _("Click the square of the next queen, or Go Back.");
}

static gboolean takes_go_back(const NqTutor *self) {
  const NqTask *task = nq_progress_open_task(&self->progress);
  if (task)
    return task->takes_go_back && !has_left_question(self);
  return self->mode == NQ_PREDICTING && state_of(self)->event != NQ_EVENT_END;
}

static NqForcedChoices choices_of_chapter(const NqTutor *self) {
  const NqTask *task = nq_progress_open_task(&self->progress);
  const gboolean has_caption = task && task->caption && !has_left_question(self);
  return (NqForcedChoices){.variant = nq_course_variant(),
                           .tree_options = is_in(self, NQ_CHAPTER_TREE) ? &PRUNED_TREE : NULL,
                           .steps_per_second = COURSE_STEPS_PER_SECOND,
                           .steps_into = nq_chapter(self->progress.chapter)->steps_into,
                           .caption = has_caption ? _(task->caption) : NULL,
                           .hides_bug = task && task->bug != NQ_BUG_NONE,
                           .size_to_remember = self->size_before,
                           .can_always_move = self->is_only_offered};
}

/* After any change of the question, or of what it hides. */
static void announce_question(NqTutor *self) {
  nq_lesson_player_force_choices(
      self->player, self->mode == NQ_IN_CHAPTER ? choices_of_chapter(self) : (NqForcedChoices){0});
  for (guint id = PROP_TITLE; id <= PROP_WAY_ON; id++)
    g_object_notify_by_pspec(G_OBJECT(self), properties[id]);
}

/* `text` may be NULL. */
static void give_feedback(NqTutor *self, gboolean right, const char *text) {
  g_free(self->feedback);
  self->feedback = g_strdup(text);
  self->was_right = right;
  self->shows_wrong_answer = FALSE;
  for (guint id = PROP_FEEDBACK; id <= PROP_SHOWS_WRONG_ANSWER; id++)
    g_object_notify_by_pspec(G_OBJECT(self), properties[id]);
}

static void set_mode(NqTutor *self, NqTutorMode mode, int chapter) {
  const gboolean was_active = self->mode != NQ_FREE_STEPPING;
  const int chapter_before = self->progress.chapter;
  self->mode = mode;
  self->progress = (NqCourseProgress){.chapter = chapter};
  self->is_only_offered = FALSE;
  give_feedback(self, FALSE, NULL);
  if (chapter > 0 || chapter_before > 0)
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_CHAPTER]);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_TASK]);
  if (was_active != (mode != NQ_FREE_STEPPING))
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_ACTIVE]);
}

static void move_player_to(NqTutor *self, guint32 step, int substep) {
  self->is_own_move = TRUE;
  nq_lesson_player_go_to_substep(self->player, step, substep);
  self->is_own_move = FALSE;
}

static void show_run_from_start(NqTutor *self, const NqLesson *lesson, int size,
                                NqStartOptions start) {
  start.seed = state_of(self)->start.seed;
  self->is_own_move = TRUE;
  nq_lesson_player_show_run(self->player, lesson, size, start);
  move_player_to(self, 0, 0);
  g_clear_pointer(&self->run, nq_lesson_state_free);
  self->run = nq_lesson_state_copy(state_of(self));
}

static gboolean chapter_shows_the_search(const NqTutor *self) {
  return is_in(self, NQ_CHAPTER_PROGRAM) || is_in(self, NQ_CHAPTER_TREE);
}

static void leave_chapter(NqTutor *self) {
  if (self->mode == NQ_IN_CHAPTER && (self->is_only_offered || !chapter_shows_the_search(self)))
    show_run_from_start(self, nq_course_lesson(), self->size_before, (NqStartOptions){0});
  nq_lesson_player_show_illustration(self->player, (NqIllustration){0});
}

void nq_tutor_leave(NqTutor *tutor) {
  leave_chapter(tutor);
  set_mode(tutor, NQ_FREE_STEPPING, 0);
  announce_question(tutor);
}

static void withdraw_offer(NqTutor *self) {
  if (self->is_only_offered)
    nq_tutor_leave(self);
}

void nq_tutor_start_predicting(NqTutor *tutor) {
  if (tutor->mode == NQ_IN_CHAPTER)
    nq_tutor_leave(tutor);
  if (state_of(tutor)->start.bug) {
    nq_page_model_tell(NQ_PAGE_MODEL(tutor->player), "%s", _("Switch the bug off to predict."));
    return;
  }
  if (!state_of(tutor)->lesson->assess) {
    nq_page_model_tell(NQ_PAGE_MODEL(tutor->player), "%s",
                       _("Predict is for the three plain backtracking searches."));
    return;
  }
  nq_lesson_player_show_illustration(tutor->player, (NqIllustration){0});
  set_mode(tutor, NQ_PREDICTING, 0);
  tutor->asked = 0;
  tutor->right_at_once = 0;
  tutor->has_missed = FALSE;
  announce_question(tutor);
}

/* Of a chapter or of Predict: the step's own picture, or the chapter's own board. */
static void show_question(NqTutor *self) {
  NqIllustration illustration = {0};
  if (is_in(self, NQ_CHAPTER_BOARD))
    illustration =
        (NqIllustration){.scene = nq_chapter(self->progress.chapter)->scene(&self->progress.placed),
                         .sentence = g_strdup("")};
  nq_lesson_player_show_illustration(self->player, illustration);
}

static void start_run_of_task(NqTutor *self) {
  const int size = nq_chapter(self->progress.chapter)->size;
  const NqBugInfo *bug = nq_bug_info(nq_progress_open_task(&self->progress)->bug);
  if (is_in(self, NQ_CHAPTER_ORDERING))
    show_run_from_start(self, &nq_ordering_lesson, size, self->order);
  else if (is_in(self, NQ_CHAPTER_BLANKS))
    show_run_from_start(self, &nq_blanks_lesson, size, self->fillings);
  else if (is_in(self, NQ_CHAPTER_BUGS))
    show_run_from_start(self, nq_faulty_lesson(bug), size, (NqStartOptions){.bug = bug});
  else
    show_run_from_start(self, nq_course_lesson(), size, (NqStartOptions){0});
}

void nq_tutor_open_chapter(NqTutor *tutor, int number) {
  const NqChapter *chapter = nq_chapter(number);
  if (tutor->mode != NQ_IN_CHAPTER)
    tutor->size_before = MIN(state_of(tutor)->size, NQ_MAX_LESSON_SIZE);
  g_object_freeze_notify(G_OBJECT(tutor)); /* until the player shows the chapter */
  set_mode(tutor, NQ_IN_CHAPTER, number);
  tutor->progress.question_step = chapter->step;
  tutor->progress.question_substep = chapter->substep;
  tutor->progress.placed.size = chapter->size;
  if (chapter->kind == NQ_CHAPTER_BUGS && !nq_tutor_has_finished(tutor, number))
    tutor->progress.task = tutor->bugs_found;
  start_run_of_task(tutor);
  move_player_to(tutor, chapter->step, chapter->substep);
  show_question(tutor);
  announce_question(tutor);
  g_object_thaw_notify(G_OBJECT(tutor));
}

int nq_tutor_chapter_to_resume(NqTutor *tutor) {
  for (int number = 1; number <= NQ_CHAPTERS; number++)
    if (!nq_tutor_has_finished(tutor, number))
      return number;
  return 1;
}

void nq_tutor_offer_course(NqTutor *tutor) {
  nq_tutor_open_chapter(tutor, nq_tutor_chapter_to_resume(tutor));
  tutor->is_only_offered = TRUE;
  announce_question(tutor);
}

void nq_tutor_take_up_course(NqTutor *tutor) {
  if (!tutor->is_only_offered)
    return;
  tutor->is_only_offered = FALSE;
  announce_question(tutor);
}

void nq_tutor_return_to_question(NqTutor *tutor) {
  if (!has_left_question(tutor))
    return;
  give_feedback(tutor, FALSE, NULL);
  move_player_to(tutor, tutor->progress.question_step, tutor->progress.question_substep);
  announce_question(tutor);
}

void nq_tutor_give_hint(NqTutor *tutor) {
  tutor->progress.hints++;
  announce_question(tutor);
}

static void open_task(NqTutor *self, int task) {
  self->progress.hints = task == self->progress.task ? self->progress.hints : 0;
  self->progress.task = task;
  self->progress.is_pausing = FALSE;
  self->progress.question_step = state_of(self)->step;
  self->progress.question_substep = state_of(self)->substep;
  if (nq_progress_is_done(&self->progress)) {
    self->finished |= (int)nq_bit(self->progress.chapter - 1);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_FINISHED_CHAPTERS]);
  }
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_TASK]);
}

static void pass_task(NqTutor *self) {
  open_task(self, self->progress.task + 1);
}

void nq_tutor_set_task(NqTutor *tutor, int task, gboolean was_right, const char *feedback) {
  give_feedback(tutor, was_right, feedback);
  open_task(tutor, task);
  announce_question(tutor);
}

void nq_tutor_go_on(NqTutor *tutor) {
  if (tutor->progress.is_pausing) {
    give_feedback(tutor, FALSE, NULL);
    pass_task(tutor);
    start_run_of_task(tutor);
    announce_question(tutor);
  } else if (tutor->progress.chapter < NQ_CHAPTERS) {
    nq_tutor_open_chapter(tutor, tutor->progress.chapter + 1);
  } else {
    nq_tutor_leave(tutor);
    nq_page_model_tell(
        NQ_PAGE_MODEL(tutor->player), "%s",
        _("That was the course. This is the full view, with every step and more algorithms."));
  }
}

/* Takes the verdict's picture, if it has one. */
static void show_verdict(NqTutor *self, NqVerdict *verdict) {
  const gboolean on_own_board = is_in(self, NQ_CHAPTER_BOARD);
  const gboolean shows_wrong_answer = verdict->scene && !on_own_board;
  if (verdict->scene) {
    const NqIllustration illustration = {
        .scene = g_steal_pointer(&verdict->scene),
        .calculation = verdict->calculation,
        .sentence = g_strdup(on_own_board ? "" : _("Your answer, tried out:"))};
    nq_lesson_player_show_illustration(self->player, illustration);
    verdict->calculation = (NqCalculation){0};
  } else if (verdict->right) {
    move_player_to(self, verdict->step, 0);
  } else {
    show_question(self); /* in place of the last answer's picture */
  }
  give_feedback(self, verdict->right, verdict->reason);
  self->shows_wrong_answer = shows_wrong_answer;
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SHOWS_WRONG_ANSWER]);
}

static NqQuestion question_of(const NqTutor *self) {
  return (NqQuestion){.state = state_of(self),
                      .program = nq_lesson_player_program(self->player),
                      .placed = self->progress.placed,
                      .task = self->progress.task};
}

static void answer_task(NqTutor *self, NqGuess guess) {
  const NqTask *task = nq_progress_open_task(&self->progress);
  const NqQuestion question = question_of(self);
  if (!task) {
    give_feedback(self, TRUE, _("This one is done."));
  } else if (has_left_question(self)) {
    nq_tutor_return_to_question(self);
  } else if (is_in(self, NQ_CHAPTER_TREE)) {
    give_feedback(self, FALSE, _("This one is answered in the tree."));
  } else if (!task->assess) {
    give_feedback(self, FALSE, _("This one is not answered on the board."));
  } else if (!guess.go_back || task->takes_go_back) {
    g_auto(NqVerdict) verdict = task->assess(&question, guess);
    show_verdict(self, &verdict);
    if (verdict.right && is_in(self, NQ_CHAPTER_BOARD))
      nq_squares_set(&self->progress.placed.queens, guess.square, TRUE);
    if (verdict.right)
      pass_task(self);
  }
}

static void answer_prediction(NqTutor *self, NqGuess guess) {
  const NqLessonState *state = state_of(self);
  if (state->event == NQ_EVENT_END) {
    give_feedback(self, FALSE, _("Nothing is left to predict."));
    return;
  }
  g_auto(NqVerdict) verdict =
      state->lesson->assess(state, nq_lesson_player_program(self->player), guess);
  if (!self->has_missed) {
    self->asked++;
    self->right_at_once += verdict.right ? 1 : 0;
  }
  self->has_missed = !verdict.right;
  show_verdict(self, &verdict);
}

void nq_tutor_answer(NqTutor *tutor, NqGuess guess) {
  tutor->is_only_offered = FALSE;
  if (tutor->mode == NQ_IN_CHAPTER)
    answer_task(tutor, guess);
  else if (tutor->mode == NQ_PREDICTING)
    answer_prediction(tutor, guess);
  announce_question(tutor);
}

void nq_tutor_show_attempt(NqTutor *tutor, NqStartOptions attempt, int size, guint32 step) {
  if (is_in(tutor, NQ_CHAPTER_ORDERING))
    tutor->order = attempt;
  else
    tutor->fillings = attempt;
  show_run_from_start(tutor, state_of(tutor)->lesson, size, attempt);
  move_player_to(tutor, step, 0);
}

void nq_tutor_pause(NqTutor *tutor, const char *feedback) {
  give_feedback(tutor, TRUE, feedback);
  tutor->progress.is_pausing = TRUE;
  tutor->bugs_found = tutor->progress.task + 1;
  announce_question(tutor);
}

/* The student has chosen another search, or has stepped where the chapter has no steps. */
static gboolean has_moved_out_of_chapter(const NqTutor *self) {
  return !nq_lesson_same_run(state_of(self), self->run) ||
         !nq_chapter_has_steps(nq_chapter(self->progress.chapter));
}

static void follow_out_of_chapter(NqTutor *self) {
  const NqLessonState *state = state_of(self);
  if (nq_is_attempt(state->lesson))
    show_run_from_start(self, nq_course_lesson(), state->size, (NqStartOptions){0});
  set_mode(self, NQ_FREE_STEPPING, 0);
  nq_page_model_tell(NQ_PAGE_MODEL(self->player), "%s",
                     _("You have left the course. Press Course to go on with it."));
}

static void follow_move_in_chapter(NqTutor *self) {
  const NqTask *task = nq_progress_open_task(&self->progress);
  if (has_moved_out_of_chapter(self)) {
    follow_out_of_chapter(self);
  } else if (task && is_in(self, NQ_CHAPTER_TREE)) {
    const NqQuestion question = question_of(self);
    g_auto(NqVerdict) verdict = task->assess(&question, (NqGuess){0});
    give_feedback(self, verdict.right, verdict.reason);
    if (verdict.right)
      pass_task(self);
  } else if (task && task->goal > 0 && state_of(self)->step >= task->goal) {
    move_player_to(self, task->goal, 0);
    pass_task(self);
  } else if (nq_progress_is_past_question(&self->progress, state_of(self))) {
    move_player_to(self, self->progress.question_step, self->progress.question_substep);
    give_feedback(self, FALSE, _("The search waits here for your answer."));
  }
}

static void follow_move(NqTutor *self) {
  if (self->is_own_move || self->mode == NQ_FREE_STEPPING)
    return;
  /* The verdict on a program holds while the student steps through it. */
  if (self->mode == NQ_PREDICTING || chapter_shows_the_search(self))
    give_feedback(self, FALSE, NULL);
  self->has_missed = FALSE;
  if (self->mode == NQ_IN_CHAPTER)
    follow_move_in_chapter(self);
  else if (!state_of(self)->lesson->assess)
    set_mode(self, NQ_FREE_STEPPING, 0);
  announce_question(self);
}

static void nq_tutor_finalize(GObject *object) {
  g_object_unref(NQ_TUTOR(object)->player);
  g_free(NQ_TUTOR(object)->feedback);
  g_clear_pointer(&NQ_TUTOR(object)->run, nq_lesson_state_free);
  G_OBJECT_CLASS(nq_tutor_parent_class)->finalize(object);
}

static void nq_tutor_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec) {
  const NqTutor *self = NQ_TUTOR(object);
  const NqTask *task = nq_progress_open_task(&self->progress);
  switch (id) {
  case PROP_ACTIVE:
    g_value_set_boolean(value, self->mode != NQ_FREE_STEPPING);
    break;
  case PROP_CHAPTER:
    g_value_set_int(value, self->progress.chapter);
    break;
  case PROP_TASK:
    g_value_set_int(value, self->progress.task);
    break;
  case PROP_FINISHED_CHAPTERS:
    g_value_set_int(value, self->finished);
    break;
  case PROP_TITLE:
    g_value_take_string(value, make_title(self));
    break;
  case PROP_TEXT:
    g_value_take_string(value, make_text(self));
    break;
  case PROP_PROMPT:
    g_value_set_string(value, prompt_of(self));
    break;
  case PROP_HAS_HINTS:
    g_value_set_boolean(value, task && task->hints[0]);
    break;
  case PROP_TAKES_GO_BACK:
    g_value_set_boolean(value, takes_go_back(self));
    break;
  case PROP_LEFT_QUESTION:
    g_value_set_boolean(value, has_left_question(self));
    break;
  case PROP_WAY_ON:
    g_value_set_string(value, nq_progress_way_on(&self->progress));
    break;
  case PROP_FEEDBACK:
    g_value_set_string(value, self->feedback);
    break;
  case PROP_WAS_RIGHT:
    g_value_set_boolean(value, self->was_right);
    break;
  case PROP_SHOWS_WRONG_ANSWER:
    g_value_set_boolean(value, self->shows_wrong_answer);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void nq_tutor_class_init(NqTutorClass *class) {
  G_OBJECT_CLASS(class)->get_property = nq_tutor_get_property;
  G_OBJECT_CLASS(class)->finalize = nq_tutor_finalize;

  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  properties[PROP_ACTIVE] = g_param_spec_boolean("active", NULL, NULL, FALSE, flags);
  properties[PROP_CHAPTER] = g_param_spec_int("chapter", NULL, NULL, 0, G_MAXINT, 0, flags);
  properties[PROP_TASK] = g_param_spec_int("task", NULL, NULL, 0, G_MAXINT, 0, flags);
  properties[PROP_FINISHED_CHAPTERS] =
      g_param_spec_int("finished-chapters", NULL, NULL, 0, G_MAXINT, 0, flags);
  properties[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, NULL, flags);
  properties[PROP_TEXT] = g_param_spec_string("text", NULL, NULL, NULL, flags);
  properties[PROP_PROMPT] = g_param_spec_string("prompt", NULL, NULL, NULL, flags);
  properties[PROP_TAKES_GO_BACK] = g_param_spec_boolean("takes-go-back", NULL, NULL, FALSE, flags);
  properties[PROP_LEFT_QUESTION] = g_param_spec_boolean("left-question", NULL, NULL, FALSE, flags);
  properties[PROP_HAS_HINTS] = g_param_spec_boolean("has-hints", NULL, NULL, FALSE, flags);
  properties[PROP_WAY_ON] = g_param_spec_string("way-on", NULL, NULL, NULL, flags);
  properties[PROP_FEEDBACK] = g_param_spec_string("feedback", NULL, NULL, NULL, flags);
  properties[PROP_WAS_RIGHT] = g_param_spec_boolean("was-right", NULL, NULL, FALSE, flags);
  properties[PROP_SHOWS_WRONG_ANSWER] =
      g_param_spec_boolean("shows-wrong-answer", NULL, NULL, FALSE, flags);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
}

static void nq_tutor_init(NqTutor *self) {
  self->order = nq_shuffled_lines();
}

NqTutor *nq_tutor_new(NqLessonPlayer *player, int finished) {
  NqTutor *self = g_object_new(NQ_TYPE_TUTOR, NULL);
  self->player = g_object_ref(player);
  self->finished = finished;
  g_signal_connect_object(player, "step-changed", G_CALLBACK(follow_move), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(player, "action-coming", G_CALLBACK(withdraw_offer), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(player, "opened-from-outside", G_CALLBACK(nq_tutor_leave), self,
                          G_CONNECT_SWAPPED);
  return self;
}
