#include "command.h"

#include "find.h"

NqExit nq_find_command(const NqArguments *arguments, GError **error) {
  NqWriter writer = {NQ_FORMAT_COLUMNS};
  NqRandom random = {0};
  int size = 0;
  if (!nq_parse_size(arguments->operand, 1, NQ_MAX_LINE_SIZE, &size, error) ||
      !nq_parse_writer(arguments, &writer, error) ||
      !nq_parse_number(arguments->seed, "--seed", 0, G_MAXUINT64, &random.state, error) ||
      !nq_format_holds_size(writer.format, size, error))
    return NQ_EXIT_ERROR;
  g_autofree gint32 *columns =
      arguments->seed ? nq_find_random(size, &random) : nq_find_constructed(size);
  if (!columns) {
    g_autofree char *message = g_strdup_printf(_("The %d×%d board has no solution"), size, size);
    nq_tell(message);
    return NQ_EXIT_NEGATIVE;
  }
  g_autoptr(NqPosition) position = nq_position_new(size);
  nq_position_set_columns(position, size, columns);
  return nq_exit_unless(nq_print_position(position, &writer, error));
}
