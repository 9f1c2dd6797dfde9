/* --help, made from the tables of commands and options. */
#include "felt/base/console.h"
#include "felt/base/text.h"
#include "invocation.h"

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

/* An option that only one table has comes under that table's heading. */
static const char *heading_of(const Option *option)
{
    const Game *only = NULL;
    int32_t tables = 0;
    bool needs_casino = true;
    for (int32_t i = 0; i < registry_count(); i++)
        if (option_applies(option, UINT32_MAX, registry_at(i))) {
            only = tables++ == 0 ? registry_at(i) : NULL;
            needs_casino &= registry_at(i)->is_casino;
        }
    return only != NULL                   ? only->options->heading
           : needs_casino                 ? N_("With --casino:")
           : option->traits & TRAIT_DICE  ? N_("With dice:")
           : option->traits & TRAIT_CARDS ? N_("With cards:")
                                          : N_("Options:");
}

static void add_options(Buffer *out, const Subcommand *command, const char *heading)
{
    bool is_headed = false;
    for (int32_t i = 0; i < option_count(); i++) {
        const Option *const option = option_at(i);
        if (!word_is(heading_of(option), heading) || !subcommand_has_option(command, option))
            continue;
        if (!is_headed && !word_is(heading, "Options:"))
            buffer_line(out, "\n%s", _(heading));
        is_headed = true;
        add_option(out, option);
    }
}

static void add_all_options(Buffer *out, const Subcommand *command)
{
    buffer_line(out, "\n%s", _("Options:"));
    add_options(out, command, "Options:");
    add_row(out, "--help", NAME_WIDTH, _("show this help"));
    add_row(out, "--version", NAME_WIDTH, _("show the version"));
    add_options(out, command, "With dice:");
    add_options(out, command, "With cards:");
    add_options(out, command, "With --casino:");
    for (int32_t i = 0; i < registry_count(); i++)
        add_options(out, command, registry_at(i)->options->heading);
}

ExitStatus run_help(const Invocation *invocation)
{
    Buffer out = {0};
    if (invocation->command.use == USE_LOBBY) {
        buffer_add(&out, "%s\n\n%s\n",
                   _("felt: craps and blackjack for the terminal, with play money."), _("Usage:"));
        for (int32_t i = 0; i < subcommand_count(); i++) {
            const Subcommand command = subcommand_at(i);
            add_row(&out, subcommand_usage(&command).text, USAGE_WIDTH, _(command.help));
        }
        add_row(&out, "felt COMMAND --help", USAGE_WIDTH, _("the options of that command"));
    } else {
        buffer_add(&out, _("Usage: %s [options]"), subcommand_usage(&invocation->command).text);
        buffer_add(&out, "\n\n%s\n", _(invocation->command.sentence));
    }
    add_all_options(&out, &invocation->command);
    return console_finish(&out);
}
