#include "text/read/numbers.h"

#include "base/random.h"

enum { HASH_MULTIPLIER = 31, BITS = 64, BITS_PER_WORD = 3, MOST_LETTERS_IN_A_ROW = 2 };

typedef struct {
  NqSpan span;
  guint64 hash;
  guint letters; /* different ones, other than Q */
} Word;

gboolean nq_names_nothing(NqSpan word) {
  return g_ascii_tolower(*word.start) == 'n' &&
         (nq_span_equals(word, "None") || nq_span_equals(word, "null") ||
          nq_span_equals(word, "nil"));
}

gboolean nq_names_a_truth(NqSpan word) {
  return (nq_span_length(word) == strlen("true") &&
          !g_ascii_strncasecmp(word.start, "true", strlen("true"))) ||
         (nq_span_length(word) == strlen("false") &&
          !g_ascii_strncasecmp(word.start, "false", strlen("false")));
}

/* It ends before a capital that starts another, as in “..QPress any key”. */
static Word read_word(const char *at, const char *end) {
  Word word = {.span.start = at};
  guint64 seen = 0;
  do {
    at = g_utf8_next_char(at);
    const guchar last_byte = (guchar)at[-1];
    const guint64 bit = (guint64)1 << last_byte % BITS;
    word.letters += !(seen & bit) && last_byte != 'Q';
    word.hash = word.hash * HASH_MULTIPLIER + last_byte;
    seen |= bit;
  } while (at < end && nq_is_letter(at) &&
           !(*at != 'Q' && g_ascii_isupper(*at) && at + 1 < end && g_ascii_islower(at[1])));
  word.span.end = at;
  return word;
}

/* What numbers a line is no part of its label: the A of “Board A”, the nd of 2nd, and 第三种. */
static void add_to_label(NqSurvey *survey, Word word, gboolean follows_digit) {
  const gsize length = nq_span_length(word.span);
  if ((length == 1 && g_ascii_isupper(*word.span.start)) ||
      (follows_digit && length == strlen("nd")) || nq_names_nothing(word.span))
    return;
  guint64 hash = nq_mix(nq_span_starts_with(word.span, "第") ? 1 : word.hash);
  for (int i = 0; i < BITS_PER_WORD; i++, hash /= BITS)
    survey->label |= (guint64)1 << hash % BITS;
}

static void note_room(NqSurvey *survey, NqSpan stretch) {
  if (!survey->room.start && nq_span_length(stretch) >= NQ_MIN_NONTRIVIAL_SIZE &&
      nq_span_length(nq_span_trim(stretch)) >= NQ_MIN_NONTRIVIAL_SIZE)
    survey->room = stretch;
}

static inline void count_sign(NqSurvey *survey, char sign) {
  survey->pipes += sign == '|';
  survey->points += sign == '.';

  survey->has_slash |= sign == '/' || sign == '%';
  survey->has_bracket |= sign == '{' || sign == '[';
}

NqSurvey nq_survey(NqSpan line) {
  NqSurvey survey = {0};
  const char *after_prose = line.start;
  for (const char *at = line.start; at < line.end;) {
    if (*at == ' ') {
      at++;
    } else if (*at >= '0' && *at <= '9') {
      survey.has_digit = TRUE;
      at++;
    } else if (!nq_is_letter(at)) {
      count_sign(&survey, *at);
      at = g_utf8_next_char(at);
    } else {
      const Word word = read_word(at, line.end);
      add_to_label(&survey, word, at > line.start && g_ascii_isdigit(at[-1]));
      at = word.span.end;
      survey.words++;
      survey.has_square |= at < line.end && g_ascii_isdigit(*at) && g_ascii_isalpha(at[-1]);
      if (word.letters > MOST_LETTERS_IN_A_ROW && !nq_names_a_truth(word.span) &&
          !nq_names_nothing(word.span)) {
        note_room(&survey, (NqSpan){after_prose, word.span.start});
        survey.has_prose = TRUE;
        after_prose = at;
      }
    }
  }
  note_room(&survey, (NqSpan){after_prose, line.end});
  return survey;
}
