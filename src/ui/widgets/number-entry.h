/* An entry for a solution's or a step's number, which activates win.go-to. Its property "number" is
 * the true one, as text, and comes back when the focus leaves. */
#pragma once

#include <gtk/gtk.h>

#define NQ_TYPE_NUMBER_ENTRY (nq_number_entry_get_type())
G_DECLARE_FINAL_TYPE(NqNumberEntry, nq_number_entry, NQ, NUMBER_ENTRY, GtkEntry)
