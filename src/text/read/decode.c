#include "base/failure.h"
#include "text/read/encoding.h"
#include "text/read/lines.h"
#include "text/reader.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

enum { SEARCHED_FOR_CONTROLS = 4096, ESCAPE = 0x1b, DOS_END_OF_FILE = 0x1a };

enum { FULLWIDTH_FIRST = 0xff01, FULLWIDTH_LAST = 0xff5e }; /* the wide forms of ! to ~ */
enum { HAN_FIRST_BYTE = 0xe4, HAN_LAST_BYTE = 0xe9 };
enum { DROPPED = 0, ELLIPSIS = 0x2026, TEXT_STYLE = 0xfe0e, EMOJI_STYLE = 0xfe0f };

/* A byte that fits no character comes out as \E9, and spoils no more than its word. */
GBytes *nq_to_utf8(GBytes *bytes) {
  gsize size = 0;
  const guint8 *data = g_bytes_get_data(bytes, &size);
  if (g_utf8_validate_len((const char *)data, size, NULL))
    return g_bytes_ref(bytes);
  g_autoptr(GCharsetConverter) converter =
      g_charset_converter_new("UTF-8", nq_encoding_of(data, size), NULL);
  g_charset_converter_set_use_fallback(converter, TRUE);
  g_autoptr(GOutputStream) text = g_memory_output_stream_new_resizable();
  g_autoptr(GOutputStream) stream = g_converter_output_stream_new(text, G_CONVERTER(converter));
  g_output_stream_write_all(stream, data, size, NULL, NULL, NULL);
  g_output_stream_close(stream, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(text));
}

static gboolean looks_binary(const char *text, gsize size) {
  for (gsize i = 0; i < MIN(size, SEARCHED_FOR_CONTROLS); i++)
    if ((guchar)text[i] < '\a' || (text[i] > '\r' && text[i] < DOS_END_OF_FILE))
      return TRUE;
  return size > 0 && memchr(text, 0, size) != NULL;
}

gboolean nq_check_encoding(GBytes *bytes, GError **error) {
  gsize size = 0;
  const guint8 *data = g_bytes_get_data(bytes, &size);
  if (size == 0 || !nq_is_encoding_in_doubt(data, size) || looks_binary((const char *)data, size))
    return TRUE;
  return nq_fail(
      error, NQ_ERROR_FILE,
      _("This build has no Enca, and cannot tell the text’s encoding. Save it as UTF-8"));
}

/* Commas, brackets, dashes, quotes, the sides of boxes, an arrow, and the line separator. */
static const char LOOK_ALIKES[] = "、。【】−–“”‘’│┃║▕▏→\u2028";
static const char MEANT[] = ",.[]--\"\"''|||||-\n";

/* The ASCII character that people mean by this one, or DROPPED. */
static gunichar plain_form(gunichar c) {
  if (c >= FULLWIDTH_FIRST && c <= FULLWIDTH_LAST)
    return c - FULLWIDTH_FIRST + '!';
  const char *look_alike = c > '~' ? g_utf8_strchr(LOOK_ALIKES, -1, c) : NULL;
  if (look_alike)
    return (gunichar)MEANT[g_utf8_pointer_to_offset(LOOK_ALIKES, look_alike)];
  const GUnicodeType type = g_unichar_type(c);
  if (type == G_UNICODE_FORMAT || type == G_UNICODE_CONTROL || c == TEXT_STYLE ||
      c == EMOJI_STYLE || (type == G_UNICODE_MODIFIER_SYMBOL && c > G_MAXUINT16))
    return DROPPED;
  return type == G_UNICODE_SPACE_SEPARATOR ? ' ' : c;
}

/* Skips a terminal's colour or cursor code. It ends at a letter, or without a "[" at a digit. */
static const char *skip_escape(const char *at, const char *end) {
  const gboolean has_numbers = ++at < end && *at == '[';
  for (at += has_numbers; at < end && *at >= ' ' && *at < (has_numbers ? '@' : '0');)
    at++;
  return at < end && *at >= '0' && *at <= '~' ? at + 1 : at;
}

static gboolean is_plain(char c) {
  return (c >= ' ' && c <= '~') || c == '\n' || c == '\t';
}

/* Nothing grows longer, so this works in place. Returns the new length. */
static gsize tidy(char *text, gsize size) {
  const char *end = text + size;
  char *out = text;
  for (const char *at = text; at < end;) {
    /* Chinese starts with these bytes, and stays as it is. */
    if (is_plain(*at) || ((guchar)*at >= HAN_FIRST_BYTE && (guchar)*at <= HAN_LAST_BYTE)) {
      for (const char *next = g_utf8_next_char(at); at < next;)
        *out++ = *at++;
    } else if (*at == ESCAPE) {
      at = skip_escape(at, end);
    } else if (*at == '\r') {
      at += at + 1 < end && at[1] == '\n' ? 2 : 1;
      *out++ = '\n';
    } else {
      const gunichar c = plain_form(g_utf8_get_char(at));
      at = g_utf8_next_char(at);
      /* A blog or a word processor makes one of three dots. */
      for (gsize dots = 0; c == ELLIPSIS && dots < strlen("..."); dots++)
        *out++ = '.';
      if (c != ELLIPSIS && c != DROPPED)
        out += g_unichar_to_utf8(c, out);
    }
  }
  return (gsize)(out - text);
}

GBytes *nq_decode(GBytes *bytes, GError **error) {
  gsize size = 0;
  const char *given = g_bytes_get_data(bytes, &size);
  gsize plain = 0;
  while (plain < size && is_plain(given[plain]))
    plain++;
  if (plain == size)
    return g_bytes_ref(bytes); /* a large text is not held twice for nothing */
  if (!nq_check_encoding(bytes, error))
    return NULL;
  char *text = g_bytes_unref_to_data(nq_to_utf8(bytes), &size);
  if (!looks_binary(text, size))
    return g_bytes_new_take(text, size > 0 ? tidy(text, size) : 0);
  g_free(text);
  nq_fail(error, NQ_ERROR_INVALID, _("This is binary data, not text"));
  return NULL;
}
