/* A GtkListView's new rows have no height until they are laid out, and GTK warns if the list is
 * scrolled to them before. */
#pragma once

#include <gtk/gtk.h>

/* From each change of its rows, and each time that it comes into view, the list ignores scrolling
 * until it is laid out. That puts the scrollbar right. The wheel's turns wait for the next layout.
 * The list must already have its selection model and its scrolled window, and must keep those, its
 * adjustment and its window. */
void nq_guard_scrolling(GtkListView *list);
