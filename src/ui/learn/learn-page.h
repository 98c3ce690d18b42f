/* The Learn page, over an NqLessonPlayer. */
#pragma once

#include "ui/page/page.h"

#define NQ_TYPE_LEARN_PAGE (nq_learn_page_get_type())
G_DECLARE_FINAL_TYPE(NqLearnPage, nq_learn_page, NQ, LEARN_PAGE, NqPage)

extern const NqPageKind nq_learn_page_kind;
