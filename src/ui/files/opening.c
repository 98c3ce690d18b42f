#include "opening.h"

#include "../chooser.h"
#include "../errands.h"
#include "../widgets.h"
#include "input.h"
#include "report-dialog.h"

enum { CHUNK = 1 << 18, LONGEST_PUZZLE_CODE = 32 };

typedef struct {
  char *path; /* or else the text is given */
  GBytes *text;
  NqReadHints hints;
  NqReport *report;
  NqWindow *window;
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
  opening->report = opening->text
                        ? nq_report_new(opening->text, &opening->hints, NQ_REQUIRE_ALL_IF_SEVERAL,
                                        nq_job_watch(job), error)
                        : NULL;
  return opening->report != NULL;
}

static void change_reading(gpointer data) {
  const Opening *opening = data;
  nq_report_dialog_show(opening->window, opening->text, opening->report);
}

static void say_how_it_was_read(NqWindow *window, Opening *opening) {
  const GPtrArray *notes = opening->report->reading->notes;
  g_autofree char *reading = nq_report_describe_reading(opening->report);
  opening->window = window;
  nq_notify(GTK_WIDGET(window), "%s", notes->len > 0 ? (char *)notes->pdata[0] : reading);
  nq_notice_add_button(GTK_WIDGET(window),
                       (NqNoticeButton){.label = _("Change…"),
                                        .clicked = change_reading,
                                        .data = g_memdup2(opening, sizeof *opening),
                                        .free_data = opening_free});
  *opening = (Opening){0};
}

static void read_done(gpointer errands, gpointer data, const GError *error) {
  NqWindow *window = NQ_WINDOW(gtk_widget_get_root(errands));
  Opening *opening = data;
  const NqBoardList *boards = opening->report->reading->boards;
  if (nq_board_list_length(boards) != 1 || nq_board_list_size(boards) > NQ_MAX_SIZE) {
    nq_report_dialog_show(window, opening->text, opening->report);
    return;
  }
  g_autoptr(NqPosition) position = nq_position_new(0);
  NqBoard board;
  nq_board_list_get(boards, 0, position);
  nq_position_to_board(position, &board);
  nq_window_play(window, &board);
  say_how_it_was_read(window, opening);
}

static void start_reading(NqWindow *window, Opening opening) {
  static const NqJobType type = {read_work, read_done, opening_free};
  nq_errand_start(nq_window_errands(window), _("Reading…"), &type,
                  g_memdup2(&opening, sizeof opening));
}

void nq_open_path(NqWindow *window, const char *path, int size) {
  start_reading(window, (Opening){g_strdup(path), .hints.size = size});
}

void nq_open_bytes(NqWindow *window, GBytes *text, int size) {
  start_reading(window, (Opening){.text = g_bytes_ref(text), .hints.size = size});
}

static void on_file_chosen(gpointer window, const char *path) {
  nq_open_path(window, path, 0);
}

void nq_open_with_dialog(NqWindow *window) {
  nq_choose_file_to_open(GTK_WIDGET(window), _("Open"), on_file_chosen);
}

static void open_text(NqWindow *window, const char *text, gsize length) {
  g_autoptr(GError) error = NULL;
  g_autofree char *code =
      length > 0 && length < LONGEST_PUZZLE_CODE ? g_strndup(text, length) : NULL;
  if (code && nq_is_like_puzzle_code(code)) {
    g_action_group_activate_action(G_ACTION_GROUP(window), "page",
                                   g_variant_new_string(nq_page_name(NQ_PAGE_PLAY)));
    g_action_group_activate_action(G_ACTION_GROUP(window), "puzzle", g_variant_new_string(code));
  } else if (nq_check_text_size(length, NQ_MAX_CLIPBOARD_BYTES, &error)) {
    start_reading(window, (Opening){.text = g_bytes_new(text, length)});
  } else {
    nq_notify(GTK_WIDGET(window), "%s", error->message);
  }
}

/* Read piece by piece, so that it can stop at the limit. */
typedef struct {
  GWeakRef window;
  GByteArray *text;
} Paste;

static void end_paste(Paste *paste, const GError *error) {
  g_autoptr(NqWindow) window = g_weak_ref_get(&paste->window);
  if (window && nq_window_errands(window) && error)
    nq_notify(GTK_WIDGET(window), "%s", _("There is no text on the clipboard"));
  else if (window && nq_window_errands(window))
    open_text(window, (const char *)paste->text->data, paste->text->len);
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
  if (length > 0 &&
      g_byte_array_append(paste->text, g_bytes_get_data(piece, NULL), (guint)length)->len <=
          NQ_MAX_CLIPBOARD_BYTES)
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

void nq_paste(NqWindow *window) {
  Paste *paste = g_new(Paste, 1);
  g_weak_ref_init(&paste->window, window);
  paste->text = g_byte_array_new();
  gdk_clipboard_read_async(gtk_widget_get_clipboard(GTK_WIDGET(window)),
                           (const char *[]){"text/plain;charset=utf-8", "text/plain", NULL},
                           G_PRIORITY_DEFAULT, NULL, on_clipboard_opened, paste);
}

static gboolean on_drop(NqWindow *window, const GValue *value) {
  if (G_VALUE_HOLDS_STRING(value)) {
    open_text(window, g_value_get_string(value), strlen(g_value_get_string(value)));
    return TRUE;
  }
  g_autofree char *path = g_file_get_path(g_value_get_object(value));
  if (path)
    nq_open_path(window, path, 0);
  else
    nq_notify(GTK_WIDGET(window), "%s", _("Only files on this computer can be used"));
  return path != NULL;
}

void nq_accept_drops(NqWindow *window) {
  /* Some compositors offer nothing but a move. Where a copy is offered too, GTK takes that. */
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY | GDK_ACTION_MOVE);
  gtk_drop_target_set_gtypes(target, (GType[]){G_TYPE_FILE, G_TYPE_STRING}, 2);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), window);
  gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}
