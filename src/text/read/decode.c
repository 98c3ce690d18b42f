#include "base/failure.h"
#include "text/read/lines.h"

#include <glib/gi18n.h>

enum { SNIFFED_BYTES = 4096, ESCAPE = 0x1b, DOS_END_OF_FILE = 0x1a };

enum { FULLWIDTH_FIRST = 0xff01, FULLWIDTH_LAST = 0xff5e }; /* the wide forms of ! to ~ */
enum { DROPPED = 0, ELLIPSIS = 0x2026 };

static const guint8 LITTLE_ENDIAN_MARK[] = {0xff, 0xfe};
static const guint8 BIG_ENDIAN_MARK[] = {0xfe, 0xff};

/* Whether one half of the bytes has many zeros, and the other hardly any. */
static gboolean has_the_zeros(gsize zeros, gsize other_zeros, gsize bytes) {
  enum { FEW_IS_ONE_IN = 8 };
  return zeros > bytes / FEW_IS_ONE_IN && other_zeros <= zeros / FEW_IS_ONE_IN;
}

static const char *utf16_flavour(const guint8 *data, gsize size) {
  if (size >= sizeof LITTLE_ENDIAN_MARK &&
      memcmp(data, LITTLE_ENDIAN_MARK, sizeof LITTLE_ENDIAN_MARK) == 0)
    return "UTF-16LE";
  if (size >= sizeof BIG_ENDIAN_MARK && memcmp(data, BIG_ENDIAN_MARK, sizeof BIG_ENDIAN_MARK) == 0)
    return "UTF-16BE";
  /* Without a mark, digits and spaces still leave every other byte zero. */
  const gsize sniffed = MIN(size, SNIFFED_BYTES);
  gsize zeros[2] = {0}; /* at even and at odd offsets */
  for (gsize i = 0; i < sniffed; i++)
    zeros[i % 2] += data[i] == 0;
  if (has_the_zeros(zeros[0], zeros[1], sniffed))
    return "UTF-16BE";
  if (has_the_zeros(zeros[1], zeros[0], sniffed))
    return "UTF-16LE";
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
  if (chinese)
    return chinese;
  return convert(data, size, "ISO-8859-1");
}

static const struct {
  gunichar written, meant;
} LOOK_ALIKES[] = {
    {.written = 0x3001, .meant = ','},     /* ideographic comma */
    {.written = 0x3002, .meant = '.'},     /* ideographic full stop */
    {.written = 0x3010, .meant = '['},     /* left lenticular bracket */
    {.written = 0x3011, .meant = ']'},     /* right lenticular bracket */
    {.written = 0x2212, .meant = '-'},     /* minus sign */
    {.written = 0x2013, .meant = '-'},     /* en dash */
    {.written = 0x201c, .meant = '"'},     /* left double quote */
    {.written = 0x201d, .meant = '"'},     /* right double quote */
    {.written = 0x2018, .meant = '\''},    /* left single quote */
    {.written = 0x2019, .meant = '\''},    /* right single quote */
    {.written = 0x2502, .meant = '|'},     /* light box side */
    {.written = 0x2503, .meant = '|'},     /* heavy box side */
    {.written = 0x2551, .meant = '|'},     /* double box side */
    {.written = 0x2595, .meant = '|'},     /* right eighth of a block */
    {.written = 0x258f, .meant = '|'},     /* left eighth of a block */
    {.written = 0x2192, .meant = '-'},     /* arrow to the right */
    {.written = 0x2028, .meant = '\n'},    /* line separator */
    {.written = 0xfe0e, .meant = DROPPED}, /* text style selector */
    {.written = 0xfe0f, .meant = DROPPED}, /* emoji style selector */
};

/* The ASCII character that people mean by this one, or DROPPED. */
static gunichar plain_form(gunichar c) {
  if (c >= FULLWIDTH_FIRST && c <= FULLWIDTH_LAST)
    return c - FULLWIDTH_FIRST + '!';
  for (gsize i = 0; i < G_N_ELEMENTS(LOOK_ALIKES); i++)
    if (c == LOOK_ALIKES[i].written)
      return LOOK_ALIKES[i].meant;
  switch (g_unichar_type(c)) {
  case G_UNICODE_SPACE_SEPARATOR:
    return ' ';
  case G_UNICODE_FORMAT:
    return DROPPED;
  default:
    return c;
  }
}

/* Skips a terminal's colour or cursor code. */
static const char *skip_escape(const char *at, const char *end) {
  at++;
  /* The code ends at its first byte from this one on. After "[" it may have numbers. */
  char first_final_byte = '0';
  if (at < end && *at == '[') {
    first_final_byte = '@';
    at++;
  }
  while (at < end && *at >= ' ' && *at < first_final_byte)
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
    if (is_plain(*at)) {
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
      if (c != ELLIPSIS && (c == '\n' || !g_unichar_iscntrl(c)))
        out += g_unichar_to_utf8(c, out);
    }
  }
  return (gsize)(out - text);
}

GBytes *nq_decode(GBytes *bytes, GError **error) {
  g_autoptr(GBytes) utf8 = to_utf8(bytes);
  gsize size = 0;
  const char *text = utf8 ? g_bytes_get_data(utf8, &size) : NULL;
  if (!utf8 || looks_binary((const guint8 *)text, size)) {
    nq_fail(error, NQ_ERROR_INVALID, _("This is binary data, not text"));
    return NULL;
  }
  for (gsize i = 0; i < size; i++) {
    if (!is_plain(text[i])) {
      char *own = g_bytes_unref_to_data(g_steal_pointer(&utf8), &size);
      return g_bytes_new_take(own, tidy(own, size));
    }
  }
  return g_steal_pointer(&utf8);
}
