/* What exports start from in this window. */
#pragma once

#include "models/export/preferences.h"

NqExportPreferences nq_export_preferences(void);

/* The board on show, as the export dialog would first show it. Takes the offer. `format` is NULL
 * for the one that was last chosen. */
NqExport *nq_default_export(NqExport *offer, NqMarkChoices *marks, const NqFileFormat *format);
