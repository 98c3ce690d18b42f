/* The puzzle of each day, and which days a player has solved. */
#pragma once

#include "puzzles/puzzle.h"

enum { NQ_FIRST_YEAR = 1900, NQ_LAST_YEAR = 2199 };

/* By the local calendar. */
GDate nq_today(void);

/* The same for everyone on that date: larger and harder as the week goes on. */
NqPuzzleCode nq_puzzle_of_the_day(const GDate *date);
NqPuzzleCode nq_puzzle_of_today(void);

/* FALSE unless it is the puzzle of some day in those years. */
gboolean nq_day_of_puzzle(NqPuzzleCode code, GDate *date);

/* Whether the text is meant as a day, such as "2026-12-25" or "today", even if there is none such.
 */
gboolean nq_is_like_day(const char *text);
gboolean nq_day_parse(const char *text, GDate *date, GError **error);

gboolean nq_puzzle_parse_code_or_day(const char *text, NqPuzzleCode *code, GError **error);

/* "25 December 2026", and "December 2026". */
char *nq_describe_day(const GDate *day);
char *nq_describe_month(const GDate *day);

/* Bit d of a month is its day d. */
typedef struct {
  guint32 months[NQ_LAST_YEAR - NQ_FIRST_YEAR + 1][G_DATE_DECEMBER];
} NqDays;

gboolean nq_days_has(const NqDays *days, const GDate *date);

/* Does nothing for a puzzle that is no day's. */
void nq_days_add_puzzle(NqDays *days, NqPuzzleCode code);
