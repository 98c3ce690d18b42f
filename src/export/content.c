/* Has the subject find the boards of an export, and adds the marks that were asked for. */
#include "export/export.h"

#include "base/failure.h"
#include "solver/heat.h"

#include <glib/gi18n.h>

static NqContent *content_new(void) {
  NqContent *content = g_new0(NqContent, 1);
  content->figures = g_array_new(FALSE, FALSE, sizeof(NqFigure));
  g_array_set_clear_func(content->figures, nq_figure_clear);
  return content;
}

void nq_content_free(NqContent *content) {
  g_array_unref(content->figures);
  nq_marks_clear(&content->marks);
  g_free(content->footnote);
  g_clear_pointer(&content->tree, nq_tree_free);
  g_clear_pointer(&content->begun_tree, nq_tree_free);
  g_clear_pointer(&content->first_step, nq_lesson_state_free);
  g_free(content);
}

/* Of the list that the boards come from, or else of the first board's completions. */
static gboolean add_heat(const NqExport *export, NqContent *content, NqWatch *watch,
                         GError **error) {
  const NqPosition *first = g_array_index(content->figures, NqFigure, 0).position;
  NqQuery query = {0};
  if (first->regions)
    return nq_fail(error, NQ_ERROR_INVALID, _("A board with regions has no heat map"));
  if (export->numbering && export->subject->has_heat_of_list)
    query = *nq_numbering_query(export->numbering);
  else if (!nq_position_to_board(first, &query.board))
    return nq_fail(error, NQ_ERROR_LIMIT, _("A heat map needs a size up to %d"), NQ_MAX_SIZE);

  NqHeat heat;
  if (!nq_heat(&query, &heat, watch))
    return nq_fail_stopped(error);
  nq_marks_set_heat(&content->marks, &heat, first->size);
  return TRUE;
}

static gboolean add_marks(const NqExport *export, NqContent *content, NqWatch *watch,
                          GError **error) {
  const gboolean wants_heat = export->heat && export->subject->has_marks;
  content->marks.conflicts = export->conflicts;
  content->marks.attacked = export->attacked && export->subject->has_marks;
  content->marks.heat_scaled = export->heat_scaled;
  if (!wants_heat)
    g_clear_pointer(&content->marks.heat, g_bytes_unref);
  else if (!content->marks.heat)
    return add_heat(export, content, watch, error);
  return TRUE;
}

NqContent *nq_export_gather(const NqExport *export, NqWatch *watch, GError **error) {
  g_autoptr(NqContent) content = content_new();
  if (!export->subject->gather(export, content, watch, error))
    return NULL;
  if (nq_watch_stopped(watch)) {
    nq_fail_stopped(error);
    return NULL;
  }
  if (content->figures->len == 0 && !content->tree && !export->subject->lay_out) {
    nq_fail(error, NQ_ERROR_INVALID,
            _("There is no board to draw: the list is empty, or ends before the start"));
    return NULL;
  }
  if (!add_marks(export, content, watch, error))
    return NULL;
  return g_steal_pointer(&content);
}
