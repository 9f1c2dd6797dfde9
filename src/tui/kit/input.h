/* Reads presses from the terminal. */
#ifndef FELT_TUI_KIT_INPUT_H
#define FELT_TUI_KIT_INPUT_H

#include "decoder.h"

enum { INPUT_CHUNK = 512 };

typedef struct Input {
    Decoder decoder;
    uint8_t bytes[INPUT_CHUNK];
    int32_t count;
    int32_t next;
    int64_t read_at;
    Press last;
    int64_t last_at;
    bool last_waits; /* To see whether it is a held key's first repeat. */
    Press queued;    /* What came after it. */
} Input;

/* Takes in a chunk of what is waiting. False if the terminal has gone. */
bool input_fill(Input *input);

/* The next press of that chunk, or one whose time has come. False when there is none. */
bool input_next(Input *input, Press *press);

/* When to ask again even if no byte comes; INT64_MAX for never. */
int64_t input_deadline(const Input *input);

#endif
