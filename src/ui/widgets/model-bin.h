/* A widget that shows a model, which is set once. Its template binds to the model's properties by
 * looking up "model", and hands it on to its children in the same way. GTK 4.8 cannot bind a
 * property of the bin itself so. */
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
