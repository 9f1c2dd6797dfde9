#include "felt/sim/tournaments.h"

#include "felt/base/rng.h"
#include "felt/game/tournament.h"
#include "felt/report/report.h"
#include "felt/table/table.h"
#include "findings.h"

#include <math.h>

/* In a block each seat opens about so many rounds' worth of tournaments. A seed's result depends on
 * it. */
enum { USUAL_TOURNAMENTS = 10000, BLOCK_ROUNDS_A_SEAT = 300 };
enum { SPARE_CACHES = 64 };

/* Sums over tournaments. */
typedef struct WinSums {
    int64_t played;
    int64_t draws;
    Sample shares[MAX_SEATS];
    Sample leads[MAX_SEATS][MAX_SEATS]; /* The one seat's share less the other's. */
    Refusal fault;
} WinSums;

typedef struct Series {
    const Game *game;
    const Options *options;
    int64_t block_size;
    WinSums sums;
    /* A solver takes longer to warm up than a block to play, so its cache is handed on. */
    void *_Atomic caches[SPARE_CACHES];
} Series;

/* Plays until it is over, or Ctrl-C is pressed, or a computer's move is refused. */
static Refusal play_tournament(Table *table)
{
    const Tournament *const tournament = game_tournament(table->game, table->state);
    const Verb call = game_has(table->game, TRAIT_CARDS) ? VERB_DEAL : VERB_ROLL;
    const atomic_bool *const stop = workers_stop_flag();
    Refusal refusal = accepted();
    for (Action move; !tournament->is_over && !refused(refusal) && !atomic_load(stop);)
        refusal =
            table_play(table, table_computer_move(table, &move) ? move : action_by(NO_SEAT, call));
    return refusal;
}

static bool is_way_of_playing(const Option *option, const Game *game)
{
    return option->uses == USE_SIM ||
           (option_owner(option) == game && !option->is_rule && option->kind != OPTION_PRESET);
}

bool sim_settle_tournaments(const Game *game, Options *options, const char *given, Phrase *error)
{
    Seats *const seats = &options->setup.seats;
    if (word_in("rolls", given))
        return fail_with(error, _("--rolls does not go with --tournament, which is the number of "
                                  "rolls. --rounds says how many tournaments to play."));
    for (int32_t i = 0; i < option_count(); i++)
        if (is_way_of_playing(option_at(i), game) && word_in(option_at(i)->name, given) &&
            !word_in(option_at(i)->name, "rounds threads players"))
            return fail_with(error,
                             _("--%s does not go with --tournament, where the computers choose "
                               "their own bets and play to the end."),
                             option_at(i)->name);
    if (seats->count == 0)
        seats_parse("cpu,cpu", seats, error);
    if (seats_count_people(seats) > 0 || seats->count < 2 || seats->count > game->max_seats)
        return fail_with(error,
                         _("--players: A simulated tournament needs two seats or more, and at most "
                           "%d, all for computers, as cpu:perfect,cpu:normal."),
                         game->max_seats);
    *options_systems(options, game) = (Systems){0};
    if (options->plan.rounds == 0)
        options->plan.rounds = USUAL_TOURNAMENTS;
    if (options->plan.threads == 0)
        options->plan.threads = workers_processor_count();
    options_drop_unused_rules(options, game, USE_SIM);
    return options_settle(options, game, error);
}

static void add_result(WinSums *sums, const Tournament *tournament)
{
    sums->played++;
    sums->draws += tournament->winner == NO_SEAT;
    for (int32_t seat = 0; seat < tournament->seat_count; seat++) {
        const double share = tournament_share(tournament, seat);
        sample_add(&sums->shares[seat], share);
        for (int32_t other = 0; other < tournament->seat_count; other++)
            sample_add(&sums->leads[seat][other], share - tournament_share(tournament, other));
    }
}

/* A block is one table, where each rematch is opened by the next seat. */
static void play_block(void *context, int64_t block, void *result)
{
    Series *const series = context;
    const int64_t count =
        min64(series->block_size, series->options->plan.rounds - block * series->block_size);
    Setup setup = series->options->setup;
    setup.seed = rng_stream_seed(setup.seed, (uint64_t)block);
    Table *const table = table_open(series->game, &setup);
    const Tournament *const tournament = game_tournament(table->game, table->state);
    for (int32_t i = 0; i < SPARE_CACHES && table->solver_cache == NULL; i++)
        table->solver_cache = atomic_exchange(&series->caches[i], NULL);
    WinSums *const sums = result;
    for (*sums = (WinSums){0}; sums->played < count;) {
        sums->fault = play_tournament(table);
        if (!tournament->is_over)
            break;
        add_result(sums, tournament);
        table_play(table, action_by(NO_SEAT, VERB_REMATCH));
    }
    for (int32_t i = 0; i < SPARE_CACHES && table->solver_cache != NULL; i++)
        table->solver_cache = atomic_exchange(&series->caches[i], table->solver_cache);
    table_close(table);
}

static bool merge_wins(void *context, const void *result)
{
    WinSums *const all = &((Series *)context)->sums;
    const WinSums *const more = result;
    all->played += more->played;
    all->draws += more->draws;
    all->fault = more->fault;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        samples_add(&all->shares[seat], &more->shares[seat]);
        for (int32_t other = 0; other < MAX_SEATS; other++)
            samples_add(&all->leads[seat][other], &more->leads[seat][other]);
    }
    return !refused(all->fault);
}

static int32_t most_wins_but(const WinSums *sums, int32_t seat_count, int32_t skipped)
{
    int32_t best = skipped == 0;
    for (int32_t seat = 0; seat < seat_count; seat++)
        if (seat != skipped && sums->shares[seat].sum > sums->shares[best].sum)
            best = seat;
    return best;
}

static Phrase leader_text(const WinSums *sums, const Seats *seats)
{
    const int32_t first = most_wins_but(sums, seats->count, NO_SEAT);
    const int32_t second = most_wins_but(sums, seats->count, first);
    const Sample gaps = sums->leads[first][second];
    /* The error is that of two equal seats, so that a short run of wins is not taken as sure. */
    const Estimate lead = estimate_from(
        (Estimate){gaps.sum / gaps.count, .error = sqrt(gaps.squares) / gaps.count}, gaps.count);
    if (estimate_conclusion(lead) != SHOWS_GAIN)
        return phrase("%s", _("This sample does not show that any seat wins the most."));
    return phrase(_("%1$s wins the most, and leads %2$s by %3$s of the tournaments."),
                  seats->at[first].name, seats->at[second].name, share_words(lead).text);
}

static void add_sampled(Report *report, const char *key, Sample shares)
{
    const double mean = shares.sum / shares.count;
    report_real(report, KEY(key), mean);
    report_real(
        report, KEY("stderr"),
        sqrt(fmax(shares.squares - mean * shares.sum, 0) / (shares.count - 1) / shares.count));
}

static void add_seat_wins(Report *report, const Seat *seat, Sample shares)
{
    const Estimate share = estimate_of_share(shares.sum / shares.count, shares.count);
    report_row(report, NULL);
    report_name(report, COLUMN("name", "", -18), seat->given, seat->name);
    report_text(report, KEY("kind"), seat_kind(seat).text);
    report_share(report, COLUMN(NULL, C_("column", "wins"), 7, "%.2f%%"), share.value);
    report_text(report, COLUMN(NULL, C_("column", "margin"), 8),
                phrase("±%.2f%%", 100 * estimate_margin(share)).text);
    add_sampled(report, "wins", shares);
    report_say(report, _("%1$s has %2$s of the wins."), seat->name, share_words(share).text);
}

static void add_series_title(Report *report, const Series *series)
{
    const Setup *const setup = &series->options->setup;
    const int64_t played = series->sums.played;
    /* TRANSLATORS: %2$s is "12 rounds" or "30 rolls". */
    const Phrase size = phrase(
        PLURAL("%1$s tournament of %2$s", "%1$s tournaments of %2$s", played), grouped(played).text,
        rounds_text(series->game->simulation->unit, setup->tournament).text);
    const Phrase stakes = phrase(_("Each seat starts with %1$s, and bets are %2$s to %3$s."),
                                 money_text(setup->bankroll).text, money_text(setup->minimum).text,
                                 money_text(setup->maximum).text);
    report_title(report, series->game, setup->seed, size.text, stakes.text,
                 played < series->options->plan.rounds);
    report_gap(report);
}

static void add_series(Report *report, const Series *series)
{
    const Setup *const setup = &series->options->setup;
    const WinSums *const sums = &series->sums;
    add_series_title(report, series);
    report_count(report, KEY("tournament"), setup->tournament);
    report_count(report, KEY("rounds"), sums->played);
    add_sampled(report, "mean", sums->shares[0]);
    report_real(report, KEY("exact"), NAN);
    report_share(report, KEY("draws"), (double)sums->draws / (double)sums->played);
    report_array(report, "wins");
    for (int32_t seat = 0; seat < setup->seats.count; seat++)
        report_share(report, KEY(""), sums->shares[seat].sum / (double)sums->played);
    report_end(report);
    report_paragraph(report, "%s",
                     sums->played > 0 ? leader_text(sums, &setup->seats).text
                                      : _("Nothing was played."));
    report_gap(report);
    report->main_table = "players";
    report_array(report, "players");
    for (int32_t seat = 0; seat < setup->seats.count && sums->played > 0; seat++)
        add_seat_wins(report, &setup->seats.at[seat], sums->shares[seat]);
    report_end(report);
    report_gap(report);
    if (sums->draws > 0)
        report_paragraph(report,
                         PLURAL("%s was a draw, which its leaders share.",
                                "%s were draws, which their leaders share.", sums->draws),
                         grouped(sums->draws).text);
    if (sums->played > 0)
        report_paragraph(
            report, "%s",
            _("A margin is three standard errors, so the true figure is seldom outside it."));
}

bool sim_run_tournaments(const Game *game, const Options *options, Report *report, Phrase *error)
{
    const int64_t size = (int64_t)options->setup.seats.count *
                         max32(1, BLOCK_ROUNDS_A_SEAT / options->setup.tournament);
    Series series = {game, options, .block_size = size};
    const Work work = {(options->plan.rounds + size - 1) / size, sizeof(WinSums), &series,
                       .run = play_block, .merge = merge_wins};
    workers_run(&work, options->plan.threads);
    for (int32_t i = 0; i < SPARE_CACHES; i++)
        if (series.caches[i] != NULL)
            game->rules.free_cache(series.caches[i]);
    if (refused(series.sums.fault))
        return fail_with(error, _("A computer's move was refused. %s"),
                         refusal_text(series.sums.fault).text);
    add_series(report, &series);
    return true;
}
