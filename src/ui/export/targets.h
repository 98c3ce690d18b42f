/* From the name or folder that the user chose to the files, asking before any is replaced. Each
 * takes the export. It closes `dialog` once the files are being written, and otherwise says why
 * not.
 */
#pragma once

#include "export.h"
#include "widgets/host.h"

/* A name without the ending of the export's format gets it. One that ends as another kind is
 * refused.
 */
void nq_save_as_file(GtkWidget *dialog, NqHost *host, NqExport *export, const char *path);

/* A file for each board. */
void nq_save_into_folder(GtkWidget *dialog, NqHost *host, NqExport *export, const char *folder);
