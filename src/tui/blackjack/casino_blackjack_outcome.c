/* What a round came to, as a moment and in words. */
#include "casino_blackjack.h"

Money seat_gain(const BlackjackSeat *seat)
{
    Money gain = seat->insurance_gain;
    for (int32_t i = 0; i < seat->hand_count; i++)
        gain += seat->hands[i].gain;
    return gain;
}

static bool is_followed(const Scene *scene, int32_t seat)
{
    const CasinoBlackjack *const game = scene->state;
    const Seats *const seats = &scene->setup->seats;
    bool a_person_plays = false;
    for (int32_t i = 0; i < game->bank.seat_count; i++)
        a_person_plays |= seats->at[i].skill == SKILL_PERSON && game->seats[i].hand_count > 0;
    return game->seats[seat].hand_count > 0 &&
           (seats->at[seat].skill == SKILL_PERSON || !a_person_plays);
}

static bool round_is_news(const Scene *scene)
{
    const CasinoBlackjack *const game = scene->state;
    if (game->phase != ROUND_BETTING)
        return false;
    for (int32_t i = scene->log->news; i < scene->log->count; i++)
        if (event_is_result(&scene->log->at[i]))
            return true;
    return false;
}

/* `results` has a bit for each kind that some hand had. */
static Moment moment_of(const CasinoBlackjack *game, uint32_t results, Money net)
{
    if (hand_is_natural(&game->dealer))
        return results == 1U << RESULT_PUSHED ? MOMENT_PUSH : MOMENT_DEALER_NATURAL;
    if (results & 1U << RESULT_NATURAL && net > 0)
        return MOMENT_NATURAL;
    if (results == 1U << RESULT_BUST)
        return MOMENT_BUST;
    if (results == 1U << RESULT_SURRENDERED)
        return MOMENT_SURRENDER;
    if (hand_is_bust(&game->dealer) && results & 1U << RESULT_WON)
        return MOMENT_DEALER_BUSTS;
    if (results == 1U << RESULT_PUSHED || results == 1U << RESULT_WON)
        return results == 1U << RESULT_WON ? MOMENT_WIN : MOMENT_PUSH;
    return net > 0 ? MOMENT_WIN : net < 0 ? MOMENT_LOSS : MOMENT_PUSH;
}

static Moment moment_of_card(const Scene *scene)
{
    for (int32_t i = 0; scene_landing(scene, VERB_CARD) && i < scene->motion.events->count; i++) {
        const Event *const event = &scene->motion.events->at[i];
        if (event->kind == EVENT_BUST && event->seat != DEALER_SEAT)
            return MOMENT_BUST;
    }
    return MOMENT_NONE;
}

Outcome blackjack_outcome(const Scene *scene)
{
    const CasinoBlackjack *const game = scene->state;
    if (!round_is_news(scene))
        return (Outcome){.moment = moment_of_card(scene)};
    Outcome outcome = {0};
    uint32_t results = 0;
    for (int32_t seat = 0; seat < game->bank.seat_count; seat++) {
        const BlackjackSeat *const own = &game->seats[seat];
        if (!is_followed(scene, seat))
            continue;
        outcome.net += seat_gain(own);
        outcome.hands += own->hand_count;
        outcome.seats++;
        outcome.seat = seat;
        for (int32_t i = 0; i < own->hand_count; i++)
            results |= 1U << own->hands[i].result;
    }
    outcome.moment = moment_of(game, results, outcome.net);
    return outcome;
}

static Phrase result_words(const CasinoBlackjack *game, Outcome outcome)
{
    const int32_t dealer = hand_total(&game->dealer);
    const int32_t own = hand_total(&game->seats[outcome.seat].hands[0].hand);
    switch (outcome.moment) {
    case MOMENT_NATURAL: return phrase("%s", C_("headline", "Blackjack"));
    case MOMENT_DEALER_BUSTS: return phrase("%s", C_("headline", "Dealer busts"));
    case MOMENT_DEALER_NATURAL: return phrase("%s", C_("headline", "Dealer has blackjack"));
    case MOMENT_SURRENDER: return phrase("%s", C_("headline", "Surrendered"));
    case MOMENT_BUST:
        return outcome.hands > 1 ? phrase("%s", C_("headline", "Bust"))
                                 : phrase(C_("headline", "Bust with %d"), own);
    default: break;
    }
    if (outcome.hands > 1)
        return phrase(C_("headline", "Dealer has %d"), dealer);
    if (outcome.moment == MOMENT_PUSH)
        return phrase(C_("headline", "Push at %d"), own);
    return phrase(outcome.moment == MOMENT_LOSS ? C_("headline", "%1$d loses to %2$d")
                                                : C_("headline", "%1$d beats %2$d"),
                  own, dealer);
}

/* People do not share a purse, so each has a net of their own. */
static Phrase nets_by_seat(const Scene *scene, int32_t count)
{
    enum { NAMES_COLUMNS = 28 };
    const CasinoBlackjack *const game = scene->state;
    Phrase list = phrase_empty();
    for (int32_t seat = 0; seat < game->bank.seat_count; seat++)
        if (is_followed(scene, seat))
            phrase_item(&list,
                        phrase("%s %s",
                               text_clipped(scene_name(scene, seat), NAMES_COLUMNS / count).text,
                               money_signed(seat_gain(&game->seats[seat])).text)
                            .text);
    return list;
}

Phrase blackjack_headline(const Scene *scene)
{
    const CasinoBlackjack *const game = scene->state;
    const Outcome outcome = blackjack_outcome(scene);
    if (outcome.hands == 0)
        return phrase_empty();
    const Phrase result = result_words(game, outcome);
    const Phrase net = money_signed(outcome.net);
    if (outcome.seats > 1)
        /* TRANSLATORS: a round's result, and its net: "Dealer busts: +$30." */
        return phrase(C_("headline", "%1$s: %2$s."), result.text,
                      nets_by_seat(scene, outcome.seats).text);
    if (game->seats[outcome.seat].insurance > 0)
        return phrase(C_("headline", "%1$s: %2$s with insurance."), result.text, net.text);
    if (outcome.hands == 1)
        return phrase(C_("headline", "%1$s: %2$s."), result.text, net.text);
    return phrase(PLURAL("%1$s: %2$s on %3$d hand.", "%1$s: %2$s on %3$d hands.", outcome.hands),
                  result.text, net.text, outcome.hands);
}
