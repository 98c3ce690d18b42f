/* The solver's inner loops exist once for each instruction set. A kernel is one such set. All give
 * the same answers, so the choice matters only for speed. */
#pragma once

#include <glib.h>

typedef struct NqKernel NqKernel;

/* "auto", "scalar", "avx2", "avx512" or "neon". Fails for a kernel that this processor cannot run.
 */
const NqKernel *nq_kernel_find(const char *name, GError **error);
