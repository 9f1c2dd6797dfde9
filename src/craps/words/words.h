/* What the two tables say and read, as the members of Game with these names. */
#ifndef FELT_CRAPS_WORDS_WORDS_H
#define FELT_CRAPS_WORDS_WORDS_H

#include "felt/craps/casino.h"

/* Words the events that both tables have. */
Phrase describe_dice(const Event *event, const Voice *voice);

/* "The point is 6." or "Coming out." */
Phrase point_text(int32_t point);

Phrase casino_craps_describe(const Event *event, const Voice *voice);
Phrase casino_craps_prompt(const Game *game, const void *state, const Voice *voice);
void casino_craps_show(const Game *game, const void *state, const Voice *voice, Buffer *out);
extern const Query CASINO_CRAPS_QUERIES[];
Phrase casino_craps_explain_bet(const void *state, const Words *name);
void casino_craps_explain_rules(const Setup *setup, Buffer *out);

CallReading casino_craps_read_call(const Words *words, Action *action, Phrase *error);
bool casino_craps_read_record(const Words *words, Action *action, Phrase *error);
Phrase casino_craps_write_record(Action action);

const char *working_token(Working working);

/* "2, 3 or 12" */
Phrase totals_text(Totals totals, const char *last);

#endif
