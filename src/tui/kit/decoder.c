#include "decoder.h"

#include <string.h>

/* One sequence. */

/* The button numbers of xterm's mouse reports, and the bits for Shift, Meta and Control. */
enum {
    BUTTON_LEFT = 0,
    BUTTON_RIGHT = 2,
    BUTTON_NONE_MOVED = 35,
    BUTTON_WHEEL_UP = 64,
    BUTTON_WHEEL_DOWN = 65,
    BUTTON_MODIFIERS = 28
};

/* A key's second number is one more than these bits. */
enum { MODIFIER_ALT = 2, MODIFIER_META = 8 };

enum { OLD_MOUSE = 'M', CONSOLE_FUNCTION_KEY = '[' };

/* True once the sequence is whole. */
static bool sequence_add(Sequence *sequence, uint8_t byte)
{
    const bool first = !sequence->begun;
    sequence->begun = true;
    if (sequence->prefix == OLD_MOUSE) {
        /* Each number is one byte, counted from the space. */
        sequence->numbers[sequence->field++] = byte - ' ';
        return sequence->field == SEQUENCE_NUMBERS;
    }
    if (first && sequence->introducer == '[' && byte != 0 && strchr("<=>?M[", byte) != NULL) {
        sequence->prefix = (char)byte;
        return false;
    }
    int32_t *const number = &sequence->numbers[sequence->field];
    if (byte >= '0' && byte <= '9')
        *number = min32(*number * 10 + byte - '0', INT16_MAX);
    else if (byte == ';' || byte == ':')
        sequence->field = min32(sequence->field + 1, SEQUENCE_NUMBERS - 1);
    sequence->final = (char)byte;
    /* rxvt ends a shifted key with $, and the keypad's space is ESC O and a space. */
    return byte < ' ' || byte >= '@' || (byte == '$' && sequence->field == 0) ||
           (byte == ' ' && sequence->introducer == 'O');
}

static Key mouse_key(const Sequence *sequence)
{
    if (sequence->prefix == '<' && sequence->final != 'M')
        return KEY_IS_NONE; /* The button came up. */
    switch (sequence->numbers[0] & ~BUTTON_MODIFIERS) {
    case BUTTON_LEFT: return KEY_IS_CLICK;
    case BUTTON_RIGHT: return KEY_IS_RIGHT_CLICK;
    case BUTTON_NONE_MOVED: return KEY_IS_POINTING;
    case BUTTON_WHEEL_UP: return KEY_IS_WHEEL_UP;
    case BUTTON_WHEEL_DOWN: return KEY_IS_WHEEL_DOWN;
    default: return KEY_IS_NONE;
    }
}

static Key numbered_key(int32_t number)
{
    switch (number) {
    case 1:
    case 7: return KEY_IS_HOME;
    case 3: return KEY_IS_ERASE;
    case 4:
    case 8: return KEY_IS_END;
    case 5: return KEY_IS_PAGE_UP;
    case 6: return KEY_IS_PAGE_DOWN;
    case 200: return KEY_IS_PASTE;
    case 201: return KEY_IS_PASTE_END;
    default: return KEY_IS_OTHER;
    }
}

static Key keypad_key(char final)
{
    if (final >= 'j' && final <= 'y')
        return (Key)(final - 'j' + '*'); /* From * + , - . / on to the digits. */
    return final == 'M' ? KEY_IS_ENTER : final == 'X' ? '=' : final == ' ' ? ' ' : KEY_IS_OTHER;
}

static Key key_of(const Sequence *sequence)
{
    if (sequence->numbers[1] > 1 && (sequence->numbers[1] - 1) & (MODIFIER_ALT | MODIFIER_META))
        return KEY_IS_OTHER;
    switch (sequence->final) {
    case 'A': return KEY_IS_UP;
    case 'B': return KEY_IS_DOWN;
    case 'C': return KEY_IS_RIGHT;
    case 'D': return KEY_IS_LEFT;
    case 'H': return KEY_IS_HOME;
    case 'F': return KEY_IS_END;
    case 'Z': return KEY_IS_TAB;
    case '~': return numbered_key(sequence->numbers[0]);
    default: return sequence->introducer == 'O' ? keypad_key(sequence->final) : KEY_IS_OTHER;
    }
}

static Press press_at(Key key, int32_t row, int32_t column)
{
    Press press = press_of_key(key);
    press.row = row - 1;
    press.column = column - 1;
    return press;
}

/* KEY_IS_OTHER for a key that felt has no use for, and KEY_IS_NONE for what nobody pressed. */
static Press sequence_press(const Sequence *sequence)
{
    const int32_t *const numbers = sequence->numbers;
    if (sequence->prefix == '<' || sequence->prefix == OLD_MOUSE)
        return press_at(mouse_key(sequence), numbers[2], numbers[1]);
    if (sequence->prefix != '\0')
        return press_of_key(sequence->prefix == CONSOLE_FUNCTION_KEY ? KEY_IS_OTHER : KEY_IS_NONE);
    /* On the first row it would be F3. */
    if (sequence->final == 'R' && numbers[0] > 1)
        return press_at(KEY_IS_CURSOR_REPORT, numbers[0], numbers[1]);
    if (sequence->introducer == '[' && sequence->final == 'n')
        return press_of_key(KEY_IS_RECEIPT);
    const bool is_report =
        sequence->introducer == '[' && sequence->final != 0 && strchr("IOty", sequence->final);
    return press_of_key(is_report ? KEY_IS_NONE : key_of(sequence));
}

/* The stream of bytes. */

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
