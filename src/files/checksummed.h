/* The form of the files that the program keeps: a line with their kind and version, a key file, and
 * a line with a checksum of all that. So a file that is cut short or altered is never half
 * believed. */
#pragma once

#include <glib.h>

GBytes *nq_checksummed_new(const char *kind, int version, const char *body, gsize length);
GBytes *nq_checksummed_from_keys(const char *kind, int version, GKeyFile *keys);

/* A file may hold several checksummed texts, one after another. This is the length of the first, or
 * 0 where no checksum ends it. */
gsize nq_checksummed_length(const char *text, gsize length);

/* As its first line says; 0 if it is not of that kind. */
guint64 nq_checksummed_version(GBytes *bytes, const char *kind);

/* Fails with NQ_ERROR_NEWER above `newest_version`, and NQ_ERROR_INVALID for any damage. */
GKeyFile *nq_checksummed_parse(GBytes *bytes, const char *kind, int newest_version, GError **error);

gboolean nq_fail_damaged(GError **error);

/* FALSE unless the key holds a number within the bounds. */
gboolean nq_key_number(GKeyFile *keys, const char *group, const char *key, guint64 least,
                       guint64 most, guint64 *number);
