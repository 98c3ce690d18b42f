/* A worksheet of puzzles, and then their answers. */
#include "export/subjects/worksheet.h"

#include <glib/gi18n.h>

/* Small boards have few puzzles, so a repeat is passed over only while there is hope of another. */
enum { MAX_REPEATS_PASSED_OVER = 20 };

static NqPuzzleKind kind_of(const NqExport *export) {
  return export->subject == &nq_region_puzzles_subject ? NQ_REGIONS : NQ_CLASSIC;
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
  const NqBoard locked = {.size = game->board.size, .queens = game->locked};
  g_autoptr(NqPosition) pins = nq_position_new_from_board(&locked);
  return (NqFigure){
      .position = nq_game_position(game),
      .caption = g_strdup_printf("%u.  %s · %s", number, nq_level_title(game->level),
                                 nq_puzzle_code_label(nq_puzzle_code_of(game)).text),
      .pinned = g_array_ref(pins->queens),
  };
}

static const char *rules_of(NqPuzzleKind kind) {
  if (kind == NQ_REGIONS)
    return _("Place one queen in each region, so that no two share a row, a column or a diagonal. "
             "Each board has exactly one answer.");
  return _("Add queens until every row has one and no two share a column or a diagonal. The pinned "
           "queens stay, and black squares are closed. Each board has exactly one answer.");
}

static gboolean fill_sheet(const NqExport *export, NqSheet *sheet, NqWatch *watch, GError **error) {
  NqPuzzleCode code = {.size = export->worksheet.size,
                       .level = export->worksheet.level,
                       .seed = export->worksheet.seed,
                       .kind = kind_of(export)};
  for (guint i = 0; i < export->worksheet.boards && !nq_watch_stopped(watch); i++) {
    NqSolution answer;
    NqGame game = next_puzzle(&code, sheet->figures, &answer);
    const NqFigure question = figure_of(&game, i + 1);
    game.board.queens = nq_board_from_solution(&answer).queens;
    nq_sheet_add_question(sheet, question, figure_of(&game, i + 1));
    nq_watch_report(watch, (double)i / (double)export->worksheet.boards);
  }
  sheet->footnote = g_strdup(rules_of(code.kind));
  return TRUE;
}

const NqExportSubject nq_region_puzzles_subject = {
    .title = N_("Worksheet of region puzzles"),
    .options = NQ_BOARD_WORKSHEET_OPTIONS | NQ_EXPORT_LEVEL,
    .ignored = NQ_IGNORED_BY_WORKSHEETS,
    .worksheet.is_handed_in = TRUE,
    .worksheet.name = "region-puzzles",
    .worksheet.smallest_size = NQ_MIN_REGION_SIZE,
    .worksheet.largest_size = NQ_MAX_REGION_SIZE,
    .worksheet.boards = NQ_USUAL_WORKSHEET_BOARDS,
    .is_available = nq_worksheet_is_available,
    .suggest_name = nq_worksheet_suggest_name,
    .check = nq_worksheet_check,
    .fill_sheet = fill_sheet,
};

const NqExportSubject nq_puzzles_subject = {
    .title = N_("Worksheet of classic puzzles"),
    .options = NQ_BOARD_WORKSHEET_OPTIONS | NQ_EXPORT_LEVEL,
    .ignored = NQ_IGNORED_BY_WORKSHEETS,
    .worksheet.is_handed_in = TRUE,
    .worksheet.name = "puzzles",
    .worksheet.smallest_size = NQ_MIN_PUZZLE_SIZE,
    .worksheet.largest_size = NQ_MAX_PUZZLE_SIZE,
    .worksheet.boards = NQ_USUAL_WORKSHEET_BOARDS,
    .is_available = nq_worksheet_is_available,
    .suggest_name = nq_worksheet_suggest_name,
    .check = nq_worksheet_check,
    .fill_sheet = fill_sheet,
};
