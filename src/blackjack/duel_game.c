/* Head-to-head blackjack as the table sees it: its commands, operations and JSON. */
#include "beyond_play.h"
#include "words/words.h"

#include <stdlib.h>

static const Command COMMANDS[] = {
    {VERB_DEAL, "", "", N_("deal the next round")},
    {VERB_HIT, "h y yes", "", N_("take one card")},
    {VERB_STAND, "s n no", "", N_("take no more cards")},
    {VERB_REMATCH, "", "", N_("start again, once a match is over")},
};

ADAPT_RULES(duel)

static int32_t turn(const void *state)
{
    const Duel *const duel = state;
    return duel->phase == DUEL_DECIDING || duel->phase == DUEL_DRAWING ? duel->turn : NO_SEAT;
}

static int64_t score(const void *state, int32_t seat)
{
    const Duel *const duel = state;
    return duel->scores[seat];
}

static const Shoe *shoe(const void *state)
{
    const Duel *const duel = state;
    return &duel->deck;
}

static bool computer(const void *seen, const SolverContext *context, Action *action)
{
    const Duel *const duel = seen;
    const Skill skill = context->setup->seats.at[duel->turn].skill;
    if (duel->phase != DUEL_DECIDING || skill == SKILL_PERSON)
        return false;
    const DuelView view = duel_view(duel);
    *action = action_by(duel->turn, duel_choose(&view, skill, context));
    return true;
}

static int64_t detail(const void *state)
{
    const Duel *const duel = state;
    return duel->first_to * DUEL_DETAIL_PER_POINT + max32(duel->round, 1);
}

static void state_json(const void *state, Json *json)
{
    const Duel *const duel = state;
    json_integer(json, "round", duel->round);
    json_integer(json, "cards_left", duel->deck.left);
    json_integer(json, "leader", duel_leader(duel, max32(duel->round, 1)));
    json_index(json, "winner", duel->phase == DUEL_OVER ? duel_match_leader(duel) : NO_SEAT);
    json_index(json, "first_to", duel->first_to != NO_POINT_LIMIT ? duel->first_to : -1);
}

static void seat_json(const void *state, int32_t seat, Json *json)
{
    const Duel *const duel = state;
    const Hand hand = duel_hand_seen(duel, seat, NO_SEAT);
    json_integer(json, "score", duel->scores[seat]);
    hand_json(&hand, json);
    json_bool(json, "stood", duel->stood[seat]);
    json_bool(json, "match_point", duel_has_match_point(duel, seat));
}

static bool advise(const void *seen, const SolverContext *context, Advice *advice)
{
    const Duel *const duel = seen;
    if (duel->phase != DUEL_DECIDING)
        return false;
    const DuelView view = duel_view(duel);
    duel_advise(&view, duel->turn, context->memory, advice);
    advice->sentence = duel_reason(&view, advice);
    advice->teaching = duel_teaching(&view, advice);
    return true;
}

static bool secret(const void *state, Secret *own)
{
    const Duel *const duel = state;
    const Hand *const hand = &duel->hands[duel->turn];
    *own = (Secret){hand->cards[0], hand_total(hand)};
    return duel->hole && duel->phase == DUEL_DECIDING;
}

static bool has_secrets(const Setup *setup)
{
    return duel_rules(setup).hole;
}

static void conceal(void *state, int32_t viewer)
{
    Duel *const duel = state;
    for (int32_t seat = 0; seat < DUEL_SEATS && duel->hole && !duel_is_judged(duel); seat++)
        if (seat != viewer)
            hand_conceal(&duel->hands[seat], 0, &duel->deck);
}

DEFINE_HOUSE_RULES(DuelRules, DUEL_RULES);

const Game DUEL_GAME = {
    .id = "blackjack",
    .family = "blackjack",
    .title = N_("Blackjack"),
    .traits = TRAIT_CARDS | TRAIT_MATCH,
    .min_seats = DUEL_SEATS,
    .max_seats = DUEL_SEATS,
    .house_rules = HOUSE_RULES,
    .house_rule_count = COUNT_OF(HOUSE_RULES),
    .odds = duel_odds,
    .simulation = &DUEL_SIMULATION,
    .rules =
        {
            .state_size = sizeof(Duel),
            .start = start,
            .apply = apply,
            .legal = legal,
            .need = need,
            .turn = turn,
            .score = score,
            .shoe = shoe,
            .computer = computer,
            .forget = free,
            .detail = detail,
            .secret = secret,
            .conceal = conceal,
            .has_secrets = has_secrets,
        },
    .words =
        {
            .commands = COMMANDS,
            .command_count = COUNT_OF(COMMANDS),
            .describe = duel_describe,
            .prompt = duel_prompt,
            .summary = duel_summary,
            .show = duel_show,
            .tell = duel_tell,
            .state_json = state_json,
            .seat_json = seat_json,
        },
    .coach =
        {
            .advise = advise,
        },
};
