#include "learn-page.h"

#include "../fitting-label.h"
#include "../job.h"
#include "../settings.h"
#include "../widgets.h"
#include "explain.h"
#include "panels.h"

#include <math.h>

enum {
  SIDE_WIDTH = 360,
  FRAME_MILLISECONDS = 30,
  LARGEST_TRACED_AT_ONCE = 8,
  PANELS = 3,
  SENTENCE_LINES = 3
};

/* A way to get from one moment to another, by way of a timeline. */
typedef enum {
  TO_STEP,
  TO_NEXT_SOLUTION,
  TO_PREVIOUS_SOLUTION,
  TO_NEXT_BACKTRACK,
  TO_END_OF_CALL
} Jump;

struct _NqLearnPage {
  NqPage parent;
  NqMoment moment;
  NqTimeline *timeline; /* NULL for the instant that it takes to make */
  NqJob *timeline_job;
  gboolean jump_owed;
  Jump owed_jump;
  guint64 owed_step;
  guint timer;
  gint64 stepped_at;
  GtkWidget *sentence, *panels[PANELS], *counters, *bar, *entry, *run_button, *speed_label;
};

G_DEFINE_FINAL_TYPE(NqLearnPage, nq_learn_page, NQ_TYPE_PAGE)

static NqTest chosen_test(void) {
  return g_settings_get_uint(nq_settings(), "learn-test");
}

static double steps_a_second(void) {
  return pow(10, g_settings_get_double(nq_settings(), "learn-speed"));
}

static void refresh(NqLearnPage *self) {
  static void (*const show_panel[PANELS])(GtkWidget *, const NqMoment *, NqTest) = {
      nq_program_panel_show, nq_stack_panel_show, nq_tree_panel_show};
  const NqTest test = chosen_test();
  NqScene scene;
  nq_moment_scene(&self->moment, &scene);
  nq_board_view_show(nq_page_board(NQ_PAGE(self)), &scene, FALSE);
  nq_board_view_set_notation(nq_page_board(NQ_PAGE(self)), nq_test_notation(test));
  nq_status_set(self->sentence, nq_explain_moment(&self->moment, test));
  for (int i = 0; i < PANELS; i++)
    if (gtk_widget_get_mapped(self->panels[i]))
      show_panel[i](self->panels[i], &self->moment, test);
  nq_counters_show(self->counters, &self->moment);
  nq_timeline_bar_show(self->bar, self->timeline, self->moment.step);
  nq_number_entry_set(self->entry, nq_count_label(self->moment.step).text);
  nq_icon_button_set(self->run_button,
                     self->timer ? "media-playback-pause-symbolic"
                                 : "media-playback-start-symbolic",
                     self->timer ? _("Pause") : _("Run"));
  nq_page_moved(NQ_PAGE(self));
}

static void pause_running(NqLearnPage *self) {
  g_clear_handle_id(&self->timer, g_source_remove);
  refresh(self);
}

static guint64 destination(const NqLearnPage *self, Jump jump, guint64 step) {
  switch (jump) {
  case TO_NEXT_SOLUTION:
    return nq_timeline_next_solution(self->timeline, self->moment.step);
  case TO_PREVIOUS_SOLUTION:
    return nq_timeline_previous_solution(self->timeline, self->moment.step);
  case TO_NEXT_BACKTRACK:
    return nq_moment_next_backtrack(&self->moment);
  case TO_END_OF_CALL:
    return nq_timeline_after_call(self->timeline, &self->moment);
  default:
    return step;
  }
}

static void jump_to(NqLearnPage *self, Jump jump, guint64 step) {
  self->jump_owed = !self->timeline;
  self->owed_jump = jump;
  self->owed_step = step;
  if (self->timeline)
    self->moment = nq_timeline_seek(self->timeline, destination(self, jump, step));
  pause_running(self);
}

static void go_to(NqPage *page, guint64 step) {
  jump_to(NQ_LEARN_PAGE(page), TO_STEP, step);
}

static void move(NqPage *page, NqMove where) {
  const NqLearnPage *self = NQ_LEARN_PAGE(page);
  const guint64 step = self->jump_owed && self->owed_jump == TO_STEP
                           ? MIN(self->owed_step, G_MAXUINT32)
                           : self->moment.step;
  go_to(page, (const guint64[]){0, step - (step > 0), step + 1, G_MAXUINT32}[where]);
}

static gboolean can_move(NqPage *page, NqMove where) {
  const NqLearnPage *self = NQ_LEARN_PAGE(page);
  if (self->jump_owed)
    return TRUE;
  return where == NQ_FIRST || where == NQ_PREVIOUS ? self->moment.step > 0
                                                   : self->moment.kind != NQ_STEP_END;
}

static void schedule(NqLearnPage *self);

static gboolean on_time(gpointer data) {
  NqLearnPage *self = data;
  const gint64 now = g_get_monotonic_time();
  const double due = MIN((double)(now - self->stepped_at) / G_USEC_PER_SEC, 0.2) * steps_a_second();
  self->stepped_at = now;
  for (int steps = MAX(1, (int)lround(due)); steps > 0; steps--)
    nq_moment_advance(&self->moment);
  self->timer = 0;
  if (self->moment.kind != NQ_STEP_END)
    schedule(self);
  refresh(self);
  return G_SOURCE_REMOVE;
}

/* Below drawing in priority, so that a slow machine shows fewer moments and stays responsive. */
static void schedule(NqLearnPage *self) {
  g_clear_handle_id(&self->timer, g_source_remove);
  self->timer = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE,
                                   (guint)MAX(1000 / steps_a_second(), FRAME_MILLISECONDS), on_time,
                                   self, NULL);
}

static void toggle_running(NqPage *page) {
  NqLearnPage *self = NQ_LEARN_PAGE(page);
  if (self->timer) {
    pause_running(self);
    return;
  }
  if (!nq_moment_advance(&self->moment))
    self->moment = nq_moment_start(self->moment.size);
  self->stepped_at = g_get_monotonic_time();
  schedule(self);
  refresh(self);
}

typedef struct {
  int size;
  NqTimeline *timeline;
} Tracing;

static gboolean trace_work(gpointer data, NqJob *job, GError **error) {
  Tracing *tracing = data;
  tracing->timeline = nq_timeline_new(tracing->size, nq_job_watch(job));
  return TRUE;
}

static void trace_done(gpointer owner, gpointer data, const GError *error) {
  NqLearnPage *self = owner;
  self->timeline = g_steal_pointer(&((Tracing *)data)->timeline);
  if (self->jump_owed)
    jump_to(self, self->owed_jump, self->owed_step);
  refresh(self);
}

static void tracing_free(gpointer data) {
  g_clear_pointer(&((Tracing *)data)->timeline, nq_timeline_free);
  g_free(data);
}

static void set_size(NqPage *page, int size) {
  static const NqJobType type = {trace_work, trace_done, tracing_free};
  NqLearnPage *self = NQ_LEARN_PAGE(page);
  nq_job_cancel(&self->timeline_job);
  nq_timeline_bar_show(self->bar, NULL, 0);
  g_clear_pointer(&self->timeline, nq_timeline_free);
  self->moment = nq_moment_start(size);
  self->jump_owed = FALSE;
  if (size <= LARGEST_TRACED_AT_ONCE)
    self->timeline = nq_timeline_new(size, NULL);
  else
    nq_job_start(&self->timeline_job, &type, g_memdup2(&(Tracing){size}, sizeof(Tracing)), self);
  pause_running(self);
  nq_page_changed(page);
}

static void focus_number(NqPage *page) {
  gtk_widget_grab_focus(NQ_LEARN_PAGE(page)->entry);
}

static void remember(NqPage *page, NqSavedState *state) {
  state->learn_size = nq_page_size(page);
}

static void offer_export(NqPage *page, NqExport *export) {
  export->moment = NQ_LEARN_PAGE(page)->moment;
  export->name = g_strdup_printf("queens-%d-step-%u", export->moment.size, export->moment.step);
  export->footnote = nq_explain_moment(&export->moment, chosen_test());
  export->style.notation = nq_test_notation(chosen_test());
}

static void on_jump_action(GSimpleAction *action, GVariant *parameter, gpointer page);

static const GActionEntry ACTIONS[] = {{"next-solution", on_jump_action},
                                       {"previous-solution", on_jump_action},
                                       {"next-backtrack", on_jump_action},
                                       {"finish-call", on_jump_action}};

static void on_jump_action(GSimpleAction *action, GVariant *parameter, gpointer page) {
  for (guint i = 0; i < G_N_ELEMENTS(ACTIONS); i++)
    if (g_str_equal(ACTIONS[i].name, g_action_get_name(G_ACTION(action))))
      jump_to(page, TO_NEXT_SOLUTION + i, 0);
}

static void on_speed_changed(NqLearnPage *self) {
  const double speed = steps_a_second();
  g_autofree char *figure = speed < 3 ? g_strdup_printf("%.1f", speed)
                                      : g_strdup(nq_count_label((guint64)llround(speed)).text);
  g_autofree char *text = g_strdup_printf(_("%s/s"), figure);
  gtk_label_set_text(GTK_LABEL(self->speed_label), text);
  if (self->timer)
    schedule(self);
}

static void on_tab_toggled(GtkToggleButton *tab, GtkWidget *panel) {
  if (gtk_toggle_button_get_active(tab))
    gtk_stack_set_visible_child(GTK_STACK(gtk_widget_get_parent(panel)), panel);
}

static GtkWidget *build_side(NqLearnPage *self) {
  const char *const titles[PANELS] = {_("Program"), _("Stack"), _("Tree")};
  self->panels[0] = nq_program_panel_new();
  self->panels[1] = nq_stack_panel_new();
  self->panels[2] = nq_tree_panel_new();
  GtkWidget *stack = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, "hexpand", FALSE, NULL);
  GtkWidget *tabs = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  for (int i = 0; i < PANELS; i++) {
    gtk_stack_add_titled(GTK_STACK(stack), self->panels[i], titles[i], titles[i]);
    g_signal_connect_data(self->panels[i], "map", G_CALLBACK(refresh), self, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    GtkWidget *tab = nq_toggle(titles[i], NULL);
    g_object_set(tab, "group", gtk_widget_get_first_child(tabs), "active", i == 0, NULL);
    g_signal_connect(tab, "toggled", G_CALLBACK(on_tab_toggled), self->panels[i]);
    gtk_box_append(GTK_BOX(tabs), tab);
  }
  self->counters = nq_counters_new();
  return nq_column(0, nq_styled(tabs, "linked controls"), stack,
                   gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), self->counters);
}

/* The sentence has room for three lines, so that the board holds still unless it is very narrow. */
static GtkWidget *build_top_line(NqLearnPage *self) {
  self->sentence = nq_status("sentence under-notice");
  g_object_set(self->sentence, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  g_autofree char *blank_lines = g_strnfill(SENTENCE_LINES - 1, '\n');
  GtkWidget *strut = g_object_new(GTK_TYPE_LABEL, "label", blank_lines, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  return nq_row(0, nq_styled(strut, "sentence"), nq_steady(nq_expanding(self->sentence)));
}

static GtkWidget *build_footer(NqLearnPage *self) {
  self->bar = nq_timeline_bar_new();
  self->entry = nq_centred(nq_number_entry_new(_("Step number")));
  self->run_button = nq_styled(nq_icon_button("media-playback-start-symbolic", _("Run"), "win.run"),
                               "suggested-action");
  self->speed_label =
      nq_styled(g_object_new(GTK_TYPE_LABEL, "width-chars", 6, "xalign", 0.0, NULL), "numeric");
  GtkWidget *speed =
      nq_named(gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, log10(0.5), 4, 0.1),
               _("Steps a second"));
  g_object_set(speed, "hexpand", TRUE, "width-request", 48, "round-digits", 1, NULL);
  nq_with_tooltip(speed, _("Steps a second"));
  g_settings_bind(nq_settings(), "learn-speed", gtk_range_get_adjustment(GTK_RANGE(speed)), "value",
                  G_SETTINGS_BIND_DEFAULT);
  GtkWidget *transport = nq_row(
      0,
      nq_icon_button("media-skip-backward-symbolic", _("Previous solution"),
                     "win.previous-solution"),
      nq_icon_button("go-previous-symbolic", _("One step back"), "win.previous"), self->run_button,
      nq_icon_button("go-next-symbolic", _("One step forward"), "win.next"),
      nq_icon_button("media-skip-forward-symbolic", _("Next solution"), "win.next-solution"));
  GtkWidget *skips = nq_row(0, nq_button(_("Next Backtrack"), "win.next-backtrack"),
                            nq_button(_("Finish This Call"), "win.finish-call"));

  GtkWidget *pace =
      g_object_new(ADW_TYPE_CLAMP, "child",
                   nq_row(0, nq_fitting_label_new(_("Speed"), ""), speed, self->speed_label),
                   "maximum-size", 340, "tightening-threshold", 340, "hexpand", TRUE, NULL);
  GtkWidget *buttons =
      nq_row(6, nq_icon_button("view-refresh-symbolic", _("Restart"), "win.first"),
             nq_left_to_right(nq_styled(transport, "linked")), nq_styled(skips, "linked"), pace);
  return nq_styled(
      nq_column(2, nq_row(6, gtk_label_new(_("Step")), self->entry, self->bar), buttons),
      "controls");
}

static gboolean nq_learn_page_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(NQ_LEARN_PAGE(widget)->run_button);
}

static void nq_learn_page_dispose(GObject *object) {
  NqLearnPage *self = NQ_LEARN_PAGE(object);
  g_clear_handle_id(&self->timer, g_source_remove);
  nq_job_cancel(&self->timeline_job);
  g_clear_pointer(&self->timeline, nq_timeline_free);
  G_OBJECT_CLASS(nq_learn_page_parent_class)->dispose(object);
}

static void nq_learn_page_class_init(NqLearnPageClass *class) {
  NqPageClass *page = NQ_PAGE_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = nq_learn_page_dispose;
  GTK_WIDGET_CLASS(class)->grab_focus = nq_learn_page_grab_focus;
  page->set_size = set_size;
  page->remember = remember;
  page->offer_export = offer_export;
  page->move = move;
  page->can_move = can_move;
  page->go_to = go_to;
  page->focus_number = focus_number;
  page->toggle_running = toggle_running;
  page->actions = ACTIONS;
  page->action_count = G_N_ELEMENTS(ACTIONS);
}

static void nq_learn_page_init(NqLearnPage *self) {
  nq_page_lay_out(NQ_PAGE(self), (NqPageParts){.side = build_side(self),
                                               .side_width = SIDE_WIDTH,
                                               .top_line = build_top_line(self),
                                               .footer = build_footer(self)});
  g_signal_connect_object(nq_settings(), "changed::learn-speed", G_CALLBACK(on_speed_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(nq_settings(), "changed::learn-test", G_CALLBACK(refresh), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(nq_settings(), "changed::learn-language", G_CALLBACK(refresh), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect(self, "unmap", G_CALLBACK(pause_running), NULL);
  on_speed_changed(self);
}

NqPage *nq_learn_page_new(const NqSavedState *state) {
  NqPage *page = g_object_new(NQ_TYPE_LEARN_PAGE, NULL);
  set_size(page, state->learn_size);
  return page;
}
