/* Shell completions, made from the tables of commands and options so that they miss none. */
#include "call.h"
#include "felt/base/console.h"
#include "felt/base/text.h"

#include <string.h>

/* Two tables may each have an option of one name; it is offered once. */
static bool is_offered(const Subcommand *command, int32_t index)
{
    for (int32_t i = 0; i < index; i++)
        if (subcommand_has_option(command, option_at(i)) &&
            word_is(option_at(i)->name, option_at(index)->name))
            return false;
    return subcommand_has_option(command, option_at(index));
}

static bool takes_path(const Option *option)
{
    return option->kind != OPTION_FLAG && word_in(option->value_name, "FILE DIR");
}

static Phrase values_of(const Option *option)
{
    Phrase values = phrase("%s", option->kind == OPTION_PLAYERS ? "cpu" : "");
    for (const Choice *choice = option->choices; choice != NULL && choice->name != NULL; choice++)
        phrase_add(&values, "%s%s", phrase_is_empty(&values) ? "" : " ", choice->name);
    return values;
}

static Phrase operands_of(const Subcommand *command)
{
    Phrase words = phrase("%s", command->operand == OPERAND_FAMILY  ? "craps blackjack"
                                : command->operand == OPERAND_SHELL ? "bash zsh fish"
                                                                    : "");
    for (int32_t i = 1; i < subcommand_count() && command->use == USE_LOBBY; i++)
        phrase_add(&words, "%s%s", i > 1 ? " " : "", subcommand_at(i)->name);
    return words;
}

static bool takes_file(const Subcommand *command)
{
    return command->operand == OPERAND_FILE || command->operand == OPERAND_OPTIONAL_FILE;
}

/* For use between single quotes, with a backslash before each of `special`. */
static Phrase escaped(const char *text, const char *special)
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
    for (int32_t i = 0; i < option_count(); i++)
        if (is_offered(command, i) && option_at(i)->kind != OPTION_FLAG)
            buffer_add(out, "        --%s) offers='%s'%s ;;\n", option_at(i)->name,
                       values_of(option_at(i)).text, takes_path(option_at(i)) ? " files=yes" : "");
    buffer_add(out, "        *) offers='%s --help --version", operands_of(command).text);
    for (int32_t i = 0; i < option_count(); i++)
        if (is_offered(command, i))
            buffer_add(out, " --%s", option_at(i)->name);
    buffer_add(out, "'%s ;;\n        esac ;;\n", takes_file(command) ? " files=yes" : "");
}

static void write_bash(Buffer *out)
{
    buffer_add(out, "_felt() {\n    local word=${COMP_WORDS[COMP_CWORD]} "
                    "previous=${COMP_WORDS[COMP_CWORD - 1]} offers='' files=''\n"
                    "    local command=''\n    ((COMP_CWORD > 1)) && command=${COMP_WORDS[1]}\n"
                    "    case $command in\n");
    for (int32_t i = subcommand_count() - 1; i >= 0; i--)
        write_bash_command(subcommand_at(i), out);
    buffer_add(
        out,
        "    esac\n    if [[ $files && $word != -* ]]; then\n        compopt -o default\n    else\n"
        "        read -rd '' -a COMPREPLY < <(compgen -W \"$offers\" -- \"$word\")\n    fi\n    "
        "return 0\n}\ncomplete -F _felt felt\n");
}

static void write_zsh(Buffer *out)
{
    buffer_add(
        out,
        "#compdef felt\nlocal command=\n((CURRENT > 2)) && command=$words[2]\ncase $command in\n");
    for (int32_t c = subcommand_count() - 1; c >= 0; c--) {
        const Subcommand *const command = subcommand_at(c);
        const Phrase operands = operands_of(command);
        buffer_add(out, "%s)\n    _arguments '--help[show the help]' '--version[show the version]'",
                   c == 0 ? "*" : command->name);
        if (c > 0)
            buffer_add(out, " '1:command:(%s)'", command->name);
        if (takes_file(command) || !phrase_is_empty(&operands))
            buffer_add(out, " '%d:argument:%s'", 1 + (c > 0),
                       takes_file(command) ? "_files" : phrase("(%s)", operands.text).text);
        for (int32_t i = 0; i < option_count(); i++) {
            const Option *const option = option_at(i);
            if (!is_offered(command, i))
                continue;
            buffer_add(out, " \\\n        '--%s[%s]", option->name,
                       escaped(option->help, ":[]").text);
            if (option->kind != OPTION_FLAG)
                buffer_add(out, ":%s:%s", option->value_name,
                           takes_path(option)
                               ? "_files"
                               : phrase("(%s)", escaped(values_of(option).text, ":").text).text);
            buffer_add(out, "'");
        }
        buffer_add(out, " ;;\n");
    }
    buffer_add(out, "esac\n");
}

static void write_fish(Buffer *out)
{
    buffer_add(out, "complete -c felt -f\ncomplete -c felt -l help -d 'show the help'\ncomplete -c "
                    "felt -l version -d 'show the version'\n");
    for (int32_t c = 0; c < subcommand_count(); c++) {
        const Subcommand *const command = subcommand_at(c);
        /* "sim craps" must not count as "craps", so only the first word is looked at. */
        const Phrase start =
            c == 0 ? phrase("complete -c felt -n __fish_use_subcommand")
                   : phrase("complete -c felt -n 'contains -- %s (commandline -opc)[2]'",
                            command->name);
        buffer_add(out, "%s -a '%s'%s\n", start.text, operands_of(command).text,
                   takes_file(command) ? " -F" : "");
        for (int32_t i = 0; i < option_count(); i++) {
            const Option *const option = option_at(i);
            if (is_offered(command, i))
                buffer_add(out, "%s -l %s -d '%s'%s\n", start.text, option->name,
                           escaped(option->help, "").text,
                           option->kind == OPTION_FLAG ? ""
                           : takes_path(option)        ? " -rF"
                                                : phrase(" -xa '%s'", values_of(option).text).text);
        }
    }
}

ExitStatus run_completions(Call *call)
{
    Buffer out = {0};
    if (!word_in(call->file, "bash zsh fish"))
        return console_error(STATUS_WRONG_CALL,
                             phrase("%s is not a shell that felt knows: give bash, zsh or fish.",
                                    quoted(call->file).text)
                                 .text);
    (word_is(call->file, "bash")  ? write_bash
     : word_is(call->file, "zsh") ? write_zsh
                                  : write_fish)(&out);
    return console_finish(&out);
}
