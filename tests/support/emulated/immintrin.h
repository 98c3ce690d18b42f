/* The AVX-512 instructions that lanes.h uses, in plain C, so that the 512-bit kernels are tested on
 * every processor. */
#pragma once

#include <glib.h>

typedef guint64 __m512i __attribute__((vector_size(64)));
typedef guint32 EmulatedDwords __attribute__((vector_size(64)));
typedef guint16 __mmask16;
typedef guint8 __mmask8;

static inline __m512i _mm512_setzero_si512(void) {
  return (__m512i){0};
}

static inline __mmask16 _mm512_test_epi32_mask(__m512i a, __m512i b) {
  __mmask16 mask = 0;
  for (int lane = 0; lane < 16; lane++)
    mask |= (((EmulatedDwords)(a & b))[lane] != 0) << lane;
  return mask;
}

static inline __mmask8 _mm512_cmpeq_epi64_mask(__m512i a, __m512i b) {
  __mmask8 mask = 0;
  for (int lane = 0; lane < 8; lane++)
    mask |= (a[lane] == b[lane]) << lane;
  return mask;
}

static inline __m512i _mm512_maskz_compress_epi32(__mmask16 keep, __m512i lanes) {
  EmulatedDwords kept = {0};
  for (int count = 0; keep; keep &= keep - 1)
    kept[count++] = ((EmulatedDwords)lanes)[__builtin_ctz(keep)];
  return (__m512i)kept;
}

static inline __m512i _mm512_maskz_compress_epi64(__mmask8 keep, __m512i lanes) {
  __m512i kept = {0};
  for (int count = 0; keep; keep &= keep - 1)
    kept[count++] = lanes[__builtin_ctz(keep)];
  return kept;
}

static inline __m512i _mm512_popcnt_epi64(__m512i lanes) {
  for (int lane = 0; lane < 8; lane++)
    lanes[lane] = (guint64)__builtin_popcountll(lanes[lane]);
  return lanes;
}

static inline __m512i _mm512_maskz_expand_epi64(__mmask8 places, __m512i lanes) {
  __m512i spread = {0};
  for (int count = 0; places; places &= places - 1)
    spread[__builtin_ctz(places)] = lanes[count++];
  return spread;
}

static inline __m512i _mm512_mul_epu32(__m512i a, __m512i b) {
  return (a & G_MAXUINT32) * (b & G_MAXUINT32);
}
