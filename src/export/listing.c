#include "listing.h"

#include "failure.h"

enum { FLUSH_MICROSECONDS = 100000, SMALLEST_SLOW_SIZE = 19 };

typedef struct {
  NqVisit visit;
  gpointer data;
  guint64 left;
} Limited;

static gboolean visit_limited(const NqSolution *solution, gpointer data) {
  Limited *limited = data;
  return limited->visit(solution, limited->data) && --limited->left > 0;
}

gboolean nq_run_visit(const NqRun *run, NqVisit visit, gpointer data, NqWatch *watch) {
  NqSolution first;
  const gboolean jumping = run->start > 1;
  if (run->limit > 0 &&
      (!jumping || nq_numbering_solution(run->numbering, run->start, &first, watch) == NQ_YES)) {
    Limited limited = {visit, data, run->limit};
    nq_search(
        nq_numbering_query(run->numbering),
        &(NqSearch){jumping ? &first : NULL, FALSE, run->kernel, visit_limited, &limited, watch});
  }
  return !nq_watch_stopped(watch);
}

gboolean nq_writer_flush(NqWriter *writer, NqSink sink, GError **error) {
  const gboolean written = sink.write(sink.data, writer->text->str, writer->text->len, error);
  g_string_truncate(writer->text, 0);
  return written;
}

typedef struct {
  NqWriter writer;
  NqPosition *position;
  NqSink sink;
  guint64 expected;
  gint64 flushed_at;
  NqWatch *watch;
  GError *error;
} Writing;

static gboolean write_solution(const NqSolution *solution, gpointer data) {
  Writing *writing = data;
  nq_position_set_solution(writing->position, solution);
  nq_writer_add(&writing->writer, writing->position);
  /* On a large board a buffer takes long to fill, and a reader wants to see what there is. */
  if (writing->writer.text->len < NQ_FLUSH_BYTES &&
      (solution->size < SMALLEST_SLOW_SIZE ||
       g_get_monotonic_time() < writing->flushed_at + FLUSH_MICROSECONDS))
    return TRUE;
  writing->flushed_at = g_get_monotonic_time();
  if (writing->expected)
    nq_watch_report(writing->watch, (double)writing->writer.boards / (double)writing->expected);
  return nq_writer_flush(&writing->writer, writing->sink, &writing->error);
}

gboolean nq_run_write(const NqRun *run, NqFormat format, int base, guint64 expected, NqSink sink,
                      NqWatch *watch, GError **error) {
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(NqPosition) position = nq_position_new(0);
  Writing writing = {{format, base, text}, position, sink, expected, 0, watch};
  if (!nq_run_visit(run, write_solution, &writing, watch) && !writing.error)
    nq_fail_stopped(&writing.error);
  if (writing.error) {
    g_propagate_error(error, writing.error);
    return FALSE;
  }
  nq_writer_finish(&writing.writer);
  return nq_writer_flush(&writing.writer, sink, error);
}
