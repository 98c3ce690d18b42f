#include "ui/files/saving.h"

#include "files/output.h"
#include "solver/estimate.h"
#include "ui/widgets/confirm.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/settings.h"

#include <glib/gi18n.h>

static const double LARGE_LIST_BYTES = 200e6;

/* One position's text, or else the whole list of the export. */
typedef struct {
  NqHost *host;
  char *path, *text;
  NqExport *list;
  NqTextFormat format;
  int base;
} Saving;

static Saving *saving_new(NqHost *host, const char *path) {
  Saving *saving = g_new0(Saving, 1);
  saving->host = host;
  saving->path = g_strdup(path);
  return saving;
}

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
  const NqSolutionRange range = {
      .numbering = saving->list->numbering, .start = 1, .limit = G_MAXUINT64};
  g_autoptr(NqOutput) output = nq_output_open(saving->path, error);
  if (!output ||
      !nq_solution_range_write(&range, saving->format, saving->base, saving->list->list_length,
                               nq_output_sink(output), nq_job_watch(job), error))
    return FALSE;
  return nq_output_commit(output, error);
}

static void save_done(gpointer owner, gpointer data, const GError *error) {
  const Saving *saving = data;
  g_autofree char *name = g_filename_display_basename(saving->path);
  if (saving->list && saving->format == NQ_TEXT_FORMAT_JSON)
    nq_show_notice(saving->host->window, _("Saved “%s” as JSON Lines: one solution on each line"),
                   name);
  else
    nq_show_saved_notice(saving->host->window, saving->path);
}

static void start_saving(Saving *saving) {
  static const NqJobType type = {.work = save_work, .done = save_done, .free_data = saving_free};
  nq_host_start_saving(saving->host, _("Saving…"), &type, saving);
}

static NqExport *offer_of(const NqHost *host) {
  return nq_page_model_offer_export(nq_host_model_for_action(host));
}

void nq_save_position(NqHost *host, const char *path) {
  g_autoptr(NqMoment) moment = nq_page_model_moment(nq_host_model_for_action(host));
  Saving *saving = saving_new(host, path);
  saving->text = nq_moment_write(moment);
  start_saving(saving);
}

static void on_position_file_chosen(gpointer host, const char *path) {
  nq_save_position(host, path);
}

void nq_save_position_with_dialog(NqHost *host) {
  g_autoptr(NqExport) offer = offer_of(host);
  g_autofree char *name = nq_export_suggest_name(offer);
  nq_choose_file_to_save(host->window, _("Save the position"), name, "json",
                         (NqFileCallback){.for_one = on_position_file_chosen, .data = host});
}

static NqTextFormat list_format(const char *path) {
  if (g_str_has_suffix(path, ".json") || g_str_has_suffix(path, ".jsonl"))
    return NQ_TEXT_FORMAT_JSON;
  return nq_setting_notation() == NQ_ALGEBRAIC ? NQ_TEXT_FORMAT_ALGEBRAIC : NQ_TEXT_FORMAT_COLUMNS;
}

static gboolean require_list(const NqHost *host, const NqExport *offer) {
  if (!offer->numbering)
    nq_show_notice(host->window, _("Above size %d there is no numbered list."), NQ_MAX_SIZE);
  return offer->numbering != NULL;
}

void nq_save_list(NqHost *host, const char *path) {
  g_autoptr(NqExport) list = offer_of(host);
  if (!require_list(host, list))
    return;
  Saving *saving = saving_new(host, path);
  saving->list = g_steal_pointer(&list);
  saving->format = list_format(path);
  saving->base = nq_setting_base();
  start_saving(saving);
}

/* Every solution has the same numbers in some order, so all lines are as long as the diagonal's. */
static double bytes_of_list(const NqExport *list, NqTextFormat format) {
  const NqQuery *query = nq_numbering_query(list->numbering);
  NqSolution diagonal = {.size = (guint8)query->board.size};
  for (guint8 row = 0; row < diagonal.size; row++)
    diagonal.columns[row] = row;
  g_autoptr(NqPosition) position = nq_position_new_from_solution(&diagonal);
  g_autofree char *line = nq_write_position(position, format, nq_setting_base(), NULL);
  const double solutions =
      list->list_length == G_MAXUINT64 ? nq_estimate_solutions(query) : (double)list->list_length;
  return solutions * (double)strlen(line);
}

static void on_large_list_confirmed(gpointer data) {
  const Saving *asked = data;
  nq_save_list(asked->host, asked->path);
}

static void on_list_file_chosen(gpointer data, const char *path) {
  NqHost *host = data;
  g_autoptr(NqExport) list = offer_of(host);
  const double bytes = list->numbering ? bytes_of_list(list, list_format(path)) : 0;
  if (bytes <= LARGE_LIST_BYTES) {
    nq_save_list(host, path);
    return;
  }
  const gboolean beyond_words = bytes > (double)G_MAXINT64;
  g_autofree char *size = g_format_size(beyond_words ? G_MAXINT64 : (guint64)bytes);
  g_autofree char *body = g_strdup_printf(
      beyond_words ? _("The list would take more than %s. Pinned queens make it shorter.")
                   : _("The list would take about %s. Pinned queens make it shorter."),
      size);
  nq_confirm(host->window, (NqConfirmation){.heading = _("Save a Very Large File?"),
                                            .body = body,
                                            .button = _("Save"),
                                            .confirmed = on_large_list_confirmed,
                                            .data = saving_new(host, path),
                                            .free_data = saving_free});
}

void nq_save_list_with_dialog(NqHost *host) {
  g_autoptr(NqExport) offer = offer_of(host);
  if (!require_list(host, offer))
    return;
  offer->subject = &nq_solutions_subject;
  g_autofree char *name = nq_export_suggest_name(offer);
  nq_choose_file_to_save(host->window, _("Save the list"), name, "txt",
                         (NqFileCallback){.for_one = on_list_file_chosen, .data = host});
}
