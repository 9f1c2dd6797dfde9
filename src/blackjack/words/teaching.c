/* Why a move is right, at both tables, for one who has missed it. */
#include "words.h"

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

Phrase casino_blackjack_because(const TableView *view, Verb move, double dealer_bust)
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

Phrase duel_teaching(const DuelView *view, const Advice *advice)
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
