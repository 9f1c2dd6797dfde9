/* What follows ESC [ or ESC O: a key, a mouse report or a reply, in the forms of ECMA-48 and of
 * xterm's "Control Sequences", which other terminals follow. */
#ifndef FELT_TUI_KIT_SEQUENCE_H
#define FELT_TUI_KIT_SEQUENCE_H

#include "press.h"

enum { SEQUENCE_NUMBERS = 3 };

typedef struct Sequence {
    char introducer;
    char prefix; /* A first character that is no digit, such as the < of a mouse report. */
    char final;
    bool begun;
    int32_t field;
    int32_t numbers[SEQUENCE_NUMBERS];
} Sequence;

/* True once the sequence is whole. */
bool sequence_add(Sequence *sequence, uint8_t byte);

/* KEY_IS_OTHER for a key that felt has no use for, and KEY_IS_NONE for what nobody pressed. */
Press sequence_press(const Sequence *sequence);

#endif
