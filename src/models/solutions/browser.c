#include "models/solutions/browser.h"

#include "models/solutions/captions.h"
#include "models/solutions/pins.h"
#include "solver/estimate.h"
#include "text/time-left.h"

#include <glib/gi18n.h>

enum { SLIDE_MILLISECONDS = 1100, NO_COUNT_WANTED = -1 };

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
  double count_seconds; /* from seconds_to_count(), which is too slow for a getter */
  gboolean was_empty;   /* the list, when the properties were last notified */
  guint slideshow;
};

G_DEFINE_FINAL_TYPE(NqBrowser, nq_browser, NQ_TYPE_PAGE_MODEL)

enum {
  PROP_0,
  PROP_CAPTION,
  PROP_ADVICE,
  PROP_NUMBER,
  PROP_TOTAL,
  PROP_OF_TOTAL,
  PROP_ALL_LABEL,
  PROP_DISTINCT_LABEL,
  PROP_COUNT_LABEL,
  PROP_COUNT_TIME,
  PROP_SYMMETRY_LABEL,
  PROP_ANOTHER_LABEL,
  PROP_LARGE_TITLE,
  PROP_LARGE_DESCRIPTION,
  PROP_LARGE,
  PROP_EMPTY,
  PROP_DISTINCT,
  PROP_ONLY_SYMMETRIC,
  PROP_HAS_PINS,
  PROP_HAS_COUNT_TIME,
  PROP_CAN_COUNT,
  PROP_CAN_FIND_HEAT,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum { SELECTION_CHANGED, N_SIGNALS };
static guint signals[N_SIGNALS];

gboolean nq_browser_is_large(NqBrowser *browser) {
  return browser->large.pins != NULL;
}

gboolean nq_browser_is_empty(NqBrowser *browser) {
  return !nq_browser_is_large(browser) && nq_selection_list_is_empty(&browser->selection);
}

const NqQuery *nq_browser_query(NqBrowser *browser) {
  return &browser->selection.query;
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

static void update_scene(NqBrowser *self) {
  nq_page_model_set_scene(NQ_PAGE_MODEL(self), nq_browser_is_large(self)
                                                   ? nq_large_board_scene(&self->large)
                                                   : scene_of_selection(self));
}

static char *make_caption(NqBrowser *self) {
  const NqNotation notation = nq_page_model_notation(NQ_PAGE_MODEL(self));
  if (nq_browser_is_large(self))
    return nq_caption_large_board(&self->large, notation);
  if (shows_heat(self) && self->heat_options.alone)
    return g_strdup(_("The heat map of the whole list"));
  return nq_caption_selection(&self->selection, notation);
}

/* How long the count would take; or NO_COUNT_WANTED, if the total is known or on its way. */
static double seconds_to_count(NqBrowser *self) {
  if (nq_browser_is_large(self) || total_on_show(self).source == NQ_TOTAL_COUNTED ||
      nq_totals_is_counting(&self->totals))
    return NO_COUNT_WANTED;
  return nq_estimate_seconds(&self->totals.query, NQ_WORK_COUNT);
}

static void notify_properties(NqBrowser *self) {
  self->was_empty = nq_browser_is_empty(self);
  self->count_seconds = seconds_to_count(self);
  for (guint id = PROP_0 + 1; id < N_PROPS; id++)
    g_object_notify_by_pspec(G_OBJECT(self), properties[id]);
}

static void notify_caption(NqPageModel *model) {
  g_object_notify_by_pspec(G_OBJECT(model), properties[PROP_CAPTION]);
}

static void update_moves(NqBrowser *self) {
  const NqSelection *selection = &self->selection;
  const gboolean moving = nq_selection_is_moving(selection);
  nq_page_model_set_can_move(NQ_PAGE_MODEL(self),
                             moving || !nq_selection_is_at_end(selection, NQ_BACKWARD),
                             moving || !nq_selection_is_at_end(selection, NQ_FORWARD));
}

static void on_large_board_changed(gpointer browser) {
  NqBrowser *self = browser;
  update_scene(self);
  notify_properties(self);
  nq_page_model_set_can_move(browser, FALSE, nq_large_board_may_have_another(&self->large));
}

static void on_no_other_found(gpointer browser) {
  nq_page_model_tell(browser, "%s", _("No other solution fits these pins and blocks."));
}

static void on_selection_changed(gpointer browser) {
  NqBrowser *self = browser;
  if (nq_browser_is_large(self))
    return;
  update_scene(self);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_CAPTION]);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_ADVICE]);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_NUMBER]);
  if (nq_browser_is_empty(self) != self->was_empty)
    notify_properties(self);
  g_signal_emit(self, signals[SELECTION_CHANGED], 0);
  update_moves(self);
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
    nq_page_model_tell_failure(browser, error);
  nq_selection_set_total(&self->selection, nq_totals_of_list(&self->totals).count);
  notify_properties(self);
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
  g_signal_emit(self, signals[SELECTION_CHANGED], 0);
}

static void note_what_is_shown(NqBrowser *self) {
  NqShownSolution *shown = nq_pins_shown_at(&self->pins, self->open_step);
  g_bytes_unref(shown->large);
  *shown =
      (NqShownSolution){.small = solution_on_show(self),
                        .large = self->large.solution ? g_bytes_ref(self->large.solution) : NULL};
}

/* Opens the current pins with the query's other choices. It goes to the solution that was last on
 * show at `like_step`, if that fits. */
static void open_pins(NqBrowser *self, NqQuery query, guint like_step) {
  note_what_is_shown(self);
  self->open_step = self->pins.history->cursor;
  const NqPosition *pins = nq_pins_current(&self->pins);
  const NqShownSolution *shown = nq_pins_shown_at(&self->pins, like_step);
  g_object_freeze_notify(G_OBJECT(self));
  if (nq_position_to_board(pins, &query.board))
    open_list_at(self, &query, shown->small);
  else
    open_large_board(self, shown->large);
  g_object_thaw_notify(G_OBJECT(self));
  nq_page_model_changed(NQ_PAGE_MODEL(self));
}

/* Tells the user so where there is none. */
static gboolean require_list(NqBrowser *self) {
  if (nq_browser_is_large(self))
    nq_page_model_tell(NQ_PAGE_MODEL(self), _("Above size %d there is no numbered list."),
                       NQ_MAX_SIZE);
  return !nq_browser_is_large(self);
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
    nq_page_model_tell_with_undo(model, _("The new size has no pins."), step);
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
  if (nq_browser_is_large(self) && where == NQ_NEXT) {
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
  update_moves(NQ_BROWSER(model));
}

void nq_browser_go_to_image(NqBrowser *browser, NqSymmetry symmetry) {
  NqPageModel *model = NQ_PAGE_MODEL(browser);
  if (!browser->selection.has_current)
    return;
  const NqSolution image = nq_solution_image(&browser->selection.current, symmetry);
  const gboolean fits_pins = nq_board_admits(&browser->selection.query.board, &image);
  if (!fits_pins) {
    nq_browser_clear_pins(browser);
    nq_page_model_tell_with_undo(model, _("Pins cleared, since that solution does not fit them"),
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
  nq_page_model_set_running(NQ_PAGE_MODEL(self), FALSE);
}

static gboolean next_slide(gpointer data) {
  NqBrowser *self = data;
  if (nq_browser_is_large(self) || nq_selection_is_at_end(&self->selection, NQ_FORWARD))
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
  nq_page_model_set_running(NQ_PAGE_MODEL(self), TRUE);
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
  notify_properties(browser);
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
  if (nq_browser_is_large(browser)) {
    if (wanted)
      nq_page_model_tell(NQ_PAGE_MODEL(browser), _("A heat map needs a size up to %d"),
                         NQ_MAX_SIZE);
    return;
  }
  if (wanted)
    find_heat_unless_hopeless(browser);
  else
    nq_background_task_cancel(browser->totals.heat_task);
  update_scene(browser);
  notify_properties(browser);
}

void nq_browser_set_heat_options(NqBrowser *browser, NqHeatOptions options) {
  browser->heat_options = options;
  update_scene(browser);
  notify_caption(NQ_PAGE_MODEL(browser));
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
  if (nq_browser_is_large(NQ_BROWSER(model)))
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

static char *get_string(NqBrowser *self, guint id) {
  const NqTotals *totals = &self->totals;
  const gboolean large = nq_browser_is_large(self);
  switch (id) {
  case PROP_CAPTION:
    return make_caption(self);
  case PROP_ADVICE:
    return nq_caption_browsing_advice(large ? NULL : &self->selection);
  case PROP_NUMBER:
    return g_strdup(self->selection.number ? nq_count_label(self->selection.number).text : "");
  case PROP_TOTAL:
    return large ? nq_caption_pins(self->large.pins)
                 : nq_caption_total(totals, total_on_show(self));
  case PROP_OF_TOTAL:
    return nq_caption_of_total(totals, total_on_show(self));
  case PROP_ALL_LABEL:
    return nq_caption_tab(&totals->known, FALSE);
  case PROP_DISTINCT_LABEL:
    return nq_caption_tab(&totals->known, TRUE);
  case PROP_COUNT_LABEL:
    return nq_caption_count_button(large ? NULL : totals);
  case PROP_COUNT_TIME:
    return self->count_seconds == NO_COUNT_WANTED ? NULL
                                                  : nq_caption_count_time(self->count_seconds);
  case PROP_SYMMETRY_LABEL:
    return nq_caption_symmetry(self->selection.query.turn);
  case PROP_ANOTHER_LABEL:
    return nq_caption_another_button(&self->large);
  case PROP_LARGE_TITLE:
    return g_strdup(self->large.has_none ? _("No Solutions") : _("One at a Time"));
  case PROP_LARGE_DESCRIPTION:
    return nq_caption_large_panel(&self->large);
  default:
    g_return_val_if_reached(NULL);
  }
}

static gboolean get_boolean(NqBrowser *self, guint id) {
  const gboolean large = nq_browser_is_large(self);
  switch (id) {
  case PROP_LARGE:
    return large;
  case PROP_EMPTY:
    return nq_browser_is_empty(self);
  case PROP_DISTINCT:
    return self->selection.query.distinct;
  case PROP_ONLY_SYMMETRIC:
    return !large && self->selection.query.turn != NQ_IDENTITY;
  case PROP_HAS_PINS:
    return !nq_position_is_empty(nq_pins_current(&self->pins));
  case PROP_HAS_COUNT_TIME:
    return self->count_seconds != NO_COUNT_WANTED;
  case PROP_CAN_COUNT:
    return nq_background_task_is_running(self->totals.count_task) ||
           (self->count_seconds != NO_COUNT_WANTED && self->count_seconds <= NQ_HOPELESS_SECONDS);
  case PROP_CAN_FIND_HEAT:
    return !large && self->heat_wanted && !self->totals.has_heat &&
           !nq_background_task_is_running(self->totals.heat_task);
  default:
    g_return_val_if_reached(FALSE);
  }
}

static void nq_browser_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec) {
  if (G_VALUE_HOLDS_STRING(value))
    g_value_take_string(value, get_string(NQ_BROWSER(object), id));
  else
    g_value_set_boolean(value, get_boolean(NQ_BROWSER(object), id));
}

static void nq_browser_class_init(NqBrowserClass *class) {
  G_OBJECT_CLASS(class)->get_property = nq_browser_get_property;
  NqPageModelClass *model = NQ_PAGE_MODEL_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = nq_browser_finalize;
  model->set_size = set_size;
  model->remember = remember;
  model->offer_export = offer_export;
  model->in_view_changed = in_view_changed;
  model->notation_changed = notify_caption;
  model->move = move;
  model->go_to = go_to;
  model->toggle_running = toggle_slideshow;
  model->toggle_queen = toggle_pin;
  model->toggle_mark = toggle_block;
  model->history = history;
  model->history_moved = history_moved;

  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  properties[PROP_CAPTION] = g_param_spec_string("caption", NULL, NULL, NULL, flags);
  properties[PROP_ADVICE] = g_param_spec_string("advice", NULL, NULL, NULL, flags);
  properties[PROP_NUMBER] = g_param_spec_string("number", NULL, NULL, NULL, flags);
  properties[PROP_TOTAL] = g_param_spec_string("total", NULL, NULL, NULL, flags);
  properties[PROP_OF_TOTAL] = g_param_spec_string("of-total", NULL, NULL, NULL, flags);
  properties[PROP_ALL_LABEL] = g_param_spec_string("all-label", NULL, NULL, NULL, flags);
  properties[PROP_DISTINCT_LABEL] = g_param_spec_string("distinct-label", NULL, NULL, NULL, flags);
  properties[PROP_COUNT_LABEL] = g_param_spec_string("count-label", NULL, NULL, NULL, flags);
  properties[PROP_COUNT_TIME] = g_param_spec_string("count-time", NULL, NULL, NULL, flags);
  properties[PROP_SYMMETRY_LABEL] = g_param_spec_string("symmetry-label", NULL, NULL, NULL, flags);
  properties[PROP_ANOTHER_LABEL] = g_param_spec_string("another-label", NULL, NULL, NULL, flags);
  properties[PROP_LARGE_TITLE] = g_param_spec_string("large-title", NULL, NULL, NULL, flags);
  properties[PROP_LARGE_DESCRIPTION] =
      g_param_spec_string("large-description", NULL, NULL, NULL, flags);
  properties[PROP_LARGE] = g_param_spec_boolean("large", NULL, NULL, FALSE, flags);
  properties[PROP_EMPTY] = g_param_spec_boolean("empty", NULL, NULL, FALSE, flags);
  properties[PROP_DISTINCT] = g_param_spec_boolean("distinct", NULL, NULL, FALSE, flags);
  properties[PROP_ONLY_SYMMETRIC] =
      g_param_spec_boolean("only-symmetric", NULL, NULL, FALSE, flags);
  properties[PROP_HAS_PINS] = g_param_spec_boolean("has-pins", NULL, NULL, FALSE, flags);
  properties[PROP_HAS_COUNT_TIME] =
      g_param_spec_boolean("has-count-time", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_COUNT] = g_param_spec_boolean("can-count", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_FIND_HEAT] = g_param_spec_boolean("can-find-heat", NULL, NULL, FALSE, flags);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);

  signals[SELECTION_CHANGED] = g_signal_new("selection-changed", G_TYPE_FROM_CLASS(class),
                                            G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void nq_browser_init(NqBrowser *self) {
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
