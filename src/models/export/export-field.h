/* One row of the export dialog: a number, a switch, or a choice from a list.
 *
 *   value   the number, 0 or 1, or the place of the choice
 *   active  the same, for a switch
 *   lower, upper, increment, title, visible, sensitive
 */
#pragma once

#include "export/export.h"

#include <gio/gio.h>

typedef enum { NQ_FIELD_NUMBER, NQ_FIELD_SWITCH, NQ_FIELD_CHOICE } NqFieldKind;
typedef enum { NQ_SECTION_DETAILS, NQ_SECTION_MAIN, NQ_SECTION_APPEARANCE } NqFieldSection;

typedef struct {
  const char *title;      /* marked with N_() */
  NqFieldSection section; /* the details, unless it is given */
  NqFieldKind kind;
  NqExportOptions option; /* it is hidden while the rules do not offer this; 0 for never */
  gboolean greys_out;     /* instead of hiding */
  const char *key;        /* of the setting that keeps its value; or NULL */

  /* Of a number. */
  guint64 lower, upper;
  gboolean zero_is_auto;
  guint increment, page_increment; /* 0 for the usual ones */

  /* Of a choice. */
  const char *const *choices; /* marked with N_(), and ending in NULL; or NULL */
  gboolean has_long_choices;
} NqFieldSpec;

#define NQ_TYPE_EXPORT_FIELD (nq_export_field_get_type())
G_DECLARE_FINAL_TYPE(NqExportField, nq_export_field, NQ, EXPORT_FIELD, GObject)

/* The spec must be static. */
NqExportField *nq_export_field_new(const NqFieldSpec *spec);
const NqFieldSpec *nq_export_field_spec(NqExportField *field);

guint64 nq_export_field_value(NqExportField *field);

/* Both keep the value within the range. */
void nq_export_field_set_value(NqExportField *field, guint64 value);
void nq_export_field_set_range(NqExportField *field, guint64 lower, guint64 upper);

/* After those of the spec, and before the field is shown. */
void nq_export_field_add_choice(NqExportField *field, const char *title);
const char *const *nq_export_field_choices(NqExportField *field);

/* Shows or hides it, and returns whether its option is among these. */
gboolean nq_export_field_offer(NqExportField *field, NqExportOptions offered);
