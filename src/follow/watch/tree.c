/* The path to the current board, with each finished branch beside it folded into one node. */
#include "follow/watch/pictures.h"

static guint count_solutions_below(const NqFollowedSearch *search, const NqFollowedNode *node,
                                   guint32 step) {
  guint solutions = 0;
  const guint end = nq_count_up_to(search->finds, MIN(node->left - 1, step));
  for (guint i = nq_count_up_to(search->finds, node->entered - 1); i < end; i++) {
    const NqFollowedNode *found = nq_followed_node(search, nq_node_at_step(search->finds, i).node);
    solutions += nq_node_is_solution(search, found);
  }
  return solutions;
}

static NqNode make_node(const NqFollowedSearch *search, const NqFollowedNode *node, guint32 step,
                        gboolean is_on_path) {
  NqNode shown = {.row = node->depth - 1,
                  .column = nq_progress_in_line(search, node->square),
                  .chosen_row = node->square.row,
                  .step = node->entered};
  const guint solutions = is_on_path ? 0 : count_solutions_below(search, node, step);
  if (nq_node_is_solution(search, node)) {
    shown.state = NQ_NODE_SOLUTION;
  } else if (node->found <= step) {
    shown.state = NQ_NODE_WRONG_BOARD;
  } else if (is_on_path) {
    shown.state = NQ_NODE_OPEN;
  } else if (solutions > 0) {
    shown.state = NQ_NODE_FRUITFUL;
    shown.folded_solutions = solutions;
  } else {
    shown.state = node->first_child == NQ_ROOT ? NQ_NODE_DEAD_END : NQ_NODE_BARREN;
  }
  return shown;
}

NqTree *nq_following_tree(const NqFollowing *following, guint32 step) {
  const double padding = 0.5; /* in lanes, on each side */
  const NqFollowedSearch *search = following->search;
  const guint32 current = nq_followed_node_at(search, step);
  guint32 path[NQ_MAX_SIZE + 2] = {NQ_ROOT};
  for (guint32 node = current; node != NQ_ROOT; node = nq_followed_node(search, node)->parent)
    path[nq_followed_node(search, node)->depth] = node;

  NqTree *tree = nq_tree_new(search->size, (NqTreeOptions){0});
  tree->folded = TRUE;
  tree->faulty = !nq_program_run_passes(following->run);
  tree->rows_vary = search->lines_vary;
  tree->lanes = search->size + 2 * padding;
  nq_tree_node(tree, 0)->current = current == NQ_ROOT;
  int on_path = 0;
  for (int depth = 0; depth <= nq_followed_node(search, current)->depth; depth++) {
    const int parent = on_path;
    for (guint32 child = nq_followed_node(search, path[depth])->first_child;
         child != NQ_ROOT && nq_followed_node(search, child)->entered <= step;
         child = nq_followed_node(search, child)->next_sibling) {
      const gboolean is_on_path = child == path[depth + 1];
      NqNode node = make_node(search, nq_followed_node(search, child), step, is_on_path);
      node.parent = parent;
      node.x = (padding + node.column + 0.5) / tree->lanes;
      node.current = child == current;
      const int index = nq_tree_add(tree, node);
      on_path = is_on_path ? index : on_path;
    }
  }
  return tree;
}
