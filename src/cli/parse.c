#include "call.h"
#include "felt/base/text.h"
#include "felt/learn/drill.h"
#include "felt/registry/registry.h"

#include <stdlib.h>
#include <string.h>

/* An option with its value, or an operand, which has no name. */
typedef struct Argument {
    Phrase name;
    const char *value;
} Argument;

typedef struct Arguments {
    char *const *next;
    char *const *end;
    bool only_operands;
} Arguments;

static bool next_argument(Arguments *arguments, Argument *argument)
{
    if (arguments->next < arguments->end && !arguments->only_operands &&
        strcmp(*arguments->next, "--") == 0) {
        arguments->only_operands = true;
        arguments->next++;
    }
    if (arguments->next >= arguments->end)
        return false;
    const char *text = *arguments->next++;
    *argument = (Argument){.value = text};
    if (arguments->only_operands || text_span(text, "-") == 0 || strcmp(text, "-") == 0)
        return true;
    for (int32_t taken = 0; taken < 2 && text_span(text, "-") > 0; taken++)
        text_next(&text);
    const size_t length = text_span_before(text, "=");
    const Phrase typed = text_plain(phrase("%.*s", (int32_t)max64(1, (int64_t)length), text).text);
    const char *name = typed.text;
    text += length;
    argument->value = text_next(&text) != 0 ? text : NULL;
    options_expand_shorthand(&name, &argument->value);
    argument->name = phrase("%s", name);
    const Option *const option = options_find(argument->name.text, UINT32_MAX, NULL);
    const bool takes_next =
        option != NULL && option->kind != OPTION_FLAG && argument->value == NULL;
    if (takes_next && arguments->next < arguments->end && strncmp(*arguments->next, "--", 2) != 0)
        argument->value = *arguments->next++;
    return true;
}

static bool find_subcommand(Call *call, const char *name, Phrase *error)
{
    Suggestion suggestion = {.typed = name};
    Phrase known = phrase_empty();
    for (int32_t i = 1; i < subcommand_count(); i++) {
        if (word_is(name, subcommand_at(i)->name)) {
            call->command = subcommand_at(i);
            return true;
        }
        suggestion_consider(&suggestion, subcommand_at(i)->name);
        phrase_list(&known, subcommand_at(i)->name, i - 1, subcommand_count() - 1, _("and"));
    }
    return fail_with(error, _("%1$s is not a command.%2$s The commands are %3$s."),
                     quoted(name).text, suggestion_text(&suggestion, "").text, known.text);
}

static bool take_operand(Call *call, const char *text, const char **operand, Phrase *error)
{
    if (call->command->use == USE_LOBBY) {
        call->wants_help |= word_is(text, "help");
        return word_is(text, "help") || find_subcommand(call, text, error);
    }
    if (call->command->operand == OPERAND_NONE || *operand != NULL)
        return fail_with(error, _("%1$s is one argument too many. The form is: %2$s [options]"),
                         quoted(text).text, subcommand_usage(call->command).text);
    *operand = text;
    return true;
}

static bool find_game(Call *call, const char *family, Phrase *error)
{
    call->game = registry_by_family(family != NULL ? family : "", call->options.casino);
    if (call->game != NULL || call->wants_help)
        return true;
    if (family == NULL)
        return fail_with(error, _("The game is missing: give craps or blackjack."));
    Suggestion suggestion = {.typed = family};
    for (int32_t i = 0; i < registry_count(); i++)
        suggestion_consider(&suggestion, registry_at(i)->family);
    return fail_with(error, _("%1$s is not a game: give craps or blackjack.%2$s"),
                     quoted(family).text, suggestion_text(&suggestion, "").text);
}

/* The command and the table come first, because they decide which options there are. */
static bool parse_operands(Call *call, Arguments arguments, Phrase *error)
{
    const char *operand = NULL;
    call->command = subcommand_at(0);
    for (Argument argument; next_argument(&arguments, &argument);) {
        if (word_in(argument.name.text, "casino no-casino") &&
            !options_assign(&call->options, argument.name.text, argument.value, USE_PLAY, NULL,
                            "--", error))
            return false;
        call->wants_help |= word_in(argument.name.text, "help h");
        call->wants_version |= word_is(argument.name.text, "version");
        /* An unknown option is the likelier fault, and the operand may be meant as its value. */
        if (!phrase_is_empty(&argument.name) && !word_in(argument.name.text, "help h version") &&
            options_find(argument.name.text, UINT32_MAX, NULL) == NULL)
            return options_assign(&call->options, argument.name.text, NULL, call->command->use,
                                  NULL, "--", error) ||
                   fail_with(error, _("%s The options are listed by --help."), error->text);
        if (phrase_is_empty(&argument.name) && !take_operand(call, argument.value, &operand, error))
            return false;
    }
    if (call->command->use == USE_PLAY)
        return find_game(call, call->command->name, error);
    if (call->command->operand == OPERAND_FAMILY)
        return find_game(call, operand, error);
    call->file = operand;
    if (call->command->operand == OPERAND_DRILL && operand != NULL) {
        const DrillId id = drill_find(operand, error);
        call->game = id < DRILL_ID_COUNT ? drill_named(id).game : NULL;
        return call->game != NULL;
    }
    return operand != NULL || call->command->operand != OPERAND_SHELL || call->wants_help ||
           fail_with(error, _("Something is missing. The form is: %s"),
                     subcommand_usage(call->command).text);
}

/* In the lobby, a value may be meant for another table's option of the same name. */
static bool is_given(const Option *option, Arguments arguments)
{
    Options scratch; /* Only the option's own field is used. */
    Phrase unused;
    for (Argument argument; next_argument(&arguments, &argument);)
        if (option->kind == OPTION_FLAG
                ? options_find(argument.name.text, UINT32_MAX, option->game) == option
                : word_is(argument.name.text, option->name) &&
                      option_read(option, argument.value, &scratch, &unused))
            return true;
    return false;
}

/* Two rules contradict each other only on the command line, which otherwise replaces a setting. */
static bool settle_rivals(Call *call, Arguments arguments, Phrase *error)
{
    for (int32_t i = 0; i < option_count(); i++) {
        const Option *const option = option_at(i);
        const Option *const rival = option_outranked(option, call->command->use);
        if (rival == NULL || !option_applies(option, call->command->use, call->game) ||
            option_is_frozen(option, &call->options) || !is_given(rival, arguments) ||
            (rival->kind == OPTION_FLAG &&
             word_is(option_text(rival, &call->options).text, rival->initial)))
            continue;
        if (is_given(option, arguments))
            return fail_with(error, _("--%1$s and --%2$s contradict each other: give only one."),
                             option->name, rival->name);
        option_read(option, option->frozen, &call->options, error);
    }
    return true;
}

static void note_replaced_rules(Call *call)
{
    for (int32_t i = 0; i < option_count(); i++)
        if (word_in(option_at(i)->name, call->given.text) && option_is_in_presets(option_at(i)))
            buffer_line(&call->problems,
                        _("--%s is replaced by the --rules after it: put --rules first."),
                        option_at(i)->name);
}

Language call_language(Call *call, int32_t count, char *const *words)
{
    Arguments arguments = {.next = words, .end = words + max32(count, 0)};
    Phrase unused;
    for (Argument argument; next_argument(&arguments, &argument);)
        if (word_is(argument.name.text, "language"))
            options_assign(&call->options, "language", argument.value, USE_SETTINGS, NULL, "",
                           &unused);
    return call->options.preferences.language;
}

bool call_parse(Call *call, int32_t count, char *const *words, Phrase *error)
{
    const Arguments all = {.next = words, .end = words + max32(count, 0)};
    if (!parse_operands(call, all, error))
        return false;
    if (call->wants_help || call->wants_version)
        return true;
    /* The settings' players are people, whom a simulation has no use for. */
    if (call->command->use == USE_SIM)
        call->options.setup.seats.count = 0;
    else if (call->game != NULL)
        options_fit_seats(&call->options.setup.seats, call->game);
    bool no_save = false;
    Arguments arguments = all;
    for (Argument argument; next_argument(&arguments, &argument);) {
        if (word_is(argument.name.text, "rules"))
            note_replaced_rules(call);
        if (!phrase_is_empty(&argument.name))
            phrase_add(&call->given, "%s ", argument.name.text);
        no_save |= word_is(argument.name.text, "no-save");
        options_note_line(&call->options, argument.name.text, 0);
        if (!phrase_is_empty(&argument.name) &&
            !options_assign(&call->options, argument.name.text, argument.value, call->command->use,
                            call->game, "--", error))
            return options_find(argument.name.text, call->command->use, call->game) == NULL &&
                   fail_with(error, _("%s The options are listed by --help."), error->text);
    }
    if (!settle_rivals(call, all, error))
        return false;
    return !no_save || call->options.save || call->options.save_file[0] == '\0' ||
           fail_with(error, _("Give --save or --no-save, not both."));
}
