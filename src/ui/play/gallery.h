/* The collection: the families of the small boards, with a gap for each that is yet to be found. */
#pragma once

#include "puzzles/collection.h"
#include "ui/widgets/dialog.h"

#define NQ_TYPE_GALLERY (nq_gallery_get_type())
G_DECLARE_FINAL_TYPE(NqGallery, nq_gallery, NQ, GALLERY, NqDialog)

void nq_gallery_show(GtkWidget *parent, const NqCollection *collection);
