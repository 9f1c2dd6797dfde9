/* The loops that drive the state machines. */
#include "beyond_play.h"

#include "felt/craps/classic.h"
#include "felt/craps/steps.h"
#include "felt/game/chance.h"

#include <math.h>

static Played play_craps(const Stretch *stretch)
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

/* A stretch of casino craps, as far as it has gone. Its cycles are the shooters' hands. */
typedef struct Spell {
    Chance chance;
    Played played;
    Money chips; /* Staked or not. */
    int64_t rolls;
    Money chips_before; /* These two, when this hand began. */
    int64_t rolls_before;
} Spell;

static void end_hand(Spell *spell)
{
    if (spell->rolls > spell->rolls_before)
        moments_add_cycle(&spell->played.moments, (double)(spell->rolls - spell->rolls_before),
                          (double)(spell->chips - spell->chips_before));
    spell->chips_before = spell->chips;
    spell->rolls_before = spell->rolls;
}

static void roll_plainly(Spell *spell, CasinoCraps *craps, Dice dice)
{
    casino_craps_apply(craps, action_by(0, VERB_ROLL), NULL);
    casino_craps_apply(craps, action_of_dice(dice), NULL);
    spell->chips = craps->bank.bankrolls[0] + craps->seats[0].staked;
    spell->rolls++;
    if (!craps->shooter_has_rolled)
        end_hand(spell);
}

/* Returns true at the stretch's end. At a step whose bets the chips cannot cover, it makes that
 * roll on `craps` instead, for the plain way to go on from. */
static bool play_by_steps(const Stretch *stretch, const StepTable *table, Spell *spell,
                          CasinoCraps *craps)
{
    for (int32_t position = 0; stretch_goes_on(stretch, spell->rolls);) {
        const Dice dice = chance_roll(&spell->chance);
        const Step step = table->steps[position][(dice.first - 1) * DIE_FACES + dice.second - 1];
        if (spell->chips + step.gain < table->staked[step.next]) {
            steps_restore(table, position, spell->chips, craps);
            roll_plainly(spell, craps, dice);
            return false;
        }
        position = step.next;
        spell->chips += step.gain;
        spell->rolls++;
        if (step.ends_hand)
            end_hand(spell);
    }
    return true;
}

static Played play_casino_craps(const Stretch *stretch)
{
    const StepTable *const table = (const StepTable *)stretch->prepared + stretch->system;
    CasinoCraps craps;
    Spell spell = {.chips = stretch->setup->bankroll, .chips_before = stretch->setup->bankroll};
    casino_craps_start(&craps, stretch->setup);
    chance_start(&spell.chance, stretch->setup, stretch->seed);
    bool has_ended = table->count > 0 && spell.chips >= table->staked[0] &&
                     play_by_steps(stretch, table, &spell, &craps);
    while (!has_ended) {
        spell.played.broke = !strategy_bet((Strategy)stretch->system, &craps, stretch->bet);
        has_ended = spell.played.broke || !stretch_goes_on(stretch, spell.rolls);
        if (!has_ended)
            roll_plainly(&spell, &craps, chance_roll(&spell.chance));
    }
    end_hand(&spell);
    return spell.played;
}

static Expectation prepare_craps(const Stretch *stretch, void *prepared)
{
    (void)stretch;
    (void)prepared;
    return (Expectation){point_win_chance(USUAL_BOXES, POINT_OFF), NAN};
}

static Expectation prepare_casino(const Stretch *stretch, void *prepared)
{
    StepTable *const table = (StepTable *)prepared + stretch->system;
    steps_find(table, stretch->setup, (Strategy)stretch->system, stretch->bet);
    return (Expectation){steps_mean_gain(table) / (double)stretch->bet, NAN};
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
                                            .prepared_size = STRATEGY_COUNT * sizeof(StepTable),
                                            .prepare = prepare_casino,
                                            .play = play_casino_craps,
                                            .why_unused = why_unused,
                                            .conditions = conditions};
