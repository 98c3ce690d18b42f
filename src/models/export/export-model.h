/* What the export dialog chooses: a field for each of its rows, and the export that they make.
 * Copy Image and Print take the export of a new model, so they give what the dialog would show.
 *
 *   has-details  whether any field of that section is visible
 *   level-note   says that the worksheet's size lacks the chosen level; or NULL
 *   ::changed    once for each change to the export
 */
#pragma once

#include "models/export/export-field.h"
#include "models/export/preferences.h"

#define NQ_TYPE_EXPORT_MODEL (nq_export_model_get_type())
G_DECLARE_FINAL_TYPE(NqExportModel, nq_export_model, NQ, EXPORT_MODEL, GObject)

/* Takes `offer`, whose filled fields say which subjects there are. `marks` are the page's choices
 * for its scene, which the model changes; NULL where there is no scene. */
NqExportModel *nq_export_model_new(NqExport *offer, NqMarkChoices *marks,
                                   NqExportPreferences preferences);

/* In the dialog's order, ending in NULL. */
NqExportField *const *nq_export_model_fields(NqExportModel *model);

/* A new export, in the chosen format or in another. */
NqExport *nq_export_model_export(NqExportModel *model);
NqExport *nq_export_model_export_as(NqExportModel *model, const NqFileFormat *format);

/* Chooses the format that the name's ending names, if there is a choice. FALSE where that has laid
 * the boards out anew, so that the user must see the preview before anything is saved. */
gboolean nq_export_model_follow_file_name(NqExportModel *model, const char *name);
