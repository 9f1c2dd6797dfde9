/* The commands that only ask, and change nothing. */
#ifndef FELT_LINE_QUERIES_H
#define FELT_LINE_QUERIES_H

#include "reply.h"

/* Answers `word` if it is such a command. */
bool query_answer(Reply *reply, Table *table, const char *word);

#endif
