#include "ui/export/choices.h"

#include "ui/widgets/settings.h"

/* Values of the settings "export-paper" and "export-theme". */
enum { SETTING_A4, SETTING_LETTER };
enum { SETTING_THEME_OF_WINDOW, SETTING_FIRST_THEME };

/* A page holds about so many boards across for so many down. */
enum { PAGE_ACROSS = 3, PAGE_DOWN = 4 };

static void follow(NqMarkChoice *choice, gboolean on_page) {
  if (!choice->known || choice->on_page != on_page)
    *choice = (NqMarkChoice){.known = TRUE, .on_page = on_page, .chosen = on_page};
}

void nq_mark_choices_follow(NqMarkChoices *choices, const NqMarks *on_page, gboolean has_secret) {
  const gboolean first_time = !choices->conflicts.known;
  follow(&choices->conflicts, on_page->conflicts);
  follow(&choices->attacked, on_page->attacked);
  follow(&choices->heat, on_page->heat != NULL);
  if (has_secret)
    choices->heat.chosen = FALSE;
  if (first_time && !g_settings_get_boolean(nq_settings(), "export-conflicts"))
    choices->conflicts.chosen = FALSE;
}

gboolean nq_export_can_have_heat(const NqExport *export) {
  if (export->subject != &nq_scene_subject)
    return export->subject->has_marks;
  const NqPosition *shown = export->scene->position;
  return shown->size <= NQ_MAX_SIZE && !shown->regions;
}

const NqFileFormat *nq_chosen_file_format(void) {
  return nq_file_format_for_setting(g_settings_get_uint(nq_settings(), "export-format"));
}

NqPaper nq_chosen_paper(void) {
  g_autoptr(GVariant) chosen = g_settings_get_user_value(nq_settings(), "export-paper");
  const gboolean letter = chosen ? g_variant_get_uint32(chosen) == SETTING_LETTER
                                 : g_str_equal(gtk_paper_size_get_default(), GTK_PAPER_NAME_LETTER);
  return letter ? NQ_LETTER : NQ_A4;
}

void nq_choose_paper(NqPaper paper) {
  g_settings_set_uint(nq_settings(), "export-paper",
                      paper == NQ_LETTER ? SETTING_LETTER : SETTING_A4);
}

gboolean nq_export_is_sheet(const NqExport *export) {
  return export->subject->is_sheet && !export->separate && !nq_export_is_slideshow(export);
}

gboolean nq_export_needs_paper(const NqExport *export) {
  return nq_export_is_sheet(export) || export->subject->is_worksheet;
}

/* An image grows to hold all its rows. */
static void apply_grid(NqExport *export) {
  export->columns = g_settings_get_int(nq_settings(), "export-columns");
  export->rows = g_settings_get_int(nq_settings(), "export-rows");
  if (!export->format->has_pages)
    export->rows = NQ_MAX_EXPORTED_BOARDS;
  else if (export->rows == 0)
    export->rows = export->columns * PAGE_DOWN / PAGE_ACROSS;
  else if (export->columns == 0)
    export->columns = (export->rows * PAGE_ACROSS + PAGE_DOWN - 1) / PAGE_DOWN;
}

void nq_export_apply_choices(NqExport *export, const NqMarkChoices *marks) {
  GSettings *settings = nq_settings();
  const guint theme = g_settings_get_uint(settings, "export-theme");
  const gboolean cropped =
      !nq_export_needs_paper(export) && g_settings_get_boolean(settings, "export-cropped");
  export->conflicts = marks->conflicts.chosen;
  export->attacked = marks->attacked.chosen;
  export->heat = marks->heat.chosen && nq_export_can_have_heat(export);
  export->style.theme =
      theme == SETTING_THEME_OF_WINDOW ? nq_setting_theme() : theme - SETTING_FIRST_THEME;
  export->style.labels = g_settings_get_boolean(settings, "export-labels");
  export->transparent = g_settings_get_boolean(settings, "export-transparent");
  export->pixels = export->format->in_pixels ? g_settings_get_int(settings, "export-pixels") : 0;
  export->paper = export->format->has_pages && !cropped ? nq_chosen_paper() : NQ_NO_PAPER;
  export->delay = g_settings_get_int(settings, "export-delay");
  g_free(export->title);
  export->title = g_settings_get_string(settings, "export-title");
  if (nq_export_is_sheet(export))
    apply_grid(export);
}
