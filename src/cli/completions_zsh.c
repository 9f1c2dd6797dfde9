#include "completions.h"

static Phrase action_of(const char *words, bool takes_path)
{
    return phrase("compadd -- %s%s", words, takes_path ? "; _files" : "");
}

static void write_offer(const Offer *offer, Buffer *out)
{
    const bool takes_value = offer->value_name != NULL;
    const Phrase values = shell_escaped(offer->values.text, ":");
    buffer_add(out, " \\\n        '--%s%s[%s]", offer->name.text, takes_value ? "=" : "",
               shell_escaped(offer->help.text, ":[]").text);
    if (offer->takes_list)
        buffer_add(out, ":%s:{compset -P \"*,\"; %s}", offer->value_name,
                   action_of(values.text, offer->takes_path).text);
    else if (offer->takes_path)
        buffer_add(out, ":%s:_files", offer->value_name);
    else if (takes_value)
        buffer_add(out, ":%s:(%s)", offer->value_name, values.text);
    buffer_add(out, "'");
}

static void write_command(const Subcommand *command, Buffer *out)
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
                   action_of(operands.text, takes_file).text);
    for (Offer offer = {0}; offer_next(command, &offer);)
        write_offer(&offer, out);
    buffer_add(out, " ;;\n");
}

void write_zsh_completions(Buffer *out)
{
    buffer_add(out,
               "#compdef felt\n"
               "local command= i\n"
               "for ((i = 2; i < CURRENT; i++)); do\n"
               "    case $words[i] in\n"
               "    %s) ((i++)) ;;\n"
               "    -*) ;;\n"
               "    *) command=$words[i] && break ;;\n"
               "    esac\n"
               "done\n"
               "case $command in\n",
               options_with_values("|").text);
    for (int32_t i = subcommand_count() - 1; i >= 0; i--)
        write_command(subcommand_at(i), out);
    buffer_add(out, "esac\n");
}
