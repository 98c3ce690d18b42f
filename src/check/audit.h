/* Checks a list of boards that is meant to be the solutions of its size. */
#pragma once

#include "board-list.h"
#include "published.h"
#include "watch.h"

enum {
  NQ_MAX_LISTED_SIZE = 16, /* above it, the boards are only compared with the published total */
  NQ_MAX_LISTED_MISSING = 20000,
};

typedef enum {
  NQ_BUG_NONE,
  NQ_BUG_FALLING_UNTESTED,
  NQ_BUG_RISING_UNTESTED,
  NQ_BUG_DIAGONALS_UNTESTED,
  NQ_BUG_COLUMNS_UNTESTED,
  NQ_BUG_LAST_COLUMN_UNTRIED,
  NQ_BUG_STOPS_AT_FIRST,
  NQ_BUG_DISTINCT_ONLY,
  NQ_BUG_FIRST_ROW_UNCHECKED,
  NQ_BUG_PREVIOUS_ROW_UNCHECKED,
  NQ_BUG_ONLY_PREVIOUS_ROW_CHECKED,
  NQ_BUG_BASE_CASE_EARLY,
  NQ_BUG_COLUMN_PAST_EDGE,
  NQ_BUG_HALF_OF_FIRST_ROW,
  NQ_BUG_LIST_NOT_COPIED,
  NQ_BUG_WRONG_SIZE,
} NqBug;

typedef struct {
  guint index, original;
} NqRepeat;

typedef struct {
  guint valid;     /* repeats included */
  GArray *invalid; /* guint indices */
  GArray *repeats; /* NqRepeat */
  guint boards_with_conflicts;
  guint conflict_lines; /* the NqLineKind that hold two queens on some board, as a set */
  NqBug bug;
  /* The rest only where completeness was asked for. */
  NqTotalSource total_source;
  guint64 total, missing;
  GArray *first_missing; /* NqSolution; empty on a size too large to list */
} NqAudit;

/* NULL when stopped. */
NqAudit *nq_audit(const NqBoardList *boards, gboolean completeness, NqWatch *watch);
void nq_audit_free(NqAudit *audit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqAudit, nq_audit_free)
