#include "cli/operand.h"
#include "export/solution-range.h"
#include "files/output.h"

typedef struct {
  NqWriterOptions writer;
  NqReadingOptions reading;
} Options;

static const NqOption OPTIONS[] = {
    {.group = NQ_WRITER_OPTIONS, .offset = offsetof(Options, writer)},
    {.group = NQ_READING_OPTIONS, .offset = offsetof(Options, reading)},
    {0},
};

/* Before anything is written, so that a refusal leaves no half of a list. */
static gboolean check_all_fit(const NqReading *reading, NqTextFormat format, NqPosition *position,
                              GError **error) {
  for (guint i = 0; i < nq_board_list_length(reading->boards); i++) {
    g_autofree char *flaw = nq_describe_flaw(reading->boards, i);
    if (flaw)
      return nq_fail(error, NQ_ERROR_INVALID, "%s", flaw);
    nq_board_list_get(reading->boards, i, position);
    if (!nq_text_format_holds(format, position, error))
      return FALSE;
  }
  return TRUE;
}

static NqExit run_convert(const NqInvocation *invocation, GError **error) {
  const Options *options = invocation->options;
  g_autoptr(GString) text = g_string_new(NULL);
  NqWriter writer = {.format = NQ_TEXT_FORMAT_COLUMNS, .text = text};
  if (!nq_parse_writer(&options->writer, &writer, error))
    return NQ_EXIT_ERROR;
  g_autoptr(NqReading) reading = nq_read_operand(invocation, &options->reading, error);
  if (!reading)
    return NQ_EXIT_ERROR;
  g_autoptr(NqPosition) position = nq_position_new(0);
  if (!check_all_fit(reading, writer.format, position, error))
    return NQ_EXIT_ERROR;

  for (guint i = 0; i < nq_board_list_length(reading->boards); i++) {
    nq_board_list_get(reading->boards, i, position);
    nq_writer_add(&writer, position);
    if (text->len < NQ_FLUSH_BYTES)
      continue;
    if (!nq_writer_flush(&writer, nq_standard_output(), error))
      return NQ_EXIT_ERROR;
  }
  nq_writer_finish(&writer);
  return nq_exit_unless(nq_writer_flush(&writer, nq_standard_output(), error));
}

const NqCommand nq_convert_command = {
    .name = "convert",
    .operand = "FILE",
    .reads_file = TRUE,
    .summary = N_("Read boards in any form, and write them in another"),
    .options = OPTIONS,
    .options_size = sizeof(Options),
    .run = run_convert,
};
