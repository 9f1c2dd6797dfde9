/* The tables that felt has. */
#ifndef FELT_REGISTRY_REGISTRY_H
#define FELT_REGISTRY_REGISTRY_H

#include "felt/game/game.h"

enum { MAX_GAMES = 8 };

int32_t registry_count(void);
const Game *registry_at(int32_t index);
int32_t registry_index(const Game *game);

/* Each returns NULL for no such table. */
const Game *registry_by_id(const char *id);
const Game *registry_by_family(const char *family, bool casino);

/* Each has one table that is opened without --casino. NULL past the last. */
const GameFamily *registry_family(int32_t index);

/* "Casino craps", or "Craps tournament". */
Phrase table_title(const Game *game, bool is_tournament);

/* The rounds or rolls that these players get through in about five minutes. */
int32_t usual_tournament_length(const Game *game, const Seats *seats);

/* Makes it a tournament as the lobbies offer one, with computers for someone alone. */
void setup_offer_tournament(Setup *setup, const Game *game);

/* The first table at which betting systems are played. Those with dice come first. */
const Game *registry_with_systems(void);

/* Each of those, and then NULL. */
const Game *registry_with_systems_at(int32_t index);

#endif
