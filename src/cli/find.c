#include "solver/find.h"
#include "board/notation.h"
#include "cli/operand.h"
#include "cli/terminal.h"
#include "cli/values.h"
#include "solver/completion.h"

typedef struct {
  NqWriterOptions writer;
  char *seed;
  NqPinOptions pins;
  NqProcessorOptions processors;
  NqReadingOptions reading;
} Options;

static const NqOption OPTIONS[] = {
    {.group = NQ_WRITER_OPTIONS, .offset = offsetof(Options, writer)},
    {.group = NQ_SEED_OPTION, .offset = offsetof(Options, seed)},
    {.group = NQ_PIN_OPTIONS, .offset = offsetof(Options, pins)},
    {.group = NQ_PROCESSOR_OPTIONS, .offset = offsetof(Options, processors)},
    {.group = NQ_READING_OPTIONS, .offset = offsetof(Options, reading)},
    {0},
};

static NqExit print_solution(int size, const gint32 *columns, NqWriter *writer, GError **error) {
  g_autoptr(NqPosition) solution = nq_position_new(size);
  nq_position_set_columns(solution, size, columns);
  return nq_exit_unless(nq_print_position(solution, writer, error));
}

/* `random` is NULL without a seed. */
static NqExit fill_empty_board(int size, NqRandom *random, NqWriter *writer, GError **error) {
  g_autofree gint32 *columns = random ? nq_find_random(size, random) : nq_find_constructed(size);
  if (columns)
    return print_solution(size, columns, writer, error);
  nq_tell(_("The %d×%d board has no solution"), size, size);
  return NQ_EXIT_NEGATIVE;
}

static NqExit complete_board(const NqCompletion *completion, NqWriter *writer, NqWatch *watch,
                             GError **error) {
  const NqPosition *board = completion->position;
  if (board->size > NQ_MAX_COMPLETED_SIZE) {
    nq_fail(
        error, NQ_ERROR_LIMIT,
        _("A board with queens or blocked squares can have a size up to %s, and this one has %s"),
        nq_count_label(NQ_MAX_COMPLETED_SIZE).text, nq_count_label((guint64)board->size).text);
    return NQ_EXIT_ERROR;
  }
  g_autofree gint32 *columns = g_new(gint32, board->size);
  nq_progress_bar_start(watch);
  const NqAnswer answer = nq_completion_find(completion, columns, watch);
  nq_progress_bar_end();
  if (answer == NQ_YES)
    return print_solution(board->size, columns, writer, error);
  if (answer == NQ_UNKNOWN)
    return nq_exit_unless(nq_fail_stopped(error));
  g_autofree char *clash = nq_describe_clash(board);
  nq_tell("%s", clash ? clash : _("No solution fits these pins and blocks."));
  return NQ_EXIT_NEGATIVE;
}

static NqExit run_find(const NqInvocation *invocation, GError **error) {
  const Options *options = invocation->options;
  NqWriter writer = {.format = NQ_TEXT_FORMAT_COLUMNS};
  NqCompletion completion = {0};
  if (!nq_parse_writer(&options->writer, &writer, error) ||
      !nq_parse_number(options->seed, "--seed", 0, G_MAXUINT64, &completion.seed, error) ||
      !nq_parse_processors(&options->processors, &completion.kernel, &completion.threads, error))
    return NQ_EXIT_ERROR;
  g_autoptr(NqPosition) board =
      nq_parse_board(invocation, &options->pins, &options->reading, NQ_MAX_POSITION_SIZE, error);
  if (!board || !nq_text_format_holds_size(writer.format, board->size, error))
    return NQ_EXIT_ERROR;

  if (nq_position_is_empty(board)) {
    NqRandom random = {.state = completion.seed};
    return fill_empty_board(board->size, options->seed ? &random : NULL, &writer, error);
  }
  completion.position = board;
  return complete_board(&completion, &writer, invocation->watch, error);
}

const NqCommand nq_find_command = {
    .name = "find",
    .operand = "BOARD",
    .reads_file = TRUE,
    .summary = N_("Print one solution: up to size 1,000 with pins, or 10,000,000 without"),
    .options = OPTIONS,
    .options_size = sizeof(Options),
    .run = run_find,
};
