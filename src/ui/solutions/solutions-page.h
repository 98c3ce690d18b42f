/* The Solutions page. */
#pragma once

#include "../page.h"

#define NQ_TYPE_SOLUTIONS_PAGE (nq_solutions_page_get_type())
G_DECLARE_FINAL_TYPE(NqSolutionsPage, nq_solutions_page, NQ, SOLUTIONS_PAGE, NqPage)

NqPage *nq_solutions_page_new(const NqSavedState *state);
