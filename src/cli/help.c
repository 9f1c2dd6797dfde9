/* --help, made from the tables of commands and options. */
#include "felt/base/console.h"
#include "felt/base/text.h"
#include "invocation.h"

#include <string.h>

enum { HELP_WIDTH = 79, NAME_WIDTH = 24, USAGE_WIDTH = 39 };

static void add_row(Buffer *out, const char *name, int32_t name_width, const char *help)
{
    if ((int32_t)strlen(name) >= name_width) {
        buffer_add(out, "  %s\n", name);
        name = "";
    }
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

/* Each table's own options follow these, in the registry's order. */
typedef enum Section {
    SECTION_GENERAL,
    SECTION_DICE,
    SECTION_CARDS,
    SECTION_CASINO,
    SECTION_TABLES
} Section;

static int32_t section_of(const Option *option)
{
    int32_t last = 0;
    int32_t tables = 0;
    bool needs_casino = true;
    for (int32_t i = 0; i < registry_count(); i++)
        if (option_applies(option, UINT32_MAX, registry_at(i))) {
            last = i;
            tables++;
            needs_casino &= registry_at(i)->is_casino;
        }
    return tables == 1                    ? SECTION_TABLES + last
           : needs_casino                 ? SECTION_CASINO
           : option->traits & TRAIT_DICE  ? SECTION_DICE
           : option->traits & TRAIT_CARDS ? SECTION_CARDS
                                          : SECTION_GENERAL;
}

static void add_section(Buffer *out, const Subcommand *command, int32_t section)
{
    static const char *const headings[SECTION_TABLES] = {N_("Options:"), N_("With dice:"),
                                                         N_("With cards:"), N_("With --casino:")};
    Buffer rows = {0};
    for (int32_t i = 0; i < option_count(); i++)
        if (section_of(option_at(i)) == section && subcommand_has_option(command, option_at(i)))
            add_option(&rows, option_at(i));
    if (section == SECTION_GENERAL) {
        add_row(&rows, "--help", NAME_WIDTH, _("show this help"));
        add_row(&rows, "--version", NAME_WIDTH, _("show the version"));
    }
    const char *const heading = section < SECTION_TABLES
                                    ? headings[section]
                                    : registry_at(section - SECTION_TABLES)->options->heading;
    if (rows.length > 0)
        buffer_add(out, "\n%s\n%s", _(heading), buffer_text(&rows));
    buffer_free(&rows);
}

static void add_command_help(Buffer *out, const Subcommand *command)
{
    buffer_add(out, _("Usage: %s [options]"), subcommand_usage(command).text);
    buffer_add(out, "\n\n%s\n", _(command->sentence));
    for (int32_t section = 0; section < SECTION_TABLES + registry_count(); section++)
        add_section(out, command, section);
}

/* Short enough to read at a glance, so it leaves most options to each command's own help. */
static void add_overview(Buffer *out)
{
    buffer_add(out, "%s\n\n%s\n", _("felt: craps and blackjack for the terminal, with play money."),
               _("Usage:"));
    for (int32_t i = 0; i < subcommand_count(); i++) {
        const Subcommand command = subcommand_at(i);
        add_row(out, subcommand_usage(&command).text, USAGE_WIDTH, _(command.help));
    }
    buffer_add(out, "\n%s\n", _("Common options:"));
    for (int32_t i = 0; i < option_count(); i++)
        if (word_in(option_at(i)->name, "players seed speed coach language ascii plain") &&
            option_applies(option_at(i), USE_LOBBY, NULL))
            add_option(out, option_at(i));
    add_row(out, "--version", NAME_WIDTH, _("show the version"));
    buffer_add(out, "\n%s\n%s\n",
               _("Each command lists all its options, as in 'felt blackjack --help'."),
               _("The lobby takes those of every table. 'man felt' leads to the manual."));
}

ExitStatus run_help(const Invocation *invocation)
{
    Buffer out = {0};
    if (invocation->command.use == USE_LOBBY)
        add_overview(&out);
    else
        add_command_help(&out, &invocation->command);
    return console_finish(&out);
}
