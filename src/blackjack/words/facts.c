/* Single facts about the two tables, for one who cannot look. */
#include "words.h"

static void tell_hand(const Hand *hand, const Voice *voice, int32_t seat, Buffer *out)
{
    buffer_add(out, "%s\n",
               hand->count == 0 ? _("No cards have been dealt yet.")
                                : phrase(hand->cards[0] == CARD_HIDDEN ? _("%1$s shows %2$s: %3$s.")
                                                                       : _("%1$s has %2$s: %3$s."),
                                         voice_name(voice, seat), hand_total_text(hand).text,
                                         hand_text(hand, voice).text)
                                      .text);
}

void casino_blackjack_tell(const void *seen, const Voice *voice, Fact fact, Buffer *out)
{
    const CasinoBlackjack *const game = seen;
    const int32_t seat = max32(casino_blackjack_turn(game), 0);
    const BlackjackSeat *const own = &game->seats[seat];
    for (int32_t i = 0; fact == FACT_HAND && i < max32(own->hand_count, 1); i++)
        tell_hand(&own->hands[i].hand, voice, seat, out);
    if (fact == FACT_BETS)
        buffer_add(out,
                   game->phase == ROUND_BETTING ? _("%1$s will bet %2$s")
                                                : _("%1$s has %2$s staked."),
                   voice_name(voice, seat),
                   money_text(game->phase == ROUND_BETTING ? casino_blackjack_next_bet(game, seat)
                                                           : own->staked)
                       .text);
}

void duel_tell(const void *seen, const Voice *voice, Fact fact, Buffer *out)
{
    const Duel *const duel = seen;
    const int32_t seat = voice->viewer != NO_SEAT ? voice->viewer : duel->turn;
    const Hand hand = duel_hand_seen(duel, seat, voice->viewer);
    if (fact == FACT_HAND)
        tell_hand(&hand, voice, seat, out);
}
