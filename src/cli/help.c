/* --help, made from the tables of commands and options. */
#include "call.h"
#include "felt/base/console.h"
#include "felt/base/text.h"

#include <string.h>

enum { HELP_WIDTH = 79, NAME_WIDTH = 24, USAGE_WIDTH = 39 };

static void add_row(Buffer *out, const char *name, int32_t name_width, const char *help)
{
    while (*help != '\0') {
        buffer_add(out, "  %-*s%s\n", name_width, name,
                   text_wrap(&help, HELP_WIDTH - name_width - 2).text);
        name = "";
    }
}

static Phrase usage_of(const Subcommand *command)
{
    Phrase usage = phrase("felt %s %s", command->name, command->usage);
    return phrase("%s", trim(usage.text));
}

static void add_option(Buffer *out, const Option *option)
{
    Phrase help = phrase("%s", option->help);
    const Phrase accepts = option_accepts(option);
    if (option->kind != OPTION_FLAG && option->kind != OPTION_SEED && !phrase_is_empty(&accepts)) {
        phrase_add(&help, " (%s", accepts.text);
        if (option->initial != NULL)
            phrase_add(&help, "; default %s", option->initial);
        phrase_add(&help, ")");
    }
    const char *const value = option->value_name != NULL ? option->value_name : "";
    add_row(out, phrase("--%s %s", option->name, value).text, NAME_WIDTH, help.text);
}

static const char *heading_of(uint32_t traits)
{
    switch (traits) {
    case TRAIT_DICE: return "For craps";
    case TRAIT_CARDS: return "For blackjack";
    case TRAIT_MATCH: return "Without --casino";
    case TRAIT_DICE | TRAIT_MATCH: return "For classic craps";
    case TRAIT_CARDS | TRAIT_MATCH: return "For head-to-head blackjack";
    case TRAIT_CHIPS: return "With --casino";
    case TRAIT_DICE | TRAIT_CHIPS: return "For casino craps";
    case TRAIT_CARDS | TRAIT_CHIPS: return "For casino blackjack";
    default: return "Options";
    }
}

static void add_options(Buffer *out, const Call *call, uint32_t traits)
{
    bool headed = false;
    for (int32_t i = 0; i < option_count(); i++) {
        if (option_at(i)->traits != traits || !subcommand_has_option(call->command, option_at(i)))
            continue;
        if (!headed)
            buffer_add(out, "\n%s:\n", heading_of(traits));
        headed = true;
        add_option(out, option_at(i));
    }
    if (traits == 0) {
        buffer_add(out, "%s", headed ? "" : "\nOptions:\n");
        add_row(out, "--help", NAME_WIDTH, "show this help");
        add_row(out, "--version", NAME_WIDTH, "show the version");
    }
}

ExitStatus run_help(const Call *call)
{
    Buffer out = {0};
    if (call->command->use == USE_LOBBY) {
        buffer_add(&out,
                   "felt: craps and blackjack for the terminal, with play money.\n\nUsage:\n");
        for (int32_t i = 0; i < subcommand_count(); i++)
            add_row(&out, usage_of(subcommand_at(i)).text, USAGE_WIDTH, subcommand_at(i)->help);
        add_row(&out, "felt COMMAND --help", USAGE_WIDTH, "the options of that command");
    } else {
        buffer_add(&out, "Usage: %s [options]\n\n%s.\n", usage_of(call->command).text,
                   capitalised(call->command->help).text);
    }
    for (uint32_t traits = 0; traits < 2 * TRAIT_CHIPS; traits++)
        add_options(&out, call, traits);
    return console_finish(&out);
}
