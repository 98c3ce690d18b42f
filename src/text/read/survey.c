#include "base/random.h"
#include "text/read/numbers.h"

enum { HASH_MULTIPLIER = 31, BITS = 64, MOST_LETTERS_IN_A_ROW = 2 };

static void note_room(NqSurvey *survey, NqSpan stretch) {
  const gsize length = nq_span_length(nq_span_trim(stretch));
  /* The dots that end a prompt are no rival. */
  if (length >= NQ_MIN_NONTRIVIAL_SIZE &&
      (!survey->room.start || (length > nq_span_length(survey->room) && length > strlen(". . ."))))
    survey->room = stretch;
}

/* Returns where the word ends: also before a capital that starts another, as in “..QPress”. */
static inline const char *read_word(NqSurvey *survey, NqSpan line, const char *at,
                                    const char **after_prose) {
  NqSpan word = {at, at};
  guint64 hash = 0;
  guint64 letters = 0;
  do {
    at += *at & 0x80 ? g_utf8_skip[(guchar)*at] : 1;
    letters |= (guint64)1 << (guchar)at[-1] % BITS;
    hash = hash * HASH_MULTIPLIER + (guchar)at[-1];
  } while (at < line.end && ((*at >= 'a' && *at <= 'z') ||
                             (nq_is_letter(at) && (*at == 'Q' || *at & 0x80 || at + 1 == line.end ||
                                                   !g_ascii_islower(at[1])))));
  word.end = at;
  survey->words++;
  survey->has_square |= at < line.end && *at >= '0' && *at <= '9';
  /* What numbers a line is no part of its label: the A of “Board A”, the nd of 2nd, and 第三种. */
  const gboolean follows_digit = word.start > line.start && g_ascii_isdigit(word.start[-1]);
  if ((at - word.start == 1 && *word.start <= 'Z') || (follows_digit && at - word.start == 2) ||
      nq_names_nothing(word))
    return at;
  hash = nq_mix(nq_span_starts_with(word, "第") ? 1 : hash);
  for (int i = 0; i < NQ_BITS_PER_WORD; i++, hash /= BITS)
    survey->label |= (guint64)1 << hash % BITS;
  const gboolean is_remark = *word.start & 0x80 && survey->signs & NQ_DIGITS && at < line.end &&
                             *at >= '0' && *at <= ':'; /* as 耗时 is in 1 3 0 2 耗时5ms */
  if (is_remark || (nq_count_bits(letters & ~((guint64)1 << 'Q' % BITS)) > MOST_LETTERS_IN_A_ROW &&
                    !nq_names_a_truth(word))) {
    note_room(survey, (NqSpan){*after_prose, word.start});
    survey->has_prose = TRUE;
    *after_prose = at;
  }
  return at;
}

NqSurvey nq_survey(NqSpan line) {
  NqSurvey survey = {0};
  const char *after_prose = line.start;
  for (const char *at = line.start; at < line.end;) {
    if ((guchar)*at < BITS) {
      survey.signs |= (guint64)1 << *at;
      survey.points += *at == '.';
      survey.zeros += *at++ == '0';
    } else if (nq_is_letter(at)) {
      at = read_word(&survey, line, at, &after_prose);
    } else {
      survey.pipes += *at == '|';
      survey.has_bracket |= *at == '{' || *at == '[';
      at = g_utf8_next_char(at);
    }
  }
  survey.has_digit = (survey.signs & NQ_DIGITS) != 0;
  note_room(&survey, (NqSpan){after_prose, line.end});
  return survey;
}
