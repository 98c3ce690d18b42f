/* Builds the boards of the series that count. A board that is printed in two forms is one board. */
#include "base/arithmetic.h"
#include "base/failure.h"
#include "base/random.h"
#include "text/read/census.h"

#include <glib/gi18n.h>

typedef struct {
  NqCensus *census;
  NqReading *reading;
  guint last_answer_line, kept, left_out;
  guint64 last_board;
  gboolean is_searching; /* from a start that was shown, and has found no solution yet */
  gboolean has_steps;
} Collector;

static guint64 fingerprint_of(const NqPosition *position, NqFlaw flaw, gboolean transposed) {
  guint64 sum = (guint64)position->size * 2 + (flaw.kind != NQ_FLAW_NONE);
  for (guint i = 0; i < position->queens->len; i++) {
    const NqSquare queen = nq_square_at(position->queens, i);
    sum += nq_mix(nq_mix((guint64)(transposed ? queen.column : queen.row) + 1) +
                  (guint64)(transposed ? queen.row : queen.column));
  }
  return sum;
}

/* A board that is no solution is no answer either if the search went on from it to one. But one
 * alone below a line of the log is more likely a wrong answer. */
static gboolean is_step(Collector *collector, const NqSeries *series, const NqSighting *sighting) {
  const NqDraft *draft = &collector->census->draft;
  if (collector->last_answer_line == 0 || series->solutions == series->count ||
      sighting->form == NQ_FORM_FILE)
    return FALSE;
  const NqGrade grade = nq_draft_grade(draft);
  const gboolean is_late = sighting->first_line > collector->last_answer_line;
  if (grade == NQ_GRADE_UNFINISHED && nq_family_is_trace(series->family))
    return TRUE;
  /* The empty board is shown before the search, or after it. */
  if (grade == NQ_GRADE_UNFINISHED && draft->position->queens->len == 0 &&
      sighting->role != NQ_ROLE_ANSWER)
    return is_late || collector->kept == 0;
  collector->is_searching =
      grade != NQ_GRADE_SOLUTION && (collector->is_searching || sighting->role == NQ_ROLE_START);
  if (grade == NQ_GRADE_SOLUTION || is_late || sighting->role == NQ_ROLE_ANSWER)
    return FALSE;
  const gboolean is_among_steps = sighting->role == NQ_ROLE_STEP && series->roles[NQ_ROLE_STEP] > 1;
  return collector->is_searching || (is_among_steps && (series->first.cues & NQ_CUE_STEP ||
                                                        series->count > 2 * series->solutions));
}

static void collect_sighting(const NqSighting *sighting, gpointer data) {
  Collector *collector = data;
  const NqDraft *draft = &collector->census->draft;
  NqSeries *series =
      sighting->role != NQ_ROLE_EXPECTED ? nq_census_find(collector->census, sighting) : NULL;
  if (!series || series->accepted_size == 0) {
    collector->is_searching |= series && sighting->role == NQ_ROLE_START &&
                               series->tallies[series->layout].grades[NQ_GRADE_FULL] > 0;
    return;
  }
  nq_census_build(collector->census, series, sighting, series->layout, series->accepted_size);
  /* The last step of a search is often printed again as its result. */
  const guint64 board = fingerprint_of(draft->position, draft->flaw, FALSE);
  if (!is_step(collector, series, sighting) &&
      !(collector->has_steps && board == collector->last_board)) {
    nq_board_list_add(series->boards, draft->position, sighting->report_line, draft->flaw);
    collector->kept++;
  } else {
    collector->has_steps |= draft->position->queens->len > 0;
    if (collector->left_out++ == 0)
      nq_add_note(collector->reading, _("The steps of the search, as on line %u, were left out."),
                  sighting->report_line);
  }
  collector->last_board = board;
}

static gboolean add_key(GHashTable *table, guint64 key, gpointer value) {
  return !g_hash_table_contains(table, &key) &&
         g_hash_table_insert(table, g_memdup2(&key, sizeof key), value);
}

/* A board stays if no larger series has it, or if its own has it twice. In another form it may have
 * its rows as columns; but a lone one in the same form is rather one of them, behind a prompt. */
static void drop_second_printings(NqSeries *series, const NqSeries *largest, GHashTable *owners,
                                  NqReading *reading) {
  g_autoptr(NqBoardList) boards = g_steal_pointer(&series->boards);
  g_autoptr(NqPosition) position = nq_position_new(0);
  series->boards = nq_board_list_new();
  for (guint i = 0; i < nq_board_list_length(boards); i++) {
    const NqBoardInfo info = nq_board_list_get(boards, i, position);
    const guint64 board = fingerprint_of(position, info.flaw, FALSE);
    const guint64 transposed = fingerprint_of(position, info.flaw, TRUE);
    const gboolean is_repeat = !add_key(owners, nq_mix(board) + series->key, series);
    const NqSeries *owner = g_hash_table_lookup(owners, &transposed);
    const gboolean is_transposed =
        owner && owner != series && (series->form != largest->form || series->count > 1);
    if (is_repeat || (info.flaw.kind != NQ_FLAW_NONE && series->family == largest->family) ||
        (!is_transposed && add_key(owners, board, series)))
      nq_board_list_add(series->boards, position, info.line, info.flaw);
    else if (i == 0 && !g_hash_table_contains(owners, &board))
      nq_add_note(reading,
                  _("Line %u was read as a board that is also printed elsewhere, with its rows as "
                    "columns."),
                  info.line);
  }
}

static guint line_at(const NqBoardList *boards, guint index) {
  return index < nq_board_list_length(boards) ? nq_board_list_get(boards, index, NULL).line
                                              : G_MAXUINT;
}

/* Takes both, and returns their boards in the order of their lines. */
static NqBoardList *interleave(NqBoardList *first, NqBoardList *second) {
  g_autoptr(NqBoardList) a = first;
  g_autoptr(NqBoardList) b = second;
  if (nq_board_list_length(a) == 0 || nq_board_list_length(b) == 0)
    return nq_board_list_ref(nq_board_list_length(b) == 0 ? a : b);
  g_autoptr(NqPosition) position = nq_position_new(0);
  NqBoardList *both = nq_board_list_new();
  for (guint i = 0, k = 0; i < nq_board_list_length(a) || k < nq_board_list_length(b);) {
    const NqBoardInfo info = line_at(b, k) < line_at(a, i) ? nq_board_list_get(b, k++, position)
                                                           : nq_board_list_get(a, i++, position);
    nq_board_list_add(both, position, info.line, info.flaw);
  }
  return both;
}

static NqBoardList *merge(NqSeries **series, guint count) {
  return count == 1
             ? g_steal_pointer(&series[0]->boards)
             : interleave(merge(series, count / 2), merge(series + count / 2, count - count / 2));
}

static int by_falling_count(gconstpointer a, gconstpointer b) {
  return nq_compare_uints(&(*(NqSeries *const *)b)->count, &(*(NqSeries *const *)a)->count);
}

static void fill_sections(const GPtrArray *taken, NqReading *reading) {
  for (guint i = 0; i < taken->len; i++) {
    const NqSeries *series = taken->pdata[i];
    const guint boards = nq_board_list_length(series->boards);
    NqSection *section =
        boards > 0 ? nq_section_for(reading->sections, series->accepted_size) : &(NqSection){0};
    if (!section)
      return;
    section->first_line = section->boards > 0 ? MIN(section->first_line, series->first.first_line)
                                              : series->first.first_line;
    section->last_line = MAX(section->last_line, series->last_line);
    section->boards += boards;
  }
}

gboolean nq_collect_boards(NqCensus *census, NqSeries *anchor, const NqText *text,
                           NqReading *reading, GError **error) {
  g_autoptr(GPtrArray) taken = g_ptr_array_new();
  Collector collector = {census, reading};
  gboolean are_built = TRUE;
  for (guint i = 0; i < census->series->len; i++) {
    NqSeries *series = census->series->pdata[i];
    if (series->accepted_size == 0)
      continue;
    if (!nq_check_board_size(series->accepted_size, error))
      return FALSE;
    g_ptr_array_add(taken, series);
    collector.last_answer_line =
        MAX(collector.last_answer_line, series->roles[NQ_ROLE_ANSWER] > 0 && series->solutions == 0
                                            ? series->last_line
                                            : series->last_solution_line);
    are_built &= series->boards && series->layout == series->layout_built &&
                 series->accepted_size == series->size;
  }
  for (guint i = 0; i < taken->len && !are_built; i++) {
    g_clear_pointer(&((NqSeries *)taken->pdata[i])->boards, nq_board_list_unref);
    ((NqSeries *)taken->pdata[i])->boards = nq_board_list_new();
  }
  if (taken->len == 0 ||
      (!are_built && !nq_find_sightings(text, collect_sighting, &collector, error)))
    return taken->len == 0;
  g_byte_array_append(g_byte_array_set_size(text->taken, 0), census->lines->data,
                      census->lines->len);
  g_ptr_array_sort(taken, by_falling_count);
  g_autoptr(GHashTable) owners = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  for (guint i = 0; i < taken->len && taken->len > 1; i++)
    drop_second_printings(taken->pdata[i], taken->pdata[0], owners, reading);
  anchor->boards = interleave(anchor->boards, nq_find_damaged_boards(text, anchor));
  fill_sections(taken, reading);
  reading->boards = interleave(reading->boards, merge((NqSeries **)taken->pdata, taken->len));
  return reading->sections->len < NQ_MAX_SECTIONS ||
         nq_fail(error, NQ_ERROR_LIMIT, _("The text holds more than %d sizes"),
                 NQ_MAX_SECTIONS - 1);
}
