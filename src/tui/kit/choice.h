/* A question on the prompt line with two answers. The highlight starts on the one that does
 * nothing. */
#ifndef FELT_TUI_KIT_CHOICE_H
#define FELT_TUI_KIT_CHOICE_H

#include "app.h"

typedef struct Fork {
    Phrase question;
    const char *no;
    const char *yes;
    Hotkey hotkey; /* A yes reaches the screen below as this. */
    Key doubted;   /* The key that raised the question, which cannot also answer it. With one, any
                      other key goes to the screen below. */
} Fork;

void open_choice(App *app, const Fork *fork);

#endif
