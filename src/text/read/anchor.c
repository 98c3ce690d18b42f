/* Which series are the program's answer. */
#include "board/published.h"
#include "text/read/census.h"

#include <glib/gi18n.h>

/* How plainly a series is boards. */
typedef enum {
  NO_BOARDS,
  LAST_RESORT, /* no solutions, under some label or in a common form; or tiny */
  POOR,        /* unfinished, flawed, or in few columns */
  WORKING,     /* a search's steps, which end in a solution */
  FULL,        /* a queen for each row */
  SOLUTIONS,   /* at least half of them */
} Plainness;

#define MOST_EVIDENCE ((guint64)1 << 56)

static guint graded(const NqSeries *series, NqGrade grade) {
  return series->tallies[series->layout].grades[grade];
}

static gboolean has_role(const NqSeries *series, NqRole role) {
  return 2 * series->roles[role] > series->count;
}

static gboolean is_working(const NqSeries *series) {
  const guint sightings = series->family->sightings;
  const gboolean is_by_chance = nq_is_common_form(series->form) &&
                                2 * MAX(series->count, series->family->solutions) < sightings;
  return is_by_chance || nq_family_is_trace(series->family) ||
         2 * (series->roles[NQ_ROLE_START] + series->roles[NQ_ROLE_STEP]) > series->count;
}

/* Only a grid's look tells a board that has too few queens, or crowds them, from other things. */
static gboolean is_full(const NqSeries *series) {
  const guint odd = series->form == NQ_FORM_GRID
                        ? graded(series, NQ_GRADE_NARROW) + graded(series, NQ_GRADE_UNFINISHED)
                        : 0;
  return 2 * (odd + graded(series, NQ_GRADE_FULL) + series->solutions) >= series->count;
}

static Plainness plainness_of(const NqSeries *series, int asked_size) {
  const gboolean is_trace = nq_family_is_trace(series->family);
  const gboolean is_labelled = series->label != 0;
  const gboolean is_common = nq_is_common_form(series->form);
  const guint steps = is_trace ? graded(series, NQ_GRADE_UNFINISHED) : 0;
  const gboolean has_solutions =
      series->solutions > 0 && 2 * series->solutions >= series->count - steps;
  if (series->length == 0)
    return series->count > 1 ? LAST_RESORT : NO_BOARDS;
  if (2 * graded(series, NQ_GRADE_MISFIT) > series->count ||
      (is_common && (!is_full(series) || series->counts_up)) ||
      (is_trace && series->length < series->family->longest))
    return NO_BOARDS;
  if (series->form == NQ_FORM_FILE)
    return SOLUTIONS;
  if (series->size < NQ_MIN_NONTRIVIAL_SIZE)
    return series->size == asked_size && !is_labelled ? POOR : LAST_RESORT;
  /* Some counts of nodes look like a solution, as 2413 does. */
  const gboolean is_figure =
      series->form == NQ_FORM_DIGITS && is_labelled && !(series->first.cues & NQ_CUE_SOLUTION);
  if (is_figure && series->first.cues & (NQ_CUE_MEASURE | NQ_CUE_TRIED | NQ_CUE_TOTAL))
    return NO_BOARDS;
  if (is_figure && series->count == 1)
    return has_solutions && (asked_size == 0 || series->size == asked_size) ? POOR : LAST_RESORT;
  if (is_working(series) && (is_trace || is_labelled || is_common))
    return has_solutions || series->last_solution_line == series->last_line ? WORKING : LAST_RESORT;
  if (has_solutions)
    return SOLUTIONS;
  const gboolean is_called_an_answer =
      is_labelled && has_role(series, NQ_ROLE_ANSWER) && (!is_common || series->count > 1);
  if (series->counts_up || (asked_size != 0 && !nq_are_near(series->size, asked_size)) ||
      (!is_called_an_answer && (is_labelled || is_common)))
    return LAST_RESORT;
  return is_full(series) ? FULL : POOR;
}

NqSeries *nq_choose_anchor(const NqCensus *census, gboolean as_last_resort) {
  NqSeries *best = NULL;
  guint64 best_rank = 0;
  for (guint i = 0; i < census->series->len; i++) {
    NqSeries *series = census->series->pdata[i];
    const Plainness plainness = plainness_of(series, census->hints->size);
    const gboolean is_as_asked = series->size == census->hints->size && plainness >= WORKING;
    const guint64 rank = (plainness + (is_as_asked ? SOLUTIONS : 0)) * MOST_EVIDENCE +
                         series->tallies[series->layout].score * (guint64)series->size;
    if (plainness >= (as_last_resort ? LAST_RESORT : POOR) && rank > best_rank) {
      best = series;
      best_rank = rank;
    }
  }
  /* A search's steps are the answer only where nothing else could be. */
  for (guint i = 0; best && is_working(best) && best->solutions > 0 && i < census->series->len;
       i++) {
    NqSeries *other = census->series->pdata[i];
    if (!is_working(other) && !other->counts_up && plainness_of(other, 0) > NO_BOARDS &&
        is_full(other) && nq_are_near(other->size, best->size))
      best = other;
  }
  return best;
}

gboolean nq_may_hold_boards(const NqCensus *census) {
  const NqSeries *best = nq_choose_anchor(census, TRUE);
  return best && (plainness_of(best, 0) > LAST_RESORT ||
                  ((!nq_is_common_form(best->form) || best->solutions > 0) && !is_working(best)));
}

typedef enum { IGNORE, LEAVE_OUT, DOUBT, TAKE, TAKE_AT_OWN_SIZE } Decision;

/* Boards of another size than the anchor's. A self-test's are no answer, and where a size is asked
 * for they can only be wrong. */
static Decision decide_other_size(const NqSeries *series, gboolean is_size_asked) {
  const gboolean is_aside = is_size_asked || (series->count == 1 && has_role(series, NQ_ROLE_TEST));
  if (is_aside && series->solutions == series->count)
    return LEAVE_OUT;
  return is_size_asked ? TAKE : TAKE_AT_OWN_SIZE;
}

/* The same statement printed it, so it is a board, if a flawed one, unless it is a step, a heading
 * or some other figures. */
static Decision decide_in_family(const NqSeries *series, const NqSeries *anchor,
                                 gboolean is_size_asked) {
  const gboolean is_as_long = series->length == anchor->length;
  const gboolean is_drawn = series->form <= NQ_FORM_FILE;
  if (series->counts_up && is_as_long && series->count > 1 && series->label == 0)
    return LEAVE_OUT;
  const gboolean is_outside_the_list =
      anchor->count > 1 && anchor->first.first_line == anchor->last_line &&
      series->last_line != anchor->last_line && series->solutions == 0;
  if (nq_family_is_trace(series->family) ||
      ((series->counts_up || is_outside_the_list) && !is_as_long) ||
      series->highest > MAX(2 * (gint64)anchor->accepted_size, anchor->highest))
    return IGNORE;
  const gboolean is_among =
      series->first.first_line > anchor->first.first_line && series->last_line < anchor->last_line;
  if (series->size != anchor->accepted_size && !is_as_long && is_full(series) &&
      (series->solutions > 0 || is_drawn) &&
      (!is_among || (!is_size_asked && (is_drawn || series->count > 1))))
    return decide_other_size(series, is_size_asked);
  if (nq_are_near(series->length, anchor->length) || series->label != 0 ||
      series->form == NQ_FORM_SQUARES)
    return TAKE;
  return nq_is_common_form(series->form) ? IGNORE : LEAVE_OUT;
}

/* One board under a label of one word, like the only other: “After:” beside “Before:”. */
static gboolean is_counterpart(const NqSeries *series, const NqSeries *anchor) {
  const gboolean are_alike = series->form == anchor->form && series->size == anchor->size;
  if (anchor->count != 1 || series->count != 1 || !are_alike)
    return FALSE;
  if (nq_is_common_form(series->form) || series->counts_up || has_role(series, NQ_ROLE_START) ||
      has_role(series, NQ_ROLE_ANSWER))
    return FALSE;
  return series->label != 0 && nq_survey(series->first.words).words == 1;
}

/* What comes after the last solution is no step towards it, and may be meant as the result, as a
 * “Best solution” is. */
static gboolean may_be_last_word(const NqSeries *series, const NqSeries *anchor) {
  if (series->first.first_line <= anchor->last_line || graded(series, NQ_GRADE_FULL) == 0)
    return FALSE;
  return is_counterpart(series, anchor) ||
         (is_working(series) && series->first.cues & NQ_CUE_SOLUTION);
}

static Decision decide(const NqSeries *series, const NqSeries *anchor, gboolean is_size_asked) {
  if (series->family == anchor->family)
    return decide_in_family(series, anchor, is_size_asked);
  const Plainness plainness = plainness_of(series, 0);
  const gboolean is_labelled = series->label != 0;
  const gboolean is_grid = series->form == NQ_FORM_GRID;
  if (may_be_last_word(series, anchor))
    return DOUBT;
  if (plainness == NO_BOARDS || series->counts_up || is_working(series) ||
      (series->size < NQ_MIN_NONTRIVIAL_SIZE && plainness < SOLUTIONS) ||
      (nq_is_common_form(series->form) &&
       plainness < (series->form == anchor->form ? FULL : SOLUTIONS)))
    return IGNORE;
  if (series->size != anchor->accepted_size) {
    const gboolean is_by_chance = series->count == 1 && !has_role(series, NQ_ROLE_ANSWER) &&
                                  (is_labelled || nq_is_common_form(series->form));
    const gboolean is_board =
        plainness == SOLUTIONS
            ? !is_by_chance
            : plainness == FULL && (is_grid || is_labelled || series->solutions > 0);
    return is_board            ? decide_other_size(series, is_size_asked)
           : plainness >= FULL ? LEAVE_OUT
                               : IGNORE;
  }
  /* Without solutions to speak for it, it is called an answer, or is printed about as often. */
  if (plainness == SOLUTIONS || (plainness > LAST_RESORT && is_labelled) ||
      (plainness == FULL && series->count <= 2 * anchor->count) ||
      (plainness == POOR && is_grid && series->count == anchor->count))
    return TAKE;
  if (!is_full(series))
    return IGNORE;
  const gboolean is_rival =
      is_labelled ? anchor->label != 0 && anchor->count == 1 : plainness == FULL;
  return is_rival && anchor->roles[NQ_ROLE_ANSWER] == 0 ? DOUBT : LEAVE_OUT;
}

/* Where the layout leaves something out, or is not the only one that fits. */
static void note_layout(const NqSeries *anchor, const NqReadHints *hints, NqReading *reading) {
  const NqLayout layout = anchor->layout;
  const guint64 score = anchor->tallies[layout].score;
  const int size = anchor->accepted_size;
  const gboolean names_squares =
      anchor->form == NQ_FORM_SQUARES || anchor->form == NQ_FORM_ALGEBRAIC;
  if (names_squares && hints->size == 0 && anchor->length < NQ_PAIR * (guint)size)
    nq_add_note(reading, _("Read as size %d, the smallest that holds these squares."), size);
  if (layout >= NQ_LAYOUT_OWN || anchor->length == 0)
    return;
  reading->read_as.base = layout % 2 == 1 ? NQ_BASE_ONE : NQ_BASE_ZERO;
  if (layout >= NQ_LAYOUT_COLUMNS_BEFORE_ONE && layout < NQ_LAYOUT_PAIRS)
    nq_add_note(reading, "%s",
                layout >= NQ_LAYOUT_SPARE
                    ? _("The zeros at the end of each list were left out.")
                    : _("The last number of each list was left out: it is no column."));
  if (hints->base == NQ_BASE_UNKNOWN && anchor->tallies[layout ^ 1].score == score)
    nq_add_note(reading, _("Read with columns from %d. They could also count from %d."), layout % 2,
                1 - layout % 2);
  const gboolean may_be_other = hints->size == 0 &&
                                MAX(anchor->solutions, 1) == anchor->family->sightings &&
                                reading->crash.line == 0;
  for (const NqTally *other = anchor->tallies; may_be_other && other < anchor->tallies + NQ_LAYOUTS;
       other++)
    if (other->size != size &&
        (anchor->solutions > 0 ? other->score == score
                               : other == anchor->tallies && other->score > 0))
      nq_add_note(reading, _("Read as size %d. It could also be size %d."), size, other->size);
}

void nq_settle_series(const NqCensus *census, NqSeries *anchor, NqReading *reading) {
  /* Solutions of another size than was asked for are read at their own. */
  const int asked = census->hints->size;
  const gboolean is_size_asked =
      asked != 0 && (anchor->size == asked || anchor->solutions < anchor->count ||
                     anchor->size < NQ_MIN_NONTRIVIAL_SIZE);
  anchor->accepted_size = is_size_asked ? asked : anchor->size;
  guint64 total = 0;
  for (int size = NQ_MIN_NONTRIVIAL_SIZE;
       anchor->accepted_size == 0 && nq_published_total(size, FALSE, &total); size++)
    anchor->accepted_size = total == anchor->count ? size : 0;
  if (anchor->size == 0 && asked == 0 && anchor->accepted_size != 0)
    nq_add_note(reading,
                _("The lists are all empty. They were taken to be of size %d, which has as many "
                  "solutions."),
                anchor->accepted_size);
  note_layout(anchor, census->hints, reading);
  for (guint i = 0; i < census->series->len && anchor->accepted_size > 0; i++) {
    NqSeries *series = census->series->pdata[i];
    const guint line = series->first.first_line;
    if (series->form == anchor->form && series->length == anchor->length &&
        series->size != anchor->size && series->tallies[anchor->layout].score > 0) {
      series->layout = anchor->layout;
      series->size = series->tallies[series->layout].size;
      series->solutions = graded(series, NQ_GRADE_SOLUTION);
    }
    const Decision decision = series == anchor ? TAKE : decide(series, anchor, is_size_asked);
    if (series->family == anchor->family &&
        (decision == TAKE ||
         series->tallies[anchor->layout].score >= series->tallies[series->layout].score))
      series->layout = anchor->layout;
    if (decision >= TAKE)
      series->accepted_size =
          decision == TAKE ? anchor->accepted_size : series->tallies[series->layout].size;
    else if (decision == LEAVE_OUT && series->solutions == series->count)
      nq_add_note(reading, _("Line %u holds a solution of size %d, which was left out."), line,
                  series->size);
    else if (decision == LEAVE_OUT)
      nq_add_note(reading, _("Line %u looks like a board, but was left out."), line);
    else if (decision == DOUBT)
      nq_raise_doubt(&reading->doubt_about_boards,
                     _("Line %u is no solution, and nothing shows whether it is an answer or a "
                       "step on the way: “%s”."),
                     line, series->first.span);
  }
}
