/* Pages that can be painted on any canvas: what a file, a printer and the preview all take. */
#pragma once

#include "base/watch.h"
#include "draw/canvas.h"

typedef struct NqDocument NqDocument;
struct NqDocument {
  int pages;
  double width, height;
  gboolean on_paper; /* the size is a sheet's, with margins of its own */
  int delay;         /* from one page to the next in an animation, in milliseconds */
  const char *title; /* for the file's properties; or NULL */
  /* Paints no background. It may stop early when the watch does. */
  void (*paint)(const NqDocument *document, NqCanvas *canvas, int page, NqWatch *watch);
  void (*free)(NqDocument *document);
};

/* One page of another document, which must outlive it. Free none of it. */
typedef struct {
  NqDocument parent;
  const NqDocument *whole;
  int page;
} NqSinglePage;

NqSinglePage nq_single_page(const NqDocument *whole, int page);

static inline void nq_document_free(NqDocument *document) {
  document->free(document);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqDocument, nq_document_free)
