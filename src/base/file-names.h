/* File names as people read them. */
#pragma once

#include <glib.h>

/* Has GLib show names in GBK too, as a zip from Chinese Windows leaves them. Call it first of all.
 */
void nq_set_up_file_names(void);

/* As g_filename_display_name(), but each part of the path may have an encoding of its own. */
char *nq_display_path(const char *path);
