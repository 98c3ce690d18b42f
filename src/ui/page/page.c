#include "ui/page/page.h"

#include "ui/board/board-zoom.h"
#include "ui/board/drawing-input.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/status-label.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrapping-bin.h"

typedef struct {
  NqBoardView *board;
  NqNoticeArea *notices, *cover_notices;
  GtkWidget *cover_box, *paned, *side_bin, *board_column, *footer_box;
  gboolean side_is_hidden;
  int width, height;
} NqPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(NqPage, nq_page, NQ_TYPE_MODEL_BIN)

enum {
  PROP_0,
  PROP_SIDE,
  PROP_TOP_LINE,
  PROP_CONTROLS,
  PROP_FOOTER,
  PROP_COVER,
  PROP_SIDE_WIDTH,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static NqPagePrivate *private_of(NqPage *page) {
  return nq_page_get_instance_private(page);
}

static void show_scene(NqPage *self) {
  const NqScene *scene = nq_page_model_scene(nq_model_bin_model(self));
  const gboolean fits = scene->position->size <= NQ_MAX_GRID_SIZE;
  gtk_widget_set_visible(GTK_WIDGET(private_of(self)->board), fits);
  if (fits)
    nq_board_view_show(private_of(self)->board, scene);
}

static void pass_notation(NqPage *self) {
  nq_page_model_set_notation(nq_model_bin_model(self), nq_setting_notation());
}

static void on_notice(GtkWidget *page, const char *text) {
  nq_show_notice(page, "%s", text);
}

static void on_failure(GtkWidget *page, const char *text) {
  nq_show_failure_notice(page, "%s", text);
}

static void undo_notice(gpointer page) {
  nq_page_model_undo_noticed_change(nq_model_bin_model(page));
}

static void on_undo_notice(GtkWidget *page, const char *text) {
  nq_show_notice(page, "%s", text);
  nq_notice_add_button(page,
                       (NqNoticeButton){.label = _("Undo"), .clicked = undo_notice, .data = page});
}

static void connect_model(NqModelBin *bin, gpointer model) {
  NqPage *page = NQ_PAGE(bin);
  g_signal_connect_object(model, "scene-changed", G_CALLBACK(show_scene), page, G_CONNECT_SWAPPED);
  g_signal_connect_object(model, "notice", G_CALLBACK(on_notice), page, G_CONNECT_SWAPPED);
  g_signal_connect_object(model, "failure", G_CALLBACK(on_failure), page, G_CONNECT_SWAPPED);
  g_signal_connect_object(model, "undo-notice", G_CALLBACK(on_undo_notice), page,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(nq_settings(), "changed::notation", G_CALLBACK(pass_notation), page,
                          G_CONNECT_SWAPPED);
  pass_notation(page);
  show_scene(page);
}

NqBoardView *nq_page_board(NqPage *page) {
  return private_of(page)->board;
}

void nq_page_take_notices(NqPage *page) {
  const NqPagePrivate *private = private_of(page);
  nq_notice_area_take_over(gtk_widget_get_visible(private->cover_box) ? private->cover_notices
                                                                      : private->notices);
}

void nq_page_show_cover(NqPage *page, gboolean shown) {
  gtk_widget_set_visible(private_of(page)->cover_box, shown);
  gtk_widget_set_visible(private_of(page)->paned, !shown);
  if (gtk_widget_get_mapped(GTK_WIDGET(page)))
    nq_page_take_notices(page);
}

static void show_side(NqPage *self) {
  const NqPagePrivate *private = private_of(self);
  gtk_widget_set_visible(private->side_bin,
                         !private->side_is_hidden &&
                             g_settings_get_boolean(nq_settings(), "side-panel"));
}

void nq_page_hide_side(NqPage *page, gboolean hidden) {
  private_of(page)->side_is_hidden = hidden;
  show_side(page);
}

static void on_side_panel_toggled(NqPage *self) {
  const gboolean is_missed =
      private_of(self)->side_is_hidden && gtk_widget_get_mapped(GTK_WIDGET(self));
  if (is_missed) {
    private_of(self)->side_is_hidden = FALSE;
    g_settings_set_boolean(nq_settings(), "side-panel", TRUE);
  }
  show_side(self);
}

static void zoom_board(NqPage *self, double factor) {
  GtkWidget *page = GTK_WIDGET(self);
  NqBoardView *board = private_of(self)->board;
  if (!gtk_widget_get_mapped(GTK_WIDGET(board)) || !nq_board_view_is_large(board))
    nq_show_notice(page, _("Boards zoom from size %d."), NQ_MAX_SIZE + 1);
  else if (!nq_board_view_zoom(board, factor, NULL))
    nq_show_notice(page, "%s",
                   factor > 1 ? _("The board is at its largest.")
                              : _("The whole board is in view."));
}

static GtkSizeRequestMode request_mode(GtkWidget *page) {
  return gtk_widget_get_request_mode(gtk_widget_get_first_child(page));
}

static void measure(GtkWidget *page, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline) {
  gtk_widget_measure(gtk_widget_get_first_child(page), orientation, for_size, minimum, natural,
                     NULL, NULL);
}

static void allocate(GtkWidget *widget, int width, int height, int baseline) {
  NqPage *self = NQ_PAGE(widget);
  NqPagePrivate *private = private_of(self);
  const gboolean resized = width != private->width || height != private->height;
  private->width = width;
  private->height = height;
  if (resized && NQ_PAGE_GET_CLASS(self)->resized)
    NQ_PAGE_GET_CLASS(self)->resized(self, width, height);
  gtk_widget_allocate(gtk_widget_get_first_child(widget), width, height, -1, NULL);
}

/* This is not the page's grab_focus, which Tab would call too, and so skip what comes before. */
void nq_page_focus(NqPage *page) {
  GtkWidget *control = NQ_PAGE_GET_CLASS(page)->main_control(page);
  if (!gtk_widget_grab_focus(control))
    gtk_widget_child_focus(control, GTK_DIR_TAB_FORWARD);
}

static void nq_page_map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(nq_page_parent_class)->map(widget);
  nq_page_model_set_in_view(nq_model_bin_model(widget), TRUE);
}

static void nq_page_unmap(GtkWidget *widget) {
  GTK_WIDGET_CLASS(nq_page_parent_class)->unmap(widget);
  nq_page_model_set_in_view(nq_model_bin_model(widget), FALSE);
}

static void nq_page_set_property(GObject *object, guint id, const GValue *value,
                                 GParamSpec *pspec) {
  const NqPagePrivate *private = private_of(NQ_PAGE(object));
  switch (id) {
  case PROP_SIDE:
    adw_bin_set_child(ADW_BIN(private->side_bin), g_value_get_object(value));
    break;
  case PROP_SIDE_WIDTH:
    gtk_paned_set_position(GTK_PANED(private->paned),
                           (int)(g_value_get_int(value) * nq_text_scale(GTK_WIDGET(object))));
    break;
  case PROP_TOP_LINE:
    nq_notice_area_lay_over(private->notices, nq_styled(g_value_get_object(value), "top-line"));
    break;
  case PROP_CONTROLS:
    gtk_box_append(GTK_BOX(private->board_column), g_value_get_object(value));
    break;
  case PROP_FOOTER:
    gtk_box_append(GTK_BOX(private->footer_box), g_value_get_object(value));
    gtk_widget_set_visible(private->footer_box, TRUE);
    break;
  case PROP_COVER:
    gtk_overlay_set_child(GTK_OVERLAY(private->cover_box), g_value_get_object(value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void nq_page_class_init(NqPageClass *class) {
  NQ_MODEL_BIN_CLASS(class)->connect_model = connect_model;
  G_OBJECT_CLASS(class)->set_property = nq_page_set_property;
  class->zoom = zoom_board;
  g_type_ensure(NQ_TYPE_STATUS_LABEL);
  g_type_ensure(NQ_TYPE_BOARD_VIEW);
  g_type_ensure(NQ_TYPE_NOTICE_AREA);
  g_type_ensure(NQ_TYPE_WRAPPING_BIN);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("page/page.ui"));
  gtk_widget_class_bind_template_child_private(widget_class, NqPage, board);
  gtk_widget_class_bind_template_child_private(widget_class, NqPage, notices);
  gtk_widget_class_bind_template_child_private(widget_class, NqPage, cover_notices);
  gtk_widget_class_bind_template_child_private(widget_class, NqPage, cover_box);
  gtk_widget_class_bind_template_child_private(widget_class, NqPage, paned);
  gtk_widget_class_bind_template_child_private(widget_class, NqPage, side_bin);
  gtk_widget_class_bind_template_child_private(widget_class, NqPage, board_column);
  gtk_widget_class_bind_template_child_private(widget_class, NqPage, footer_box);
  widget_class->map = nq_page_map;
  widget_class->unmap = nq_page_unmap;

  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  properties[PROP_SIDE] = g_param_spec_object("side", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_TOP_LINE] = g_param_spec_object("top-line", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_CONTROLS] = g_param_spec_object("controls", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_FOOTER] = g_param_spec_object("footer", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_COVER] = g_param_spec_object("cover", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_SIDE_WIDTH] = g_param_spec_int("side-width", NULL, NULL, 0, G_MAXINT, 0, flags);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
}

static void nq_page_init(NqPage *self) {
  nq_init_template(self);
  nq_board_zoom_attach(private_of(self)->board);
  nq_drawing_input_attach(private_of(self)->board);
  gtk_widget_set_layout_manager(GTK_WIDGET(self),
                                gtk_custom_layout_new(request_mode, measure, allocate));
  g_signal_connect_object(nq_settings(), "changed::side-panel", G_CALLBACK(on_side_panel_toggled),
                          self, G_CONNECT_SWAPPED);
  show_side(self);
}
