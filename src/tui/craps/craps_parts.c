#include "craps_parts.h"

Phrase box_label(int32_t box)
{
    const int32_t number = box_number(box);
    return number == 6 ? phrase(_("SIX")) : number == 9 ? phrase(_("NINE")) : phrase("%d", number);
}

Phrase named_within(const char *form, const char *name, int32_t width)
{
    return phrase(form, text_clipped(name, width - text_width(phrase(form, "").text)).text);
}

void draw_scene_dice(const Scene *scene, Canvas board, Throw *throw, Dice dice)
{
    throw->flair = (uint64_t)tally_roll_count(scene->tally->rolls);
    if (scene_in_flight(scene, VERB_DICE))
        draw_throw(board, throw, scene->motion.progress);
    else if (dice_are_valid(dice))
        draw_dice(board, throw, dice);
    else
        for (int32_t die = 0; die < 2; die++)
            draw_empty_place(board, throw->rest[die]);
}

const char *scene_call(const Scene *scene)
{
    const int32_t last = log_find_last(scene->log, EVENT_ROLLED, scene->log->count);
    if (last < 0 || scene_in_flight(scene, VERB_DICE))
        return "";
    return stickman_call(scene->log->at[last].number, scene->log->at[last].dice);
}

void draw_scene_puck(const Scene *scene, Canvas board, int32_t row, int32_t from, int32_t to,
                     bool on)
{
    const double progress = scene_landing(scene, VERB_DICE) ? ease_out(scene->motion.progress) : 1;
    draw_puck(board, row, between(from, to, progress), on);
}

void draw_pair(Canvas canvas, Dice dice)
{
    Throw throw = {.size = dice_size_within(canvas, canvas.rows - 5)};
    const Rect die = die_area(canvas, throw.size, 0, 0);
    const int32_t top = canvas.rows - die.rows - 2;
    throw.rest[0] = die_area(canvas, throw.size, top, canvas.columns / 2 - die.columns - 1);
    throw.rest[1] = die_area(canvas, throw.size, top + 2, canvas.columns / 2 + 1);
    draw_dice(canvas, &throw, dice);
}
