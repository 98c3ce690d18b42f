#include "cli/cli.h"

#include "cli/command.h"
#include "cli/terminal.h"

int nq_cli_run_without_window(char **argv) {
  gboolean version = FALSE;
  const GOptionEntry entries[] = {
      {.long_name = "version",
       .arg = G_OPTION_ARG_NONE,
       .arg_data = &version,
       .description = N_("Print the version")},
      {NULL},
  };
  g_autofree char *overview =
      nq_cli_overview(_("This build has no window. Each command has its own --help."));
  g_autoptr(GOptionContext) context = g_option_context_new("COMMAND");
  g_option_context_set_summary(context, overview);
  g_option_context_add_main_entries(context, entries, "nqueens");
  g_auto(GStrv) words = g_strdupv(argv);
  if (g_option_context_parse_strv(context, &words, NULL) && version) {
    g_print("nqueens %s\n", NQ_VERSION);
    return NQ_EXIT_ANSWER;
  }
  nq_tell(_("This build has no window: start with one of the commands in “nqueens --help”."));
  return NQ_EXIT_ERROR;
}
