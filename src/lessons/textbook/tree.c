#include "textbook.h"

enum { LARGEST_SHOWN_WHOLE = 6, ROOT = 0 };

static NqNode *node_at(const NqTree *tree, int index) {
  return &g_array_index(tree->nodes, NqNode, index);
}

/* Returns its index. */
static int add_node(NqTree *tree, NqNode node) {
  g_array_append_val(tree->nodes, node);
  return (int)tree->nodes->len - 1;
}

static gboolean leaves_next_row_a_square(const NqTextbook *search, int row, int column) {
  NqBoard board = {.size = search->common.size};
  for (int above = 0; above < row; above++)
    board.queens.rows[above] = nq_bit(search->calls[above].column);
  board.queens.rows[row] = nq_bit(column);
  return nq_board_safe(&board).rows[row + 1] != 0;
}

/* What is known of the queen in `column` of the call for `row`. */
static NqNodeState state_of(const NqTextbook *search, int row, int column) {
  const NqCall *call = &search->calls[row];
  if (call->solutions[column] && row == search->common.size - 1)
    return NQ_NODE_SOLUTION;
  const gboolean standing = column == call->column && row < nq_textbook_queens(search);
  const gboolean just_failed = search->kind == NQ_STEP_EXHAUSTED &&
                               search->common.depth == row + 1 && !search->calls[row + 1].placed;
  if (standing)
    return just_failed ? NQ_NODE_DEAD_END : NQ_NODE_OPEN;
  if (call->solutions[column])
    return NQ_NODE_FRUITFUL;
  return leaves_next_row_a_square(search, row, column) ? NQ_NODE_BARREN : NQ_NODE_DEAD_END;
}

/* The row of the node that the step is about; −1 for the root. */
static int current_row(const NqTextbook *search) {
  return search->kind == NQ_STEP_LIFT ? search->common.depth : nq_textbook_queens(search) - 1;
}

static void grow_around_path(NqTree *tree, const NqTextbook *search) {
  const int size = search->common.size;
  int on_path = ROOT;
  tree->lanes = size + 2; /* a lane of air on each side */
  for (int row = 0; row <= MIN(search->common.depth, size - 1); row++) {
    const NqCall *call = &search->calls[row];
    const int parent = on_path;
    NQ_FOR_EACH_BIT (column, call->placed) {
      const NqNodeState state = state_of(search, row, column);
      const int index =
          add_node(tree, (NqNode){.parent = parent,
                                  .row = row,
                                  .column = column,
                                  .x = (column + 0.5) / size,
                                  .state = state,
                                  .current = row == current_row(search) && column == call->column,
                                  .folded_solutions =
                                      state == NQ_NODE_FRUITFUL ? call->solutions[column] : 0,
                                  .step = call->placed_at[column]});
      if (column == call->column)
        on_path = index;
    }
  }
}

/* Leaves stand side by side, and every other node above the middle of its own. The nodes are in
 * the order of the search, so a node's first child is the next one. */
static void spread_out(NqTree *tree) {
  const int count = (int)tree->nodes->len;
  g_autofree int *leaves = g_new0(int, count);
  for (int i = count - 1; i >= 0; i--) {
    leaves[i] = MAX(leaves[i], 1);
    if (i != ROOT)
      leaves[node_at(tree, i)->parent] += leaves[i];
  }
  tree->lanes = leaves[ROOT];
  int leaves_before = 0;
  for (int i = 0; i < count; i++) {
    node_at(tree, i)->x = (leaves_before + leaves[i] / 2.0) / tree->lanes;
    if (i + 1 == count || node_at(tree, i + 1)->parent != i)
      leaves_before++;
  }
}

/* The whole search is replayed, so that a node keeps its place as the tree grows. */
static void grow_whole(NqTree *tree, const NqLessonState *until) {
  int path[NQ_MAX_LESSON_SIZE + 2] = {ROOT}; /* the node of each row, after the root */
  guint shown = 1;
  g_autoptr(NqLessonState) state = nq_lesson_start(until->lesson, until->size);
  const NqTextbook *search = nq_textbook(state);
  while (nq_lesson_advance(state)) {
    const int row = current_row(search);
    const int column = search->calls[MAX(row, 0)].column;
    if (search->kind == NQ_STEP_PLACE)
      path[row + 1] = add_node(
          tree, (NqNode){.parent = path[row], .row = row, .column = column, .step = state->step});
    if (state->step > until->step)
      continue;
    shown = tree->nodes->len;
    if (row >= 0) {
      node_at(tree, path[row + 1])->state = state_of(search, row, column);
      node_at(tree, path[row + 1])->current = state->step == until->step;
    }
  }
  spread_out(tree);
  g_array_set_size(tree->nodes, shown);
}

NqTree *nq_textbook_tree(const NqLessonState *state) {
  const NqTextbook *search = nq_textbook(state);
  NqTree *tree = g_new(NqTree, 1);
  *tree =
      (NqTree){.size = state->size, .lanes = 1, .nodes = g_array_new(FALSE, FALSE, sizeof(NqNode))};
  add_node(tree, (NqNode){.parent = -1,
                          .row = -1,
                          .x = 0.5,
                          .state = NQ_NODE_OPEN,
                          .current = current_row(search) < 0});
  if (state->size <= LARGEST_SHOWN_WHOLE)
    grow_whole(tree, state);
  else
    grow_around_path(tree, search);
  return tree;
}
