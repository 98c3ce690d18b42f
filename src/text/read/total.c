/* Finds the number of solutions that a program printed above or below its boards. Programs print
 * many figures, so each is ranked by the words around it. */
#include "stages.h"

enum { LINES_SEARCHED = 24, LONGEST_LINE = 400 };
/* How surely a number is the total. AGREES is added where it equals the number of boards. */
enum { NO_RANK = 0, AGREES = 1, GENERIC = 4, QUALIFIED = 6, STATED = 8 };
enum { NOISE, CLAUSE_END, NUMBER, NOUN, PLURAL, QUALIFIER, GENERIC_ONLY, PATTERNS };

static const char *const SOURCES[PATTERNS] = {
    /* Prompts, sizes, ordinals, timings and counts of other things. */
    [NOISE] =
        "^.*(\\\\|\\benter\\b|\\binput\\b|输入).*$|[0-9]+[- ]?([a-z-]+ "
        ")?(queens?|个?皇后)|\\b(n|size)\\s*[=:]?\\s*[0-9]+|"
        "[0-9]+\\s*[x×*]\\s*[0-9]+|第\\s*[0-9]+|[0-9.]+\\s*([mnuµ]?s\\b|sec|milli|毫?秒|次)|[0-9]*"
        "\\.[0-9]+|[0-9]+(:[0-9]+)+|"
        "(time|elapsed|tests|nodes|calls|steps|checks|code|耗时|用时|时间|次数)[^0-9]{0,12}[0-9]+|"
        "[0-9]+\\s*(tests|nodes|calls|steps|checks|comparisons|backtracks|attempts|个[结节]点)",
    [CLAUSE_END] = ",(?![0-9]{3})|[;(]",
    [NUMBER] = "[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+",
    [NOUN] = "solution|\\b(ways|answers?|results?|configurations|arrangements)\\b|种|解|方案|摆法|"
             "放法|答案|结果",
    [PLURAL] = "solutions|ways|total|共|总",
    [QUALIFIER] = "unique|distinct|fundamental|本质|独立",
    [GENERIC_ONLY] = "^([\\W0-9_]|total|count|cnt|sum|ans|res|num|number|found|is|the|一?共|总|合?"
                     "计|有|数|个|组|为|是)*$",
};

typedef struct {
  GRegex *patterns[PATTERNS];
  NqExtent extent;
  int best_rank;
  guint64 best;
} Search;

static gboolean matches(const Search *search, int pattern, const char *text) {
  return g_regex_match(search->patterns[pattern], text, 0, NULL);
}

static int rank_clause(const Search *search, const char *clause, gboolean below) {
  /* Above the boards, anything else is the typed size or the first board's label. */
  if (matches(search, NOUN, clause) && (below || matches(search, PLURAL, clause)))
    return matches(search, QUALIFIER, clause) ? QUALIFIED : STATED;
  if ((below || matches(search, PLURAL, clause)) && matches(search, GENERIC_ONLY, clause))
    return GENERIC;
  return NO_RANK;
}

static void weigh_clause(Search *search, const char *clause, gboolean below) {
  const int rank = rank_clause(search, clause, below);
  if (rank == NO_RANK)
    return;
  g_autoptr(GMatchInfo) match = NULL;
  g_regex_match(search->patterns[NUMBER], clause, 0, &match);
  while (g_match_info_matches(match)) {
    g_autofree char *number = g_match_info_fetch(match, 0);
    g_autoptr(GString) digits = g_string_new(number);
    g_string_replace(digits, ",", "", 0);
    const guint64 value = g_ascii_strtoull(digits->str, NULL, 10);
    int own = rank;
    if (value == search->extent.boards)
      own += AGREES;
    else if (value == (guint64)search->extent.size)
      own -= below ? AGREES : STATED; /* it is more likely the size, repeated */
    if (own >= MAX(search->best_rank, AGREES)) {
      search->best_rank = own;
      search->best = value;
    }
    g_match_info_next(match, NULL);
  }
}

static void weigh_line(Search *search, const char *line, gboolean below) {
  if (!strpbrk(line, "0123456789"))
    return;
  for (int i = 0; i < PATTERNS && !search->patterns[i]; i++)
    search->patterns[i] = g_regex_new(SOURCES[i], G_REGEX_CASELESS, 0, NULL);
  g_autofree char *quiet =
      g_regex_replace_literal(search->patterns[NOISE], line, -1, 0, " ", 0, NULL);
  g_auto(GStrv) clauses = g_regex_split(search->patterns[CLAUSE_END], quiet ? quiet : "", 0);
  for (char **clause = clauses; clause && *clause; clause++)
    weigh_clause(search, *clause, below);
}

gboolean nq_find_total(NqSpan text, NqExtent extent, guint64 *total) {
  Search search = {.extent = extent};
  guint line = 1;
  for (const char *at = text.start; at < text.end && line <= extent.last + LINES_SEARCHED; line++) {
    const char *end = memchr(at, '\n', (gsize)(text.end - at));
    const gsize length = (gsize)((end ? end : text.end) - at);
    if ((line > extent.last || line < MIN(extent.first, LINES_SEARCHED)) && length < LONGEST_LINE) {
      g_autofree char *copy = g_strndup(at, length);
      weigh_line(&search, copy, line > extent.last);
    }
    at = end ? end + 1 : text.end;
  }
  for (int i = 0; i < PATTERNS; i++)
    g_clear_pointer(&search.patterns[i], g_regex_unref);
  *total = search.best;
  return search.best_rank > NO_RANK;
}
