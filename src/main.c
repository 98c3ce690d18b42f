#include "application.h"
#include "cli.h"
#include "paths.h"

#include <signal.h>

int main(int argc, char **argv) {
  nq_set_up_locale();
  /* A file size limit is then an ordinary failed write. */
  sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
  nq_cli_check_printing();
  if (argc > 1 && nq_cli_has_command(argv[1]))
    return nq_cli_run(argc, argv);
  g_autofree char *overview = nq_cli_overview();
  return nq_application_run(argv, overview);
}
