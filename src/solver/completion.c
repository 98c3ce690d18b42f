#include "solver/completion.h"

#include "solver/completion/matching.h"
#include "solver/completion/rounds.h"

static NqRemainder *narrowed_remainder(const NqPosition *position, NqRandom *random) {
  g_autoptr(NqRemainder) remainder = nq_remainder_new(position, random);
  return remainder ? nq_remainder_narrow_by_matching(remainder) : NULL;
}

/* Without `columns` it counts, and NQ_NO means that it has reached the end. */
static NqAnswer search_board(const NqCompletion *completion, gint32 *columns, guint64 *total,
                             NqWatch *watch) {
  const NqPosition *position = completion->position;
  NqRandom random = {.state = completion->seed};
  g_autoptr(NqRemainder) root = narrowed_remainder(position, &random);
  *total = 0;
  if (!root)
    return NQ_NO;
  g_autofree gint32 *pinned = g_new0(gint32, position->size);
  for (guint i = 0; i < position->queens->len; i++)
    pinned[nq_square_at(position->queens, i).row] = nq_square_at(position->queens, i).column;
  const NqProblem problem = {
      .completion = completion, .root = root, .pinned = pinned, .wants_all = !columns};
  return nq_rounds_run(&problem, random, columns, total, watch);
}

NqAnswer nq_completion_find(const NqCompletion *completion, gint32 *columns, NqWatch *watch) {
  g_assert(columns != NULL);
  guint64 total = 0;
  return search_board(completion, columns, &total, watch);
}

gboolean nq_completion_count(const NqCompletion *completion, guint64 *total, NqWatch *watch) {
  return search_board(completion, NULL, total, watch) != NQ_UNKNOWN;
}
