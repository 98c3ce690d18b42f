#include "command.h"

#include "input.h"
#include "report.h"

NqExit nq_check_command(const NqArguments *arguments, GError **error) {
  NqReadHints hints;
  g_autoptr(GBytes) text = nq_parse_hints(arguments, &hints, error)
                               ? nq_read_file(arguments->operand, arguments->watch, error)
                               : NULL;
  if (!text)
    return NQ_EXIT_ERROR;
  nq_progress_bar_start(arguments->watch);
  g_autoptr(NqReport) report = nq_report_new(
      text, &hints, arguments->all ? NQ_REQUIRE_ALL : NQ_REQUIRE_ANY, arguments->watch, error);
  nq_progress_bar_end();
  if (!report)
    return NQ_EXIT_ERROR;
  if (arguments->json)
    nq_tell_notes(report->reading);
  g_autofree char *verdict =
      arguments->json ? nq_report_to_json(report) : nq_report_to_text(report);
  nq_print(verdict, error);
  return nq_report_passes(report) ? NQ_EXIT_ANSWER : NQ_EXIT_NEGATIVE;
}
