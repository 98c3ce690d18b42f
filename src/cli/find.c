#include "find.h"
#include "option-groups.h"
#include "terminal.h"
#include "values.h"

typedef struct {
  NqWriterOptions writer;
  char *seed;
} Options;

static const NqOption OPTIONS[] = {
    {.group = NQ_WRITER_OPTIONS, .offset = offsetof(Options, writer)},
    {.group = NQ_SEED_OPTION, .offset = offsetof(Options, seed)},
    {0},
};

static NqExit run_find(const NqInvocation *invocation, GError **error) {
  const Options *options = invocation->options;
  NqWriter writer = {.format = NQ_FORMAT_COLUMNS};
  NqRandom random = {0};
  int size = 0;
  if (!nq_parse_size(invocation->operand, 1, NQ_MAX_LINE_SIZE, &size, error) ||
      !nq_parse_writer(&options->writer, &writer, error) ||
      !nq_parse_number(options->seed, "--seed", 0, G_MAXUINT64, &random.state, error) ||
      !nq_format_holds_size(writer.format, size, error))
    return NQ_EXIT_ERROR;

  g_autofree gint32 *columns = NULL;
  if (options->seed)
    columns = nq_find_random(size, &random);
  else
    columns = nq_find_constructed(size);
  if (!columns) {
    g_autofree char *message = g_strdup_printf(_("The %d×%d board has no solution"), size, size);
    nq_tell(message);
    return NQ_EXIT_NEGATIVE;
  }
  g_autoptr(NqPosition) position = nq_position_new(size);
  nq_position_set_columns(position, size, columns);
  return nq_exit_unless(nq_print_position(position, &writer, error));
}

const NqCommand nq_find_command = {
    .name = "find",
    .operand = "N",
    .summary = N_("Print one solution, for sizes up to 10,000,000"),
    .options = OPTIONS,
    .options_size = sizeof(Options),
    .run = run_find,
};
