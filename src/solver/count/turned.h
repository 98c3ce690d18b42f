/* The few solutions that a turn leaves unchanged. They turn a total into a number of families. */
#pragma once

#include "symmetry.h"
#include "watch.h"

/* `turn` is NQ_HALF_TURN or NQ_QUARTER_TURN. The result means nothing once the watch has stopped.
 */
guint64 nq_count_unchanged_by(int size, NqSymmetry turn, NqWatch *watch);
