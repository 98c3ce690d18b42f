#include "family-strip.h"

#include "../fitting-label.h"
#include "../thumbnail.h"
#include "../widgets.h"
#include "symmetry.h"

enum { THUMBNAIL = 40 };

static const struct {
  const char *caption, *short_caption, *name;
} IMAGES[NQ_SYMMETRIES] = {
    {N_("Shown"), "0°", N_("The solution on show")},
    {"↻ 90°", "90°", N_("Turned a quarter clockwise")},
    {"↻ 180°", "180°", N_("Turned by half")},
    {"↻ 270°", "270°", N_("Turned three quarters clockwise")},
    {N_("Flip ↔"), "↔", N_("Flipped left to right")},
    {N_("Flip ↕"), "↕", N_("Flipped top to bottom")},
    {N_("Flip ╲"), "╲", N_("Flipped over the diagonal from top left")},
    {N_("Flip ╱"), "╱", N_("Flipped over the diagonal from top right")},
};

GtkWidget *nq_family_strip_new(void) {
  GtkWidget *strip = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP,
                                  "homogeneous", TRUE, NULL);
  for (NqSymmetry symmetry = 0; symmetry < NQ_SYMMETRIES; symmetry++) {
    GtkWidget *caption =
        nq_fitting_label_new(_(IMAGES[symmetry].caption), IMAGES[symmetry].short_caption);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child",
                     nq_column(2, nq_thumbnail_new(THUMBNAIL), nq_styled(caption, "caption")),
                     "focus-on-click", FALSE, "action-target", g_variant_new_int32((int)symmetry),
                     "action-name", "win.go-to-image", NULL);
    nq_with_tooltip(button, _(IMAGES[symmetry].name));
    gtk_box_append(GTK_BOX(strip), nq_named(nq_styled(button, "flat"), _(IMAGES[symmetry].name)));
  }
  return nq_named(nq_centred(nq_styled(strip, "family")), _("Family of turns and flips"));
}

void nq_family_strip_show(GtkWidget *strip, const NqSolution *solution) {
  gtk_widget_set_opacity(strip, solution ? 1 : 0);
  gtk_widget_set_sensitive(strip, solution != NULL);
  NqSolution images[NQ_SYMMETRIES];
  GtkWidget *button = gtk_widget_get_first_child(strip);
  for (NqSymmetry symmetry = 0; solution && symmetry < NQ_SYMMETRIES; symmetry++) {
    images[symmetry] = nq_solution_image(solution, symmetry);
    NqSymmetry same = 0;
    while (nq_solution_compare(&images[same], &images[symmetry]) != 0)
      same++;
    gtk_widget_set_visible(button, same == symmetry);
    nq_thumbnail_set(gtk_widget_get_first_child(gtk_button_get_child(GTK_BUTTON(button))),
                     nq_position_new_from_solution(&images[symmetry]));
    button = gtk_widget_get_next_sibling(button);
  }
}
