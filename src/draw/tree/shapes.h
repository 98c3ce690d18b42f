/* The signs that the nodes and the key both show. */
#pragma once

#include "draw/tree.h"

/* Each state has a shape or a filling of its own, and so is known without colour. */
void nq_paint_node_shape(const NqTreePainter *painter, NqPoint at, double radius,
                         NqNodeState state);
void nq_paint_current_ring(const NqTreePainter *painter, NqPoint at, double radius);
