/* The commands that only ask, and change nothing. */
#ifndef FELT_LINE_QUERIES_H
#define FELT_LINE_QUERIES_H

#include "reply.h"

/* Answers `word` if it is such a command. */
bool query_answer(Reply *reply, Table *table, const char *word);

/* Whether the seat on turn has looked at its own face-down card, or has none. */
bool query_knows_own_cards(const Reply *reply);

/* Gives the coach's advice. False if there is nothing to decide. */
bool query_advice(Reply *reply, Table *table);

#endif
