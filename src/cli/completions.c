/* Shell completions, made from the tables of commands and options so that they miss none. */
#include "felt/base/assets.h"
#include "felt/base/console.h"
#include "felt/base/text.h"
#include "felt/learn/lesson.h"
#include "felt/options/scripts.h"
#include "invocation.h"

#include <string.h>

/* An option, or the opposite of a flag. Start with {0}. */
typedef struct OfferedOption {
    int32_t visited;
    Phrase name;
    Phrase help;
    const char *value_name; /* NULL for a flag. */
    Phrase values;          /* Parted by spaces. */
    bool takes_path;        /* As well as any of `values`. */
    bool takes_list;        /* Parted by commas. */
} OfferedOption;

/* Two tables may each have an option of one name; it is offered once. */
static bool is_offered(const Subcommand *command, int32_t index)
{
    for (int32_t i = 0; i < index; i++)
        if (subcommand_has_option(command, option_at(i)) &&
            word_is(option_at(i)->name, option_at(index)->name))
            return false;
    return subcommand_has_option(command, option_at(index));
}

static Phrase values_of(const Option *option)
{
    Phrase values = phrase("%s", option->kind == OPTION_PLAYERS ? "cpu" : "");
    if (option_names_systems(option))
        return phrase("%s%s", option->kind == OPTION_SEAT_SYSTEMS ? "auto " : "",
                      scripts_shipped(NULL).text);
    for (int32_t i = 0; option->kind == OPTION_PLAYERS && i < computer_kind_count(); i++)
        phrase_add(&values, " %s", computer_kind_at(i));
    for (int32_t i = 0; option_choice(option, i).name != NULL; i++)
        phrase_add(&values, "%s%s", i > 0 ? " " : "", option_choice(option, i).name);
    return values;
}

static void offer_option(const Option *option, OfferedOption *offer)
{
    offer->name = phrase("%s", option->name);
    offer->help = phrase("%s", _(option->help));
    offer->value_name = option->value_name;
    offer->values = values_of(option);
    offer->takes_path = option_names_systems(option) ||
                        (option->value_name != NULL && word_in(option->value_name, "FILE DIR"));
    offer->takes_list = option_names_systems(option) || option->kind == OPTION_PLAYERS;
}

/* False if there is none: --save is an option of its own, and not the opposite of --no-save. */
static bool offer_opposite(const Option *option, OfferedOption *offer)
{
    const char *const key = option_key(option);
    offer->name = phrase("%s%s", key == option->name ? "no-" : "", key);
    offer->help = phrase(_("the opposite of --%s"), option->name);
    return options_find(offer->name.text, UINT32_MAX, NULL) == option;
}

/* Moves to the command's next offer. False after the last. */
static bool offer_next(const Subcommand *command, OfferedOption *offer)
{
    while (offer->visited < 2 * option_count()) {
        const int32_t index = offer->visited / 2;
        const bool opposite = offer->visited++ % 2 == 1;
        if (!is_offered(command, index))
            continue;
        offer_option(option_at(index), offer);
        if (!opposite || offer_opposite(option_at(index), offer))
            return true;
    }
    return false;
}

/* The words that may follow the command, parted by spaces. For the lobby they are the commands. */
static Phrase operands_of(const Subcommand *command)
{
    if (command->operand == OPERAND_SYSTEM)
        return scripts_shipped(NULL);
    Phrase words = command->operand == OPERAND_SHELL ? phrase("bash zsh fish")
                                                     : operand_names(command->operand, " ");
    for (int32_t i = 0; i < lesson_count() && command->operand == OPERAND_LESSON; i++)
        phrase_add(&words, "%s%s", i > 0 ? " " : "", lesson_at(i).name);
    for (int32_t i = 1; i < subcommand_count() && command->use == USE_LOBBY; i++)
        phrase_add(&words, "%s%s", i > 1 ? " " : "", subcommand_at(i).name);
    return words;
}

static bool operand_is_path(const Subcommand *command)
{
    return command->operand == OPERAND_OPTIONAL_FILE || command->operand == OPERAND_SYSTEM;
}

/* Every "--name" that the next word is the value of, with `separator` between them. */
static Phrase options_with_values(const char *separator)
{
    Phrase names = phrase_empty();
    for (int32_t i = 0; i < option_count(); i++) {
        const Option *const option = option_at(i);
        if (option->kind != OPTION_FLAG && options_find(option->name, UINT32_MAX, NULL) == option)
            phrase_add(&names, "%s--%s", phrase_is_empty(&names) ? "" : separator, option->name);
    }
    return names;
}

/* For use between single quotes, with a backslash before each of `special`. */
static Phrase shell_escaped(const char *text, const char *special)
{
    Phrase result = phrase_empty();
    for (; *text != '\0'; text++)
        phrase_add(&result, "%s%c",
                   *text == '\''                    ? "'\\'"
                   : strchr(special, *text) != NULL ? "\\"
                                                    : "",
                   *text);
    return result;
}

static void write_bash_command(const Subcommand *command, Buffer *out)
{
    buffer_add(out, "    %s)\n        case $previous in\n",
               command->use == USE_LOBBY ? "*" : command->name);
    for (OfferedOption offer = {0}; offer_next(command, &offer);)
        if (offer.value_name != NULL)
            buffer_add(out, "        --%s) offers='%s'%s ;;\n", offer.name.text, offer.values.text,
                       !offer.takes_path  ? ""
                       : offer.takes_list ? " files=too"
                                          : " files=only");
    buffer_add(out, "        *) offers='%s --help --version", operands_of(command).text);
    for (OfferedOption offer = {0}; offer_next(command, &offer);)
        buffer_add(out, " --%s", offer.name.text);
    buffer_add(out, "'%s ;;\n        esac ;;\n",
               !operand_is_path(command)            ? ""
               : command->operand == OPERAND_SYSTEM ? " files=too"
                                                    : " files=only");
}

static Phrase zsh_action(const char *words, bool takes_path)
{
    return phrase("compadd -- %s%s", words, takes_path ? "; _files" : "");
}

static void write_zsh_offer(const OfferedOption *offer, Buffer *out)
{
    const bool takes_value = offer->value_name != NULL;
    const Phrase values = shell_escaped(offer->values.text, ":");
    buffer_add(out, " \\\n        '--%s%s[%s]", offer->name.text, takes_value ? "=" : "",
               shell_escaped(offer->help.text, ":[]").text);
    if (offer->takes_list)
        buffer_add(out, ":%s:{compset -P \"*,\"; %s}", offer->value_name,
                   zsh_action(values.text, offer->takes_path).text);
    else if (offer->takes_path)
        buffer_add(out, ":%s:_files", offer->value_name);
    else if (takes_value)
        buffer_add(out, ":%s:(%s)", offer->value_name, values.text);
    buffer_add(out, "'");
}

static void write_zsh_command(const Subcommand *command, Buffer *out)
{
    const bool is_lobby = command->use == USE_LOBBY;
    const bool takes_file = operand_is_path(command);
    const Phrase operands = operands_of(command);
    buffer_add(out, "%s)\n    _arguments '--help[%s]' '--version[%s]'",
               is_lobby ? "*" : command->name, shell_escaped(_("show the help"), ":[]").text,
               shell_escaped(_("show the version"), ":[]").text);
    if (!is_lobby)
        buffer_add(out, " '1:command:(%s)'", command->name);
    if (takes_file || !phrase_is_empty(&operands))
        buffer_add(out, " '%d:argument:{%s}'", is_lobby ? 1 : 2,
                   zsh_action(operands.text, takes_file).text);
    for (OfferedOption offer = {0}; offer_next(command, &offer);)
        write_zsh_offer(&offer, out);
    buffer_add(out, " ;;\n");
}

static Phrase fish_argument(const OfferedOption *offer)
{
    if (offer->takes_list)
        return phrase(" -xa '(__felt_list %s %s)'", offer->takes_path ? "files" : "names",
                      offer->values.text);
    if (offer->value_name == NULL || offer->takes_path)
        return phrase("%s", offer->takes_path ? " -rF" : "");
    return phrase(" -xa '%s'", offer->values.text);
}

static void write_fish_command(const Subcommand *command, Buffer *out)
{
    const Phrase start = phrase("complete -c felt -n '__felt_command_is \"%s\"'", command->name);
    buffer_add(out, "%1$s -l help -d '%2$s'\n%1$s -l version -d '%3$s'\n", start.text,
               shell_escaped(_("show the help"), "").text,
               shell_escaped(_("show the version"), "").text);
    buffer_add(out, "%s -a '%s'%s\n", start.text, operands_of(command).text,
               operand_is_path(command) ? " -F" : "");
    for (OfferedOption offer = {0}; offer_next(command, &offer);)
        buffer_add(out, "%s -l %s -d '%s'%s\n", start.text, offer.name.text,
                   shell_escaped(offer.help.text, "").text, fish_argument(&offer).text);
}

typedef struct Shell {
    const char *name;      /* Of its script in assets/completions too. */
    const char *separator; /* Between the options that take the place of @OPTIONS@. */
    void (*write_command)(const Subcommand *command, Buffer *out);
} Shell;

static const Shell SHELLS[] = {{"bash", "|", write_bash_command},
                               {"zsh", "|", write_zsh_command},
                               {"fish", " ", write_fish_command}};

/* Copies the script up to `mark`, and returns what follows that. */
static const char *copy_until(const char *script, const char *mark, Buffer *out)
{
    const char *const end = strstr(script, mark);
    buffer_put(out, script, (size_t)(end - script));
    return end + strlen(mark);
}

static ExitStatus print_script(const Shell *shell)
{
    Buffer out = {0};
    const char *script = asset_text(phrase("completions/%s.txt", shell->name).text);
    script = copy_until(script, "@OPTIONS@", &out);
    buffer_add(&out, "%s", options_with_values(shell->separator).text);
    script = copy_until(script, "@COMMANDS@", &out);
    /* The lobby, which matches any, is last. */
    for (int32_t i = subcommand_count() - 1; i >= 0; i--) {
        const Subcommand command = subcommand_at(i);
        shell->write_command(&command, &out);
    }
    buffer_add(&out, "%s", script);
    return console_finish(&out);
}

ExitStatus run_completions(Invocation *invocation)
{
    for (const Shell *shell = SHELLS; shell < SHELLS + COUNT_OF(SHELLS); shell++)
        if (word_is(invocation->operand, shell->name))
            return print_script(shell);
    return console_error(STATUS_USAGE,
                         phrase(_("%s is not a shell that felt knows: give bash, zsh or fish."),
                                quoted(invocation->operand).text)
                             .text);
}
