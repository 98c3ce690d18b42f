/* Puts the program, the stack and the tree side by side as far as there is room:
 *
 *   ┌─────────┬───────┐   ┌─────────┬───────┐   ┌─────────┐
 *   │         │ stack │   │ switch  │       │   │ switch  │
 *   │ program ├───────┤   │ program │ stack │   │ program │
 *   │         │ tree  │   │         │       │   │         │
 *   └─────────┴───────┘   └─────────┴───────┘   └─────────┘
 *
 * In full screen on a small projector, the program stands above the other two instead.
 *
 * The property "panel" says which is in front: "program", "stack" or "tree". A tree in front has
 * all the room. The switch lies over the start of a panel's bar, whose heading fades meanwhile. */
#pragma once

#include "ui/learn/panels.h"

#define NQ_TYPE_PANEL_LAYOUT (nq_panel_layout_get_type())
G_DECLARE_FINAL_TYPE(NqPanelLayout, nq_panel_layout, NQ, PANEL_LAYOUT, GtkWidget)

/* How wide it should be on a page of this width. */
int nq_panel_layout_wanted_width(NqPanelLayout *self, int page_width);

/* The stack of a search that does not recurse gets no column, and stands below the program. Returns
 * whether that is a change, after which it wants another width. */
gboolean nq_panel_layout_set_short_stack(NqPanelLayout *self, gboolean is_short);
void nq_panel_layout_show(NqPanelLayout *self, NqLessonPlayer *player);

/* Shows the panes of this chapter, and leaves it the choices that it makes. NULL gives all back. */
void nq_panel_layout_set_chapter(NqPanelLayout *self, const NqChapter *chapter);

NqProgramPanel *nq_panel_layout_program(NqPanelLayout *self);

/* Brings the tree to the front, if it is not in view. */
NqTreeView *nq_panel_layout_reveal_tree(NqPanelLayout *self);
