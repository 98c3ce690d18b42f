/* The bugs of students' programs, which Check names and Learn shows. bug.c has a row for each. */
#pragma once

#include "bugs/effect.h"

/* In the order of Learn's menu. */
typedef enum {
  NQ_BUG_NONE,
  NQ_BUG_FALLING_UNTESTED,
  NQ_BUG_RISING_UNTESTED,
  NQ_BUG_DIAGONALS_UNTESTED,
  NQ_BUG_COLUMNS_UNTESTED,
  NQ_BUG_FIRST_ROW_UNCHECKED,
  NQ_BUG_PREVIOUS_ROW_UNCHECKED,
  NQ_BUG_ONLY_PREVIOUS_ROW_CHECKED,
  NQ_BUG_BASE_CASE_EARLY,
  NQ_BUG_COLUMN_PAST_EDGE,
  NQ_BUG_LAST_COLUMN_UNTRIED,
  NQ_BUG_HALF_OF_FIRST_ROW,
  NQ_BUG_STOPS_AT_FIRST,
  NQ_BUG_QUEEN_NOT_REMOVED,
  NQ_BUG_DISTINCT_ONLY,
  NQ_BUG_LIST_NOT_COPIED,
  NQ_BUG_WRONG_SIZE,
  NQ_BUG_CRASHED,
  NQ_BUG_ENDLESS,
  NQ_BUGS,
} NqBug;

/* Puts a bug into a listing of the textbook search or of the flags, in each language whose line
 * with this tag holds `right`. In Java, abs() and exit() get their classes. An edit without a tag
 * only keeps the faulty program running: it may be anywhere, and is not marked. */
typedef struct {
  const char *listing, *tag, *right, *wrong;
} NqListingEdit;

typedef struct {
  const char *name;     /* in the JSON report, and for --bug */
  const char *sentence; /* that Check says; to be translated */

  /* NULL if no small change to the textbook search has this bug. */
  const NqBugEffect *effect;
  /* Another way to make the bug, which Check tries too; or NULL. */
  const NqBugEffect *other_effect;

  /* Only for a bug that can be watched. */
  const char *title; /* to be translated */
  int largest_size; /* above it, a run has too many steps for its timeline to be made in a second */
  const NqListingEdit *edits; /* that have the effect; ends in {0} */
} NqBugInfo;

const NqBugInfo *nq_bug_info(NqBug bug);

/* Both are NULL for NQ_BUG_NONE, and a crash has no sentence but its own. This one is translated.
 */
const char *nq_bug_name(NqBug bug);
const char *nq_bug_sentence(NqBug bug);

/* The first bug that can be watched, for NULL, or the one after `previous`. NULL after the last. */
const NqBugInfo *nq_next_watchable_bug(const NqBugInfo *previous);

/* Fails, and names those that can be watched. */
const NqBugInfo *nq_watchable_bug_named(const char *name, GError **error);
