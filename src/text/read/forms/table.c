/* Tables of totals: a size and some figures on each line, or one line that starts 1, 0, 0, 2. The
 * published totals show which column is meant; they do not decide whether it is right. */
#include "board/published.h"
#include "text/read/forms/recognisers.h"

#include <glib/gi18n.h>

enum { MOST_FIGURES = NQ_LARGEST_PUBLISHED_SIZE + 1, FEWEST_ROWS = 3, GROUP_DIGITS = 3 };
static const guint64 NO_COUNT = G_MAXUINT64; /* a fraction, as in a timing, or a negative number */

typedef struct {
  guint64 figures[MOST_FIGURES];
  guint length;
  NqLineRange lines;
} Row;

typedef struct {
  Row rows[NQ_MAX_SIZE];
  guint length;
  gboolean speaks_of_solutions;
} Table;

static const char *read_figure(const char *at, const char *end, gboolean has_groups,
                               guint64 *figure) {
  *figure = 0;
  while (at < end && g_ascii_isdigit(*at)) {
    *figure = MIN(*figure, G_MAXUINT64 / 10 - 1) * 10 + (guint64)(*at++ - '0');
    if (has_groups && at < end && *at == ',' &&
        nq_skip_digits(at + 1, end) == at + 1 + GROUP_DIGITS)
      at++;
  }
  while (end - at >= 2 && nq_is_one_of(*at, ".:") && g_ascii_isdigit(at[1])) {
    at = nq_skip_digits(at + 1, end);
    *figure = NO_COUNT;
  }
  return at;
}

static gboolean is_times_sign(NqSpan gap) {
  return nq_span_find(gap, "x") || nq_span_find(gap, "×");
}

static gboolean ends_in_minus_sign(NqSpan gap) {
  return nq_span_length(gap) >= 2 && gap.end[-1] == '-' && g_ascii_isspace(gap.end[-2]);
}

static Row read_row(const NqTextLine *line) {
  const NqSpan text = nq_span_trim(line->span);
  const gboolean has_groups = nq_span_find(text, " ") || nq_span_find(text, "\t");
  Row row = {.lines = nq_line_range_of(line)};
  NqSpan gap = {text.start, text.start}; /* since the last figure */
  while (gap.end < text.end && row.length < MOST_FIGURES) {
    if (!g_ascii_isdigit(*gap.end)) {
      gap.end++;
      continue;
    }
    const char *after = read_figure(gap.end, text.end, has_groups, &row.figures[row.length]);
    if (ends_in_minus_sign(gap))
      row.figures[row.length] = NO_COUNT;
    /* 8 × 8 is one size. */
    if (row.length != 1 || row.figures[1] != row.figures[0] || !is_times_sign(gap))
      row.length++;
    gap = (NqSpan){after, after};
  }
  return row;
}

typedef struct {
  guint column, agreeing;
  gboolean distinct;
} Choice;

/* The sizes up to 3 have totals of 0 and 1, which any column may hold. */
static Choice choose_column(const Table *table) {
  Choice best = {.column = 1};
  for (int distinct = FALSE; distinct <= TRUE; distinct++) {
    for (guint column = 1; column < table->rows[table->length - 1].length; column++) {
      Choice choice = {.column = column, .distinct = distinct};
      for (guint i = 0; i < table->length; i++) {
        const Row *row = &table->rows[i];
        guint64 total = 0;
        choice.agreeing += column < row->length &&
                           nq_published_total((int)row->figures[0], distinct, &total) &&
                           total == row->figures[column];
      }
      if (choice.agreeing > (distinct ? best.agreeing + 1 : best.agreeing))
        best = choice;
    }
  }
  return best;
}

/* Wrong totals are still totals if the text says so, and they are too large to be columns. */
static gboolean is_table_of_totals(const Table *table, Choice choice) {
  const Row *last = &table->rows[table->length - 1];
  if (last->figures[0] < NQ_MIN_NONTRIVIAL_SIZE)
    return FALSE;
  if (table->length < FEWEST_ROWS)
    return table->length > 1 && choice.agreeing == table->length;
  const guint64 total = last->figures[choice.column];
  return nq_is_most(choice.agreeing, table->length) ||
         (total != NO_COUNT && total > 2 * last->figures[0] &&
          (table->speaks_of_solutions || 2 * choice.agreeing >= table->length));
}

static void add_total(NqCandidate *candidate, guint64 size, guint64 total, Choice choice,
                      NqLineRange lines) {
  const NqSection section = {
      .size = (int)size, .has_total = TRUE, .total_is_distinct = choice.distinct, .total = total};
  if (total != NO_COUNT)
    nq_add_total(candidate, section, lines);
  else
    nq_add_note(candidate->notes, _("Line %u has no whole number for a total, and was left out."),
                lines.first);
}

static void end_table(Table *table, NqCandidate *candidate) {
  if (table->length == 0)
    return;
  const Choice choice = choose_column(table);
  for (guint i = 0; i < table->length && is_table_of_totals(table, choice); i++) {
    const Row *row = &table->rows[i];
    if (choice.column < row->length)
      add_total(candidate, row->figures[0], row->figures[choice.column], choice, row->lines);
  }
  table->length = 0;
}

static gboolean is_sequence_of_totals(const Row *row) {
  enum { TERMS_COMPARED = 5 };
  for (int size = 1; size <= TERMS_COMPARED; size++) {
    guint64 total = 0;
    nq_published_total(size, FALSE, &total);
    if (row->length < (guint)size || row->figures[size - 1] != total)
      return FALSE;
  }
  return TRUE;
}

static gboolean speaks_of_solutions(NqSpan line) {
  static const char *const words[] = {"olution", "ueen", "解", "皇后"};
  for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
    if (nq_span_find(line, words[i]))
      return TRUE;
  return FALSE;
}

void nq_recognise_table(const NqReaderInput *input, guint variant, NqCandidate *candidate) {
  g_autofree Table *table = g_new0(Table, 1);
  for (NqTextLine line = {0}; nq_next_line(input, &line);) {
    const Row row = read_row(&line);
    table->speaks_of_solutions = table->speaks_of_solutions || speaks_of_solutions(line.span);
    if (row.length == 0 && !line.follows_taken)
      continue;
    const guint64 size = row.figures[0];
    const gboolean is_row = row.length >= 2 && size >= 1 && size <= NQ_MAX_SIZE;
    if (!is_row || line.follows_taken ||
        (table->length > 0 && size <= table->rows[table->length - 1].figures[0]))
      end_table(table, candidate);
    if (is_sequence_of_totals(&row)) {
      for (guint i = 0; i < row.length; i++)
        add_total(candidate, i + 1, row.figures[i], (Choice){0}, row.lines);
    } else if (is_row) {
      table->rows[table->length++] = row;
    }
  }
  end_table(table, candidate);
}
