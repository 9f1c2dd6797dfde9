/* The odds of a hand, for a screen reader. */
#ifndef FELT_BLACKJACK_ODDS_SPEECH_H
#define FELT_BLACKJACK_ODDS_SPEECH_H

#include "felt/blackjack/casino_player.h"
#include "questions.h"

/* The best move, what each is worth, and then the cards. */
void advice_speak(const Question *question, const Position *position, const Advice *advice,
                  Buffer *out);

#endif
