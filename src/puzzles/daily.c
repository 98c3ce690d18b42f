#include "puzzles/daily.h"

#include "base/failure.h"

#include <glib/gi18n.h>

/* A day's seed reads as its date: 20261225. */
enum { YEAR_PLACE = 10000, MONTH_PLACE = 100 };

enum { YEAR_PART = 1, MONTH_PART = 2, DAY_PART = 3, DECIMAL = 10 };

GDate nq_today(void) {
  GDate today = {0};
  g_date_set_time_t(&today, time(NULL));
  return today;
}

NqPuzzleCode nq_puzzle_of_the_day(const GDate *date) {
  static const NqPuzzleCode WEEK[] = {
      [G_DATE_MONDAY] = {.size = 7, .level = NQ_EASY},
      [G_DATE_TUESDAY] = {.size = 8, .level = NQ_EASY},
      [G_DATE_WEDNESDAY] = {.size = 8, .level = NQ_MEDIUM},
      [G_DATE_THURSDAY] = {.size = 9, .level = NQ_MEDIUM},
      [G_DATE_FRIDAY] = {.size = 9, .level = NQ_MEDIUM},
      [G_DATE_SATURDAY] = {.size = 9, .level = NQ_HARD},
      [G_DATE_SUNDAY] = {.size = 10, .level = NQ_HARD},
  };
  NqPuzzleCode code = WEEK[g_date_get_weekday(date)];
  code.kind = NQ_REGIONS;
  code.seed = g_date_get_year(date) * YEAR_PLACE + g_date_get_month(date) * MONTH_PLACE +
              g_date_get_day(date);
  return code;
}

NqPuzzleCode nq_puzzle_of_today(void) {
  const GDate today = nq_today();
  return nq_puzzle_of_the_day(&today);
}

/* The month and the day have at most two digits. */
static gboolean make_date(guint64 year, guint64 month, guint64 day, GDate *date) {
  if (year < NQ_FIRST_YEAR || year > NQ_LAST_YEAR ||
      !g_date_valid_dmy((GDateDay)day, (GDateMonth)month, (GDateYear)year))
    return FALSE;
  *date = (GDate){0};
  g_date_set_dmy(date, (GDateDay)day, (GDateMonth)month, (GDateYear)year);
  return TRUE;
}

gboolean nq_day_of_puzzle(NqPuzzleCode code, GDate *date) {
  return make_date(code.seed / YEAR_PLACE, code.seed % YEAR_PLACE / MONTH_PLACE,
                   code.seed % MONTH_PLACE, date) &&
         nq_puzzle_code_equal(code, nq_puzzle_of_the_day(date));
}

/* The whole text, and then its parts. NULL if it is not of that form. */
static GStrv split_date(const char *text) {
  g_autoptr(GRegex) form =
      g_regex_new("^\\s*([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})\\s*$", G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  return g_regex_match(form, text, 0, &match) ? g_match_info_fetch_all(match) : NULL;
}

gboolean nq_is_like_day(const char *text) {
  g_auto(GStrv) parts = split_date(text);
  return parts || g_str_equal(text, "today");
}

gboolean nq_day_parse(const char *text, GDate *date, GError **error) {
  if (g_str_equal(text, "today")) {
    *date = nq_today();
    return TRUE;
  }
  g_auto(GStrv) parts = split_date(text);
  if (parts && make_date(g_ascii_strtoull(parts[YEAR_PART], NULL, DECIMAL),
                         g_ascii_strtoull(parts[MONTH_PART], NULL, DECIMAL),
                         g_ascii_strtoull(parts[DAY_PART], NULL, DECIMAL), date))
    return TRUE;
  return nq_fail(error, NQ_ERROR_INVALID,
                 _("“%s” is not a day of the years %d to %d, such as 2026-12-25"), text,
                 NQ_FIRST_YEAR, NQ_LAST_YEAR);
}

gboolean nq_puzzle_parse_code_or_day(const char *text, NqPuzzleCode *code, GError **error) {
  GDate date;
  if (!nq_is_like_day(text))
    return nq_puzzle_code_parse(text, code, error);
  if (!nq_day_parse(text, &date, error))
    return FALSE;
  *code = nq_puzzle_of_the_day(&date);
  return TRUE;
}

static char *format_date(const GDate *date, const char *format) {
  g_autoptr(GDateTime) time = g_date_time_new_utc(g_date_get_year(date), g_date_get_month(date),
                                                  g_date_get_day(date), 0, 0, 0);
  return g_date_time_format(time, format);
}

char *nq_describe_day(const GDate *day) {
  /* Translators: a date, as g_date_time_format() takes it. */
  /* xgettext:no-c-format */
  return format_date(day, _("%-d %B %Y"));
}

char *nq_describe_month(const GDate *day) {
  /* Translators: a month, as g_date_time_format() takes it. */
  /* xgettext:no-c-format */
  return format_date(day, _("%OB %Y"));
}

gboolean nq_days_has(const NqDays *days, const GDate *date) {
  const int year = g_date_get_year(date);
  return year >= NQ_FIRST_YEAR && year <= NQ_LAST_YEAR &&
         nq_has_bit(days->months[year - NQ_FIRST_YEAR][g_date_get_month(date) - G_DATE_JANUARY],
                    g_date_get_day(date));
}

void nq_days_add_puzzle(NqDays *days, NqPuzzleCode code) {
  GDate date;
  if (nq_day_of_puzzle(code, &date))
    days->months[g_date_get_year(&date) - NQ_FIRST_YEAR]
                [g_date_get_month(&date) - G_DATE_JANUARY] |= nq_bit(g_date_get_day(&date));
}
