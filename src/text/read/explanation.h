/* The boards and totals that one form finds in a text, and how good they are. */
#pragma once

#include "base/failure.h"
#include "text/read/lines.h"

/* How far the look of a form shows that it holds boards. */
typedef enum {
  NQ_PLAUSIBLE,
  NQ_UNMISTAKABLE, /* whatever stands on them */
  NQ_MISTAKABLE,   /* for a year or a timing: beside other boards it needs their size */
  NQ_FAR_FETCHED,  /* unless most are solutions, and no form is unmistakable */
} NqTrust;

typedef struct {
  NqTrust trust; /* the form's, unless its recogniser has less */
  NqBoardList *boards;
  GArray *sections; /* NqSection */
  NqBase base;
  GPtrArray *notes;
  GError *refusal; /* the text is of this form, and cannot be read */

  NqLineSet *lines;
  gsize bytes; /* in those lines */
  guint last_line;
  guint sound;               /* boards without a flaw */
  guint findings, solutions; /* of which only the first few thousand are judged */
  double likeness;           /* to a board: the sum over the findings */

  int asked_size;
  NqPosition *position; /* the board being built */
  NqFlaw flaw;
} NqExplanation;

NqExplanation *nq_explanation_new(NqTrust trust, int asked_size);
void nq_explanation_free(NqExplanation *explanation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqExplanation, nq_explanation_free)

/* Whether its findings look like boards, and even like solutions. */
gboolean nq_is_convincing(const NqExplanation *explanation);
gboolean nq_is_conclusive(const NqExplanation *explanation);
double nq_score(const NqExplanation *explanation);

/* The section of a size, added if need be; NULL if there are too many. */
NqSection *nq_section_for(GArray *sections, int size);

/* Of most boards, or else of the first total; 0 for none. */
int nq_main_size(const GArray *sections);

/* The rest is for recognisers. */

/* Lines that were taken together. They must be claimed in order, but may be claimed again. */
typedef struct {
  guint first, last;
  gsize bytes;
} NqLines;

static inline NqLines nq_lines_of(const NqLine *line) {
  return (NqLines){
      .first = line->number, .last = line->last_number, .bytes = nq_span_length(line->span) + 1};
}

/* Starts with `line` where `lines` is all zeros. */
void nq_lines_extend(NqLines *lines, const NqLine *line);

/* FALSE, with a refusal, above the limit. */
gboolean nq_begin_board(NqExplanation *explanation, gint64 size);

/* A board keeps its first flaw. */
void nq_add_flaw(NqExplanation *explanation, NqFlawKind kind, gint64 found, gint64 context);

/* To the position's queens or blocked squares. `written` is named if it is off the board. */
static inline void nq_add_square(NqExplanation *explanation, GArray *squares, gint64 row,
                                 gint64 column, gint32 written) {
  const int size = explanation->position->size;
  if (row >= 0 && row < size && column >= 0 && column < size)
    g_array_append_vals(squares, &(NqSquare){(int)row, (int)column}, 1);
  else
    nq_add_flaw(explanation, NQ_FLAW_OFF_BOARD, written, 0);
}

/* A row and a column that count from `base`. */
void nq_add_pair(NqExplanation *explanation, GArray *squares, gint32 row, gint32 column, int base);

/* `line` is the one to name in a report. */
void nq_end_board(NqExplanation *explanation, NqLines lines, guint line);

void nq_add_total(NqExplanation *explanation, NqSection total, NqLines lines);

/* Leaves it without findings, so that it can win no contest. */
void nq_withdraw(NqExplanation *explanation);

void nq_add_note(GPtrArray *notes, const char *format, ...) G_GNUC_PRINTF(2, 3);
void nq_note_left_out(GPtrArray *notes, guint line);
void nq_note_second_total(GPtrArray *notes, guint line);
void nq_note_doubtful_base(NqExplanation *explanation);
