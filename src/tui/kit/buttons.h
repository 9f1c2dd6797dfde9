/* The ways to choose a hotkey with the arrows and Enter: a row of buttons on the prompt line, a
 * menu, and a question that confirms one. */
#ifndef FELT_TUI_KIT_BUTTONS_H
#define FELT_TUI_KIT_BUTTONS_H

#include "page.h"

typedef struct Buttons {
    Hotkey at[MAX_HOTKEYS];
    Hotkey key_of[MAX_HOTKEYS]; /* Where a button shows another hotkey's key; else HOTKEY_NONE. */
    int32_t count;
    int32_t chosen;
} Buttons;

/* Its place, or -1. */
int32_t buttons_find(const Buttons *buttons, Hotkey hotkey);

/* HOTKEY_NONE if there are none. */
Hotkey buttons_chosen(const Buttons *buttons);

void buttons_steer(Buttons *buttons, Key key);

/* Drops the `spare` ones, a list that ends with HOTKEY_NONE, until the rest fit. */
void buttons_fit(Buttons *buttons, const Hotkey *spare, const Keymap *keymap, int32_t columns);

/* `labels` is NULL, or has for each button the words that replace its usual ones, if any. Returns
 * the column after them. */
int32_t buttons_draw(const Buttons *buttons, const Phrase *labels, Canvas prompt, bool has_focus);

/* The only button, which Enter presses. Returns the column after it. */
int32_t draw_enter_button(Canvas prompt, const char *label);

/* A pop-up list, so that the arrows and Enter reach everything. The choice reaches the screen below
 * as a press of that hotkey. `footnote` stands in its lower edge. */
void open_menu(App *app, const Buttons *items, const char *footnote);

/* A question on the prompt line with two answers. The highlight starts on the one that does
 * nothing. */
typedef struct Confirmation {
    Phrase question;
    const char *no;
    const char *yes;
    Hotkey hotkey; /* A yes reaches the screen below as this. */
    Key doubted;   /* The key that raised the question, which cannot also answer it. With one, any
                      other key goes to the screen below. */
} Confirmation;

void open_confirmation(App *app, const Confirmation *confirmation);

#endif
