#include "export/listing.h"

#include "base/failure.h"

/* From this size a buffer takes long to fill, and a reader wants to see what there is. */
enum { SMALLEST_SLOW_SIZE = 19, FLUSH_MICROSECONDS = 100000 };

typedef struct {
  NqVisit visit;
  gpointer data;
  guint64 left;
} LimitedVisitor;

static gboolean visit_within_limit(const NqSolution *solution, gpointer data) {
  LimitedVisitor *visitor = data;
  if (!visitor->visit(solution, visitor->data))
    return FALSE;
  visitor->left--;
  return visitor->left > 0;
}

static void search_run(const NqRun *run, NqVisit visit, gpointer data, NqWatch *watch) {
  LimitedVisitor visitor = {.visit = visit, .data = data, .left = run->limit};
  NqSearch search = {
      .kernel = run->kernel, .visit = visit_within_limit, .data = &visitor, .watch = watch};
  NqSolution first;
  if (run->start > 1) {
    if (nq_numbering_solution(run->numbering, run->start, &first, watch) != NQ_YES)
      return;
    search.from = &first;
  }
  nq_search(nq_numbering_query(run->numbering), &search);
}

gboolean nq_run_visit(const NqRun *run, NqVisit visit, gpointer data, NqWatch *watch) {
  if (run->limit > 0)
    search_run(run, visit, data, watch);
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

static gboolean is_time_to_flush(const Writing *writing, int size) {
  if (writing->writer.text->len >= NQ_FLUSH_BYTES)
    return TRUE;
  return size >= SMALLEST_SLOW_SIZE &&
         g_get_monotonic_time() >= writing->flushed_at + FLUSH_MICROSECONDS;
}

static gboolean write_solution(const NqSolution *solution, gpointer data) {
  Writing *writing = data;
  nq_position_set_solution(writing->position, solution);
  nq_writer_add(&writing->writer, writing->position);
  if (!is_time_to_flush(writing, solution->size))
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
  Writing writing = {
      .writer = {.format = format, .base = base, .text = text},
      .position = position,
      .sink = sink,
      .expected = expected,
      .watch = watch,
  };
  const gboolean finished = nq_run_visit(run, write_solution, &writing, watch);
  if (writing.error) {
    g_propagate_error(error, writing.error);
    return FALSE;
  }
  if (!finished)
    return nq_fail_stopped(error);
  nq_writer_finish(&writing.writer);
  return nq_writer_flush(&writing.writer, sink, error);
}
