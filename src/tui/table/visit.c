#include "visit.h"

static int64_t count_results(const Tally *tally)
{
    int64_t results = 0;
    for (const SeatTally *seat = tally->seats; seat < tally->seats + MAX_SEATS; seat++)
        results += seat->won + seat->lost + seat->tied;
    return results;
}

void visit_begin(Visit *visit, const Session *session)
{
    const Tally *const tally = session_tally(session);
    *visit = (Visit){.game = session_game(session),
                     .seats = session_setup(session)->seats,
                     .results = count_results(tally),
                     .stride = 1,
                     .points = 1};
    for (int32_t seat = 0; seat < visit->seats.count; seat++) {
        const Money chips = visit->game->score(session_seen(session), seat);
        visit->at[seat] = (SeatVisit){.net_at_start = tally->seats[seat].net,
                                      .rebuys_at_start = tally->seats[seat].rebuys,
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
    const Tally *const tally = session_tally(session);
    const bool between_rounds = verbs_have(session_legal(session), VERB_SEAT);
    if (!between_rounds || count_results(tally) == visit->results)
        return;
    visit->results = count_results(tally);
    visit->rounds++;
    make_room_for_point(visit);
    for (int32_t seat = 0; seat < visit->seats.count; seat++) {
        SeatVisit *const own = &visit->at[seat];
        const Money gain = tally->seats[seat].net - own->net_at_start - own->net;
        own->net += gain;
        own->rebuys = tally->seats[seat].rebuys - own->rebuys_at_start;
        if (gain > own->best_gain) {
            own->best_gain = gain;
            own->best_round = visit->rounds;
        }
        own->chips[visit->points - 1] = visit->game->score(session_seen(session), seat);
        own->peak = max64(own->peak, own->chips[visit->points - 1]);
    }
}
