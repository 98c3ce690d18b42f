#include "ui/solutions/large-controls.h"

#include "ui/page/page.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/task-bar.h"
#include "ui/widgets/widgets.h"

struct _NqLargeControls {
  NqModelBin parent;
  NqTaskBar *search_bar;
  GtkWidget *another, *square, *zoom_in;
};

G_DEFINE_FINAL_TYPE(NqLargeControls, nq_large_controls, NQ_TYPE_MODEL_BIN)

static void on_square_entered(NqLargeControls *self) {
  g_autoptr(GError) error = NULL;
  NqBoardView *board =
      nq_page_board(NQ_PAGE(gtk_widget_get_ancestor(GTK_WIDGET(self), NQ_TYPE_PAGE)));
  NqSquare square;
  const int size = nq_board_view_scene(board)->position->size;
  if (!nq_square_parse(gtk_editable_get_text(GTK_EDITABLE(self->square)), size,
                       nq_setting_notation(), &square, &error)) {
    nq_show_notice(GTK_WIDGET(self), "%s", error->message);
    gtk_editable_select_region(GTK_EDITABLE(self->square), 0, -1);
    return;
  }
  nq_notice_expire(GTK_WIDGET(self));
  gtk_editable_set_text(GTK_EDITABLE(self->square), "");
  nq_board_view_go_to_square(board, square);
  gtk_window_set_focus_visible(GTK_WINDOW(gtk_widget_get_root(self->square)), TRUE);
}

static void show_placeholder(gpointer controls) {
  const NqLargeControls *self = controls;
  gtk_entry_set_placeholder_text(GTK_ENTRY(self->square), nq_setting_notation() == NQ_ALGEBRAIC
                                                              ? _("Go to square")
                                                              : _("Go to row, column"));
}

GtkWidget *nq_large_controls_main_button(NqLargeControls *self) {
  return gtk_widget_is_sensitive(self->another) ? self->another : self->zoom_in;
}

static void connect_model(NqModelBin *bin, gpointer model) {
  nq_model_bin_set_model(NQ_LARGE_CONTROLS(bin)->search_bar, nq_browser_search_task(model));
}

static void nq_large_controls_class_init(NqLargeControlsClass *class) {
  NQ_MODEL_BIN_CLASS(class)->connect_model = connect_model;
  g_type_ensure(NQ_TYPE_BROWSER);
  g_type_ensure(NQ_TYPE_TASK_BAR);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              NQ_TEMPLATE("solutions/large-controls.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqLargeControls, search_bar);
  gtk_widget_class_bind_template_child(widget_class, NqLargeControls, another);
  gtk_widget_class_bind_template_child(widget_class, NqLargeControls, square);
  gtk_widget_class_bind_template_child(widget_class, NqLargeControls, zoom_in);
  gtk_widget_class_bind_template_callback(widget_class, on_square_entered);
}

static void nq_large_controls_init(NqLargeControls *self) {
  nq_init_template(self);
  nq_follow_setting("notation", show_placeholder, self);
}

GtkWidget *nq_large_controls_square_entry(NqLargeControls *self) {
  return self->square;
}
