/* Finds the numbers of solutions that a program states in words. Programs print many figures, so
 * each is ranked by the words around it. */
#include "text/read/stages.h"

enum {
  LINES_SEARCHED = 24, /* on either side of a size's boards, and at either end of the text */
  LINES_SEARCHED_WITHOUT_BOARDS = 400,
  LINES_OF_A_TITLE = 3,
  LINES_AROUND_A_BARE_TOTAL = 8,
  LONGEST_LINE = 400,
  USUAL_SIZE = 8,
};

/* How surely a number is the total. */
enum { NO_RANK = 0, GENERIC = 4, QUALIFIED = 6, STATED = 8 };
enum { BONUS_FOR_AGREEING = 1, PENALTY_FOR_BEING_THE_SIZE = 1 };

enum {
  SIZE,
  NOISE,
  CLAUSE_END,
  NUMBER,
  ONE_NUMBER,
  RUN_OF_NUMBERS,
  NOUN,
  PLURAL,
  QUALIFIER,
  GENERIC_ONLY,
  NONE,
  PATTERNS
};

/* One alternative a line. */
/* clang-format off */
static const char *const SOURCES[PATTERNS] = {
    /* The group is the size, and is empty for "eight queens". */
    [SIZE] =
        "(?|(?:\\benter\\b|\\binput\\b|输入).*?([0-9]+)\\s*$"   /* Enter n: 8 */
        "|\\b(?:n|size)\\s*[=:]?\\s*([0-9]+)"                   /* n = 8 */
        "|([0-9]+)[- ]?(?:non-attacking )?(?:queens?|个?皇后)"  /* 8-queens */
        "|([0-9]+)\\s*[x×*]\\s*\\g1\\b"                         /* 8 × 8 */
        "|queens?\\(([0-9]+)\\)"                                /* queens(8) */
        "|(?:eight[- ]queens|八皇后)())",
    /* Numbers that are no total. */
    [NOISE] =
        "^.*(\\\\|\\benter\\b|\\binput\\b|输入).*$"             /* a prompt, or a Windows path */
        "|[0-9]+[- ]?([a-z-]+ )?(queens?|个?皇后)"              /* the sizes, as above */
        "|\\b(n|size)\\s*[=:]?\\s*[0-9]+"
        "|queens?\\([0-9]+\\)"
        "|[0-9]+\\s*[x×*]\\s*[0-9]+"
        "|第\\s*[0-9]+"                                         /* an ordinal */
        "|[0-9.]+\\s*([mnuµ]?s\\b|sec|milli|毫?秒|次)"          /* 15 ms */
        "|[0-9]*\\.[0-9]+"                                      /* a fraction */
        "|[0-9]+(:[0-9]+)+"                                     /* 10:30:22 */
        "|[:=]\\s*-[0-9]+"                                      /* a negative number */
        "|[-+]=\\s*[0-9]+"                                      /* count += 1 */
        "|[0-9]+\\+"                                            /* 1+, a solver's "at least" */
        "|[0-9]+,[0-9]+ seg"                                    /* 0,5 segundos */
        "|(time|elapsed|tests|nodes|calls|steps|checks|code|耗时|用时|时间|次数|exit|version)"
        "[^0-9]{0,12}[0-9]+"                                    /* nodes visited: 2057 */
        "|[0-9]+\\s*"                                           /* 2057 nodes */
        "(tests|nodes|calls|steps|checks|comparisons|backtracks|attempts|个[结节]点)",
    /* clang-format on */
    [RUN_OF_NUMBERS] = "[0-9] +[0-9]",
    [CLAUSE_END] = ",(?![0-9]{3})|[;(]",
    [NUMBER] = "[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+",
    [ONE_NUMBER] = "^[^0-9]*[0-9,]+[^0-9]*$",
    [NOUN] = "solution|soluci|soluç|lösung|\\b(models|ways|answers?|results?|configurations|"
             "arrangements)\\b|种|解|方案|摆法|"
             "放法|答案|结果",
    [PLURAL] = "solutions|solution\\(s\\)|models|ways|total|共|总|[0-9]\\s*(solution|种)|\\b(sum|"
               "count|cnt|ans)\\W*[=:]",
    [QUALIFIER] = "unique|distinct|fundamental|本质|独立",
    [NONE] = "\\bno solutions?\\b|solution does not exist|无解",
    [GENERIC_ONLY] =
        "^([\\W0-9_]|output|输出|total|count|cnt|sum|ans|res|num|number|found|is|the|一?共|总|合?"
        "计|有|数|个|组|为|是)*$",
};

typedef struct {
  int size, rank;
  gboolean is_distinct;
  guint64 total;
} Statement;

typedef struct {
  GRegex *patterns[PATTERNS];
  const NqReaderInput *input;
  GArray *sections;
  GPtrArray *notes;
  guint last_line;
  Statement best[NQ_MAX_SECTIONS];
  guint sizes;
  gboolean totals_stand_above;

  /* Of the line in hand. */
  guint line;
  const NqSection *before, *after; /* the nearest with boards; or NULL */
  int named_size;                  /* on it or above it, since the last board */
  int size;                        /* that its total would be for */
  guint boards;
  gboolean is_below;
} Search;

static gboolean matches(const Search *search, int pattern, const char *text) {
  return g_regex_match(search->patterns[pattern], text, 0, NULL);
}

/* Above the boards, a number without a plural is the typed size or the first board's label. */
static int rank_clause(const Search *search, const char *clause) {
  if (matches(search, RUN_OF_NUMBERS, clause) && !matches(search, PLURAL, clause))
    return NO_RANK;
  const gboolean is_marked = search->is_below || matches(search, PLURAL, clause);
  if (is_marked && matches(search, NOUN, clause))
    return matches(search, QUALIFIER, clause) ? QUALIFIED : STATED;
  const gboolean may_be_bare = !search->before && !search->after &&
                               search->last_line <= LINES_AROUND_A_BARE_TOTAL &&
                               matches(search, ONE_NUMBER, clause);
  if ((is_marked || may_be_bare) && matches(search, GENERIC_ONLY, clause))
    return GENERIC;
  return NO_RANK;
}

static void consider(Search *search, Statement statement) {
  guint i = 0;
  while (i < search->sizes && search->best[i].size != statement.size)
    i++;
  if (i == NQ_MAX_SECTIONS || statement.rank <= NO_RANK || statement.rank < search->best[i].rank)
    return;
  const Statement *earlier = &search->best[i];
  if (earlier->rank == STATED && statement.rank == STATED && earlier->total != statement.total)
    nq_note_second_total(search->notes, search->line);
  search->sizes = MAX(search->sizes, i + 1);
  search->best[i] = statement;
  search->totals_stand_above |= !search->before && search->boards > 0;
}

static void weigh_clause(Search *search, const char *clause) {
  const int rank = rank_clause(search, clause);
  if (rank == NO_RANK)
    return;
  g_autoptr(GMatchInfo) match = NULL;
  g_regex_match(search->patterns[NUMBER], clause, 0, &match);
  for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
    g_autofree char *number = g_match_info_fetch(match, 0);
    g_autoptr(GString) digits = g_string_new(number);
    g_string_replace(digits, ",", "", 0);
    Statement statement = {.size = search->size,
                           .rank = rank,
                           .is_distinct = rank == QUALIFIED,
                           .total = g_ascii_strtoull(digits->str, NULL, 10)};
    const gboolean repeats_size = statement.total == (guint64)search->size;
    if (search->boards > 0 && statement.total == search->boards)
      statement.rank += BONUS_FOR_AGREEING;
    else if (repeats_size && (search->is_below || search->boards == 0))
      statement.rank -= PENALTY_FOR_BEING_THE_SIZE;
    else if (repeats_size)
      statement.rank = NO_RANK;
    consider(search, statement);
  }
}

static int size_named_in(const Search *search, const char *line) {
  g_autoptr(GMatchInfo) match = NULL;
  if (!g_regex_match(search->patterns[SIZE], line, 0, &match))
    return 0;
  g_autofree char *digits = g_match_info_fetch(match, 1);
  const guint64 size = digits && *digits ? g_ascii_strtoull(digits, NULL, 10) : USUAL_SIZE;
  /* Beside boards, "500 queens" more likely counts the placements. */
  const guint64 largest = search->sections->len > 0 ? NQ_MAX_SIZE : NQ_MAX_GRID_SIZE;
  return size <= largest ? (int)size : 0;
}

/* A total is for the size that was last named, or else for the boards beside it. */
static void choose_size(Search *search, guint line) {
  const NqSection *beside = search->before;
  if (!beside || (search->totals_stand_above && search->after))
    beside = search->after;
  if (search->named_size != 0)
    search->size = search->named_size;
  else
    search->size = beside ? beside->size : search->input->hints.size;
  search->boards = 0;
  for (guint i = 0; i < search->sections->len; i++)
    if (nq_section_at(search->sections, i)->size == search->size)
      search->boards = nq_section_at(search->sections, i)->boards;
  const gboolean may_be_title =
      search->after && search->after->first_line <= line + LINES_OF_A_TITLE;
  search->is_below = search->before && search->before->size == search->size && !may_be_title;
}

static void weigh_line(Search *search, const NqTextLine *line) {
  g_autofree char *text = g_strndup(line->span.start, nq_span_length(line->span));
  if (!strpbrk(text, "0123456789") && (search->before || search->after) && !search->named_size)
    return;
  for (int i = 0; i < PATTERNS && !search->patterns[i]; i++)
    search->patterns[i] = g_regex_new(SOURCES[i], G_REGEX_CASELESS, 0, NULL);
  const int named = size_named_in(search, text);
  if (named != 0)
    search->named_size = named;
  search->line = line->number;
  choose_size(search, line->number);
  if (search->boards == 0 && matches(search, NONE, text))
    consider(search, (Statement){.size = search->size, .rank = STATED});
  g_autofree char *quiet =
      g_regex_replace_literal(search->patterns[NOISE], text, -1, 0, " ", 0, NULL);
  g_auto(GStrv) clauses = g_regex_split(search->patterns[CLAUSE_END], quiet ? quiet : "", 0);
  for (char **clause = clauses; clause && *clause; clause++)
    weigh_clause(search, *clause);
}

/* Finds the sections on either side. FALSE for a line among the boards, or far from them. */
static gboolean locate(Search *search, guint line) {
  const NqSection *before = NULL;
  const NqSection *after = NULL;
  for (guint i = 0; i < search->sections->len; i++) {
    const NqSection *section = nq_section_at(search->sections, i);
    if (section->boards == 0)
      continue;
    if (section->first_line < line && line < section->last_line)
      return FALSE;
    if (section->last_line < line && (!before || section->last_line > before->last_line))
      before = section;
    if (section->first_line > line && (!after || section->first_line < after->first_line))
      after = section;
  }
  if (before != search->before)
    search->named_size = 0;
  search->before = before;
  search->after = after;
  if (!before && !after && line <= LINES_SEARCHED_WITHOUT_BOARDS)
    return TRUE;
  return line <= LINES_SEARCHED || line + LINES_SEARCHED >= search->last_line ||
         (before && line <= before->last_line + LINES_SEARCHED) ||
         (after && line + LINES_SEARCHED >= after->first_line);
}

void nq_find_totals(const NqReaderInput *input, GArray *sections, GPtrArray *notes) {
  Search search = {.input = input,
                   .sections = sections,
                   .notes = notes,
                   .last_line = nq_span_count_breaks(input->text) + 1};
  for (NqTextLine line = {0}; nq_next_line(input, &line);)
    if (nq_span_length(line.span) < LONGEST_LINE && locate(&search, line.number))
      weigh_line(&search, &line);
  for (int i = 0; i < PATTERNS; i++)
    g_clear_pointer(&search.patterns[i], g_regex_unref);
  const gboolean has_sizes = sections->len > 0 || search.sizes > 1;
  for (guint i = 0; i < search.sizes; i++) {
    const Statement *statement = &search.best[i];
    NqSection *section =
        statement->size == 0 && has_sizes ? NULL : nq_section_for(sections, statement->size);
    if (!section || section->has_total)
      continue;
    section->has_total = TRUE;
    section->total_is_distinct = statement->is_distinct;
    section->total = statement->total;
  }
}
