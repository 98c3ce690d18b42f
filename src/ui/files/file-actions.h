/* The window's actions on files, the clipboard and the printer. */
#pragma once

#include "../window.h"

void nq_add_file_actions(NqWindow *window);
