/* A worksheet on which students draw the first moves of the textbook search, and its answers. */
#include "export/subjects/worksheet.h"

#include <glib/gi18n.h>

enum { WORKED_EXAMPLES = 2 };

/* FALSE at the end. */
static gboolean advance_to_move(NqLessonState *state) {
  while (nq_lesson_advance(state))
    if (state->event == NQ_EVENT_PLACEMENT || state->event == NQ_EVENT_BACKTRACK)
      return TRUE;
  return FALSE;
}

static NqFigure figure_of_move(const NqLessonState *state, guint number, NqNotation notation) {
  g_autoptr(NqScene) scene = state->lesson->scene(state);
  const GArray *queens = scene->position->queens;
  const gboolean placed = state->event == NQ_EVENT_PLACEMENT;
  const NqSquare square =
      placed ? nq_square_at(queens, queens->len - 1) : scene->marks.ghost_square;
  return (NqFigure){
      .position = nq_position_copy(scene->position),
      .caption = g_strdup_printf(placed ? _("%u.  On: row %s, column %s")
                                        : _("%u.  Off: row %s, column %s"),
                                 number, nq_row_label(square.row, state->size, notation).text,
                                 nq_column_label(square.column, notation).text),
  };
}

static gboolean fill_sheet(const NqExport *export, NqSheet *sheet, NqWatch *watch, GError **error) {
  const int size = export->worksheet.size;
  const NqNotation notation = export->style.notation;
  g_autoptr(NqLessonState) state = nq_lesson_start(nq_default_lesson(), size);
  for (guint number = 1; number <= export->worksheet.boards && advance_to_move(state); number++) {
    const gboolean given = number <= WORKED_EXAMPLES && number < export->worksheet.boards;
    const NqFigure question =
        given ? figure_of_move(state, number, notation)
              : (NqFigure){.position = nq_position_new(size),
                           .caption = g_strdup_printf("%u.  ____________________", number)};
    nq_sheet_add_question(sheet, question, figure_of_move(state, number, notation));
  }
  sheet->footnote = g_strdup(
      _("Trace the search. It fills the rows from the top, and puts each queen on the next safe "
        "square from the left. When no safe square is left, or the board is full, it takes the "
        "latest queen off. Draw the board after each move, and say which queen went on or off."));
  return TRUE;
}

const NqExportSubject nq_trace_worksheet_subject = {
    .title = N_("Worksheet: trace the search"),
    .options = NQ_BOARD_WORKSHEET_OPTIONS,
    .ignored = NQ_IGNORED_BY_WORKSHEETS | NQ_EXPORT_LEVEL,
    .worksheet.is_handed_in = TRUE,
    .worksheet.name = "trace-worksheet",
    .worksheet.smallest_size = 4,
    .worksheet.largest_size = 8,
    .worksheet.boards = 12, /* at size 4, as far as the first solution */
    .worksheet.columns = 3,
    .worksheet.rows = 4,
    .is_available = nq_worksheet_is_available,
    .suggest_name = nq_worksheet_suggest_name,
    .check = nq_worksheet_check,
    .fill_sheet = fill_sheet,
};
