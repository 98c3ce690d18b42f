#include "text/read/form.h"
#include "text/read/forms/recognisers.h"

#define FILES(recogniser)                                                                          \
  .recognise = (recogniser), .confidence = NQ_CERTAIN, .is_file_format = TRUE
#define LISTS(flags) .recognise = nq_recognise_lists, .variant = (flags)
#define SQUARES(flags) .recognise = nq_recognise_squares, .variant = (flags)
#define INDENTED(flags) .recognise = nq_recognise_indented, .variant = (flags)
#define GRIDS(flags) .recognise = nq_recognise_grids, .variant = (flags), .confidence = NQ_CERTAIN

const NqForm NQ_FORMS[] = {
    {FILES(nq_recognise_json)},                                /* {"size":4,"queens":[…]} */
    {FILES(nq_recognise_essence)},                             /* letting n = 4 */
    {.recognise = nq_recognise_fen, .confidence = NQ_CERTAIN}, /* 1Q2/3Q/Q3/2Q1 */

    {LISTS(0)},                                               /* 1 3 0 2 */
    {LISTS(NQ_LIST_UNUSED_SLOT)},                             /* [-1, 2, 4, 1, 3] */
    {LISTS(NQ_LIST_NUMBERED)},                                /* 17  1 3 0 2 */
    {LISTS(NQ_LIST_EXTRA_BEHIND), .confidence = NQ_UNLIKELY}, /* 1 3 0 2  17 */
    {LISTS(NQ_LIST_SPARE_SLOTS)},                             /* [1, 3, 0, 2, 0, 0] */
    {LISTS(NQ_LIST_SPARE_SLOTS | NQ_LIST_UNUSED_SLOT)},       /* [0, 2, 4, 1, 3, 0, 0] */

    {SQUARES(0)},                                                    /* (0,1) (1,3) (2,0) (3,2) */
    {SQUARES(NQ_SQUARES_NAMED)},                                     /* empty(1,1) queen(1,2) … */
    {SQUARES(NQ_SQUARES_KEYED)},                                     /* {0: 1, 1: 3, 2: 0, 3: 2} */
    {SQUARES(NQ_SQUARES_ALGEBRAIC)},                                 /* b4 d3 a2 c1 */
    {SQUARES(NQ_SQUARES_ONE_PER_LINE)},                              /* row 0, column 1 */
    {SQUARES(NQ_SQUARES_ONE_PER_LINE | NQ_SQUARES_ALGEBRAIC)},       /* b4 */
    {SQUARES(NQ_SQUARES_TWO_LINES_EACH), .confidence = NQ_UNLIKELY}, /* "row": 0, above "col": 1 */

    {GRIDS(0)},                                     /* . Q . . */
    {GRIDS(NQ_GRID_PACKED)},                        /* .Q.. */
    {GRIDS(NQ_GRID_RULED)},                         /* |   | Q |   |###| */
    {GRIDS(NQ_GRID_RULED | NQ_GRID_UNFRAMED)},      /*     | Q |   |     */
    {GRIDS(NQ_GRID_BRACKETED)},                     /* [ ][Q][ ][ ] */
    {GRIDS(NQ_GRID_LABELLED)},                      /* 4  . Q . . */
    {GRIDS(NQ_GRID_LABELLED | NQ_GRID_PACKED)},     /* 4  .Q.. */
    {GRIDS(NQ_GRID_LABELLED | NQ_GRID_RULED)},      /* 4 | |Q| | | */
    {GRIDS(NQ_GRID_SIDE_BY_SIDE)},                  /* . Q . .   . . Q . */
    {GRIDS(NQ_GRID_SIDE_BY_SIDE | NQ_GRID_PACKED)}, /* .Q.. ..Q. */
    {GRIDS(NQ_GRID_FLAT)},                          /* 0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0 */
    {GRIDS(NQ_GRID_FLAT | NQ_GRID_PACKED)},         /* .Q.....QQ.....Q. */

    {INDENTED(0)},                                                     /* 1     Q */
    {INDENTED(NQ_INDENTED_WIDE_GLYPHS)},                               /* |█  █★█  | */
    {INDENTED(NQ_INDENTED_ANY_BACKGROUND), .confidence = NQ_UNLIKELY}, /* |     # Q #     #####| */

    {LISTS(NQ_LIST_DIGITS), .confidence = NQ_AMBIGUOUS},                       /* 2413 */
    {LISTS(NQ_LIST_DIGITS | NQ_LIST_UNUSED_SLOT), .confidence = NQ_AMBIGUOUS}, /* 02413 */
    {LISTS(NQ_LIST_APART)},                                                    /* [2][4][1][3] */
    {LISTS(NQ_LIST_ONE_PER_LINE), .confidence = NQ_AMBIGUOUS}, /* 2, and 4 below it */
    {LISTS(NQ_LIST_RUN_TOGETHER)},                             /* 1 3 0 2 2 0 3 1 */
    {LISTS(NQ_LIST_WRAPPED), .confidence = NQ_UNLIKELY},       /* 1, 3, and 0, 2 below */
    {LISTS(NQ_LIST_TINY), .confidence = NQ_AMBIGUOUS},         /* [0] */

    {.recognise = nq_recognise_literals},    /* v -1 2 -3 -4 -5 … */
    {.recognise = nq_recognise_empty_lists}, /* [[], []] */
    {.recognise = nq_recognise_table},       /* 7 40, and 8 92 below it */
};

const gsize NQ_FORM_COUNT = G_N_ELEMENTS(NQ_FORMS);
