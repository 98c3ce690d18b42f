/* Draws the boards of the series that count. A board that is printed in two forms is one board. */
#include "base/failure.h"
#include "base/random.h"
#include "text/read/census.h"
#include "text/read/stages.h"

#include <glib/gi18n.h>

typedef struct {
  NqCensus *census;
  const NqText *text;
  NqReading *reading;
  NqLineSet *lines;
  NqDraft draft;
  guint last_solution_line;

  /* The largest series of each size has the main boards, and the others have extra ones. */
  GPtrArray *main_series;
  NqBoardList *extras;
  GPtrArray *series_of_extras;

  guint64 last_board;
  guint left_out;
  gboolean is_searching; /* from a start that was shown, and has found no solution yet */
  gboolean has_left_out_steps, has_left_out_expected;
} Collector;

/* Of a board, and of its transpose: a program may print rows as columns in one form. */
typedef struct {
  guint64 exact, transposed;
} Fingerprints;

static Fingerprints fingerprints_of(const NqPosition *position, NqFlaw flaw) {
  guint64 by_row = (guint64)position->size * 2 + (flaw.kind != NQ_FLAW_NONE);
  guint64 by_column = by_row;
  for (guint i = 0; i < position->queens->len; i++) {
    const NqSquare queen = nq_square_at(position->queens, i);
    by_row += nq_mix((guint64)queen.row * NQ_MAX_POSITION_SIZE + (guint64)queen.column + 1);
    by_column += nq_mix((guint64)queen.column * NQ_MAX_POSITION_SIZE + (guint64)queen.row + 1);
  }
  return (Fingerprints){.exact = by_row, .transposed = by_column};
}

/* A board that is no solution is no answer either if the search went on from it to one. But one
 * alone below a line of the log is more likely a wrong answer. */
static gboolean is_step(Collector *collector, const NqSeries *series, const NqSighting *sighting) {
  const guint solutions = series->solutions;
  if (collector->last_solution_line == 0 || solutions == series->count ||
      sighting->form == NQ_FORM_FILE)
    return FALSE;
  const NqGrade grade = nq_draft_grade(&collector->draft);
  const gboolean is_late = sighting->first_line > collector->last_solution_line;
  if (grade == NQ_GRADE_UNFINISHED && nq_family_is_trace(series->family))
    return TRUE;
  /* The empty board is shown before the search, or after it. */
  if (collector->draft.position->queens->len == 0 && sighting->role != NQ_ROLE_ANSWER &&
      grade == NQ_GRADE_UNFINISHED)
    return is_late || nq_board_list_length(collector->reading->boards) == 0;
  collector->is_searching =
      grade != NQ_GRADE_SOLUTION && (collector->is_searching || sighting->role == NQ_ROLE_START);
  const gboolean are_steps_titled =
      series->roles[NQ_ROLE_STEP] > 1 && series->count > 2 * solutions;
  if (grade == NQ_GRADE_SOLUTION || is_late || sighting->role == NQ_ROLE_ANSWER)
    return FALSE;
  return collector->is_searching || (sighting->role == NQ_ROLE_STEP && are_steps_titled);
}

static void collect_sighting(const NqSighting *sighting, gpointer data) {
  Collector *collector = data;
  NqDraft *draft = &collector->draft;
  NqSeries *series = nq_census_find(collector->census, sighting);
  const guint line = sighting->line;
  if (sighting->role == NQ_ROLE_EXPECTED && !collector->has_left_out_expected)
    nq_add_note(collector->reading, _("Line %u is the expected answer, and was left out."), line);
  collector->has_left_out_expected |= sighting->role == NQ_ROLE_EXPECTED;
  collector->is_searching |= sighting->role == NQ_ROLE_START && series && series->size_taken == 0 &&
                             series->tallies[series->layout].grades[NQ_GRADE_FULL] > 0;
  if (!series || series->size_taken == 0 || sighting->role == NQ_ROLE_EXPECTED)
    return;
  /* A line that is unlike the other boards' may hold the total too. */
  if (series->first.first_line < series->last_line ||
      !(sighting->cues & (NQ_CUE_TOTAL | NQ_CUE_PLURAL)))
    nq_line_set_add(collector->lines, sighting->first_line, sighting->last_line);
  nq_layout_draw(series->layout, sighting, series->size_taken, collector->text->hints.by_column,
                 draft);
  gboolean is_left_out = is_step(collector, series, sighting);

  /* The last step of a search is often printed again as its result. */
  if (collector->has_left_out_steps) {
    const guint64 board = fingerprints_of(draft->position, draft->flaw).exact;
    is_left_out |= board == collector->last_board;
    collector->last_board = board;
  }
  if (is_left_out) {
    if (collector->left_out++ == 0)
      nq_add_note(collector->reading, _("The steps of the search, as on line %u, were left out."),
                  line);
    collector->has_left_out_steps |= draft->position->queens->len > 0;
  } else if (g_ptr_array_find(collector->main_series, series, NULL)) {
    nq_board_list_add(collector->reading->boards, draft->position, line, draft->flaw);
  } else {
    nq_board_list_add(collector->extras, draft->position, line, draft->flaw);
    g_ptr_array_add(collector->series_of_extras, series);
  }
}

static guint line_at(const NqBoardList *boards, guint index) {
  return index < nq_board_list_length(boards) ? nq_board_list_get(boards, index, NULL).line
                                              : G_MAXUINT;
}

/* Adds the others to the reading's boards, in the order of their lines. */
static void interleave(NqReading *reading, const NqBoardList *others) {
  if (nq_board_list_length(others) == 0)
    return;
  g_autoptr(NqBoardList) own = g_steal_pointer(&reading->boards);
  g_autoptr(NqPosition) position = nq_position_new(0);
  reading->boards = nq_board_list_new();
  for (guint i = 0, k = 0; i < nq_board_list_length(own) || k < nq_board_list_length(others);) {
    const NqBoardInfo info = line_at(others, k) < line_at(own, i)
                                 ? nq_board_list_get(others, k++, position)
                                 : nq_board_list_get(own, i++, position);
    nq_board_list_add(reading->boards, position, info.line, info.flaw);
  }
}

static gboolean add_key(GHashTable *table, guint64 key, gpointer value) {
  return !g_hash_table_contains(table, &key) &&
         g_hash_table_insert(table, g_memdup2(&key, sizeof key), value);
}

/* A lone board in the form of the others is rather one of them, behind a prompt. */
static gboolean may_be_transposed(const Collector *collector, const NqSeries *series) {
  const NqSeries *main = collector->main_series->pdata[0];
  return series->first.form != main->first.form || series->count > 1;
}

/* An extra board counts if no other series has it, or if its own has it twice. */
static void add_extras(Collector *collector) {
  NqReading *reading = collector->reading;
  NqPosition *position = collector->draft.position;
  g_autoptr(GHashTable) owners = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr(NqBoardList) counted = nq_board_list_new();
  for (guint i = 0; i < nq_board_list_length(reading->boards); i++)
    add_key(owners,
            fingerprints_of(position, nq_board_list_get(reading->boards, i, position).flaw).exact,
            NULL);
  for (guint i = 0; i < nq_board_list_length(collector->extras); i++) {
    const NqBoardInfo info = nq_board_list_get(collector->extras, i, position);
    const Fingerprints board = fingerprints_of(position, info.flaw);
    NqSeries *series = collector->series_of_extras->pdata[i];
    gpointer owner = NULL;
    const gboolean is_repeat = !add_key(owners, nq_mix(board.exact) + series->key, series);
    const gboolean is_transposed =
        may_be_transposed(collector, series) &&
        g_hash_table_lookup_extended(owners, &board.transposed, NULL, &owner) && owner != series;
    if (is_repeat || (!is_transposed && add_key(owners, board.exact, series)))
      nq_board_list_add(counted, position, info.line, info.flaw);
    else if (i == 0 && !g_hash_table_contains(owners, &board.exact))
      nq_add_note(reading,
                  _("Line %u was read as a board that is also printed elsewhere, with its rows as "
                    "columns."),
                  info.line);
  }
  interleave(reading, counted);
}

static gboolean choose_main_series(Collector *collector, GError **error) {
  const GPtrArray *all = collector->census->series;
  GPtrArray *chosen = collector->main_series;
  for (guint i = 0; i < all->len; i++) {
    NqSeries *series = all->pdata[i];
    if (series->size_taken == 0)
      continue;
    if (!nq_check_board_size(series->size_taken, error))
      return FALSE;
    if (!nq_section_for(collector->reading->sections, series->size_taken))
      return nq_fail(error, NQ_ERROR_LIMIT, _("The text holds more than %d sizes"),
                     NQ_MAX_SECTIONS);
    collector->last_solution_line = MAX(collector->last_solution_line, series->last_solution_line);
    guint k = 0;
    while (k < chosen->len && ((NqSeries *)chosen->pdata[k])->size_taken != series->size_taken)
      k++;
    if (k == chosen->len)
      g_ptr_array_add(chosen, series);
    else if (series->count > ((NqSeries *)chosen->pdata[k])->count)
      chosen->pdata[k] = series;
  }
  return TRUE;
}

static void fill_sections(const Collector *collector) {
  const NqReading *reading = collector->reading;
  const gboolean has_one_size = reading->sections->len == 1;
  const guint length = nq_board_list_length(reading->boards);
  for (guint i = 0; i < length && !has_one_size; i++)
    nq_section_for(reading->sections, nq_board_list_get(reading->boards, i, NULL).size)->boards++;
  if (has_one_size)
    nq_section_at(reading->sections, 0)->boards = length;
  const GPtrArray *all = collector->census->series;
  for (guint i = 0; i < all->len; i++) {
    const NqSeries *series = all->pdata[i];
    if (series->size_taken == 0)
      continue;
    NqSection *section = nq_section_for(reading->sections, series->size_taken);
    section->first_line = section->first_line != 0 ? section->first_line : series->first.first_line;
    section->last_line = MAX(section->last_line, series->last_line);
  }
  for (guint i = reading->sections->len; i-- > 0;)
    if (nq_section_at(reading->sections, i)->boards == 0)
      g_array_remove_index(reading->sections, i);
}

gboolean nq_collect_boards(NqCensus *census, const NqSeries *anchor, const NqText *text,
                           NqReading *reading, GError **error) {
  g_autoptr(NqPosition) position = nq_position_new(0);
  g_autoptr(GPtrArray) main_series = g_ptr_array_new();
  g_autoptr(GPtrArray) series_of_extras = g_ptr_array_new();
  g_autoptr(NqBoardList) extras = nq_board_list_new();
  g_autoptr(GByteArray) lines = g_byte_array_new();
  Collector collector = {.census = census,
                         .text = text,
                         .reading = reading,
                         .lines = lines,
                         .draft.position = position,
                         .main_series = main_series,
                         .extras = extras,
                         .series_of_extras = series_of_extras};
  /* The walk must see the same lines as the census did. */
  g_byte_array_append(lines, text->taken->data, text->taken->len);
  if (!choose_main_series(&collector, error) ||
      !nq_find_sightings(text, collect_sighting, &collector, error))
    return FALSE;
  g_byte_array_append(g_byte_array_set_size(text->taken, 0), lines->data, lines->len);
  if (series_of_extras->len > 0)
    add_extras(&collector);
  if (anchor->size_taken >= NQ_MIN_NONTRIVIAL_SIZE &&
      (anchor->first.form == NQ_FORM_LIST || anchor->first.form == NQ_FORM_SQUARES)) {
    g_autoptr(NqBoardList) damaged =
        nq_find_damaged_boards(text, anchor->first.span, anchor->size_taken);
    /* So many would be debugging. */
    if (nq_board_list_length(damaged) <= anchor->count)
      interleave(reading, damaged);
  }
  fill_sections(&collector);
  return TRUE;
}
