#include "completions.h"

/* Bash splits words at = and :, and replaces only what follows the last of those. */
static const char JOIN_WORDS[] =
    "_felt() {\n"
    "    local IFS=' ' words=() last=-1 i piece\n"
    "    for ((i = 0; i <= COMP_CWORD; i++)); do\n"
    "        piece=${COMP_WORDS[i]-}\n"
    "        ((i > 0)) && [[ $piece == [=:] || ${COMP_WORDS[i - 1]} == [=:] ]] || last=$((last + "
    "1))\n"
    "        words[last]+=$piece\n"
    "    done\n"
    "    local word=${words[last]} previous=${words[last - 1]} lead='' command='' offers='' "
    "files=''\n"
    "    local kept=${word%\"${piece#[=:]}\"}\n"
    "    [[ $word == --*=* ]] && previous=${word%%=*} lead=${word%%=*}=\n"
    "    [[ $word == *,* ]] && lead=${word%,*},\n";

static const char REPLY[] =
    "    COMPREPLY=()\n"
    "    if [[ $files && ($lead || $word != -*) ]]; then\n"
    "        compopt -o default\n"
    "    else\n"
    "        for piece in $offers; do\n"
    "            piece=$lead$piece\n"
    "            [[ $piece == \"$word\"* ]] && COMPREPLY+=(\"${piece#\"$kept\"}\")\n"
    "        done\n"
    "    fi\n"
    "    return 0\n"
    "}\n"
    "complete -F _felt felt\n";

static void write_command(const Subcommand *command, Buffer *out)
{
    buffer_add(out, "    %s)\n        case $previous in\n",
               command->use == USE_LOBBY ? "*" : command->name);
    for (Offer offer = {0}; offer_next(command, &offer);)
        if (offer.value_name != NULL)
            buffer_add(out, "        --%s) offers='%s'%s ;;\n", offer.name.text, offer.values.text,
                       offer.takes_path ? " files=yes" : "");
    buffer_add(out, "        *) offers='%s --help --version", operands_of(command).text);
    for (Offer offer = {0}; offer_next(command, &offer);)
        buffer_add(out, " --%s", offer.name.text);
    buffer_add(out, "'%s ;;\n        esac ;;\n",
               command->operand == OPERAND_OPTIONAL_FILE ? " files=yes" : "");
}

void write_bash_completions(Buffer *out)
{
    buffer_add(out,
               "%s    for ((i = 1; i < last; i++)); do\n"
               "        case ${words[i]} in\n"
               "        %s) i=$((i + 1)) ;;\n"
               "        -* | help) ;;\n"
               "        *) command=${words[i]} && break ;;\n"
               "        esac\n"
               "    done\n"
               "    case $command in\n",
               JOIN_WORDS, options_with_values("|").text);
    for (int32_t i = subcommand_count() - 1; i >= 0; i--)
        write_command(subcommand_at(i), out);
    buffer_add(out, "    esac\n%s", REPLY);
}
