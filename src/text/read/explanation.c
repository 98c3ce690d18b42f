#include "text/read/explanation.h"

#include "board/conflicts.h"
#include "board/notation.h"

#include <glib/gi18n.h>

enum { MOST_NOTES = 6, MOST_FINDINGS_JUDGED = 4096 };

/* How much a finding is like a board. */
static const double SOLUTION = 1;
static const double TOTAL = 0.9;
static const double FULL_BOARD = 0.8; /* a queen for each row, in many columns */
static const double UNFINISHED_BOARD = 0.4;
static const double HUDDLED_BOARD = 0.3; /* full, but in few columns, like a row of a matrix */
static const double FLAWED_BOARD = 0.1;
static const double TINY_BOARD_FACTOR = 0.25;

static const double CONVINCING = 0.6;
static const double CONCLUSIVE = 0.95;

NqExplanation *nq_explanation_new(NqTrust trust, int asked_size) {
  NqExplanation *explanation = g_new(NqExplanation, 1);
  *explanation = (NqExplanation){
      .trust = trust,
      .boards = nq_board_list_new(),
      .sections = g_array_new(FALSE, FALSE, sizeof(NqSection)),
      .notes = g_ptr_array_new_with_free_func(g_free),
      .lines = g_byte_array_new(),
      .asked_size = asked_size,
      .position = nq_position_new(0),
  };
  return explanation;
}

void nq_explanation_free(NqExplanation *explanation) {
  if (!explanation)
    return;
  nq_board_list_unref(explanation->boards);
  g_array_unref(explanation->sections);
  g_ptr_array_unref(explanation->notes);
  g_clear_error(&explanation->refusal);
  g_byte_array_unref(explanation->lines);
  nq_position_free(explanation->position);
  g_free(explanation);
}

static double mean_likeness(const NqExplanation *explanation) {
  return explanation->findings > 0 ? explanation->likeness / explanation->findings : 0;
}

gboolean nq_is_convincing(const NqExplanation *explanation) {
  if (explanation->trust == NQ_UNMISTAKABLE && explanation->sound > 0)
    return TRUE;
  return mean_likeness(explanation) >= CONVINCING;
}

gboolean nq_is_conclusive(const NqExplanation *explanation) {
  return mean_likeness(explanation) >= CONCLUSIVE;
}

/* Squared, so that a few good boards outweigh much that is barely like one. */
double nq_score(const NqExplanation *explanation) {
  const double likeness = mean_likeness(explanation);
  return likeness * likeness * (double)explanation->bytes;
}

NqSection *nq_section_for(GArray *sections, int size) {
  guint index = 0;
  while (index < sections->len && nq_section_at(sections, index)->size < size)
    index++;
  if (index < sections->len && nq_section_at(sections, index)->size == size)
    return nq_section_at(sections, index);
  if (sections->len == NQ_MAX_SECTIONS)
    return NULL;
  g_array_insert_vals(sections, index, &(NqSection){.size = size}, 1);
  return nq_section_at(sections, index);
}

int nq_main_size(const GArray *sections) {
  const NqSection *best = NULL;
  for (guint i = 0; i < sections->len; i++) {
    const NqSection *section = nq_section_at(sections, i);
    if (!best || section->boards >= MAX(best->boards, 1))
      best = section;
  }
  return best ? best->size : 0;
}

void nq_lines_extend(NqLines *lines, const NqLine *line) {
  if (lines->first == 0)
    lines->first = line->number;
  if (line->last_number > lines->last)
    lines->bytes += nq_lines_of(line).bytes;
  lines->last = line->last_number;
}

gboolean nq_begin_board(NqExplanation *explanation, gint64 size) {
  if (explanation->refusal)
    return FALSE;
  explanation->flaw = (NqFlaw){0};
  if (explanation->asked_size != 0 && size != explanation->asked_size) {
    nq_add_flaw(explanation, NQ_FLAW_BOARD_SIZE, size, 0);
    size = explanation->asked_size;
  }
  if (size > NQ_MAX_LINE_SIZE)
    return nq_fail(&explanation->refusal, NQ_ERROR_LIMIT,
                   _("The board has size %s, and the limit is %s"),
                   nq_count_label((guint64)size).text, nq_count_label(NQ_MAX_LINE_SIZE).text);
  explanation->position->size = (int)size;
  g_array_set_size(explanation->position->queens, 0);
  if (explanation->position->blocked->len > 0)
    g_array_set_size(explanation->position->blocked, 0);
  g_clear_pointer(&explanation->position->regions, g_free);
  return TRUE;
}

void nq_add_flaw(NqExplanation *explanation, NqFlawKind kind, gint64 found, gint64 context) {
  if (explanation->flaw.kind == NQ_FLAW_NONE)
    explanation->flaw = (NqFlaw){.kind = kind,
                                 .found = (gint32)MIN(found, G_MAXINT32),
                                 .context = (gint32)MIN(context, G_MAXINT32)};
}

void nq_add_pair(NqExplanation *explanation, GArray *squares, gint32 row, gint32 column, int base) {
  const gboolean row_fits = row >= base && row - base < explanation->position->size;
  nq_add_square(explanation, squares, (gint64)row - base, (gint64)column - base,
                row_fits ? column : row);
}

static gboolean is_huddled(const NqPosition *position) {
  g_autofree guint8 *is_used = g_new0(guint8, position->size);
  int columns = 0;
  for (guint i = 0; i < position->queens->len; i++) {
    const int column = nq_square_at(position->queens, i).column;
    columns += !is_used[column];
    is_used[column] = TRUE;
  }
  return 2 * columns <= position->size;
}

static double judge_board(NqExplanation *explanation) {
  const NqPosition *position = explanation->position;
  if (explanation->flaw.kind != NQ_FLAW_NONE)
    return FLAWED_BOARD;
  if (position->queens->len != (guint)position->size)
    return UNFINISHED_BOARD;
  if (nq_conflicts_scan(position, NULL) != 0)
    return is_huddled(position) ? HUDDLED_BOARD : FULL_BOARD;
  explanation->solutions++;
  return SOLUTION;
}

static void claim(NqExplanation *explanation, NqLines lines) {
  if (lines.last > explanation->last_line) {
    nq_line_set_add(explanation->lines, lines.first, lines.last);
    explanation->bytes += lines.bytes;
    explanation->last_line = lines.last;
  }
}

static NqSection *section_or_refusal(NqExplanation *explanation, int size) {
  NqSection *section = nq_section_for(explanation->sections, size);
  if (!section && !explanation->refusal)
    nq_fail(&explanation->refusal, NQ_ERROR_LIMIT, _("The text holds more than %d sizes"),
            NQ_MAX_SECTIONS);
  return section;
}

void nq_end_board(NqExplanation *explanation, NqLines lines, guint line) {
  NqPosition *position = explanation->position;
  NqSection *section = section_or_refusal(explanation, position->size);
  if (!section)
    return;
  if (section->boards++ == 0)
    section->first_line = lines.first;
  section->last_line = lines.last;
  nq_position_sort(position);
  nq_board_list_add(explanation->boards, position, line, explanation->flaw);
  claim(explanation, lines);
  explanation->sound += explanation->flaw.kind == NQ_FLAW_NONE;
  if (explanation->findings >= MOST_FINDINGS_JUDGED)
    return;
  explanation->findings++;
  explanation->likeness +=
      judge_board(explanation) * (position->size < NQ_TELLING_SIZE ? TINY_BOARD_FACTOR : 1);
}

void nq_add_total(NqExplanation *explanation, NqSection total, NqLines lines) {
  NqSection *section = section_or_refusal(explanation, total.size);
  if (!section)
    return;
  if (section->has_total && section->total != total.total)
    nq_note_second_total(explanation->notes, lines.first);
  *section = total;
  claim(explanation, lines);
  explanation->findings++;
  explanation->likeness += TOTAL;
}

void nq_withdraw(NqExplanation *explanation) {
  explanation->findings = 0;
  explanation->sound = 0;
}

void nq_add_note(GPtrArray *notes, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_ptr_array_add(notes, g_strdup_vprintf(format, arguments));
  va_end(arguments);
}

void nq_note_left_out(GPtrArray *notes, guint line) {
  if (notes->len < MOST_NOTES)
    nq_add_note(notes, _("Line %u looks like part of a board, but was left out."), line);
  else if (!g_str_equal(notes->pdata[notes->len - 1], _("More lines like these were left out.")))
    nq_add_note(notes, "%s", _("More lines like these were left out."));
}

void nq_note_second_total(GPtrArray *notes, guint line) {
  if (notes->len < MOST_NOTES)
    nq_add_note(notes,
                _("Line %u gives a second, different total. The earlier one was not checked."),
                line);
}

void nq_note_doubtful_base(NqExplanation *explanation) {
  if (explanation->base == NQ_BASE_ONE)
    nq_add_note(explanation->notes, _("Read with columns from 1. They could also count from 0."));
  else
    nq_add_note(explanation->notes, _("Read with columns from 0. They could also count from 1."));
}
