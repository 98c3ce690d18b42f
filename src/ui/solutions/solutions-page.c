#include "solutions-page.h"

#include "../board-input.h"
#include "../fitting-label.h"
#include "../settings.h"
#include "../task-bar.h"
#include "../widgets.h"
#include "census.h"
#include "estimate.h"
#include "family-strip.h"
#include "solution-list.h"
#include "solution-row.h"
#include "symmetry.h"
#include "time-left.h"

enum {
  SIDE_WIDTH = 270,
  SLIDE_MILLISECONDS = 1100,
  MOST_ROWS_FOR_UNASKED_HEAT = 15,
  LARGEST_COUNT_ON_A_TAB = 99999
};

struct _NqSolutionsPage {
  NqPage parent;
  NqHistory *pins; /* the size, the pins and the blocks */
  GArray *shown;   /* for each step of `pins`, the NqSolution that was last on show there */
  guint open_step; /* the step whose list is open */
  NqBrowser browser;
  NqCensus census;
  gboolean heat_wanted;
  guint slideshow;
  GtkWidget *tabs[2], *list, *nothing, *total, *count_button, *count_time, *count_bar, *heat_button,
      *heat_bar;
  GtkWidget *status, *advice, *controls, *clear_button, *family, *entry, *of_total, *run_button,
      *jump_bar;
};

G_DEFINE_FINAL_TYPE(NqSolutionsPage, nq_solutions_page, NQ_TYPE_PAGE)

static const NqBoard *pinned_board(NqSolutionsPage *self) {
  return &nq_history_current(self->pins)->board;
}

static NqTotal total_on_show(NqSolutionsPage *self) {
  return nq_browser_list_is_empty(&self->browser)
             ? (NqTotal){NQ_TOTAL_COUNTED, 0}
             : self->census.totals[self->browser.query.distinct];
}

static char *describe_emptiness(const NqBoard *board) {
  if (nq_board_is_empty(board))
    return g_strdup_printf(
        _("No solution here: on a %d×%d board, the queens always meet. Try size 4."), board->size,
        board->size);
  return g_strdup(nq_board_is_peaceful(board)
                      ? _("No solution fits these pins and blocks.")
                      : _("Pinned queens attack each other, so no solution fits."));
}

static char *describe_selection(NqSolutionsPage *self) {
  const NqBrowser *browser = &self->browser;
  if (nq_browser_list_is_empty(browser))
    return describe_emptiness(&browser->query.board);
  if (!browser->has_current)
    return g_strdup(_("Searching…"));
  g_autofree char *solution = nq_describe_solution(&browser->current, browser->number);
  const NqSymmetry turn =
      browser->current.size > 1 ? nq_solution_own_turn(&browser->current) : NQ_IDENTITY;
  if (turn == NQ_IDENTITY)
    return g_steal_pointer(&solution);
  return g_strdup_printf(turn == NQ_HALF_TURN ? _("%s ◆ the same after a half turn")
                                              : _("%s ◆ the same after a quarter turn"),
                         solution);
}

static char *describe_total(NqSolutionsPage *self) {
  const NqTotal total = total_on_show(self);
  const NqLabel count = nq_count_label(total.count);
  const gulong plural = nq_plural(total.count);
  if (total.source == NQ_TOTAL_UNKNOWN)
    return g_strdup(self->census.quick_job || self->census.count_job ? _("Counting…")
                                                                     : _("Not counted yet"));
  if (total.source == NQ_TOTAL_PUBLISHED)
    return g_strdup_printf(ngettext("%s solution (published)", "%s solutions (published)", plural),
                           count.text);
  return g_strdup_printf(nq_board_is_empty(pinned_board(self))
                             ? ngettext("%s solution", "%s solutions", plural)
                             : ngettext("%s solution fits", "%s solutions fit", plural),
                         count.text);
}

static void offer_count(NqSolutionsPage *self) {
  const double seconds = nq_estimate_seconds(&self->census.query, NQ_TASK_COUNT);
  const gboolean hopeless = seconds > NQ_HOPELESS_SECONDS;
  g_autofree char *time = nq_describe_duration(seconds);
  g_autofree char *text = g_strdup_printf(hopeless ? _("Counting would take roughly %s.")
                                                   : _("The whole count takes roughly %s."),
                                          time);
  const char *label = nq_census_can_resume(&self->census) ? _("Resume") : _("Count");
  gtk_button_set_label(GTK_BUTTON(nq_named(self->count_button, label)), label);
  gtk_widget_set_visible(self->count_button, !hopeless);
  g_object_set(self->count_time, "label", text, "visible", TRUE, NULL);
}

static void withdraw_count(NqSolutionsPage *self) {
  gtk_widget_set_visible(self->count_button, FALSE);
  gtk_widget_set_visible(self->count_time, FALSE);
}

static void show_totals(NqSolutionsPage *self) {
  const NqCensus *census = &self->census;
  for (int distinct = 0; distinct < 2; distinct++) {
    const NqLabel count = nq_count_label(census->totals[distinct].count);
    const gboolean fits = census->totals[distinct].source == NQ_TOTAL_COUNTED &&
                          census->totals[FALSE].count <= LARGEST_COUNT_ON_A_TAB;
    g_autofree char *label =
        fits ? g_strdup_printf(distinct ? _("Distinct %s") : _("All %s"), count.text)
             : g_strdup(distinct ? _("Distinct") : _("All"));
    if (g_strcmp0(label, gtk_button_get_label(GTK_BUTTON(self->tabs[distinct]))) != 0)
      gtk_button_set_label(GTK_BUTTON(nq_named(self->tabs[distinct], label)), label);
  }
  const NqTotal total = total_on_show(self);
  nq_status_set(self->total, describe_total(self));
  const gboolean countable =
      total.source != NQ_TOTAL_COUNTED && !census->quick_job && !census->count_job;
  if (!countable)
    withdraw_count(self);
  else if (!gtk_widget_get_visible(self->count_time))
    offer_count(self);
  g_autofree char *of_total = total.source == NQ_TOTAL_COUNTED && total.count > 0
                                  ? g_strdup_printf(_("of %s"), nq_count_label(total.count).text)
                                  : g_strdup("");
  g_object_set(self->of_total, "label", of_total, NULL);
  gtk_widget_set_visible(self->heat_button,
                         self->heat_wanted && !census->has_heat && !census->heat_job);
}

static void show_board(NqSolutionsPage *self) {
  const NqBrowser *browser = &self->browser;
  NqScene scene = {browser->query.board,
                   {.conflicts = TRUE, .pinned = browser->query.board.queens}};
  if (browser->has_current)
    scene.board.queens = nq_board_from_solution(&browser->current).queens;
  scene.marks.has_heat =
      self->heat_wanted && self->census.has_heat && self->census.heat.solutions > 0;
  if (scene.marks.has_heat)
    scene.marks.heat = self->census.heat;
  nq_board_view_show(nq_page_board(NQ_PAGE(self)), &scene, TRUE);
}

static void refresh(gpointer data) {
  NqSolutionsPage *self = data;
  const NqBrowser *browser = &self->browser;
  if (browser->missed_number && total_on_show(self).source == NQ_TOTAL_COUNTED &&
      browser->total > 0)
    nq_notify(data, _("There is no solution %s: the last is %s."),
              nq_count_label(browser->missed_number).text, nq_count_label(browser->total).text);
  else if (browser->missed_number)
    nq_notify(data, _("There is no solution %s: the list is shorter."),
              nq_count_label(browser->missed_number).text);
  show_board(self);
  show_totals(self);
  nq_solution_list_refresh(NQ_SOLUTION_LIST(self->list));
  nq_family_strip_show(self->family, browser->has_current ? &browser->current : NULL);
  nq_status_set(self->status, describe_selection(self));
  const gboolean empty = nq_browser_list_is_empty(browser);
  gtk_label_set_label(GTK_LABEL(self->advice),
                      browser->has_current && !browser->number && !browser->number_job
                          ? _("Numbering this solution would take too long.")
                          : _("Click a square to pin a queen, or right-click to block it."));
  /* An entry that goes insensitive with the focus in it never learns that it has lost it. */
  if (empty && gtk_widget_get_focus_child(self->controls))
    gtk_widget_grab_focus(GTK_WIDGET(nq_page_board(NQ_PAGE(self))));
  gtk_widget_set_visible(self->nothing, empty);
  gtk_widget_set_sensitive(self->controls, !empty);
  nq_number_entry_set(self->entry, browser->number ? nq_count_label(browser->number).text : "");
  gtk_widget_set_visible(self->clear_button, !nq_board_is_empty(pinned_board(self)));
  nq_icon_button_set(self->run_button,
                     self->slideshow ? "media-playback-pause-symbolic"
                                     : "media-playback-start-symbolic",
                     self->slideshow ? _("Pause") : _("Slideshow"));
  nq_page_moved(NQ_PAGE(self));
}

static void on_census_changed(gpointer data, const GError *error) {
  NqSolutionsPage *self = data;
  if (error)
    nq_notify_failure(data, "%s", error->message);
  nq_browser_set_total(&self->browser, self->census.totals[self->browser.query.distinct].count);
}

static void find_heat(NqSolutionsPage *self) {
  const double seconds = nq_estimate_seconds(&self->census.query, NQ_TASK_HEAT_MAP);
  if (seconds > NQ_HOPELESS_SECONDS) {
    g_autofree char *time = nq_describe_duration(seconds);
    nq_notify(GTK_WIDGET(self), _("The heat map would take roughly %s. Pin some queens first."),
              time);
    return;
  }
  nq_census_find_heat(&self->census);
  nq_task_bar_follow(self->heat_bar, &self->census.heat_job, _("Working out the heat map…"));
  refresh(self);
}

static void find_heat_if_quick(NqSolutionsPage *self) {
  const NqBoard *board = pinned_board(self);
  if (self->heat_wanted &&
      board->size - nq_squares_count(&board->queens) <= MOST_ROWS_FOR_UNASKED_HEAT)
    find_heat(self);
}

static NqSolution *shown_at(NqSolutionsPage *self, guint step) {
  if (step >= self->shown->len)
    g_array_set_size(self->shown, step + 1);
  return &g_array_index(self->shown, NqSolution, step);
}

static NqSolution solution_on_show(NqSolutionsPage *self) {
  return self->browser.has_current ? self->browser.current : (NqSolution){0};
}

/* Goes to `shown` if the new list has it. */
static void open_list_at(NqSolutionsPage *self, gboolean distinct, NqSolution shown) {
  const NqQuery query = {*pinned_board(self), distinct};
  const gboolean keep = nq_board_admits(&query.board, &shown);
  *shown_at(self, self->open_step) = solution_on_show(self);
  self->open_step = self->pins->cursor;
  shown = keep && distinct ? nq_family_first(&shown, &query.board) : shown;
  withdraw_count(self);
  nq_census_open(&self->census, &query);
  nq_browser_open(&self->browser, &query);
  if (keep)
    nq_browser_go_to_solution(&self->browser, &shown);
  on_census_changed(self, NULL);
  find_heat_if_quick(self);
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->tabs[distinct]), TRUE);
  nq_page_changed(NQ_PAGE(self));
}

static void open_list(NqSolutionsPage *self, gboolean distinct) {
  open_list_at(self, distinct, solution_on_show(self));
}

static void reopen_list(NqPage *page) {
  NqSolutionsPage *self = NQ_SOLUTIONS_PAGE(page);
  open_list_at(self, self->browser.query.distinct, *shown_at(self, self->pins->cursor));
}

static void change_board(NqSolutionsPage *self, const NqBoard *board) {
  if (nq_history_push(self->pins, &(NqGame){.board = *board}))
    open_list(self, self->browser.query.distinct);
}

static void set_size(NqPage *page, int size) {
  NqSolutionsPage *self = NQ_SOLUTIONS_PAGE(page);
  const gboolean had_pins = !nq_board_is_empty(pinned_board(self));
  const guint step = self->pins->cursor;
  change_board(self, &(NqBoard){.size = size});
  if (had_pins)
    nq_page_offer_undo(page, _("The new size has no pins."), step);
}

static void toggle_square(NqPage *page, NqSquare square, gboolean mark) {
  NqBoard board = *pinned_board(NQ_SOLUTIONS_PAGE(page));
  NqSquares *set = mark ? &board.blocked : &board.queens;
  nq_squares_set(set, square, !nq_squares_has(set, square));
  nq_squares_set(mark ? &board.queens : &board.blocked, square, FALSE);
  change_board(NQ_SOLUTIONS_PAGE(page), &board);
}

static void move(NqPage *page, NqMove where) {
  NqBrowser *browser = &NQ_SOLUTIONS_PAGE(page)->browser;
  (where == NQ_FIRST || where == NQ_LAST ? nq_browser_go_to_end : nq_browser_step)(
      browser, where >= NQ_NEXT ? NQ_FORWARD : NQ_BACKWARD);
}

static gboolean can_move(NqPage *page, NqMove where) {
  const NqBrowser *browser = &NQ_SOLUTIONS_PAGE(page)->browser;
  const gboolean forward = where == NQ_NEXT || where == NQ_LAST;
  return browser->jump_job || browser->steps_owed ||
         !nq_browser_is_at_end(browser, forward ? NQ_FORWARD : NQ_BACKWARD);
}

static void go_to(NqPage *page, guint64 number) {
  NqSolutionsPage *self = NQ_SOLUTIONS_PAGE(page);
  if (number == 0) {
    nq_notify(GTK_WIDGET(page), "%s", _("Solutions are numbered from 1."));
    return;
  }
  nq_browser_go_to_number(&self->browser, number);
  g_autofree char *title =
      g_strdup_printf(_("Counting up to solution %s…"), nq_count_label(number).text);
  nq_task_bar_follow(self->jump_bar, &self->browser.jump_job, title);
  nq_page_moved(page);
}

static void focus_number(NqPage *page) {
  gtk_widget_grab_focus(NQ_SOLUTIONS_PAGE(page)->entry);
}

static void pause_slideshow(NqSolutionsPage *self) {
  g_clear_handle_id(&self->slideshow, g_source_remove);
  if (self->browser.stretch)
    refresh(self);
}

static gboolean next_slide(gpointer data) {
  NqSolutionsPage *self = data;
  if (nq_browser_is_at_end(&self->browser, NQ_FORWARD))
    pause_slideshow(self);
  else if (self->browser.has_current && !self->browser.steps_owed && !self->browser.jump_job)
    nq_browser_step(&self->browser, NQ_FORWARD);
  return G_SOURCE_CONTINUE;
}

static void toggle_running(NqPage *page) {
  NqSolutionsPage *self = NQ_SOLUTIONS_PAGE(page);
  if (self->slideshow) {
    pause_slideshow(self);
    return;
  }
  self->slideshow = g_timeout_add(SLIDE_MILLISECONDS, next_slide, self);
  move(page, nq_browser_is_at_end(&self->browser, NQ_FORWARD) ? NQ_FIRST : NQ_NEXT);
}

static NqHistory *history(NqPage *page) {
  return NQ_SOLUTIONS_PAGE(page)->pins;
}

static void remember(NqPage *page, NqSavedState *state) {
  state->browsing = NQ_SOLUTIONS_PAGE(page)->browser.query;
}

static void offer_export(NqPage *page, NqExport *export) {
  NqSolutionsPage *self = NQ_SOLUTIONS_PAGE(page);
  export->numbering = nq_numbering_ref(self->browser.numbering);
  if (self->browser.number)
    export->name =
        g_strdup_printf(self->browser.query.distinct ? "queens-%d-distinct-%" G_GUINT64_FORMAT
                                                     : "queens-%d-solution-%" G_GUINT64_FORMAT,
                        nq_page_size(page), self->browser.number);
  export->limit =
      total_on_show(self).source == NQ_TOTAL_UNKNOWN ? G_MAXUINT64 : total_on_show(self).count;
}

static void on_tab_toggled(NqSolutionsPage *self) {
  const gboolean distinct = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->tabs[TRUE]));
  if (distinct != self->browser.query.distinct)
    open_list(self, distinct);
}

static void toggle_distinct(GSimpleAction *action, GVariant *parameter, gpointer page) {
  open_list(page, !NQ_SOLUTIONS_PAGE(page)->browser.query.distinct);
}

static void clear_pins(GSimpleAction *action, GVariant *parameter, gpointer page) {
  change_board(page, &(NqBoard){.size = nq_page_size(page)});
}

static void count(GSimpleAction *action, GVariant *parameter, gpointer page) {
  NqSolutionsPage *self = page;
  nq_census_count(&self->census);
  nq_task_bar_follow(self->count_bar, &self->census.count_job, _("Counting…"));
  refresh(self);
}

static void set_heat(GSimpleAction *action, GVariant *state, gpointer page) {
  NqSolutionsPage *self = page;
  g_simple_action_set_state(action, state);
  self->heat_wanted = g_variant_get_boolean(state);
  if (self->heat_wanted)
    find_heat(self);
  else
    nq_job_cancel(&self->census.heat_job);
  refresh(self);
}

/* The list widens as far as it must to hold the image. */
static void go_to_image(GSimpleAction *action, GVariant *parameter, gpointer page) {
  NqSolutionsPage *self = page;
  const int symmetry = g_variant_get_int32(parameter);
  if (!self->browser.has_current || symmetry < 0 || symmetry >= NQ_SYMMETRIES)
    return;
  const NqSolution image = nq_solution_image(&self->browser.current, symmetry);
  const gboolean fits_pins = nq_board_admits(pinned_board(self), &image);
  if (!fits_pins) {
    clear_pins(NULL, NULL, self);
    nq_page_offer_undo(page, _("Pins cleared, since that solution does not fit them"),
                       self->pins->cursor - 1);
  }
  if (!nq_query_holds(&self->browser.query, &image)) {
    open_list(self, FALSE);
    if (fits_pins)
      nq_notify(page, "%s", _("That one is not in Distinct, so the list shows All."));
  }
  nq_browser_go_to_solution(&self->browser, &image);
}

static GtkWidget *build_side(NqSolutionsPage *self) {
  self->tabs[FALSE] = nq_expanding(nq_toggle(_("All"), NULL));
  self->tabs[TRUE] = nq_expanding(nq_toggle(_("Distinct"), NULL));
  nq_with_tooltip(self->tabs[TRUE], _("One solution from each family of turns and flips"));
  gtk_toggle_button_set_group(GTK_TOGGLE_BUTTON(self->tabs[TRUE]),
                              GTK_TOGGLE_BUTTON(self->tabs[FALSE]));
  g_signal_connect_swapped(self->tabs[TRUE], "toggled", G_CALLBACK(on_tab_toggled), self);
  self->list = nq_solution_list_new(&self->browser);
  self->nothing =
      nq_styled(g_object_new(ADW_TYPE_STATUS_PAGE, "title", _("No Solutions"), "icon-name",
                             NQ_APP_ID "-symbolic", "can-target", FALSE, NULL),
                "compact");
  GtkWidget *list = g_object_new(GTK_TYPE_OVERLAY, "child", self->list, NULL);
  gtk_overlay_add_overlay(GTK_OVERLAY(list), self->nothing);
  self->total = nq_expanding(nq_status("heading numeric"));
  self->count_button = nq_centred(nq_button(_("Count"), "win.count"));
  self->clear_button = nq_centred(nq_button(_("Clear Pins"), "win.clear-pins"));
  self->advice = nq_label("", "caption");
  self->count_time = nq_label("", "caption");
  self->count_bar = nq_task_bar_new();
  self->heat_button = nq_button(_("Work Out the Heat Map"), NULL);
  g_signal_connect_swapped(self->heat_button, "clicked", G_CALLBACK(find_heat), self);
  self->heat_bar = nq_task_bar_new();
  GtkWidget *foot =
      nq_column(8, self->advice, self->heat_button, self->clear_button,
                nq_row(6, nq_steady(self->total), self->count_button), self->count_time);
  gtk_widget_set_halign(self->clear_button, GTK_ALIGN_FILL);
  return nq_column(0, nq_styled(nq_row(0, self->tabs[FALSE], self->tabs[TRUE]), "linked padded"),
                   list, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), nq_styled(foot, "padded"),
                   self->count_bar, self->heat_bar);
}

static GtkWidget *build_top_line(NqSolutionsPage *self) {
  self->status = nq_expanding(nq_status("numeric under-notice"));
  return nq_row(2, nq_steady(self->status),
                nq_centred(nq_styled(nq_toggle(_("Heat Map"), "win.heat-map"), "flat")),
                nq_centred(nq_styled(nq_button(_("Edit in Play"), "win.edit-in-play"), "flat")));
}

static GtkWidget *build_controls(NqSolutionsPage *self) {
  self->family = nq_family_strip_new();
  self->entry = nq_number_entry_new(_("Solution number"));
  self->of_total = nq_styled(nq_fitting_label_new("", ""), "numeric");
  self->run_button = nq_icon_button("media-playback-start-symbolic", _("Slideshow"), "win.run");
  self->jump_bar = nq_task_bar_new();
  GtkWidget *back =
      nq_row(0, nq_icon_button("go-first-symbolic", _("First solution"), "win.first"),
             nq_icon_button("go-previous-symbolic", _("Previous solution"), "win.previous"));
  GtkWidget *on = nq_row(0, nq_icon_button("go-next-symbolic", _("Next solution"), "win.next"),
                         nq_icon_button("go-last-symbolic", _("Last solution"), "win.last"));
  self->controls = nq_row(8, nq_styled(back, "linked"), self->entry, self->of_total,
                          nq_styled(on, "linked"), self->run_button);
  return nq_column(0, self->family, self->jump_bar,
                   nq_styled(nq_centred(self->controls), "controls"));
}

/* A digit starts a number, and the arrows browse, from anywhere that has no use of its own for
 * them. */
static gboolean on_key(NqPage *page, guint key, guint keycode, GdkModifierType state) {
  GtkWidget *entry = NQ_SOLUTIONS_PAGE(page)->entry;
  const int digit = g_unichar_digit_value(gdk_keyval_to_unicode(key));
  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK) || gtk_widget_get_focus_child(entry))
    return GDK_EVENT_PROPAGATE;
  if (digit >= 0 && gtk_widget_grab_focus(entry)) {
    gtk_editable_set_text(GTK_EDITABLE(entry), nq_count_label((guint64)digit).text);
    gtk_editable_set_position(GTK_EDITABLE(entry), -1);
    return GDK_EVENT_STOP;
  }
  if (gtk_widget_get_focus_child(GTK_WIDGET(nq_page_board(page))))
    return GDK_EVENT_PROPAGATE;
  return nq_browse_by_key(GTK_WIDGET(page), key);
}

static gboolean nq_solutions_page_grab_focus(GtkWidget *widget) {
  NqSolutionsPage *self = NQ_SOLUTIONS_PAGE(widget);
  return gtk_widget_grab_focus(
      g_settings_get_boolean(nq_settings(), "side-panel") ? self->list : self->run_button);
}

static void nq_solutions_page_dispose(GObject *object) {
  NqSolutionsPage *self = NQ_SOLUTIONS_PAGE(object);
  g_clear_handle_id(&self->slideshow, g_source_remove);
  nq_census_clear(&self->census);
  nq_browser_clear(&self->browser);
  g_clear_pointer(&self->pins, nq_history_free);
  g_clear_pointer(&self->shown, g_array_unref);
  G_OBJECT_CLASS(nq_solutions_page_parent_class)->dispose(object);
}

static void nq_solutions_page_class_init(NqSolutionsPageClass *class) {
  static const GActionEntry actions[] = {
      {"distinct", toggle_distinct},
      {"clear-pins", clear_pins},
      {"count", count},
      {"heat-map", NULL, NULL, "false", set_heat},
      {"go-to-image", go_to_image, "i"},
  };
  NqPageClass *page = NQ_PAGE_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = nq_solutions_page_dispose;
  GTK_WIDGET_CLASS(class)->grab_focus = nq_solutions_page_grab_focus;
  page->set_size = set_size;
  page->remember = remember;
  page->offer_export = offer_export;
  page->move = move;
  page->can_move = can_move;
  page->go_to = go_to;
  page->focus_number = focus_number;
  page->toggle_running = toggle_running;
  page->toggle_square = toggle_square;
  page->history = history;
  page->history_moved = reopen_list;
  page->actions = actions;
  page->action_count = G_N_ELEMENTS(actions);
}

static void nq_solutions_page_init(NqSolutionsPage *self) {
  nq_browser_init(&self->browser, refresh, self);
  self->census = (NqCensus){.changed = on_census_changed, .owner = self};
  nq_page_lay_out(NQ_PAGE(self), (NqPageParts){.side = build_side(self),
                                               .side_width = SIDE_WIDTH,
                                               .top_line = build_top_line(self),
                                               .controls = build_controls(self)});
  self->shown = g_array_new(FALSE, TRUE, sizeof(NqSolution));
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
  nq_board_input_attach(nq_page_board(NQ_PAGE(self)), (NqDrags){0});
  nq_on_style_change(self, G_CALLBACK(refresh));
  g_signal_connect(self, "unmap", G_CALLBACK(pause_slideshow), NULL);
}

NqPage *nq_solutions_page_new(const NqSavedState *state) {
  NqSolutionsPage *self = g_object_new(NQ_TYPE_SOLUTIONS_PAGE, NULL);
  self->pins = nq_history_new(&(NqGame){state->browsing.board});
  open_list(self, state->browsing.distinct);
  return NQ_PAGE(self);
}
