#include "layout.h"

/* Hands. */

enum { INDEX_ROWS = 2 }; /* What should show of a card that is cut short. One row will do. */
enum { MOST_RISE = 2, LEAST_HAND_COLUMNS = 10 };

bool hand_is_in_play(const CasinoBlackjack *game, int32_t seat, int32_t hand)
{
    return game->phase != ROUND_BETTING && casino_blackjack_turn(game) == seat &&
           game->hand == hand;
}

Rect fan_card(const Fan *fan, Canvas table, int32_t index)
{
    const int32_t line = index / fan->in_a_line * fan->line_rows;
    return card_area(table, fan->size, fan->row + line - min32(index, fan->rise),
                     fan->column + index % fan->in_a_line * fan->step);
}

/* Cards overlap, then shrink, then take more lines, and at last are written out. */
static Fan fan_within(Canvas table, Rect area, int32_t count, CardSize size)
{
    while (size > CARD_COMPACT &&
           (card_shape(table, size).rows > area.rows ||
            cards_width(table, size, count, card_strip(size)) > area.columns))
        size--;
    const Rect card = card_shape(table, size);
    const int32_t in_a_line =
        clamp32(1 + (area.columns - card.columns) / card_strip(size), 1, count);
    const int32_t lines = (count + in_a_line - 1) / in_a_line;
    const int32_t rows = area.rows - (area.rows > INDEX_ROWS); /* A tag may lie on the last. */
    Fan fan = {area,          size, .row = area.row, .column = area.column, .step = CARD_STRIP,
               .line_rows = 1};
    /* An outline takes a row of its own. */
    if (lines * (canvas_is_solid(table) ? 1 : INDEX_ROWS) > rows) {
        fan.size = CARD_LINE;
        fan.in_a_line = area.columns / CARD_STRIP;
        fan.ranks_only = count > fan.in_a_line * rows;
        return fan;
    }
    fan.in_a_line = in_a_line;
    fan.line_rows += (lines - 1) * INDEX_ROWS < rows;
    fan.step = cards_step(table, size, in_a_line, area.columns);
    fan.column += (area.columns - cards_width(table, size, in_a_line, fan.step)) / 2;
    fan.row += max32(0, area.rows - card.rows - (lines - 1) * fan.line_rows);
    fan.rise = lines == 1 ? min32(fan.row - area.row, MOST_RISE) : 0;
    return fan;
}

static HandPlace place_hand(const CasinoBlackjack *game, Canvas table, int32_t seat, int32_t hand,
                            Rect area, CardSize size)
{
    const BlackjackSeat *const own = &game->seats[seat];
    const bool is_due = game->phase == ROUND_DRAWING && hand_is_in_play(game, seat, hand);
    const Rect tag = {area.row + area.rows - 1, area.column, 1, area.columns};
    area.rows -= own->hand_count > 1 || area.rows > card_shape(table, size).rows + MOST_RISE;
    return (HandPlace){
        fan_within(table, area, max32(2, own->hands[hand].hand.count + is_due), size), tag};
}

/* Split hands lie side by side, or else in lines, which may take rows from the chips below. */
static void place_hands(const CasinoBlackjack *game, Canvas table, int32_t seat, SeatPlace *place,
                        Rect area, CardSize size)
{
    const int32_t count = max32(1, game->seats[seat].hand_count);
    const int32_t most = max32(1, (area.columns + 1) / (LEAST_HAND_COLUMNS + 1));
    const int32_t lines = (count + most - 1) / most;
    const int32_t across = (count + lines - 1) / lines;
    if (place->chips.row == area.row + area.rows && place->chips.column == area.column) {
        const int32_t rows = area.rows + place->chips.rows;
        const int32_t kept = clamp32(rows - lines * (INDEX_ROWS + 1), 2, place->chips.rows);
        place->chips.rows = rows - kept >= 2 * lines ? kept : 0;
        area.rows = rows - place->chips.rows;
        place->chips.row = area.row + area.rows;
    }
    const int32_t rows = area.rows / lines;
    const int32_t pitch = (area.columns + 1) / across;
    for (int32_t hand = 0; hand < count; hand++)
        place->hands[hand] =
            place_hand(game, table, seat, hand,
                       (Rect){area.row + area.rows % lines + hand / across * rows,
                              area.column + hand % across * pitch, rows, pitch - 1},
                       size);
}

/* Seats. */

typedef enum SeatShape {
    SEAT_NARROW, /* Cards over chips over the plate. */
    SEAT_BROAD,  /* Cards over the plate and the chips. */
    SEAT_WIDE,   /* Cards between the plate and the chips. */
} SeatShape;

enum { BROAD_COLUMNS = 26, WIDE_COLUMNS = 55, WIDEST_GAP = 3 };
enum { PAINTED_ROWS = 26 }; /* A smaller table keeps to line art. */
enum { BANNER_PRINT_ROWS = 3, FULL_PRINT_ROWS = 4, ROOMY_PRINT_ROWS = 6 };

static const Rect PLATES[] = {{0, 0, 5, 16}, {0, 0, 7, 22}, {0, 0, 10, 32}};

/* What all the seats of a table have in common. */
typedef struct TablePlan {
    SeatShape shape;
    int32_t columns;
    int32_t gap;
    CardSize size;
    CardSize dealer;
    int32_t card_rows;
    int32_t chip_rows;
    int32_t print_rows;
    Rect plate;
} TablePlan;

static int32_t seat_rows(const TablePlan *plan)
{
    return plan->shape == SEAT_WIDE ? max32(plan->card_rows, plan->plate.rows + plan->chip_rows)
                                    : plan->card_rows + plan->plate.rows +
                                          (plan->shape == SEAT_NARROW ? plan->chip_rows : 0);
}

static int32_t spare_rows(const TablePlan *plan, Canvas table, int32_t rows)
{
    return rows - card_shape(table, plan->dealer).rows - plan->print_rows - seat_rows(plan);
}

/* There must be room for two whole cards or three that overlap, and for chips beside the plate. */
static bool plan_fits(const TablePlan *plan, Canvas table, int32_t rows)
{
    const int32_t cards = plan->shape == SEAT_WIDE
                              ? 2 * card_shape(table, plan->size).columns
                              : cards_width(table, plan->size, 3, card_strip(plan->size));
    const int32_t beside = plan->shape == SEAT_WIDE ? 2 * plan->plate.columns : 0;
    const int32_t foot =
        plan->shape == SEAT_BROAD ? plan->plate.columns * 8 / 5 : plan->plate.columns;
    return spare_rows(plan, table, rows) >= 0 && cards + beside <= plan->columns &&
           (foot <= plan->columns || plan->plate.rows == PLATES[0].rows) &&
           card_shape(table, plan->dealer).columns <= table.columns / 4;
}

static void choose_cards(TablePlan *plan, Canvas table, int32_t rows)
{
    for (plan->size = table.rows < PAINTED_ROWS ? CARD_NORMAL : CARD_HUGE;
         plan->size > CARD_COMPACT; plan->size--) {
        plan->card_rows = card_shape(table, plan->size).rows + (plan->shape != SEAT_WIDE);
        /* The dealer's may be smaller, but are not line art beside paintings. */
        const CardSize choices[] = {plan->size,
                                    plan->size > CARD_MEDIUM ? plan->size - 1 : CARD_COMPACT};
        for (int32_t i = 0; i < COUNT_OF(choices); i++) {
            plan->dealer = choices[i];
            if (plan_fits(plan, table, rows))
                return;
        }
    }
    plan->dealer = CARD_COMPACT;
    plan->card_rows = card_shape(table, CARD_COMPACT).rows;
}

/* Raises one measure of the plan as near to `most` as the rows allow. */
static void widen(TablePlan *plan, int32_t *measure, int32_t most, Canvas table, int32_t rows)
{
    *measure += max32(0, min32(most - *measure, spare_rows(plan, table, rows)));
}

static TablePlan plan_table(Canvas table, int32_t seats)
{
    const Rail rail = rail_of(table, LEAST_CURVE);
    const int32_t rows = rail_floor_at(&rail, table.columns / 2) - rail.far;
    const int32_t inside = table.columns - 2 * rail.side - 2 * (rail.side > 1);
    TablePlan plan = {
        .gap = clamp32(inside / 50, 1, WIDEST_GAP), .chip_rows = 3, .plate = PLATES[0]};
    plan.columns = (inside + plan.gap) / seats - plan.gap;
    plan.shape = plan.columns >= WIDE_COLUMNS    ? SEAT_WIDE
                 : plan.columns >= BROAD_COLUMNS ? SEAT_BROAD
                                                 : SEAT_NARROW;
    plan.print_rows = plan.shape == SEAT_WIDE ? BANNER_PRINT_ROWS : 1;
    choose_cards(&plan, table, rows);
    for (int32_t i = 1; i < COUNT_OF(PLATES); i++) {
        TablePlan larger = plan;
        larger.plate = PLATES[i];
        plan = plan_fits(&larger, table, rows) ? larger : plan;
    }
    const Rect card = card_shape(table, plan.size);
    if (plan.shape == SEAT_NARROW)
        widen(&plan, &plan.chip_rows, 5, table, rows);
    widen(&plan, &plan.card_rows, card.rows + MOST_RISE, table, rows);
    widen(&plan, &plan.print_rows, FULL_PRINT_ROWS, table, rows);
    widen(&plan, &plan.card_rows, card.rows + MOST_RISE + 1, table, rows);
    widen(&plan, &plan.print_rows, ROOMY_PRINT_ROWS, table, rows - 2);
    plan.columns = min32(plan.columns, 2 * plan.plate.columns + 11 * card.columns / 4);
    return plan;
}

/* As near to the rail as it will go. Its corners may lie on the shallowest. */
static Rect seat_area(const TablePlan *plan, const Rail *rail, int32_t seat, int32_t seats)
{
    const int32_t pitch = plan->columns + plan->gap;
    Rect area = {0, (rail->columns - seats * pitch + plan->gap) / 2 + seat * pitch, seat_rows(plan),
                 plan->columns};
    const int32_t lowest = rail_floor_at(rail, rail->columns / 2);
    area.row = (rail->curve - rail->near > 2 ? rail_floor(rail, area) : lowest) - area.rows;
    return area;
}

/* Returns the room for its hands. */
static Rect divide_seat(SeatPlace *place, const TablePlan *plan, int32_t hands)
{
    const bool is_split = hands > 1;
    const Rect area = place->area;
    const int32_t top = area.row + area.rows - plan->plate.rows;
    const int32_t width = plan->shape == SEAT_NARROW ? area.columns
                          : plan->shape == SEAT_BROAD
                              ? max32(plan->plate.columns, area.columns * 2 / 5)
                              : plan->plate.columns;
    const int32_t rest = area.columns - width - 1;
    place->plate = (Rect){top, area.column, plan->plate.rows, width};
    switch (plan->shape) {
    case SEAT_NARROW:
        place->chips = (Rect){top - plan->chip_rows, area.column, plan->chip_rows, width};
        break;
    case SEAT_BROAD:
        place->chips = hands > 0 ? (Rect){top, area.column + width + 1, plan->plate.rows, rest}
                                 : (Rect){area.row, area.column, plan->card_rows - 1, area.columns};
        break;
    case SEAT_WIDE:
        place->chips = is_split
                           ? (Rect){area.row, area.column, top - area.row, width}
                           : (Rect){top - 1, area.column + rest + 1, plan->plate.rows + 1, width};
        return is_split ? (Rect){area.row, area.column + width + 1, area.rows, rest}
                        : (Rect){area.row, area.column + width + 1, area.rows, rest - width};
    }
    return (Rect){area.row, area.column, plan->card_rows, area.columns};
}

/* It takes its room from the chips or from an only hand, whichever can spare it. */
static void place_button(SeatPlace *place, const TablePlan *plan, Rect *hands, int32_t count)
{
    enum { ROWS = 3, COLUMNS = 7, WORD_COLUMNS = 3, LEAST_CHIP_COLUMNS = 10 };
    Rect *const chips = &place->chips;
    if (plan->shape == SEAT_WIDE && count <= 1) {
        place->button = (Rect){place->plate.row - ROWS, place->plate.column, ROWS, COLUMNS};
    } else if (plan->shape == SEAT_BROAD && count <= 1) {
        hands->columns -= COLUMNS;
        chips->columns -= count == 0 ? COLUMNS : 0;
        place->button = (Rect){hands->row + hands->rows - ROWS - 1, hands->column + hands->columns,
                               ROWS, COLUMNS};
    } else {
        const bool is_round = count <= 1 && chips->columns >= COLUMNS + LEAST_CHIP_COLUMNS;
        const Rect size = is_round ? (Rect){0, 0, ROWS, COLUMNS} : (Rect){0, 0, 1, WORD_COLUMNS};
        chips->columns -= size.columns;
        place->button = (Rect){chips->row + chips->rows - size.rows, chips->column + chips->columns,
                               size.rows, size.columns};
    }
}

static SeatPlace place_seat(const CasinoBlackjack *game, Canvas table, const TablePlan *plan,
                            int32_t seat, Rect area)
{
    SeatPlace place = {.area = area};
    Rect *const chips = &place.chips;
    Rect hands = divide_seat(&place, plan, game->seats[seat].hand_count);
    /* At the end, "1st" would seem to name the winner. */
    if (tournament_left(&game->bank.tournament) > 0 && bank_is_tournament(&game->bank) &&
        seat == game->bank.tournament.button)
        place_button(&place, plan, &hands, game->seats[seat].hand_count);
    place_hands(game, table, seat, &place, hands, plan->size);
    if (chips->rows == 0)
        place.button = (Rect){0};
    if (game->rules.side_bet != SIDE_BET_OFF && chips->rows > 1) {
        chips->rows--;
        place.side = (Rect){chips->row + chips->rows, chips->column, 1, chips->columns};
    }
    return place;
}

/* The dealer. */

enum { LEAST_SHOE = 9, WIDEST_SHOE = 26, LEAST_TRAY = 7, LABEL_COLUMNS = 9, LARGE_LABEL = 16 };

/* The first two cards are in the middle, and the rest go on towards the shoe. */
static void place_dealer(BlackjackLayout *layout, const CasinoBlackjack *game, Canvas table,
                         CardSize size, int32_t row)
{
    const Rect card = card_shape(table, size);
    const int32_t margin = layout->rail.side + max32(1, table.columns / 30 - 1);
    const int32_t shoe = clamp32(table.columns / 6, LEAST_SHOE, WIDEST_SHOE);
    const int32_t rows = min32(card.rows, shoe / 3 + SHOE_TEXT_ROWS);
    const int32_t top = row + (card.rows > rows);
    layout->shoe = (Rect){top, table.columns - margin - shoe, rows, shoe};
    layout->tray = (Rect){top, margin, rows, max32(LEAST_TRAY, shoe * 3 / 5)};
    const int32_t label = size >= CARD_LARGE ? LARGE_LABEL : LABEL_COLUMNS;
    const int32_t first = max32(table.columns / 2 - card.columns,
                                layout->tray.column + layout->tray.columns + label + 1);
    const int32_t count = max32(2, game->dealer.count + (game->phase == ROUND_DEALER_DRAWING));
    layout->dealer = fan_within(
        table, (Rect){row, first, card.rows, layout->shoe.column - 1 - first}, count, size);
    layout->dealer.column = first;
    layout->dealer_label = (Rect){row, first - label - 1, card.rows, label};
}

BlackjackLayout blackjack_layout(const CasinoBlackjack *game, Canvas table)
{
    const int32_t seats = game->bank.seat_count;
    const TablePlan plan = plan_table(table, seats);
    const int32_t above = card_shape(table, plan.dealer).rows + plan.print_rows;
    BlackjackLayout layout = {0};
    /* The rows that are left over go to the curve, which lifts the outer seats. */
    int32_t spare = -1;
    for (int32_t curve = table.rows / 2; curve >= LEAST_CURVE && spare < 0; curve--) {
        layout.rail = rail_of(table, curve);
        spare = seat_area(&plan, &layout.rail, 0, seats).row - layout.rail.far - above;
    }
    place_dealer(&layout, game, table, plan.dealer, layout.rail.far + max32(0, spare) / 2);
    const int32_t below = layout.dealer.area.row + layout.dealer.area.rows;
    layout.print = (Rect){below, layout.rail.side + 1, plan.print_rows + (spare + 1) / 2,
                          table.columns - 2 * (layout.rail.side + 1)};
    for (int32_t seat = 0; seat < seats; seat++)
        layout.seats[seat] =
            place_seat(game, table, &plan, seat, seat_area(&plan, &layout.rail, seat, seats));
    return layout;
}
