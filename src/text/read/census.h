/* The reader first takes a census of a text:
 *
 *   sighting  something that may be a board
 *   family    the sightings that one statement of the program printed: alike in form, label and
 *             punctuation
 *   series    those of a family that are equally long
 *
 * A series is judged by its own sightings, so no other line can change its size or its layout. The
 * one that is most plainly boards is the anchor, and anchor.c decides which others count beside it.
 * collect.c then builds their boards, in a second walk unless the first has. All other lines go
 * to totals.c. */
#pragma once

#include "text/read/sighting.h"

/* How the numbers of a sighting stand for queens. Each is even, and counts its columns from 0; the
 * next is the same from 1. */
typedef enum {
  NQ_LAYOUT_COLUMNS = 0,            /* 1 3 0 2 */
  NQ_LAYOUT_COLUMNS_AFTER_ONE = 2,  /* [-1, 2, 4, 1, 3], or after a running number */
  NQ_LAYOUT_COLUMNS_BEFORE_ONE = 4, /* 1 3 0 2  17 */
  NQ_LAYOUT_SPARE = 6,              /* [1, 3, 0, 2, 0, 0] */
  NQ_LAYOUT_SPARE_AFTER_ONE = 8,    /* [0, 2, 4, 1, 3, 0, 0] */
  NQ_LAYOUT_PAIRS = 10,
  NQ_LAYOUT_PAIRS_AFTER_ONE = 12,
  NQ_LAYOUT_MIXED_PAIRS = 14, /* q[0]=2 q[1]=4, of which just one number counts from 1 */
  NQ_LAYOUT_TRIPLES = 16,     /* a pair after its number */
  NQ_LAYOUT_OWN = 18,         /* that of the form: it comes as a board, or is algebraic */
  NQ_LAYOUTS = 20
} NqLayout;

/* layouts.c: the size that the sighting would have by itself; 0 where the layout does not fit it.
 * `ordinal` is its place in its series, for running numbers. */
gboolean nq_layout_suits(NqLayout layout, NqForm form, const NqReadHints *hints);
int nq_layout_size(NqLayout layout, const NqSighting *sighting, guint ordinal, int asked_size);

/* layouts.c: at any size, with a flaw if that is not its own. It is left unsorted. */
void nq_layout_build(NqLayout layout, const NqSighting *sighting, int size, gboolean by_column,
                     NqDraft *draft);

enum { NQ_LONGEST_REMEMBERED = 4 * NQ_MAX_SIZE };

typedef struct {
  guint64 key;
  guint sightings, solutions, longest;
  guint additions; /* that are the one before with one more queen */
  gint32 previous[NQ_LONGEST_REMEMBERED];
  guint previous_length;
  gboolean previous_is_solution;
} NqFamily;

/* Whether it shows a search at work, queen by queen. */
static inline gboolean nq_family_is_trace(const NqFamily *family) {
  return 3 * (guint64)family->additions >= MAX(family->sightings, 1);
}

/* What one layout makes of a series. */
typedef struct {
  guint grades[NQ_GRADES];
  guint64 score;
  int size;
} NqTally;

typedef struct {
  guint64 key;
  NqFamily *family;
  NqForm form;
  guint64 label;
  guint length;
  NqSighting first;   /* without its values */
  gboolean counts_up; /* as the numbers of the columns do */
  guint count, roles[NQ_ROLES], last_line, last_solution_line;
  gint32 highest;
  NqTally tallies[NQ_LAYOUTS];
  NqLayout layout; /* the best, with its size and its solutions */
  int size;
  guint solutions;
  int accepted_size;   /* by anchor.c: at which its boards are built; 0 if they are left out */
  NqBoardList *boards; /* or NULL */
  NqLayout layout_built;
} NqSeries;

typedef struct {
  const NqReadHints *hints;
  GPtrArray *series; /* in the order of their first lines */
  GHashTable *series_by_key, *families_by_key;
  NqSeries *last_found;
  NqDraft draft;
  NqLineSet *lines;    /* that were taken before, or have been built */
  NqTextLine expected; /* the first sighting with that role */
  guint series_built;
} NqCensus;

/* The census is to be cleared even after a failure. */
gboolean nq_census_take(NqCensus *census, const NqText *text, GError **error);
void nq_census_clear(NqCensus *census);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NqCensus, nq_census_clear)

/* NULL for one that there was no room to count. */
NqSeries *nq_census_find(NqCensus *census, const NqSighting *sighting);

/* Into the draft. Marks its lines. */
void nq_census_build(NqCensus *census, const NqSeries *series, const NqSighting *sighting,
                     NqLayout layout, int size);

/* anchor.c: NULL where there is none. A last resort may as well be debugging. */
NqSeries *nq_choose_anchor(const NqCensus *census, gboolean as_last_resort);

/* anchor.c: whether any series could be the anchor, or a wrong answer. */
gboolean nq_may_hold_boards(const NqCensus *census);

/* anchor.c: sets `accepted_size` in every series, and gives the reading its notes and doubts. */
void nq_settle_series(const NqCensus *census, NqSeries *anchor, NqReading *reading);

/* collect.c: gives the reading its boards and sections, and marks their lines as taken. */
gboolean nq_collect_boards(NqCensus *census, NqSeries *anchor, const NqText *text,
                           NqReading *reading, GError **error);

/* damaged.c: as boards, the lines that are like the anchor's but for an item that is no number. */
NqBoardList *nq_find_damaged_boards(const NqText *text, const NqSeries *anchor);

/* thinning.c: marks the bulk of a runaway's lines as taken. */
void nq_thin_out(const NqText *text);

/* failures.c: finds an exception or a stack trace, and marks its lines as taken. */
NqCrash nq_find_crash(const NqText *text);

/* totals.c: gives the sections the totals that the text states, and adds a section for a size that
 * has nothing else. A total of no known size gets a section of size 0. */
void nq_find_totals(const NqText *text, NqTextLine expected_board, NqReading *reading);

/* failures.c: for a text without boards. Fails, with advice, if it is a program, a compiler's
 * complaint, the addresses of arrays, or a chess site's address without a position. */
gboolean nq_rule_out_wrong_input(NqSpan text, GError **error);

/* reading.c: the section of a size, added if need be; NULL if there are too many. */
NqSection *nq_section_for(GArray *sections, int size);

/* reading.c: only the first few are kept. */
void nq_add_note(NqReading *reading, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* reading.c: unless there is one already. The sentence takes the line's number and text. */
void nq_raise_doubt(NqDoubt *doubt, const char *format, guint line, NqSpan text);
