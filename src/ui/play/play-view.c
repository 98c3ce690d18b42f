#include "play-view.h"

#include "../settings.h"
#include "../task-bar.h"
#include "../widgets.h"
#include "conflicts.h"
#include "gallery.h"

gboolean nq_aid(const char *name) {
  g_autofree char *key = g_strconcat("aid-", name, NULL);
  return g_settings_get_boolean(nq_settings(), key);
}

static void on_code_entered(GtkWidget *entry) {
  gtk_widget_activate_action(entry, "win.puzzle", "s", gtk_editable_get_text(GTK_EDITABLE(entry)));
}

static GtkWidget *build_side(NqPlayView *view) {
  view->verdict = nq_status("note");
  view->advice = nq_status("note");
  view->hint_button = nq_expanding(nq_button(_("Hint"), "win.hint"));
  view->back_button =
      nq_button(_("Back to the Last Position That Can Be Solved"), "win.back-to-solvable");
  g_object_set(gtk_button_get_child(GTK_BUTTON(view->back_button)), "wrap", TRUE, "justify",
               GTK_JUSTIFY_CENTER, NULL);
  view->code_entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text",
                                  _("Puzzle code, such as 8H-4711"), "max-length", 20, NULL);
  g_signal_connect(nq_named(view->code_entry, _("Puzzle code")), "activate",
                   G_CALLBACK(on_code_entered), NULL);
  nq_select_on_focus(view->code_entry);
  view->collection_button = nq_button(_("Collection"), "win.collection");

  GtkWidget *level = nq_choice(_("Puzzle level"),
                               (const char *[]){nq_level_title(NQ_EASY), nq_level_title(NQ_MEDIUM),
                                                nq_level_title(NQ_HARD), NULL},
                               "puzzle-level");
  GtkWidget *puzzles =
      nq_column(8, nq_label(_("Puzzles"), "heading"),
                nq_row(8, level, nq_expanding(nq_button(_("New Puzzle"), "win.new-puzzle"))),
                view->code_entry, view->collection_button);
  GtkWidget *coach =
      nq_column(8, nq_label(_("Coach"), "heading"),
                nq_row(8, view->hint_button, nq_button(_("Complete It"), "win.complete")),
                view->advice, view->verdict, view->back_button);
  view->help_bar = nq_task_bar_new();
  gtk_widget_set_vexpand(coach, TRUE);
  /* All of it scrolls, so that in a low window a hint has the whole height. */
  return nq_scrolled(nq_column(0, nq_styled(coach, "padded"), view->help_bar,
                               gtk_separator_new(GTK_ORIENTATION_HORIZONTAL),
                               nq_styled(puzzles, "padded")));
}

static void build_main(NqPlayView *view) {
  view->goal = nq_expanding(nq_status("under-notice"));
  view->tally = nq_expanding(nq_status("heading numeric"));
  GMenu *aids = nq_menu(_("Mark Conflicts"), "win.aid-conflicts", _("Show What a Queen Attacks"),
                        "win.aid-spotlight", _("Shade Every Attacked Square"), "win.aid-attacked",
                        _("Flag Lines With No Safe Square"), "win.aid-starved",
                        _("Count the Remaining Solutions"), "win.aid-outlook", _("Heat Map"),
                        "win.aid-heat", NULL);
  GtkWidget *undo = nq_row(0, nq_icon_button("edit-undo-symbolic", _("Undo"), "win.undo"),
                           nq_icon_button("edit-redo-symbolic", _("Redo"), "win.redo"));
  view->top_line = nq_row(6, nq_steady(view->goal),
                          nq_styled(nq_toggle(_("Attacks"), "win.aid-attacked"), "flat"),
                          nq_styled(nq_menu_button(NULL, _("Aids"), aids), "flat"));
  view->controls = nq_row(8, nq_steady(view->tally), nq_centred(nq_styled(undo, "linked")),
                          nq_centred(nq_button(_("Clear"), "win.clear")));
  nq_styled(view->controls, "controls");
}

void nq_play_view_build(NqPlayView *view, NqBoardView *board) {
  view->board = board;
  view->side = build_side(view);
  build_main(view);
}

static char *describe_goal(const NqGame *game) {
  const int size = game->board.size;
  if (game->is_puzzle)
    return g_strdup_printf(_("Puzzle %s · %s · exactly one answer"),
                           nq_puzzle_code_label((NqPuzzleCode){size, game->level, game->seed}).text,
                           nq_level_title(game->level));
  return g_strdup_printf(
      ngettext("Place %d queen.", "Place %d queens so that none attacks another.", size), size);
}

static char *describe_tally(const NqBoard *board, guint64 number) {
  if (nq_board_is_solved(board, NULL))
    return number ? g_strdup_printf(_("Solved! This is solution %s."), nq_count_label(number).text)
                  : g_strdup(_("Solved!"));
  g_autoptr(NqPosition) position = nq_position_new_from_board(board);
  const guint64 conflicts = nq_conflicts_count(position);
  g_autofree char *queens =
      g_strdup_printf(ngettext("%u of %d queen", "%u of %d queens", board->size),
                      position->queens->len, board->size);
  g_autofree char *clashes =
      g_strdup_printf(ngettext("%s conflict", "%s conflicts", nq_plural(conflicts)),
                      nq_count_label(conflicts).text);
  return g_strjoin(" · ", queens, nq_aid("conflicts") ? clashes : NULL, NULL);
}

static char *describe_verdict(NqPlayMoment moment, gboolean *stuck) {
  const NqBoard *board = &moment.game->board;
  *stuck = FALSE;
  if (nq_board_is_solved(board, NULL))
    return g_strdup(moment.game->assisted ? _("Every queen is safe.")
                                          : _("Well done! Every queen is safe."));
  if (!nq_board_is_peaceful(board)) {
    *stuck = nq_aid("outlook");
    return *stuck ? g_strdup(_("No solution can be reached while queens attack each other."))
                  : NULL;
  }
  g_autofree char *starved =
      nq_aid("starved") ? nq_describe_starved_line(board, nq_setting_notation()) : NULL;
  g_autofree char *outlook = nq_aid("outlook") ? nq_outlook_describe(moment.outlook) : NULL;
  const gboolean heat_too_slow = nq_aid("heat") && !moment.outlook->job &&
                                 !moment.outlook->known.has_heat &&
                                 moment.outlook->known.completable == NQ_YES;
  const char *aside = heat_too_slow ? _("The heat map needs more queens on the board.") : starved;
  *stuck = starved || (outlook && moment.outlook->known.completable == NQ_NO);
  return outlook ? g_strjoin("\n", outlook, aside, NULL) : g_strdup(aside);
}

static void show_board(const NqPlayView *view, NqPlayMoment moment) {
  const NqGame *game = moment.game;
  NqScene scene = {game->board,
                   {nq_aid("conflicts"), nq_aid("attacked"), game->locked, game->crosses}};
  NqMarks *marks = &scene.marks;
  marks->solved = nq_board_is_solved(&game->board, NULL);
  marks->attacked &= !marks->solved;
  if (nq_aid("starved") && nq_board_is_peaceful(&game->board))
    nq_starved_lines(&game->board, &marks->starved_rows, &marks->starved_columns);
  /* While the new heat is worked out, the map is blank: not stale, and not gone with a jolt. */
  marks->has_heat = nq_aid("heat") && !marks->solved;
  if (marks->has_heat && moment.outlook->known.has_heat)
    marks->heat = moment.outlook->known.heat;
  marks->has_heat &= moment.outlook->known.has_heat ||
                     (moment.outlook->job && nq_board_view_scene(view->board)->marks.has_heat);
  if (moment.hint)
    nq_hint_mark(moment.hint, moment.stage, marks);
  nq_board_view_set_spotlight(view->board, nq_aid("spotlight"));
  nq_board_view_show(view->board, &scene, FALSE);
}

static void set_class(GtkWidget *widget, const char *name, gboolean wanted) {
  (wanted ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, name);
}

static void show_advice(const NqPlayView *view, NqPlayMoment moment) {
  char *advice =
      moment.hint ? nq_hint_describe(moment.hint, moment.stage, nq_setting_notation()) : NULL;
  if (advice && !g_str_equal(advice, gtk_label_get_text(GTK_LABEL(view->advice))))
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(view->side)),
                             0);
  nq_status_set(view->advice, advice);
}

void nq_play_view_show(const NqPlayView *view, NqPlayMoment moment) {
  const NqBoard *board = &moment.game->board;
  const gboolean leads_on = moment.hint && nq_hint_has_move(moment.hint);
  gboolean stuck = FALSE;
  show_board(view, moment);
  nq_status_set(view->goal, describe_goal(moment.game));
  nq_status_set(view->tally, describe_tally(board, moment.outlook->known.number));
  nq_status_set(view->verdict, describe_verdict(moment, &stuck));
  show_advice(view, moment);
  set_class(view->verdict, "bad", stuck);
  set_class(view->verdict, "good", nq_board_is_solved(board, NULL));
  stuck |= moment.hint && !leads_on && moment.hint->kind != NQ_HINT_SOLVED;
  gtk_widget_set_visible(view->back_button, stuck && nq_squares_count(&board->queens) > 0);
  const char *label = !leads_on || moment.stage == NQ_HINT_MOVE ? _("Hint")
                      : moment.stage == NQ_HINT_WHERE           ? _("Why?")
                                                                : _("Place It");
  if (!g_str_equal(label, gtk_button_get_label(GTK_BUTTON(view->hint_button))))
    gtk_button_set_label(GTK_BUTTON(nq_named(view->hint_button, label)), label);
}

void nq_play_view_show_collection(const NqPlayView *view, const NqCollection *collection) {
  g_autofree char *score = nq_gallery_describe(collection, 0);
  g_autofree char *label = g_strdup_printf(_("Collection: %s"), score);
  gtk_button_set_label(GTK_BUTTON(nq_named(view->collection_button, label)), label);
}
