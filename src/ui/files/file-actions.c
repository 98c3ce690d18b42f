#include "ui/files/file-actions.h"

#include "board/conflicts.h"
#include "models/play/game-model.h"
#include "ui/export/destinations.h"
#include "ui/export/export-dialog.h"
#include "ui/files/opening.h"
#include "ui/files/saving.h"
#include "ui/files/starting-board.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/settings.h"

#include <glib/gi18n.h>

static const char MARK_CHOICES_KEY[] = "nq-mark-choices";

/* Those of the page in view, brought up to date with its scene. */
static NqMarkChoices *mark_choices(const NqHost *host) {
  NqMarkChoices *of_pages = g_object_get_data(G_OBJECT(host->window), MARK_CHOICES_KEY);
  NqMarkChoices *choices = &of_pages[nq_workspace_page(host->workspace)];
  NqPageModel *model = nq_host_model_for_action(host);
  const gboolean has_hidden_answer =
      NQ_IS_GAME_MODEL(model) && nq_game_model_has_hidden_answer(NQ_GAME_MODEL(model));
  nq_mark_choices_follow(choices, &nq_page_model_scene(model)->marks, has_hidden_answer,
                         nq_settings());
  return choices;
}

/* As the export dialog would first show it. */
static NqExport *export_of_board(const NqHost *host, const NqFileFormat *format) {
  NqExport *offer = nq_page_model_offer_export(nq_host_model_for_action(host));
  return nq_default_export(offer, mark_choices(host), format);
}

static void export(GSimpleAction *action, GVariant *parameter, gpointer data) {
  NqHost *host = data;
  nq_page_model_expect_action(nq_host_model(host));
  nq_export_dialog_show(host, nq_workspace_offer_export(host->workspace), mark_choices(host));
}

static void export_to(GSimpleAction *action, GVariant *path, gpointer data) {
  NqHost *host = data;
  g_autoptr(GError) error = NULL;
  const NqFileFormat *format = nq_file_format_for_name(g_variant_get_string(path, NULL), &error);
  if (!format) {
    nq_show_failure_notice(host->window, "%s", error->message);
    return;
  }
  /* A script must get the same picture whatever was last typed or switched in the dialog. */
  NqExport *export = export_of_board(host, format);
  g_clear_pointer(&export->page.title, g_free);
  export->page.paper = NQ_NO_PAPER;
  export->marks.conflicts = export->scene->marks.conflicts;
  export->marks.attacked = export->scene->marks.attacked;
  export->marks.heat = export->scene->marks.heat != NULL;
  nq_export_to_named_files(host, export, g_variant_get_string(path, NULL));
}

static void copy_image(GSimpleAction *action, GVariant *parameter, gpointer host) {
  nq_export_to_clipboard(host, export_of_board(host, NULL), 0);
}

static void print(GSimpleAction *action, GVariant *parameter, gpointer host) {
  nq_export_to_printer(host, export_of_board(host, NULL));
}

/* Blocks and regions only lead to a solution, so one is copied without them where it must be. */
static NqPosition *position_to_copy(const NqHost *host, NqTextFormat format) {
  NqPosition *position =
      nq_position_copy(nq_page_model_scene(nq_host_model_for_action(host))->position);
  NqConflict conflict;
  const gboolean is_solved =
      position->queens->len == (guint)position->size && !nq_conflicts_scan(position, &conflict) &&
      !nq_position_has_blocked_queen(position, NULL) && !nq_crowded_regions(position);
  if (is_solved && format != NQ_TEXT_FORMAT_GRID && format != NQ_TEXT_FORMAT_JSON)
    g_array_set_size(position->blocked, 0);
  if (is_solved && format != NQ_TEXT_FORMAT_JSON)
    nq_position_set_regions(position, NULL);
  return position;
}

static void copy_in(NqHost *host, NqTextFormat format) {
  g_autoptr(GError) error = NULL;
  g_autoptr(NqPosition) position = position_to_copy(host, format);
  g_autofree char *text = nq_write_position(position, format, nq_setting_base(), &error);
  if (text)
    gdk_clipboard_set_text(gtk_widget_get_clipboard(host->window), text);
  nq_show_notice(host->window, "%s", text ? _("Board copied") : error->message);
}

static void copy(GSimpleAction *action, GVariant *parameter, gpointer host) {
  g_autoptr(NqPosition) position = position_to_copy(host, NQ_TEXT_FORMAT_COLUMNS);
  const gboolean one_per_row = position->queens->len == (guint)position->size &&
                               nq_text_format_holds(NQ_TEXT_FORMAT_COLUMNS, position, NULL);
  if (position->regions)
    copy_in(host, NQ_TEXT_FORMAT_JSON);
  else
    copy_in(host, one_per_row ? NQ_TEXT_FORMAT_COLUMNS : NQ_TEXT_FORMAT_GRID);
}

static void copy_as(GSimpleAction *action, GVariant *name, gpointer data) {
  NqHost *host = data;
  NqTextFormat format = NQ_TEXT_FORMAT_COLUMNS;
  g_autoptr(GError) error = NULL;
  if (nq_text_format_parse(g_variant_get_string(name, NULL), &format, &error))
    copy_in(host, format);
  else
    nq_show_notice(host->window, "%s", error->message);
}

static void save(GSimpleAction *action, GVariant *parameter, gpointer host) {
  nq_save_position_with_dialog(host);
}

static void save_to(GSimpleAction *action, GVariant *path, gpointer host) {
  nq_save_position(host, g_variant_get_string(path, NULL));
}

static void save_list(GSimpleAction *action, GVariant *parameter, gpointer host) {
  nq_save_list_with_dialog(host);
}

static void save_list_to(GSimpleAction *action, GVariant *path, gpointer host) {
  nq_save_list(host, g_variant_get_string(path, NULL));
}

static void choose_and_open(GSimpleAction *action, GVariant *parameter, gpointer host) {
  nq_open_with_dialog(host);
}

static void choose_folder(GSimpleAction *action, GVariant *parameter, gpointer host) {
  nq_open_folder_with_dialog(host);
}

static void open_path(GSimpleAction *action, GVariant *path, gpointer host) {
  nq_open_path(host, g_variant_get_string(path, NULL), 0);
}

static void start_from_file(GSimpleAction *action, GVariant *parameter, gpointer host) {
  nq_start_from_file_with_dialog(host);
}

static void paste(GSimpleAction *action, GVariant *parameter, gpointer host) {
  nq_paste(host);
}

static const GActionEntry ACTIONS[] = {
    {.name = "export", .activate = export},
    {.name = "export-to", .activate = export_to, .parameter_type = "s"},
    {.name = "copy-image", .activate = copy_image},
    {.name = "print", .activate = print},
    {.name = "copy", .activate = copy},
    {.name = "copy-as", .activate = copy_as, .parameter_type = "s"},
    {.name = "save", .activate = save},
    {.name = "save-to", .activate = save_to, .parameter_type = "s"},
    {.name = "save-list", .activate = save_list},
    {.name = "save-list-to", .activate = save_list_to, .parameter_type = "s"},
    {.name = "open", .activate = choose_and_open},
    {.name = "open-folder", .activate = choose_folder},
    {.name = "open-path", .activate = open_path, .parameter_type = "s"},
    {.name = "start-from-file", .activate = start_from_file},
    {.name = "paste", .activate = paste},
};

void nq_add_file_actions(NqHost *host) {
  g_object_set_data_full(G_OBJECT(host->window), MARK_CHOICES_KEY, g_new0(NqMarkChoices, NQ_PAGES),
                         g_free);
  g_action_map_add_action_entries(G_ACTION_MAP(host->window), ACTIONS, G_N_ELEMENTS(ACTIONS), host);
  nq_accept_drops(host);
}
