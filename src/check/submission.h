/* The output of a program, as it came from a file, a pipe or the clipboard. */
#pragma once

#include "base/watch.h"

typedef struct {
  GBytes *text;
  gboolean was_cut_off; /* it went on repeating itself, and `text` ends after the second round */
} NqSubmission;

/* "-" is standard input. A pipe that repeats itself for a second is closed. */
gboolean nq_submission_load(NqSubmission *submission, const char *path, NqWatch *watch,
                            GError **error);

NqSubmission nq_submission_copy(const NqSubmission *submission);
void nq_submission_clear(NqSubmission *submission);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NqSubmission, nq_submission_clear)

/* Whether it was cut off, or ends in so many rounds of one thing that something else cut it off. */
gboolean nq_submission_is_endless(const NqSubmission *submission);
