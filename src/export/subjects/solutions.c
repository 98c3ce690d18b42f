/* A range of a list of solutions. */
#include "export/sheet/sheet.h"

#include "base/failure.h"
#include "board/published.h"
#include "solver/count.h"

#include <glib/gi18n.h>

/* A list is counted only so that a refusal can say how long it is, which is not worth a wait. */
static const double SECONDS_TO_COUNT = 0.5;
enum { LARGEST_EMPTY_BOARD_TO_COUNT = 16 };

static gboolean is_available(const NqExport *export) {
  return export->numbering != NULL;
}

char *nq_solution_file_stem(const NqQuery *query) {
  const char *kind = query->distinct ? "distinct" : "solution";
  if (query->turn == NQ_IDENTITY)
    return g_strdup_printf("queens-%d-%s", query->board.size, kind);
  return g_strdup_printf("queens-%d-%s-turn-%s", query->board.size, nq_turn_name(query->turn),
                         kind);
}

static char *suggest_name(const NqExport *export) {
  const NqQuery *query = nq_numbering_query(export->numbering);
  g_autofree char *name = nq_solution_file_stem(query);
  return g_strconcat(name, query->distinct || export->range.separate ? "" : "s", NULL);
}

static gboolean fail_too_many_to_count(GError **error) {
  return nq_fail(error, NQ_ERROR_LIMIT, _("That is more than the %s boards that one export holds"),
                 nq_count_label(NQ_MAX_EXPORTED_BOARDS).text);
}

static gboolean check_against_published_total(const NqExport *export, const NqQuery *query,
                                              GError **error) {
  guint64 total = 0;
  if (!nq_published_total(query->board.size, query->distinct, &total))
    return fail_too_many_to_count(error);
  const guint64 length = nq_export_range_length(export, total);
  if (length > NQ_MAX_EXPORTED_BOARDS)
    return nq_fail(error, NQ_ERROR_LIMIT,
                   _("By the published total that is %s boards, and one export holds at most %s"),
                   nq_count_label(length).text, nq_count_label(NQ_MAX_EXPORTED_BOARDS).text);
  return TRUE;
}

/* Refuses a range that is known to be too long. One of unknown length passes. */
static gboolean check_length_in_advance(const NqExport *export, NqWatch *watch, GError **error) {
  if (export->range.limit <= NQ_MAX_EXPORTED_BOARDS)
    return TRUE;
  const NqQuery *query = nq_numbering_query(export->numbering);
  const gboolean empty = nq_query_is_unrestricted(query);
  if (!empty || query->board.size <= LARGEST_EMPTY_BOARD_TO_COUNT) {
    NqWatch briefly = nq_watch_for(watch, SECONDS_TO_COUNT);
    guint64 total = 0;
    if (nq_count(query, &total, &briefly))
      return nq_check_board_count(nq_export_range_length(export, total), error);
  }
  if (empty)
    return check_against_published_total(export, query, error);
  return TRUE;
}

static gboolean fill_sheet(const NqExport *export, NqSheet *sheet, NqWatch *watch, GError **error) {
  if (!check_length_in_advance(export, watch, error))
    return FALSE;
  const NqSolutionRange range = {
      .numbering = export->numbering, .start = export->range.start, .limit = export->range.limit};
  nq_sheet_add_solutions(sheet, &range, export->style.notation, watch);
  if (sheet->figures->len > NQ_MAX_EXPORTED_BOARDS)
    return fail_too_many_to_count(error);
  return TRUE;
}

const NqExportSubject nq_solutions_subject = {
    .title = N_("The list of solutions"),
    .options = NQ_EXPORT_RANGE | NQ_EXPORT_FILE_PATTERN | NQ_EXPORT_QUERY | NQ_EXPORT_GRID |
               NQ_EXPORT_MARKS,
    .ignored = NQ_EXPORT_LEVEL,
    .is_available = is_available,
    .suggest_name = suggest_name,
    .fill_sheet = fill_sheet,
};
