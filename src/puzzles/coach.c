#include "puzzles/coach.h"

#include "puzzles/hints/hints.h"

#include <glib/gi18n.h>

/* In the open row with the fewest safe squares, which is where a person should look too. */
static void choose_from(const NqBoard *board, const NqSolution *completion, NqDeduction *choice) {
  const NqSquares safe = nq_board_safe(board);
  int tightest = 0;
  int fewest = G_MAXINT;
  for (int row = 0; row < board->size; row++) {
    const int choices = nq_count_bits(safe.rows[row]);
    if (choices > 0 && choices < fewest) {
      tightest = row;
      fewest = choices;
    }
  }
  *choice = (NqDeduction){.line = {.is_column = FALSE, .index = tightest},
                          .move = {tightest, completion->columns[tightest]}};
}

/* A board with regions may have several answers, and the hint's must keep the player's crosses. */
static NqAnswer complete_for_hint(const NqGame *game, NqSolution *completion, NqWatch *watch) {
  NqGame asked = *game;
  for (int row = 0; row < game->regions.size; row++)
    asked.board.blocked.rows[row] |= game->crosses.rows[row];
  return nq_game_find_completion(&asked, completion, watch);
}

gboolean nq_hint_find(const NqGame *game, NqHint *hint, NqWatch *watch) {
  const NqBoard *board = &game->board;
  *hint = (NqHint){.game = *game};
  if (nq_game_has_hidden_answer(game) && nq_find_mistake(game, &hint->mistake, watch) == NQ_UNKNOWN)
    return FALSE;
  if (hint->mistake.kind == NQ_WRONG_QUEEN) {
    hint->reason = nq_find_mistake_reason(game, &hint->mistake.answer);
    hint->mistake.square = hint->reason.queen;
  }
  if (hint->mistake.kind != NQ_NO_MISTAKE) {
    hint->kind = NQ_HINT_MISTAKE;
    hint->stage = NQ_HINT_WHY;
    return TRUE;
  }
  NqSolution completion;
  const NqAnswer answer = complete_for_hint(game, &completion, watch);
  if (answer != NQ_YES) {
    hint->kind = nq_game_is_peaceful(game) ? NQ_HINT_DEAD_END : NQ_HINT_CONFLICT;
  } else if (nq_game_is_solved(game, NULL)) {
    hint->kind = NQ_HINT_SOLVED;
  } else if (nq_game_has_regions(game) && nq_pattern_find(game, &hint->pattern)) {
    hint->kind = NQ_HINT_PATTERN;
  } else if (nq_deduce(board, NQ_HARD, &hint->deduction)) {
    hint->kind = NQ_HINT_DEDUCED;
  } else {
    hint->kind = NQ_HINT_CHOICE;
    choose_from(board, &completion, &hint->deduction);
  }
  return answer != NQ_UNKNOWN;
}

gboolean nq_hint_has_move(const NqHint *hint) {
  return hint->kind != NQ_HINT_SOLVED && hint->kind != NQ_HINT_CONFLICT &&
         hint->kind != NQ_HINT_DEAD_END;
}

static gboolean crosses_out(const NqHint *hint) {
  return hint->kind == NQ_HINT_PATTERN && hint->pattern.kind != NQ_LAST_SQUARE;
}

static NqSquare queen_to_place(const NqHint *hint) {
  return hint->kind == NQ_HINT_PATTERN ? hint->pattern.move : hint->deduction.move;
}

NqGame nq_hint_follow(const NqHint *hint) {
  NqGame game = hint->game;
  if (hint->mistake.kind == NQ_WRONG_QUEEN) {
    nq_game_toggle_queen(&game, hint->mistake.square);
  } else if (hint->mistake.kind == NQ_WRONG_CROSS) {
    nq_game_set_cross(&game, hint->mistake.square, FALSE);
  } else if (crosses_out(hint)) {
    for (int row = 0; row < game.board.size; row++)
      game.crosses.rows[row] |= hint->pattern.ruled_out.rows[row];
  } else {
    nq_game_toggle_queen(&game, queen_to_place(hint));
    game.assisted = TRUE;
  }
  return game;
}

int nq_hint_chains(const NqHint *hint) {
  return hint->kind == NQ_HINT_DEDUCED && hint->stage == NQ_HINT_WHY ? hint->deduction.refuted : 0;
}

char *nq_hint_describe(const NqHint *hint, NqNotation notation) {
  const gboolean has_queens = nq_squares_count(&hint->game.board.queens) > 0;
  if (hint->kind == NQ_HINT_SOLVED)
    return g_strdup(_("The board is solved."));
  if (hint->kind == NQ_HINT_CONFLICT)
    return g_strdup(_("Some queens attack each other. Move or lift one of them first."));
  if (hint->kind == NQ_HINT_DEAD_END)
    return g_strdup(has_queens ? _("No solution has all these queens, so no move can help.")
                               : _("This board has no solution."));
  if (hint->kind == NQ_HINT_MISTAKE)
    return nq_describe_mistake(hint, notation);
  if (hint->stage != NQ_HINT_MOVE)
    return hint->kind == NQ_HINT_PATTERN ? nq_describe_pattern(hint, notation)
                                         : nq_describe_deduction(hint, notation);
  if (crosses_out(hint))
    return g_strdup(ngettext("That square is crossed out.", "Those squares are crossed out.",
                             (gulong)nq_squares_count(&hint->pattern.ruled_out)));
  return nq_say_of_square(_("A queen goes on row %s, column %s."), hint, queen_to_place(hint),
                          notation);
}

void nq_hint_mark(const NqHint *hint, NqMarks *marks) {
  if (hint->kind == NQ_HINT_CONFLICT)
    marks->conflicts = TRUE;
  if (!nq_hint_has_move(hint))
    return;
  if (hint->stage == NQ_HINT_MOVE) {
    if (hint->kind != NQ_HINT_MISTAKE && !crosses_out(hint))
      nq_marks_add(marks, NQ_MARK_RINGED, queen_to_place(hint));
  } else if (hint->kind == NQ_HINT_MISTAKE) {
    nq_mark_mistake(hint, marks);
  } else if (hint->kind == NQ_HINT_PATTERN) {
    nq_mark_pattern(hint, marks);
  } else {
    nq_mark_deduction(hint, marks);
  }
}

const char *nq_hint_next_title(const NqHint *hint) {
  if (!nq_hint_has_move(hint) || hint->stage == NQ_HINT_MOVE)
    return _("Hint");
  if (hint->stage == NQ_HINT_WHERE)
    return _("Why?");
  if (hint->kind == NQ_HINT_MISTAKE)
    return hint->mistake.kind == NQ_WRONG_QUEEN ? _("Lift It") : _("Rub It Out");
  return crosses_out(hint) ? _("Cross Out") : _("Place It");
}

char *nq_describe_starved_line(const NqBoard *board, NqNotation notation) {
  guint32 rows = 0;
  guint32 columns = 0;
  nq_starved_lines(board, &rows, &columns);
  if (rows)
    return g_strdup_printf(_("Row %s has no safe square left."),
                           nq_row_label(nq_lowest_bit(rows), board->size, notation).text);
  if (columns)
    return g_strdup_printf(_("Column %s has no safe square left."),
                           nq_column_label(nq_lowest_bit(columns), notation).text);
  return NULL;
}
