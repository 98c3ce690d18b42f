/* Brings text into the window: from a file, the clipboard or a drop. One board opens in Play,
 * several as a report, and a puzzle code as its puzzle. */
#pragma once

#include "../window.h"

/* `size` is how to read it; 0 leaves that to the text. */
void nq_open_path(NqWindow *window, const char *path, int size);
void nq_open_bytes(NqWindow *window, GBytes *text, int size);
void nq_open_with_dialog(NqWindow *window);
void nq_paste(NqWindow *window);
void nq_accept_drops(NqWindow *window);
