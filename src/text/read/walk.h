/* What the forms share on their one walk through a text. */
#pragma once

#include "base/failure.h"
#include "text/read/sighting.h"

/* The numbers of a board that may go on in the next line. */
typedef struct {
  NqSighting sighting;
  NqValues values;
  NqSpan last_span;
  guint next_line;
  guint64 other_label; /* of every second line, where a square takes two */
} NqGathering;

/* Rows that may be cut into grids. */
typedef struct {
  GArray *rows, *cells; /* NqRow and NqSymbol */
  NqDraft draft;
  gboolean is_after_gap;
  guint flat_width; /* of the last board that stood in one line */
} NqRowStack;

typedef struct {
  const NqText *text;
  NqSightingVisit visit;
  gpointer data;
  GError *refusal;

  NqTextLine line;
  NqSpan titles[2]; /* the last lines of words, the nearest first */
  NqRole last_role;
  NqSpan last_words;
  NqCues last_cues;
  gsize bytes_tried_as_json;
  guint line_with_remark;
  gboolean has_tried_essence;

  NqDraft draft; /* of a file format */
  NqNumbers numbers;
  NqValues loose; /* for any form's use within a line */
  NqGathering gathering;
  NqRowStack stack;
} NqWalk;

static inline NqSighting nq_sighting_on(const NqTextLine *line, NqForm form, guint64 label) {
  return (NqSighting){.form = form,
                      .label = label,
                      .span = line->span,
                      .words = line->span,
                      .first_line = line->number,
                      .last_line = line->last_number};
}

/* roles.c: gives it a role, and hands it to the visitor. */
void nq_walk_report(NqWalk *walk, NqSighting sighting);
void nq_walk_add_title(NqWalk *walk, NqSpan line);

/* walk.c: reports the draft, which takes the lines up to `end`. */
void nq_walk_report_file(NqWalk *walk, const char *end);

/* walk.c: for a line that is no row of a grid, or turns out to be none. */
void nq_read_numbers(NqWalk *walk, const NqTextLine *line, const NqSurvey *survey);

/* In forms/. Each returns whether the line was of its form. */
gboolean nq_read_json(NqWalk *walk);
gboolean nq_read_essence(NqWalk *walk);
gboolean nq_read_literals(NqWalk *walk);
gboolean nq_read_fen(NqWalk *walk, const NqSurvey *survey);
gboolean nq_read_rows(NqWalk *walk, const NqSurvey *survey);
gboolean nq_read_empty_lists(NqWalk *walk, const NqSurvey *survey);
gboolean nq_read_algebraic(NqWalk *walk, const NqTextLine *line);
gboolean nq_read_lists(NqWalk *walk, const NqTextLine *line, const NqSurvey *survey);

/* gathering.c: adds the values of a line, after it has ended what they cannot belong to. */
void nq_gather(NqWalk *walk, NqSighting part);
void nq_end_gathering(NqWalk *walk);

/* grids.c: cuts the stack into grids. Unless it is the last call, enough for a grid is left. */
void nq_cut_grids(NqWalk *walk, gboolean is_last);
