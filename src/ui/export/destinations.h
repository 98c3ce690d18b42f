/* Where an export can go. Each takes the export, and runs among the host's tasks. */
#pragma once

#include "export/export.h"
#include "ui/widgets/host.h"

/* The path is taken as it is. */
void nq_export_to_file(NqHost *host, NqExport *export, const char *path);

/* The name may be a pattern, as on the command line. */
void nq_export_to_named_files(NqHost *host, NqExport *export, const char *name);

/* One page of it, from 0. */
void nq_export_to_clipboard(NqHost *host, NqExport *export, int page);
void nq_export_to_printer(NqHost *host, NqExport *export);
