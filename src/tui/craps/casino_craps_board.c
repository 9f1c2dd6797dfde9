#include "casino_craps.h"

enum { AMOUNT_COLUMNS = 7, WIDEST_BADGE = 32 };

typedef struct Felt {
    const Scene *scene;
    const CasinoCraps *craps;
    const Cursor *cursor;
    int32_t seat;
    Canvas board;
    Grid grid;
    Cells cells;
} Felt;

static Phrase label_of(Spot spot, int32_t columns)
{
    const bool roomy = columns >= max32(text_width(_("PASS LINE")), text_width(_("DON'T PASS"))) +
                                      AMOUNT_COLUMNS + 3;
    switch (spot) {
    case SPOT_PASS: return phrase("%s", roomy ? _("PASS LINE") : _("PASS"));
    case SPOT_DONT_PASS: return phrase("%s", roomy ? _("DON'T PASS") : _("DON'T"));
    case SPOT_ODDS:
    case SPOT_DONT_ODDS: return phrase(_("odds"));
    case SPOT_COME: return phrase(_("COME"));
    case SPOT_DONT_COME: return phrase(_("DON'T COME"));
    case SPOT_FIELD: return phrase("%s   2 · 3 · 4 · 9 · 10 · 11 · 12", _("FIELD"));
    default: break;
    }
    if (BETS[spot].family == FAMILY_HOP)
        return phrase("%d + %d", BETS[spot].faces.first, BETS[spot].faces.second);
    return BETS[spot].flags & IN_A_BOX ? phrase_empty() : bet_heading(spot);
}

/* Where a bet lies once this event of a roll is over. */
static Spot spot_after(const Event *event)
{
    if (event->kind != EVENT_MOVED)
        return (Spot)event->spot;
    return spot_at(BETS[event->spot].travels, event->number);
}

/* The event of the roll that is landing which concerns this seat's spot, or NULL. */
static const Event *landing_event(const Felt *felt, Spot spot)
{
    const Events *const events = felt->scene->motion.events;
    for (int32_t i = 0; scene_landing(felt->scene, VERB_DICE) && i < events->count; i++) {
        const Event *const event = &events->at[i];
        const bool shows =
            event->kind == EVENT_WON || event->kind == EVENT_LOST || event->kind == EVENT_MOVED;
        if (event->seat == felt->seat && shows && spot_after(event) == spot)
            return event;
    }
    return NULL;
}

/* Draws `text`, and gives the blanks after it the same ink: each change of ink costs 20 bytes. */
static void draw_run(Canvas cell, int32_t row, int32_t column, Tone ink, const char *text)
{
    const int32_t end = canvas_text(cell, row, column, ink, text);
    canvas_repeat(cell, (Rect){row, end, 1, cell.columns - end}, ink, ' ');
}

static void draw_stake(const Felt *felt, Canvas place, Spot spot)
{
    const Money stake = felt->craps->seats[felt->seat].stakes[spot];
    const int32_t width = place.columns;
    const char *const off = C_("a bet that is not working", "off");
    const Event *const landing = landing_event(felt, spot);
    if (landing != NULL ? landing->kind == EVENT_MOVED : stake == 0)
        return;
    if (landing != NULL)
        canvas_centred(canvas_on(place, landing->amount > 0 ? TONE_FOCUS : TONE_LOSS), 0,
                       TONE_ON_COLOR, money_within(landing->amount, true, width).text);
    else if (!casino_craps_is_working(felt->craps, felt->seat, spot))
        canvas_centred(place, 0, TONE_PRINT,
                       phrase(stake < 100 * DOLLAR || width >= text_width(off) + AMOUNT_COLUMNS
                                  ? "%s %s"
                                  : "%s%s",
                              off, money_within(stake, false, width - text_width(off)).text)
                           .text);
    else
        draw_chips(place, 0, width / 2, stake, width);
}

static void draw_marks(const Felt *felt, Canvas cell, int32_t row, Spot spot)
{
    const Totals marks = felt->craps->seats[felt->seat].marks[spot];
    int32_t column = 0;
    for (Spot other = 0; other < SPOT_COUNT; other++)
        column =
            max32(column, spot_is_side_bet(other) ? text_width(bet_heading(other).text) + 3 : 0);
    draw_run(cell, row, column, TONE_PRINT, "");
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++) {
        if (!(bet_markable(spot, &felt->craps->rules) & TOTAL(total)))
            continue;
        const bool marked = marks & TOTAL(total);
        column = canvas_text(marked ? canvas_on(cell, TONE_RED) : cell, row, column,
                             marked ? TONE_ON_COLOR : TONE_PRINT,
                             phrase(marked ? "%d★" : "%d ", total).text) +
                 1;
    }
}

/* Other seats' chips: a dot where there is no room to say more. */
static void draw_others(const Felt *felt, Canvas cell, int32_t row, Spot spot)
{
    Money others = 0;
    for (int32_t seat = 0; seat < felt->craps->bank.seat_count; seat++)
        others += seat != felt->seat ? felt->craps->seats[seat].stakes[spot] : 0;
    if (others > 0 && cell.rows == 1)
        canvas_rune(cell, 0, cell.columns - 1, TONE_GOLD, L'•');
    else if (others > 0)
        canvas_centred(cell, row + 1, TONE_PRINT,
                       phrase("• %s", money_within(others, false, cell.columns - 4).text).text);
}

static void draw_spot(const Felt *felt, Canvas cell, Spot spot)
{
    const int32_t row = (cell.rows - 1) / 2;
    const Phrase label = label_of(spot, cell.columns);
    const int32_t width = phrase_is_empty(&label) ? cell.columns - 1
                          : cell.columns > 28     ? AMOUNT_COLUMNS + 3
                                                  : AMOUNT_COLUMNS;
    draw_run(cell, row, 1,
             BETS[spot].kind == BET_LINE || spot == SPOT_FIELD ? TONE_GOLD : TONE_BRIGHT,
             label.text);
    if (spot_is_side_bet(spot))
        draw_marks(felt, cell, row, spot);
    const int32_t left = phrase_is_empty(&label) ? 1 : cell.columns - width - 1;
    const bool closed = refused(casino_craps_check_spot(felt->craps, felt->seat, spot));
    draw_run(cell, row, left + (width - 1) / 2, closed ? TONE_LINE : TONE_BRIGHT, "·");
    draw_others(felt, cell, row, spot);
    draw_stake(felt, canvas_part(cell, (Rect){row, left, 1, width}), spot);
}

static Tone stripe(int32_t row)
{
    return row % 2 == 0 ? TONE_BAND : TONE_FELT;
}

static void draw_cell(const Felt *felt, int32_t index)
{
    static const char *const pages[PAGE_COUNT] = {N_("Main"), N_("Props"), N_("Hops")};
    const Cell *const cell = &felt->cells.at[index];
    const Cursor *const cursor = felt->cursor;
    const bool chosen = felt->scene->board_focus && index == cursor->cell;
    const Tone paper = chosen                    ? TONE_FOCUS
                       : cell->kind == CELL_SPOT ? stripe(cell->row)
                                                 : TONE_PANEL;
    const Canvas area =
        canvas_patch(felt->board, grid_area(felt->grid, cell->row, cell->left, cell->right), paper);
    canvas_target(area, index);
    if (cell->kind == CELL_SPOT) {
        canvas_repeat(area, (Rect){0, 0, cell->left > 0 && !chosen ? area.rows : 0, 1}, TONE_LINE,
                      L'│');
        draw_spot(felt, area, (Spot)cell->index);
    } else if (cell->kind == CELL_PAGE) {
        const bool open = cell->index == (int32_t)cursor->page;
        canvas_text(area, 0, 1, open ? TONE_GOLD : TONE_DIM,
                    phrase(open ? "[%s]" : " %s", _(pages[cell->index])).text);
    } else if (cell->kind == CELL_CHIP) {
        draw_rack_chip(area, cell->index, cell->index == cursor->chip && !cursor->taking);
    } else {
        const char *const take = C_("a bet down", "take");
        const int32_t end =
            canvas_text(area, 0, (area.columns - text_width(take) - 2) / 2, TONE_GOLD,
                        keymap_first(area.display->keymap, HOTKEY_TAKE).text);
        canvas_text(area, 0, end, cursor->taking ? TONE_GOLD : TONE_TEXT,
                    phrase(cursor->taking ? "[%s]" : " %s", take).text);
    }
    if (chosen) {
        canvas_rune(area, (area.rows - 1) / 2, 0, TONE_STRONG, L'▸');
        canvas_focus(area, (area.rows - 1) / 2, 1);
    }
}

static int32_t puck_column(const Felt *felt, int32_t point)
{
    const int32_t left = BOX_LEFT + box_of(point) * BOX_COLUMNS;
    return point == POINT_OFF
               ? 0
               : grid_area(felt->grid, GRID_NUMBERS, left, left + BOX_COLUMNS).column;
}

static void draw_numbers(const Felt *felt)
{
    const CasinoCraps *const craps = felt->craps;
    const CasinoCraps *const before =
        scene_landing(felt->scene, VERB_DICE) ? felt->scene->motion.other_state : craps;
    const int32_t row = grid_row(felt->grid, GRID_NUMBERS) + felt->grid.row_height / 2;
    for (int32_t box = 0; box < BOX_COUNT; box++) {
        const int32_t left = BOX_LEFT + box * BOX_COLUMNS;
        const Rect area = grid_area(felt->grid, GRID_NUMBERS, left, left + BOX_COLUMNS);
        const bool is_point = box_number(box) == craps->point;
        const int32_t centred = (area.columns + 1 - text_width(box_label(box).text)) / 2;
        canvas_text(felt->board, row, area.column + max32(centred, is_point ? 4 : 0),
                    is_point ? TONE_GOLD : TONE_STRONG, box_label(box).text);
    }
    draw_scene_puck(
        felt->scene, felt->board, (Rect){row, puck_column(felt, before->point) + 2, 1, 1},
        (Rect){row, puck_column(felt, craps->point) + 2, 1, 1}, craps->point != POINT_OFF);
}

static void draw_printing(const Felt *felt)
{
    const Phrase odds = phrase(" %s", _("odds"));
    const char *const rows[] = {C_("bet", "place"), C_("bet", "buy"),   C_("bet", "lay"), _("come"),
                                odds.text,          C_("bet", "don't"), odds.text};
    const Canvas tabs =
        canvas_patch(felt->board, (Rect){GRID_TABS, 0, 1, felt->board.columns}, TONE_PANEL);
    const Rect last_tab = grid_area(felt->grid, GRID_TABS, 0, felt->cells.at[PAGE_COUNT - 1].right);
    const int32_t end = draw_hotkey(tabs, 0, last_tab.columns, HOTKEY_PAGE, "");
    if (felt->craps->bank.seat_count > 1) {
        const char *const seat = C_("next to bet", "seat");
        const int32_t room =
            tabs.columns - end - text_width(seat) - 7; /* Less its key, and gaps. */
        const Phrase whose = phrase(
            " ▸ %s ", named_within(_("%s bets"), scene_name(felt->scene, felt->seat), room).text);
        const int32_t start =
            canvas_right(canvas_on(tabs, TONE_FOCUS), 0, tabs.columns, TONE_STRONG, whose.text);
        draw_hotkey_right(tabs, 0, end - 1, start - 1, HOTKEY_SEAT, seat);
    }
    draw_numbers(felt);
    for (int32_t i = 0; i < COUNT_OF(rows) && felt->cursor->page == PAGE_MAIN; i++) {
        const Canvas label =
            canvas_patch(felt->board, grid_area(felt->grid, GRID_FIRST_BETS + i, 0, BOX_LEFT),
                         stripe(GRID_FIRST_BETS + i));
        canvas_text(label, (label.rows - 1) / 2, 1, TONE_TEXT, rows[i]);
    }
    const Rect divider =
        grid_area(felt->grid, felt->cursor->page == PAGE_PROPS ? GRID_DIVIDER - 1 : GRID_DIVIDER, 0,
                  GRID_COLUMNS);
    canvas_repeat(felt->board, (Rect){divider.row + (divider.rows - 1) / 2, 0, 1, divider.columns},
                  TONE_LINE, L'═');
}

static void draw_travelling_bets(const Felt *felt)
{
    if (felt->cursor->page != PAGE_MAIN || !scene_landing(felt->scene, VERB_DICE))
        return;
    const Events *const events = felt->scene->motion.events;
    for (int32_t i = 0; i < events->count; i++) {
        const Event *const event = &events->at[i];
        if (event->seat != felt->seat || event->kind != EVENT_MOVED)
            continue;
        const Cell *const goal =
            &felt->cells.at[cells_find(&felt->cells, CELL_SPOT, (int32_t)spot_after(event))];
        const Cell *const start = &felt->cells.at[cells_find(&felt->cells, CELL_SPOT, event->spot)];
        const Rect from =
            grid_area(felt->grid, start->row, start->right - AMOUNT_COLUMNS, start->right);
        const Rect to = grid_area(felt->grid, goal->row, goal->left, goal->right);
        const double progress = ease_out(felt->scene->motion.progress);
        draw_chips(felt->board, between(from.row, to.row + (to.rows - 1) / 2, progress),
                   between(from.column + from.columns / 2, to.column + to.columns / 2, progress),
                   event->stake, AMOUNT_COLUMNS);
    }
}

static Phrase gain_badge(const Felt *felt, int32_t seat, Money gain, int32_t width)
{
    const Phrase amount = gain != 0 ? money_within(gain, true, width > 24 ? 12 : 7)
                                    : phrase("%s", C_("no gain or loss", "even"));
    const Phrase name =
        text_clipped(scene_name(felt->scene, seat), width - text_width(amount.text) - 3);
    return phrase(" %s %s ", name.text, amount.text);
}

/* What the last roll won or lost each seat, two to a row if need be. */
static void draw_gains(const Felt *felt, Canvas area)
{
    int32_t seats[MAX_SEATS];
    Money gains[MAX_SEATS];
    int32_t count = 0;
    for (int32_t seat = 0; seat < felt->craps->bank.seat_count; seat++)
        if (last_roll_gain(felt->scene, seat, &gains[count]))
            seats[count++] = seat;
    const int32_t across = count > area.rows ? 2 : 1;
    const int32_t width = min32(area.columns / across, WIDEST_BADGE);
    const int32_t top = (area.rows - (count + across - 1) / across) / 2;
    for (int32_t i = 0; i < count; i++) {
        const Rect place = {top + i / across,
                            (area.columns - across * width) / 2 + i % across * width, 1, width - 1};
        canvas_centred(canvas_on(canvas_part(area, place), paper_of_gain(gains[i])), 0,
                       TONE_ON_COLOR, gain_badge(felt, seats[i], gains[i], width - 1).text);
    }
}

static void draw_dice_corner(const Felt *felt)
{
    const Canvas board = felt->board;
    const Scene *const scene = felt->scene;
    const Rect die = {0, 0, 5, 9};
    const int32_t top = (grid_row(felt->grid, GRID_ROWS) + board.rows - die.rows + 1) / 2;
    const int32_t left = 1 + (board.columns - GRID_COLUMNS) / 6;
    const int32_t text_left = left + 2 * die.columns + 2;
    const int32_t rows = 2 + min32(felt->craps->bank.seat_count, MAX_SEATS / 2);
    const Canvas text = canvas_part(
        board, (Rect){top + (die.rows - rows) / 2, text_left, rows, board.columns - text_left});
    canvas_centred(text, 0, TONE_GOLD, scene_call(scene));
    if (!scene_in_flight(scene, VERB_DICE))
        draw_gains(felt, canvas_part(text, (Rect){1, 0, rows - 2, text.columns}));
    canvas_centred(text, rows - 1, TONE_PRINT,
                   named_within(_("%s has the dice"), scene_name(scene, felt->craps->shooter),
                                text.columns - 1)
                       .text);
    draw_scene_dice(scene, board, 0, (Rect){top, left, 5, 19}, felt->craps->dice,
                    felt->craps->shooter);
}

void draw_craps_layout(const Scene *scene, Canvas board)
{
    const CasinoCraps *const craps = scene->state;
    const Cursor *const cursor = scene->memory;
    const int32_t stretched = GRID_RACK - GRID_NUMBERS;
    const int32_t fixed = GRID_ROWS - stretched;
    const int32_t height = clamp32((board.rows - fixed - 5) / stretched, 1, 3);
    const Felt felt = {scene,
                       craps,
                       cursor,
                       craps->bank.betting,
                       board,
                       {board.columns, height},
                       cells_of_page(cursor->page)};
    draw_printing(&felt);
    for (int32_t i = 0; i < felt.cells.count; i++)
        draw_cell(&felt, i);
    draw_travelling_bets(&felt);
    draw_dice_corner(&felt);
}
