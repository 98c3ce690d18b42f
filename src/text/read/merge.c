/* Joins the winning candidates of one text into a reading. */
#include "base/random.h"
#include "text/read/stages.h"

#include <glib/gi18n.h>

/* A program may print each of its rows as a column, in one form and not in the other. */
static guint64 fingerprint_of(const NqPosition *position) {
  guint64 by_row = 0;
  guint64 by_column = 0;
  for (guint i = 0; i < position->queens->len; i++) {
    const NqSquare queen = nq_square_at(position->queens, i);
    by_row += nq_mix((guint64)queen.row * NQ_MAX_POSITION_SIZE + (guint64)queen.column + 1);
    by_column += nq_mix((guint64)queen.column * NQ_MAX_POSITION_SIZE + (guint64)queen.row + 1);
  }
  return MIN(by_row, by_column) + (guint64)position->size;
}

static int compare_fingerprints(const void *a, const void *b) {
  const guint64 first = *(const guint64 *)a;
  const guint64 second = *(const guint64 *)b;
  return (first > second) - (first < second);
}

static gboolean are_alike_one_by_one(const NqBoardList *a, const NqBoardList *b) {
  g_autoptr(NqPosition) position = nq_position_new(0);
  for (guint i = 0; i < MIN(nq_board_list_length(a), nq_board_list_length(b)); i++) {
    nq_board_list_get(a, i, position);
    const guint64 first = fingerprint_of(position);
    nq_board_list_get(b, i, position);
    if (first != fingerprint_of(position))
      return FALSE;
  }
  return TRUE;
}

static gboolean start_with_transposed_boards(const NqBoardList *a, const NqBoardList *b) {
  if (nq_board_list_length(a) == 0 || nq_board_list_length(b) == 0)
    return FALSE;
  g_autoptr(NqPosition) first = nq_position_new(0);
  g_autoptr(NqPosition) second = nq_position_new(0);
  nq_board_list_get(a, 0, first);
  nq_board_list_get(b, 0, second);
  return fingerprint_of(first) == fingerprint_of(second) && !nq_position_equal(first, second);
}

static guint64 *sorted_fingerprints(const NqBoardList *boards) {
  const guint length = nq_board_list_length(boards);
  guint64 *fingerprints = g_new(guint64, length);
  g_autoptr(NqPosition) position = nq_position_new(0);
  for (guint i = 0; i < length; i++) {
    nq_board_list_get(boards, i, position);
    fingerprints[i] = fingerprint_of(position);
  }
  qsort(fingerprints, length, sizeof *fingerprints, compare_fingerprints);
  return fingerprints;
}

static guint line_at(const NqBoardList *boards, guint index) {
  return index < nq_board_list_length(boards) ? nq_board_list_get(boards, index, NULL).line
                                              : G_MAXUINT;
}

/* All of `main`, and those of `extra` that it lacks, in the order of their lines. */
static NqBoardList *interleave(const NqBoardList *main, const NqBoardList *extra) {
  const guint length = nq_board_list_length(main);
  g_autofree guint64 *known = sorted_fingerprints(main);
  g_autoptr(NqPosition) position = nq_position_new(0);
  NqBoardList *merged = nq_board_list_new();
  for (guint m = 0, e = 0; m < length || e < nq_board_list_length(extra);) {
    const gboolean is_extra = line_at(extra, e) < line_at(main, m);
    const NqBoardInfo info =
        is_extra ? nq_board_list_get(extra, e++, position) : nq_board_list_get(main, m++, position);
    const guint64 fingerprint = fingerprint_of(position);
    if (!is_extra || !bsearch(&fingerprint, known, length, sizeof *known, compare_fingerprints))
      nq_board_list_add(merged, position, info.line, info.flaw);
  }
  return merged;
}

/* Of two lists as long, the one that starts first has the lines to report. */
static NqBoardList *join_boards(NqBoardList *a, NqBoardList *b) {
  const guint a_length = nq_board_list_length(a);
  const guint b_length = nq_board_list_length(b);
  const gboolean a_is_main =
      a_length != b_length ? a_length > b_length : line_at(a, 0) <= line_at(b, 0);
  NqBoardList *main = a_is_main ? a : b;
  if (are_alike_one_by_one(a, b))
    return nq_board_list_ref(main);
  return interleave(main, a_is_main ? b : a);
}

static void join_section(GArray *sections, const NqSection *added) {
  NqSection *section = nq_section_for(sections, added->size);
  if (!section)
    return;
  if (added->boards > 0) {
    section->first_line =
        section->boards > 0 ? MIN(section->first_line, added->first_line) : added->first_line;
    section->last_line = MAX(section->last_line, added->last_line);
    section->boards += added->boards;
  }
  if (added->has_total) {
    section->has_total = TRUE;
    section->total_is_distinct = added->total_is_distinct;
    section->total = added->total;
  }
}

static void recount(NqReading *reading) {
  for (guint i = 0; i < reading->sections->len; i++)
    nq_section_at(reading->sections, i)->boards = 0;
  for (guint i = 0; i < nq_board_list_length(reading->boards); i++) {
    NqSection *section =
        nq_section_for(reading->sections, nq_board_list_get(reading->boards, i, NULL).size);
    if (section)
      section->boards++;
  }
}

void nq_merge(NqReading *reading, const NqCandidate *candidate) {
  g_autoptr(NqBoardList) before = reading->boards;
  if (start_with_transposed_boards(before, candidate->boards))
    nq_add_note(
        reading->notes,
        _("Lines %u and %u were read as one board, printed once by row and once by column."),
        line_at(before, 0), line_at(candidate->boards, 0));
  reading->boards = join_boards(before, candidate->boards);
  for (guint i = 0; i < candidate->sections->len; i++)
    join_section(reading->sections, nq_section_at(candidate->sections, i));
  if (nq_board_list_length(before) > 0)
    recount(reading);
  if (reading->read_as.base == NQ_BASE_UNKNOWN)
    reading->read_as.base = candidate->base;
  for (guint i = 0; i < candidate->notes->len; i++)
    g_ptr_array_add(reading->notes, g_strdup(candidate->notes->pdata[i]));
}
