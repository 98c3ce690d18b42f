/* Offers each line to the forms, the most distinctive first. The first that fits takes it. */
#include "text/read/forms/rows.h"

void nq_walk_report_file(NqWalk *walk, const char *end) {
  NqTextLine *line = &walk->line;
  end = MAX(end, line->span.end);
  NqSighting sighting = nq_sighting_on(line, NQ_FORM_FILE, 0);
  sighting.first_line = line->last_number;
  line->last_number += nq_span_count_breaks((NqSpan){line->span.end, end});
  line->span.end = nq_end_of_line(end, walk->text->span.end);
  sighting.last_line = line->last_number;
  sighting.board = &walk->draft;
  nq_cut_grids(walk, TRUE);
  nq_walk_report(walk, sighting);
}

void nq_read_numbers(NqWalk *walk, const NqTextLine *line, const NqSurvey *survey) {
  if ((survey->has_square && nq_read_algebraic(walk, line)) ||
      (survey->has_digit && nq_read_lists(walk, line, survey)))
    return;
  nq_end_gathering(walk);
  nq_walk_add_title(walk, line->span);
}

/* A board without a line feed may have a prompt before it, and the time, the total or a prompt
 * behind. Returns the survey of what is left. */
static NqSurvey cut_off_remarks(NqWalk *walk, NqSurvey survey) {
  NqSpan *line = &walk->line.span;
  const guint64 ends_of_prompts = NQ_SIGN(':') | NQ_SIGN('?') | NQ_SIGN('=') | NQ_SIGN('.');
  if (survey.label != 0 && survey.signs & ends_of_prompts && nq_skip_prompt(line, TRUE))
    survey = nq_survey(*line);
  const char *end = survey.room.end && survey.has_prose ? survey.room.end : line->end;
  const char *rank = nq_skip_any(end, line->end, G_CSET_a_2_z);
  const gboolean is_square = rank > end && rank < line->end && g_ascii_isdigit(*rank); /* tot7 */
  const NqCues cues = is_square ? 0 : nq_cues_in((NqSpan){end, line->end});
  if (!(cues & (NQ_CUE_PROMPT | NQ_CUE_TIME | NQ_CUE_TOTAL)) || (cues & NQ_CUE_STEP))
    return survey;
  walk->line_with_remark = walk->line.last_number;
  line->end = survey.room.end;
  return nq_survey(*line);
}

static void read_line(NqWalk *walk) {
  NqSurvey survey = nq_survey(walk->line.span);
  if ((survey.has_bracket && nq_read_json(walk)) || (survey.has_prose && nq_read_essence(walk)))
    return;
  survey = cut_off_remarks(walk, survey);
  if ((survey.signs & NQ_SIGN('-') && survey.has_digit && nq_read_literals(walk)) ||
      (survey.signs & (NQ_SIGN('/') | NQ_SIGN('%') | NQ_SIGN('-')) && nq_read_fen(walk, &survey)) ||
      (survey.has_bracket && nq_read_empty_lists(walk, &survey)) || nq_read_rows(walk, &survey))
    return;
  if (survey.has_digit || survey.words > 0) {
    nq_cut_grids(walk, TRUE);
    nq_read_numbers(walk, &walk->line, &survey);
    return;
  }
  /* A blank line or a rule parts two grids. A lone bracket parts nothing that is being gathered. */
  walk->stack.is_after_gap = TRUE;
  if (walk->gathering.next_line == walk->line.number &&
      nq_span_length(nq_span_trim(walk->line.span)) > 0)
    walk->gathering.next_line++;
}

gboolean nq_find_sightings(const NqText *text, NqSightingVisit visit, gpointer data,
                           GError **error) {
  g_autoptr(NqPosition) position = nq_position_new(0);
  g_autoptr(NqPosition) grid = nq_position_new(0);
  g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(NqRow));
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(NqSymbol));
  NqWalk walk = {.text = text,
                 .visit = visit,
                 .data = data,
                 .draft.position = position,
                 .stack = {.rows = rows, .cells = cells, .draft.position = grid}};
  for (guint next = 1; !walk.refusal && nq_next_line(text, &walk.line);
       next = walk.line.last_number + 1) {
    if (walk.line.number != next)
      nq_cut_grids(&walk, TRUE);
    read_line(&walk);
    walk.line.span.end = nq_end_of_line(walk.line.span.end, text->span.end);
  }
  nq_cut_grids(&walk, TRUE);
  nq_end_gathering(&walk);
  g_free(walk.numbers.run.values);
  g_free(walk.loose.values);
  g_free(walk.gathering.values.values);
  if (walk.refusal)
    g_propagate_error(error, walk.refusal);
  return !walk.refusal;
}
