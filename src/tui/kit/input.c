#include "input.h"

#include "felt/base/console.h"

#include <errno.h>
#include <unistd.h>

/* Keyboards start to repeat after 250 to 660 ms, and then repeat at least 12 times a second. */
enum { SOONEST_REPEAT_MS = 230, LATEST_REPEAT_MS = 720, REPEAT_MS = 90 };

bool input_fill(Input *input)
{
    const ssize_t length = read(STDIN_FILENO, input->bytes, sizeof input->bytes);
    input->count = (int32_t)max64(length, 0);
    input->next = 0;
    input->read_at = clock_ms();
    return length > 0 || (length < 0 && (errno == EINTR || errno == EAGAIN));
}

static void note_repeat(Input *input, Press *press, int64_t now)
{
    const Press *const last = &input->last;
    if (press->key == last->key && press->row == last->row && press->column == last->column)
        press->repeat_ms = (int32_t)clamp64(now - input->last_at, 1, INT16_MAX);
    press->held = press->repeat_ms != NO_REPEAT && press->repeat_ms < REPEAT_MS &&
                  (last->held || input->last_waits);
    input->last = *press;
    input->last_at = now;
    input->last_waits = press->repeat_ms >= SOONEST_REPEAT_MS &&
                        press->repeat_ms <= LATEST_REPEAT_MS && !key_may_repeat(press->key) &&
                        press->key != KEY_IS_CLICK;
}

static Press decode_next(Input *input, int64_t now)
{
    Press press = decoder_see_time(&input->decoder, now);
    while (press.key == KEY_IS_NONE && input->next < input->count)
        press = decoder_feed(&input->decoder, input->bytes[input->next++], now);
    return press;
}

bool input_next(Input *input, Press *press)
{
    *press = input->queued;
    input->queued.key = KEY_IS_NONE;
    while (press->key == KEY_IS_NONE) {
        const int64_t now = input->next < input->count ? input->read_at : clock_ms();
        const Press waiting = input->last_waits ? input->last : press_of_key(KEY_IS_NONE);
        Press next = decode_next(input, now);
        if (next.key == KEY_IS_NONE) {
            input->last_waits &= now < input->last_at + REPEAT_MS;
            *press = waiting;
            return waiting.key != KEY_IS_NONE && !input->last_waits;
        }
        if (next.key == KEY_IS_RECEIPT || next.key == KEY_IS_POINTING) {
            *press = next; /* No press at all, so it breaks no rhythm. */
            break;
        }
        note_repeat(input, &next, now);
        next.key = input->last_waits ? KEY_IS_NONE : next.key;
        *press = waiting.key != KEY_IS_NONE ? waiting : next;
        press->held = next.held;
        input->queued = waiting.key != KEY_IS_NONE ? next : input->queued;
    }
    return true;
}

int64_t input_deadline(const Input *input)
{
    return min64(decoder_deadline(&input->decoder),
                 input->last_waits ? input->last_at + REPEAT_MS : INT64_MAX);
}
