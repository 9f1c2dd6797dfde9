/* The words that the two tables' operations give. Game says what each is for. */
#ifndef FELT_BLACKJACK_WORDS_WORDS_H
#define FELT_BLACKJACK_WORDS_WORDS_H

#include "felt/blackjack/casino_player.h"
#include "felt/blackjack/duel_player.h"

CallReading casino_blackjack_read_saying(const void *state, const Words *words, Action *action,
                                         Phrase *error);
bool casino_blackjack_read_record(const Words *words, Action *action, Phrase *error);
Phrase casino_blackjack_write_record(Action action);
Phrase casino_blackjack_spot_token(int32_t spot);
Phrase casino_blackjack_spot_label(int32_t spot);

Phrase casino_blackjack_describe(const Event *event, const Voice *voice);
Phrase casino_blackjack_prompt(const void *state, const Voice *voice);
void casino_blackjack_show(const void *state, const Voice *voice, Buffer *out);
void casino_blackjack_explain_rules(const Setup *setup, Buffer *out);
Phrase casino_blackjack_count_text(const void *seen);
Phrase casino_blackjack_count_outlook(const void *seen, const SolverContext *context);

/* A Standing's detail is the round, plus this for each point of a match's target. */
#define DUEL_DETAIL_PER_POINT INT64_C(10000000000)

Phrase duel_describe(const Event *event, const Voice *voice);
Phrase duel_prompt(const void *state, const Voice *voice);
Phrase duel_summary(const Standing *standing, const Voice *voice);
void duel_show(const void *state, const Voice *voice, Buffer *out);

void casino_blackjack_tell(const void *seen, const Voice *voice, Fact fact, Buffer *out);
void duel_tell(const void *seen, const Voice *voice, Fact fact, Buffer *out);

/* The coach's sentence for this advice. */
Phrase casino_blackjack_reason(const TableView *view, const Advice *advice);
Phrase duel_reason(const DuelView *view, const Advice *advice);
Phrase duel_teaching(const DuelView *view, const Advice *advice);

#endif
