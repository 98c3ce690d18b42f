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
} NqBug;

typedef struct {
  guint index, original;
} NqRepeat;

typedef struct {
  guint valid;     /* repeats included */
  GArray *invalid; /* guint indices */
  GArray *repeats; /* NqRepeat */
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
