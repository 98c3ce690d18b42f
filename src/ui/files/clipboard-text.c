#include "ui/files/clipboard-text.h"

#include "files/input.h"

/* Growing the room would move megabytes, and it costs no memory until it is used. */
enum { ROOM = NQ_MAX_CLIPBOARD_BYTES + 1, PIECE = 1 << 18 };

/* So that a clipboard which keeps changing is not read for ever. */
enum { MOST_READS = 3 };

typedef struct {
  GdkClipboard *clipboard;
  GInputStream *stream;
  char *text; /* of ROOM bytes */
  gsize length;
  int reads;
  gboolean changed; /* during this read */
  NqClipboardTextFunc *done;
  gpointer data;
} Reading;

static void start_read(gpointer data);

/* GTK asks a new owner for its formats. xclip takes that for a receipt, and skips a piece of the
 * text that it is sending. So a read that overlaps a change is made again, once GTK has sent its
 * last receipt. */
static void end_read(Reading *reading, gboolean failed) {
  g_clear_object(&reading->stream);
  if (reading->changed && reading->reads < MOST_READS) {
    g_idle_add_once(start_read, reading);
    return;
  }
  g_signal_handlers_disconnect_by_data(reading->clipboard, reading);
  g_autoptr(GBytes) text =
      g_bytes_new_take(g_realloc(reading->text, reading->length), reading->length);
  reading->done(failed ? NULL : text, reading->data);
  g_free(reading);
}

static void read_piece(gpointer data);

/* On X11, GTK loses a read that is started from the callback of the last. With newer GLib,
 * g_output_stream_splice_async() does just that. */
static void on_piece(GObject *stream, GAsyncResult *result, gpointer data) {
  Reading *reading = data;
  const gssize length = g_input_stream_read_finish(G_INPUT_STREAM(stream), result, NULL);
  if (length > 0)
    reading->length += (gsize)length;
  if (length > 0 && reading->length < ROOM)
    g_idle_add_once(read_piece, reading);
  else
    end_read(reading, length < 0);
}

static void read_piece(gpointer data) {
  Reading *reading = data;
  g_input_stream_read_async(reading->stream, reading->text + reading->length,
                            MIN(PIECE, ROOM - reading->length), G_PRIORITY_DEFAULT_IDLE, NULL,
                            on_piece, reading);
}

static void on_opened(GObject *clipboard, GAsyncResult *result, gpointer data) {
  Reading *reading = data;
  const char *type = NULL;
  reading->stream = gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, &type, NULL);
  if (reading->stream)
    read_piece(reading);
  else
    end_read(reading, TRUE);
}

static void start_read(gpointer data) {
  Reading *reading = data;
  reading->reads++;
  reading->length = 0;
  reading->changed = FALSE;
  gdk_clipboard_read_async(reading->clipboard,
                           (const char *[]){"text/plain;charset=utf-8", "text/plain", NULL},
                           G_PRIORITY_DEFAULT, NULL, on_opened, reading);
}

static void note_change(Reading *reading) {
  reading->changed = TRUE;
}

static void free_value(gpointer value) {
  g_value_unset(value);
  g_free(value);
}

/* NULL unless the clipboard holds text from this very program. Asked for a stream of that, GTK
 * would copy it twice at one go. */
static GBytes *own_text(GdkClipboard *clipboard) {
  GdkContentProvider *content = gdk_clipboard_get_content(clipboard);
  GValue *value = g_value_init(g_new0(GValue, 1), G_TYPE_STRING);
  if (!content || !gdk_content_provider_get_value(content, value, NULL)) {
    free_value(value);
    return NULL;
  }
  const char *text = g_value_get_string(value);
  return g_bytes_new_with_free_func(text, strlen(text), free_value, value);
}

void nq_read_clipboard_text(GdkClipboard *clipboard, NqClipboardTextFunc *done, gpointer data) {
  g_autoptr(GBytes) text = own_text(clipboard);
  if (text) {
    done(text, data);
    return;
  }
  Reading *reading = g_new(Reading, 1);
  *reading = (Reading){.clipboard = clipboard, .text = g_malloc(ROOM), .done = done, .data = data};
  g_signal_connect_swapped(clipboard, "changed", G_CALLBACK(note_change), reading);
  start_read(reading);
}
