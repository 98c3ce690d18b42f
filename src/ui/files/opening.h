/* Brings text into the window: from a file, the clipboard or a drop. One board opens in Play,
 * several as a report, and a puzzle code as its puzzle. */
#pragma once

#include "widgets/host.h"

/* `size` is how to read it; 0 leaves that to the text. */
void nq_open_path(NqHost *host, const char *path, int size);
void nq_open_bytes(NqHost *host, GBytes *text, int size);
void nq_open_with_dialog(NqHost *host);
void nq_paste(NqHost *host);
void nq_accept_drops(NqHost *host);
