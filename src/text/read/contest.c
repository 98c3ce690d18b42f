/* Lets the forms compete. On a long text they are tried on a stretch, and only the winner reads the
 * whole, so that the time stays close to that of one form. */
#include "text/read/form.h"
#include "text/read/stages.h"

#include <glib/gi18n.h>

enum {
  MOST_ROUNDS = 4,
  TRIAL_BYTES = 8192,
  TRIAL_GROWTH = 16,
  WIDEST_ROW_BYTES = 8 * NQ_MAX_GRID_SIZE,
  /* So many solutions, or such large ones, leave no room for another reading. */
  CONCLUSIVE_BOARDS = 16,
  CONCLUSIVE_BYTES = 4 * TRIAL_BYTES,
  LINES_ABOVE_A_LEFTOVER = NQ_MAX_SIZE,
};

/* As shares of the best score so far. A tie must not be decided by rounding. */
static const double AS_GOOD = 0.98;
static const double BETTER = 1 + 1e-9;

typedef struct {
  NqPassage passage; /* the whole text */
  GPtrArray *winners;
  GError *refusal; /* stands unless some form is convincing */
  gboolean refusal_is_final;
} Contest;

static gboolean shares_a_size(const Contest *contest, const NqExplanation *explanation) {
  const int size = nq_main_size(explanation->sections);
  for (guint w = 0; w < contest->winners->len; w++) {
    const NqExplanation *winner = contest->winners->pdata[w];
    for (guint s = 0; s < winner->sections->len; s++)
      if (nq_section_at(winner->sections, s)->size == size)
        return TRUE;
  }
  return FALSE;
}

/* Beside the boards of an earlier round, more is asked of a form. */
static gboolean is_admitted(const Contest *contest, const NqExplanation *explanation) {
  if (explanation->findings == 0 || explanation->refusal)
    return FALSE;
  if (contest->winners->len == 0)
    return TRUE;
  if (!nq_is_convincing(explanation))
    return FALSE;
  if (shares_a_size(contest, explanation) || nq_board_list_length(explanation->boards) == 0)
    return TRUE;
  const NqTrust trust = explanation->trust;
  return nq_main_size(explanation->sections) >= NQ_TELLING_SIZE &&
         (trust == NQ_UNMISTAKABLE || (trust == NQ_PLAUSIBLE && nq_is_conclusive(explanation)));
}

static NqExplanation *explain(Contest *contest, const NqForm *form, const NqPassage *passage) {
  g_autoptr(NqExplanation) explanation = nq_explanation_new(form->trust, passage->hints.size);
  form->recognise(passage, form->variant, explanation);
  g_clear_pointer(&explanation->position, nq_position_free);
  if (form->trust == NQ_FAR_FETCHED && 2 * explanation->solutions <= explanation->findings)
    nq_withdraw(explanation);
  if (explanation->refusal && !contest->refusal) {
    contest->refusal = g_error_copy(explanation->refusal);
    contest->refusal_is_final = form->is_file_format;
  }
  return is_admitted(contest, explanation) ? g_steal_pointer(&explanation) : NULL;
}

static gboolean ends_the_trial(const NqExplanation *best, const NqPassage *trial) {
  return nq_is_conclusive(best) && 2 * best->bytes > nq_span_length(trial->text) &&
         (best->findings >= CONCLUSIVE_BOARDS || best->bytes >= CONCLUSIVE_BYTES);
}

static void note_if_as_good(NqExplanation *best, const NqExplanation *rival) {
  const int size = nq_main_size(best->sections);
  const int other = nq_main_size(rival->sections);
  if (rival->solutions > 0 && other != size && rival->bytes == best->bytes &&
      rival->last_line == best->last_line && nq_score(rival) >= AS_GOOD * nq_score(best) &&
      best->notes->len == 0)
    nq_add_note(best->notes, _("Read as size %d. It could also be size %d."), size, other);
}

/* The best explanation of a stretch, and its form; or NULL. */
static NqExplanation *hold_trial(Contest *contest, const NqPassage *trial,
                                 const NqForm **best_form) {
  NqExplanation *best = NULL;
  for (gsize i = 0; i < NQ_FORM_COUNT && !contest->refusal_is_final; i++) {
    const NqForm *form = &NQ_FORMS[i];
    if (form->trust == NQ_FAR_FETCHED && best && best->trust == NQ_UNMISTAKABLE)
      continue;
    NqExplanation *next = explain(contest, form, form->is_file_format ? &contest->passage : trial);
    if (!next)
      continue;
    const gboolean is_better = !best || nq_score(next) > BETTER * nq_score(best);
    g_autoptr(NqExplanation) loser = is_better ? best : next;
    if (is_better) {
      best = next;
      *best_form = form;
    }
    if (loser)
      note_if_as_good(best, loser);
    if ((*best_form)->is_file_format || ends_the_trial(best, trial))
      break;
  }
  return best;
}

/* Whole lines from `first` on: so many bytes, and enough lines for a grid as wide as they are. */
static NqPassage stretch_from(const NqPassage *whole, NqLine first, gsize bytes) {
  NqPassage trial = *whole;
  trial.text.start = first.span.start;
  trial.first_line = first.number;
  g_autoptr(GByteArray) none = g_byte_array_new();
  const NqPassage every_line = {.text = trial.text, .first_line = first.number, .taken = none};
  gsize widest = 0;
  for (NqLine line = {0}; nq_next_line(&every_line, &line);) {
    if (nq_span_length(line.span) <= WIDEST_ROW_BYTES)
      widest = MAX(widest, nq_span_length(line.span));
    if ((gsize)(line.span.end - trial.text.start) >= bytes &&
        line.number - first.number >= MIN(widest, 2 * NQ_MAX_GRID_SIZE + 2)) {
      trial.text.end = MIN(line.span.end + 1, whole->text.end);
      break;
    }
  }
  return trial;
}

/* In a later round, a trial starts a little above the first line that looks like a board. */
static NqLine start_of_trial(const Contest *contest) {
  const NqPassage *whole = &contest->passage;
  NqLine start = {.span.start = whole->text.start, .number = whole->first_line};
  NqLine leftover = {0};
  if (contest->winners->len == 0 || nq_span_length(whole->text) <= TRIAL_BYTES ||
      !nq_next_leftover(whole, &leftover))
    return start;
  start = leftover;
  for (int above = 0; above < LINES_ABOVE_A_LEFTOVER && start.number > whole->first_line; above++) {
    if (nq_line_set_has(whole->taken, start.number - 1))
      break;
    start.number--;
    for (start.span.start--; start.span.start > whole->text.start && start.span.start[-1] != '\n';)
      start.span.start--;
  }
  return start;
}

/* Where the start of a text explains itself badly, the first round looks further. */
static NqExplanation *hold_round(Contest *contest) {
  const NqPassage *whole = &contest->passage;
  const NqLine start = start_of_trial(contest);
  for (gsize bytes = TRIAL_BYTES; !nq_watch_stopped(whole->watch); bytes *= TRIAL_GROWTH) {
    NqPassage trial = stretch_from(whole, start, bytes);
    NqWatch without_progress = {.parent = whole->watch};
    trial.watch = &without_progress;
    const NqForm *form = NULL;
    g_autoptr(NqExplanation) best = hold_trial(contest, &trial, &form);
    if (nq_span_length(trial.text) == nq_span_length(whole->text) ||
        (best && form->is_file_format) || contest->refusal_is_final)
      return g_steal_pointer(&best);
    const gboolean is_last = contest->winners->len > 0 || trial.text.end == whole->text.end;
    if (best &&
        (is_last || nq_is_convincing(best) || 2 * best->bytes > nq_span_length(trial.text))) {
      g_clear_pointer(&best, nq_explanation_free);
      best = explain(contest, form, whole);
      if (best || is_last || contest->refusal)
        return g_steal_pointer(&best);
    } else if (is_last) {
      break;
    }
  }
  return NULL;
}

static gboolean has_text_left(const NqPassage *passage) {
  for (NqLine line = {0}; nq_next_line(passage, &line);)
    if (!nq_line_is_blank(&line))
      return TRUE;
  return FALSE;
}

/* What won only for want of a rival gives way to real boards. */
static gboolean settle(Contest *contest, GError **error) {
  GPtrArray *winners = contest->winners;
  if (winners->len > 1 && !nq_is_convincing(winners->pdata[0]) &&
      ((NqExplanation *)winners->pdata[1])->sound > 0)
    g_ptr_array_remove_index(winners, 0);
  const gboolean is_convinced = winners->len > 0 && nq_is_convincing(winners->pdata[0]);
  if (!contest->refusal || (is_convinced && !contest->refusal_is_final))
    return TRUE;
  g_propagate_error(error, g_steal_pointer(&contest->refusal));
  return FALSE;
}

GPtrArray *nq_hold_contest(const NqPassage *passage, GError **error) {
  g_autoptr(GPtrArray) winners =
      g_ptr_array_new_with_free_func((GDestroyNotify)nq_explanation_free);
  g_autoptr(GByteArray) taken = g_byte_array_new();
  Contest contest = {.passage = *passage, .winners = winners};
  NqWatch without_progress = {.parent = passage->watch};
  nq_line_set_add_all(taken, passage->taken);
  contest.passage.taken = taken;
  while (winners->len < MOST_ROUNDS && has_text_left(&contest.passage)) {
    NqExplanation *winner = hold_round(&contest);
    if (!winner)
      break;
    g_ptr_array_add(winners, winner);
    nq_line_set_add_all(taken, winner->lines);
    if (contest.passage.size_so_far == 0 && winner->sound > 0)
      contest.passage.size_so_far = nq_main_size(winner->sections);
    contest.passage.watch = &without_progress;
  }
  const gboolean is_settled = settle(&contest, error);
  g_clear_error(&contest.refusal);
  return is_settled ? g_steal_pointer(&winners) : NULL;
}
