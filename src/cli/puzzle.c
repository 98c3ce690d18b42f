#include "option-groups.h"
#include "terminal.h"

typedef struct {
  NqWriterOptions writer;
  NqPuzzleOptions puzzle;
} Options;

static const NqOption OPTIONS[] = {
    {.group = NQ_WRITER_OPTIONS, .offset = offsetof(Options, writer)},
    {.group = NQ_PUZZLE_OPTIONS, .offset = offsetof(Options, puzzle)},
    {0},
};

static gboolean print_puzzle(NqPuzzleCode code, const NqWriter *writer, GError **error) {
  const NqGame game = nq_puzzle_make(code, NULL);
  g_autoptr(NqPosition) position = nq_position_new_from_board(&game.board);
  return nq_print_position(position, writer, error);
}

static gboolean print_by_code(const char *text, const Options *options, GError **error) {
  if (options->puzzle.seed || options->puzzle.level)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("A puzzle code has its own level and seed, so it does not go "
                     "with --level or --seed"));
  NqWriter writer = {.format = NQ_FORMAT_GRID};
  NqPuzzleCode code = {0};
  if (!nq_parse_writer(&options->writer, &writer, error) ||
      !nq_puzzle_code_parse(text, &code, error))
    return FALSE;
  return print_puzzle(code, &writer, error);
}

static gboolean print_by_size(const char *size, const Options *options, GError **error) {
  NqWriter writer = {.format = NQ_FORMAT_GRID};
  NqPuzzleCode code = {0};
  if (!nq_parse_writer(&options->writer, &writer, error) ||
      !nq_parse_puzzle(&options->puzzle, size, &code, error))
    return FALSE;
  if (!print_puzzle(code, &writer, error))
    return FALSE;
  g_autofree char *message =
      g_strdup_printf(_("The code of this puzzle is %s"), nq_puzzle_code_label(code).text);
  nq_tell(message);
  return TRUE;
}

static NqExit run_puzzle(const NqInvocation *invocation, GError **error) {
  if (nq_is_like_puzzle_code(invocation->operand))
    return nq_exit_unless(print_by_code(invocation->operand, invocation->options, error));
  return nq_exit_unless(print_by_size(invocation->operand, invocation->options, error));
}

const NqCommand nq_puzzle_command = {
    .name = "puzzle",
    .operand = "N|CODE",
    .summary = N_("Make a puzzle with exactly one solution"),
    .options = OPTIONS,
    .options_size = sizeof(Options),
    .run = run_puzzle,
};
