#include "solver/count/kernel-private.h"

#include "base/failure.h"

#include <glib/gi18n.h>

/* Those loops that count the bits of a vector come from the second instruction set. */
#define KERNEL_OF(set, bit_counting_set)                                                           \
  {                                                                                                \
    .count = nq_##set##_count, .list = nq_##set##_list, .pair = nq_##set##_pair,                   \
    .pair_with_sources = nq_##set##_pair_with_sources, .select = nq_##set##_select,                \
    .join = nq_##bit_counting_set##_join, .tally = nq_##bit_counting_set##_tally,                  \
    .search_lanes = nq_##bit_counting_set##_search_lanes,                                          \
  }

static const NqKernel SCALAR = KERNEL_OF(scalar, scalar);

#ifdef NQ_HAVE_X86_KERNELS
static const NqKernel AVX2 = KERNEL_OF(avx2, avx2);
static const NqKernel AVX512 = KERNEL_OF(avx512, avx512);

/* The first AVX-512 processors cannot count bits in a vector. */
static const NqKernel EARLY_AVX512 = KERNEL_OF(avx512, avx2);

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

/* Every 64-bit ARM processor has NEON. */
static const NqKernel *neon_if_supported(void) {
#ifdef NQ_HAVE_NEON_KERNEL
  static const NqKernel neon = KERNEL_OF(neon, neon);
  return &neon;
#else
  return NULL;
#endif
}

static const NqKernel *widest_supported(void) {
  if (avx512_if_supported())
    return avx512_if_supported();
  if (avx2_if_supported())
    return avx2_if_supported();
  if (neon_if_supported())
    return neon_if_supported();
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
      {.name = "neon", .kernel = neon_if_supported()},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(choices); i++) {
    if (!g_str_equal(name, choices[i].name))
      continue;
    if (!choices[i].kernel)
      nq_fail(error, NQ_ERROR_INVALID, _("This processor cannot run the %s kernel"), name);
    return choices[i].kernel;
  }
  nq_fail(error, NQ_ERROR_INVALID, _("Unknown kernel “%s”: use auto, scalar, avx2, avx512 or neon"),
          name);
  return NULL;
}

/* A join does more for each east word than for a west one, but more east words make better cuts. */
NqTotals nq_join_either_way(const NqKernel *kernel, NqJoin *join, const NqWordList *one,
                            const NqWordList *other) {
  enum { FEWEST_TO_PAY_FOR_CUTS = 1000 };
  const NqWordList *shorter = one->length < other->length ? one : other;
  const NqWordList *longer = shorter == one ? other : one;
  const gboolean cuts_pay = shorter->length >= FEWEST_TO_PAY_FOR_CUTS;
  join->east = cuts_pay ? *longer : *shorter;
  join->west[0] = cuts_pay ? *shorter : *longer;
  join->weight[0] = 1;
  return kernel->join(join);
}
