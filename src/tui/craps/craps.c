/* The classic craps table. */
#include "craps_parts.h"
#include "felt/craps/classic.h"

enum { BOX_ROWS = 3, PUCK_MS = 300, BETWEEN_ROLLS_MS = 600, WIDEST_BOX = 16, ROLL_CHART_ROWS = 15 };

enum {
    TOTAL_COUNT = HIGHEST_TOTAL - 1,
    WAYS_ROWS = 2 + DIE_FACES,
    NARROWEST_WAY = 6,
    WIDEST_WAY = 10
};

static int32_t box_width(Canvas board)
{
    return min32((board.columns - PUCK_COLUMNS - 1) / BOX_COUNT, WIDEST_BOX);
}

static int32_t box_column(Canvas board, int32_t box)
{
    const int32_t row_width = BOX_COUNT * box_width(board);
    return max32(PUCK_COLUMNS + 1, (board.columns - row_width) / 2) + box * box_width(board);
}

static int32_t puck_column(Canvas board, int32_t point)
{
    if (point == POINT_OFF)
        return box_column(board, 0) - PUCK_COLUMNS - 1;
    return box_column(board, box_of(point)) + (box_width(board) - PUCK_COLUMNS + 1) / 2;
}

static void draw_boxes(const Scene *scene, Canvas board, int32_t top)
{
    const Craps *const craps = scene->state;
    const Craps *const before = scene_landing(scene, VERB_DICE) ? scene->motion.other_state : craps;
    for (int32_t box = 0; box < BOX_COUNT; box++) {
        const bool is_point = box_number(box) == craps->point;
        const Rect area = {top, box_column(board, box), BOX_ROWS, box_width(board)};
        draw_outline(board, area, is_point ? TONE_GOLD : TONE_LINE);
        canvas_centred(canvas_part(board, area), 1, is_point ? TONE_GOLD : TONE_PRINT,
                       box_label(box).text);
    }
    draw_scene_puck(scene, board, top, puck_column(board, before->point),
                    puck_column(board, craps->point), craps->point != POINT_OFF);
}

/* All 36 rolls under their totals, with what each total would do now. */
static void draw_ways(const Scene *scene, Canvas board, int32_t top)
{
    const Craps *const craps = scene->state;
    const int32_t width = clamp32(board.columns / (TOTAL_COUNT + 2), NARROWEST_WAY, WIDEST_WAY);
    const int32_t left = (board.columns - TOTAL_COUNT * width) / 2;
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++) {
        const RollResult result = roll_result(USUAL_BOXES, craps->point, total);
        const bool wins = result == ROLL_NATURAL || result == ROLL_POINT_MADE;
        const bool loses = result == ROLL_CRAPS || result == ROLL_SEVEN_OUT;
        const char *const effect = wins                       ? C_("a total", "wins")
                                   : loses                    ? C_("a total", "loses")
                                   : result == ROLL_POINT_SET ? C_("craps", "point")
                                                              : "";
        const Canvas column =
            canvas_part(board, (Rect){top, left + (total - 2) * width, WAYS_ROWS, width - 1});
        const Canvas head = canvas_patch(column, (Rect){0, 0, 2, column.columns},
                                         wins    ? TONE_WIN
                                         : loses ? TONE_LOSS
                                                 : TONE_BAND);
        canvas_centred(head, 0, wins || loses ? TONE_ON_COLOR : TONE_STRONG,
                       phrase("%d", total).text);
        canvas_centred(head, 1, wins || loses ? TONE_ON_COLOR : TONE_PRINT, effect);
        for (int32_t way = 0; way < dice_ways(total); way++) {
            const int32_t first = max32(1, total - DIE_FACES) + way;
            const bool rolled = !scene_in_flight(scene, VERB_DICE) &&
                                dice_total(craps->dice) == total && craps->dice.first == first;
            canvas_centred(column, 2 + way, rolled ? TONE_GOLD : TONE_PRINT,
                           phrase(rolled ? "[%d+%d]" : "%d+%d", first, total - first).text);
        }
    }
}

static Phrase reason_for(const Event *roll)
{
    switch (roll_result(USUAL_BOXES, roll->number, dice_total(roll->dice))) {
    case ROLL_NATURAL: return phrase(_("a natural %d"), dice_total(roll->dice));
    case ROLL_CRAPS: return phrase(_("craps, %d"), dice_total(roll->dice));
    case ROLL_POINT_MADE: return phrase(_("made the point, %d"), roll->number);
    default: return phrase(_("a 7 before the %d"), roll->number);
    }
}

/* As much of the shooter's name as leaves a banner room for its longest ending. */
static Phrase banner_name(const Scene *scene, int32_t seat, int32_t columns)
{
    enum { BANNER_MARGINS = 12 };
    const int32_t ending = text_width(phrase(_("%s loses"), "").text) +
                           text_width(phrase(_("made the point, %d"), 10).text);
    return text_clipped(scene_name(scene, seat), columns - BANNER_MARGINS - ending);
}

/* False if no game has just been decided. */
static bool draw_result(const Scene *scene, Canvas board, int32_t row)
{
    const Craps *const craps = scene->state;
    const int32_t last = log_find_last(scene->log, EVENT_ROLLED, scene->log->count);
    if (last < 0 || craps->games == 0 || craps->point != POINT_OFF || craps->rolling)
        return false;
    const Event *const roll = &scene->log->at[last];
    const bool won = scene->log->at[last + 1].kind == EVENT_WON;
    const Phrase name = banner_name(scene, roll->seat, board.columns);
    if (!craps_is_over(craps)) {
        draw_banner(board, row, won ? TONE_WIN : TONE_LOSS,
                    phrase(won ? _("%s wins") : _("%s loses"), name.text).text,
                    reason_for(roll).text, false);
        return true;
    }
    const int32_t leader = craps_leader(craps);
    const Phrase match = craps->seat_count > 1 ? describe_match(leader, &scene->voice)
                                               : phrase(_("Match over: %1$s won, %2$s lost"),
                                                        phrase("%" PRId64, craps->wins[0]).text,
                                                        phrase("%" PRId64, craps->losses[0]).text);
    const char *const ending =
        won ? _("%1$s wins the last game: %2$s") : _("%1$s loses the last game: %2$s");
    draw_banner(board, row, leader == NO_SEAT ? TONE_PUSH : TONE_WIN, match.text,
                phrase(ending, name.text, reason_for(roll).text).text, true);
    return true;
}

static void draw_history(const Scene *scene, Canvas board, int32_t row)
{
    enum { ROLL_COLUMNS = 5 };
    int32_t rolls[64];
    int32_t count = 0;
    const int32_t most = min32(COUNT_OF(rolls), board.columns / ROLL_COLUMNS);
    for (int32_t end = log_find_last(scene->log, EVENT_ROLLED, scene->log->count);
         end >= 0 && count < most; end = log_find_last(scene->log, EVENT_ROLLED, end))
        rolls[count++] = end;
    for (int32_t i = 0; i < count; i++) {
        const Dice dice = scene->log->at[rolls[count - 1 - i]].dice;
        canvas_text(board, row, 1 + i * ROLL_COLUMNS, i == count - 1 ? TONE_STRONG : TONE_PRINT,
                    phrase("%d+%d", dice.first, dice.second).text);
    }
}

static void draw_board(const Scene *scene, Canvas board)
{
    const Craps *const craps = scene->state;
    Throw throw = {.size = dice_size_within(board, board.rows - 18)};
    const Rect die = die_area(board, throw.size, 0, 0);
    /* Wall, boxes, dice, call, banner, name plate and history, with the spare rows between. */
    const int32_t spare =
        max32(0, board.rows - (1 + BOX_ROWS + die.rows + 1 + 1 + BANNER_ROWS + 2));
    const bool shows_ways = spare > WAYS_ROWS + 1 && board.columns >= TOTAL_COUNT * NARROWEST_WAY;
    const int32_t ways_rows = shows_ways ? WAYS_ROWS + 1 : 0;
    const int32_t air = spare - ways_rows;
    const int32_t dice_row = 1 + BOX_ROWS + ways_rows + air * 3 / 5;
    const int32_t call_row = dice_row + die.rows + 1 + air / 8;
    const int32_t banner_row = call_row + 1 + air / 8;
    throw.rest[0] = die_area(board, throw.size, dice_row, board.columns / 2 - die.columns - 1);
    throw.rest[1] = die_area(board, throw.size, dice_row + 1, board.columns / 2 + 2);

    canvas_repeat(board, (Rect){0, 0, 1, board.columns}, TONE_LINE, L'▼');
    draw_boxes(scene, board, 1 + air / 8);
    if (shows_ways)
        draw_ways(scene, board, 2 + BOX_ROWS + air / 4);
    if (dice_are_valid(craps->dice))
        canvas_centred(board, call_row, TONE_GOLD, scene_call(scene));
    if (!draw_result(scene, board, banner_row))
        canvas_centred(board, banner_row + 1, TONE_PRINT,
                       craps->point == POINT_OFF
                           ? _("7 OR 11 WINS · 2, 3 OR 12 LOSES")
                           : phrase(_("%d WINS · 7 LOSES"), craps->point).text);
    draw_history(scene, board, board.rows - 2);
    if (!craps_is_over(craps)) {
        const Canvas plate =
            canvas_patch(board, (Rect){board.rows - 1, 0, 1, board.columns}, TONE_FOCUS);
        const Phrase shooter = named_within(_("%s has the dice"), scene_name(scene, craps->shooter),
                                            board.columns - 5);
        canvas_centred(plate, 0, TONE_STRONG, phrase("▸ %s", shooter.text).text);
    }
    draw_scene_dice(scene, board, &throw, craps->dice);
}

static void draw_roll_chart(const Scene *scene, Panel *panel)
{
    const int64_t *const rolls = scene->tally->rolls;
    const int32_t room = panel->canvas.columns - 8;
    int64_t most = room;
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++)
        most = max64(most, rolls[total]);
    panel_heading(panel, _("Rolls"));
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++) {
        draw_bar(panel->canvas, panel->row, 3, room, (double)rolls[total] / (double)most,
                 total == 7 ? TONE_GOLD : TONE_PRINT);
        panel_row(panel, TONE_TEXT, phrase("%2d", total).text, TONE_DIM,
                  rolls[total] > 0 ? phrase("%" PRId64, rolls[total]).text : "");
    }
}

static void draw_panel(const Scene *scene, Panel *panel)
{
    const Craps *const craps = scene->state;
    const char *const won = C_("games", "won");
    const char *const lost = C_("games", "lost");
    panel_heading(panel, _("Score"));
    canvas_right(panel->canvas, panel->row - 1, panel->canvas.columns, TONE_DIM,
                 phrase(" %s %s", won, lost).text);
    for (int32_t seat = 0; seat < craps->seat_count; seat++) {
        const bool shooting = CRAPS_GAME.turn(craps) == seat;
        panel_row(panel, shooting ? TONE_STRONG : TONE_TEXT,
                  phrase("%s %s", shooting ? "▸" : " ", scene_name(scene, seat)).text, TONE_STRONG,
                  phrase("%*" PRId64 " %*" PRId64, text_width(won), craps->wins[seat],
                         text_width(lost), craps->losses[seat])
                      .text);
    }
    if (panel_rows_left(panel) >= ROLL_CHART_ROWS) /* With some left for the coach or the log. */
        draw_roll_chart(scene, panel);
}

static Phrase status(const Scene *scene)
{
    const Craps *const craps = scene->state;
    const Phrase round = phrase("%" PRId64, craps_round(craps));
    if (craps->round_limit == NO_ROUND_LIMIT)
        return phrase(_("round %s"), round.text);
    return phrase(_("round %1$s of %2$d"), round.text, craps->round_limit);
}

static Phrase caption(const Scene *scene)
{
    const Craps *const craps = scene->state;
    if (craps_is_over(craps))
        return phrase(_("The match is over"));
    return craps->point == POINT_OFF ? phrase(_("Coming out"))
                                     : phrase(_("The point is %d"), craps->point);
}

static int32_t duration(const Scene *scene)
{
    const Craps *const craps = scene->state;
    if (scene_in_flight(scene, VERB_DICE))
        return THROW_MS;
    if (!scene_landing(scene, VERB_DICE))
        return 0;
    const Craps *const before = scene->motion.other_state;
    return craps->rolling ? BETWEEN_ROLLS_MS : craps->point != before->point ? PUCK_MS : 0;
}

static void draw_picture(Canvas canvas)
{
    draw_pair(canvas, (Dice){4, 3});
}

const View CRAPS_VIEW = {
    .game = &CRAPS_GAME,
    .places = PLACE_CRAPS,
    .label = N_("Craps"),
    .resume_label = N_("Continue craps: %s"),
    .blurb =
        N_("One to six players take turns with the dice. Make your point before a seven comes."),
    .buttons = (const Hotkey[]){HOTKEY_ROLL, HOTKEY_PLAY, HOTKEY_REMATCH, HOTKEY_NONE},
    .draw_board = draw_board,
    .draw_panel = draw_panel,
    .draw_picture = draw_picture,
    .status = status,
    .caption = caption,
    .duration = duration,
    .frames = 19,
};
