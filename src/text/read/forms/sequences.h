/* The walks that find sequences of numbers, which lists.c and squares.c turn into boards. */
#pragma once

#include "text/read/forms/recognisers.h"
#include "text/read/numbers.h"

typedef struct {
  const gint32 *values;
  guint length;
  NqLineRange lines;
  guint words_hash; /* a hash of the words beside it; 0 for none */
} NqSequence;

typedef void (*NqSequenceVisit)(const NqSequence *sequence, gpointer data);

/* find-lists.c: a column for each row. */
void nq_find_lists(const NqReaderInput *input, guint variant, NqSequenceVisit visit, gpointer data);

/* Whether each of 0 to length − 1, or of 1 to length, comes once. */
gboolean nq_is_permutation(const gint32 *values, guint length);

/* find-squares.c: a row and a column for each queen; if algebraic, a rank and a file from 1. */
void nq_find_squares(const NqReaderInput *input, guint variant, NqSequenceVisit visit,
                     gpointer data);

/* Collects a board that takes several lines. */
typedef struct {
  NqSequenceVisit visit;
  gpointer data;
  guint fewest; /* values that are worth a visit */
  GArray *values;
  NqLineRange lines;
  guint words_hash;
} NqCollector;

NqCollector nq_collector_new(NqSequenceVisit visit, gpointer data, guint fewest);
void nq_collect(NqCollector *collector, const gint32 *values, guint length, const NqTextLine *line);

/* Visits what was collected, and starts again. */
void nq_collector_flush(NqCollector *collector);

/* Flushes for the last time. */
void nq_collector_finish(NqCollector *collector);
