#include "casino_round.h"

#include <string.h>

/* Three of the dealer's, and a result for every hand and insurance. */
_Static_assert(3 + BLACKJACK_SEATS * (MAX_SPLIT_HANDS + 1) <= MAX_EVENTS, "a round is told whole");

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

static Event with_card(Event event, Card card)
{
    event.card = card;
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

static bool has_natural(const BlackjackSeat *seat)
{
    return seat->hand_count == 1 && hand_is_natural(&seat->hands[0].hand);
}

static HandResult result_against_dealer(const CasinoBlackjack *game, const BlackjackSeat *seat,
                                        const BetHand *own)
{
    const Hand *const hand = &own->hand;
    const bool dealer_natural = hand_is_natural(&game->dealer);
    if (has_natural(seat) || dealer_natural)
        return !dealer_natural ? RESULT_NATURAL : has_natural(seat) ? RESULT_PUSHED : RESULT_LOST;
    if (own->surrendered)
        return RESULT_SURRENDERED;
    const int32_t lead =
        hand_total(hand) - (hand_is_bust(&game->dealer) ? 0 : hand_total(&game->dealer));
    return (HandResult)(RESULT_PUSHED + (lead > 0) - (lead < 0));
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
            if (own->result == RESULT_OPEN && !own->surrendered && !has_natural(seat))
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

void round_reveal(CasinoBlackjack *game, Events *events)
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
    for (; game->turn < game->bank.seat_count; game->turn++, game->hand = 0)
        for (; game->hand < game->seats[game->turn].hand_count; game->hand++) {
            const BetHand *const own = &game->seats[game->turn].hands[game->hand];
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
    game->turn = game->hand = 0;
    if (hand_is_natural(&game->dealer)) {
        game->phase = ROUND_REVEALING;
        return;
    }
    if (dealer_peeks_under(&game->rules, card_value(game->dealer.cards[0]))) {
        emit(events, (Event){.kind = EVENT_PEEKED, .seat = DEALER_SEAT});
        close_insurance(game, false, events);
    }
    play_on(game);
}

static void offer_insurance(CasinoBlackjack *game, int32_t from, Events *events)
{
    const bool is_offered = card_rank(game->dealer.cards[0]) == RANK_ACE;
    for (game->turn = from; is_offered && game->turn < game->bank.seat_count; game->turn++) {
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
    const bool is_offered = surrender_comes_first(&game->rules, card_value(game->dealer.cards[0]));
    for (game->turn = from; is_offered && game->turn < game->bank.seat_count; game->turn++)
        if (game->seats[game->turn].hand_count > 0 && !has_natural(&game->seats[game->turn])) {
            game->phase = ROUND_OFFERING_SURRENDER;
            return;
        }
    offer_insurance(game, 0, events);
}

static void surrender(CasinoBlackjack *game, Events *events)
{
    BetHand *const own = &game->seats[game->turn].hands[game->hand];
    own->finished = own->surrendered = true;
    emit(events, hand_event(game, EVENT_SURRENDERED, game->turn, game->hand));
    if (game->rules.peeks || game->rules.early_surrender)
        close_hand(game, game->turn, game->hand, RESULT_SURRENDERED, events);
}

void round_answer_surrender(CasinoBlackjack *game, Verb verb, Events *events)
{
    if (verb == VERB_SURRENDER)
        surrender(game, events);
    else
        emit(events, (Event){.kind = EVENT_PLAYED_ON, .seat = game->turn});
    offer_surrender(game, game->turn + 1, events);
}

void round_insure(CasinoBlackjack *game, Verb verb, Events *events)
{
    const bool insures = verb == VERB_INSURE;
    BlackjackSeat *const own = &game->seats[game->turn];
    own->insurance = insures ? own->hands[0].bet / 2 : 0;
    stake(game, game->turn, own->insurance);
    emit(events, (Event){.kind = insures ? EVENT_INSURED : EVENT_DECLINED,
                         .seat = game->turn,
                         .amount = own->insurance});
    offer_insurance(game, game->turn + 1, events);
}

/* The next seat in the round from `seat` on, or else the dealer. */
static int32_t next_to_be_dealt(const CasinoBlackjack *game, int32_t seat)
{
    while (seat < game->bank.seat_count && game->seats[seat].hand_count == 0)
        seat++;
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

void round_begin(CasinoBlackjack *game, Events *events)
{
    game->round++;
    emit(events, (Event){.kind = EVENT_ROUND,
                         .seat = NO_SEAT,
                         .number = (int32_t)min64(game->round, INT32_MAX)});
    for (int32_t seat = 0; seat < game->bank.seat_count; seat++) {
        BlackjackSeat *const own = &game->seats[seat];
        const Money bet = casino_blackjack_next_bet(game, seat);
        own->insurance = own->insurance_gain = 0;
        own->hand_count = !bank_is_broke(&game->bank, seat, 0);
        open_hand(&own->hands[0], bet);
        stake(game, seat, bet);
        emit(events, (Event){.kind = EVENT_STAKED, .seat = seat, .amount = bet});
    }
    hand_clear(&game->dealer);
    game->hole_shown = game->spare_deck = false;
    game->turn = next_to_be_dealt(game, 0);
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

void round_shuffle(CasinoBlackjack *game, Events *events)
{
    const bool in_play = game->phase != ROUND_SHUFFLING;
    if (in_play) {
        game->shoe = casino_blackjack_discards(game);
        game->spare_deck = game->shoe.left == 0;
    } else {
        game->phase = ROUND_DEALING;
    }
    if (!in_play || game->spare_deck)
        shoe_fill(&game->shoe, in_play ? 1 : game->rules.decks);
    game->shuffle_due = in_play;
    const EventKind kind = !in_play           ? EVENT_SHUFFLED
                           : game->spare_deck ? EVENT_SPARE_DECK
                                              : EVENT_DISCARDS_SHUFFLED;
    emit(events, (Event){.kind = kind, .seat = NO_SEAT, .number = game->shoe.left});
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
        game->turn = next_to_be_dealt(game, seat + 1);
        if (game->turn == DEALER_SEAT && game->dealer.count == 1 && !game->rules.peeks)
            offer_insurance(game, 0, events);
        return;
    }
    hand_add(&game->dealer, card);
    emit(events, (Event){.kind = EVENT_DEALT,
                         .seat = seat,
                         .card = game->dealer.count == 1 ? card : CARD_HIDDEN});
    if (game->dealer.count == 1)
        game->turn = next_to_be_dealt(game, 0);
    else
        offer_surrender(game, 0, events);
}

static void draw_to_hand(CasinoBlackjack *game, Card card, Events *events)
{
    BlackjackSeat *const seat = &game->seats[game->turn];
    BetHand *const own = &seat->hands[game->hand];
    hand_add(&own->hand, card);
    emit(events, with_card(hand_event(game, EVENT_DREW, game->turn, game->hand), card));
    own->finished = own->doubled || hand_must_stop(&own->hand) ||
                    (is_split_ace(seat, own) && !game->rules.hit_split_aces &&
                     refused(casino_blackjack_check_split(game)));
    if (hand_is_bust(&own->hand)) {
        emit(events, hand_event(game, EVENT_BUST, game->turn, game->hand));
        close_hand(game, game->turn, game->hand, RESULT_BUST, events);
    }
    play_on(game);
}

void round_receive_card(CasinoBlackjack *game, Card card, Events *events)
{
    shoe_take(&game->shoe, card);
    if (game->phase == ROUND_DEALING) {
        deal_opening_card(game, card, events);
    } else if (game->phase == ROUND_DRAWING) {
        draw_to_hand(game, card, events);
    } else {
        hand_add(&game->dealer, card);
        emit(events, (Event){.kind = EVENT_DREW,
                             .seat = DEALER_SEAT,
                             .card = card,
                             .number = hand_total(&game->dealer)});
        if (hand_is_bust(&game->dealer))
            emit(events, (Event){.kind = EVENT_BUST,
                                 .seat = DEALER_SEAT,
                                 .number = hand_total(&game->dealer)});
        (game->dealer.count == 2 ? dealer_shows_two : dealer_goes_on)(game, events);
    }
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

void round_decide(CasinoBlackjack *game, Verb verb, Events *events)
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
