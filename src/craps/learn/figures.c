/* The figures that the craps lessons quote. */
#include "craps/tables.h"
#include "felt/craps/bets.h"

#include <math.h>

static int32_t number_in(const char *text)
{
    int64_t number = 0;
    return parse_integer(text, 0, HIGHEST_TOTAL, &number) ? (int32_t)number : 0;
}

Phrase casino_craps_figure(const void *seen, const Setup *setup, const Words *words)
{
    enum { BETS_AN_HOUR = 100 };
    (void)seen;
    const char *const name = words->at[0];
    const char *const subject = words->count > 1 ? words->at[1] : "";
    const Spot spot = spot_of_token(subject, words->count > 2 ? words->at[2] : "");
    const CrapsRules rules = casino_craps_rules(setup);
    if (word_is(name, "ways"))
        return phrase("%d", dice_ways(number_in(subject)));
    if (word_is(name, "chance"))
        return phrase("%.0f%%", 100 * point_win_chance(craps_boxes(&rules), number_in(subject)));
    if (spot == NO_SPOT)
        return phrase_empty();
    const Ratio ratio = bet_ratio(spot, 0, &rules);
    const double edge = bet_edge(spot, POINT_OFF, &rules);
    return word_is(name, "pays")       ? phrase(C_("odds", "%1$d to %2$d"), ratio.win, ratio.per)
           : word_is(name, "edge")     ? phrase("%.2f%%", 100 * edge)
           : word_is(name, "cost")     ? in_hundred(edge)
           : word_is(name, "combined") ? phrase("%.2f%%", 100 * bet_edge_with_odds(spot, &rules))
           : word_is(name, "hour")
               ? money_text(DOLLAR * llround(bet_edge_a_roll(spot, &rules) * BETS_AN_HOUR *
                                             (double)setup->minimum / DOLLAR))
               : phrase_empty();
}
