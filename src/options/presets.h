/* The usual tables that --rules names. */
#ifndef FELT_OPTIONS_PRESETS_H
#define FELT_OPTIONS_PRESETS_H

#include "felt/options/options.h"

/* The option's choices are the presets, and their values their places. */
const Choice *preset_choices(const Game *game);

void preset_apply(const Game *game, int32_t place, Options *options);

/* The place of the one that the rules are, or -1. */
int32_t preset_in_force(const Game *game, const Options *options);

/* The names of the options that a preset sets, parted by spaces. */
Phrase preset_members(const Game *game);

#endif
