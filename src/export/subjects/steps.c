/* A range of the steps of a lesson: each a page, a frame or a file, or many on a sheet. */
#include "export/steps/pages.h"

#include "base/failure.h"

#include <glib/gi18n.h>

enum { STEPS_BETWEEN_LOOKS_AT_THE_WATCH = 65536 };

static gboolean is_offered(const NqExport *export) {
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

static gboolean gather(const NqExport *export, NqContent *content, NqWatch *watch, GError **error) {
  if (export->layout == NQ_LAYOUT_TREE && !export->lesson_state->lesson->tree)
    return nq_fail(error, NQ_ERROR_INVALID, _("A local search has no tree"));
  if (export->limit == 0)
    return nq_fail(error, NQ_ERROR_INVALID, _("The last step comes before the first"));
  g_autoptr(NqLessonState) state = nq_lesson_rewind(export->lesson_state);
  while (state->step < export->start) {
    if (!nq_lesson_advance(state))
      return fail_past_the_end(state, error);
    if (state->step % STEPS_BETWEEN_LOOKS_AT_THE_WATCH == 0 && nq_watch_stopped(watch))
      return nq_fail_stopped(error);
  }

  content->first_step = nq_lesson_state_copy(state);
  const gboolean to_the_end = export->limit == NQ_TO_THE_END;
  content->steps = 1;
  while (content->steps < export->limit && content->steps <= NQ_MAX_EXPORTED_STEPS &&
         nq_lesson_advance(state))
    content->steps++;
  if (content->steps > NQ_MAX_EXPORTED_STEPS ||
      (!to_the_end && export->limit > NQ_MAX_EXPORTED_STEPS))
    return nq_fail(error, NQ_ERROR_LIMIT, _("The limit is %s steps in one export"),
                   nq_count_label(NQ_MAX_EXPORTED_STEPS).text);
  return to_the_end || content->steps == export->limit || fail_past_the_end(state, error);
}

const NqSubject nq_steps_subject = {
    .title = N_("Steps, one by one"),
    .is_steps = TRUE,
    .takes_file_pattern = TRUE,
    .is_offered = is_offered,
    .suggest_name = suggest_name,
    .gather = gather,
    .lay_out = nq_lay_out_a_page_for_each_step,
};

const NqSubject nq_step_sheet_subject = {
    .title = N_("Steps, on a sheet"),
    .is_steps = TRUE,
    .is_sheet = TRUE,
    .is_offered = is_offered,
    .suggest_name = suggest_name,
    .gather = gather,
    .lay_out = nq_lay_out_sheet_of_steps,
};
