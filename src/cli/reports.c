/* The commands that print a report: odds, sim, stats, systems and rivals. */
#include "felt/base/console.h"
#include "felt/base/text.h"
#include "felt/options/scripts.h"
#include "felt/sim/sim.h"
#include "felt/sim/tournaments.h"
#include "felt/statistics/statistics.h"
#include "invocation.h"

#include <stdlib.h>
#include <string.h>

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

/* `rolls` are recorded ones, or NULL. */
static ExitStatus simulate(Invocation *invocation, RollFile *rolls)
{
    const Game *const game = invocation->game;
    Options *const options = &invocation->options;
    Buffer notes = {0};
    Phrase error;
    options_take_rules(options, game);
    sim_note_ignored(game, options, invocation->given.text, &notes);
    const bool settled = (rolls == NULL || sim_plan_backtest(&options->plan, rolls, &error)) &&
                         sim_settle(game, options, &error);
    if (settled)
        console_warn_lines(buffer_text(&notes));
    buffer_free(&notes);
    if (!settled)
        return console_error(STATUS_USAGE, error.text);
    Report report = {0};
    if (rolls != NULL ? !sim_run_backtest(game, options, rolls, &report, &error)
                      : !sim_run(game, options, &report, &error))
        return console_error(STATUS_FAILED, error.text);
    return report_print(&report, style_of(invocation));
}

ExitStatus run_sim(Invocation *invocation)
{
    Phrase error;
    invocation->options.json |= invocation->options.csv; /* The run and its figures are JSON's. */
    if (invocation->options.setup.tournament > 0)
        return run_tournaments(invocation);
    if (invocation->game->simulation == NULL)
        return refuse_table(invocation->game);
    if (invocation->options.dice_file[0] == '\0')
        return simulate(invocation, NULL);
    RollFile *const rolls = roll_file_open(invocation->options.dice_file, &error);
    if (rolls == NULL)
        return console_error(STATUS_USAGE, error.text);
    const ExitStatus status = simulate(invocation, rolls);
    roll_file_close(rolls);
    return status;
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

static const Game *game_meant(const Invocation *invocation)
{
    const Game *const given = invocation->options.systems_game;
    return given != NULL ? given : registry_with_systems();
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
    const Script *const script = script_find(invocation->options.scripts, game_meant(invocation),
                                             invocation->operand, &error);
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
static void add_folder(Report *report, const Game *game)
{
    const Phrase command = game == registry_with_systems()
                               ? phrase("felt systems")
                               : phrase("felt systems --game %s", game->family->name);
    const Phrase said = phrase(
        _("'%s NAME' prints one to start from. Keep your own as NAME.txt in:"), command.text);
    const char *const advice = said.text;
    report_gap(report);
    report_show(report, "%s", advice);
    report_row(report, sentences(advice, "%1$s").text);
    report_text(report, COLUMN(NULL, "", -1, .is_flush = true),
                text_safe(scripts_folder().text).text);
}

ExitStatus run_systems(Invocation *invocation)
{
    if (invocation->operand != NULL)
        return print_system(invocation);
    Report report = {0};
    Buffer problems = {0};
    const ScriptList list =
        scripts_list(invocation->options.scripts, game_meant(invocation), &problems);
    report_array(&report, "systems");
    for (int32_t i = 0; i < list.count; i++)
        add_system(&report, list.at[i]);
    report_end(&report);
    add_folder(&report, game_meant(invocation));
    console_warn_lines(buffer_text(&problems));
    buffer_free(&problems);
    free(list.at);
    return report_print(&report, style_of(invocation));
}

ExitStatus run_rivals(Invocation *invocation)
{
    Report report = {0};
    report_array(&report, "rivals");
    for (int32_t i = 0; i < rival_count(); i++) {
        const RivalProfile *const rival = rival_at(i);
        report_row(&report, C_("a rival: its file, name and habit", "%1$s: %2$s. %3$s\n"));
        report_text(&report, COLUMN("id", "", -1, .is_flush = true), rival->id);
        report_name(&report, COLUMN("name", "", -1), rival->name.text, _(rival->name.text));
        report_text(&report, KEY("kind"), rival->kind);
        report_text(&report, KEY("skill"), strchr(skill_name(rival->skill), ':') + 1);
        report_text(&report, KEY("about"), _(rival->about.text));
        report_text(&report, COLUMN("habit", "", -1), _(rival->habit_text.text));
    }
    report_end(&report);
    return report_print(&report, style_of(invocation));
}
