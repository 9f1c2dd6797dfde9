#include "felt/blackjack/casino_player.h"

TableView casino_blackjack_view(const CasinoBlackjack *game)
{
    const BlackjackSeat *const seat = &game->seats[game->turn];
    const BetHand *const own = &seat->hands[game->hand];
    const Shoe discards = casino_blackjack_discards(game);
    TableView view = {
        .rules = game->rules,
        .hand = own->hand,
        .up = card_value(game->dealer.cards[0]),
        .legal = casino_blackjack_legal(game),
        .hands_to_spare = (int32_t)min64(game->rules.split_hands - seat->hand_count,
                                         game->bank.bankrolls[game->turn] / own->bet),
        .unseen = counts_of_shoe(&game->shoe),
        .reserve = discards.left > 0 ? counts_of_shoe(&discards) : counts_of_decks(1),
    };
    counts_change(&view.unseen, card_value(game->dealer.cards[1]), 1);
    return view;
}

/* A beginner's rules of thumb. */
static Verb choose_simply(const TableView *view)
{
    const int32_t total = hand_total(&view->hand);
    const bool weak_dealer = view->up >= 2 && view->up <= 6;
    if (total == 11 && verbs_have(view->legal, VERB_DOUBLE))
        return VERB_DOUBLE;
    return total < (weak_dealer && !points_are_soft(view->hand.points) ? 12 : 16) ? VERB_HIT
                                                                                  : VERB_STAND;
}

Verb casino_blackjack_choose(const TableView *view, Skill skill, void **memory)
{
    (void)skill;
    (void)memory;
    return verbs_have(view->legal, VERB_DECLINE) ? VERB_DECLINE : choose_simply(view);
}
