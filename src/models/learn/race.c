#include "models/learn/race.h"

#include <glib/gi18n.h>

enum { FRAME_MILLISECONDS = 40 };

/* In steps a frame: slow enough to watch at first, and soon fast enough for a long race to end. */
static const double FIRST_PACE = 0.16;
static const double FASTEST_PACE = 1000;

/* The pace is multiplied by this in each frame. */
static const double QUICKENING = 1.018;

struct _NqRace {
  GObject parent;
  NqLessonState *runners[NQ_RUNNERS];
  double steps, pace;
  guint timer;
};

G_DEFINE_FINAL_TYPE(NqRace, nq_race, G_TYPE_OBJECT)

enum { PROP_0, PROP_SEED_LABEL, PROP_RUN_LABEL, PROP_VERDICT, N_PROPS };
static GParamSpec *properties[N_PROPS];

enum { STEPPED, N_SIGNALS };
static guint signals[N_SIGNALS];

static gboolean is_over(const NqRace *self) {
  return self->runners[0] && nq_outcome(self->runners[0]) != NQ_STILL_RUNNING &&
         nq_outcome(self->runners[1]) != NQ_STILL_RUNNING;
}

static guint32 steps_to_win(const NqLessonState *runner) {
  return nq_outcome(runner) == NQ_SOLVED ? runner->placements : G_MAXUINT32;
}

static char *make_verdict(const NqRace *self) {
  const guint32 first = steps_to_win(self->runners[0]);
  const guint32 second = steps_to_win(self->runners[1]);
  if (first == second)
    return g_strdup(first == G_MAXUINT32 ? _("Neither found a solution.") : _("It is a tie."));
  return g_strdup_printf(_("%s wins."), _(self->runners[first < second ? 0 : 1]->lesson->title));
}

guint32 nq_race_seed(NqRace *race) {
  return race->runners[0] ? race->runners[0]->start.seed : NQ_DEFAULT_SEED;
}

gboolean nq_race_is_running(NqRace *race) {
  return race->timer != 0;
}

static char *describe_seed(NqRace *self) {
  for (int i = 0; i < NQ_RUNNERS; i++)
    if (self->runners[i] && nq_lesson_is_random(self->runners[i]->lesson))
      return g_strdup_printf(_("Seed %u"), nq_race_seed(self));
  return NULL;
}

static const char *run_label(NqRace *self) {
  if (nq_race_is_running(self))
    return _("Pause");
  return is_over(self) ? _("Race Again") : _("Start");
}

static void stepped(NqRace *self) {
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SEED_LABEL]);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_RUN_LABEL]);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_VERDICT]);
  g_signal_emit(self, signals[STEPPED], 0);
}

static gboolean play_frame(gpointer data) {
  NqRace *self = data;
  self->steps += self->pace;
  self->pace = MIN(self->pace * QUICKENING, FASTEST_PACE);
  for (int i = 0; i < NQ_RUNNERS; i++)
    nq_run_to_placement(self->runners[i], (guint32)self->steps);
  if (is_over(self))
    self->timer = 0;
  stepped(self);
  return self->timer != 0;
}

void nq_race_line_up(NqRace *race, const NqLesson *const lessons[NQ_RUNNERS], int size,
                     guint32 seed) {
  g_clear_handle_id(&race->timer, g_source_remove);
  for (int i = 0; i < NQ_RUNNERS; i++) {
    g_clear_pointer(&race->runners[i], nq_lesson_state_free);
    race->runners[i] = nq_lesson_start_from(lessons[i], size, (NqStartOptions){.seed = seed});
  }
  race->steps = 1; /* so that the first frame shows a move */
  race->pace = FIRST_PACE;
  stepped(race);
}

void nq_race_toggle_running(NqRace *race) {
  const NqLessonState *first = race->runners[0];
  if (is_over(race))
    nq_race_line_up(race, (const NqLesson *[]){first->lesson, race->runners[1]->lesson},
                    first->size, first->start.seed + 1);
  if (race->timer)
    g_clear_handle_id(&race->timer, g_source_remove);
  else
    race->timer =
        g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, FRAME_MILLISECONDS, play_frame, race, NULL);
  stepped(race);
}

NqScene *nq_race_scene(NqRace *race, int runner) {
  const NqLessonState *state = race->runners[runner];
  NqScene *scene = state->lesson->scene(state);
  nq_marks_clear(&scene->marks);
  scene->marks.conflicts = TRUE;
  scene->marks.solved = nq_outcome(state) == NQ_SOLVED;
  return scene;
}

char *nq_race_caption(NqRace *race, int runner) {
  const guint32 steps = race->runners[runner]->placements;
  const NqLabel count = nq_count_label(steps);
  switch (nq_outcome(race->runners[runner])) {
  case NQ_SOLVED:
    return g_strdup_printf(ngettext("Solved in %s step", "Solved in %s steps", steps), count.text);
  case NQ_STUCK:
    return g_strdup_printf(ngettext("Stuck after %s step", "Stuck after %s steps", steps),
                           count.text);
  case NQ_CUT_OFF:
    return g_strdup_printf(_("Cut off at %s steps"), count.text);
  default:
    return g_strdup_printf(ngettext("%s step", "%s steps", steps), count.text);
  }
}

static void nq_race_finalize(GObject *object) {
  NqRace *self = NQ_RACE(object);
  g_clear_handle_id(&self->timer, g_source_remove);
  for (int i = 0; i < NQ_RUNNERS; i++)
    g_clear_pointer(&self->runners[i], nq_lesson_state_free);
  G_OBJECT_CLASS(nq_race_parent_class)->finalize(object);
}

static void nq_race_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec) {
  NqRace *self = NQ_RACE(object);
  switch (id) {
  case PROP_SEED_LABEL:
    g_value_take_string(value, describe_seed(self));
    break;
  case PROP_RUN_LABEL:
    g_value_set_string(value, run_label(self));
    break;
  case PROP_VERDICT:
    g_value_take_string(value, is_over(self) ? make_verdict(self) : NULL);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void nq_race_class_init(NqRaceClass *class) {
  G_OBJECT_CLASS(class)->get_property = nq_race_get_property;
  G_OBJECT_CLASS(class)->finalize = nq_race_finalize;

  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  properties[PROP_SEED_LABEL] = g_param_spec_string("seed-label", NULL, NULL, NULL, flags);
  properties[PROP_RUN_LABEL] = g_param_spec_string("run-label", NULL, NULL, NULL, flags);
  properties[PROP_VERDICT] = g_param_spec_string("verdict", NULL, NULL, NULL, flags);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);

  signals[STEPPED] = g_signal_new("stepped", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void nq_race_init(NqRace *self) {
}
