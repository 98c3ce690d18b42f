/* Where the program's own files are, in the build folder or wherever it was installed. */
#pragma once

#include <glib.h>

/* NULL where only the system's usual places are left to try. */
char *nq_schema_folder(void);

/* Under the prefix. */
#define NQ_INSTALLED_MANUAL "share/doc/nqueens/manual"

/* The manual's first page in `language`, such as "zh_CN", or else in English. `language` may be
 * NULL. The result is NULL if the manual is missing. */
char *nq_manual_path(const char *language);

/* Takes on the user's locale, and finds the translations. */
void nq_set_up_locale(void);

/* A file in the user's state folder, which need not exist yet. */
char *nq_state_path(const char *name);
gboolean nq_make_state_folder(GError **error);
