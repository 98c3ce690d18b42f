/* The boards and totals that one form finds in a text, and how good they are. */
#pragma once

#include "base/failure.h"
#include "text/read/lines.h"

/* How far the look of a form shows that it holds boards. */
typedef enum {
  NQ_PLAUSIBLE,
  NQ_CERTAIN,   /* whatever stands on them */
  NQ_AMBIGUOUS, /* it may be a year or a timing: beside other boards it needs their size */
  NQ_UNLIKELY,  /* unless most are solutions, and no form is certain */
} NqConfidence;

typedef struct {
  NqConfidence confidence; /* the form's, unless its recogniser has less */
  NqBoardList *boards;
  GArray *sections; /* NqSection */
  NqIndexBase base;
  GPtrArray *notes;
  GError *refusal; /* the text is of this form, and cannot be read */

  NqLineSet *lines;
  gsize bytes; /* in those lines */
  guint last_line;
  guint flawless;            /* boards without a flaw */
  guint findings, solutions; /* of which only the first few thousand are judged */
  double likeness;           /* to a board: the sum over the findings */

  int asked_size;
  NqPosition *position; /* the board being built */
  NqFlaw flaw;
} NqCandidate;

NqCandidate *nq_candidate_new(NqConfidence confidence, int asked_size);
void nq_candidate_free(NqCandidate *candidate);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqCandidate, nq_candidate_free)

/* Whether its findings look like boards, and even like solutions. */
gboolean nq_candidate_is_convincing(const NqCandidate *candidate);
gboolean nq_candidate_is_conclusive(const NqCandidate *candidate);
double nq_candidate_score(const NqCandidate *candidate);

/* The section of a size, added if need be; NULL if there are too many. */
NqSection *nq_section_for(GArray *sections, int size);

/* Of most boards, or else of the first total; 0 for none. */
int nq_main_size(const GArray *sections);

/* The rest is for recognisers. */

/* Lines that were taken together. They must be claimed in order, but may be claimed again. */
typedef struct {
  guint first, last;
  gsize bytes;
} NqLineRange;

static inline NqLineRange nq_line_range_of(const NqTextLine *line) {
  return (NqLineRange){
      .first = line->number, .last = line->last_number, .bytes = nq_span_length(line->span) + 1};
}

/* Starts with `line` where `lines` is all zeros. */
void nq_line_range_extend(NqLineRange *lines, const NqTextLine *line);

/* FALSE, with a refusal, above the limit. */
gboolean nq_begin_board(NqCandidate *candidate, gint64 size);

/* A board keeps its first flaw. */
void nq_add_flaw(NqCandidate *candidate, NqFlawKind kind, gint64 found, gint64 context);

/* To the position's queens or blocked squares. `written` is named if it is off the board. */
static inline void nq_add_square(NqCandidate *candidate, GArray *squares, gint64 row, gint64 column,
                                 gint32 written) {
  const int size = candidate->position->size;
  if (row >= 0 && row < size && column >= 0 && column < size)
    g_array_append_vals(squares, &(NqSquare){(int)row, (int)column}, 1);
  else
    nq_add_flaw(candidate, NQ_FLAW_OFF_BOARD, written, 0);
}

/* A row and a column that count from `base`. */
void nq_add_pair(NqCandidate *candidate, GArray *squares, gint32 row, gint32 column, int base);

/* `line` is the one to name in a report. */
void nq_end_board(NqCandidate *candidate, NqLineRange lines, guint line);

void nq_add_total(NqCandidate *candidate, NqSection total, NqLineRange lines);

/* Leaves it without findings, so that it cannot win. */
void nq_candidate_withdraw(NqCandidate *candidate);

void nq_add_note(GPtrArray *notes, const char *format, ...) G_GNUC_PRINTF(2, 3);
void nq_note_left_out(GPtrArray *notes, guint line);
void nq_note_second_total(GPtrArray *notes, guint line);
void nq_note_doubtful_base(NqCandidate *candidate);
