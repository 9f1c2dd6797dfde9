#include "craps_parts.h"

#include "felt/base/rng.h"

Phrase box_label(int32_t box)
{
    const int32_t number = box_number(box);
    return number == 6 ? phrase(_("SIX")) : number == 9 ? phrase(_("NINE")) : phrase("%d", number);
}

Phrase named_within(const char *form, const char *name, int32_t width)
{
    return phrase(form, text_clipped(name, width - text_width(phrase(form, "").text)).text);
}

void draw_scene_dice(const Scene *scene, Canvas board, int32_t wall, Rect rest, Dice dice,
                     int32_t shooter)
{
    enum { COSMETIC_STREAM = 0xd1ce };
    const bool flying = scene_in_flight(scene, VERB_DICE);
    const uint64_t number = (uint64_t)tally_roll_count(scene->tally->rolls) + flying;
    const Roll roll = {
        rest, wall,
        flying                 ? scene->motion.action.dice
        : dice_are_valid(dice) ? dice
                               : (Dice){5, 2},
        rng_stream_seed(rng_stream_seed(~scene->setup->seed, COSMETIC_STREAM), number),
        tone_of_seat(shooter)};
    draw_roll(board, &roll, flying ? scene->motion.progress : 1);
}

const Event *scene_roll(const Scene *scene)
{
    const int32_t last = log_find_last(scene->log, EVENT_ROLLED, scene->log->count);
    return last < 0 || scene_in_flight(scene, VERB_DICE) ? NULL : &scene->log->at[last];
}

double scene_settling(const Scene *scene)
{
    return scene_landing(scene, VERB_DICE) ? scene->motion.progress : 1;
}

/* A roll that decided the line is marked by more than its colour. */
void draw_recent_rolls(const Scene *scene, Canvas row, Totals boxes)
{
    const Log *const log = scene->log;
    int32_t end = row.columns;
    for (int32_t at = log_find_last(log, EVENT_ROLLED, log->count); at >= 0;
         at = log_find_last(log, EVENT_ROLLED, at)) {
        const int32_t total = dice_total(log->at[at].dice);
        const RollResult result = roll_result(boxes, log->at[at].number, total);
        const bool wins = result == ROLL_NATURAL || result == ROLL_POINT_MADE;
        const bool loses = result == ROLL_CRAPS || result == ROLL_SEVEN_OUT;
        const Phrase text = phrase("%d%s", total, wins ? "+" : loses ? "-" : "");
        if (text_width(text.text) > end)
            return;
        end = canvas_right(row, 0, end,
                           wins                       ? TONE_GOOD
                           : loses                    ? TONE_BAD
                           : result == ROLL_POINT_SET ? TONE_GOLD
                                                      : TONE_TEXT,
                           text.text) -
              1;
    }
}

const char *scene_call(const Scene *scene, Totals boxes)
{
    const Event *const roll = scene_roll(scene);
    return roll != NULL ? stickman_call(boxes, roll->number, roll->dice) : "";
}

void draw_scene_puck(const Scene *scene, Canvas board, Rect from, Rect to, bool on)
{
    const double progress = ease_out(scene_settling(scene));
    draw_puck(board, between(from.row, to.row, progress), between(from.column, to.column, progress),
              to.rows, on);
}

void draw_pair(Canvas canvas, Dice dice)
{
    enum { PLEASING_THROW = 9, ROOM = 14 };
    /* Large cubes are caught tumbling, when three faces show and they need more room. */
    const bool tumbles =
        dice_are_cubes(canvas) && canvas.rows >= ROOM && canvas.columns >= 3 * ROOM;
    const int32_t rows = tumbles ? canvas.rows * 3 / 4 : canvas.rows;
    const int32_t columns = tumbles ? canvas.columns * 3 / 4 : canvas.columns;
    const Rect rest = {(canvas.rows - rows + 1) / 2, (canvas.columns - columns) / 2, rows, columns};
    draw_roll(canvas, &(Roll){rest, .dice = dice, .flair = PLEASING_THROW}, tumbles ? 0.74 : 1);
}
