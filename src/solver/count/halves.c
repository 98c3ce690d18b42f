/* Builds the placements of half a board from those of its two quadrants. Compiled once for each
 * instruction set. */
#include "solver/count/kernel-private.h"
#include "solver/count/lanes.h"

/* `sources` is NULL, or not, as a constant. */
static ALWAYS_INLINE void pair_buckets(const NqQuadrant *north, const NqQuadrant *south,
                                       NqWordList *half, NqWordList *sources) {
  static const guint64 LANE_NUMBERS[NQ_WIDEST_REGISTER] = {0, 1, 2, 3, 4, 5, 6, 7};
  nq_word_list_reserve(half, 0);
  for (int bucket = 0; bucket < north->buckets; bucket++) {
    const int opposite = north->buckets - 1 - bucket;
    const gsize north_start = north->start[bucket], north_end = north->start[bucket + 1];
    const gsize south_start = south->start[opposite], south_end = south->start[opposite + 1];
    if (north_start == north_end)
      continue;
    const gsize most = half->length + (north_end - north_start) * (south_end - south_start);
    nq_word_list_reserve(half, most);
    if (sources)
      nq_word_list_reserve(sources, most);

    const guint64 *north_words = north->words.at;
    guint64 *end = half->at + half->length;
    guint64 *sources_end = sources ? sources->at + half->length : NULL;
    for (gsize s = south_start; s < south_end; s += QWORD_LANES) {
      const Qwords lower = qwords_load(south->words.at + s) | qwords_past(south_end - s);
      const Qwords lower_sources = qwords_load(LANE_NUMBERS) + s;
      for (gsize n = north_start; n < north_end; n++) {
        const Qwords upper = qwords_all(north_words[n]);
        const LaneMask fitting = qwords_disjoint(upper, lower);
        end = qwords_append_kept(end, (upper | lower) & ~NQ_SPARE_BITS, fitting);
        if (sources)
          sources_end = qwords_append_kept(
              sources_end, lower_sources | (guint64)n << NQ_NORTH_SOURCE_SHIFT, fitting);
      }
    }
    half->length = (gsize)(end - half->at);
  }
}

void KERNEL(pair)(const NqQuadrant *first, const NqQuadrant *second, NqWordList *half) {
  pair_buckets(first, second, half, NULL);
}

void KERNEL(pair_with_sources)(const NqQuadrant *north, const NqQuadrant *south, NqWordList *half,
                               NqWordList *sources) {
  g_assert(sources != NULL);
  pair_buckets(north, south, half, sources);
}

void KERNEL(select)(const NqWordList *words, guint64 mask, guint64 wanted, NqWordList *kept) {
  nq_word_list_reserve(kept, words->length);
  const guint64 *from = words->at;
  const gsize length = words->length;
  guint64 *end = kept->at;
  for (gsize i = 0; i < length; i += QWORD_LANES) {
    const Qwords lanes = qwords_load(from + i);
    const LaneMask keep = qwords_disjoint(lanes ^ wanted, qwords_all(mask));
    end = qwords_append_kept(end, lanes, keep & qword_lanes_below(length - i));
  }
  kept->length = (gsize)(end - kept->at);
}
