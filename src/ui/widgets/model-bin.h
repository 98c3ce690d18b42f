/* A widget that shows a model, which is set once as its property "model". Its template looks up the
 * model's properties through that. On GTK 4.8 such a lookup must not be bound to the bin itself,
 * but only to its children. */
#pragma once

#include <adwaita.h>

#define NQ_TYPE_MODEL_BIN (nq_model_bin_get_type())
G_DECLARE_DERIVABLE_TYPE(NqModelBin, nq_model_bin, NQ, MODEL_BIN, AdwBin)

struct _NqModelBinClass {
  AdwBinClass parent;
  /* Optional. For what the template cannot say, and before its bindings hear of the model. */
  void (*connect_model)(NqModelBin *bin, gpointer model);
};

/* The bin holds a reference for as long as it lives. */
void nq_model_bin_set_model(gpointer bin, gpointer model);
gpointer nq_model_bin_model(gpointer bin);
