/* What the two tables say and read, as the members of Game with these names. */
#ifndef FELT_CRAPS_WORDS_WORDS_H
#define FELT_CRAPS_WORDS_WORDS_H

#include "felt/craps/casino.h"

/* Words the events that both tables have. */
Phrase describe_dice(const Event *event, const Voice *voice);

Phrase craps_describe(const Event *event, const Voice *voice);
Phrase craps_prompt(const void *state, const Voice *voice);
Phrase craps_summary(const Standing *standing, const Voice *voice);
void craps_show(const void *state, const Voice *voice, Buffer *out);
Phrase craps_advice_text(double chance);

Phrase casino_craps_describe(const Event *event, const Voice *voice);
Phrase casino_craps_prompt(const void *state, const Voice *voice);
void casino_craps_show(const void *state, const Voice *voice, Buffer *out);

void casino_craps_show_bets(const CasinoCraps *craps, int32_t seat, Buffer *out);

void craps_tell(const void *seen, const Voice *voice, Fact fact, Buffer *out);
void casino_craps_tell(const void *seen, const Voice *voice, Fact fact, Buffer *out);
Phrase casino_craps_explain_bet(const void *state, const Words *name);
void casino_craps_explain_rules(const Setup *setup, Buffer *out);

CallReading casino_craps_read_call(const Words *words, Action *action, Phrase *error);
bool casino_craps_read_record(const Words *words, Action *action, Phrase *error);
Phrase casino_craps_write_record(Action action);

Phrase describe_system(const Event *event, const char *name);

const char *working_token(Working working);

/* The spot with this token and number, which is 0 for none; or NO_SPOT. */
Spot spot_of_token(const char *token, int32_t number);

/* "2, 3 or 12" */
Phrase totals_text(Totals totals, const char *last);

#endif
