#include "draw/canvases/tex-text.h"

typedef struct {
  const char *sign, *escaped;
} Sign;

/* Braces keep ligatures apart, and a tie keeps two spaces from merging. */
static const Sign PLAIN_SIGNS[] = {
    {" ", "~"},   {".", "."},         {",", ","},       {":", ":"},   {";", ";"},   {"(", "("},
    {")", ")"},   {"[", "["},         {"]", "]"},       {"/", "/"},   {"=", "="},   {"+", "+"},
    {"-", "-{}"}, {"?", "?{}"},       {"!", "!{}"},     {"’", "'{}"}, {"|", "$|$"}, {"−", "$-$"},
    {"%", "\\%"}, {"×", "$\\times$"}, {"≠", "$\\neq$"}, {NULL, NULL},
};

/* With those, every sign of ASCII, and the others that the lessons use. */
static const Sign OTHER_SIGNS[] = {
    {"\\", "\\textbackslash{}"},
    {"{", "\\{"},
    {"}", "\\}"},
    {"$", "\\$"},
    {"&", "\\&"},
    {"#", "\\#"},
    {"^", "\\textasciicircum{}"},
    {"_", "\\_"},
    {"~", "\\textasciitilde{}"},
    {"<", "$<$"},
    {">", "$>$"},
    {"\"", "'{}'{}"},
    {"'", "'{}"},
    {"`", "`{}"},
    {"·", "$\\cdot$"},
    {"→", "$\\to$"},
    {"…", "\\dots{}"},
    {"≤", "$\\leq$"},
    {"≥", "$\\geq$"},
    {NULL, NULL},
};

static const char *find_sign(const Sign *signs, const char *at) {
  for (const Sign *known = signs; known->sign; known++)
    if (g_str_has_prefix(at, known->sign))
      return known->escaped;
  return NULL;
}

char *nq_tex_escape_if_plain(const char *words) {
  for (const char *at = words; *at; at = g_utf8_next_char(at))
    if (!g_ascii_isalnum(*at) && !find_sign(PLAIN_SIGNS, at))
      return NULL;
  return nq_tex_escape(words, FALSE);
}

char *nq_tex_escape(const char *words, gboolean monospaced) {
  GString *text = g_string_new(NULL);
  for (const char *at = words; *at; at = g_utf8_next_char(at)) {
    const char *plain = find_sign(PLAIN_SIGNS, at);
    const char *escaped = plain ? plain : find_sign(OTHER_SIGNS, at);
    /* A typewriter font has all of ASCII in its usual places. */
    if (monospaced && g_ascii_ispunct(*at) && strchr("\\{}$&#^_~<>\"|%", *at))
      g_string_append_printf(text, "\\symbol{%d}{}", *at);
    else if (escaped)
      g_string_append(text, escaped);
    else
      g_string_append_unichar(text, g_utf8_get_char(at));
  }
  return g_string_free(text, FALSE);
}
