/* What a tournament adds to the casino craps view: line bets, turns, and who wins on each roll. */
#include "casino.h"
#include "tui/table/face.h"

/* The side of the line that the seat was last on. */
static Spot usual_line(const Scene *scene, int32_t seat)
{
    const Log *const log = scene->log;
    for (int32_t i = log->count; i > 0; i--) {
        const Event *const event = &log->at[i - 1];
        if (event->kind == EVENT_BET && event->seat == seat &&
            (event->spot == SPOT_PASS || event->spot == SPOT_DONT_PASS))
            return (Spot)event->spot;
    }
    return SPOT_PASS;
}

/* Only the minimum, since one person presses the key for all. A seat that owes none is refused. */
static Action line_bet_for(const Scene *scene, int32_t seat)
{
    const CasinoCraps *const craps = scene->state;
    return craps_bet(seat, usual_line(scene, seat),
                     seats_have(seats_owing_line_bets(craps), seat) ? craps->bank.minimum : 0);
}

Request request_line_bets(const Scene *scene)
{
    return seats_owing_line_bets(scene->state) != 0
               ? (Request){.kind = REQUEST_EVERYONE, .action_for = line_bet_for}
               : request_note(_("Nobody owes a line bet."));
}

Request request_roll_or_done(const Scene *scene, Verb verb)
{
    const CasinoCraps *const craps = scene->state;
    const SeatSet owing = seats_owing_line_bets(craps);
    const int32_t turn = casino_craps_turn(craps);
    const bool in_turn = casino_craps_bets_in_turn(craps) && turn != NO_SEAT;
    if (owing == 0 && verb == VERB_ROLL && in_turn)
        return request_note(phrase_with_name(_("It is %s's turn. The dice roll once all are done."),
                                             scene_short_name(scene, turn), NARROWEST_PROMPT)
                                .text);
    if (owing == 0 || (verb == VERB_DONE && !in_turn))
        return request_action(action_by(turn, verb));
    const int32_t seat = seats_have(owing, turn) ? turn : __builtin_ctz(owing);
    Cursor *const cursor = &scene_memory(scene)->cursors[seat];
    cursor->taking = false;
    cursor_point(cursor, scene_memory(scene)->spec, (int32_t)usual_line(scene, seat));
    const Money amount = casino_craps_offer(craps, seat, cursor->spot, chip_value(cursor->chip));
    return (Request){.kind = seat == turn ? REQUEST_NOTE : REQUEST_ACTION,
                     .action = {.verb = VERB_SEAT, .seat = NO_SEAT, .choice = seat},
                     .text = phrase(_("%1$s owes a line bet. Enter puts %2$s on %3$s."),
                                    text_clipped(scene_short_name(scene, seat), 20).text,
                                    money_text(amount).text, bet_label(cursor->spot).text),
                     .to_board = true};
}

bool roll_follows(const Scene *scene, Action *action)
{
    const CasinoCraps *const craps = scene->state;
    *action = action_by(NO_SEAT, VERB_ROLL);
    return casino_craps_turn(craps) == NO_SEAT && !craps->bank.tournament.is_over &&
           seats_count_people(&scene->setup->seats) > 0;
}

/* Who wins on each total. */

/* One seat by its name, and a tie by the letters on their chips. Returns the column after. */
static int32_t draw_leaders(const Scene *scene, Canvas line, SeatSet leaders, int32_t room)
{
    const int32_t first = __builtin_ctz(leaders);
    if (leaders == 1U << first) {
        draw_seat_letter(scene, line, 0, 0, first);
        return room == 0 ? 1
                         : canvas_text(line, 0, 2, tone_of_seat(first),
                                       text_clipped(scene_short_name(scene, first), room - 2).text);
    }
    int32_t column = 0;
    for (int32_t seat = first; seat < MAX_SEATS; seat++)
        if (seats_have(leaders, seat)) {
            column = seat > first ? canvas_text(line, 0, column, TONE_TEXT, "=") : column;
            draw_seat_letter(scene, line, 0, column++, seat);
        }
    return room == 0 ? column : canvas_text(line, 0, column + 1, TONE_TEXT, C_("for first", "tie"));
}

/* In brief, the rolls follow the letters, with no name or chance. */
static void draw_outcome(const Scene *scene, Panel *panel, RollOutcome outcome, bool is_brief)
{
    enum { INDENT = 2 };
    const Canvas canvas = panel->canvas;
    const Canvas line = canvas_part(canvas, (Rect){panel->row, 0, 1, canvas.columns});
    const Phrase chance = phrase("%d/%d", __builtin_popcountll(outcome.rolls), DICE_OUTCOMES);
    const int32_t room =
        is_brief ? 0 : canvas_right(line, 0, line.columns, TONE_TEXT, chance.text) - 1;
    const int32_t end = draw_leaders(scene, line, outcome.leaders, room);
    int32_t column = is_brief ? end + 1 : canvas.columns;
    Phrase names[DICE_PAIRS];
    const int32_t count = roll_names(outcome.rolls, MEDIUM_SCREEN, names);
    for (int32_t i = 0; i < count; i++) {
        if (column + text_width(names[i].text) > canvas.columns) {
            panel->row++;
            column = INDENT;
        }
        column = canvas_text(canvas, panel->row, column, TONE_STRONG, names[i].text);
        column = canvas_text(canvas, panel->row, column, TONE_DIM, i + 1 < count ? ", " : "");
    }
    panel->row++;
}

static void draw_outcomes(const Scene *scene, Panel *panel, bool is_brief)
{
    RollOutcome outcomes[DICE_PAIRS];
    const int32_t count = roll_outcomes(scene->state, outcomes);
    panel_heading(panel, _("Next roll: who wins"));
    for (int32_t i = 0; i < count; i++)
        draw_outcome(scene, panel, outcomes[i], is_brief);
}

void draw_winners(const Scene *scene, Panel *panel)
{
    Panel trial = panel_for_measuring(panel);
    draw_outcomes(scene, &trial, false);
    draw_outcomes(scene, panel, panel_rows_left(&trial) < scene->coach_rows);
}
