#include "files/checksummed.h"

#include "base/failure.h"

#include <glib/gi18n.h>

#define CHECKSUM_START "# sha256 "
enum {
  SHA256_DIGITS = 64,
  CHECKSUM_LINE_LENGTH = sizeof(CHECKSUM_START "\n") - 1 + SHA256_DIGITS,
  VERSION_DIGITS = 12,
};

static char *checksum_line_of(const char *text, gsize length) {
  g_autofree char *sum =
      g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guint8 *)text, length);
  return g_strconcat(CHECKSUM_START, sum, "\n", NULL);
}

static char *heading_of(const char *kind) {
  return g_strdup_printf("# nqueens %s, version ", kind);
}

GBytes *nq_checksummed_new(const char *kind, int version, const char *body, gsize length) {
  g_autofree char *heading = heading_of(kind);
  GString *text = g_string_new(heading);
  g_string_append_printf(text, "%d\n", version);
  g_string_append_len(text, body, (gssize)length);
  g_autofree char *checksum = checksum_line_of(text->str, text->len);
  g_string_append(text, checksum);
  return g_string_free_to_bytes(text);
}

GBytes *nq_checksummed_from_keys(const char *kind, int version, GKeyFile *keys) {
  gsize length = 0;
  g_autofree char *body = g_key_file_to_data(keys, &length, NULL);
  return nq_checksummed_new(kind, version, body, length);
}

gsize nq_checksummed_length(const char *text, gsize length) {
  gsize start = 0;
  while (start + CHECKSUM_LINE_LENGTH <= length) {
    if (memcmp(text + start, CHECKSUM_START, strlen(CHECKSUM_START)) == 0)
      return start + CHECKSUM_LINE_LENGTH;
    const char *line_end = memchr(text + start, '\n', length - start);
    if (!line_end)
      break;
    start = (gsize)(line_end - text) + 1;
  }
  return 0;
}

gboolean nq_fail_damaged(GError **error) {
  return nq_fail(error, NQ_ERROR_INVALID, _("the file is damaged"));
}

guint64 nq_checksummed_version(GBytes *bytes, const char *kind) {
  gsize length = 0;
  const char *text = g_bytes_get_data(bytes, &length);
  g_autofree char *heading = heading_of(kind);
  const gsize start = strlen(heading);
  if (length <= start || memcmp(text, heading, start) != 0)
    return 0;
  g_autofree char *digits = g_strndup(text + start, MIN(length - start, VERSION_DIGITS));
  return g_ascii_strtoull(digits, NULL, 10);
}

static gboolean verify_checksum(const char *text, gsize length, guint64 version, int newest_version,
                                GError **error) {
  if (version == 0)
    return nq_fail(error, NQ_ERROR_INVALID, _("the file is damaged, or of another kind"));
  if (version > (guint64)newest_version)
    return nq_fail(error, NQ_ERROR_NEWER, _("the file is from a newer N-Queens"));
  if (length <= CHECKSUM_LINE_LENGTH)
    return nq_fail_damaged(error);
  const gsize checksum_start = length - CHECKSUM_LINE_LENGTH;
  g_autofree char *checksum = checksum_line_of(text, checksum_start);
  if (memcmp(checksum, text + checksum_start, CHECKSUM_LINE_LENGTH) != 0)
    return nq_fail_damaged(error);
  return TRUE;
}

GKeyFile *nq_checksummed_parse(GBytes *bytes, const char *kind, int newest_version,
                               GError **error) {
  gsize length = 0;
  const char *text = g_bytes_get_data(bytes, &length);
  if (!verify_checksum(text, length, nq_checksummed_version(bytes, kind), newest_version, error))
    return NULL;
  g_autoptr(GKeyFile) keys = g_key_file_new();
  if (g_key_file_load_from_data(keys, text, length, G_KEY_FILE_NONE, NULL))
    return g_steal_pointer(&keys);
  nq_fail_damaged(error);
  return NULL;
}

gboolean nq_key_number(GKeyFile *keys, const char *group, const char *key, guint64 least,
                       guint64 most, guint64 *number) {
  g_autofree char *text = g_key_file_get_value(keys, group, key, NULL);
  if (!text)
    return FALSE;
  return g_ascii_string_to_unsigned(text, 10, least, most, number, NULL);
}
