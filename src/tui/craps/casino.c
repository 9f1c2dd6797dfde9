/* The view of casino craps: what its keys do, and what it says around the felt. */
#include "casino.h"
#include "felt/craps/calls.h"
#include "felt/craps/ledger.h"
#include "felt/craps/system.h"

enum { SETTLING_MS = 900, PUCK_MS = 400 };

_Static_assert((int32_t)RACK_CHIPS == (int32_t)CHIP_COUNT, "The rack has a place for each chip.");

/* What Enter does on the spot under the cursor. */
static Action enter_action(const Scene *scene)
{
    const CasinoCraps *const craps = scene->state;
    const Cursor *const cursor = scene_cursor(scene);
    const int32_t seat = craps->bank.betting;
    if (cursor->taking)
        return craps_take(seat, cursor->spot, TAKE_ALL);
    return craps_bet(seat, cursor->spot,
                     casino_craps_offer(craps, seat, cursor->spot, chip_value(cursor->chip)));
}

/* One chip, or the least that leaves a bet which pays evenly; or all, if too little would stay. */
static Action take_one_chip(const Scene *scene)
{
    const CasinoCraps *const craps = scene->state;
    const Cursor *const cursor = scene_cursor(scene);
    const int32_t seat = craps->bank.betting;
    const Money unit = bet_even_stake(cursor->spot, craps->point, &craps->rules);
    const Money held = craps->seats[seat].stakes[cursor->spot];
    const Money kept = (held - chip_value(cursor->chip)) / unit * unit;
    return craps_take(seat, cursor->spot,
                      kept <= 0 || kept < casino_craps_least(craps, cursor->spot) ? TAKE_ALL
                                                                                  : held - kept);
}

/* A tab, a chip of the rack, or the hand that takes bets down. */
static void use_control(Cursor *cursor, int32_t target)
{
    if (target < TARGET_CHIP) {
        cursor_turn(cursor, (Page)(target - TARGET_PAGE));
    } else if (target < TARGET_TAKE) {
        cursor->chip = target - TARGET_CHIP;
        cursor->taking = false;
    } else {
        cursor->taking = !cursor->taking;
    }
}

static Request choose(const Scene *scene, bool takes_one)
{
    Cursor *const cursor = scene_cursor(scene);
    if (cursor->target < SPOT_COUNT) {
        cursor->touched = cursor->spot;
        return request_action(takes_one ? take_one_chip(scene) : enter_action(scene));
    }
    if (!takes_one)
        use_control(cursor, cursor->target);
    return (Request){0};
}

static Request steer(const Scene *scene, Press press)
{
    Cursor *const cursor = scene_cursor(scene);
    if (key_is_arrow(press.key)) {
        const bool moved = cursor_move(cursor, scene_memory(scene)->spec, key_vertical(press.key),
                                       key_horizontal(press.key));
        return (Request){.kind = !moved && press.key == KEY_IS_DOWN ? REQUEST_BUTTONS
                                                                    : REQUEST_NOTHING};
    }
    if (press.target != NO_TARGET && press.target < TARGET_COUNT)
        cursor_point(cursor, scene_memory(scene)->spec, press.target);
    return press.key == KEY_IS_POINTING ? (Request){0}
                                        : choose(scene, press.key == KEY_IS_RIGHT_CLICK);
}

static Spot odds_or_self(Spot spot)
{
    return spot_odds(spot) != NO_SPOT ? spot_odds(spot) : spot;
}

/* Behind the bet under the cursor if it can take more, else behind the first that can. */
static Request full_odds(const CasinoCraps *craps, Spot cursor)
{
    const int32_t seat = craps->bank.betting;
    Refusal reason = refuse(N_("Odds go behind a pass, come or don't bet that has a point."));
    for (int32_t i = -1; i < SPOT_COUNT; i++) {
        const Spot spot = i < 0 ? odds_or_self(cursor) : (Spot)i;
        if (!(BETS[spot].flags & IS_ODDS) || refused(casino_craps_check_spot(craps, seat, spot)))
            continue;
        const Money room = casino_craps_most(craps, seat, spot) - craps->seats[seat].stakes[spot];
        const Action bet = craps_bet(
            seat, spot, clamp64(room, DOLLAR, whole_dollars(craps->bank.bankrolls[seat])));
        reason = casino_craps_check(craps, bet);
        if (!refused(reason))
            return request_action(bet);
    }
    return request_note(refusal_text(reason).text);
}

/* Where the seat's own `work` would do the same, the bet is left to that, so that off and on again
 * does not leave it working on the next come-out. A come bet stands for its odds. */
static Action on_or_off(const CasinoCraps *craps, Spot cursor)
{
    const int32_t seat = craps->bank.betting;
    const Spot spot = odds_or_self(cursor);
    const bool works = casino_craps_is_working(craps, seat, spot);
    const Action cancel = craps_work_on(seat, target_spot(spot), WORK_AUTO);
    CasinoCraps uncalled = *craps;
    casino_craps_apply(&uncalled, cancel, NULL);
    return casino_craps_is_working(&uncalled, seat, spot) != works
               ? cancel
               : craps_work_on(seat, target_spot(spot), works ? WORK_OFF : WORK_ON);
}

static Action press_winner(const CasinoCraps *craps)
{
    return craps_press(craps->bank.betting, target_group(GROUP_WINNER));
}

static Request ask_for_call(const Scene *scene, void (*open)(TableScreen *table))
{
    return seats_count_people(&scene->setup->seats) > 0
               ? (Request){.kind = REQUEST_SCREEN, .open = open}
               : request_note(_("The computer plays every seat, and makes its own calls."));
}

static bool anyone_may_bet_again(const Scene *scene)
{
    const Seats *const seats = &scene->setup->seats;
    if (seats_count_people(seats) <= 1 || casino_craps_bets_in_turn(scene->state))
        return false;
    for (int32_t seat = 0; seat < seats->count; seat++)
        if (seats->at[seat].skill == SKILL_PERSON &&
            !refused(casino_craps_check(scene->state, action_by(seat, VERB_AGAIN))))
            return true;
    return false;
}

static Request all_again(const Scene *scene)
{
    const Action again = action_by(scene_craps(scene)->bank.betting, VERB_AGAIN);
    if (seats_count_people(&scene->setup->seats) == 1 || casino_craps_bets_in_turn(scene->state))
        return request_action(again);
    return anyone_may_bet_again(scene)
               ? (Request){.kind = REQUEST_EVERYONE, .action = again}
               : request_note(_("Nobody has a bet that came down and can be put back now."));
}

static bool offers(const Scene *scene, Hotkey hotkey)
{
    const CasinoCraps *const craps = scene->state;
    switch (hotkey) {
    case HOTKEY_LESSON: return craps->point == POINT_OFF;
    case HOTKEY_ODDS:
        return seats_count_people(&scene->setup->seats) > 0 &&
               full_odds(craps, scene_cursor(scene)->spot).kind == REQUEST_ACTION;
    case HOTKEY_ALL_AGAIN: return anyone_may_bet_again(scene);
    case HOTKEY_LINE_BETS: return seats_owing_line_bets(craps) != 0;
    case HOTKEY_TAKE_ONE: return !refused(casino_craps_check(craps, take_one_chip(scene)));
    case HOTKEY_ON_OFF:
        return !refused(casino_craps_check(craps, on_or_off(craps, scene_cursor(scene)->spot)));
    case HOTKEY_PRESS: return !refused(casino_craps_check(craps, press_winner(craps)));
    case HOTKEY_ALL_ODDS:
        return !refused(casino_craps_check(craps, craps_full_odds(craps->bank.betting)));
    default: return true;
    }
}

static Request perform(const Scene *scene, Hotkey hotkey)
{
    const CasinoCraps *const craps = scene->state;
    Cursor *const cursor = scene_cursor(scene);
    const int32_t seat = craps->bank.betting;
    switch (hotkey) {
    case HOTKEY_ROLL: return request_roll_or_done(scene, VERB_ROLL);
    case HOTKEY_DONE: return request_roll_or_done(scene, VERB_DONE);
    case HOTKEY_LINE_BETS: return request_line_bets(scene);
    case HOTKEY_BET_MATCH:
    case HOTKEY_BET_LEAD:
    case HOTKEY_BET_HALF:
    case HOTKEY_BET_ALL: return request_useful_bet(scene, hotkey);
    case HOTKEY_PAGE:
        cursor_turn(cursor, (Page)((cursor->page + 1) % PAGE_COUNT));
        return (Request){.kind = REQUEST_BOARD};
    case HOTKEY_FIELD:
        cursor_point(cursor, scene_memory(scene)->spec, SPOT_FIELD);
        return (Request){.kind = REQUEST_BOARD};
    case HOTKEY_NEXT_NUMBER:
    case HOTKEY_PREVIOUS_NUMBER:
        cursor_step_number(cursor, scene_memory(scene)->spec,
                           hotkey == HOTKEY_NEXT_NUMBER ? 1 : -1);
        return (Request){.kind = REQUEST_BOARD};
    case HOTKEY_TAKE: return request_action(craps_take(seat, cursor->spot, TAKE_ALL));
    case HOTKEY_ODDS: return full_odds(craps, cursor->spot);
    case HOTKEY_ALL_ODDS: return request_action(craps_full_odds(seat));
    case HOTKEY_TAKE_ONE: return request_action(take_one_chip(scene));
    case HOTKEY_ON_OFF: return request_action(on_or_off(craps, cursor->spot));
    case HOTKEY_PRESS: return request_action(press_winner(craps));
    case HOTKEY_CALL: return ask_for_call(scene, open_call_line);
    case HOTKEY_SYSTEM: return (Request){.kind = REQUEST_SCREEN, .open = open_system_menu};
    case HOTKEY_QUICK: return ask_for_call(scene, open_quick_bets);
    case HOTKEY_ALL_AGAIN: return all_again(scene);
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
    const Spot spot = scene_cursor(scene)->spot;
    const int32_t seat = craps->bank.betting;
    const Money held = craps->seats[seat].stakes[spot];
    return amount >= 0 && amount < held
               ? craps_take(seat, spot, held - amount)
               : craps_bet(seat, spot, amount < 0 ? amount : amount - held);
}

static Explanation explain_control(int32_t target)
{
    if (target < TARGET_CHIP)
        return (Explanation){
            phrase(_("The layout has three pages: the main bets, the propositions and the hops.")),
            phrase(_("Enter turns to this one."))};
    if (target < TARGET_TAKE)
        return (Explanation){phrase(_("The chip in your hand sets how much Enter adds to a spot.")),
                             phrase(_("Enter picks up the %s chip."),
                                    money_text(chip_value(target - TARGET_CHIP)).text)};
    return (Explanation){phrase(_("With this in your hand, Enter takes a bet down.")),
                         phrase(_("Enter picks it up, or puts it back."))};
}

static Explanation explain(const Scene *scene)
{
    const CasinoCraps *const craps = scene->state;
    const Cursor *const cursor = scene_cursor(scene);
    if (cursor->target >= SPOT_COUNT)
        return explain_control(cursor->target);
    const Spot spot = cursor->spot;
    const Action action = enter_action(scene);
    const Refusal refusal = casino_craps_check(craps, action);
    const Phrase pays = bet_pays_text(spot, craps->point, &craps->rules);
    const Phrase how = bet_how_text(spot, craps->point, &craps->rules);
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
        phrase_then(&terms, enter.text);
    return (Explanation){how, terms};
}

static void begin(const Scene *scene)
{
    CrapsMemory *const memory = scene->memory;
    memory->spec =
        (BoardSpec){SMALLEST_BOARD_ROWS, SMALLEST_BOARD_COLUMNS, scene_craps(scene)->rules};
    for (int32_t seat = 0; seat < MAX_SEATS; seat++)
        memory->cursors[seat] = cursor_start(chip_for_table(&scene_craps(scene)->bank));
}

static void settle(const Scene *scene)
{
    CrapsMemory *const memory = scene->memory;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++)
        cursor_follow_point(&memory->cursors[seat], scene_craps(scene)->point != POINT_OFF);
}

/* A casino would not let them shoot. Someone alone is told once they have begun to bet. */
static Phrase reminder(const Scene *scene)
{
    enum { WIDEST_REMINDER = 53 };
    const CasinoCraps *const craps = scene->state;
    const CrapsSeat *const own = &craps->seats[craps->shooter];
    if (craps->point != POINT_OFF || scene->watching || scene->motion.stage != STAGE_STILL ||
        bank_is_tournament(&craps->bank) ||
        scene->setup->seats.at[craps->shooter].skill != SKILL_PERSON ||
        system_bets(&craps->systems[craps->shooter]) || seat_has_line_bet(own) ||
        (craps->bank.seat_count == 1 && own->staked == 0))
        return phrase_empty();
    return phrase_with_name(_("%s has the dice, and no line bet"),
                            scene_name(scene, craps->shooter), WIDEST_REMINDER);
}

/* The rule that has just fired: the betting seat's own, or else the next seat's that has one. */
static Phrase commentary(const Scene *scene, int32_t columns)
{
    const CasinoCraps *const craps = scene->state;
    for (int32_t step = 0; step < craps->bank.seat_count; step++) {
        const int32_t seat = ring_step(craps->bank.betting, step, craps->bank.seat_count);
        const Phrase name = text_clipped(scene_name(scene, seat), columns / 5);
        const Phrase news = system_news(&craps->systems[seat], columns - text_width(name.text) - 3);
        if (!phrase_is_empty(&news))
            return phrase("%s · %s", name.text, news.text);
    }
    return phrase_empty();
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
    if (!scene_landing(scene, VERB_DICE))
        return 0;
    /* Every roll has two events: the dice, and the stickman's words. */
    return scene->motion.events->count > 2       ? SETTLING_MS
           : fresh_result(scene) != ROLL_NOTHING ? PUCK_MS
                                                 : 0;
}

static bool point_out(const Scene *scene, Action move)
{
    if (move.verb != VERB_BET || move.choice < 0 || move.choice >= SPOT_COUNT)
        return false;
    scene_cursor(scene)->taking = false;
    cursor_point(scene_cursor(scene), scene_memory(scene)->spec, move.choice);
    return true;
}

static void draw_lights(const Scene *scene, Action move, Canvas board)
{
    const CallPreview preview = call_preview(scene, move);
    draw_call_lights(scene, &preview, board);
}

static void note_visit(void *ledger, const void *state, const Events *events)
{
    ledger_add(ledger, state, events);
}

static const Bank *bank_of(const void *state)
{
    return &((const CasinoCraps *)state)->bank;
}

const View CASINO_CRAPS_VIEW = {
    .game = &CASINO_CRAPS_GAME,
    .label = N_("Casino craps"),
    .resume_label = N_("Continue casino craps: %s"),
    .blurb =
        N_("The whole table, with chips. Every spot tells you what it pays and what it costs."),
    .buttons =
        (const Hotkey[]){HOTKEY_LINE_BETS, HOTKEY_ROLL, HOTKEY_DONE, HOTKEY_REBUY, HOTKEY_ODDS,
                         HOTKEY_PRESS, HOTKEY_REBET, HOTKEY_AGAIN, HOTKEY_ALL_AGAIN, HOTKEY_QUICK,
                         HOTKEY_CALL, HOTKEY_DOWN, HOTKEY_UNDO, HOTKEY_WATCH, HOTKEY_NONE},
    .spare_buttons = (const Hotkey[]){HOTKEY_WATCH, HOTKEY_DOWN, HOTKEY_CALL, HOTKEY_UNDO,
                                      HOTKEY_AGAIN, HOTKEY_ALL_AGAIN, HOTKEY_QUICK, HOTKEY_NONE},
    .draw_board = draw_casino_craps_board,
    .draw_panel = draw_casino_craps_panel,
    .fill_panel = fill_casino_craps_panel,
    .draw_picture = draw_casino_craps_picture,
    .status = status,
    .caption = caption,
    .headline = craps_headline,
    .duration = duration,
    .advice_is_percent = true,
    .landmarks = CRAPS_LANDMARKS,
    .memory_size = sizeof(CrapsMemory),
    .begin = begin,
    .settle = settle,
    .perform = perform,
    .performed = 1U << VERB_ROLL | 1U << VERB_DONE,
    .follows = roll_follows,
    .offers = offers,
    .reminder = reminder,
    .commentary = commentary,
    .amount_action = amount_action,
    .steer = steer,
    .explain = explain,
    .bank = bank_of,
    .outcome_rows = next_roll_rows,
    .draw_outcomes = draw_next_roll,
    .draw_seat_mark = draw_seat_letter,
    .draw_rail = draw_useful_bets,
    .when_lessons_open = N_("Lessons open when the point is off."),
    .typing_key = HOTKEY_CALL,
    .point_out = point_out,
    .draw_lights = draw_lights,
    .ledger_size = sizeof(Ledger),
    .note_visit = note_visit,
    .draw_visit = draw_craps_visit,
};
