/* A range of the steps of a lesson: each a page, a frame or a file, or many on a sheet. */
#include "export/steps/pages.h"

#include "base/failure.h"

#include <glib/gi18n.h>

enum { MAX_STEPS = 20000, STEPS_BETWEEN_LOOKS_AT_THE_WATCH = 65536 };

enum { STEP_OPTIONS = NQ_EXPORT_STEPS | NQ_EXPORT_SLIDE | NQ_EXPORT_CONFLICTS };

static gboolean is_available(const NqExport *export) {
  return export->lesson_state != NULL;
}

static char *suggest_name(const NqExport *export) {
  const NqLessonState *state = export->lesson_state;
  return g_strdup_printf("queens-%d-%s-steps", state->size, state->lesson->name);
}

static gboolean fail_past_the_end(const NqLessonState *last, GError **error) {
  return nq_fail(error, NQ_ERROR_INVALID, _("This search ends at step %s"),
                 nq_count_label(last->step).text);
}

/* Only a local search puts queens where they attack each other. */
static NqExportOptions needless_options(const NqExport *export) {
  const NqLessonState *state = export->lesson_state;
  return state && !nq_lesson_is_random(state->lesson) ? NQ_EXPORT_CONFLICTS : 0;
}

static gboolean check(const NqExport *export, GError **error) {
  if (export->lesson.layout == NQ_LAYOUT_TREE && !export->lesson_state->lesson->tree)
    return nq_fail(error, NQ_ERROR_INVALID, _("A local search has no tree"));
  if (export->range.limit == 0)
    return nq_fail(error, NQ_ERROR_INVALID, _("The last step comes before the first"));
  return export->lesson.layout != NQ_LAYOUT_SLIDE ||
         nq_check_slide_panes(export->lesson.panes, export->lesson_state, error);
}

static gboolean advance_to(NqLessonState *state, guint64 step, NqWatch *watch, GError **error) {
  while (state->step < step) {
    if (!nq_lesson_advance(state))
      return fail_past_the_end(state, error);
    if (state->step % STEPS_BETWEEN_LOOKS_AT_THE_WATCH == 0 && nq_watch_stopped(watch))
      return nq_fail_stopped(error);
  }
  return TRUE;
}

static gboolean count_steps(const NqLessonState *first, guint64 limit, guint *steps,
                            GError **error) {
  g_autoptr(NqLessonState) state = nq_lesson_state_copy(first);
  const gboolean to_the_end = limit == NQ_TO_THE_END;
  *steps = 1;
  while (*steps < limit && *steps <= MAX_STEPS && nq_lesson_advance(state))
    ++*steps;
  if (*steps > MAX_STEPS || (!to_the_end && limit > MAX_STEPS))
    return nq_fail(error, NQ_ERROR_LIMIT, _("The limit is %s steps in one export"),
                   nq_count_label(MAX_STEPS).text);
  return to_the_end || *steps == limit || fail_past_the_end(state, error);
}

static NqDocument *lay_out(const NqExport *export, NqWatch *watch, GError **error) {
  g_autoptr(NqLessonState) first = nq_lesson_rewind(export->lesson_state);
  guint steps = 0;
  if (!advance_to(first, export->range.start, watch, error) ||
      !count_steps(first, export->range.limit, &steps, error))
    return NULL;
  nq_lesson_go_to_substep(first, export->lesson.substep);
  return nq_lay_out_steps(export, first, steps, error);
}

const NqExportSubject nq_steps_subject = {
    .title = N_("Steps, one by one"),
    .options = STEP_OPTIONS | NQ_EXPORT_FILE_PATTERN,
    .needless_options = needless_options,
    .is_available = is_available,
    .suggest_name = suggest_name,
    .check = check,
    .lay_out = lay_out,
};

const NqExportSubject nq_step_sheet_subject = {
    .title = N_("Steps, on a sheet"),
    .options = STEP_OPTIONS | NQ_EXPORT_GRID,
    .needless_options = needless_options,
    .is_available = is_available,
    .suggest_name = suggest_name,
    .check = check,
    .lay_out = lay_out,
};
