/* A file of rolls is refused in words that are safe to print, or gives just the rolls that were
 * counted. */
#include "felt/options/roll_file.h"
#include "printable.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FILE *scratch = tmpfile();
    Phrase error;
    fwrite(data, 1, size, scratch);
    fflush(scratch);
    RollFile *file = roll_file_open(phrase("/dev/fd/%d", fileno(scratch)).text, &error);
    fclose(scratch);
    if (file == NULL) {
        check_printable(error.text);
        return 0;
    }
    const RollCounts counted = roll_file_counts(file);
    int64_t totals[HIGHEST_TOTAL + 1] = {0};
    roll_file_rewind(file, size);
    for (uint8_t outcome; roll_file_read(file, &outcome, 1) > 0;)
        totals[dice_total(dice_outcome(outcome))]++;
    if (memcmp(totals, counted.of_total, sizeof totals) != 0)
        abort();
    roll_file_close(file);
    return 0;
}
