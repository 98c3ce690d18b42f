#include "file-actions.h"

#include "../chooser.h"
#include "../confirm.h"
#include "../errands.h"
#include "../export/export-dialog.h"
#include "../export/outlets.h"
#include "../settings.h"
#include "../widgets.h"
#include "estimate.h"
#include "opening.h"
#include "output.h"

/* A list that is larger is saved only after asking. */
static const double LARGE_LIST_BYTES = 200e6;

static NqPosition *position_on_show(NqWindow *window) {
  return nq_position_new_from_board(
      &nq_board_view_scene(nq_page_board(nq_window_page(window)))->board);
}

static NqExport *offer_of(NqWindow *window) {
  NqPage *page = nq_window_page(window);
  NqExport *offer = nq_export_new();
  offer->scene = *nq_board_view_scene(nq_page_board(page));
  offer->style.notation = nq_setting_notation();
  if (NQ_PAGE_GET_CLASS(page)->offer_export)
    NQ_PAGE_GET_CLASS(page)->offer_export(page, offer);
  nq_mark_choices_follow(nq_page_mark_choices(page), &offer->scene.marks);
  return offer;
}

/* As the export dialog would first show it. */
static NqExport *export_of_board(NqWindow *window, NqFileType type) {
  NqExport *export = offer_of(window);
  export->type = type;
  nq_export_apply_choices(export, nq_page_mark_choices(nq_window_page(window)));
  return export;
}

static void export(GSimpleAction *action, GVariant *parameter, gpointer window) {
  nq_export_dialog_show(nq_window_errands(window), offer_of(window),
                        nq_page_mark_choices(nq_window_page(window)));
}

static void export_to(GSimpleAction *action, GVariant *path, gpointer window) {
  g_autoptr(GError) error = NULL;
  NqFileType type = NQ_PNG;
  if (!nq_file_type_from_name(g_variant_get_string(path, NULL), &type, &error)) {
    nq_notify_failure(window, "%s", error->message);
    return;
  }
  /* A script must get the same picture whatever was last typed or switched in the dialog. */
  NqExport *export = export_of_board(window, type);
  g_clear_pointer(&export->title, g_free);
  export->paper = NQ_NO_PAPER;
  export->conflicts = export->scene.marks.conflicts;
  export->attacked = export->scene.marks.attacked;
  export->heat = export->scene.marks.has_heat;
  nq_export_to_named_files(nq_window_errands(window), export, g_variant_get_string(path, NULL));
}

static void copy_image(GSimpleAction *action, GVariant *parameter, gpointer window) {
  nq_export_to_clipboard(nq_window_errands(window), export_of_board(window, nq_chosen_file_type()),
                         0);
}

static void print(GSimpleAction *action, GVariant *parameter, gpointer window) {
  nq_export_to_printer(nq_window_errands(window), export_of_board(window, nq_chosen_file_type()));
}

static int text_base(void) {
  return nq_setting_notation() == NQ_FROM_ONE;
}

/* On the Solutions page, blocks only narrow the list: the solution is what is copied. */
static NqPosition *position_to_copy(NqWindow *window, NqFormat format) {
  NqPosition *position = position_on_show(window);
  const gboolean solved =
      nq_board_is_solved(&nq_board_view_scene(nq_page_board(nq_window_page(window)))->board, NULL);
  if (solved && format != NQ_FORMAT_GRID && format != NQ_FORMAT_JSON)
    g_array_set_size(position->blocked, 0);
  return position;
}

static void copy_in(NqWindow *window, NqFormat format) {
  g_autoptr(GError) error = NULL;
  g_autoptr(NqPosition) position = position_to_copy(window, format);
  g_autofree char *text = nq_write_position(position, format, text_base(), &error);
  if (text)
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), text);
  nq_notify(GTK_WIDGET(window), "%s", text ? _("Board copied") : error->message);
}

static void copy(GSimpleAction *action, GVariant *parameter, gpointer window) {
  g_autoptr(NqPosition) position = position_to_copy(window, NQ_FORMAT_COLUMNS);
  const gboolean one_a_row = position->queens->len == (guint)position->size &&
                             nq_format_holds(NQ_FORMAT_COLUMNS, position, NULL);
  copy_in(window, one_a_row ? NQ_FORMAT_COLUMNS : NQ_FORMAT_GRID);
}

static void copy_as(GSimpleAction *action, GVariant *name, gpointer window) {
  NqFormat format = NQ_FORMAT_COLUMNS;
  g_autoptr(GError) error = NULL;
  if (nq_format_parse(g_variant_get_string(name, NULL), &format, &error))
    copy_in(window, format);
  else
    nq_notify(window, "%s", error->message);
}

/* One position, or else the whole list of the export. */
typedef struct {
  char *path, *text;
  NqExport *list;
  NqFormat format;
  int base;
} Saving;

static void saving_free(gpointer data) {
  Saving *saving = data;
  g_free(saving->path);
  g_free(saving->text);
  g_clear_pointer(&saving->list, nq_export_free);
  g_free(saving);
}

static gboolean save_work(gpointer data, NqJob *job, GError **error) {
  const Saving *saving = data;
  if (saving->text)
    return nq_write_file(saving->path, saving->text, strlen(saving->text), error);
  g_autoptr(NqOutput) output = nq_output_open(saving->path, error);
  return output &&
         nq_run_write(&(NqRun){saving->list->numbering, 1, G_MAXUINT64}, saving->format,
                      saving->base, saving->list->limit, nq_output_sink(output), nq_job_watch(job),
                      error) &&
         nq_output_commit(output, error);
}

static void save_done(gpointer errands, gpointer data, const GError *error) {
  g_autofree char *name = g_filename_display_basename(((Saving *)data)->path);
  nq_notify(errands,
            ((Saving *)data)->format == NQ_FORMAT_JSON
                ? _("Saved “%s” as JSON Lines: one solution on each line")
                : _("Saved “%s”"),
            name);
}

static void start_saving(NqWindow *window, Saving saving) {
  static const NqJobType type = {save_work, save_done, saving_free};
  nq_errand_start(nq_window_errands(window), _("Saving…"), &type,
                  g_memdup2(&saving, sizeof saving));
}

static void save_position(gpointer window, const char *path) {
  g_autoptr(NqPosition) position = position_on_show(window);
  start_saving(window,
               (Saving){g_strdup(path), nq_write_position(position, NQ_FORMAT_JSON, 0, NULL)});
}

static NqFormat list_format(const char *path) {
  if (g_str_has_suffix(path, ".json") || g_str_has_suffix(path, ".jsonl"))
    return NQ_FORMAT_JSON;
  return nq_setting_notation() == NQ_ALGEBRAIC ? NQ_FORMAT_ALGEBRAIC : NQ_FORMAT_COLUMNS;
}

static void save_list(GtkWidget *window, gpointer path) {
  g_autoptr(NqExport) list = offer_of(NQ_WINDOW(window));
  if (list->numbering)
    start_saving(NQ_WINDOW(window), (Saving){.path = g_strdup(path),
                                             .list = g_steal_pointer(&list),
                                             .format = list_format(path),
                                             .base = text_base()});
}

/* Every solution has the same numbers in some order, so all lines are as long as the diagonal's. */
static double bytes_of_list(const NqExport *list, NqFormat format) {
  const NqQuery *query = nq_numbering_query(list->numbering);
  NqSolution diagonal = {.size = (guint8)query->board.size};
  for (guint8 row = 0; row < diagonal.size; row++)
    diagonal.columns[row] = row;
  g_autoptr(NqPosition) position = nq_position_new_from_solution(&diagonal);
  g_autofree char *line = nq_write_position(position, format, text_base(), NULL);
  const double solutions =
      list->limit == G_MAXUINT64 ? nq_estimate_solutions(query) : (double)list->limit;
  return solutions * (double)strlen(line);
}

static void save_list_if_confirmed(gpointer window, const char *path) {
  g_autoptr(NqExport) list = offer_of(window);
  const double bytes = list->numbering ? bytes_of_list(list, list_format(path)) : 0;
  if (bytes <= LARGE_LIST_BYTES) {
    save_list(window, (gpointer)path);
    return;
  }
  const gboolean beyond_words = bytes > (double)G_MAXINT64;
  g_autofree char *size = g_format_size(beyond_words ? G_MAXINT64 : (guint64)bytes);
  g_autofree char *body = g_strdup_printf(
      beyond_words ? _("The list would take more than %s. Pinned queens make it shorter.")
                   : _("The list would take about %s. Pinned queens make it shorter."),
      size);
  nq_confirm(window, (NqQuestion){.heading = _("Save a Very Large File?"),
                                  .body = body,
                                  .button = _("Save"),
                                  .confirmed = save_list,
                                  .data = g_strdup(path),
                                  .free_data = g_free});
}

static void save(GSimpleAction *action, GVariant *parameter, gpointer window) {
  g_autoptr(NqExport) offer = offer_of(window);
  g_autofree char *name = nq_export_suggest_name(offer);
  nq_choose_file_to_save(window, _("Save the position"), name, "json", save_position);
}

static void save_to(GSimpleAction *action, GVariant *path, gpointer window) {
  save_position(window, g_variant_get_string(path, NULL));
}

static void save_list_as(GSimpleAction *action, GVariant *parameter, gpointer window) {
  g_autoptr(NqExport) offer = offer_of(window);
  offer->subject = NQ_SUBJECT_SOLUTIONS;
  g_autofree char *name = nq_export_suggest_name(offer);
  nq_choose_file_to_save(window, _("Save the list"), name, "txt", save_list_if_confirmed);
}

static void save_list_to(GSimpleAction *action, GVariant *path, gpointer window) {
  save_list(window, (gpointer)g_variant_get_string(path, NULL));
}

static void choose_and_open(GSimpleAction *action, GVariant *parameter, gpointer window) {
  nq_open_with_dialog(window);
}

static void open_path(GSimpleAction *action, GVariant *path, gpointer window) {
  nq_open_path(window, g_variant_get_string(path, NULL), 0);
}

static void paste(GSimpleAction *action, GVariant *parameter, gpointer window) {
  nq_paste(window);
}

void nq_add_file_actions(NqWindow *window) {
  static const GActionEntry actions[] = {
      {"export", export},
      {"export-to", export_to, "s"},
      {"copy-image", copy_image},
      {"print", print},
      {"copy", copy},
      {"copy-as", copy_as, "s"},
      {"save", save},
      {"save-to", save_to, "s"},
      {"save-list", save_list_as},
      {"save-list-to", save_list_to, "s"},
      {"open", choose_and_open},
      {"open-path", open_path, "s"},
      {"paste", paste},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
  nq_accept_drops(window);
}
