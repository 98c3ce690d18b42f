#include "ui/learn/text-size.h"

#include "ui/widgets/settings.h"

#include <math.h>

static const char KEY[] = "learn-text-size";
static const double STEP = 1.125;

/* Text has its usual size on a page as large as this, and grows up to the limit. */
typedef struct {
  double width, height, limit;
} Growth;

static const Growth IN_A_WINDOW = {.width = 1350, .height = 760, .limit = 1.25};
static const Growth IN_FULL_SCREEN = {.width = 1100, .height = 670, .limit = 4};

/* Larger text would leave the board no room on a page of this height. */
static const double LEAST_HEIGHT_AT_USUAL_SIZE = 480;

/* So that a window that is being dragged larger is not styled anew at every pixel. */
enum { PERCENT_STEP = 5 };

struct _NqTextSize {
  GObject parent;
  GtkCssProvider *css;
  double growth, limit;
  int percent;
  guint source;
};

G_DEFINE_FINAL_TYPE(NqTextSize, nq_text_size, G_TYPE_OBJECT)

double nq_chosen_text_scale(void) {
  return pow(STEP, g_settings_get_int(nq_settings(), KEY));
}

gboolean nq_text_size_change(NqTextSize *self, int steps) {
  if (steps > 0 && self->growth * nq_chosen_text_scale() >= self->limit)
    return FALSE;
  g_autoptr(GSettingsSchema) schema = NULL;
  g_object_get(nq_settings(), "settings-schema", &schema, NULL);
  g_autoptr(GSettingsSchemaKey) key = g_settings_schema_get_key(schema, KEY);
  g_autoptr(GVariant) size =
      g_variant_ref_sink(g_variant_new_int32(g_settings_get_int(nq_settings(), KEY) + steps));
  return g_settings_schema_key_range_check(key, size) &&
         g_settings_set_value(nq_settings(), KEY, size);
}

static gboolean apply(gpointer data) {
  NqTextSize *self = data;
  const double growth_percent = PERCENT_STEP * floor(100 * self->growth / PERCENT_STEP);
  const int percent = (int)lround(MIN(growth_percent * nq_chosen_text_scale(), 100 * self->limit));
  self->source = 0;
  if (percent != self->percent) {
    g_autofree char *css = g_strdup_printf(".learn-text { font-size: %d%%; }", percent);
    gtk_css_provider_load_from_data(self->css, css, -1);
    self->percent = percent;
  }
  return G_SOURCE_REMOVE;
}

/* Styles cannot be changed in the middle of a layout. */
static void apply_soon(gpointer data) {
  NqTextSize *self = data;
  if (!self->source)
    self->source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, apply, self, NULL);
}

void nq_text_size_follow_page(NqTextSize *self, int width, int height, gboolean full_screen) {
  const Growth growth = full_screen ? IN_FULL_SCREEN : IN_A_WINDOW;
  self->growth = CLAMP(MIN(width / growth.width, height / growth.height), 1, growth.limit);
  self->limit = MAX(height / LEAST_HEIGHT_AT_USUAL_SIZE, 1);
  apply_soon(self);
}

static void nq_text_size_finalize(GObject *object) {
  NqTextSize *self = NQ_TEXT_SIZE(object);
  g_clear_handle_id(&self->source, g_source_remove);
  gtk_style_context_remove_provider_for_display(gdk_display_get_default(),
                                                GTK_STYLE_PROVIDER(self->css));
  g_object_unref(self->css);
  G_OBJECT_CLASS(nq_text_size_parent_class)->finalize(object);
}

static void nq_text_size_class_init(NqTextSizeClass *class) {
  G_OBJECT_CLASS(class)->finalize = nq_text_size_finalize;
}

static void nq_text_size_init(NqTextSize *self) {
  self->css = gtk_css_provider_new();
  self->growth = 1;
  self->limit = 1;
  self->percent = 100;
  gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                             GTK_STYLE_PROVIDER(self->css),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  nq_follow_setting(KEY, apply_soon, self);
}

NqTextSize *nq_text_size_new(void) {
  return g_object_new(NQ_TYPE_TEXT_SIZE, NULL);
}
