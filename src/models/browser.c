#include "browser.h"

#include "browser/captions.h"
#include "estimate.h"
#include "time-left.h"

#include <glib/gi18n.h>

enum { SLIDE_MILLISECONDS = 1100 };

struct _NqBrowser {
  NqPageModel parent;
  NqHistory *history; /* of the size, the pins and the blocks */
  GArray *shown;      /* for each step of the history, the NqSolution that was last on show there */
  guint open_step;    /* the step whose list is open */
  NqSelection selection;
  NqTotals totals;
  gboolean heat_wanted;
  guint slideshow;
};

G_DEFINE_FINAL_TYPE(NqBrowser, nq_browser, NQ_TYPE_PAGE_MODEL)

static const NqBoard *pinned_board(NqBrowser *self) {
  return &nq_history_current(self->history)->board;
}

static NqTotal total_on_show(NqBrowser *self) {
  if (nq_selection_list_is_empty(&self->selection))
    return (NqTotal){.source = NQ_TOTAL_COUNTED, .count = 0};
  return nq_totals_of_list(&self->totals);
}

static void publish_scene(NqBrowser *self) {
  const NqBoard *pins = &self->selection.query.board;
  NqBoard board = *pins;
  if (self->selection.has_current)
    board.queens = nq_board_from_solution(&self->selection.current).queens;
  NqScene *scene = nq_scene_new_from_board(&board);
  scene->marks.conflicts = TRUE;
  nq_marks_add_all(&scene->marks, NQ_MARK_PINNED, &pins->queens);
  if (self->heat_wanted && self->totals.has_heat && self->totals.heat.solutions > 0)
    nq_marks_set_heat(&scene->marks, &self->totals.heat, board.size);
  nq_page_model_set_scene(NQ_PAGE_MODEL(self), scene);
}

static void publish_count_offer(NqBrowser *self) {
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
  nq_publish_text(self, "of-total",
                  total.source == NQ_TOTAL_COUNTED && total.count > 0
                      ? g_strdup_printf(_("of %s"), nq_count_label(total.count).text)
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
  nq_publish_text(
      model, "caption",
      nq_caption_selection(&NQ_BROWSER(model)->selection, nq_page_model_notation(model)));
}

static void on_selection_changed(gpointer browser) {
  NqBrowser *self = browser;
  const NqSelection *selection = &self->selection;
  const gboolean empty = nq_selection_list_is_empty(selection);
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

static NqSolution *shown_at(NqBrowser *self, guint step) {
  if (step >= self->shown->len)
    g_array_set_size(self->shown, step + 1);
  return &g_array_index(self->shown, NqSolution, step);
}

static NqSolution solution_on_show(NqBrowser *self) {
  return self->selection.has_current ? self->selection.current : (NqSolution){0};
}

/* Goes to `shown` if the new list has it. */
static void open_list_at(NqBrowser *self, gboolean distinct, NqSolution shown) {
  const NqQuery query = {.board = *pinned_board(self), .distinct = distinct};
  *shown_at(self, self->open_step) = solution_on_show(self);
  self->open_step = self->history->cursor;
  nq_totals_open(&self->totals, &query);
  nq_selection_open(&self->selection, &query);
  if (nq_board_admits(&query.board, &shown)) {
    const NqSolution listed = distinct ? nq_family_first(&shown, &query.board) : shown;
    nq_selection_go_to_solution(&self->selection, &listed);
  }
  if (self->heat_wanted && nq_is_quick(&query, NQ_WORK_HEAT_MAP))
    nq_totals_find_heat(&self->totals);
  on_totals_changed(self, NULL);
  nq_publish_flag(self, "distinct", distinct);
  nq_publish_flag(self, "has-pins", !nq_board_is_empty(&query.board));
  nq_page_model_changed(NQ_PAGE_MODEL(self));
}

void nq_browser_set_distinct(NqBrowser *browser, gboolean distinct) {
  if (distinct != browser->selection.query.distinct)
    open_list_at(browser, distinct, solution_on_show(browser));
}

static void history_moved(NqPageModel *model) {
  NqBrowser *self = NQ_BROWSER(model);
  open_list_at(self, self->selection.query.distinct, *shown_at(self, self->history->cursor));
}

static void change_pins(NqBrowser *self, const NqBoard *board) {
  if (nq_history_push(self->history, &(NqGame){.board = *board}))
    open_list_at(self, self->selection.query.distinct, solution_on_show(self));
}

void nq_browser_clear_pins(NqBrowser *browser) {
  change_pins(browser, &(NqBoard){.size = pinned_board(browser)->size});
}

static void set_size(NqPageModel *model, int size) {
  NqBrowser *self = NQ_BROWSER(model);
  const gboolean had_pins = !nq_board_is_empty(pinned_board(self));
  const guint step = self->history->cursor;
  change_pins(self, &(NqBoard){.size = size});
  if (had_pins)
    nq_page_model_tell_put_away(model, _("The new size has no pins."), step);
}

static void toggle_pin(NqPageModel *model, NqSquare square) {
  NqBoard board = *pinned_board(NQ_BROWSER(model));
  nq_squares_set(&board.queens, square, !nq_squares_has(&board.queens, square));
  nq_squares_set(&board.blocked, square, FALSE);
  change_pins(NQ_BROWSER(model), &board);
}

static void toggle_block(NqPageModel *model, NqSquare square) {
  NqBoard board = *pinned_board(NQ_BROWSER(model));
  nq_squares_set(&board.blocked, square, !nq_squares_has(&board.blocked, square));
  nq_squares_set(&board.queens, square, FALSE);
  change_pins(NQ_BROWSER(model), &board);
}

static void move(NqPageModel *model, NqMove where) {
  NqSelection *selection = &NQ_BROWSER(model)->selection;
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
  const gboolean fits_pins = nq_board_admits(pinned_board(browser), &image);
  if (!fits_pins) {
    nq_browser_clear_pins(browser);
    nq_page_model_tell_put_away(model, _("Pins cleared, since that solution does not fit them"),
                                browser->history->cursor - 1);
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
  if (nq_selection_is_at_end(&self->selection, NQ_FORWARD))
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
  self->slideshow = g_timeout_add(SLIDE_MILLISECONDS, next_slide, self);
  nq_publish_flag(self, "running", TRUE);
  move(model, nq_selection_is_at_end(&self->selection, NQ_FORWARD) ? NQ_FIRST : NQ_NEXT);
}

static void in_view_changed(NqPageModel *model) {
  if (!nq_page_model_is_in_view(model))
    pause_slideshow(NQ_BROWSER(model));
}

void nq_browser_count(NqBrowser *browser) {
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
  if (wanted)
    find_heat_unless_hopeless(browser);
  else
    nq_background_task_cancel(browser->totals.heat_task);
  publish_scene(browser);
  publish_totals(browser);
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
  return NQ_BROWSER(model)->history;
}

static void remember(NqPageModel *model, NqSavedState *state) {
  state->browsing = NQ_BROWSER(model)->selection.query;
}

static void offer_export(NqPageModel *model, NqExport *export) {
  const NqSelection *selection = &NQ_BROWSER(model)->selection;
  const NqTotal total = total_on_show(NQ_BROWSER(model));
  export->numbering = nq_numbering_ref(selection->numbering);
  export->limit = total.source == NQ_TOTAL_UNKNOWN ? G_MAXUINT64 : total.count;
  if (selection->number)
    export->name =
        g_strdup_printf("queens-%d-%s-%" G_GUINT64_FORMAT, selection->query.board.size,
                        selection->query.distinct ? "distinct" : "solution", selection->number);
}

static void nq_browser_finalize(GObject *object) {
  NqBrowser *self = NQ_BROWSER(object);
  g_clear_handle_id(&self->slideshow, g_source_remove);
  nq_totals_clear(&self->totals);
  nq_selection_clear(&self->selection);
  nq_history_free(self->history);
  g_array_unref(self->shown);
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
                                        NULL});
  nq_declare_published(
      class, G_TYPE_BOOLEAN,
      (const char *[]){"distinct", "empty", "has-pins", "can-count", "can-find-heat", NULL});
  nq_declare_signal(class, "selection-changed", G_TYPE_NONE);
}

static void nq_browser_init(NqBrowser *self) {
  self->shown = g_array_new(FALSE, TRUE, sizeof(NqSolution));
  nq_selection_init(&self->selection, (NqSelectionListener){.changed = on_selection_changed,
                                                            .missed = on_number_missed,
                                                            .owner = self});
  nq_totals_init(&self->totals, (NqTotalsListener){.changed = on_totals_changed, .owner = self});
}

NqBrowser *nq_browser_new(const NqQuery *query) {
  NqBrowser *self = g_object_new(NQ_TYPE_BROWSER, NULL);
  self->history = nq_history_new(&(NqGame){.board = query->board});
  open_list_at(self, query->distinct, (NqSolution){0});
  return self;
}
