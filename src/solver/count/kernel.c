#include "kernel.h"

#include "failure.h"

#include <glib/gi18n.h>

#define KERNEL_OF(set)                                                                             \
  { #set, nq_##set##_count, nq_##set##_list, nq_##set##_pair, nq_##set##_select, nq_##set##_join }

static const NqKernel SCALAR = KERNEL_OF(scalar);

#ifdef NQ_HAVE_X86_KERNELS
static const NqKernel *avx2_if_supported(void) {
  static const NqKernel kernel = KERNEL_OF(avx2);
  const gboolean supported = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt") &&
                             __builtin_cpu_supports("bmi2");
  return supported ? &kernel : NULL;
}

static const NqKernel *avx512_if_supported(void) {
  static const NqKernel kernel = KERNEL_OF(avx512);
  /* The first AVX-512 processors cannot count bits in a vector; the join alone needs that. */
  static const NqKernel early = {"avx512",       nq_avx512_count,  nq_avx512_list,
                                 nq_avx512_pair, nq_avx512_select, nq_avx2_join};
  if (!avx2_if_supported() || !__builtin_cpu_supports("avx512f"))
    return NULL;
  return __builtin_cpu_supports("avx512vpopcntdq") ? &kernel : &early;
}
#else
static const NqKernel *avx2_if_supported(void) {
  return NULL;
}

static const NqKernel *avx512_if_supported(void) {
  return NULL;
}
#endif

const NqKernel *nq_kernel_best(void) {
  const NqKernel *kernel = avx512_if_supported();
  kernel = kernel ? kernel : avx2_if_supported();
  return kernel ? kernel : &SCALAR;
}

const NqKernel *nq_kernel_find(const char *name, GError **error) {
  const struct {
    const char *name;
    const NqKernel *kernel;
  } choices[] = {{"auto", nq_kernel_best()},
                 {"scalar", &SCALAR},
                 {"avx2", avx2_if_supported()},
                 {"avx512", avx512_if_supported()}};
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
