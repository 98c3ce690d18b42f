#include "models/learn/restarts.h"

#include "lessons/comparison.h"
#include "models/job.h"

#include <glib/gi18n.h>

/* Many runs of one search, from which its chance of success is estimated. */
typedef struct {
  const NqLesson *lesson;
  int size;
  NqTally tally;
} Sample;

struct _NqRestarts {
  GObject parent;
  NqTally tries;
  GHashTable *counted; /* their NqStartOptions, as GBytes */
  Sample sample;       /* without runs, until the job is done */
  NqJob *job;
};

G_DEFINE_FINAL_TYPE(NqRestarts, nq_restarts, G_TYPE_OBJECT)

enum { PROP_0, PROP_SUMMARY, N_PROPS };
static GParamSpec *properties[N_PROPS];

static guint64 all_steps(const NqTally *tally) {
  return tally->steps_when_solved + tally->steps_when_stuck;
}

static char *describe_expectation(const NqTally *sample) {
  if (sample->solved == 0)
    return g_strdup_printf(_("None of %s random starts is solved."),
                           nq_count_label(sample->runs).text);
  g_autofree char *tries = nq_mean_label(sample->runs, sample->solved);
  g_autofree char *steps = nq_mean_label(all_steps(sample), sample->solved);
  return g_strdup_printf(_("A random start is solved with p ≈ %.3f, so expect 1/p ≈ %s tries and "
                           "%s steps for each solution."),
                         (double)sample->solved / sample->runs, tries, steps);
}

static char *make_summary(const NqRestarts *self) {
  const NqTally *tries = &self->tries;
  if (tries->runs == 0)
    return NULL;
  g_autofree char *so_far =
      g_strdup_printf(_("Tries: %s. Solved: %s. Steps: %s."), nq_count_label(tries->runs).text,
                      nq_count_label(tries->solved).text, nq_count_label(all_steps(tries)).text);
  if (self->sample.tally.runs == 0)
    return g_steal_pointer(&so_far);
  g_autofree char *expectation = describe_expectation(&self->sample.tally);
  return g_strconcat(so_far, "\u2003", expectation, NULL);
}

static gboolean take_sample(gpointer data, NqJob *job, GError **error) {
  Sample *sample = data;
  for (guint32 run = 0; run < NQ_DEFAULT_RUNS; run++) {
    if (nq_watch_stopped(nq_job_watch(job)))
      return nq_fail_stopped(error);
    nq_tally_run(&sample->tally, sample->lesson, sample->size, NQ_DEFAULT_SEED + run);
  }
  return TRUE;
}

static void on_sample_taken(gpointer owner, gpointer data, const GError *error) {
  NqRestarts *self = owner;
  self->sample = *(const Sample *)data;
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SUMMARY]);
}

static void on_step(NqRestarts *self, NqLessonPlayer *player) {
  static const NqJobType type = {.work = take_sample, .done = on_sample_taken, .free_data = g_free};
  const NqLessonState *state = nq_lesson_player_state(player);
  if (!nq_lesson_is_random(state->lesson) || nq_outcome(state) == NQ_STILL_RUNNING ||
      !g_hash_table_add(self->counted, g_bytes_new(&state->start, sizeof state->start)))
    return;
  nq_tally_add(&self->tries, state);
  if (self->tries.runs == 1)
    nq_job_start(&self->job, &type, g_memdup2(&self->sample, sizeof self->sample), self);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SUMMARY]);
}

static void on_run_started(NqRestarts *self, NqLessonPlayer *player) {
  const NqLessonState *state = nq_lesson_player_state(player);
  if (state->lesson == self->sample.lesson && state->size == self->sample.size)
    return;
  nq_job_cancel(&self->job);
  g_hash_table_remove_all(self->counted);
  self->tries = (NqTally){0};
  self->sample = (Sample){.lesson = state->lesson, .size = state->size};
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SUMMARY]);
}

static void nq_restarts_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec) {
  g_value_take_string(value, make_summary(NQ_RESTARTS(object)));
}

static void nq_restarts_finalize(GObject *object) {
  nq_job_cancel(&NQ_RESTARTS(object)->job);
  g_hash_table_unref(NQ_RESTARTS(object)->counted);
  G_OBJECT_CLASS(nq_restarts_parent_class)->finalize(object);
}

static void nq_restarts_class_init(NqRestartsClass *class) {
  G_OBJECT_CLASS(class)->get_property = nq_restarts_get_property;
  G_OBJECT_CLASS(class)->finalize = nq_restarts_finalize;
  properties[PROP_SUMMARY] =
      g_param_spec_string("summary", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
}

static void nq_restarts_init(NqRestarts *self) {
  self->counted =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
}

NqRestarts *nq_restarts_new(NqLessonPlayer *player) {
  NqRestarts *self = g_object_new(NQ_TYPE_RESTARTS, NULL);
  g_signal_connect_object(player, "run-started", G_CALLBACK(on_run_started), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(player, "step-changed", G_CALLBACK(on_step), self, G_CONNECT_SWAPPED);
  on_run_started(self, player);
  return self;
}
