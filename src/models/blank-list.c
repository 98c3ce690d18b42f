#include "models/blank-list.h"

struct _NqBlankList {
  GObject parent;
  guint length;
};

static guint get_n_items(GListModel *model) {
  return NQ_BLANK_LIST(model)->length;
}

static gpointer get_item(GListModel *model, guint index) {
  return index < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static GType get_item_type(GListModel *model) {
  return G_TYPE_OBJECT;
}

static void list_model_init(GListModelInterface *interface) {
  interface->get_item = get_item;
  interface->get_n_items = get_n_items;
  interface->get_item_type = get_item_type;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(NqBlankList, nq_blank_list, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void nq_blank_list_class_init(NqBlankListClass *class) {
}

static void nq_blank_list_init(NqBlankList *self) {
}

NqBlankList *nq_blank_list_new(guint length) {
  NqBlankList *list = g_object_new(NQ_TYPE_BLANK_LIST, NULL);
  list->length = length;
  return list;
}

void nq_blank_list_insert(NqBlankList *list, guint position, guint count) {
  list->length += count;
  g_list_model_items_changed(G_LIST_MODEL(list), position, 0, count);
}

void nq_blank_list_remove(NqBlankList *list, guint position, guint count) {
  list->length -= count;
  g_list_model_items_changed(G_LIST_MODEL(list), position, count, 0);
}
