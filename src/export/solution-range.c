#include "export/solution-range.h"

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

static void search_range(const NqSolutionRange *range, NqVisit visit, gpointer data,
                         NqWatch *watch) {
  LimitedVisitor visitor = {.visit = visit, .data = data, .left = range->limit};
  NqSearch search = {
      .kernel = range->kernel, .visit = visit_within_limit, .data = &visitor, .watch = watch};
  NqSolution first;
  if (range->start > 1) {
    if (nq_numbering_solution(range->numbering, range->start, &first, watch) != NQ_YES)
      return;
    search.from = &first;
  }
  nq_search(nq_numbering_query(range->numbering), &search);
}

gboolean nq_solution_range_visit(const NqSolutionRange *range, NqVisit visit, gpointer data,
                                 NqWatch *watch) {
  if (range->limit > 0)
    search_range(range, visit, data, watch);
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
} TextOutput;

static gboolean is_time_to_flush(const TextOutput *output, int size) {
  if (output->writer.text->len >= NQ_FLUSH_BYTES)
    return TRUE;
  return size >= SMALLEST_SLOW_SIZE &&
         g_get_monotonic_time() >= output->flushed_at + FLUSH_MICROSECONDS;
}

static gboolean write_solution(const NqSolution *solution, gpointer data) {
  TextOutput *output = data;
  nq_position_set_solution(output->position, solution);
  nq_writer_add(&output->writer, output->position);
  if (!is_time_to_flush(output, solution->size))
    return TRUE;
  output->flushed_at = g_get_monotonic_time();
  if (output->expected)
    nq_watch_report(output->watch, (double)output->writer.boards / (double)output->expected);
  return nq_writer_flush(&output->writer, output->sink, &output->error);
}

gboolean nq_solution_range_write(const NqSolutionRange *range, NqTextFormat format, int base,
                                 guint64 expected, NqSink sink, NqWatch *watch, GError **error) {
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(NqPosition) position = nq_position_new(0);
  TextOutput output = {
      .writer = {.format = format, .base = base, .text = text},
      .position = position,
      .sink = sink,
      .expected = expected,
      .watch = watch,
  };
  const gboolean finished = nq_solution_range_visit(range, write_solution, &output, watch);
  if (output.error) {
    g_propagate_error(error, output.error);
    return FALSE;
  }
  if (!finished)
    return nq_fail_stopped(error);
  nq_writer_finish(&output.writer);
  return nq_writer_flush(&output.writer, sink, error);
}
