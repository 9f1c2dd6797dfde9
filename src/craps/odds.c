#include "beyond_play.h"

#include "felt/base/text.h"
#include "felt/craps/bets.h"

static void points_json(Json *json)
{
    json_object(json, NULL);
    json_real(json, "win", point_win_chance(USUAL_BOXES, POINT_OFF));
    json_real(json, "rolls", craps_mean_rolls(USUAL_BOXES));
    json_array(json, "points");
    for (int32_t box = 0; box < totals_count(USUAL_BOXES); box++) {
        json_object(json, NULL);
        json_integer(json, "point", totals_at(USUAL_BOXES, box));
        json_real(json, "win", point_win_chance(USUAL_BOXES, totals_at(USUAL_BOXES, box)));
        json_object_end(json);
    }
    json_array_end(json);
    json_line_end(json);
}

static void points_text(Buffer *out)
{
    const char *const points = C_("craps", "point");
    const char *const ways = C_("to roll a total", "ways");
    buffer_add(out, _("The shooter wins %1$.4f%% of games, in %2$.4f rolls on average."),
               100 * point_win_chance(USUAL_BOXES, POINT_OFF), craps_mean_rolls(USUAL_BOXES));
    buffer_add(out, "\n\n%s  %s  %s\n", points, ways, _("chance to make it"));
    for (int32_t box = 0; box < totals_count(USUAL_BOXES); box++) {
        const int32_t point = totals_at(USUAL_BOXES, box);
        buffer_add(out, "%*d  %*d  %.4f%%\n", text_width(points), point, text_width(ways),
                   dice_ways(point), 100 * point_win_chance(USUAL_BOXES, point));
    }
}

bool craps_odds(const Setup *setup, const Question *question, Buffer *out, Phrase *error)
{
    (void)setup;
    (void)error;
    if (question->as_json)
        points_json(&(Json){.out = out});
    else
        points_text(out);
    return true;
}

static void bets_json(const CrapsRules *rules, Json *json)
{
    json_object(json, NULL);
    json_array(json, "bets");
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        if (BETS[spot].made == MADE_NEVER || !spot_is_offered(spot, rules))
            continue;
        json_object(json, NULL);
        json_string(json, "bet", bet_token(spot).text);
        json_string(json, "pays", bet_pays_text(spot, POINT_OFF, rules).text);
        json_real(json, "house_edge", bet_edge(spot, POINT_OFF, rules));
        json_object_end(json);
    }
    json_array_end(json);
    json_line_end(json);
}

/* Nothing for a bet that has no row. Two hops stand for them all. */
static Phrase row_label(Spot spot)
{
    if (spot == SPOT_HOP_11 || spot == SPOT_HOP_12)
        return phrase("%s", spot == SPOT_HOP_11 ? _("hop, a pair") : _("hop, any other"));
    return BETS[spot].made == MADE_NEVER || BETS[spot].family == FAMILY_HOP ? phrase_empty()
                                                                            : bet_label(spot);
}

static void bets_text(const CrapsRules *rules, Buffer *out)
{
    const char *const edge = _("house edge");
    int32_t width = 0;
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        width = max32(width, text_width(row_label(spot).text));
    buffer_add(out, "%s %s  %s\n", text_padded(C_("heading", "bet"), width).text, edge, _("pays"));
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        if (row_label(spot).text[0] != '\0' && spot_is_offered(spot, rules))
            buffer_add(out, "%s %*.4f%%  %s\n", text_padded(row_label(spot).text, width).text,
                       text_width(edge) - 1, 100 * bet_edge(spot, POINT_OFF, rules),
                       bet_pays_text(spot, POINT_OFF, rules).text);
    buffer_add(
        out, "\n%s\n",
        _("The edge is the share of the stake lost on average, for a bet left to a decision."));
}

bool casino_craps_odds(const Setup *setup, const Question *question, Buffer *out, Phrase *error)
{
    (void)error;
    const CrapsRules rules = casino_craps_rules(setup);
    if (question->as_json)
        bets_json(&rules, &(Json){.out = out});
    else
        bets_text(&rules, out);
    return true;
}
