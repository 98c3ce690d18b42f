/* The main menu, with the keys beside its items. */
#pragma once

#include <gio/gio.h>

GMenuModel *nq_main_menu_new(void);
