#include "ui/learn/algorithm-button.h"

#include "ui/widgets/fitting-label.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/widgets.h"

enum { ROW_SPACING = 10 };

struct _NqAlgorithmButton {
  AdwBin parent;
  GtkWidget *title, *popover, *list;
  GtkWidget *ticks[NQ_LESSONS];
};

G_DEFINE_FINAL_TYPE(NqAlgorithmButton, nq_algorithm_button, ADW_TYPE_BIN)

static void close_list(NqAlgorithmButton *self) {
  gtk_popover_popdown(GTK_POPOVER(self->popover));
}

static void choose(GtkWidget *row, NqAlgorithmButton *self) {
  close_list(self);
  gtk_widget_activate_action(GTK_WIDGET(self), "win.algorithm", "s", gtk_widget_get_name(row));
  nq_focus_page(self);
}

static void compare(NqAlgorithmButton *self) {
  close_list(self);
  gtk_widget_activate_action(GTK_WIDGET(self), "win.compare", NULL);
}

static GtkWidget *label_at_start(const char *text, const char *classes) {
  return nq_styled(g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL), classes);
}

static GtkWidget *make_row(NqAlgorithmButton *self, int index, GtkSizeGroup *titles) {
  const NqLesson *lesson = nq_lessons()[index];
  GtkWidget *title = label_at_start(_(lesson->title), "body");
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, ROW_SPACING));
  self->ticks[index] = g_object_new(GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_size_group_add_widget(titles, title);
  gtk_box_append(box, self->ticks[index]);
  gtk_box_append(box, title);
  gtk_box_append(box, label_at_start(_(lesson->purpose), "body dim-label"));

  GtkWidget *row =
      g_object_new(GTK_TYPE_BUTTON, "child", box, "name", lesson->name, "has-frame", FALSE, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 _(lesson->purpose), -1);
  g_signal_connect(row, "clicked", G_CALLBACK(choose), self);
  return nq_named(row, _(lesson->title));
}

void nq_algorithm_button_show(NqAlgorithmButton *self, const NqLesson *lesson) {
  g_object_set(self->title, "label", _(lesson->title), NULL);
  for (int i = 0; i < NQ_LESSONS; i++)
    gtk_widget_set_opacity(self->ticks[i], nq_lessons()[i] == lesson ? 1 : 0);
}

static void nq_algorithm_button_class_init(NqAlgorithmButtonClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(NQ_TYPE_FITTING_LABEL);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              NQ_TEMPLATE("learn/algorithm-button.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqAlgorithmButton, title);
  gtk_widget_class_bind_template_child(widget_class, NqAlgorithmButton, popover);
  gtk_widget_class_bind_template_child(widget_class, NqAlgorithmButton, list);
  gtk_widget_class_bind_template_callback(widget_class, compare);
}

static void nq_algorithm_button_init(NqAlgorithmButton *self) {
  nq_init_template(self);
  g_autoptr(GtkSizeGroup) titles = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
  for (int i = 0; i < NQ_LESSONS; i++) {
    const NqLessonFamily family = nq_lessons()[i]->family;
    if (i == 0 || family != nq_lessons()[i - 1]->family)
      gtk_box_append(GTK_BOX(self->list), label_at_start(nq_family_title(family), "heading"));
    gtk_box_append(GTK_BOX(self->list), make_row(self, i, titles));
  }
}
