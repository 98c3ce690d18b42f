#include "models/export/preferences.h"

/* Values of the setting "export-paper". */
enum { SETTING_A4, SETTING_LETTER };

const NqFileFormat *nq_preferred_format(const NqExportPreferences *preferences) {
  return nq_file_format_for_setting(g_settings_get_uint(preferences->settings, "export-format"));
}

NqPaper nq_preferred_paper(const NqExportPreferences *preferences) {
  g_autoptr(GVariant) chosen = g_settings_get_user_value(preferences->settings, "export-paper");
  if (!chosen)
    return preferences->locale_paper;
  return g_variant_get_uint32(chosen) == SETTING_LETTER ? NQ_LETTER : NQ_A4;
}

void nq_prefer_paper(const NqExportPreferences *preferences, NqPaper paper) {
  g_settings_set_uint(preferences->settings, "export-paper",
                      paper == NQ_LETTER ? SETTING_LETTER : SETTING_A4);
}

static void follow(NqMarkChoice *choice, gboolean on_page) {
  if (!choice->known || choice->on_page != on_page)
    *choice = (NqMarkChoice){.known = TRUE, .on_page = on_page, .chosen = on_page};
}

void nq_mark_choices_follow(NqMarkChoices *choices, const NqMarks *on_page,
                            gboolean has_hidden_answer, GSettings *settings) {
  const gboolean first_time = !choices->conflicts.known;
  follow(&choices->conflicts, on_page->conflicts);
  follow(&choices->attacked, on_page->attacked);
  follow(&choices->heat, on_page->heat != NULL);
  if (has_hidden_answer)
    choices->heat.chosen = FALSE;
  if (first_time && !g_settings_get_boolean(settings, "export-conflicts"))
    choices->conflicts.chosen = FALSE;
}
