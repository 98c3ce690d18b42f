/* A picture of a search tree. Each node is a square that was tried; the root is the empty board.
 *
 *   +-----------------------------+
 *   |    :          o           : |   the root, which stands in row −1
 *   | 0  :      (0)     (1)     : |
 *   | 1  :    [2] (3)   (3)     : |   a level for each row
 *   |    :........ plot ........: |
 *   |   ( ) Current path  [ ] …   |   the key
 *   +-----------------------------+
 */
#pragma once

#include "draw/canvas.h"
#include "draw/scene.h"

enum { NQ_MAX_TREE_SIZE = 12, NQ_LARGEST_TREE_OF_BOARDS = 4 };

typedef enum {
  NQ_NODE_OPEN,     /* on the current path */
  NQ_NODE_FRUITFUL, /* finished, with solutions below it */
  NQ_NODE_BARREN,   /* finished, without */
  NQ_NODE_DEAD_END, /* the next row had no safe square */
  NQ_NODE_SOLUTION,
  NQ_NODE_WRONG_BOARD, /* a program with a bug printed it, though it is no solution */
  NQ_NODE_PRUNED,      /* failed its test, and so never had a queen */
  NQ_NODE_STATES,
} NqNodeState;

typedef struct {
  int parent; /* an earlier node; −1 for the root */
  int row, column;
  int chosen_row; /* where the tree's rows vary, `row` is only the level, and this is the queen's */
  double x;       /* from 0 to 1 */
  NqNodeState state;
  gboolean current;
  guint folded_solutions; /* below a node whose branches are not shown */
  guint32 step;
} NqNode;

typedef struct {
  gboolean pruned; /* the squares that failed their test are nodes too */
  gboolean future; /* what comes after the step is shown too, unless the tree is folded */
  gboolean boards; /* nodes are small boards, up to NQ_LARGEST_TREE_OF_BOARDS */
} NqTreeOptions;

typedef struct {
  int size;
  NqTreeOptions options;
  gboolean folded;       /* a finished branch is one node */
  gboolean without_step; /* it shows no step, and so has no current node or path */
  gboolean rows_vary;    /* the search chooses which row to fill next */
  gboolean faulty;       /* it may hold wrong boards */
  double lanes;          /* how many nodes may stand side by side */
  GArray *nodes;
} NqTree;

/* With its root alone. */
NqTree *nq_tree_new(int size, NqTreeOptions options);
void nq_tree_free(NqTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqTree, nq_tree_free)

/* Returns its index. */
int nq_tree_add(NqTree *tree, NqNode node);

static inline NqNode *nq_tree_node(const NqTree *tree, guint index) {
  return &g_array_index(tree->nodes, NqNode, index);
}

/* Sets `lanes` and each node's `x`. The nodes must be in the order of the search. */
void nq_tree_arrange(NqTree *tree);

typedef struct {
  NqRect plot; /* through which the nodes are seen */
  NqRect key;
  NqPoint extent; /* of all the nodes; never less than the plot's */
  NqPoint scroll; /* how much of that lies left of the plot and above it; 0 until it is set */
  double level;   /* from one row down to the next */
  double radius;
  double em;
  double zoom_to_fit; /* at which the whole tree is in the plot */
} NqTreeLayout;

/* `em` is the size of the text. */
double nq_tree_key_height(const NqTree *tree, double width, double em);

/* At a `zoom` of 1 the nodes can be read, and at 0 they all fit. */
NqTreeLayout nq_tree_layout(const NqTree *tree, NqRect area, double em, double zoom);

NqPoint nq_tree_centre(const NqTreeLayout *layout, const NqNode *node);
double nq_tree_middle_of_row(const NqTreeLayout *layout, int row);

/* The node at a point, or NULL. */
const NqNode *nq_tree_node_at(const NqTree *tree, const NqTreeLayout *layout, NqPoint point);

typedef struct {
  NqCanvas *canvas;
  const NqTree *tree;
  NqTreeLayout layout;
  const NqStyle *style;
} NqTreePainter;

/* The first two may draw a little beyond the plot, so a view that scrolls must clip them. */
void nq_paint_tree_nodes(const NqTreePainter *painter);
void nq_paint_tree_row_labels(const NqTreePainter *painter);
void nq_paint_tree_key(const NqTreePainter *painter);

/* All of it, as large as fits. */
void nq_paint_tree(NqCanvas *canvas, const NqTree *tree, NqRect area, const NqStyle *style);
