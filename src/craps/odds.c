#include "beyond_play.h"

#include "felt/craps/bets.h"

bool craps_odds(const Setup *setup, const Question *question, Buffer *out, Phrase *error)
{
    (void)setup;
    (void)error;
    Json json = {.out = out};
    if (question->as_json) {
        json_object(&json, NULL);
        json_real(&json, "win", point_win_chance(POINT_OFF));
        json_real(&json, "rolls", craps_mean_rolls());
        json_array(&json, "points");
    } else {
        buffer_add(out,
                   "The shooter wins %.4f%% of games, in %.4f rolls on average.\n\npoint  ways  "
                   "chance to make it\n",
                   100 * point_win_chance(POINT_OFF), craps_mean_rolls());
    }
    for (int32_t box = 0; box < BOX_COUNT; box++) {
        const int32_t point = box_number(box);
        if (!question->as_json) {
            buffer_add(out, "%5d %5d  %.4f%%\n", point, dice_ways(point),
                       100 * point_win_chance(point));
            continue;
        }
        json_object(&json, NULL);
        json_integer(&json, "point", point);
        json_real(&json, "win", point_win_chance(point));
        json_object_end(&json);
    }
    if (question->as_json) {
        json_array_end(&json);
        json_line_end(&json);
    }
    return true;
}

bool casino_craps_odds(const Setup *setup, const Question *question, Buffer *out, Phrase *error)
{
    (void)error;
    const int32_t twelve = casino_craps_rules(setup).field_twelve;
    Json json = {.out = out};
    if (question->as_json) {
        json_object(&json, NULL);
        json_array(&json, "bets");
    } else {
        buffer_add(out, "%-17s %10s  %s\n", "bet", "house edge", "pays");
    }
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        if (spot >= SPOT_COME_POINT && spot < SPOT_COME_ODDS)
            continue; /* Bets travel there; they are not made there. */
        const Phrase pays = bet_pays_text(spot, POINT_OFF, twelve);
        const double edge = bet_edge(spot, POINT_OFF, twelve);
        if (question->as_json) {
            json_object(&json, NULL);
            json_string(&json, "bet", bet_name(spot).text);
            json_string(&json, "pays", pays.text);
            json_real(&json, "house_edge", edge);
            json_object_end(&json);
        } else if (spot <= SPOT_HOP + 1) {
            const Phrase name = spot < SPOT_HOP
                                    ? bet_name(spot)
                                    : phrase("hop, %s", spot == SPOT_HOP ? "a pair" : "any other");
            buffer_add(out, "%-17s %9.4f%%  %s\n", name.text, 100 * edge, pays.text);
        }
    }
    if (question->as_json) {
        json_array_end(&json);
        json_line_end(&json);
    } else {
        buffer_add(out, "\nThe edge is the share of the stake lost on average, for a bet left to a "
                        "decision.\n");
    }
    return true;
}
