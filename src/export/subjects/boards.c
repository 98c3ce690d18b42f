/* A range of the boards that were read from a file. */
#include "export/sheet/sheet.h"

#include "base/failure.h"
#include "text/reader.h"

#include <glib/gi18n.h>

static gboolean is_available(const NqExport *export) {
  return export->boards != NULL;
}

static char *suggest_name(const NqExport *export) {
  return g_strdup(export->range.separate ? "queens-board" : "queens-boards");
}

static NqPosition *board_with_pins(const NqBoardList *boards, guint index, const NqPosition *pins) {
  NqPosition *position = nq_position_new(0);
  nq_board_list_get(boards, index, position);
  g_array_append_vals(position->queens, pins->queens->data, pins->queens->len);
  g_array_append_vals(position->blocked, pins->blocked->data, pins->blocked->len);
  nq_position_sort(position);
  return position;
}

static gboolean fill_sheet(const NqExport *export, NqSheet *sheet, NqWatch *watch, GError **error) {
  const NqBoardList *boards = export->boards;
  const guint64 length = nq_export_range_length(export, nq_board_list_length(boards));
  if (!nq_check_board_count(length, error))
    return FALSE;

  g_autoptr(NqPosition) pins = nq_position_new_from_board(&export->pins);
  for (guint64 number = export->range.start; number < export->range.start + length; number++) {
    const guint index = (guint)number - 1;
    g_autofree char *flaw = nq_describe_flaw(boards, index);
    if (flaw)
      return nq_fail(error, NQ_ERROR_INVALID, "%s", flaw);
    const int size = nq_board_list_get(boards, index, NULL).size;
    if (size > NQ_MAX_GRID_SIZE)
      return nq_fail(error, NQ_ERROR_LIMIT,
                     _("The board has size %s, and the limit for a picture is %s"),
                     nq_count_label((guint64)size).text, nq_count_label(NQ_MAX_GRID_SIZE).text);
    const NqFigure figure = {
        .position = board_with_pins(boards, index, pins),
        .caption = g_strdup(nq_count_label(number).text),
        .pinned = g_array_ref(pins->queens),
    };
    nq_sheet_add(sheet, figure);
  }
  return TRUE;
}

const NqExportSubject nq_boards_subject = {
    .title = N_("The boards that were read"),
    .options = NQ_EXPORT_RANGE | NQ_EXPORT_FILE_PATTERN | NQ_EXPORT_PINS | NQ_EXPORT_READING |
               NQ_EXPORT_GRID | NQ_EXPORT_MARKS,
    .ignored = NQ_EXPORT_LEVEL,
    .is_available = is_available,
    .suggest_name = suggest_name,
    .fill_sheet = fill_sheet,
};
