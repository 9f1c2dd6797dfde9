#include "felt/tour/challenge.h"

#include "felt/game/standings.h"
#include "felt/learn/drill.h"
#include "felt/store/files.h"
#include "felt/store/journal.h"

#include <stdlib.h>
#include <unistd.h>

/* Of a point or of the bet. Anything less is a close call. */
static const double LEAST_MISTAKE = 0.05;

/* With three seats or more, the chance of a last bet at cards is an estimate that may be this far
 * out. */
static const double ESTIMATE_ERROR = 0.07;

enum { LATE_ROUNDS = 5 };

Session *challenge_open(const Stop *stop, const Challenge *challenge, const char *player,
                        uint64_t seed, const char *id, ScriptCache *scripts, Phrase *error)
{
    if (id != NULL) {
        const Path path = journal_path_of(id);
        if (path_size(path.text) > 0)
            return session_resume(scripts, path.text, true, error);
        unlink(path.text); /* A kill or a full disk may have left it empty. */
    }
    Setup *const setup = allocate(sizeof *setup);
    Session *const session =
        stop_set_up(stop, player, seed, scripts, setup, error)
            ? session_start_challenge(scripts, stop->game, setup, challenge, id, error)
            : NULL;
    free(setup);
    return session;
}

/* The game, played again move by move. */
typedef struct Review {
    const Stop *stop;
    Table *table;
    Action action; /* About to be played. */
    int32_t deals;
    StopVerdict verdict;
    size_t capacity;
} Review;

static Mistake mistake_here(const Review *review, Phrase remark, Phrase practice)
{
    const Table *const table = review->table;
    const Tournament *const tournament = game_tournament(table->game, table->state);
    return (Mistake){
        .moment = table->actions,
        .action = review->action,
        .when = tournament != NULL
                    ? tournament_round_name(table->game, tournament, tournament->played + 1)
                    : phrase(_("round %d"), review->deals),
        .remark = remark,
        .practice = practice,
        .is_drill = drill_find(practice.text, &(Phrase){""}) != NULL,
    };
}

static void add_mistake(Review *review, const Mistake *mistake)
{
    StopVerdict *const verdict = &review->verdict;
    verdict->mistakes = grow(verdict->mistakes, &review->capacity,
                             (size_t)verdict->mistake_count + 1, sizeof *mistake);
    verdict->mistakes[verdict->mistake_count++] = *mistake;
}

static bool rests_on_estimate(const Review *review, const Grade *grade)
{
    const Table *const table = review->table;
    return grade->share_of == SHARE_OF_TOURNAMENT && review->action.verb == VERB_BET &&
           __builtin_popcount(tournament_seats_in(game_tournament(table->game, table->state))) > 2;
}

static void weigh_grade(void *context, const Grade *grade)
{
    Review *const review = context;
    const double least = LEAST_MISTAKE + (rests_on_estimate(review, grade) ? ESTIMATE_ERROR : 0);
    if (!grade->counts || !grade_is_mistake(grade) || grade->shortfall < least - SAME_VALUE)
        return;
    const Mistake mistake =
        mistake_here(review, grade->remark,
                     grade->share_of == SHARE_OF_TOURNAMENT ? review->stop->for_last_round
                                                            : review->stop->for_moves);
    add_mistake(review, &mistake);
}

static void grade_next_action(Review *review)
{
    const Action action = review->action;
    review->deals += action.verb == VERB_DEAL;
    if (action.verb == VERB_ROLL) {
        grade_new_bets(review->table, CHALLENGER, weigh_grade, review);
    } else if (verb_has_seat(action.verb) && action.seat == CHALLENGER) {
        const Grade grade = grade_action(review->table, action);
        weigh_grade(review, &grade);
    }
}

static Phrase early_exit_text(const Game *game)
{
    return sentences(game_has(game, TRAIT_DICE) ? _("You went out before the last five rolls.")
                                                : _("You went out before the last five rounds."),
                     _("Bet small early on: a tournament is won at its end."));
}

static void review_actions(Review *review, const History *history)
{
    Table *const table = review->table;
    const Tournament *const tournament = game_tournament(table->game, table->state);
    Mistake exit = {.moment = 0}; /* It is shown with the last bets on the table. */
    for (size_t i = 0; i < history->count; i++) {
        const bool is_in = tournament != NULL && tournament_is_in(tournament, CHALLENGER);
        review->action = history->at[i];
        if (is_in && (review->action.verb == VERB_DEAL || review->action.verb == VERB_ROLL))
            exit = mistake_here(review, early_exit_text(table->game), phrase_empty());
        grade_next_action(review);
        table_replay(table, review->action);
        if (is_in && !tournament_is_in(tournament, CHALLENGER) &&
            tournament->played <= tournament->length - LATE_ROUNDS)
            add_mistake(review, &exit);
    }
}

static void add_result(StopVerdict *verdict, const Table *table)
{
    const Tournament *const tournament = game_tournament(table->game, table->state);
    const int32_t seats = table->setup.seats.count;
    const Standings standings =
        tournament != NULL
            ? standings_of(table->game, table->state)
            : standings_ranked(game_standing(table->game, table->state, seats).scores,
                               (const int32_t[MAX_SEATS]){0}, seats);
    verdict->seats = seats;
    verdict->place = standings.places[CHALLENGER];
    verdict->score = standings.chips[CHALLENGER];
    verdict->is_drawn = verdict->place == 1 && standings.places[standings.order[1]] == 1;
    verdict->is_won = verdict->place == 1 && !verdict->is_drawn;
}

StopVerdict challenge_judge(const Stop *stop, const Session *session)
{
    Review review = {stop, .table = table_open(session_game(session), session_setup(session))};
    review_actions(&review, session_challenge_actions(session));
    StopVerdict verdict = review.verdict;
    add_result(&verdict, review.table);
    table_close(review.table);
    if (verdict.is_won)
        verdict.stars = 1 + (verdict.mistake_count <= stop->slips) + (verdict.mistake_count == 0);
    return verdict;
}

StopVerdict challenge_verdict(const Session *session)
{
    const int32_t named = stop_find(session_challenge(session)->name);
    const Stop stop = stop_at(named >= 0 ? named : max32(stop_first_at(session_game(session)), 0));
    return challenge_judge(&stop, session);
}

void verdict_free(StopVerdict *verdict)
{
    free(verdict->mistakes);
    *verdict = (StopVerdict){0};
}

Phrase verdict_text(const StopVerdict *verdict)
{
    const int32_t count = verdict->mistake_count;
    const Phrase result = verdict->is_won      ? phrase("%s", _("You won."))
                          : verdict->is_drawn  ? phrase("%s", _("It was a draw."))
                          : verdict->seats > 2 ? phrase(_("You finished in place %1$d of %2$d."),
                                                        verdict->place, verdict->seats)
                                               : phrase("%s", _("You lost."));
    return sentences(
        result.text,
        count == 0
            ? _("You made no mistake.")
            : phrase(PLURAL("You made %d mistake.", "You made %d mistakes.", count), count).text);
}
