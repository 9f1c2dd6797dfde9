/* Answers that give one thing, and not the whole table. */
#ifndef FELT_LINE_FACTS_H
#define FELT_LINE_FACTS_H

#include "reply.h"

void answer_hand(Reply *reply);
void answer_bets(Reply *reply);
void answer_point(Reply *reply);
void answer_next_roll(Reply *reply);
void answer_score(Reply *reply);
void answer_rules(Reply *reply);
void answer_log(Reply *reply);

/* These take the words after their command. */
void answer_help_on(Reply *reply, const Words *topic);
void answer_coach_setting(Reply *reply, const Words *setting);

/* What has happened to the chips since the tallies were these. */
void tell_visit(Reply *reply, const SeatTally arrival[MAX_SEATS]);

#endif
