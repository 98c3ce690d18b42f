/* Reads a class's work, as a course site gives it or as a teacher has collected it. Nothing is
 * unpacked to the disk, no link is followed, and nothing is run. */
#pragma once

#include "grading/student.h"

/* Whether these files or folders hold programs, zips or a site's names, and so more than outputs.
 * It looks at names alone. */
gboolean nq_is_download(const char *const *paths, NqWatch *watch);

/* NqStudent, by name. `paths` is a zip or a folder; or several files or folders, as if they were in
 * one. A student's broken or oversized zip is no failure. */
GPtrArray *nq_read_download(const char *const *paths, NqWatch *watch, GError **error);
