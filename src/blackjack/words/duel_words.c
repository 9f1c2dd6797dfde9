/* Head-to-head blackjack in words. */
#include "words.h"

Phrase duel_verdict(int32_t total, int32_t other)
{
    const int32_t high = max32(total, other);
    const int32_t low = min32(total, other);
    if (high == low)
        return phrase(high > BLACKJACK ? _("both bust with %d") : _("both have %d"), high);
    if (low > BLACKJACK)
        return phrase(_("both bust, and %1$d is nearer than %2$d"), low, high);
    if (high > BLACKJACK)
        return phrase(_("%1$d beats a bust %2$d"), low, high);
    return phrase(_("%1$d beats %2$d"), high, low);
}

static Phrase score_text(const Voice *voice, int32_t first, int32_t second)
{
    return phrase("%s %d : %d %s", voice_name(voice, 0), first, second, voice_name(voice, 1));
}

Phrase duel_describe(const Event *event, const Voice *voice)
{
    const char *const name = voice_name(voice, event->seat);
    if (duel_rules(voice->setup).hole && event->kind == EVENT_STOOD)
        return phrase(_("%1$s stands, showing %2$d"), name, event->number);
    if (duel_rules(voice->setup).hole && event->kind == EVENT_DREW)
        return phrase(_("%1$s draws %2$s, showing %3$d"), name,
                      card_in_sentence(event->card, voice).text, event->number);
    switch (event->kind) {
    case EVENT_ROUND: return phrase(_("Round %1$d: %2$s leads"), event->number, name);
    case EVENT_FIVE_CARDS: return phrase(_("%s has five cards"), name);
    case EVENT_JUDGED: {
        const Phrase verdict = duel_verdict(event->number, event->other);
        return event->seat == NO_SEAT ? phrase(_("Nobody scores: %s"), verdict.text)
                                      : phrase(_("%1$s wins: %2$s"), name, verdict.text);
    }
    case EVENT_SCORE: return score_text(voice, event->number, event->other);
    case EVENT_DECK_OUT:
        return phrase(event->number == 0 ? _("The deck has run out")
                                         : _("Too few cards are left to deal"));
    default: return describe_cards(event, voice);
    }
}

Phrase duel_summary(const Standing *standing, const Voice *voice)
{
    const Phrase score = phrase("%" PRId64 " : %" PRId64, standing->scores[0], standing->scores[1]);
    /* TRANSLATORS: the score, the two players and the round. */
    return phrase(_("%1$s, %2$s v %3$s, round %4$s"), score.text, voice_name(voice, 0),
                  voice_name(voice, 1), phrase("%" PRId64, standing->detail).text);
}

/* "Ann has soft 18", or "Ann shows 8" while a card is face down. */
static Phrase holding(const Duel *duel, int32_t seat, const Voice *voice)
{
    const Hand hand = duel_hand_seen(duel, seat, voice->viewer);
    const bool hidden = hand.cards[0] == CARD_HIDDEN;
    return phrase(duel->stood[seat]
                      ? (hidden ? _("%1$s stands, showing %2$s") : _("%1$s stands on %2$s"))
                  : hidden              ? _("%1$s shows %2$s")
                  : hand_is_bust(&hand) ? _("%1$s has bust with %2$s")
                                        : C_("total", "%1$s has %2$s"),
                  voice_name(voice, seat), hand_total_text(&hand).text);
}

static Phrase hit_or_stand(const Duel *duel, const Voice *voice)
{
    const Hand hand = duel_hand_seen(duel, duel->turn, voice->viewer);
    return phrase(hand.cards[0] == CARD_HIDDEN ? _("%1$s, you show %2$s: hit or stand?")
                  : hand_is_bust(&hand)        ? _("%1$s, you have bust with %2$s: hit or stand?")
                                               : _("%1$s, you have %2$s: hit or stand?"),
                  voice_name(voice, duel->turn), hand_total_text(&hand).text);
}

Phrase duel_prompt(const void *state, const Voice *voice)
{
    const Duel *const duel = state;
    if (duel->phase == DUEL_OVER)
        return phrase(_("Final score: %s. A rematch?"),
                      score_text(voice, duel->scores[0], duel->scores[1]).text);
    if (duel->phase != DUEL_DECIDING)
        return phrase(_("Deal round %1$d: %2$s leads."), duel->round + 1,
                      voice_name(voice, duel_leader(duel, duel->round + 1)));
    return phrase("%s. %s", holding(duel, 1 - duel->turn, voice).text,
                  hit_or_stand(duel, voice).text);
}

void duel_show(const void *state, const Voice *voice, Buffer *out)
{
    const Duel *const duel = state;
    const Standing standing = game_standing(&DUEL_GAME, state, DUEL_SEATS);
    buffer_add(out, "%s; %s\n", duel_summary(&standing, voice).text,
               cards_left_text(duel->deck.left).text);
    for (int32_t seat = 0; seat < DUEL_SEATS && duel->round > 0; seat++) {
        const Hand hand = duel_hand_seen(duel, seat, voice->viewer);
        buffer_add(out, "%s: %s\n", holding(duel, seat, voice).text, hand_text(&hand, voice).text);
    }
}
