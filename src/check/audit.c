#include "audit.h"

#include "conflicts.h"
#include "count.h"
#include "published.h"
#include "random.h"
#include "symmetry.h"

enum { LARGEST_LISTED = 16, BOARDS_BETWEEN_CHECKS = 1024 };

/* The different solutions so far. GHashTable would need a copy of each as its key. */
typedef struct {
  const NqBoardList *boards;
  struct Slot {
    guint32 hash, index_after;
  } * slots;
  gsize mask;
  NqPosition *scratch;
} Seen;

/* The position's slot: taken if it was seen, else the free one for it. */
static struct Slot *find_slot(const Seen *seen, const NqPosition *position) {
  guint64 hash = 0;
  for (guint i = 0; i < position->queens->len; i++)
    hash = (hash + (guint64)nq_square_at(position->queens, i).column) * 0x9e3779b97f4a7c15;
  hash = nq_mix(hash);
  for (gsize at = hash & seen->mask;; at = (at + 1) & seen->mask) {
    struct Slot *slot = &seen->slots[at];
    if (!slot->index_after) {
      slot->hash = (guint32)(hash >> 32);
      return slot;
    }
    if (slot->hash == hash >> 32) {
      nq_board_list_get(seen->boards, slot->index_after - 1, seen->scratch);
      if (!memcmp(seen->scratch->queens->data, position->queens->data,
                  position->queens->len * sizeof(NqSquare)))
        return slot;
    }
  }
}

/* What the boards have in common, for naming the bug. */
typedef struct {
  guint full, clashing;
  guint lines; /* the kinds that hold two queens somewhere */
  gboolean last_column_used, last_column_first;
} Pattern;

static gboolean stands_on_block(const NqPosition *position) {
  for (guint i = 0; i < position->blocked->len; i++) {
    const NqSquare block = nq_square_at(position->blocked, i);
    if (nq_square_equal(block, nq_square_at(position->queens, (guint)block.row)))
      return TRUE;
  }
  return FALSE;
}

static gboolean judge(const NqPosition *position, Pattern *pattern) {
  if (position->queens->len != (guint)position->size)
    return FALSE;
  const guint lines = nq_conflicts_scan(position, NULL);
  pattern->full++;
  pattern->clashing += lines != 0;
  pattern->lines |= lines;
  pattern->last_column_first |= nq_square_at(position->queens, 0).column == position->size - 1;
  for (guint i = 0; i < position->queens->len && !pattern->last_column_used; i++)
    pattern->last_column_used = nq_square_at(position->queens, i).column == position->size - 1;
  return !lines && !stands_on_block(position);
}

static NqBug bug_in_tests(const Pattern *pattern) {
  if (pattern->clashing < 2 || 4 * pattern->clashing < pattern->full)
    return NQ_BUG_NONE;

  switch (pattern->lines) {
  case 1 << NQ_LINE_FALLING:
    return NQ_BUG_FALLING_UNTESTED;
  case 1 << NQ_LINE_RISING:
    return NQ_BUG_RISING_UNTESTED;
  case 1 << NQ_LINE_FALLING | 1 << NQ_LINE_RISING:
    return NQ_BUG_DIAGONALS_UNTESTED;
  case 1 << NQ_LINE_COLUMN:
    return pattern->last_column_used ? NQ_BUG_COLUMNS_UNTESTED : NQ_BUG_LAST_COLUMN_UNTRIED;
  default:
    return NQ_BUG_NONE;
  }
}

static gboolean one_of_each_family(const Seen *seen, guint64 different, NqWatch *watch) {
  const NqBoard empty = {.size = nq_board_list_size(seen->boards)};
  guint64 families = 0;
  if (!nq_count(&(NqQuery){empty, TRUE}, &families, watch) || families != different)
    return FALSE;
  g_autoptr(GHashTable) leaders =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
  for (gsize at = 0; at <= seen->mask; at++) {
    NqBoard board;
    NqSolution solution;
    if (!seen->slots[at].index_after)
      continue;
    nq_board_list_get(seen->boards, seen->slots[at].index_after - 1, seen->scratch);
    if (nq_position_to_board(seen->scratch, &board) && nq_board_is_solved(&board, &solution)) {
      solution = nq_family_first(&solution, &empty);
      g_hash_table_add(leaders, g_bytes_new(&solution, sizeof solution));
    }
  }
  return g_hash_table_size(leaders) == families;
}

static NqBug bug_in_search(const NqAudit *audit, const Seen *seen, const Pattern *pattern,
                           NqWatch *watch) {
  const int size = nq_board_list_size(seen->boards);
  const guint64 different = audit->total - audit->missing;
  if (audit->missing == 0 || audit->invalid->len > 0)
    return NQ_BUG_NONE;
  if (different <= 1)
    return different ? NQ_BUG_STOPS_AT_FIRST : NQ_BUG_LAST_COLUMN_UNTRIED;
  if (size > LARGEST_LISTED)
    return NQ_BUG_NONE;
  const NqBoard corner = nq_board_with_queen(&(NqBoard){.size = size}, (NqSquare){0, size - 1});
  guint64 in_corner = 0;
  if (!pattern->last_column_first && nq_count(&(NqQuery){corner, FALSE}, &in_corner, watch) &&
      in_corner == audit->missing)
    return NQ_BUG_LAST_COLUMN_UNTRIED;
  return one_of_each_family(seen, different, watch) ? NQ_BUG_DISTINCT_ONLY : NQ_BUG_NONE;
}

typedef struct {
  const Seen *seen;
  NqPosition *position;
  NqAudit *audit;
} Hunt;

static gboolean note_if_missing(const NqSolution *solution, gpointer data) {
  const Hunt *hunt = data;
  nq_position_set_solution(hunt->position, solution);
  if (!find_slot(hunt->seen, hunt->position)->index_after)
    g_array_append_vals(hunt->audit->first_missing, solution, 1);
  return hunt->audit->first_missing->len < MIN(hunt->audit->missing, NQ_MAX_LISTED_MISSING);
}

static void check_completeness(Hunt *hunt, NqWatch *watch) {
  NqAudit *audit = hunt->audit;
  const NqQuery query = {.board.size = hunt->position->size};
  if (query.board.size <= LARGEST_LISTED)
    audit->total_source =
        nq_count(&query, &audit->total, watch) ? NQ_TOTAL_COUNTED : NQ_TOTAL_UNKNOWN;
  else if (nq_published_total(query.board.size, FALSE, &audit->total))
    audit->total_source = NQ_TOTAL_PUBLISHED;
  if (audit->total_source != NQ_TOTAL_UNKNOWN)
    audit->missing = audit->total - (audit->valid - audit->repeats->len);
  if (audit->total_source == NQ_TOTAL_COUNTED && audit->missing > 0)
    nq_search(&query, &(NqSearch){.visit = note_if_missing, .data = hunt, .watch = watch});
}

NqAudit *nq_audit(const NqBoardList *boards, gboolean completeness, NqWatch *watch) {
  g_autoptr(NqAudit) audit = g_new0(NqAudit, 1);
  audit->invalid = g_array_new(FALSE, FALSE, sizeof(guint));
  audit->repeats = g_array_new(FALSE, FALSE, sizeof(NqRepeat));
  audit->first_missing = g_array_new(FALSE, FALSE, sizeof(NqSolution));
  const guint length = nq_board_list_length(boards);
  const gsize room = (gsize)1 << g_bit_storage(length + length / 2 + 1);
  g_autofree struct Slot *slots = g_new0(struct Slot, room);
  g_autoptr(NqPosition) position = nq_position_new(nq_board_list_size(boards));
  g_autoptr(NqPosition) scratch = nq_position_new(0);
  const Seen seen = {boards, slots, room - 1, scratch};
  Pattern pattern = {0};

  for (guint i = 0; i < length; i++) {
    if (i % BOARDS_BETWEEN_CHECKS == 0 && nq_watch_stopped(watch))
      return NULL;
    nq_watch_report(watch, (double)i / length);
    nq_board_list_get(boards, i, position);
    if (nq_board_list_flaw(boards, i) || !judge(position, &pattern)) {
      g_array_append_val(audit->invalid, i);
      continue;
    }
    audit->valid++;
    struct Slot *slot = find_slot(&seen, position);
    if (slot->index_after)
      g_array_append_vals(audit->repeats, &(NqRepeat){i, slot->index_after - 1}, 1);
    else
      slot->index_after = i + 1;
  }
  NqWatch quiet = {.parent = watch};
  if (completeness)
    check_completeness(&(Hunt){&seen, position, audit}, &quiet);
  audit->bug =
      audit->invalid->len ? bug_in_tests(&pattern) : bug_in_search(audit, &seen, &pattern, &quiet);
  return nq_watch_stopped(watch) ? NULL : g_steal_pointer(&audit);
}

void nq_audit_free(NqAudit *audit) {
  if (!audit)
    return;
  g_array_unref(audit->invalid);
  g_array_unref(audit->repeats);
  g_array_unref(audit->first_missing);
  g_free(audit);
}
