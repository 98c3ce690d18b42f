/* Pages that can be painted on any canvas: what a file, a printer and the preview all take. */
#pragma once

#include "base/watch.h"
#include "draw/canvas.h"

/* The first member of a larger struct, which holds what the pages show. */
typedef struct NqDocument NqDocument;
struct NqDocument {
  int pages;
  int answer_pages; /* how many of the last are a worksheet's answers */
  double width, height;
  gboolean on_paper; /* the size is a sheet's, with margins of its own */
  int delay;         /* from one page to the next in an animation, in milliseconds */
  const char *title; /* for the file's properties; or NULL */
  guint boards;      /* on a sheet of boards, without its answers; or 0 */
  /* Paints no background. It may stop early when the watch does. */
  void (*paint)(const NqDocument *document, NqCanvas *canvas, int page, NqWatch *watch);
  /* Optional. Frees what the larger struct points to. */
  void (*clear)(NqDocument *document);
};

static inline void nq_document_free(NqDocument *document) {
  if (document->clear)
    document->clear(document);
  g_free(document);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqDocument, nq_document_free)
