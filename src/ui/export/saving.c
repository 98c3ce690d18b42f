#include "saving.h"

#include "../confirm.h"
#include "../job.h"
#include "../notice.h"
#include "outlets.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWidget *errands;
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

static void write_and_close(GtkWidget *dialog, gpointer data) {
  Target *target = data;
  NqExport *export = g_steal_pointer(&target->export);
  if (export->separate)
    nq_export_to_named_files(target->errands, export, target->name);
  else
    nq_export_to_file(target->errands, export, target->name);
  gtk_window_destroy(GTK_WINDOW(dialog));
}

static void note_if_existing(Target *target, const char *path) {
  if (g_file_test(path, G_FILE_TEST_EXISTS) && ++target->existing == 1)
    target->first_existing = g_filename_display_basename(path);
}

static gboolean look_work(gpointer data, NqJob *job, GError **error) {
  Target *target = data;
  if (!target->export->separate) {
    note_if_existing(target, target->name);
    return TRUE;
  }
  g_auto(NqFilePattern) pattern = nq_file_pattern_parse(target->name);
  for (guint64 i = 0; i < target->export->limit && !nq_watch_stopped(nq_job_watch(job)); i++) {
    g_autofree char *path = nq_file_pattern_path(&pattern, target->export->start + i);
    note_if_existing(target, path);
  }
  return TRUE;
}

static void look_done(gpointer dialog, gpointer data, const GError *error) {
  Target *target = data;
  const guint others = target->existing - 1;
  if (target->existing == 0) {
    write_and_close(dialog, target);
    return;
  }
  g_autofree char *body =
      others == 0 ? g_strdup_printf(_("The folder already has “%s”."), target->first_existing)
                  : g_strdup_printf(
                        ngettext("The folder already has “%s” and %s more of these files.",
                                 "The folder already has “%s” and %s more of these files.", others),
                        target->first_existing, nq_count_label(others).text);
  nq_confirm(dialog,
             (NqQuestion){.heading = others ? _("Replace the Files?") : _("Replace the File?"),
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

void nq_save_as_file(GtkWidget *dialog, GtkWidget *errands, NqExport *export, const char *path) {
  const char *ending = ending_of(path);
  const char *extension = nq_file_type_extension(export->type);
  if (!ending) {
    /* The system's dialog asked only about the name as it was typed. */
    write_after_asking(dialog, (Target){.errands = errands,
                                        .export = export,
                                        .name = g_strconcat(path, ".", extension, NULL)});
  } else if (g_ascii_strcasecmp(ending + 1, extension) == 0) {
    write_and_close(dialog, &(Target){.errands = errands, .export = export, .name = (char *)path});
  } else {
    nq_notify_failure(dialog, _("Nothing was saved: this picture is a .%s file, and not %s."),
                      extension, ending);
    nq_export_free(export);
  }
}

void nq_save_into_folder(GtkWidget *dialog, GtkWidget *errands, NqExport *export,
                         const char *folder) {
  g_autofree char *stem = nq_export_suggest_name(export);
  g_autofree char *pattern = g_strconcat(stem, "-%d.", nq_file_type_extension(export->type), NULL);
  write_after_asking(dialog, (Target){.errands = errands,
                                      .export = export,
                                      .name = g_build_filename(folder, pattern, NULL)});
}
