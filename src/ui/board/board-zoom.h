/* Zooms and pans a large board by the wheel, a pinch, a drag and keys. The arrows move its cursor,
 * which the view follows. */
#pragma once

#include "ui/board/board-view.h"

void nq_board_zoom_attach(NqBoardView *view);

/* For +, − and 0; otherwise NULL. */
const char *nq_zoom_action_for_key(guint key);
