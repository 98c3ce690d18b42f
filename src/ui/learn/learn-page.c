#include "ui/learn/learn-page.h"

#include "models/learn/bug-watching.h"
#include "models/learn/own-program.h"
#include "models/learn/restarts.h"
#include "ui/board/board-input.h"
#include "ui/learn/bug-bar.h"
#include "ui/learn/homework-panel.h"
#include "ui/learn/learn-settings.h"
#include "ui/learn/own-program-bar.h"
#include "ui/learn/panel-layout.h"
#include "ui/learn/step-controls.h"
#include "ui/learn/text-size.h"
#include "ui/learn/tutor-bar.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/widgets.h"

static const double HOMEWORKS_SHARE = 0.58; /* of the page's width */

struct _NqLearnPage {
  NqPage parent;
  NqLessonPlayer *player;
  NqTutor *tutor;
  NqRestarts *restarts;
  NqTextSize *text_size;
  NqPanelLayout *panels;
  NqCalculationView *calculation;
  NqStepControls *step_controls;
  NqHomeworkPanel *homework_panel;
  NqTutorBar *tutor_bar;
  NqBugBar *bug_bar;
  NqOwnProgramBar *own_program_bar;
  GtkWidget *restarts_label;
  NqJob *variable_job;
  GtkEventController *window_events; /* which the window owns */
};

G_DEFINE_FINAL_TYPE(NqLearnPage, nq_learn_page, NQ_TYPE_PAGE)

static NqLessonPlayer *player_of(gpointer page) {
  return NQ_LEARN_PAGE(page)->player;
}

static NqTutor *tutor_of(gpointer page) {
  return NQ_LEARN_PAGE(page)->tutor;
}

static NqLessonPlayer *player_for_action(gpointer page) {
  nq_page_model_expect_action(NQ_PAGE_MODEL(player_of(page)));
  return player_of(page);
}

static const NqLesson *lesson_of(gpointer page) {
  return nq_lesson_player_state(player_of(page))->lesson;
}

/* NULL outside the course. */
static const NqChapter *current_chapter(NqLearnPage *self) {
  const int number = nq_tutor_chapter(self->tutor);
  return number > 0 ? nq_chapter(number) : NULL;
}

static gboolean is_in(NqLearnPage *self, NqChapterKind kind) {
  return nq_progress_is_in(nq_tutor_progress(self->tutor), kind);
}

static gboolean is_asking(gpointer page) {
  return nq_tutor_mode(tutor_of(page)) != NQ_FREE_STEPPING;
}

static void show_step(NqLearnPage *self) {
  nq_board_view_set_notation(nq_page_board(NQ_PAGE(self)),
                             nq_lesson_player_program(self->player).variant->notation);
  nq_panel_layout_show(self->panels, self->player);
  nq_calculation_view_show(self->calculation, self->player);
  if (is_in(self, NQ_CHAPTER_HOMEWORK))
    gtk_widget_set_visible(GTK_WIDGET(self->calculation), FALSE);
}

static void fit_side(NqLearnPage *self, int page_width) {
  const int width = is_in(self, NQ_CHAPTER_HOMEWORK)
                        ? (int)(page_width * HOMEWORKS_SHARE)
                        : nq_panel_layout_wanted_width(self->panels, page_width);
  g_object_set(self, "side-width", width, NULL);
}

static void show_run(NqLearnPage *self) {
  const NqBugInfo *bug = nq_lesson_player_state(self->player)->start.bug;
  nq_bug_bar_show(self->bug_bar, is_in(self, NQ_CHAPTER_BUGS) ? NULL : bug);
  nq_own_program_bar_show(self->own_program_bar, nq_lesson_player_following(self->player));
  if (nq_panel_layout_set_short_stack(self->panels, nq_lesson_is_random(lesson_of(self))))
    fit_side(self, gtk_widget_get_width(GTK_WIDGET(self)));
}

static void show_restarts(NqLearnPage *self) {
  g_autofree char *summary = NULL;
  g_object_get(self->restarts, "summary", &summary, NULL);
  gtk_widget_set_visible(self->restarts_label, summary != NULL);
  gtk_label_set_label(GTK_LABEL(self->restarts_label), summary);
}

static GtkWidget *main_control(NqPage *page) {
  NqLearnPage *self = NQ_LEARN_PAGE(page);
  const NqTask *task = nq_progress_open_task(nq_tutor_progress(self->tutor));
  if (!is_asking(self))
    return nq_step_controls_run_button(self->step_controls);
  if (current_chapter(self) && (!task || task->goal > 0))
    return nq_tutor_bar_main_control(self->tutor_bar);
  if (is_in(self, NQ_CHAPTER_TREE))
    return GTK_WIDGET(nq_panel_layout_reveal_tree(self->panels));
  if (is_in(self, NQ_CHAPTER_HOMEWORK))
    return nq_homework_panel_main_control(self->homework_panel);
  if (task && !task->assess)
    return nq_program_panel_main_control(nq_panel_layout_program(self->panels));
  return GTK_WIDGET(nq_page_board(page));
}

/* Puts in view what the chapter speaks of. */
static void show_chapter(NqLearnPage *self) {
  const NqChapter *chapter = current_chapter(self);
  const gboolean is_homework = is_in(self, NQ_CHAPTER_HOMEWORK);
  const gboolean board_alone = chapter && !chapter->panes && !is_homework;
  nq_page_hide_side(NQ_PAGE(self), board_alone);
  nq_panel_layout_set_chapter(self->panels, chapter);
  gtk_widget_set_visible(GTK_WIDGET(self->homework_panel), is_homework);
  if (chapter && !board_alone)
    g_settings_set_boolean(nq_settings(), "side-panel", TRUE);
  fit_side(self, gtk_widget_get_width(GTK_WIDGET(self)));
  show_run(self);
  show_step(self);
  nq_focus_page(self);
}

/* On the board the arrows move, and anywhere else they step. */
static void follow_task(NqLearnPage *self) {
  if (is_in(self, NQ_CHAPTER_PROGRAM) && nq_progress_open_task(nq_tutor_progress(self->tutor)))
    nq_focus_page(self);
}

/* Check or a file has something to show in the program. */
static void reveal_program(NqLearnPage *self) {
  g_settings_set_boolean(nq_settings(), "side-panel", TRUE);
  g_object_set(self->panels, "panel", "program", NULL);
}

static void start_predicting(gpointer page) {
  nq_tutor_start_predicting(tutor_of(page));
}

static void choose_square(gpointer page, NqSquare square) {
  if (is_asking(page)) {
    nq_notice_expire(page);
    nq_tutor_answer(tutor_of(page), (NqGuess){.square = square});
    follow_task(page);
    return;
  }
  if (lesson_of(page)->assess) {
    nq_show_notice(page, "%s", _("Press Predict to say where the next queen goes."));
    nq_notice_add_button(
        page, (NqNoticeButton){.label = _("Predict"), .clicked = start_predicting, .data = page});
  } else {
    nq_show_notice(page, "%s",
                   _("Here the search moves the queens. Press Right for its next step."));
  }
  nq_focus_page(page); /* so that the arrow keys still step */
}

/* A click or a key comes from a person, and never from a script's action. */
static gboolean on_event(NqLearnPage *self, GdkEvent *event) {
  const GdkEventType type = gdk_event_get_event_type(event);
  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN || type == GDK_KEY_PRESS)
    nq_tutor_take_up_course(self->tutor);
  return GDK_EVENT_PROPAGATE;
}

static gboolean needs_arrow_keys(NqLearnPage *self, GtkWidget *focus) {
  return GTK_IS_EDITABLE(focus) || GTK_IS_PANED(focus) ||
         gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) ||
         gtk_widget_is_ancestor(focus, GTK_WIDGET(nq_page_board(NQ_PAGE(self))));
}

/* Left and Right step from nearly anywhere on the page. A slider still takes Up and Down. */
static gboolean on_key(NqLearnPage *self, guint key, guint code, GdkModifierType modifiers) {
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
  const gboolean forward = key == GDK_KEY_Right || key == GDK_KEY_KP_Right;
  const gboolean back = key == GDK_KEY_Left || key == GDK_KEY_KP_Left;
  if (!(forward || back) || (modifiers & gtk_accelerator_get_default_mod_mask()) ||
      (focus && needs_arrow_keys(self, focus)))
    return GDK_EVENT_PROPAGATE;
  if (current_chapter(self) && !nq_chapter_has_steps(current_chapter(self)))
    nq_focus_page(self);
  else
    gtk_widget_activate_action(GTK_WIDGET(self), forward ? "win.next" : "win.previous", NULL);
  return GDK_EVENT_STOP;
}

static void next_solution(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_lesson_player_skip(player_for_action(page), nq_timeline_next_solution);
}

static void previous_solution(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_lesson_player_skip(player_for_action(page), nq_timeline_previous_solution);
}

static void next_backtrack(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_lesson_player_skip(player_for_action(page), nq_timeline_next_backtrack);
}

static void finish_call(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_lesson_player_skip(player_for_action(page), nq_timeline_after_call);
}

static void algorithm(GSimpleAction *action, GVariant *parameter, gpointer page) {
  g_autoptr(GError) error = NULL;
  const NqLesson *lesson = nq_lesson_named(g_variant_get_string(parameter, NULL), &error);
  if (lesson)
    nq_lesson_player_set_lesson(player_for_action(page), lesson);
  else
    nq_show_notice(page, "%s", error->message);
}

static void bug(GSimpleAction *action, GVariant *parameter, gpointer page) {
  const char *name = g_variant_get_string(parameter, NULL);
  const NqBugInfo *chosen = *name ? nq_watchable_bug_named(name, NULL) : NULL;
  if (*name && !chosen) {
    nq_show_notice(page, _("The bug “%s” cannot be watched."), name);
    return;
  }
  nq_lesson_player_set_bug(player_for_action(page), chosen);
  if (chosen)
    reveal_program(page);
  nq_focus_page(page); /* so that the arrow keys step */
}

static void first_mistake(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_lesson_player_go_to_mistake(player_for_action(page));
}

static void board_variable(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_choose_board_variable(player_for_action(page), g_variant_get_uint32(parameter),
                           &NQ_LEARN_PAGE(page)->variable_job);
}

static void seed(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_lesson_player_set_seed(player_for_action(page), g_variant_get_uint32(parameter));
}

static void restart(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_lesson_player_restart(player_for_action(page));
}

static void transpose(GSimpleAction *action, GVariant *parameter, gpointer page) {
  const NqLessonState *state = nq_lesson_player_state(player_for_action(page));
  NqStartOptions start = state->start;
  start.by_column = (gint16)!start.by_column;
  if (nq_lesson_can_be_transposed(state->lesson))
    nq_lesson_player_show_run(player_of(page), state->lesson, state->size, start);
  else
    nq_show_notice(page, "%s", _("This search cannot trade rows for columns."));
}

static void course(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_tutor_open_chapter(tutor_of(page), nq_tutor_chapter_to_resume(tutor_of(page)));
}

static void chapter(GSimpleAction *action, GVariant *parameter, gpointer page) {
  const int number = g_variant_get_int32(parameter);
  if (number == 0)
    nq_tutor_leave(tutor_of(page));
  else if (number >= 1 && number <= NQ_CHAPTERS)
    nq_tutor_open_chapter(tutor_of(page), number);
  else
    nq_show_notice(page, _("The course has chapters 1 to %d."), NQ_CHAPTERS);
}

static void predict(GSimpleAction *action, GVariant *parameter, gpointer page) {
  if (nq_tutor_mode(tutor_of(page)) == NQ_PREDICTING)
    nq_tutor_leave(tutor_of(page));
  else
    nq_tutor_start_predicting(tutor_of(page));
}

static void text_larger(GSimpleAction *action, GVariant *parameter, gpointer page) {
  if (!nq_text_size_change(NQ_LEARN_PAGE(page)->text_size, 1))
    nq_show_notice(page, "%s", _("This is the largest text that fits the window."));
}

static void text_smaller(GSimpleAction *action, GVariant *parameter, gpointer page) {
  if (!nq_text_size_change(NQ_LEARN_PAGE(page)->text_size, -1))
    nq_show_notice(page, "%s", _("This is the smallest text."));
}

static void zoom(NqPage *page, double factor) {
  NqLearnPage *self = NQ_LEARN_PAGE(page);
  nq_page_model_expect_action(NQ_PAGE_MODEL(self->player));
  if (current_chapter(self) && !(current_chapter(self)->panes & NQ_PANE_TREE)) {
    nq_show_notice(GTK_WIDGET(self), "%s", _("This chapter has no tree."));
    return;
  }
  if (!lesson_of(self)->tree) {
    nq_show_notice(GTK_WIDGET(self), "%s",
                   lesson_of(self)->is_users_own ? _("This program has no tree.")
                                                 : _("A local search has no tree."));
    return;
  }
  g_settings_set_boolean(nq_settings(), "side-panel", TRUE);
  NqTreeView *tree = nq_panel_layout_reveal_tree(self->panels);
  const gboolean was_in_view = gtk_widget_get_mapped(GTK_WIDGET(tree));
  if (!nq_tree_view_zoom(tree, factor) && was_in_view)
    nq_show_notice(GTK_WIDGET(self), "%s",
                   factor > 1 ? _("The tree is at its largest.") : _("The whole tree is in view."));
}

/* The field is among the controls for free stepping. */
static GtkWidget *number_entry(NqPage *page) {
  if (is_asking(page))
    nq_tutor_leave(tutor_of(page));
  return nq_step_controls_entry(NQ_LEARN_PAGE(page)->step_controls);
}

static void fit_text(GtkWidget *page) {
  nq_text_size_follow_page(NQ_LEARN_PAGE(page)->text_size, gtk_widget_get_width(page),
                           gtk_widget_get_height(page),
                           gtk_window_is_fullscreen(GTK_WINDOW(gtk_widget_get_root(page))));
}

static void resized(NqPage *page, int width, int height) {
  fit_side(NQ_LEARN_PAGE(page), width);
  fit_text(GTK_WIDGET(page));
}

static void nq_learn_page_root(GtkWidget *page) {
  NqLearnPage *self = NQ_LEARN_PAGE(page);
  GTK_WIDGET_CLASS(nq_learn_page_parent_class)->root(page);
  self->window_events = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(self->window_events, GTK_PHASE_CAPTURE);
  nq_add_controller(gtk_widget_get_root(page), self->window_events, "event", G_CALLBACK(on_event),
                    self);
  /* A window that fills the screen already keeps its size in full screen. */
  g_signal_connect_swapped(gtk_widget_get_root(page), "notify::fullscreened", G_CALLBACK(fit_text),
                           page);
}

static void nq_learn_page_unroot(GtkWidget *page) {
  gtk_widget_remove_controller(GTK_WIDGET(gtk_widget_get_root(page)),
                               NQ_LEARN_PAGE(page)->window_events);
  g_signal_handlers_disconnect_by_data(gtk_widget_get_root(page), page);
  GTK_WIDGET_CLASS(nq_learn_page_parent_class)->unroot(page);
}

static void nq_learn_page_finalize(GObject *object) {
  NqLearnPage *self = NQ_LEARN_PAGE(object);
  nq_job_cancel(&self->variable_job);
  g_object_unref(self->tutor);
  g_object_unref(self->restarts);
  g_object_unref(self->text_size);
  G_OBJECT_CLASS(nq_learn_page_parent_class)->finalize(object);
}

static void connect_model(NqModelBin *bin, gpointer model) {
  NqLearnPage *self = NQ_LEARN_PAGE(bin);
  self->player = model;
  self->tutor = nq_tutor_new_from_settings(model);
  NQ_MODEL_BIN_CLASS(nq_learn_page_parent_class)->connect_model(bin, model);
  nq_keep_choices_in_settings(model);
  g_signal_connect_object(model, "run-started", G_CALLBACK(show_run), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(model, "view-changed", G_CALLBACK(show_step), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(model, "opened-from-outside", G_CALLBACK(reveal_program), self,
                          G_CONNECT_SWAPPED);
  show_run(self);
  show_step(self);

  self->restarts = nq_restarts_new(model);
  g_signal_connect_object(self->restarts, "notify::summary", G_CALLBACK(show_restarts), self,
                          G_CONNECT_SWAPPED);
  g_autoptr(NqHomework) homework = nq_homework_new_from_settings(self->tutor);
  nq_model_bin_set_model(self->homework_panel, homework);
  nq_model_bin_set_model(self->step_controls, model);
  nq_model_bin_set_model(self->tutor_bar, self->tutor);
  nq_program_panel_set_tutor(nq_panel_layout_program(self->panels), self->tutor);
  g_object_bind_property(self->tutor, "active", self->tutor_bar, "visible", G_BINDING_SYNC_CREATE);
  /* The panels still show the real step. */
  nq_bind_css_class(self->tutor, "shows-wrong-answer", self->panels, "dimmed");
  g_signal_connect_object(self->tutor, "notify::active", G_CALLBACK(nq_focus_page), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->tutor, "notify::chapter", G_CALLBACK(show_chapter), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->tutor, "notify::task", G_CALLBACK(follow_task), self,
                          G_CONNECT_SWAPPED);
  nq_offer_course_to_newcomer(self->tutor);
}

static void nq_learn_page_class_init(NqLearnPageClass *class) {
  NQ_PAGE_CLASS(class)->main_control = main_control;
  NQ_MODEL_BIN_CLASS(class)->connect_model = connect_model;
  G_OBJECT_CLASS(class)->finalize = nq_learn_page_finalize;
  NQ_PAGE_CLASS(class)->number_entry = number_entry;
  NQ_PAGE_CLASS(class)->resized = resized;
  NQ_PAGE_CLASS(class)->zoom = zoom;
  g_type_ensure(NQ_TYPE_HOMEWORK_PANEL);
  g_type_ensure(NQ_TYPE_STEP_CONTROLS);
  g_type_ensure(NQ_TYPE_BUG_BAR);
  g_type_ensure(NQ_TYPE_OWN_PROGRAM_BAR);
  g_type_ensure(NQ_TYPE_PANEL_LAYOUT);
  g_type_ensure(NQ_TYPE_TUTOR_BAR);
  g_type_ensure(NQ_TYPE_CALCULATION_VIEW);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("learn/learn-page.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqLearnPage, panels);
  gtk_widget_class_bind_template_child(widget_class, NqLearnPage, calculation);
  gtk_widget_class_bind_template_child(widget_class, NqLearnPage, tutor_bar);
  gtk_widget_class_bind_template_child(widget_class, NqLearnPage, bug_bar);
  gtk_widget_class_bind_template_child(widget_class, NqLearnPage, own_program_bar);
  gtk_widget_class_bind_template_child(widget_class, NqLearnPage, step_controls);
  gtk_widget_class_bind_template_child(widget_class, NqLearnPage, homework_panel);
  gtk_widget_class_bind_template_child(widget_class, NqLearnPage, restarts_label);
  gtk_widget_class_bind_template_callback(widget_class, on_key);
  widget_class->root = nq_learn_page_root;
  widget_class->unroot = nq_learn_page_unroot;
}

static void nq_learn_page_init(NqLearnPage *self) {
  nq_init_template(self);
  self->text_size = nq_text_size_new();
  nq_board_input_attach(nq_page_board(NQ_PAGE(self)),
                        (NqBoardHandlers){.choose_square = choose_square, .page = self});
}

static const GActionEntry ACTIONS[] = {
    {.name = "next-solution", .activate = next_solution},
    {.name = "previous-solution", .activate = previous_solution},
    {.name = "next-backtrack", .activate = next_backtrack},
    {.name = "finish-call", .activate = finish_call},
    {.name = "algorithm", .activate = algorithm, .parameter_type = "s"},
    {.name = "bug", .activate = bug, .parameter_type = "s"},
    {.name = "first-mistake", .activate = first_mistake},
    {.name = "board-variable", .activate = board_variable, .parameter_type = "u"},
    {.name = "seed", .activate = seed, .parameter_type = "u"},
    {.name = "restart", .activate = restart},
    {.name = "transpose", .activate = transpose},
    {.name = "course", .activate = course},
    {.name = "chapter", .activate = chapter, .parameter_type = "i"},
    {.name = "predict", .activate = predict},
    {.name = "text-larger", .activate = text_larger},
    {.name = "text-smaller", .activate = text_smaller},
};

const NqPageKind nq_learn_page_kind = {.title = N_("Learn"),
                                       .get_type = nq_learn_page_get_type,
                                       .actions = ACTIONS,
                                       .action_count = G_N_ELEMENTS(ACTIONS)};
