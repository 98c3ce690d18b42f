#include "export/subjects/gathering.h"

#include "base/failure.h"

#include <glib/gi18n.h>

void nq_content_add(NqContent *content, NqFigure figure) {
  g_array_append_val(content->figures, figure);
}

typedef struct {
  NqContent *content;
  const NqPosition *constraints; /* the list's pins and blocked squares */
  GArray *pinned;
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
      .pinned = g_array_ref(adder->pinned),
  };
  nq_content_add(adder->content, figure);
  return adder->content->figures->len <= NQ_MAX_EXPORTED_BOARDS;
}

void nq_content_add_solutions(NqContent *content, const NqRun *run, NqNotation notation,
                              NqWatch *watch) {
  g_autoptr(NqPosition) constraints =
      nq_position_new_from_board(&nq_numbering_query(run->numbering)->board);
  g_autoptr(GArray) pinned = g_array_copy(constraints->queens);
  SolutionAdder adder = {
      .content = content,
      .constraints = constraints,
      .pinned = pinned,
      .notation = notation,
      .next_number = run->start,
  };
  nq_run_visit(run, add_solution, &adder, watch);
}

guint64 nq_export_run_length(const NqExport *export, guint64 total) {
  if (total < export->start)
    return 0;
  return MIN(total - export->start + 1, export->limit);
}

gboolean nq_check_board_count(guint64 boards, GError **error) {
  if (boards > NQ_MAX_EXPORTED_BOARDS)
    return nq_fail(error, NQ_ERROR_LIMIT, _("That is %s boards, and one export holds at most %s"),
                   nq_count_label(boards).text, nq_count_label(NQ_MAX_EXPORTED_BOARDS).text);
  return TRUE;
}

gboolean nq_check_worksheet(const NqExport *export, GError **error) {
  if (!export->format->has_pages)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("A worksheet has its answers on pages of their own, so it must be a PDF"));
  if (export->subject->is_sheet && export->limit > NQ_MAX_WORKSHEET_BOARDS)
    return nq_fail(error, NQ_ERROR_LIMIT, _("A worksheet holds at most %d boards"),
                   NQ_MAX_WORKSHEET_BOARDS);
  return TRUE;
}

gboolean nq_check_worksheet_and_size(const NqExport *export, GError **error) {
  const NqSubject *subject = export->subject;
  if (export->puzzle.size < subject->smallest_size || export->puzzle.size > subject->largest_size)
    return nq_fail(error, NQ_ERROR_LIMIT, _("This worksheet has sizes from %d to %d"),
                   subject->smallest_size, subject->largest_size);
  return nq_check_worksheet(export, error);
}

gboolean nq_worksheet_is_offered(const NqExport *export) {
  return !export->boards && !export->growth;
}
