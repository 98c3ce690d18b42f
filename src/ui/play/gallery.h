/* The collection: the families of the small boards, with a gap for each that is still to be found.
 */
#pragma once

#include "collection.h"

#include <gtk/gtk.h>

void nq_gallery_show(GtkWidget *parent, const NqCollection *collection);

/* "3 of 12", for one size, or for all where that is 0. */
char *nq_gallery_describe(const NqCollection *collection, int size);
