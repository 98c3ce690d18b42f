/* Lists a folder. A link in it may have come out of a student's zip, and is never followed. */
#pragma once

#include "grading/download/listing.h"

gboolean nq_list_folder(NqListing *listing, const char *folder, GError **error);

/* One file or folder, under its own name. */
gboolean nq_list_file(NqListing *listing, const char *path, GError **error);
