#include "drill_hand.h"

Card drill_card(Drill *drill, int32_t value, int32_t suit)
{
    return card_of(value == VALUE_TEN ? RANK_TEN + drill_pick(drill, SUIT_COUNT) : value,
                   (Suit)(suit % SUIT_COUNT));
}

void drill_hand_deal(const DrillHand *dealt, const HouseRules *rules, DrillQuestion *question)
{
    const Card hole = card_of(7, (Suit)((card_suit(dealt->up) + 3) % SUIT_COUNT));
    const Card cards[] = {dealt->hand.cards[0], dealt->up, dealt->hand.cards[1], hole};
    question_add_action(question, action_by(0, VERB_DEAL));
    question_add_action(question, action_by(0, VERB_SHUFFLE));
    for (int32_t i = 0; i < COUNT_OF(cards) - !rules->peeks; i++)
        question_add_action(question, action_of_card(cards[i]));
    if (surrender_comes_first(rules, card_value(dealt->up)))
        question_add_action(question, action_by(0, VERB_DECLINE));
    if (card_value(dealt->up) == VALUE_ACE && !verbs_have(question->moves, VERB_INSURE))
        question_add_action(question, action_by(0, VERB_DECLINE));
    for (int32_t i = 2; i < dealt->hand.count; i++) {
        question_add_action(question, action_by(0, VERB_HIT));
        question_add_action(question, action_of_card(dealt->hand.cards[i]));
    }
}

DrillVerdict drill_move_verdict(Verb best, int64_t answer, Phrase text)
{
    return (DrillVerdict){answer == best, text, phrase("%s", verb_token(best)),
                          phrase("%s", verb_label(best))};
}

void drill_hand_json(const DrillHand *dealt, Json *json)
{
    hand_cards_json(&dealt->hand, "hand", json);
    json_string(json, "against", card_text(dealt->up, CARD_CODE).text);
}
