/* The row that shows a field of the export dialog's model. */
#pragma once

#include "models/export/export-field.h"

#include <adwaita.h>

/* Adds no reference to the field. The caller owns one to the row. */
GtkWidget *nq_field_row_new(NqExportField *field);
