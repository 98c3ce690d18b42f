#include "ui/files/opening.h"

#include "files/input.h"
#include "models/check/checker.h"
#include "ui/files/clipboard-text.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/notice.h"

#include <glib/gi18n.h>
#include <stdlib.h>

enum { LONGEST_PUZZLE_CODE = 120 /* in a shared result */ };

/* Takes the check. */
static void show_in_check(NqHost *host, NqCheckRun *check) {
  nq_workspace_show_page(host->workspace, NQ_PAGE_CHECK);
  nq_checker_show(NQ_CHECKER(nq_host_model(host)), check);
}

/* A board that went to Play or Solutions, while its notice still offers to read it another way. */
typedef struct {
  NqHost *host;
  NqCheckRun *check;
} Offer;

static void accept_offer(gpointer data) {
  Offer *offer = data;
  show_in_check(offer->host, g_steal_pointer(&offer->check));
}

static void offer_free(gpointer data) {
  Offer *offer = data;
  g_clear_pointer(&offer->check, nq_check_run_free);
  g_free(offer);
}

/* Takes the check. */
static void show_position(NqHost *host, NqCheckRun *check) {
  const NqReading *reading = check->report->reading;
  g_autoptr(NqPosition) position = nq_position_new(0);
  nq_board_list_get(reading->boards, 0, position);
  if (position->size <= NQ_MAX_SIZE)
    nq_workspace_play(host->workspace, position);
  else
    nq_workspace_show_pins(host->workspace, g_steal_pointer(&position));
  g_autofree char *how = nq_report_describe_reading(check->report);
  nq_show_notice(host->window, "%s",
                 reading->notes->len > 0 ? (char *)reading->notes->pdata[0] : how);
  const Offer offer = {.host = host, .check = check};
  nq_notice_add_button(host->window, (NqNoticeButton){.label = _("Change…"),
                                                      .clicked = accept_offer,
                                                      .data = g_memdup2(&offer, sizeof offer),
                                                      .free_data = offer_free});
}

static gboolean is_one_position(const NqReport *report) {
  return report && report->sums.boards == 1 && report->by_size->len == 1 &&
         report->reading->read_as.size <= NQ_MAX_COMPLETED_SIZE && report->bug != NQ_BUG_CRASHED &&
         report->bug != NQ_BUG_WRONG_SIZE;
}

/* A verdict that stayed in view would be taken for that of the new text. */
static void drop_last_verdict(gpointer owner) {
  const NqHost *host = owner;
  NqPageModel *model = nq_host_model(host);
  if (NQ_IS_CHECKER(model) && nq_checker_report(NQ_CHECKER(model)))
    nq_checker_close_view(NQ_CHECKER(model));
}

/* What is being opened turns out to be a lecture, or else is checked. */
typedef struct {
  NqCheckRun *check;
  gboolean is_lecture; /* whatever its files hold */
  gboolean is_for_check;
  GPtrArray *lecture;
  char *complaint; /* about files that it lacks; or NULL */
} Opening;

static void opening_free(gpointer data) {
  Opening *opening = data;
  nq_check_run_free(opening->check);
  g_clear_pointer(&opening->lecture, g_ptr_array_unref);
  g_free(opening->complaint);
  g_free(opening);
}

static gboolean read_work(gpointer data, NqJob *job, GError **error) {
  Opening *opening = data;
  NqCheckRun *check = opening->check;
  const char *const *paths = (const char *const *)check->paths;
  if (opening->is_lecture ||
      (paths && nq_is_lecture(paths, opening->is_for_check, nq_job_watch(job)))) {
    opening->lecture = nq_read_lecture(paths, &opening->complaint, nq_job_watch(job), error);
    return opening->lecture != NULL;
  }
  if (!nq_check_run_work(check, job, error))
    return FALSE;
  /* A pipe or a paste is only now at hand. */
  GBytes *text = check->submission.text;
  if (!text || !nq_opens_as_moment(text, opening->is_for_check))
    return TRUE;
  opening->lecture = nq_lecture_files_of_text(check->name, text, error);
  return opening->lecture != NULL;
}

static void read_done(gpointer owner, gpointer data, const GError *error) {
  NqHost *host = owner;
  const Opening *opening = data;
  if (opening->lecture) {
    nq_lecture_open(nq_workspace_lecture(host->workspace), opening->lecture);
    if (opening->complaint)
      nq_show_failure_notice(host->window, "%s", opening->complaint);
    return;
  }
  NqCheckRun *check = nq_check_run_take(opening->check);
  if (is_one_position(check->report) && nq_workspace_page(host->workspace) != NQ_PAGE_CHECK)
    show_position(host, check);
  else
    show_in_check(host, check);
}

static void start_opening(NqHost *host, Opening opening) {
  static const NqJobType type = {
      .work = read_work, .done = read_done, .failed = drop_last_verdict, .free_data = opening_free};
  nq_host_start_task(host, _("Reading…"), &type, g_memdup2(&opening, sizeof opening));
}

/* Takes the check. */
static void start_reading(NqHost *host, NqCheckRun *check, int size) {
  NqPageModel *model = nq_host_model(host);
  if (NQ_IS_CHECKER(model) && nq_checker_view(NQ_CHECKER(model)) == NQ_CHECKER_EMPTY)
    check->options = nq_checker_options(NQ_CHECKER(model));
  if (size != 0)
    check->options.hints.size = size;
  check->may_be_program = TRUE;
  check->size_for_a_total = nq_page_model_size(model);
  start_opening(host, (Opening){.check = check, .is_for_check = NQ_IS_CHECKER(model)});
}

void nq_open_lecture(NqHost *host, const char *const *paths) {
  start_opening(host, (Opening){.check = nq_check_run_new_for_paths(paths), .is_lecture = TRUE});
}

void nq_open_path(NqHost *host, const char *path, int size) {
  start_reading(host, nq_check_run_new_for_paths((const char *[]){path, NULL}), size);
}

void nq_open_bytes(NqHost *host, GBytes *text, int size) {
  start_reading(host, nq_check_run_new_for_text(_("Standard input"), text), size);
}

static int compare_file_names(const void *a, const void *b) {
  g_autofree char *first = g_filename_display_name(*(char *const *)a);
  g_autofree char *second = g_filename_display_name(*(char *const *)b);
  g_autofree char *first_key = g_utf8_collate_key_for_filename(first, -1);
  g_autofree char *second_key = g_utf8_collate_key_for_filename(second, -1);
  return strcmp(first_key, second_key);
}

/* A dialog or a drop gives them in no order that could be meant, and a lecture needs one. */
static void open_paths(gpointer host, const char *const *paths) {
  NqCheckRun *check = nq_check_run_new_for_paths(paths);
  if (g_strv_length(check->paths) <= NQ_MAX_LECTURE_FILES)
    qsort(check->paths, g_strv_length(check->paths), sizeof(char *), compare_file_names);
  start_reading(host, check, 0);
}

void nq_open_with_dialog(NqHost *host) {
  nq_choose_files_to_open(host->window, _("Open"),
                          (NqFileCallback){.for_several = open_paths, .data = host});
}

void nq_open_folder_with_dialog(NqHost *host) {
  nq_choose_folder_to_open(host->window, _("Open a folder"),
                           (NqFileCallback){.for_several = open_paths, .data = host});
}

static void open_text(NqHost *host, GBytes *bytes) {
  gsize length = 0;
  const char *text = g_bytes_get_data(bytes, &length);
  g_autoptr(GError) error = NULL;
  g_autofree char *code =
      length > 0 && length < LONGEST_PUZZLE_CODE ? g_strndup(text, length) : NULL;
  if (code && nq_is_like_puzzle_code(code)) {
    nq_notice_expire(host->window);
    nq_workspace_play_puzzle(host->workspace, code);
  } else if (nq_check_text_size(length, NQ_MAX_CLIPBOARD_BYTES, &error)) {
    start_reading(host, nq_check_run_new_for_text(_("Pasted text"), bytes), 0);
  } else {
    drop_last_verdict(host);
    nq_show_failure_notice(host->window, "%s", error->message);
  }
}

typedef struct {
  GWeakRef window;
  NqHost *host; /* as long as the window lives */
} Paste;

static void end_paste(GBytes *text, gpointer data) {
  Paste *paste = data;
  g_autoptr(GtkWidget) window = g_weak_ref_get(&paste->window);
  const gboolean still_open = window && nq_workspace_is_open(paste->host->workspace);
  if (still_open && text)
    open_text(paste->host, text);
  else if (still_open)
    nq_show_notice(window, "%s", _("There is no text on the clipboard"));
  g_weak_ref_clear(&paste->window);
  g_free(paste);
}

void nq_paste(NqHost *host) {
  Paste *paste = g_new(Paste, 1);
  paste->host = host;
  g_weak_ref_init(&paste->window, host->window);
  nq_read_clipboard_text(gtk_widget_get_clipboard(host->window), end_paste, paste);
}

static gboolean add_dropped_file(NqHost *host, GStrvBuilder *paths, GFile *file) {
  const char *path = g_file_peek_path(file);
  if (path)
    g_strv_builder_add(paths, path);
  else
    nq_show_notice(host->window, "%s", _("Only files on this computer can be used"));
  return path != NULL;
}

static gboolean on_drop(NqHost *host, const GValue *value) {
  if (G_VALUE_HOLDS_STRING(value)) {
    const char *text = g_value_get_string(value);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    open_text(host, bytes);
    return TRUE;
  }
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  if (G_VALUE_HOLDS(value, G_TYPE_FILE) &&
      !add_dropped_file(host, builder, g_value_get_object(value)))
    return FALSE;
  for (const GSList *link = G_VALUE_HOLDS(value, GDK_TYPE_FILE_LIST) ? g_value_get_boxed(value)
                                                                     : NULL;
       link; link = link->next)
    if (!add_dropped_file(host, builder, link->data))
      return FALSE;
  g_auto(GStrv) paths = g_strv_builder_end(builder);
  if (*paths)
    open_paths(host, (const char *const *)paths);
  return *paths != NULL;
}

void nq_accept_drops(NqHost *host) {
  /* Never a move, after which an editor would delete the text that was dragged out of it. */
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
  GType types[] = {GDK_TYPE_FILE_LIST, G_TYPE_FILE, G_TYPE_STRING};
  gtk_drop_target_set_gtypes(target, types, G_N_ELEMENTS(types));
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), host);
  gtk_widget_add_controller(host->window, GTK_EVENT_CONTROLLER(target));
}
