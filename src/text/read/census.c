#include "text/read/census.h"

#include "base/random.h"
#include "board/published.h"

enum { TRIED_IN_EVERY_LAYOUT = 2048 }; /* sightings of a series; the rest only in the best */
enum { MOST_SERIES = 4096, MOST_BUILT_AHEAD = 3 };

/* How much a sighting speaks for a layout, by its NqGrade. */
static const guint WEIGHTS[NQ_GRADES] = {0, 1, 3, 4, 8, 10};

static guint64 family_key(const NqSighting *sighting) {
  return nq_mix(nq_mix(sighting->label) + sighting->style) + sighting->form;
}

static guint length_of(const NqSighting *sighting) {
  return sighting->board ? (guint)sighting->board->position->size : sighting->length;
}

static gboolean counts_up(const NqSighting *sighting) {
  return sighting->form != NQ_FORM_DIGITS && nq_counts_by(sighting->values, sighting->length, 1, 1);
}

static guint64 series_key(const NqSighting *sighting) {
  return nq_mix(family_key(sighting)) + 2 * (guint64)length_of(sighting) + counts_up(sighting);
}

NqSeries *nq_census_find(NqCensus *census, const NqSighting *sighting) {
  const guint64 key = series_key(sighting);
  if (!census->last_found || census->last_found->key != key)
    census->last_found = g_hash_table_lookup(census->series_by_key, &key);
  return census->last_found;
}

/* Returns whether it is a solution in this layout. */
static gboolean judge(NqCensus *census, NqSeries *series, const NqSighting *sighting,
                      NqLayout layout) {
  static const gint32 first_totals[] = {1, 0, 0, 2, 10};
  NqTally *tally = &series->tallies[layout];
  const int size = sighting->board
                       ? (int)length_of(sighting)
                       : nq_layout_size(layout, sighting, series->count, census->hints->size);
  const gboolean lists_totals = sighting->length >= G_N_ELEMENTS(first_totals) &&
                                !memcmp(sighting->values, first_totals, sizeof first_totals);
  NqGrade grade = size > NQ_MAX_POSITION_SIZE ? NQ_GRADE_FULL : NQ_GRADE_MISFIT; /* to be refused */
  if (size > 0 && size <= NQ_MAX_POSITION_SIZE && !lists_totals) {
    if (!sighting->board)
      nq_layout_build(layout, sighting, size, FALSE, &census->draft);
    grade = nq_draft_grade(sighting->board ? sighting->board : &census->draft);
  }
  /* One solution settles the size. Until then it is the largest that is needed. */
  if (tally->grades[NQ_GRADE_SOLUTION] == 0)
    tally->size = grade == NQ_GRADE_SOLUTION ? size : MAX(tally->size, size);
  tally->grades[grade]++;
  tally->score += WEIGHTS[grade];
  return grade == NQ_GRADE_SOLUTION;
}

/* The layout that gives the size asked for wins if it fits; then the one with the better score;
 * then the one that makes the boards all the solutions of their size; and then the plainer. */
static void choose_layout(NqSeries *series, const NqReadHints *hints) {
  guint64 best = 0;
  for (NqLayout layout = 0; layout < NQ_LAYOUTS; layout++) {
    const NqTally *tally = &series->tallies[layout];
    const guint *grades = tally->grades;
    guint64 total = 0;
    const gboolean is_as_asked =
        tally->size == hints->size &&
        nq_is_most(grades[NQ_GRADE_UNFINISHED] + grades[NQ_GRADE_FULL] + grades[NQ_GRADE_SOLUTION],
                   series->count);
    const gboolean is_complete =
        nq_published_total(tally->size, FALSE, &total) && total == series->family->sightings;
    const guint64 rank = (is_as_asked ? G_MAXINT64 : 1) + 2 * tally->score + is_complete;
    if (rank > best && nq_layout_suits(layout, series->form, hints)) {
      best = rank;
      series->layout = layout;
    }
  }
}

/* Whether some layout makes it a solution. A long series of solutions, or misfits, is taken to go
 * on so. */
static gboolean judge_in_layouts(NqCensus *census, NqSeries *series, const NqSighting *sighting) {
  NqTally *best = &series->tallies[series->layout];
  const NqGrade usual = best->score > series->count ? NQ_GRADE_SOLUTION : NQ_GRADE_MISFIT;
  if (series->count > TRIED_IN_EVERY_LAYOUT && nq_is_most(best->grades[usual], series->count)) {
    best->grades[usual]++;
    best->score += WEIGHTS[usual];
    return usual == NQ_GRADE_SOLUTION;
  }
  if (series->count > TRIED_IN_EVERY_LAYOUT)
    return judge(census, series, sighting, series->layout);
  gboolean is_solution = FALSE;
  for (NqLayout layout = 0;
       layout < NQ_LAYOUTS && !(is_solution && sighting->length > NQ_LONGEST_REMEMBERED); layout++)
    is_solution |= nq_layout_suits(layout, sighting->form, census->hints) &&
                   judge(census, series, sighting, layout);
  if (series->count == TRIED_IN_EVERY_LAYOUT)
    choose_layout(series, census->hints);
  return is_solution;
}

/* A sighting adds a queen if it is longer by one, or fills a row that was empty. That is one
 * change, and moving a queen is two. */
static void follow_family(NqFamily *family, const NqSighting *sighting, gboolean is_solution) {
  const guint length = length_of(sighting) <= NQ_LONGEST_REMEMBERED ? length_of(sighting) : 0;
  gint32 columns[NQ_LONGEST_REMEMBERED];
  const gint32 *values =
      sighting->board ? memset(columns, 0, length * sizeof *columns) : sighting->values;
  const GArray *queens = sighting->board && length > 0 ? sighting->board->position->queens : NULL;
  for (guint i = 0; queens && i < queens->len; i++)
    columns[nq_square_at(queens, i).row] = nq_square_at(queens, i).column + 1;
  const guint before = family->previous_length;
  const gboolean may_add =
      !family->previous_is_solution && before > 0 && length - before <= NQ_PAIR;
  guint changes = length > before;
  for (guint i = 0; may_add && i < before; i++)
    changes += values[i] == family->previous[i] ? 0 : family->previous[i] <= 0 ? 1 : 2;
  family->additions += may_add && changes == 1;
  family->sightings++;
  family->solutions += is_solution;
  family->longest = MAX(family->longest, length_of(sighting));
  family->previous_is_solution = is_solution;
  family->previous_length = length;
  memcpy(family->previous, values, length * sizeof *values);
}

/* A flood of labels must not crowd the boards out, so the second half of the room is for series
 * that start with a solution. */
static NqSeries *add_series(NqCensus *census, const NqSighting *sighting) {
  if (census->series->len == MOST_SERIES ||
      (census->series->len >= MOST_SERIES / 2 &&
       !judge_in_layouts(census, &(NqSeries){.count = 1}, sighting)))
    return NULL;
  const guint64 key = family_key(sighting);
  NqFamily *family = g_hash_table_lookup(census->families_by_key, &key);
  if (!family) {
    family = g_memdup2(&(NqFamily){.key = key}, sizeof *family);
    g_hash_table_insert(census->families_by_key, &family->key, family);
  }
  NqSeries *series = g_new(NqSeries, 1);
  *series = (NqSeries){series_key(sighting), family,    sighting->form,     sighting->label,
                       length_of(sighting),  *sighting, counts_up(sighting)};
  series->first.values = NULL;
  series->first.board = NULL;
  g_ptr_array_add(census->series, series);
  g_hash_table_insert(census->series_by_key, &series->key, series);
  return series;
}

void nq_census_build(NqCensus *census, const NqSeries *series, const NqSighting *sighting,
                     NqLayout layout, int size) {
  nq_layout_build(layout, sighting, size, census->hints->by_column, &census->draft);
  nq_position_sort(census->draft.position);
  /* A line that is unlike the other boards' may hold the total too. */
  if (!sighting->has_remark && (series->first.first_line < series->last_line ||
                                !(sighting->cues & (NQ_CUE_TOTAL | NQ_CUE_PLURAL))))
    nq_line_set_add(census->lines, sighting->first_line, sighting->last_line);
}

/* The first few series of solutions are built at once, which mostly saves the second walk. */
static void build_ahead(NqCensus *census, NqSeries *series, const NqSighting *sighting,
                        gboolean is_solution) {
  if (series->count == 1 && is_solution && census->series_built++ < MOST_BUILT_AHEAD) {
    choose_layout(series, census->hints);
    series->layout_built = series->layout;
    series->boards = nq_board_list_new();
  }
  /* Only now does it show that the first was not alone. */
  if (series->count == 2 && series->boards && series->first.first_line < series->last_line)
    nq_line_set_add(census->lines, series->first.first_line, series->first.last_line);
  if (!is_solution)
    g_clear_pointer(&series->boards, nq_board_list_unref);
  if (!series->boards)
    return;
  nq_census_build(census, series, sighting, series->layout_built,
                  series->tallies[series->layout_built].size);
  nq_board_list_add(series->boards, census->draft.position, sighting->report_line,
                    census->draft.flaw);
}

static void count_sighting(const NqSighting *sighting, gpointer data) {
  NqCensus *census = data;
  NqSeries *series = nq_census_find(census, sighting);
  if (sighting->role == NQ_ROLE_EXPECTED && census->expected.number == 0)
    census->expected = (NqTextLine){sighting->span, sighting->first_line};
  if (sighting->role == NQ_ROLE_EXPECTED || (!series && !(series = add_series(census, sighting))))
    return;
  series->roles[sighting->role]++;
  series->count++;
  series->last_line = sighting->last_line;
  for (guint i = 0; i < sighting->length; i++)
    series->highest = MAX(series->highest, sighting->values[i]);
  const gboolean is_solution = judge_in_layouts(census, series, sighting);
  series->last_solution_line = is_solution ? sighting->last_line : series->last_solution_line;
  build_ahead(census, series, sighting, is_solution);
  if (!series->counts_up || sighting->is_bracketed)
    follow_family(series->family, sighting, is_solution);
}

static void free_series(gpointer series) {
  g_clear_pointer(&((NqSeries *)series)->boards, nq_board_list_unref);
  g_free(series);
}

gboolean nq_census_take(NqCensus *census, const NqText *text, GError **error) {
  *census = (NqCensus){
      &text->hints,
      g_ptr_array_new_with_free_func(free_series),
      g_hash_table_new(g_int64_hash, g_int64_equal),
      g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free),
      .draft.position = nq_position_new(0),
      .lines = g_byte_array_append(g_byte_array_new(), text->taken->data, text->taken->len)};
  const gboolean is_read = nq_find_sightings(text, count_sighting, census, error);
  for (guint i = 0; i < census->series->len; i++) {
    NqSeries *series = census->series->pdata[i];
    if (series->count < TRIED_IN_EVERY_LAYOUT)
      choose_layout(series, census->hints);
    series->size = series->tallies[series->layout].size;
    series->solutions = series->tallies[series->layout].grades[NQ_GRADE_SOLUTION];
  }
  return is_read;
}

void nq_census_clear(NqCensus *census) {
  g_ptr_array_unref(census->series);
  g_hash_table_unref(census->series_by_key);
  g_hash_table_unref(census->families_by_key);
  g_byte_array_unref(census->lines);
  nq_position_free(census->draft.position);
}
