#include "models/solutions/browser.h"

#include "models/solutions/captions.h"
#include "models/solutions/pins.h"
#include "solver/estimate.h"
#include "text/time-left.h"

#include <glib/gi18n.h>

enum { SLIDE_MILLISECONDS = 1100 };

struct _NqBrowser {
  NqPageModel parent;
  NqPins pins;
  guint open_step; /* the step of the pins that is on show */
  /* Either the selection and the totals are open, or the large board is. */
  NqSelection selection;
  NqTotals totals;
  NqLargeBoard large;
  gboolean heat_wanted;
  NqHeatOptions heat_options;
  guint slideshow;
};

G_DEFINE_FINAL_TYPE(NqBrowser, nq_browser, NQ_TYPE_PAGE_MODEL)

static gboolean is_large(const NqBrowser *self) {
  return self->large.pins != NULL;
}

static NqTotal total_on_show(NqBrowser *self) {
  if (nq_selection_list_is_empty(&self->selection))
    return (NqTotal){.source = NQ_TOTAL_COUNTED, .count = 0};
  return nq_totals_of_list(&self->totals);
}

static gboolean shows_heat(const NqBrowser *self) {
  return self->heat_wanted && self->totals.has_heat && self->totals.heat.solutions > 0;
}

static NqScene *scene_of_selection(const NqBrowser *self) {
  const NqBoard *pins = &self->selection.query.board;
  NqBoard board = *pins;
  if (self->selection.has_current && !(shows_heat(self) && self->heat_options.alone))
    board.queens = nq_board_from_solution(&self->selection.current).queens;
  NqScene *scene = nq_scene_new_from_board(&board);
  scene->marks.conflicts = TRUE;
  scene->marks.heat_scaled = self->heat_options.scaled;
  nq_marks_add_all(&scene->marks, NQ_MARK_PINNED, &pins->queens);
  if (shows_heat(self))
    nq_marks_set_heat(&scene->marks, &self->totals.heat, board.size);
  return scene;
}

static void publish_scene(NqBrowser *self) {
  nq_page_model_set_scene(NQ_PAGE_MODEL(self), is_large(self) ? nq_large_board_scene(&self->large)
                                                              : scene_of_selection(self));
}

static void publish_count_offer(NqBrowser *self) {
  if (nq_background_task_is_running(self->totals.count_task)) {
    nq_publish_text(self, "count-label", g_strdup(_("Stop")));
    nq_publish_flag(self, "can-count", TRUE);
    nq_publish_text(self, "count-time", NULL);
    return;
  }
  if (total_on_show(self).source == NQ_TOTAL_COUNTED || nq_totals_is_counting(&self->totals)) {
    nq_publish_flag(self, "can-count", FALSE);
    nq_publish_text(self, "count-time", NULL);
    return;
  }
  const double seconds = nq_estimate_seconds(&self->totals.query, NQ_WORK_COUNT);
  nq_publish_text(self, "count-label",
                  g_strdup(nq_totals_can_resume(&self->totals) ? _("Resume") : _("Count")));
  nq_publish_flag(self, "can-count", seconds <= NQ_HOPELESS_SECONDS);
  nq_publish_text(self, "count-time", nq_caption_count_time(seconds));
}

static void publish_totals(NqBrowser *self) {
  const NqTotals *totals = &self->totals;
  const NqTotal total = total_on_show(self);
  nq_publish_text(self, "all-label", nq_caption_tab(&totals->known, FALSE));
  nq_publish_text(self, "distinct-label", nq_caption_tab(&totals->known, TRUE));
  nq_publish_text(self, "total", nq_caption_total(totals, total));
  nq_publish_text(
      self, "of-total",
      total.source == NQ_TOTAL_COUNTED && total.count > 0
          ? g_strdup_printf(totals->query.turn == NQ_IDENTITY ? _("of %s") : _("of %s symmetric"),
                            nq_count_label(total.count).text)
          : g_strdup(""));
  nq_publish_flag(self, "can-find-heat",
                  self->heat_wanted && !totals->has_heat &&
                      !nq_background_task_is_running(totals->heat_task));
  publish_count_offer(self);
}

static void publish_moves(NqBrowser *self) {
  const NqSelection *selection = &self->selection;
  const gboolean moving = nq_selection_is_moving(selection);
  nq_publish_flag(self, "can-go-back", moving || !nq_selection_is_at_end(selection, NQ_BACKWARD));
  nq_publish_flag(self, "can-go-on", moving || !nq_selection_is_at_end(selection, NQ_FORWARD));
}

static void publish_caption(NqPageModel *model) {
  const NqBrowser *self = NQ_BROWSER(model);
  const NqNotation notation = nq_page_model_notation(model);
  char *caption = NULL;
  if (is_large(self))
    caption = nq_caption_large_board(&self->large, notation);
  else if (shows_heat(self) && self->heat_options.alone)
    caption = g_strdup(_("The heat map of the whole list"));
  else
    caption = nq_caption_selection(&self->selection, notation);
  nq_publish_text(model, "caption", caption);
}

static void on_large_board_changed(gpointer browser) {
  NqBrowser *self = browser;
  const gboolean was_stopped =
      !self->large.solution && !self->large.has_none && !nq_large_board_is_searching(&self->large);
  publish_scene(self);
  publish_caption(browser);
  nq_publish_text(self, "large-title",
                  g_strdup(self->large.has_none ? _("No Solutions") : _("One at a Time")));
  nq_publish_text(self, "large-description", nq_caption_large_panel(&self->large));
  nq_publish_text(self, "total", nq_caption_pins(self->large.pins));
  nq_publish_text(self, "another-label", g_strdup(was_stopped ? _("Search Again") : _("Another")));
  nq_publish_flag(self, "can-go-on", nq_large_board_may_have_another(&self->large));
}

static void on_no_other_found(gpointer browser) {
  nq_page_model_tell(browser, "%s", _("No other solution fits these pins and blocks."));
}

static void on_selection_changed(gpointer browser) {
  NqBrowser *self = browser;
  const NqSelection *selection = &self->selection;
  const gboolean empty = nq_selection_list_is_empty(selection);
  if (is_large(self))
    return;
  publish_scene(self);
  publish_caption(browser);
  nq_publish_text(self, "advice", nq_caption_browsing_advice(selection));
  nq_publish_text(self, "number",
                  g_strdup(selection->number ? nq_count_label(selection->number).text : ""));
  if (empty != nq_published_flag(self, "empty")) {
    nq_publish_flag(self, "empty", empty);
    publish_totals(self);
  }
  g_signal_emit_by_name(self, "selection-changed");
  publish_moves(self);
}

static void on_number_missed(gpointer browser, guint64 number) {
  const NqTotal total = total_on_show(browser);
  if (total.source == NQ_TOTAL_COUNTED && total.count > 0)
    nq_page_model_tell(browser, _("There is no solution %s: the last is %s."),
                       nq_count_label(number).text, nq_count_label(total.count).text);
  else
    nq_page_model_tell(browser, _("There is no solution %s: the list is shorter."),
                       nq_count_label(number).text);
}

static void on_totals_changed(gpointer browser, const GError *error) {
  NqBrowser *self = browser;
  if (error)
    g_signal_emit_by_name(self, "failure", error->message);
  nq_selection_set_total(&self->selection, nq_totals_of_list(&self->totals).count);
  publish_totals(self);
}

static NqSolution solution_on_show(NqBrowser *self) {
  return self->selection.has_current ? self->selection.current : (NqSolution){0};
}

/* Goes to `shown` if the new list has it. */
static void open_list_at(NqBrowser *self, const NqQuery *query, NqSolution shown) {
  nq_large_board_close(&self->large);
  nq_totals_open(&self->totals, query);
  nq_selection_open(&self->selection, query);
  if (nq_board_admits(&query->board, &shown) && nq_solution_is_unchanged_by(&shown, query->turn)) {
    const NqSolution listed = query->distinct ? nq_family_first(&shown, &query->board) : shown;
    nq_selection_go_to_solution(&self->selection, &listed);
  }
  if (self->heat_wanted && nq_is_quick(query, NQ_WORK_HEAT_MAP))
    nq_totals_find_heat(&self->totals);
  on_totals_changed(self, NULL);
}

static void open_large_board(NqBrowser *self, GBytes *shown) {
  nq_totals_close(&self->totals);
  nq_selection_close(&self->selection);
  nq_large_board_open(&self->large, nq_pins_current(&self->pins), shown);
  nq_publish_text(
      self, "advice",
      g_strdup(_("Zoom in, then click a square to pin a queen, or right-click to block it.")));
  nq_publish_text(self, "count-time", NULL);
  static const char *const FLAGS_OF_A_LIST[] = {"can-go-back", "can-count", "can-find-heat",
                                                "empty"};
  for (gsize i = 0; i < G_N_ELEMENTS(FLAGS_OF_A_LIST); i++)
    nq_publish_flag(self, FLAGS_OF_A_LIST[i], FALSE);
  g_signal_emit_by_name(self, "selection-changed");
}

static void note_what_is_shown(NqBrowser *self) {
  NqShown *shown = nq_pins_shown_at(&self->pins, self->open_step);
  g_bytes_unref(shown->large);
  *shown = (NqShown){.small = solution_on_show(self),
                     .large = self->large.solution ? g_bytes_ref(self->large.solution) : NULL};
}

/* Opens the current pins with the query's other choices. It goes to the solution that was last on
 * show at `like_step`, if that fits. */
static void open_pins(NqBrowser *self, NqQuery query, guint like_step) {
  note_what_is_shown(self);
  self->open_step = self->pins.history->cursor;
  const NqPosition *pins = nq_pins_current(&self->pins);
  const NqShown *shown = nq_pins_shown_at(&self->pins, like_step);
  if (nq_position_to_board(pins, &query.board))
    open_list_at(self, &query, shown->small);
  else
    open_large_board(self, shown->large);
  nq_publish_flag(self, "large", is_large(self));
  nq_publish_flag(self, "distinct", query.distinct);
  nq_publish_text(self, "symmetry", g_strdup(nq_turn_name(query.turn)));
  nq_publish_flag(self, "has-pins", !nq_position_is_empty(pins));
  nq_page_model_changed(NQ_PAGE_MODEL(self));
}

/* Tells the user so where there is none. */
static gboolean require_list(NqBrowser *self) {
  if (is_large(self))
    nq_page_model_tell(NQ_PAGE_MODEL(self), _("Above size %d there is no numbered list."),
                       NQ_MAX_SIZE);
  return !is_large(self);
}

static void change_list(NqBrowser *self, const NqQuery *query) {
  if (!nq_query_equal(query, &self->selection.query) && require_list(self))
    open_pins(self, *query, self->open_step);
}

void nq_browser_set_distinct(NqBrowser *browser, gboolean distinct) {
  NqQuery query = browser->selection.query;
  query.distinct = distinct;
  change_list(browser, &query);
}

void nq_browser_set_turn(NqBrowser *browser, NqSymmetry turn) {
  NqQuery query = browser->selection.query;
  query.turn = turn;
  change_list(browser, &query);
}

static void history_moved(NqPageModel *model) {
  NqBrowser *self = NQ_BROWSER(model);
  open_pins(self, self->selection.query, self->pins.history->cursor);
}

void nq_browser_set_pins(NqBrowser *browser, NqPosition *pins) {
  if (nq_pins_replace(&browser->pins, pins))
    open_pins(browser, browser->selection.query, browser->open_step);
}

void nq_browser_clear_pins(NqBrowser *browser) {
  nq_browser_set_pins(browser, nq_position_new(nq_pins_current(&browser->pins)->size));
}

static void set_size(NqPageModel *model, int size) {
  NqBrowser *self = NQ_BROWSER(model);
  const gboolean had_pins = !nq_position_is_empty(nq_pins_current(&self->pins));
  const guint step = self->pins.history->cursor;
  nq_browser_set_pins(self, nq_position_new(size));
  if (had_pins)
    nq_page_model_tell_put_away(model, _("The new size has no pins."), step);
}

static void toggle_pin(NqPageModel *model, NqSquare square) {
  NqBrowser *self = NQ_BROWSER(model);
  nq_pins_toggle_queen(&self->pins, square);
  open_pins(self, self->selection.query, self->open_step);
}

static void toggle_block(NqPageModel *model, NqSquare square) {
  NqBrowser *self = NQ_BROWSER(model);
  nq_pins_toggle_block(&self->pins, square);
  open_pins(self, self->selection.query, self->open_step);
}

static void move(NqPageModel *model, NqMove where) {
  NqBrowser *self = NQ_BROWSER(model);
  NqSelection *selection = &self->selection;
  if (is_large(self) && where == NQ_NEXT) {
    nq_large_board_find_another(&self->large);
    return;
  }
  if (!require_list(self))
    return;
  switch (where) {
  case NQ_FIRST:
    nq_selection_go_to_end(selection, NQ_BACKWARD);
    break;
  case NQ_PREVIOUS:
    nq_selection_step(selection, NQ_BACKWARD);
    break;
  case NQ_NEXT:
    nq_selection_step(selection, NQ_FORWARD);
    break;
  case NQ_LAST:
    nq_selection_go_to_end(selection, NQ_FORWARD);
    break;
  }
}

static void go_to(NqPageModel *model, guint64 number) {
  if (!require_list(NQ_BROWSER(model)))
    return;
  if (number == 0) {
    nq_page_model_tell(model, "%s", _("Solutions are numbered from 1."));
    return;
  }
  nq_selection_go_to_number(&NQ_BROWSER(model)->selection, number);
  publish_moves(NQ_BROWSER(model));
}

void nq_browser_go_to_image(NqBrowser *browser, NqSymmetry symmetry) {
  NqPageModel *model = NQ_PAGE_MODEL(browser);
  if (!browser->selection.has_current)
    return;
  const NqSolution image = nq_solution_image(&browser->selection.current, symmetry);
  const gboolean fits_pins = nq_board_admits(&browser->selection.query.board, &image);
  if (!fits_pins) {
    nq_browser_clear_pins(browser);
    nq_page_model_tell_put_away(model, _("Pins cleared, since that solution does not fit them"),
                                browser->pins.history->cursor - 1);
  }
  if (!nq_query_holds(&browser->selection.query, &image)) {
    nq_browser_set_distinct(browser, FALSE);
    if (fits_pins)
      nq_page_model_tell(model, "%s", _("That one is not in Distinct, so the list shows All."));
  }
  nq_selection_go_to_solution(&browser->selection, &image);
}

static void pause_slideshow(NqBrowser *self) {
  g_clear_handle_id(&self->slideshow, g_source_remove);
  nq_publish_flag(self, "running", FALSE);
}

static gboolean next_slide(gpointer data) {
  NqBrowser *self = data;
  if (is_large(self) || nq_selection_is_at_end(&self->selection, NQ_FORWARD))
    pause_slideshow(self);
  else if (self->selection.has_current && !nq_selection_is_moving(&self->selection))
    nq_selection_step(&self->selection, NQ_FORWARD);
  return G_SOURCE_CONTINUE;
}

static void toggle_slideshow(NqPageModel *model) {
  NqBrowser *self = NQ_BROWSER(model);
  if (self->slideshow) {
    pause_slideshow(self);
    return;
  }
  if (!require_list(self))
    return;
  self->slideshow = g_timeout_add(SLIDE_MILLISECONDS, next_slide, self);
  nq_publish_flag(self, "running", TRUE);
  move(model, nq_selection_is_at_end(&self->selection, NQ_FORWARD) ? NQ_FIRST : NQ_NEXT);
}

static void in_view_changed(NqPageModel *model) {
  if (!nq_page_model_is_in_view(model))
    pause_slideshow(NQ_BROWSER(model));
}

void nq_browser_count(NqBrowser *browser) {
  if (!require_list(browser))
    return;
  nq_totals_count(&browser->totals);
  publish_totals(browser);
}

static void find_heat_unless_hopeless(NqBrowser *self) {
  const double seconds = nq_estimate_seconds(&self->totals.query, NQ_WORK_HEAT_MAP);
  if (seconds <= NQ_HOPELESS_SECONDS) {
    nq_totals_find_heat(&self->totals);
    return;
  }
  g_autofree char *time = nq_describe_duration(seconds);
  nq_page_model_tell(NQ_PAGE_MODEL(self),
                     _("The heat map would take roughly %s. Pin some queens first."), time);
}

void nq_browser_want_heat(NqBrowser *browser, gboolean wanted) {
  browser->heat_wanted = wanted;
  if (is_large(browser)) {
    if (wanted)
      nq_page_model_tell(NQ_PAGE_MODEL(browser), _("A heat map needs a size up to %d"),
                         NQ_MAX_SIZE);
    return;
  }
  if (wanted)
    find_heat_unless_hopeless(browser);
  else
    nq_background_task_cancel(browser->totals.heat_task);
  publish_scene(browser);
  publish_caption(NQ_PAGE_MODEL(browser));
  publish_totals(browser);
}

void nq_browser_set_heat_options(NqBrowser *browser, NqHeatOptions options) {
  browser->heat_options = options;
  publish_scene(browser);
  publish_caption(NQ_PAGE_MODEL(browser));
}

char *nq_browser_heat_table(NqBrowser *browser) {
  const NqTotals *totals = &browser->totals;
  return totals->has_heat ? nq_heat_table(&totals->heat, totals->query.board.size) : NULL;
}

NqBackgroundTask *nq_browser_search_task(NqBrowser *browser) {
  return browser->large.task;
}

NqLoadedRows *nq_browser_rows(NqBrowser *browser) {
  return browser->selection.rows;
}

NqBackgroundTask *nq_browser_jump_task(NqBrowser *browser) {
  return browser->selection.jump_task;
}

NqBackgroundTask *nq_browser_count_task(NqBrowser *browser) {
  return browser->totals.count_task;
}

NqBackgroundTask *nq_browser_heat_task(NqBrowser *browser) {
  return browser->totals.heat_task;
}

const NqSolution *nq_browser_solution(NqBrowser *browser) {
  return browser->selection.has_current ? &browser->selection.current : NULL;
}

gboolean nq_browser_selected_row(NqBrowser *browser, guint *index) {
  return nq_selection_row(&browser->selection, index);
}

void nq_browser_select_row(NqBrowser *browser, guint index) {
  nq_selection_select_row(&browser->selection, index);
}

char *nq_browser_describe_row(NqBrowser *browser, guint index) {
  NqLoadedRows *rows = browser->selection.rows;
  return nq_caption_solution(nq_loaded_rows_solution(rows, index),
                             nq_loaded_rows_number(rows, index),
                             nq_page_model_notation(NQ_PAGE_MODEL(browser)));
}

static NqHistory *history(NqPageModel *model) {
  return NQ_BROWSER(model)->pins.history;
}

static void remember(NqPageModel *model, NqSavedState *state) {
  state->browsing = NQ_BROWSER(model)->selection.query;
  state->large_pins = NQ_BROWSER(model)->large.pins;
}

static void offer_export(NqPageModel *model, NqExport *export) {
  const NqSelection *selection = &NQ_BROWSER(model)->selection;
  const NqTotal total = total_on_show(NQ_BROWSER(model));
  if (is_large(NQ_BROWSER(model)))
    return;
  export->numbering = nq_numbering_ref(selection->numbering);
  export->list_length = total.source == NQ_TOTAL_UNKNOWN ? G_MAXUINT64 : total.count;
  g_autofree char *stem = nq_solution_file_stem(&selection->query);
  if (shows_heat(NQ_BROWSER(model)) && NQ_BROWSER(model)->heat_options.alone)
    export->name = g_strdup_printf("queens-%d-heat-map", selection->query.board.size);
  else if (selection->number)
    export->name = g_strdup_printf("%s-%" G_GUINT64_FORMAT, stem, selection->number);
}

static void nq_browser_finalize(GObject *object) {
  NqBrowser *self = NQ_BROWSER(object);
  g_clear_handle_id(&self->slideshow, g_source_remove);
  nq_totals_clear(&self->totals);
  nq_selection_clear(&self->selection);
  nq_large_board_clear(&self->large);
  nq_pins_clear(&self->pins);
  G_OBJECT_CLASS(nq_browser_parent_class)->finalize(object);
}

static void nq_browser_class_init(NqBrowserClass *class) {
  NqPageModelClass *model = NQ_PAGE_MODEL_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = nq_browser_finalize;
  model->set_size = set_size;
  model->remember = remember;
  model->offer_export = offer_export;
  model->in_view_changed = in_view_changed;
  model->notation_changed = publish_caption;
  model->move = move;
  model->go_to = go_to;
  model->toggle_running = toggle_slideshow;
  model->toggle_queen = toggle_pin;
  model->toggle_mark = toggle_block;
  model->history = history;
  model->history_moved = history_moved;
  nq_declare_published(class, G_TYPE_STRING,
                       (const char *[]){"caption", "number", "advice", "total", "of-total",
                                        "all-label", "distinct-label", "count-label", "count-time",
                                        "symmetry", "another-label", "large-title",
                                        "large-description", NULL});
  nq_declare_published(class, G_TYPE_BOOLEAN,
                       (const char *[]){"large", "distinct", "empty", "has-pins", "can-count",
                                        "can-find-heat", NULL});
  nq_declare_signal(class, "selection-changed", G_TYPE_NONE);
}

static void nq_browser_init(NqBrowser *self) {
  nq_publish_text(self, "another-label", g_strdup(_("Another")));
  nq_publish_text(self, "large-title", g_strdup(""));
  nq_page_model_set_largest_size(NQ_PAGE_MODEL(self), NQ_MAX_COMPLETED_SIZE);
  nq_large_board_init(&self->large, (NqLargeBoardListener){.changed = on_large_board_changed,
                                                           .found_no_other = on_no_other_found,
                                                           .owner = self});
  nq_selection_init(&self->selection, (NqSelectionListener){.changed = on_selection_changed,
                                                            .missed = on_number_missed,
                                                            .owner = self});
  nq_totals_init(&self->totals, (NqTotalsListener){.changed = on_totals_changed, .owner = self});
}

NqBrowser *nq_browser_new(const NqQuery *query, const NqPosition *large_pins) {
  NqBrowser *self = g_object_new(NQ_TYPE_BROWSER, NULL);
  nq_pins_init(&self->pins, large_pins ? nq_position_share(large_pins)
                                       : nq_position_new_from_board(&query->board));
  self->selection.query = *query;
  open_pins(self, *query, 0);
  return self;
}
