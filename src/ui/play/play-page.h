/* The Play page, over an NqGameModel. */
#pragma once

#include "ui/page/page.h"

#define NQ_TYPE_PLAY_PAGE (nq_play_page_get_type())
G_DECLARE_FINAL_TYPE(NqPlayPage, nq_play_page, NQ, PLAY_PAGE, NqPage)

extern const NqPageKind nq_play_page_kind;
