/* The rules of casino blackjack: first what is legal, and then how a round goes on. */
#include "felt/blackjack/casino.h"
#include "felt/blackjack/side_bets.h"

#include <string.h>

void casino_blackjack_start(CasinoBlackjack *game, const Setup *setup)
{
    *game = (CasinoBlackjack){.rules = casino_blackjack_rules(setup), .shuffle_due = true};
    bank_start(&game->bank, setup);
    shoe_fill(&game->shoe, game->rules.decks);
    for (int32_t seat = 0; seat < game->bank.seat_count; seat++)
        game->seats[seat].standing_bet = setup->minimum;
    if (bank_is_tournament(&game->bank))
        game->bank.betting = game->bank.tournament.button;
}

/* Outside a tournament, the button stays with the first seat. */
static int32_t first_seat(const CasinoBlackjack *game)
{
    return game->bank.tournament.button;
}

/* After the last, the number of seats. */
static int32_t seat_after(const CasinoBlackjack *game, int32_t seat)
{
    const int32_t next = seat + 1 < game->bank.seat_count ? seat + 1 : 0;
    return next == first_seat(game) ? game->bank.seat_count : next;
}

Need casino_blackjack_need(const CasinoBlackjack *game)
{
    if (game->phase == ROUND_DEALING || game->phase == ROUND_DRAWING ||
        game->phase == ROUND_DEALER_DRAWING)
        return game->shoe.left == 0 ? NEED_SHUFFLE : NEED_CARD;
    return game->phase == ROUND_SHUFFLING   ? NEED_SHUFFLE
           : game->phase == ROUND_REVEALING ? NEED_REVEAL
                                            : NEED_PLAYER;
}

int32_t casino_blackjack_turn(const CasinoBlackjack *game)
{
    const Tournament *const tournament = &game->bank.tournament;
    if (game->phase == ROUND_BETTING)
        return tournament->length > 0 &&
                       (tournament->is_over || tournament_all_have_bet(tournament))
                   ? NO_SEAT
                   : game->bank.betting;
    return casino_blackjack_asks(game) || game->phase == ROUND_DRAWING ? game->turn : NO_SEAT;
}

Money casino_blackjack_next_bet(const CasinoBlackjack *game, int32_t seat)
{
    const Money bankroll = game->bank.bankrolls[seat];
    if (!tournament_is_in(&game->bank.tournament, seat))
        return 0;
    if (bankroll >= game->seats[seat].standing_bet)
        return game->seats[seat].standing_bet;
    return bank_is_broke(&game->bank, seat, 0) ? 0 : whole_dollars(bankroll);
}

Hand casino_blackjack_dealer_seen(const CasinoBlackjack *game)
{
    return game->hole_shown ? game->dealer : hand_hiding(&game->dealer, 1);
}

static Refusal check_bet(const CasinoBlackjack *game, const Action *action)
{
    const Bank *const bank = &game->bank;
    const Refusal refusal = bank_check_amount(action->amount, bank->minimum);
    if (refused(refusal))
        return refusal;
    if (action->amount < bank->minimum)
        /* TRANSLATORS: {} is an amount. */
        return refuse_at(N_("The minimum bet is {}."), bank->minimum);
    if (action->amount > bank->maximum)
        /* TRANSLATORS: {} is an amount. */
        return refuse_at(N_("The maximum bet is {}."), bank->maximum);
    return bank_check_cover(bank, action->seat, 0, action->amount);
}

/* Whether the seat can cover it is judged at each deal. */
static Refusal check_side(const CasinoBlackjack *game, Money amount)
{
    if (game->rules.side_bet == SIDE_BET_OFF)
        return refuse(N_("This table has no side bet: choose one when you set up a game, or with "
                         "--side-bet."));
    if (amount > game->bank.maximum)
        /* TRANSLATORS: {} is an amount. */
        return refuse_at(N_("The maximum bet is {}."), game->bank.maximum);
    return amount == 0 ? accepted() : bank_check_amount(amount, DOLLAR);
}

static Refusal check_between_rounds(const CasinoBlackjack *game, const Action *action)
{
    const bool is_decision = action->verb >= VERB_HIT && action->verb <= VERB_DECLINE;
    if (is_decision && bank_is_tournament(&game->bank) && !game->bank.tournament.is_over)
        return refuse(N_("No hand is in play: bet, and deal."));
    if (bank_is_tournament(&game->bank)) {
        const Refusal refusal =
            tournament_check(&game->bank.tournament, action, true, game->bank.betting);
        if (refused(refusal) || action->verb == VERB_REMATCH)
            return refusal;
    }
    if (action->verb == VERB_REMATCH)
        return refuse(N_("Only a tournament has a rematch."));
    if (verb_has_seat(action->verb) && !bank_has_seat(&game->bank, action->seat))
        return refuse(N_("There is no such seat."));
    switch (action->verb) {
    case VERB_DEAL:
        for (int32_t seat = 0; seat < game->bank.seat_count; seat++)
            if (!bank_is_broke(&game->bank, seat, 0))
                return accepted();
        /* TRANSLATORS: {} is an amount. */
        return refuse_at(N_("No seat has the minimum bet of {}: rebuy to play on."),
                         game->bank.minimum);
    case VERB_BET: return check_bet(game, action);
    case VERB_SIDE: return check_side(game, action->amount);
    case VERB_SEAT:
    case VERB_REBUY: return bank_check(&game->bank, action, 0);
    default: return refuse(N_("No hand is in play: bet, and deal."));
    }
}

static bool is_split_ace(const BlackjackSeat *seat, const BetHand *own)
{
    return seat->hand_count > 1 && card_rank(own->hand.cards[0]) == RANK_ACE;
}

static Refusal check_second_bet(const CasinoBlackjack *game, const BetHand *own)
{
    if (own->bet <= game->bank.bankrolls[game->turn])
        return accepted();
    /* TRANSLATORS: {} is an amount. */
    return refuse_at(N_("That takes another {}, which is more than the seat has."), own->bet);
}

static Refusal check_double(const CasinoBlackjack *game, const BetHand *own, bool was_split)
{
    if (own->hand.count != 2)
        return refuse(N_("Only a hand's first two cards can be doubled."));
    if (was_split && !game->rules.double_after_split)
        return refuse(N_("This table allows no double after a split."));
    if (!rules_allow_double(&game->rules, hand_total(&own->hand),
                            points_are_soft(own->hand.points)))
        return refuse(game->rules.least_double == VALUE_TEN
                          ? N_("This table allows a double only on hard 10 or 11.")
                          : N_("This table allows a double only on hard 9, 10 or 11."));
    return check_second_bet(game, own);
}

/* For the hand on turn. */
static Refusal check_split(const CasinoBlackjack *game)
{
    const BlackjackSeat *const seat = &game->seats[game->turn];
    const BetHand *const own = &seat->hands[game->hand];
    if (!hand_is_pair(&own->hand))
        return refuse(N_("Only two cards of equal value can be split."));
    if (is_split_ace(seat, own) && !game->rules.resplit_aces)
        return refuse(N_("This table does not let aces be split again."));
    if (seat->hand_count == game->rules.split_hands)
        return refuse(N_("The seat has as many hands as this table allows."));
    return check_second_bet(game, own);
}

static Refusal check_surrender(const CasinoBlackjack *game, bool is_first_decision)
{
    if (!game->rules.surrender && !game->rules.early_surrender)
        return refuse(N_("This table has no surrender."));
    if (surrender_comes_first(&game->rules, casino_blackjack_up(game)))
        return refuse(N_("Surrender was offered before the dealer peeked, and is not again."));
    return accept_if(is_first_decision,
                     N_("Surrender must be the first decision on an unsplit hand."));
}

static Refusal check_decision(const CasinoBlackjack *game, Verb verb)
{
    const BlackjackSeat *const seat = &game->seats[game->turn];
    const BetHand *const own = &seat->hands[game->hand];
    const bool was_split = seat->hand_count > 1;
    if ((verb == VERB_HIT || verb == VERB_DOUBLE) && is_split_ace(seat, own) &&
        !game->rules.hit_split_aces)
        return refuse(N_("A split ace takes no more cards here: split again, or stand."));
    switch (verb) {
    case VERB_HIT:
    case VERB_STAND: return accepted();
    case VERB_DOUBLE: return check_double(game, own, was_split);
    case VERB_SPLIT: return check_split(game);
    case VERB_SURRENDER: return check_surrender(game, own->hand.count == 2 && !was_split);
    case VERB_INSURE:
    case VERB_DECLINE:
        return refuse(N_("Insurance is offered only under an ace, before play, to a seat with half "
                         "its bet to spare."));
    default: return refuse(N_("That is not a move in casino blackjack."));
    }
}

static Refusal check(const CasinoBlackjack *game, const Action *action)
{
    const Need need = casino_blackjack_need(game);
    if (need != NEED_PLAYER || verb_is_chance(action->verb))
        return chance_check(need, &game->shoe, action);
    if (game->phase == ROUND_BETTING)
        return check_between_rounds(game, action);
    if (action->verb == VERB_DEAL || action->verb == VERB_REMATCH)
        return refuse(N_("The cards are already dealt: finish this round first."));
    if (action->verb == VERB_BET || action->verb == VERB_SIDE || action->verb == VERB_SEAT ||
        action->verb == VERB_REBUY)
        return refuse(N_("Bets change only between rounds."));
    if (action->seat != game->turn)
        return refuse(N_("It is another seat's turn."));
    if (game->phase == ROUND_OFFERING_SURRENDER)
        return accept_if(action->verb == VERB_SURRENDER || action->verb == VERB_DECLINE,
                         N_("Early surrender comes first: surrender or decline."));
    if (game->phase == ROUND_INSURING)
        return accept_if(action->verb == VERB_INSURE || action->verb == VERB_DECLINE,
                         N_("Insurance comes first: insure or decline."));
    return check_decision(game, action->verb);
}

Refusal casino_blackjack_check(const CasinoBlackjack *game, Action action)
{
    return check(game, &action);
}

VerbSet casino_blackjack_legal(const CasinoBlackjack *game)
{
    const int32_t seat = casino_blackjack_turn(game);
    VerbSet legal = 0;
    for (Verb verb = VERB_ROLL; verb < VERB_COUNT; verb++)
        if (!refused(casino_blackjack_check(game, (Action){.verb = verb,
                                                           .seat = seat,
                                                           .choice = seat,
                                                           .amount = game->bank.minimum})))
            legal |= verb_bit(verb);
    return legal;
}

VerbSet casino_blackjack_moves(const HouseRules *rules, const Hand *hand)
{
    /* With nothing bet, the seat can afford anything. With no up card, any surrender is a move. */
    const CasinoBlackjack game = {.rules = *rules,
                                  .phase = ROUND_DECIDING,
                                  .dealer.cards = {CARD_HIDDEN},
                                  .seats = {{.hand_count = 1, .hands = {{.hand = *hand}}}}};
    return hand_must_stop(hand) ? verb_bit(VERB_STAND) : casino_blackjack_legal(&game);
}

/* Three of the dealer's, a result for every hand and insurance, and the end of a tournament. */
_Static_assert(4 + BLACKJACK_SEATS * (MAX_SPLIT_HANDS + 2) <= MAX_EVENTS, "a round is told whole");

static Event hand_event(const CasinoBlackjack *game, EventKind kind, int32_t seat, int32_t hand)
{
    const BlackjackSeat *const own = &game->seats[seat];
    return (Event){.kind = kind,
                   .seat = seat,
                   .hand = own->hand_count > 1 ? hand + 1 : 0,
                   .number = hand_total(&own->hands[hand].hand)};
}

static void stake(CasinoBlackjack *game, int32_t seat, Money amount)
{
    game->bank.bankrolls[seat] -= amount;
    game->seats[seat].staked += amount;
}

/* Gives a stake back with its gain, which is negative for a loss. */
static void pay(CasinoBlackjack *game, int32_t seat, Money staked, Money gain)
{
    game->bank.bankrolls[seat] += staked + gain;
    game->seats[seat].staked -= staked;
}

static Event as_result(Event event, Money staked, Money gain)
{
    event.kind = gain > 0 ? EVENT_WON : gain < 0 ? EVENT_LOST : EVENT_PUSHED;
    event.amount = gain;
    event.stake = staked;
    return event;
}

static void close_hand(CasinoBlackjack *game, int32_t seat, int32_t hand, HandResult result,
                       Events *events)
{
    static const int32_t tenths[] = {
        [RESULT_BUST] = -10, [RESULT_SURRENDERED] = -5, [RESULT_LOST] = -10,
        [RESULT_PUSHED] = 0, [RESULT_WON] = 10,         [RESULT_NATURAL] = 0};
    BetHand *const own = &game->seats[seat].hands[hand];
    own->finished = true;
    own->result = result;
    own->gain =
        own->bet / 10 * (result == RESULT_NATURAL ? game->rules.natural_tenths : tenths[result]);
    pay(game, seat, own->bet, own->gain);
    emit(events, as_result(hand_event(game, EVENT_WON, seat, hand), own->bet, own->gain));
}

static void close_insurance(CasinoBlackjack *game, bool wins, Events *events)
{
    for (int32_t seat = 0; seat < game->bank.seat_count; seat++) {
        BlackjackSeat *const own = &game->seats[seat];
        if (own->insurance > 0) {
            own->insurance_gain = wins ? 2 * own->insurance : -own->insurance;
            pay(game, seat, own->insurance, own->insurance_gain);
            emit(events, as_result((Event){.seat = seat, .spot = STAKE_INSURANCE}, own->insurance,
                                   own->insurance_gain));
        }
    }
}

static void close_side_bets(CasinoBlackjack *game, Events *events)
{
    const CardSideBet *const bet = side_bet_of(&game->rules);
    for (int32_t seat = 0; seat < game->bank.seat_count; seat++) {
        BlackjackSeat *const own = &game->seats[seat];
        if (own->side == 0)
            continue;
        const Card *const cards = own->hands[0].hand.cards;
        const int32_t line =
            side_bet_line(bet, (const Card[]){cards[0], cards[1], game->dealer.cards[0]});
        own->side_gain = own->side * (line == NO_PAY_LINE ? -1 : bet->lines[line].pays);
        pay(game, seat, own->side, own->side_gain);
        emit(events,
             as_result((Event){.seat = seat, .spot = STAKE_SIDE, .number = line, .is_side = true},
                       own->side, own->side_gain));
    }
}

static HandResult result_against_dealer(const CasinoBlackjack *game, const BlackjackSeat *seat,
                                        const BetHand *own)
{
    const Hand *const hand = &own->hand;
    const bool dealer_natural = hand_is_natural(&game->dealer);
    if (seat_has_natural(seat) || dealer_natural)
        return !dealer_natural          ? RESULT_NATURAL
               : seat_has_natural(seat) ? RESULT_PUSHED
                                        : RESULT_LOST;
    if (own->surrendered)
        return RESULT_SURRENDERED;
    const int32_t lead =
        hand_total(hand) - (hand_is_bust(&game->dealer) ? 0 : hand_total(&game->dealer));
    return (HandResult)(RESULT_PUSHED + (lead > 0) - (lead < 0));
}

static void end_tournament_round(Bank *bank, Events *events)
{
    SeatSet broke = 0;
    for (int32_t seat = 0; seat < bank->seat_count; seat++)
        broke |= (SeatSet)bank_is_broke(bank, seat, 0) << seat;
    tournament_end_round(&bank->tournament, bank->bankrolls, broke, events);
    bank->betting = bank->tournament.button;
}

static void settle(CasinoBlackjack *game, Events *events)
{
    for (int32_t seat = 0; seat < game->bank.seat_count; seat++) {
        const BlackjackSeat *const own = &game->seats[seat];
        for (int32_t hand = 0; hand < own->hand_count; hand++)
            if (own->hands[hand].result == RESULT_OPEN)
                close_hand(game, seat, hand, result_against_dealer(game, own, &own->hands[hand]),
                           events);
    }
    const int32_t size = game->rules.decks * DECK_SIZE;
    game->shuffle_due |= (size - game->shoe.left) * 100 >= size * game->rules.penetration;
    game->phase = ROUND_BETTING;
    if (bank_is_tournament(&game->bank))
        end_tournament_round(&game->bank, events);
}

static void dealer_goes_on(CasinoBlackjack *game, Events *events)
{
    if (dealer_draws(game->dealer.points, game->rules.hits_soft_17))
        game->phase = ROUND_DEALER_DRAWING;
    else
        settle(game, events);
}

static bool is_contested(const CasinoBlackjack *game)
{
    for (const BlackjackSeat *seat = game->seats; seat < game->seats + game->bank.seat_count;
         seat++)
        for (const BetHand *own = seat->hands; own < seat->hands + seat->hand_count; own++)
            if (own->result == RESULT_OPEN && !own->surrendered && !seat_has_natural(seat))
                return true;
    return false;
}

static void dealer_shows_two(CasinoBlackjack *game, Events *events)
{
    const bool is_natural = hand_is_natural(&game->dealer);
    game->hole_shown = true;
    if (is_natural)
        emit(events, (Event){.kind = EVENT_NATURAL, .seat = DEALER_SEAT});
    if (is_natural || !game->rules.peeks)
        close_insurance(game, is_natural, events);
    if (is_contested(game))
        dealer_goes_on(game, events);
    else
        settle(game, events);
}

static void reveal(CasinoBlackjack *game, Events *events)
{
    game->turn = DEALER_SEAT;
    emit(events, (Event){.kind = EVENT_REVEALED,
                         .seat = DEALER_SEAT,
                         .card = game->dealer.cards[1],
                         .number = hand_total(&game->dealer)});
    dealer_shows_two(game, events);
}

/* Goes to the first hand, from the present one on, that needs a card or a decision. */
static void play_on(CasinoBlackjack *game)
{
    for (; game->turn < game->bank.seat_count;
         game->turn = seat_after(game, game->turn), game->hand = 0)
        for (; game->hand < game->seats[game->turn].hand_count; game->hand++) {
            const BetHand *const own = casino_blackjack_hand(game);
            if (!own->finished) {
                game->phase = own->hand.count == 1 ? ROUND_DRAWING : ROUND_DECIDING;
                return;
            }
        }
    game->phase = game->rules.peeks ? ROUND_REVEALING : ROUND_DEALER_DRAWING;
    if (!game->rules.peeks)
        game->turn = DEALER_SEAT;
}

static void peek(CasinoBlackjack *game, Events *events)
{
    game->turn = first_seat(game);
    game->hand = 0;
    if (hand_is_natural(&game->dealer)) {
        game->phase = ROUND_REVEALING;
        return;
    }
    if (dealer_peeks_under(&game->rules, casino_blackjack_up(game))) {
        emit(events, (Event){.kind = EVENT_PEEKED, .seat = DEALER_SEAT});
        close_insurance(game, false, events);
    }
    play_on(game);
}

static void offer_insurance(CasinoBlackjack *game, int32_t from, Events *events)
{
    const bool is_offered = card_rank(game->dealer.cards[0]) == RANK_ACE;
    for (game->turn = from; is_offered && game->turn < game->bank.seat_count;
         game->turn = seat_after(game, game->turn)) {
        const BlackjackSeat *const own = &game->seats[game->turn];
        if (own->hand_count > 0 && !own->hands[0].surrendered &&
            own->hands[0].bet / 2 <= game->bank.bankrolls[game->turn]) {
            game->phase = ROUND_INSURING;
            return;
        }
    }
    peek(game, events);
}

static void offer_surrender(CasinoBlackjack *game, int32_t from, Events *events)
{
    const bool is_offered = surrender_comes_first(&game->rules, casino_blackjack_up(game));
    for (game->turn = from; is_offered && game->turn < game->bank.seat_count;
         game->turn = seat_after(game, game->turn))
        if (game->seats[game->turn].hand_count > 0 && !seat_has_natural(&game->seats[game->turn])) {
            game->phase = ROUND_OFFERING_SURRENDER;
            return;
        }
    offer_insurance(game, first_seat(game), events);
}

static void surrender(CasinoBlackjack *game, Events *events)
{
    BetHand *const own = &game->seats[game->turn].hands[game->hand];
    own->finished = own->surrendered = true;
    emit(events, hand_event(game, EVENT_SURRENDERED, game->turn, game->hand));
    if (game->rules.peeks || game->rules.early_surrender)
        close_hand(game, game->turn, game->hand, RESULT_SURRENDERED, events);
}

static void answer_surrender(CasinoBlackjack *game, Verb verb, Events *events)
{
    if (verb == VERB_SURRENDER)
        surrender(game, events);
    else
        emit(events, (Event){.kind = EVENT_PLAYED_ON, .seat = game->turn});
    offer_surrender(game, seat_after(game, game->turn), events);
}

static void answer_insurance(CasinoBlackjack *game, Verb verb, Events *events)
{
    const bool insures = verb == VERB_INSURE;
    BlackjackSeat *const own = &game->seats[game->turn];
    own->insurance = insures ? own->hands[0].bet / 2 : 0;
    stake(game, game->turn, own->insurance);
    emit(events, (Event){.kind = insures ? EVENT_INSURED : EVENT_DECLINED,
                         .seat = game->turn,
                         .amount = own->insurance});
    offer_insurance(game, seat_after(game, game->turn), events);
}

/* The next seat in the round from `seat` on, or else the dealer. */
static int32_t next_to_be_dealt(const CasinoBlackjack *game, int32_t seat)
{
    while (seat < game->bank.seat_count && game->seats[seat].hand_count == 0)
        seat = seat_after(game, seat);
    return seat < game->bank.seat_count ? seat : DEALER_SEAT;
}

static void open_hand(BetHand *own, Money bet)
{
    hand_clear(&own->hand);
    own->finished = own->doubled = own->surrendered = false;
    own->result = RESULT_OPEN;
    own->bet = bet;
    own->gain = 0;
}

static void stake_side(CasinoBlackjack *game, int32_t seat, Events *events)
{
    BlackjackSeat *const own = &game->seats[seat];
    own->side = own->standing_side <= game->bank.bankrolls[seat] ? own->standing_side : 0;
    stake(game, seat, own->side);
    emit(events,
         (Event){.kind = EVENT_SIDE_STAKED, .seat = seat, .amount = own->side, .is_side = true});
}

static void begin_round(CasinoBlackjack *game, Events *events)
{
    game->round++;
    emit(events, (Event){.kind = EVENT_ROUND,
                         .seat = NO_SEAT,
                         .number = (int32_t)min64(game->round, INT32_MAX)});
    for (int32_t seat = first_seat(game); seat < game->bank.seat_count;
         seat = seat_after(game, seat)) {
        BlackjackSeat *const own = &game->seats[seat];
        const Money bet = casino_blackjack_next_bet(game, seat);
        own->insurance = own->insurance_gain = own->side = own->side_gain = 0;
        own->hand_count = bet > 0;
        open_hand(&own->hands[0], bet);
        stake(game, seat, bet);
        if (tournament_is_in(&game->bank.tournament, seat))
            emit(events, (Event){.kind = EVENT_STAKED, .seat = seat, .amount = bet});
        if (own->standing_side > 0 && bet > 0)
            stake_side(game, seat, events);
    }
    hand_clear(&game->dealer);
    game->hole_shown = game->spare_deck = false;
    game->turn = next_to_be_dealt(game, first_seat(game));
    game->hand = 0;
    game->phase = game->shuffle_due ? ROUND_SHUFFLING : ROUND_DEALING;
}

static void take_out(Shoe *cards, const Hand *hand)
{
    for (int32_t i = 0; i < hand->count; i++)
        if (hand->cards[i] != CARD_HIDDEN)
            shoe_take(cards, hand->cards[i]);
        else
            cards->left--; /* Its copy is counted with the shoe's. */
}

Shoe casino_blackjack_discards(const CasinoBlackjack *game)
{
    Shoe discards;
    shoe_fill(&discards, game->spare_deck ? 0 : game->rules.decks);
    if (game->spare_deck)
        return discards;
    for (int32_t card = 0; card < DECK_SIZE; card++)
        discards.copies[card] = (uint16_t)(discards.copies[card] - game->shoe.copies[card]);
    discards.left -= game->shoe.left;
    take_out(&discards, &game->dealer);
    for (int32_t seat = 0; seat < game->bank.seat_count; seat++)
        for (int32_t hand = 0; hand < game->seats[seat].hand_count; hand++)
            take_out(&discards, &game->seats[seat].hands[hand].hand);
    return discards;
}

static void shuffle(CasinoBlackjack *game, Events *events)
{
    shoe_fill(&game->shoe, game->rules.decks);
    game->shuffle_due = false;
    game->phase = ROUND_DEALING;
    emit(events, (Event){.kind = EVENT_SHUFFLED, .seat = NO_SEAT, .number = game->shoe.left});
}

/* For a shoe that empties within a round. */
static void refill_shoe(CasinoBlackjack *game, Events *events)
{
    game->shoe = casino_blackjack_discards(game);
    game->spare_deck = game->shoe.left == 0;
    if (game->spare_deck)
        shoe_fill(&game->shoe, 1);
    game->shuffle_due = true;
    const EventKind kind = game->spare_deck ? EVENT_SPARE_DECK : EVENT_DISCARDS_SHUFFLED;
    emit(events, (Event){.kind = kind, .seat = NO_SEAT, .number = game->shoe.left});
}

static void end_deal(CasinoBlackjack *game, Events *events)
{
    close_side_bets(game, events);
    (game->rules.peeks ? offer_surrender : offer_insurance)(game, first_seat(game), events);
}

static void deal_opening_card(CasinoBlackjack *game, Card card, Events *events)
{
    const int32_t seat = game->turn;
    if (seat != DEALER_SEAT) {
        BetHand *const own = &game->seats[seat].hands[0];
        hand_add(&own->hand, card);
        own->finished = hand_must_stop(&own->hand);
        emit(events, (Event){.kind = EVENT_DEALT, .seat = seat, .card = card});
        if (own->finished)
            emit(events, (Event){.kind = EVENT_NATURAL, .seat = seat});
        game->turn = next_to_be_dealt(game, seat_after(game, seat));
        if (game->turn == DEALER_SEAT && game->dealer.count == 1 && !game->rules.peeks)
            end_deal(game, events);
        return;
    }
    hand_add(&game->dealer, card);
    emit(events, (Event){.kind = EVENT_DEALT,
                         .seat = seat,
                         .card = game->dealer.count == 1 ? card : CARD_HIDDEN});
    if (game->dealer.count == 1)
        game->turn = next_to_be_dealt(game, first_seat(game));
    else
        end_deal(game, events);
}

static void draw_to_hand(CasinoBlackjack *game, Card card, Events *events)
{
    BlackjackSeat *const seat = &game->seats[game->turn];
    BetHand *const own = &seat->hands[game->hand];
    hand_add(&own->hand, card);
    Event drew = hand_event(game, EVENT_DREW, game->turn, game->hand);
    drew.card = card;
    emit(events, drew);
    own->finished =
        own->doubled || hand_must_stop(&own->hand) ||
        (is_split_ace(seat, own) && !game->rules.hit_split_aces && refused(check_split(game)));
    if (hand_is_bust(&own->hand)) {
        emit(events, hand_event(game, EVENT_BUST, game->turn, game->hand));
        close_hand(game, game->turn, game->hand, RESULT_BUST, events);
    }
    play_on(game);
}

static void draw_to_dealer(CasinoBlackjack *game, Card card, Events *events)
{
    hand_add(&game->dealer, card);
    const int32_t total = hand_total(&game->dealer);
    emit(events, (Event){.kind = EVENT_DREW, .seat = DEALER_SEAT, .card = card, .number = total});
    if (hand_is_bust(&game->dealer))
        emit(events, (Event){.kind = EVENT_BUST, .seat = DEALER_SEAT, .number = total});
    (game->dealer.count == 2 ? dealer_shows_two : dealer_goes_on)(game, events);
}

static void receive_card(CasinoBlackjack *game, Card card, Events *events)
{
    shoe_take(&game->shoe, card);
    if (game->phase == ROUND_DEALING)
        deal_opening_card(game, card, events);
    else if (game->phase == ROUND_DRAWING)
        draw_to_hand(game, card, events);
    else
        draw_to_dealer(game, card, events);
}

static void split(BlackjackSeat *seat, int32_t hand)
{
    BetHand *const pair = &seat->hands[hand];
    const Card cards[2] = {pair->hand.cards[0], pair->hand.cards[1]};
    memmove(pair + 1, pair, (size_t)(seat->hand_count++ - hand) * sizeof *pair);
    for (int32_t i = 0; i < 2; i++) {
        open_hand(&pair[i], pair->bet);
        hand_add(&pair[i].hand, cards[i]);
    }
}

static void decide(CasinoBlackjack *game, Verb verb, Events *events)
{
    BetHand *const own = &game->seats[game->turn].hands[game->hand];
    if (verb == VERB_STAND || verb == VERB_SURRENDER) {
        own->finished = true;
        if (verb == VERB_SURRENDER)
            surrender(game, events);
        else
            emit(events, hand_event(game, EVENT_STOOD, game->turn, game->hand));
        play_on(game);
        return;
    }
    game->phase = ROUND_DRAWING;
    if (verb == VERB_HIT)
        return;
    emit(events, hand_event(game, verb == VERB_DOUBLE ? EVENT_DOUBLED : EVENT_SPLIT, game->turn,
                            game->hand));
    stake(game, game->turn, own->bet);
    if (verb == VERB_SPLIT) {
        split(&game->seats[game->turn], game->hand);
    } else {
        own->bet *= 2;
        own->doubled = true;
    }
}

static void place_bet(CasinoBlackjack *game, int32_t seat, Money amount, Events *events)
{
    Bank *const bank = &game->bank;
    game->seats[seat].standing_bet = amount;
    emit(events, (Event){.kind = EVENT_BET, .seat = seat, .amount = amount, .stake = amount});
    if (bank_is_tournament(bank)) {
        bank->tournament.has_bet |= 1U << seat;
        bank->betting = tournament_next_in(&bank->tournament, seat);
    }
}

static void set_side(CasinoBlackjack *game, int32_t seat, Money amount, Events *events)
{
    game->seats[seat].standing_side = amount;
    emit(events, (Event){.kind = EVENT_SIDE_SET, .seat = seat, .amount = amount, .is_side = true});
}

static void rematch(CasinoBlackjack *game, Events *events)
{
    bank_rematch(&game->bank, events);
    game->bank.betting = first_seat(game);
    game->round = 0;
    game->shuffle_due = true;
    hand_clear(&game->dealer);
    for (int32_t seat = 0; seat < game->bank.seat_count; seat++)
        game->seats[seat] = (BlackjackSeat){.standing_bet = game->bank.minimum};
}

Refusal casino_blackjack_apply(CasinoBlackjack *game, Action action, Events *events)
{
    const Refusal refusal = check(game, &action);
    if (refused(refusal))
        return refusal;
    switch (action.verb) {
    case VERB_DEAL: begin_round(game, events); break;
    case VERB_SHUFFLE:
        (game->phase == ROUND_SHUFFLING ? shuffle : refill_shoe)(game, events);
        break;
    case VERB_CARD: receive_card(game, action.card, events); break;
    case VERB_REVEAL: reveal(game, events); break;
    case VERB_SEAT:
    case VERB_REBUY: bank_apply(&game->bank, &action, events); break;
    case VERB_BET: place_bet(game, action.seat, action.amount, events); break;
    case VERB_SIDE: set_side(game, action.seat, action.amount, events); break;
    case VERB_REMATCH: rematch(game, events); break;
    default:
        (game->phase == ROUND_OFFERING_SURRENDER ? answer_surrender
         : game->phase == ROUND_INSURING         ? answer_insurance
                                                 : decide)(game, action.verb, events);
    }
    return accepted();
}
