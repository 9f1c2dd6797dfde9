/* What is printed on the felt: the players' end in one file, and the centre bets in another. */
#ifndef FELT_TUI_CRAPS_CASINO_CRAPS_PRINT_H
#define FELT_TUI_CRAPS_CASINO_CRAPS_PRINT_H

#include "casino_craps.h"

/* "7:6" */
Phrase ratio_text(const Felt *felt, Spot spot, int32_t payout);

/* `name` with what the bet pays, if that is one ratio and there is room. */
Phrase priced(const Felt *felt, Spot spot, const char *name, int32_t columns);

/* The part of a zone that is left of its chips. */
Rect beside_tray(const Zone *zone);

/* Whether no seat has chips there. */
bool is_bare(const Felt *felt, Spot spot);

void print_middle(const Felt *felt, Rect area, Tone ink, const char *text);
void print_proposition(const Felt *felt, const Zone *zone, Spot spot);
void print_side_bet(const Felt *felt, const Zone *zone, Spot spot);

#endif
