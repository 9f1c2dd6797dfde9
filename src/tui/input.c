#include "input.h"

#include "felt/base/console.h"

#include <errno.h>
#include <unistd.h>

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
        press->repeat_ms = (int32_t)max64(1, min64(now - input->last_at, INT16_MAX));
    input->last = *press;
    input->last_at = now;
}

bool input_next(Input *input, Press *press)
{
    const int64_t now = input->next < input->count ? input->read_at : clock_ms();
    *press = decoder_see_time(&input->decoder, now);
    while (press->key == KEY_IS_NONE && input->next < input->count)
        *press = decoder_feed(&input->decoder, input->bytes[input->next++], now);
    if (press->key != KEY_IS_NONE)
        note_repeat(input, press, now);
    return press->key != KEY_IS_NONE;
}
