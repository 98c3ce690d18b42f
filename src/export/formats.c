#include "export/format.h"

#include "base/failure.h"
#include "base/file-names.h"

#include <glib/gi18n.h>

extern const NqFileFormat nq_gif_format;
extern const NqFileFormat nq_svg_format;
extern const NqFileFormat nq_tikz_format;

/* In the dialog's order. */
static const NqFileFormat *const FORMATS[] = {
    &nq_png_format, &nq_svg_format,           &nq_pdf_format, &nq_tikz_format,
    &nq_gif_format, &nq_tikz_fragment_format, NULL,
};

enum { FORMAT_COUNT = G_N_ELEMENTS(FORMATS) - 1 };

const NqFileFormat *const *nq_file_formats(void) {
  return FORMATS;
}

static void fail_unknown_ending(const char *name, GError **error) {
  const gsize last = FORMAT_COUNT - 1;
  g_autoptr(GString) all_but_last = g_string_new(NULL);
  for (gsize i = 0; i < last; i++) {
    if (i > 0)
      /* Translators: this stands between the items of a list. */
      g_string_append(all_but_last, _(", "));
    g_string_append_printf(all_but_last, ".%s", FORMATS[i]->extension);
  }
  g_autofree char *shown = nq_display_path(name);
  /* Translators: as in “a.jpg” must end in .png, .svg or .pdf */
  nq_fail(error, NQ_ERROR_INVALID, _("“%s” must end in %s or .%s"), shown, all_but_last->str,
          FORMATS[last]->extension);
}

const NqFileFormat *nq_file_format_for_name(const char *name, GError **error) {
  const char *dot = strrchr(name, '.');
  if (dot) {
    for (gsize i = 0; i < FORMAT_COUNT; i++)
      if (g_ascii_strcasecmp(dot + 1, FORMATS[i]->extension) == 0)
        return FORMATS[i];
  }
  fail_unknown_ending(name, error);
  return NULL;
}

const NqFileFormat *nq_file_format_for_setting(guint setting) {
  for (gsize i = 0; i < FORMAT_COUNT; i++)
    if (FORMATS[i]->setting == setting)
      return FORMATS[i];
  return FORMATS[0];
}
