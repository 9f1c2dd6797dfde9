#include "option_rows.h"

#include "match_row.h"

static bool is_table_rule(const Option *option, const Game *game)
{
    return option_applies(option, option->kind == OPTION_PRESET ? USE_PLAY : USE_JOURNAL, game);
}

const Option *option_of_row(const Game *game, int32_t index)
{
    const Option *const in_match_row = game != NULL ? match_options(game).first_to : NULL;
    for (int32_t i = 0; i < option_count(); i++) {
        const Option *const option = option_at(i);
        if (option->label != NULL && option->kind != OPTION_PLAYERS && option != in_match_row &&
            is_table_rule(option, game) == (game != NULL) && index-- == 0)
            return option;
    }
    return game == NULL && index == 0 ? options_find("players", USE_SETTINGS, NULL) : NULL;
}

int32_t option_row_count(const Game *game)
{
    int32_t count = 0;
    while (option_of_row(game, count) != NULL)
        count++;
    return count;
}

bool option_is_remembered(const Option *option, const Game *game)
{
    return option->label != NULL && option->kind != OPTION_SEED &&
           option_applies(option, USE_JOURNAL, game);
}

FormRow option_row(const Option *option, const Options *options)
{
    const bool typed = option->kind != OPTION_FLAG && option->kind != OPTION_CHOICE &&
                       option->kind != OPTION_PRESET;
    return (FormRow){.label = phrase("%s", _(option->label)),
                     .value = option_label_text(option, options),
                     .help = option_help_sentence(option),
                     .steps = !typed || option->steps != NULL || option_names_systems(option),
                     .typed = typed};
}
