/* Casino blackjack as the table sees it: its commands, operations and JSON. */
#include "beyond_play.h"
#include "words/words.h"

#include <stdio.h>

static const Command COMMANDS[] = {
    {VERB_DEAL, "", "", N_("deal a round, with the bets as they stand; 'deal 25' bets first")},
    {VERB_BET, "", N_("AMOUNT"),
     N_("set this seat's bet, until it is changed; also max, min, half or 1k")},
    {VERB_HIT, "h y yes", "", N_("take a card")},
    {VERB_STAND, "s n no stay", "", N_("take no more cards")},
    {VERB_DOUBLE, "d", "", N_("double the bet, for one more card")},
    {VERB_SPLIT, "p", "", N_("play a pair as two hands")},
    {VERB_SURRENDER, "u", "", N_("give up the hand, and half the bet")},
    {VERB_INSURE, "i y yes insurance", "",
     N_("bet half as much again that the dealer has a natural")},
    {VERB_DECLINE, "n no", "", N_("take no insurance, or no early surrender")},
    {VERB_SEAT, "", N_("NUMBER|NAME"), N_("choose who is betting")},
    {VERB_REBUY, "", "", N_("buy more chips, when broke")},
};

ADAPT_RULES(casino_blackjack)

static int32_t turn(const void *state)
{
    return casino_blackjack_turn(state);
}

static int64_t score(const void *state, int32_t seat)
{
    const CasinoBlackjack *const game = state;
    return game->bank.bankrolls[seat] + game->seats[seat].staked;
}

static const Shoe *shoe(const void *state)
{
    return &((const CasinoBlackjack *)state)->shoe;
}

static bool computer(const void *seen, const SolverContext *context, Action *action)
{
    const CasinoBlackjack *const game = seen;
    const Seats *const seats = &context->setup->seats;
    for (int32_t seat = 0; seat < seats->count && game->phase == ROUND_BETTING; seat++)
        if (seats->at[seat].skill != SKILL_PERSON && bank_is_broke(&game->bank, seat, 0)) {
            *action = action_by(seat, VERB_REBUY);
            return true;
        }
    if (!casino_blackjack_asks(game) || seats->at[game->turn].skill == SKILL_PERSON)
        return false;
    const TableView view = casino_blackjack_view(game);
    *action = action_by(
        game->turn, casino_blackjack_choose(&view, seats->at[game->turn].skill, context->memory));
    return true;
}

static int64_t detail(const void *state)
{
    const CasinoBlackjack *const game = state;
    Money staked = 0;
    for (int32_t seat = 0; seat < game->bank.seat_count; seat++)
        staked += game->seats[seat].staked;
    return staked;
}

static void state_json(const void *state, Json *json)
{
    const CasinoBlackjack *const game = state;
    const Hand dealer = casino_blackjack_dealer_seen(game);
    json_integer(json, "round", game->round);
    json_integer(json, "cards_left", game->shoe.left);
    json_index(json, "hand", game->phase == ROUND_DECIDING ? game->hand : -1);
    json_object(json, "dealer");
    hand_json(&dealer, json);
    json_object_end(json);
}

static void seat_json(const void *state, int32_t seat, Json *json)
{
    const CasinoBlackjack *const game = state;
    const BlackjackSeat *const own = &game->seats[seat];
    json_integer(json, "bankroll", game->bank.bankrolls[seat]);
    json_integer(json, "staked", own->staked);
    json_integer(json, "bet", own->standing_bet);
    json_integer(json, "insurance", own->insurance);
    json_array(json, "hands");
    for (int32_t i = 0; i < own->hand_count; i++) {
        json_object(json, NULL);
        hand_json(&own->hands[i].hand, json);
        json_integer(json, "bet", own->hands[i].bet);
        json_string(json, "result", hand_result_token(own->hands[i].result));
        json_integer(json, "gain", own->hands[i].gain);
        json_object_end(json);
    }
    json_array_end(json);
}

static bool advise(const void *seen, const SolverContext *context, Advice *advice)
{
    const CasinoBlackjack *const game = seen;
    if (!casino_blackjack_asks(game))
        return false;
    const TableView view = casino_blackjack_view(game);
    casino_blackjack_advise(&view, game->turn, context->memory, advice);
    casino_blackjack_compare_chart(&view, context->memory, advice);
    advice->sentence = casino_blackjack_reason(&view, advice);
    advice->stake = game->seats[game->turn].hands[game->hand].bet;
    const Verb best = advice->at[advice->best].action.verb;
    advice->teaching =
        teaching_text(situation_text(&view.hand, view.up).text, best,
                      casino_blackjack_because(&view, best, advice->dealer_bust).text);
    if (game->phase == ROUND_DECIDING)
        snprintf(advice->topic, sizeof advice->topic, "%.*s", TOPIC_KEY_SIZE - 1,
                 chart_place_key(chart_place_of(&view.hand, view.up)).text);
    return true;
}

static Verb counted_move(const void *seen, const SolverContext *context)
{
    const TableView view = casino_blackjack_view(seen);
    return casino_blackjack_counted_move(&view, context->memory).counted;
}

static void speak_chart(const Setup *setup, Buffer *out)
{
    const HouseRules rules = casino_blackjack_rules(setup);
    const Chart *chart = NULL;
    void *memory = NULL;
    for (int32_t up = VALUE_ACE; up <= VALUE_TEN; up++)
        chart = casino_blackjack_chart(&rules, up, &memory);
    chart_speak(chart, out);
    casino_blackjack_forget(memory);
}

static void conceal(void *state, int32_t viewer)
{
    (void)viewer;
    CasinoBlackjack *const game = state;
    if (!game->hole_shown)
        hand_conceal(&game->dealer, 1, &game->shoe);
}

static double expected_gain(const Setup *setup)
{
    const HouseRules rules = casino_blackjack_rules(setup);
    const Counts full = counts_of_decks(rules.decks);
    void *memory = NULL;
    const double gain = casino_blackjack_shoe_value(&rules, &full, &memory).best;
    casino_blackjack_forget(memory);
    return gain;
}

#define USUALLY "payout=3:2 early-surrender=no resplit-aces=no hit-split-aces=no "
#define IN_AMERICA USUALLY "peek=yes double=any split-hands=4 "

static const Preset PRESETS[] = {
    {"vegas-strip", N_("Vegas Strip"), IN_AMERICA "decks=4 soft17=stand das=yes surrender=no"},
    {"downtown", N_("Downtown"), IN_AMERICA "decks=2 soft17=hit das=yes surrender=no"},
    {"atlantic-city", N_("Atlantic City"), IN_AMERICA "decks=8 soft17=stand das=yes surrender=yes"},
    {"european", N_("European"),
     USUALLY "peek=no double=9-11 split-hands=2 decks=6 soft17=stand das=yes surrender=no"},
    {"single-deck", N_("Single deck"), IN_AMERICA "decks=1 soft17=hit das=no surrender=no"},
    {"standard", N_("felt's own"), IN_AMERICA "decks=6 soft17=stand das=yes surrender=yes"},
    {0}};

DEFINE_HOUSE_RULES(HouseRules, CASINO_BLACKJACK_RULES);

const Game CASINO_BLACKJACK_GAME = {
    .id = "casino-blackjack",
    .family = "blackjack",
    .title = N_("Casino blackjack"),
    .traits = TRAIT_CARDS | TRAIT_CHIPS,
    .min_seats = 1,
    .max_seats = BLACKJACK_SEATS,
    .house_rules = HOUSE_RULES,
    .house_rule_count = COUNT_OF(HOUSE_RULES),
    .presets = PRESETS,
    .odds = casino_blackjack_odds,
    .simulation = &CASINO_BLACKJACK_SIMULATION,
    .rules =
        {
            .state_size = sizeof(CasinoBlackjack),
            .start = start,
            .apply = apply,
            .legal = legal,
            .need = need,
            .turn = turn,
            .score = score,
            .shoe = shoe,
            .computer = computer,
            .forget = casino_blackjack_forget,
            .detail = detail,
            .conceal = conceal,
        },
    .words =
        {
            .commands = COMMANDS,
            .command_count = COUNT_OF(COMMANDS),
            .read_saying = casino_blackjack_read_saying,
            .read_record = casino_blackjack_read_record,
            .write_record = casino_blackjack_write_record,
            .spot_token = casino_blackjack_spot_token,
            .spot_label = casino_blackjack_spot_label,
            .describe = casino_blackjack_describe,
            .prompt = casino_blackjack_prompt,
            .summary = describe_chips,
            .show = casino_blackjack_show,
            .tell = casino_blackjack_tell,
            .explain_rules = casino_blackjack_explain_rules,
            .state_json = state_json,
            .seat_json = seat_json,
        },
    .coach =
        {
            .speak_chart = speak_chart,
            .advise = advise,
            .card_count = casino_blackjack_count_text,
            .counted_move = counted_move,
            .count_outlook = casino_blackjack_count_outlook,
            .expected_gain = expected_gain,
        },
};
