/* A worksheet on which students draw some moves of a backtracking search, and its answers. */
#include "export/subjects/worksheet.h"

#include "base/failure.h"
#include "draw/square-list.h"

#include <glib/gi18n.h>

enum { WORKED_EXAMPLES = 2 };

/* Its multiples, taken round a circle, lie as far from one another as any can. */
static const double GOLDEN_SHARE = 0.618;

static const NqLesson *lesson_of(const NqExport *export) {
  return export->worksheet.lesson ? export->worksheet.lesson : nq_default_lesson();
}

/* FALSE at the end. */
static gboolean advance_to_move(NqLessonState *state) {
  while (nq_lesson_advance(state))
    if (state->event == NQ_EVENT_PLACEMENT || state->event == NQ_EVENT_BACKTRACK)
      return TRUE;
  return FALSE;
}

static guint64 common_divisor(guint64 a, guint64 b) {
  while (b != 0) {
    const guint64 rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

/* Below `stretches`. The seeds from 1 up to that many each get another, far from the one before. */
static guint64 stretch_of(guint32 seed, guint64 stretches) {
  guint64 stride = (guint64)(GOLDEN_SHARE * (double)stretches) + 1;
  while (common_divisor(stride, stretches) != 1)
    stride++;
  return seed * stride % stretches;
}

static gboolean skip_to_stretch(NqLessonState *state, guint32 seed, guint64 moves_wanted,
                                GError **error) {
  g_autoptr(NqLessonState) counting = nq_lesson_state_copy(state);
  guint64 moves = 0;
  while (advance_to_move(counting))
    moves++;
  if (moves_wanted <= WORKED_EXAMPLES || moves_wanted >= moves)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("With a seed, a worksheet of this search has from %d to %s boards"),
                   WORKED_EXAMPLES + 1, nq_count_label(moves - 1).text);
  for (guint64 skipped = 1 + stretch_of(seed, moves - moves_wanted); skipped > 0; skipped--)
    advance_to_move(state);
  return TRUE;
}

static NqPosition *position_at(const NqLessonState *state) {
  g_autoptr(NqScene) scene = state->lesson->scene(state);
  return nq_position_copy(scene->position);
}

/* The one queen that `more` has, and `fewer` lacks. */
static NqSquare extra_queen(const NqPosition *more, const NqPosition *fewer) {
  guint index = 0;
  while (nq_square_list_has(fewer->queens, nq_square_at(more->queens, index)))
    index++;
  return nq_square_at(more->queens, index);
}

static NqFigure figure_of_move(const NqPosition *before, const NqPosition *after, guint number,
                               NqNotation notation) {
  const gboolean placed = after->queens->len > before->queens->len;
  const NqSquare square = placed ? extra_queen(after, before) : extra_queen(before, after);
  return (NqFigure){
      .position = nq_position_copy(after),
      .caption = g_strdup_printf(placed ? _("%u.  On: row %s, column %s")
                                        : _("%u.  Off: row %s, column %s"),
                                 number, nq_row_label(square.row, after->size, notation).text,
                                 nq_column_label(square.column, notation).text),
  };
}

/* A teacher must be able to match a sheet to its answers. */
static void write_task(const NqExport *export, NqSheet *sheet) {
  const guint32 seed = export->worksheet.seed;
  g_autofree char *opening =
      seed == 0
          ? g_strdup(_("Trace the search."))
          : g_strdup_printf(
                _("Sheet %u. The search is under way: trace it from the boards that are given."),
                seed);
  /* Translators: the task, the search's own rule, and what to write. */
  sheet->footnote = g_strdup_printf(
      _("%s %s Draw the board after each move, and say which queen went on or off."), opening,
      _(lesson_of(export)->tracing_rule));
  if (seed != 0)
    sheet->answers_title = g_strdup_printf(_("Answers to sheet %u"), seed);
}

static gboolean fill_sheet(const NqExport *export, NqSheet *sheet, NqWatch *watch, GError **error) {
  const int size = export->worksheet.size;
  const NqNotation notation = export->style.notation;
  g_autoptr(NqLessonState) state = nq_lesson_start(lesson_of(export), size);
  const guint32 seed = export->worksheet.seed;
  if (seed != 0 && !skip_to_stretch(state, seed, export->worksheet.boards, error))
    return FALSE;
  for (guint number = 1; number <= export->worksheet.boards; number++) {
    g_autoptr(NqPosition) before = position_at(state);
    if (!advance_to_move(state))
      break;
    g_autoptr(NqPosition) after = position_at(state);
    const gboolean given = number <= WORKED_EXAMPLES && number < export->worksheet.boards;
    const NqFigure question =
        given ? figure_of_move(before, after, number, notation)
              : (NqFigure){.position = nq_position_new(size),
                           .caption = g_strdup_printf("%u.  ____________________", number)};
    nq_sheet_add_question(sheet, question, figure_of_move(before, after, number, notation));
  }
  write_task(export, sheet);
  return TRUE;
}

static gboolean check(const NqExport *export, GError **error) {
  if (!lesson_of(export)->tracing_rule)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("A local search goes by chance, and cannot be traced by hand"));
  return nq_worksheet_check(export, error);
}

const NqExportSubject nq_trace_worksheet_subject = {
    .title = N_("Worksheet: trace the search"),
    .options = NQ_BOARD_WORKSHEET_OPTIONS | NQ_EXPORT_TRACED_SEARCH,
    .ignored = NQ_IGNORED_BY_WORKSHEETS | NQ_EXPORT_LEVEL,
    .worksheet.is_handed_in = TRUE,
    .worksheet.has_labels = TRUE,
    .worksheet.name = "trace-worksheet",
    .worksheet.smallest_size = 4,
    .worksheet.largest_size = 8,
    .worksheet.boards = 12, /* at size 4, as far as the first solution */
    .worksheet.columns = 3,
    .worksheet.rows = 4,
    .is_available = nq_worksheet_is_available,
    .suggest_name = nq_worksheet_suggest_name,
    .check = check,
    .fill_sheet = fill_sheet,
};
