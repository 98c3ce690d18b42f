/* Finds the runs of numbers in a line. Separators hold a run together; words, brackets and the
 * punctuation of labels end it. */
#pragma once

#include "text/read/lines.h"

typedef struct {
  NqSpan line;
  const char *at;
  guint words;
  guint words_hash;         /* a hash of the line's letters */
  gboolean pipes_separate;  /* one or two are a frame, or set a label off */
  gboolean points_separate; /* as in NumPy's [0. 1. 0. 0.] */

  gint32 *values; /* of the last run */
  guint length, capacity;
  NqSpan span; /* from its first digit to its last */
} NqNumbers;

/* The struct starts as zeros, and serves line after line. FALSE for a line without a digit. */
gboolean nq_numbers_start(NqNumbers *numbers, NqSpan line);
void nq_numbers_clear(NqNumbers *numbers);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NqNumbers, nq_numbers_clear)

gboolean nq_numbers_next_run(NqNumbers *numbers);

/* Makes one run of all the rest, but stops once it has more than `most`. Returns the length of the
 * longest run among them. */
guint nq_numbers_take_all(NqNumbers *numbers, guint most);

/* Whether most of the numbers could be columns of a board that wide. */
gboolean nq_looks_like_columns(const gint32 *values, guint length, guint size);

/* As 0 1 2 3 does, which may name the columns. */
gboolean nq_counts_up(const gint32 *values, guint length);
