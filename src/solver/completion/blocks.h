/* A block of 32 lanes, and the few things that the exact search does with one, in each instruction
 * set. The scalar version, at the end, says what each must do. */
#pragma once

#include "solver/completion/lane-table.h"

enum { SQUARE_BITS = NQ_LANE_IS_OPEN - 1 };

/* How much choice a line with so many squares leaves: about 16 log₂ of their number. */
static const guint8 CHOICE[16] = {0, 0, 16, 25, 32, 37, 41, 45, 48, 51, 53, 55, 57, 59, 61, 63};

#if defined(NQ_BUILD_avx512)
#include <immintrin.h>
#define KERNEL(name) nq_avx512_##name

typedef __m512i Block;

static inline Block block_load(const guint16 *lanes) {
  return _mm512_load_si512(lanes);
}

static inline void block_store(guint16 *lanes, Block block) {
  _mm512_store_si512(lanes, block);
}

static inline Block block_of(guint16 lane) {
  return _mm512_set1_epi16((short)lane);
}

static inline Block block_and(Block a, Block b) {
  return _mm512_and_si512(a, b);
}

static inline Block block_or(Block a, Block b) {
  return _mm512_or_si512(a, b);
}

static inline Block block_min(Block a, Block b) {
  return _mm512_min_epu16(a, b);
}

static inline Block block_add(Block a, Block b) {
  return _mm512_add_epi16(a, b);
}

static inline guint32 block_equal(Block a, Block b) {
  return _mm512_cmpeq_epi16_mask(a, b);
}

static inline Block block_count_bits(Block block) {
  return _mm512_popcnt_epi16(block);
}

static inline Block block_choice(Block counts) {
  return _mm512_shuffle_epi8(_mm512_broadcast_i32x4(_mm_loadu_si128((const void *)CHOICE)), counts);
}

static inline int block_sum(Block block) {
  return _mm512_reduce_add_epi32(_mm512_madd_epi16(block, block_of(1)));
}

#elif defined(NQ_BUILD_avx2)
#include <immintrin.h>
#define KERNEL(name) nq_avx2_##name

enum { HALF_BLOCK = NQ_BLOCK_LANES / 2 };

typedef struct {
  __m256i low, high;
} Block;

static inline Block block_load(const guint16 *lanes) {
  return (Block){_mm256_load_si256((const void *)lanes),
                 _mm256_load_si256((const void *)&lanes[HALF_BLOCK])};
}

static inline void block_store(guint16 *lanes, Block block) {
  _mm256_store_si256((void *)lanes, block.low);
  _mm256_store_si256((void *)&lanes[HALF_BLOCK], block.high);
}

static inline Block block_of(guint16 lane) {
  return (Block){_mm256_set1_epi16((short)lane), _mm256_set1_epi16((short)lane)};
}

static inline Block block_and(Block a, Block b) {
  return (Block){_mm256_and_si256(a.low, b.low), _mm256_and_si256(a.high, b.high)};
}

static inline Block block_or(Block a, Block b) {
  return (Block){_mm256_or_si256(a.low, b.low), _mm256_or_si256(a.high, b.high)};
}

static inline Block block_min(Block a, Block b) {
  return (Block){_mm256_min_epu16(a.low, b.low), _mm256_min_epu16(a.high, b.high)};
}

static inline Block block_add(Block a, Block b) {
  return (Block){_mm256_add_epi16(a.low, b.low), _mm256_add_epi16(a.high, b.high)};
}

/* Packing leaves the quarters of the block in the order 0, 2, 1, 3. */
static inline guint32 block_equal(Block a, Block b) {
  const __m256i bytes =
      _mm256_packs_epi16(_mm256_cmpeq_epi16(a.low, b.low), _mm256_cmpeq_epi16(a.high, b.high));
  return (guint32)_mm256_movemask_epi8(_mm256_permute4x64_epi64(bytes, _MM_SHUFFLE(3, 1, 2, 0)));
}

static inline __m256i look_up(const guint8 *sixteen_bytes, __m256i indices) {
  return _mm256_shuffle_epi8(
      _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)sixteen_bytes)), indices);
}

static inline __m256i count_bits_in_lanes(__m256i lanes) {
  static const guint8 BITS_IN_NIBBLE[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
  const __m256i nibble = _mm256_set1_epi8(0x0f);
  const __m256i low = look_up(BITS_IN_NIBBLE, _mm256_and_si256(lanes, nibble));
  const __m256i high =
      look_up(BITS_IN_NIBBLE, _mm256_and_si256(_mm256_srli_epi16(lanes, 4), nibble));
  return _mm256_maddubs_epi16(_mm256_add_epi8(low, high), _mm256_set1_epi8(1));
}

static inline Block block_count_bits(Block block) {
  return (Block){count_bits_in_lanes(block.low), count_bits_in_lanes(block.high)};
}

static inline Block block_choice(Block counts) {
  return (Block){look_up(CHOICE, counts.low), look_up(CHOICE, counts.high)};
}

static inline int block_sum(Block block) {
  const __m256i eight =
      _mm256_madd_epi16(_mm256_add_epi16(block.low, block.high), _mm256_set1_epi16(1));
  const __m128i four =
      _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256(eight, 1));
  const __m128i two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
  return _mm_cvtsi128_si32(two) + _mm_extract_epi32(two, 1);
}

#elif defined(NQ_BUILD_neon)
#include <arm_neon.h>
#define KERNEL(name) nq_neon_##name

enum { QUARTER_BLOCK = NQ_BLOCK_LANES / 4 };

typedef struct {
  uint16x8_t first, second, third, fourth;
} Block;

#define EACH_QUARTER(operation, a, b)                                                              \
  ((Block){operation((a).first, (b).first), operation((a).second, (b).second),                     \
           operation((a).third, (b).third), operation((a).fourth, (b).fourth)})

static inline Block block_load(const guint16 *lanes) {
  return (Block){vld1q_u16(lanes), vld1q_u16(lanes + QUARTER_BLOCK),
                 vld1q_u16(lanes + 2 * QUARTER_BLOCK), vld1q_u16(lanes + 3 * QUARTER_BLOCK)};
}

static inline void block_store(guint16 *lanes, Block block) {
  vst1q_u16(lanes, block.first);
  vst1q_u16(lanes + QUARTER_BLOCK, block.second);
  vst1q_u16(lanes + 2 * QUARTER_BLOCK, block.third);
  vst1q_u16(lanes + 3 * QUARTER_BLOCK, block.fourth);
}

static inline Block block_of(guint16 lane) {
  const uint16x8_t quarter = vdupq_n_u16(lane);
  return (Block){quarter, quarter, quarter, quarter};
}

static inline Block block_and(Block a, Block b) {
  return EACH_QUARTER(vandq_u16, a, b);
}

static inline Block block_or(Block a, Block b) {
  return EACH_QUARTER(vorrq_u16, a, b);
}

static inline Block block_min(Block a, Block b) {
  return EACH_QUARTER(vminq_u16, a, b);
}

static inline Block block_add(Block a, Block b) {
  return EACH_QUARTER(vaddq_u16, a, b);
}

/* Each lane becomes a byte with its own bit, and adding neighbours three times gathers eight. */
static inline guint32 block_equal(Block a, Block b) {
  const uint8x16_t bits = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
  const Block equal = EACH_QUARTER(vceqq_u16, a, b);
  const uint8x16_t low = vuzp1q_u8((uint8x16_t)equal.first, (uint8x16_t)equal.second) & bits;
  const uint8x16_t high = vuzp1q_u8((uint8x16_t)equal.third, (uint8x16_t)equal.fourth) & bits;
  const uint8x16_t twos = vpaddq_u8(low, high);
  const uint8x16_t fours = vpaddq_u8(twos, twos);
  return vgetq_lane_u32((uint32x4_t)vpaddq_u8(fours, fours), 0);
}

static inline uint16x8_t count_bits_in_lanes(uint16x8_t lanes) {
  return vpaddlq_u8(vcntq_u8((uint8x16_t)lanes));
}

static inline Block block_count_bits(Block block) {
  return (Block){count_bits_in_lanes(block.first), count_bits_in_lanes(block.second),
                 count_bits_in_lanes(block.third), count_bits_in_lanes(block.fourth)};
}

static inline uint16x8_t choice_in_lanes(uint16x8_t counts) {
  return (uint16x8_t)vqtbl1q_u8(vld1q_u8(CHOICE), (uint8x16_t)counts);
}

static inline Block block_choice(Block counts) {
  return (Block){choice_in_lanes(counts.first), choice_in_lanes(counts.second),
                 choice_in_lanes(counts.third), choice_in_lanes(counts.fourth)};
}

static inline int block_sum(Block block) {
  return (int)vaddvq_u32(
      vpadalq_u16(vpaddlq_u16(block.first + block.second), block.third + block.fourth));
}

#else
#include <string.h>
#define KERNEL(name) nq_scalar_##name

typedef struct {
  guint16 lanes[NQ_BLOCK_LANES];
} Block;

static inline Block block_load(const guint16 *lanes) {
  Block block;
  memcpy(block.lanes, lanes, sizeof block.lanes);
  return block;
}

static inline void block_store(guint16 *lanes, Block block) {
  memcpy(lanes, block.lanes, sizeof block.lanes);
}

static inline Block block_of(guint16 lane) {
  Block block;
  for (int i = 0; i < NQ_BLOCK_LANES; i++)
    block.lanes[i] = lane;
  return block;
}

static inline Block block_and(Block a, Block b) {
  for (int i = 0; i < NQ_BLOCK_LANES; i++)
    a.lanes[i] &= b.lanes[i];
  return a;
}

static inline Block block_or(Block a, Block b) {
  for (int i = 0; i < NQ_BLOCK_LANES; i++)
    a.lanes[i] |= b.lanes[i];
  return a;
}

static inline Block block_min(Block a, Block b) {
  for (int i = 0; i < NQ_BLOCK_LANES; i++)
    a.lanes[i] = MIN(a.lanes[i], b.lanes[i]);
  return a;
}

/* Each lane wraps round on its own. */
static inline Block block_add(Block a, Block b) {
  for (int i = 0; i < NQ_BLOCK_LANES; i++)
    a.lanes[i] = (guint16)(a.lanes[i] + b.lanes[i]);
  return a;
}

/* The set of the lanes that are the same in both. */
static inline guint32 block_equal(Block a, Block b) {
  guint32 equal = 0;
  for (int i = 0; i < NQ_BLOCK_LANES; i++)
    equal |= (guint32)(a.lanes[i] == b.lanes[i]) << i;
  return equal;
}

static inline Block block_count_bits(Block block) {
  for (int i = 0; i < NQ_BLOCK_LANES; i++)
    block.lanes[i] = (guint16)nq_count_bits(block.lanes[i]);
  return block;
}

static inline Block block_choice(Block counts) {
  for (int i = 0; i < NQ_BLOCK_LANES; i++)
    counts.lanes[i] = CHOICE[counts.lanes[i]];
  return counts;
}

/* The lanes must be small enough to be added in pairs. */
static inline int block_sum(Block block) {
  int sum = 0;
  for (int i = 0; i < NQ_BLOCK_LANES; i++)
    sum += block.lanes[i];
  return sum;
}
#endif
