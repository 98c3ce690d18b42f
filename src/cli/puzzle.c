#include "command.h"

#include "coach.h"

gboolean nq_parse_puzzle(const NqArguments *arguments, NqPuzzleCode *code, GError **error) {
  int level = NQ_MEDIUM;
  guint64 seed = nq_puzzle_fresh_seed();
  if (!nq_parse_size(arguments->operand, NQ_MIN_PUZZLE_SIZE, NQ_MAX_PUZZLE_SIZE, &code->size,
                     error) ||
      !nq_parse_choice(arguments->level, "--level", "easy|medium|hard", &level, error) ||
      !nq_parse_number(arguments->seed, "--seed", 0, G_MAXUINT32, &seed, error))
    return FALSE;
  code->level = nq_puzzle_nearest_level(code->size, level);
  code->seed = (guint32)seed;
  g_autofree char *missing = nq_describe_missing_level(code->size, level);
  if (missing && arguments->level)
    nq_tell(missing);
  return TRUE;
}

NqExit nq_puzzle_command(const NqArguments *arguments, GError **error) {
  NqWriter writer = {NQ_FORMAT_GRID};
  NqPuzzleCode code = {0};
  const gboolean by_code = nq_is_like_puzzle_code(arguments->operand);
  if (by_code && (arguments->seed || arguments->level))
    return nq_exit_unless(nq_fail(error, NQ_ERROR_INVALID,
                                  _("A puzzle code has its own level and seed, so it does not go "
                                    "with --level or --seed")));
  if (!nq_parse_writer(arguments, &writer, error))
    return NQ_EXIT_ERROR;
  if (by_code ? !nq_puzzle_code_parse(arguments->operand, &code, error)
              : !nq_parse_puzzle(arguments, &code, error))
    return NQ_EXIT_ERROR;
  const NqGame game = nq_puzzle_make(code, NULL);
  g_autoptr(NqPosition) position = nq_position_new_from_board(&game.board);
  if (!nq_print_position(position, &writer, error))
    return NQ_EXIT_ERROR;
  g_autofree char *message =
      g_strdup_printf(_("The code of this puzzle is %s"), nq_puzzle_code_label(code).text);
  if (!by_code)
    nq_tell(message);
  return NQ_EXIT_ANSWER;
}
