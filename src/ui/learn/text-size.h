/* The size of the text on the Learn page: all that is inside a widget of the class "learn-text".
 * It grows with the page, above all in full screen, and the user can make it larger and smaller. */
#pragma once

#include <gtk/gtk.h>

#define NQ_TYPE_TEXT_SIZE (nq_text_size_get_type())
G_DECLARE_FINAL_TYPE(NqTextSize, nq_text_size, NQ, TEXT_SIZE, GObject)

/* It has its effect for as long as it lives. */
NqTextSize *nq_text_size_new(void);

void nq_text_size_follow_page(NqTextSize *self, int width, int height, gboolean full_screen);

/* The user's share in it; 1 at first. */
double nq_chosen_text_scale(void);

/* By so many steps. FALSE if that is past the smallest, or the largest that the page has room for.
 */
gboolean nq_text_size_change(NqTextSize *self, int steps);
