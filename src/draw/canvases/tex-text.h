/* Text as TeX must be given it, so that none of it is read as markup. */
#pragma once

#include <glib.h>

/* For any pdfLaTeX. NULL if the words hold a sign that it may have no glyph for. */
char *nq_tex_escape_if_plain(const char *words);

/* For a document of the user's own, whose fonts must have the letters that are not ASCII. */
char *nq_tex_escape(const char *words, gboolean monospaced);
