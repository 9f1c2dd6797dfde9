/* What the classic and the casino table both draw: the wall, the puck, and the rolls. */
#ifndef FELT_TUI_CRAPS_BOTH_TABLES_H
#define FELT_TUI_CRAPS_BOTH_TABLES_H

#include "dice.h"
#include "felt/craps/hotkeys.h"
#include "felt/craps/point.h"
#include "tui/table/view.h"

enum { BOX_COUNT = 6 }; /* Of USUAL_BOXES. */

static inline bool roll_wins(RollResult result)
{
    return result == ROLL_NATURAL || result == ROLL_POINT_MADE;
}

static inline bool roll_loses(RollResult result)
{
    return result == ROLL_CRAPS || result == ROLL_SEVEN_OUT;
}

static inline Tone tone_of_roll(RollResult result)
{
    return roll_loses(result) ? TONE_PRINT_RED : result == ROLL_NOTHING ? TONE_BRIGHT : TONE_GOLD;
}

static inline RollResult result_of_roll(const Event *roll, Totals boxes)
{
    return roll_result(boxes, roll->number, dice_total(roll->dice));
}

/* Where the last roll before the event at `end` is; negative if there is none. */
static inline int32_t roll_before(const Log *log, int32_t end)
{
    return log_find_last(log, EVENT_ROLLED, end);
}

/* A replay jumps by roll and by shooter. */
extern const Landmark CRAPS_LANDMARKS[];

/* How a box number is printed on the felt: 6 and 9 in words, so as not to be mixed up. */
Phrase box_label(int32_t number);

/* NULL for a roll that does not decide the line. */
const char *roll_banner_word(RollResult result);

/* The roll that lies on the table; NULL before the first, and while the dice are in the air. */
const Event *scene_roll(const Scene *scene);

/* How far things have moved into place since the dice landed: 1 once they are still. */
double scene_settling(const Scene *scene);

/* The rubber pyramids, along the top row. */
void draw_back_wall(Canvas canvas);

/* Centred on a cell. It is 1, 2 or 3 `rows` high: two take half of each row beside its own. */
void draw_puck(Canvas canvas, int32_t row, int32_t column, int32_t rows, bool on);

/* The puck, sliding between two middle cells as a roll lands. It is `to.rows` high. */
void draw_scene_puck(const Scene *scene, Canvas board, Rect from, Rect to, bool on);

/* The dice in flight, or else as they lie in `rest`. Before the first roll, `dice` is not valid,
 * and they wait by the shooter. Draw them last. */
void draw_scene_dice(const Scene *scene, Canvas board, Rect rest, Dice dice, int32_t shooter);

/* What the stickman says of the roll that lies on the table, on a dark plate. Returns the row after
 * it. */
int32_t draw_announcement(const Scene *scene, Canvas area, int32_t row, int32_t width,
                          Totals boxes);

/* The totals of the latest rolls, as many as fit on a row, the newest last. */
void draw_recent_rolls(const Scene *scene, Panel *panel, Totals boxes);

#endif
