#ifndef FELT_CRAPS_WORDS_COACH_WORDS_H
#define FELT_CRAPS_WORDS_COACH_WORDS_H

#include "craps/cheaper_way.h"

/* "Buy the 4 for $25, do not place it: an edge of 1.7%, not 6.7%." */
Phrase cheaper_way_text(const CheaperWay *way);

/* `awaits_point` is for a come-out with the seat's line bet made. */
Phrase casino_craps_advice_text(const Advice *sorted, bool awaits_point);

#endif
