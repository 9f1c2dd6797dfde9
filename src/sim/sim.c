#include "felt/sim/sim.h"

#include "felt/base/rng.h"
#include "felt/options/scripts.h"
#include "findings.h"

#include <stdlib.h>

enum { MOST_ROUNDS_TO_BE_SURE = 500000000 };

static void add_note(Buffer *notes, const char *note)
{
    if (note != NULL)
        buffer_line(notes, "%s", note);
}

/* Whether a system of one's own needs visits, and so a bankroll, is found only when it is run. */
static bool are_all_shipped(const Systems *systems)
{
    for (int32_t i = 0; i < systems->count; i++)
        if (!systems->at[i]->is_shipped)
            return false;
    return true;
}

void sim_note_ignored(const Game *game, const Options *options, const char *given, Buffer *notes)
{
    const SimPlan *const plan = &options->plan;
    if (plan->trips == 0 && options->json &&
        !simulation_has_own_figures(game->simulation, &options->setup, &plan->systems) &&
        options->dice_file[0] == '\0' && are_all_shipped(&plan->systems) &&
        word_in("bankroll", given))
        add_note(notes, _("--bankroll is ignored: without --trips the money never runs out."));
    for (int32_t i = 0; i < game->options->count && game->simulation->why_unused != NULL; i++)
        if (word_in(game->options->at[i].name, given))
            add_note(notes, game->simulation->why_unused(game->options->at[i].name, &options->setup,
                                                         &plan->systems));
    if (options->setup.generator == GENERATOR_LIBC && plan->threads > 1 &&
        word_in("threads", given))
        add_note(notes, _("--threads is ignored: --rng libc runs on one thread."));
}

static bool check_endings(const SimPlan *plan, Phrase *error)
{
    const char *const ending = plan->win_goal > 0     ? "--win-goal"
                               : plan->loss_limit > 0 ? "--loss-limit"
                               : plan->shooters > 0   ? "--shooters"
                                                      : NULL;
    return plan->trips > 0 || ending == NULL ||
           fail_with(error, _("%s ends a trip, so it needs --trips, as in --trips 10000."), ending);
}

static bool settle_systems(const Game *game, Options *options, Phrase *error)
{
    SimPlan *const plan = &options->plan;
    *options_systems(options, game) = (Systems){0};
    if (plan->systems.count == 0 && game->systems.usual != NULL)
        plan->systems =
            (Systems){{script_find(options->scripts, game,
                                   game->systems.usual(&options->setup, SKILL_EASY), error)},
                      1};
    return plan->sweep.count == 0 ||
           sweep_expand(&plan->sweep, options->scripts, &plan->systems, error);
}

static void fill_in_plan(const Simulation *simulation, const Setup *setup, SimPlan *plan)
{
    plan->ends_when_sure = plan->rounds == 0 && plan->trips == 0 &&
                           simulation_has_own_figures(simulation, setup, &plan->systems);
    if (plan->rounds == 0)
        plan->rounds = plan->ends_when_sure ? MOST_ROUNDS_TO_BE_SURE
                       : plan->shooters > 0 ? ENDLESS_TRIP
                       : plan->trips > 0    ? USUAL_TRIP_ROUNDS
                                            : simulation->usual_rounds;
    if (plan->rounds_an_hour == 0)
        plan->rounds_an_hour = simulation->rounds_an_hour;
    if (plan->threads == 0)
        plan->threads = workers_processor_count();
    if (setup->generator == GENERATOR_LIBC)
        plan->threads = 1; /* There is only one rand(). */
    if (plan->bet == 0)
        plan->bet = setup->minimum;
}

bool sim_settle(const Game *game, Options *options, Phrase *error)
{
    Setup *const setup = &options->setup;
    SimPlan *const plan = &options->plan;
    if (setup->seats.count > 0 && game_has(game, TRAIT_DICE))
        return fail_with(error, _("--players needs --tournament here, as in --tournament 30. To "
                                  "compare betting systems, give --strategy."));
    if (setup->seats.count == 0)
        seats_parse(game->min_seats > 1 ? "cpu,cpu" : "cpu", &setup->seats, error);
    if (seats_count_people(&setup->seats) > 0 || setup->seats.count < game->min_seats ||
        setup->seats.count > game->max_seats)
        return fail_with(
            error, "%s",
            game->min_seats > 1
                ? _("--players: A simulation seats two computers, as cpu:perfect,cpu:easy.")
                : _("--players: A simulation seats a computer, as cpu:easy."));
    if (plan->trips == 0) /* Only a trip can run out of money. */
        setup->bankroll = max64(setup->bankroll, max64(setup->minimum, plan->bet));
    if (!settle_systems(game, options, error) || !check_endings(plan, error) ||
        !options_settle(options, game, error))
        return false;
    fill_in_plan(game->simulation, setup, plan);
    if (game_has(game, TRAIT_CHIPS) && (plan->bet < setup->minimum || plan->bet > setup->maximum))
        return fail_with(
            error,
            _("--bet: %1$s is outside the table's limits: give %2$s to %3$s, or change "
              "--min and --max."),
            money_text(plan->bet).text, money_text(setup->minimum).text,
            money_text(setup->maximum).text);
    return game->simulation->check == NULL ||
           game->simulation->check(&(Batch){setup, .script = plan->systems.at[0], .bet = plan->bet},
                                   error);
}

/* Plays all its batches, and returns it. */
static Findings *simulate(Findings *findings)
{
    const Work work = findings_work(findings);
    findings->interrupted = !workers_run(&work, findings->run->options->plan.threads);
    findings_sort(findings);
    return findings;
}

/* The readable report of a long run plays some visits besides. They may take about as long as the
 * run, or a quarter of a second, so a slow system gets fewer. */
static int64_t sampled_visits(const Run *run, int64_t rounds)
{
    enum { FEWEST = 1000, MOST = 20000, ROUNDS_FOR_EACH = 1000, EFFORT_OF_ANY_RUN = 80000000 };
    int64_t effort = 1;
    for (int32_t i = 0; i < run->count; i++)
        effort = max64(effort, run->at[i].round_effort);
    return min64(clamp64(rounds / ROUNDS_FOR_EACH, FEWEST, MOST),
                 max64(1, (EFFORT_OF_ANY_RUN / effort + rounds) / USUAL_TRIP_ROUNDS));
}

static bool report_with_forecast(const Findings *findings, const Findings *visits, Report *report,
                                 Phrase *error)
{
    if (!findings_are_sound(visits, error))
        return false;
    Forecast *const forecast = visits->trips > 0 ? allocate(sizeof *forecast) : NULL;
    if (forecast != NULL)
        forecast_make(forecast, findings, visits);
    findings_report(findings, forecast, report);
    free(forecast);
    return true;
}

static bool make_report(const Findings *findings, Report *report, Phrase *error)
{
    const Run *const run = findings->run;
    if (!game_has(run->game, TRAIT_CHIPS) || run->options->json) {
        findings_report(findings, NULL, report);
        return true;
    }
    if (findings->planned_trips > 0)
        return report_with_forecast(findings, findings, report, error);
    Findings *const visits =
        simulate(findings_open(run, sampled_visits(run, findings->length), USUAL_TRIP_ROUNDS));
    const bool is_sound = report_with_forecast(findings, visits, report, error);
    findings_close(visits);
    return is_sound;
}

/* On other cards than the run's, so that the run is a fair test of what was learnt. */
static void learn_by_trial(const Run *run)
{
    Findings *const trial = findings_open(run, 0, run->at[0].trial_rounds);
    trial->setup.seed = rng_stream_seed(trial->setup.seed, UINT64_MAX);
    run->game->simulation->learn(run->at[0].prepared, simulate(trial)->at[0].counters);
    findings_close(trial);
}

static bool prepare(Run *run, const Game *game, const Options *options, Phrase *error)
{
    run_open(run, game, options, workers_stop_flag());
    const Work work = run_preparation(run);
    if (workers_run(&work, options->plan.threads))
        return true;
    run_close(run);
    return fail_with(error, _("It was stopped before any play."));
}

bool sim_run(const Game *game, const Options *options, Report *report, Phrase *error)
{
    Run run;
    if (!prepare(&run, game, options, error))
        return false;
    if (run.at[0].trial_rounds > 0)
        learn_by_trial(&run);
    Findings *const findings = simulate(findings_open_planned(&run));
    const bool is_sound =
        findings_are_sound(findings, error) && make_report(findings, report, error);
    findings_close(findings);
    run_close(&run);
    return is_sound;
}

bool sim_plan_backtest(SimPlan *plan, const RollFile *rolls, Phrase *error)
{
    enum { FEWEST_FAIR_TRIPS = 40, MOST_FAIR_TRIPS = 10000, FAIR_ROLLS = 20000000 };
    if (plan->rounds > 0 || plan->trips > 0 || plan->shooters > 0)
        return fail_with(error, _("--dice-file plays exactly its rolls, once, so it takes no "
                                  "--rolls, --trips or --shooters."));
    plan->rounds = roll_file_counts(rolls).rolls;
    plan->trips = clamp64(FAIR_ROLLS / plan->rounds, FEWEST_FAIR_TRIPS, MOST_FAIR_TRIPS);
    return true;
}

bool sim_run_backtest(const Game *game, const Options *options, RollFile *rolls, Report *report,
                      Phrase *error)
{
    Run run;
    if (!prepare(&run, game, options, error))
        return false;
    Findings *const recorded = findings_open(&run, 1, options->plan.rounds);
    recorded->rolls = rolls;
    simulate(recorded);
    Findings *const fair = simulate(findings_open_planned(&run));
    const bool is_sound =
        findings_are_sound(recorded, error) && findings_are_sound(fair, error) &&
        (recorded->trips > 0 || fail_with(error, _("It was stopped before the last roll.")));
    if (is_sound)
        backtest_report(recorded, fair, report);
    findings_close(fair);
    findings_close(recorded);
    run_close(&run);
    return is_sound;
}
