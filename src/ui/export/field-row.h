/* The row that shows a field of the export dialog's model. */
#pragma once

#include "models/export/export-field.h"

#include <adwaita.h>

/* The caller owns a reference to the row, which holds none to the field. */
GtkWidget *nq_field_row_new(NqExportField *field);
