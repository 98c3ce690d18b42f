/* Explains a deduction about rows and columns alone. Each square that fails has a chain of imagined
 * queens, which leaves some line with no safe square. */
#include "puzzles/hints/hints.h"

#include <glib/gi18n.h>

/* Queen 1 is the one that is tried. */
enum { FIRST_FORCED_NUMBER = 2 };

static NqLabel line_label(NqLine line, int size, NqNotation notation) {
  return line.is_column ? nq_column_label(line.index, notation)
                        : nq_row_label(line.index, size, notation);
}

static char *describe_chain(const NqRefutation *chain, int size, NqNotation notation) {
  const NqLabel row = nq_row_label(chain->square.row, size, notation);
  const NqLabel column = nq_column_label(chain->square.column, notation);
  const NqLabel starved = line_label(chain->starved, size, notation);
  const gboolean is_column = chain->starved.is_column;
  if (chain->forced == 0)
    return g_strdup_printf(is_column
                               ? _("Row %s, column %s would leave no safe square in column %s.")
                               : _("Row %s, column %s would leave no safe square in row %s."),
                           row.text, column.text, starved.text);
  GString *text = g_string_new(NULL);
  g_string_printf(text, _("Imagine queen 1 on row %s, column %s."), row.text, column.text);
  for (int i = 0; i < chain->forced; i++) {
    const gboolean by_column = chain->moves[i].by_column;
    const NqLine forced = {.is_column = by_column,
                           .index = by_column ? chain->moves[i].column : chain->moves[i].row};
    g_string_append_c(text, '\n');
    g_string_append_printf(
        text, by_column ? _("Column %s then forces queen %d.") : _("Row %s then forces queen %d."),
        line_label(forced, size, notation).text, i + FIRST_FORCED_NUMBER);
  }
  g_string_append_c(text, '\n');
  g_string_append_printf(text,
                         is_column ? _("Column %s has no safe square left.")
                                   : _("Row %s has no safe square left."),
                         starved.text);
  return g_string_free(text, FALSE);
}

char *nq_describe_deduction(const NqHint *hint, NqNotation notation) {
  const NqDeduction *deduction = &hint->deduction;
  const int size = hint->game.board.size;
  const NqLabel line = line_label(deduction->line, size, notation);
  const gboolean is_column = deduction->line.is_column;
  if (hint->stage == NQ_HINT_WHERE)
    return g_strdup_printf(is_column ? _("Look at column %s.") : _("Look at row %s."), line.text);
  if (hint->kind == NQ_HINT_CHOICE)
    return g_strdup_printf(_("Short reasoning forces no move here. Row %s has the fewest safe "
                             "squares, so a guess there is the most likely to work."),
                           line.text);
  if (deduction->refuted == 0)
    return g_strdup_printf(is_column ? _("Column %s has only one safe square left.")
                                     : _("Row %s has only one safe square left."),
                           line.text);
  g_autofree char *claim =
      g_strdup_printf(is_column ? _("All but one of the safe squares in column %s fail.")
                                : _("All but one of the safe squares in row %s fail."),
                      line.text);
  g_autofree char *chain =
      describe_chain(&deduction->refutations[hint->refutation], size, notation);
  return g_strconcat(claim, "\n\n", chain, NULL);
}

void nq_mark_imagined_queens(const NqSquare *squares, int count, int size, NqMarks *marks) {
  g_autofree int *numbers = g_new(int, (gsize)size *(gsize)size);
  for (int i = 0; i < size * size; i++)
    numbers[i] = NQ_NO_NUMBER;
  for (int i = 0; i < count; i++) {
    nq_marks_add(marks, NQ_MARK_IMAGINED, squares[i]);
    numbers[squares[i].row * size + squares[i].column] = i + 1;
  }
  nq_marks_set_numbers(marks, numbers, size);
}

static void mark_chain(const NqRefutation *chain, int size, NqMarks *marks) {
  NqSquare squares[NQ_MAX_SIZE + 1] = {chain->square};
  for (int i = 0; i < chain->forced; i++)
    squares[i + 1] = (NqSquare){chain->moves[i].row, chain->moves[i].column};
  nq_mark_imagined_queens(squares, chain->forced + 1, size, marks);
  nq_marks_add(marks, chain->starved.is_column ? NQ_MARK_STARVED_COLUMN : NQ_MARK_STARVED_ROW,
               nq_line_square(chain->starved, 0));
}

void nq_mark_deduction(const NqHint *hint, NqMarks *marks) {
  const NqDeduction *deduction = &hint->deduction;
  nq_marks_add(marks, deduction->line.is_column ? NQ_MARK_FRAMED_COLUMN : NQ_MARK_FRAMED_ROW,
               nq_line_square(deduction->line, 0));
  if (hint->stage == NQ_HINT_WHERE)
    return;
  marks->attacked = TRUE;
  if (hint->kind == NQ_HINT_DEDUCED)
    nq_marks_add(marks, NQ_MARK_LIT, deduction->move);
  for (int i = 0; i < deduction->refuted; i++) {
    if (i == hint->refutation)
      mark_chain(&deduction->refutations[i], hint->game.board.size, marks);
    else
      nq_marks_add(marks, NQ_MARK_RULED_OUT, deduction->refutations[i].square);
  }
}
