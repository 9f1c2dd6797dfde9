/* From a terminal's bytes to presses. No part of a sequence, however it is split, passes for a key.
 * It is told the time, and reads nothing itself. */
#ifndef FELT_TUI_KIT_DECODER_H
#define FELT_TUI_KIT_DECODER_H

#include "press.h"

enum { SEQUENCE_NUMBERS = 3 };

/* What follows ESC [ or ESC O: a key, a mouse report or a reply, in the forms of ECMA-48 and of
 * xterm's "Control Sequences", which other terminals follow. */
typedef struct Sequence {
    char introducer;
    char prefix; /* A first character that is no digit, such as the < of a mouse report. */
    char final;
    bool begun;
    int32_t field;
    int32_t numbers[SEQUENCE_NUMBERS];
} Sequence;

typedef enum DecoderState {
    DECODER_READY,
    DECODER_ESCAPE,      /* Esc, or the start of something longer. */
    DECODER_LATE,        /* It was taken for Esc, but a slow link may yet bring the rest. */
    DECODER_SEQUENCE,    /* After ESC [ or ESC O. */
    DECODER_STRING_OPEN, /* A terminal's reply, or Alt with the character that opens one. */
    DECODER_STRING,
} DecoderState;

/* A zeroed one is ready. */
typedef struct Decoder {
    DecoderState state;
    Sequence sequence;
    bool discarding;    /* The sequence came with Alt, or too late. */
    bool escape_waits;  /* An ESC came just before it: Alt, or else the Esc key. */
    bool receipt_waits; /* Behind that Esc. */
    bool pasting;
    bool after_return;
    char partial[5]; /* The start of a character whose other bytes have yet to come. */
    int64_t last_byte_at;
} Decoder;

/* Both give KEY_IS_NONE until a press is whole. Before each byte, and at the deadline, let the
 * decoder see the time. */
Press decoder_feed(Decoder *decoder, uint8_t byte, int64_t now);
Press decoder_see_time(Decoder *decoder, int64_t now);

/* When a lone ESC becomes the Esc key; INT64_MAX if none is waiting. */
int64_t decoder_deadline(const Decoder *decoder);

#endif
