#include "text/read/sighting.h"

#include "base/failure.h"
#include "board/conflicts.h"
#include "board/notation.h"

#include <glib/gi18n.h>

void nq_draft_begin(NqDraft *draft, int size) {
  NqPosition *position = draft->position;
  draft->flaw = (NqFlaw){0};
  position->size = size;
  if ((guint)size > draft->room)
    g_array_set_size(position->queens, draft->room = (guint)size);
  position->queens->len = 0;
  if (position->blocked->len > 0)
    g_array_set_size(position->blocked, 0);
  g_clear_pointer(&position->regions, g_free);
}

void nq_draft_add_flaw(NqDraft *draft, NqFlawKind kind, gint64 found, gint64 context) {
  if (draft->flaw.kind == NQ_FLAW_NONE)
    draft->flaw = (NqFlaw){.kind = kind,
                           .found = (gint32)MIN(found, G_MAXINT32),
                           .context = (gint32)MIN(context, G_MAXINT32)};
}

void nq_draft_add(NqDraft *draft, GArray *squares, gint32 row, gint32 column, int base) {
  const int size = draft->position->size;
  const gboolean is_row_off = row < base || row - base >= size;
  if (is_row_off || column < base || column - base >= size)
    nq_draft_add_flaw(draft, NQ_FLAW_OFF_BOARD, is_row_off ? row : column, 0);
  else if (squares == draft->position->queens && squares->len < draft->room)
    g_array_index(squares, NqSquare, squares->len++) = (NqSquare){row - base, column - base};
  else
    g_array_append_vals(squares, &(NqSquare){row - base, column - base}, 1);
}

/* A large board is judged by its lines modulo 64. */
static gboolean uses_few_lines(const NqPosition *position) {
  enum { BITS = 64 };
  guint64 rows = 0;
  guint64 columns = 0;
  for (guint i = 0; i < position->queens->len; i++) {
    const NqSquare queen = nq_square_at(position->queens, i);
    rows |= (guint64)1 << queen.row % BITS;
    columns |= (guint64)1 << queen.column % BITS;
  }
  const int half = MIN(position->size, BITS) / 2;
  return nq_count_bits(rows) <= half || nq_count_bits(columns) <= half;
}

NqGrade nq_draft_grade(const NqDraft *draft) {
  const NqPosition *position = draft->position;
  /* Many a word or rule would pass for a row or two. */
  if (draft->flaw.kind == NQ_FLAW_GRID_HEIGHT && 2 * draft->flaw.found <= draft->flaw.context)
    return NQ_GRADE_MISFIT;
  if (draft->flaw.kind != NQ_FLAW_NONE)
    return NQ_GRADE_FLAWED;
  if (position->queens->len < (guint)position->size)
    return NQ_GRADE_UNFINISHED;
  if (nq_conflicts_scan(position, NULL) == 0)
    return NQ_GRADE_SOLUTION;
  return uses_few_lines(position) ? NQ_GRADE_NARROW : NQ_GRADE_FULL;
}

gboolean nq_check_board_size(gint64 size, GError **error) {
  return size <= NQ_MAX_POSITION_SIZE ||
         nq_fail(error, NQ_ERROR_LIMIT, _("The board has size %s, and the limit is %s"),
                 nq_count_label((guint64)size).text, nq_count_label(NQ_MAX_POSITION_SIZE).text);
}
