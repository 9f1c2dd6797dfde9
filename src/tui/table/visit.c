#include "visit.h"

#include <stdlib.h>
#include <string.h>

static int64_t count_results(const Tally *tally)
{
    int64_t results = 0;
    for (const SeatTally *seat = tally->seats; seat < tally->seats + MAX_SEATS; seat++)
        results += seat->won + seat->lost + seat->tied;
    return results;
}

void visit_begin(Visit *visit, const View *view, const Setup *setup, const void *state)
{
    const Game *const game = view->game;
    *visit = (Visit){.view = view, .seats = setup->seats, .stride = 1, .points = 1};
    if (!game_has(game, TRAIT_CHIPS))
        return;
    visit->state = allocate(game->rules.state_size);
    visit->ledger = view->ledger_size > 0 ? allocate(view->ledger_size) : NULL;
    if (state != NULL)
        memcpy(visit->state, state, game->rules.state_size);
    else
        game->rules.start(visit->state, setup);
    for (int32_t seat = 0; seat < visit->seats.count; seat++) {
        const Money chips = game->rules.score(visit->state, seat);
        visit->at[seat] = (SeatVisit){.peak = chips, .chips = {chips}};
    }
}

void visit_free(Visit *visit)
{
    free(visit->state);
    free(visit->ledger);
    visit->state = visit->ledger = NULL;
}

/* The last point is always the present. Earlier ones are kept every `stride` rounds. */
static void make_room_for_point(Visit *visit)
{
    if ((visit->rounds - 1) % visit->stride != 0)
        return;
    if (visit->points == VISIT_POINTS) {
        for (int32_t seat = 0; seat < visit->seats.count; seat++)
            for (size_t point = 0; point < VISIT_POINTS / 2; point++)
                visit->at[seat].chips[point] = visit->at[seat].chips[2 * point];
        visit->points /= 2;
        visit->stride *= 2;
    }
    visit->points++;
}

static void note_round(Visit *visit)
{
    const Tally *const tally = &visit->tally;
    visit->results = count_results(tally);
    visit->rounds++;
    make_room_for_point(visit);
    for (int32_t seat = 0; seat < visit->seats.count; seat++) {
        SeatVisit *const own = &visit->at[seat];
        const Money gain = tally->seats[seat].net - own->net;
        own->net += gain;
        own->rebuys = tally->seats[seat].rebuys;
        if (gain > own->best_gain) {
            own->best_gain = gain;
            own->best_round = max64(visit->rounds, tally_roll_count(tally->rolls));
        }
        own->chips[visit->points - 1] = visit->view->game->rules.score(visit->state, seat);
        own->peak = max64(own->peak, own->chips[visit->points - 1]);
    }
}

void visit_add(Visit *visit, Action action)
{
    const Game *const game = visit->view->game;
    Events events;
    events.count = 0;
    if (visit->state == NULL || refused(game->rules.apply(visit->state, action, &events)))
        return;
    tally_add(&visit->tally, visit->seats.count, &events);
    if (visit->ledger != NULL)
        visit->view->note_visit(visit->ledger, visit->state, &events);
    /* A roll is a whole round, but a hand of cards has results before its end. */
    if (count_results(&visit->tally) != visit->results &&
        (game_has(game, TRAIT_DICE) || verbs_have(game->rules.legal(visit->state), VERB_SEAT)))
        note_round(visit);
}
