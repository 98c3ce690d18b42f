/* A worksheet of puzzles, and then their answers. */
#include "gathering.h"

#include "coach.h"
#include "failure.h"
#include "square-list.h"

#include <glib/gi18n.h>

/* Small boards have few puzzles, so a repeat is passed over only while there is hope of another. */
enum { MAX_REPEATS_PASSED_OVER = 20 };

static char *suggest_name(const NqExport *export) {
  return g_strdup_printf("queens-%d-puzzles", export->puzzle.size);
}

static gboolean is_among(const NqBoard *board, const GArray *boards) {
  for (guint i = 0; i < boards->len; i++)
    if (nq_board_equal(&g_array_index(boards, NqBoard, i), board))
      return TRUE;
  return FALSE;
}

/* Moves `code` on past the seeds that it uses. */
static NqGame next_puzzle(NqPuzzleCode *code, const GArray *earlier, NqSolution *answer) {
  for (int repeats = 0;; repeats++) {
    const NqGame game = nq_puzzle_make(*code, answer);
    code->seed++;
    if (!is_among(&game.board, earlier) || repeats == MAX_REPEATS_PASSED_OVER)
      return game;
  }
}

static NqFigure figure_of(const NqGame *game, const NqBoard *board, guint number) {
  const NqPuzzleCode code = {.size = board->size, .level = game->level, .seed = game->seed};
  return (NqFigure){
      .position = nq_position_new_from_board(board),
      .caption = g_strdup_printf("%u.  %s · %s", number, nq_level_title(game->level),
                                 nq_puzzle_code_label(code).text),
      .pinned = nq_square_list_new_from_set(&game->locked),
  };
}

static gboolean gather(const NqExport *export, NqContent *content, NqWatch *watch, GError **error) {
  if (!nq_check_worksheet(export, error))
    return FALSE;
  NqPuzzleCode code = export->puzzle;
  if (code.size < NQ_MIN_PUZZLE_SIZE || code.size > NQ_MAX_PUZZLE_SIZE)
    return nq_fail(error, NQ_ERROR_LIMIT, _("Puzzles have sizes from %d to %d"), NQ_MIN_PUZZLE_SIZE,
                   NQ_MAX_PUZZLE_SIZE);

  g_autoptr(GArray) earlier = g_array_new(FALSE, FALSE, sizeof(NqBoard));
  for (guint i = 0; i < export->limit && !nq_watch_stopped(watch); i++) {
    NqSolution answer;
    const NqGame game = next_puzzle(&code, earlier, &answer);
    g_array_append_val(earlier, game.board);
    NqBoard solved = game.board;
    solved.queens = nq_board_from_solution(&answer).queens;

    /* All the questions stand before all the answers. */
    const NqFigure question = figure_of(&game, &game.board, i + 1);
    g_array_insert_val(content->figures, i, question);
    nq_content_add(content, figure_of(&game, &solved, i + 1));
    content->answers++;
    nq_watch_report(watch, (double)i / (double)export->limit);
  }
  content->footnote = g_strdup(
      _("Add queens until every row has one and no two share a column or a diagonal. The pinned "
        "queens stay, and black squares are closed. Each board has exactly one answer."));
  return TRUE;
}

const NqSubject nq_puzzles_subject = {
    .title = N_("Worksheet of puzzles"),
    .is_sheet = TRUE,
    .is_worksheet = TRUE,
    .has_level = TRUE,
    .smallest_size = NQ_MIN_PUZZLE_SIZE,
    .largest_size = NQ_MAX_PUZZLE_SIZE,
    .usual_boards = NQ_USUAL_WORKSHEET_BOARDS,
    .is_offered = nq_worksheet_is_offered,
    .suggest_name = suggest_name,
    .gather = gather,
};
