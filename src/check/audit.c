#include "check/audit.h"

#include "board/conflicts.h"
#include "check/diagnosis.h"
#include "check/solution-set.h"
#include "solver/count.h"

enum { BOARDS_BETWEEN_CHECKS = 1024 };

/* Returns whether the board is a solution, and notes its conflicts. */
static gboolean examine(const NqPosition *position, NqAudit *audit) {
  if (position->queens->len != (guint)position->size)
    return FALSE;
  const guint conflict_lines = nq_conflicts_scan(position, NULL);
  audit->conflict_lines |= conflict_lines;
  if (conflict_lines != 0)
    audit->boards_with_conflicts++;
  return conflict_lines == 0 && !nq_position_has_blocked_queen(position, NULL) &&
         !nq_crowded_regions(position);
}

typedef struct {
  NqAudit *audit;
  NqSolutionSet *present;
  NqPosition *scratch;
} MissingSearch;

static gboolean note_if_missing(const NqSolution *solution, gpointer data) {
  const MissingSearch *search = data;
  NqAudit *audit = search->audit;
  nq_position_set_solution(search->scratch, solution);
  if (!nq_solution_set_has(search->present, search->scratch))
    g_array_append_vals(audit->first_missing, solution, 1);
  return audit->first_missing->len < MIN(audit->missing, NQ_MAX_LISTED_MISSING);
}

NqTotalSource nq_find_total(int size, gboolean distinct, guint64 *total, NqWatch *watch) {
  if (size <= NQ_MAX_LISTED_SIZE) {
    const NqQuery query = {.board.size = size, .distinct = distinct};
    return nq_count(&query, total, watch) ? NQ_TOTAL_COUNTED : NQ_TOTAL_UNKNOWN;
  }
  return nq_published_total(size, distinct, total) ? NQ_TOTAL_PUBLISHED : NQ_TOTAL_UNKNOWN;
}

static void find_missing(NqAudit *audit, NqSolutionSet *present, NqWatch *watch) {
  audit->missing = audit->total - (audit->valid - audit->repeats);
  if (audit->total_source == NQ_TOTAL_COUNTED && audit->missing > 0) {
    g_autoptr(NqPosition) scratch = nq_position_new(audit->size);
    MissingSearch search = {.audit = audit, .present = present, .scratch = scratch};
    nq_search(&(NqQuery){.board.size = audit->size},
              &(NqSearch){.visit = note_if_missing, .data = &search, .watch = watch});
  }
}

static void examine_all(NqAudit *audit, const NqBoardList *boards, NqSolutionSet *present,
                        NqWatch *watch) {
  const guint length = nq_board_list_length(boards);
  g_autoptr(NqPosition) position = nq_position_new(0);
  for (guint i = 0; i < length; i++) {
    if (i % BOARDS_BETWEEN_CHECKS == 0) {
      if (nq_watch_stopped(watch))
        return;
      nq_watch_report(watch, (double)i / length);
    }
    const NqBoardInfo info = nq_board_list_get(boards, i, position);
    if (info.flaw.kind != NQ_FLAW_NONE || !examine(position, audit)) {
      if (audit->invalid++ < NQ_MAX_LISTED_FAULTS)
        g_array_append_val(audit->first_invalid, i);
      continue;
    }
    audit->valid++;
    const NqRepeat repeat = {.index = i, .original = nq_solution_set_add(present, position, i)};
    if (repeat.original != i && audit->repeats++ < NQ_MAX_LISTED_FAULTS)
      g_array_append_val(audit->first_repeats, repeat);
  }
}

NqAudit *nq_audit(const NqBoardList *boards, int size, NqAuditScope scope, NqWatch *watch) {
  g_autoptr(NqAudit) audit = g_new(NqAudit, 1);
  *audit = (NqAudit){.size = size,
                     .scope = scope,
                     .first_invalid = g_array_new(FALSE, FALSE, sizeof(guint)),
                     .first_repeats = g_array_new(FALSE, FALSE, sizeof(NqRepeat)),
                     .first_missing = g_array_new(FALSE, FALSE, sizeof(NqSolution))};
  g_autoptr(NqSolutionSet) present = nq_solution_set_new(boards);
  examine_all(audit, boards, present, watch);
  NqWatch without_progress = {.parent = watch};
  if (scope != NQ_AUDIT_BOARDS)
    audit->total_source = nq_find_total(size, FALSE, &audit->total, &without_progress);
  if (nq_audit_knows_missing(audit))
    find_missing(audit, present, &without_progress);
  audit->bug = nq_diagnose(audit, boards, &without_progress);
  if (nq_watch_stopped(watch))
    return NULL;
  return g_steal_pointer(&audit);
}

void nq_audit_free(NqAudit *audit) {
  if (!audit)
    return;
  g_array_unref(audit->first_invalid);
  g_array_unref(audit->first_repeats);
  g_array_unref(audit->first_missing);
  g_free(audit);
}
