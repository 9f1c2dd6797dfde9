/* The commands that only ask, and change nothing. */
#ifndef FELT_LINE_QUERIES_H
#define FELT_LINE_QUERIES_H

#include "reply.h"

/* Answers `word` if it is such a command. */
bool query_answer(Reply *reply, Table *table, const char *word);

/* Whether there is a face-down card that the reader must not be told of. */
bool query_keeps_secret(const Reply *reply);

/* Gives the coach's advice. False if there is nothing to decide. */
bool query_advice(Reply *reply, Table *table);

#endif
