#include "draw/document.h"

static void paint_single_page(const NqDocument *document, NqCanvas *canvas, int page,
                              NqWatch *watch) {
  const NqSinglePage *self = (const NqSinglePage *)document;
  self->whole->paint(self->whole, canvas, self->page, watch);
}

NqSinglePage nq_single_page(const NqDocument *whole, int page) {
  NqSinglePage single = {.parent = *whole, .whole = whole, .page = page};
  single.parent.pages = 1;
  single.parent.paint = paint_single_page;
  single.parent.free = NULL;
  return single;
}
