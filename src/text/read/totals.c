/* Weighs what the lines claim, and settles the total of each size. Any wrong claim that is plainly
 * made is the total, however many right ones stand beside it. */
#include "base/random.h"
#include "text/read/census.h"
#include "text/read/sentence.h"

#include <glib/gi18n.h>

enum { LONGEST_READ = 240 /* bytes at either end of a longer line */, MOST_FIGURES = 4096 };
enum { USUAL_SIZE = 8 };              /* that gives the problem its name, whatever is solved */
enum { SMALLEST_TELLING_TOTAL = 40 }; /* a smaller number could be the total by chance */

typedef enum { ABOVE, AMONG, BELOW } Zone; /* of the boards of its size */

typedef struct {
  NqClaim claim;
  NqTextLine line;
  Zone zone;
  guint boards;
  gboolean is_right, is_near;
} Mention;

/* What one statement of the program printed for one size, each time that it ran. */
typedef struct {
  guint64 key;
  Mention first, last, wrong; /* the last that is, and stands apart from the boards */
  guint count;
  gboolean changes, falls, skips; /* from one time to the next; it skips unless it rises by one */
} Figure;

typedef struct {
  const NqText *text;
  NqReading *reading;
  GPtrArray *figures;
  GHashTable *figures_by_key;
  NqTable table;
  NqCues cues, heading; /* of all lines so far, and of the last */
  NqTextLine wish, unfinished;

  int announced; /* the size that an earlier line named */
  guint announced_line;
  guint64 announcing_label;
  gboolean sizes_go_back, totals_stand_above;
} Totals;

/* Compares a claim with what it should be, as far as the reader can tell. */
static Mention judge(const Totals *totals, NqClaim claim, int size, const NqTextLine *line) {
  Mention mention = {.claim = claim, .line = *line, .zone = BELOW};
  mention.claim.size = size;
  for (guint i = 0; i < totals->reading->sections->len; i++) {
    const NqSection *section = nq_section_at(totals->reading->sections, i);
    mention.boards = section->size == size ? section->boards : mention.boards;
    if (section->size == size && line->number < section->last_line)
      mention.zone = line->number < section->first_line ? ABOVE : AMONG;
  }
  guint64 due = mention.boards;
  if (!claim.is_distinct || !nq_published_total(size, TRUE, &due) || due != claim.value)
    nq_published_total(size, FALSE, &due);
  mention.is_right = size != 0 && claim.value == due;
  mention.is_near = MAX(due, claim.value) - MIN(due, claim.value) <= due / 4 + 1;
  return mention;
}

/* The boards that a line stands among or below, or else above. */
static const NqSection *section_beside(const Totals *totals, guint line) {
  const NqSection *before = NULL;
  const NqSection *after = NULL;
  for (guint i = 0; i < totals->reading->sections->len; i++) {
    const NqSection *section = nq_section_at(totals->reading->sections, i);
    if (section->first_line <= line && (!before || section->first_line > before->first_line))
      before = section;
    if (section->first_line > line && (!after || section->first_line < after->first_line))
      after = section;
  }
  return !before || (after && totals->totals_stand_above && line > before->last_line) ? after
                                                                                      : before;
}

/* A claim is for the size that its line names, or that was announced, or else for the boards beside
 * it. But “n = 3” may be debugging, and “Eight queens” a title, so beside boards such a size has to
 * have boards too, or to suit the claim. */
static Mention place(const Totals *totals, NqClaim claim, const NqTextLine *line) {
  const NqSection *beside = section_beside(totals, line->number);
  const Mention usual =
      judge(totals, claim, beside ? beside->size : totals->text->hints.size, line);
  const gboolean is_announced =
      claim.size == 0 && !totals->sizes_go_back &&
      (!beside || beside->last_line > line->number || beside->last_line < totals->announced_line);
  const Mention named = judge(totals, claim, is_announced ? totals->announced : claim.size, line);
  const int size = named.claim.size;
  if (size == 0 || usual.claim.size == 0 || named.boards > 0)
    return size != 0 ? named : usual;
  const gboolean is_loose = is_announced || size > NQ_LARGEST_PUBLISHED_SIZE;
  if (usual.is_right && (is_loose || size == USUAL_SIZE))
    return usual;
  return !beside || !is_loose || named.is_right ? named : usual;
}

static void add_mention(Totals *totals, Mention mention, guint64 label) {
  const NqClaim claim = mention.claim;
  const gboolean is_stated = claim.evidence == NQ_EVIDENCE_STATED;
  const gboolean is_plain = is_stated || claim.says_total;
  totals->totals_stand_above |= is_plain && mention.zone == ABOVE && totals->figures->len == 0;
  const guint64 key = nq_mix(label) + (guint64)claim.size;
  Figure *figure = g_hash_table_lookup(totals->figures_by_key, &key);
  if (claim.size == NQ_NO_BOARD)
    return;
  if (figure) {
    figure->changes |= claim.value != figure->last.claim.value;
    figure->falls |= claim.value < figure->last.claim.value;
    figure->skips |= claim.value != figure->last.claim.value + 1;
    figure->last = mention;
    figure->count++;
  } else if (totals->figures->len < MOST_FIGURES / (is_stated ? 1 : 2)) {
    figure = g_memdup2(&(Figure){key, mention, mention, .count = 1}, sizeof *figure);
    g_ptr_array_add(totals->figures, figure);
    g_hash_table_insert(totals->figures_by_key, &figure->key, figure);
  }
  if (figure && !mention.is_right && mention.zone != AMONG && is_plain)
    figure->wrong = mention;
}

static void add_row_of_table(guint64 size, guint64 total, gboolean is_distinct,
                             const NqTextLine *line, gpointer totals) {
  const NqClaim claim = {total, NQ_EVIDENCE_STATED, (int)size, is_distinct, .is_asserted = TRUE};
  add_mention(totals, judge(totals, claim, claim.size, line), line->number);
}

/* The size that was typed is echoed after its prompt, or alone in a line. Otherwise a number after
 * a prompt is the total only if it is too large for a size. Returns whether it is the size. */
static gboolean is_typed_size(const Totals *totals, NqClaim *claim, guint line) {
  const NqSection *beside = section_beside(totals, line);
  const guint64 size = (guint64)(beside ? beside->size : totals->text->hints.size);
  if (!(totals->heading & NQ_CUE_PROMPT) || totals->heading & NQ_CUE_SOLUTION)
    return size > 1 && claim->value == size && totals->announced != (int)size &&
           (!beside || line < beside->first_line);
  *claim = (NqClaim){claim->value, NQ_EVIDENCE_UNCLEAR, .is_asserted = claim->value > NQ_MAX_SIZE};
  return claim->value <= NQ_MAX_GRID_SIZE && (beside || size == 0 || claim->value == size);
}

/* The n! or n^n boards that there are to try. */
static gboolean is_search_space(NqClaim claim, NqCues cues) {
  if (!(cues & (NQ_CUE_TRIED | NQ_CUE_STEP)) || claim.says_total ||
      claim.size < NQ_MIN_NONTRIVIAL_SIZE)
    return FALSE;
  guint64 factorial = 1;
  guint64 power = 1;
  for (int i = 1; i <= MIN(claim.size, NQ_LARGEST_PUBLISHED_SIZE); i++) {
    factorial *= (guint64)i;
    power *= (guint64)claim.size;
  }
  return claim.value == factorial || claim.value == power;
}

/* “Total permutations: 720” does, and so may “solve(3) = 1” beside boards. */
static gboolean counts_something_else(const Totals *totals, const Mention *mention, NqCues cues) {
  if (is_search_space(mention->claim, cues))
    return TRUE;
  if (mention->is_right || mention->claim.evidence != NQ_EVIDENCE_LIKELY)
    return FALSE;
  if (cues & NQ_CUE_PLACEMENT)
    return !mention->is_near;
  return mention->boards == 0 && totals->reading->sections->len > 0;
}

/* Where the words show little, the number has to: it is the right total, or near it. */
static gboolean is_worth_weighing(const Totals *totals, const Mention *mention, NqCues cues) {
  const NqClaim claim = mention->claim;
  if (claim.evidence > NQ_EVIDENCE_POSSIBLE)
    return !counts_something_else(totals, mention, cues);
  if (mention->is_right)
    return claim.value >= SMALLEST_TELLING_TOTAL;
  return mention->is_near &&
         (claim.evidence == NQ_EVIDENCE_POSSIBLE || (claim.is_report && mention->zone == BELOW));
}

static void read_line(Totals *totals, NqSpan text, const NqTextLine *line, gboolean is_whole) {
  NqSentence sentence;
  nq_read_sentence(text, totals->heading, &sentence);
  if (sentence.cues & (NQ_CUE_PROMPT | NQ_CUE_SIZE | NQ_CUE_QUEEN) && nq_skip_prompt(&text, FALSE))
    nq_read_sentence(text, totals->heading = NQ_CUE_PROMPT, &sentence);
  if (!is_whole && !(sentence.cues & (NQ_CUE_SOLUTION | NQ_CUE_TOTAL)))
    return;
  totals->cues |= sentence.cues;
  totals->wish = sentence.has_wish ? *line : totals->wish;
  totals->unfinished = sentence.cues & NQ_CUE_UNFINISHED ? *line : totals->unfinished;
  if (sentence.numbers > (totals->table.length == 0 ? 1U : 0U))
    nq_table_follow(&totals->table, &sentence, line, totals->cues);
  for (guint i = 0; i < sentence.claim_count; i++) {
    if (sentence.words == 0 && is_typed_size(totals, &sentence.claims[i], line->number)) {
      sentence.size = (int)sentence.claims[i].value;
      break;
    }
    const Mention mention = place(totals, sentence.claims[i], line);
    if (is_worth_weighing(totals, &mention, sentence.cues))
      add_mention(totals, mention, sentence.label + i);
  }
  if (sentence.size != 0) {
    totals->sizes_go_back |=
        sentence.label == totals->announcing_label && sentence.size < totals->announced;
    totals->announced = sentence.size;
    totals->announced_line = line->number;
    totals->announcing_label = sentence.label;
  }
  if (sentence.numbers + sentence.words > 0)
    totals->heading = sentence.numbers > 0 ? 0 : sentence.cues;
}

/* Of a figure that never changes: “Found 1 solution” is said of each, and “count = 0” before the
 * search. */
static gboolean is_said_on_the_way(const Figure *figure) {
  const Mention *last = &figure->last;
  if (last->claim.value > 1)
    return FALSE;
  if (last->boards == 0)
    return figure->count > 1 && last->claim.value == 1 && !last->is_right;
  return figure->count > 1 || (last->claim.evidence != NQ_EVIDENCE_STATED && last->zone != BELOW);
}

/* A statement that runs again and again prints a running count, or a variable of the search.
 * Returns what it claims in the end; NULL for nothing. */
static const Mention *conclude(Figure *figure) {
  const Mention *first = &figure->first;
  Mention *last = &figure->last;
  const gboolean is_stated = last->claim.evidence == NQ_EVIDENCE_STATED;
  const gboolean is_final = last->zone == BELOW;
  if (!figure->changes) {
    const gboolean may_be_total = last->zone == ABOVE && (last->claim.says_total || last->is_near);
    return !is_said_on_the_way(figure) && (is_stated || is_final || may_be_total) ? last : NULL;
  }
  if (!figure->skips && first->claim.value <= 1) {
    const gboolean counts_from_zero =
        first->claim.value == 0 && last->claim.value + 1 == last->boards;
    last->claim.evidence = MIN(last->claim.evidence, NQ_EVIDENCE_LIKELY);
    return is_final && !counts_from_zero && (is_stated || last->boards == 0 || last->is_near)
               ? last
               : NULL;
  }
  if (figure->wrong.line.number != 0 &&
      (figure->falls || (figure->count == 2 && first->claim.value > 1)))
    return &figure->wrong;
  /* A total, and then a timing. */
  if (figure->count == 2 && !is_stated && first->boards > 0 && first->zone == BELOW &&
      first->is_near)
    return first;
  if (!is_stated && last->boards == 0 && (figure->falls || figure->count == 2))
    last->claim = (NqClaim){last->claim.value, NQ_EVIDENCE_UNCLEAR, last->claim.size};
  return is_final && (is_stated || last->boards == 0 || (last->is_near && !figure->falls)) ? last
                                                                                           : NULL;
}

static void doubt(const Totals *totals, const char *format, const NqTextLine *line) {
  nq_raise_doubt(&totals->reading->doubt_about_total, format, line->number, line->span);
}

/* From the best right claim and the best wrong one. Either may be NULL. */
static void settle(const Totals *totals, const Mention *right, const Mention *wrong) {
  const Mention *total = right && (right->claim.is_asserted || right->boards > 0) ? right : NULL;
  const NqEvidence against =
      wrong && wrong->claim.value != NQ_NO_COUNT ? wrong->claim.evidence : NQ_EVIDENCE_NONE;
  if (against == NQ_EVIDENCE_STATED || (against == NQ_EVIDENCE_LIKELY && !total))
    total = wrong;
  else if (wrong &&
           (!total || against == NQ_EVIDENCE_NONE ||
            (against == NQ_EVIDENCE_LIKELY && (wrong->claim.says_total || wrong->is_near))))
    doubt(totals,
          _("Line %u is unclear: “%s”. If it counts solutions, it is wrong. If not, print what it "
            "counts."),
          &wrong->line);
  else if (!total && right)
    doubt(totals,
          _("Line %u has the right number, but does not say that the program found it: “%s”."),
          &right->line);
  NqSection *section = total ? nq_section_for(totals->reading->sections, total->claim.size) : NULL;
  if (section) {
    section->has_total = TRUE;
    section->total_is_distinct = total->claim.is_distinct;
    section->total = total->claim.value;
  }
}

void nq_find_totals(const NqText *text, NqTextLine expected_board, NqReading *reading) {
  g_autoptr(GPtrArray) figures = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GHashTable) figures_by_key = g_hash_table_new(g_int64_hash, g_int64_equal);
  Totals totals = {text,
                   reading,
                   figures,
                   figures_by_key,
                   {.claim = add_row_of_table, .data = &totals},
                   .wish = expected_board};
  for (NqTextLine line = {0}; nq_next_line(text, &line);) {
    const NqSpan all = line.span;
    const gboolean is_whole = nq_span_length(all) <= (gsize)2 * LONGEST_READ;
    read_line(&totals,
              (NqSpan){all.start, is_whole ? all.end : g_utf8_prev_char(all.start + LONGEST_READ)},
              &line, is_whole);
    if (!is_whole)
      read_line(&totals, (NqSpan){g_utf8_prev_char(all.end - LONGEST_READ), all.end}, &line, FALSE);
  }
  nq_table_end(&totals.table, totals.cues);

  /* By size, the wrong and the right. All larger sizes share the last place. */
  const Mention *best[NQ_MAX_SECTIONS][2] = {0};
  for (guint i = 0; i < figures->len; i++) {
    const Mention *mention = conclude(figures->pdata[i]);
    const Mention **slot =
        mention ? &best[MIN(mention->claim.size, NQ_MAX_SECTIONS - 1)][mention->is_right] : NULL;
    if (slot &&
        (!*slot || mention->claim.evidence >= (*slot)->claim.evidence + mention->claim.is_distinct))
      *slot = mention;
  }
  for (int size = NQ_MAX_SECTIONS - 1; size >= 0; size--)
    if (size > 0 || reading->sections->len == 0)
      settle(&totals, best[size][TRUE], best[size][FALSE]);
  const gboolean has_section = reading->sections->len > 0;
  if (!has_section && totals.wish.number != 0)
    doubt(&totals, _("Line %u says what is expected, and nothing says what was found: “%s”."),
          &totals.wish);
  else if (has_section && totals.unfinished.number != 0 &&
           nq_board_list_length(reading->boards) == 0)
    doubt(&totals,
          _("Line %u says that the program is not finished, so its total is no result: “%s”."),
          &totals.unfinished);
}
