#include "ui/board/thumbnail.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/settings.h"

struct _NqThumbnail {
  GtkWidget parent;
  NqPosition *position;
};

G_DEFINE_FINAL_TYPE(NqThumbnail, nq_thumbnail, GTK_TYPE_WIDGET)

static void nq_thumbnail_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  const NqThumbnail *self = NQ_THUMBNAIL(widget);
  if (self->position && self->position->size <= NQ_MAX_GRID_SIZE)
    nq_snapshot_thumbnail(widget, snapshot, nq_widget_area(widget), self->position);
}

static void nq_thumbnail_finalize(GObject *object) {
  nq_position_free(NQ_THUMBNAIL(object)->position);
  G_OBJECT_CLASS(nq_thumbnail_parent_class)->finalize(object);
}

static void nq_thumbnail_class_init(NqThumbnailClass *class) {
  G_OBJECT_CLASS(class)->finalize = nq_thumbnail_finalize;
  GTK_WIDGET_CLASS(class)->snapshot = nq_thumbnail_snapshot;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void nq_thumbnail_init(NqThumbnail *self) {
  nq_on_style_change(self, G_CALLBACK(gtk_widget_queue_draw));
}

GtkWidget *nq_thumbnail_new(int side) {
  return g_object_new(NQ_TYPE_THUMBNAIL, "width-request", side, "height-request", side, NULL);
}

void nq_thumbnail_set(GtkWidget *thumbnail, NqPosition *position) {
  nq_position_free(NQ_THUMBNAIL(thumbnail)->position);
  NQ_THUMBNAIL(thumbnail)->position = position;
  gtk_widget_queue_draw(thumbnail);
}
