#include "craps_board.h"

#include "tui/kit/banner.h"
#include "tui/kit/lettering.h"
#include "tui/kit/pixels.h"
#include "tui/kit/widgets.h"

enum {
    PUCK_COLUMNS = 6,
    WIDEST_BOX = 20,
    LEAST_DICE_ROWS = 9,
    MOST_DICE_ROWS = 19,
    BESIDE_DICE = 22
};
enum {
    TOTAL_COUNT = HIGHEST_TOTAL - 1,
    WAYS_ROWS = 2 + DIE_FACES,
    NARROWEST_WAY = 6,
    WIDEST_WAY = 11
};

typedef struct Layout {
    int32_t scale; /* Of the lettering. */
    Rect boxes;
    Rect dice;
    Rect beside;      /* The total and the call. */
    Rect words;       /* What wins now, or what has just happened. */
    int32_t ways_row; /* 0 where there is no room for them. */
} Layout;

static Layout lay_out(Canvas board)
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
    Layout layout = {scale, .boxes = {1 + spare / 4,
                                      max32(PUCK_COLUMNS, (board.columns - BOX_COUNT * box) / 2),
                                      box_rows, BOX_COUNT * box + 1}};
    layout.dice = (Rect){layout.boxes.row + box_rows + 1,
                         (board.columns - dice.columns - slack - beside + 1) / 2,
                         dice.rows + spare / 2, dice.columns + slack};
    layout.beside =
        (Rect){layout.dice.row, layout.dice.column + layout.dice.columns, layout.dice.rows, beside};
    /* A row more at the top keeps the lettering off the rail. */
    layout.words = (Rect){layout.dice.row + layout.dice.rows - 1, 0, word_rows + 1, board.columns};
    layout.ways_row = ways_rows > 0 ? board.rows - ways_rows : 0;
    return layout;
}

static Rect box_area(const Layout *layout, int32_t box)
{
    const int32_t width = (layout->boxes.columns - 1) / BOX_COUNT;
    return (Rect){layout->boxes.row, layout->boxes.column + box * width, layout->boxes.rows,
                  width + 1};
}

static Rect puck_place(const Layout *layout, int32_t point)
{
    const Rect box = box_area(layout, point == POINT_OFF ? 0 : box_of(point));
    if (point == POINT_OFF)
        return (Rect){box.row + box.rows / 2,
                      box.column - PUCK_COLUMNS / 2 - clamp32(box.column - PUCK_COLUMNS - 1, 0, 2),
                      layout->scale + 1, 1};
    return (Rect){box.row + box.rows - 1, box.column + box.columns / 2, layout->scale + 1, 1};
}

static void draw_boxes(const Scene *scene, Canvas board, const Layout *layout)
{
    const Craps *const craps = scene->state;
    const Craps *const before = scene_landing(scene, VERB_DICE) ? scene->motion.other_state : craps;
    for (int32_t box = 0; box < BOX_COUNT; box++) {
        const bool is_point = box_number(box) == craps->point;
        const Rect area = box_area(layout, box);
        const Canvas inside = canvas_part(
            board, (Rect){area.row + 1, area.column + 1, area.rows - 2, area.columns - 2});
        const Phrase number = phrase("%d", box_number(box));
        const int32_t width = large_width(board, number.text, layout->scale);
        draw_box(board, area, TONE_LINE);
        if (board.display->glyphs == GLYPHS_ASCII && layout->scale == 1)
            canvas_centred(inside, 1, is_point ? TONE_GOLD : TONE_STRONG, box_label(box).text);
        else if (width > 0 && width <= inside.columns)
            draw_large(inside, 0, (inside.columns - width) / 2, is_point ? TONE_GOLD : TONE_PRINT,
                       number.text, layout->scale);
        else
            draw_lettering(inside, (Rect){0, 0, inside.rows, inside.columns},
                           is_point ? TONE_GOLD : TONE_PRINT, number.text, 1);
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

static RollResult result_of(const Scene *scene)
{
    const Event *const roll = scene_roll(scene);
    const bool is_fresh = ((const Craps *)scene->state)->dice.first != 0;
    return roll != NULL && is_fresh ? roll_result(USUAL_BOXES, roll->number, dice_total(roll->dice))
                                    : ROLL_NOTHING;
}

static Tone tone_of_result(RollResult result)
{
    return result == ROLL_CRAPS || result == ROLL_SEVEN_OUT ? TONE_PRINT_RED
           : result == ROLL_NOTHING                         ? TONE_BRIGHT
                                                            : TONE_GOLD;
}

static void draw_total(const Scene *scene, Canvas area)
{
    const Event *const roll = scene_roll(scene);
    const RollResult result = result_of(scene);
    if (roll == NULL || !dice_are_valid(((const Craps *)scene->state)->dice))
        return;
    const int32_t scale = area.rows >= 13 && area.display->glyphs != GLYPHS_ASCII ? 3 : 2;
    const int32_t rows = (5 * scale + 1) / 2;
    int32_t row = (area.rows - rows - 3) / 2;
    draw_lettering(area, (Rect){row, 0, rows, area.columns}, tone_of_result(result),
                   phrase("%d", dice_total(roll->dice)).text, scale);
    row += rows + 1;
    for (const char *call = scene_call(scene, USUAL_BOXES); *call != '\0';)
        canvas_centred(area, row++, TONE_GOLD, text_wrap(&call, area.columns - 1).text);
    if (result != ROLL_NOTHING && result != ROLL_POINT_SET)
        canvas_centred(
            canvas_on(area, tone_of_seat(roll->seat)), row, TONE_BLACK,
            phrase(" %s ",
                   named_within(tone_of_result(result) == TONE_GOLD ? _("%s wins") : _("%s loses"),
                                scene_name(scene, roll->seat), area.columns - 3)
                       .text)
                .text);
}

static void draw_match_end(const Scene *scene, Canvas board, const Layout *layout)
{
    const Craps *const craps = scene->state;
    const int32_t winner = craps->seat_count > 1 ? craps_leader(craps) : NO_SEAT;
    const Tone ink = winner != NO_SEAT ? tone_of_seat(winner) : TONE_BRIGHT;
    const Phrase text =
        winner != NO_SEAT ? phrase(_("%s WINS"), lettering_capitals(scene_name(scene, winner)).text)
                          : phrase("%s", craps->seat_count > 1 ? _("A DRAW") : _("GAME OVER"));
    draw_lettering(board, layout->words, ink, text.text, layout->scale);
    if (winner != NO_SEAT)
        draw_confetti(board, ink, scene_settling(scene));
}

static void draw_words(const Scene *scene, Canvas board, const Layout *layout)
{
    static const char *const moments[] = {[ROLL_NATURAL] = N_("NATURAL!"),
                                          [ROLL_CRAPS] = N_("CRAPS"),
                                          [ROLL_POINT_MADE] = N_("WINNER!"),
                                          [ROLL_SEVEN_OUT] = N_("SEVEN OUT")};
    const Craps *const craps = scene->state;
    const RollResult result = result_of(scene);
    if (craps_is_over(craps)) {
        draw_match_end(scene, board, layout);
    } else if (moments[result] != NULL) {
        draw_lettering(board, layout->words,
                       result == ROLL_NATURAL ? TONE_BRIGHT : tone_of_result(result),
                       _(moments[result]), layout->scale);
        if (tone_of_result(result) == TONE_GOLD)
            draw_sparkles(board, (Rect){layout->dice.row, 0, layout->dice.rows, board.columns},
                          scene_settling(scene));
    } else {
        const int32_t row = layout->words.row + layout->words.rows / 2;
        const int32_t left = min32(layout->boxes.column, board.columns - layout->boxes.column -
                                                             layout->boxes.columns + 2);
        draw_box(board, (Rect){row - 1, left, 3, board.columns - 2 * left}, TONE_LINE);
        canvas_centred(board, row, TONE_PRINT,
                       craps->point == POINT_OFF
                           ? _("7 OR 11 WINS · 2, 3 OR 12 LOSES")
                           : phrase(_("%d WINS · 7 LOSES"), craps->point).text);
    }
}

void draw_craps_board(const Scene *scene, Canvas board)
{
    const Craps *const craps = scene->state;
    const Layout layout = lay_out(board);
    draw_back_wall(board, 0);
    draw_boxes(scene, board, &layout);
    if (layout.ways_row > 0)
        draw_ways(scene, board, layout.ways_row);
    draw_total(scene, canvas_part(board, layout.beside));
    draw_words(scene, board, &layout);
    draw_scene_dice(scene, board, 1, layout.dice, craps->dice, craps->shooter);
}
