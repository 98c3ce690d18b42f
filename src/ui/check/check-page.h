/* The Check page: an invitation, the report on one text, or the table of a class. */
#pragma once

#include "ui/page/page.h"

#define NQ_TYPE_CHECK_PAGE (nq_check_page_get_type())
G_DECLARE_FINAL_TYPE(NqCheckPage, nq_check_page, NQ, CHECK_PAGE, NqPage)

extern const NqPageKind nq_check_page_kind;
