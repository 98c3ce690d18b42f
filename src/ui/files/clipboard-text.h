/* Reads the clipboard's text, which may be megabytes, without holding up the window. */
#pragma once

#include <gtk/gtk.h>

/* `text` is NULL if there is none. One that is too long is cut off a byte past
 * NQ_MAX_CLIPBOARD_BYTES. */
typedef void NqClipboardTextFunc(GBytes *text, gpointer data);

/* Calls `done` once, which may be before it returns. */
void nq_read_clipboard_text(GdkClipboard *clipboard, NqClipboardTextFunc *done, gpointer data);
