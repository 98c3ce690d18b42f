#include "ui/export/save-checks.h"

#include "files/output.h"
#include "models/job.h"
#include "ui/export/destinations.h"
#include "ui/widgets/confirm.h"
#include "ui/widgets/notice.h"

#include <glib/gi18n.h>

enum { MOST_PADDED_DIGITS = 9 };

typedef struct {
  GtkWidget *dialog;
  NqHost *host;
  NqExport *export;
  char *name;     /* a path, or a pattern for separate boards */
  guint existing; /* how many of the files there are already */
  char *first_existing;
} PendingSave;

static void pending_save_free(gpointer data) {
  PendingSave *save = data;
  g_clear_pointer(&save->export, nq_export_free);
  g_free(save->name);
  g_free(save->first_existing);
  g_free(save);
}

static void write_and_close(gpointer data) {
  PendingSave *save = data;
  NqExport *export = g_steal_pointer(&save->export);
  if (export->range.separate)
    nq_export_to_named_files(save->host, export, save->name);
  else
    nq_export_to_file(save->host, export, save->name);
  gtk_window_destroy(GTK_WINDOW(save->dialog));
}

static void note_if_existing(PendingSave *save, const char *path) {
  if (g_file_test(path, G_FILE_TEST_EXISTS) && ++save->existing == 1)
    save->first_existing = g_filename_display_basename(path);
}

/* Tried while the dialog is still open, so that a bad name or folder costs none of its choices. */
static gboolean can_write(const char *path, GError **error) {
  g_autoptr(NqOutput) output = nq_output_open(path, error);
  return output != NULL;
}

static gboolean check_work(gpointer data, NqJob *job, GError **error) {
  PendingSave *save = data;
  if (save->export->worksheet.answers_apart) {
    g_autofree char *answers = nq_answers_path(save->export, save->name);
    note_if_existing(save, answers);
  }
  if (!save->export->range.separate) /* the system's dialog has asked about replacing it */
    return can_write(save->name, error);
  g_auto(NqFilePattern) pattern = nq_file_pattern_parse(save->name);
  g_autofree char *first = nq_file_pattern_path(&pattern, save->export->range.start);
  if (!can_write(first, error))
    return FALSE;
  for (guint64 i = 0; i < save->export->range.limit && !nq_watch_stopped(nq_job_watch(job)); i++) {
    g_autofree char *path = nq_file_pattern_path(&pattern, save->export->range.start + i);
    note_if_existing(save, path);
  }
  return TRUE;
}

static void check_done(gpointer dialog, gpointer data, const GError *error) {
  PendingSave *save = data;
  const guint others = save->existing - 1;
  if (error) {
    nq_show_failure_notice(dialog, "%s", error->message);
    return;
  }
  if (save->existing == 0) {
    write_and_close(save);
    return;
  }
  g_autofree char *body =
      others == 0 ? g_strdup_printf(_("The folder already has “%s”."), save->first_existing)
                  : g_strdup_printf(
                        ngettext("The folder already has “%s” and %s more of these files.",
                                 "The folder already has “%s” and %s more of these files.", others),
                        save->first_existing, nq_count_label(others).text);
  nq_confirm(dialog,
             (NqConfirmation){.heading = others ? _("Replace the Files?") : _("Replace the File?"),
                              .body = body,
                              .button = _("Replace"),
                              .confirmed = write_and_close,
                              .data = g_memdup2(save, sizeof *save),
                              .free_data = pending_save_free});
  *save = (PendingSave){0};
}

static void cancel_check(GtkWidget *dialog, NqJob **slot) {
  nq_job_cancel(slot);
}

static void check_and_write(GtkWidget *dialog, PendingSave save) {
  static const NqJobType type = {
      .work = check_work, .done = check_done, .free_data = pending_save_free};
  NqJob **slot = g_new0(NqJob *, 1);
  save.dialog = dialog;
  g_signal_connect_data(dialog, "unrealize", G_CALLBACK(cancel_check), slot, (GClosureNotify)g_free,
                        0);
  nq_job_start(slot, &type, g_memdup2(&save, sizeof save), dialog);
}

/* "jpg" in "board.jpg"; but "week 3.1" and "Dr. Who" have none. */
static const char *ending_of(const char *name) {
  return g_regex_match_simple("\\.[A-Za-z][A-Za-z0-9]{1,3}$", name, G_REGEX_RAW, 0)
             ? strrchr(name, '.')
             : NULL;
}

void nq_check_and_save_file(GtkWidget *dialog, NqHost *host, NqExport *export, const char *path) {
  const char *ending = ending_of(path);
  const char *extension = export->format->extension;
  if (!ending || g_ascii_strcasecmp(ending + 1, extension) == 0) {
    check_and_write(dialog, (PendingSave){.host = host, .export = export, .name = g_strdup(path)});
  } else {
    nq_show_failure_notice(
        dialog, _("Nothing was saved: this picture cannot be a %s file. End its name in .%s."),
        ending, extension);
    nq_export_free(export);
  }
}

void nq_check_and_save_files(GtkWidget *dialog, NqHost *host, NqExport *export,
                             const char *folder) {
  g_autofree char *stem = nq_export_suggest_name(export);
  /* Padded, so that the files sort in their order. */
  g_autofree char *last =
      g_strdup_printf("%" G_GUINT64_FORMAT, export->range.start + export->range.limit - 1);
  g_autofree char *pattern = g_strdup_printf(
      "%s-%%0%dd.%s", stem, (int)MIN(strlen(last), MOST_PADDED_DIGITS), export->format->extension);
  check_and_write(dialog, (PendingSave){.host = host,
                                        .export = export,
                                        .name = g_build_filename(folder, pattern, NULL)});
}
