/* Lists a zip. It is read by its directory, so one that is cut short is refused, and loses nobody.
 */
#pragma once

#include "grading/download/listing.h"

#include <archive.h>
#include <locale.h>

gboolean nq_list_zip_file(NqListing *listing, const char *path, GError **error);

/* The paths start with `prefix`. */
gboolean nq_list_zip(NqListing *listing, GBytes *bytes, const char *prefix, GError **error);

/* libarchive gives and takes names in the locale's encoding. Until this is cleared, that is UTF-8
 * for this thread. */
typedef struct {
  locale_t own, before;
} NqUtf8Names;

NqUtf8Names nq_use_utf8_names(void);
void nq_utf8_names_clear(NqUtf8Names *names);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NqUtf8Names, nq_utf8_names_clear)
