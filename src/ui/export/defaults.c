#include "ui/export/defaults.h"

#include "models/export/export-model.h"
#include "ui/widgets/settings.h"

NqExportPreferences nq_export_preferences(void) {
  const gboolean letter = g_str_equal(gtk_paper_size_get_default(), GTK_PAPER_NAME_LETTER);
  return (NqExportPreferences){.settings = nq_settings(),
                               .window_theme = nq_setting_theme(),
                               .locale_paper = letter ? NQ_LETTER : NQ_A4};
}

NqExport *nq_default_export(NqExport *offer, NqMarkChoices *marks, const NqFileFormat *format) {
  g_autoptr(NqExportModel) model = nq_export_model_new(offer, marks, nq_export_preferences());
  return format ? nq_export_model_export_as(model, format) : nq_export_model_export(model);
}
