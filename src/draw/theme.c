#include "theme.h"

#include "failure.h"

#include <glib/gi18n.h>

#define COLOURED_MARKS                                                                             \
  0x221e26ff, 0xfffdf7ff, 0x15479eff, 0xa30f1cff, 0x0d5c33ff, 0x453c38ff, 0xfff9ecff, 0xf0813aff

static const NqTheme THEMES[NQ_THEMES] = {
    {"wood", N_("Wood"), 0xf4e5c8ff, 0xd1a977ff, 0x7d5c38ff, COLOURED_MARKS},
    {"slate", N_("Slate"), 0xe9eff6ff, 0x9db5d0ff, 0x4c6380ff, COLOURED_MARKS},
    {"meadow", N_("Meadow"), 0xf0f2dcff, 0xa0bd86ff, 0x546e40ff, COLOURED_MARKS},
    {"contrast", N_("High contrast"), 0xffffffff, 0xa9a9a9ff, 0x000000ff, 0x000000ff, 0xffffffff,
     0x0020a8ff, 0x940000ff, 0x004d1aff, 0x000000ff, 0xffffffff, 0xff8c1aff},
    {"ink", N_("Ink-saving"), 0xffffffff, 0xe2e2e2ff, 0x000000ff, 0x000000ff, 0xffffffff,
     0x000000ff, 0x000000ff, 0x000000ff, 0x303030ff, 0xffffffff, 0x9a9a9aff},
};

const NqTheme *nq_theme(NqThemeId id) {
  return &THEMES[id];
}

gboolean nq_theme_parse(const char *name, NqThemeId *id, GError **error) {
  g_autoptr(GString) names = g_string_new(NULL);
  for (*id = 0; *id < NQ_THEMES; ++*id) {
    if (g_str_equal(name, THEMES[*id].name))
      return TRUE;
    g_string_append_printf(names, "%s%s", *id ? ", " : "", THEMES[*id].name);
  }
  return nq_fail(error, NQ_ERROR_INVALID, _("Unknown theme “%s”: use one of %s"), name, names->str);
}
