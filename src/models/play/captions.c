#include "models/play/captions.h"

#include "board/conflicts.h"

#include <glib/gi18n.h>

static void mark_starved_lines(const NqBoard *board, NqMarks *marks) {
  guint32 rows = 0;
  guint32 columns = 0;
  nq_starved_lines(board, &rows, &columns);
  for (int line = 0; line < board->size; line++) {
    if (nq_has_bit(rows, line))
      nq_marks_add(marks, NQ_MARK_STARVED_ROW, (NqSquare){.row = line});
    if (nq_has_bit(columns, line))
      nq_marks_add(marks, NQ_MARK_STARVED_COLUMN, (NqSquare){.column = line});
  }
}

NqScene *nq_game_snapshot_scene(const NqGameSnapshot *snapshot, gboolean had_heat) {
  const NqBoard *board = &snapshot->game->board;
  const NqCompletions *completions = snapshot->completions;
  NqScene *scene = nq_scene_new(nq_game_position(snapshot->game));
  NqMarks *marks = &scene->marks;
  marks->solved = nq_game_is_solved(snapshot->game, NULL);
  marks->conflicts = snapshot->aids.conflicts;
  marks->attacked = snapshot->aids.attacked && !marks->solved;
  nq_marks_add_all(marks, NQ_MARK_PINNED, &snapshot->game->locked);
  const NqSquares closed = nq_game_closed_squares(snapshot->game);
  if (!(marks->solved && nq_game_has_hidden_answer(snapshot->game)))
    nq_marks_add_all(marks, NQ_MARK_CROSS, &snapshot->game->crosses);
  if (snapshot->aids.crosses && !marks->solved)
    nq_marks_add_all(marks, NQ_MARK_CROSS, &closed);
  if (snapshot->aids.starved && nq_board_is_peaceful(board))
    mark_starved_lines(board, marks);
  /* While the new heat is worked out, the map is blank: not stale, and not gone with a jolt. */
  const gboolean blank_map = had_heat && completions->job;
  if (snapshot->aids.heat && !marks->solved && completions->known.has_heat)
    nq_marks_set_heat(marks, &completions->known.heat, board->size);
  else if (snapshot->aids.heat && !marks->solved && blank_map)
    nq_marks_set_heat(marks, &(NqHeat){0}, board->size);
  if (snapshot->hint)
    nq_hint_mark(snapshot->hint, marks);
  return scene;
}

gboolean nq_game_snapshot_shows_example(const NqGameSnapshot *snapshot) {
  const NqGame *game = snapshot->game;
  return snapshot->aids.diagonals && !snapshot->hint &&
         nq_squares_count(&game->board.queens) + nq_squares_count(&game->crosses) == 0;
}

NqLabel nq_caption_puzzle_code(const NqGame *game) {
  return nq_puzzle_code_label(nq_puzzle_code_of(game));
}

char *nq_caption_title(const NqGame *game) {
  GDate day;
  if (nq_game_is_puzzle(game, nq_puzzle_of_today()))
    return g_strdup(_("Today’s Puzzle"));
  if (game->is_puzzle && nq_day_of_puzzle(nq_puzzle_code_of(game), &day))
    return nq_describe_day(&day);
  if (nq_game_has_regions(game))
    return g_strdup(_("Region Puzzle"));
  return g_strdup(game->is_puzzle ? _("Classic Puzzle") : _("Free Play"));
}

const char *nq_caption_rules(const NqGameSnapshot *snapshot) {
  const NqGame *game = snapshot->game;
  if (snapshot->aids.tap_crosses)
    return _("One queen in each region, and no two on a row, a column or a diagonal. Click once to "
             "cross a square out, and again for a queen.");
  if (nq_game_has_regions(game))
    return _("One queen in each region, and no two on a row, a column or a diagonal. Right-click "
             "crosses a square out.");
  if (game->is_puzzle)
    return _("Fill every row, with no two queens on a column or a diagonal. Right-click crosses a "
             "square out.");
  return _(
      "Click to place or lift a queen, and drag to move her. Right-click crosses a square out.");
}

char *nq_caption_goal(const NqGame *game) {
  const int size = game->board.size;
  if (game->is_puzzle)
    return g_strdup_printf(_("Puzzle %s · %s"), nq_caption_puzzle_code(game).text,
                           nq_level_title(game->level));
  return g_strdup_printf(
      ngettext("Place %d queen.", "Place %d queens so that none attacks another.", size), size);
}

char *nq_caption_tally(const NqGameSnapshot *snapshot) {
  const NqBoard *board = &snapshot->game->board;
  const guint64 number = snapshot->completions->known.number;
  if (nq_game_is_solved(snapshot->game, NULL))
    return number ? g_strdup_printf(_("Solved! This is solution %s."), nq_count_label(number).text)
                  : g_strdup(_("Solved!"));
  if (nq_game_snapshot_shows_example(snapshot))
    return g_strdup(_("These two queens are only an example."));
  g_autoptr(NqPosition) position = nq_game_position(snapshot->game);
  g_autofree char *queens =
      g_strdup_printf(ngettext("%u of %d queen", "%u of %d queens", board->size),
                      position->queens->len, board->size);
  if (!snapshot->aids.conflicts)
    return g_steal_pointer(&queens);
  const guint64 count = nq_conflicts_count(position);
  g_autofree char *conflicts = g_strdup_printf(
      ngettext("%s conflict", "%s conflicts", nq_plural(count)), nq_count_label(count).text);
  return g_strconcat(queens, " · ", conflicts, NULL);
}

/* For a peaceful board that is not solved. */
static char *describe_completions(const NqCompletions *completions) {
  const NqCompletionFacts *known = &completions->known;
  if (known->completable == NQ_UNKNOWN)
    return g_strdup(_("Whether this can be completed is not known yet."));
  if (known->completable == NQ_NO && nq_board_is_empty(&completions->board))
    return g_strdup(_("This size has no solution. Try size 4."));
  if (known->completable == NQ_NO && nq_squares_count(&completions->board.queens) == 0)
    return g_strdup(_("This board has no solution."));
  if (known->completable == NQ_NO)
    return g_strdup(_("Dead end: no solution has all these queens."));
  if (!known->counted && completions->job)
    return g_strdup(_("This can be completed. In how many ways is not known yet."));
  if (!known->counted)
    return g_strdup(_("This can be completed. The ways would take too long to count."));
  return g_strdup_printf(ngettext("%s solution can still be reached.",
                                  "%s solutions can still be reached.", nq_plural(known->count)),
                         nq_count_label(known->count).text);
}

static char *judge_peaceful_board(const NqGameSnapshot *snapshot, gboolean *stuck) {
  const NqCompletionFacts *known = &snapshot->completions->known;
  g_autofree char *starved =
      snapshot->aids.starved ? nq_describe_starved_line(&snapshot->game->board, snapshot->notation)
                             : NULL;
  const gboolean heat_too_slow = snapshot->aids.heat && !snapshot->completions->job &&
                                 !known->has_heat && known->completable == NQ_YES;
  const char *remark = heat_too_slow ? _("The heat map needs more queens on the board.") : starved;
  *stuck = starved || (snapshot->aids.remaining && known->completable == NQ_NO);
  if (!snapshot->aids.remaining)
    return g_strdup(remark);
  g_autofree char *remaining = describe_completions(snapshot->completions);
  return g_strjoin("\n", remaining, remark, NULL);
}

static char *describe_time_with_help(const NqGameSnapshot *snapshot) {
  const NqClock *clock = snapshot->clock;
  const gboolean time_is_known = !snapshot->is_replay && clock->hints > 0 && !clock->revealed;
  if (!time_is_known)
    return g_strdup(_("Every queen is safe. With help, no best time is kept."));
  return g_strdup_printf(
      _("Every queen is safe. That took %s, but with help no best time is kept."),
      nq_clock_label(clock->seconds).text);
}

static char *praise(const NqGameSnapshot *snapshot) {
  const NqClock *clock = snapshot->clock;
  const gboolean helped =
      snapshot->game->assisted || (clock && nq_clock_was_helped(clock) && !snapshot->is_replay);
  const gboolean is_timed = clock && snapshot->aids.timer;
  if (helped)
    return is_timed ? describe_time_with_help(snapshot) : g_strdup(_("Every queen is safe."));
  if (is_timed && snapshot->is_replay)
    return g_strdup(_("Well done! Only the first solve of a puzzle is timed."));
  const guint32 best = is_timed ? nq_records_best(snapshot->records, clock->code) : 0;
  if (best == 0)
    return g_strdup(_("Well done! Every queen is safe."));
  if (clock->seconds <= best)
    return g_strdup_printf(_("Well done! %s is your best time for this size and level."),
                           nq_clock_label(clock->seconds).text);
  return g_strdup_printf(_("Well done! That took %s, and your best is %s."),
                         nq_clock_label(clock->seconds).text, nq_clock_label(best).text);
}

static const char *describe_check(NqProgressCheck checked) {
  switch (checked) {
  case NQ_FOUND_RIGHT:
    return _("No mistakes so far.");
  case NQ_FOUND_WRONG:
    return _("There is a mistake. Hint will name it.");
  case NQ_FOUND_UNSOLVABLE:
    return _("This board has no solution.");
  default:
    return NULL;
  }
}

char *nq_caption_verdict(const NqGameSnapshot *snapshot, gboolean *stuck) {
  *stuck = FALSE;
  if (nq_game_is_solved(snapshot->game, NULL))
    return praise(snapshot);
  if (nq_game_has_hidden_answer(snapshot->game)) {
    *stuck = snapshot->checked == NQ_FOUND_WRONG || snapshot->checked == NQ_FOUND_UNSOLVABLE;
    return g_strdup(describe_check(snapshot->checked));
  }
  if (nq_board_is_peaceful(&snapshot->game->board))
    return judge_peaceful_board(snapshot, stuck);
  if (!snapshot->aids.remaining)
    return NULL;
  *stuck = TRUE;
  return g_strdup(_("No solution can be reached while queens attack each other."));
}

char *nq_caption_result(const NqGameSnapshot *snapshot) {
  if (!snapshot->clock || !nq_clock_has_result(snapshot->clock) ||
      !nq_game_is_solved(snapshot->game, NULL))
    return NULL;
  const gboolean may_be_revealed =
      snapshot->game->assisted && snapshot->clock->hints == NQ_UNCOUNTED_HINTS;
  return may_be_revealed ? NULL : nq_clock_describe_result(snapshot->clock);
}

char *nq_caption_chains(const NqHint *hint) {
  return g_strdup_printf(_("Next Square (%d of %d)"), hint->refutation + 1, nq_hint_chains(hint));
}

char *nq_caption_today(const NqRecords *records) {
  const NqPuzzleCode code = nq_puzzle_of_today();
  const NqClock *clock = nq_records_find_clock(records, code);
  const GDate today = nq_today();
  if (clock && nq_clock_has_result(clock))
    return g_strdup(nq_clock_was_helped(clock) ? _("Solved with help") : _("Solved without help"));
  if (nq_days_has(&records->solved_days, &today))
    return g_strdup(_("Already solved"));
  return nq_describe_size_and_level(code);
}

char *nq_describe_collection(const NqCollection *collection, int size) {
  const int smallest = size == NQ_ALL_SIZES ? NQ_MIN_COLLECTED_SIZE : size;
  const int largest = size == NQ_ALL_SIZES ? NQ_MAX_COLLECTED_SIZE : size;
  int found = 0;
  guint all = 0;
  for (int each = smallest; each <= largest; each++) {
    g_autoptr(GArray) families = nq_collection_families(each);
    found += nq_count_bits(collection->found[each] & nq_bits_below((int)families->len));
    all += families->len;
  }
  return g_strdup_printf(_("%d of %u"), found, all);
}
