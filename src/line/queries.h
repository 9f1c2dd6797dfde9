/* The commands that every table has, and that change nothing in the game. */
#ifndef FELT_LINE_QUERIES_H
#define FELT_LINE_QUERIES_H

#include "reply.h"

/* Answers `words` if they are such a command. */
bool query_answer(Reply *reply, const Words *words);

void query_show(Reply *reply);

/* Gives the coach's advice. False if there is nothing to decide. */
bool query_advice(Reply *reply);

/* Takes the coach's remarks on the latest moves. */
void query_remarks(Reply *reply, bool are_wanted);

/* What has happened to the chips since the tallies were these. */
void tell_visit(Reply *reply, const SeatTally arrival[MAX_SEATS]);

#endif
