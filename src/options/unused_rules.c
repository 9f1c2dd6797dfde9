/* Keeps a house rule in the settings from a command that does not take it. */
#include "felt/options/options.h"

void options_drop_unused_rules(Options *options, const Game *game, Use use)
{
    for (int32_t i = 0; i < option_count(); i++) {
        const Option *const option = option_at(i);
        if (option_owner(option) == game && (option->unless & use) != 0 && option->frozen != NULL)
            options_assign(options, option_key(option), option->frozen, USE_SETTINGS, game, "",
                           &(Phrase){0});
    }
}
