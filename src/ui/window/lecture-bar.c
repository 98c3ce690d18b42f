#include "ui/window/lecture-bar.h"

#include "ui/learn/learn-settings.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/widgets.h"

struct _NqLectureBar {
  NqModelBin parent;
};

G_DEFINE_FINAL_TYPE(NqLectureBar, nq_lecture_bar, NQ_TYPE_MODEL_BIN)

static void connect_model(NqModelBin *bin, gpointer model) {
  g_object_bind_property(model, "is-open", bin, "visible", G_BINDING_SYNC_CREATE);
}

static void nq_lecture_bar_class_init(NqLectureBarClass *class) {
  NQ_MODEL_BIN_CLASS(class)->connect_model = connect_model;
  g_type_ensure(NQ_TYPE_LECTURE);
  gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(class),
                                              NQ_TEMPLATE("window/lecture-bar.ui"));
}

static void nq_lecture_bar_init(NqLectureBar *self) {
  nq_init_template(self);
}

static void show_moment(NqHost *host, NqLecture *lecture) {
  const NqMoment *moment = nq_lecture_moment(lecture);
  nq_notice_expire(host->window);
  nq_workspace_show_moment(host->workspace, moment);
  if (moment->program.variant)
    nq_set_program_in_settings(moment->run->lesson, moment->program);
}

static void next_file(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const NqHost *host = data;
  if (!nq_workspace_move_in_lecture(host->workspace, 1))
    nq_show_notice(host->window, "%s", _("This is the last file of the lecture."));
}

static void previous_file(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const NqHost *host = data;
  if (!nq_workspace_move_in_lecture(host->workspace, -1))
    nq_show_notice(host->window, "%s", _("This is the first file of the lecture."));
}

static void close_lecture(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const NqHost *host = data;
  nq_lecture_close(nq_workspace_lecture(host->workspace));
}

void nq_add_lecture_actions(NqHost *host) {
  static const GActionEntry actions[] = {
      {.name = "next-file", .activate = next_file},
      {.name = "previous-file", .activate = previous_file},
      {.name = "close-lecture", .activate = close_lecture},
  };
  GActionMap *map = G_ACTION_MAP(host->window);
  NqLecture *lecture = nq_workspace_lecture(host->workspace);
  g_action_map_add_action_entries(map, actions, G_N_ELEMENTS(actions), host);
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
    g_object_bind_property(lecture, "is-open", g_action_map_lookup_action(map, actions[i].name),
                           "enabled", G_BINDING_SYNC_CREATE);
  g_signal_connect_swapped(lecture, "moment-chosen", G_CALLBACK(show_moment), host);
}
