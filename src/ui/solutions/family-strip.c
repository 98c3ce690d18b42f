#include "family-strip.h"

#include "board/thumbnail.h"
#include "symmetry.h"
#include "widgets/fitting-label.h"
#include "widgets/widgets.h"

enum { THUMBNAIL = 40, CAPTION_GAP = 2 };

static const struct {
  const char *caption, *short_caption, *name;
} IMAGES[NQ_SYMMETRIES] = {
    [NQ_IDENTITY] = {.caption = N_("Shown"),
                     .short_caption = "0°",
                     .name = N_("The solution on show")},
    [NQ_QUARTER_TURN] = {.caption = "↻ 90°",
                         .short_caption = "90°",
                         .name = N_("Turned a quarter clockwise")},
    [NQ_HALF_TURN] = {.caption = "↻ 180°", .short_caption = "180°", .name = N_("Turned by half")},
    [NQ_THREE_QUARTER_TURN] = {.caption = "↻ 270°",
                               .short_caption = "270°",
                               .name = N_("Turned three quarters clockwise")},
    [NQ_FLIP_LEFT_RIGHT] = {.caption = N_("Flip ↔"),
                            .short_caption = "↔",
                            .name = N_("Flipped left to right")},
    [NQ_FLIP_TOP_BOTTOM] = {.caption = N_("Flip ↕"),
                            .short_caption = "↕",
                            .name = N_("Flipped top to bottom")},
    [NQ_FLIP_FALLING] = {.caption = N_("Flip ╲"),
                         .short_caption = "╲",
                         .name = N_("Flipped over the diagonal from top left")},
    [NQ_FLIP_RISING] = {.caption = N_("Flip ╱"),
                        .short_caption = "╱",
                        .name = N_("Flipped over the diagonal from top right")},
};

struct _NqFamilyStrip {
  GtkBox parent;
  GtkWidget *buttons[NQ_SYMMETRIES], *thumbnails[NQ_SYMMETRIES];
};

G_DEFINE_FINAL_TYPE(NqFamilyStrip, nq_family_strip, GTK_TYPE_BOX)

static GtkWidget *new_button(NqSymmetry symmetry, GtkWidget *thumbnail) {
  const char *name = _(IMAGES[symmetry].name);
  GtkWidget *caption =
      nq_fitting_label_new(_(IMAGES[symmetry].caption), IMAGES[symmetry].short_caption);
  GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, CAPTION_GAP);
  gtk_box_append(GTK_BOX(column), thumbnail);
  gtk_box_append(GTK_BOX(column), nq_styled(caption, "caption"));
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "child", column, "focus-on-click", FALSE, "action-target",
                   g_variant_new_int32((int)symmetry), "action-name", "win.go-to-image", NULL);
  return nq_named(nq_with_tooltip(nq_styled(button, "flat"), name), name);
}

static void nq_family_strip_class_init(NqFamilyStripClass *class) {
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void nq_family_strip_init(NqFamilyStrip *self) {
  for (NqSymmetry symmetry = 0; symmetry < NQ_SYMMETRIES; symmetry++) {
    self->thumbnails[symmetry] = nq_thumbnail_new(THUMBNAIL);
    self->buttons[symmetry] = new_button(symmetry, self->thumbnails[symmetry]);
    gtk_box_append(GTK_BOX(self), self->buttons[symmetry]);
  }
}

void nq_family_strip_show(NqFamilyStrip *strip, const NqSolution *solution) {
  gtk_widget_set_opacity(GTK_WIDGET(strip), solution ? 1 : 0);
  gtk_widget_set_sensitive(GTK_WIDGET(strip), solution != NULL);
  if (!solution)
    return;
  NqSolution images[NQ_SYMMETRIES];
  for (NqSymmetry symmetry = 0; symmetry < NQ_SYMMETRIES; symmetry++) {
    images[symmetry] = nq_solution_image(solution, symmetry);
    NqSymmetry first_alike = 0;
    while (nq_solution_compare(&images[first_alike], &images[symmetry]) != 0)
      first_alike++;
    gtk_widget_set_visible(strip->buttons[symmetry], first_alike == symmetry);
    nq_thumbnail_set(strip->thumbnails[symmetry], nq_position_new_from_solution(&images[symmetry]));
  }
}
