/* Builds the placements of half a board from those of its two quadrants. Compiled once for each
 * instruction set. */
#include "kernel-private.h"
#include "lanes.h"

void KERNEL(pair)(const NqQuadrant *north, const NqQuadrant *south, NqWords *half) {
  half->length = 0;
  nq_words_reserve(half, 0);
  for (int bucket = 0; bucket < north->buckets; bucket++) {
    const int opposite = north->buckets - 1 - bucket;
    const guint64 *north_words = north->words.at + north->start[bucket];
    const guint64 *south_words = south->words.at + south->start[opposite];
    const gsize north_length = north->start[bucket + 1] - north->start[bucket];
    const gsize south_length = south->start[opposite + 1] - south->start[opposite];
    nq_words_reserve(half, half->length + north_length * south_length);

    guint64 *end = half->at + half->length;
    for (gsize s = 0; s < south_length; s += QWORD_LANES) {
      const Qwords lower = qwords_load(south_words + s) | qwords_past(south_length - s);
      for (gsize n = 0; n < north_length; n++) {
        const Qwords upper = qwords_all(north_words[n]);
        end = qwords_append_kept(end, upper | lower, qwords_disjoint(upper, lower));
      }
    }
    half->length = (gsize)(end - half->at);
  }
}

void KERNEL(select)(const NqWords *words, guint64 mask, guint64 wanted, NqWords *kept) {
  nq_words_reserve(kept, words->length);
  const guint64 *from = words->at;
  const gsize length = words->length;
  guint64 *end = kept->at;
  for (gsize i = 0; i < length; i += QWORD_LANES) {
    const Qwords lanes = qwords_load(from + i);
    const LaneMask keep = qwords_disjoint(lanes ^ wanted, qwords_all(mask));
    end = qwords_append_kept(end, lanes & ~NQ_SPARE_BITS, keep & qword_lanes_below(length - i));
  }
  kept->length = (gsize)(end - kept->at);
}
