#include "choices.h"

#include "../settings.h"

static void follow(NqMarkChoice *choice, gboolean on_page) {
  if (!choice->known || choice->on_page != on_page)
    *choice = (NqMarkChoice){.known = TRUE, .on_page = on_page, .chosen = on_page};
}

void nq_mark_choices_follow(NqMarkChoices *choices, const NqMarks *on_page) {
  const gboolean first_time = !choices->conflicts.known;
  follow(&choices->conflicts, on_page->conflicts);
  follow(&choices->attacked, on_page->attacked);
  follow(&choices->heat, on_page->has_heat);
  if (first_time && !g_settings_get_boolean(nq_settings(), "export-conflicts"))
    choices->conflicts.chosen = FALSE;
}

NqFileType nq_chosen_file_type(void) {
  return g_settings_get_uint(nq_settings(), "export-format");
}

NqPaper nq_chosen_paper(void) {
  g_autoptr(GVariant) chosen = g_settings_get_user_value(nq_settings(), "export-paper");
  const gboolean letter = chosen ? g_variant_get_uint32(chosen) == 1
                                 : g_str_equal(gtk_paper_size_get_default(), GTK_PAPER_NAME_LETTER);
  return letter ? NQ_LETTER : NQ_A4;
}

gboolean nq_export_is_sheet(const NqExport *export) {
  return export->subject != NQ_SUBJECT_SCENE && export->subject != NQ_SUBJECT_TREE &&
         !export->separate;
}

/* A page is about four boards high for every three across. An image grows to hold all its rows. */
static void apply_grid(NqExport *export) {
  export->columns = g_settings_get_int(nq_settings(), "export-columns");
  export->rows = g_settings_get_int(nq_settings(), "export-rows");
  if (export->type != NQ_PDF)
    export->rows = NQ_MAX_EXPORTED_BOARDS;
  else if (export->rows == 0)
    export->rows = export->columns * 4 / 3;
  else if (export->columns == 0)
    export->columns = (export->rows * 3 + 3) / 4;
}

void nq_export_apply_choices(NqExport *export, const NqMarkChoices *marks) {
  GSettings *settings = nq_settings();
  const guint theme = g_settings_get_uint(settings, "export-theme");
  const gboolean in_pixels = export->type == NQ_PNG || export->type == NQ_SVG;
  const gboolean cropped =
      !nq_export_is_sheet(export) && g_settings_get_boolean(settings, "export-cropped");
  export->conflicts = marks->conflicts.chosen;
  export->attacked = marks->attacked.chosen;
  export->heat = marks->heat.chosen;
  export->style.theme = theme ? theme - 1 : nq_setting_theme();
  export->style.labels = g_settings_get_boolean(settings, "export-labels");
  export->transparent = g_settings_get_boolean(settings, "export-transparent");
  export->pixels = in_pixels ? g_settings_get_int(settings, "export-pixels") : 0;
  export->paper = export->type == NQ_PDF && !cropped ? nq_chosen_paper() : NQ_NO_PAPER;
  g_free(export->title);
  export->title = g_settings_get_string(settings, "export-title");
  if (nq_export_is_sheet(export))
    apply_grid(export);
}
