/* Classic craps as the table sees it: its commands and JSON. */
#include "beyond_play.h"
#include "felt/craps/classic.h"
#include "words/words.h"

static const Command COMMANDS[] = {
    {VERB_ROLL, "r", "", N_("roll the dice once")},
    {VERB_PLAY, "p", "", N_("roll until this game is decided")},
    {VERB_REMATCH, "", "", N_("start again, once a match is over")},
};

ADAPT_RULES(craps)

static int32_t turn(const void *state)
{
    const Craps *const craps = state;
    return craps_is_over(craps) ? NO_SEAT : craps->shooter;
}

static int64_t score(const void *state, int32_t seat)
{
    const Craps *const craps = state;
    return craps->wins[seat];
}

static bool computer(const void *state, const SolverContext *context, Action *action)
{
    const Craps *const craps = state;
    const Seats *const seats = &context->setup->seats;
    /* Computers alone would never stop an endless game, so whoever watches rolls for them. */
    const bool endless = craps->round_limit == NO_ROUND_LIMIT && seats_count_people(seats) == 0;
    *action = action_by(craps->shooter, VERB_ROLL);
    return !endless && !craps_is_over(craps) && seats->at[craps->shooter].skill != SKILL_PERSON;
}

static int64_t detail(const void *state)
{
    return ((const Craps *)state)->losses[0];
}

static void state_json(const void *state, Json *json)
{
    const Craps *const craps = state;
    json_integer(json, "round", craps_round(craps));
    json_integer(json, "point", craps->point);
    dice_json(craps->dice, json);
    json_integer(json, "shooter", craps->shooter);
    json_index(json, "winner", craps_is_over(craps) ? craps_leader(craps) : NO_SEAT);
}

static void seat_json(const void *state, int32_t seat, Json *json)
{
    const Craps *const craps = state;
    json_integer(json, "wins", craps->wins[seat]);
    json_integer(json, "losses", craps->losses[seat]);
}

static bool advise(const void *state, const SolverContext *context, Advice *advice)
{
    (void)context;
    const Craps *const craps = state;
    if (craps_is_over(craps))
        return false;
    const double chance = point_win_chance(USUAL_BOXES, craps->point);
    *advice = (Advice){.exact = true};
    advice_add(advice, action_by(craps->shooter, VERB_ROLL), 2 * chance - 1);
    advice->sentence = craps_advice_text(chance);
    return true;
}

DEFINE_HOUSE_RULES(ClassicRules, CLASSIC_CRAPS_RULES);

const Game CRAPS_GAME = {
    .id = "craps",
    .family = "craps",
    .title = N_("Craps"),
    .traits = TRAIT_DICE | TRAIT_MATCH,
    .min_seats = 1,
    .max_seats = MAX_SEATS,
    .house_rules = HOUSE_RULES,
    .house_rule_count = COUNT_OF(HOUSE_RULES),
    .odds = craps_odds,
    .simulation = &CRAPS_SIMULATION,
    .rules =
        {
            .state_size = sizeof(Craps),
            .start = start,
            .apply = apply,
            .legal = legal,
            .need = need,
            .turn = turn,
            .score = score,
            .computer = computer,
            .detail = detail,
        },
    .words =
        {
            .commands = COMMANDS,
            .command_count = COUNT_OF(COMMANDS),
            .describe = craps_describe,
            .prompt = craps_prompt,
            .summary = craps_summary,
            .show = craps_show,
            .tell = craps_tell,
            .state_json = state_json,
            .seat_json = seat_json,
        },
    .coach =
        {
            .advise = advise,
        },
};
