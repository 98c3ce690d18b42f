/* The Solutions page, over an NqBrowser. */
#pragma once

#include "ui/page/page.h"

#define NQ_TYPE_SOLUTIONS_PAGE (nq_solutions_page_get_type())
G_DECLARE_FINAL_TYPE(NqSolutionsPage, nq_solutions_page, NQ, SOLUTIONS_PAGE, NqPage)

extern const NqPageKind nq_solutions_page_kind;
