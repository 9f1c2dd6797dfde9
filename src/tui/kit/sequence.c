#include "sequence.h"

#include <string.h>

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

bool sequence_add(Sequence *sequence, uint8_t byte)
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

Press sequence_press(const Sequence *sequence)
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
