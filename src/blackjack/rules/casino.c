/* What is legal at casino blackjack. */
#include "casino_round.h"

void casino_blackjack_start(CasinoBlackjack *game, const Setup *setup)
{
    *game = (CasinoBlackjack){.rules = casino_blackjack_rules(setup), .shuffle_due = true};
    bank_start(&game->bank, setup);
    shoe_fill(&game->shoe, game->rules.decks);
    for (int32_t seat = 0; seat < game->bank.seat_count; seat++)
        game->seats[seat].standing_bet = setup->minimum;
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
    if (game->phase == ROUND_BETTING)
        return game->bank.betting;
    return game->phase >= ROUND_OFFERING_SURRENDER && game->phase <= ROUND_DRAWING ? game->turn
                                                                                   : NO_SEAT;
}

Money casino_blackjack_next_bet(const CasinoBlackjack *game, int32_t seat)
{
    const Money bankroll = game->bank.bankrolls[seat];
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

static Refusal check_between_rounds(const CasinoBlackjack *game, const Action *action)
{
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
    case VERB_SEAT:
    case VERB_REBUY: return bank_check(&game->bank, action, 0);
    default: return refuse(N_("No hand is in play: bet, and deal."));
    }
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

Refusal casino_blackjack_check_split(const CasinoBlackjack *game)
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
    if (surrender_comes_first(&game->rules, card_value(game->dealer.cards[0])))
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
    case VERB_SPLIT: return casino_blackjack_check_split(game);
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
    if (action->verb == VERB_DEAL)
        return refuse(N_("The cards are already dealt: finish this round first."));
    if (action->verb == VERB_BET || action->verb == VERB_SEAT || action->verb == VERB_REBUY)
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

Refusal casino_blackjack_apply(CasinoBlackjack *game, Action action, Events *events)
{
    const Refusal refusal = check(game, &action);
    if (refused(refusal))
        return refusal;
    switch (action.verb) {
    case VERB_DEAL: round_begin(game, events); break;
    case VERB_SHUFFLE: round_shuffle(game, events); break;
    case VERB_CARD: round_receive_card(game, action.card, events); break;
    case VERB_REVEAL: round_reveal(game, events); break;
    case VERB_SEAT:
    case VERB_REBUY: bank_apply(&game->bank, &action, events); break;
    case VERB_BET:
        game->seats[action.seat].standing_bet = action.amount;
        emit(events, (Event){.kind = EVENT_BET,
                             .seat = action.seat,
                             .amount = action.amount,
                             .stake = action.amount});
        break;
    default:
        (game->phase == ROUND_OFFERING_SURRENDER ? round_answer_surrender
         : game->phase == ROUND_INSURING         ? round_insure
                                                 : round_decide)(game, action.verb, events);
    }
    return accepted();
}
