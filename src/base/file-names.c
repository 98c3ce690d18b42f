#include "base/file-names.h"

void nq_set_up_file_names(void) {
  /* Latin-1 takes any bytes, so no name is left with replacement characters. */
  g_setenv("G_FILENAME_ENCODING", "UTF-8,@locale,GB18030,ISO-8859-1", FALSE);
}

char *nq_display_path(const char *path) {
  g_auto(GStrv) parts = g_strsplit(path, G_DIR_SEPARATOR_S, -1);
  for (char **part = parts; *part; part++) {
    g_autofree char *bytes = *part;
    *part = g_filename_display_name(bytes);
  }
  return g_strjoinv(G_DIR_SEPARATOR_S, parts);
}
