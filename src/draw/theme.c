#include "draw/theme.h"

#include "base/failure.h"

#include <glib/gi18n.h>

/* What the three coloured themes share. */
#define COLOURED_MARKS                                                                             \
  .queen = 0x221e26ff, .halo = 0xfffdf7ff, .pinned = 0x15479eff, .conflict = 0xa30f1cff,           \
  .good = 0x0d5c33ff, .note = 0x453c38ff, .row_distance = 0x00545eff,                              \
  .column_distance = 0x74208fff, .pen = 0x1440c8ff, .marker = 0xffe92bff, .cold = 0xfff9ecff,      \
  .hot = 0xf0813aff

static const NqTheme THEMES[NQ_THEMES] = {
    [NQ_THEME_WOOD] = {.name = "wood",
                       .title = N_("Wood"),
                       .light = 0xf4e5c8ff,
                       .dark = 0xd1a977ff,
                       .frame = 0x7d5c38ff,
                       .shade = 0x6f7c9aa0,
                       COLOURED_MARKS},
    [NQ_THEME_SLATE] = {.name = "slate",
                        .title = N_("Slate"),
                        .light = 0xe9eff6ff,
                        .dark = 0x9db5d0ff,
                        .frame = 0x4c6380ff,
                        .shade = 0x8d786ca0,
                        COLOURED_MARKS},
    [NQ_THEME_MEADOW] = {.name = "meadow",
                         .title = N_("Meadow"),
                         .light = 0xf0f2dcff,
                         .dark = 0xa0bd86ff,
                         .frame = 0x546e40ff,
                         .shade = 0x7f7894a0,
                         COLOURED_MARKS},
    [NQ_THEME_CONTRAST] = {.name = "contrast",
                           .title = N_("High contrast"),
                           .light = 0xffffffff,
                           .dark = 0xa9a9a9ff,
                           .frame = 0x000000ff,
                           .queen = 0x000000ff,
                           .halo = 0xffffffff,
                           .pinned = 0x0020a8ff,
                           .conflict = 0x940000ff,
                           .good = 0x004d1aff,
                           .note = 0x000000ff,
                           .row_distance = 0x004850ff,
                           .column_distance = 0x60007aff,
                           .pen = 0x0020a8ff,
                           .marker = 0xffe92bff,
                           .shade = 0x4060a0b0,
                           .cold = 0xffffffff,
                           .hot = 0xff8c1aff},
    [NQ_THEME_INK] = {.name = "ink",
                      .title = N_("Ink-saving"),
                      .light = 0xffffffff,
                      .dark = 0xe2e2e2ff,
                      .frame = 0x000000ff,
                      .queen = 0x000000ff,
                      .halo = 0xffffffff,
                      .pinned = 0x000000ff,
                      .conflict = 0x000000ff,
                      .good = 0x000000ff,
                      .note = 0x303030ff,
                      .row_distance = 0x303030ff,
                      .column_distance = 0x303030ff,
                      .pen = 0x303030ff,
                      .marker = 0xc8c8c8ff,
                      .shade = 0x00000048,
                      .cold = 0xffffffff,
                      .hot = 0x9a9a9aff,
                      .saves_ink = TRUE},
};

const NqTheme *nq_theme(NqThemeId id) {
  return &THEMES[id];
}

NqColor nq_region_color(const NqTheme *theme, int region) {
  /* Any two can be neighbours, so each pair differs for an eye that is blind to red or to green
   * too. That takes lightness as well as hue. */
  static const NqColor COLORS[] = {0xffd371ff, 0xb1c9ffff, 0xf5ac87ff, 0xa0eeb4ff,
                                   0xb698f7ff, 0xebffa3ff, 0x32d2bdff, 0xec8c9dff,
                                   0xb7edfeff, 0xbda751ff, 0x75b1c8ff, 0xf9f2eaff};
  return theme->saves_ink ? theme->light : COLORS[(gsize)region % G_N_ELEMENTS(COLORS)];
}

gboolean nq_theme_parse(const char *name, NqThemeId *id, GError **error) {
  g_autoptr(GString) names = g_string_new(NULL);
  for (NqThemeId theme = 0; theme < NQ_THEMES; theme++) {
    if (g_str_equal(name, THEMES[theme].name)) {
      *id = theme;
      return TRUE;
    }
    if (names->len > 0)
      g_string_append(names, ", ");
    g_string_append(names, THEMES[theme].name);
  }
  return nq_fail(error, NQ_ERROR_INVALID, _("Unknown theme “%s”: use one of %s"), name, names->str);
}
