#include "completions.h"

#include "felt/base/console.h"
#include "felt/base/text.h"
#include "felt/learn/drill.h"
#include "felt/learn/lesson.h"
#include "felt/options/scripts.h"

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

static Phrase values_of(const Option *option)
{
    Phrase values = phrase("%s", option->kind == OPTION_PLAYERS ? "cpu" : "");
    if (option_names_systems(option))
        return phrase("%s%s", option->kind == OPTION_SEAT_SYSTEMS ? "auto " : "",
                      scripts_shipped().text);
    for (Skill skill = SKILL_EASY; skill < SKILL_COUNT && option->kind == OPTION_PLAYERS; skill++)
        phrase_add(&values, " %s", skill_name(skill));
    for (const Choice *choice = option->choices; choice != NULL && choice->name != NULL; choice++)
        phrase_add(&values, "%s%s", phrase_is_empty(&values) ? "" : " ", choice->name);
    return values;
}

static void offer_option(const Option *option, Offer *offer)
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
static bool offer_opposite(const Option *option, Offer *offer)
{
    const char *const key = option_key(option);
    offer->name = phrase("%s%s", key == option->name ? "no-" : "", key);
    offer->help = phrase(_("the opposite of --%s"), option->name);
    return options_find(offer->name.text, UINT32_MAX, NULL) == option;
}

bool offer_next(const Subcommand *command, Offer *offer)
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

Phrase operands_of(const Subcommand *command)
{
    if (command->operand == OPERAND_SYSTEM)
        return scripts_shipped();
    Phrase words = phrase("%s", command->operand == OPERAND_FAMILY  ? "craps blackjack"
                                : command->operand == OPERAND_SHELL ? "bash zsh fish"
                                                                    : "");
    for (int32_t i = 0; i < lesson_count() && command->operand == OPERAND_LESSON; i++)
        phrase_add(&words, "%s%s", i > 0 ? " " : "", lesson_at(i).name);
    for (DrillId id = 0; id < DRILL_ID_COUNT && command->operand == OPERAND_DRILL; id++)
        phrase_add(&words, "%s%s", id > 0 ? " " : "", drill_named(id).name);
    for (int32_t i = 1; i < subcommand_count() && command->use == USE_LOBBY; i++)
        phrase_add(&words, "%s%s", i > 1 ? " " : "", subcommand_at(i)->name);
    return words;
}

bool operand_is_path(const Subcommand *command)
{
    return command->operand == OPERAND_OPTIONAL_FILE || command->operand == OPERAND_SYSTEM;
}

Phrase options_with_values(const char *separator)
{
    Phrase names = phrase_empty();
    for (int32_t i = 0; i < option_count(); i++) {
        const Option *const option = option_at(i);
        if (option->kind != OPTION_FLAG && options_find(option->name, UINT32_MAX, NULL) == option)
            phrase_add(&names, "%s--%s", phrase_is_empty(&names) ? "" : separator, option->name);
    }
    return names;
}

Phrase shell_escaped(const char *text, const char *special)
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

ExitStatus run_completions(Call *call)
{
    Buffer out = {0};
    if (!word_in(call->file, "bash zsh fish"))
        return console_error(STATUS_WRONG_CALL,
                             phrase(_("%s is not a shell that felt knows: give bash, zsh or fish."),
                                    quoted(call->file).text)
                                 .text);
    (word_is(call->file, "bash")  ? write_bash_completions
     : word_is(call->file, "zsh") ? write_zsh_completions
                                  : write_fish_completions)(&out);
    return console_finish(&out);
}
