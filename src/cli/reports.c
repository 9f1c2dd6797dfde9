/* The commands that print a report: odds, sim, stats and systems. */
#include "felt/base/console.h"
#include "felt/base/text.h"
#include "felt/options/scripts.h"
#include "felt/sim/sim.h"
#include "felt/sim/tournaments.h"
#include "felt/statistics/statistics.h"
#include "invocation.h"

#include <stdlib.h>

static ReportStyle style_of(const Invocation *invocation)
{
    if (invocation->options.csv)
        return REPORT_CSV;
    return report_style(invocation->options.json, invocation->options.plain);
}

static ExitStatus refuse_table(const Game *game)
{
    return console_error(STATUS_USAGE, phrase(_("%s has no such report."), _(game->title)).text);
}

ExitStatus run_odds(Invocation *invocation)
{
    Report report = {0};
    Phrase error;
    if (invocation->game->odds == NULL)
        return refuse_table(invocation->game);
    options_take_rules(&invocation->options, invocation->game);
    if (!invocation->game->odds(&invocation->options.setup, &report, &error))
        return console_error(STATUS_USAGE, error.text);
    return report_print(&report, style_of(invocation));
}

static ExitStatus run_tournaments(Invocation *invocation)
{
    Report report = {0};
    Phrase error;
    if (!sim_settle_tournaments(invocation->game, &invocation->options, invocation->given.text,
                                &error))
        return console_error(STATUS_USAGE, error.text);
    if (!sim_run_tournaments(invocation->game, &invocation->options, &report, &error))
        return console_error(STATUS_FAILED, error.text);
    return report_print(&report, style_of(invocation));
}

ExitStatus run_sim(Invocation *invocation)
{
    Buffer notes = {0};
    Phrase error;
    invocation->options.json |= invocation->options.csv; /* The run and its figures are JSON's. */
    if (invocation->options.setup.tournament > 0)
        return run_tournaments(invocation);
    if (invocation->game->simulation == NULL)
        return refuse_table(invocation->game);
    options_take_rules(&invocation->options, invocation->game);
    sim_note_ignored(invocation->game, &invocation->options, invocation->given.text, &notes);
    const bool settled = sim_settle(invocation->game, &invocation->options, &error);
    if (settled)
        console_warn_lines(buffer_text(&notes));
    buffer_free(&notes);
    if (!settled)
        return console_error(STATUS_USAGE, error.text);
    Report report = {0};
    if (!sim_run(invocation->game, &invocation->options, &report, &error))
        return console_error(STATUS_FAILED, error.text);
    return report_print(&report, style_of(invocation));
}

ExitStatus run_stats(Invocation *invocation)
{
    Statistics statistics = statistics_gather();
    Buffer out = {0};
    statistics_report(&statistics, style_of(invocation), &out);
    const ExitStatus status = console_finish(&out);
    const bool damaged = statistics.problems.length > 0;
    console_warn_lines(buffer_text(&statistics.problems));
    statistics_free(&statistics);
    return damaged ? STATUS_FAILED : status;
}

static void add_system(Report *report, const Script *script)
{
    report_row(report, C_("a name and its meaning", "%1$s: %2$s\n"));
    report_name(report, COLUMN("name", "", -1), script->source, text_safe(script->source).text);
    report_flag(report, KEY("shipped"), script->is_shipped);
    report_text(report, COLUMN("summary", "", -1), script_summary(script).text);
}

/* Unless it is JSON, it is the file as it stands, to be saved and edited. */
static ExitStatus print_system(const Invocation *invocation)
{
    Phrase error;
    const Script *const script =
        script_find(invocation->options.scripts, registry_with_systems(), invocation->file, &error);
    if (script == NULL)
        return console_error(STATUS_USAGE, error.text);
    if (!invocation->options.json) {
        Buffer out = {0};
        buffer_add(&out, "%s", script->text);
        return console_finish(&out);
    }
    Report report = {0};
    add_system(&report, script);
    report_text(&report, KEY("text"), script->text);
    return report_print(&report, REPORT_JSON);
}

/* It is a row so that the path is never wrapped, and is heard as the end of the sentence. */
static void add_folder(Report *report)
{
    const char *const advice =
        _("'felt systems NAME' prints one to start from. Keep your own as NAME.txt in:");
    report_gap(report);
    report_show(report, "%s", advice);
    report_row(report, sentences(advice, "%1$s").text);
    report_text(report, COLUMN(NULL, "", -1, .is_flush = true),
                text_safe(scripts_folder().text).text);
}

ExitStatus run_systems(Invocation *invocation)
{
    if (invocation->file != NULL)
        return print_system(invocation);
    Report report = {0};
    Buffer problems = {0};
    const ScriptList list =
        scripts_list(invocation->options.scripts, registry_with_systems(), &problems);
    report_array(&report, "systems");
    for (int32_t i = 0; i < list.count; i++)
        add_system(&report, list.at[i]);
    report_end(&report);
    add_folder(&report);
    console_warn_lines(buffer_text(&problems));
    buffer_free(&problems);
    free(list.at);
    return report_print(&report, style_of(invocation));
}
