/* The tree that the textbook search has grown up to a moment. */
#pragma once

#include "trace.h"
#include "tree.h"

/* Whole up to size 6. Above that, the current path and the finished branches beside it. */
NqTree *nq_search_tree_new(const NqMoment *moment);
