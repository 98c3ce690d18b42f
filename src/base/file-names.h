/* File names as people read them. */
#pragma once

#include <glib.h>

/* Has GLib show names in GBK too, as a zip from Chinese Windows leaves them. Call it first of all.
 */
void nq_set_up_file_names(void);

/* As g_filename_display_name(), but each part of the path may have an encoding of its own. */
char *nq_display_path(const char *path);

/* So that 2.txt comes before 10.txt, and in every locale alike. */
int nq_compare_file_names(const char *one, const char *other);

/* Valid UTF-8, with a space for each control character. */
char *nq_as_one_line(const char *text);

/* In either case, and any encoding. The pattern must be a constant: it is compiled only once. */
gboolean nq_name_matches(const char *pattern, const char *name);
