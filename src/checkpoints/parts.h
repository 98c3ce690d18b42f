/* Adds up the checkpoints of a count that was made in parts. */
#pragma once

#include "base/watch.h"

/* Each path is a checkpoint, or a folder that stands for its files *.checkpoint.
 *
 * Returns the total in decimal digits, since it may pass 64 bits. That takes every part of one
 * count, finished, once each, and nothing else. Otherwise it returns NULL, with a sentence in
 * `faults` for each thing that is wrong; or with none, if the watch stopped it. */
char *nq_parts_sum(const char *const *paths, GPtrArray *faults, NqWatch *watch);
