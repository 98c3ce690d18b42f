#include "ui/solutions/family-button.h"

#include "board/symmetry.h"
#include "ui/board/thumbnail.h"
#include "ui/widgets/widgets.h"

enum { THUMBNAIL = 64, CAPTION_GAP = 2, IMAGES_ACROSS = 4 };

static const struct {
  const char *caption, *name;
} IMAGES[NQ_SYMMETRIES] = {
    [NQ_IDENTITY] = {.caption = N_("Shown"), .name = N_("The solution on show")},
    [NQ_QUARTER_TURN] = {.caption = N_("Turn 90°"), .name = N_("Turned a quarter clockwise")},
    [NQ_HALF_TURN] = {.caption = N_("Turn 180°"), .name = N_("Turned by half")},
    [NQ_THREE_QUARTER_TURN] = {.caption = N_("Turn 270°"),
                               .name = N_("Turned three quarters clockwise")},
    [NQ_FLIP_LEFT_RIGHT] = {.caption = N_("Flip ↔"), .name = N_("Flipped left to right")},
    [NQ_FLIP_TOP_BOTTOM] = {.caption = N_("Flip ↕"), .name = N_("Flipped top to bottom")},
    [NQ_FLIP_FALLING] = {.caption = N_("Flip ╲"),
                         .name = N_("Flipped over the diagonal from top left")},
    [NQ_FLIP_RISING] = {.caption = N_("Flip ╱"),
                        .name = N_("Flipped over the diagonal from top right")},
};

struct _NqFamilyButton {
  AdwBin parent;
  NqSolution solution;
  GtkWidget *menu_button, *popover;
  GtkGrid *grid;
  GtkWidget *buttons[NQ_SYMMETRIES], *thumbnails[NQ_SYMMETRIES];
};

G_DEFINE_FINAL_TYPE(NqFamilyButton, nq_family_button, ADW_TYPE_BIN)

static GtkWidget *new_button(NqSymmetry symmetry, GtkWidget *thumbnail) {
  const char *name = _(IMAGES[symmetry].name);
  GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, CAPTION_GAP);
  gtk_box_append(GTK_BOX(column), thumbnail);
  gtk_box_append(GTK_BOX(column), nq_styled(gtk_label_new(_(IMAGES[symmetry].caption)), "caption"));
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "child", column, "action-target",
                   g_variant_new_int32((int)symmetry), "action-name", "win.go-to-image", NULL);
  return nq_named(nq_with_tooltip(nq_styled(button, "flat"), name), name);
}

/* Not until they are first shown, which keeps the start quick. */
static void add_buttons(NqFamilyButton *self) {
  for (NqSymmetry symmetry = 0; symmetry < NQ_SYMMETRIES; symmetry++) {
    self->thumbnails[symmetry] = nq_thumbnail_new(THUMBNAIL);
    self->buttons[symmetry] = new_button(symmetry, self->thumbnails[symmetry]);
    g_signal_connect_swapped(self->buttons[symmetry], "clicked", G_CALLBACK(gtk_popover_popdown),
                             self->popover);
    gtk_grid_attach(self->grid, self->buttons[symmetry], (int)symmetry % IMAGES_ACROSS,
                    (int)symmetry / IMAGES_ACROSS, 1, 1);
  }
}

/* An image that repeats an earlier one is left out. */
static void show_images(NqFamilyButton *self) {
  if (!self->buttons[0])
    add_buttons(self);
  NqSolution images[NQ_SYMMETRIES];
  for (NqSymmetry symmetry = 0; symmetry < NQ_SYMMETRIES; symmetry++) {
    images[symmetry] = nq_solution_image(&self->solution, symmetry);
    NqSymmetry first_alike = 0;
    while (nq_solution_compare(&images[first_alike], &images[symmetry]) != 0)
      first_alike++;
    gtk_widget_set_visible(self->buttons[symmetry], first_alike == symmetry);
    nq_thumbnail_set(self->thumbnails[symmetry], nq_position_new_from_solution(&images[symmetry]));
  }
}

void nq_family_button_show(NqFamilyButton *self, const NqSolution *solution) {
  if (!solution) {
    gtk_popover_popdown(GTK_POPOVER(self->popover));
    gtk_widget_set_sensitive(self->menu_button, FALSE);
    return;
  }
  gtk_widget_set_sensitive(self->menu_button, TRUE);
  self->solution = *solution;
  if (gtk_widget_get_visible(self->popover))
    show_images(self);
}

static void nq_family_button_class_init(NqFamilyButtonClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              NQ_TEMPLATE("solutions/family-button.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqFamilyButton, menu_button);
  gtk_widget_class_bind_template_child(widget_class, NqFamilyButton, popover);
  gtk_widget_class_bind_template_child(widget_class, NqFamilyButton, grid);
  gtk_widget_class_bind_template_callback(widget_class, show_images);
}

static void nq_family_button_init(NqFamilyButton *self) {
  nq_init_template(self);
}
