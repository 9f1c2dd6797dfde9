/* The dice, their total, and the moments that they make. */
#include "casino_craps.h"
#include "tui/kit/banner.h"
#include "tui/kit/lettering.h"

typedef struct Moment {
    const char *word;
    Tone paper;
    Tone ink;
    bool sparkles;
} Moment;

static const Moment *moment_of(RollResult result)
{
    static const Moment natural = {N_("NATURAL!"), TONE_CARD, TONE_BLACK, true};
    static const Moment winner = {N_("WINNER!"), TONE_YELLOW, TONE_BLACK, true};
    static const Moment craps = {N_("CRAPS"), TONE_CHIP_BLACK, TONE_PRINT_RED, false};
    static const Moment out = {N_("SEVEN OUT"), TONE_LOSS, TONE_ON_COLOR, false};
    return result == ROLL_NATURAL      ? &natural
           : result == ROLL_POINT_MADE ? &winner
           : result == ROLL_CRAPS      ? &craps
           : result == ROLL_SEVEN_OUT  ? &out
                                       : NULL;
}

/* A roll that decides the line leaves COME closed and bare, so its band carries the word. */
void draw_roll_moment(const Felt *felt)
{
    const Moment *const moment = moment_of(fresh_result(felt->scene));
    const Zone *const come = layout_find(&felt->layout, SPOT_COME);
    const double progress = scene_settling(felt->scene);
    const bool gains = last_roll_net(felt->scene, felt->seat).gain > 0;
    const bool is_wanted = felt->scene->board_focus && felt->cursor->target == SPOT_COME;
    if (gains && progress < 1)
        draw_sparkles(felt->board, (Rect){1, 0, felt->board.rows - 2, felt->board.columns},
                      progress);
    if (moment == NULL || come == NULL || is_wanted)
        return;
    const Rect area = come->area;
    const int32_t shut =
        between(area.columns / 2, 0, ease_out(progress < 0.3 ? progress / 0.3 : 1));
    const Canvas band = canvas_patch(
        felt->board, (Rect){area.row, area.column + shut, area.rows, area.columns - 2 * shut},
        moment->paper);
    const Rect word = draw_lettering(band, (Rect){0, -shut, area.rows, area.columns}, moment->ink,
                                     _(moment->word), 2);
    for (int32_t gap = 3; moment->sparkles && gap < word.column; gap += 4) {
        canvas_rune(band, area.rows / 2, word.column - gap, moment->ink, L'★');
        canvas_rune(band, area.rows / 2, column_after(word) + gap - 1, moment->ink, L'★');
    }
}

static void draw_total(const Felt *felt, Rect area)
{
    const RollResult result = fresh_result(felt->scene);
    draw_lettering(felt->board, area,
                   result == ROLL_CRAPS || result == ROLL_SEVEN_OUT ? TONE_PRINT_RED
                   : result == ROLL_NOTHING                         ? TONE_BRIGHT
                                                                    : TONE_GOLD,
                   phrase("%d", dice_total(scene_roll(felt->scene)->dice)).text,
                   area.columns >= 14 ? 2 : 1);
}

/* The stickman's call, and under it the net, if a row is left. */
static void draw_call(const Felt *felt, Canvas area)
{
    const Net net = last_roll_net(felt->scene, felt->seat);
    int32_t row = 0;
    for (const char *call = scene_call(felt->scene, scene_plan(felt->scene).numbers);
         *call != '\0' && row < area.rows;)
        canvas_centred(area, row++, TONE_GOLD, text_wrap(&call, area.columns).text);
    if (net.bets > 0)
        canvas_centred(canvas_on(area, paper_of_gain(net.gain)), row, TONE_ON_COLOR,
                       phrase(" %s ", net.gain != 0
                                          ? money_within(net.gain, true, area.columns - 2).text
                                          : C_("no gain or loss", "even"))
                           .text);
}

void draw_dice_corner(const Felt *felt)
{
    enum { SMALL_TOTAL = 8, LARGE_TOTAL = 16, NARROW_SIDE = 11, WIDE = 52 };
    enum { LEAST_WITH_SIDE = 41, LEAST_WITH_FOOT = 10 }; /* Columns, and rows. */
    const Rect corner = felt->layout.corner;
    Rect dice = corner;
    Rect total;
    Rect call;
    if (corner.rows < LEAST_WITH_FOOT ||
        (corner.columns >= LEAST_WITH_SIDE && 2 * corner.columns >= 5 * corner.rows)) {
        const int32_t side = corner.columns >= WIDE ? LARGE_TOTAL : NARROW_SIDE;
        const int32_t rows = side == LARGE_TOTAL ? 2 * LARGE_ROWS : LARGE_ROWS + 1;
        dice.columns -= side;
        total = (Rect){corner.row + max32(0, corner.rows - rows - 4) / 2, column_after(dice), rows,
                       side};
        call = (Rect){row_after(total), total.column, row_after(corner) - row_after(total), side};
    } else {
        /* The smallest board's rack runs under the call. */
        const bool shares =
            column_after(layout_find(&felt->layout, TARGET_TAKE)->area) > corner.column;
        dice.rows -= LARGE_ROWS + (corner.rows > 12);
        total = (Rect){row_after(dice), column_after(corner) - SMALL_TOTAL - 1, LARGE_ROWS,
                       SMALL_TOTAL};
        call = (Rect){total.row, corner.column, row_after(corner) - total.row - shares,
                      total.column - corner.column};
    }
    if (scene_roll(felt->scene) != NULL) {
        draw_total(felt, total);
        draw_call(felt, canvas_part(felt->board, call));
    }
    draw_scene_dice(felt->scene, felt->board, 1, dice, felt->craps->dice, felt->craps->shooter);
}
