/* The names that course sites give to students' files. */
#pragma once

#include "grading/download/listing.h"

typedef struct {
  char *name, *id;
  char *prefix; /* all that the site has put before the student's own name for the file */
  const char *own_path;
  guint64 upload; /* higher for a later one; 0 where the site does not say */
  gboolean is_late;
} NqSiteName;

/* An NqSiteName for each entry, which is all zeros where no site has named it. */
GArray *nq_read_site_names(const NqListing *listing);
gboolean nq_has_site_name(const GArray *names);
