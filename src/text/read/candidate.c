#include "text/read/candidate.h"

#include "board/conflicts.h"
#include "board/notation.h"

#include <glib/gi18n.h>

enum { MOST_NOTES = 6, MOST_FINDINGS_JUDGED = 4096 };

/* How much a finding is like a board. */
static const double SOLUTION = 1;
static const double TOTAL = 0.9;
static const double FULL_BOARD = 0.8; /* a queen for each row, in many columns */
static const double UNFINISHED_BOARD = 0.4;
static const double NARROW_BOARD = 0.3; /* full, but in few columns, like a row of a matrix */
static const double FLAWED_BOARD = 0.1;
static const double TINY_BOARD_FACTOR = 0.25;

static const double CONVINCING = 0.6;
static const double CONCLUSIVE = 0.95;

NqCandidate *nq_candidate_new(NqConfidence confidence, int asked_size) {
  NqCandidate *candidate = g_new(NqCandidate, 1);
  *candidate = (NqCandidate){
      .confidence = confidence,
      .boards = nq_board_list_new(),
      .sections = g_array_new(FALSE, FALSE, sizeof(NqSection)),
      .notes = g_ptr_array_new_with_free_func(g_free),
      .lines = g_byte_array_new(),
      .asked_size = asked_size,
      .position = nq_position_new(0),
  };
  return candidate;
}

void nq_candidate_free(NqCandidate *candidate) {
  if (!candidate)
    return;
  nq_board_list_unref(candidate->boards);
  g_array_unref(candidate->sections);
  g_ptr_array_unref(candidate->notes);
  g_clear_error(&candidate->refusal);
  g_byte_array_unref(candidate->lines);
  nq_position_free(candidate->position);
  g_free(candidate);
}

static double mean_likeness(const NqCandidate *candidate) {
  return candidate->findings > 0 ? candidate->likeness / candidate->findings : 0;
}

gboolean nq_candidate_is_convincing(const NqCandidate *candidate) {
  if (candidate->confidence == NQ_CERTAIN && candidate->flawless > 0)
    return TRUE;
  return mean_likeness(candidate) >= CONVINCING;
}

gboolean nq_candidate_is_conclusive(const NqCandidate *candidate) {
  return mean_likeness(candidate) >= CONCLUSIVE;
}

/* Squared, so that a few good boards outweigh much that is barely like one. */
double nq_candidate_score(const NqCandidate *candidate) {
  const double likeness = mean_likeness(candidate);
  return likeness * likeness * (double)candidate->bytes;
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

void nq_line_range_extend(NqLineRange *lines, const NqTextLine *line) {
  if (lines->first == 0)
    lines->first = line->number;
  if (line->last_number > lines->last)
    lines->bytes += nq_line_range_of(line).bytes;
  lines->last = line->last_number;
}

gboolean nq_begin_board(NqCandidate *candidate, gint64 size) {
  if (candidate->refusal)
    return FALSE;
  candidate->flaw = (NqFlaw){0};
  if (candidate->asked_size != 0 && size != candidate->asked_size) {
    nq_add_flaw(candidate, NQ_FLAW_BOARD_SIZE, size, 0);
    size = candidate->asked_size;
  }
  if (size > NQ_MAX_POSITION_SIZE)
    return nq_fail(&candidate->refusal, NQ_ERROR_LIMIT,
                   _("The board has size %s, and the limit is %s"),
                   nq_count_label((guint64)size).text, nq_count_label(NQ_MAX_POSITION_SIZE).text);
  candidate->position->size = (int)size;
  g_array_set_size(candidate->position->queens, 0);
  if (candidate->position->blocked->len > 0)
    g_array_set_size(candidate->position->blocked, 0);
  g_clear_pointer(&candidate->position->regions, g_free);
  return TRUE;
}

void nq_add_flaw(NqCandidate *candidate, NqFlawKind kind, gint64 found, gint64 context) {
  if (candidate->flaw.kind == NQ_FLAW_NONE)
    candidate->flaw = (NqFlaw){.kind = kind,
                               .found = (gint32)MIN(found, G_MAXINT32),
                               .context = (gint32)MIN(context, G_MAXINT32)};
}

void nq_add_pair(NqCandidate *candidate, GArray *squares, gint32 row, gint32 column, int base) {
  const gboolean row_fits = row >= base && row - base < candidate->position->size;
  nq_add_square(candidate, squares, (gint64)row - base, (gint64)column - base,
                row_fits ? column : row);
}

static gboolean uses_few_columns(const NqPosition *position) {
  g_autofree guint8 *is_used = g_new0(guint8, position->size);
  int columns = 0;
  for (guint i = 0; i < position->queens->len; i++) {
    const int column = nq_square_at(position->queens, i).column;
    columns += !is_used[column];
    is_used[column] = TRUE;
  }
  return 2 * columns <= position->size;
}

static double judge_board(NqCandidate *candidate) {
  const NqPosition *position = candidate->position;
  if (candidate->flaw.kind != NQ_FLAW_NONE)
    return FLAWED_BOARD;
  if (position->queens->len != (guint)position->size)
    return UNFINISHED_BOARD;
  if (nq_conflicts_scan(position, NULL) != 0)
    return uses_few_columns(position) ? NARROW_BOARD : FULL_BOARD;
  candidate->solutions++;
  return SOLUTION;
}

static void claim(NqCandidate *candidate, NqLineRange lines) {
  if (lines.last > candidate->last_line) {
    nq_line_set_add(candidate->lines, lines.first, lines.last);
    candidate->bytes += lines.bytes;
    candidate->last_line = lines.last;
  }
}

static NqSection *section_or_refusal(NqCandidate *candidate, int size) {
  NqSection *section = nq_section_for(candidate->sections, size);
  if (!section && !candidate->refusal)
    nq_fail(&candidate->refusal, NQ_ERROR_LIMIT, _("The text holds more than %d sizes"),
            NQ_MAX_SECTIONS);
  return section;
}

void nq_end_board(NqCandidate *candidate, NqLineRange lines, guint line) {
  NqPosition *position = candidate->position;
  NqSection *section = section_or_refusal(candidate, position->size);
  if (!section)
    return;
  if (section->boards++ == 0)
    section->first_line = lines.first;
  section->last_line = lines.last;
  nq_position_sort(position);
  nq_board_list_add(candidate->boards, position, line, candidate->flaw);
  claim(candidate, lines);
  candidate->flawless += candidate->flaw.kind == NQ_FLAW_NONE;
  if (candidate->findings >= MOST_FINDINGS_JUDGED)
    return;
  candidate->findings++;
  candidate->likeness +=
      judge_board(candidate) * (position->size < NQ_MIN_NONTRIVIAL_SIZE ? TINY_BOARD_FACTOR : 1);
}

void nq_add_total(NqCandidate *candidate, NqSection total, NqLineRange lines) {
  NqSection *section = section_or_refusal(candidate, total.size);
  if (!section)
    return;
  if (section->has_total && section->total != total.total)
    nq_note_second_total(candidate->notes, lines.first);
  *section = total;
  claim(candidate, lines);
  candidate->findings++;
  candidate->likeness += TOTAL;
}

void nq_candidate_withdraw(NqCandidate *candidate) {
  candidate->findings = 0;
  candidate->flawless = 0;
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

void nq_note_doubtful_base(NqCandidate *candidate) {
  if (candidate->base == NQ_BASE_ONE)
    nq_add_note(candidate->notes, _("Read with columns from 1. They could also count from 0."));
  else
    nq_add_note(candidate->notes, _("Read with columns from 0. They could also count from 1."));
}
