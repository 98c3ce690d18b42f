/* Shows an export as it will come out, a page at a time. The picture can be dragged out. */
#pragma once

#include "export/export.h"

#include <adwaita.h>

#define NQ_TYPE_PREVIEW (nq_preview_get_type())
G_DECLARE_FINAL_TYPE(NqPreview, nq_preview, NQ, PREVIEW, AdwBin)

/* Takes the export. The property "exportable" is false while the export cannot be made. */
void nq_preview_show(NqPreview *preview, NqExport *export);

/* From 0. */
int nq_preview_page(NqPreview *preview);
