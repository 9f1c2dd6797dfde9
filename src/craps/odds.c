/* `felt odds craps`: the chance of each point, or the house's edge on each bet. */
#include "tables.h"

#include "felt/craps/bets.h"
#include "felt/report/report.h"

enum { NAME_COLUMNS = 18, EDGE_COLUMNS = 10 };

#define PERCENT "%.4f%%"

static void add_point(Report *report, int32_t point)
{
    report_row(report, PLURAL("Point %1$s is made %3$s of the time, with %2$s way to roll it.",
                              "Point %1$s is made %3$s of the time, with %2$s ways to roll it.",
                              dice_ways(point)));
    report_count(report, COLUMN("point", C_("craps", "point"), 5, .is_flush = true), point);
    report_count(report, COLUMN(NULL, C_("to roll a total", "ways"), 5, .column = "ways"),
                 dice_ways(point));
    report_share(report, COLUMN("win", _("chance to make it"), -1, PERCENT),
                 point_win_chance(USUAL_BOXES, point));
}

bool craps_odds(const Setup *setup, Report *report, Phrase *error)
{
    (void)setup;
    (void)error;
    const double win = point_win_chance(USUAL_BOXES, POINT_OFF);
    const double rolls = craps_mean_rolls(USUAL_BOXES);
    report_share(report, KEY("win"), win);
    report_real(report, KEY("rolls"), rolls);
    report_line(report, _("The shooter wins %1$.4f%% of games, in %2$.4f rolls on average."),
                100 * win, rolls);
    report_gap(report);
    report->main_table = "points";
    report_array(report, "points");
    for (int32_t box = 0; box < totals_count(USUAL_BOXES); box++)
        add_point(report, totals_at(USUAL_BOXES, box));
    report_end(report);
    return true;
}

/* For people, two hops stand for them all, and the rest have no label. */
static Phrase label_of(Spot spot)
{
    if (spot == SPOT_HOP_11 || spot == SPOT_HOP_12)
        return phrase("%s", spot == SPOT_HOP_11 ? _("hop, a pair") : _("hop, any other"));
    return BETS[spot].family == FAMILY_HOP ? phrase_empty() : bet_label(spot);
}

static void add_bet(Report *report, Spot spot, const CrapsRules *rules)
{
    const Phrase label = label_of(spot);
    const Phrase pays = bet_pays_text(spot, POINT_OFF, rules);
    const double edge = bet_edge(spot, POINT_OFF, rules);
    report_row_if(report, !phrase_is_empty(&label),
                  edge == 0 ? _("The house has no edge on %1$s. It pays %4$s.")
                            : _("The edge on %1$s is %2$s, or %3$s a roll. It pays %4$s."));
    report_name(report, COLUMN("bet", C_("heading", "bet"), -NAME_COLUMNS, .is_flush = true),
                bet_token(spot).text, label.text);
    report_text(report, KEY("pays"), pays.text);
    report_share(report, COLUMN("house_edge", _("house edge"), EDGE_COLUMNS, PERCENT), edge);
    report_share(report, COLUMN("edge_per_roll", C_("house edge", "a roll"), 9, PERCENT),
                 bet_edge_a_roll(spot, rules));
    report_text(report, COLUMN(NULL, _("pays"), -1), pays.text);
    if (BETS[spot].kind == BET_LINE)
        report_share(report, KEY("edge_with_odds"), bet_edge_with_odds(spot, rules));
}

static void add_edges_with_odds(Report *report, const CrapsRules *rules)
{
    report_heading(report,
                   phrase(rules->odds_multiple == ODDS_345
                              ? _("With full 3-4-5x odds, as a share of all that is staked:")
                              : _("With full %dx odds, as a share of all that is staked:"),
                          rules->odds_multiple)
                       .text);
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        if (BETS[spot].kind != BET_LINE || !spot_is_offered(spot, rules))
            continue;
        report_row(report, _("The edge on %1$s is %2$s."));
        report_text(report, COLUMN(NULL, "", -NAME_COLUMNS, .is_flush = true),
                    bet_label(spot).text);
        report_share(report, COLUMN(NULL, "", EDGE_COLUMNS, PERCENT),
                     bet_edge_with_odds(spot, rules));
    }
}

static void add_notes(Report *report, const CrapsRules *rules)
{
    report_gap(report);
    report_line(
        report,
        _("The edge is the share of the stake lost on average, for a bet left to a decision."));
    report_line(report,
                _("The edge a roll divides that by the rolls that a decision takes on average."));
    if (rules->commission_up_front)
        report_line(report, _("A commission paid up front counts as part of the stake."));
    if (rules->whole_dollars)
        report_line(
            report,
            _("These are for stakes that pay evenly. Rounding changes the edge on any other."));
}

bool casino_craps_odds(const Setup *setup, Report *report, Phrase *error)
{
    (void)error;
    const CrapsRules rules = casino_craps_rules(setup);
    report->main_table = "bets";
    report_array(report, "bets");
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        if (BETS[spot].made != MADE_NEVER && spot_is_offered(spot, &rules))
            add_bet(report, spot, &rules);
    report_end(report);
    add_edges_with_odds(report, &rules);
    add_notes(report, &rules);
    return true;
}
