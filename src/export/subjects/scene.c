/* The board on show, with its marks. */
#include "export/sheet/sheet.h"

#include <glib/gi18n.h>

static gboolean is_available(const NqExport *export) {
  return export->scene != NULL;
}

static NqExportOptions needless_options(const NqExport *export) {
  const NqPosition *shown = export->scene ? export->scene->position : NULL;
  return shown && (shown->size > NQ_MAX_SIZE || shown->regions) ? NQ_EXPORT_HEAT : 0;
}

static char *suggest_name(const NqExport *export) {
  if (export->name)
    return g_strdup(export->name);
  return g_strdup_printf("queens-%d", export->scene->position->size);
}

static gboolean fill_sheet(const NqExport *export, NqSheet *sheet, NqWatch *watch, GError **error) {
  sheet->marks = nq_marks_copy(&export->scene->marks);
  sheet->footnote = g_strdup(export->footnote);
  const NqFigure figure = {
      .position = nq_position_copy(export->scene->position),
      /* On a sheet, pins belong to each figure and not to the marks that all share. */
      .pinned = g_steal_pointer(&sheet->marks.squares[NQ_MARK_PINNED]),
  };
  nq_sheet_add(sheet, figure);
  return TRUE;
}

const NqExportSubject nq_scene_subject = {
    .title = N_("The board on show"),
    .options = NQ_EXPORT_FILE_PATTERN | NQ_EXPORT_QUERY | NQ_EXPORT_MARKS,
    .ignored = NQ_EXPORT_GRID | NQ_EXPORT_LEVEL,
    .needless_options = needless_options,
    .is_available = is_available,
    .suggest_name = suggest_name,
    .fill_sheet = fill_sheet,
};
