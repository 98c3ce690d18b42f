/* The Learn page. */
#pragma once

#include "../page.h"

#define NQ_TYPE_LEARN_PAGE (nq_learn_page_get_type())
G_DECLARE_FINAL_TYPE(NqLearnPage, nq_learn_page, NQ, LEARN_PAGE, NqPage)

NqPage *nq_learn_page_new(const NqSavedState *state);
