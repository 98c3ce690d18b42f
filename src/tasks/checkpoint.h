/* Keeps a long count's state in a file. data/manual/files.md has the format. */
#pragma once

#include "count.h"

/* Resumes from the file if it exists, and has the count save there as it goes. A file that is
 * damaged or for another count is an error, and is left as it is. `path` must outlive the count. */
gboolean nq_checkpoint_attach(NqCount *count, const char *path, GError **error);

/* The file in the state folder in which the window keeps its count of this list. */
char *nq_checkpoint_path_for(const NqQuery *query);
