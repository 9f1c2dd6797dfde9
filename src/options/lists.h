/* The options whose values are lists of names, rolls or cards. */
#ifndef FELT_OPTIONS_LISTS_H
#define FELT_OPTIONS_LISTS_H

#include "felt/game/setup.h"

/* What parts names: the comma, also as Chinese, Japanese and Arabic keyboards type it. */
#define NAME_SEPARATORS ",，、،"

/* Reads names as people type them, which is more freely, and more strictly, than seats_parse. */
bool read_name_list(const char *list, Seats *seats, Phrase *error);

bool read_dice_list(const char *list, StackedDice *dice, Phrase *error);
void write_dice_list(const StackedDice *dice, Buffer *out);
bool read_card_list(const char *list, StackedCards *cards, Phrase *error);
void write_card_list(const StackedCards *cards, Buffer *out);

/* Gives each bare rank a free suit, and checks that the decks hold all the cards. */
bool settle_card_list(StackedCards *cards, int32_t decks, Phrase *error);

#endif
