/* Runs the textbook search with the effect of each bug in the table. A bug is named only if such a
 * program prints the very boards that were read, in any order. */
#pragma once

#include "check/audit.h"

/* On a larger board, running them all would take too long. */
enum { NQ_LARGEST_REPRODUCED_SIZE = 14 };

/* NQ_BUG_NONE if no faulty program prints these boards, or if those that do have different bugs. */
NqBug nq_find_reproducing_bug(const NqAudit *audit, const NqBoardList *boards, NqWatch *watch);

/* What one of those programs prints: its boards as columns, and then how many they are. */
char *nq_print_with_bug(NqBug bug, int size);
