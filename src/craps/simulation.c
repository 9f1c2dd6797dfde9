/* The loops that drive the state machines. `flatten` lets the compiler see through the rules: with
 * each verb a constant and no events wanted, most of a check folds away. */
#include "beyond_play.h"

#include "felt/craps/classic.h"
#include "felt/craps/strategy.h"
#include "felt/game/chance.h"

#include <math.h>

#define FLATTEN __attribute__((flatten))

FLATTEN static Played play_craps(const Stretch *stretch)
{
    Craps craps;
    Chance chance;
    craps_start(&craps, stretch->setup);
    craps.round_limit = NO_ROUND_LIMIT;
    chance_start(&chance, stretch->setup, stretch->seed);
    while (stretch_goes_on(stretch, craps.games)) {
        craps_apply(&craps, action_by(0, VERB_PLAY), NULL);
        while (craps_need(&craps) == NEED_DICE)
            craps_apply(&craps, action_of_dice(chance_roll(&chance)), NULL);
    }
    return (Played){
        .moments = moments_of_rounds(craps.games, (double)craps.wins[0], (double)craps.wins[0])};
}

FLATTEN static Played play_casino_craps(const Stretch *stretch)
{
    CasinoCraps craps;
    Chance chance;
    casino_craps_start(&craps, stretch->setup);
    chance_start(&chance, stretch->setup, stretch->seed);
    const CrapsSeat *const own = &craps.seats[0];
    Played played = {0};
    Money chips_before = craps.bank.bankrolls[0];
    int64_t rolls = 0;
    int64_t rolls_before = 0;
    Dice next = chance_roll(&chance); /* A roll ahead, so that no branch waits for the generator. */
    for (bool ending = false; !ending;) {
        Action bet;
        while (strategy_next((Strategy)stretch->system, &craps, 0, stretch->bet, &bet) &&
               !refused(
                   casino_craps_apply(&craps, craps_bet(0, (Spot)bet.choice, bet.amount), NULL))) {
        }
        /* Bets that are up are played out. With none up, a bet still wanted has failed. */
        played.broke = own->staked == 0 && bet.amount > 0;
        ending = played.broke || !stretch_goes_on(stretch, rolls);
        if (!ending) {
            casino_craps_apply(&craps, action_by(0, VERB_ROLL), NULL);
            const Dice dice = next;
            next = chance_roll(&chance);
            casino_craps_apply(&craps, action_of_dice(dice), NULL);
            rolls++;
        }
        if (RARELY(ending || !craps.shooter_has_rolled) && rolls > rolls_before) {
            const Money chips = craps.bank.bankrolls[0] + own->staked;
            moments_add_cycle(&played.moments, (double)(rolls - rolls_before),
                              (double)(chips - chips_before));
            chips_before = chips;
            rolls_before = rolls;
        }
    }
    return played;
}

/* What full odds lose in a game, in base bets: nothing, unless their winnings are rounded. */
static double loss_on_odds(const CrapsRules *rules, Money bet)
{
    const Totals boxes = craps_boxes(rules);
    double loss = 0;
    for (int32_t box = 0; box < totals_count(boxes); box++) {
        const int32_t point = totals_at(boxes, box);
        const int32_t multiple = odds_multiple_on(point, rules);
        loss += dice_ways(point) * multiple * bet_edge_at(SPOT_ODDS, bet * multiple, point, rules);
    }
    return loss / DICE_OUTCOMES;
}

static double exact_gain(const Setup *setup, Strategy strategy, Money bet)
{
    const CrapsRules rules = casino_craps_rules(setup);
    const double games_a_roll = 1 / craps_mean_rolls(craps_boxes(&rules));
    if (strategy == STRATEGY_PASS || strategy == STRATEGY_DONT_PASS)
        return -bet_edge_a_roll(strategy == STRATEGY_PASS ? SPOT_PASS : SPOT_DONT_PASS, &rules);
    if (strategy == STRATEGY_PASS_ODDS)
        return -bet_edge_a_roll(SPOT_PASS, &rules) - loss_on_odds(&rules, bet) * games_a_roll;
    if (strategy != STRATEGY_PLACE_68 && strategy != STRATEGY_IRON_CROSS)
        return NAN;
    /* These have the same bets working on every roll but a come-out. */
    CasinoCraps craps;
    casino_craps_start(&craps, setup);
    craps.point = totals_at(craps_boxes(&rules), 0);
    for (Action action; strategy_next(strategy, &craps, 0, bet, &action) &&
                        !refused(casino_craps_apply(&craps, action, NULL));) {
    }
    Money sum = 0;
    for (int32_t i = 0; i < DICE_OUTCOMES; i++)
        sum += casino_craps_preview(&craps, 0, dice_outcome(i));
    return (double)sum / DICE_OUTCOMES / (double)bet * (1 - games_a_roll);
}

static Expectation prepare_craps(const Stretch *stretch, void *prepared)
{
    (void)stretch;
    (void)prepared;
    return (Expectation){point_win_chance(USUAL_BOXES, POINT_OFF), NAN};
}

static Expectation prepare_casino(const Stretch *stretch, void *prepared)
{
    (void)prepared;
    return (Expectation){exact_gain(stretch->setup, (Strategy)stretch->system, stretch->bet), NAN};
}

static bool plays(const Systems *systems, Strategy strategy)
{
    for (int32_t i = 0; i < systems->count; i++)
        if (systems->at[i]->value == (int32_t)strategy)
            return true;
    return false;
}

static const char *why_unused(const char *rule, const Systems *systems)
{
    if (word_is(rule, "odds") && !plays(systems, STRATEGY_PASS_ODDS) &&
        !plays(systems, STRATEGY_MOLLY))
        return _(
            "--odds is ignored: only the strategies pass-odds and three-point-molly take odds.");
    if (word_is(rule, "field") && !plays(systems, STRATEGY_IRON_CROSS))
        return _("--field is ignored: only the strategy iron-cross bets the field.");
    if (word_is(rule, "commission"))
        return _("--commission is ignored: no strategy makes a buy or lay bet.");
    return NULL;
}

static Phrase conditions(const Setup *setup)
{
    const CrapsRules rules = casino_craps_rules(setup);
    if (!rules.whole_dollars)
        return rules.crapless ? phrase(_("The table is crapless.")) : phrase_empty();
    return rules.crapless ? phrase(_("The table is crapless, and pays in whole dollars."))
                          : phrase(_("The table pays in whole dollars."));
}

const Simulation CRAPS_SIMULATION = {UNIT_GAME, USUAL_ROUNDS, USUAL_BLOCK_ROUNDS,
                                     .prepare = prepare_craps, .play = play_craps};

const Simulation CASINO_CRAPS_SIMULATION = {UNIT_ROLL,
                                            USUAL_ROUNDS,
                                            USUAL_BLOCK_ROUNDS,
                                            &STRATEGY_NAMES[STRATEGY_PASS],
                                            .prepare = prepare_casino,
                                            .play = play_casino_craps,
                                            .why_unused = why_unused,
                                            .conditions = conditions};
