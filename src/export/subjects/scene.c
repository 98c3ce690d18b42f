/* The board on show, with its marks. */
#include "export/subjects/gathering.h"

#include <glib/gi18n.h>

static gboolean is_offered(const NqExport *export) {
  return export->scene != NULL;
}

static char *suggest_name(const NqExport *export) {
  if (export->name)
    return g_strdup(export->name);
  return g_strdup_printf("queens-%d", export->scene->position->size);
}

static gboolean gather(const NqExport *export, NqContent *content, NqWatch *watch, GError **error) {
  content->marks = nq_marks_copy(&export->scene->marks);
  content->footnote = g_strdup(export->footnote);
  const NqFigure figure = {
      .position = nq_position_copy(export->scene->position),
      /* On a sheet, pins belong to each figure and not to the marks that all share. */
      .pinned = g_steal_pointer(&content->marks.squares[NQ_MARK_PINNED]),
  };
  nq_content_add(content, figure);
  return TRUE;
}

const NqSubject nq_scene_subject = {
    .title = N_("The board on show"),
    .has_marks = TRUE,
    .has_heat_of_list = TRUE,
    .takes_file_pattern = TRUE,
    .is_offered = is_offered,
    .suggest_name = suggest_name,
    .gather = gather,
};
