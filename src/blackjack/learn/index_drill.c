/* Hands to be played at a count near one of the indexes that are worth most. */
#include "felt/blackjack/learning.h"

#include "drill_hand.h"
#include "felt/blackjack/ranking.h"

#include <stdlib.h>

/* So many counts on each side of an index are asked. */
enum { NEAR_COUNTS = 3 };

enum { MOST_CARDS = 3 };

typedef struct IndexDrill {
    HouseRules rules;
    int32_t top;
    Ranking *ranking; /* It has them all, so that one who knows more is never marked wrong. */
    RankedIndex index;
    DrillHand now;
    int32_t count;
} IndexDrill;

static void begin(Drill *drill)
{
    IndexDrill *const own = drill->own;
    own->rules = casino_blackjack_rules(&drill->setup);
    own->top = blackjack_options(&drill->setup.own).counting.top;
    const Bettor bettor = bettor_of(&drill->setup, drill->setup.minimum);
    own->ranking = ranking_new(&own->rules, &bettor, 0);
}

static void end(Drill *drill)
{
    free(((IndexDrill *)drill->own)->ranking);
}

static VerbSet moves_of(const IndexDrill *own, const Hand *hand)
{
    return own->index.play == VERB_INSURE ? verb_bit(VERB_INSURE) | verb_bit(VERB_DECLINE)
                                          : casino_blackjack_moves(&own->rules, hand);
}

static Verb move_at(const IndexDrill *own, const Hand *hand, int32_t count)
{
    return indexes_move(&own->ranking->indexes, own->index.up, hand, moves_of(own, hand), count);
}

static bool index_decides(const IndexDrill *own, const Hand *hand)
{
    const RankedIndex *const index = &own->index;
    if (hand_total(hand) >= BLACKJACK || index->play == VERB_INSURE)
        return hand_total(hand) < BLACKJACK;
    const Verb below = move_at(own, hand, index->count - 1);
    const Verb from = move_at(own, hand, index->count);
    return chart_row_is(index->hand, hand) && below != from &&
           (index->is_reverse ? below : from) == index->play;
}

/* Picks among the hands that have `cards` more. Returns `found`, plus those that would do. */
static int32_t pick_hand(Drill *drill, Hand hand, int32_t cards, int32_t found)
{
    IndexDrill *const own = drill->own;
    if (cards == 0) {
        if (index_decides(own, &hand) && drill_pick(drill, ++found) == 0)
            own->now.hand = hand;
        return found;
    }
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN && hand_total(&hand) < BLACKJACK; value++) {
        /* A third card may share the hole card's suit, and so must not be its 7. */
        if (hand.count == 2 && value == 7)
            continue;
        Hand longer = hand;
        hand_add(&longer,
                 drill_card(drill, value, (int32_t)card_suit(own->now.up) + hand.count + 1));
        found = pick_hand(drill, longer, cards - 1, found);
    }
    return found;
}

/* Where two cards would surrender or double at either count, it takes three to reach the index. */
static bool deal(Drill *drill, RankedIndex index)
{
    IndexDrill *const own = drill->own;
    own->index = index;
    own->now.up = drill_card(drill, index.up, drill_pick(drill, SUIT_COUNT));
    for (int32_t cards = 2; cards <= MOST_CARDS; cards++)
        if (pick_hand(drill, (Hand){0}, cards, 0) > 0)
            return true;
    return false;
}

/* It stops short of any other index of the hand. */
static int32_t pick_count(Drill *drill)
{
    const IndexDrill *const own = drill->own;
    const int32_t step = drill_pick(drill, 2) == 0 ? -1 : 1;
    int32_t count = own->index.count - (step < 0);
    const Verb move = move_at(own, &own->now.hand, count);
    for (int32_t left = drill_pick(drill, NEAR_COUNTS);
         left > 0 && move_at(own, &own->now.hand, count + step) == move; left--)
        count += step;
    return count;
}

static void ask(Drill *drill)
{
    IndexDrill *const own = drill->own;
    DrillQuestion *const question = &drill->question;
    const int32_t top = min32(own->ranking->count, own->top > 0 ? own->top : USUAL_TOP);
    int32_t rank = top > 0 ? drill_pick(drill, top) : -1;
    const int32_t picked = rank;
    while (rank >= 0 && !deal(drill, own->ranking->at[rank]))
        rank--;
    if (rank < 0) /* These tags change no play, and never insure. */
        deal(drill, (RankedIndex){.up = VALUE_ACE, .play = VERB_INSURE});
    own->count = pick_count(drill);
    const Phrase situation = situation_text(&own->now.hand, own->index.up);
    /* With only a few indexes, one must be let come again at once. */
    if (top > 2 * QUESTIONS_BETWEEN && rank == picked)
        question->gist = phrase("%d", rank);
    question->moves = moves_of(own, &own->now.hand);
    /* TRANSLATORS: a hand such as "16 against a 10", and a count. */
    question->brief = phrase(_("%1$s, at %2$+d"), situation.text, own->count);
    question->text = phrase(_("Count %1$+d. You have %2$s: %3$s?"), own->count, situation.text,
                            verbs_text(question->moves).text);
    drill_hand_deal(&own->now, &own->rules, question);
}

static DrillVerdict judge(Drill *drill, int64_t answer)
{
    const IndexDrill *const own = drill->own;
    const Hand *const hand = &own->now.hand;
    const int32_t index = own->index.count;
    const Verb best = move_at(own, hand, own->count);
    const Verb below = move_at(own, hand, index - 1);
    const Verb from = move_at(own, hand, index);
    const Phrase situation = own->index.play == VERB_INSURE
                                 ? phrase("%s", _("any hand against an ace"))
                                 : situation_text(hand, own->index.up);
    const Phrase rule = below == from
                            ? phrase("%s", _("This count never calls for insurance."))
                            /* TRANSLATORS: a hand, a move, a count and another move. */
                            : phrase(_("On %1$s, %2$s from %3$+d, and %4$s below that."),
                                     situation.text, verb_label(from), index, verb_label(below));
    const Phrase verdict =
        phrase(answer == best ? _("Right: %1$s at %2$+d.") : _("At %2$+d, %1$s."), verb_label(best),
               own->count);
    return drill_move_verdict(best, answer, sentences(verdict.text, rule.text));
}

static void question_json(const Drill *drill, Json *json)
{
    const IndexDrill *const own = drill->own;
    drill_hand_json(&own->now, json);
    json_integer(json, "count", own->count);
}

const DrillKind INDEX_DRILL = {
    .name = "indexes",
    .title = N_("Index drill"),
    .blurb = N_("For counters: the plays that change with the count, and that earn the most."),
    .own_size = sizeof(IndexDrill),
    .ask = ask,
    .judge = judge,
    .question_json = question_json,
    .begin = begin,
    .end = end,
};
