/* A run of the boards that were read from a file. */
#include "export/subjects/gathering.h"

#include "base/failure.h"
#include "text/reader.h"

#include <glib/gi18n.h>

static gboolean is_offered(const NqExport *export) {
  return export->boards != NULL;
}

static char *suggest_name(const NqExport *export) {
  return g_strdup(export->separate ? "queens-board" : "queens-boards");
}

static NqPosition *board_with_pins(const NqBoardList *boards, guint index, const NqPosition *pins) {
  NqPosition *position = nq_position_new(0);
  nq_board_list_get(boards, index, position);
  g_array_append_vals(position->queens, pins->queens->data, pins->queens->len);
  g_array_append_vals(position->blocked, pins->blocked->data, pins->blocked->len);
  nq_position_sort(position);
  return position;
}

static gboolean gather(const NqExport *export, NqContent *content, NqWatch *watch, GError **error) {
  const NqBoardList *boards = export->boards;
  const guint64 length = nq_export_run_length(export, nq_board_list_length(boards));
  if (!nq_check_board_count(length, error))
    return FALSE;

  g_autoptr(NqPosition) pins = nq_position_new_from_board(&export->pins);
  g_autoptr(GArray) pinned = g_array_copy(pins->queens);
  for (guint64 number = export->start; number < export->start + length; number++) {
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
        .pinned = g_array_ref(pinned),
    };
    nq_content_add(content, figure);
  }
  return TRUE;
}

const NqSubject nq_boards_subject = {
    .title = N_("The boards that were read"),
    .is_sheet = TRUE,
    .is_run = TRUE,
    .has_marks = TRUE,
    .takes_file_pattern = TRUE,
    .is_offered = is_offered,
    .suggest_name = suggest_name,
    .gather = gather,
};
