/* --help, made from the tables of commands and options. */
#include "call.h"
#include "felt/base/console.h"
#include "felt/base/text.h"

enum { HELP_WIDTH = 79, NAME_WIDTH = 24, USAGE_WIDTH = 39 };

static void add_row(Buffer *out, const char *name, int32_t name_width, const char *help)
{
    while (*help != '\0') {
        buffer_add(out, "  %-*s%s\n", name_width, name,
                   text_wrap(&help, HELP_WIDTH - name_width - 2).text);
        name = "";
    }
}

static void add_option(Buffer *out, const Option *option)
{
    Phrase help = phrase("%s", _(option->help));
    const Phrase accepts = option_accepts(option);
    if (option->kind != OPTION_FLAG && option->kind != OPTION_SEED && !phrase_is_empty(&accepts))
        /* TRANSLATORS: An option's help, the values that it accepts, and its default. */
        help = option->initial != NULL ? phrase(_("%1$s (%2$s; default %3$s)"), help.text,
                                                accepts.text, option->initial)
                                       : phrase(_("%1$s (%2$s)"), help.text, accepts.text);
    const char *const value = option->value_name != NULL ? option->value_name : "";
    add_row(out, phrase("--%s %s", option->name, value).text, NAME_WIDTH, help.text);
}

static const char *heading_of(uint32_t traits)
{
    switch (traits) {
    case TRAIT_DICE: return _("For craps:");
    case TRAIT_CARDS: return _("For blackjack:");
    case TRAIT_MATCH: return _("Without --casino:");
    case TRAIT_DICE | TRAIT_MATCH: return _("For classic craps:");
    case TRAIT_CARDS | TRAIT_MATCH: return _("For head-to-head blackjack:");
    case TRAIT_CHIPS: return _("With --casino:");
    case TRAIT_DICE | TRAIT_CHIPS: return _("For casino craps:");
    case TRAIT_CARDS | TRAIT_CHIPS: return _("For casino blackjack:");
    default: return _("Options:");
    }
}

static void add_options(Buffer *out, const Call *call, uint32_t traits)
{
    bool headed = false;
    for (int32_t i = 0; i < option_count(); i++) {
        if (option_at(i)->traits != traits || !subcommand_has_option(call->command, option_at(i)))
            continue;
        if (!headed)
            buffer_add(out, "\n%s\n", heading_of(traits));
        headed = true;
        add_option(out, option_at(i));
    }
    if (traits == 0) {
        if (!headed)
            buffer_add(out, "\n%s\n", heading_of(traits));
        add_row(out, "--help", NAME_WIDTH, _("show this help"));
        add_row(out, "--version", NAME_WIDTH, _("show the version"));
    }
}

ExitStatus run_help(const Call *call)
{
    Buffer out = {0};
    if (call->command->use == USE_LOBBY) {
        buffer_add(&out, "%s\n\n%s\n",
                   _("felt: craps and blackjack for the terminal, with play money."), _("Usage:"));
        for (int32_t i = 0; i < subcommand_count(); i++)
            add_row(&out, subcommand_usage(subcommand_at(i)).text, USAGE_WIDTH,
                    _(subcommand_at(i)->help));
        add_row(&out, "felt COMMAND --help", USAGE_WIDTH, _("the options of that command"));
    } else {
        buffer_add(&out, _("Usage: %s [options]"), subcommand_usage(call->command).text);
        buffer_add(&out, "\n\n%s\n", _(call->command->sentence));
    }
    for (uint32_t traits = 0; traits < 2 * TRAIT_CHIPS; traits++)
        add_options(&out, call, traits);
    return console_finish(&out);
}
