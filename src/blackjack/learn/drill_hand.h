/* A hand that a drill asks about, and how it is put on the table. */
#ifndef FELT_BLACKJACK_LEARN_DRILL_HAND_H
#define FELT_BLACKJACK_LEARN_DRILL_HAND_H

#include "felt/blackjack/casino.h"
#include "felt/game/drill.h"

typedef struct DrillHand {
    bool is_set;
    Hand hand;
    Card up;
} DrillHand;

/* Give each card another suit, so that even one deck holds them all. */
Card drill_card(Drill *drill, int32_t value, int32_t suit);

/* Adds the actions that lead to the question, whose moves must be set. */
void drill_hand_deal(const DrillHand *dealt, const HouseRules *rules, DrillQuestion *question);

DrillVerdict drill_move_verdict(Verb best, int64_t answer, Phrase text);

void drill_hand_json(const DrillHand *dealt, Json *json);

#endif
