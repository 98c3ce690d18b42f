#include "audit.h"

#include "conflicts.h"
#include "count.h"
#include "diagnosis.h"
#include "published.h"
#include "solution-set.h"

enum { BOARDS_BETWEEN_CHECKS = 1024 };

static gboolean stands_on_block(const NqPosition *position) {
  for (guint i = 0; i < position->blocked->len; i++) {
    const NqSquare block = nq_square_at(position->blocked, i);
    if (nq_square_equal(block, nq_square_at(position->queens, (guint)block.row)))
      return TRUE;
  }
  return FALSE;
}

/* Returns whether the board is a solution, and notes its conflicts. */
static gboolean examine(const NqPosition *position, NqAudit *audit) {
  if (position->queens->len != (guint)position->size)
    return FALSE;
  const guint conflict_lines = nq_conflicts_scan(position, NULL);
  audit->conflict_lines |= conflict_lines;
  if (conflict_lines != 0)
    audit->boards_with_conflicts++;
  return conflict_lines == 0 && !stands_on_block(position);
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

static NqTotalSource find_total(const NqQuery *query, guint64 *total, NqWatch *watch) {
  if (query->board.size <= NQ_MAX_LISTED_SIZE)
    return nq_count(query, total, watch) ? NQ_TOTAL_COUNTED : NQ_TOTAL_UNKNOWN;
  if (nq_published_total(query->board.size, FALSE, total))
    return NQ_TOTAL_PUBLISHED;
  return NQ_TOTAL_UNKNOWN;
}

static void check_completeness(NqAudit *audit, int size, NqSolutionSet *present, NqWatch *watch) {
  const NqQuery query = {.board.size = size};
  audit->total_source = find_total(&query, &audit->total, watch);
  if (audit->total_source == NQ_TOTAL_UNKNOWN)
    return;
  audit->missing = audit->total - (audit->valid - audit->repeats->len);
  if (audit->total_source == NQ_TOTAL_COUNTED && audit->missing > 0) {
    g_autoptr(NqPosition) scratch = nq_position_new(size);
    MissingSearch search = {.audit = audit, .present = present, .scratch = scratch};
    nq_search(&query, &(NqSearch){.visit = note_if_missing, .data = &search, .watch = watch});
  }
}

NqAudit *nq_audit(const NqBoardList *boards, gboolean completeness, NqWatch *watch) {
  g_autoptr(NqAudit) audit = g_new0(NqAudit, 1);
  audit->invalid = g_array_new(FALSE, FALSE, sizeof(guint));
  audit->repeats = g_array_new(FALSE, FALSE, sizeof(NqRepeat));
  audit->first_missing = g_array_new(FALSE, FALSE, sizeof(NqSolution));
  const guint length = nq_board_list_length(boards);
  g_autoptr(NqSolutionSet) present = nq_solution_set_new(boards);
  g_autoptr(NqPosition) position = nq_position_new(nq_board_list_size(boards));

  for (guint i = 0; i < length; i++) {
    if (i % BOARDS_BETWEEN_CHECKS == 0 && nq_watch_stopped(watch))
      return NULL;
    nq_watch_report(watch, (double)i / length);
    nq_board_list_get(boards, i, position);
    gboolean valid = FALSE;
    if (!nq_board_list_flaw(boards, i))
      valid = examine(position, audit);
    if (!valid) {
      g_array_append_val(audit->invalid, i);
      continue;
    }
    audit->valid++;
    const NqRepeat repeat = {.index = i, .original = nq_solution_set_add(present, position, i)};
    if (repeat.original != i)
      g_array_append_val(audit->repeats, repeat);
  }
  NqWatch without_progress = {.parent = watch};
  if (completeness)
    check_completeness(audit, position->size, present, &without_progress);
  audit->bug = nq_diagnose(audit, boards, &without_progress);
  if (nq_watch_stopped(watch))
    return NULL;
  return g_steal_pointer(&audit);
}

void nq_audit_free(NqAudit *audit) {
  if (!audit)
    return;
  g_array_unref(audit->invalid);
  g_array_unref(audit->repeats);
  g_array_unref(audit->first_missing);
  g_free(audit);
}
