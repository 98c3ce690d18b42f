#include "models/learn/lesson-player.h"

#include "lessons/attempt.h"
#include "lessons/printed.h"
#include "models/learn/playback.h"
#include "models/learn/timeline-maker.h"

#include <glib/gi18n.h>
#include <math.h>

enum { SLOWEST_WHOLE_SPEED = 3 };

/* So far ahead, a step is reached without the timeline. */
enum { LONGEST_WALK = 64 };

enum { EVERY_SUBSTEP = G_MAXINT };

typedef enum { TO_STEP, BY_SKIP, TO_MISTAKE, TO_BOARD } JumpKind;

typedef struct {
  JumpKind kind; /* which says which of the others counts */
  guint64 step;
  int substep; /* with `step` */
  NqTimelineSkip *skip;
  NqBoard board;
} Jump;

struct _NqLessonPlayer {
  NqPageModel parent;
  guint variant_index;
  NqLanguage language;
  NqTreeOptions tree_options;
  gboolean steps_into;
  NqForcedChoices forced;
  NqCodeListing *listing; /* or NULL, until it is asked for */
  NqIllustration illustration;
  NqCalculation calculation; /* the step's own */
  NqLessonState *state;
  NqFollowing *following; /* which has the state's lesson; or NULL */
  NqTimelineMaker maker;
  gboolean has_pending_jump;
  Jump pending_jump;
  double steps_per_second; /* that the user has chosen */
  NqPlayback playback;
};

G_DEFINE_FINAL_TYPE(NqLessonPlayer, nq_lesson_player, NQ_TYPE_PAGE_MODEL)

enum { PROP_0, PROP_SENTENCE, PROP_NUMBER, PROP_SPEED_LABEL, PROP_SEED, PROP_IS_RANDOM, N_PROPS };
static GParamSpec *properties[N_PROPS];

enum { RUN_STARTED, STEP_CHANGED, VIEW_CHANGED, OPENED_FROM_OUTSIDE, N_SIGNALS };
static guint signals[N_SIGNALS];

NqProgram nq_lesson_player_program(NqLessonPlayer *player) {
  const NqLesson *lesson = player->state->lesson;
  const NqLessonVariant *chosen =
      &lesson->variants[MIN(player->variant_index, lesson->variant_count - 1)];
  for (guint i = 0; i < lesson->variant_count; i++)
    if (&lesson->variants[i] == player->forced.variant)
      chosen = player->forced.variant;
  return (NqProgram){.variant = chosen,
                     .language = player->following
                                     ? player->following->run->source->language->colors
                                     : player->language};
}

static char *make_sentence(NqLessonPlayer *self) {
  if (self->illustration.sentence)
    return g_strdup(self->illustration.sentence);
  if (self->forced.caption)
    return g_strdup(self->forced.caption);
  return self->state->lesson->sentence(self->state, nq_lesson_player_program(self).variant);
}

gboolean nq_lesson_player_is_stuck(NqLessonPlayer *player) {
  const NqLessonState *state = player->state;
  return nq_lesson_is_random(state->lesson) && state->event == NQ_EVENT_END &&
         state->solutions == 0 && nq_size_has_solutions(state->size);
}

static void show_step(NqLessonPlayer *self) {
  const NqLessonState *state = self->state;
  nq_calculation_clear(&self->calculation);
  if (!self->forced.caption && !self->forced.hides_bug)
    self->calculation = nq_lesson_calculation(state, nq_lesson_player_program(self));
  nq_page_model_set_scene(NQ_PAGE_MODEL(self), self->illustration.scene
                                                   ? nq_scene_copy(self->illustration.scene)
                                                   : state->lesson->scene(state));
  nq_page_model_set_running(NQ_PAGE_MODEL(self), nq_playback_is_running(&self->playback));
  const gboolean may_be_anywhere = self->has_pending_jump || self->forced.can_always_move;
  nq_page_model_set_can_move(NQ_PAGE_MODEL(self), may_be_anywhere || state->step > 0,
                             may_be_anywhere || state->event != NQ_EVENT_END);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SENTENCE]);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_NUMBER]);
  g_signal_emit(self, signals[VIEW_CHANGED], 0);
}

static void drop_illustration(NqLessonPlayer *self) {
  g_clear_pointer(&self->illustration.scene, nq_scene_free);
  nq_calculation_clear(&self->illustration.calculation);
  g_clear_pointer(&self->illustration.sentence, g_free);
}

static void drop_listing(NqLessonPlayer *self) {
  g_clear_pointer(&self->listing, nq_code_listing_free);
}

static void show_move(NqLessonPlayer *self) {
  drop_illustration(self);
  g_signal_emit(self, signals[STEP_CHANGED], 0);
  show_step(self);
}

static void pause_playing(NqLessonPlayer *self) {
  nq_playback_stop(&self->playback);
  show_step(self);
}

static void take_state(NqLessonPlayer *self, NqLessonState *state) {
  g_clear_pointer(&self->state, nq_lesson_state_free);
  self->state = state;
}

/* There must be a timeline. `remark` may receive something to tell the user. */
static guint64 find_goal(NqLessonPlayer *self, const Jump *jump, char **remark) {
  guint32 mistake = 0;
  switch (jump->kind) {
  case BY_SKIP:
    return jump->skip(self->maker.timeline, self->state);
  case TO_MISTAKE:
    if (nq_find_first_mistake(self->maker.timeline, &mistake))
      return mistake;
    *remark = g_strdup(_("At this size the bug changes nothing. Try a larger board."));
    return self->state->step;
  case TO_BOARD:
    return nq_find_step_of_board(self->maker.timeline, &jump->board, remark);
  default:
    return jump->step;
  }
}

static void make_jump(NqLessonPlayer *self, Jump jump) {
  g_autofree char *remark = NULL;
  const guint32 now = self->state->step;
  const guint32 nearest = self->state->substep > 0 ? now + 1 : now;
  const gboolean is_near =
      jump.kind == TO_STEP && jump.step >= nearest && jump.step <= now + LONGEST_WALK;
  self->has_pending_jump = !self->maker.timeline && !is_near;
  self->pending_jump = jump;
  if (self->maker.timeline) {
    const guint64 step = find_goal(self, &jump, &remark);
    take_state(self, nq_timeline_seek(self->maker.timeline, step));
  } else if (is_near) {
    while (self->state->step < jump.step && nq_lesson_advance(self->state))
      continue;
  }
  if (!self->has_pending_jump)
    nq_lesson_go_to_substep(self->state, jump.substep);
  nq_playback_stop(&self->playback);
  show_move(self);
  if (remark)
    nq_page_model_tell(NQ_PAGE_MODEL(self), "%s", remark);
}

void nq_lesson_player_skip(NqLessonPlayer *player, NqTimelineSkip *skip) {
  make_jump(player, (Jump){.kind = BY_SKIP, .skip = skip});
}

static void go_to(NqPageModel *model, guint64 step) {
  make_jump(NQ_LESSON_PLAYER(model), (Jump){.kind = TO_STEP, .step = step});
}

void nq_lesson_player_go_to_substep(NqLessonPlayer *player, guint32 step, int substep) {
  make_jump(player, (Jump){.kind = TO_STEP, .step = step, .substep = substep});
}

void nq_lesson_player_find_board(NqLessonPlayer *player, const NqBoard *board) {
  make_jump(player, (Jump){.kind = TO_BOARD, .board = *board});
}

static gboolean steps_into(const NqLessonPlayer *self) {
  return self->steps_into || self->forced.steps_into;
}

/* FALSE at the end. */
static gboolean advance(NqLessonPlayer *self) {
  return (steps_into(self) && nq_lesson_step_into(self->state)) || nq_lesson_advance(self->state);
}

static void move_back_from(NqLessonPlayer *self, guint32 step) {
  const int substep = self->has_pending_jump ? 0 : self->state->substep;
  if (substep > 0)
    nq_lesson_player_go_to_substep(self, step, steps_into(self) ? substep - 1 : 0);
  else
    nq_lesson_player_go_to_substep(self, MAX(step, 1) - 1, steps_into(self) ? EVERY_SUBSTEP : 0);
}

static void move_on_from(NqLessonPlayer *self, guint64 step) {
  if (self->has_pending_jump) {
    go_to(NQ_PAGE_MODEL(self), step + 1);
    return;
  }
  advance(self);
  nq_playback_stop(&self->playback);
  show_move(self);
}

static void move(NqPageModel *model, NqMove where) {
  NqLessonPlayer *self = NQ_LESSON_PLAYER(model);
  const guint64 past_any_end = G_MAXUINT32;
  guint64 step = self->state->step;
  if (self->has_pending_jump && self->pending_jump.kind == TO_STEP)
    step = MIN(self->pending_jump.step, past_any_end);
  switch (where) {
  case NQ_FIRST:
    go_to(model, 0);
    break;
  case NQ_PREVIOUS:
    move_back_from(self, (guint32)step);
    break;
  case NQ_NEXT:
    move_on_from(self, step);
    break;
  case NQ_LAST:
    go_to(model, past_any_end);
    break;
  }
}

static void play(gpointer player, long steps) {
  NqLessonPlayer *self = player;
  for (long step = 0; step < steps; step++)
    advance(self);
  if (self->state->event == NQ_EVENT_END)
    nq_playback_stop(&self->playback);
  show_move(self);
}

static void pass_speed(NqLessonPlayer *self) {
  const double forced = self->forced.steps_per_second;
  nq_playback_set_speed(&self->playback, forced > 0 ? forced : self->steps_per_second);
}

static void toggle_running(NqPageModel *model) {
  NqLessonPlayer *self = NQ_LESSON_PLAYER(model);
  if (nq_playback_is_running(&self->playback)) {
    pause_playing(self);
    return;
  }
  if (!advance(self))
    take_state(self, nq_lesson_rewind(self->state));
  nq_playback_start(&self->playback);
  show_move(self);
}

static void in_view_changed(NqPageModel *model) {
  if (!nq_page_model_is_in_view(model))
    pause_playing(NQ_LESSON_PLAYER(model));
}

static char *describe_speed(double steps_per_second) {
  g_autofree char *figure = steps_per_second < SLOWEST_WHOLE_SPEED
                                ? g_strdup_printf("%.1f", steps_per_second)
                                : g_strdup(nq_count_label((guint64)llround(steps_per_second)).text);
  return g_strdup_printf(_("%s/s"), figure);
}

void nq_lesson_player_set_speed(NqLessonPlayer *player, double steps_per_second) {
  player->steps_per_second = steps_per_second;
  g_object_notify_by_pspec(G_OBJECT(player), properties[PROP_SPEED_LABEL]);
  pass_speed(player);
}

static void on_timeline_ready(gpointer player) {
  NqLessonPlayer *self = player;
  if (self->has_pending_jump)
    make_jump(self, self->pending_jump);
  else
    show_step(self);
}

static int largest_size(const NqLesson *lesson, const NqBugInfo *bug) {
  if (lesson->is_users_own)
    return NQ_MAX_SIZE;
  return bug ? bug->largest_size : nq_lesson_largest_size(lesson);
}

static void start_run(NqLessonPlayer *self, const NqLesson *lesson, int size,
                      NqStartOptions start) {
  NqFollowing *last_program = g_steal_pointer(&self->following);
  if (lesson->is_users_own)
    self->following = nq_following_ref(nq_following_of(lesson));

  take_state(self, nq_lesson_start_from(lesson, size, start));
  drop_listing(self);
  self->has_pending_jump = FALSE;
  nq_timeline_maker_start(&self->maker, self->state, self->following);
  nq_playback_stop(&self->playback);
  nq_page_model_set_largest_size(NQ_PAGE_MODEL(self), largest_size(lesson, start.bug));
  show_move(self);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SEED]);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_IS_RANDOM]);
  g_signal_emit(self, signals[RUN_STARTED], 0);
  g_clear_pointer(&last_program, nq_following_unref); /* now that nothing shows it */
  nq_page_model_changed(NQ_PAGE_MODEL(self));
}

static void set_size(NqPageModel *model, int size) {
  NqLessonPlayer *self = NQ_LESSON_PLAYER(model);
  const NqStartOptions start = self->state->start;
  if (self->following) {
    nq_page_model_tell(model, "%s",
                       _("Your program ran at this size. To change it, go back to Check."));
    g_object_notify(G_OBJECT(model), "size"); /* puts the window's field back */
    return;
  }
  start_run(self, self->state->lesson, size,
            (NqStartOptions){.seed = start.seed, .by_column = start.by_column, .bug = start.bug});
}

void nq_lesson_player_set_lesson(NqLessonPlayer *player, const NqLesson *lesson) {
  const NqLessonState *state = player->state;
  const int largest = nq_lesson_largest_size(lesson);
  if (lesson == state->lesson)
    return;
  if (state->size <= largest) {
    /* A population could not keep a board of rows. */
    const gboolean keeps_board = state->start.by_column || !lesson->has_population;
    NqStartOptions start = keeps_board ? state->start : (NqStartOptions){.seed = state->start.seed};
    start.bug = NULL;
    memset(start.choices, 0, sizeof start.choices);
    start_run(player, lesson, state->size, start);
    return;
  }
  start_run(player, lesson, largest, (NqStartOptions){.seed = state->start.seed});
  nq_page_model_tell(NQ_PAGE_MODEL(player), _("This search can be watched up to size %d."),
                     largest);
}

void nq_lesson_player_show_run(NqLessonPlayer *player, const NqLesson *lesson, int size,
                               NqStartOptions start) {
  const NqLessonState wanted = {.lesson = lesson, .size = size, .start = start};
  if (!nq_lesson_same_run(player->state, &wanted))
    start_run(player, lesson, size, start);
}

void nq_lesson_player_go_to_mistake(NqLessonPlayer *player) {
  const NqWrongStep *own = player->following ? &player->following->mistake : NULL;
  if (own && nq_wrong_step_is_recorded(own))
    go_to(NQ_PAGE_MODEL(player), own->step);
  else if (own)
    nq_page_model_tell(NQ_PAGE_MODEL(player), "%s", _("No wrong step was found in this program."));
  else if (player->state->start.bug)
    make_jump(player, (Jump){.kind = TO_MISTAKE});
  else
    nq_page_model_tell(NQ_PAGE_MODEL(player), "%s", _("No bug is switched on."));
}

void nq_lesson_player_open_from_outside(NqLessonPlayer *player) {
  g_signal_emit(player, signals[OPENED_FROM_OUTSIDE], 0);
}

void nq_lesson_player_watch_program(NqLessonPlayer *player, NqFollowing *following) {
  nq_lesson_player_open_from_outside(player);
  start_run(player, &following->lesson, CLAMP(following->size, 1, NQ_MAX_SIZE),
            (NqStartOptions){.seed = player->state->start.seed});
}

NqFollowing *nq_lesson_player_following(NqLessonPlayer *player) {
  return player->following;
}

void nq_lesson_player_set_seed(NqLessonPlayer *player, guint32 seed) {
  NqStartOptions start = player->state->start;
  start.seed = seed;
  start_run(player, player->state->lesson, player->state->size, start);
}

void nq_lesson_player_restart(NqLessonPlayer *player) {
  const NqLessonState *state = player->state;
  start_run(player, state->lesson, state->size,
            (NqStartOptions){.seed = state->start.seed + 1,
                             .by_column = state->start.by_column,
                             .bug = state->start.bug});
}

void nq_lesson_player_start_from(NqLessonPlayer *player, const NqGivenStart *given) {
  NqStartOptions start = given->options;
  start.seed = player->state->start.seed;
  start_run(player, player->state->lesson, given->size, start);
  if (given->remark)
    nq_page_model_tell(NQ_PAGE_MODEL(player), "%s", given->remark);
}

const NqLessonState *nq_lesson_player_state(NqLessonPlayer *player) {
  return player->state;
}

const NqTimeline *nq_lesson_player_timeline(NqLessonPlayer *player) {
  return player->maker.timeline;
}

void nq_lesson_player_set_variant(NqLessonPlayer *player, guint index) {
  player->variant_index = index;
  drop_listing(player);
  show_step(player);
}

void nq_lesson_player_set_language(NqLessonPlayer *player, NqLanguage language) {
  player->language = language;
  drop_listing(player);
  show_step(player);
}

void nq_lesson_player_set_tree_options(NqLessonPlayer *player, NqTreeOptions options) {
  player->tree_options = options;
  show_step(player);
}

void nq_lesson_player_set_steps_into(NqLessonPlayer *player, gboolean steps_into) {
  player->steps_into = steps_into;
}

void nq_lesson_player_force_choices(NqLessonPlayer *player, NqForcedChoices forced) {
  if (forced.variant != player->forced.variant || forced.hides_bug != player->forced.hides_bug)
    drop_listing(player);
  player->forced = forced;
  pass_speed(player);
  show_step(player);
}

NqTreeOptions nq_lesson_player_tree_options(NqLessonPlayer *player) {
  return player->forced.tree_options ? *player->forced.tree_options : player->tree_options;
}

const NqCodeListing *nq_lesson_player_listing(NqLessonPlayer *player) {
  const NqProgram program = nq_lesson_player_program(player);
  if (!player->listing)
    player->listing = player->forced.hides_bug && player->state->start.bug
                          ? nq_code_listing_new_unmarked(player->state, program)
                          : nq_code_listing_new(player->state, program);
  return player->listing;
}

int nq_lesson_player_line(NqLessonPlayer *player) {
  const NqLessonState *state = player->state;
  if (player->forced.hides_bug && state->start.bug && nq_is_first_mistake(state))
    return -1;
  return nq_code_listing_line(nq_lesson_player_listing(player), state);
}

NqProgramMemory nq_lesson_player_memory(NqLessonPlayer *player) {
  NqProgramMemory memory = nq_lesson_memory(player->state, nq_lesson_player_program(player));
  if (player->forced.caption || player->forced.hides_bug)
    nq_memory_hide_where_it_returns(&memory);
  return memory;
}

char *nq_lesson_player_printed(NqLessonPlayer *player, guint lines) {
  if (player->following)
    return nq_following_printed_at(player->following, player->state->step, lines);
  return nq_printed_so_far(player->maker.timeline, player->state, nq_lesson_player_program(player),
                           lines);
}

const NqCalculation *nq_lesson_player_calculation(NqLessonPlayer *player) {
  return player->illustration.scene ? &player->illustration.calculation : &player->calculation;
}

void nq_lesson_player_show_illustration(NqLessonPlayer *player, NqIllustration illustration) {
  drop_illustration(player);
  player->illustration = illustration;
  pause_playing(player);
}

static void remember(NqPageModel *model, NqSavedState *state) {
  const int forced = NQ_LESSON_PLAYER(model)->forced.size_to_remember;
  state->learn_size = forced > 0 ? forced : MIN(nq_page_model_size(model), NQ_MAX_LESSON_SIZE);
}

/* Only a listed lesson can be run again from its name: an attempt or one's own program cannot. */
static gboolean is_a_listed_lesson(const NqLessonPlayer *self) {
  return !self->following && !nq_is_attempt(self->state->lesson);
}

static void add_lesson(NqPageModel *model, NqMoment *moment) {
  NqLessonPlayer *self = NQ_LESSON_PLAYER(model);
  const gboolean is_on_its_way = self->has_pending_jump && self->pending_jump.kind == TO_STEP;
  if (!is_a_listed_lesson(self))
    return;
  moment->run = nq_lesson_rewind(self->state);
  moment->program = nq_lesson_player_program(self);
  moment->step =
      is_on_its_way ? (guint32)MIN(self->pending_jump.step, G_MAXUINT32) : self->state->step;
  moment->substep = self->state->substep;
}

static void offer_export(NqPageModel *model, NqExport *export) {
  NqLessonPlayer *self = NQ_LESSON_PLAYER(model);
  /* A slide has no room for a program of any length, so one's own gives just its board. So does an
   * attempt, which lacks what a worksheet needs. */
  if (is_a_listed_lesson(self))
    export->lesson_state = nq_lesson_state_copy(self->state);
  export->last_step = self->maker.timeline ? self->maker.timeline->last_step : G_MAXUINT32;
  export->lesson.program = nq_lesson_player_program(self);
  export->lesson.tree = nq_lesson_player_tree_options(self);
  export->name = g_strdup_printf("queens-%d-step-%u", self->state->size, self->state->step);
  export->footnote = make_sentence(self);
  export->style.notation = nq_lesson_player_program(self).variant->notation;
}

static void nq_lesson_player_finalize(GObject *object) {
  NqLessonPlayer *self = NQ_LESSON_PLAYER(object);
  nq_playback_stop(&self->playback);
  drop_illustration(self);
  drop_listing(self);
  nq_calculation_clear(&self->calculation);
  nq_timeline_maker_clear(&self->maker);
  nq_lesson_state_free(self->state);
  g_clear_pointer(&self->following, nq_following_unref);
  G_OBJECT_CLASS(nq_lesson_player_parent_class)->finalize(object);
}

static void nq_lesson_player_get_property(GObject *object, guint id, GValue *value,
                                          GParamSpec *pspec) {
  NqLessonPlayer *self = NQ_LESSON_PLAYER(object);
  switch (id) {
  case PROP_SENTENCE:
    g_value_take_string(value, make_sentence(self));
    break;
  case PROP_NUMBER:
    g_value_set_string(value, nq_count_label(self->state->step).text);
    break;
  case PROP_SPEED_LABEL:
    g_value_take_string(value, describe_speed(self->steps_per_second));
    break;
  case PROP_SEED:
    g_value_take_string(value, g_strdup_printf("%u", self->state->start.seed));
    break;
  case PROP_IS_RANDOM:
    g_value_set_boolean(value, nq_lesson_is_random(self->state->lesson));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void nq_lesson_player_class_init(NqLessonPlayerClass *class) {
  G_OBJECT_CLASS(class)->get_property = nq_lesson_player_get_property;
  NqPageModelClass *model = NQ_PAGE_MODEL_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = nq_lesson_player_finalize;
  model->set_size = set_size;
  model->remember = remember;
  model->add_lesson = add_lesson;
  model->offer_export = offer_export;
  model->in_view_changed = in_view_changed;
  model->move = move;
  model->go_to = go_to;
  model->toggle_running = toggle_running;

  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  properties[PROP_SENTENCE] = g_param_spec_string("sentence", NULL, NULL, NULL, flags);
  properties[PROP_NUMBER] = g_param_spec_string("number", NULL, NULL, NULL, flags);
  properties[PROP_SPEED_LABEL] = g_param_spec_string("speed-label", NULL, NULL, NULL, flags);
  properties[PROP_SEED] = g_param_spec_string("seed", NULL, NULL, NULL, flags);
  properties[PROP_IS_RANDOM] = g_param_spec_boolean("is-random", NULL, NULL, FALSE, flags);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);

  signals[RUN_STARTED] = g_signal_new("run-started", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[STEP_CHANGED] = g_signal_new("step-changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST,
                                       0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[VIEW_CHANGED] = g_signal_new("view-changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST,
                                       0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[OPENED_FROM_OUTSIDE] =
      g_signal_new("opened-from-outside", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                   NULL, NULL, G_TYPE_NONE, 0);
}

static void nq_lesson_player_init(NqLessonPlayer *self) {
  self->steps_per_second = 1;
  self->playback = (NqPlayback){.play = play, .owner = self, .steps_per_second = 1};
  self->maker = (NqTimelineMaker){.ready = on_timeline_ready, .owner = self};
}

NqLessonPlayer *nq_lesson_player_new(const NqLesson *lesson, int size) {
  NqLessonPlayer *self = g_object_new(NQ_TYPE_LESSON_PLAYER, NULL);
  start_run(self, lesson, size, (NqStartOptions){.seed = NQ_DEFAULT_SEED});
  return self;
}
