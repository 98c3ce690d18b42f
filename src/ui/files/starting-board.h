/* Asks for a file, and starts the local search in Learn from its board or its population. */
#pragma once

#include "ui/widgets/host.h"

void nq_start_from_file_with_dialog(NqHost *host);
