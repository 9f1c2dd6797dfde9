/* How a game of casino blackjack stands, and what it asks. */
#include "words.h"

static Phrase betting_prompt(const CasinoBlackjack *game, const Voice *voice)
{
    const int32_t seat = game->bank.betting;
    const Money bet = casino_blackjack_next_bet(game, seat);
    if (seats_count_people(&voice->setup->seats) == 0)
        return phrase(_("The computer has made its bets: deal."));
    if (bet == 0)
        return phrase(verbs_have(casino_blackjack_legal(game), VERB_DEAL)
                          ? _("%s is broke: rebuy, or deal and sit out.")
                          : _("%s is broke: rebuy to play on."),
                      voice_name(voice, seat));
    return phrase(_("%1$s has %2$s and bets %3$s: change the bet, or deal."),
                  voice_name(voice, seat), money_text(game->bank.bankrolls[seat]).text,
                  money_text(bet).text);
}

static Phrase insurance_prompt(const CasinoBlackjack *game, const char *name)
{
    const BetHand *const own = &game->seats[game->turn].hands[game->hand];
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
    const char *const up = up_card_text(card_value(game->dealer.cards[0]));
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

Phrase casino_blackjack_prompt(const void *state, const Voice *voice)
{
    const CasinoBlackjack *const game = state;
    switch (game->phase) {
    case ROUND_OFFERING_SURRENDER:
        return phrase(_("%1$s, you have %2$s against %3$s. Surrender before the peek, or decline?"),
                      voice_name(voice, game->turn),
                      hand_total_text(&game->seats[game->turn].hands[0].hand).text,
                      up_card_text(card_value(game->dealer.cards[0])));
    case ROUND_INSURING: return insurance_prompt(game, voice_name(voice, game->turn));
    case ROUND_DECIDING: return decision_prompt(game, voice_name(voice, game->turn), voice->medium);
    default:
        /* On screen, the cut card shows it. */
        return voice->medium == MEDIUM_SPEECH && game->shuffle_due && game->round > 0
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
                  money_text(max64(own->gain, -own->gain)).text);
}

void casino_blackjack_show(const void *state, const Voice *voice, Buffer *out)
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
        buffer_add(out, C_("bankroll", "%1$s has %2$s\n"), voice_name(voice, seat),
                   money_text(game->bank.bankrolls[seat]).text);
        for (int32_t i = 0; i < game->seats[seat].hand_count; i++)
            buffer_add(out, "  %s\n", bet_hand_text(&game->seats[seat].hands[i], voice).text);
    }
}
