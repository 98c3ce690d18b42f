#include "coach.h"

#include "puzzle.h"

#include <glib/gi18n.h>

enum { REFUTATIONS_SPOKEN = 3 };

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

gboolean nq_hint_find(const NqBoard *board, NqHint *hint, NqWatch *watch) {
  *hint = (NqHint){.board = *board};
  NqSolution completion;
  const NqAnswer answer = nq_complete(board, &completion, watch);
  if (answer != NQ_YES) {
    hint->kind = nq_board_is_peaceful(board) ? NQ_HINT_DEAD_END : NQ_HINT_CONFLICT;
  } else if (nq_board_is_solved(board, NULL)) {
    hint->kind = NQ_HINT_SOLVED;
  } else if (nq_deduce(board, NQ_HARD, &hint->deduction)) {
    hint->kind = NQ_HINT_DEDUCED;
  } else {
    hint->kind = NQ_HINT_CHOICE;
    choose_from(board, &completion, &hint->deduction);
  }
  return answer != NQ_UNKNOWN;
}

gboolean nq_hint_has_move(const NqHint *hint) {
  return hint->kind == NQ_HINT_DEDUCED || hint->kind == NQ_HINT_CHOICE;
}

static NqLabel line_label(NqLine line, int size, NqNotation notation) {
  return line.is_column ? nq_column_label(line.index, notation)
                        : nq_row_label(line.index, size, notation);
}

static void add_square(GString *text, NqSquare square, int size, NqNotation notation) {
  if (notation == NQ_ALGEBRAIC)
    g_string_append(text, nq_square_label(square, size).text);
  else
    g_string_append_printf(text, "(%s,\u00a0%s)", nq_row_label(square.row, size, notation).text,
                           nq_column_label(square.column, notation).text);
}

static void add_refutation(GString *text, const NqRefutation *refutation, int size,
                           NqNotation notation) {
  const NqLabel row = nq_row_label(refutation->square.row, size, notation);
  const NqLabel column = nq_column_label(refutation->square.column, notation);
  const NqLabel emptied = line_label(refutation->emptied, size, notation);
  const gboolean is_column = refutation->emptied.is_column;
  g_autoptr(GString) moves = g_string_new(NULL);
  for (int i = 0; i < refutation->forced; i++) {
    if (i > 0)
      g_string_append(moves, " → ");
    const NqSquare move = {refutation->moves[i].row, refutation->moves[i].column};
    add_square(moves, move, size, notation);
  }
  g_string_append(text, "\n\n");
  if (refutation->forced == 0)
    g_string_append_printf(text,
                           is_column
                               ? _("Row %s, column %s would leave no safe square in column %s.")
                               : _("Row %s, column %s would leave no safe square in row %s."),
                           row.text, column.text, emptied.text);
  else
    g_string_append_printf(
        text,
        is_column ? _("Row %s, column %s would force %s, and then column %s has no safe square.")
                  : _("Row %s, column %s would force %s, and then row %s has no safe square."),
        row.text, column.text, moves->str, emptied.text);
}

static char *describe_reason(const NqHint *hint, NqNotation notation) {
  const NqDeduction *deduction = &hint->deduction;
  const NqLabel line = line_label(deduction->line, hint->board.size, notation);
  const gboolean is_column = deduction->line.is_column;
  if (hint->kind == NQ_HINT_CHOICE)
    return g_strdup_printf(_("Short reasoning forces no move here. Row %s has the fewest safe "
                             "squares, so a guess there is the most likely to work."),
                           line.text);
  if (deduction->level == NQ_EASY)
    return g_strdup_printf(is_column ? _("Column %s has only one safe square left.")
                                     : _("Row %s has only one safe square left."),
                           line.text);
  GString *text = g_string_new(NULL);
  g_string_printf(text,
                  is_column ? _("All but one of the safe squares in column %s fail.")
                            : _("All but one of the safe squares in row %s fail."),
                  line.text);
  for (int i = 0; i < MIN(deduction->refuted, REFUTATIONS_SPOKEN); i++)
    add_refutation(text, &deduction->refutations[i], hint->board.size, notation);
  if (deduction->refuted > REFUTATIONS_SPOKEN)
    g_string_append_printf(text, "\n\n%s", _("The other marked squares fail in the same way."));
  return g_string_free(text, FALSE);
}

char *nq_hint_describe(const NqHint *hint, NqHintStage stage, NqNotation notation) {
  const NqDeduction *deduction = &hint->deduction;
  const int size = hint->board.size;
  if (hint->kind == NQ_HINT_SOLVED)
    return g_strdup(_("The board is solved."));
  if (hint->kind == NQ_HINT_CONFLICT)
    return g_strdup(_("Some queens attack each other. Move or lift one of them first."));
  if (hint->kind == NQ_HINT_DEAD_END)
    return g_strdup(_("No solution has all these queens, so no move can help."));
  if (stage == NQ_HINT_WHERE)
    return g_strdup_printf(deduction->line.is_column ? _("Look at column %s.")
                                                     : _("Look at row %s."),
                           line_label(deduction->line, size, notation).text);
  if (stage == NQ_HINT_WHY)
    return describe_reason(hint, notation);
  return g_strdup_printf(_("A queen goes on row %s, column %s."),
                         nq_row_label(deduction->move.row, size, notation).text,
                         nq_column_label(deduction->move.column, notation).text);
}

void nq_hint_mark(const NqHint *hint, NqHintStage stage, NqMarks *marks) {
  const NqDeduction *deduction = &hint->deduction;
  if (hint->kind == NQ_HINT_CONFLICT)
    marks->conflicts = TRUE;
  if (!nq_hint_has_move(hint))
    return;
  if (stage == NQ_HINT_MOVE) {
    nq_marks_add(marks, NQ_MARK_RINGED, deduction->move);
    return;
  }
  nq_marks_add(marks, deduction->line.is_column ? NQ_MARK_FRAMED_COLUMN : NQ_MARK_FRAMED_ROW,
               nq_line_square(deduction->line, 0));
  if (stage != NQ_HINT_WHY)
    return;
  marks->attacked = TRUE;
  for (int i = 0; i < deduction->refuted; i++)
    nq_marks_add(marks, NQ_MARK_RULED_OUT, deduction->refutations[i].square);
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

int nq_last_solvable(const NqHistory *history, NqWatch *watch) {
  const NqGame *current = nq_history_current(history);
  for (int index = (int)history->cursor - 1; index >= 0; index--) {
    const NqGame *game = nq_history_at(history, (guint)index);
    if (!nq_game_is_same_round(game, current))
      break;
    const NqAnswer answer = nq_complete(&game->board, NULL, watch);
    if (answer != NQ_NO)
      return answer == NQ_YES ? index : -1;
  }
  return -1;
}

const char *nq_level_title(NqLevel level) {
  static const char *const titles[NQ_LEVELS] = {
      [NQ_EASY] = N_("Easy"),
      [NQ_MEDIUM] = N_("Medium"),
      [NQ_HARD] = N_("Hard"),
  };
  return _(titles[level]);
}

char *nq_describe_missing_level(int size, NqLevel level) {
  const NqLevel nearest = nq_puzzle_nearest_level(size, level);
  if (nearest == level)
    return NULL;
  return g_strdup_printf(nearest == NQ_EASY
                             ? _("Size %d has only easy puzzles, so an easy one is the nearest.")
                             : _("Size %d has no hard puzzles, so a medium one is the nearest."),
                         size);
}
