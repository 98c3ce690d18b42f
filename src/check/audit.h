/* Checks a list of boards that is meant to be the solutions of its size. */
#pragma once

#include "base/watch.h"
#include "board/board-list.h"
#include "board/published.h"
#include "bugs/bug.h"

enum {
  NQ_MAX_LISTED_SIZE = 16, /* above it, the boards are only compared with the published total */
  NQ_MAX_LISTED_MISSING = 20000,
  NQ_MAX_LISTED_FAULTS = 100000,
};

typedef struct {
  guint index, original;
} NqRepeat;

/* What is asked beside that each board is a solution, and comes once. */
typedef enum { NQ_AUDIT_BOARDS, NQ_AUDIT_TOTAL, NQ_AUDIT_COMPLETENESS } NqAuditScope;

typedef struct {
  int size;
  NqAuditScope scope;
  guint valid, invalid, repeats; /* the valid include the repeats */
  GArray *first_invalid;         /* guint indices */
  GArray *first_repeats;         /* NqRepeat */
  guint boards_with_conflicts;
  guint conflict_lines; /* the NqLineKind that hold two queens on some board, as a set */
  NqBug bug;

  NqTotalSource total_source; /* unknown where it was not asked for */
  guint64 total, missing;
  GArray *first_missing; /* NqSolution; empty on a size too large to list */
} NqAudit;

/* The boards all have this size. NULL when stopped. */
NqAudit *nq_audit(const NqBoardList *boards, int size, NqAuditScope scope, NqWatch *watch);

static inline gboolean nq_audit_knows_missing(const NqAudit *audit) {
  return audit->scope == NQ_AUDIT_COMPLETENESS && audit->total_source != NQ_TOTAL_UNKNOWN;
}

/* The number of solutions of a size: counted where that is quick, and else the published one. */
NqTotalSource nq_find_total(int size, gboolean distinct, guint64 *total, NqWatch *watch);

void nq_audit_free(NqAudit *audit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqAudit, nq_audit_free)
