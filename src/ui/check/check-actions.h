/* What leads out of the Check page: to Learn, and to the files of a class's results. */
#pragma once

#include "ui/widgets/host.h"

void nq_add_check_actions(NqHost *host);
