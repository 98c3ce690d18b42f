/* The safety net: it knows no form, only that a line looks too much like a board to be passed over
 * in silence. */
#include "text/read/forms/rows.h"
#include "text/read/numbers.h"
#include "text/read/stages.h"

enum {
  FEWEST_NUMBERS = 3,
  MOST_LABELS = 2, /* words beside numbers that do not stand in one run */
  NUMBERS_EXAMINED = 1024,
  MANY_NUMBERS = NQ_MIN_NONTRIVIAL_SIZE * NQ_PAIR,
};

static gboolean resembles_list(NqNumbers *numbers, NqSpan line, guint size) {
  if (!nq_numbers_start(numbers, line))
    return FALSE;
  const guint longest_run = nq_numbers_take_all(numbers, NUMBERS_EXAMINED);
  const guint count = numbers->length;
  if (count < FEWEST_NUMBERS || nq_counts_up(numbers->values, count))
    return FALSE;
  if (numbers->words == 0 && longest_run >= MAX(size, NQ_MIN_NONTRIVIAL_SIZE))
    return TRUE;
  return (longest_run >= FEWEST_NUMBERS || numbers->words <= MOST_LABELS ||
          count >= MANY_NUMBERS) &&
         nq_looks_like_columns(numbers->values, count, MAX(size, count));
}

/* Very few characters, of which one is a queen or stands out. */
static gboolean resembles_row(NqSpan line) {
  NqSymbol symbols[NQ_MOST_SYMBOLS_IN_A_ROW] = {0};
  guint uses[NQ_MOST_SYMBOLS_IN_A_ROW] = {0};
  guint kinds = 0;
  guint squares = 0;
  line = nq_without_row_label(line);
  for (const char *at = line.start; at < line.end; at = g_utf8_next_char(at)) {
    if (nq_is_one_of(*at, " \t,;|'\"[](){}"))
      continue;
    const NqSymbol symbol = nq_symbol((NqSpan){at, g_utf8_next_char(at)});
    guint kind = 0;
    while (kind < kinds && symbols[kind] != symbol)
      kind++;
    if (kind == NQ_MOST_SYMBOLS_IN_A_ROW)
      return FALSE;
    kinds = MAX(kinds, kind + 1);
    symbols[kind] = symbol;
    uses[kind]++;
    squares++;
  }
  for (guint kind = 0; kind < kinds; kind++)
    if (nq_symbol_names_queen(symbols[kind]) && (squares >= NQ_MIN_NONTRIVIAL_SIZE || kinds == 1))
      return TRUE;
  const guint rarer = uses[0] < uses[1] ? 0 : 1;
  return kinds == 2 && squares >= NQ_MIN_NONTRIVIAL_SIZE && uses[rarer] == 1 &&
         !g_unichar_isdigit(nq_symbol_character(symbols[rarer]));
}

gboolean nq_next_leftover(const NqReaderInput *input, NqTextLine *line) {
  g_auto(NqNumbers) numbers = {0};
  while (nq_next_line(input, line))
    if (resembles_list(&numbers, line->span, (guint)input->size_so_far) ||
        resembles_row(line->span))
      return TRUE;
  return FALSE;
}
