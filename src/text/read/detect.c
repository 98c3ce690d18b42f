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
  NqReaderInput input; /* the whole text */
  GPtrArray *winners;
  GError *refusal; /* stands unless some form is convincing */
  gboolean refusal_is_final;
} Detection;

static gboolean shares_a_size(const Detection *detection, const NqCandidate *candidate) {
  const int size = nq_main_size(candidate->sections);
  for (guint w = 0; w < detection->winners->len; w++) {
    const NqCandidate *winner = detection->winners->pdata[w];
    for (guint s = 0; s < winner->sections->len; s++)
      if (nq_section_at(winner->sections, s)->size == size)
        return TRUE;
  }
  return FALSE;
}

/* Beside the boards of an earlier round, more is asked of a form. */
static gboolean is_admitted(const Detection *detection, const NqCandidate *candidate) {
  if (candidate->findings == 0 || candidate->refusal)
    return FALSE;
  if (detection->winners->len == 0)
    return TRUE;
  if (!nq_candidate_is_convincing(candidate))
    return FALSE;
  if (shares_a_size(detection, candidate) || nq_board_list_length(candidate->boards) == 0)
    return TRUE;
  const NqConfidence confidence = candidate->confidence;
  return nq_main_size(candidate->sections) >= NQ_MIN_NONTRIVIAL_SIZE &&
         (confidence == NQ_CERTAIN ||
          (confidence == NQ_PLAUSIBLE && nq_candidate_is_conclusive(candidate)));
}

static NqCandidate *try_form(Detection *detection, const NqForm *form, const NqReaderInput *input) {
  g_autoptr(NqCandidate) candidate = nq_candidate_new(form->confidence, input->hints.size);
  form->recognise(input, form->variant, candidate);
  g_clear_pointer(&candidate->position, nq_position_free);
  if (form->confidence == NQ_UNLIKELY && 2 * candidate->solutions <= candidate->findings)
    nq_candidate_withdraw(candidate);
  if (candidate->refusal && !detection->refusal) {
    detection->refusal = g_error_copy(candidate->refusal);
    detection->refusal_is_final = form->is_file_format;
  }
  return is_admitted(detection, candidate) ? g_steal_pointer(&candidate) : NULL;
}

static gboolean ends_the_trial(const NqCandidate *best, const NqReaderInput *trial) {
  return nq_candidate_is_conclusive(best) && 2 * best->bytes > nq_span_length(trial->text) &&
         (best->findings >= CONCLUSIVE_BOARDS || best->bytes >= CONCLUSIVE_BYTES);
}

static void note_if_as_good(NqCandidate *best, const NqCandidate *rival) {
  const int size = nq_main_size(best->sections);
  const int other = nq_main_size(rival->sections);
  if (rival->solutions > 0 && other != size && rival->bytes == best->bytes &&
      rival->last_line == best->last_line &&
      nq_candidate_score(rival) >= AS_GOOD * nq_candidate_score(best) && best->notes->len == 0)
    nq_add_note(best->notes, _("Read as size %d. It could also be size %d."), size, other);
}

/* The best candidate for a stretch, and its form; or NULL. */
static NqCandidate *run_trial(Detection *detection, const NqReaderInput *trial,
                              const NqForm **best_form) {
  NqCandidate *best = NULL;
  for (gsize i = 0; i < NQ_FORM_COUNT && !detection->refusal_is_final; i++) {
    const NqForm *form = &NQ_FORMS[i];
    if (form->confidence == NQ_UNLIKELY && best && best->confidence == NQ_CERTAIN)
      continue;
    NqCandidate *next = try_form(detection, form, form->is_file_format ? &detection->input : trial);
    if (!next)
      continue;
    const gboolean is_better =
        !best || nq_candidate_score(next) > BETTER * nq_candidate_score(best);
    g_autoptr(NqCandidate) loser = is_better ? best : next;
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
static NqReaderInput stretch_from(const NqReaderInput *whole, NqTextLine first, gsize bytes) {
  NqReaderInput trial = *whole;
  trial.text.start = first.span.start;
  trial.first_line = first.number;
  g_autoptr(GByteArray) none = g_byte_array_new();
  const NqReaderInput every_line = {.text = trial.text, .first_line = first.number, .taken = none};
  gsize widest = 0;
  for (NqTextLine line = {0}; nq_next_line(&every_line, &line);) {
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
static NqTextLine start_of_trial(const Detection *detection) {
  const NqReaderInput *whole = &detection->input;
  NqTextLine start = {.span.start = whole->text.start, .number = whole->first_line};
  NqTextLine leftover = {0};
  if (detection->winners->len == 0 || nq_span_length(whole->text) <= TRIAL_BYTES ||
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

/* Where no form fits the start of a text well, the first round looks further. */
static NqCandidate *run_round(Detection *detection) {
  const NqReaderInput *whole = &detection->input;
  const NqTextLine start = start_of_trial(detection);
  for (gsize bytes = TRIAL_BYTES; !nq_watch_stopped(whole->watch); bytes *= TRIAL_GROWTH) {
    NqReaderInput trial = stretch_from(whole, start, bytes);
    NqWatch without_progress = {.parent = whole->watch};
    trial.watch = &without_progress;
    const NqForm *form = NULL;
    g_autoptr(NqCandidate) best = run_trial(detection, &trial, &form);
    if (nq_span_length(trial.text) == nq_span_length(whole->text) ||
        (best && form->is_file_format) || detection->refusal_is_final)
      return g_steal_pointer(&best);
    const gboolean is_last = detection->winners->len > 0 || trial.text.end == whole->text.end;
    if (best && (is_last || nq_candidate_is_convincing(best) ||
                 2 * best->bytes > nq_span_length(trial.text))) {
      g_clear_pointer(&best, nq_candidate_free);
      best = try_form(detection, form, whole);
      if (best || is_last || detection->refusal)
        return g_steal_pointer(&best);
    } else if (is_last) {
      break;
    }
  }
  return NULL;
}

static gboolean has_text_left(const NqReaderInput *input) {
  for (NqTextLine line = {0}; nq_next_line(input, &line);)
    if (!nq_line_is_blank(&line))
      return TRUE;
  return FALSE;
}

/* What won only for want of a rival gives way to real boards. */
static gboolean settle(Detection *detection, GError **error) {
  GPtrArray *winners = detection->winners;
  if (winners->len > 1 && !nq_candidate_is_convincing(winners->pdata[0]) &&
      ((NqCandidate *)winners->pdata[1])->flawless > 0)
    g_ptr_array_remove_index(winners, 0);
  const gboolean is_convinced = winners->len > 0 && nq_candidate_is_convincing(winners->pdata[0]);
  if (!detection->refusal || (is_convinced && !detection->refusal_is_final))
    return TRUE;
  g_propagate_error(error, g_steal_pointer(&detection->refusal));
  return FALSE;
}

GPtrArray *nq_detect_forms(const NqReaderInput *input, GError **error) {
  g_autoptr(GPtrArray) winners = g_ptr_array_new_with_free_func((GDestroyNotify)nq_candidate_free);
  g_autoptr(GByteArray) taken = g_byte_array_new();
  Detection detection = {.input = *input, .winners = winners};
  NqWatch without_progress = {.parent = input->watch};
  nq_line_set_add_all(taken, input->taken);
  detection.input.taken = taken;
  while (winners->len < MOST_ROUNDS && has_text_left(&detection.input)) {
    NqCandidate *winner = run_round(&detection);
    if (!winner)
      break;
    g_ptr_array_add(winners, winner);
    nq_line_set_add_all(taken, winner->lines);
    if (detection.input.size_so_far == 0 && winner->flawless > 0)
      detection.input.size_so_far = nq_main_size(winner->sections);
    detection.input.watch = &without_progress;
  }
  const gboolean is_settled = settle(&detection, error);
  g_clear_error(&detection.refusal);
  return is_settled ? g_steal_pointer(&winners) : NULL;
}
