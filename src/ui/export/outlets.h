/* Where an export can go. Each takes the export, and runs as an errand. */
#pragma once

#include "export.h"

#include <gtk/gtk.h>

/* Fills in the choices that the export dialog remembers. */
void nq_export_apply_settings(NqExport *export);

void nq_export_to_file(GtkWidget *errands, NqExport *export, const char *path);
void nq_export_to_clipboard(GtkWidget *errands, NqExport *export);
void nq_export_to_printer(GtkWidget *errands, NqExport *export);
