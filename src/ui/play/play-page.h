/* The Play page. */
#pragma once

#include "../page.h"

#define NQ_TYPE_PLAY_PAGE (nq_play_page_get_type())
G_DECLARE_FINAL_TYPE(NqPlayPage, nq_play_page, NQ, PLAY_PAGE, NqPage)

NqPage *nq_play_page_new(const NqSavedState *state);

/* As a step that can be undone. */
void nq_play_page_open(NqPlayPage *page, const NqBoard *board);
