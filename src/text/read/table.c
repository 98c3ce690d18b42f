/* Tables of totals. The published totals show which column is meant; they do not decide whether it
 * is right. */
#include "text/read/sentence.h"

enum { FEWEST_ROWS = 3, COLUMNS = NQ_LARGEST_PUBLISHED_SIZE + 1 };
enum { UNITS = NQ_CUE_MEASURE | NQ_CUE_TIMES | NQ_CUE_SIZE | NQ_CUE_QUEEN };

void nq_table_end(NqTable *table, NqCues cues) {
  const guint length = table->length;
  table->length = 0;
  if (length < 2 || table->rows[length - 1][0] < NQ_MIN_NONTRIVIAL_SIZE)
    return;
  guint best = 1;
  guint most = 0;
  gboolean is_distinct = FALSE;
  /* The sizes up to 3 have totals of 0 and 1, which any column may hold. */
  for (int distinct = FALSE; distinct <= TRUE; distinct++) {
    for (guint column = 1; column < COLUMNS; column++) {
      guint agreeing = 0;
      guint64 total = 0;
      for (guint row = 0; row < length; row++)
        agreeing += nq_published_total((int)table->rows[row][0], distinct, &total) &&
                    total == table->rows[row][column];
      /* Beside a column of expected totals, the program's own may agree less. */
      if (cues & NQ_CUE_EXPECTED && 2 * most > length ? 2 * agreeing > length && agreeing < most
                                                      : agreeing > most + (guint)distinct) {
        best = column;
        most = agreeing;
        is_distinct = distinct;
      }
    }
  }
  /* Wrong totals are still totals if the text says so, and they are too large to be columns. */
  const guint64 *last = table->rows[length - 1];
  const gboolean is_titled = (cues & (NQ_CUE_SOLUTION | NQ_CUE_QUEEN)) != 0;
  const gboolean is_large = last[best] != NQ_NO_COUNT && last[best] > 2 * last[0];
  if (nq_is_most(most, length) ||
      (length < FEWEST_ROWS ? most > 0 && is_titled
                            : is_large && (is_titled || 2 * most >= length)))
    for (guint row = 0; row < length; row++)
      table->claim(table->rows[row][0], table->rows[row][best], is_distinct, &table->lines[row],
                   table->data);
}

void nq_table_follow(NqTable *table, const NqSentence *sentence, const NqTextLine *line,
                     NqCues cues) {
  static const guint64 first_totals[] = {1, 0, 0, 2, 10};
  guint64 figures[COLUMNS];
  guint count = 0;
  gboolean is_row = sentence->numbers > 1;
  for (const NqToken *token = sentence->first; is_row && token < sentence->last; token++) {
    is_row = token->kind != NQ_TOKEN_WORD || (token->cues & UNITS && !token[2].is_listed);
    if (token->kind == NQ_TOKEN_NUMBER && !(token[-1].cues & NQ_CUE_TIMES) && count < COLUMNS)
      figures[count++] = token->is_negative ? NQ_NO_COUNT : token->value;
  }
  is_row = is_row && count > 1 && figures[0] > 0 && figures[0] <= NQ_MAX_SIZE;
  if (!is_row || (table->length > 0 && figures[0] <= table->rows[table->length - 1][0]))
    nq_table_end(table, cues);
  if (is_row && count >= G_N_ELEMENTS(first_totals) &&
      memcmp(figures, first_totals, sizeof first_totals) == 0) {
    for (guint i = 0; i < count; i++)
      table->claim(i + 1, figures[i], FALSE, line, table->data);
  } else if (is_row) {
    for (guint i = 0; i < COLUMNS; i++)
      table->rows[table->length][i] = i < count ? figures[i] : NQ_NO_COUNT;
    table->lines[table->length++] = *line;
  }
}
