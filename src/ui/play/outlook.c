#include "outlook.h"

#include "count.h"
#include "heat.h"
#include "notation.h"
#include "numbering.h"

#include <glib/gi18n.h>

enum { MOST_ROWS_WORTH_COUNTING = 20, LARGEST_WORTH_NUMBERING = 17 };
static const double PATIENCE_SECONDS = 3;

typedef struct {
  NqBoard board;
  gboolean wants_heat;
} Question;

static gboolean work(gpointer data, NqJob *job, GError **error) {
  const Question *question = data;
  const NqQuery query = {question->board, FALSE};
  NqProspects known = {nq_complete(&query.board, NULL, nq_job_watch(job))};
  nq_job_emit(job, &known);
  NqWatch brief = nq_watch_for(nq_job_watch(job), PATIENCE_SECONDS);
  NqSolution solution;
  if (nq_board_is_solved(&query.board, &solution)) {
    g_autoptr(NqNumbering) numbering =
        nq_numbering_new(&(NqQuery){.board.size = solution.size}, NULL, 0);
    known.number = solution.size <= LARGEST_WORTH_NUMBERING
                       ? nq_numbering_number(numbering, &solution, &brief)
                       : 0;
  } else if (known.completable == NQ_YES &&
             query.board.size - nq_squares_count(&query.board.queens) <= MOST_ROWS_WORTH_COUNTING) {
    known.counted = nq_count(&query, &known.count, &brief);
    nq_job_emit(job, &known);
    brief = nq_watch_for(nq_job_watch(job), PATIENCE_SECONDS);
    known.has_heat = known.counted && question->wants_heat && nq_heat(&query, &known.heat, &brief);
  }
  nq_job_emit(job, &known);
  return TRUE;
}

static void learn(gpointer owner, gpointer data, const GArray *items) {
  NqOutlook *outlook = owner;
  outlook->known = g_array_index(items, NqProspects, items->len - 1);
  outlook->changed(outlook->owner);
}

static void done(gpointer owner, gpointer data, const GError *error) {
  ((NqOutlook *)owner)->changed(((NqOutlook *)owner)->owner);
}

void nq_outlook_ask(NqOutlook *outlook, const NqBoard *board, gboolean wants_heat) {
  static const NqJobType type = {work, done, g_free, learn, sizeof(NqProspects)};
  if (nq_board_equal(board, &outlook->board) && wants_heat == outlook->wants_heat)
    return;
  outlook->board = *board;
  outlook->wants_heat = wants_heat;
  outlook->known = (NqProspects){0};
  nq_job_start(&outlook->job, &type, g_memdup2(&(Question){*board, wants_heat}, sizeof(Question)),
               outlook);
}

void nq_outlook_clear(NqOutlook *outlook) {
  nq_job_cancel(&outlook->job);
  outlook->board.size = 0;
  outlook->known = (NqProspects){0};
}

char *nq_outlook_describe(const NqOutlook *outlook) {
  const NqProspects *known = &outlook->known;
  if (known->completable == NQ_UNKNOWN)
    return g_strdup(_("Whether this can be completed is not known yet."));
  if (known->completable == NQ_NO)
    return g_strdup(nq_board_is_empty(&outlook->board)
                        ? _("This size has no solution. Try size 4.")
                        : _("Dead end: no solution has all these queens."));
  if (!known->counted)
    return g_strdup(outlook->job
                        ? _("This can be completed. In how many ways is not known yet.")
                        : _("This can be completed. The ways would take too long to count."));
  return g_strdup_printf(ngettext("%s solution can still be reached.",
                                  "%s solutions can still be reached.", nq_plural(known->count)),
                         nq_count_label(known->count).text);
}
