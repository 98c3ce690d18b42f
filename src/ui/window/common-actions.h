/* The actions that all pages share, which go to the model of the one in view; and those that stand
 * for a setting. */
#pragma once

#include "ui/widgets/host.h"

void nq_add_common_actions(NqHost *host);
