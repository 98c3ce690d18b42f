/* What the files of this folder share. */
#pragma once

#include "draw/tree.h"

/* nodes.c: each state has a shape or a filling of its own, and so is known without colour. */
void nq_paint_node_shape(const NqTreePainter *painter, NqPoint at, double radius,
                         NqNodeState state);
void nq_paint_current_ring(const NqTreePainter *painter, NqPoint at, double radius);

/* key.c */
double nq_tree_key_height(const NqTree *tree, double width, double em);
