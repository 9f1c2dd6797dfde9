/* A line of text being typed. */
#ifndef FELT_TUI_KIT_FIELD_H
#define FELT_TUI_KIT_FIELD_H

#include "canvas.h"

typedef struct Field {
    bool active;
    bool untouched; /* The old text is still there, and typing replaces it. */
    Phrase text;
    size_t tail; /* How many of its bytes lie after the caret. */
} Field;

void field_begin(Field *field, const char *text);

/* True for Enter. Esc ends the typing. */
bool field_press(Field *field, Key key);

/* For a field that has Left, Right, Home and End to itself. False for any other key. */
bool field_move_caret(Field *field, Key key);

/* Whether what was typed may have been cut short. */
bool field_is_full(const Field *field);

/* Fills the one-row canvas, and shows the cursor. */
void field_draw(const Field *field, Canvas canvas);

static inline bool key_is_text(Key key)
{
    return key < RUNE_INVALID && rune_is_printable(key);
}

#endif
