/* Here a row is a level of the tree, and so the depth of a call. */
#include "lessons/backtracking/backtracking.h"

enum { LARGEST_SHOWN_WHOLE = 6, ROOT = 0 };

/* What is known of the queen in `column` of the call for `row`. */
static NqNodeState state_of(const NqBacktracking *search, int row, int column) {
  const NqCall *call = &search->calls[row];
  if (call->solutions[column] && row == search->common.size - 1)
    return NQ_NODE_SOLUTION;
  if (nq_has_bit(call->wrong_boards, column))
    return NQ_NODE_WRONG_BOARD;
  if (nq_has_bit(call->dead_ends, column))
    return NQ_NODE_DEAD_END;
  if (column == call->column && row < nq_backtracking_queens(search))
    return NQ_NODE_OPEN;
  return call->solutions[column] ? NQ_NODE_FRUITFUL : NQ_NODE_BARREN;
}

/* The row of the node that the step is about; −1 for the root. */
static int current_row(const NqBacktracking *search, const NqTree *tree) {
  const gboolean pruning = search->kind == NQ_STEP_REJECT && tree->options.pruned;
  if (search->kind == NQ_STEP_LIFT || pruning)
    return search->common.depth;
  return nq_backtracking_queens(search) - 1;
}

static NqNode node_beside_path(const NqBacktracking *search, int row, int column) {
  const NqCall *call = &search->calls[row];
  NqNode node = {.row = row,
                 .column = column,
                 .chosen_row = call->row,
                 .state = NQ_NODE_PRUNED,
                 .step = call->tried_at[column]};
  if (nq_has_bit(call->placed, column))
    node.state = state_of(search, row, column);
  if (node.state == NQ_NODE_FRUITFUL)
    node.folded_solutions = call->solutions[column];
  return node;
}

static void grow_around_path(NqTree *tree, const NqBacktracking *search) {
  const double padding = 0.5; /* in lanes, on each side */
  int on_path = ROOT;
  tree->folded = TRUE;
  tree->lanes = search->columns + 2 * padding;
  for (int row = 0; row <= MIN(search->common.depth, search->rows - 1); row++) {
    const NqCall *call = &search->calls[row];
    const int parent = on_path;
    const int last_tested =
        row == search->common.depth ? nq_backtracking_untested_column(search) - 1 : call->column;
    const int last_column = MIN(last_tested, nq_backtracking_loop_end(search, row) - 1);
    for (int column = 0; column <= last_column; column++) {
      NqNode node = node_beside_path(search, row, column);
      if (node.state == NQ_NODE_PRUNED && !tree->options.pruned)
        continue;
      node.parent = parent;
      node.x = (padding + column + 0.5) / tree->lanes;
      node.current = row == current_row(search, tree) && column == call->column;
      on_path = nq_tree_add(tree, node);
    }
  }
}

/* The whole search is replayed, so that a node keeps its place as the tree grows. */
static void grow_whole(NqTree *tree, const NqLessonState *until) {
  int path[NQ_MAX_LESSON_SIZE + 2] = {ROOT}; /* the node of each row, after the root */
  guint shown = 1;
  g_autoptr(NqLessonState) state = nq_lesson_rewind(until);
  const NqBacktracking *search = nq_backtracking(state);
  while (nq_lesson_advance(state)) {
    const int row = current_row(search, tree);
    const int column = search->calls[MAX(row, 0)].column;
    const gboolean pruning = search->kind == NQ_STEP_REJECT && tree->options.pruned;
    if (search->kind == NQ_STEP_PLACE || pruning)
      path[row + 1] = nq_tree_add(tree, (NqNode){.parent = path[row],
                                                 .row = row,
                                                 .column = column,
                                                 .chosen_row = search->calls[row].row,
                                                 .state = pruning ? NQ_NODE_PRUNED : NQ_NODE_OPEN,
                                                 .step = state->step});
    if (state->step > until->step && !tree->options.future)
      continue;
    shown = tree->nodes->len;
    if (row < 0)
      continue;
    NqNode *node = nq_tree_node(tree, (guint)path[row + 1]);
    if (!pruning)
      node->state = state_of(search, row, column);
    if (state->step == until->step)
      node->current = TRUE;
  }
  nq_tree_arrange(tree);
  g_array_set_size(tree->nodes, shown);
}

NqTree *nq_backtracking_tree_whole_up_to(const NqLessonState *state, NqTreeOptions options,
                                         int size) {
  const NqBacktracking *search = nq_backtracking(state);
  NqTree *tree = nq_tree_new(state->size, options);
  nq_tree_node(tree, ROOT)->current = current_row(search, tree) < 0;
  if (state->size <= size)
    grow_whole(tree, state);
  else
    grow_around_path(tree, search);
  return tree;
}

NqTree *nq_backtracking_tree(const NqLessonState *state, NqTreeOptions options) {
  return nq_backtracking_tree_whole_up_to(state, options, LARGEST_SHOWN_WHOLE);
}

NqTree *nq_backtracking_tree_of_placements(const NqLessonState *state, NqTreeOptions options) {
  options.pruned = FALSE;
  return nq_backtracking_tree(state, options);
}
