/* A sighting is something in a text that may be a board. It is read from its own lines alone. */
#pragma once

#include "text/read/numbers.h"
#include "text/read/words.h"

/* A board while it is being read. */
typedef struct {
  NqPosition *position;
  NqFlaw flaw;
  guint room; /* for queens, which saves a call to GLib for each */
} NqDraft;

typedef enum {
  NQ_GRADE_MISFIT, /* its numbers are no columns, or it has half its rows at most */
  NQ_GRADE_FLAWED,
  NQ_GRADE_NARROW, /* a queen for each row, but in few columns, like a row of a matrix */
  NQ_GRADE_UNFINISHED,
  NQ_GRADE_FULL,
  NQ_GRADE_SOLUTION,
  NQ_GRADES
} NqGrade;

/* draft.c. A draft keeps its first flaw. `squares` are its queens or its blocked squares. */
void nq_draft_begin(NqDraft *draft, int size);
void nq_draft_add_flaw(NqDraft *draft, NqFlawKind kind, gint64 found, gint64 context);
void nq_draft_add(NqDraft *draft, GArray *squares, gint32 row, gint32 column, int base);
#define nq_draft_add_queen(draft, ...) nq_draft_add(draft, (draft)->position->queens, __VA_ARGS__)
NqGrade nq_draft_grade(const NqDraft *draft);
gboolean nq_check_board_size(gint64 size, GError **error);

typedef enum {
  NQ_FORM_GRID,
  NQ_FORM_FILE, /* FEN, JSON, CSPLib's parameters, or a SAT solver's model */
  /* Those come as boards, and these as numbers. */
  NQ_FORM_LIST,      /* 1 3 0 2 */
  NQ_FORM_SQUARES,   /* (0,1) (1,3) (2,0) (3,2) */
  NQ_FORM_ALGEBRAIC, /* b4 d3 a2 c1, as the rank and the file of each, from 1 */
  /* Dates, timings and the figures of a log come in the rest too. */
  NQ_FORM_DIGITS, /* 2413 */
  NQ_FORM_APART,  /* {0: 1, 1: 3, 2: 0, 3: 2} or [2][4][1][3] */
  NQ_FORM_ONE_A_LINE,
  NQ_FORM_TWO_A_LINE,   /* row 0, column 1 */
  NQ_FORM_THREE_A_LINE, /* Queen 1: row 1, column 2 */
} NqForm;

static inline gboolean nq_is_common_form(NqForm form) {
  return form >= NQ_FORM_DIGITS;
}

/* What the words beside it, or its title, say that it is. */
typedef enum {
  NQ_ROLE_UNSAID,
  NQ_ROLE_ANSWER,   /* Solution 3: */
  NQ_ROLE_START,    /* Initial board: */
  NQ_ROLE_STEP,     /* trying */
  NQ_ROLE_TEST,     /* Self-test: */
  NQ_ROLE_EXPECTED, /* as an online judge shows it below the program's own answer */
  NQ_ROLES
} NqRole;

typedef struct {
  NqForm form;
  guint64 label, style; /* hashes of its words, and of its punctuation or its symbols */
  NqSpan span, words;   /* its first line, and the part that tells its role */
  NqCues cues;          /* of those words */
  NqRole role;
  guint first_line, last_line, report_line;
  const gint32 *values;
  guint length;
  gboolean is_bracketed, has_remark; /* behind it, which may be the total */
  const NqDraft *board;              /* in place of the values */
} NqSighting;

/* walk.c: visits them in order. No two share any text. Fails where the text is plainly of some
 * form, and broken or beyond a limit. */
typedef void (*NqSightingVisit)(const NqSighting *sighting, gpointer data);
gboolean nq_find_sightings(const NqText *text, NqSightingVisit visit, gpointer data,
                           GError **error);
