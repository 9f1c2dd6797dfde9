#include "beyond_play.h"

#include "felt/base/text.h"
#include "odds.h"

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
    buffer_add(out, "\n%s  %s  %s\n", points, ways, _("chance to make it"));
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
    if (question->as_json) {
        points_json(&(Json){.out = out});
        return true;
    }
    buffer_line(out, _("The shooter wins %1$.4f%% of games, in %2$.4f rolls on average."),
                100 * point_win_chance(USUAL_BOXES, POINT_OFF), craps_mean_rolls(USUAL_BOXES));
    if (question->is_spoken)
        odds_speak_points(out);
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
        json_real(json, "edge_per_roll", bet_edge_a_roll(spot, rules));
        if (BETS[spot].kind == BET_LINE)
            json_real(json, "edge_with_odds", bet_edge_with_odds(spot, rules));
        json_object_end(json);
    }
    json_array_end(json);
    json_line_end(json);
}

Phrase odds_label(Spot spot)
{
    if (spot == SPOT_HOP_11 || spot == SPOT_HOP_12)
        return phrase("%s", spot == SPOT_HOP_11 ? _("hop, a pair") : _("hop, any other"));
    return BETS[spot].made == MADE_NEVER || BETS[spot].family == FAMILY_HOP ? phrase_empty()
                                                                            : bet_label(spot);
}

/* A column of percentages, as wide as its heading or its widest figure. */
static int32_t column_width(const char *heading)
{
    return max32(text_width(heading), text_width("00.0000%"));
}

static Phrase heading_cell(const char *heading)
{
    return phrase("%*s%s", column_width(heading) - text_width(heading), "", heading);
}

static Phrase percent_cell(const char *heading, double share)
{
    return phrase("%*.4f%%", column_width(heading) - 1, 100 * share);
}

static void edges_text(const CrapsRules *rules, int32_t width, Buffer *out)
{
    const char *const edge = _("house edge");
    const char *const a_roll = C_("house edge", "a roll");
    buffer_add(out, "%s %s  %s  %s\n", text_padded(C_("heading", "bet"), width).text,
               heading_cell(edge).text, heading_cell(a_roll).text, _("pays"));
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        if (odds_label(spot).text[0] != '\0' && spot_is_offered(spot, rules))
            buffer_add(out, "%s %s  %s  %s\n", text_padded(odds_label(spot).text, width).text,
                       percent_cell(edge, bet_edge(spot, POINT_OFF, rules)).text,
                       percent_cell(a_roll, bet_edge_a_roll(spot, rules)).text,
                       bet_pays_text(spot, POINT_OFF, rules).text);
}

Phrase full_odds_title(const CrapsRules *rules)
{
    return rules->odds_multiple == ODDS_345
               ? phrase(_("With full 3-4-5x odds, as a share of all that is staked:"))
               : phrase(_("With full %dx odds, as a share of all that is staked:"),
                        rules->odds_multiple);
}

static void edges_with_odds_text(const CrapsRules *rules, int32_t width, Buffer *out)
{
    buffer_add(out, "\n%s\n", full_odds_title(rules).text);
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        if (BETS[spot].kind == BET_LINE && spot_is_offered(spot, rules))
            buffer_add(out, "%s %s\n", text_padded(odds_label(spot).text, width).text,
                       percent_cell(_("house edge"), bet_edge_with_odds(spot, rules)).text);
}

static void notes_text(const CrapsRules *rules, Buffer *out)
{
    buffer_add(
        out, "\n%s\n%s\n",
        _("The edge is the share of the stake lost on average, for a bet left to a decision."),
        _("The edge a roll divides that by the rolls that a decision takes on average."));
    if (rules->commission_up_front)
        buffer_line(out, _("A commission paid up front counts as part of the stake."));
    if (rules->whole_dollars)
        buffer_line(
            out,
            _("These are for stakes that pay evenly. Rounding changes the edge on any other."));
}

static void bets_text(const CrapsRules *rules, Buffer *out)
{
    int32_t width = 0;
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        width = max32(width, text_width(odds_label(spot).text));
    edges_text(rules, width, out);
    edges_with_odds_text(rules, width, out);
}

bool casino_craps_odds(const Setup *setup, const Question *question, Buffer *out, Phrase *error)
{
    (void)error;
    const CrapsRules rules = casino_craps_rules(setup);
    if (question->as_json) {
        bets_json(&rules, &(Json){.out = out});
        return true;
    }
    (question->is_spoken ? odds_speak_bets : bets_text)(&rules, out);
    notes_text(&rules, out);
    return true;
}
