#include "cli.h"
int main(int argc, char **argv) {
  return nq_cli_run(argc, argv);
}
