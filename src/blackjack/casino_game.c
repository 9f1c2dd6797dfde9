/* Casino blackjack as the table sees it: its commands, words and JSON. */
#include "beyond_play.h"
#include "felt/base/text.h"
#include "felt/blackjack/casino_player.h"

static const Command COMMANDS[] = {
    {VERB_DEAL, "", "", "deal a round, with the bets as they stand"},
    {VERB_BET, "", "AMOUNT", "set this seat's bet, until it is changed"},
    {VERB_HIT, "h y yes", "", "take a card"},
    {VERB_STAND, "s n no", "", "take no more cards"},
    {VERB_DOUBLE, "d", "", "double the bet, for one more card"},
    {VERB_SPLIT, "p", "", "play a pair as two hands"},
    {VERB_SURRENDER, "u", "", "give up the hand, and half the bet"},
    {VERB_INSURE, "i y yes", "", "bet half as much again that the dealer has a natural"},
    {VERB_DECLINE, "n no", "", "take no insurance"},
    {VERB_SEAT, "", "NUMBER|NAME", "choose who is betting"},
    {VERB_REBUY, "", "", "buy more chips, when broke"},
};

const char *hand_result_word(HandResult result)
{
    static const char *const words[] = {"open", "bust", "surrendered", "lost",
                                        "push", "won",  "blackjack"};
    return words[result];
}

Phrase house_rules_headline(const HouseRules *rules)
{
    return phrase("blackjack pays %s · dealer %s",
                  rules->natural_tenths == PAYS_3_TO_2 ? "3 to 2" : "6 to 5",
                  rules->hits_soft_17 ? "hits soft 17" : "stands on all 17s");
}

Phrase house_rules_options(const HouseRules *rules)
{
    return phrase("%sdouble after split · %s surrender · split to %d",
                  rules->double_after_split ? "" : "no ", rules->surrender ? "late" : "no",
                  rules->split_hands);
}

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

static bool computer(const void *state, const Mind *mind, Action *action)
{
    const CasinoBlackjack *const game = state;
    const Seats *const seats = &mind->setup->seats;
    for (int32_t seat = 0; seat < seats->count && game->phase == ROUND_BETTING; seat++)
        if (seats->at[seat].skill != SKILL_PERSON && bank_is_broke(&game->bank, seat, 0)) {
            *action = action_by(seat, VERB_REBUY);
            return true;
        }
    if ((game->phase != ROUND_DECIDING && game->phase != ROUND_INSURING) ||
        seats->at[game->turn].skill == SKILL_PERSON)
        return false;
    const TableView view = casino_blackjack_view(game);
    *action = action_by(game->turn,
                        casino_blackjack_choose(&view, seats->at[game->turn].skill, mind->memory));
    return true;
}

static bool read_arguments(const Words *words, Action *action, Phrase *error)
{
    if (words->count > 1)
        return fail_with(error, "'bet' takes one amount, but %s follows it.",
                         quoted(words->at[1]).text);
    return money_parse(words->at[0], &action->amount, error);
}

static Phrase write_record(Action action)
{
    return phrase("$%" PRId64, action.amount / DOLLAR);
}

static Phrase spot_token(int32_t spot)
{
    return phrase("%s", spot == STAKE_INSURANCE ? "insurance" : "hand");
}

static Phrase describe(const Event *event, const Voice *voice)
{
    const Phrase owner = hand_owner(event, voice);
    const char *const name = owner.text;
    const Phrase amount = money_text(event->amount < 0 ? -event->amount : event->amount);
    const char *const on_what = event->spot == STAKE_INSURANCE ? " on insurance" : "";
    switch (event->kind) {
    case EVENT_ROUND: return phrase("Round %d", event->number);
    case EVENT_BET:
        return voice->medium != MEDIUM_SPEECH ? phrase_empty()
                                              : phrase("%s will bet %s", name, amount.text);
    case EVENT_STAKED:
        return event->amount > 0 ? phrase("%s bets %s", name, amount.text)
                                 : phrase("%s sits out", name);
    case EVENT_DISCARDS_SHUFFLED:
        return phrase("The shoe is empty: %s shuffled", counted(event->number, "discard").text);
    case EVENT_SPARE_DECK: return phrase("Every card is out: a spare deck finishes the round");
    case EVENT_NATURAL: return phrase("%s has blackjack", name);
    case EVENT_PEEKED: return phrase("Dealer peeks: no blackjack");
    case EVENT_INSURED: return phrase("%s insures for %s", name, amount.text);
    case EVENT_DECLINED: return phrase("%s declines insurance", name);
    case EVENT_DOUBLED: return phrase("%s doubles", name);
    case EVENT_SPLIT: return phrase("%s splits", name);
    case EVENT_SURRENDERED: return phrase("%s surrenders", name);
    case EVENT_WON: return phrase("%s wins %s%s", name, amount.text, on_what);
    case EVENT_LOST: return phrase("%s loses %s%s", name, amount.text, on_what);
    case EVENT_PUSHED: return phrase("%s pushes", name);
    default: return describe_cards(event, voice);
    }
}

static Phrase betting_prompt(const CasinoBlackjack *game, const Voice *voice)
{
    const int32_t seat = game->bank.betting;
    const Money bet = casino_blackjack_next_bet(game, seat);
    if (seats_count_people(&voice->setup->seats) == 0)
        return phrase("The computer has made its bets: deal.");
    if (bet == 0)
        return phrase("%s is broke: rebuy%s.", voice_name(voice, seat),
                      verbs_have(casino_blackjack_legal(game), VERB_DEAL) ? ", or deal and sit out"
                                                                          : " to play on");
    return phrase("%s has %s and bets %s: change the bet, or deal.", voice_name(voice, seat),
                  money_text(game->bank.bankrolls[seat]).text, money_text(bet).text);
}

static Phrase prompt(const void *state, const Voice *voice)
{
    const CasinoBlackjack *const game = state;
    if (game->phase != ROUND_DECIDING && game->phase != ROUND_INSURING)
        return betting_prompt(game, voice);
    const BlackjackSeat *const seat = &game->seats[game->turn];
    const BetHand *const own = &seat->hands[game->hand];
    Phrase text = phrase("%s", voice_name(voice, game->turn));
    if (game->phase == ROUND_INSURING) {
        if (hand_is_natural(&own->hand) && game->rules.natural_tenths == PAYS_3_TO_2)
            phrase_add(&text, ", you have blackjack. Insure it for even money, a sure %s?",
                       money_text(own->bet).text);
        else
            phrase_add(&text, ", you have %s against an ace. Insure for %s, or decline?",
                       hand_total_text(&own->hand).text, money_text(own->bet / 2).text);
        return text;
    }
    if (seat->hand_count > 1)
        phrase_add(&text, ", hand %d of %d", game->hand + 1, seat->hand_count);
    const int32_t up = card_value(game->dealer.cards[0]);
    phrase_add(&text, ", you have %s against %s", hand_total_text(&own->hand).text,
               up == VALUE_ACE ? "an ace" : phrase("%s %d", up == 8 ? "an" : "a", up).text);
    /* On screen the buttons say what can be done. */
    const VerbSet moves = voice->medium == MEDIUM_SPEECH ? casino_blackjack_legal(game) : 0;
    phrase_add(&text, "%s", moves != 0 ? ": " : ".");
    for (int32_t verb = 0, index = 0; verb < VERB_COUNT; verb++)
        if (verbs_have(moves, (Verb)verb))
            phrase_list(&text, verb_token((Verb)verb), index++, __builtin_popcount(moves), "or");
    phrase_add(&text, "%s", moves != 0 ? "?" : "");
    return text;
}

static int64_t detail(const void *state)
{
    const CasinoBlackjack *const game = state;
    Money staked = 0;
    for (int32_t seat = 0; seat < game->bank.seat_count; seat++)
        staked += game->seats[seat].staked;
    return staked;
}

static void show(const void *state, const Voice *voice, Buffer *out)
{
    const CasinoBlackjack *const game = state;
    const Hand dealer = casino_blackjack_dealer_seen(game);
    buffer_add(out, "%s; %s · %s · shuffle at %d%%\n%s\n%s\n",
               counted(game->shoe.left, "card").text, counted(game->rules.decks, "deck").text,
               bank_limits_text(&game->bank).text, game->rules.penetration,
               capitalised(house_rules_headline(&game->rules).text).text,
               capitalised(house_rules_options(&game->rules).text).text);
    if (dealer.count > 0)
        buffer_add(out, "Dealer shows %s: %s\n", hand_total_text(&dealer).text,
                   hand_text(&dealer, voice).text);
    for (int32_t seat = 0; seat < game->bank.seat_count; seat++) {
        buffer_add(out, "%s has %s\n", voice_name(voice, seat),
                   money_text(game->bank.bankrolls[seat]).text);
        for (int32_t i = 0; i < game->seats[seat].hand_count; i++) {
            const BetHand *const own = &game->seats[seat].hands[i];
            buffer_add(out, "  %s on %s: %s", money_text(own->bet).text,
                       hand_total_text(&own->hand).text, hand_text(&own->hand, voice).text);
            if (own->result != RESULT_OPEN)
                buffer_add(out, "; %s, %s", hand_result_word(own->result),
                           money_signed(own->gain).text);
            buffer_add(out, "\n");
        }
    }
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
        json_string(json, "result", hand_result_word(own->hands[i].result));
        json_integer(json, "gain", own->hands[i].gain);
        json_object_end(json);
    }
    json_array_end(json);
}

static bool advise(const void *state, const Mind *mind, Advice *advice)
{
    const CasinoBlackjack *const game = state;
    if (game->phase != ROUND_DECIDING && game->phase != ROUND_INSURING)
        return false;
    const TableView view = casino_blackjack_view(game);
    casino_blackjack_advise(&view, game->turn, mind->memory, advice);
    casino_blackjack_compare_chart(&view, mind->memory, advice);
    advice->stake = game->seats[game->turn].hands[game->hand].bet;
    return true;
}

static Phrase card_count(const void *state)
{
    const HiLo count = casino_blackjack_count(state);
    return phrase("count %+d, true %+.1f", count.running, count.per_deck);
}

static void conceal(void *state, int32_t viewer)
{
    (void)viewer;
    CasinoBlackjack *const game = state;
    if (!game->hole_shown)
        hand_conceal(&game->dealer, 1, &game->shoe);
}

DEFINE_HOUSE_RULES(HouseRules, CASINO_BLACKJACK_RULES);

const Game CASINO_BLACKJACK_GAME = {
    .id = "casino-blackjack",
    .family = "blackjack",
    .title = "Casino blackjack",
    .traits = TRAIT_CARDS | TRAIT_CHIPS,
    .min_seats = 1,
    .max_seats = BLACKJACK_SEATS,
    .commands = COMMANDS,
    .command_count = COUNT_OF(COMMANDS),
    .rules = HOUSE_RULES,
    .rule_count = COUNT_OF(HOUSE_RULES),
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
    .read_arguments = read_arguments,
    .read_record = read_arguments,
    .write_record = write_record,
    .spot_token = spot_token,
    .spot_label = spot_token,
    .describe = describe,
    .prompt = prompt,
    .detail = detail,
    .summary = describe_chips,
    .show = show,
    .state_json = state_json,
    .seat_json = seat_json,
    .advise = advise,
    .card_count = card_count,
    .conceal = conceal,
    .odds = casino_blackjack_odds,
    .simulation = &CASINO_BLACKJACK_SIMULATION,
};
