/* Where an export can go. Each takes the export, and runs as an errand. */
#pragma once

#include "export.h"

#include <gtk/gtk.h>

/* The path is taken as it is. */
void nq_export_to_file(GtkWidget *errands, NqExport *export, const char *path);

/* The name may be a pattern, as on the command line. */
void nq_export_to_named_files(GtkWidget *errands, NqExport *export, const char *name);

/* One page of it, from 0. */
void nq_export_to_clipboard(GtkWidget *errands, NqExport *export, int page);
void nq_export_to_printer(GtkWidget *errands, NqExport *export);
