/* Head-to-head blackjack in words. */
#include "words.h"

Phrase duel_verdict(int32_t total, int32_t other)
{
    const int32_t high = max32(total, other);
    const int32_t low = min32(total, other);
    if (high == low)
        return phrase(high > BLACKJACK ? _("both bust with %d") : _("both have %d"), high);
    if (low > BLACKJACK)
        return phrase(_("both bust, but %d is nearer to 21"), low);
    if (high > BLACKJACK)
        return phrase(_("%1$d beats a bust %2$d"), low, high);
    return phrase(_("%1$d beats %2$d"), high, low);
}

static Phrase explained_verdict(int32_t total, int32_t other, DuelEnding ending)
{
    const int32_t low = min32(total, other);
    switch (ending) {
    case DUEL_BY_NATURAL: return phrase(_("a natural 21 beats %d"), low);
    case DUEL_NATURAL_TIED: return phrase(_("both have 21, and a natural is worth no more"));
    case DUEL_BY_FIVE_CARDS:
        return phrase(_("%1$d beats %2$d, which had to stop at five cards"), max32(total, other),
                      low);
    case DUEL_BY_EMPTY_DECK:
        /* TRANSLATORS: %s is "20 beats 18" or the like. */
        return phrase(_("%s, with no card left to draw"), duel_verdict(total, other).text);
    default: return duel_verdict(total, other);
    }
}

Phrase duel_round_reason(const Duel *duel)
{
    return explained_verdict(hand_total(&duel->hands[0]), hand_total(&duel->hands[1]),
                             duel_ending(duel));
}

/* Scripts read line mode's sentences, so those go by the totals alone. */
static Phrase verdict_of(const Event *judged, const Voice *voice)
{
    const int32_t high = max32(judged->number, judged->other);
    const int32_t low = min32(judged->number, judged->other);
    if (voice->medium != MEDIUM_SPEECH)
        return explained_verdict(high, low, (DuelEnding)judged->spot);
    return low > BLACKJACK && low != high
               ? phrase(_("both bust, and %1$d is nearer than %2$d"), low, high)
               : duel_verdict(high, low);
}

static Phrase score_text(const Voice *voice, int32_t first, int32_t second)
{
    /* Read aloud, "Player 1 1 : 0 Player 2" runs the names into the score. */
    if (voice->medium == MEDIUM_SPEECH)
        return phrase(_("%2$d for %1$s, and %4$d for %3$s"), voice_name(voice, 0), first,
                      voice_name(voice, 1), second);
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
    case EVENT_FIVE_CARDS:
        return phrase(voice->medium == MEDIUM_SPEECH ? _("%s has five cards")
                                                     : _("%s must stop at five cards"),
                      name);
    case EVENT_JUDGED: {
        const Phrase verdict = verdict_of(event, voice);
        return event->seat == NO_SEAT ? phrase(_("Nobody scores: %s"), verdict.text)
                                      : phrase(_("%1$s wins: %2$s"), name, verdict.text);
    }
    case EVENT_SCORE: {
        const Phrase score = score_text(voice, event->number, event->other);
        return voice->medium == MEDIUM_SPEECH ? phrase(_("The score is %s"), score.text) : score;
    }
    case EVENT_DECK_OUT:
        return phrase(event->number == 0 ? _("The deck has run out")
                                         : _("Too few cards are left to deal"));
    default: return describe_cards(event, voice);
    }
}

Phrase duel_summary(const Standing *standing, const Voice *voice)
{
    const Phrase score = phrase("%" PRId64 " : %" PRId64, standing->scores[0], standing->scores[1]);
    const Phrase round = phrase("%" PRId64, standing->detail % DUEL_DETAIL_PER_POINT);
    const int64_t target = standing->detail / DUEL_DETAIL_PER_POINT;
    if (target != NO_POINT_LIMIT)
        /* TRANSLATORS: the score, the two players, the points that win and the round. */
        return phrase(_("%1$s, %2$s v %3$s, first to %4$s, round %5$s"), score.text,
                      voice_name(voice, 0), voice_name(voice, 1), grouped(target).text, round.text);
    /* TRANSLATORS: the score, the two players and the round. */
    return phrase(_("%1$s, %2$s v %3$s, round %4$s"), score.text, voice_name(voice, 0),
                  voice_name(voice, 1), round.text);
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
    if (duel_stand_wins(duel, voice->viewer))
        return phrase(_("%1$s, you have %2$s: stand to win."), voice_name(voice, duel->turn),
                      hand_total_text(&hand).text);
    return phrase(hand.cards[0] == CARD_HIDDEN ? _("%1$s, you show %2$s: hit or stand?")
                  : hand_is_bust(&hand)        ? _("%1$s, you have bust with %2$s: hit or stand?")
                                               : _("%1$s, you have %2$s: hit or stand?"),
                  voice_name(voice, duel->turn), hand_total_text(&hand).text);
}

/* What the next round is played for, where that is news. */
static Phrase stakes_of_round(const Duel *duel, const Voice *voice)
{
    const bool first = duel_has_match_point(duel, 0);
    const bool second = duel_has_match_point(duel, 1);
    if (duel->first_to == NO_POINT_LIMIT)
        return phrase_empty();
    if (duel->round == 0)
        return phrase(_("First to %s wins."), grouped(duel->first_to).text);
    if (first && second)
        return phrase(_("The next point wins the match."));
    return first || second ? phrase(_("%s has match point."), voice_name(voice, first ? 0 : 1))
                           : phrase_empty();
}

static Phrase invitation_to_deal(const Duel *duel, const Voice *voice)
{
    const Phrase stakes = stakes_of_round(duel, voice);
    const Phrase deal = phrase(_("Deal round %1$d: %2$s leads."), duel->round + 1,
                               voice_name(voice, duel_leader(duel, duel->round + 1)));
    return phrase_is_empty(&stakes) ? deal : sentences(stakes.text, deal.text);
}

Phrase duel_prompt(const void *state, const Voice *voice)
{
    const Duel *const duel = state;
    if (duel->phase == DUEL_OVER)
        return phrase(_("Final score: %s. A rematch?"),
                      score_text(voice, duel->scores[0], duel->scores[1]).text);
    if (duel->phase != DUEL_DECIDING)
        return invitation_to_deal(duel, voice);
    return phrase(C_("two sentences", "%1$s. %2$s"), holding(duel, 1 - duel->turn, voice).text,
                  hit_or_stand(duel, voice).text);
}

void duel_show(const void *state, const Voice *voice, Buffer *out)
{
    const Duel *const duel = state;
    const Standing standing = game_standing(&DUEL_GAME, state, DUEL_SEATS);
    buffer_add(out, "%s · %s\n", duel_summary(&standing, voice).text,
               cards_left_text(duel->deck.left).text);
    for (int32_t seat = 0; seat < DUEL_SEATS && duel->round > 0; seat++) {
        const Hand hand = duel_hand_seen(duel, seat, voice->viewer);
        buffer_add(out, C_("a name and its meaning", "%1$s: %2$s\n"),
                   holding(duel, seat, voice).text, hand_text(&hand, voice).text);
    }
}
