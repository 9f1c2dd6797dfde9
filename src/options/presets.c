#include "presets.h"

#include <string.h>

enum { MOST_PRESETS = 8 };

const Choice *preset_choices(const Game *game)
{
    static Choice choices[MAX_GAMES][MOST_PRESETS + 1];
    Choice *const own = choices[registry_index(game)];
    for (int32_t i = 0; i < MOST_PRESETS && game->presets[i].name != NULL; i++)
        own[i] = (Choice){game->presets[i].name, i, game->presets[i].label};
    return own;
}

/* NULL after the last. `value` is cut out of the text. */
static const Option *next_setting(const Game *game, char **text, const char **value)
{
    const char *const name = strsep(text, "=");
    *value = strsep(text, " ");
    return *value != NULL ? options_find(name, USE_JOURNAL, game) : NULL;
}

void preset_apply(const Game *game, int32_t place, Options *options)
{
    Phrase settings = phrase("%s", game->presets[place].settings);
    Phrase unused;
    char *rest = settings.text;
    const char *value = NULL;
    for (const Option *option; (option = next_setting(game, &rest, &value)) != NULL;)
        option_read(option, value, options, &unused);
}

int32_t preset_in_force(const Game *game, const Options *options)
{
    for (int32_t place = 0; game->presets[place].name != NULL; place++) {
        Phrase settings = phrase("%s", game->presets[place].settings);
        char *rest = settings.text;
        const char *value = NULL;
        const Option *option = NULL;
        while ((option = next_setting(game, &rest, &value)) != NULL &&
               word_is(option_text(option, options).text, value))
            continue;
        if (option == NULL)
            return place;
    }
    return -1;
}

Phrase preset_members(const Game *game)
{
    Phrase settings = phrase("%s", game->presets[0].settings);
    Phrase names = phrase_empty();
    char *rest = settings.text;
    const char *value = NULL;
    for (const Option *option; (option = next_setting(game, &rest, &value)) != NULL;)
        phrase_add(&names, "%s ", option->name);
    return names;
}
