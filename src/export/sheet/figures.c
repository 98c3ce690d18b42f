/* Puts boards on a sheet. */
#include "export/sheet/sheet.h"

#include "base/failure.h"

#include <glib/gi18n.h>

void nq_sheet_add(NqSheet *sheet, NqFigure figure) {
  g_array_append_val(sheet->figures, figure);
}

/* All the questions stand before all the answers. */
void nq_sheet_add_question(NqSheet *sheet, NqFigure question, NqFigure answer) {
  g_array_insert_val(sheet->figures, sheet->figures->len - sheet->answers, question);
  nq_sheet_add(sheet, answer);
  sheet->answers++;
}

typedef struct {
  NqSheet *sheet;
  const NqPosition *constraints; /* the list's pins and blocked squares */
  NqNotation notation;
  guint64 next_number;
} SolutionAdder;

static gboolean add_solution(const NqSolution *solution, gpointer data) {
  SolutionAdder *adder = data;
  const NqLabel number = nq_count_label(adder->next_number);
  adder->next_number++;

  NqPosition *position = nq_position_new_from_solution(solution);
  const GArray *blocked = adder->constraints->blocked;
  g_array_append_vals(position->blocked, blocked->data, blocked->len);
  g_autofree char *columns = nq_solution_label(solution, adder->notation);
  const NqFigure figure = {
      .position = position,
      .caption = g_strdup_printf("%s:  %s", number.text, columns),
      .short_caption = g_strdup(number.text),
      .pinned = g_array_ref(adder->constraints->queens),
  };
  nq_sheet_add(adder->sheet, figure);
  return adder->sheet->figures->len <= NQ_MAX_EXPORTED_BOARDS;
}

void nq_sheet_add_solutions(NqSheet *sheet, const NqSolutionRange *range, NqNotation notation,
                            NqWatch *watch) {
  g_autoptr(NqPosition) constraints =
      nq_position_new_from_board(&nq_numbering_query(range->numbering)->board);
  SolutionAdder adder = {.sheet = sheet,
                         .constraints = constraints,
                         .notation = notation,
                         .next_number = range->start};
  nq_solution_range_visit(range, add_solution, &adder, watch);
}

guint64 nq_export_range_length(const NqExport *export, guint64 total) {
  if (total < export->range.start)
    return 0;
  return MIN(total - export->range.start + 1, export->range.limit);
}

gboolean nq_check_board_count(guint64 boards, GError **error) {
  if (boards > NQ_MAX_EXPORTED_BOARDS)
    return nq_fail(error, NQ_ERROR_LIMIT, _("That is %s boards, and one export holds at most %s"),
                   nq_count_label(boards).text, nq_count_label(NQ_MAX_EXPORTED_BOARDS).text);
  return TRUE;
}
