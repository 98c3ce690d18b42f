#include "failure.h"
#include "stages.h"

#include <glib/gi18n.h>

enum { SNIFFED_BYTES = 4096, ESCAPE = 0x1b, DOS_END_OF_FILE = 0x1a };

static const char *utf16_flavour(const guint8 *data, gsize size) {
  if (size >= 2 && data[0] == 0xff && data[1] == 0xfe)
    return "UTF-16LE";
  if (size >= 2 && data[0] == 0xfe && data[1] == 0xff)
    return "UTF-16BE";
  /* Without a mark, digits and spaces still leave every other byte zero. */
  const gsize sniffed = MIN(size, SNIFFED_BYTES);
  gsize zeros[2] = {0};
  for (gsize i = 0; i < sniffed; i++)
    zeros[i % 2] += data[i] == 0;
  for (int odd = 0; odd < 2; odd++)
    if (zeros[odd] > sniffed / 8 && zeros[!odd] <= zeros[odd] / 8)
      return odd ? "UTF-16LE" : "UTF-16BE";
  return NULL;
}

static gboolean looks_binary(const guint8 *data, gsize size) {
  for (gsize i = 0; i < MIN(size, SNIFFED_BYTES); i++)
    if (data[i] < '\a' || (data[i] > '\r' && data[i] < DOS_END_OF_FILE))
      return TRUE;
  return size > 0 && memchr(data, 0, size) != NULL;
}

static GBytes *convert(const guint8 *data, gsize size, const char *encoding) {
  gsize length = 0;
  char *text = g_convert((const char *)data, (gssize)size, "UTF-8", encoding, NULL, &length, NULL);
  return text ? g_bytes_new_take(text, length) : NULL;
}

static GBytes *to_utf8(GBytes *bytes) {
  gsize size = 0;
  const guint8 *data = g_bytes_get_data(bytes, &size);
  const char *utf16 = utf16_flavour(data, size);
  if (utf16)
    return convert(data, size - size % 2, utf16);
  if (looks_binary(data, size))
    return NULL;
  if (size == 0 || g_utf8_validate_len((const char *)data, size, NULL))
    return g_bytes_ref(bytes);
  GBytes *chinese = convert(data, size, "GB18030");
  return chinese ? chinese : convert(data, size, "ISO-8859-1");
}

/* The ASCII character that people mean by this one; 0 to drop it. */
static gunichar plain_form(gunichar c) {
  static const gunichar pairs[][2] = {
      {0x3001, ','}, {0x3002, '.'}, {0x3010, '['},  {0x3011, ']'},  {0x2212, '-'}, {0x2013, '-'},
      {0x201c, '"'}, {0x201d, '"'}, {0x2018, '\''}, {0x2019, '\''}, {0x2502, '|'}, {0x2503, '|'},
      {0x2551, '|'}, {0x2192, '-'}, {0x2028, '\n'}, {0xfe0e, 0},    {0xfe0f, 0}};
  if (c >= 0xff01 && c <= 0xff5e)
    return c - 0xff01 + '!';
  for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++)
    if (c == pairs[i][0])
      return pairs[i][1];
  const GUnicodeType type = g_unichar_type(c);
  return type == G_UNICODE_SPACE_SEPARATOR ? ' ' : type == G_UNICODE_FORMAT ? 0 : c;
}

/* Skips a terminal's colour or cursor code. */
static const char *skip_escape(const char *at, const char *end) {
  const gboolean sequence = ++at < end && *at == '[';
  for (at += sequence; at < end && *at >= ' ' && *at < (sequence ? '@' : '0');)
    at++;
  return at < end && *at >= '0' && *at <= '~' ? at + 1 : at;
}

static gboolean is_plain(char c) {
  return (c >= ' ' && c <= '~') || c == '\n' || c == '\t';
}

static GBytes *tidy(const char *at, const char *end) {
  GString *text = g_string_sized_new((gsize)(end - at));
  while (at < end) {
    if (is_plain(*at)) {
      g_string_append_c(text, *at);
      at++;
    } else if (*at == ESCAPE) {
      at = skip_escape(at, end);
    } else if (*at == '\r') {
      g_string_append_c(text, '\n');
      at += at + 1 < end && at[1] == '\n' ? 2 : 1;
    } else {
      const gunichar c = plain_form(g_utf8_get_char(at));
      if (c == '\n' || !g_unichar_iscntrl(c))
        g_string_append_unichar(text, c);
      at = g_utf8_next_char(at);
    }
  }
  return g_string_free_to_bytes(text);
}

GBytes *nq_decode(GBytes *bytes, GError **error) {
  g_autoptr(GBytes) utf8 = to_utf8(bytes);
  gsize size = 0;
  const char *text = utf8 ? g_bytes_get_data(utf8, &size) : NULL;
  if (!utf8 || looks_binary((const guint8 *)text, size)) {
    nq_fail(error, NQ_ERROR_INVALID, _("This is binary data, not text"));
    return NULL;
  }
  for (gsize i = 0; i < size; i++)
    if (!is_plain(text[i]))
      return tidy(text, text + size);
  return g_steal_pointer(&utf8);
}
