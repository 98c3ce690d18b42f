#include "models/learn/tutor.h"

#include <glib/gi18n.h>

typedef enum { FREE_STEPPING, IN_CHAPTER, PREDICTING } Mode;

struct _NqTutor {
  GObject parent;
  NqLessonPlayer *player;
  gboolean steering; /* the player's move is the tutor's own */
  Mode mode;

  int chapter;
  int task;
  guint32 question_step;
  NqBoard placed;

  int asked, right_at_once;
  gboolean has_missed; /* the prediction that is open now */
};

G_DEFINE_FINAL_TYPE(NqTutor, nq_tutor, G_TYPE_OBJECT)

static const NqTreeOptions PRUNED_TREE = {.pruned = TRUE, .future = TRUE};

static const NqLessonState *state_of(const NqTutor *self) {
  return nq_lesson_player_state(self->player);
}

static gboolean is_done(const NqTutor *self) {
  return self->mode == IN_CHAPTER && !nq_chapter(self->chapter)->tasks[self->task];
}

static gboolean has_strayed(const NqTutor *self) {
  return self->mode == IN_CHAPTER && !is_done(self) &&
         nq_chapter(self->chapter)->stage == NQ_STAGE_PROGRAM &&
         state_of(self)->step != self->question_step;
}

static void publish_chapter(NqTutor *self) {
  const NqChapter *chapter = nq_chapter(self->chapter);
  const char *task = is_done(self) ? _(chapter->conclusion) : _(chapter->tasks[self->task]);
  if (has_strayed(self))
    task = _("You have stepped away from the question.");
  nq_publish_text(
      self, "title",
      /* Translators: as in “3 of 6: The Safety Test”. */
      g_strdup_printf(_("%d of %d: %s"), self->chapter, NQ_CHAPTERS, _(chapter->title)));
  nq_publish_text(self, "text", g_strdup(_(chapter->text)));
  nq_publish_text(self, "task", g_strdup(task));
  nq_publish_flag(self, "takes-go-back",
                  chapter->takes_go_back && !is_done(self) && !has_strayed(self));
}

static void publish_prediction(NqTutor *self) {
  const gboolean over = state_of(self)->event == NQ_EVENT_END;
  nq_publish_text(self, "title",
                  self->asked == 0 ? g_strdup(_("Predict"))
                                   : g_strdup_printf(_("Predict: %d of %d right at the first try"),
                                                     self->right_at_once, self->asked));
  nq_publish_text(self, "text",
                  g_strdup(_("Say what the search does next. Either it puts a queen on the next "
                             "safe square, or it goes back and takes one off.")));
  nq_publish_text(self, "task",
                  g_strdup(over ? _("The search is over. Step back, or choose another board size.")
                                : _("Click the square of the next queen, or Go Back.")));
  nq_publish_flag(self, "takes-go-back", !over);
}

static void publish(NqTutor *self) {
  if (self->mode == IN_CHAPTER)
    publish_chapter(self);
  else if (self->mode == PREDICTING)
    publish_prediction(self);
  nq_publish_flag(self, "strayed", has_strayed(self));
  nq_publish_flag(self, "done", is_done(self));
  nq_publish_flag(self, "predicting", self->mode == PREDICTING);
  nq_publish_int(self, "chapter", self->mode == IN_CHAPTER ? self->chapter : 0);
  nq_publish_flag(self, "active", self->mode != FREE_STEPPING);
}

/* `text` may be NULL. */
static void give_feedback(NqTutor *self, gboolean right, const char *text) {
  nq_publish_flag(self, "supposing", FALSE);
  nq_publish_flag(self, "right", right);
  nq_publish_text(self, "feedback", g_strdup(text));
}

static void steer_to(NqTutor *self, int size, guint32 step) {
  self->steering = TRUE;
  nq_page_model_set_size(NQ_PAGE_MODEL(self->player), size);
  nq_page_model_go_to(NQ_PAGE_MODEL(self->player), step);
  self->steering = FALSE;
}

static void enter(NqTutor *self, Mode mode) {
  self->mode = mode;
  give_feedback(self, FALSE, NULL);
  nq_lesson_player_show_aside(self->player, (NqAside){0});
  nq_lesson_player_impose(self->player, NULL, NULL);
}

void nq_tutor_leave(NqTutor *tutor) {
  enter(tutor, FREE_STEPPING);
  publish(tutor);
}

void nq_tutor_start_predicting(NqTutor *tutor) {
  if (state_of(tutor)->start.bug) {
    nq_page_model_tell(NQ_PAGE_MODEL(tutor->player), "%s", _("Switch the bug off to predict."));
    return;
  }
  if (!state_of(tutor)->lesson->judge) {
    nq_page_model_tell(NQ_PAGE_MODEL(tutor->player), "%s",
                       _("Predict is for the three plain backtracking searches."));
    return;
  }
  enter(tutor, PREDICTING);
  tutor->asked = 0;
  tutor->right_at_once = 0;
  tutor->has_missed = FALSE;
  publish(tutor);
}

/* Of a chapter or of Predict: the step's own picture, or the chapter's own board. */
static void show_question(NqTutor *self) {
  const NqChapter *chapter = self->mode == IN_CHAPTER ? nq_chapter(self->chapter) : NULL;
  const NqLessonState *state = state_of(self);
  NqAside aside = {0};
  if (chapter && chapter->stage == NQ_STAGE_BOARD) {
    aside.scene = chapter->scene(&self->placed);
    aside.sentence = _(chapter->caption);
  } else if (chapter && chapter->asked) {
    aside.scene = state->lesson->scene(state);
    aside.working = nq_lesson_working(state, nq_lesson_player_program(self->player));
    nq_marks_add(&aside.scene->marks, NQ_MARK_ASKED, *chapter->asked);
  }
  nq_lesson_player_show_aside(self->player, aside);
}

void nq_tutor_open_chapter(NqTutor *tutor, int number) {
  const NqChapter *chapter = nq_chapter(number);
  tutor->steering = TRUE;
  nq_page_model_set_size(NQ_PAGE_MODEL(tutor->player), chapter->size);
  nq_lesson_player_set_lesson(tutor->player, nq_course_lesson());
  tutor->steering = FALSE;
  enter(tutor, IN_CHAPTER);
  tutor->chapter = number;
  tutor->task = 0;
  tutor->question_step = chapter->step;
  tutor->placed = (NqBoard){.size = chapter->size};
  nq_lesson_player_impose(tutor->player, nq_course_variant(),
                          chapter->stage == NQ_STAGE_TREE ? &PRUNED_TREE : NULL);
  steer_to(tutor, chapter->size, chapter->step);
  show_question(tutor);
  publish(tutor);
}

void nq_tutor_return_to_question(NqTutor *tutor) {
  if (!has_strayed(tutor))
    return;
  give_feedback(tutor, FALSE, NULL);
  steer_to(tutor, state_of(tutor)->size, tutor->question_step);
  show_question(tutor);
  publish(tutor);
}

int nq_tutor_chapter_to_resume(NqTutor *tutor) {
  const guint32 finished = (guint32)nq_published_int(tutor, "finished");
  for (int number = 1; number <= NQ_CHAPTERS; number++)
    if (!nq_has_bit(finished, number - 1))
      return number;
  return 1;
}

/* Takes the verdict's picture, if it has one. */
static void show_verdict(NqTutor *self, NqVerdict *verdict) {
  const NqChapter *chapter = self->mode == IN_CHAPTER ? nq_chapter(self->chapter) : NULL;
  const gboolean on_own_board = chapter && chapter->stage == NQ_STAGE_BOARD;
  const gboolean supposing = verdict->scene && !on_own_board;
  if (verdict->scene) {
    const NqAside aside = {.scene = g_steal_pointer(&verdict->scene),
                           .working = verdict->working,
                           .sentence =
                               on_own_board ? _(chapter->caption) : _("Your answer, tried out:")};
    nq_lesson_player_show_aside(self->player, aside);
    verdict->working = (NqWorking){0};
  } else if (verdict->right) {
    steer_to(self, state_of(self)->size, verdict->step);
  } else {
    show_question(self); /* in place of the last answer's picture */
  }
  give_feedback(self, verdict->right, verdict->reason);
  nq_publish_flag(self, "supposing", supposing);
}

static NqVerdict judge_task(NqTutor *self, NqGuess guess) {
  const NqQuestion question = {.state = state_of(self),
                               .program = nq_lesson_player_program(self->player),
                               .placed = self->placed,
                               .task = self->task};
  return nq_chapter(self->chapter)->judge(&question, guess);
}

static void pass_task(NqTutor *self) {
  self->task++;
  self->question_step = state_of(self)->step;
  if (is_done(self))
    nq_publish_int(self, "finished",
                   nq_published_int(self, "finished") | (int)nq_bit(self->chapter - 1));
}

static void answer_task(NqTutor *self, NqGuess guess) {
  const NqChapter *chapter = nq_chapter(self->chapter);
  if (is_done(self)) {
    give_feedback(self, TRUE, _("This chapter is done."));
  } else if (has_strayed(self)) {
    nq_tutor_return_to_question(self);
  } else if (chapter->stage == NQ_STAGE_TREE) {
    give_feedback(self, FALSE, _("This one is answered in the tree."));
  } else if (!guess.go_back || chapter->takes_go_back) {
    g_auto(NqVerdict) verdict = judge_task(self, guess);
    show_verdict(self, &verdict);
    if (verdict.right && chapter->stage == NQ_STAGE_BOARD)
      nq_squares_set(&self->placed.queens, guess.square, TRUE);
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
      state->lesson->judge(state, nq_lesson_player_program(self->player), guess);
  if (!self->has_missed) {
    self->asked++;
    self->right_at_once += verdict.right ? 1 : 0;
  }
  self->has_missed = !verdict.right;
  show_verdict(self, &verdict);
}

void nq_tutor_answer(NqTutor *tutor, NqGuess guess) {
  if (tutor->mode == IN_CHAPTER)
    answer_task(tutor, guess);
  else if (tutor->mode == PREDICTING)
    answer_prediction(tutor, guess);
  publish(tutor);
}

static void follow_move_in_chapter(NqTutor *self) {
  const NqChapter *chapter = nq_chapter(self->chapter);
  if (state_of(self)->size != chapter->size || state_of(self)->lesson != nq_course_lesson() ||
      chapter->stage == NQ_STAGE_BOARD) {
    self->mode = FREE_STEPPING;
    nq_lesson_player_impose(self->player, NULL, NULL);
    nq_page_model_tell(NQ_PAGE_MODEL(self->player), "%s",
                       _("You have left the course. Press Course to go on with it."));
  } else if (chapter->stage == NQ_STAGE_TREE && !is_done(self)) {
    g_auto(NqVerdict) verdict = judge_task(self, (NqGuess){0});
    give_feedback(self, verdict.right, verdict.reason);
    if (verdict.right)
      pass_task(self);
  }
}

static void follow_move(NqTutor *self) {
  if (self->steering || self->mode == FREE_STEPPING)
    return;
  give_feedback(self, FALSE, NULL);
  self->has_missed = FALSE;
  if (self->mode == IN_CHAPTER)
    follow_move_in_chapter(self);
  else if (!state_of(self)->lesson->judge)
    self->mode = FREE_STEPPING;
  publish(self);
}

static void nq_tutor_finalize(GObject *object) {
  g_object_unref(NQ_TUTOR(object)->player);
  G_OBJECT_CLASS(nq_tutor_parent_class)->finalize(object);
}

static void nq_tutor_class_init(NqTutorClass *class) {
  G_OBJECT_CLASS(class)->finalize = nq_tutor_finalize;
  nq_declare_published(class, G_TYPE_STRING,
                       (const char *[]){"title", "text", "task", "feedback", NULL});
  nq_declare_published(class, G_TYPE_BOOLEAN,
                       (const char *[]){"active", "predicting", "right", "supposing",
                                        "takes-go-back", "strayed", "done", NULL});
  nq_declare_published(class, G_TYPE_INT, (const char *[]){"chapter", "finished", NULL});
}

static void nq_tutor_init(NqTutor *self) {
}

NqTutor *nq_tutor_new(NqLessonPlayer *player, int finished) {
  NqTutor *self = g_object_new(NQ_TYPE_TUTOR, NULL);
  self->player = g_object_ref(player);
  nq_publish_int(self, "finished", finished);
  g_signal_connect_object(player, "moved", G_CALLBACK(follow_move), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(player, "summoned", G_CALLBACK(nq_tutor_leave), self, G_CONNECT_SWAPPED);
  return self;
}
