/* Builds a tree, and packs it: each branch stands as close to the one before as every row allows,
 * and each node above the middle of its children. */
#include "draw/tree.h"

/* In lanes. */
static const double PRUNED_WIDTH_AMONG_DISCS = 0.85;
static const double PRUNED_WIDTH_AMONG_BOARDS = 0.4;

NqTree *nq_tree_new(int size, NqTreeOptions options) {
  NqTree *tree = g_new(NqTree, 1);
  options.boards = options.boards && size <= NQ_LARGEST_TREE_OF_BOARDS;
  *tree = (NqTree){.size = size,
                   .options = options,
                   .lanes = 1,
                   .nodes = g_array_new(FALSE, FALSE, sizeof(NqNode))};
  nq_tree_add(tree, (NqNode){.parent = -1, .row = -1, .x = 0.5, .state = NQ_NODE_OPEN});
  return tree;
}

void nq_tree_free(NqTree *tree) {
  g_array_unref(tree->nodes);
  g_free(tree);
}

int nq_tree_add(NqTree *tree, NqNode node) {
  g_array_append_val(tree->nodes, node);
  return (int)tree->nodes->len - 1;
}

/* The left and right edge of some branches, on each level from their top. */
typedef struct {
  int levels;
  double left[NQ_MAX_TREE_SIZE + 1], right[NQ_MAX_TREE_SIZE + 1];
} Outline;

/* Returns how far right the branch had to move. */
static double add_on_the_right(Outline *outline, const Outline *branch) {
  double shift = 0;
  for (int level = 0; level < MIN(outline->levels, branch->levels); level++)
    shift = MAX(shift, outline->right[level] - branch->left[level]);
  for (int level = 0; level < branch->levels; level++) {
    if (level >= outline->levels)
      outline->left[level] = branch->left[level] + shift;
    outline->right[level] = branch->right[level] + shift;
  }
  outline->levels = MAX(outline->levels, branch->levels);
  return shift;
}

static double width_of(const NqTree *tree, const NqNode *node) {
  if (node->state != NQ_NODE_PRUNED)
    return 1;
  return tree->options.boards ? PRUNED_WIDTH_AMONG_BOARDS : PRUNED_WIDTH_AMONG_DISCS;
}

/* Packs the branch that starts at `*next`, and moves that on past it. Leaves each `x` measured
 * from the node's parent, and the outline from the branch's top node. */
static Outline pack_branch(NqTree *tree, guint *next) {
  const guint top = (*next)++;
  Outline children = {0};
  double last_shift = 0;
  while (*next < tree->nodes->len && nq_tree_node(tree, *next)->parent == (int)top) {
    NqNode *child = nq_tree_node(tree, *next);
    const Outline branch = pack_branch(tree, next);
    last_shift = add_on_the_right(&children, &branch);
    child->x = last_shift;
  }

  const double middle = last_shift / 2;
  for (guint i = top + 1; i < *next; i++)
    if (nq_tree_node(tree, i)->parent == (int)top)
      nq_tree_node(tree, i)->x -= middle;

  const double reach = width_of(tree, nq_tree_node(tree, top)) / 2;
  Outline outline = {.levels = children.levels + 1, .left = {-reach}, .right = {reach}};
  for (int level = 0; level < children.levels; level++) {
    outline.left[level + 1] = children.left[level] - middle;
    outline.right[level + 1] = children.right[level] - middle;
  }
  return outline;
}

void nq_tree_arrange(NqTree *tree) {
  const double padding = 0.2; /* in lanes, for the ring round the current node */
  guint next = 0;
  const Outline outline = pack_branch(tree, &next);
  double left = 0;
  double right = 0;
  for (int level = 0; level < outline.levels; level++) {
    left = MIN(left, outline.left[level] - padding);
    right = MAX(right, outline.right[level] + padding);
  }
  tree->lanes = right - left;
  nq_tree_node(tree, 0)->x = -left / tree->lanes;
  for (guint i = 1; i < tree->nodes->len; i++) {
    NqNode *node = nq_tree_node(tree, i);
    node->x = nq_tree_node(tree, (guint)node->parent)->x + node->x / tree->lanes;
  }
}
