/* The preferences, and what follows from them. */
#pragma once

#include "draw/scene.h"

#include <adwaita.h>

GSettings *nq_settings(void);
NqNotation nq_setting_notation(void);

/* The number of the first column, in text that is copied or saved. */
int nq_setting_base(void);

/* The chosen theme, or the high-contrast one where the system asks for that. */
NqThemeId nq_setting_theme(void);

/* With labels in the widget's own text colour. */
NqStyle nq_style_for(GtkWidget *widget);

/* Calls `follow` with `object`: now, and whenever the key changes. */
void nq_follow_setting(const char *key, void (*follow)(gpointer object), gpointer object);

/* Calls `callback` with `object` whenever the notation, the theme or the style may have changed. */
void nq_on_style_change(gpointer object, GCallback callback);
