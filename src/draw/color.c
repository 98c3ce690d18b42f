#include "draw/color.h"

#include <math.h>

NqColor nq_color_fade(NqColor color, double opacity) {
  const long alpha = lround(nq_color_byte(color, NQ_CHANNEL_ALPHA) * CLAMP(opacity, 0, 1));
  return (color & 0xffffff00) | (NqColor)alpha;
}

NqColor nq_color_mix(NqColor from, NqColor to, double share) {
  NqColor mixed = 0;
  for (NqChannel channel = NQ_CHANNEL_RED; channel <= NQ_CHANNEL_ALPHA; channel++) {
    const double value =
        nq_color_channel(from, channel) * (1 - share) + nq_color_channel(to, channel) * share;
    mixed = mixed << 8 | (NqColor)lround(255 * value);
  }
  return mixed;
}
