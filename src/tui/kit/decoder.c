#include "decoder.h"

#include <string.h>

enum {
    BELL = 7,
    CONTROL_D = 4,
    CONTROL_L = 12,
    CONTROL_Q = 17,
    CONTROL_S = 19,
    ESCAPE = 27,
    DELETE = 127
};

/* The silence after which each thing is taken to be over, in milliseconds. */
enum { ESCAPE_MS = 100, LATE_MS = 600, SEQUENCE_MS = 1000, PASTE_MS = 2000 };

static Key add_to_character(Decoder *decoder, uint8_t byte)
{
    if ((byte & 0xc0) != 0x80)
        memset(decoder->partial, 0, sizeof decoder->partial);
    const size_t length = strlen(decoder->partial);
    decoder->partial[length] = (char)byte;
    if ((int32_t)length + 1 < utf8_length((uint8_t)decoder->partial[0]))
        return KEY_IS_NONE;
    const char *text = decoder->partial;
    const Rune rune = text_next(&text);
    memset(decoder->partial, 0, sizeof decoder->partial);
    return rune_is_printable(rune) ? rune : KEY_IS_OTHER;
}

static Key plain_key(Decoder *decoder, uint8_t byte)
{
    switch (byte) {
    case '\r': return KEY_IS_ENTER;
    /* Some terminals send Enter as CR LF. */
    case '\n': return decoder->after_return ? KEY_IS_NONE : KEY_IS_ENTER;
    case '\b':
    case DELETE: return KEY_IS_ERASE;
    case '\t': return KEY_IS_TAB;
    case CONTROL_D: return KEY_IS_END_OF_INPUT;
    case CONTROL_L: return KEY_IS_REDRAW;
    case CONTROL_Q:
    case CONTROL_S: return KEY_IS_NONE;
    default: return add_to_character(decoder, byte);
    }
}

static Key when_ready(Decoder *decoder, uint8_t byte)
{
    const Key key = plain_key(decoder, byte);
    const bool with_alt = decoder->discarding;
    decoder->discarding = with_alt && decoder->partial[0] != '\0';
    return with_alt && key != KEY_IS_NONE ? KEY_IS_OTHER : key;
}

static bool opens_sequence(Decoder *decoder, uint8_t byte)
{
    if (byte != '[' && byte != 'O')
        return false;
    decoder->state = DECODER_SEQUENCE;
    decoder->sequence = (Sequence){.introducer = (char)byte};
    return true;
}

static Key after_escape(Decoder *decoder, uint8_t byte)
{
    if (opens_sequence(decoder, byte))
        return KEY_IS_NONE;
    const bool opens_string = !decoder->pasting && byte != 0 && strchr("]P_^X", byte) != NULL;
    decoder->state = opens_string ? DECODER_STRING_OPEN : DECODER_READY;
    /* ESC \ ends a string; with anything else it is Alt. */
    decoder->discarding = !opens_string && byte != '\\';
    return decoder->discarding ? when_ready(decoder, byte) : KEY_IS_NONE;
}

static Press in_sequence(Decoder *decoder, uint8_t byte)
{
    if (!sequence_add(&decoder->sequence, byte))
        return press_of_key(KEY_IS_NONE);
    const Press press = sequence_press(&decoder->sequence);
    const bool discarded = decoder->discarding && press.key != KEY_IS_NONE;
    decoder->state = DECODER_READY;
    decoder->discarding = false;
    if (press.key == KEY_IS_RECEIPT) {
        /* It has no Alt, and counts however late it is. */
        decoder->receipt_waits = decoder->escape_waits && !decoder->pasting;
        return decoder->receipt_waits ? press_of_key(KEY_IS_ESCAPE) : press;
    }
    if (press.key == KEY_IS_PASTE || press.key == KEY_IS_PASTE_END) {
        decoder->pasting = press.key == KEY_IS_PASTE;
        return press_of_key(decoder->pasting ? KEY_IS_PASTE : KEY_IS_NONE);
    }
    return discarded ? press_of_key(KEY_IS_OTHER) : press;
}

static Key begin_escape(Decoder *decoder)
{
    /* Two are Alt and a sequence, so only a third shows that Esc is being held. */
    const bool again = decoder->state == DECODER_ESCAPE;
    const bool held = again && decoder->discarding;
    decoder->discarding = decoder->escape_waits = again;
    decoder->state = DECODER_ESCAPE;
    return held ? KEY_IS_ESCAPE : KEY_IS_NONE;
}

/* Replies go on with a digit or a sign, and people with a letter, a moment later. */
static bool opens_reply(uint8_t byte, int64_t silence)
{
    return silence < ESCAPE_MS || (byte > ' ' && byte < '@');
}

static Press take_byte(Decoder *decoder, uint8_t byte, int64_t silence)
{
    if (byte == ESCAPE)
        return press_of_key(begin_escape(decoder));
    if (decoder->state == DECODER_ESCAPE)
        return press_of_key(after_escape(decoder, byte));
    if (decoder->state == DECODER_SEQUENCE)
        return in_sequence(decoder, byte);
    if (decoder->state == DECODER_STRING ||
        (decoder->state == DECODER_STRING_OPEN && opens_reply(byte, silence))) {
        decoder->state = byte == BELL ? DECODER_READY : DECODER_STRING;
        return press_of_key(KEY_IS_NONE);
    }
    if (decoder->state == DECODER_LATE && opens_sequence(decoder, byte)) {
        decoder->discarding = true;
        return press_of_key(KEY_IS_NONE);
    }
    if (decoder->state == DECODER_LATE && (byte == ']' || byte == 'P')) {
        decoder->state = DECODER_STRING_OPEN;
        return press_of_key(KEY_IS_NONE);
    }
    decoder->state = DECODER_READY;
    return press_of_key(when_ready(decoder, byte));
}

/* Only its text is left of a paste, on one line. */
static Press as_pasted(Key key)
{
    const bool is_blank = key == KEY_IS_ENTER || key == KEY_IS_TAB;
    if (key == KEY_IS_RECEIPT)
        return press_of_key(key);
    Press press = press_of_key(is_blank ? ' ' : key < RUNE_INVALID ? key : KEY_IS_NONE);
    press.pasted = true;
    return press;
}

Press decoder_feed(Decoder *decoder, uint8_t byte, int64_t now)
{
    const bool was_pasting = decoder->pasting;
    const Press press = take_byte(decoder, byte, now - decoder->last_byte_at);
    decoder->after_return = byte == '\r';
    decoder->last_byte_at = now;
    return was_pasting ? as_pasted(press.key) : press;
}

int64_t decoder_deadline(const Decoder *decoder)
{
    const bool waits = decoder->state == DECODER_ESCAPE && !decoder->pasting;
    return waits ? decoder->last_byte_at + ESCAPE_MS : INT64_MAX;
}

Press decoder_see_time(Decoder *decoder, int64_t now)
{
    if (decoder->receipt_waits) {
        decoder->receipt_waits = false;
        return press_of_key(KEY_IS_RECEIPT);
    }
    const int64_t silence = now - decoder->last_byte_at;
    const bool is_escape = now >= decoder_deadline(decoder);
    if (is_escape)
        *decoder = (Decoder){.state = DECODER_LATE, .last_byte_at = decoder->last_byte_at};
    if (silence >= ESCAPE_MS)
        decoder->after_return = false;
    if (silence >= (decoder->pasting                 ? PASTE_MS
                    : decoder->state == DECODER_LATE ? LATE_MS
                                                     : SEQUENCE_MS))
        *decoder = (Decoder){.last_byte_at = decoder->last_byte_at};
    return press_of_key(is_escape ? KEY_IS_ESCAPE : KEY_IS_NONE);
}
