#include "ui/files/clipboard-text.h"

#include "files/input.h"

/* Growing the room would move megabytes, and it costs no memory until it is used. */
enum { ROOM = NQ_MAX_CLIPBOARD_BYTES + 1 };

/* Some clipboard managers take the clipboard anew whenever it is read. */
enum { MOST_READS = 3 };

typedef struct {
  GdkClipboard *clipboard;
  char *text; /* of ROOM bytes */
  int reads;
  gboolean changed; /* during this read */
  NqClipboardTextFunc *done;
  gpointer data;
} Reading;

static void start_read(Reading *reading);

/* GTK asks a new owner for its formats. xclip takes that for a receipt, and skips a piece of the
 * text that it is sending. So a read that overlaps a change is made again. */
static void end_read(Reading *reading, gsize length, gboolean failed) {
  if (reading->changed && reading->reads < MOST_READS) {
    start_read(reading);
    return;
  }
  g_signal_handlers_disconnect_by_data(reading->clipboard, reading);
  g_autoptr(GBytes) text = g_bytes_new_take(g_realloc(reading->text, length), length);
  reading->done(failed ? NULL : text, reading->data);
  g_free(reading);
}

static void on_spliced(GObject *room, GAsyncResult *result, gpointer reading) {
  const gboolean is_whole = g_output_stream_splice_finish(G_OUTPUT_STREAM(room), result, NULL) >= 0;
  const gsize length = g_memory_output_stream_get_data_size(G_MEMORY_OUTPUT_STREAM(room));
  end_read(reading, length, !is_whole && length < ROOM);
}

/* Spliced, since on X11 GTK loses a read that is started from the callback of the last. */
static void on_opened(GObject *clipboard, GAsyncResult *result, gpointer data) {
  Reading *reading = data;
  const char *type = NULL;
  g_autoptr(GInputStream) stream =
      gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, &type, NULL);
  if (!stream) {
    end_read(reading, 0, TRUE);
    return;
  }
  g_autoptr(GOutputStream) room = g_memory_output_stream_new(reading->text, ROOM, NULL, NULL);
  g_output_stream_splice_async(room, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE,
                               G_PRIORITY_DEFAULT_IDLE, NULL, on_spliced, reading);
}

static void start_read(Reading *reading) {
  reading->reads++;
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
