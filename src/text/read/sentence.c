/* Each number of a line is told by the words around it, within its clause. */
#include "text/read/sentence.h"

enum {
  NOUNS = NQ_CUE_SOLUTION | NQ_CUE_BOARD | NQ_CUE_PLACEMENT,
  UNITS = NQ_CUE_MEASURE | NQ_CUE_PLACE | NQ_CUE_QUEEN,
  RESULTS = NQ_CUE_TOTAL | NQ_CUE_FOUND,
  WORKING = NQ_CUE_STEP | NQ_CUE_START | NQ_CUE_PLACE,
  MOST_ADJECTIVES = 4,
};

/* The noun that follows a number, as in “92 different ways”; or NULL. Of 92种解法 it is the last.
 */
static const NqToken *noun_after(const NqToken *number) {
  for (const NqToken *word = number + 1;
       word->kind == NQ_TOKEN_WORD && word - number <= MOST_ADJECTIVES; word++) {
    const gboolean is_compound =
        word->cues & (NQ_CUE_BOARD | NQ_CUE_PLACEMENT) && word[1].cues & NOUNS;
    /* “Calls: 153” names the next number. */
    if (word[1].kind == NQ_TOKEN_SIGN && word[2].kind == NQ_TOKEN_NUMBER &&
        (word->cues & NQ_CUE_MEASURE || number[-1].kind == NQ_TOKEN_SIGN))
      break;
    if (word->cues & (NOUNS | UNITS) && !is_compound)
      return word;
    if (word->cues & (NQ_CUE_PREPOSITION | NQ_CUE_COUNT | NQ_CUE_SIZE))
      break;
  }
  return NULL;
}

typedef struct {
  NqCues before, all;
  guint unknown_before, unknown;
  gboolean is_for_a_part; /* of the search, such as row 3 */
} Context;

/* The words back to the last number that is no size, label or measure, and those ahead up to its
 * noun, or to the end of the clause if no other number comes. */
static Context context_of(const NqToken *number) {
  Context context = {0};
  for (const NqToken *token = number - 1; token->kind != NQ_TOKEN_STOP; token--) {
    if (token->kind == NQ_TOKEN_NUMBER && !token->size) {
      context.is_for_a_part |= ((token[-1].cues | token[1].cues) & NQ_CUE_PLACE) != 0;
      if (token[-1].kind == NQ_TOKEN_SIGN ||
          (!(token[-1].cues & NQ_CUE_ORDINAL) && !(token[1].cues & (UNITS | NQ_CUE_PREPOSITION))))
        break;
    }
    context.before |=
        token->cues & UNITS && (token[-1].cues & NQ_CUE_NO || (token[-1].kind == NQ_TOKEN_NUMBER &&
                                                               token[1].kind != NQ_TOKEN_SIGN))
            ? 0
            : token->cues;
    context.unknown_before += token->kind == NQ_TOKEN_WORD && token->cues == 0;
  }
  const NqToken *end = number + 1;
  while (end->kind != NQ_TOKEN_STOP && (end->kind != NQ_TOKEN_NUMBER || end->size))
    end++;
  end = end->kind == NQ_TOKEN_STOP ? end : noun_after(number);
  context.all = context.before;
  context.unknown = context.unknown_before;
  for (const NqToken *token = number + 1; end && token < end; token++) {
    context.all |= token->cues;
    context.unknown += token->kind == NQ_TOKEN_WORD && token->cues == 0;
  }
  return context;
}

static gboolean is_size(const NqToken *number, gboolean has_size) {
  const NqToken *noun = noun_after(number);
  if (number->value > NQ_MAX_GRID_SIZE ||
      (number->is_listed && number[-1].kind == NQ_TOKEN_SIGN && number[1].kind == NQ_TOKEN_STOP) ||
      number[-1].cues & NQ_CUE_ORDINAL)
    return FALSE;
  /* 8x8, “8 queens” and 8阶. */
  if ((number[1].cues & NQ_CUE_TIMES && number[2].value == number->value) ||
      (number[-1].cues & NQ_CUE_TIMES && number[-2].size) || (noun && noun->cues & NQ_CUE_QUEEN) ||
      (number[1].cues & NQ_CUE_SIZE && number[2].kind != NQ_TOKEN_SIGN))
    return TRUE;
  const NqToken *word = number - 1;
  while (word->kind == NQ_TOKEN_SIGN ||
         (word->cues & (NQ_CUE_FILLER | NQ_CUE_COUNT) && !(word->cues & NQ_CUE_TOTAL)))
    word--;
  /* “n = 8” and “for size 8”. */
  if (word->cues & NQ_CUE_SIZE &&
      (word[1].kind != NQ_TOKEN_SIGN || word[1].cues != 0 || word[-1].kind == NQ_TOKEN_STOP) &&
      !(has_size && word[-1].size))
    return TRUE;
  if (has_size || noun || number->is_listed || number->value > NQ_MAX_SIZE)
    return FALSE;
  /* “8: 92 solutions”, “for 8: 92” and “Queens: 8”, but not “Solutions for n queens: 4”. */
  if (number[1].kind == NQ_TOKEN_SIGN && number[2].kind == NQ_TOKEN_NUMBER &&
      (word->kind == NQ_TOKEN_STOP || word->cues & NQ_CUE_PREPOSITION))
    return TRUE;
  return word->cues & (NQ_CUE_SIZE | NQ_CUE_QUEEN) &&
         (word == number - 1 || !(context_of(number).before & (NQ_CUE_SOLUTION | NQ_CUE_TOTAL)));
}

/* For a number that no noun follows. */
static NqEvidence evidence_before(const NqToken *number, Context context,
                                  const NqSentence *sentence) {
  const NqCues before = context.before;
  const NqCues previous = number[-1].cues;
  /* “Solution 3” and “Board number 3” are titles. */
  const NqCues titled = previous & NQ_CUE_COUNT ? number[-2].cues : previous;
  if (before & NQ_CUE_MEASURE)
    return before & NQ_CUE_VALID ? NQ_EVIDENCE_POSSIBLE : NQ_EVIDENCE_NONE;
  if (number->is_listed || previous & NQ_CUE_PLACE ||
      (number->cues & NQ_CUE_NUMERAL && !(before & (NOUNS | NQ_CUE_TOTAL))) ||
      (titled & NOUNS && !((titled | previous) & NQ_CUE_PLURAL) && !(before & NQ_CUE_TOTAL)))
    return NQ_EVIDENCE_NONE;
  /* “A total of 92” and “Solution 3 of 92”. */
  if (previous & NQ_CUE_PREPOSITION)
    return before & NQ_CUE_TOTAL || (before & NQ_CUE_SOLUTION && number[-2].kind == NQ_TOKEN_NUMBER)
               ? NQ_EVIDENCE_STATED
               : NQ_EVIDENCE_NONE;
  const gboolean is_counted = ((before | number[1].cues) & (NQ_CUE_PLURAL | NQ_CUE_COUNT)) != 0;
  const gboolean follows_unknown = number[-1].kind == NQ_TOKEN_WORD && previous == 0;
  if (before & NQ_CUE_SOLUTION || (before & NQ_CUE_BOARD && is_counted) ||
      (before & NQ_CUE_PLACEMENT && before & (NQ_CUE_VALID | NQ_CUE_DISTINCT)))
    return is_counted && !follows_unknown ? NQ_EVIDENCE_STATED : NQ_EVIDENCE_LIKELY;
  if (context.all & (WORKING | NQ_CUE_BOARD))
    return NQ_EVIDENCE_NONE;
  const gboolean is_said = (context.all & (NQ_CUE_COUNT | NQ_CUE_FOUND | NQ_CUE_PLACEMENT |
                                           NQ_CUE_DISTINCT | NQ_CUE_VALID)) != 0;
  if (context.unknown == 0 && (is_said || sentence->size != 0 || sentence->words == 0))
    return NQ_EVIDENCE_LIKELY;
  return is_said ? NQ_EVIDENCE_POSSIBLE : NQ_EVIDENCE_FAINT;
}

/* The one that its clause names, or else the last before it, or else the first after it. */
static int size_for(const NqToken *number, const NqSentence *sentence) {
  const NqToken *before = number;
  const NqToken *after = number;
  gboolean is_before_near = TRUE;
  gboolean is_after_near = TRUE;
  for (; before > sentence->first && !before->size; before--)
    is_before_near &= before->kind != NQ_TOKEN_STOP;
  for (; after < sentence->last && !after->size; after++)
    is_after_near &= after->kind != NQ_TOKEN_STOP;
  return before->size && (is_before_near || !after->size || !is_after_near) ? before->size
                                                                            : after->size;
}

/* `noun` follows the number, or is NULL. `cues` are those of its context. */
static gboolean is_plainly_no_total(const NqToken *number, const NqToken *noun, NqCues cues) {
  const NqCues previous = number[-1].cues;
  const gboolean counts_solutions = noun && noun->cues & NQ_CUE_SOLUTION;
  /* “No. 3”, and “152 partial solutions”. */
  if (previous & NQ_CUE_ORDINAL || (cues & NQ_CUE_OTHER_KIND && !(previous & NQ_CUE_TOTAL)))
    return TRUE;
  /* “Checked 720 boards”. */
  if (cues & NQ_CUE_TRIED && (!counts_solutions || (previous | noun[1].cues) & NQ_CUE_TRIED))
    return TRUE;
  /* “5 solutions per line”. */
  if (noun && noun[1].cues == NQ_CUE_TIMES && noun[2].cues & (NQ_CUE_ORDINAL | NQ_CUE_PLACE))
    return TRUE;
  /* “One solution is”, unlike “One solution was found”. */
  const gboolean is_the_word_one = number->cues & NQ_CUE_NUMERAL && number->value == 1;
  return is_the_word_one && !(counts_solutions && cues & RESULTS);
}

static NqClaim weigh(const NqToken *number, NqCues heading, NqSentence *sentence) {
  const NqToken *noun = noun_after(number);
  Context context = context_of(number);
  /* A number alone is what its heading says, and all is a wish below “Expected:” or after “If”. */
  const NqCues inherited =
      sentence->words == 0 && heading & (NQ_CUE_MEASURE | NQ_CUE_COUNT) ? heading : 0;
  context.before |= inherited;
  const NqCues all = context.all | inherited |
                     (heading & NQ_CUE_EXPECTED || (sentence->first[1].cues == NQ_CUE_WISH &&
                                                    !(context.all & NQ_CUE_FOUND))
                          ? NQ_CUE_WISH
                          : 0);
  NqClaim claim = {.value = number->is_negative ? NQ_NO_COUNT : number->value,
                   .size = size_for(number, sentence),
                   .is_distinct = (all & NQ_CUE_DISTINCT) != 0,
                   .is_asserted = all & (RESULTS | NQ_CUE_IS) || number[-1].kind == NQ_TOKEN_SIGN ||
                                  (context.unknown_before == 0 && !(context.before & WORKING)),
                   .says_total = (all & RESULTS) != 0,
                   .is_report = number[-1].kind == NQ_TOKEN_SIGN &&
                                (number[-2].size || (sentence->numbers == 1 && !number[-1].cues))};
  /* Of “3 of 92” the first counts if it was found, and else the second. */
  const gboolean is_share =
      number[1].cues & NQ_CUE_PREPOSITION && !number[2].size &&
      (number[2].kind == NQ_TOKEN_NUMBER || number[2].cues & NQ_CUE_PREPOSITION);
  const gboolean is_whole = number[-1].cues & NQ_CUE_PREPOSITION &&
                            number[-2].kind == NQ_TOKEN_NUMBER && !number[-2].size;
  if ((is_share || is_whole) && sentence->cues & NQ_CUE_FOUND && sentence->cues & NQ_CUE_PLURAL &&
      !(sentence->cues & NQ_CUE_TIME))
    return is_share ? (NqClaim){claim.value, NQ_EVIDENCE_STATED, claim.size, .is_asserted = TRUE}
                    : claim;
  if (is_share || context.is_for_a_part || is_plainly_no_total(number, noun, all))
    return claim;
  /* “Printed 5 times” and “5 valid states” may count the boards. */
  const NqCues unit = noun ? noun->cues : context.before;
  const gboolean is_loose_measure = unit & NQ_CUE_MEASURE && !(all & (WORKING | NQ_CUE_TIME)) &&
                                    all & (unit & NQ_CUE_TIMES ? NQ_CUE_COUNT : NQ_CUE_VALID);
  if (is_loose_measure)
    claim.evidence = NQ_EVIDENCE_POSSIBLE;
  else if (noun && !(noun->cues & NOUNS))
    return claim;
  else if (noun)
    claim.evidence = noun->cues & NQ_CUE_PLACEMENT && !(all & (NQ_CUE_VALID | NQ_CUE_BOARD))
                         ? NQ_EVIDENCE_LIKELY
                         : NQ_EVIDENCE_STATED;
  else
    claim.evidence = evidence_before(number, context, sentence);
  if (all & (NQ_CUE_WISH | NQ_CUE_UNFINISHED)) {
    sentence->has_wish |= claim.evidence >= NQ_EVIDENCE_LIKELY;
    claim.evidence = NQ_EVIDENCE_NONE;
  }
  return claim;
}

/* As “Total solutions: %d” does, or the same with {count}, NaN or 4.5. */
static gboolean ends_in_placeholder(NqSpan line, const NqSentence *sentence) {
  const NqToken *sign = sentence->last - 1;
  while (
      sign->value == NQ_NO_COUNT ||
      (sign->kind == NQ_TOKEN_WORD && !(sign->cues & ~(NQ_CUE_COUNT | NQ_CUE_SIZE | NQ_CUE_TOTAL))))
    sign--;
  const char *colon = nq_span_find(line, ":");
  return sign->kind == NQ_TOKEN_SIGN && sign[-1].cues & NQ_CUE_PLURAL &&
         sign < sentence->last - 1 &&
         !(colon && nq_span_find(nq_span_trim((NqSpan){colon + 1, line.end}), " "));
}

void nq_read_sentence(NqSpan line, NqCues heading, NqSentence *sentence) {
  nq_cut_into_tokens(line, sentence);
  sentence->claim_count = sentence->has_wish = sentence->size = 0;
  const NqCues cues = sentence->cues;
  /* Most lines of a log have no word that could make a total of a number. */
  if (cues & (WORKING | NQ_CUE_TRIED) && !(cues & (NOUNS | NQ_CUE_COUNT)))
    return;
  guint others = 0; /* than sizes and known words */
  for (NqToken *token = sentence->first; token < sentence->last; token++) {
    if (token->kind == NQ_TOKEN_NUMBER && is_size(token, sentence->size != 0))
      sentence->size = token->size = token->value > 0 ? (int)token->value : NQ_NO_BOARD;
    others += token->kind == NQ_TOKEN_WORD ? token->cues == 0
                                           : token->kind == NQ_TOKEN_NUMBER && !token->size;
  }
  if (sentence->words == 0 && others > 1)
    return;
  NqClaim *claims = sentence->claims;
  for (const NqToken *token = sentence->first;
       token < sentence->last && sentence->claim_count < NQ_MOST_CLAIMS; token++) {
    if (token->kind != NQ_TOKEN_NUMBER || token->size || token->value == NQ_NO_COUNT)
      continue;
    claims[sentence->claim_count] = weigh(token, heading, sentence);
    sentence->claim_count += claims[sentence->claim_count].evidence != NQ_EVIDENCE_NONE;
  }
  if (sentence->claim_count == 0 && cues & NQ_CUE_COUNT &&
      !(cues & (NQ_CUE_NO | NQ_CUE_MEASURE | NQ_CUE_WISH)) && ends_in_placeholder(line, sentence))
    claims[sentence->claim_count++] = (NqClaim){NQ_NO_COUNT, NQ_EVIDENCE_STATED};
  /* “No solution” and 无解, in a line that says nothing else. */
  if (others == 0 && cues & NQ_CUE_NO && cues & NQ_CUE_SOLUTION &&
      !(cues & (WORKING | NQ_CUE_OTHER_KIND)))
    claims[sentence->claim_count++] =
        (NqClaim){0, NQ_EVIDENCE_STATED, sentence->size, .is_asserted = TRUE};
}
