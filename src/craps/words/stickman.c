#include "felt/craps/point.h"

static const char *const TOTALS[HIGHEST_TOTAL + 1] = {"",     "",       "two",   "three", "four",
                                                      "five", "six",    "seven", "eight", "nine",
                                                      "ten",  "eleven", "twelve"};

static Phrase call_number(Dice dice)
{
    static const char *const calls[HIGHEST_TOTAL + 1] = {
        [2] = "Two, snake eyes",    [3] = "Three, ace-deuce", [5] = "Five, no field five",
        [9] = "Nine, centre field", [11] = "Yo, eleven",      [12] = "Twelve, boxcars"};
    const int32_t total = dice_total(dice);
    if (calls[total] != NULL)
        return phrase("%s", calls[total]);
    const Phrase name = capitalised(TOTALS[total]);
    if (dice.first == dice.second)
        return phrase("%s, the hard way", name.text);
    return phrase("%s, easy %s", name.text, TOTALS[total]);
}

Phrase stickman_call(int32_t point, Dice dice)
{
    const int32_t total = dice_total(dice);
    switch (roll_result(point, total)) {
    case ROLL_NATURAL: return phrase("%s, a winner!", total == 7 ? "Seven" : "Yo eleven");
    case ROLL_CRAPS: return phrase("%s: craps", call_number(dice).text);
    case ROLL_POINT_SET:
        return phrase("%s, mark the %s", capitalised(TOTALS[total]).text, TOTALS[total]);
    case ROLL_POINT_MADE: return phrase("Winner, winner, %s!", TOTALS[total]);
    case ROLL_SEVEN_OUT: return phrase("Seven out, line away");
    default: return call_number(dice);
    }
}

Phrase describe_dice(const Event *event, const Voice *voice)
{
    const char *const name = voice_name(voice, event->seat);
    switch (event->kind) {
    case EVENT_ROLLED:
        return phrase("%s rolled %d + %d = %d", name, event->dice.first, event->dice.second,
                      dice_total(event->dice));
    case EVENT_POINT: return phrase("Point is %d", event->number);
    case EVENT_SHOOTER: return phrase("The dice pass to %s", name);
    default: return describe_common(event, voice);
    }
}
