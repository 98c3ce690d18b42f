/* A picture of a search tree. Each node is a queen that was placed; the root is the empty board. */
#pragma once

#include "document.h"
#include "scene.h"

typedef enum {
  NQ_NODE_OPEN,     /* on the current path */
  NQ_NODE_FRUITFUL, /* finished, with solutions below it */
  NQ_NODE_BARREN,   /* finished, without */
  NQ_NODE_DEAD_END, /* the next row had no safe square */
  NQ_NODE_SOLUTION,
} NqNodeState;

typedef struct {
  int parent; /* an earlier node; −1 for the root */
  int row, column;
  double x; /* from 0 to 1 */
  NqNodeState state;
  gboolean current;
  guint folded_solutions; /* below a node whose branches are not shown */
  guint32 step;
} NqNode;

typedef struct {
  int size;
  int lanes; /* how many nodes may stand side by side */
  GArray *nodes;
} NqTree;

void nq_tree_free(NqTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqTree, nq_tree_free)

void nq_paint_tree(NqCanvas *canvas, const NqTree *tree, NqRect area, const NqStyle *style);

/* The node at a point, or NULL. */
const NqNode *nq_tree_node_at(const NqTree *tree, NqRect area, NqPoint point);

/* One page. The tree, the style and the title, which may be NULL, must outlive it. */
NqDocument *nq_tree_lay_out(const NqTree *tree, const NqStyle *style, const char *title,
                            NqPoint size);
