#include "models/export/export-field.h"

#include <glib/gi18n.h>

struct _NqExportField {
  GObject parent;
  const NqFieldSpec *spec;
  guint64 value, lower, upper;
  GPtrArray *choices;
  gboolean visible, sensitive;
};

G_DEFINE_FINAL_TYPE(NqExportField, nq_export_field, G_TYPE_OBJECT)

enum {
  PROP_0,
  PROP_VALUE,
  PROP_ACTIVE,
  PROP_LOWER,
  PROP_UPPER,
  PROP_INCREMENT,
  PROP_TITLE,
  PROP_VISIBLE,
  PROP_SENSITIVE,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

NqExportField *nq_export_field_new(const NqFieldSpec *spec) {
  NqExportField *self = g_object_new(NQ_TYPE_EXPORT_FIELD, NULL);
  self->spec = spec;
  nq_export_field_set_range(self, spec->lower, spec->kind == NQ_FIELD_SWITCH ? TRUE : spec->upper);
  for (const char *const *choice = spec->choices; choice && *choice; choice++)
    nq_export_field_add_choice(self, _(*choice));
  return self;
}

const NqFieldSpec *nq_export_field_spec(NqExportField *field) {
  return field->spec;
}

guint64 nq_export_field_value(NqExportField *field) {
  return field->value;
}

void nq_export_field_set_value(NqExportField *field, guint64 value) {
  value = CLAMP(value, field->lower, field->upper);
  if (field->value == value)
    return;
  field->value = value;
  g_object_notify_by_pspec(G_OBJECT(field), properties[PROP_VALUE]);
  g_object_notify_by_pspec(G_OBJECT(field), properties[PROP_ACTIVE]);
  g_object_notify_by_pspec(G_OBJECT(field), properties[PROP_INCREMENT]);
}

void nq_export_field_set_range(NqExportField *field, guint64 lower, guint64 upper) {
  field->lower = lower;
  field->upper = upper;
  g_object_notify_by_pspec(G_OBJECT(field), properties[PROP_LOWER]);
  g_object_notify_by_pspec(G_OBJECT(field), properties[PROP_UPPER]);
  nq_export_field_set_value(field, field->value);
}

void nq_export_field_add_choice(NqExportField *field, const char *title) {
  nq_export_field_set_range(field, 0, field->choices->len);
  g_ptr_array_add(field->choices, g_strdup(title));
}

const char *const *nq_export_field_choices(NqExportField *field) {
  return (const char *const *)field->choices->pdata;
}

static void set_flag(NqExportField *self, gboolean *flag, gboolean value, guint id) {
  if (*flag == value)
    return;
  *flag = value;
  g_object_notify_by_pspec(G_OBJECT(self), properties[id]);
}

gboolean nq_export_field_offer(NqExportField *field, NqExportOptions offered) {
  const gboolean is_offered = (field->spec->option & ~offered) == 0;
  if (field->spec->greys_out)
    set_flag(field, &field->sensitive, is_offered, PROP_SENSITIVE);
  else
    set_flag(field, &field->visible, is_offered, PROP_VISIBLE);
  return is_offered;
}

/* The first increment up from "Auto" is a whole page, so that a width does not shrink. */
static guint increment(const NqExportField *self) {
  const NqFieldSpec *spec = self->spec;
  return MAX(spec->zero_is_auto && self->value == 0 ? spec->page_increment : spec->increment, 1);
}

static void nq_export_field_get_property(GObject *object, guint id, GValue *value,
                                         GParamSpec *pspec) {
  const NqExportField *self = NQ_EXPORT_FIELD(object);
  switch (id) {
  case PROP_VALUE:
    g_value_set_uint64(value, self->value);
    break;
  case PROP_ACTIVE:
    g_value_set_boolean(value, self->value != 0);
    break;
  case PROP_LOWER:
    g_value_set_uint64(value, self->lower);
    break;
  case PROP_UPPER:
    g_value_set_uint64(value, self->upper);
    break;
  case PROP_INCREMENT:
    g_value_set_uint(value, increment(self));
    break;
  case PROP_TITLE:
    g_value_set_string(value, _(self->spec->title));
    break;
  case PROP_VISIBLE:
    g_value_set_boolean(value, self->visible);
    break;
  case PROP_SENSITIVE:
    g_value_set_boolean(value, self->sensitive);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void nq_export_field_set_property(GObject *object, guint id, const GValue *value,
                                         GParamSpec *pspec) {
  NqExportField *self = NQ_EXPORT_FIELD(object);
  switch (id) {
  case PROP_VALUE:
    nq_export_field_set_value(self, g_value_get_uint64(value));
    break;
  case PROP_ACTIVE:
    nq_export_field_set_value(self, g_value_get_boolean(value) != FALSE);
    break;
  case PROP_SENSITIVE: /* by g_settings_bind(), for a key that is locked */
    set_flag(self, &self->sensitive, g_value_get_boolean(value), PROP_SENSITIVE);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void nq_export_field_finalize(GObject *object) {
  g_ptr_array_unref(NQ_EXPORT_FIELD(object)->choices);
  G_OBJECT_CLASS(nq_export_field_parent_class)->finalize(object);
}

static void nq_export_field_class_init(NqExportFieldClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = nq_export_field_get_property;
  object_class->set_property = nq_export_field_set_property;
  object_class->finalize = nq_export_field_finalize;

  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags writable = readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;
  properties[PROP_VALUE] = g_param_spec_uint64("value", NULL, NULL, 0, G_MAXUINT64, 0, writable);
  properties[PROP_ACTIVE] = g_param_spec_boolean("active", NULL, NULL, FALSE, writable);
  properties[PROP_LOWER] = g_param_spec_uint64("lower", NULL, NULL, 0, G_MAXUINT64, 0, readable);
  properties[PROP_UPPER] = g_param_spec_uint64("upper", NULL, NULL, 0, G_MAXUINT64, 0, readable);
  properties[PROP_INCREMENT] =
      g_param_spec_uint("increment", NULL, NULL, 0, G_MAXUINT, 0, readable);
  properties[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, NULL, readable);
  properties[PROP_VISIBLE] = g_param_spec_boolean("visible", NULL, NULL, TRUE, readable);
  properties[PROP_SENSITIVE] = g_param_spec_boolean("sensitive", NULL, NULL, TRUE, writable);
  g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void nq_export_field_init(NqExportField *self) {
  self->choices = g_ptr_array_new_null_terminated(0, g_free, TRUE);
  self->visible = TRUE;
  self->sensitive = TRUE;
}
