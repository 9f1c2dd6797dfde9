/* A pop-up list of hotkeys, so that the arrows and Enter reach everything. */
#ifndef FELT_TUI_KIT_MENU_H
#define FELT_TUI_KIT_MENU_H

#include "app.h"

typedef struct Menu {
    Hotkey items[HOTKEY_COUNT];
    int32_t count;
} Menu;

/* The choice reaches the screen below as a press of that hotkey. */
void open_menu(App *app, const Menu *menu);

#endif
