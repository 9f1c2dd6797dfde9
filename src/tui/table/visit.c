#include "visit.h"

static int64_t count_results(const Session *session)
{
    int64_t results = 0;
    for (int32_t seat = 0; seat < session->table->setup.seats.count; seat++)
        results += session->tally.seats[seat].won + session->tally.seats[seat].lost +
                   session->tally.seats[seat].tied;
    return results;
}

void visit_begin(Visit *visit, const Session *session)
{
    const Table *const table = session->table;
    *visit = (Visit){.game = table->game,
                     .seats = table->setup.seats,
                     .results = count_results(session),
                     .stride = 1,
                     .points = 1};
    for (int32_t seat = 0; seat < visit->seats.count; seat++) {
        const Money chips = table->game->score(table->state, seat);
        visit->at[seat] = (SeatVisit){.net_at_start = session->tally.seats[seat].net,
                                      .rebuys_at_start = session->tally.seats[seat].rebuys,
                                      .peak = chips,
                                      .chips = {chips}};
    }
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

void visit_update(Visit *visit, const Session *session)
{
    const Table *const table = session->table;
    const bool between_rounds = verbs_have(table->game->legal(table->state), VERB_SEAT);
    if (!between_rounds || count_results(session) == visit->results)
        return;
    visit->results = count_results(session);
    visit->rounds++;
    make_room_for_point(visit);
    for (int32_t seat = 0; seat < visit->seats.count; seat++) {
        SeatVisit *const own = &visit->at[seat];
        const Money gain = session->tally.seats[seat].net - own->net_at_start - own->net;
        own->net += gain;
        own->rebuys = session->tally.seats[seat].rebuys - own->rebuys_at_start;
        if (gain > own->best_gain) {
            own->best_gain = gain;
            own->best_round = visit->rounds;
        }
        own->chips[visit->points - 1] = table->game->score(table->state, seat);
        own->peak = max64(own->peak, own->chips[visit->points - 1]);
    }
}
