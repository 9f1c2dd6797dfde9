/* What is said of the dice, at both tables. */
#include "words.h"

/* For a total that is not the point, rolled each way; on a come-out; and as the point. */
typedef struct Announcements {
    const char *easy;
    const char *hard;
    const char *coming_out;
    const char *made;
} Announcements;

/* clang-format off */
static const Announcements ANNOUNCEMENTS[HIGHEST_TOTAL + 1] = {
    [2] = {NULL, N_("Two, snake eyes"), N_("Two, snake eyes: craps"), N_("Winner, winner, two!")},
    [3] = {N_("Three, ace-deuce"), NULL, N_("Three, ace-deuce: craps"), N_("Winner, winner, three!")},
    [4] = {N_("Four, easy four"), N_("Four, the hard way"), N_("Four, mark the four"), N_("Winner, winner, four!")},
    [5] = {N_("Five, no field five"), NULL, N_("Five, mark the five"), N_("Winner, winner, five!")},
    [6] = {N_("Six, easy six"), N_("Six, the hard way"), N_("Six, mark the six"), N_("Winner, winner, six!")},
    [7] = {N_("Seven out, line away"), NULL, N_("Seven, a winner!"), NULL},
    [8] = {N_("Eight, easy eight"), N_("Eight, the hard way"), N_("Eight, mark the eight"), N_("Winner, winner, eight!")},
    [9] = {N_("Nine, centre field"), NULL, N_("Nine, mark the nine"), N_("Winner, winner, nine!")},
    [10] = {N_("Ten, easy ten"), N_("Ten, the hard way"), N_("Ten, mark the ten"), N_("Winner, winner, ten!")},
    [11] = {N_("Yo, eleven"), NULL, N_("Yo eleven, a winner!"), N_("Winner, winner, eleven!")},
    [12] = {NULL, N_("Twelve, boxcars"), N_("Twelve, boxcars: craps"), N_("Winner, winner, twelve!")},
};

/* On a come-out at a crapless table. */
static const char *const EXTREME_POINTS[HIGHEST_TOTAL + 1] = {
    [2] = N_("Two, mark the two"), [3] = N_("Three, mark the three"),
    [11] = N_("Yo, mark the eleven"), [12] = N_("Twelve, mark the twelve"),
};
/* clang-format on */

const char *stickman_announcement(Totals boxes, int32_t point, Dice dice)
{
    const Announcements *const forms = &ANNOUNCEMENTS[dice_total(dice)];
    if (point == POINT_OFF && boxes & EXTREME_BOXES & TOTAL(dice_total(dice)))
        return _(EXTREME_POINTS[dice_total(dice)]);
    if (point == POINT_OFF || point == dice_total(dice))
        return _(point == POINT_OFF ? forms->coming_out : forms->made);
    return _(dice.first == dice.second ? forms->hard : forms->easy);
}

Phrase describe_dice(const Event *event, const Voice *voice)
{
    const char *const name = voice_name(voice, event->seat);
    switch (event->kind) {
    case EVENT_ROLLED:
        return phrase(_("%1$s rolled %2$d + %3$d = %4$d"), name, event->dice.first,
                      event->dice.second, dice_total(event->dice));
    case EVENT_POINT: return phrase(_("Point is %d"), event->number);
    case EVENT_SHOOTER: return phrase(_("The dice pass to %s"), name);
    default: return describe_common(event, voice);
    }
}

Phrase point_text(int32_t point)
{
    return point == POINT_OFF ? phrase(_("Coming out.")) : phrase(_("The point is %d."), point);
}
