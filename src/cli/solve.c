#include "command.h"

#include "listing.h"

/* The bar is for the jump to --start, and must be gone before the boards come. */
static gboolean write_after_bar(gpointer data, const void *bytes, gsize length, GError **error) {
  nq_progress_bar_end();
  return nq_standard_output().write(data, bytes, length, error);
}

NqExit nq_solve_command(const NqArguments *arguments, GError **error) {
  NqWriter writer = {NQ_FORMAT_COLUMNS};
  NqRun run = {.start = 1, .limit = G_MAXUINT64};
  NqQuery query;
  int threads = 0;
  if (!nq_parse_writer(arguments, &writer, error) ||
      !nq_parse_range(arguments, &run.start, &run.limit, error) ||
      !nq_parse_effort(arguments, &run.kernel, &threads, error) ||
      !nq_parse_query(arguments, &query, error))
    return NQ_EXIT_ERROR;
  g_autoptr(NqNumbering) numbering = nq_numbering_new(&query, run.kernel, threads);
  run.numbering = numbering;
  if (run.start > 1)
    nq_progress_bar_start(arguments->watch);
  return nq_exit_unless(nq_run_write(&run, writer.format, writer.base, 0, (NqSink){write_after_bar},
                                     arguments->watch, error));
}
