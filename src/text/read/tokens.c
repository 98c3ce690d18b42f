/* A line of prose, as words, numbers and the signs that matter to its sense. */
#include "text/read/sentence.h"

enum { GROUP_DIGITS = 3, TEN = 10, HASH_MULTIPLIER = 1000003 };
enum { MARGIN = 3 }; /* stops at either end, so that any token has neighbours to look at */

static void add(NqSentence *sentence, NqTokenKind kind, NqCues cues) {
  if (kind != NQ_TOKEN_STOP || sentence->last->kind != NQ_TOKEN_STOP)
    *++sentence->last = (NqToken){.kind = kind, .cues = cues};
}

/* Decimals, times and dates are no counts, but 14,200 and 92.0 are. */
static const char *read_number(NqSentence *sentence, NqSpan line, const char *start) {
  const char *at = start;
  guint64 value = 0;
  while (at < line.end && g_ascii_isdigit(*at)) {
    value = MIN(value, G_MAXUINT64 / TEN - 2) * TEN + (guint64)(*at++ - '0');
    const gboolean is_cell = start > line.start && start[-1] == ',';
    at += at < line.end && *at == ',' &&
          nq_skip_digits(at + 1, line.end) == at + 1 + GROUP_DIGITS && !is_cell &&
          (nq_span_length(line) <= strlen("000,000") || nq_span_find(line, " ") ||
           sentence->words > 0);
  }
  while (line.end - at >= 2 && g_ascii_isdigit(at[1]) && nq_is_one_of(*at, ".:-")) {
    const char *next = nq_skip_digits(at + 1, line.end);
    if (*at == ':' && value != NQ_NO_COUNT && (at - start != 2 || next - at != 3))
      break; /* n=8:92 */
    value = *at == '.' && next == at + 2 && at[1] == '0' ? value : NQ_NO_COUNT;
    at = next;
  }
  add(sentence, NQ_TOKEN_NUMBER, 0);
  NqToken *number = sentence->last;
  number->value = at < line.end && nq_is_one_of(*at, "%+") ? NQ_NO_COUNT : value;
  number->is_negative = start > line.start && start[-1] == '-' &&
                        (start - 1 == line.start || nq_is_one_of(start[-2], " :=[,"));
  /* As in the name b4, in 1 3, and in 1, 3, 0. */
  number->is_listed =
      number[-1].kind == NQ_TOKEN_WORD && number[-1].cues == 0 && g_ascii_isalpha(start[-1]);
  if (number[-1].kind == NQ_TOKEN_NUMBER)
    number[-1].is_listed = number->is_listed = TRUE;
  if (number[-1].kind == NQ_TOKEN_STOP && number[-2].kind == NQ_TOKEN_NUMBER &&
      number[-3].kind == NQ_TOKEN_STOP && number[-4].kind == NQ_TOKEN_NUMBER)
    number[-4].is_listed = number[-2].is_listed = number->is_listed = TRUE;
  sentence->numbers++;
  return at;
}

static const char *read_word(NqSentence *sentence, const char *start, const char *end) {
  const char *at = start;
  NqWord word = nq_read_word(&at, end);
  NqToken *last = sentence->last;
  /* A goal is a wish, but goal states are solutions. */
  if (last->cues == (NQ_CUE_WISH | NQ_CUE_VALID) && word.cues == (NQ_CUE_MEASURE | NQ_CUE_PLURAL)) {
    last->cues = NQ_CUE_VALID;
    word.cues = NQ_CUE_SOLUTION | NQ_CUE_PLURAL;
  }
  /* “The correct answer” is what is expected. */
  if (word.cues & NQ_CUE_VALID && nq_span_starts_with((NqSpan){at, end}, " answer is"))
    word.cues = NQ_CUE_WISH;
  if (!(word.cues & NQ_CUE_NUMERAL)) {
    sentence->label =
        (sentence->label + (guchar)at[-1] + (guint64)(at - start)) * HASH_MULTIPLIER + word.cues;
    sentence->cues |= word.cues;
    sentence->words++;
    add(sentence, word.cues & NQ_CUE_CONJUNCTION ? NQ_TOKEN_STOP : NQ_TOKEN_WORD, word.cues);
    return at;
  }
  if (!(last->cues & NQ_CUE_NUMERAL))
    add(sentence, NQ_TOKEN_NUMBER, word.cues);
  /* 九十 is a product, and ninety-two a sum. */
  const guint64 ones = sentence->last->value % TEN;
  sentence->last->value += word.value >= TEN && ones != 0 ? ones * (word.value - 1) : word.value;
  return at;
}

static void read_sign(NqSentence *sentence, NqSpan line, const char *at) {
  NqToken *last = sentence->last;
  const NqSpan rest = {at, line.end};
  /* A question claims nothing, but may be answered. */
  for (NqToken *token = last; *at == '?' && sentence->numbers > 0 && token->kind != NQ_TOKEN_STOP;
       token--)
    token->cues |= token->kind == NQ_TOKEN_WORD ? NQ_CUE_WISH : 0;
  /* Brackets and points part clauses, but not in solve(8), len(all) or all.size(). */
  const gboolean follows_word =
      last->kind == NQ_TOKEN_WORD && g_ascii_isalnum(at[-1]) && at + 1 < line.end;
  sentence->bracket = *at == '(' ? (follows_word ? NULL : last) : sentence->bracket;
  const gboolean is_attached = *at == '.' ? follows_word && g_ascii_islower(at[1])
                                          : nq_is_one_of(*at, "()") && !sentence->bracket;
  if (is_attached && *at == '(' && g_ascii_isdigit(at[1]))
    add(sentence, NQ_TOKEN_WORD, NQ_CUE_SIZE);
  if (is_attached && nq_span_starts_with(rest, "()"))
    last->cues = NQ_CUE_COUNT;
  /* A remark before the colon is left out. */
  if (*at == ')' && sentence->bracket && nq_span_starts_with(rest, "):") &&
      last->kind == NQ_TOKEN_WORD)
    sentence->last = sentence->bracket;
  else if (nq_is_one_of(*at, sentence->numbers > 0 ? ":=>" : ":=>?") ||
           (*at == '.' && nq_span_starts_with(rest, "...."))) {
    if (last->kind == NQ_TOKEN_WORD || last->kind == NQ_TOKEN_NUMBER)
      add(sentence, NQ_TOKEN_SIGN, *at == '=' ? NQ_CUE_IS : 0);
  } else if (nq_is_one_of(*at, "?!;,|().") && !is_attached) {
    if (*at != '.' || (last->kind != NQ_TOKEN_SIGN && !(last->cues & NQ_CUE_ORDINAL)))
      add(sentence, NQ_TOKEN_STOP, 0);
  } else if (nq_is_one_of(*at, "#/\\")) {
    add(sentence, NQ_TOKEN_WORD,
        *at == '#'   ? NQ_CUE_ORDINAL | NQ_CUE_COUNT
        : *at == '/' ? NQ_CUE_PREPOSITION
                     : NQ_CUE_MEASURE);
  } else if (last->kind == NQ_TOKEN_NUMBER && (*at == '*' || nq_span_starts_with(rest, "×"))) {
    add(sentence, NQ_TOKEN_WORD, NQ_CUE_TIMES);
  }
}

void nq_cut_into_tokens(NqSpan line, NqSentence *sentence) {
  memset(sentence->tokens, 0, (MARGIN + 1) * sizeof(NqToken));
  sentence->first = sentence->last = sentence->tokens + MARGIN;
  sentence->bracket = NULL;
  sentence->label = sentence->cues = sentence->numbers = sentence->words = 0;
  int depth = 0; /* of square brackets */
  for (const char *at = line.start;
       at < line.end && sentence->last < sentence->tokens + NQ_MOST_TOKENS - MARGIN - 2;) {
    if (*at >= '0' && *at <= '9') {
      at = read_number(sentence, line, at);
      sentence->last->is_listed |= depth > 0;
    } else if (nq_is_letter(at)) {
      at = read_word(sentence, at, line.end);
    } else {
      depth = MAX(depth + (*at == '[') - (*at == ']'), 0);
      if (*at != ' ')
        read_sign(sentence, line, at);
      at = g_utf8_next_char(at);
    }
  }
  add(sentence, NQ_TOKEN_STOP, 0);
  memset(sentence->last + 1, 0, MARGIN * sizeof(NqToken));
}
