#include "cli/operand.h"
#include "cli/terminal.h"
#include "export/solution-range.h"
#include "files/output.h"

typedef struct {
  NqWriterOptions writer;
  NqQueryOptions query;
  NqRangeOptions range;
  NqProcessorOptions processors;
  NqReadingOptions reading;
} Options;

static const NqOption OPTIONS[] = {
    {.group = NQ_WRITER_OPTIONS, .offset = offsetof(Options, writer)},
    {.group = NQ_QUERY_OPTIONS, .offset = offsetof(Options, query)},
    {.group = NQ_RANGE_OPTIONS, .offset = offsetof(Options, range)},
    {.group = NQ_PROCESSOR_OPTIONS, .offset = offsetof(Options, processors)},
    {.group = NQ_READING_OPTIONS, .offset = offsetof(Options, reading)},
    {0},
};

/* The bar is for the jump to --start, and must be gone before the boards come. */
static gboolean write_after_bar(gpointer data, const void *bytes, gsize length, GError **error) {
  nq_progress_bar_end();
  return nq_standard_output().write(data, bytes, length, error);
}

static NqExit run_solve(const NqInvocation *invocation, GError **error) {
  const Options *options = invocation->options;
  NqWriter writer = {.format = NQ_TEXT_FORMAT_COLUMNS};
  NqSolutionRange range = {.start = 1, .limit = G_MAXUINT64};
  NqQuery query;
  int threads = 0;
  if (!nq_parse_writer(&options->writer, &writer, error) ||
      !nq_parse_range(&options->range, &range.start, &range.limit, error) ||
      !nq_parse_processors(&options->processors, &range.kernel, &threads, error) ||
      !nq_parse_query(invocation, &options->query, &options->reading, &query, error))
    return NQ_EXIT_ERROR;

  g_autoptr(NqNumbering) numbering = nq_numbering_new(&query, range.kernel, threads);
  range.numbering = numbering;
  if (range.start > 1)
    nq_progress_bar_start(invocation->watch);
  const NqSink sink = {.write = write_after_bar};
  const guint64 unknown_total = 0;
  return nq_exit_unless(nq_solution_range_write(&range, writer.format, writer.base, unknown_total,
                                                sink, invocation->watch, error));
}

const NqCommand nq_solve_command = {
    .name = "solve",
    .operand = "BOARD",
    .reads_file = TRUE,
    .summary = N_("Print solutions, in the textbook’s order"),
    .options = OPTIONS,
    .options_size = sizeof(Options),
    .run = run_solve,
};
