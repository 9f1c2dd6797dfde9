#include "felt/table/tally.h"

#include <string.h>

/* clang-format off */
#define SUM(member) {#member, offsetof(SeatTally, member), false, false}
#define RECORD(member) {#member, offsetof(SeatTally, member), true, false}
#define FOR_PAGE(member) {#member, offsetof(SeatTally, member), true, true}
/* clang-format on */

enum { BEST_TOTAL = 21 };

const TallyField TALLY_FIELDS[] = {
    SUM(won),
    SUM(lost),
    SUM(tied),
    SUM(matches_won),
    SUM(matches_lost),
    SUM(matches_drawn),
    RECORD(best_streak),
    RECORD(worst_streak),
    SUM(net),
    SUM(wagered),
    SUM(rebuys),
    SUM(decisions),
    SUM(mistakes),
    SUM(mistake_cost),
    FOR_PAGE(first_right_run),
    FOR_PAGE(right_run),
    FOR_PAGE(best_right_run),
    FOR_PAGE(longest_hand),
    FOR_PAGE(most_points),
    FOR_PAGE(hard_points),
    FOR_PAGE(five_card_21s),
    FOR_PAGE(triple_sevens),
    {NULL, 0, false, false},
};

int64_t tally_get(const SeatTally *tally, const TallyField *field)
{
    int64_t value = 0;
    memcpy(&value, (const char *)tally + field->offset, sizeof value);
    return value;
}

void tally_set(SeatTally *tally, const TallyField *field, int64_t value)
{
    memcpy((char *)tally + field->offset, &value, sizeof value);
}

/* No real sum comes near the cap; it keeps an edited file from overflowing one. */
static int64_t capped_sum(int64_t a, int64_t b)
{
    return clamp64(a + b, -LARGEST_TALLY, LARGEST_TALLY);
}

void tally_merge(SeatTally *sum, const SeatTally *more)
{
    for (const TallyField *field = TALLY_FIELDS; field->name != NULL; field++) {
        const int64_t ours = tally_get(sum, field);
        const int64_t theirs = tally_get(more, field);
        tally_set(sum, field, field->is_record ? max64(ours, theirs) : capped_sum(ours, theirs));
    }
}

/* `result` is +1, 0 or -1. A tie neither makes nor breaks a streak. */
static void add_result(SeatTally *seat, int32_t result)
{
    seat->won += result > 0;
    seat->lost += result < 0;
    seat->tied += result == 0;
    seat->streak = seat->streak * result < 0 ? result : seat->streak + result;
    seat->best_streak = max64(seat->best_streak, seat->streak);
    seat->worst_streak = max64(seat->worst_streak, -seat->streak);
}

static void add_round(Tally *tally, int32_t seat_count, int32_t winner)
{
    for (int32_t i = 0; i < seat_count && seat_count > 1; i++)
        add_result(&tally->seats[i], winner == NO_SEAT ? 0 : winner == i ? 1 : -1);
}

void tally_match(SeatTally *tally, int32_t seat, uint32_t leaders)
{
    const uint32_t own = 1U << seat;
    tally->matches_won += leaders == own;
    tally->matches_lost += (leaders & own) == 0;
    tally->matches_drawn += leaders != own && (leaders & own) != 0;
}

int64_t tally_match_count(const SeatTally *tally)
{
    return capped_sum(capped_sum(tally->matches_won, tally->matches_lost), tally->matches_drawn);
}

int64_t matches_without_winner(const SeatTally *seats, int32_t seat_count)
{
    int64_t count = tally_match_count(&seats[0]);
    for (int32_t seat = 0; seat < seat_count; seat++)
        count = capped_sum(count, -seats[seat].matches_won);
    return max64(count, 0);
}

static void add_match(Tally *tally, int32_t seat_count, const Event *event)
{
    if (seat_count < 2)
        return;
    const uint32_t everyone = (1U << seat_count) - 1;
    const uint32_t leaders =
        event->seat != NO_SEAT ? 1U << event->seat : everyone & ~(uint32_t)event->other;
    for (int32_t seat = 0; seat < seat_count; seat++)
        tally_match(&tally->seats[seat], seat, leaders);
    if (tally->matches.count < MAX_LOGGED_MATCHES)
        tally->matches.leaders[tally->matches.count++] = (uint8_t)leaders;
}

static void end_shooters_hand(Tally *tally)
{
    tally->shooter_rolls = tally->shooter_points = 0;
}

static void add_roll(Tally *tally, const Event *event)
{
    SeatTally *const shooter = &tally->seats[event->seat];
    const int32_t total = dice_total(event->dice);
    const bool makes_point = total == event->number;
    tally->rolls[total]++;
    tally->shooter_rolls++;
    tally->shooter_points += makes_point;
    shooter->longest_hand = max64(shooter->longest_hand, tally->shooter_rolls);
    shooter->most_points = max64(shooter->most_points, tally->shooter_points);
    shooter->hard_points += makes_point && event->dice.first == event->dice.second;
    if (total == 7 && event->number != 0)
        end_shooters_hand(tally);
}

/* A hand with a card face down is judged only once that is turned. */
static void add_card(Tally *tally, const Event *event)
{
    if (event->seat < 0)
        return;
    CardCount *const held = &tally->held[event->seat];
    SeatTally *const seat = &tally->seats[event->seat];
    if (event->kind == EVENT_SPLIT || event->hand != held->hand)
        *held = (CardCount){event->hand, 1, held->first_rank == 7, held->first_rank, false};
    if (event->kind == EVENT_SPLIT)
        return;
    if (held->cards == 0)
        held->first_rank = card_rank(event->card);
    held->cards += event->kind != EVENT_REVEALED;
    held->sevens += card_rank(event->card) == 7;
    held->has_hidden =
        event->kind != EVENT_REVEALED && (held->has_hidden || event->card == CARD_HIDDEN);
    if (held->has_hidden || event->number != BEST_TOTAL)
        return;
    seat->five_card_21s += held->cards >= 5;
    seat->triple_sevens += held->sevens == 3;
}

void tally_add(Tally *tally, int32_t seat_count, const Events *events)
{
    for (int32_t i = 0; i < events->count; i++) {
        const Event *const event = &events->at[i];
        switch (event->kind) {
        case EVENT_ROLLED: add_roll(tally, event); break;
        case EVENT_SHOOTER:
        case EVENT_REMATCH: end_shooters_hand(tally); break;
        case EVENT_ROUND: memset(tally->held, 0, sizeof tally->held); break;
        case EVENT_DEALT:
        case EVENT_DREW:
        case EVENT_REVEALED:
        case EVENT_SPLIT: add_card(tally, event); break;
        case EVENT_WON:
        case EVENT_LOST:
        case EVENT_PUSHED:
            if (!event->is_side)
                add_result(&tally->seats[event->seat], event_result_sign(event));
            tally->seats[event->seat].net += event->amount;
            tally->seats[event->seat].wagered += event->stake;
            break;
        case EVENT_REBUY: tally->seats[event->seat].rebuys++; break;
        case EVENT_JUDGED: add_round(tally, seat_count, event->seat); break;
        case EVENT_MATCH_OVER: add_match(tally, seat_count, event); break;
        default: break;
        }
    }
}

void tally_grade(SeatTally *tally, int64_t cost)
{
    tally->decisions++;
    tally->mistakes += cost != 0;
    tally->first_right_run += tally->mistakes == 0;
    tally->right_run = cost == 0 ? tally->right_run + 1 : 0;
    tally->best_right_run = max64(tally->best_right_run, tally->right_run);
    tally->mistake_cost = capped_sum(tally->mistake_cost, max64(cost, 0));
}

int64_t tally_roll_count(const int64_t rolls[HIGHEST_TOTAL + 1])
{
    int64_t count = 0;
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++)
        count += rolls[total];
    return count;
}
