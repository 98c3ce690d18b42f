/* The actions that save a class's table and its feedback. */
#pragma once

#include "ui/widgets/host.h"

void nq_add_class_saving_actions(NqHost *host);
