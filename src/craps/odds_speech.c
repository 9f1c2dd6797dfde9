/* The odds of craps in sentences, for a screen reader. */
#include "odds.h"

void odds_speak_points(Buffer *out)
{
    for (int32_t box = 0; box < totals_count(USUAL_BOXES); box++) {
        const int32_t point = totals_at(USUAL_BOXES, box);
        buffer_line(out,
                    PLURAL("Point %1$d is made %2$.4f%% of the time, with %3$d way to roll it.",
                           "Point %1$d is made %2$.4f%% of the time, with %3$d ways to roll it.",
                           dice_ways(point)),
                    point, 100 * point_win_chance(USUAL_BOXES, point), dice_ways(point));
    }
}

static void speak_bet(Spot spot, const CrapsRules *rules, Buffer *out)
{
    const Phrase label = odds_label(spot);
    const double edge = bet_edge(spot, POINT_OFF, rules);
    const Phrase cost = edge == 0
                            ? phrase(_("The house has no edge on %s."), label.text)
                            : phrase(_("The edge on %1$s is %2$.4f%%, or %3$.4f%% a roll."),
                                     label.text, 100 * edge, 100 * bet_edge_a_roll(spot, rules));
    buffer_add(out, "%s\n",
               sentences(cost.text,
                         phrase(_("It pays %s."), bet_pays_text(spot, POINT_OFF, rules).text).text)
                   .text);
}

void odds_speak_bets(const CrapsRules *rules, Buffer *out)
{
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        if (odds_label(spot).text[0] != '\0' && spot_is_offered(spot, rules))
            speak_bet(spot, rules, out);
    buffer_add(out, "\n%s\n", full_odds_title(rules).text);
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        if (BETS[spot].kind == BET_LINE && spot_is_offered(spot, rules))
            buffer_line(out, _("The edge on %1$s is %2$.4f%%."), odds_label(spot).text,
                        100 * bet_edge_with_odds(spot, rules));
}
