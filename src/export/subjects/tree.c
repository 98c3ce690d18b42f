/* The search tree of a lesson, as it stands at one step. */
#include "export/export.h"

#include <glib/gi18n.h>

static gboolean is_offered(const NqExport *export) {
  return export->lesson_state && export->lesson_state->lesson->tree;
}

static char *suggest_name(const NqExport *export) {
  const NqLessonState *state = export->lesson_state;
  return g_strdup_printf("queens-%d-tree-%u", state->size, state->step);
}

static gboolean gather(const NqExport *export, NqContent *content, NqWatch *watch, GError **error) {
  const NqLessonState *state = export->lesson_state;
  content->tree = state->lesson->tree(state, export->tree_options);
  if (!content->tree->folded)
    nq_tree_arrange(content->tree); /* with no room for nodes to come */
  return TRUE;
}

const NqSubject nq_tree_subject = {
    .title = N_("The search tree"),
    .is_offered = is_offered,
    .suggest_name = suggest_name,
    .gather = gather,
};
