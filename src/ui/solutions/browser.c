#include "browser.h"

enum { MOST_STEPS_OWED = 1000, LARGEST_WORTH_NUMBERING = 18 };
static const double SECONDS_TO_FIND_A_NUMBER = 4;

static gboolean current_row(const NqBrowser *browser, guint *index) {
  return browser->has_current && nq_stretch_find(browser->stretch, &browser->current, index);
}

/* Numbers spread from wherever one is known: the selection, the stretch, or the total at its end.
 */
static void settle_numbers(NqBrowser *browser) {
  NqStretch *stretch = browser->stretch;
  const guint length = nq_stretch_length(stretch);
  guint index = 0;
  if (length > 0 && !nq_stretch_number(stretch, 0) && nq_stretch_is_at_end(stretch, NQ_FORWARD))
    nq_stretch_set_number(stretch, length - 1, browser->total);
  if (current_row(browser, &index)) {
    nq_stretch_set_number(stretch, index, browser->number);
    browser->number = nq_stretch_number(stretch, index);
  }
}

static void select_row(NqBrowser *browser, guint index) {
  browser->has_current = TRUE;
  browser->current = *nq_stretch_solution(browser->stretch, index);
  browser->number = nq_stretch_number(browser->stretch, index);
  nq_stretch_reader_at(browser->stretch, index);
}

static void catch_up(NqBrowser *browser) {
  const int length = (int)nq_stretch_length(browser->stretch);
  guint index = 0;
  if (!browser->has_current && length > 0)
    select_row(browser, browser->awaited_from == NQ_FORWARD ? 0 : (guint)length - 1);
  if (browser->steps_owed && current_row(browser, &index)) {
    const int reached = CLAMP((int)index + browser->steps_owed, 0, length - 1);
    const gboolean more_to_come =
        !nq_stretch_is_at_end(browser->stretch, browser->steps_owed > 0 ? NQ_FORWARD : NQ_BACKWARD);
    browser->steps_owed = more_to_come ? browser->steps_owed - (reached - (int)index) : 0;
    settle_numbers(browser);
    select_row(browser, (guint)reached);
  }
  settle_numbers(browser);
  browser->changed(browser->owner);
}

void nq_browser_init(NqBrowser *browser, void (*changed)(gpointer owner), gpointer owner) {
  *browser = (NqBrowser){.stretch = nq_stretch_new(), .changed = changed, .owner = owner};
  g_signal_connect_swapped(browser->stretch, "changed", G_CALLBACK(catch_up), browser);
}

static void abandon_journey(NqBrowser *browser) {
  nq_job_cancel(&browser->jump_job);
  browser->steps_owed = 0;
}

void nq_browser_clear(NqBrowser *browser) {
  abandon_journey(browser);
  nq_job_cancel(&browser->number_job);
  if (browser->stretch)
    g_signal_handlers_disconnect_by_data(browser->stretch, browser);
  g_clear_object(&browser->stretch);
  g_clear_pointer(&browser->numbering, nq_numbering_unref);
}

static void restart(NqBrowser *browser, NqDirection direction) {
  abandon_journey(browser);
  nq_job_cancel(&browser->number_job);
  browser->has_current = FALSE;
  browser->number = 0;
  browser->awaited_from = direction;
  nq_stretch_restart(browser->stretch, &browser->query, direction);
  catch_up(browser);
}

void nq_browser_open(NqBrowser *browser, const NqQuery *query) {
  browser->query = *query;
  browser->total = 0;
  g_clear_pointer(&browser->numbering, nq_numbering_unref);
  browser->numbering = nq_numbering_new(query, NULL, 0);
  restart(browser, NQ_FORWARD);
}

void nq_browser_set_total(NqBrowser *browser, guint64 total) {
  browser->total = total;
  catch_up(browser);
}

void nq_browser_select_row(NqBrowser *browser, guint index) {
  abandon_journey(browser);
  select_row(browser, index);
  catch_up(browser);
}

void nq_browser_go_to_end(NqBrowser *browser, NqDirection direction) {
  const guint length = nq_stretch_length(browser->stretch);
  if (length > 0 && nq_stretch_is_at_end(browser->stretch, direction))
    nq_browser_select_row(browser, direction == NQ_FORWARD ? length - 1 : 0);
  else
    restart(browser, direction == NQ_FORWARD ? NQ_BACKWARD : NQ_FORWARD);
}

static void arrive(NqBrowser *browser, const NqSolution *solution, guint64 number) {
  browser->has_current = TRUE;
  browser->current = *solution;
  browser->number = number;
  guint index = 0;
  if (current_row(browser, &index))
    nq_stretch_reader_at(browser->stretch, index);
  else
    nq_stretch_anchor(browser->stretch, solution);
  catch_up(browser);
}

void nq_browser_step(NqBrowser *browser, NqDirection direction) {
  nq_job_cancel(&browser->jump_job);
  browser->steps_owed = CLAMP(browser->steps_owed + (direction == NQ_FORWARD ? 1 : -1),
                              -MOST_STEPS_OWED, MOST_STEPS_OWED);
  /* The reader may have scrolled so far that the selection has left the stretch. */
  if (browser->has_current)
    arrive(browser, &browser->current, browser->number);
}

typedef struct {
  NqNumbering *numbering;
  guint64 number;
  NqSolution solution;
  NqAnswer answer;
} Lookup;

static Lookup *lookup_new(const NqBrowser *browser, guint64 number) {
  const Lookup lookup = {nq_numbering_ref(browser->numbering), number, browser->current};
  return g_memdup2(&lookup, sizeof lookup);
}

static void lookup_free(gpointer data) {
  nq_numbering_unref(((Lookup *)data)->numbering);
  g_free(data);
}

static void miss(NqBrowser *browser, guint64 number) {
  browser->missed_number = number;
  browser->changed(browser->owner);
  browser->missed_number = 0;
}

static gboolean jump_work(gpointer data, NqJob *job, GError **error) {
  Lookup *lookup = data;
  lookup->answer = nq_numbering_solution(lookup->numbering, lookup->number, &lookup->solution,
                                         nq_job_watch(job));
  return TRUE;
}

static void jump_done(gpointer owner, gpointer data, const GError *error) {
  const Lookup *lookup = data;
  if (lookup->answer == NQ_YES)
    arrive(owner, &lookup->solution, lookup->number);
  else
    miss(owner, lookup->answer == NQ_NO ? lookup->number : 0);
}

void nq_browser_go_to_number(NqBrowser *browser, guint64 number) {
  static const NqJobType type = {jump_work, jump_done, lookup_free};
  const guint64 first = nq_stretch_number(browser->stretch, 0);
  abandon_journey(browser);
  if (first && number >= first && number - first < nq_stretch_length(browser->stretch)) {
    nq_browser_select_row(browser, (guint)(number - first));
  } else if (browser->total && number > browser->total) {
    miss(browser, number);
  } else if (browser->total && browser->total - number < MOST_STEPS_OWED &&
             number > MOST_STEPS_OWED) {
    nq_browser_go_to_end(browser, NQ_FORWARD);
    browser->steps_owed = -(int)(browser->total - number);
    catch_up(browser);
  } else {
    nq_job_start(&browser->jump_job, &type, lookup_new(browser, number), browser);
  }
}

static gboolean number_work(gpointer data, NqJob *job, GError **error) {
  Lookup *lookup = data;
  NqWatch brief = nq_watch_for(nq_job_watch(job), SECONDS_TO_FIND_A_NUMBER);
  lookup->number = nq_numbering_number(lookup->numbering, &lookup->solution, &brief);
  return TRUE;
}

static void number_done(gpointer owner, gpointer data, const GError *error) {
  NqBrowser *browser = owner;
  const Lookup *lookup = data;
  guint index = 0;
  if (nq_stretch_find(browser->stretch, &lookup->solution, &index))
    nq_stretch_set_number(browser->stretch, index, lookup->number);
  catch_up(browser);
}

void nq_browser_go_to_solution(NqBrowser *browser, const NqSolution *solution) {
  static const NqJobType type = {number_work, number_done, lookup_free};
  const NqBoard *board = &browser->query.board;
  abandon_journey(browser);
  arrive(browser, solution, 0);
  if (!browser->number && board->size - nq_squares_count(&board->queens) <= LARGEST_WORTH_NUMBERING)
    nq_job_start(&browser->number_job, &type, lookup_new(browser, 0), browser);
}

gboolean nq_browser_is_at_end(const NqBrowser *browser, NqDirection direction) {
  guint index = 0;
  return nq_browser_list_is_empty(browser) ||
         (current_row(browser, &index) && nq_stretch_is_at_end(browser->stretch, direction) &&
          index == (direction == NQ_FORWARD ? nq_stretch_length(browser->stretch) - 1 : 0));
}

gboolean nq_browser_list_is_empty(const NqBrowser *browser) {
  return nq_stretch_length(browser->stretch) == 0 &&
         nq_stretch_is_at_end(browser->stretch, NQ_FORWARD) &&
         nq_stretch_is_at_end(browser->stretch, NQ_BACKWARD);
}
