/* Saves the position in view, or the list of solutions, as text. */
#pragma once

#include "ui/widgets/host.h"

void nq_save_position(NqHost *host, const char *path);
void nq_save_position_with_dialog(NqHost *host);

/* On a page without a list, these say so. The dialog asks before a very large file. */
void nq_save_list(NqHost *host, const char *path);
void nq_save_list_with_dialog(NqHost *host);
