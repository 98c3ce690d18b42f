/* A range of a list of solutions: visited, or written as text. */
#pragma once

#include "base/sink.h"
#include "solver/numbering.h"
#include "text/writer.h"

typedef struct {
  NqNumbering *numbering;
  guint64 start; /* from 1 */
  guint64 limit; /* G_MAXUINT64 for none */
  const NqKernel *kernel;
} NqSolutionRange;

/* A start past the end visits nothing. FALSE when the watch stopped it. */
gboolean nq_solution_range_visit(const NqSolutionRange *range, NqVisit visit, gpointer data,
                                 NqWatch *watch);

/* `expected` is how many there will be, for the progress; 0 if that is not known. */
gboolean nq_solution_range_write(const NqSolutionRange *range, NqTextFormat format, int base,
                                 guint64 expected, NqSink sink, NqWatch *watch, GError **error);

/* How much text is worth a write. */
enum { NQ_FLUSH_BYTES = 1 << 16 };

/* Sends what a writer holds to the sink, and empties it. */
gboolean nq_writer_flush(NqWriter *writer, NqSink sink, GError **error);
