/* A worksheet of empty boards, and then as many solutions. */
#include "export/subjects/worksheet.h"

#include <glib/gi18n.h>

static gboolean fill_sheet(const NqExport *export, NqSheet *sheet, NqWatch *watch, GError **error) {
  const int size = export->worksheet.size;
  const guint questions = (guint) export->worksheet.boards;
  for (guint number = 1; number <= questions; number++)
    nq_sheet_add(sheet, (NqFigure){.position = nq_position_new(size),
                                   .caption = g_strdup_printf("%u.", number)});

  g_autoptr(NqNumbering) numbering = nq_numbering_new(&(NqQuery){.board.size = size}, NULL, 0);
  const NqSolutionRange answers = {.numbering = numbering, .start = 1, .limit = questions};
  nq_sheet_add_solutions(sheet, &answers, export->style.notation, watch);
  sheet->answers = sheet->figures->len - questions;
  sheet->footnote = g_strdup(_("Put a queen in every row, so that no two share a column or a "
                               "diagonal. How many different ways can you find?"));
  return TRUE;
}

const NqExportSubject nq_empty_boards_subject = {
    .title = N_("Worksheet of empty boards"),
    .options = NQ_BOARD_WORKSHEET_OPTIONS,
    .ignored = NQ_IGNORED_BY_WORKSHEETS | NQ_EXPORT_LEVEL,
    .worksheet.is_handed_in = TRUE,
    .worksheet.name = "worksheet",
    .worksheet.smallest_size = NQ_MIN_PUZZLE_SIZE,
    .worksheet.largest_size = NQ_MAX_PUZZLE_SIZE,
    .worksheet.boards = NQ_USUAL_WORKSHEET_BOARDS,
    .is_available = nq_worksheet_is_available,
    .suggest_name = nq_worksheet_suggest_name,
    .check = nq_worksheet_check_any_size,
    .fill_sheet = fill_sheet,
};
