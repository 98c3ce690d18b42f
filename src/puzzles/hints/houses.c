/* Explains a pattern of a region puzzle. Its sentences start with the same words whatever the
 * houses are, so that their names need no capital. */
#include "puzzles/hints/hints.h"

#include <glib/gi18n.h>

static NqLabel house_label(NqHouseKind kind, int house, int size, NqNotation notation) {
  if (kind == NQ_HOUSE_REGION)
    return nq_region_label(house);
  return kind == NQ_HOUSE_ROW ? nq_row_label(house, size, notation)
                              : nq_column_label(house, notation);
}

char *nq_name_houses(NqHouses houses, int size, NqNotation notation) {
  NqLabel labels[NQ_MOST_CONFINED_HOUSES] = {0};
  int count = 0;
  NQ_FOR_EACH_BIT (house, houses.set)
    labels[count++] = house_label(houses.kind, house, size, notation);
  static const char *const NAMES[NQ_HOUSE_KINDS][NQ_MOST_CONFINED_HOUSES] = {
      [NQ_HOUSE_REGION] = {N_("region %s"), N_("regions %s and %s"), N_("regions %s, %s and %s")},
      [NQ_HOUSE_ROW] = {N_("row %s"), N_("rows %s and %s"), N_("rows %s, %s and %s")},
      [NQ_HOUSE_COLUMN] = {N_("column %s"), N_("columns %s and %s"), N_("columns %s, %s and %s")},
  };
  g_assert(count > 0);
  return g_strdup_printf(_(NAMES[houses.kind][count - 1]), labels[0].text, labels[1].text,
                         labels[2].text);
}

char *nq_describe_pattern(const NqHint *hint, NqNotation notation) {
  const NqPattern *pattern = &hint->pattern;
  const int size = hint->game.board.size;
  g_autofree char *houses = nq_name_houses(pattern->houses, size, notation);
  if (hint->stage == NQ_HINT_WHERE)
    return g_strdup_printf(_("Look at %s."), houses);
  if (pattern->kind == NQ_LAST_SQUARE)
    return g_strdup_printf(_("Only the lit square is left in %s."), houses);
  if (pattern->kind == NQ_SPOILED)
    return g_strdup_printf(
        ngettext("The queen of %s must stand on a lit square. A queen on the ringed square would "
                 "attack them all.",
                 "The queen of %s must stand on a lit square. A queen on any ringed square would "
                 "attack them all.",
                 (gulong)nq_squares_count(&pattern->ruled_out)),
        houses);
  g_autofree char *taken = nq_name_houses(pattern->taken, size, notation);
  if (nq_count_bits(pattern->houses.set) == 1)
    return g_strdup_printf(_("The queen of %s must stand on a lit square, so she is also the queen "
                             "of %s. That rules out each ringed square."),
                           houses, taken);
  return g_strdup_printf(
      _("The queens of %s must stand on lit squares, so they are also the queens "
        "of %s. That rules out each ringed square."),
      houses, taken);
}

void nq_frame_houses(NqHouses houses, const NqRegions *regions, NqMarks *marks) {
  NQ_FOR_EACH_BIT (house, houses.set) {
    const NqSquares region = nq_regions_squares(regions, nq_bit(house));
    if (houses.kind == NQ_HOUSE_REGION)
      nq_marks_add(marks, NQ_MARK_FRAMED_REGION, nq_squares_first(&region));
    else if (houses.kind == NQ_HOUSE_ROW)
      nq_marks_add(marks, NQ_MARK_FRAMED_ROW, (NqSquare){.row = house});
    else
      nq_marks_add(marks, NQ_MARK_FRAMED_COLUMN, (NqSquare){.column = house});
  }
}

void nq_mark_pattern(const NqHint *hint, NqMarks *marks) {
  const NqPattern *pattern = &hint->pattern;
  marks->attacked = TRUE;
  if (hint->stage == NQ_HINT_WHERE || pattern->kind != NQ_CONFINED)
    nq_frame_houses(pattern->houses, &hint->game.regions, marks);
  else
    nq_frame_houses(pattern->taken, &hint->game.regions, marks);
  if (hint->stage == NQ_HINT_WHERE)
    return;
  nq_marks_add_all(marks, NQ_MARK_LIT, &pattern->free);
  nq_marks_add_all(marks, NQ_MARK_RULED_OUT, &pattern->ruled_out);
}
