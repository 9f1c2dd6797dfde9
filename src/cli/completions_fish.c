#include "completions.h"

static Phrase argument_of(const Offer *offer)
{
    if (offer->takes_list)
        return phrase(" -xa '(__felt_list %s %s)'", offer->takes_path ? "files" : "names",
                      offer->values.text);
    if (offer->value_name == NULL || offer->takes_path)
        return phrase("%s", offer->takes_path ? " -rF" : "");
    return phrase(" -xa '%s'", offer->values.text);
}

static void write_command(const Subcommand *command, Buffer *out)
{
    const Phrase start = phrase("complete -c felt -n '__felt_command_is \"%s\"'", command->name);
    buffer_add(out, "%s -a '%s'%s\n", start.text, operands_of(command).text,
               operand_is_path(command) ? " -F" : "");
    for (Offer offer = {0}; offer_next(command, &offer);)
        buffer_add(out, "%s -l %s -d '%s'%s\n", start.text, offer.name.text,
                   shell_escaped(offer.help.text, "").text, argument_of(&offer).text);
}

void write_fish_completions(Buffer *out)
{
    /* "sim craps" must not count as "craps", so only the first operand is looked at. */
    buffer_add(out,
               "function __felt_command_is\n"
               "    set -l words (commandline -opc)[2..]\n"
               "    while string match -q -- '-*' \"$words[1]\"\n"
               "        contains -- $words[1] %s; and set -e words[1]\n"
               "        set -e words[1]\n"
               "    end\n"
               "    test \"$words[1]\" = \"$argv[1]\"\n"
               "end\n"
               "function __felt_list\n"
               "    set -l word (commandline -ct | string replace -r -- '^--[^=]*=' '')\n"
               "    set -l lead (string match -r -- '^.*,' \"$word\")\n"
               "    set -l item (string replace -r -- '^.*,' '' \"$word\")\n"
               "    set -l offers $argv[2..]\n"
               "    test $argv[1] = files; and set -a offers (complete -C \"__felt_path $item\")\n"
               "    printf '%%s\\n' \"$lead\"$offers\n"
               "end\n"
               "complete -c felt -f\n"
               "complete -c felt -l help -d '%s'\n"
               "complete -c felt -l version -d '%s'\n",
               options_with_values(" ").text, shell_escaped(_("show the help"), "").text,
               shell_escaped(_("show the version"), "").text);
    for (int32_t i = 0; i < subcommand_count(); i++)
        write_command(subcommand_at(i), out);
}
