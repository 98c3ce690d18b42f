/* What the worksheets share. */
#pragma once

#include "export/sheet/sheet.h"

enum { NQ_USUAL_WORKSHEET_BOARDS = 6 };

/* For their rows. */
#define NQ_BOARD_WORKSHEET_OPTIONS                                                                 \
  (NQ_EXPORT_WORKSHEET_SIZE | NQ_EXPORT_LIMIT | NQ_EXPORT_GRID | NQ_EXPORT_ANSWERS_APART)
#define NQ_IGNORED_BY_WORKSHEETS (NQ_EXPORT_FILE_PATTERN | NQ_EXPORT_READING | NQ_EXPORT_MARKS)

/* A worksheet needs nothing, but has no place in the export of a file or of a comparison. */
gboolean nq_worksheet_is_available(const NqExport *export);

char *nq_worksheet_suggest_name(const NqExport *export);
gboolean nq_worksheet_check(const NqExport *export, GError **error);

/* As the last, but it lets pass a size that the subject's row does not name. */
gboolean nq_worksheet_check_any_size(const NqExport *export, GError **error);
