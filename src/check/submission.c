#include "check/submission.h"

#include "check/repetition.h"
#include "files/input.h"

enum {
  TICK_MICROSECONDS = G_USEC_PER_SEC / 4,
  TICKS_OF_REPEATING = 4,
  FEWEST_ROUNDS = 4,
  /* Without a board in them, fewer lines could be a patient "Working…". */
  MANY_LINES = 10000,
  ROUNDS_IN_A_FILE = 1000,
  NEARLY_FULL_BYTES = NQ_MAX_FILE_BYTES / 4 * 3,
};

typedef struct {
  gint64 next_tick;
  guint ticks;
  gsize lengths[TICKS_OF_REPEATING]; /* at the last ticks, as a ring */
  gboolean is_nearly_full;
  guint period; /* once it is endless */
} LoopDetector;

static gboolean is_loop(NqRepetition repetition) {
  return repetition.repeats >= FEWEST_ROUNDS &&
         (repetition.has_board ||
          (repetition.is_exact && repetition.repeats * repetition.period >= MANY_LINES));
}

/* Whether all that came in the last second is one thing over and over. */
static gboolean is_repeating(const char *text, gsize length, gpointer data) {
  LoopDetector *detector = data;
  const gint64 now = g_get_monotonic_time();
  const gboolean has_just_filled = length >= NEARLY_FULL_BYTES && !detector->is_nearly_full;
  if (now < detector->next_tick && !has_just_filled)
    return FALSE;
  detector->next_tick = now + TICK_MICROSECONDS;
  detector->is_nearly_full |= has_just_filled;
  gsize *slot = &detector->lengths[detector->ticks % TICKS_OF_REPEATING];
  gsize start = *slot;
  *slot = length;
  if (detector->ticks++ < TICKS_OF_REPEATING && !has_just_filled)
    return FALSE;
  const char *line_feed = start > 0 ? memchr(text + start - 1, '\n', length - start) : NULL;
  if (line_feed)
    start = (gsize)(line_feed + 1 - text);
  const NqRepetition repetition = nq_find_repetition(text + start, length - start);
  if (repetition.is_all && is_loop(repetition))
    detector->period = repetition.period;
  return detector->period > 0;
}

gboolean nq_submission_load(NqSubmission *submission, const char *path, NqWatch *watch,
                            GError **error) {
  LoopDetector detector = {0};
  g_autoptr(GBytes) text = nq_read_file_until(path, is_repeating, &detector, watch, error);
  if (!text)
    return FALSE;
  gsize length = 0;
  const char *start = g_bytes_get_data(text, &length);
  submission->was_cut_off = detector.period > 0;
  submission->text =
      submission->was_cut_off
          ? g_bytes_new(start, nq_length_to_second_round(start, length, detector.period))
          : g_steal_pointer(&text);
  return TRUE;
}

NqSubmission nq_submission_copy(const NqSubmission *submission) {
  return (NqSubmission){.text = submission->text ? g_bytes_ref(submission->text) : NULL,
                        .was_cut_off = submission->was_cut_off};
}

void nq_submission_clear(NqSubmission *submission) {
  g_clear_pointer(&submission->text, g_bytes_unref);
  submission->was_cut_off = FALSE;
}

gboolean nq_submission_is_endless(const NqSubmission *submission) {
  if (submission->was_cut_off)
    return TRUE;
  gsize length = 0;
  const char *text = g_bytes_get_data(submission->text, &length);
  const gboolean is_binary = length > 0 && memchr(text, '\0', length);
  if (is_binary)
    return FALSE;
  const NqRepetition repetition = nq_find_repetition(text, length);
  return is_loop(repetition) && (repetition.repeats >= ROUNDS_IN_A_FILE ||
                                 repetition.repeats * repetition.period >= MANY_LINES);
}
