/* What one line, read by itself, says about the number of solutions. */
#pragma once

#include "board/published.h"
#include "text/read/words.h"

/* That a number is the program's total. */
typedef enum {
  NQ_EVIDENCE_NONE,
  NQ_EVIDENCE_FAINT,    /* Ergebnis 92 */
  NQ_EVIDENCE_POSSIBLE, /* Total wins: 92 */
  NQ_EVIDENCE_UNCLEAR,  /* Enter n: 4, where the size may have been echoed or not */
  NQ_EVIDENCE_LIKELY,   /* count=92, or the number alone */
  NQ_EVIDENCE_STATED,   /* 92 solutions */
} NqEvidence;

typedef struct {
  guint64 value;
  NqEvidence evidence;
  int size;             /* that the line names for it; or 0 */
  gboolean is_distinct; /* it may leave out turns and flips */
  gboolean is_asserted; /* as a fact, and not as in “Making room for 92 solutions” */
  gboolean says_total;  /* and not just count, which may be any variable */
  gboolean is_report; /* as “Wins: 5” and “Q(6) = 5” are, where “k = 5” is debugging */
} NqClaim;

typedef enum { NQ_TOKEN_STOP, NQ_TOKEN_WORD, NQ_TOKEN_NUMBER, NQ_TOKEN_SIGN } NqTokenKind;

/* A stop stands between two clauses, and at either end of the line. A sign is : or =. */
typedef struct {
  NqTokenKind kind;
  NqCues cues;
  guint64 value;
  int size; /* that it names; or 0 */
  gboolean is_negative;
  gboolean is_listed; /* in square brackets, or beside other numbers */
} NqToken;

enum { NQ_MOST_TOKENS = 96, NQ_MOST_CLAIMS = 16, NQ_NO_BOARD = -1 /* for the size 0 */ };
#define NQ_NO_COUNT G_MAXUINT64 /* a fraction, a time of day, or a negative number */

typedef struct {
  NqToken tokens[NQ_MOST_TOKENS], *first, *last;
  NqToken *bracket; /* the token before the last one that opened a clause */
  guint64 label;    /* a hash of its words; 0 for none */
  NqCues cues;
  guint numbers, words;
  gboolean has_wish; /* a total that is only expected */
  int size;          /* the last that it names; or 0 */
  guint claim_count;
  NqClaim claims[NQ_MOST_CLAIMS];
} NqSentence;

/* tokens.c: fills in all but the size and the claims. */
void nq_cut_into_tokens(NqSpan line, NqSentence *sentence);

/* `heading` holds the cues of the line above, if that has no number. */
void nq_read_sentence(NqSpan line, NqCues heading, NqSentence *sentence);

/* table.c: lines of figures that start with rising sizes. The struct starts as zeros. */
typedef struct {
  guint64 rows[NQ_MAX_SIZE][NQ_LARGEST_PUBLISHED_SIZE + 1]; /* each ends in NQ_NO_COUNT */
  NqTextLine lines[NQ_MAX_SIZE];
  guint length;
  void (*claim)(guint64 size, guint64 total, gboolean is_distinct, const NqTextLine *, gpointer);
  gpointer data;
} NqTable;

/* `cues` are those of the text so far. */
void nq_table_follow(NqTable *table, const NqSentence *sentence, const NqTextLine *line,
                     NqCues cues);
void nq_table_end(NqTable *table, NqCues cues);
