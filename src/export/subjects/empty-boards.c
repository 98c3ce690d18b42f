/* A worksheet of empty boards, and then as many solutions. */
#include "export/subjects/gathering.h"

#include <glib/gi18n.h>

static char *suggest_name(const NqExport *export) {
  return g_strdup_printf("queens-%d-worksheet", export->puzzle.size);
}

static gboolean gather(const NqExport *export, NqContent *content, NqWatch *watch, GError **error) {
  if (!nq_check_worksheet(export, error))
    return FALSE;
  const int size = export->puzzle.size;
  const guint questions = (guint) export->limit;
  for (guint number = 1; number <= questions; number++)
    nq_content_add(content, (NqFigure){.position = nq_position_new(size),
                                       .caption = g_strdup_printf("%u.", number)});

  g_autoptr(NqNumbering) numbering = nq_numbering_new(&(NqQuery){.board.size = size}, NULL, 0);
  const NqRun answers = {.numbering = numbering, .start = 1, .limit = questions};
  nq_content_add_solutions(content, &answers, export->style.notation, watch);
  content->answers = content->figures->len - questions;
  content->footnote = g_strdup(_("Put a queen in every row, so that no two share a column or a "
                                 "diagonal. How many different ways can you find?"));
  return TRUE;
}

const NqSubject nq_empty_boards_subject = {
    .title = N_("Worksheet of empty boards"),
    .is_sheet = TRUE,
    .is_worksheet = TRUE,
    .smallest_size = NQ_MIN_PUZZLE_SIZE,
    .largest_size = NQ_MAX_PUZZLE_SIZE,
    .usual_boards = NQ_USUAL_WORKSHEET_BOARDS,
    .is_offered = nq_worksheet_is_offered,
    .suggest_name = suggest_name,
    .gather = gather,
};
