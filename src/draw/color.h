#pragma once

#include <glib.h>

/* 0xRRGGBBAA. 0 draws nothing. */
typedef guint32 NqColor;

/* Each value is the place of the channel's byte, from the left. */
typedef enum {
  NQ_CHANNEL_RED = 0,
  NQ_CHANNEL_GREEN = 1,
  NQ_CHANNEL_BLUE = 2,
  NQ_CHANNEL_ALPHA = 3,
} NqChannel;

/* From 0 to 255. */
static inline guint nq_color_byte(NqColor color, NqChannel channel) {
  return (color >> (24 - 8 * channel)) & 0xff;
}

/* From 0 to 1. */
static inline double nq_color_channel(NqColor color, NqChannel channel) {
  return nq_color_byte(color, channel) / 255.0;
}

static inline gboolean nq_color_is_opaque(NqColor color) {
  return nq_color_byte(color, NQ_CHANNEL_ALPHA) == 0xff;
}

NqColor nq_color_fade(NqColor color, double opacity);

/* A `share` of 0 gives `from`, and 1 gives `to`. */
NqColor nq_color_mix(NqColor from, NqColor to, double share);
