#include "invocation.h"

#include "felt/base/text.h"
#include "felt/learn/drill.h"
#include "felt/registry/registry.h"

#include <stdlib.h>
#include <string.h>

/* The tables' own commands come after the first. */
static const Subcommand SUBCOMMANDS[] = {
    {"", USE_LOBBY, OPERAND_NONE, "", N_("open the lobby"), NULL},
    {"tour", USE_TOUR, OPERAND_NONE, "", N_("play the Tour"),
     N_("Play the Tour: a run of stops against the rivals, with three lives.")},
    {"daily", USE_DAILY, OPERAND_NONE, "", N_("play today's table"),
     N_("Play today's table, which is the same for everyone.")},
    {"resume", USE_RESUME, OPERAND_OPTIONAL_FILE, "[FILE]", N_("go on with a saved game"),
     N_("Go on with the latest saved game, or that one.")},
    {"replay", USE_REPLAY, OPERAND_OPTIONAL_FILE, "[FILE]", N_("watch a saved game"),
     N_("Watch the latest saved game, or that one.")},
    {"lesson", USE_LESSON, OPERAND_LESSON, "[NAME]", N_("list the lessons, or take one"),
     N_("List the lessons, or take one at the table.")},
    {"drill", USE_DRILL, OPERAND_DRILL, "", N_("see your progress, or practise"),
     N_("See your progress and the hands that you miss most, or practise.")},
    {"stats", USE_STATS, OPERAND_NONE, "", N_("lifetime results by player and table"),
     N_("Lifetime results by player and table.")},
    {"odds", USE_ODDS, OPERAND_FAMILY, "", N_("the exact odds"), N_("The exact odds.")},
    {"sim", USE_SIM, OPERAND_FAMILY, "", N_("simulate many games"), N_("Simulate many games.")},
    {"systems", USE_SYSTEMS, OPERAND_SYSTEM, "[NAME]", N_("list the betting systems, or print one"),
     N_("List the betting systems for craps or blackjack, or print one to start from.")},
    {"rivals", USE_RIVALS, OPERAND_NONE, "", N_("list the rivals and their habits"),
     N_("List the rivals and their habits. Seat one as in --players Ann,cpu:moss.")},
    {"completions", USE_COMPLETIONS, OPERAND_SHELL, "bash|zsh|fish",
     N_("print a shell's completions"), N_("Print a shell's completions.")},
};

static int32_t family_count(void)
{
    int32_t count = 0;
    while (registry_family(count) != NULL)
        count++;
    return count;
}

int32_t subcommand_count(void)
{
    return COUNT_OF(SUBCOMMANDS) + family_count();
}

Subcommand subcommand_at(int32_t index)
{
    const GameFamily *const family = index > 0 ? registry_family(index - 1) : NULL;
    if (family == NULL)
        return SUBCOMMANDS[index > 0 ? index - family_count() : 0];
    return (Subcommand){
        family->name, USE_PLAY,
        OPERAND_NONE, registry_by_family(family->name, true) != NULL ? "[--casino]" : "",
        family->help, family->sentence};
}

Phrase operand_names(Operand operand, const char *separator)
{
    Phrase names = phrase_empty();
    for (int32_t i = 0; operand == OPERAND_FAMILY && i < family_count(); i++)
        phrase_add(&names, "%s%s", i > 0 ? separator : "", registry_family(i)->name);
    for (int32_t i = 0; operand == OPERAND_DRILL && i < drill_count(); i++)
        phrase_add(&names, "%s%s", i > 0 ? separator : "", drill_at(i)->name);
    return names;
}

Phrase subcommand_usage(const Subcommand *command)
{
    const char *const form = command->operand == OPERAND_FAMILY  ? "felt %s %s%s [--casino]"
                             : command->operand == OPERAND_DRILL ? "felt %s %s[%s]"
                                                                 : "felt %s %s%s";
    Phrase usage =
        phrase(form, command->name, command->usage, operand_names(command->operand, "|").text);
    return phrase("%s", trim(usage.text));
}

bool subcommand_has_option(const Subcommand *command, const Option *option)
{
    for (int32_t i = 0; i < registry_count(); i++)
        if ((command->use != USE_PLAY || word_is(registry_at(i)->family->name, command->name)) &&
            option_applies(option, command->use, registry_at(i)))
            return true;
    return false;
}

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

static bool find_subcommand(Invocation *invocation, const char *name, Phrase *error)
{
    Suggestion suggestion = {.typed = name};
    Phrase known = phrase_empty();
    for (int32_t i = 1; i < subcommand_count(); i++) {
        if (word_is(name, subcommand_at(i).name)) {
            invocation->command = subcommand_at(i);
            return true;
        }
        suggestion_consider(&suggestion, subcommand_at(i).name);
        phrase_list(&known, subcommand_at(i).name, i - 1, subcommand_count() - 1, _("and"));
    }
    return fail_with(error, _("%1$s is not a command.%2$s The commands are %3$s."),
                     quoted(name).text, suggestion_text(&suggestion, "").text, known.text);
}

static bool take_operand(Invocation *invocation, const char *text, const char **operand,
                         Phrase *error)
{
    if (invocation->command.use == USE_LOBBY) {
        invocation->wants_help |= word_is(text, "help");
        return word_is(text, "help") || find_subcommand(invocation, text, error);
    }
    if (invocation->command.operand == OPERAND_NONE || *operand != NULL)
        return fail_with(error, _("%1$s is one argument too many. The form is: %2$s [options]"),
                         quoted(text).text, subcommand_usage(&invocation->command).text);
    *operand = text;
    return true;
}

static bool find_game(Invocation *invocation, const char *family, Phrase *error)
{
    invocation->game = registry_by_family(family != NULL ? family : "", invocation->options.casino);
    if (invocation->game != NULL || invocation->wants_help)
        return true;
    Suggestion suggestion = {.typed = family != NULL ? family : ""};
    Phrase known = phrase_empty();
    for (int32_t i = 0; i < family_count(); i++) {
        suggestion_consider(&suggestion, registry_family(i)->name);
        phrase_list(&known, registry_family(i)->name, i, family_count(), _("or"));
    }
    if (family == NULL)
        return fail_with(error, _("The game is missing: give %s."), known.text);
    if (registry_by_family(family, false) != NULL)
        return fail_with(error, _("%s has no casino table."), quoted(family).text);
    return fail_with(error, _("%1$s is not a game: give %2$s.%3$s"), quoted(family).text,
                     known.text, suggestion_text(&suggestion, "").text);
}

/* The command and the table come first, because they decide which options there are. */
static bool parse_operands(Invocation *invocation, Arguments arguments, Phrase *error)
{
    const char *operand = NULL;
    invocation->command = subcommand_at(0);
    for (Argument argument; next_argument(&arguments, &argument);) {
        if (word_in(argument.name.text, "casino no-casino") &&
            !options_assign(&invocation->options, argument.name.text, argument.value, USE_PLAY,
                            NULL, "--", error))
            return false;
        invocation->wants_help |= word_in(argument.name.text, "help h");
        invocation->wants_version |= word_is(argument.name.text, "version");
        /* An unknown option is the likelier fault, and the operand may be meant as its value. */
        if (!phrase_is_empty(&argument.name) && !word_in(argument.name.text, "help h version") &&
            options_find(argument.name.text, UINT32_MAX, NULL) == NULL)
            return options_assign(&invocation->options, argument.name.text, NULL,
                                  invocation->command.use, NULL, "--", error) ||
                   fail_with(error, _("%s The options are listed by --help."), error->text);
        if (phrase_is_empty(&argument.name) &&
            !take_operand(invocation, argument.value, &operand, error))
            return false;
    }
    if (invocation->command.use == USE_PLAY)
        return find_game(invocation, invocation->command.name, error);
    if (invocation->command.operand == OPERAND_FAMILY)
        return find_game(invocation, operand, error);
    invocation->operand = operand;
    if (invocation->command.operand == OPERAND_DRILL && operand != NULL) {
        const DrillKind *const drill = drill_find(operand, error);
        invocation->game = drill != NULL ? drill_owner(drill) : NULL;
        return invocation->game != NULL;
    }
    return operand != NULL || invocation->command.operand != OPERAND_SHELL ||
           invocation->wants_help ||
           fail_with(error, _("Something is missing. The form is: %s"),
                     subcommand_usage(&invocation->command).text);
}

/* In the lobby, a value may be meant for another table's option of the same name. */
static bool is_given(const Option *option, Arguments arguments)
{
    Options scratch;        /* Only the option's own field is used. */
    scratch.scripts = NULL; /* No rule that outranks another names a system. */
    Phrase unused;
    for (Argument argument; next_argument(&arguments, &argument);)
        if (option->kind == OPTION_FLAG
                ? options_find(argument.name.text, UINT32_MAX, option_owner(option)) == option
                : word_is(argument.name.text, option->name) &&
                      option_read(option, argument.value, &scratch, &unused))
            return true;
    return false;
}

/* Two rules contradict each other only on the command line, which otherwise replaces a setting. */
static bool settle_contradictions(Invocation *invocation, Arguments arguments, Phrase *error)
{
    for (int32_t i = 0; i < option_count(); i++) {
        const Option *const option = option_at(i);
        const Option *const outranked = option_outranked(option, invocation->command.use);
        if (outranked == NULL ||
            !option_applies(option, invocation->command.use, invocation->game) ||
            option_is_frozen(option, &invocation->options) || !is_given(outranked, arguments) ||
            (outranked->kind == OPTION_FLAG &&
             word_is(option_text(outranked, &invocation->options).text, outranked->initial)))
            continue;
        if (is_given(option, arguments))
            return fail_with(error, _("--%1$s and --%2$s contradict each other: give only one."),
                             option->name, outranked->name);
        option_read(option, option->frozen, &invocation->options, error);
    }
    return true;
}

static void note_replaced_rules(Invocation *invocation)
{
    for (int32_t i = 0; i < option_count(); i++)
        if (word_in(option_at(i)->name, invocation->given.text) &&
            option_is_in_presets(option_at(i)))
            buffer_line(&invocation->problems,
                        _("--%s is replaced by the --rules after it: put --rules first."),
                        option_at(i)->name);
}

Language invocation_language(Invocation *invocation, int32_t count, char *const *words)
{
    Arguments arguments = {.next = words, .end = words + max32(count, 0)};
    Phrase unused;
    for (Argument argument; next_argument(&arguments, &argument);)
        if (word_is(argument.name.text, "language"))
            options_assign(&invocation->options, "language", argument.value, USE_SETTINGS, NULL, "",
                           &unused);
    return invocation->options.preferences.language;
}

bool invocation_parse(Invocation *invocation, int32_t count, char *const *words, Phrase *error)
{
    const Arguments all = {.next = words, .end = words + max32(count, 0)};
    if (!parse_operands(invocation, all, error))
        return false;
    if (invocation->wants_help || invocation->wants_version)
        return true;
    /* The settings' players are people, whom a simulation has no use for. */
    if (invocation->command.use == USE_SIM)
        invocation->options.setup.seats.count = 0;
    else if (invocation->game != NULL)
        options_fit_seats(&invocation->options.setup.seats, invocation->game);
    bool no_save = false;
    Arguments arguments = all;
    for (Argument argument; next_argument(&arguments, &argument);) {
        if (word_is(argument.name.text, "rules"))
            note_replaced_rules(invocation);
        if (!phrase_is_empty(&argument.name))
            phrase_add(&invocation->given, "%s ", argument.name.text);
        no_save |= word_is(argument.name.text, "no-save");
        options_note_line(&invocation->options, argument.name.text, 0);
        if (!phrase_is_empty(&argument.name) &&
            !options_assign(&invocation->options, argument.name.text, argument.value,
                            invocation->command.use, invocation->game, "--", error))
            return options_find(argument.name.text, invocation->command.use, invocation->game) ==
                       NULL &&
                   fail_with(error, _("%s The options are listed by --help."), error->text);
    }
    if (invocation->options.csv && invocation->options.json)
        return fail_with(error, _("Give --csv or --json, not both."));
    if (!settle_contradictions(invocation, all, error))
        return false;
    return !no_save || invocation->options.save || invocation->options.save_file[0] == '\0' ||
           fail_with(error, _("Give --save or --no-save, not both."));
}
