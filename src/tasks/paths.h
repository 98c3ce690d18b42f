/* Where the program's own files are, in the build folder or wherever it was installed. */
#pragma once

#include <glib.h>

/* Either may be NULL, where only the system's usual places are left to try. */
char *nq_schema_folder(void);
char *nq_locale_folder(void);

/* A file in the user's state folder, which need not exist yet. */
char *nq_state_path(const char *name);
gboolean nq_make_state_folder(GError **error);
