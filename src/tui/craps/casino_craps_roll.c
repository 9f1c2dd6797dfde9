/* The dice, their total, and the moments that they make. */
#include "casino_craps.h"
#include "tui/kit/lettering.h"
#include "tui/table/moments.h"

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
void draw_moment(const Felt *felt)
{
    const Moment *const moment = moment_of(fresh_result(felt->scene));
    const Zone *const come = layout_find(&felt->layout, SPOT_COME);
    const double progress = scene_settling(felt->scene);
    const bool gains = last_roll_net(felt->scene, felt->seat).gain > 0;
    const bool is_wanted = felt->scene->board_focus && felt->cursor->target == SPOT_COME;
    if (gains && progress < 1)
        draw_sparkles(felt->board, (Rect){1, 0, felt->board.rows - 2, felt->board.columns}, progress);
    if (moment == NULL || come == NULL || is_wanted)
        return;
    const Rect area = come->area;
    const int32_t shut = between(area.columns / 2, 0, ease_out(progress < 0.3 ? progress / 0.3 : 1));
    const Canvas band = canvas_patch(felt->board, (Rect){area.row, area.column + shut, area.rows, area.columns - 2 * shut}, moment->paper);
    const Rect word = draw_lettering(band, (Rect){0, -shut, area.rows, area.columns}, moment->ink, _(moment->word), 2);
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
                   phrase("%d", dice_total(scene_roll(felt->scene)->dice)).text, 2);
}

/* The stickman's call, and under it the net, which takes the last row if it must. */
static void draw_call(const Felt *felt, Canvas area)
{
    const Net net = last_roll_net(felt->scene, felt->seat);
    int32_t row = 0;
    for (const char *call = scene_call(felt->scene); *call != '\0' && row < area.rows - (net.bets > 0);)
        canvas_centred(area, row++, TONE_GOLD, text_wrap(&call, area.columns).text);
    if (net.bets > 0)
        canvas_centred(canvas_on(area, paper_of_gain(net.gain)), row, TONE_ON_COLOR,
                       phrase(" %s ", net.gain != 0 ? money_within(net.gain, true, area.columns - 2).text
                                                    : C_("no gain or loss", "even")).text);
}

void draw_dice_corner(const Felt *felt)
{
    enum { LEAST_ROWS_WITH_FOOT = 10, TALL = 15, TOTAL_COLUMNS = 9 };
    const Rect corner = felt->layout.corner;
    const int32_t scale = corner.rows >= TALL && corner.columns >= 36 ? 2 : 1;
    const int32_t foot = corner.rows < LEAST_ROWS_WITH_FOOT ? 0 : 2 * scale + 1;
    const int32_t width = scale * TOTAL_COLUMNS - 1;
    const Rect dice = {corner.row, corner.column, corner.rows - foot, corner.columns - (foot > 0 ? 0 : width + 3)};
    if (scene_roll(felt->scene) != NULL && foot > 0) {
        const int32_t margin = (corner.columns - 24) / 6;
        draw_total(felt, (Rect){row_after(dice), column_after(corner) - width - margin, foot, width});
        /* The smallest board's rack runs under the call. */
        const int32_t rows = column_after(layout_find(&felt->layout, TARGET_TAKE)->area) > corner.column ? foot - 1 : LARGE_ROWS;
        draw_call(felt, canvas_part(felt->board, (Rect){row_after(dice) + scale - 1, corner.column + margin, rows, corner.columns - width - 2 * margin}));
    } else if (scene_roll(felt->scene) != NULL) {
        draw_total(felt, (Rect){corner.row, column_after(dice), LARGE_ROWS + 1, width + 3});
        draw_call(felt, canvas_part(felt->board, (Rect){corner.row + LARGE_ROWS + 1, column_after(dice), corner.rows - LARGE_ROWS - 1, width + 3}));
    }
    draw_scene_dice(felt->scene, felt->board, 1, dice, felt->craps->dice, felt->craps->shooter);
}
