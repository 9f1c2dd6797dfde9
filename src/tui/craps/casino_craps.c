#include "casino_craps.h"

enum { SETTLING_MS = 700, PREVIEW_ROWS = 6, NARROWEST_PROMPT = 78 };

static void point_at(Cursor *cursor, const Cells *cells, int32_t cell)
{
    cursor->cell = cell;
    if (cells->at[cell].kind == CELL_SPOT) {
        cursor->spot = (Spot)cells->at[cell].index;
        cursor->cells[cursor->page] = cell;
    } else if (cursor->touched != NO_SPOT) {
        cursor->spot = cursor->touched; /* Not one that was merely crossed on the way. */
    }
}

static void turn_to(Cursor *cursor, Page page)
{
    const Cells cells = cells_of_page(page);
    cursor->page = page;
    cursor->touched = NO_SPOT;
    point_at(cursor, &cells, cursor->cells[page]);
}

static int32_t cell_of(Page page, Spot spot)
{
    const Cells cells = cells_of_page(page);
    return cells_find(&cells, CELL_SPOT, (int32_t)spot);
}

static void begin(const Scene *scene)
{
    static const Spot firsts[PAGE_COUNT] = {SPOT_PASS, SPOT_HARD_4, SPOT_HOP_11};
    Cursor *const cursor = scene->memory;
    cursor->chip = chip_for_table(&((const CasinoCraps *)scene->state)->bank);
    for (Page page = 0; page < PAGE_COUNT; page++)
        cursor->cells[page] = cell_of(page, firsts[page]);
    turn_to(cursor, PAGE_MAIN);
}

/* More on the line is a poor bet once a point is on, so the highlight goes to the odds, and back.
 */
static void settle(const Scene *scene)
{
    Cursor *const cursor = scene->memory;
    const bool on = ((const CasinoCraps *)scene->state)->point != POINT_OFF;
    static const Spot lines[] = {SPOT_PASS, SPOT_DONT_PASS};
    for (int32_t i = 0; i < COUNT_OF(lines) && on != cursor->point_was_on; i++) {
        const Spot line = lines[i];
        const int32_t from = cell_of(PAGE_MAIN, on ? line : spot_odds(line));
        if (cursor->cells[PAGE_MAIN] != from)
            continue;
        cursor->cells[PAGE_MAIN] = cell_of(PAGE_MAIN, on ? spot_odds(line) : line);
        if (cursor->page == PAGE_MAIN && cursor->cell == from)
            turn_to(cursor, PAGE_MAIN);
    }
    cursor->point_was_on = on;
}

/* What Enter does on the spot under the cursor. */
static Action enter_action(const Scene *scene)
{
    const CasinoCraps *const craps = scene->state;
    const Cursor *const cursor = scene->memory;
    const int32_t seat = craps->bank.betting;
    if (cursor->taking)
        return craps_take(seat, cursor->spot, TAKE_ALL);
    return craps_bet(seat, cursor->spot,
                     casino_craps_offer(craps, seat, cursor->spot, chip_value(cursor->chip)));
}

static Request steer(const Scene *scene, Press press)
{
    Cursor *const cursor = scene->memory;
    const Cells cells = cells_of_page(cursor->page);
    if (press.target == NO_TARGET && !key_confirms(press.key)) {
        const int32_t next =
            cells_move(&cells, cursor->cell, key_vertical(press.key), key_horizontal(press.key));
        if (next != NO_CELL)
            point_at(cursor, &cells, next);
        return (Request){.kind = next == NO_CELL && press.key == KEY_IS_DOWN ? REQUEST_BUTTONS
                                                                             : REQUEST_NOTHING};
    }
    if (press.target != NO_TARGET && press.target < cells.count)
        point_at(cursor, &cells, press.target);
    const Cell *const cell = &cells.at[cursor->cell];
    if (cell->kind == CELL_SPOT) {
        cursor->touched = cursor->spot;
        return request_action(enter_action(scene));
    }
    if (cell->kind == CELL_PAGE)
        turn_to(cursor, (Page)cell->index);
    else
        cursor->taking = cell->kind == CELL_TAKE && !cursor->taking;
    cursor->chip = cell->kind == CELL_CHIP ? cell->index : cursor->chip;
    return (Request){0};
}

/* Behind the bet under the cursor if it can take more, else behind the first that can. */
static Request full_odds(const CasinoCraps *craps, Spot cursor)
{
    const int32_t seat = craps->bank.betting;
    Refusal reason = refuse(N_("Odds go behind a pass, come or don't bet that has a point."));
    for (int32_t i = -1; i < SPOT_COUNT; i++) {
        const Spot spot = i >= 0                         ? (Spot)i
                          : spot_odds(cursor) != NO_SPOT ? spot_odds(cursor)
                                                         : cursor;
        if (!(BETS[spot].flags & IS_ODDS) || refused(casino_craps_check_spot(craps, seat, spot)))
            continue;
        const Money room = casino_craps_most(craps, seat, spot) - craps->seats[seat].stakes[spot];
        const Action bet = craps_bet(
            seat, spot, max64(DOLLAR, min64(room, whole_dollars(craps->bank.bankrolls[seat]))));
        reason = casino_craps_check(craps, bet);
        if (!refused(reason))
            return request_action(bet);
    }
    return request_note(refusal_text(reason).text);
}

static Request perform(const Scene *scene, Hotkey hotkey)
{
    const CasinoCraps *const craps = scene->state;
    Cursor *const cursor = scene->memory;
    const int32_t seat = craps->bank.betting;
    switch (hotkey) {
    case HOTKEY_PAGE:
        turn_to(cursor, (Page)((cursor->page + 1) % PAGE_COUNT));
        return (Request){.kind = REQUEST_BOARD};
    case HOTKEY_TAKE: return request_action(craps_take(seat, cursor->spot, TAKE_ALL));
    case HOTKEY_ODDS: return full_odds(craps, cursor->spot);
    case HOTKEY_SEAT: return request_next_seat(&craps->bank);
    case HOTKEY_AMOUNT:
        return (Request){.kind = REQUEST_AMOUNT,
                         .text = phrase(_("%s should hold $"), bet_heading(cursor->spot).text)};
    case HOTKEY_WORK:
        return request_action(
            (Action){.verb = VERB_WORK,
                     .seat = seat,
                     .choice = ring_step((int32_t)craps->seats[seat].working, 1, WORK_COUNT)});
    default:
        cursor->chip = (int32_t)(hotkey - HOTKEY_CHIP_1);
        cursor->taking = false;
        return (Request){0};
    }
}

static Action amount_action(const Scene *scene, Money amount)
{
    const CasinoCraps *const craps = scene->state;
    const Spot spot = ((const Cursor *)scene->memory)->spot;
    const int32_t seat = craps->bank.betting;
    const Money held = craps->seats[seat].stakes[spot];
    return amount >= 0 && amount < held
               ? craps_take(seat, spot, held - amount)
               : craps_bet(seat, spot, amount < 0 ? amount : amount - held);
}

static Explanation explain(const Scene *scene)
{
    const CasinoCraps *const craps = scene->state;
    const Cursor *const cursor = scene->memory;
    const Cell cell = cells_of_page(cursor->page).at[cursor->cell];
    if (cell.kind == CELL_PAGE)
        return (Explanation){
            phrase(_("The layout has three pages: the main bets, the propositions and the hops.")),
            phrase(_("Enter turns to this one."))};
    if (cell.kind == CELL_CHIP)
        return (Explanation){
            phrase(_("The chip in your hand sets how much Enter adds to a spot.")),
            phrase(_("Enter picks up the %s chip."), money_text(chip_value(cell.index)).text)};
    if (cell.kind == CELL_TAKE)
        return (Explanation){phrase(_("With this in your hand, Enter takes a bet down.")),
                             phrase(_("Enter picks it up, or puts it back."))};
    const Spot spot = cursor->spot;
    const Action action = enter_action(scene);
    const Refusal refusal = casino_craps_check(craps, action);
    const Phrase pays = bet_pays_text(spot, craps->point, &craps->rules);
    const Phrase how = bet_how_text(spot, craps->point);
    if (refused(refusal)) {
        const Phrase both =
            phrase("%s %s", phrase(_("Pays %s."), pays.text).text, refusal_text(refusal).text);
        return (Explanation){
            how, text_width(both.text) <= NARROWEST_PROMPT ? both : refusal_text(refusal)};
    }
    Phrase terms = phrase(spot == SPOT_PASS && craps->point != POINT_OFF
                              ? _("Pays %1$s. House edge on chips added now: %2$.2f%%.")
                              : _("Pays %1$s. House edge %2$.2f%%."),
                          pays.text, 100 * bet_edge(spot, craps->point, &craps->rules));
    const Phrase enter = cursor->taking
                             ? phrase(_("Enter takes it."))
                             : phrase(_("Enter adds %s."), money_text(action.amount).text);
    if (seats_count_people(&scene->setup->seats) > 0)
        phrase_add(&terms, " %s", enter.text);
    return (Explanation){how, terms};
}

bool last_roll_gain(const Scene *scene, int32_t seat, Money *gain)
{
    const Log *const log = scene->log;
    bool any = false;
    *gain = 0;
    for (int32_t i = max32(0, log_find_last(log, EVENT_ROLLED, log->count)); i < log->count; i++)
        if (log->at[i].seat == seat && event_is_result(&log->at[i])) {
            *gain += log->at[i].amount;
            any = true;
        }
    return any;
}

static void draw_preview(const Scene *scene, Panel *panel)
{
    const CasinoCraps *const craps = scene->state;
    const int32_t half = (panel->canvas.columns - 1) / 2;
    panel_heading(panel, _("Next roll"));
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++) {
        Money least = INT64_MAX;
        Money most = INT64_MIN;
        for (int32_t low = max32(1, total - DIE_FACES); low <= total / 2; low++) {
            const Money gain = casino_craps_preview(craps, craps->bank.betting,
                                                    (Dice){(uint8_t)low, (uint8_t)(total - low)});
            least = min64(least, gain);
            most = max64(most, gain);
        }
        const int32_t place = total - 2;
        const Canvas cell =
            canvas_part(panel->canvas, (Rect){panel->row + place % PREVIEW_ROWS,
                                              place / PREVIEW_ROWS * (half + 1), 1, half});
        canvas_text(cell, 0, 0, TONE_TEXT, phrase("%2d%s", total, most > least ? "*" : "").text);
        canvas_right(cell, 0, half, tone_of_gain(least),
                     least != 0 ? money_within(least, true, half - 3).text : "·");
        if (most > least)
            canvas_right(panel->canvas, panel->row + PREVIEW_ROWS - 1, 2 * half + 1, TONE_DIM,
                         _("*or more"));
    }
    canvas_repeat(panel->canvas, (Rect){panel->row, half, PREVIEW_ROWS, 1}, TONE_LINE, L'│');
    panel->row += PREVIEW_ROWS;
}

static void draw_panel(const Scene *scene, Panel *panel)
{
    const CasinoCraps *const craps = scene->state;
    const int32_t count = craps->bank.seat_count;
    const bool roomy = 2 * count <= panel->canvas.rows / 2 - 4;
    const int32_t room = panel->canvas.columns - text_width(_("on the table")) - 3;
    panel_heading(panel, _("Score"));
    for (int32_t seat = 0; seat < count; seat++) {
        draw_bankroll(scene, panel, &craps->bank, seat, seat == craps->bank.betting);
        const char *const label = scene->setup->seats.at[seat].skill == SKILL_PERSON
                                      ? _("on the table")
                                      : STRATEGY_NAMES[craps->strategies[seat]].name;
        if (roomy || seat == craps->bank.betting)
            panel_row(panel, TONE_DIM, phrase("  %s", label).text, TONE_TEXT,
                      money_within(craps->seats[seat].staked, false, room).text);
    }
    draw_preview(scene, panel);
}

static Phrase status(const Scene *scene)
{
    const CasinoCraps *const craps = scene->state;
    const Working working = craps->seats[craps->bank.betting].working;
    Phrase text =
        craps->point == POINT_OFF ? phrase(_("coming out")) : phrase(_("point %d"), craps->point);
    if (working != WORK_AUTO)
        phrase_add(&text, " · %s", working == WORK_ON ? _("work on") : _("work off"));
    return text;
}

static Phrase caption(const Scene *scene)
{
    return casino_craps_rules_text(scene->state);
}

static int32_t duration(const Scene *scene)
{
    if (scene_in_flight(scene, VERB_DICE))
        return THROW_MS;
    /* Every roll has two events: the dice, and the stickman's call. */
    return scene_landing(scene, VERB_DICE) && scene->motion.events->count > 2 ? SETTLING_MS : 0;
}

static void draw_picture(Canvas canvas)
{
    draw_pair(canvas, (Dice){5, 6});
}

const View CASINO_CRAPS_VIEW = {
    .game = &CASINO_CRAPS_GAME,
    .places = PLACE_CASINO_CRAPS,
    .label = N_("Casino craps"),
    .resume_label = N_("Continue casino craps: %s"),
    .blurb =
        N_("The whole table, with chips. Every spot tells you what it pays and what it costs."),
    .buttons = (const Hotkey[]){HOTKEY_ROLL, HOTKEY_REBUY, HOTKEY_ODDS, HOTKEY_AMOUNT, HOTKEY_UNDO,
                                HOTKEY_AGAIN, HOTKEY_NONE},
    .draw_board = draw_craps_layout,
    .draw_panel = draw_panel,
    .draw_picture = draw_picture,
    .status = status,
    .caption = caption,
    .duration = duration,
    .memory_size = sizeof(Cursor),
    .begin = begin,
    .settle = settle,
    .perform = perform,
    .amount_action = amount_action,
    .steer = steer,
    .explain = explain,
};
