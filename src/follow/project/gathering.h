/* The files that a program needs, found by the names in its code. */
#pragma once

#include "follow/project/code-file.h"

typedef struct {
  const NqCodeFile *file;
  char *path; /* with the name by which the others know it */
  gboolean is_imported;
} NqProjectMember;

/* NqProjectMember: `start`, and then those of `files` that it needs. They are of one language. */
GArray *nq_gather_project(const NqCodeFile *start, const GPtrArray *files);
