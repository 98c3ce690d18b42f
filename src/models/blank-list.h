/* A list model of so many items that hold nothing. Rows find what they show by their position, so
 * a long list costs no memory here. */
#pragma once

#include <gio/gio.h>

#define NQ_TYPE_BLANK_LIST (nq_blank_list_get_type())
G_DECLARE_FINAL_TYPE(NqBlankList, nq_blank_list, NQ, BLANK_LIST, GObject)

NqBlankList *nq_blank_list_new(guint length);
void nq_blank_list_insert(NqBlankList *list, guint position, guint count);
void nq_blank_list_remove(NqBlankList *list, guint position, guint count);
