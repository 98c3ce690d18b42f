/* Weighs what the lines claim, and settles the total of each size. Any wrong claim that is plainly
 * made is the total, however many right ones stand beside it. */
#include "base/random.h"
#include "text/read/stages.h"
#include "text/read/statement.h"

#include <glib/gi18n.h>

enum {
  LONGEST_READ = 240, /* bytes at either end of a longer line */
  MOST_FIGURES = 4096,
  USUAL_SIZE = 8,              /* that gives the problem its name, whatever is solved */
  SMALLEST_TELLING_TOTAL = 40, /* a smaller number could be the total by chance */
};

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
  Mention first, last;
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
} Search;

/* Compares a claim with what it should be, as far as the reader can tell. */
static Mention judge(const Search *search, NqClaim claim, int size, const NqTextLine *line) {
  Mention mention = {.claim = claim, .line = *line, .zone = BELOW};
  mention.claim.size = size;
  for (guint i = 0; i < search->reading->sections->len; i++) {
    const NqSection *section = nq_section_at(search->reading->sections, i);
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
static const NqSection *section_beside(const Search *search, guint line) {
  const NqSection *before = NULL;
  const NqSection *after = NULL;
  for (guint i = 0; i < search->reading->sections->len; i++) {
    const NqSection *section = nq_section_at(search->reading->sections, i);
    if (section->first_line <= line && (!before || section->first_line > before->first_line))
      before = section;
    if (section->first_line > line && (!after || section->first_line < after->first_line))
      after = section;
  }
  return !before || (after && search->totals_stand_above && line > before->last_line) ? after
                                                                                      : before;
}

/* A claim is for the size that its line names, or that was announced, or else for the boards beside
 * it. But “n = 3” may be debugging, and “Eight queens” a title, so beside boards such a size has to
 * have boards too, or to suit the claim. */
static Mention place(const Search *search, NqClaim claim, const NqTextLine *line) {
  const NqSection *beside = section_beside(search, line->number);
  const Mention usual =
      judge(search, claim, beside ? beside->size : search->text->hints.size, line);
  const gboolean is_announced =
      claim.size == 0 && !search->sizes_go_back &&
      (!beside || beside->last_line > line->number || beside->last_line < search->announced_line);
  const Mention named = judge(search, claim, is_announced ? search->announced : claim.size, line);
  const int size = named.claim.size;
  if (size == 0 || usual.claim.size == 0 || named.boards > 0)
    return size != 0 ? named : usual;
  const gboolean is_loose = is_announced || size > NQ_LARGEST_PUBLISHED_SIZE;
  if (usual.is_right && (is_loose || size == USUAL_SIZE))
    return usual;
  return !beside || !is_loose || named.is_right ? named : usual;
}

static void add_mention(Search *search, Mention mention, guint64 label) {
  const NqClaim claim = mention.claim;
  const gboolean is_stated = claim.evidence == NQ_EVIDENCE_STATED;
  search->totals_stand_above |= is_stated && mention.zone == ABOVE && search->figures->len == 0;
  const guint64 key = nq_mix(label) + (guint64)claim.size;
  Figure *figure = g_hash_table_lookup(search->figures_by_key, &key);
  if (claim.size == NQ_NO_BOARD)
    return;
  if (figure) {
    figure->changes |= claim.value != figure->last.claim.value;
    figure->falls |= claim.value < figure->last.claim.value;
    figure->skips |= claim.value != figure->last.claim.value + 1;
    figure->last = mention;
    figure->count++;
  } else if (search->figures->len < MOST_FIGURES / (is_stated ? 1 : 2)) {
    figure = g_memdup2(&(Figure){key, mention, mention, 1}, sizeof *figure);
    g_ptr_array_add(search->figures, figure);
    g_hash_table_insert(search->figures_by_key, &figure->key, figure);
  }
}

static void add_row_of_table(NqClaim claim, const NqTextLine *line, gpointer search) {
  add_mention(search, judge(search, claim, claim.size, line), line->number);
}

/* The size that was typed is echoed after its prompt, or alone in a line. Otherwise a number after
 * a prompt is the total only if it is too large for a size. Returns whether it is the size. */
static gboolean is_typed_size(const Search *search, NqClaim *claim, guint line) {
  const NqSection *beside = section_beside(search, line);
  const guint64 size = (guint64)(beside ? beside->size : search->text->hints.size);
  if (!(search->heading & NQ_CUE_PROMPT) || search->heading & NQ_CUE_SOLUTION)
    return size > 1 && claim->value == size && search->announced != (int)size &&
           (!beside || line < beside->first_line);
  *claim = (NqClaim){claim->value, NQ_EVIDENCE_UNCLEAR, .is_asserted = claim->value > NQ_MAX_SIZE};
  return claim->value <= NQ_MAX_GRID_SIZE && (beside || size == 0 || claim->value == size);
}

static void read_line(Search *search, NqSpan text, const NqTextLine *line, gboolean is_whole) {
  NqStatement statement;
  nq_read_statement(text, search->heading, &statement);
  if (statement.cues & (NQ_CUE_PROMPT | NQ_CUE_SIZE | NQ_CUE_QUEEN) && nq_skip_prompt(&text, FALSE))
    nq_read_statement(text, search->heading = NQ_CUE_PROMPT, &statement);
  if (!is_whole && !(statement.cues & (NQ_CUE_SOLUTION | NQ_CUE_TOTAL)))
    return;
  search->cues |= statement.cues;
  search->wish = statement.has_wish ? *line : search->wish;
  search->unfinished = statement.cues & NQ_CUE_UNFINISHED ? *line : search->unfinished;
  if (statement.numbers > (search->table.length == 0 ? 1U : 0U))
    nq_table_follow(&search->table, &statement, line, search->cues);
  for (guint i = 0; i < statement.claim_count; i++) {
    if (statement.words == 0 && is_typed_size(search, &statement.claims[i], line->number)) {
      statement.size = (int)statement.claims[i].value;
      break;
    }
    const Mention mention = place(search, statement.claims[i], line);
    const NqEvidence evidence = mention.claim.evidence;
    if (evidence > NQ_EVIDENCE_POSSIBLE ||
        (mention.is_right ? mention.claim.value >= SMALLEST_TELLING_TOTAL
                          : evidence == NQ_EVIDENCE_POSSIBLE && mention.is_near))
      add_mention(search, mention, statement.label + i);
  }
  if (statement.size != 0) {
    search->sizes_go_back |=
        statement.label == search->announcing_label && statement.size < search->announced;
    search->announced = statement.size;
    search->announced_line = line->number;
    search->announcing_label = statement.label;
  }
  if (statement.numbers + statement.words > 0)
    search->heading = statement.numbers > 0 ? 0 : statement.cues;
}

/* A statement that runs again and again prints a running count, or a variable of the search.
 * Returns what it claims in the end; NULL for nothing. */
static const Mention *conclude(Figure *figure) {
  const Mention *first = &figure->first;
  Mention *last = &figure->last;
  const gboolean is_stated = last->claim.evidence == NQ_EVIDENCE_STATED;
  const gboolean is_final = last->zone == BELOW;
  if (!figure->changes) {
    /* “Found 1 solution” is said of each, and “count = 0” before the search. */
    const gboolean is_early = last->boards > 0 && last->claim.value <= 1 &&
                              (figure->count > 1 || (!is_stated && !is_final));
    const gboolean may_be_total = last->zone == ABOVE && (last->claim.says_total || last->is_near);
    return !is_early && (is_stated || is_final || may_be_total) ? last : NULL;
  }
  if (!figure->skips && first->claim.value <= 1) {
    const gboolean counts_from_zero =
        first->claim.value == 0 && last->claim.value + 1 == last->boards;
    last->claim.evidence = MIN(last->claim.evidence, NQ_EVIDENCE_LIKELY);
    return is_final && !counts_from_zero && (is_stated || last->boards == 0 || last->is_near)
               ? last
               : NULL;
  }
  if (figure->count == 2 && first->zone != AMONG &&
      (is_stated ? last->is_right && first->claim.value > 1
                 : first->boards > 0 && first->zone == BELOW && first->is_near))
    return first;
  if (!is_stated && last->boards == 0 && (figure->falls || figure->count == 2))
    last->claim = (NqClaim){last->claim.value, NQ_EVIDENCE_UNCLEAR, last->claim.size};
  return is_final && (is_stated || last->boards == 0 || (last->is_near && !figure->falls)) ? last
                                                                                           : NULL;
}

static void doubt(const Search *search, const char *format, const NqTextLine *line) {
  nq_raise_doubt(&search->reading->doubt_about_total, format, line->number, line->span);
}

/* From the best right claim and the best wrong one, of which one may be NULL. */
static void settle(const Search *search, const Mention *right, const Mention *wrong) {
  const Mention *total = right && (right->claim.is_asserted || right->boards > 0) ? right : NULL;
  const NqEvidence against =
      wrong && wrong->claim.value != NQ_NO_COUNT ? wrong->claim.evidence : NQ_EVIDENCE_NONE;
  if (against == NQ_EVIDENCE_STATED || (against == NQ_EVIDENCE_LIKELY && !total))
    total = wrong;
  else if (wrong &&
           (!total || against == NQ_EVIDENCE_NONE ||
            (against == NQ_EVIDENCE_LIKELY && (wrong->claim.says_total || wrong->is_near))))
    doubt(search,
          _("Line %u may give the total, which would be wrong: “%s”. If it is something else, make "
            "the line say so."),
          &wrong->line);
  else if (!total)
    doubt(search,
          _("Line %u has the right number, but does not say that the program found it: “%s”."),
          &right->line);
  NqSection *section = total ? nq_section_for(search->reading->sections, total->claim.size) : NULL;
  if (section) {
    section->has_total = TRUE;
    section->total_is_distinct = total->claim.is_distinct;
    section->total = total->claim.value;
  }
}

void nq_find_totals(const NqText *text, NqReading *reading) {
  g_autoptr(GPtrArray) figures = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GHashTable) figures_by_key = g_hash_table_new(g_int64_hash, g_int64_equal);
  Search search = {
      text, reading, figures, figures_by_key, {.claim = add_row_of_table, .data = &search}};
  for (NqTextLine line = {0}; nq_next_line(text, &line);) {
    const NqSpan all = line.span;
    const gboolean is_whole = nq_span_length(all) <= (gsize)2 * LONGEST_READ;
    read_line(&search,
              (NqSpan){all.start, is_whole ? all.end : g_utf8_prev_char(all.start + LONGEST_READ)},
              &line, is_whole);
    if (!is_whole)
      read_line(&search, (NqSpan){g_utf8_prev_char(all.end - LONGEST_READ), all.end}, &line, FALSE);
  }
  nq_table_follow(&search.table, NULL, NULL, search.cues);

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
    if ((best[size][TRUE] || best[size][FALSE]) && (size > 0 || reading->sections->len == 0))
      settle(&search, best[size][TRUE], best[size][FALSE]);
  const gboolean has_total = reading->sections->len > 0;
  if (!has_total && search.wish.number != 0)
    doubt(&search, _("Line %u says what is expected, and nothing says what was found: “%s”."),
          &search.wish);
  else if (has_total && search.unfinished.number != 0 && nq_board_list_length(reading->boards) == 0)
    doubt(&search,
          _("Line %u says that the program is not finished, so its total is no result: “%s”."),
          &search.unfinished);
}
