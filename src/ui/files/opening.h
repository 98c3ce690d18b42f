/* Brings text into the window: from a file, the clipboard or a drop. It goes to Check, but one
 * board opens in Play unless Check is in view, and a puzzle code opens as its puzzle. Files that
 * were saved in Learn, or with a drawing, open as a lecture. */
#pragma once

#include "ui/widgets/host.h"

/* `size` is how to read it; 0 leaves that to the text. */
void nq_open_path(NqHost *host, const char *path, int size);
void nq_open_bytes(NqHost *host, GBytes *text, int size);
/* In this order, whatever boards they hold. */
void nq_open_lecture(NqHost *host, const char *const *paths);
void nq_open_with_dialog(NqHost *host);
void nq_open_folder_with_dialog(NqHost *host);
void nq_paste(NqHost *host);
void nq_accept_drops(NqHost *host);
