#include "felt/sim/sim.h"

#include "felt/base/rng.h"
#include "felt/options/scripts.h"
#include "findings.h"

#include <stdlib.h>

enum { MOST_ROUNDS_TO_BE_SURE = 500000000 };

static void add_note(Buffer *notes, const char *note)
{
    if (note != NULL)
        buffer_add(notes, "%s\n", note);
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
        !simulation_has_own_figures(game->simulation, &options->setup) &&
        are_all_shipped(&plan->systems) && word_in("bankroll", given))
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
    return plan->trips > 0 || (plan->win_goal == 0 && plan->loss_limit == 0) ||
           fail_with(error, _("%s ends a trip, so it needs --trips, as in --trips 10000."),
                     plan->win_goal > 0 ? "--win-goal" : "--loss-limit");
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
    setup->systems = (Systems){0};
    if (plan->systems.count == 0 && game_has_systems(game))
        plan->systems = (Systems){
            {script_find(options->scripts, game, game->systems.usual(setup, SKILL_EASY), error)},
            1};
    if (!check_endings(plan, error) || !options_settle(options, game, error))
        return false;
    plan->ends_when_sure = plan->rounds == 0 && plan->trips == 0 &&
                           simulation_has_own_figures(game->simulation, setup);
    if (plan->ends_when_sure)
        plan->rounds = MOST_ROUNDS_TO_BE_SURE;
    if (plan->rounds_an_hour == 0)
        plan->rounds_an_hour = game->simulation->rounds_an_hour;
    if (plan->rounds == 0)
        plan->rounds = plan->trips > 0 ? USUAL_TRIP_ROUNDS : game->simulation->usual_rounds;
    if (plan->threads == 0)
        plan->threads = workers_processor_count();
    if (setup->generator == GENERATOR_LIBC)
        plan->threads = 1; /* There is only one rand(). */
    if (plan->bet == 0)
        plan->bet = setup->minimum;
    if (game_has(game, TRAIT_CHIPS) && (plan->bet < setup->minimum || plan->bet > setup->maximum))
        return fail_with(
            error,
            _("--bet: %1$s is outside the table's limits: give %2$s to %3$s, or change "
              "--min and --max."),
            money_text(plan->bet).text, money_text(setup->minimum).text,
            money_text(setup->maximum).text);
    return game->simulation->check == NULL ||
           game->simulation->check(&(Batch){setup, .bet = plan->bet}, error);
}

static Findings *find(Findings *findings)
{
    const Run *const run = findings->run;
    const Work work = findings_work(findings);
    findings->interrupted =
        !workers_run(&work, (int32_t)min64(run->options->plan.threads, work.block_count));
    findings_sort(findings);
    return findings;
}

/* The readable report of a long run plays some visits besides. */
static int64_t sampled_visits(int64_t rounds)
{
    enum { FEWEST = 1000, MOST = 20000, ROUNDS_FOR_EACH = 1000 };
    return max64(FEWEST, min64(rounds / ROUNDS_FOR_EACH, MOST));
}

static bool make_report(const Findings *main, Report *report, Phrase *error)
{
    const Run *const run = main->run;
    const bool is_forecast = game_has(run->game, TRAIT_CHIPS) && !run->options->json;
    Findings *const sample =
        is_forecast && main->planned_trips == 0
            ? find(findings_open(run, sampled_visits(main->length), USUAL_TRIP_ROUNDS))
            : NULL;
    const Findings *const visits = sample != NULL ? sample : main;
    const bool is_sound = findings_are_sound(visits, error);
    Forecast *const forecast = is_forecast && visits->trips > 0 ? allocate(sizeof *forecast) : NULL;
    if (forecast != NULL && is_sound)
        forecast_make(forecast, main, visits);
    if (is_sound)
        findings_report(main, forecast, report);
    free(forecast);
    if (sample != NULL)
        findings_close(sample);
    return is_sound;
}

/* On other cards than the run's, so that the run is a fair test of what was learnt. */
static void learn_by_trial(const Run *run)
{
    Findings *const trial = findings_open(run, 0, run->at[0].trial_rounds);
    trial->setup.seed = rng_stream_seed(trial->setup.seed, UINT64_MAX);
    run->game->simulation->learn(run->at[0].prepared, find(trial)->at[0].counters);
    findings_close(trial);
}

bool sim_run(const Game *game, const Options *options, Report *report, Phrase *error)
{
    Run run;
    run_open(&run, game, options, workers_stop_flag());
    if (run.at[0].trial_rounds > 0)
        learn_by_trial(&run);
    Findings *const findings = find(findings_open_planned(&run));
    const bool is_sound =
        findings_are_sound(findings, error) && make_report(findings, report, error);
    findings_close(findings);
    run_close(&run);
    return is_sound;
}
