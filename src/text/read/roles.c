/* What a sighting's label or title says that it is. */
#include "text/read/walk.h"

enum { LONGEST_TITLE = 120, WORDS_IN_A_HEADING = 3 };

void nq_walk_add_title(NqWalk *walk, NqSpan line) {
  walk->titles[1] = walk->titles[0];
  walk->titles[0] = line;
}

static NqRole role_of_label(NqCues cues) {
  if (cues & NQ_CUE_EXPECTED)
    return NQ_ROLE_EXPECTED;
  if (cues & NQ_CUE_FOUND && cues & NQ_CUE_SOLUTION)
    return NQ_ROLE_ANSWER;
  if (cues & NQ_CUE_START)
    return NQ_ROLE_START;
  if (cues & (NQ_CUE_STEP | NQ_CUE_TRIED | NQ_CUE_OTHER_KIND))
    return NQ_ROLE_STEP;
  if (cues & (NQ_CUE_SOLUTION | NQ_CUE_FOUND) || cues == (NQ_CUE_NO | NQ_CUE_ORDINAL))
    return NQ_ROLE_ANSWER;
  return cues & NQ_CUE_TEST ? NQ_ROLE_TEST : NQ_ROLE_UNSAID;
}

/* Any line of a log may happen to stand above a board, so a title has to read like one. */
static NqRole role_of_title(NqSpan title) {
  if (!title.start || nq_span_length(title) > LONGEST_TITLE)
    return NQ_ROLE_UNSAID;
  title = nq_span_trim(title);
  const NqCues cues = nq_cues_in(title) & ~(NQ_CUE_TRIED | NQ_CUE_OTHER_KIND);
  const NqRole role = role_of_label(cues);
  if (role == NQ_ROLE_UNSAID || role == NQ_ROLE_ANSWER || role == NQ_ROLE_TEST)
    return role;
  const NqSurvey survey = nq_survey(title);
  const gboolean is_short = survey.words <= WORDS_IN_A_HEADING;
  if (role == NQ_ROLE_EXPECTED)
    return is_short && !survey.has_digit && !(cues & NQ_CUE_COUNT) ? role : NQ_ROLE_UNSAID;
  const gboolean is_heading = cues & (NQ_CUE_BOARD | NQ_CUE_SOLUTION) || title.end[-1] == ':' ||
                              (role == NQ_ROLE_STEP && is_short);
  return is_heading ? role : NQ_ROLE_UNSAID;
}

static NqRole role_by_titles(const NqWalk *walk) {
  /* All that follows “Expected” without another title is expected too. */
  if (!walk->titles[0].start)
    return walk->last_role == NQ_ROLE_EXPECTED ? NQ_ROLE_EXPECTED : NQ_ROLE_UNSAID;
  const NqRole nearest = role_of_title(walk->titles[0]);
  const NqRole above = nearest == NQ_ROLE_UNSAID ? role_of_title(walk->titles[1]) : NQ_ROLE_UNSAID;
  return above == NQ_ROLE_EXPECTED || above == NQ_ROLE_UNSAID ? nearest : above;
}

void nq_walk_report(NqWalk *walk, NqSighting sighting) {
  nq_end_gathering(walk);
  /* The boards of one long line share its words. */
  if (sighting.label != 0 && memcmp(&sighting.words, &walk->last_words, sizeof(NqSpan)) != 0)
    walk->last_cues = nq_cues_in(walk->last_words = sighting.words);
  const NqCues cues = sighting.cues = sighting.label != 0 ? walk->last_cues : 0;
  sighting.has_remark = sighting.last_line == walk->line_with_remark && !sighting.board;
  /* “Second solution” and 方案二 are labels alike. */
  sighting.label =
      cues & NQ_CUE_NUMERAL && cues & NQ_CUE_SOLUTION ? NQ_CUE_NUMERAL : sighting.label;
  sighting.role = role_of_label(cues);
  const gboolean is_by_title = sighting.role == NQ_ROLE_UNSAID;
  if (is_by_title)
    sighting.role = role_by_titles(walk);
  sighting.report_line = MAX(sighting.report_line, sighting.first_line);
  walk->visit(&sighting, walk->data);
  /* The numbers of the columns stand between a title and its grid. */
  if (sighting.form == NQ_FORM_LIST && nq_counts_by(sighting.values, sighting.length, 1, 1))
    return;
  walk->last_role = is_by_title ? sighting.role : NQ_ROLE_UNSAID;
  walk->titles[0] = walk->titles[1] = (NqSpan){0};
}
