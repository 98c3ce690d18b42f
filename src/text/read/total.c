/* Finds the number of solutions that a program printed above or below its boards. */
#include "stages.h"

enum { LINES_SEARCHED = 24, LONGEST_LINE = 400 };

#define NUMBER "([0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)"

/* Sizes, ordinals, timings and counts of tests. */
static const char OTHER_FIGURES[] =
    "[0-9]+[- ]?(queens?|个?皇后)|\\bn\\s*[=:]\\s*[0-9]+|[0-9]+\\s*[x×*]\\s*[0-9]+|第\\s*[0-9]+|"
    "[0-9.]+\\s*([mnuµ]?s\\b|sec|milli|毫?秒|次)|[0-9]*\\.[0-9]+|"
    "(time|elapsed|tests|nodes|calls|steps|checks|comparisons|backtracks|code|耗时|用时|时间|次数)["
    "^0-9]{0,12}[0-9,]+|"
    "[0-9,]+\\s*(tests|nodes|calls|steps|checks|comparisons|backtracks)";
static const char STATED[] =
    NUMBER "\\s*(?:[a-z]+ )?(?:solutions?|ways|answers|arrangements|种|个|组)|"
           "(?:total|solutions|共|总|合计)[^0-9]{0,30}" NUMBER;
/* Above the boards, these would be the typed size or the first board's label. */
static const char CLOSING[] =
    "(?:count|found|sum|ans|result|num|解|方案|答案|结果)[^0-9]{0,20}" NUMBER;
static const char BARE[] = "^\\s*" NUMBER "[\\s,;]*$";

static GRegex *compile(const char *pattern) {
  return g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
}

static gboolean match_any(const char *pattern, const GPtrArray *lines, guint64 *total) {
  g_autoptr(GRegex) regex = lines->len ? compile(pattern) : NULL;
  for (guint i = 0; i < lines->len; i++) {
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, lines->pdata[i], 0, &match))
      continue;
    g_autofree char *number = g_match_info_fetch(match, g_match_info_get_match_count(match) - 1);
    g_autoptr(GString) digits = g_string_new(number);
    g_string_replace(digits, ",", "", 0);
    if (g_ascii_string_to_unsigned(digits->str, 10, 0, G_MAXUINT64, total, NULL))
      return TRUE;
  }
  return FALSE;
}

gboolean nq_find_total(NqSpan text, guint first, guint last, guint64 *total) {
  g_autoptr(GPtrArray) above = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) below = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GRegex) other_figures = NULL;
  guint line = 1;
  for (const char *at = text.start; at < text.end && below->len < LINES_SEARCHED; line++) {
    const char *end = memchr(at, '\n', (gsize)(text.end - at));
    const gsize length = (gsize)((end ? end : text.end) - at);
    if ((line > last || (line < first && above->len < LINES_SEARCHED)) && length < LONGEST_LINE) {
      g_autofree char *copy = g_strndup(at, length);
      other_figures = other_figures ? other_figures : compile(OTHER_FIGURES);
      if (strpbrk(copy, "0123456789"))
        g_ptr_array_add(line > last ? below : above,
                        g_regex_replace_literal(other_figures, copy, -1, 0, "?", 0, NULL));
    }
    at += length + (end != NULL);
  }
  return match_any(STATED, below, total) || match_any(CLOSING, below, total) ||
         match_any(STATED, above, total) || match_any(BARE, below, total);
}
