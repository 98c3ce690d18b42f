/* Finds the boards of an export. */
#include "export.h"

#include "coach.h"
#include "count.h"
#include "failure.h"
#include "heat.h"
#include "published.h"
#include "search-tree.h"

#include <glib/gi18n.h>

static const double SECONDS_TO_COUNT_FOR_A_MESSAGE = 0.5;

void nq_content_free(NqContent *content) {
  g_array_unref(content->figures);
  g_free(content->footnote);
  g_clear_pointer(&content->tree, nq_tree_free);
  g_free(content);
}

static gboolean fail_too_many(guint64 boards, GError **error) {
  return nq_fail(error, NQ_ERROR_LIMIT, _("That is %s boards, and one export holds at most %s"),
                 nq_count_label(boards).text, nq_count_label(NQ_MAX_EXPORTED_BOARDS).text);
}

static gboolean fail_uncounted(GError **error) {
  return nq_fail(error, NQ_ERROR_LIMIT, _("That is more than the %s boards that one export holds"),
                 nq_count_label(NQ_MAX_EXPORTED_BOARDS).text);
}

static guint64 length_of_run(const NqExport *export, guint64 total) {
  return total < export->start ? 0 : MIN(total - export->start + 1, export->limit);
}

static gboolean check_run_length(const NqExport *export, NqWatch *watch, GError **error) {
  const NqQuery *query = nq_numbering_query(export->numbering);
  NqWatch glance = nq_watch_for(watch, SECONDS_TO_COUNT_FOR_A_MESSAGE);
  guint64 total = 0;
  if (export->limit <= NQ_MAX_EXPORTED_BOARDS)
    return TRUE;
  const gboolean empty = nq_board_is_empty(&query->board);
  if ((!empty || query->board.size <= 16) && nq_count(query, &total, &glance))
    return length_of_run(export, total) <= NQ_MAX_EXPORTED_BOARDS ||
           fail_too_many(length_of_run(export, total), error);
  if (empty && nq_published_total(query->board.size, query->distinct, &total))
    return length_of_run(export, total) <= NQ_MAX_EXPORTED_BOARDS ||
           nq_fail(error, NQ_ERROR_LIMIT,
                   _("By the published total that is %s boards, and one export holds at most %s"),
                   nq_count_label(length_of_run(export, total)).text,
                   nq_count_label(NQ_MAX_EXPORTED_BOARDS).text);
  return !empty || fail_uncounted(error);
}

typedef struct {
  GArray *figures;
  guint64 number;
  NqNotation notation;
  NqSquares pinned;
} Gatherer;

static gboolean add_solution(const NqSolution *solution, gpointer data) {
  Gatherer *gatherer = data;
  g_autofree char *columns = nq_solution_label(solution, gatherer->notation);
  const NqLabel number = nq_count_label(gatherer->number++);
  const NqFigure figure = {nq_position_new_from_solution(solution),
                           g_strdup_printf("%s:  %s", number.text, columns), g_strdup(number.text),
                           gatherer->pinned};
  return g_array_append_val(gatherer->figures, figure)->len <= NQ_MAX_EXPORTED_BOARDS;
}

static gboolean gather_solutions(const NqExport *export, NqContent *content, NqWatch *watch,
                                 GError **error) {
  const NqBoard *board = &nq_numbering_query(export->numbering)->board;
  Gatherer gatherer = {content->figures, export->start, export->style.notation, board->queens};
  if (!check_run_length(export, watch, error))
    return FALSE;
  nq_run_visit(&(NqRun){export->numbering, export->start, export->limit}, add_solution, &gatherer,
               watch);
  g_autoptr(NqPosition) constraints = nq_position_new_from_board(board);
  for (guint i = 0; i < content->figures->len; i++)
    g_array_append_vals(g_array_index(content->figures, NqFigure, i).position->blocked,
                        constraints->blocked->data, constraints->blocked->len);
  return content->figures->len <= NQ_MAX_EXPORTED_BOARDS || fail_uncounted(error);
}

static gboolean gather_boards(const NqExport *export, NqContent *content, GError **error) {
  const NqReading *reading = export->report->reading;
  const guint64 length = length_of_run(export, nq_board_list_length(reading->boards));
  if (reading->taken.size > NQ_MAX_GRID_SIZE)
    return nq_fail(
        error, NQ_ERROR_LIMIT, _("The board has size %s, and the limit for a picture is %s"),
        nq_count_label((guint64)reading->taken.size).text, nq_count_label(NQ_MAX_GRID_SIZE).text);
  if (length > NQ_MAX_EXPORTED_BOARDS)
    return fail_too_many(length, error);
  g_autoptr(NqPosition) added = nq_position_new_from_board(&export->scene.board);
  for (guint64 number = export->start; number < export->start + length; number++) {
    g_autofree char *flaw = nq_reading_flaw(reading, (guint)number - 1);
    if (flaw)
      return nq_fail(error, NQ_ERROR_INVALID, "%s", flaw);
    const NqFigure figure = {nq_position_new(0), g_strdup(nq_count_label(number).text), NULL,
                             export->scene.board.queens};
    nq_board_list_get(reading->boards, (guint)number - 1, figure.position);
    g_array_append_vals(figure.position->queens, added->queens->data, added->queens->len);
    g_array_append_vals(figure.position->blocked, added->blocked->data, added->blocked->len);
    nq_position_sort(figure.position);
    g_array_append_val(content->figures, figure);
  }
  return TRUE;
}

/* Small boards have few puzzles, so a repeat is passed over only while there is hope of another. */
static NqGame next_puzzle(NqPuzzleCode *code, GArray *earlier, NqSolution *answer) {
  for (int tries = 20;; tries--) {
    const NqGame game = nq_puzzle_make(*code, answer);
    code->seed++;
    guint i = 0;
    while (i < earlier->len && !nq_board_equal(&g_array_index(earlier, NqBoard, i), &game.board))
      i++;
    if (i == earlier->len || tries == 0) {
      g_array_append_val(earlier, game.board);
      return game;
    }
  }
}

static void gather_puzzles(const NqExport *export, NqContent *content, NqWatch *watch) {
  g_autoptr(GArray) earlier = g_array_new(FALSE, FALSE, sizeof(NqBoard));
  NqPuzzleCode code = export->puzzle;
  for (guint i = 0; i < export->limit && !nq_watch_stopped(watch); i++) {
    NqSolution answer;
    const NqGame game = next_puzzle(&code, earlier, &answer);
    NqBoard solved = game.board;
    solved.queens = nq_board_from_solution(&answer).queens;
    g_autofree char *caption = g_strdup_printf(
        "%u.  %s · %s", i + 1, nq_level_title(game.level),
        nq_puzzle_code_label((NqPuzzleCode){code.size, game.level, game.seed}).text);
    const NqFigure question = {nq_position_new_from_board(&game.board), g_strdup(caption), NULL,
                               game.locked};
    const NqFigure key = {nq_position_new_from_board(&solved), g_strdup(caption), NULL,
                          game.locked};
    g_array_insert_val(content->figures, i, question);
    g_array_append_val(content->figures, key);
    content->answers++;
    nq_watch_report(watch, (double)i / (double)export->limit);
  }
  content->footnote = g_strdup(
      _("Add queens until every row has one and no two share a column or a diagonal. The pinned "
        "queens stay, and black squares are closed. Each board has exactly one answer."));
}

static void gather_empty_boards(const NqExport *export, NqContent *content, NqWatch *watch) {
  for (guint i = 0; i < export->limit; i++)
    g_array_append_vals(
        content->figures,
        &(NqFigure){nq_position_new(export->puzzle.size), g_strdup_printf("%u.", i + 1)}, 1);
  g_autoptr(NqNumbering) numbering =
      nq_numbering_new(&(NqQuery){.board.size = export->puzzle.size}, NULL, 0);
  nq_run_visit(&(NqRun){numbering, 1, export->limit}, add_solution,
               &(Gatherer){content->figures, 1, export->style.notation}, watch);
  content->answers = content->figures->len - (guint) export->limit;
  content->footnote = g_strdup(_("Put a queen in every row, so that no two share a column or a "
                                 "diagonal. How many different ways can you find?"));
}

static gboolean gather_worksheet(const NqExport *export, NqContent *content, NqWatch *watch,
                                 GError **error) {
  const int size = export->puzzle.size;
  if (export->type != NQ_PDF)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("A worksheet has its answers on pages of their own, so it must be a PDF"));
  if (export->limit > NQ_MAX_WORKSHEET_BOARDS)
    return nq_fail(error, NQ_ERROR_LIMIT, _("A worksheet holds at most %d boards"),
                   NQ_MAX_WORKSHEET_BOARDS);
  if (export->subject == NQ_SUBJECT_PUZZLES &&
      (size < NQ_MIN_PUZZLE_SIZE || size > NQ_MAX_PUZZLE_SIZE))
    return nq_fail(error, NQ_ERROR_LIMIT, _("Puzzles have sizes from %d to %d"), NQ_MIN_PUZZLE_SIZE,
                   NQ_MAX_PUZZLE_SIZE);
  (export->subject == NQ_SUBJECT_PUZZLES ? gather_puzzles : gather_empty_boards)(export, content,
                                                                                 watch);
  return TRUE;
}

/* Of the list that the boards come from, or else of the first board's completions. */
static gboolean gather_heat(const NqExport *export, NqContent *content, NqWatch *watch,
                            GError **error) {
  NqQuery query = {0};
  if (export->numbering && export->subject != NQ_SUBJECT_BOARDS)
    query = *nq_numbering_query(export->numbering);
  else if (!nq_position_to_board(g_array_index(content->figures, NqFigure, 0).position,
                                 &query.board))
    return nq_fail(error, NQ_ERROR_LIMIT, _("A heat map needs a size up to %d"), NQ_MAX_SIZE);
  content->marks.has_heat = TRUE;
  return nq_heat(&query, &content->marks.heat, watch) || nq_fail_stopped(error);
}

static gboolean gather_subject(const NqExport *export, NqContent *content, NqWatch *watch,
                               GError **error) {
  switch (export->subject) {
  case NQ_SUBJECT_SCENE:
    content->marks = export->scene.marks;
    content->footnote = g_strdup(export->footnote);
    g_array_append_vals(content->figures,
                        &(NqFigure){nq_position_new_from_board(&export->scene.board),
                                    .pinned = content->marks.pinned},
                        1);
    return TRUE;
  case NQ_SUBJECT_SOLUTIONS:
    return gather_solutions(export, content, watch, error);
  case NQ_SUBJECT_BOARDS:
    return gather_boards(export, content, error);
  case NQ_SUBJECT_TREE:
    content->tree = nq_search_tree_new(&export->moment);
    return TRUE;
  default:
    return gather_worksheet(export, content, watch, error);
  }
}

NqContent *nq_export_gather(const NqExport *export, NqWatch *watch, GError **error) {
  g_autoptr(NqContent) content = g_new0(NqContent, 1);
  content->figures = g_array_new(FALSE, FALSE, sizeof(NqFigure));
  g_array_set_clear_func(content->figures, nq_figure_clear);
  if (!gather_subject(export, content, watch, error) ||
      (nq_watch_stopped(watch) && !nq_fail_stopped(error)))
    return NULL;
  if (content->figures->len == 0 && !content->tree) {
    nq_fail(error, NQ_ERROR_INVALID,
            _("There is no board to draw: the list is empty, or ends before the start"));
    return NULL;
  }
  const gboolean plain = export->subject >= NQ_SUBJECT_PUZZLES;
  content->marks.conflicts = export->conflicts;
  content->marks.attacked = export->attacked && !plain;
  content->marks.has_heat &= export->heat;
  if (export->heat && !plain && !content->marks.has_heat &&
      !gather_heat(export, content, watch, error))
    return NULL;
  return g_steal_pointer(&content);
}
