/* From the name or folder that the user chose to the files, asking before any is replaced. Each
 * takes the export. It closes `dialog` once the files are being written, and otherwise says why
 * not. */
#pragma once

#include "export/export.h"
#include "ui/widgets/host.h"

/* Under exactly that name: a sandbox grants no other. One that ends as another kind is refused. */
void nq_check_and_save_file(GtkWidget *dialog, NqHost *host, NqExport *export, const char *path);

/* A file for each board. */
void nq_check_and_save_files(GtkWidget *dialog, NqHost *host, NqExport *export, const char *folder);
