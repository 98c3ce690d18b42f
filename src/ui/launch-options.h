/* The command line that opens the window. All that can be wrong with it is found here, before any
 * window opens. */
#pragma once

#include <glib.h>

typedef struct {
  gboolean prints_version; /* and then the rest is unset */
  GStrv paths;  /* absolute, since the window may be another process's; several are a lecture */
  GBytes *text; /* in their place, the moment that Learn's options ask for; or NULL */
  int size;     /* or 0 */
  char *page;   /* or "" */
} NqLaunch;

/* With --help, it prints and exits. */
gboolean nq_parse_launch(char **argv, const char *overview, NqLaunch *launch, GError **error);

void nq_launch_clear(NqLaunch *launch);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NqLaunch, nq_launch_clear)
