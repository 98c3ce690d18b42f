#include "draw/color.h"

#include <math.h>

NqColor nq_color_fade(NqColor color, double opacity) {
  const long alpha = lround(nq_color_byte(color, NQ_CHANNEL_ALPHA) * CLAMP(opacity, 0, 1));
  return (color & 0xffffff00) | (NqColor)alpha;
}

static NqColor mixed_byte(NqColor from, NqColor to, double share, NqChannel channel) {
  const double mixed =
      nq_color_channel(from, channel) * (1 - share) + nq_color_channel(to, channel) * share;
  return (NqColor)lround(255 * mixed);
}

NqColor nq_color_mix(NqColor from, NqColor to, double share) {
  const NqColor red = mixed_byte(from, to, share, NQ_CHANNEL_RED);
  const NqColor green = mixed_byte(from, to, share, NQ_CHANNEL_GREEN);
  const NqColor blue = mixed_byte(from, to, share, NQ_CHANNEL_BLUE);
  const NqColor alpha = mixed_byte(from, to, share, NQ_CHANNEL_ALPHA);
  return red << 24 | green << 16 | blue << 8 | alpha;
}
