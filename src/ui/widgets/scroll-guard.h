/* A GtkListView's new rows have no height until they are laid out, and GTK warns if the list is
 * scrolled to them before. */
#pragma once

#include <gtk/gtk.h>

/* From each change of its rows until their layout, the list ignores scrolling. The layout then puts
 * the scrollbar right. The list must already have its selection model, and keep it. */
void nq_guard_scrolling(GtkListView *list);
