#include "export/subjects/worksheet.h"

#include "base/failure.h"

#include <glib/gi18n.h>

gboolean nq_worksheet_is_available(const NqExport *export) {
  return !export->boards && !export->growth;
}

char *nq_worksheet_suggest_name(const NqExport *export) {
  return g_strdup_printf("queens-%d-%s", export->worksheet.size, export->subject->worksheet.name);
}

gboolean nq_worksheet_check_any_size(const NqExport *export, GError **error) {
  if (nq_export_rules(export).refused & NQ_EXPORT_FORMAT)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("A worksheet has its answers on pages of their own, so it must be a PDF"));
  if (export->worksheet.boards > NQ_MAX_WORKSHEET_BOARDS)
    return nq_fail(error, NQ_ERROR_LIMIT, _("A worksheet holds at most %d boards"),
                   NQ_MAX_WORKSHEET_BOARDS);
  return TRUE;
}

gboolean nq_worksheet_check(const NqExport *export, GError **error) {
  const int smallest = export->subject->worksheet.smallest_size;
  const int largest = export->subject->worksheet.largest_size;
  if (export->worksheet.size < smallest || export->worksheet.size > largest)
    return nq_fail(error, NQ_ERROR_LIMIT, _("This worksheet has sizes from %d to %d"), smallest,
                   largest);
  return nq_worksheet_check_any_size(export, error);
}
