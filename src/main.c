#include "base/file-names.h"
#include "base/system.h"
#include "cli/cli.h"
#include "files/paths.h"

#ifdef NQ_WITH_WINDOW
#include "ui/application.h"
#endif

#include <glib/gi18n.h>
#include <signal.h>

int main(int argc, char **argv) {
  nq_set_up_file_names();
  nq_set_up_system(argv[0]);
  nq_set_up_locale();
  /* A file size limit is then an ordinary failed write. */
  sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
  nq_cli_check_printing();
  if (argc > 1 && nq_cli_has_command(argv[1]))
    return nq_cli_run(argc, argv);
#ifdef NQ_WITH_WINDOW
  g_autofree char *overview =
      nq_cli_overview(_("Without a command, the window opens. Each command has its own --help."));
  return nq_application_run(argv, overview);
#else
  return nq_cli_run_without_window(argv);
#endif
}
