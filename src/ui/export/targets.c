#include "ui/export/targets.h"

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
} Target;

static void target_free(gpointer data) {
  Target *target = data;
  g_clear_pointer(&target->export, nq_export_free);
  g_free(target->name);
  g_free(target->first_existing);
  g_free(target);
}

static void write_and_close(gpointer data) {
  Target *target = data;
  NqExport *export = g_steal_pointer(&target->export);
  if (export->separate)
    nq_export_to_named_files(target->host, export, target->name);
  else
    nq_export_to_file(target->host, export, target->name);
  gtk_window_destroy(GTK_WINDOW(target->dialog));
}

static void note_if_existing(Target *target, const char *path) {
  if (g_file_test(path, G_FILE_TEST_EXISTS) && ++target->existing == 1)
    target->first_existing = g_filename_display_basename(path);
}

/* Tried while the dialog is still open, so that a bad name or folder costs none of its choices. */
static gboolean can_write(const char *path, GError **error) {
  g_autoptr(NqOutput) output = nq_output_open(path, error);
  return output != NULL;
}

static gboolean look_work(gpointer data, NqJob *job, GError **error) {
  Target *target = data;
  if (!target->export->separate) /* the system's dialog has asked about replacing it */
    return can_write(target->name, error);
  g_auto(NqFilePattern) pattern = nq_file_pattern_parse(target->name);
  g_autofree char *first = nq_file_pattern_path(&pattern, target->export->start);
  if (!can_write(first, error))
    return FALSE;
  for (guint64 i = 0; i < target->export->limit && !nq_watch_stopped(nq_job_watch(job)); i++) {
    g_autofree char *path = nq_file_pattern_path(&pattern, target->export->start + i);
    note_if_existing(target, path);
  }
  return TRUE;
}

static void look_done(gpointer dialog, gpointer data, const GError *error) {
  Target *target = data;
  const guint others = target->existing - 1;
  if (error) {
    nq_notify_failure(dialog, "%s", error->message);
    return;
  }
  if (target->existing == 0) {
    write_and_close(target);
    return;
  }
  g_autofree char *body =
      others == 0 ? g_strdup_printf(_("The folder already has “%s”."), target->first_existing)
                  : g_strdup_printf(
                        ngettext("The folder already has “%s” and %s more of these files.",
                                 "The folder already has “%s” and %s more of these files.", others),
                        target->first_existing, nq_count_label(others).text);
  nq_confirm(dialog,
             (NqConfirmation){.heading = others ? _("Replace the Files?") : _("Replace the File?"),
                              .body = body,
                              .button = _("Replace"),
                              .confirmed = write_and_close,
                              .data = g_memdup2(target, sizeof *target),
                              .free_data = target_free});
  *target = (Target){0};
}

static void cancel_look(GtkWidget *dialog, NqJob **slot) {
  nq_job_cancel(slot);
}

static void write_after_asking(GtkWidget *dialog, Target target) {
  static const NqJobType type = {.work = look_work, .done = look_done, .free_data = target_free};
  NqJob **slot = g_new0(NqJob *, 1);
  target.dialog = dialog;
  g_signal_connect_data(dialog, "unrealize", G_CALLBACK(cancel_look), slot, (GClosureNotify)g_free,
                        0);
  nq_job_start(slot, &type, g_memdup2(&target, sizeof target), dialog);
}

/* "jpg" in "board.jpg"; but "week 3.1" and "Dr. Who" have none. */
static const char *ending_of(const char *name) {
  return g_regex_match_simple("\\.[A-Za-z][A-Za-z0-9]{1,3}$", name, G_REGEX_RAW, 0)
             ? strrchr(name, '.')
             : NULL;
}

void nq_save_as_file(GtkWidget *dialog, NqHost *host, NqExport *export, const char *path) {
  const char *ending = ending_of(path);
  const char *extension = export->format->extension;
  if (!ending || g_ascii_strcasecmp(ending + 1, extension) == 0) {
    write_after_asking(dialog, (Target){.host = host, .export = export, .name = g_strdup(path)});
  } else {
    nq_notify_failure(
        dialog, _("Nothing was saved: this picture cannot be a %s file. End its name in .%s."),
        ending, extension);
    nq_export_free(export);
  }
}

void nq_save_into_folder(GtkWidget *dialog, NqHost *host, NqExport *export, const char *folder) {
  g_autofree char *stem = nq_export_suggest_name(export);
  /* Padded, so that the files sort in their order. */
  g_autofree char *last = g_strdup_printf("%" G_GUINT64_FORMAT, export->start + export->limit - 1);
  g_autofree char *pattern = g_strdup_printf(
      "%s-%%0%dd.%s", stem, (int)MIN(strlen(last), MOST_PADDED_DIGITS), export->format->extension);
  write_after_asking(
      dialog,
      (Target){.host = host, .export = export, .name = g_build_filename(folder, pattern, NULL)});
}
