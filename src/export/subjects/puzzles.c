/* A worksheet of puzzles, and then their answers. */
#include "export/subjects/gathering.h"

#include "draw/square-list.h"

#include <glib/gi18n.h>

/* Small boards have few puzzles, so a repeat is passed over only while there is hope of another. */
enum { MAX_REPEATS_PASSED_OVER = 20 };

static NqPuzzleKind kind_of(const NqExport *export) {
  return export->subject == &nq_region_puzzles_subject ? NQ_REGIONS : NQ_CLASSIC;
}

static char *suggest_name(const NqExport *export) {
  return g_strdup_printf(kind_of(export) == NQ_REGIONS ? "queens-%d-region-puzzles"
                                                       : "queens-%d-puzzles",
                         export->puzzle.size);
}

static gboolean is_among(const NqPosition *position, const GArray *figures) {
  for (guint i = 0; i < figures->len; i++)
    if (nq_position_equal(g_array_index(figures, NqFigure, i).position, position))
      return TRUE;
  return FALSE;
}

/* Moves `code` on past the seeds that it uses. */
static NqGame next_puzzle(NqPuzzleCode *code, const GArray *earlier, NqSolution *answer) {
  for (int repeats = 0;; repeats++) {
    const NqGame game = nq_puzzle_make(*code, answer);
    g_autoptr(NqPosition) position = nq_game_position(&game);
    code->seed++;
    if (!is_among(position, earlier) || repeats == MAX_REPEATS_PASSED_OVER)
      return game;
  }
}

static NqFigure figure_of(const NqGame *game, guint number) {
  return (NqFigure){
      .position = nq_game_position(game),
      .caption = g_strdup_printf("%u.  %s · %s", number, nq_level_title(game->level),
                                 nq_puzzle_code_label(nq_puzzle_code_of(game)).text),
      .pinned = nq_square_list_new_from_set(&game->locked),
  };
}

static const char *rules_of(NqPuzzleKind kind) {
  if (kind == NQ_REGIONS)
    return _("Place one queen in each region, so that no two share a row, a column or a diagonal. "
             "Each board has exactly one answer.");
  return _("Add queens until every row has one and no two share a column or a diagonal. The pinned "
           "queens stay, and black squares are closed. Each board has exactly one answer.");
}

static gboolean gather(const NqExport *export, NqContent *content, NqWatch *watch, GError **error) {
  NqPuzzleCode code = export->puzzle;
  code.kind = kind_of(export);
  if (!nq_check_worksheet(export, error) || !nq_puzzle_check_size(code.kind, code.size, error))
    return FALSE;

  for (guint i = 0; i < export->limit && !nq_watch_stopped(watch); i++) {
    NqSolution answer;
    NqGame game = next_puzzle(&code, content->figures, &answer);
    /* All the questions stand before all the answers. */
    const NqFigure question = figure_of(&game, i + 1);
    g_array_insert_val(content->figures, i, question);
    game.board.queens = nq_board_from_solution(&answer).queens;
    nq_content_add(content, figure_of(&game, i + 1));
    content->answers++;
    nq_watch_report(watch, (double)i / (double)export->limit);
  }
  content->footnote = g_strdup(rules_of(code.kind));
  return TRUE;
}

const NqSubject nq_region_puzzles_subject = {
    .title = N_("Worksheet of region puzzles"),
    .is_sheet = TRUE,
    .is_worksheet = TRUE,
    .has_level = TRUE,
    .smallest_size = NQ_MIN_REGION_SIZE,
    .largest_size = NQ_MAX_REGION_SIZE,
    .usual_boards = NQ_USUAL_WORKSHEET_BOARDS,
    .is_offered = nq_worksheet_is_offered,
    .suggest_name = suggest_name,
    .gather = gather,
};

const NqSubject nq_puzzles_subject = {
    .title = N_("Worksheet of classic puzzles"),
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
