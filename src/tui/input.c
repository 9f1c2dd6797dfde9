#include "input.h"

#include "curses_api.h"
#include "felt/base/console.h"

#include <string.h>

enum { REPEAT_GAP_MS = 100, PRESSES_THAT_COUNT = 2, ESCAPE = 27, DELETE = 127 };
enum { CONTROL_D = 4, CONTROL_L = 12, LONGEST_SEQUENCE = 32, SEQUENCE_GAP_MS = 50 };

/* The button numbers of xterm's mouse reports, and the bits for Shift, Meta and Control. */
enum { BUTTON_LEFT = 0, BUTTON_WHEEL_UP = 64, BUTTON_WHEEL_DOWN = 65, BUTTON_MODIFIERS = 28 };

/* A network may split a sequence, so once one has begun its next byte gets a moment to come. */
static int32_t next_in_sequence(void)
{
    timeout(SEQUENCE_GAP_MS);
    const int32_t byte = getch();
    nodelay(stdscr, TRUE);
    return byte == KEY_BACKSPACE ? DELETE : byte; /* curses takes it for a key even here. */
}

static Key mouse_key(Press *press, int32_t button, int32_t column, int32_t row)
{
    press->row = row - 1;
    press->column = column - 1;
    switch (button & ~BUTTON_MODIFIERS) {
    case BUTTON_LEFT: return KEY_IS_CLICK;
    case BUTTON_WHEEL_UP: return KEY_IS_WHEEL_UP;
    case BUTTON_WHEEL_DOWN: return KEY_IS_WHEEL_DOWN;
    default: return KEY_IS_NONE;
    }
}

/* "button;column;row", then M for a press or m for a release. */
static Key read_mouse_numbers(Press *press)
{
    int32_t numbers[3] = {0};
    int32_t field = 0;
    int32_t byte = next_in_sequence();
    for (int32_t i = 0; i < LONGEST_SEQUENCE && byte >= ' ' && byte < '@'; i++) {
        if (byte >= '0' && byte <= '9')
            numbers[field] = min32(numbers[field] * 10 + byte - '0', INT16_MAX);
        else
            field = min32(field + 1, COUNT_OF(numbers) - 1);
        byte = next_in_sequence();
    }
    return byte == 'M' ? mouse_key(press, numbers[0], numbers[1], numbers[2]) : KEY_IS_NONE;
}

/* The older report: the same three numbers as one byte each, counted from the space. */
static Key read_mouse_bytes(Press *press)
{
    int32_t numbers[3];
    for (int32_t i = 0; i < COUNT_OF(numbers); i++)
        numbers[i] = next_in_sequence() - ' ';
    return mouse_key(press, numbers[0], numbers[1], numbers[2]);
}

/* Terminals send more sequences than their descriptions list. None may pass for Esc and letters. */
static Key read_sequence(Press *press)
{
    const int32_t introducer = getch();
    if (introducer != '[' && introducer != 'O') {
        if (introducer != ERR)
            ungetch(introducer);
        return KEY_IS_ESCAPE;
    }
    int32_t last = next_in_sequence();
    if (introducer == '[' && (last == '<' || last == 'M'))
        return last == '<' ? read_mouse_numbers(press) : read_mouse_bytes(press);
    for (int32_t i = 0; i < LONGEST_SEQUENCE && ((last >= ' ' && last < '@') || last == '['); i++)
        last = next_in_sequence();
    switch (last) {
    case 'A': return KEY_IS_UP;
    case 'B': return KEY_IS_DOWN;
    case 'C': return KEY_IS_RIGHT;
    case 'D': return KEY_IS_LEFT;
    case 'H': return KEY_IS_HOME;
    case 'F': return KEY_IS_END;
    case 'M': return introducer == 'O' ? KEY_IS_ENTER : KEY_IS_OTHER;
    default: return KEY_IS_OTHER;
    }
}

/* wget_wch would drop what follows a split or invalid sequence, so UTF-8 is decoded here. */
static Key add_byte(Input *input, uint8_t byte)
{
    if ((byte & 0xc0) != 0x80)
        memset(input->partial, 0, sizeof input->partial);
    const size_t length = strlen(input->partial);
    input->partial[length] = (char)byte;
    if ((int32_t)length + 1 < utf8_length((uint8_t)input->partial[0]))
        return KEY_IS_NONE;
    const char *text = input->partial;
    const Rune rune = text_next(&text);
    memset(input->partial, 0, sizeof input->partial);
    return rune_is_printable(rune) ? rune : KEY_IS_OTHER;
}

/* The keypad of an xterm, in the mode that curses puts it in. */
static Key keypad_key(int32_t code)
{
    static const char *const names[] = {"0kpZRO", "1kc1", "2kc2", "3kc3", "4kb1",   "5kp5",
                                        "6kb3",   "7ka1", "8ka2", "9ka3", "-kpSUB", "+kpADD"};
    const char *const name = keyname(code);
    for (int32_t i = 0; i < COUNT_OF(names) && name != NULL; i++)
        if (strcmp(name, names[i] + 1) == 0)
            return (Key)names[i][0];
    return KEY_IS_OTHER;
}

static Key decode(Input *input, int32_t code, Press *press)
{
    switch (code) {
    case KEY_UP: return KEY_IS_UP;
    case KEY_DOWN: return KEY_IS_DOWN;
    case KEY_LEFT: return KEY_IS_LEFT;
    case KEY_RIGHT: return KEY_IS_RIGHT;
    case KEY_PPAGE: return KEY_IS_PAGE_UP;
    case KEY_NPAGE: return KEY_IS_PAGE_DOWN;
    case KEY_HOME: return KEY_IS_HOME;
    case KEY_END: return KEY_IS_END;
    case KEY_ENTER:
    case '\r':
    case '\n': return KEY_IS_ENTER;
    case KEY_BACKSPACE:
    case KEY_DC:
    case '\b':
    case DELETE: return KEY_IS_ERASE;
    case KEY_BTAB:
    case '\t': return KEY_IS_TAB;
    case ESCAPE: return read_sequence(press);
    default: return code > UINT8_MAX ? keypad_key(code) : add_byte(input, (uint8_t)code);
    }
}

/* Some terminals send Enter as CR LF. The LF must not be taken for the next player's move. */
static void drop_line_feed(void)
{
    const int32_t next = getch();
    if (next != '\n' && next != ERR)
        ungetch(next);
}

InputResult input_read(Input *input, Press *press)
{
    for (int32_t code = getch(); code != ERR; code = getch()) {
        if (code == CONTROL_D)
            return INPUT_ENDED;
        if (code == KEY_RESIZE || code == CONTROL_L)
            return INPUT_RESIZED;
        if (code == '\r')
            drop_line_feed();
        *press = (Press){.target = NO_TARGET, .hotkey = HOTKEY_NONE};
        press->key = decode(input, code, press);
        if (press->key == KEY_IS_NONE)
            continue;
        const int64_t now = clock_ms();
        const bool rapid = press->key == input->last_key && now - input->last_time < REPEAT_GAP_MS;
        input->run = rapid ? min32(input->run, PRESSES_THAT_COUNT) + 1 : 1;
        input->last_key = press->key;
        input->last_time = now;
        press->held = input->run > PRESSES_THAT_COUNT && press->key != KEY_IS_CLICK;
        return INPUT_PRESS;
    }
    return INPUT_NONE;
}
