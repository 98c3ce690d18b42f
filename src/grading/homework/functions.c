/* Judges a student's print() and judge() by themselves, from what they did for the driver. */
#include "grading/grade.h"
#include "grading/homework/parts.h"

#include <glib/gi18n.h>

enum { EXCERPT_BYTES = 8192 };

char *nq_excerpt_of_output(const char *text, gsize length) {
  return g_strchomp(
      nq_without_controls(g_string_new_len(text, (gssize)MIN(length, EXCERPT_BYTES))));
}

gboolean nq_has_boards_apart(const NqReport *report) {
  if (report->sums.boards == 0)
    return FALSE;
  const NqSizeReport *boards = nq_size_report_at(report, 0);
  const guint last = nq_board_list_length(boards->boards) - 1;
  return last == 0 || nq_size_report_line_of(boards, 0) != nq_size_report_line_of(boards, last);
}

static NqBoard rows_of(const gint32 *array, int rows) {
  NqBoard board = {.size = NQ_DRIVER_SIZE};
  for (int row = 0; row < rows; row++)
    nq_squares_set(&board.queens, (NqSquare){row, array[row]}, TRUE);
  return board;
}

static char *join(const gint32 *array, const char *separator) {
  GString *text = g_string_new(NULL);
  for (int row = 0; row < NQ_DRIVER_SIZE; row++)
    g_string_append_printf(text, "%s%d", row > 0 ? separator : "", array[row]);
  return g_string_free(text, FALSE);
}

/* With so many rows of the array on the board. */
static NqHomeworkResult failure_with(NqHomeworkStage stage, const gint32 *array, int rows) {
  const NqBoard board = rows_of(array, rows);
  g_autofree char *entries = join(array, ", ");
  return (NqHomeworkResult){.knows_stage = TRUE,
                            .stage = stage,
                            .scene = nq_scene_new_from_board(&board),
                            .caption = g_strdup_printf("array = [%s]", entries)};
}

/* For a function that crashed, or never returned. */
static void explain_break(const NqProgramRun *run, NqHomeworkResult *result) {
  result->reason = nq_reason_for_run(run, NULL);
  result->line = run->line;
  nq_add_advice(result, nq_advice_on_error(run));
  nq_add_advice(result, _("The course called this function by itself, without your main."));
}

/* In any form that `check` reads. */
static gboolean has_printed_the_boards(const NqDriverRun *driven, NqWatch *watch) {
  g_autoptr(NqReport) report = nq_report_on_part(driven, NQ_PART_PRINTED, watch);
  if (!report || report->by_size->len != 1 || report->sums.boards != NQ_DRIVER_BOARDS ||
      report->sums.invalid > 0 || !nq_has_boards_apart(report))
    return FALSE;
  g_autoptr(NqPosition) position = nq_position_new(0);
  for (int i = 0; i < NQ_DRIVER_BOARDS; i++) {
    const NqBoard wanted = rows_of(nq_driver_board(i), NQ_DRIVER_SIZE);
    NqBoard board;
    nq_board_list_get(nq_size_report_at(report, 0)->boards, (guint)i, position);
    if (!nq_position_to_board(position, &board) || !nq_board_equal(&board, &wanted))
      return FALSE;
  }
  return TRUE;
}

gboolean nq_find_fault_of_print(const NqDriverRun *driven, NqHomeworkResult *result,
                                NqWatch *watch) {
  const char *printed = driven->parts[NQ_PART_PRINTED];
  const gboolean has_returned = driven->parts[NQ_PART_PRINTED_BY_JUDGE] != NULL;
  if (has_returned && has_printed_the_boards(driven, watch))
    return FALSE;
  *result = failure_with(NQ_WRITE_PRINT, nq_driver_board(0), NQ_DRIVER_SIZE);
  result->printed = nq_excerpt_of_output(printed, strlen(printed));
  if (!has_returned) {
    explain_break(driven->run, result);
    return TRUE;
  }
  g_autofree char *first = join(nq_driver_board(0), " ");
  g_autofree char *second = join(nq_driver_board(1), " ");
  result->expected = g_strjoin("\n", first, second, NULL);
  result->reason = g_strdup(*printed ? _("Your function was called for two boards, and printed "
                                         "something else than these two lines:")
                                     : _("Your function printed nothing. It was called for two "
                                         "boards, and should print these two lines:"));
  if (*printed && !strchr(printed, '\n'))
    nq_add_advice(result, _("It never ends its line."));
  return TRUE;
}

static NqHomeworkResult accepted_clash(NqJudgeCase test, NqSquare attacker) {
  const NqSquare square = {test.n, test.array[test.n]};
  NqHomeworkResult result = failure_with(NQ_WRITE_JUDGE, test.array, test.n);
  nq_marks_set_clash(&result.scene->marks, attacker, square);
  result.reason = g_strdup_printf(attacker.column == square.column
                                      ? _("For this board, judge(%d) says true. But that queen is "
                                          "in the same column as the one in row %d.")
                                      : _("For this board, judge(%d) says true. But that queen is "
                                          "on a diagonal with the one in row %d."),
                                  test.n, attacker.row);
  return result;
}

static NqHomeworkResult refused_safe_square(NqJudgeCase test) {
  const NqSquare square = {test.n, test.array[test.n]};
  NqHomeworkResult result = failure_with(NQ_WRITE_JUDGE, test.array, test.n);
  result.scene->marks.ghost = NQ_GHOST_TESTED;
  result.scene->marks.ghost_square = square;
  result.reason = g_strdup_printf(_("For this board, judge(%d) does not say true. But no queen "
                                    "above attacks row %d, column %d."),
                                  test.n, test.n, square.column);
  nq_add_advice(&result, test.n == 0
                             ? _("Row 0 has no row above it, so the loop runs no times. What does "
                                 "judge return after its loop?")
                             : _("Does the loop look at row n itself, or at the rows below it?"));
  return result;
}

gboolean nq_find_fault_of_judge(const NqDriverRun *driven, NqHomeworkResult *result) {
  const char *answers = driven->parts[NQ_PART_ANSWERS];
  if (!answers || strlen(answers) != NQ_JUDGE_CASES) {
    *result = (NqHomeworkResult){.knows_stage = TRUE, .stage = NQ_WRITE_JUDGE};
    explain_break(driven->run, result);
    return TRUE;
  }
  for (int i = 0; i < NQ_JUDGE_CASES; i++) {
    const NqJudgeCase test = nq_judge_case(i);
    const NqBoard above = rows_of(test.array, test.n);
    const gboolean accepts = answers[i] == '1';
    NqSquare attacker;
    const gboolean is_safe =
        !nq_find_attacker(&above, (NqSquare){test.n, test.array[test.n]}, &attacker);
    if (accepts != is_safe) {
      *result = accepts ? accepted_clash(test, attacker) : refused_safe_square(test);
      nq_add_advice(result, nq_advice_on_slip(driven->run->source));
      return TRUE;
    }
  }
  return FALSE;
}
