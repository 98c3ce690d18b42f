/* All that counting knows of instruction sets. Its kernels are written once against this and
 * compiled once for each set. `Dwords` and `Qwords` are as many 32- and 64-bit lanes as a register
 * holds, and take C's own operators. A `LaneMask` has a bit for each lane. */
#pragma once

#include "base/bits.h"

#define ALWAYS_INLINE inline __attribute__((always_inline))

typedef unsigned LaneMask;

/* AVX2 and NEON have no compress, so a table gives the permutation for each mask: the kept lanes in
 * order, and then the others. This is a lane's place in that order. */
#define RANK(mask, lane) __builtin_popcount((mask) & ((1U << (lane)) - 1))
#define PLACE(mask, lane)                                                                          \
  ((mask) >> (lane)&1U ? RANK(mask, lane) : RANK(mask, 8) + RANK(~(mask), lane))

/* The lane that comes to each place, a nibble for each. */
#define KEPT_AT(mask, lane) ((unsigned)(lane) << 4 * PLACE(mask, lane))
#define KEPT(m)                                                                                    \
  (KEPT_AT(m, 1) | KEPT_AT(m, 2) | KEPT_AT(m, 3) | KEPT_AT(m, 4) | KEPT_AT(m, 5) | KEPT_AT(m, 6) | \
   KEPT_AT(m, 7))

#if defined(NQ_BUILD_avx512) /* -------------------------------------------------------------- */

#include <immintrin.h>
#define KERNEL(name) nq_avx512_##name
typedef guint32 Dwords __attribute__((vector_size(64)));
typedef guint64 Qwords __attribute__((vector_size(64)));

static inline LaneMask dwords_nonzero(Dwords lanes) {
  return _mm512_test_epi32_mask((__m512i)lanes, (__m512i)lanes);
}

static inline LaneMask qwords_disjoint(Qwords a, Qwords b) {
  return _mm512_cmpeq_epi64_mask((__m512i)(a & b), _mm512_setzero_si512());
}

/* Compressing straight to memory is slow on some AMD processors, so this stays in a register. */
static inline Dwords dwords_compress(Dwords lanes, LaneMask keep) {
  return (Dwords)_mm512_maskz_compress_epi32((__mmask16)keep, (__m512i)lanes);
}

static inline Qwords qwords_compress(Qwords lanes, LaneMask keep) {
  return (Qwords)_mm512_maskz_compress_epi64((__mmask8)keep, (__m512i)lanes);
}

static inline Qwords qwords_partition(Qwords lanes, LaneMask first) {
  const __mmask8 after_them = (__mmask8)(G_MAXUINT8 << __builtin_popcount(first));
  return qwords_compress(lanes, first) |
         (Qwords)_mm512_maskz_expand_epi64(after_them, (__m512i)qwords_compress(lanes, ~first));
}

static inline Qwords qwords_multiply(Qwords a, Qwords b) {
  return (Qwords)_mm512_mul_epu32((__m512i)a, (__m512i)b);
}

static inline Qwords qwords_count_bits(Qwords lanes) {
  return (Qwords)_mm512_popcnt_epi64((__m512i)lanes);
}

static inline guint lanes_kept(LaneMask keep) {
  return (guint)__builtin_popcount(keep);
}

#elif defined(NQ_BUILD_avx2) /* -------------------------------------------------------------- */

#include <immintrin.h>
#define KERNEL(name) nq_avx2_##name
typedef guint32 Dwords __attribute__((vector_size(32)));
typedef guint64 Qwords __attribute__((vector_size(32)));

#define ORDER(m)                                                                                   \
  {                                                                                                \
    KEPT(m) & 7, KEPT(m) >> 4 & 7, KEPT(m) >> 8 & 7, KEPT(m) >> 12 & 7, KEPT(m) >> 16 & 7,         \
        KEPT(m) >> 20 & 7, KEPT(m) >> 24 & 7, KEPT(m) >> 28                                        \
  }
#define ORDERS_4(m) ORDER(m), ORDER((m) + 1), ORDER((m) + 2), ORDER((m) + 3)
#define ORDERS_16(m) ORDERS_4(m), ORDERS_4((m) + 4), ORDERS_4((m) + 8), ORDERS_4((m) + 12)
#define ORDERS_64(m) ORDERS_16(m), ORDERS_16((m) + 16), ORDERS_16((m) + 32), ORDERS_16((m) + 48)
#define QWORD_ORDERS(m) ORDER(m), ORDER((m) + 3), ORDER((m) + 12), ORDER((m) + 15)

static inline LaneMask dwords_nonzero(Dwords lanes) {
  return (LaneMask)_mm256_movemask_ps((__m256)(lanes == 0)) ^ 0xffU;
}

static inline LaneMask qwords_disjoint(Qwords a, Qwords b) {
  return (LaneMask)_mm256_movemask_pd((__m256d)((a & b) == 0));
}

static inline Dwords dwords_compress(Dwords lanes, LaneMask keep) {
  static const Dwords orders[] = {ORDERS_64(0U), ORDERS_64(64U), ORDERS_64(128U), ORDERS_64(192U)};
  return (Dwords)_mm256_permutevar8x32_epi32((__m256i)lanes, (__m256i)orders[keep]);
}

static inline Qwords qwords_compress(Qwords lanes, LaneMask keep) {
  static const Dwords orders[] = {QWORD_ORDERS(0U), QWORD_ORDERS(48U), QWORD_ORDERS(192U),
                                  QWORD_ORDERS(240U)};
  return (Qwords)_mm256_permutevar8x32_epi32((__m256i)lanes, (__m256i)orders[keep]);
}

static inline Qwords qwords_partition(Qwords lanes, LaneMask first) {
  return qwords_compress(lanes, first);
}

static inline Qwords qwords_multiply(Qwords a, Qwords b) {
  return (Qwords)_mm256_mul_epu32((__m256i)a, (__m256i)b);
}

/* The low nibbles look up 4 + their bits and the high ones 4 − theirs, so that the sum of absolute
 * differences adds both and totals the bytes in one step. */
static inline Qwords qwords_count_bits(Qwords lanes) {
  const guint64 nibbles = 0x0f0f0f0f0f0f0f0f;
  const Qwords plus = {0x0706060506050504, 0x0807070607060605, 0x0706060506050504,
                       0x0807070607060605};
  const Qwords minus = 0x0808080808080808 - plus;
  return (Qwords)_mm256_sad_epu8(
      _mm256_shuffle_epi8((__m256i)plus, (__m256i)(lanes & nibbles)),
      _mm256_shuffle_epi8((__m256i)minus, (__m256i)(lanes >> 4 & nibbles)));
}

static inline guint lanes_kept(LaneMask keep) {
  return (guint)__builtin_popcount(keep);
}

#elif defined(NQ_BUILD_neon) /* -------------------------------------------------------------- */

#include <arm_neon.h>
#define KERNEL(name) nq_neon_##name
typedef guint32 Dwords __attribute__((vector_size(16)));
typedef guint64 Qwords __attribute__((vector_size(16)));

/* NEON permutes bytes, so the table names the four of each lane. */
#define BYTES_AT(m, place) (0x03020100U + 0x04040404U * (KEPT(m) >> 4 * (place)&7))
#define ORDER(m)                                                                                   \
  { BYTES_AT(m, 0), BYTES_AT(m, 1), BYTES_AT(m, 2), BYTES_AT(m, 3) }
#define ORDERS_4(m) ORDER(m), ORDER((m) + 1), ORDER((m) + 2), ORDER((m) + 3)

static inline LaneMask dwords_nonzero(Dwords lanes) {
  return vaddvq_u32(vtstq_u32((uint32x4_t)lanes, (uint32x4_t)lanes) & (uint32x4_t){1, 2, 4, 8});
}

static inline LaneMask qwords_disjoint(Qwords a, Qwords b) {
  return (LaneMask)vaddvq_u64(~vtstq_u64((uint64x2_t)a, (uint64x2_t)b) & (uint64x2_t){1, 2});
}

static inline Dwords dwords_compress(Dwords lanes, LaneMask keep) {
  static const Dwords orders[] = {ORDERS_4(0U), ORDERS_4(4U), ORDERS_4(8U), ORDERS_4(12U)};
  return (Dwords)vqtbl1q_u8((uint8x16_t)lanes, (uint8x16_t)orders[keep]);
}

static inline Qwords qwords_compress(Qwords lanes, LaneMask keep) {
  static const Dwords orders[] = {ORDER(0U), ORDER(3U), ORDER(12U), ORDER(15U)};
  return (Qwords)vqtbl1q_u8((uint8x16_t)lanes, (uint8x16_t)orders[keep]);
}

static inline Qwords qwords_partition(Qwords lanes, LaneMask first) {
  return qwords_compress(lanes, first);
}

static inline Qwords qwords_multiply(Qwords a, Qwords b) {
  return (Qwords)vmulq_u32((uint32x4_t)a, (uint32x4_t)b);
}

static inline Qwords qwords_count_bits(Qwords lanes) {
  return (Qwords)vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vcntq_u8((uint8x16_t)lanes))));
}

/* NEON counts bits only in vectors, so a constant holds the answer for each mask, in a nibble. */
static inline guint lanes_kept(LaneMask keep) {
  return 0x4332322132212110 >> 4 * keep & 7;
}

#else /* The scalar twin: one lane. ----------------------------------------------------------- */

#define KERNEL(name) nq_scalar_##name
typedef guint32 Dwords;
typedef guint64 Qwords;

static inline LaneMask dwords_nonzero(Dwords lanes) {
  return lanes != 0;
}

static inline LaneMask qwords_disjoint(Qwords a, Qwords b) {
  return (a & b) == 0;
}

static inline Dwords dwords_compress(Dwords lanes, LaneMask keep) {
  return lanes;
}

static inline Qwords qwords_compress(Qwords lanes, LaneMask keep) {
  return lanes;
}

/* The lanes of `first`, and then the others. */
static inline Qwords qwords_partition(Qwords lanes, LaneMask first) {
  return lanes;
}

/* For products that fit in 32 bits. */
static inline Qwords qwords_multiply(Qwords a, Qwords b) {
  return a * b;
}

static inline Qwords qwords_count_bits(Qwords lanes) {
  return (Qwords)nq_count_bits(lanes);
}

static inline guint lanes_kept(LaneMask keep) {
  return keep;
}

#endif /* ------------------------------------------------------------------------------------- */

enum {
  DWORD_LANES = sizeof(Dwords) / sizeof(guint32),
  QWORD_LANES = sizeof(Qwords) / sizeof(guint64)
};

static inline Dwords dwords_load(const guint32 *from) {
  Dwords lanes;
  memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

static inline Qwords qwords_load(const guint64 *from) {
  Qwords lanes;
  memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

static inline void dwords_store(guint32 *to, Dwords lanes) {
  memcpy(to, &lanes, sizeof lanes);
}

static inline Qwords qwords_all(guint64 value) {
  return (Qwords){0} | value;
}

/* These two write a whole register, of which only the kept lanes mean anything. */
static inline void dwords_store_kept(guint32 *to, Dwords lanes, LaneMask keep) {
  dwords_store(to, dwords_compress(lanes, keep));
}

static inline guint64 *qwords_append_kept(guint64 *to, Qwords lanes, LaneMask keep) {
  const Qwords kept = qwords_compress(lanes, keep);
  memcpy(to, &kept, sizeof kept);
  return to + lanes_kept(keep);
}

static inline guint64 qwords_sum(Qwords lanes) {
  guint64 values[QWORD_LANES];
  memcpy(values, &lanes, sizeof values);
  guint64 sum = 0;
  for (int lane = 0; lane < QWORD_LANES; lane++)
    sum += values[lane];
  return sum;
}

/* For the last, partly filled register of a list that has `count` words left. */
static inline LaneMask qword_lanes_below(gsize count) {
  return nq_bits_below((int)MIN(count, QWORD_LANES));
}

/* All ones in the lanes from `count` on. */
static inline Qwords qwords_past(gsize count) {
  enum { WIDEST = 8 };
  static const guint64 ramp[2 * WIDEST] = {
      [WIDEST] = ~0ULL, ~0ULL, ~0ULL, ~0ULL, ~0ULL, ~0ULL, ~0ULL, ~0ULL};
  return qwords_load(ramp + WIDEST - MIN(count, QWORD_LANES));
}
