/* The coach at both tables. A reason is its sentence before a move. A teaching says why a move is
 * right, to one who has missed it. */
#include "counter_coach.h"
#include "felt/blackjack/duel_player.h"
#include "felt/blackjack/side_bets.h"

#include <stdio.h>

static Phrase why_hit(const TableView *view, double dealer_bust)
{
    if (counts_bust_chance(&view->unseen, view->hand.points) == 0)
        /* TRANSLATORS: the messages from here to "the round is already yours" follow "because". */
        return phrase("%s", hand_total(&view->hand) < DEALER_STANDS
                                ? _("no card can bust you")
                                : _("it is often beaten, and cannot bust"));
    if (view->hand.points.hard + VALUE_TEN == BLACKJACK + 1)
        return phrase(_("only a ten busts you, and the dealer busts just %.0f%% of the time"),
                      100 * dealer_bust);
    return hand_total(&view->hand) < DEALER_STANDS
               ? phrase(_("the dealer busts only %.0f%% of the time"), 100 * dealer_bust)
               : phrase("%s", _("standing loses even more often"));
}

static Phrase why_stand(const TableView *view, double dealer_bust)
{
    enum { HIGHEST_WEAK_CARD = 6 };
    if (hand_total(&view->hand) >= DEALER_STANDS)
        return phrase("%s", _("this total is too good to risk"));
    if (view->up != VALUE_ACE && view->up <= HIGHEST_WEAK_CARD)
        return phrase(_("the dealer busts %.0f%% of the time"), 100 * dealer_bust);
    return phrase("%s", _("a card would bust you too often"));
}

/* To follow "because". */
static Phrase casino_because(const TableView *view, Verb move, double dealer_bust)
{
    const double tens = 100.0 * view->unseen.of[VALUE_TEN] / view->unseen.total;
    switch (move) {
    case VERB_HIT: return why_hit(view, dealer_bust);
    case VERB_DOUBLE:
        return points_are_soft(view->hand.points)
                   ? phrase(_("you cannot bust, and the dealer busts %.0f%% of the time"),
                            100 * dealer_bust)
                   : phrase("%s", _("one more card is likely to win"));
    case VERB_SPLIT:
        return phrase("%s", card_value(view->hand.cards[0]) == VALUE_ACE
                                ? _("each ace starts a strong hand")
                                : _("two new hands do better than this one"));
    case VERB_SURRENDER: return phrase("%s", _("playing on loses more than half the bet"));
    case VERB_INSURE: return phrase(_("%.0f%% of the cards left are tens, over a third"), tens);
    case VERB_DECLINE:
        return verbs_have(view->legal, VERB_SURRENDER)
                   ? phrase("%s", _("playing on loses less than half the bet"))
                   : phrase(_("tens are only %.0f%% of the cards, and insurance needs a third"),
                            tens);
    default: return why_stand(view, dealer_bust);
    }
}

Phrase casino_blackjack_teaching(const TableView *view, Verb move, double dealer_bust)
{
    return teaching_text(situation_text(&view->hand, view->up).text, move,
                         casino_because(view, move, dealer_bust).text);
}

static Phrase reason_to_hit(double bust)
{
    if (bust == 0)
        return phrase(_("Hit: no card can bust you, and a better total may come."));
    return phrase(_("Hit: a card busts you %.0f%% of the time, but standing does worse."), bust);
}

static Phrase reason_against_chart(Verb best, Verb charted, bool by_indexes)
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
    return sentences(_(because[best]), phrase(by_indexes ? _("The count says %s: both are right.")
                                                         : _("The chart says %s: both are right."),
                                              verb_label(charted))
                                           .text);
}

static Phrase casino_reason(const TableView *view, const Advice *advice)
{
    const Advised *const best = &advice->at[advice->best];
    if (advice->chart_differs)
        return reason_against_chart(best->action.verb, advice->at[advice->charted].action.verb,
                                    advice->by_indexes);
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
    const CountingSystem *const system = &((const CasinoBlackjack *)seen)->rules.counting;
    const Counts unseen = casino_blackjack_unseen(seen);
    const Phrase running = halves_text(running_count(system, &unseen));
    if (tags_of_deck(system) != 0)
        return phrase(_("count %s"), running.text);
    /* TRANSLATORS: the running count and the true count, in card counting. */
    return phrase(_("count %1$s, true %2$+d"), running.text, betting_count(system, &unseen));
}

static Phrase round_outlook(const CasinoBlackjack *game, const SolverContext *context)
{
    enum { FEWEST_TO_VALUE = 10 };
    const Counts unseen = casino_blackjack_unseen(game);
    Phrase outlook = ramp_outlook(game, context->setup);
    if (unseen.total >= FEWEST_TO_VALUE) {
        const ShoeValue value = casino_blackjack_shoe_value(&game->rules, &unseen, context->cache);
        phrase_then(&outlook, describe_edge(value.best).text);
    }
    side_bet_add_outlook(game, &outlook);
    return outlook;
}

static Phrase move_outlook(const CasinoBlackjack *game, const SolverContext *context)
{
    const TableView view = casino_blackjack_view(game);
    const CountedMove move = casino_blackjack_counted_move(&view, context->cache);
    if (move.counted == move.charted)
        return phrase_empty();
    /* TRANSLATORS: %1$s and %3$s are moves, such as "stand". */
    const Phrase says =
        phrase(move.count >= move.index ? _("The count says %1$s from %2$+d, not %3$s.")
                                        : _("The count says %1$s below %2$+d, not %3$s."),
               verb_label(move.counted), move.index, verb_label(move.charted));
    const Verb best = casino_blackjack_choose(&view, SKILL_PERFECT, context->cache);
    if (best == move.counted)
        return says;
    return sentences(
        says.text, phrase(_("The cards dealt favour %s: both are right."), verb_label(best)).text);
}

Phrase casino_blackjack_count_outlook(const void *seen, const SolverContext *context)
{
    const CasinoBlackjack *const game = seen;
    if (game->phase == ROUND_BETTING)
        return round_outlook(game, context);
    return casino_blackjack_asks(game) ? move_outlook(game, context) : phrase_empty();
}

static void set_charted(Advice *advice, Verb verb)
{
    for (int32_t i = 0; i < advice->count; i++)
        if (advice->at[i].action.verb == verb)
            advice->charted = i;
    advice->chart_differs =
        advice->at[advice->best].value - advice->at[advice->charted].value > advice->tolerance;
}

bool casino_blackjack_coach(const void *seen, const SolverContext *context, Advice *advice)
{
    const CasinoBlackjack *const game = seen;
    if (!casino_blackjack_asks(game))
        return false;
    const TableView view = casino_blackjack_view(game);
    casino_blackjack_advise(&view, game->turn, context->cache, advice);
    advice->stake = casino_blackjack_hand(game)->bet;
    const Verb best = advice->at[advice->best].action.verb;
    advice->teaching = casino_blackjack_teaching(&view, best, advice->dealer_bust);
    set_charted(advice, expected_move(game, &view, context, advice));
    advice->sentence = casino_reason(&view, advice);
    if (game->phase == ROUND_DECIDING && !advice->by_indexes) /* That is no miss of the chart. */
        snprintf(advice->topic, sizeof advice->topic, "%.*s", TOPIC_KEY_SIZE - 1,
                 chart_place_key(chart_place_of(&view.hand, view.up)).text);
    return true;
}

static Phrase duel_reason(const DuelView *view, const Advice *advice)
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

static Phrase duel_because(const DuelView *view, const Advice *advice, Verb move)
{
    const double stand = advice->at[DUEL_ADVISED_STAND].value;
    if (hand_is_bust(&view->mine))
        return phrase("%s", _("you are bust, and the lower total wins if both are"));
    const double bust = 100 * counts_bust_chance(&view->unseen, view->mine.points);
    if (move == VERB_HIT)
        return phrase("%s", stand < -1 + SAME_VALUE ? _("standing is sure to lose")
                            : bust == 0             ? _("no card can bust you")
                                        : _("standing loses more often than a card does"));
    return stand > 1 - SAME_VALUE ? phrase("%s", _("the round is already yours"))
           : bust == 0            ? phrase("%s", _("this total is too good to risk"))
                                  : phrase(_("a card busts you %.0f%% of the time"), bust);
}

static Phrase duel_teaching(const DuelView *view, const Advice *advice)
{
    const Verb move = advice->at[advice->best].action.verb;
    if (view->mine.cards[0] == CARD_HIDDEN)
        return phrase_empty();
    const Phrase mine = hand_total_text(&view->mine);
    const Phrase situation = view->hole ? mine
                                        : phrase(C_("a hand and the other's", "%1$s against %2$s"),
                                                 mine.text, hand_total_text(&view->theirs).text);
    return teaching_text(situation.text, move, duel_because(view, advice, move).text);
}

bool duel_coach(const void *seen, const SolverContext *context, Advice *advice)
{
    const Duel *const duel = seen;
    if (duel->phase != DUEL_DECIDING)
        return false;
    const DuelView view = duel_view(duel);
    duel_advise(&view, duel->turn, context->cache, advice);
    advice->sentence = duel_reason(&view, advice);
    advice->teaching = duel_teaching(&view, advice);
    return true;
}
