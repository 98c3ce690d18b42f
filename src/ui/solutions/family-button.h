/* Opens on the selected solution's family, as small boards. A click activates win.go-to-image. */
#pragma once

#include "board/board.h"

#include <adwaita.h>

#define NQ_TYPE_FAMILY_BUTTON (nq_family_button_get_type())
G_DECLARE_FINAL_TYPE(NqFamilyButton, nq_family_button, NQ, FAMILY_BUTTON, AdwBin)

/* NULL makes the button insensitive. */
void nq_family_button_show(NqFamilyButton *self, const NqSolution *solution);
