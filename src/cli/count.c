#include "command.h"

#include "checkpoint.h"
#include "interrupt.h"
#include "notation.h"

static gboolean parse_part(const char *text, NqCount *count, GError **error) {
  if (!text)
    return TRUE;
  g_auto(GStrv) numbers = g_strsplit(text, "/", -1);
  if (g_strv_length(numbers) != 2 ||
      !nq_parse_small_number(numbers[1], "", 1, NQ_MAX_PARTS, &count->parts, NULL) ||
      !nq_parse_small_number(numbers[0], "", 1, count->parts, &count->part, NULL))
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("--part takes I/M, with I from 1 to M and M up to %s, not “%s”"),
                   nq_count_label(NQ_MAX_PARTS).text, text);
  count->part--;
  return TRUE;
}

static void tell_failed_save(const GError *error, gpointer data) {
  g_autofree char *message = g_strdup_printf(
      _("%s. The count goes on, but could not be resumed from here."), error->message);
  nq_tell(message);
}

static void stop_watch(gpointer watch) {
  nq_watch_stop(watch);
}

NqExit nq_count_command(const NqArguments *arguments, GError **error) {
  NqCount count = {0};
  int method = NQ_METHOD_AUTO;
  if (!nq_parse_effort(arguments, &count.kernel, &count.threads, error) ||
      !parse_part(arguments->part, &count, error) ||
      !nq_parse_choice(arguments->method, "--method", "auto|backtrack|quadrants", &method, error) ||
      !nq_parse_query(arguments, &count.query, error))
    return NQ_EXIT_ERROR;
  count.method = method;
  NqCheckpoint checkpoint = {.path = arguments->checkpoint, .failed = tell_failed_save};
  if (checkpoint.path) {
    nq_interrupt_catch(stop_watch, arguments->watch);
    if (!nq_checkpoint_attach(&checkpoint, &count, error))
      return NQ_EXIT_ERROR;
  }
  guint64 total = 0;
  nq_progress_bar_start(arguments->watch);
  const gboolean counted = nq_count_run(&count, &total, arguments->watch, error);
  nq_progress_bar_end();
  if (!counted) {
    if (g_error_matches(*error, NQ_ERROR, NQ_ERROR_STOPPED) && !checkpoint.behind)
      nq_tell(_("Stopped. The same command resumes from the checkpoint."));
    return NQ_EXIT_ERROR;
  }
  g_autofree char *line = g_strdup_printf("%" G_GUINT64_FORMAT "\n", total);
  return nq_exit_unless(nq_print(line, error) && !checkpoint.behind);
}
