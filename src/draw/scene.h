/* A board with all that is drawn on it. Marks are lists of squares, so a scene may have any size,
 * and costs only what is on it. */
#pragma once

#include "board/notation.h"
#include "board/position.h"
#include "draw/canvas.h"
#include "draw/diagram.h"
#include "draw/theme.h"

typedef struct {
  NqThemeId theme;
  NqNotation notation;
  gboolean labels;
  NqColor label_color;
} NqStyle;

/* A mark of a row stands on the row's first square, and likewise for a column. */
typedef enum {
  NQ_MARK_PINNED,
  NQ_MARK_CROSS,         /* crossed out by the player, or tried by the search */
  NQ_MARK_RULED_OUT,     /* by a hint, or by the newest queen of a search */
  NQ_MARK_LIT,           /* a square that a search may choose, or has just got back */
  NQ_MARK_SPOTLIT,       /* a queen whose attacks are shown */
  NQ_MARK_RINGED,        /* a queen to look at */
  NQ_MARK_WRONG,         /* a queen or a cross that a hint names as a mistake */
  NQ_MARK_IMAGINED,      /* a queen of a hint's chain, whose number is her place in it */
  NQ_MARK_FRAMED_REGION, /* stands on any square of the region */
  NQ_MARK_FRAMED_ROW,
  NQ_MARK_FRAMED_COLUMN,
  NQ_MARK_STARVED_ROW, /* has no safe square */
  NQ_MARK_STARVED_COLUMN,
  NQ_MARK_PAST_EDGE, /* a row whose queen a bug has put to the right of the board */
  NQ_MARK_KINDS,
} NqMarkKind;

/* A queen who is not on the board: being tested, turned away, or taken off. */
typedef enum { NQ_GHOST_NONE, NQ_GHOST_TESTED, NQ_GHOST_REJECTED, NQ_GHOST_LIFTED } NqGhost;

/* All zeros is no marks. */
typedef struct {
  gboolean conflicts, attacked, solved;
  GArray *squares[NQ_MARK_KINDS]; /* NqSquare in reading order; or NULL */
  NqGhost ghost;
  NqSquare ghost_square, attacker;
  /* The distances in rows and in columns between two squares, which are equal on a diagonal. */
  gboolean distances;
  NqSquare distances_from, distances_to;
  GBytes *heat;         /* a guint64 for each square in reading order; NULL without a heat map */
  gboolean heat_scaled; /* its colours start at the smallest number, and not at 0 */
  GBytes *numbers;      /* an int for each square likewise; or NULL */
  GBytes *diagram;      /* an NqDiagram; or NULL */
  GBytes *drawing;      /* a person's own: see drawings.h; or NULL */
} NqMarks;

void nq_marks_add(NqMarks *marks, NqMarkKind kind, NqSquare square);
void nq_marks_add_all(NqMarks *marks, NqMarkKind kind, const NqSquares *squares);
void nq_marks_remove(NqMarks *marks, NqMarkKind kind, NqSquare square);
void nq_marks_remove_all(NqMarks *marks, NqMarkKind kind);
gboolean nq_marks_has(const NqMarks *marks, NqMarkKind kind, NqSquare square);

guint nq_marks_count(const NqMarks *marks, NqMarkKind kind);
NqSquare nq_marks_at(const NqMarks *marks, NqMarkKind kind, guint index);

/* A rejected queen on `square`, with the line from her attacker and, on a diagonal, the distances
 * between the two. */
void nq_marks_set_clash(NqMarks *marks, NqSquare attacker, NqSquare square);

/* A queen who is being tested on `square`, and her distances from one who does not attack her. */
void nq_marks_set_comparison(NqMarks *marks, NqSquare other, NqSquare square);

void nq_marks_set_heat(NqMarks *marks, const NqHeat *heat, int size);

/* How many solutions use the square. There must be a heat map. */
guint64 nq_marks_heat_at(const NqMarks *marks, NqSquare square, int size);
gboolean nq_marks_have_same_heat(const NqMarks *a, const NqMarks *b);

enum { NQ_NO_NUMBER = -1 };

/* Numbers to write on the squares, in reading order. */
void nq_marks_set_numbers(NqMarks *marks, const int *numbers, int size);
int nq_marks_number_at(const NqMarks *marks, NqSquare square, int size);

void nq_marks_set_diagram(NqMarks *marks, const NqDiagram *diagram);

/* Or NULL. */
const NqDiagram *nq_marks_diagram(const NqMarks *marks);

/* The height of what stands under the board, as a share of the picture's width. */
double nq_marks_legend(const NqMarks *marks);

NqMarks nq_marks_copy(const NqMarks *marks);
void nq_marks_clear(NqMarks *marks);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NqMarks, nq_marks_clear)

typedef struct {
  NqPosition *position;
  NqMarks marks;
} NqScene;

/* Without marks. Takes the position. */
NqScene *nq_scene_new(NqPosition *position);
NqScene *nq_scene_new_from_board(const NqBoard *board);
/* With the square lit of each queen that has mutated. */
NqScene *nq_scene_new_from_individual(const NqIndividual *individual, int size);
NqScene *nq_scene_copy(const NqScene *scene);
gboolean nq_scene_equal(const NqScene *a, const NqScene *b);
void nq_scene_free(NqScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqScene, nq_scene_free)

/* The queen of a row is still so many squares to the right of where she stands. */
typedef struct {
  int row;
  double offset;
} NqGlide;

/* What only the screen shows. */
typedef struct {
  const NqGlide *glides; /* in the order of their rows */
  guint glide_count;
  double cheer; /* a wave of hops runs down the rows as this goes from 0 to 1 */
  gboolean carrying;
  NqSquare carried; /* where she would land, which is where the position has her */
  NqPoint pointer;
} NqMotion;

/* 0 for a row whose queen stands still. */
double nq_motion_glide(const NqMotion *motion, int row);
