#include "command.h"

#include "checkpoint.h"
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

NqExit nq_count_command(const NqArguments *arguments, GError **error) {
  NqCount count = {0};
  int method = NQ_METHOD_AUTO;
  if (!nq_parse_effort(arguments, &count.kernel, &count.threads, error) ||
      !parse_part(arguments->part, &count, error) ||
      !nq_parse_choice(arguments->method, "--method", "auto|backtrack|quadrants", &method, error) ||
      !nq_parse_query(arguments, &count.query, error))
    return NQ_EXIT_ERROR;
  count.method = method;
  if (arguments->checkpoint) {
    nq_stop_on_interrupt(arguments->watch);
    if (!nq_checkpoint_attach(&count, arguments->checkpoint, error))
      return NQ_EXIT_ERROR;
  }
  guint64 total = 0;
  nq_progress_bar_start(arguments->watch);
  const gboolean counted = nq_count_run(&count, &total, arguments->watch, error);
  nq_progress_bar_end();
  if (!counted && g_error_matches(*error, NQ_ERROR, NQ_ERROR_STOPPED))
    nq_tell(_("Stopped. The same command resumes from the checkpoint."));
  g_autofree char *line = g_strdup_printf("%" G_GUINT64_FORMAT "\n", total);
  return nq_exit_unless(counted && nq_print(line, error));
}
