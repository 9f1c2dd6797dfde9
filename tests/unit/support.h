/* Tables for tests, set up and played in the words that people use. */
#ifndef FELT_TESTS_UNIT_SUPPORT_H
#define FELT_TESTS_UNIT_SUPPORT_H

#include "felt/options/options.h"
#include "felt/table/table.h"
#include "test.h"

/* `options` reads as "seed=1 players=Ann,Bo hole". The table lasts until the next call. */
Table *table_for(const char *game, const char *options);

/* Plays commands parted by ';'. One that starts with '!' must be refused and change nothing. */
void play(Table *table, const char *commands);

/* Why the last command with '!' was refused. */
const char *last_refusal(void);

/* Every event since the table was opened, in words, a line each. */
const char *story(void);

/* An action that may or may not be legal. */
Action random_action(const Table *table, Rng *rng);

/* A listener that adds each result and rebuy to its seat's place in an array of Money. */
void add_to_ledger(void *context, Action action, const Events *events);

#endif
