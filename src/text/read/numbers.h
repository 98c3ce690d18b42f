/* What the forms need to know of a line: a quick survey, and its runs of numbers. */
#pragma once

#include "base/bits.h"
#include "text/read/lines.h"

typedef struct {
  guint64 label; /* a hash of the set of its words, and so of what printed it; 0 for none */
  guint64 signs; /* the set of its characters below 64, which are the digits and most signs */
  guint words, pipes, points, zeros;
  gboolean has_digit, has_bracket;
  gboolean has_square; /* a word with digits behind it, such as b4 */
  gboolean has_prose;  /* a word that is too varied to be the row of a grid */
  NqSpan room;         /* its longest stretch without prose, if that could be a row */
} NqSurvey;

enum { NQ_BITS_PER_WORD = 3 }; /* in a label */
#define NQ_SIGN(character) ((guint64)1 << (character))
#define NQ_DIGITS (NQ_SIGN('9' + 1) - NQ_SIGN('0'))

NqSurvey nq_survey(NqSpan line);

static inline gboolean nq_names_nothing(NqSpan word) {
  return nq_span_equals(word, "None") || nq_span_equals(word, "null") ||
         nq_span_equals(word, "nil");
}

static inline gboolean nq_names_a_truth(NqSpan word) {
  const NqSpan rest = {word.start + 1, word.end};
  return nq_span_equals(rest, "rue") || nq_span_equals(rest, "alse") ||
         nq_span_equals(word, "TRUE") || nq_span_equals(word, "FALSE");
}

/* Its owner frees the values. */
typedef struct {
  gint32 *values;
  guint length, capacity;
} NqValues;

static inline void nq_values_add(NqValues *list, gint32 value) {
  if (list->length == list->capacity) {
    list->capacity = MAX(2 * list->capacity, NQ_MAX_SIZE);
    list->values = g_renew(gint32, list->values, list->capacity);
  }
  list->values[list->length++] = value;
}

/* Separators hold a run together; words, brackets and the punctuation of labels end it. */
typedef struct {
  NqSpan line;
  const char *at;
  gboolean pipes_separate;  /* one or two are a frame, or set a label off */
  gboolean points_separate; /* as in NumPy's [0. 1. 0. 0.] */
  NqValues run;
  NqSpan span, word; /* of the run, and the last word before it */
} NqNumbers;

/* The struct starts as zeros, and serves line after line. */
void nq_numbers_start(NqNumbers *numbers, NqSpan line, const NqSurvey *survey);
gboolean nq_numbers_next_run(NqNumbers *numbers);

/* Whether every `stride`th value rises by `step`, as 0 1 2 3 does, which may name the columns. */
gboolean nq_counts_by(const gint32 *values, guint length, guint stride, int step);
