/* The window's actions on files, the clipboard and the printer. */
#pragma once

#include "ui/widgets/host.h"

void nq_add_file_actions(NqHost *host);
