/* Casino blackjack as a Game: how it is typed, saved, told in words and written as JSON. */
#include "felt/base/text.h"
#include "felt/blackjack/hotkeys.h"
#include "felt/blackjack/learning.h"
#include "felt/blackjack/options.h"
#include "felt/blackjack/side_bets.h"
#include "felt/blackjack/system.h"
#include "felt/blackjack/tournament_player.h"
#include "felt/blackjack/tournament_words.h"

#include <string.h>

static const Command COMMANDS[] = {
    {VERB_DEAL, "", "", N_("deal a round, with the bets as they stand; 'deal 25' bets first")},
    {VERB_BET, "", N_("AMOUNT"),
     N_("set this seat's bet, until it is changed; also max, min, half or 1k")},
    {VERB_SIDE, "", N_("AMOUNT"),
     N_("set this seat's side bet, if the table has one; 0 removes it")},
    {VERB_HIT, "h y yes", "", N_("take a card")},
    {VERB_STAND, "s n no stay", "", N_("take no more cards")},
    {VERB_DOUBLE, "d", "", N_("double the bet, for one more card")},
    {VERB_SPLIT, "p", "", N_("play a pair as two hands")},
    {VERB_SURRENDER, "u", "", N_("give up the hand, and half the bet")},
    {VERB_INSURE, "i y yes insurance", "",
     N_("bet half as much again that the dealer has a natural")},
    {VERB_DECLINE, "n no", "", N_("take no insurance, or no early surrender")},
    {VERB_SYSTEM, "", N_("NAME|off"),
     N_("let a betting system bet for this seat, or take over again; 'felt systems --game "
        "blackjack' lists them")},
    {VERB_SEAT, "", N_("NUMBER|NAME"), N_("choose who is betting")},
    {VERB_REBUY, "", "", N_("buy more chips, when broke")},
    {VERB_REMATCH, "", "", N_("start again, once a tournament is over")},
};

static Need need(const void *state)
{
    return casino_blackjack_need(state);
}

static bool check_rules(const Setup *setup, const Systems *simulated, Phrase *error)
{
    (void)simulated;
    return setup->tournament == 0 || casino_blackjack_rules(setup).side_bet == SIDE_BET_OFF ||
           fail_with(error, _("A tournament has no side bets: turn off the one or the other, as "
                              "with --side-bet off."));
}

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

static const Tournament *tournament(const void *state)
{
    return &((const CasinoBlackjack *)state)->bank.tournament;
}

static bool computer(const void *seen, const SolverContext *context, Action *action)
{
    return blackjack_systems_move(seen, action) || casino_blackjack_computer(seen, context, action);
}

static void conceal(void *state, int32_t viewer)
{
    (void)viewer;
    CasinoBlackjack *const game = state;
    if (!game->hole_shown)
        hand_conceal(&game->dealer, 1, &game->shoe);
}

static int64_t detail(const void *state)
{
    const CasinoBlackjack *const game = state;
    Money staked = 0;
    for (int32_t seat = 0; seat < game->bank.seat_count; seat++)
        staked += game->seats[seat].staked;
    return staked;
}

static bool read_amount(const CasinoBlackjack *game, const Words *words, Money least, Money *amount,
                        Phrase *error)
{
    const Bank *const bank = &game->bank;
    const Money bankroll = whole_dollars(bank->bankrolls[bank->betting]);
    const Words rest = words_after(words, 1);
    const Phrase text = words_joined(&rest);
    if (word_in(text.text, "max maximum min minimum half")) {
        *amount = word_is(text.text, "half")          ? whole_dollars(bankroll / 2)
                  : word_in(text.text, "min minimum") ? least
                                                      : clamp64(bankroll, least, bank->maximum);
        return true;
    }
    if (money_parse(text.text, amount, error))
        return true;
    if (rest.count == 1)
        return money_parse(words_as_typed(&rest).text, amount, error);
    return fail_with(error, _("%1$s takes one amount, but %2$s follows it."),
                     quoted(word_as_typed(words, 0).text).text,
                     quoted(word_as_typed(words, 2).text).text);
}

static CallReading read_saying(const void *state, const Words *words, Action *action, Phrase *error)
{
    static const struct {
        const char *first;
        const char *second;
        Verb verb;
    } sayings[] = {{"double", "down", VERB_DOUBLE},   {"hit", "me", VERB_HIT},
                   {"even", "money", VERB_INSURE},    {"take", "insurance", VERB_INSURE},
                   {"no", "insurance", VERB_DECLINE}, {"play", "on", VERB_DECLINE}};
    for (int32_t i = 0; i < COUNT_OF(sayings); i++)
        if (words->count == 2 && word_is(words->at[0], sayings[i].first) &&
            word_is(words->at[1], sayings[i].second)) {
            action->verb = sayings[i].verb;
            return CALL_IS_READ;
        }
    if (read_useful_bet(state, words, action))
        return CALL_IS_READ;
    if (words->count > 1 && word_is(words->at[0], verb_token(VERB_SIDE))) {
        action->verb = VERB_SIDE;
        return read_amount(state, words, DOLLAR, &action->amount, error) ? CALL_IS_READ
                                                                         : CALL_IS_BAD;
    }
    if (words->count == 1 || !word_in(words->at[0], "bet deal"))
        return CALL_IS_NONE;
    if (word_is(words->at[0], "deal") && tournament(state)->length > 0) {
        *error = phrase("%s", _("In a tournament each seat bets in turn first, as 'bet 25'."));
        return CALL_IS_BAD;
    }
    if (!read_amount(state, words, ((const CasinoBlackjack *)state)->bank.minimum, &action->amount,
                     error))
        return CALL_IS_BAD;
    /* A deal's amount is a bet to make first. One of nothing is left to be refused as a bet. */
    action->verb = word_is(words->at[0], "deal") && action->amount != 0 ? VERB_DEAL : VERB_BET;
    return CALL_IS_READ;
}

static Phrase write_record(Action action)
{
    return phrase("$%" PRId64, action.amount / DOLLAR);
}

static bool read_record(const Words *words, Action *action, Phrase *error)
{
    const int64_t least = action->verb == VERB_SIDE ? 0 : 1;
    int64_t dollars = 0;
    const bool is_amount = words->count == 1 && words->at[0][0] == '$' &&
                           parse_integer(words->at[0] + 1, least, STAKE_LIMIT / DOLLAR, &dollars);
    action->amount = dollars * DOLLAR;
    /* Writing it again rules out the other spellings, such as $1,000 and $05. */
    return (is_amount && strcmp(words->at[0], write_record(*action).text) == 0) ||
           fail_with(error, _("This '%s' line cannot be read."), verb_token(action->verb));
}

static Phrase spot_token(int32_t spot)
{
    return phrase("%s", spot == STAKE_INSURANCE ? "insurance"
                        : spot == STAKE_SIDE    ? "side"
                                                : "hand");
}

static Phrase spot_label(int32_t spot)
{
    return phrase("%s", spot == STAKE_INSURANCE ? C_("bet", "insurance")
                        : spot == STAKE_SIDE    ? C_("bet", "side bet")
                                                : C_("bet", "hand"));
}

const char *hand_result_label(HandResult result)
{
    switch (result) {
    case RESULT_BUST: return C_("hand", "bust");
    case RESULT_SURRENDERED: return C_("hand", "surrendered");
    case RESULT_LOST: return C_("hand", "lost");
    case RESULT_PUSHED: return C_("hand", "push");
    case RESULT_WON: return C_("hand", "won");
    case RESULT_NATURAL: return C_("hand", "blackjack");
    default: return C_("hand", "open");
    }
}

static Phrase describe(const Event *event, const Voice *voice)
{
    if (event->is_side)
        return side_bet_describe(event, voice);
    const Phrase owner = hand_owner(event, voice);
    const char *const name = owner.text;
    const Phrase amount = money_text(event->amount < 0 ? -event->amount : event->amount);
    const bool insurance = event->spot == STAKE_INSURANCE;
    switch (event->kind) {
    case EVENT_SYSTEM:
    case EVENT_SYSTEM_ENDED: return describe_system(event, name);
    case EVENT_ROUND: return phrase(_("Round %d"), event->number);
    case EVENT_BET:
        return voice->medium == MEDIUM_SPEECH ? phrase(_("%1$s will bet %2$s"), name, amount.text)
                                              : phrase_empty();
    case EVENT_STAKED:
        return event->amount > 0 ? phrase(_("%1$s bets %2$s"), name, amount.text)
                                 : phrase(_("%s sits out"), name);
    case EVENT_DISCARDS_SHUFFLED:
        return phrase(PLURAL("The shoe is empty: %d discard shuffled",
                             "The shoe is empty: %d discards shuffled", event->number),
                      event->number);
    case EVENT_SPARE_DECK: return phrase(_("Every card is out: a spare deck finishes the round"));
    case EVENT_NATURAL: return phrase(_("%s has blackjack"), name);
    case EVENT_PEEKED: return phrase(_("Dealer peeks: no blackjack"));
    case EVENT_INSURED: return phrase(_("%1$s insures for %2$s"), name, amount.text);
    case EVENT_DECLINED: return phrase(_("%s declines insurance"), name);
    case EVENT_PLAYED_ON: return phrase(_("%s plays on"), name);
    case EVENT_DOUBLED: return phrase(_("%s doubles"), name);
    case EVENT_SPLIT: return phrase(_("%s splits"), name);
    case EVENT_SURRENDERED: return phrase(_("%s surrenders"), name);
    case EVENT_WON:
        return phrase(insurance ? _("%1$s wins %2$s on insurance") : _("%1$s wins %2$s"), name,
                      amount.text);
    case EVENT_LOST:
        return phrase(insurance ? _("%1$s loses %2$s on insurance") : _("%1$s loses %2$s"), name,
                      amount.text);
    case EVENT_PUSHED: return phrase(_("%s pushes"), name);
    default: return describe_cards(event, voice);
    }
}

static Phrase betting_prompt(const CasinoBlackjack *game, const Voice *voice)
{
    const int32_t seat = game->bank.betting;
    const Money bet = casino_blackjack_next_bet(game, seat);
    if (bank_is_tournament(&game->bank))
        return between_rounds_prompt(&CASINO_BLACKJACK_GAME, game, voice);
    if (seats_count_people(&voice->setup->seats) == 0)
        return phrase(_("The computer has made its bets: deal."));
    if (bet == 0)
        return phrase(verbs_have(casino_blackjack_legal(game), VERB_DEAL)
                          ? _("%s is broke: rebuy, or deal and sit out.")
                          : _("%s is broke: rebuy to play on."),
                      voice_name(voice, seat));
    if (game->seats[seat].standing_side > 0 &&
        bet + game->seats[seat].standing_side <= game->bank.bankrolls[seat])
        return phrase(
            _("%1$s has %2$s and bets %3$s, with %4$s on the side: change a bet, or deal."),
            voice_name(voice, seat), money_text(game->bank.bankrolls[seat]).text,
            money_text(bet).text, money_text(game->seats[seat].standing_side).text);
    return phrase(_("%1$s has %2$s and bets %3$s: change the bet, or deal."),
                  voice_name(voice, seat), money_text(game->bank.bankrolls[seat]).text,
                  money_text(bet).text);
}

static Phrase insurance_prompt(const CasinoBlackjack *game, const char *name)
{
    const BetHand *const own = casino_blackjack_hand(game);
    if (hand_is_natural(&own->hand) && game->rules.natural_tenths == PAYS_3_TO_2)
        return phrase(_("%1$s, you have blackjack. Insure it for even money, a sure %2$s?"), name,
                      money_text(own->bet).text);
    return phrase(_("%1$s, you have %2$s against an ace. Insure for %3$s, or decline?"), name,
                  hand_total_text(&own->hand).text, money_text(own->bet / 2).text);
}

static Phrase decision_prompt(const CasinoBlackjack *game, const char *name, Medium medium)
{
    const BlackjackSeat *const seat = &game->seats[game->turn];
    const Phrase total = hand_total_text(&seat->hands[game->hand].hand);
    const char *const up = up_card_text(casino_blackjack_up(game));
    /* On screen the buttons say what can be done. */
    if (medium != MEDIUM_SPEECH)
        return seat->hand_count == 1
                   ? phrase(_("%1$s, you have %2$s against %3$s."), name, total.text, up)
                   : phrase(_("%1$s, hand %2$d of %3$d, you have %4$s against %5$s."), name,
                            game->hand + 1, seat->hand_count, total.text, up);
    const Phrase moves = verbs_text(casino_blackjack_legal(game));
    if (seat->hand_count == 1)
        return phrase(_("%1$s, you have %2$s against %3$s: %4$s?"), name, total.text, up,
                      moves.text);
    return phrase(_("%1$s, hand %2$d of %3$d, you have %4$s against %5$s: %6$s?"), name,
                  game->hand + 1, seat->hand_count, total.text, up, moves.text);
}

static Phrase prompt(const void *state, const Voice *voice)
{
    const CasinoBlackjack *const game = state;
    switch (game->phase) {
    case ROUND_OFFERING_SURRENDER:
        return phrase(_("%1$s, you have %2$s against %3$s. Surrender before the peek, or decline?"),
                      voice_name(voice, game->turn),
                      hand_total_text(&game->seats[game->turn].hands[0].hand).text,
                      up_card_text(casino_blackjack_up(game)));
    case ROUND_INSURING: return insurance_prompt(game, voice_name(voice, game->turn));
    case ROUND_DECIDING:
        return with_standings(game, voice,
                              decision_prompt(game, voice_name(voice, game->turn), voice->medium));
    default:
        /* On screen, the cut card shows it. */
        return voice->medium == MEDIUM_SPEECH && game->shuffle_due && game->round > 0 &&
                       !game->bank.tournament.is_over
                   ? sentences(_("The cards will be shuffled first."),
                               betting_prompt(game, voice).text)
                   : betting_prompt(game, voice);
    }
}

static Phrase bet_hand_text(const BetHand *own, const Voice *voice)
{
    /* TRANSLATORS: a bet, the hand's total and its cards. */
    const Phrase text = phrase(_("%1$s on %2$s: %3$s"), money_text(own->bet).text,
                               hand_total_text(&own->hand).text, hand_text(&own->hand, voice).text);
    if (own->result == RESULT_OPEN)
        return text;
    const char *const form = own->gain > 0   ? _("%1$s; %2$s, for a gain of %3$s")
                             : own->gain < 0 ? _("%1$s; %2$s, for a loss of %3$s")
                                             : C_("a hand and its result", "%1$s; %2$s");
    return phrase(form, text.text, hand_result_label(own->result),
                  money_text(abs64(own->gain)).text);
}

/* The side bet that a seat has ready, as a line. */
static void tell_side(const CasinoBlackjack *game, int32_t seat, const Voice *voice,
                      const char *form, Buffer *out)
{
    const Event set = {
        .kind = EVENT_SIDE_SET, .seat = seat, .amount = game->seats[seat].standing_side};
    if (set.amount > 0 && game->phase == ROUND_BETTING)
        buffer_add(out, form, side_bet_describe(&set, voice).text);
}

static void show(const void *state, const Voice *voice, Buffer *out)
{
    const CasinoBlackjack *const game = state;
    const Hand dealer = casino_blackjack_dealer_seen(game);
    buffer_add(out, "%s · %s · %s · %s\n%s\n%s\n",
               phrase(PLURAL("%d card", "%d cards", game->shoe.left), game->shoe.left).text,
               decks_text(game->rules.decks).text,
               phrase(C_("limits", "%1$s to %2$s"), money_text(game->bank.minimum).text,
                      money_text(game->bank.maximum).text)
                   .text,
               phrase(_("shuffle at %d%%"), game->rules.penetration).text,
               house_rules_headline(&game->rules, INITIAL_CAPITAL).text,
               house_rules_options(&game->rules, INITIAL_CAPITAL).text);
    if (dealer.count > 0)
        buffer_add(out, _("Dealer shows %1$s: %2$s\n"), hand_total_text(&dealer).text,
                   hand_text(&dealer, voice).text);
    for (int32_t seat = 0; seat < game->bank.seat_count; seat++) {
        buffer_line(out, "%s",
                    system_seat_text(&blackjack_systems_seats(state)[seat], voice_name(voice, seat),
                                     game->bank.bankrolls[seat])
                        .text);
        for (int32_t i = 0; i < game->seats[seat].hand_count; i++)
            buffer_add(out, "  %s\n", bet_hand_text(&game->seats[seat].hands[i], voice).text);
        tell_side(game, seat, voice, "  %s\n", out);
    }
    if (bank_is_tournament(&game->bank))
        tell_tournament_bets(&CASINO_BLACKJACK_GAME, game, voice, out);
}

static void tell_hand(const void *seen, const Voice *voice, const SolverContext *context,
                      Buffer *out)
{
    (void)context;
    const CasinoBlackjack *const game = seen;
    const int32_t seat = max32(casino_blackjack_turn(game), 0);
    const BlackjackSeat *const own = &game->seats[seat];
    for (int32_t i = 0; i < max32(own->hand_count, 1); i++)
        hand_tell(&own->hands[i].hand, voice, seat, out);
}

static void tell_bets(const void *seen, const Voice *voice, const SolverContext *context,
                      Buffer *out)
{
    (void)context;
    const CasinoBlackjack *const game = seen;
    if (bank_is_tournament(&game->bank)) {
        tell_tournament_bets(&CASINO_BLACKJACK_GAME, game, voice, out);
        return;
    }
    const int32_t seat = max32(casino_blackjack_turn(game), 0);
    const bool is_betting = game->phase == ROUND_BETTING;
    const Money bet = is_betting ? casino_blackjack_next_bet(game, seat) : game->seats[seat].staked;
    buffer_add(out, is_betting ? _("%1$s will bet %2$s") : _("%1$s has %2$s staked."),
               voice_name(voice, seat), money_text(bet).text);
    tell_side(game, seat, voice, "\n%s", out);
}

static Phrase count_sentence(const void *seen)
{
    /* TRANSLATORS: the name of a way of counting cards, and "count +2, true +0". */
    return phrase(C_("a count", "%1$s %2$s."),
                  counting_name(&((const CasinoBlackjack *)seen)->rules.counting),
                  casino_blackjack_count_text(seen).text);
}

static void tell_count(const void *seen, const Voice *voice, const SolverContext *context,
                       Buffer *out)
{
    (void)voice;
    buffer_add(
        out, "%s",
        sentences(count_sentence(seen).text, casino_blackjack_count_outlook(seen, context).text)
            .text);
}

static void tell_chart(const void *seen, const Voice *voice, const SolverContext *context,
                       Buffer *out)
{
    (void)voice;
    const HouseRules *const rules = &((const CasinoBlackjack *)seen)->rules;
    const Chart *chart = NULL;
    for (int32_t up = VALUE_ACE; up <= VALUE_TEN; up++)
        chart = casino_blackjack_chart(rules, up, context->cache);
    chart_speak(chart, out);
}

static const Query QUERIES[] = {
    {"count", N_("the count of the cards, and what it means now"), "count", tell_count},
    {"chart", N_("the best play of every hand, for these rules"), "chart", tell_chart},
    {"hand cards", N_("your cards"), "fact", tell_hand},
    {"bets", N_("your bets"), "fact", tell_bets},
    {0},
};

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
    static const char *const results[] = {"open", "bust", "surrendered", "lost",
                                          "push", "won",  "blackjack"};
    const CasinoBlackjack *const game = state;
    const BlackjackSeat *const own = &game->seats[seat];
    json_integer(json, "bankroll", game->bank.bankrolls[seat]);
    json_integer(json, "staked", own->staked);
    json_integer(json, "bet", own->standing_bet);
    json_integer(json, "side", own->standing_side);
    json_integer(json, "insurance", own->insurance);
    if (blackjack_systems_seats(state)[seat].script != NULL)
        system_json(&blackjack_systems_seats(state)[seat], json);
    json_array(json, "hands");
    for (int32_t i = 0; i < own->hand_count; i++) {
        json_object(json, NULL);
        hand_json(&own->hands[i].hand, json);
        json_integer(json, "bet", own->hands[i].bet);
        json_string(json, "result", results[own->hands[i].result]);
        json_integer(json, "gain", own->hands[i].gain);
        json_object_end(json);
    }
    json_array_end(json);
}

static bool advise(const void *seen, const SolverContext *context, Advice *advice)
{
    return tournament(seen)->length > 0 ? blackjack_tournament_coach(seen, context, advice)
                                        : casino_blackjack_coach(seen, context, advice);
}

static Verb counted_move(const void *seen, const SolverContext *context)
{
    const TableView view = casino_blackjack_view(seen);
    return casino_blackjack_counted_move(&view, context->cache).counted;
}

static double expected_gain(const Setup *setup)
{
    const HouseRules rules = casino_blackjack_rules(setup);
    const Counts full = counts_of_decks(rules.decks);
    void *memory = NULL;
    const double gain = casino_blackjack_shoe_value(&rules, &full, &memory).best;
    casino_blackjack_free_cache(memory);
    return gain;
}

const Game CASINO_BLACKJACK_GAME = {
    .id = "casino-blackjack",
    .family = &BLACKJACK_FAMILY,
    .is_casino = true,
    .title = N_("Casino blackjack"),
    .traits = TRAIT_CARDS | TRAIT_CHIPS | TRAIT_TOURNAMENT,
    .min_seats = 1,
    .max_seats = BLACKJACK_SEATS,
    .hotkeys = BLACKJACK_HOTKEYS,
    .options = &CASINO_BLACKJACK_OPTIONS,
    .check_rules = check_rules,
    .odds = casino_blackjack_odds,
    .drills = (const DrillKind *const[]){&STRATEGY_DRILL, &COUNT_DRILL, &INDEX_DRILL, NULL},
    .simulation = &CASINO_BLACKJACK_SIMULATION,
    .rules =
        {
            .state_size = sizeof(BlackjackWithSystems),
            .start = blackjack_systems_start,
            .apply = blackjack_systems_apply,
            .legal = blackjack_systems_legal,
            .need = need,
            .turn = turn,
            .score = score,
            .shoe = shoe,
            .tournament = tournament,
            .computer = computer,
            .free_cache = casino_blackjack_free_cache,
            .detail = detail,
            .conceal = conceal,
        },
    .words =
        {
            .commands = COMMANDS,
            .command_count = COUNT_OF(COMMANDS),
            .read_saying = read_saying,
            .read_record = read_record,
            .write_record = write_record,
            .spot_token = spot_token,
            .spot_label = spot_label,
            .describe = describe,
            .prompt = prompt,
            .summary = describe_chips,
            .show = show,
            .queries = QUERIES,
            .tournament_help = tournament_help,
            .explain_rules = house_rules_explain,
            .state_json = state_json,
            .seat_json = seat_json,
        },
    .coach =
        {
            .figure = casino_blackjack_figure,
            .count_sentence = count_sentence,
            .advise = advise,
            .chance_as_bet = blackjack_tournament_chance,
            .card_count = casino_blackjack_count_text,
            .counted_move = counted_move,
            .check_bet = casino_blackjack_check_bet,
            .count_outlook = casino_blackjack_count_outlook,
            .expected_gain = expected_gain,
        },
    .systems =
        {
            .compile = blackjack_systems_compile,
            .seats = blackjack_systems_seats,
            .of_seat = blackjack_systems_of_seat,
        },
};
