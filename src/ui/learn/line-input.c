#include "ui/learn/line-input.h"

#include "ui/widgets/announce.h"
#include "ui/widgets/widgets.h"

enum { NONE = -1 };

struct NqLineInput {
  NqListingView *view;
  NqTutor *tutor;
  /* While ordering, an index in the order; in a hunt for a bug, a line of the listing. Or NONE. */
  int chosen;
  int drop_index;         /* during a drag; or NONE */
  const NqLesson *lesson; /* in which those were chosen */
};

static gboolean is_ordering(const NqLineInput *self) {
  return nq_progress_is_in(nq_tutor_progress(self->tutor), NQ_CHAPTER_ORDERING);
}

static gboolean is_hunting(const NqLineInput *self) {
  const NqTask *task = nq_progress_open_task(nq_tutor_progress(self->tutor));
  return task && task->bug != NQ_BUG_NONE;
}

static const NqLessonState *state_of(const NqLineInput *self) {
  return nq_lesson_player_state(nq_tutor_player(self->tutor));
}

static const NqCodeListing *listing_of(const NqLineInput *self) {
  return nq_lesson_player_listing(nq_tutor_player(self->tutor));
}

static int line_of(const NqLineInput *self, int chosen) {
  return is_ordering(self) ? nq_line_of_index(state_of(self), listing_of(self), chosen) : chosen;
}

/* A brace counts with the line above it. */
static int choice_at(const NqLineInput *self, double y) {
  const int line = nq_listing_view_line_at(self->view, y);
  if (!is_ordering(self))
    return line;
  int index = 0;
  while (index + 1 < NQ_SEARCH_LINES && line_of(self, index + 1) <= line)
    index++;
  return index;
}

static void show_cursor(NqLineInput *self) {
  const gboolean is_dropping = self->drop_index != NONE && self->drop_index != self->chosen;
  const int below = self->drop_index > self->chosen ? 1 : 0;
  nq_listing_view_set_cursor(self->view, self->chosen == NONE ? NONE : line_of(self, self->chosen),
                             is_dropping ? line_of(self, self->drop_index) + below : NONE);
}

static void choose(NqLineInput *self, int chosen) {
  const int count = is_ordering(self) ? NQ_SEARCH_LINES : listing_of(self)->line_count;
  self->chosen = CLAMP(chosen, 0, count - 1);
  show_cursor(self);
  const int line = line_of(self, self->chosen);
  g_autofree char *words =
      g_strdup_printf("%d: %s", line + 1, nq_listing_view_line_text(self->view, line));
  nq_announce(GTK_WIDGET(self->view), words);
}

static void move_line_to(NqLineInput *self, int index) {
  index = CLAMP(index, 0, NQ_SEARCH_LINES - 1);
  if (index != self->chosen)
    nq_change_attempt(self->tutor, nq_with_line_moved(state_of(self)->start, self->chosen, index));
  choose(self, index);
}

void nq_line_input_move_line(NqLineInput *input, int by) {
  if (input->chosen == NONE)
    choose(input, 0);
  else
    move_line_to(input, input->chosen + by);
}

static void on_press(NqLineInput *self, double x, double y, GtkGesture *drag) {
  if (!is_ordering(self) && !is_hunting(self)) {
    gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_DENIED);
    return;
  }
  if (is_ordering(self))
    gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_CLAIMED); /* or a touch would scroll */
  gtk_widget_grab_focus(GTK_WIDGET(self->view));
  choose(self, choice_at(self, y));
}

static int choice_under_pointer(const NqLineInput *self, GtkGestureDrag *drag, double offset) {
  double start = 0;
  gtk_gesture_drag_get_start_point(drag, NULL, &start);
  return choice_at(self, start + offset);
}

static void on_drag(NqLineInput *self, double x, double y, GtkGestureDrag *drag) {
  if (!is_ordering(self) || self->chosen == NONE)
    return;
  self->drop_index = choice_under_pointer(self, drag, y);
  show_cursor(self);
}

static void on_release(NqLineInput *self, double x, double y, GtkGestureDrag *drag) {
  self->drop_index = NONE;
  if (self->chosen == NONE)
    return;
  if (is_ordering(self))
    move_line_to(self, choice_under_pointer(self, drag, y));
  else if (choice_under_pointer(self, drag, y) == self->chosen)
    nq_answer_with_line(self->tutor, self->chosen);
}

static gboolean on_key(NqLineInput *self, guint key, guint code, GdkModifierType modifiers) {
  if (!is_ordering(self) && !is_hunting(self))
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Up || key == GDK_KEY_Down) {
    const int by = key == GDK_KEY_Up ? -1 : 1;
    if (is_ordering(self) && (modifiers & GDK_SHIFT_MASK))
      nq_line_input_move_line(self, by);
    else
      choose(self, self->chosen == NONE ? 0 : self->chosen + by);
    return GDK_EVENT_STOP;
  }
  if (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter && key != GDK_KEY_space)
    return GDK_EVENT_PROPAGATE;
  if (is_ordering(self))
    nq_try_attempt(self->tutor);
  else if (self->chosen != NONE)
    nq_answer_with_line(self->tutor, self->chosen);
  return GDK_EVENT_STOP;
}

static void follow_player(NqListingView *view) {
  NqLineInput *self = g_object_get_data(G_OBJECT(view), "nq-line-input");
  const gboolean takes_input = is_ordering(self) || is_hunting(self);
  if (!takes_input || state_of(self)->lesson != self->lesson) {
    self->chosen = NONE;
    self->drop_index = NONE;
  }
  self->lesson = state_of(self)->lesson;
  gtk_widget_set_focusable(GTK_WIDGET(view), takes_input);
  gtk_widget_set_cursor_from_name(GTK_WIDGET(view), takes_input ? "pointer" : NULL);
  show_cursor(self);
}

NqLineInput *nq_line_input_attach(NqListingView *view, NqTutor *tutor) {
  NqLineInput *self = g_new(NqLineInput, 1);
  *self = (NqLineInput){.view = view, .tutor = tutor, .chosen = NONE, .drop_index = NONE};
  g_object_set_data_full(G_OBJECT(view), "nq-line-input", self, g_free);
  GtkGesture *drag = gtk_gesture_drag_new();
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_release), self);
  nq_add_controller(view, drag, "drag-begin", G_CALLBACK(on_press), self);
  nq_add_controller(view, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key), self);
  g_signal_connect_object(nq_tutor_player(tutor), "view-changed", G_CALLBACK(follow_player), view,
                          G_CONNECT_SWAPPED);
  return self;
}
