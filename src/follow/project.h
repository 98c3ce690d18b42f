/* Finds the program among the files that one person has handed in: the file that starts it, and
 * those that it needs. Nothing is run. */
#pragma once

#include "follow/source.h"

enum { NQ_MAX_PROJECT_FILES = 32, NQ_MAX_SOURCES_TO_CHOOSE_FROM = 200 };

typedef struct {
  const char *path; /* relative, in UTF-8, and without ".." */
  GBytes *bytes;
  guint64 upload; /* higher for a later one; 0 where that is not known */
} NqHandedIn;

/* Of a program's file, or of a header. */
gboolean nq_is_name_of_code(const char *name);

/* `files` are NqHandedIn, of any kind. The paths of the other programs among them are added to
 * `passed_over`. NULL, and no error, where there is no program. */
NqSource *nq_choose_program(const GArray *files, GPtrArray *passed_over, NqWatch *watch,
                            GError **error);
