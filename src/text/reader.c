#include "text/reader.h"

#include "base/failure.h"
#include "board/notation.h"
#include "board/published.h"
#include "text/read/census.h"

#include <glib/gi18n.h>

/* Fewer boards that all have a flaw were more likely misread than printed by a faulty program,
 * unless the size was given. */
enum { FEWEST_FLAWED_BOARDS = 3 };

/* Of the time that reading takes. */
static const double CENSUS_SHARE = 0.9;

static char *describe_symbol(const char *format, gunichar symbol) {
  char text[sizeof "\U0010ffff"] = {0};
  g_unichar_to_utf8(symbol, text);
  return g_strdup_printf(format, text);
}

static char *describe_flaw(NqFlaw flaw, int size) {
  const guint found = (guint)flaw.found;
  const guint expected = (guint)flaw.context;
  switch (flaw.kind) {
  case NQ_FLAW_OFF_BOARD:
    return g_strdup_printf(_("%d is off the %d×%d board"), flaw.found, size, size);
  case NQ_FLAW_BOARD_SIZE:
    return g_strdup_printf(_("the board has size %d, not %d"), flaw.found, size);
  case NQ_FLAW_LIST_LENGTH:
    return g_strdup_printf(
        ngettext("the list has %u number, not %u", "the list has %u numbers, not %u", found), found,
        expected);
  case NQ_FLAW_GRID_HEIGHT:
    return g_strdup_printf(
        ngettext("the grid has %u row, not %u", "the grid has %u rows, not %u", found), found,
        expected);
  case NQ_FLAW_ROW_WIDTH:
    return g_strdup_printf(
        ngettext("the row has %u square, not %u", "the row has %u squares, not %u", found), found,
        expected);
  case NQ_FLAW_RANK_WIDTH:
    return g_strdup_printf(_("rank %d has %s squares, not %d"), flaw.context,
                           nq_count_label(found).text, size);
  case NQ_FLAW_SYMBOL:
    return describe_symbol(_("“%s” is neither a queen nor an empty square"), found);
  case NQ_FLAW_NO_NUMBER:
    return describe_symbol(_("“%s” stands in place of a number"), found);
  case NQ_FLAW_SPACING:
    return g_strdup(_("the spaces do not show which column each queen is in"));
  case NQ_FLAW_PIECE:
    return describe_symbol(g_ascii_toupper((char)found) == 'K'
                               ? _("“%s” is a king, and only queens can be read")
                               : _("“%s” is another chess piece, and only queens can be read"),
                           found);
  default:
    return NULL;
  }
}

char *nq_describe_flaw(const NqBoardList *boards, guint index) {
  const NqBoardInfo info = nq_board_list_get(boards, index, NULL);
  g_autofree char *flaw = describe_flaw(info.flaw, info.size);
  return flaw ? g_strdup_printf(_("Line %u: %s"), info.line, flaw) : NULL;
}

static gboolean has_flawless_board(const NqReading *reading, GError **error) {
  const guint length = nq_board_list_length(reading->boards);
  for (guint i = 0; i < length; i++)
    if (nq_board_list_get(reading->boards, i, NULL).flaw.kind == NQ_FLAW_NONE)
      return TRUE;
  if (length > 0) {
    g_autofree char *flaw = nq_describe_flaw(reading->boards, 0);
    return nq_fail(error, NQ_ERROR_INVALID, "%s", flaw);
  }
  if (reading->crash.line != 0)
    return nq_fail(error, NQ_ERROR_INVALID, _("No board found in this text, only a crash: %s"),
                   reading->crash.message);
  if (reading->sections->len > 0)
    return nq_fail(error, NQ_ERROR_INVALID, _("No board found in this text, only totals"));
  return nq_fail(error, NQ_ERROR_INVALID, _("No board found in this text"));
}

/* Of most boards, or else of the first total; 0 for none. */
static int main_size(const GArray *sections) {
  const NqSection *best = NULL;
  for (guint i = 0; i < sections->len; i++) {
    const NqSection *section = nq_section_at(sections, i);
    if (!best || section->boards >= MAX(best->boards, 1))
      best = section;
  }
  return best ? best->size : 0;
}

static gboolean is_worth_checking(const NqReading *reading, const NqReadHints *hints,
                                  GError **error) {
  const guint boards = nq_board_list_length(reading->boards);
  if (reading->crash.line != 0 || boards >= (hints->size != 0 ? 1 : FEWEST_FLAWED_BOARDS) ||
      (reading->doubt_about_total.line != 0 && boards == 0 && reading->sections->len == 0))
    return TRUE;
  if (boards > 0 || reading->sections->len == 0)
    return has_flawless_board(reading, error);
  if (reading->read_as.size != 0)
    return TRUE;
  return nq_fail(error, NQ_ERROR_NEEDS_SIZE,
                 _("No board found in this text, only a total of %s. Give the size to check it"),
                 nq_count_label(nq_section_at(reading->sections, 0)->total).text);
}

/* Beside a total, a last resort is debugging, unless it holds solutions, or as many boards as the
 * total counts. */
static gboolean holds_beside_totals(const NqSeries *series, const NqReading *reading) {
  if (!series || reading->crash.line != 0)
    return FALSE;
  if (reading->sections->len != 1)
    return reading->sections->len == 0;
  const NqSection *total = nq_section_at(reading->sections, 0);
  const gboolean may_be_by_chance = series->roles[NQ_ROLE_STEP] > 0 &&
                                    series->solutions < series->count &&
                                    series->count <= NQ_MIN_NONTRIVIAL_SIZE;
  gboolean is_known_total = FALSE; /* such as 14200, which could be the digits of a board */
  guint64 known = 0;
  for (int size = NQ_MIN_NONTRIVIAL_SIZE; nq_published_total(size, FALSE, &known); size++)
    is_known_total |= known == total->total && series->form == NQ_FORM_DIGITS;
  const gboolean has_solutions =
      series->solutions > 1 ? series->size == total->size && series->roles[NQ_ROLE_STEP] == 0 &&
                                  !nq_family_is_trace(series->family)
                            : series->solutions == 1 && total->total == 1;
  return total->size == 0 ? !is_known_total
                          : has_solutions || (total->total == series->count && !may_be_by_chance);
}

static gboolean read_text(NqSpan span, const NqReadHints *hints, NqReading *reading, NqWatch *watch,
                          GError **error) {
  if (nq_span_length(span) == 0)
    return nq_fail(error, NQ_ERROR_INVALID, _("No board found in this text, which is empty"));
  g_autoptr(GByteArray) taken = g_byte_array_new();
  NqWatch step = {.parent = watch};
  const NqText text = {span, taken, *hints, &step};
  reading->crash = nq_find_crash(&text);
  nq_thin_out(&text);
  step = nq_watch_step(watch, 0, CENSUS_SHARE);
  g_auto(NqCensus) census = {0};
  if (!nq_census_take(&census, &text, error))
    return FALSE;
  step = (NqWatch){.parent = watch};
  NqSeries *anchor = nq_choose_anchor(&census, FALSE);
  if (!anchor && reading->crash.line == 0 && !nq_rule_out_wrong_input(span, error))
    return FALSE;
  /* One step of a log may be a solution by chance. */
  if (!anchor || (anchor->solutions <= 1 && anchor->roles[NQ_ROLE_STEP] == anchor->count &&
                  anchor->first.cues & NQ_CUE_STEP)) {
    nq_find_totals(&text, census.expected, reading);
    anchor = anchor ? anchor : nq_choose_anchor(&census, TRUE);
    anchor = holds_beside_totals(anchor, reading) ? anchor : NULL;
  }
  if (census.expected.number != 0)
    nq_add_note(reading, _("Line %u is the expected answer, and was left out."),
                census.expected.number);
  if (anchor) {
    g_array_set_size(reading->sections, 0);
    g_clear_pointer(&reading->doubt_about_total.sentence, g_free);
    reading->doubt_about_total.line = 0;
    nq_settle_series(&census, anchor, reading);
    if (!nq_collect_boards(&census, anchor, &text, reading, error))
      return FALSE;
    nq_find_totals(&text, census.expected, reading);
  }
  if (reading->crash.line != 0 && main_size(reading->sections) == 0)
    g_array_set_size(reading->sections, 0);
  reading->read_as.size = reading->sections->len > 0 ? main_size(reading->sections) : hints->size;
  return is_worth_checking(reading, hints, error);
}

NqReading *nq_read_output(GBytes *bytes, const NqReadHints *hints, NqWatch *watch, GError **error) {
  g_autoptr(GBytes) decoded = nq_decode(bytes, error);
  if (!decoded)
    return NULL;
  gsize size = 0;
  const char *start = g_bytes_get_size(decoded) > 0 ? g_bytes_get_data(decoded, &size) : "";

  g_autoptr(NqReading) reading = nq_reading_new();
  reading->read_as.by_column = hints->by_column;
  const gboolean is_read = read_text((NqSpan){start, start + size}, hints, reading, watch, error);
  /* Whatever was made of half a text means nothing. */
  if (nq_watch_stopped(watch)) {
    g_clear_error(error);
    nq_fail_stopped(error);
    return NULL;
  }
  return is_read ? g_steal_pointer(&reading) : NULL;
}

NqReading *nq_read(GBytes *bytes, const NqReadHints *hints, NqWatch *watch, GError **error) {
  g_autoptr(NqReading) reading = nq_read_output(bytes, hints, watch, error);
  if (!reading)
    return NULL;
  /* A size without solutions has no boards to show. */
  const NqSection *only = reading->sections->len == 1 ? nq_section_at(reading->sections, 0) : NULL;
  const gboolean has_none =
      only && only->size == hints->size && only->boards == 0 && only->has_total && only->total == 0;
  if (!has_none && !has_flawless_board(reading, error))
    return NULL;
  if (hints->size != 0 && reading->read_as.size != hints->size) {
    nq_fail(error, NQ_ERROR_INVALID, _("Line %u: the board has size %d, not %d"),
            nq_board_list_get(reading->boards, 0, NULL).line, reading->read_as.size, hints->size);
    return NULL;
  }
  if (reading->doubt_about_boards.line != 0)
    nq_add_note(reading, "%s", reading->doubt_about_boards.sentence);
  if (reading->crash.line != 0)
    nq_add_note(reading, _("Line %u: the program crashed with “%s”."), reading->crash.line,
                reading->crash.message);
  return g_steal_pointer(&reading);
}

NqReading *nq_reading_new(void) {
  NqReading *reading = g_new0(NqReading, 1);
  reading->boards = nq_board_list_new();
  reading->sections = g_array_new(FALSE, FALSE, sizeof(NqSection));
  reading->notes = g_ptr_array_new_with_free_func(g_free);
  return reading;
}

void nq_reading_free(NqReading *reading) {
  if (!reading)
    return;
  nq_board_list_unref(reading->boards);
  g_array_unref(reading->sections);
  g_free(reading->crash.message);
  g_free(reading->crash.place);
  g_ptr_array_unref(reading->notes);
  g_free(reading->doubt_about_boards.sentence);
  g_free(reading->doubt_about_total.sentence);
  g_free(reading);
}
