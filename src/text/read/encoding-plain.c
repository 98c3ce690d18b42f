/* Without Enca, a text is known only if it has a byte order mark, or can be in just one encoding.
 */
#include "text/read/encoding.h"

/* What g_utf8_get_char_validated() gives for no character, and for the start of one. */
#define MALFORMED ((gunichar)-1)
#define CUT_OFF ((gunichar)-2)

typedef struct {
  gsize characters;  /* of several bytes */
  gsize stray_bytes; /* without a character that the end of the text cuts off */
} AsUtf8;

static AsUtf8 read_as_utf8(const guint8 *data, gsize size) {
  AsUtf8 found = {0};
  const char *end = (const char *)data + size;
  for (const char *at = (const char *)data; at < end;) {
    const gunichar c = *at ? g_utf8_get_char_validated(at, end - at) : 0;
    if (c == CUT_OFF && found.characters > 0 && !memchr(at, 0, (gsize)(end - at)))
      break;
    const gboolean is_stray = c == MALFORMED || c == CUT_OFF;
    found.stray_bytes += is_stray;
    found.characters += !is_stray && c > G_MAXINT8;
    at = is_stray ? at + 1 : g_utf8_next_char(at);
  }
  return found;
}

static gboolean is_gb18030(const guint8 *data, gsize size) {
  g_autofree char *text =
      g_convert((const char *)data, (gssize)size, "UTF-8", "GB18030", NULL, NULL, NULL);
  return text != NULL;
}

/* By its byte order mark; or NULL. */
static const char *form_of_utf16(const guint8 *data, gsize size) {
  enum { MARK_BYTES = 2 };
  if (size >= MARK_BYTES && memcmp(data, "\xff\xfe", MARK_BYTES) == 0)
    return "UTF-16LE";
  if (size >= MARK_BYTES && memcmp(data, "\xfe\xff", MARK_BYTES) == 0)
    return "UTF-16BE";
  return NULL;
}

const char *nq_encoding_of(const guint8 *data, gsize size) {
  const char *utf16 = form_of_utf16(data, size);
  if (utf16)
    return utf16;
  return read_as_utf8(data, size).stray_bytes == 0 ? "UTF-8" : "GB18030";
}

/* Damaged UTF-8 can pass for GB18030, but still has more whole characters than stray bytes. */
gboolean nq_is_encoding_in_doubt(const guint8 *data, gsize size) {
  if (form_of_utf16(data, size) || g_utf8_validate_len((const char *)data, size, NULL))
    return FALSE;
  const AsUtf8 found = read_as_utf8(data, size);
  if (found.stray_bytes == 0)
    return FALSE;
  return found.characters > found.stray_bytes || !is_gb18030(data, size);
}
