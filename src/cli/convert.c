#include "command.h"

#include "listing.h"

/* Before anything is written, so that a refusal leaves no half of a list. */
static gboolean check_all_fit(const NqReading *reading, NqFormat format, NqPosition *position,
                              GError **error) {
  for (guint i = 0; i < nq_board_list_length(reading->boards); i++) {
    g_autofree char *flaw = nq_reading_flaw(reading, i);
    if (flaw)
      return nq_fail(error, NQ_ERROR_INVALID, "%s", flaw);
    nq_board_list_get(reading->boards, i, position);
    if (!nq_format_holds(format, position, error))
      return FALSE;
  }
  return TRUE;
}

NqExit nq_convert_command(const NqArguments *arguments, GError **error) {
  g_autoptr(GString) text = g_string_new(NULL);
  NqWriter writer = {NQ_FORMAT_COLUMNS, .text = text};
  g_autoptr(NqReading) reading =
      nq_parse_writer(arguments, &writer, error) ? nq_read_operand(arguments, error) : NULL;
  g_autoptr(NqPosition) position = nq_position_new(0);
  if (!reading || !check_all_fit(reading, writer.format, position, error))
    return NQ_EXIT_ERROR;
  for (guint i = 0; i < nq_board_list_length(reading->boards); i++) {
    nq_board_list_get(reading->boards, i, position);
    nq_writer_add(&writer, position);
    if (text->len >= NQ_FLUSH_BYTES && !nq_writer_flush(&writer, nq_standard_output(), error))
      return NQ_EXIT_ERROR;
  }
  nq_writer_finish(&writer);
  return nq_exit_unless(nq_writer_flush(&writer, nq_standard_output(), error));
}
