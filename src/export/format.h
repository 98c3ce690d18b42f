/* The kinds of picture file. Each has a file in formats/, and a row in the table in formats.c. */
#pragma once

#include "base/sink.h"
#include "draw/document.h"

typedef struct {
  const char *extension; /* without the dot */
  const char *title;     /* for the dialog; a name that needs no translation */
  guint setting;         /* its value of "export-format", which must never change */
  gboolean in_pixels;    /* or else in points */
  gboolean is_raster;
  /* Without either of these, only the first page is written. */
  gboolean has_pages;
  gboolean is_animated; /* and never transparent */

  /* Both optional. They refuse what the format cannot hold: before the layout, and after it. */
  gboolean (*check_queens)(guint64 queens, GError **error);
  gboolean (*check_document)(const NqDocument *document, GError **error);
  /* A background of 0 is transparent. */
  gboolean (*write)(const NqDocument *document, NqColor background, NqSink sink, NqWatch *watch,
                    GError **error);
} NqFileFormat;

extern const NqFileFormat nq_png_format, nq_pdf_format, nq_tikz_fragment_format;

/* Ends in NULL. */
const NqFileFormat *const *nq_file_formats(void);

/* By the name's ending. Fails, and names the endings that there are. */
const NqFileFormat *nq_file_format_for_name(const char *name, GError **error);

/* The first format, if none has that value. */
const NqFileFormat *nq_file_format_for_setting(guint setting);
