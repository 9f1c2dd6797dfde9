/* Setting options by name. */
#include "felt/base/text.h"
#include "felt/options/options.h"

#include <string.h>
#include <strings.h>

void options_init(Options *options, ScriptCache *scripts)
{
    memset(options, 0, sizeof *options);
    options->scripts = scripts;
    keymap_init(&options->preferences.keymap);
    Phrase unused;
    for (int32_t i = 0; i < option_count(); i++)
        if (option_at(i)->initial != NULL)
            option_read(option_at(i), option_at(i)->initial, options, &unused);
}

void options_expand_shorthand(const char **name, const char **value)
{
    for (int32_t i = 0; i < option_count() && *value == NULL; i++) {
        const Option *const option = option_at(i);
        for (const Choice *choice = option->choices;
             option->shorthands != NULL && choice->name != NULL; choice++)
            if (word_in(phrase("%s=%s", *name, choice->name).text, option->shorthands)) {
                *name = option->name;
                *value = choice->name;
            }
    }
}

const Option *option_outranked(const Option *option, uint32_t uses)
{
    if (option->outranks == NULL)
        return NULL;
    /* The simulator has a "rounds" too, which is no house rule. */
    const Option *const other = options_find(option->outranks, uses, option_owner(option));
    return other != NULL && option_owner(other) == option_owner(option) ? other : NULL;
}

static bool fail_unknown(const char *name, uint32_t uses, const Game *game, const char *dashes,
                         Phrase *error)
{
    const Phrase shown =
        quoted(phrase("%.*s%s", name[0] != '\0' && name[1] == '\0' ? 1 : 2, dashes, name).text);
    const Option *const at_other_table = options_find(name, uses, NULL);
    if (at_other_table != NULL && game != NULL) {
        static const char *const refusals[2][2] = {
            {N_("%1$s does not apply to %2$s."),
             N_("%1$s does not apply to %2$s without --casino.")},
            {N_("%1$s does not apply to simulating %2$s."),
             N_("%1$s does not apply to simulating %2$s without --casino.")}};
        const Game *const casino = registry_by_family(game->family->name, true);
        const bool casino_only = casino != NULL && options_find(name, uses, casino) != NULL;
        return fail_with(error, _(refusals[uses == USE_SIM][casino_only]), shown.text,
                         _(game->title));
    }
    if (options_find(name, UINT32_MAX, NULL) != NULL)
        return fail_with(error,
                         uses == USE_SETTINGS
                             ? _("%s cannot be a setting: give it on the command line.")
                             : _("%s does not apply here."),
                         shown.text);
    Suggestion suggestion = {.typed = name};
    for (int32_t i = 0; i < option_count(); i++)
        if (option_applies(option_at(i), uses, game))
            suggestion_consider(&suggestion, option_at(i)->name);
    return fail_with(error, _("%1$s is not an option.%2$s"), shown.text,
                     suggestion_text(&suggestion, dashes).text);
}

static bool assign_flag(Options *options, const Option *option, const char *name, const char *text,
                        Phrase *error)
{
    if (!option_read(option, text != NULL ? text : "yes", options, error))
        return false;
    if (strncasecmp(name, "no-", 3) == 0)
        option_step(option, 1, options);
    return true;
}

bool options_assign(Options *options, const char *name, const char *text, uint32_t uses,
                    const Game *game, const char *dashes, Phrase *error)
{
    const Option *const found = options_find(name, uses, game);
    if (found == NULL)
        return fail_unknown(name, uses, game, dashes, error);
    bool accepted = false;
    if (found->kind == OPTION_FLAG) {
        accepted = assign_flag(options, found, name, text, error);
    } else if (text == NULL) {
        const Phrase accepts = option_accepts(found);
        return fail_with(error, _("%1$s needs a value: %2$s."),
                         phrase("%s%s", dashes, found->name).text,
                         phrase_is_empty(&accepts) ? _(found->help) : accepts.text);
    } else if (found->kind == OPTION_PLAYERS && uses == USE_JOURNAL) {
        /* A saved game keeps its names, even those that could not be given to a new one. */
        accepted = seats_parse(text, &options->setup.seats, error);
    } else {
        /* Two tables may each have an option of this name, as they do "rounds". */
        for (int32_t i = 0; i < option_count(); i++)
            if (option_applies(option_at(i), uses, game) && word_is(name, option_at(i)->name))
                accepted |= option_read(option_at(i), text, options, error);
    }
    return accepted || fail_with(error, "%s%s: %s", dashes, name, error->text);
}

void options_note_name(Phrase *names, const char *name)
{
    const Option *const option = options_find(name, USE_SETTINGS | USE_JOURNAL, NULL);
    if (option != NULL && !word_in(option->name, names->text))
        phrase_add(names, "%s ", option->name);
    for (int32_t i = 0; option != NULL && option->kind == OPTION_PRESET && i < option_count(); i++)
        if (option_owner(option_at(i)) == option_owner(option) &&
            option_is_in_presets(option_at(i)))
            options_note_name(names, option_at(i)->name);
}

bool option_is_in_presets(const Option *option)
{
    const Game *const game = option_owner(option);
    const Phrase setting = phrase(" %s=", option_key(option));
    for (int32_t i = 0; game != NULL && i < game->options->count; i++) {
        const Preset *const first = game->options->at[i].presets;
        if (first != NULL && strstr(phrase(" %s", first->settings).text, setting.text) != NULL)
            return true;
    }
    return false;
}

void options_note_line(Options *options, const char *name, int64_t line)
{
    options_note_name(line > 0 ? &options->named.in_settings : &options->named.on_command_line,
                      name);
    if (word_is(name, "min"))
        options->limit_lines.minimum = line;
    else if (word_is(name, "max"))
        options->limit_lines.maximum = line;
}
