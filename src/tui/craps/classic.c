/* The view of the classic table: its felt, its panel, and how long its motions take. */
#include "felt/craps/classic.h"
#include "both_tables.h"
#include "classic_recap.h"
#include "layout.h"
#include "tui/kit/banner.h"
#include "tui/kit/lettering.h"
#include "tui/kit/widgets.h"
#include "tui/table/face.h"
#include "tui/table/match.h"

enum { SETTLING_MS = 350, RESULT_MS = 700, CONFETTI_MS = 1400, CHART_ROWS = 3 };
enum { PUCK_COLUMNS = 6, WIDEST_BOX = 20, BESIDE_DICE = 22 };
enum { LEAST_DICE_ROWS = 9, MOST_DICE_ROWS = 19 };
enum { WAYS_ROWS = 2 + DIE_FACES, NARROWEST_WAY = 6, WIDEST_WAY = 11 };

typedef struct ClassicLayout {
    int32_t scale; /* Of the lettering. */
    Rect boxes;
    Rect dice;
    Rect beside;      /* The total and the stickman's words. */
    Rect words;       /* What wins now, or what has just happened. */
    int32_t ways_row; /* 0 where there is no room for them. */
} ClassicLayout;

static ClassicLayout lay_out(Canvas board)
{
    const int32_t scale = board.rows >= 42 && board.columns >= 112 ? 2 : 1;
    const int32_t margins = PUCK_COLUMNS * (board.columns < 70 ? 1 : scale + 1);
    const int32_t box = min32((board.columns - margins - 1) / BOX_COUNT, WIDEST_BOX);
    const int32_t word_rows = scale == 1 ? LARGE_ROWS : 5;
    const int32_t box_rows = scale == 2 ? 9 : board.rows >= 24 ? 6 : 5;
    int32_t spare = board.rows - 2 - box_rows - word_rows - LEAST_DICE_ROWS;
    const int32_t ways_rows =
        spare >= WAYS_ROWS + 3 && board.columns >= TOTAL_COUNT * NARROWEST_WAY ? WAYS_ROWS + 1 : 0;
    Rect dice = dice_room(board, clamp32(LEAST_DICE_ROWS + spare - ways_rows, 0, MOST_DICE_ROWS),
                          board.columns - BESIDE_DICE - 2);
    dice.rows = max32(dice.rows, LEAST_DICE_ROWS);
    spare -= ways_rows + dice.rows - LEAST_DICE_ROWS;
    const int32_t beside = clamp32(board.columns - dice.columns - 6, BESIDE_DICE, 34);
    const int32_t slack = clamp32(board.columns - dice.columns - beside - 1, 0, 8);
    ClassicLayout layout = {
        scale, .boxes = {1 + spare / 4, max32(PUCK_COLUMNS, (board.columns - BOX_COUNT * box) / 2),
                         box_rows, BOX_COUNT * box + 1}};
    layout.dice = (Rect){layout.boxes.row + box_rows + 1,
                         (board.columns - dice.columns - slack - beside + 1) / 2,
                         dice.rows + spare / 2, dice.columns + slack};
    layout.beside = (Rect){layout.dice.row, column_after(layout.dice), layout.dice.rows, beside};
    /* A row more at the top keeps the lettering off the rail. */
    layout.words = (Rect){row_after(layout.dice) - 1, 0, word_rows + 1, board.columns};
    layout.ways_row = ways_rows > 0 ? board.rows - ways_rows : 0;
    return layout;
}

static Rect box_area(const ClassicLayout *layout, int32_t box)
{
    const int32_t width = (layout->boxes.columns - 1) / BOX_COUNT;
    return (Rect){layout->boxes.row, layout->boxes.column + box * width, layout->boxes.rows,
                  width + 1};
}

static Rect puck_place(const ClassicLayout *layout, int32_t point)
{
    const Rect box = box_area(layout, totals_count(USUAL_BOXES & (TOTAL(point) - 1)));
    if (point == POINT_OFF)
        return (Rect){box.row + box.rows / 2,
                      box.column - PUCK_COLUMNS / 2 - clamp32(box.column - PUCK_COLUMNS - 1, 0, 2),
                      layout->scale + 1, 1};
    return (Rect){row_after(box) - 1, middle_column(box), layout->scale + 1, 1};
}

static void draw_boxes(const Scene *scene, Canvas board, const ClassicLayout *layout)
{
    const Craps *const craps = scene->state;
    const Craps *const before = scene_landing(scene, VERB_DICE) ? scene->motion.other_state : craps;
    for (int32_t box = 0; box < BOX_COUNT; box++) {
        const int32_t total = totals_at(USUAL_BOXES, box);
        const bool is_point = total == craps->point;
        const Rect area = box_area(layout, box);
        const Canvas inside = canvas_part(board, rect_grown(area, -1));
        const Tone ink = is_point ? TONE_GOLD : TONE_PRINT;
        const Phrase number = phrase("%d", total);
        const int32_t width = large_width(board, number.text, layout->scale);
        draw_box(board, area, TONE_LINE);
        if (board.display->glyphs == GLYPHS_ASCII && layout->scale == 1)
            canvas_centred(inside, 1, is_point ? TONE_GOLD : TONE_STRONG, box_label(total).text);
        else if (width > 0 && width <= inside.columns)
            draw_large(inside, inside.rows > LARGE_ROWS, (inside.columns - width) / 2, ink,
                       number.text, layout->scale);
        else
            draw_lettering(inside, (Rect){0, 0, inside.rows, inside.columns}, ink, number.text, 1);
    }
    draw_scene_puck(scene, board, puck_place(layout, before->point),
                    puck_place(layout, craps->point), craps->point != POINT_OFF);
}

/* All 36 rolls under their totals, with what each total would do now. */
static void draw_ways(const Scene *scene, Canvas board, int32_t top)
{
    const Craps *const craps = scene->state;
    const int32_t width = clamp32(board.columns / (TOTAL_COUNT + 2), NARROWEST_WAY, WIDEST_WAY);
    const int32_t left = (board.columns - TOTAL_COUNT * width) / 2;
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++) {
        const RollResult result = roll_result(USUAL_BOXES, craps->point, total);
        const bool wins = roll_wins(result);
        const bool loses = roll_loses(result);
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

/* NULL while the dice are in the air, and until a match's first roll. */
static const Event *roll_on_table(const Scene *scene)
{
    return dice_are_valid(((const Craps *)scene->state)->dice) ? scene_roll(scene) : NULL;
}

static void draw_total(const Scene *scene, Canvas area)
{
    const Event *const roll = roll_on_table(scene);
    if (roll == NULL)
        return;
    const RollResult result = result_of_roll(roll, USUAL_BOXES);
    const int32_t scale = area.rows >= 13 && area.display->glyphs != GLYPHS_ASCII ? 3 : 2;
    const int32_t rows = (5 * scale + 1) / 2;
    int32_t row = (area.rows - rows - 3) / 2;
    draw_lettering(area, (Rect){row, 0, rows, area.columns}, tone_of_roll(result),
                   phrase("%d", dice_total(roll->dice)).text, scale);
    row = draw_announcement(scene, area, row + rows + 1, area.columns - 2, USUAL_BOXES);
    const Phrase whose = phrase_with_name(roll_wins(result) ? _("%s wins") : _("%s loses"),
                                          scene_short_name(scene, roll->seat), area.columns - 2);
    if (roll_wins(result) || roll_loses(result))
        canvas_centred(canvas_on(area, tone_of_seat(roll->seat)), row, TONE_BLACK,
                       phrase(" %s ", whose.text).text);
}

static void draw_match_end(const Scene *scene, Canvas board, const ClassicLayout *layout)
{
    const Craps *const craps = scene->state;
    const int32_t winner = craps->seat_count > 1 ? craps_leader(craps) : NO_SEAT;
    const Tone ink = winner != NO_SEAT ? tone_of_seat(winner) : TONE_BRIGHT;
    const Phrase text =
        winner != NO_SEAT
            ? phrase(_("%s WINS"), lettering_capitals(scene_short_name(scene, winner)).text)
            : phrase("%s", craps->seat_count > 1 ? _("A DRAW") : _("GAME OVER"));
    draw_lettering(board, layout->words, ink, text.text, layout->scale);
    if (winner != NO_SEAT)
        draw_confetti(board, ink, scene_settling(scene));
}

static void draw_words(const Scene *scene, Canvas board, const ClassicLayout *layout)
{
    const Craps *const craps = scene->state;
    const Event *const roll = roll_on_table(scene);
    const RollResult result = roll != NULL ? result_of_roll(roll, USUAL_BOXES) : ROLL_NOTHING;
    if (craps_is_over(craps)) {
        draw_match_end(scene, board, layout);
    } else if (roll_banner_word(result) != NULL) {
        draw_lettering(board, layout->words,
                       result == ROLL_NATURAL ? TONE_BRIGHT : tone_of_roll(result),
                       roll_banner_word(result), layout->scale);
        if (roll_wins(result))
            draw_sparkles(board, (Rect){layout->dice.row, 0, layout->dice.rows, board.columns},
                          scene_settling(scene));
    } else {
        const int32_t row = layout->words.row + layout->words.rows / 2;
        const int32_t left =
            min32(layout->boxes.column, board.columns - column_after(layout->boxes) + 2);
        draw_box(board, (Rect){row - 1, left, 3, board.columns - 2 * left}, TONE_LINE);
        canvas_centred(board, row, TONE_PRINT,
                       craps->point == POINT_OFF
                           ? _("7 OR 11 WINS · 2, 3 OR 12 LOSES")
                           : phrase(_("%d WINS · 7 LOSES"), craps->point).text);
    }
}

static void draw_board(const Scene *scene, Canvas board)
{
    const Craps *const craps = scene->state;
    const ClassicLayout layout = lay_out(board);
    draw_back_wall(board);
    draw_boxes(scene, board, &layout);
    if (layout.ways_row > 0)
        draw_ways(scene, board, layout.ways_row);
    draw_total(scene, canvas_part(board, layout.beside));
    draw_words(scene, board, &layout);
    draw_scene_dice(scene, board, layout.dice, craps->dice, craps->shooter);
}

static void draw_roll_chart(const Scene *scene, Panel *panel)
{
    const int64_t *const rolls = scene->tally->rolls;
    const int32_t rows = CHART_ROWS * (1 + panel->canvas.rows / 32) + 1;
    /* Until there have been 36 rolls, the shape is that of the first 36. */
    draw_totals_chart(
        canvas_part(panel->canvas, (Rect){panel->row, 0, rows, panel->canvas.columns}), rolls,
        max64(tally_roll_count(rolls), DICE_OUTCOMES));
    panel->row += rows;
}

/* Of the games that the match gives each player. */
static int64_t games_left(const Craps *craps, int32_t seat)
{
    return craps->round_limit - craps->wins[seat] - craps->losses[seat];
}

static bool is_match(const Craps *craps)
{
    return craps->seat_count > 1 && craps->round_limit != NO_ROUND_LIMIT;
}

/* How near a player is to winning the match. */
static Phrase standing(const Craps *craps, int32_t seat)
{
    int64_t best = 0;
    int64_t best_possible = 0;
    for (int32_t other = 0; other < craps->seat_count; other++)
        if (other != seat) {
            best = max64(best, craps->wins[other]);
            best_possible = max64(best_possible, craps->wins[other] + games_left(craps, other));
        }
    const int64_t lead = craps->wins[seat] - best;
    if (!is_match(craps) || craps->games == 0)
        return phrase_empty();
    if (craps->wins[seat] > best_possible)
        return phrase("%s", craps_is_over(craps) ? _("the winner") : _("sure to win"));
    if (lead + games_left(craps, seat) < 0 && !craps_is_over(craps))
        return phrase("%s", _("cannot win"));
    return lead == 0  ? phrase("%s", _("level"))
           : lead > 0 ? phrase(_("%s ahead"), grouped(lead).text)
                      : phrase(_("%s behind"), grouped(-lead).text);
}

/* A mark for each game won, lost and to come; or, where those would not fit, the number lost. */
static void draw_games(Canvas canvas, const Craps *craps, int32_t seat)
{
    if (craps->round_limit == NO_ROUND_LIMIT || craps->round_limit > canvas.columns) {
        canvas_text(canvas, 0, 0, TONE_DIM,
                    phrase(_("%s lost"), grouped(craps->losses[seat]).text).text);
        return;
    }
    const int32_t step = 2 * craps->round_limit - 1 <= canvas.columns ? 2 : 1;
    for (int32_t game = 0; game < craps->round_limit; game++) {
        const bool is_won = game < craps->wins[seat];
        const bool is_lost = !is_won && game < craps->wins[seat] + craps->losses[seat];
        canvas_rune(canvas, 0, step * game,
                    is_won    ? tone_of_seat(seat)
                    : is_lost ? TONE_BAD
                              : TONE_DIM,
                    is_won    ? L'●'
                    : is_lost ? 'x'
                              : L'○');
    }
}

/* In 1, 2 or 1 + LARGE_ROWS rows. Whoever has the dice is lit. */
static void draw_player(const Scene *scene, Canvas area, int32_t seat)
{
    const Craps *const craps = scene->state;
    const bool shoots = CRAPS_GAME.rules.turn(craps) == seat && !craps_is_over(craps);
    const Phrase wins = phrase("%" PRId64, craps->wins[seat]);
    const Phrase place = standing(craps, seat);
    const int32_t numeral = area.rows > LARGE_ROWS ? large_width(area, wins.text, 1) : 0;
    const Phrase name = phrase("%s %s", shoots ? "▸" : " ", scene_short_name(scene, seat));
    /* The light stops short of a large numeral, which has the same colour. */
    const int32_t lit = numeral > 0 ? min32(text_width(name.text) + 1, area.columns) : area.columns;
    Panel head = {.canvas = canvas_patch(area, (Rect){0, 0, 1, lit},
                                         shoots ? tone_of_seat(seat) : area.paper)};
    panel_row(&head, shoots ? TONE_BLACK : tone_of_seat(seat), name.text,
              shoots ? TONE_BLACK : TONE_STRONG, numeral > 0 ? "" : wins.text);
    int32_t end = area.columns;
    if (numeral > 0) {
        draw_large(area, 2, end - numeral, tone_of_seat(seat), wins.text, 1);
        canvas_text(area, 2, 2, TONE_TEXT, place.text);
        end -= numeral;
    } else {
        end = canvas_right(area, 1, end, TONE_TEXT, place.text);
    }
    draw_games(canvas_part(area, (Rect){1, 2, 1, end - 3}), craps, seat);
}

static void draw_panel(const Scene *scene, Panel *panel)
{
    enum { OTHER_ROWS = 10, SPARE_ROWS = 2 }; /* The record, the rolls and the coach need these. */
    const Craps *const craps = scene->state;
    panel_heading(panel, _("Score"));
    canvas_right(panel->canvas, panel->row - 1, panel->canvas.columns, TONE_DIM,
                 phrase(" %s", C_("games", "won")).text);
    const int32_t room = panel_rows_left(panel) - OTHER_ROWS;
    const int32_t rows = room - SPARE_ROWS >= (1 + LARGE_ROWS) * craps->seat_count ? 1 + LARGE_ROWS
                         : room >= 2 * craps->seat_count                           ? 2
                                                                                   : 1;
    for (int32_t seat = 0; seat < craps->seat_count; seat++, panel->row += rows)
        draw_player(scene,
                    canvas_part(panel->canvas, (Rect){panel->row, 0, rows, panel->canvas.columns}),
                    seat);
    if (is_match(craps))
        draw_match_record(scene, panel);
    draw_recent_rolls(scene, panel, USUAL_BOXES);
    if (panel_rows_left(panel) >= 3 * CHART_ROWS) /* With some left for the coach. */
        draw_roll_chart(scene, panel);
}

static Phrase status(const Scene *scene)
{
    const Craps *const craps = scene->state;
    const Phrase round = phrase("%" PRId64, craps_round(craps));
    if (craps->round_limit == NO_ROUND_LIMIT)
        return phrase(_("round %s"), round.text);
    if (craps_round(craps) > craps->rounds)
        return phrase(_("play-off, round %s"), round.text);
    return phrase(_("round %1$s of %2$d"), round.text, craps->round_limit);
}

static Phrase caption(const Scene *scene)
{
    enum { WIDEST_CAPTION = 48 };
    const Craps *const craps = scene->state;
    if (craps_is_over(craps))
        return phrase("%s", _("The match is over"));
    return phrase_with_name(_("▸ %s has the dice"), scene_short_name(scene, craps->shooter),
                            WIDEST_CAPTION);
}

static int32_t duration(const Scene *scene)
{
    const Craps *const craps = scene->state;
    if (scene_in_flight(scene, VERB_DICE))
        return THROW_MS;
    if (!scene_landing(scene, VERB_DICE))
        return 0;
    const Craps *const before = scene->motion.other_state;
    if (craps_is_over(craps))
        return CONFETTI_MS;
    return craps->rolling || craps->games != before->games ? RESULT_MS
           : craps->point != before->point                 ? SETTLING_MS
                                                           : 0;
}

static void draw_picture(Canvas canvas)
{
    draw_pair(canvas, (Dice){4, 3});
}

const View CRAPS_VIEW = {
    .game = &CRAPS_GAME,
    .label = N_("Craps"),
    .resume_label = N_("Continue craps: %s"),
    .blurb =
        N_("One to six players take turns with the dice. Make your point before a seven comes."),
    .buttons = (const Hotkey[]){HOTKEY_ROLL, HOTKEY_PLAY, HOTKEY_WATCH, HOTKEY_REMATCH,
                                HOTKEY_RECAP, HOTKEY_CHANGE, HOTKEY_NONE},
    .draw_board = draw_board,
    .draw_recap = draw_craps_recap,
    .draw_panel = draw_panel,
    .draw_picture = draw_picture,
    .status = status,
    .caption = caption,
    .duration = duration,
    .advice_is_percent = true,
    .landmarks = CRAPS_LANDMARKS,
};
