/* A gradebook on the disk, with the students' work, so that it needs the download no more. The
 * class is written once, and each grade is then added to the end. data/manual/files.md has the
 * format. */
#pragma once

#include "grading/gradebook.h"

/* `id` ties the grades that are added later to this class, since two windows may share the file. */
gboolean nq_gradebook_save(const NqGradebook *book, const char *id, const char *path,
                           GError **error);
gboolean nq_gradebook_save_grade(const NqGradebook *book, guint index, const char *id,
                                 const char *path, GError **error);

/* A last grade that is cut short is a save that never ended, and is left out. */
NqGradebook *nq_gradebook_load(const char *path, NqWatch *watch, GError **error);
