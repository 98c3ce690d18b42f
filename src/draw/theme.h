/* Board colours. Every mark has a contrast of 3:1 or more on both squares, and numbers 4.5:1. */
#pragma once

#include "draw/color.h"

typedef enum {
  NQ_THEME_WOOD,
  NQ_THEME_SLATE,
  NQ_THEME_MEADOW,
  NQ_THEME_CONTRAST,
  NQ_THEME_INK,
  NQ_THEMES
} NqThemeId;

typedef struct {
  const char *name;  /* for the command line and the settings */
  const char *title; /* to be translated */
  NqColor light, dark, frame;
  NqColor queen, halo; /* the halo also fills the signs on badges */
  NqColor pinned, conflict, good, note;
  NqColor row_distance, column_distance; /* of a diagonal */
  NqColor pen, marker;                   /* for what a person draws */
  NqColor shade;                         /* laid over attacked squares */
  NqColor cold, hot;
  gboolean saves_ink; /* regions then have borders alone */
} NqTheme;

static const NqColor NQ_PAPER_COLOR = 0xffffffff;
static const NqColor NQ_PRINT_COLOR = 0x2b2b30ff; /* words on paper */

const NqTheme *nq_theme(NqThemeId id);
NqColor nq_region_color(const NqTheme *theme, int region);
gboolean nq_theme_parse(const char *name, NqThemeId *id, GError **error);
