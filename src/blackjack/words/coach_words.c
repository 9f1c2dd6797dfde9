/* The coach's reasons, at both tables. */
#include "words.h"

static Phrase reason_to_hit(double bust)
{
    if (bust == 0)
        return phrase(_("Hit: no card can bust you, and a better total may come."));
    return phrase(_("Hit: a card busts you %.0f%% of the time, but standing does worse."), bust);
}

static Phrase reason_against_chart(Verb best, Verb charted)
{
    static const char *const because[VERB_COUNT] = {
        [VERB_HIT] = N_("Hit, because of the cards dealt."),
        [VERB_STAND] = N_("Stand, because of the cards dealt."),
        [VERB_DOUBLE] = N_("Double, because of the cards dealt."),
        [VERB_SPLIT] = N_("Split, because of the cards dealt."),
        [VERB_SURRENDER] = N_("Surrender, because of the cards dealt."),
        [VERB_INSURE] = N_("Insure, because of the cards dealt."),
        [VERB_DECLINE] = N_("Play on, because of the cards dealt."),
    };
    return sentences(_(because[best]),
                     phrase(_("The chart says %s: both are right."), verb_label(charted)).text);
}

Phrase casino_blackjack_reason(const TableView *view, const Advice *advice)
{
    const Advised *const best = &advice->at[advice->best];
    if (advice->chart_differs)
        return reason_against_chart(best->action.verb, advice->at[advice->charted].action.verb);
    /* When only the hole card is unseen, the next card comes from a new shuffle. */
    const Counts *const source = view->unseen.total > 1 ? &view->unseen : &view->reserve;
    const double bust = 100 * counts_bust_chance(source, view->hand.points);
    const double tens = 100.0 * view->unseen.of[VALUE_TEN] / view->unseen.total;
    switch (best->action.verb) {
    case VERB_INSURE:
        return phrase(_("Insure: %.1f%% of the unseen cards are tens, and a third is enough."),
                      tens);
    case VERB_DECLINE:
        if (verbs_have(view->legal, VERB_SURRENDER))
            return phrase(
                _("Decline: played on, this hand loses less than half its bet on average."));
        return phrase(_("Decline: only %.1f%% of the unseen cards are tens, and it needs a third."),
                      tens);
    case VERB_SURRENDER:
        return phrase(
            _("Surrender: played on, this hand loses more than half its bet on average."));
    case VERB_DOUBLE:
        return phrase(_("Double: one more card is likely to win, so put more money on it."));
    case VERB_SPLIT:
        return phrase(best->value > 0
                          ? _("Split: these cards win more as two hands than as one.")
                          : _("Split: these cards lose less as two hands than as one."));
    case VERB_HIT: return reason_to_hit(bust);
    default:
        if (hand_total(&view->hand) < DEALER_STANDS)
            return phrase(
                _("Stand: a card busts you %.0f%% of the time. Let the dealer take the risk."),
                bust);
        return phrase(_("Stand: another card is more likely to hurt this hand than to help it."));
    }
}

Phrase casino_blackjack_count_text(const void *seen)
{
    const Counts unseen = casino_blackjack_unseen(seen);
    /* TRANSLATORS: the running count and the true count, in card counting. */
    return phrase(_("count %1$+d, true %2$+d"), running_count(&unseen), true_count(&unseen));
}

Phrase casino_blackjack_count_outlook(const void *seen, const SolverContext *context)
{
    enum { FEWEST_TO_VALUE = 10 };
    const CasinoBlackjack *const game = seen;
    const Counts unseen = casino_blackjack_unseen(game);
    if (game->phase == ROUND_BETTING && unseen.total >= FEWEST_TO_VALUE)
        return describe_edge(
            casino_blackjack_shoe_value(&game->rules, &unseen, context->memory).best);
    if (!casino_blackjack_asks(game))
        return phrase_empty();
    const TableView view = casino_blackjack_view(game);
    const CountedMove move = casino_blackjack_counted_move(&view, context->memory);
    if (move.counted == move.charted)
        return phrase_empty();
    /* TRANSLATORS: %1$s and %3$s are moves, such as "stand". */
    const Phrase says =
        phrase(true_count(&unseen) >= move.index ? _("The count says %1$s from %2$+d, not %3$s.")
                                                 : _("The count says %1$s below %2$+d, not %3$s."),
               verb_label(move.counted), move.index, verb_label(move.charted));
    const Verb best = casino_blackjack_choose(&view, SKILL_PERFECT, context->memory);
    if (best == move.counted)
        return says;
    return sentences(
        says.text, phrase(_("The cards dealt favour %s: both are right."), verb_label(best)).text);
}

Phrase duel_reason(const DuelView *view, const Advice *advice)
{
    const bool hits = advice->at[advice->best].action.verb == VERB_HIT;
    if (view->mine.cards[0] == CARD_HIDDEN)
        return phrase(
            hits ? _("Hit, on what you show. Peek first, for advice that knows your card.")
                 : _("Stand, on what you show. Peek first, for advice that knows your card."));
    const bool certain = advice->exact; /* An estimate rests on a guess at how the other plays. */
    const double stand = advice->at[DUEL_ADVISED_STAND].value;
    if (!certain && hand_is_bust(&view->mine))
        return phrase(hits
                          ? _("Hit: you are bust, and can win only if the other busts by more.")
                          : _("Stand: you are bust, and can win only if the other busts by more."));
    if (certain && !hits && advice->at[DUEL_ADVISED_HIT].value < -1 + SAME_VALUE)
        return phrase(_("Nothing can save this round: hit or stand, it is lost."));
    if (certain && !hits && stand > 1 - SAME_VALUE)
        return phrase(_("Stand: the round is already yours."));
    if (certain && hits && stand < -1 + SAME_VALUE)
        return phrase(_("Hit: standing is sure to lose, so a card is your only chance."));
    const double bust = 100 * counts_bust_chance(&view->unseen, view->mine.points);
    if (hits)
        return reason_to_hit(bust);
    return phrase(_("Stand: a card busts you %.0f%% of the time, and gains too little."), bust);
}
