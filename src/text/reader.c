#include "text/reader.h"

#include "board/notation.h"
#include "text/read/stages.h"

#include <glib/gi18n.h>

/* Fewer boards that all have a flaw were more likely misread than printed by a faulty program. */
enum { FEWEST_FLAWED_BOARDS = 3 };

static char *describe_piece(char letter) {
  if (g_ascii_toupper(letter) == 'K')
    return g_strdup_printf(_("“%c” is a king, and only queens can be read"), letter);
  return g_strdup_printf(_("“%c” is another chess piece, and only queens can be read"), letter);
}

static char *describe_symbol(gunichar symbol) {
  char text[sizeof "\U0010ffff"] = {0};
  g_unichar_to_utf8(symbol, text);
  return g_strdup_printf(_("“%s” is neither a queen nor an empty square"), text);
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
    return describe_symbol(found);
  case NQ_FLAW_PIECE:
    return describe_piece((char)flaw.found);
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

/* A bare total, such as 14200, could pass for a board of the wrong size. */
static gboolean is_misread_total(const NqCandidate *candidate) {
  return candidate->flawless == 0 && candidate->confidence == NQ_AMBIGUOUS &&
         candidate->findings == 1 && candidate->asked_size > candidate->flaw.found + 1;
}

static gboolean read_boards(NqReaderInput *input, NqLineSet *taken, NqReading *reading,
                            GError **error) {
  g_autoptr(GPtrArray) winners = nq_detect_forms(input, error);
  for (guint i = 0; winners && i < winners->len; i++) {
    const NqCandidate *winner = winners->pdata[i];
    if (is_misread_total(winner))
      continue;
    nq_merge(reading, winner);
    nq_line_set_add_all(taken, winner->lines);
  }
  input->size_so_far = nq_main_size(reading->sections);
  return winners != NULL;
}

/* With no board to show for it, a line that looks like one is a reason to refuse the text. */
static gboolean account_for_leftovers(const NqReaderInput *input, NqReading *reading,
                                      GError **error) {
  const gboolean has_nothing = nq_board_list_length(reading->boards) == 0 &&
                               reading->sections->len == 0 && reading->crash.line == 0;
  for (NqTextLine line = {0}; nq_next_leftover(input, &line);) {
    if (has_nothing) {
      g_autofree char *quote = nq_span_quote(line.span);
      return nq_fail(error, NQ_ERROR_INVALID,
                     _("No board found in this text. Line %u looks like part of one, but fits no "
                       "known form: “%s”"),
                     line.number, quote);
    }
    const guint before = reading->notes->len;
    nq_note_left_out(reading->notes, line.number);
    if (reading->notes->len == before)
      break;
  }
  return TRUE;
}

static gboolean is_worth_checking(const NqReading *reading, GError **error) {
  const guint boards = nq_board_list_length(reading->boards);
  if (reading->crash.line != 0 || boards >= FEWEST_FLAWED_BOARDS)
    return TRUE;
  if (boards > 0 || reading->sections->len == 0)
    return has_flawless_board(reading, error);
  if (reading->read_as.size != 0)
    return TRUE;
  return nq_fail(error, NQ_ERROR_NEEDS_SIZE,
                 _("No board found in this text, only a total of %s. Give the size to check it"),
                 nq_count_label(nq_section_at(reading->sections, 0)->total).text);
}

static gboolean read_text(NqSpan text, const NqReadHints *hints, NqReading *reading, NqWatch *watch,
                          GError **error) {
  g_autoptr(GByteArray) taken = g_byte_array_new();
  NqReaderInput input = {
      .text = text, .first_line = 1, .taken = taken, .hints = *hints, .watch = watch};
  if (nq_span_length(text) == 0)
    return nq_fail(error, NQ_ERROR_INVALID, _("No board found in this text, which is empty"));
  reading->crash = nq_find_crash(text, taken);
  nq_skip_expected_answer(text, taken, reading->notes);
  if (!read_boards(&input, taken, reading, error))
    return FALSE;
  NqWatch without_progress = {.parent = watch};
  input.watch = &without_progress;
  const gboolean shows_nothing =
      nq_board_list_length(reading->boards) == 0 && reading->crash.line == 0;
  if (shows_nothing && !nq_rule_out_wrong_input(&input, error))
    return FALSE;
  if (!account_for_leftovers(&input, reading, error))
    return FALSE;
  nq_find_totals(&input, reading->sections, reading->notes);
  if (reading->crash.line != 0 && nq_main_size(reading->sections) == 0)
    g_array_set_size(reading->sections, 0);
  reading->read_as.size =
      reading->sections->len > 0 ? nq_main_size(reading->sections) : hints->size;
  return is_worth_checking(reading, error);
}

NqReading *nq_read_output(GBytes *bytes, const NqReadHints *hints, NqWatch *watch, GError **error) {
  g_autoptr(GBytes) decoded = nq_decode(bytes, error);
  if (!decoded)
    return NULL;
  gsize size = 0;
  const char *start = g_bytes_get_data(decoded, &size);
  start = size > 0 ? start : "";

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
  if (reading->crash.line != 0)
    nq_add_note(reading->notes, _("Line %u: the program crashed with “%s”."), reading->crash.line,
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
  g_free(reading);
}
