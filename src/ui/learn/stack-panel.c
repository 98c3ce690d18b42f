#include "panels.h"

#include "widgets/widgets.h"

enum { SLOTS = NQ_MAX_MEMORY_ENTRIES, CALL_INDENT = 6 };

struct _NqStackPanel {
  AdwBin parent;
  GtkGrid *array;
  GtkBox *stack;
  GtkWidget *indices[SLOTS], *values[SLOTS], *calls[SLOTS];
};

G_DEFINE_FINAL_TYPE(NqStackPanel, nq_stack_panel, ADW_TYPE_BIN)

static void nq_stack_panel_class_init(NqStackPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("learn/stack-panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqStackPanel, array);
  gtk_widget_class_bind_template_child(widget_class, NqStackPanel, stack);
}

static void nq_stack_panel_init(NqStackPanel *self) {
  nq_init_template(self);
  for (int i = 0; i < SLOTS; i++) {
    g_autofree char *index = g_strdup_printf("%d", i);
    self->indices[i] = nq_styled(gtk_label_new(index), "caption numeric");
    self->values[i] = nq_styled(gtk_label_new(""), "slot numeric");
    self->calls[i] = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "margin-start", CALL_INDENT * i, NULL);
    gtk_grid_attach(self->array, self->indices[i], i, 0, 1, 1);
    gtk_grid_attach(self->array, self->values[i], i, 1, 1, 1);
    gtk_box_append(self->stack, nq_styled(self->calls[i], "call numeric"));
  }
}

static void show_entry(GtkWidget *label, const GPtrArray *texts, guint index, gboolean current) {
  gtk_widget_set_visible(label, index < texts->len);
  if (index < texts->len)
    gtk_label_set_label(GTK_LABEL(label), texts->pdata[index]);
  nq_set_css_class(label, "current", current);
}

void nq_stack_panel_show(NqStackPanel *self, NqLessonPlayer *player) {
  g_auto(NqMemory) memory =
      nq_lesson_memory(nq_lesson_player_state(player), nq_lesson_player_variant(player));
  for (guint i = 0; i < SLOTS; i++) {
    gtk_widget_set_visible(self->indices[i], i < memory.slots->len);
    show_entry(self->values[i], memory.slots, i, (int)i == memory.current_slot);
    show_entry(self->calls[i], memory.calls, i, i + 1 == memory.calls->len);
  }
}
