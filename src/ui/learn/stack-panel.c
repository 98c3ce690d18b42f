#include "ui/learn/panels.h"

#include "ui/widgets/widgets.h"

#include <math.h>

/* With more entries than this, the array needs smaller figures. */
enum { MOST_ROOMY_ENTRIES = 9 };

/* A longer one is set in several lines. */
enum { MOST_ENTRIES_IN_ONE_LINE = NQ_MAX_LESSON_SIZE + 1, ENTRIES_IN_EACH_OF_SEVERAL_LINES = 8 };

/* Beside a call for each row: see program-memory.h. */
enum { OTHER_FRAMES = NQ_MAX_FRAMES - NQ_MAX_LESSON_SIZE };

enum { ROOM_BELOW_A_CALL = 2 };

static const char *const HIGHLIGHT_CLASSES[NQ_HIGHLIGHT_KINDS] = {
    [NQ_HIGHLIGHT_RUNS] = "runs",
    [NQ_HIGHLIGHT_RETURNS] = "returns",
    [NQ_HIGHLIGHT_GOES_ON] = "goes-on"};

struct _NqStackPanel {
  AdwBin parent;
  GtkWidget *scroller, *content, *array_title, *stale_note;
  GtkWidget *innermost_call; /* that is running, or has just returned; or NULL */
  struct {
    int width, bare_height, height;
  } tallest; /* see nq_stack_panel_wanted_height() */
  GtkGrid *array;
  GtkBox *stack;
  GtkWidget *indices[NQ_MAX_ENTRIES], *values[NQ_MAX_ENTRIES], *calls[NQ_MAX_FRAMES];
};

G_DEFINE_FINAL_TYPE(NqStackPanel, nq_stack_panel, ADW_TYPE_BIN)

void nq_stack_panel_show_calls(NqStackPanel *self, gboolean shown) {
  gtk_widget_set_visible(GTK_WIDGET(self->stack), shown);
}

int nq_stack_panel_bare_height(NqStackPanel *self) {
  int height = 0;
  gtk_widget_measure(self->content, GTK_ORIENTATION_VERTICAL, -1, NULL, &height, NULL, NULL);
  return height;
}

int nq_stack_panel_wanted_height(NqStackPanel *self, int width) {
  int height = 0;
  gtk_widget_measure(self->content, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  const int bare_height = nq_stack_panel_bare_height(self);
  if (width == self->tallest.width && bare_height == self->tallest.bare_height)
    height = MAX(height, self->tallest.height);
  self->tallest.width = width;
  self->tallest.bare_height = bare_height;
  self->tallest.height = height;
  return height;
}

static void measure(GtkWidget *panel, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline) {
  gtk_widget_measure(NQ_STACK_PANEL(panel)->scroller, orientation, -1, minimum, natural, NULL,
                     NULL);
}

/* Where the stack is too tall, it scrolls to the innermost call. Only a layout tells where that is.
 */
static void allocate(GtkWidget *panel, int width, int height, int baseline) {
  const NqStackPanel *self = NQ_STACK_PANEL(panel);
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller));
  graphene_rect_t call;
  gtk_widget_allocate(self->scroller, width, height, -1, NULL);
  if (!self->innermost_call || !gtk_widget_compute_bounds(self->innermost_call, panel, &call))
    return;
  const double bottom = gtk_adjustment_get_value(scroll) + call.origin.y + call.size.height;
  gtk_adjustment_set_value(scroll, ceil(bottom) + ROOM_BELOW_A_CALL - height);
  gtk_widget_allocate(self->scroller, width, height, -1, NULL);
}

static void nq_stack_panel_class_init(NqStackPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("learn/stack-panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqStackPanel, scroller);
  gtk_widget_class_bind_template_child(widget_class, NqStackPanel, content);
  gtk_widget_class_bind_template_child(widget_class, NqStackPanel, array_title);
  gtk_widget_class_bind_template_child(widget_class, NqStackPanel, stale_note);
  gtk_widget_class_bind_template_child(widget_class, NqStackPanel, array);
  gtk_widget_class_bind_template_child(widget_class, NqStackPanel, stack);
}

static void nq_stack_panel_init(NqStackPanel *self) {
  nq_init_template(self);
  gtk_widget_set_layout_manager(GTK_WIDGET(self), gtk_custom_layout_new(NULL, measure, allocate));
  gtk_widget_set_direction(GTK_WIDGET(self->array), GTK_TEXT_DIR_LTR);
  for (int i = 0; i < NQ_MAX_ENTRIES; i++) {
    self->indices[i] = nq_styled(gtk_label_new(nq_count_label((guint64)i).text), "caption numeric");
    self->values[i] = nq_styled(gtk_label_new(""), "slot numeric");
    gtk_grid_attach(self->array, self->indices[i], i, 0, 1, 1);
    gtk_grid_attach(self->array, self->values[i], i, 1, 1, 1);
  }
  for (int i = 0; i < NQ_MAX_FRAMES; i++) {
    self->calls[i] = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, NULL);
    gtk_box_append(self->stack, nq_styled(self->calls[i], "call numeric"));
  }
}

static void show_entry(GtkWidget *label, const NqProgramMemory *memory, guint index) {
  const NqArrayEntry entry = memory->entries[index];
  g_autofree char *value = g_strdup_printf("%d", entry.value);
  g_autofree char *name =
      g_strdup_printf(entry.kind == NQ_ENTRY_STALE ? _("%s[%u] = %d, stale") : "%s[%u] = %d",
                      memory->array, index, entry.value);
  gtk_label_set_label(GTK_LABEL(label), value);
  nq_named(label, name);
  nq_set_css_class(label, "current", (int)index == memory->current_entry);
  nq_set_css_class(label, "queen", entry.kind == NQ_ENTRY_QUEEN);
  nq_set_css_class(label, "failed", entry.kind == NQ_ENTRY_FAILED);
  nq_set_css_class(label, "stale", entry.kind == NQ_ENTRY_STALE);
}

static void move_in_grid(GtkWidget *widget, int column, int row) {
  GtkLayoutManager *grid = gtk_widget_get_layout_manager(gtk_widget_get_parent(widget));
  g_object_set(gtk_layout_manager_get_layout_child(grid, widget), "column", column, "row", row,
               NULL);
}

static void arrange_entries(NqStackPanel *self, int count) {
  const int across = count > MOST_ENTRIES_IN_ONE_LINE ? ENTRIES_IN_EACH_OF_SEVERAL_LINES : count;
  /* Hidden ones too, whose columns the grid would count. */
  for (int i = 0; i < NQ_MAX_ENTRIES; i++) {
    move_in_grid(self->indices[i], i % across, 2 * (i / across));
    move_in_grid(self->values[i], i % across, 2 * (i / across) + 1);
  }
  nq_set_css_class(GTK_WIDGET(self->array), "crowded", across > MOST_ROOMY_ENTRIES);
}

static void show_array(NqStackPanel *self, const NqProgramMemory *memory) {
  arrange_entries(self, (int)memory->entry_count);
  gboolean any_stale = FALSE;
  for (guint i = 0; i < NQ_MAX_ENTRIES; i++) {
    gtk_widget_set_visible(self->indices[i], i < memory->entry_count);
    gtk_widget_set_visible(self->values[i], i < memory->entry_count);
    if (i < memory->entry_count) {
      show_entry(self->values[i], memory, i);
      any_stale |= memory->entries[i].kind == NQ_ENTRY_STALE;
    }
  }
  g_autofree char *title = nq_memory_array_title(memory);
  gtk_label_set_label(GTK_LABEL(self->array_title), title);
  /* It keeps its room, so that the stack holds still. */
  gtk_widget_set_opacity(self->stale_note, any_stale ? 1 : 0);
}

/* With spaces at which no line ends. */
static char *unbroken(const char *text) {
  GString *joined = g_string_new(text);
  g_string_replace(joined, " ", "\u00a0", 0);
  return g_string_free(joined, FALSE);
}

static char *describe_frame(const NqStackFrame *frame, const NqCodeListing *listing) {
  g_autofree char *call = nq_frame_call(frame);
  g_autofree char *locals = nq_frame_locals(frame);
  g_autofree char *status = nq_frame_status(frame, listing);
  g_autofree char *doing = unbroken(status);
  return g_markup_printf_escaped("<b>%s</b>  %s%s<small>%s</small>", call, locals,
                                 *locals ? "  " : "", doing);
}

static char *describe_call(const NqProgramMemory *memory, guint index,
                           const NqCodeListing *listing) {
  if (index < memory->frame_count)
    return describe_frame(&memory->frames[index], listing);
  if (index == memory->frame_count && memory->returned)
    return g_markup_printf_escaped("<s>%s</s>  <small>%s</small>", memory->returned,
                                   _("has returned"));
  return g_strdup("");
}

void nq_stack_panel_show(NqStackPanel *self, NqLessonPlayer *player, const NqCodeListing *listing,
                         const NqProgramMemory *memory) {
  /* Empty rows keep room for the deepest stack. */
  const NqLessonState *state = nq_lesson_player_state(player);
  const gboolean recurses = !nq_lesson_is_random(state->lesson);
  const guint rows = (recurses ? (guint)state->size : 0) + OTHER_FRAMES;
  gtk_widget_set_visible(self->stale_note, state->lesson->family == NQ_FAMILY_BACKTRACKING &&
                                               gtk_widget_get_visible(GTK_WIDGET(self->stack)));
  show_array(self, memory);
  self->innermost_call = NULL;
  gtk_widget_queue_allocate(GTK_WIDGET(self));
  for (guint i = 0; i < NQ_MAX_FRAMES; i++) {
    g_autofree char *markup = describe_call(memory, i, listing);
    gtk_widget_set_visible(self->calls[i], i < rows);
    gtk_label_set_markup(GTK_LABEL(self->calls[i]), markup);
    nq_set_css_class(self->calls[i], "live", *markup != '\0');
    if (*markup && i < rows && gtk_widget_get_visible(GTK_WIDGET(self->stack)))
      self->innermost_call = self->calls[i];
    for (NqHighlightKind kind = 0; kind < NQ_HIGHLIGHT_KINDS; kind++)
      if (HIGHLIGHT_CLASSES[kind])
        nq_set_css_class(self->calls[i], HIGHLIGHT_CLASSES[kind],
                         kind == nq_memory_highlight_of_call(memory, i));
  }
}
