#include "cursor.h"

#include <stdlib.h>

/* What straying a cell to the side costs, and going a cell ahead, against being off centre. */
enum { ASIDE_COST = 40000, AHEAD_COST = 400, NOT_THAT_WAY = INT32_MAX };

Cursor cursor_start(int32_t chip)
{
    Cursor cursor = {.last = {SPOT_PASS, SPOT_HARD_4, SPOT_HOP_11}, .chip = chip};
    cursor_turn(&cursor, PAGE_MAIN);
    return cursor;
}

void cursor_turn(Cursor *cursor, Page page)
{
    cursor->page = page;
    cursor->touched = NO_SPOT;
    cursor->spot = cursor->last[page];
    cursor->target = (int32_t)cursor->spot;
}

void cursor_point(Cursor *cursor, BoardSpec spec, int32_t target)
{
    const CrapsLayout layout = craps_layout(spec, cursor->page);
    cursor->target = target;
    if (target >= SPOT_COUNT) {
        if (cursor->touched != NO_SPOT)
            cursor->spot = cursor->touched; /* Not one that was merely crossed on the way. */
        return;
    }
    cursor->spot = (Spot)target;
    const bool is_out_of_view = layout_find(&layout, target) == NULL;
    if (is_out_of_view)
        cursor->touched = NO_SPOT;
    if (layout.is_whole || is_out_of_view)
        cursor->page = page_of(cursor->spot);
    if (cursor->page == page_of(cursor->spot))
        cursor->last[cursor->page] = cursor->spot;
}

static Rect transposed(Rect area)
{
    return (Rect){area.column, area.row, area.columns, area.rows};
}

/* For a move down, or up if `way` is -1. */
static int32_t cost_of(Rect from, Rect to, int32_t way, bool may_stray)
{
    const int32_t ahead = way > 0 ? to.row - row_after(from) : from.row - row_after(to);
    const int32_t aside =
        max32(0, max32(to.column - column_after(from), from.column - column_after(to)) + 1);
    if (ahead < 0 || (aside > 0 && !may_stray))
        return NOT_THAT_WAY;
    return aside * ASIDE_COST + ahead * AHEAD_COST +
           abs(from.column + column_after(from) - to.column - column_after(to));
}

static int32_t neighbour(const CrapsLayout *layout, const Zone *from, int32_t down, int32_t right)
{
    int32_t best = NO_TARGET;
    int32_t least = NOT_THAT_WAY - 1;
    for (const Zone *zone = layout->zones; zone < layout->zones + layout->zone_count; zone++) {
        if (zone->target == from->target || (zone->is_arm && down != 0))
            continue;
        /* Both lie above the field, and come is far more often wanted. */
        if (down != 0 && zone->target == SPOT_DONT_COME && from->target == SPOT_FIELD)
            continue;
        const int32_t cost =
            down != 0 ? cost_of(from->area, zone->area, down, true)
                      : cost_of(transposed(from->area), transposed(zone->area), right, false);
        /* Of a flat bet and its odds, which tie, the odds come later, and can be bet on. */
        if (cost <= least) {
            best = zone->target;
            least = cost;
        }
    }
    return best;
}

bool cursor_move(Cursor *cursor, BoardSpec spec, int32_t down, int32_t right)
{
    const CrapsLayout layout = craps_layout(spec, cursor->page);
    const Zone *const from = layout_find(&layout, cursor->target);
    int32_t next = from != NULL ? neighbour(&layout, from, down, right) : (int32_t)cursor->spot;
    /* At the table's end, Left goes round from the numbers to don't come and the pass line. */
    const bool is_main = cursor->target < SPOT_COUNT && page_of(cursor->spot) == PAGE_MAIN;
    if (next == NO_TARGET && right < 0 && is_main) {
        const bool is_beside = cursor->spot == SPOT_PASS || BETS[cursor->spot].flags & IN_A_BOX;
        next = is_beside && !layout.is_crapless ? SPOT_DONT_COME : SPOT_PASS;
    }
    if (next != NO_TARGET)
        cursor_point(cursor, spec, next);
    return next != NO_TARGET;
}

void cursor_step_number(Cursor *cursor, BoardSpec spec, int32_t step)
{
    const Bet *const bet = &BETS[cursor->spot];
    const Totals numbers = craps_boxes(&spec.rules);
    const int32_t count = totals_count(numbers);
    const bool in_box = cursor->target < SPOT_COUNT && bet->flags & IN_A_BOX;
    const Family family = in_box                             ? bet->family
                          : cursor->target == SPOT_COME      ? FAMILY_COME_ODDS
                          : cursor->target == SPOT_DONT_COME ? FAMILY_DONT_COME_ODDS
                                                             : FAMILY_PLACE;
    const int32_t from = in_box     ? totals_count(numbers & (TOTAL(bet->number) - 1))
                         : step > 0 ? count - 1
                                    : 0;
    const Spot spot = spot_at(family, totals_at(numbers, ring_step(from, step, count)));
    if (spot != NO_SPOT)
        cursor_point(cursor, spec, (int32_t)spot);
}

void cursor_follow_point(Cursor *cursor, bool on)
{
    static const Spot lines[] = {SPOT_PASS, SPOT_DONT_PASS};
    for (int32_t i = 0; i < COUNT_OF(lines) && on != cursor->point_was_on; i++) {
        const Spot from = on ? lines[i] : spot_odds(lines[i]);
        if (cursor->last[PAGE_MAIN] != from)
            continue;
        cursor->last[PAGE_MAIN] = on ? spot_odds(lines[i]) : lines[i];
        if (cursor->page == PAGE_MAIN && cursor->target == (int32_t)from)
            cursor_turn(cursor, PAGE_MAIN);
    }
    cursor->point_was_on = on;
}
