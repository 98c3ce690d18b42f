#include "models/check/run-fields.h"

struct _NqRunFields {
  GObject parent;
  char *input, *arguments;
};

G_DEFINE_FINAL_TYPE(NqRunFields, nq_run_fields, G_TYPE_OBJECT)

enum { PROP_0, PROP_INPUT, PROP_ARGUMENTS, N_PROPS };
static GParamSpec *properties[N_PROPS];

enum { EDITED, N_SIGNALS };
static guint signals[N_SIGNALS];

static char *replace(const char *text, const char *old, const char *new) {
  GString *result = g_string_new(text);
  g_string_replace(result, old, new, 0);
  return g_string_free(result, FALSE);
}

static char *join_arguments(const char *const *arguments) {
  GString *line = g_string_new(NULL);
  for (const char *const *word = arguments; word && *word; word++) {
    const gboolean is_plain = g_regex_match_simple("^[-\\w=.]+$", *word, 0, 0);
    g_autofree char *quoted = is_plain ? g_strdup(*word) : g_shell_quote(*word);
    g_string_append_printf(line, "%s%s", line->len > 0 ? " " : "", quoted);
  }
  return g_string_free(line, FALSE);
}

void nq_run_fields_show(NqRunFields *fields, NqRunOptions options) {
  g_free(fields->input);
  g_free(fields->arguments);
  fields->input = replace(options.input, "\n", "\\n");
  fields->arguments = join_arguments(options.arguments);
  g_object_notify_by_pspec(G_OBJECT(fields), properties[PROP_INPUT]);
  g_object_notify_by_pspec(G_OBJECT(fields), properties[PROP_ARGUMENTS]);
}

char *nq_run_fields_input(NqRunFields *fields) {
  return *fields->input ? replace(fields->input, "\\n", "\n") : NULL;
}

gboolean nq_run_fields_arguments(NqRunFields *fields, GStrv *arguments, GError **error) {
  const gboolean is_blank = fields->arguments[strspn(fields->arguments, " \t")] == '\0';
  *arguments = NULL;
  return is_blank || g_shell_parse_argv(fields->arguments, NULL, arguments, error);
}

static char **field_of(GObject *object, guint id) {
  NqRunFields *self = NQ_RUN_FIELDS(object);
  return id == PROP_INPUT ? &self->input : &self->arguments;
}

static void nq_run_fields_get_property(GObject *object, guint id, GValue *value,
                                       GParamSpec *pspec) {
  g_value_set_string(value, *field_of(object, id));
}

static void nq_run_fields_set_property(GObject *object, guint id, const GValue *value,
                                       GParamSpec *pspec) {
  char **field = field_of(object, id);
  if (g_str_equal(*field, g_value_get_string(value)))
    return;
  g_free(*field);
  *field = g_value_dup_string(value);
  g_signal_emit(object, signals[EDITED], 0);
}

static void nq_run_fields_finalize(GObject *object) {
  NqRunFields *self = NQ_RUN_FIELDS(object);
  g_free(self->input);
  g_free(self->arguments);
  G_OBJECT_CLASS(nq_run_fields_parent_class)->finalize(object);
}

static void nq_run_fields_class_init(NqRunFieldsClass *class) {
  G_OBJECT_CLASS(class)->get_property = nq_run_fields_get_property;
  G_OBJECT_CLASS(class)->set_property = nq_run_fields_set_property;
  G_OBJECT_CLASS(class)->finalize = nq_run_fields_finalize;

  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  properties[PROP_INPUT] = g_param_spec_string("input", NULL, NULL, "", flags);
  properties[PROP_ARGUMENTS] = g_param_spec_string("arguments", NULL, NULL, "", flags);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);

  signals[EDITED] = g_signal_new("edited", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void nq_run_fields_init(NqRunFields *self) {
  self->input = g_strdup("");
  self->arguments = g_strdup("");
}

NqRunFields *nq_run_fields_new(void) {
  return g_object_new(NQ_TYPE_RUN_FIELDS, NULL);
}
