#include "cli/option-groups.h"
#include "cli/terminal.h"
#include "puzzles/daily.h"

typedef struct {
  NqWriterOptions writer;
  NqPuzzleOptions puzzle;
} Options;

static const NqOption OPTIONS[] = {
    {.group = NQ_WRITER_OPTIONS, .offset = offsetof(Options, writer)},
    {.group = NQ_PUZZLE_OPTIONS, .offset = offsetof(Options, puzzle)},
    {0},
};

static gboolean choose_puzzle(const char *operand, const NqPuzzleOptions *options,
                              NqPuzzleCode *code, GError **error) {
  if (!nq_is_like_day(operand) && !nq_is_like_puzzle_code(operand))
    return nq_parse_puzzle(options, operand, code, error);
  if (options->seed || options->level || options->kind)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("“%s” names one puzzle, so it does not go with --kind, --level or --seed"),
                   operand);
  return nq_puzzle_parse_code_or_day(operand, code, error);
}

static NqExit run_puzzle(const NqInvocation *invocation, GError **error) {
  const Options *options = invocation->options;
  NqPuzzleCode code = {0};
  if (!choose_puzzle(invocation->operand, &options->puzzle, &code, error))
    return NQ_EXIT_ERROR;
  NqWriter writer = {.format = code.kind == NQ_REGIONS ? NQ_TEXT_FORMAT_JSON : NQ_TEXT_FORMAT_GRID};
  if (!nq_parse_writer(&options->writer, &writer, error))
    return NQ_EXIT_ERROR;
  const NqGame game = nq_puzzle_make(code, NULL);
  g_autoptr(NqPosition) position = nq_game_position(&game);
  if (!nq_print_position(position, &writer, error))
    return NQ_EXIT_ERROR;
  if (!nq_is_like_puzzle_code(invocation->operand))
    nq_tell(_("The code of this puzzle is %s"), nq_puzzle_code_label(code).text);
  return NQ_EXIT_ANSWER;
}

const NqCommand nq_puzzle_command = {
    .name = "puzzle",
    .operand = "N|CODE|DATE",
    .summary = N_("Make a puzzle with exactly one solution; a date, or “today”, gives that day’s"),
    .options = OPTIONS,
    .options_size = sizeof(Options),
    .run = run_puzzle,
};
