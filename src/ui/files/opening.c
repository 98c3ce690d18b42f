#include "opening.h"

#include "input.h"
#include "report-dialog.h"
#include "widgets/chooser.h"
#include "widgets/notice.h"
#include "widgets/widgets.h"

enum { CHUNK = 1 << 18, LONGEST_PUZZLE_CODE = 32 };

typedef struct {
  char *path; /* or else the text is given */
  GBytes *text;
  NqReadHints hints;
  NqReport *report;
  NqHost *host;
} Opening;

static void opening_free(gpointer data) {
  Opening *opening = data;
  g_free(opening->path);
  g_clear_pointer(&opening->text, g_bytes_unref);
  g_clear_pointer(&opening->report, nq_report_unref);
  g_free(opening);
}

static gboolean read_work(gpointer data, NqJob *job, GError **error) {
  Opening *opening = data;
  if (opening->path)
    opening->text = nq_read_file(opening->path, nq_job_watch(job), error);
  if (!opening->text)
    return FALSE;
  opening->report = nq_report_new(opening->text, &opening->hints, NQ_REQUIRE_ALL_IF_SEVERAL,
                                  nq_job_watch(job), error);
  return opening->report != NULL;
}

static void change_reading(gpointer data) {
  const Opening *opening = data;
  nq_report_dialog_show(opening->host, opening->text, opening->report);
}

static void say_how_it_was_read(NqHost *host, Opening *opening) {
  const GPtrArray *notes = opening->report->reading->notes;
  g_autofree char *reading = nq_report_describe_reading(opening->report);
  opening->host = host;
  nq_notify(host->window, "%s", notes->len > 0 ? (char *)notes->pdata[0] : reading);
  nq_notice_add_button(host->window, (NqNoticeButton){.label = _("Change…"),
                                                      .clicked = change_reading,
                                                      .data = g_memdup2(opening, sizeof *opening),
                                                      .free_data = opening_free});
  *opening = (Opening){0};
}

static void read_done(gpointer owner, gpointer data, const GError *error) {
  NqHost *host = owner;
  Opening *opening = data;
  const NqBoardList *boards = opening->report->reading->boards;
  if (nq_board_list_length(boards) != 1 || nq_board_list_size(boards) > NQ_MAX_SIZE) {
    nq_report_dialog_show(host, opening->text, opening->report);
    return;
  }
  g_autoptr(NqPosition) position = nq_position_new(0);
  NqBoard board;
  nq_board_list_get(boards, 0, position);
  nq_position_to_board(position, &board);
  nq_workspace_play(host->workspace, &board);
  say_how_it_was_read(host, opening);
}

static void start_reading(NqHost *host, Opening opening) {
  static const NqJobType type = {.work = read_work, .done = read_done, .free_data = opening_free};
  nq_host_start_task(host, _("Reading…"), &type, g_memdup2(&opening, sizeof opening));
}

void nq_open_path(NqHost *host, const char *path, int size) {
  start_reading(host, (Opening){.path = g_strdup(path), .hints.size = size});
}

void nq_open_bytes(NqHost *host, GBytes *text, int size) {
  start_reading(host, (Opening){.text = g_bytes_ref(text), .hints.size = size});
}

static void on_file_chosen(gpointer host, const char *path) {
  nq_open_path(host, path, 0);
}

void nq_open_with_dialog(NqHost *host) {
  nq_choose_file_to_open(host->window, _("Open"),
                         (NqChosen){.callback = on_file_chosen, .data = host});
}

static void open_text(NqHost *host, const char *text, gsize length) {
  g_autoptr(GError) error = NULL;
  g_autofree char *code =
      length > 0 && length < LONGEST_PUZZLE_CODE ? g_strndup(text, length) : NULL;
  if (code && nq_is_like_puzzle_code(code)) {
    nq_notice_expire(host->window);
    nq_workspace_play_puzzle(host->workspace, code);
  } else if (nq_check_text_size(length, NQ_MAX_CLIPBOARD_BYTES, &error)) {
    start_reading(host, (Opening){.text = g_bytes_new(text, length)});
  } else {
    nq_notify(host->window, "%s", error->message);
  }
}

/* Read piece by piece, so that it can stop at the limit. */
typedef struct {
  GWeakRef window;
  NqHost *host; /* as long as the window lives */
  GByteArray *text;
} Paste;

static void end_paste(Paste *paste, const GError *error) {
  g_autoptr(GtkWidget) window = g_weak_ref_get(&paste->window);
  const gboolean still_open = window && nq_workspace_is_open(paste->host->workspace);
  if (still_open && error)
    nq_notify(window, "%s", _("There is no text on the clipboard"));
  else if (still_open)
    open_text(paste->host, (const char *)paste->text->data, paste->text->len);
  g_weak_ref_clear(&paste->window);
  g_byte_array_unref(paste->text);
  g_free(paste);
}

static void on_piece(GObject *stream, GAsyncResult *result, gpointer data) {
  Paste *paste = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) piece =
      g_input_stream_read_bytes_finish(G_INPUT_STREAM(stream), result, &error);
  const gsize length = piece ? g_bytes_get_size(piece) : 0;
  if (length > 0)
    g_byte_array_append(paste->text, g_bytes_get_data(piece, NULL), (guint)length);
  if (length > 0 && paste->text->len <= NQ_MAX_CLIPBOARD_BYTES)
    g_input_stream_read_bytes_async(G_INPUT_STREAM(stream), CHUNK, G_PRIORITY_DEFAULT_IDLE, NULL,
                                    on_piece, paste);
  else
    end_paste(paste, error);
}

static void on_clipboard_opened(GObject *clipboard, GAsyncResult *result, gpointer paste) {
  g_autoptr(GError) error = NULL;
  const char *type = NULL;
  g_autoptr(GInputStream) stream =
      gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, &type, &error);
  if (stream)
    g_input_stream_read_bytes_async(stream, CHUNK, G_PRIORITY_DEFAULT_IDLE, NULL, on_piece, paste);
  else
    end_paste(paste, error);
}

void nq_paste(NqHost *host) {
  Paste *paste = g_new(Paste, 1);
  g_weak_ref_init(&paste->window, host->window);
  paste->host = host;
  paste->text = g_byte_array_new();
  gdk_clipboard_read_async(gtk_widget_get_clipboard(host->window),
                           (const char *[]){"text/plain;charset=utf-8", "text/plain", NULL},
                           G_PRIORITY_DEFAULT, NULL, on_clipboard_opened, paste);
}

static gboolean on_drop(NqHost *host, const GValue *value) {
  if (G_VALUE_HOLDS_STRING(value)) {
    open_text(host, g_value_get_string(value), strlen(g_value_get_string(value)));
    return TRUE;
  }
  g_autofree char *path = g_file_get_path(g_value_get_object(value));
  if (path)
    nq_open_path(host, path, 0);
  else
    nq_notify(host->window, "%s", _("Only files on this computer can be used"));
  return path != NULL;
}

void nq_accept_drops(NqHost *host) {
  /* Some compositors offer nothing but a move. Where a copy is offered too, GTK takes that. */
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY | GDK_ACTION_MOVE);
  gtk_drop_target_set_gtypes(target, (GType[]){G_TYPE_FILE, G_TYPE_STRING}, 2);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), host);
  gtk_widget_add_controller(host->window, GTK_EVENT_CONTROLLER(target));
}
