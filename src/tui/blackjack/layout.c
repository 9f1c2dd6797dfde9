#include "layout.h"

#include "tui/kit/lettering.h"
#include "tui/table/chips.h"

typedef struct Planner {
    const CasinoBlackjack *game;
    Canvas table;
    CardSize largest;
    BlackjackLayout layout;
} Planner;

enum {
    PAINTED_ROWS = 26, /* A smaller table keeps to line art. */
    LEAST_SHOE = 9,
    WIDEST_SHOE = 26,
    LEAST_TRAY = 7,
    DEALER_TOTAL = 7,
    TALL_CARD_ROWS = 13 /* Beside which numerals are twice the size. */
};

bool hand_is_in_play(const CasinoBlackjack *game, int32_t seat, int32_t hand)
{
    return game->phase != ROUND_BETTING && casino_blackjack_turn(game) == seat &&
           game->hand == hand;
}

/* The cards that a hand needs room for. */
static int32_t cards_for(const CasinoBlackjack *game, int32_t seat, int32_t hand)
{
    const bool card_due = game->phase == ROUND_DRAWING && hand_is_in_play(game, seat, hand);
    return max32(2, game->seats[seat].hands[hand].hand.count + card_due);
}

static int32_t cards_for_dealer(const CasinoBlackjack *game)
{
    return max32(2, game->dealer.count + (game->phase == ROUND_DEALER_DRAWING));
}

/* They grow with the table, but reach no lower than the dealer's cards. */
static void place_shoe_and_tray(BlackjackLayout *layout, int32_t row, int32_t card_rows)
{
    const Rail *const rail = &layout->rail;
    const int32_t margin = rail->side + max32(1, rail->columns / 30 - 1);
    const int32_t shoe = clamp32(rail->columns / 6, LEAST_SHOE, WIDEST_SHOE);
    const int32_t tray = max32(LEAST_TRAY, shoe * 3 / 5);
    const int32_t rows = min32(card_rows, shoe / 3 + SHOE_TEXT_ROWS);
    const int32_t top = row + (card_rows > rows);
    layout->shoe = (Rect){top, rail->columns - margin - shoe, rows, shoe};
    layout->tray = (Rect){top, margin, rows, tray};
}

/* The name, over the total: in numerals as large as the cards, where they have room. */
static void label_dealer(HandPlace *place, int32_t columns)
{
    const Rect cards = place->cards;
    const int32_t numerals = place->size < CARD_NORMAL ? 0 : columns > 2 * DEALER_TOTAL ? 6 : 3;
    const int32_t row = cards.row + (cards.rows - numerals - 2) / 2;
    const int32_t column = cards.column - columns;
    place->tag = (Rect){row, column, 1, columns - 1};
    place->total = (Rect){row + 1, column, numerals, columns - 1};
    place->note = (Rect){row + 1 + numerals, column, 1, columns - 1};
}

/* Places the dealer's hand, the shoe and the tray inside the rail. Returns the row below them,
 * which is off the table if they do not fit. */
static int32_t place_dealer(Planner *planner, CardSize size, int32_t row)
{
    const Canvas table = planner->table;
    BlackjackLayout *const layout = &planner->layout;
    const int32_t count = cards_for_dealer(planner->game);
    const int32_t rows = card_shape(table, size).rows;
    place_shoe_and_tray(layout, row, rows);
    const int32_t label = rows >= TALL_CARD_ROWS ? 2 * DEALER_TOTAL + 3 : DEALER_TOTAL + 3;
    const int32_t first = layout->tray.column + layout->tray.columns + label;
    const int32_t room = layout->shoe.column - 1 - first;
    while (size > CARD_LINE && cards_width(table, size, count, card_strip(size)) > room)
        size--;
    const int32_t step = cards_step(table, size, count, room);
    const int32_t width = cards_width(table, size, count, step);
    /* The first two cards are centred, and stay put for as long as the rest fit beside them. */
    const int32_t centred =
        (table.columns - cards_width(table, size, 2, cards_step(table, size, 2, room))) / 2;
    layout->dealer = (HandPlace){.size = size,
                                 .step = step,
                                 .cards = {row, max32(first, min32(centred, first + room - width)),
                                           card_shape(table, size).rows, width}};
    label_dealer(&layout->dealer, size >= CARD_LARGE ? label : DEALER_TOTAL + 3);
    return width <= room && size > CARD_LINE ? row + rows : table.rows;
}

enum { LEAST_COLUMNS = 11 }; /* A betting circle, or "lost -$100". */
enum { TOTAL_COLUMNS = 8, WIDEST_GAP = 12, SPREADS = 6, CURVES = 3, WIDEST_MARGIN = 3 };
enum { PRINT_COLUMNS = 51, FULL_PRINT_ROWS = 4, ROOMY_PRINT_ROWS = 6 };

/* What goes with a hand's cards. */
typedef enum LabelStyle {
    LABEL_FLAT,   /* Two rows of text beneath. */
    LABEL_CIRCLE, /* A betting circle too. */
    LABEL_TOTAL,  /* And large numerals beside that. */
    LABEL_SIDES,  /* The numerals to the left of the cards and the circle to the right. */
} LabelStyle;

typedef struct LabelStyles {
    LabelStyle playing;
    LabelStyle waiting;
    int32_t score;
} LabelStyles;

typedef struct CardSizes {
    CardSize dealer;
    CardSize playing;
    CardSize waiting;
} CardSizes;

typedef struct ArcPlan {
    CardSizes sizes;
    LabelStyles labels;
    int32_t curve;  /* Of CURVES. */
    int32_t spread; /* Of SPREADS: the hand in play, from strips to whole cards. */
    int32_t margin; /* Rows of bare felt inside the rail. */
} ArcPlan;

/* While no hand is in play, the seat that last bet has the largest cards. */
static bool is_largest(const CasinoBlackjack *game, int32_t seat, int32_t hand)
{
    const int32_t turn = casino_blackjack_turn(game);
    if (turn == NO_SEAT || game->phase == ROUND_BETTING)
        return seat == game->bank.betting && hand == 0;
    return hand_is_in_play(game, seat, hand);
}

static Rect moved(Rect area, int32_t down, int32_t across)
{
    return (Rect){area.row + down, area.column + across, area.rows, area.columns};
}

/* Returns the columns that the hand takes, from 0. */
static int32_t label_at_sides(HandPlace *place, int32_t circle_rows)
{
    const int32_t numerals = place->size >= CARD_LARGE ? 6 : 3;
    const int32_t flank = place->size >= CARD_LARGE ? 2 * TOTAL_COLUMNS : LEAST_COLUMNS + 1;
    const int32_t right = flank + place->cards.columns + 2;
    const int32_t top = (place->cards.rows - max32(numerals, circle_rows) - 1) / 2;
    place->cards.column = flank + 1;
    place->tag = (Rect){top, 0, 1, flank};
    place->total = (Rect){top + 1, 0, max32(numerals, circle_rows - 1), flank};
    place->note = (Rect){top, right, 1, flank};
    place->circle =
        (Rect){top + 1, right + (flank - LEAST_COLUMNS) / 2, circle_rows, LEAST_COLUMNS};
    return right + flank;
}

static int32_t label_on_arc(HandPlace *place, LabelStyle kind, int32_t circle_rows)
{
    if (kind == LABEL_SIDES)
        return label_at_sides(place, circle_rows);
    const int32_t foot = LEAST_COLUMNS + (kind == LABEL_TOTAL ? TOTAL_COLUMNS : 0);
    const int32_t width = max32(place->cards.columns, foot);
    const int32_t words = min32(width, 2 * LEAST_COLUMNS);
    const int32_t row = place->cards.rows;
    const int32_t left = (width - foot) / 2;
    place->cards.column = (width - place->cards.columns) / 2;
    place->tag = (Rect){row, (width - words) / 2, 1, words};
    place->note = moved(place->tag, 1, 0);
    if (kind != LABEL_FLAT)
        place->circle = (Rect){row + 1, left + foot - LEAST_COLUMNS, circle_rows, LEAST_COLUMNS};
    if (kind == LABEL_TOTAL)
        place->total = (Rect){row + 2, left, 3, TOTAL_COLUMNS - 1};
    return width;
}

static int32_t shape_hand(Planner *planner, ArcPlan plan, int32_t seat, int32_t hand)
{
    const Canvas table = planner->table;
    const bool largest = is_largest(planner->game, seat, hand);
    const CardSize size = largest ? plan.sizes.playing : plan.sizes.waiting;
    const Rect card = card_shape(table, size);
    const int32_t widest = largest ? cards_step(table, size, 2, table.columns) : 0;
    const int32_t step =
        card_strip(size) + max32(0, widest - card_strip(size)) * plan.spread / SPREADS;
    HandPlace *const place = &planner->layout.hands[seat][hand];
    *place = (HandPlace){
        .size = size,
        .step = step,
        .cards = {0, 0, card.rows,
                  cards_width(table, size, cards_for(planner->game, seat, hand), step)}};
    return label_on_arc(place, largest ? plan.labels.playing : plan.labels.waiting,
                        canvas_is_solid(table) ? CHIP_ROWS + 2 : CHIP_ROWS);
}

/* Moves the hand to `column`, and as near to the rail as it will go. */
static void move_to_rail(const Rail *rail, HandPlace *place, int32_t column, int32_t margin)
{
    Rect *const parts[] = {&place->cards, &place->tag, &place->note, &place->total, &place->circle};
    int32_t down = rail->rows;
    for (int32_t i = 0; i < COUNT_OF(parts); i++)
        if (parts[i]->rows > 0)
            down = min32(down, rail_floor(rail, moved(*parts[i], 0, column)) - parts[i]->row -
                                   parts[i]->rows);
    for (int32_t i = 0; i < COUNT_OF(parts); i++)
        *parts[i] = moved(*parts[i], down - margin, column);
}

/* Shortens the print to make way for a hand. False if that is in the way of the dealer's things. */
static bool make_way(BlackjackLayout *layout, const HandPlace *place, int32_t width, int32_t column)
{
    const Rect below = {place->cards.row, column, layout->rail.rows, width};
    const Rect things[] = {layout->dealer.cards, layout->dealer.note, layout->shoe, layout->tray};
    if (rects_meet(below, layout->print))
        layout->print.rows = below.row - layout->print.row;
    for (int32_t i = 0; i < COUNT_OF(things); i++)
        if (rects_meet(below, things[i]))
            return false;
    return below.row >= layout->print.row - 2 && layout->print.rows > 0;
}

static bool try_plan(Planner *planner, ArcPlan plan)
{
    const CasinoBlackjack *const game = planner->game;
    const Canvas table = planner->table;
    BlackjackLayout *const layout = &planner->layout;
    int32_t widths[BLACKJACK_SEATS][MAX_SPLIT_HANDS] = {0};
    layout->rail = rail_of(table, table.rows * plan.curve * 3 / (2 * CURVES + 1));
    int32_t taken = -1;
    for (int32_t seat = 0; seat < game->bank.seat_count; seat++)
        for (int32_t hand = 0; hand < places_for(game, seat); hand++) {
            widths[seat][hand] = shape_hand(planner, plan, seat, hand);
            taken += widths[seat][hand] + 1;
        }
    const int32_t unused =
        table.columns - 2 * (layout->rail.side + (layout->rail.side > 1)) - taken;
    if (unused < 0)
        return false;
    const int32_t top = place_dealer(planner, plan.sizes.dealer, layout->rail.far + plan.margin);
    const int32_t print = min32(max32(PRINT_COLUMNS, table.columns / 2), table.columns - 4);
    layout->print = (Rect){top, (table.columns - print) / 2, 0, print};
    layout->print.rows = rail_floor(&layout->rail, layout->print) - top;
    const int32_t gap = min32(unused / (game->bank.seat_count + 2), WIDEST_GAP);
    int32_t column = (table.columns - taken - gap * (game->bank.seat_count - 1)) / 2;
    for (int32_t seat = 0; seat < game->bank.seat_count; seat++, column += gap)
        for (int32_t hand = 0; hand < places_for(game, seat); hand++) {
            move_to_rail(&layout->rail, &layout->hands[seat][hand], column, plan.margin);
            if (!make_way(layout, &layout->hands[seat][hand], widths[seat][hand], column))
                return false;
            column += widths[seat][hand] + 1;
        }
    return true;
}

typedef struct ScoredPlan {
    ArcPlan plan;
    int32_t score;
} ScoredPlan;

/* Cards overlap, and the curve flattens, before anything shrinks. */
static void try_sizes(Planner *planner, ArcPlan plan, ScoredPlan *best)
{
    enum { PLAYING = 24, DEALER = 14, WAITING = 14, ODD_DEALER = 24 }; /* For the cards' sizes. */
    enum { CURVE = 5, SPREAD = 2, PRINT = 6, LETTERED = 8 }; /* For the room around them. */
    /* The dealer's cards should be of the same kind as those in play. */
    const bool is_odd = plan.sizes.dealer < plan.sizes.playing && plan.sizes.dealer <= CARD_NORMAL;
    const int32_t sizes =
        PLAYING * (int32_t)plan.sizes.playing + DEALER * (int32_t)plan.sizes.dealer +
        WAITING * (int32_t)plan.sizes.waiting + plan.labels.score - ODD_DEALER * is_odd;
    for (plan.curve = CURVES; plan.curve > 0; plan.curve--)
        for (plan.spread = SPREADS; plan.spread >= 0; plan.spread--) {
            const int32_t score = sizes + CURVE * plan.curve + SPREAD * plan.spread;
            if (score + PRINT * FULL_PRINT_ROWS + LETTERED <= best->score ||
                !try_plan(planner, plan))
                continue;
            const int32_t rows = min32(planner->layout.print.rows, FULL_PRINT_ROWS);
            const int32_t whole = score + PRINT * rows + LETTERED * (rows >= LARGE_ROWS);
            if (whole > best->score)
                *best = (ScoredPlan){plan, whole};
        }
}

static ScoredPlan best_plan(Planner *planner)
{
    static const LabelStyles styles[] = {
        {LABEL_TOTAL, LABEL_TOTAL, 36},  {LABEL_SIDES, LABEL_CIRCLE, 37},
        {LABEL_TOTAL, LABEL_CIRCLE, 33}, {LABEL_CIRCLE, LABEL_CIRCLE, 28},
        {LABEL_SIDES, LABEL_FLAT, 18},   {LABEL_FLAT, LABEL_FLAT, 0}};
    ScoredPlan best = {0};
    for (CardSize playing = planner->largest; playing >= CARD_NORMAL; playing--)
        for (CardSize dealer = playing; dealer >= playing - 1; dealer--)
            for (CardSize waiting = playing - 1; waiting >= CARD_SMALL; waiting--)
                for (int32_t i = 0; i < COUNT_OF(styles); i++)
                    try_sizes(planner, (ArcPlan){{dealer, playing, waiting}, .labels = styles[i]},
                              &best);
    return best;
}

static bool is_bare(const Planner *planner, Rect area)
{
    const BlackjackLayout *const layout = &planner->layout;
    bool bare = rail_holds(&layout->rail, area);
    for (int32_t seat = 0; seat < planner->game->bank.seat_count; seat++)
        for (int32_t hand = 0; hand < places_for(planner->game, seat); hand++) {
            const HandPlace *const place = &layout->hands[seat][hand];
            const Rect parts[] = {place->cards, place->tag,    place->note,
                                  place->total, place->circle, place->winnings};
            for (int32_t i = 0; i < COUNT_OF(parts); i++)
                bare &= !rects_meet(area, parts[i]);
        }
    return bare;
}

static void place_winnings(Planner *planner, HandPlace *place)
{
    const Rect circle = place->circle;
    const Rect right = {circle.row + 1, circle.column + circle.columns, circle.rows - 1,
                        CHIP_COLUMNS};
    const Rect sides[] = {right, moved(right, 0, -circle.columns - CHIP_COLUMNS),
                          moved(right, circle.rows - 1, -(circle.columns + CHIP_COLUMNS) / 2)};
    for (int32_t i = 0; i < COUNT_OF(sides) && circle.rows > 0 && place->winnings.rows == 0; i++)
        if (is_bare(planner, sides[i]) && !rects_meet(sides[i], planner->layout.print))
            place->winnings = sides[i];
}

static void widen_print(Planner *planner)
{
    BlackjackLayout *const layout = &planner->layout;
    for (Rect wider = layout->print; is_bare(planner, wider); wider.column--, wider.columns += 2)
        layout->print = wider;
}

/* Every plan is given a score, and the best that fits wins. False if the hands cannot all lie side
 * by side. */
static bool place_on_arc(Planner *planner)
{
    ScoredPlan best = best_plan(planner);
    if (best.score == 0)
        return false;
    /* Rows to spare go to the margins, once the print has its share. */
    best.plan.margin = WIDEST_MARGIN;
    while (!(try_plan(planner, best.plan) &&
             (best.plan.margin == 0 ||
              planner->layout.print.rows >=
                  min32(FULL_PRINT_ROWS + 2 * (best.plan.margin - 1), ROOMY_PRINT_ROWS))))
        best.plan.margin--;
    widen_print(planner);
    for (int32_t seat = 0; seat < planner->game->bank.seat_count; seat++)
        for (int32_t hand = 0; hand < places_for(planner->game, seat); hand++)
            place_winnings(planner, &planner->layout.hands[seat][hand]);
    return true;
}

enum { NARROWEST_NAME = 9, WIDEST_NAME = 20, TOTAL_LABEL = 4, OPEN_LABEL = 11, CLOSED_LABEL = 16 };

/* The columns that the list may use. */
typedef struct ListMargins {
    int32_t names;
    int32_t hands;
    int32_t end;
} ListMargins;

/* Names get what four small hands in a row leave over. */
static ListMargins margins_of(const Planner *planner)
{
    const Canvas table = planner->table;
    const int32_t side = planner->layout.rail.side + (planner->layout.rail.side > 1);
    const int32_t hand = cards_width(table, CARD_SMALL, 2, CARD_STRIP) + OPEN_LABEL;
    const int32_t name =
        clamp32(table.columns - 2 * side - MAX_SPLIT_HANDS * hand, NARROWEST_NAME, WIDEST_NAME);
    return (ListMargins){side, side + name, table.columns - side};
}

/* Beside a line of cards there is one row for the total and the note; beside any others, two. */
static void label_in_list(HandPlace *place, Rect label)
{
    const bool one_row = label.rows == 1;
    const int32_t row = label.row + (label.rows - 1) / 2;
    place->tag = (Rect){row, label.column, 1, one_row ? TOTAL_LABEL : label.columns};
    place->note = one_row
                      ? (Rect){row, label.column + TOTAL_LABEL, 1, label.columns - TOTAL_LABEL - 1}
                      : (Rect){row + 1, label.column, 1, label.columns};
}

/* Lists a seat's hands from `row`, and returns the row below them. */
static int32_t list_seat(Planner *planner, int32_t seat, CardSizes plan, int32_t row)
{
    const CasinoBlackjack *const game = planner->game;
    const Canvas table = planner->table;
    const ListMargins margins = margins_of(planner);
    int32_t column = margins.hands;
    int32_t bottom = row;
    planner->layout.names[seat] = (Rect){row + (plan.waiting != CARD_LINE), margins.names, 1,
                                         margins.hands - margins.names - 1};
    for (int32_t hand = 0; hand < places_for(game, seat); hand++) {
        CardSize size = hand_is_in_play(game, seat, hand) ? plan.playing : plan.waiting;
        const int32_t count = cards_for(game, seat, hand);
        while (size > CARD_LINE &&
               margins.hands + cards_width(table, size, count, card_strip(size)) > margins.end)
            size--;
        const int32_t rows = card_shape(table, size).rows;
        const bool long_label =
            size == CARD_LINE && game->seats[seat].hands[hand].result != RESULT_OPEN;
        const int32_t label = long_label ? CLOSED_LABEL : OPEN_LABEL;
        const int32_t room = min32(margins.end - margins.hands - label, table.columns / 3);
        const int32_t step = size <= CARD_SMALL ? CARD_STRIP : cards_step(table, size, count, room);
        const int32_t cards = cards_width(table, size, count, step);
        if (column + cards + label > margins.end) {
            /* The very longest hands need the name's columns, so they go beneath it. */
            row = max32(bottom, margins.hands + cards > margins.end
                                    ? planner->layout.names[seat].row + 1
                                    : row);
            column = margins.hands;
        }
        HandPlace *const place = &planner->layout.hands[seat][hand];
        *place = (HandPlace){.size = size,
                             .step = step,
                             .cards = {row, min32(column, margins.end - cards), rows, cards}};
        bottom = max32(bottom, row + rows);
        column += cards + label;
        label_in_list(place, column > margins.end ? (Rect){bottom++, margins.hands, 1, CLOSED_LABEL}
                                                  : (Rect){row, column - label, rows, label});
    }
    return bottom;
}

/* With no shoe and no tray. The rules in short take what is left of the line. */
static int32_t list_dealer(Planner *planner)
{
    BlackjackLayout *const layout = &planner->layout;
    const ListMargins margins = margins_of(planner);
    const int32_t row = layout->rail.far;
    const int32_t count = cards_for_dealer(planner->game);
    const int32_t width = cards_width(planner->table, CARD_LINE, count, CARD_STRIP);
    const int32_t end = min32(margins.hands + width + 1, margins.end);
    layout->shoe = layout->tray = (Rect){row, margins.end, 0, 0};
    layout->dealer = (HandPlace){.size = CARD_LINE,
                                 .step = CARD_STRIP,
                                 .cards = {row, margins.hands, 1, width},
                                 .tag = {row, margins.names, 1, margins.hands - margins.names - 1},
                                 .note = {row, end, 1, min32(OPEN_LABEL, margins.end - end)}};
    return row + 1;
}

static bool try_list(Planner *planner, CardSizes plan)
{
    const int32_t seats = planner->game->bank.seat_count;
    BlackjackLayout *const layout = &planner->layout;
    layout->rail = rail_of(planner->table, LEAST_CURVE);
    const ListMargins margins = margins_of(planner);
    const Rect span = {0, margins.names, 0, margins.end - margins.names};
    const int32_t top = plan.dealer == CARD_LINE
                            ? list_dealer(planner)
                            : place_dealer(planner, plan.dealer, layout->rail.far);
    int32_t row = top;
    for (int32_t seat = 0; seat < seats; seat++)
        row = list_seat(planner, seat, plan, row);
    const int32_t spare = rail_floor(&layout->rail, span) - row;
    layout->print = (Rect){top, span.column, clamp32(spare, 0, FULL_PRINT_ROWS), span.columns};
    const int32_t gap = spare - layout->print.rows >= seats;
    row = top + layout->print.rows;
    for (int32_t seat = 0; seat < seats; seat++)
        row = list_seat(planner, seat, plan, row + gap);
    /* What is left beneath the list may curve. */
    layout->rail =
        rail_of(planner->table, min32(2 * (planner->table.rows - row), planner->table.rows));
    return spare >= (plan.dealer != CARD_LINE);
}

/* A crowded table: each seat's name, and then its hands, on as many lines as they need. */
static void place_in_list(Planner *planner)
{
    const CardSize medium = planner->largest < CARD_MEDIUM ? planner->largest : CARD_MEDIUM;
    const CardSizes plans[] = {
        {medium, planner->largest, CARD_SMALL},
        {medium, medium, CARD_SMALL},
        {CARD_NORMAL, CARD_NORMAL, CARD_SMALL},
        {CARD_SMALL, CARD_NORMAL, CARD_SMALL},
        {medium, medium, CARD_LINE},
        {CARD_NORMAL, CARD_NORMAL, CARD_LINE},
        {CARD_SMALL, CARD_NORMAL, CARD_LINE},
        {CARD_LINE, CARD_NORMAL, CARD_LINE},
        {CARD_LINE, CARD_SMALL, CARD_LINE},
        {CARD_LINE, CARD_LINE, CARD_LINE},
    };
    planner->layout.is_list = true;
    for (int32_t i = 0; i < COUNT_OF(plans) && !try_list(planner, plans[i]); i++) {
    }
}

BlackjackLayout blackjack_layout(const CasinoBlackjack *game, Canvas table)
{
    Planner planner = {.game = game,
                       .table = table,
                       .largest = table.rows < PAINTED_ROWS
                                      ? CARD_NORMAL
                                      : card_size_within(table, table.rows / 2, table.columns)};
    if (!place_on_arc(&planner))
        place_in_list(&planner);
    return planner.layout;
}
