#include "felt/tour/run.h"

#include "felt/base/rng.h"
#include "felt/store/result_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Phrase attempt_id(const TourRun *run, int64_t number)
{
    return phrase("%s-%" PRId64, run->runs.id.text, number);
}

static Phrase next_id(const TourRun *run)
{
    return run->is_kept ? attempt_id(run, run->runs.attempts + 1) : run->unsaved_id;
}

/* It has an id for its attempts, though there may have been none yet. */
static bool is_open(const TourRun *run)
{
    return run->runs.number > 0 && !run->runs.is_over;
}

bool run_is_in_progress(const TourRun *run)
{
    return !run->runs.is_over && (run->runs.attempts > 0 || run->is_in_play);
}

bool run_is_complete(const TourRun *run)
{
    return run->runs.won.count >= min32(stop_count(), MOST_STOPS);
}

static void tell(TourRun *run, const char *text)
{
    if (strstr(run->notice.text, text) == NULL)
        phrase_then(&run->notice, text);
}

/* A failure loses nothing: the attempts' saved games are found again by their ids. */
static void store(TourRun *run)
{
    Phrase error;
    if (run->is_kept && !runs_store(run->player.text, &run->runs, &error))
        tell(run,
             phrase(_("Your run could not be saved, but you can play on. %s"), error.text).text);
}

static bool is_better(RunScore score, RunScore other)
{
    if (score.stops != other.stops)
        return score.stops > other.stops;
    return score.stars != other.stars ? score.stars > other.stars : score.attempts < other.attempts;
}

static void count_win(TourRun *run, int32_t stars)
{
    Runs *const runs = &run->runs;
    const int32_t stop = run_stop(run);
    runs->won.at[stop] = stars;
    runs->won.count = stop + 1;
    runs->most_stars.at[stop] = max32(runs->most_stars.at[stop], stars);
    runs->most_stars.count = max32(runs->most_stars.count, stop + 1);
    const RunScore score = {runs->won.count, stars_in_all(&runs->won), runs->attempts};
    runs->best = is_better(score, runs->best) ? score : runs->best;
    runs->is_over = run_is_complete(run);
    runs->completed += runs->is_over;
    runs->completed_unhurt += runs->is_over && runs->lives == RUN_LIVES;
}

static void count_attempt(TourRun *run, const StopVerdict *verdict)
{
    run->runs.attempts++;
    run->is_in_play = false;
    run->unsaved_id = phrase_empty();
    if (verdict->is_won)
        count_win(run, verdict->stars);
    else if (verdict->mistake_count > 0)
        run->runs.is_over = --run->runs.lives == 0;
}

/* The statistics outlive a deleted game, though they cannot tell a close call from a mistake. */
static bool count_deleted_game(TourRun *run, const char *id)
{
    Result *const result = allocate(sizeof *result);
    const bool was_played = result_file_read("results", id, result).status == RECORD_OK;
    const bool has_mistake = result->tally.seats[CHALLENGER].mistakes > 0;
    free(result);
    if (!was_played)
        return false;
    count_attempt(run, &(StopVerdict){.mistake_count = has_mistake});
    tell(run, has_mistake ? _("Your last stop's saved game is gone. It had a mistake in it, so it "
                              "counts as lost and costs a life.")
                          : _("Your last stop's saved game is gone, so that stop starts again."));
    return true;
}

static bool is_finished_challenge(const Session *session)
{
    return session != NULL && session_challenge(session) != NULL && session_is_over(session);
}

/* Counts the next attempt, if it has ended without the run's hearing of it. */
static bool count_saved_game(TourRun *run)
{
    const Phrase id = next_id(run);
    const Path path = journal_path_of(id.text);
    if (path_size(path.text) == 0)
        return count_deleted_game(run, id.text);
    /* Damage is told when the game is to be played. */
    Session *const session = session_watch(run->scripts, path.text, &(Phrase){0});
    const bool has_ended = is_finished_challenge(session);
    run->is_in_play = session == NULL || session_action_count(session) > 0;
    if (has_ended) {
        StopVerdict verdict = challenge_verdict(session);
        count_attempt(run, &verdict);
        Phrase news = sentences(_("Your last stop has been counted."), verdict_text(&verdict).text);
        phrase_then(&news, run_consequence_text(run, &verdict).text);
        tell(run, news.text);
        verdict_free(&verdict);
    }
    if (session != NULL)
        session_close(session);
    return has_ended;
}

static void catch_up(TourRun *run)
{
    while (run->is_kept && is_open(run) && count_saved_game(run))
        store(run);
}

static TourRun run_fresh(const char *player, ScriptCache *scripts)
{
    return (TourRun){
        .player = phrase("%s", player), .scripts = scripts, .runs = {.lives = RUN_LIVES}};
}

TourRun run_load_kept(const char *player, ScriptCache *scripts)
{
    TourRun run = run_fresh(player, scripts);
    Phrase error;
    run.is_kept = runs_read(player, &run.runs, &error);
    if (!run.is_kept)
        run.notice = phrase(_("Your run cannot be read, so this one is not kept. %s"), error.text);
    catch_up(&run);
    return run;
}

TourRun run_load(const char *player, const Options *options, bool at_terminal)
{
    const bool has_seed = options->setup.has_seed && !options->setup.seed_is_drawn;
    if (at_terminal && options->save && !has_seed)
        return run_load_kept(player, options->scripts);
    TourRun run = run_fresh(player, options->scripts);
    run.has_seed = has_seed;
    run.seed = options->setup.seed;
    return run;
}

int32_t run_stop(const TourRun *run)
{
    return min32(run->runs.won.count, min32(stop_count(), MOST_STOPS) - 1);
}

int32_t run_stops_reached(const TourRun *run)
{
    return min32(run->runs.most_stars.count + 1, stop_count());
}

static void begin(TourRun *run)
{
    Runs *const runs = &run->runs;
    runs->number++;
    runs->id = game_id_draw();
    runs->lives = RUN_LIVES;
    runs->attempts = 0;
    runs->won = (StopStars){0};
    runs->is_over = false;
}

static Session *open_stop(TourRun *run, int32_t index, bool is_practice, Phrase *error)
{
    const Stop stop = stop_at(index);
    Challenge challenge = {TOUR_KIND, .is_practice = is_practice};
    snprintf(challenge.name, sizeof challenge.name, "%.*s", CHALLENGE_WORD_SIZE - 1,
             stop.name.text);
    const uint64_t seed =
        run->has_seed ? rng_stream_seed(run->seed, (uint64_t)run->games++) : rng_fresh_seed();
    const Phrase id = next_id(run);
    return challenge_open(&stop, &challenge, run->player.text, seed,
                          run->is_kept && !is_practice ? id.text : NULL, run->scripts, error);
}

static bool is_damaged(const TourRun *run)
{
    const Path path = journal_path_of(next_id(run).text);
    Session *const session = session_watch(run->scripts, path.text, &(Phrase){""});
    if (session != NULL)
        session_close(session);
    return session == NULL && path_size(path.text) > 0;
}

Session *run_play(TourRun *run, Phrase *error)
{
    do { /* Another copy of felt may have played on, even to the end. */
        if (!is_open(run))
            begin(run);
        store(run);
        catch_up(run);
    } while (!is_open(run));
    Session *const session = open_stop(run, run_stop(run), false, error);
    if (session != NULL && session_challenge(session) == NULL) {
        fail_with(error, _("%s: This is not a game of the Tour."),
                  journal_path_of(next_id(run).text).text);
        session_close(session);
        return NULL;
    }
    if (session == NULL && is_damaged(run))
        phrase_then(error, _("Move that file away to play the stop again."));
    run->is_in_play = true;
    run->unsaved_id = phrase("%s", session != NULL ? session_id(session) : "");
    return session;
}

Session *run_practise(TourRun *run, int32_t stop, Phrase *error)
{
    if (stop >= 0 && stop < run_stops_reached(run))
        return open_stop(run, stop, true, error);
    fail_with(error, _("You can practise a stop once you have reached it."));
    return NULL;
}

bool run_is_at(const TourRun *run, const Session *session)
{
    return is_open(run) && strcmp(session_id(session), next_id(run).text) == 0;
}

StopVerdict run_finish(TourRun *run, const Session *session)
{
    const StopVerdict verdict = challenge_verdict(session);
    if (run_is_at(run, session)) {
        count_attempt(run, &verdict);
        store(run);
    }
    return verdict;
}

Session *run_last_attempt(const TourRun *run, Phrase *error)
{
    Session *const session =
        run->is_kept && run->runs.attempts > 0
            ? session_watch(run->scripts,
                            journal_path_of(attempt_id(run, run->runs.attempts).text).text, error)
            : NULL;
    if (is_finished_challenge(session))
        return session;
    if (session != NULL)
        session_close(session);
    fail_with(error, _("There is no finished stop to review."));
    return NULL;
}

void run_give_up(TourRun *run)
{
    if (!is_open(run))
        return;
    store(run); /* What another copy has won must count towards the best. */
    run->runs.is_over = true;
    run->is_in_play = false;
    store(run);
}

static Phrase stars_text(int32_t stars)
{
    return phrase(PLURAL("%d star", "%d stars", stars), stars);
}

static Phrase stops_text(int32_t stops)
{
    return phrase(PLURAL("%d stop", "%d stops", stops), stops);
}

Phrase run_text(const TourRun *run)
{
    const Runs *const runs = &run->runs;
    const Phrase stars = stars_text(stars_in_all(&runs->won));
    const int32_t lives = (int32_t)runs->lives;
    if (!runs->is_over)
        return phrase(_("Stop %1$d of %2$d, with %3$s and %4$s."), run_stop(run) + 1, stop_count(),
                      phrase(PLURAL("%d life", "%d lives", lives), lives).text, stars.text);
    if (run_is_complete(run))
        return phrase(_("You have won the Tour, with %1$s of %2$d."), stars.text,
                      MOST_STARS * runs->won.count);
    return phrase(_("This run is over: it won %1$s and %2$s."), stops_text(runs->won.count).text,
                  stars.text);
}

Phrase run_consequence_text(const TourRun *run, const StopVerdict *verdict)
{
    if (verdict->is_won)
        return phrase(_("That earns %s."), stars_text(verdict->stars).text);
    return phrase("%s", verdict->mistake_count == 0 ? _("That was only luck, so it costs no life.")
                        : run->runs.lives == 0      ? _("That cost your last life.")
                                                    : _("That cost a life."));
}

Phrase run_best_text(const TourRun *run)
{
    const RunScore *const best = &run->runs.best;
    const int32_t attempts = (int32_t)best->attempts;
    return best->stops == 0
               ? phrase_empty()
               : phrase(_("Your best run won %1$s and %2$s in %3$s."),
                        stops_text((int32_t)best->stops).text,
                        stars_text((int32_t)best->stars).text,
                        phrase(PLURAL("%d attempt", "%d attempts", attempts), attempts).text);
}

Phrase run_take_notice(TourRun *run)
{
    const Phrase notice = run->notice;
    run->notice = phrase_empty();
    return notice;
}
