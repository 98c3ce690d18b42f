/* Whose each file of a download is, by the names that a course site gives; or else one student for
 * each folder, zip or file at the top. */
#pragma once

#include "grading/download/listing.h"

typedef struct {
  const NqEntry *entry;
  const char *path; /* the end of the entry's, as the student named it */
  guint64 upload;   /* higher for a later one; 0 where the site does not say */
} NqOwnFile;

typedef struct {
  char *name;
  char *id; /* on the site; or NULL */
  gboolean is_late;
  char *feedback_path;
  GArray *files; /* NqOwnFile, with no folder among them */
  gboolean has_feedback;
} NqOwner;

/* NqOwner, no two with one name. The listing must outlast them. */
GPtrArray *nq_find_owners(const NqListing *listing);
