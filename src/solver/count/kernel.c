#include "solver/count/kernel-private.h"

#include "base/failure.h"

#include <glib/gi18n.h>

static const NqKernel SCALAR = {
    .name = "scalar",
    .count = nq_scalar_count,
    .list = nq_scalar_list,
    .pair = nq_scalar_pair,
    .pair_with_sources = nq_scalar_pair_with_sources,
    .select = nq_scalar_select,
    .join = nq_scalar_join,
    .tally = nq_scalar_tally,
    .search_lanes = nq_scalar_search_lanes,
};

#ifdef NQ_HAVE_X86_KERNELS
static const NqKernel AVX2 = {
    .name = "avx2",
    .count = nq_avx2_count,
    .list = nq_avx2_list,
    .pair = nq_avx2_pair,
    .pair_with_sources = nq_avx2_pair_with_sources,
    .select = nq_avx2_select,
    .join = nq_avx2_join,
    .tally = nq_avx2_tally,
    .search_lanes = nq_avx2_search_lanes,
};

static const NqKernel AVX512 = {
    .name = "avx512",
    .count = nq_avx512_count,
    .list = nq_avx512_list,
    .pair = nq_avx512_pair,
    .pair_with_sources = nq_avx512_pair_with_sources,
    .select = nq_avx512_select,
    .join = nq_avx512_join,
    .tally = nq_avx512_tally,
    .search_lanes = nq_avx512_search_lanes,
};

/* The first AVX-512 processors cannot count bits in a vector; the join and the lanes need that. */
static const NqKernel EARLY_AVX512 = {
    .name = "avx512",
    .count = nq_avx512_count,
    .list = nq_avx512_list,
    .pair = nq_avx512_pair,
    .pair_with_sources = nq_avx512_pair_with_sources,
    .select = nq_avx512_select,
    .join = nq_avx2_join,
    .tally = nq_avx2_tally,
    .search_lanes = nq_avx2_search_lanes,
};

static const NqKernel *avx2_if_supported(void) {
  const gboolean supported = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt") &&
                             __builtin_cpu_supports("bmi2");
  return supported ? &AVX2 : NULL;
}

static const NqKernel *avx512_if_supported(void) {
  if (!avx2_if_supported() || !__builtin_cpu_supports("avx512f"))
    return NULL;
  const gboolean counts_bits = __builtin_cpu_supports("avx512vpopcntdq") &&
                               __builtin_cpu_supports("avx512bitalg") &&
                               __builtin_cpu_supports("avx512bw");
  return counts_bits ? &AVX512 : &EARLY_AVX512;
}
#else
static const NqKernel *avx2_if_supported(void) {
  return NULL;
}

static const NqKernel *avx512_if_supported(void) {
  return NULL;
}
#endif

static const NqKernel *widest_supported(void) {
  if (avx512_if_supported())
    return avx512_if_supported();
  if (avx2_if_supported())
    return avx2_if_supported();
  return &SCALAR;
}

const NqKernel *nq_kernel_or_best(const NqKernel *kernel) {
  return kernel ? kernel : widest_supported();
}

const NqKernel *nq_kernel_find(const char *name, GError **error) {
  const struct {
    const char *name;
    const NqKernel *kernel;
  } choices[] = {
      {.name = "auto", .kernel = widest_supported()},
      {.name = "scalar", .kernel = &SCALAR},
      {.name = "avx2", .kernel = avx2_if_supported()},
      {.name = "avx512", .kernel = avx512_if_supported()},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(choices); i++) {
    if (!g_str_equal(name, choices[i].name))
      continue;
    if (!choices[i].kernel)
      nq_fail(error, NQ_ERROR_INVALID, _("This processor cannot run the %s kernel"), name);
    return choices[i].kernel;
  }
  nq_fail(error, NQ_ERROR_INVALID, _("Unknown kernel “%s”: use auto, scalar, avx2 or avx512"),
          name);
  return NULL;
}
