/* Any bytes, at any pace: the decoder gives only real keys, and q works after a silence. The first
 * byte sets the pace. */
#include "tui/kit/decoder.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Decoder decoder = {0};
    int64_t now = 0;
    for (size_t i = 1; i < size; i++) {
        now += (int64_t)(data[0] * (data[i - 1] % 4));
        decoder_see_time(&decoder, now);
        const Press press = decoder_feed(&decoder, data[i], now);
        const bool is_text = press.key < RUNE_INVALID && rune_is_printable(press.key);
        if (press.key > KEY_IS_END_OF_INPUT || (press.pasted && press.key != 0 && !is_text))
            abort();
    }
    decoder_see_time(&decoder, now += 5000);
    const Press press = decoder_feed(&decoder, 'q', now);
    if (press.key != 'q' || press.pasted)
        abort();
    return 0;
}
