#include "lessons/comparison.h"

#include <glib/gi18n.h>
#include <math.h>

enum { SMALLEST_MEAN_WITHOUT_DECIMALS = 100 };

NqOutcome nq_outcome(const NqLessonState *state) {
  if (state->solutions > 0)
    return NQ_SOLVED;
  if (state->event == NQ_EVENT_END)
    return NQ_STUCK;
  return state->placements >= NQ_CUT_OFF_STEPS ? NQ_CUT_OFF : NQ_STILL_RUNNING;
}

void nq_run_to_placement(NqLessonState *state, guint32 placements) {
  while (nq_outcome(state) == NQ_STILL_RUNNING && state->placements < placements)
    nq_lesson_advance(state);
}

void nq_tally_add(NqTally *tally, const NqLessonState *state) {
  tally->runs++;
  if (nq_outcome(state) == NQ_SOLVED) {
    tally->solved++;
    tally->steps_when_solved += state->placements;
  } else if (nq_outcome(state) == NQ_STUCK) {
    tally->stuck++;
    tally->steps_when_stuck += state->placements;
  }
}

void nq_tally_run(NqTally *tally, const NqLesson *lesson, int size, guint32 seed) {
  g_autoptr(NqLessonState) state =
      nq_lesson_start_from(lesson, size, (NqStartOptions){.seed = seed});
  nq_run_to_placement(state, NQ_CUT_OFF_STEPS);
  nq_tally_add(tally, state);
}

gboolean nq_compare_at_size(int size, NqComparisonSettings settings, NqTally tallies[NQ_LESSONS],
                            NqWatch *watch) {
  for (int i = 0; i < NQ_LESSONS; i++) {
    const NqLesson *lesson = nq_lessons()[i];
    const guint runs = nq_lesson_is_random(lesson) ? settings.runs : 1;
    tallies[i] = (NqTally){0};
    for (guint run = 0; run < runs; run++) {
      if (nq_watch_stopped(watch))
        return FALSE;
      nq_tally_run(&tallies[i], lesson, size, settings.seed + run);
      nq_watch_report(watch, (i + (run + 1.0) / runs) / NQ_LESSONS);
    }
  }
  return TRUE;
}

gboolean nq_compare_growth(int largest, NqComparisonSettings settings, NqGrowth *growth,
                           NqWatch *watch) {
  static const int usual_sizes[NQ_MAX_GROWTH_SIZES - 1] = {4, 6, 8, 10, 12, 16, 20, 24, 28};
  *growth = (NqGrowth){.settings = settings};
  for (gsize i = 0; i < G_N_ELEMENTS(usual_sizes) && usual_sizes[i] < largest; i++)
    growth->sizes[growth->size_count++] = usual_sizes[i];
  growth->sizes[growth->size_count++] = largest;

  /* The time up to a size grows about as its fourth power. */
  double done = 0;
  for (int i = 0; i < growth->size_count; i++) {
    const double share = pow((double)growth->sizes[i] / largest, 4);
    NqWatch step = nq_watch_step(watch, done, share);
    if (!nq_compare_at_size(growth->sizes[i], settings, growth->tallies[i], &step))
      return FALSE;
    done = share;
  }
  return TRUE;
}

char *nq_mean_label(guint64 sum, guint runs) {
  if (runs == 0)
    return g_strdup("–");
  const double mean = (double)sum / runs;
  if (runs > 1 && mean < SMALLEST_MEAN_WITHOUT_DECIMALS)
    return g_strdup_printf("%.1f", mean);
  return g_strdup(nq_count_label((guint64)llround(mean)).text);
}

char *nq_tally_label(const NqTally *tally) {
  if (tally->solved == 0)
    return g_strdup(tally->stuck < tally->runs ? _("cut off") : _("failed"));
  g_autofree char *mean = nq_mean_label(tally->steps_when_solved, tally->solved);
  if (tally->solved == tally->runs)
    return g_steal_pointer(&mean);
  /* Neither 0% nor 100% would be true. */
  const long percent = lround(100.0 * tally->solved / tally->runs);
  return g_strdup_printf("%s (%ld%%)", mean, CLAMP(percent, 1, 99));
}

char *nq_growth_note(const NqGrowth *growth) {
  return g_strdup_printf(
      _("A step is a queen placed or moved, or a child bred; a test or a refused move is none. A "
        "local search’s "
        "figure is the mean of the runs that solve the board, and its percentage their share of "
        "all %s. A run is cut off at %s steps."),
      nq_count_label(growth->settings.runs).text, nq_count_label(NQ_CUT_OFF_STEPS).text);
}
