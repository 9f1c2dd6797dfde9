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

/* Readline's own completion of files quotes them best, so it is used wherever it can be: when no
 * name fits, and the path is not a later item of a list. */
static const char REPLY[] =
    "    COMPREPLY=()\n"
    "    for piece in $offers; do\n"
    "        piece=$lead$piece\n"
    "        [[ $piece == \"$word\"* ]] && COMPREPLY+=(\"${piece#\"$kept\"}\")\n"
    "    done\n"
    "    [[ $files && ($lead || $word != -*) ]] || return 0\n"
    "    [[ $files == only ]] && COMPREPLY=()\n"
    "    if [[ ${#COMPREPLY[@]} == 0 && ($files == only || $lead != *,) ]]; then\n"
    "        compopt -o default 2>/dev/null\n"
    "        return 0\n"
    "    fi\n"
    "    local typed=${word#\"$lead\"}\n"
    "    while IFS= read -r piece; do\n"
    "        [[ -d ${piece/#\\~/$HOME} ]] && piece+=/ && compopt -o nospace 2>/dev/null\n"
    "        printf -v piece %q \"$piece\"\n"
    "        piece=$lead${piece/#\\\\~/\\~}\n"
    "        COMPREPLY+=(\"${piece#\"$kept\"}\")\n"
    "    done < <(compgen -f -- \"${typed//\\\\/}\")\n"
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
                       !offer.takes_path  ? ""
                       : offer.takes_list ? " files=too"
                                          : " files=only");
    buffer_add(out, "        *) offers='%s --help --version", operands_of(command).text);
    for (Offer offer = {0}; offer_next(command, &offer);)
        buffer_add(out, " --%s", offer.name.text);
    buffer_add(out, "'%s ;;\n        esac ;;\n",
               !operand_is_path(command)            ? ""
               : command->operand == OPERAND_SYSTEM ? " files=too"
                                                    : " files=only");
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
