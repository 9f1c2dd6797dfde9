/* What the two craps tables both draw. */
#ifndef FELT_TUI_CRAPS_CRAPS_PARTS_H
#define FELT_TUI_CRAPS_CRAPS_PARTS_H

#include "dice.h"
#include "felt/craps/point.h"
#include "views.h"

/* Both felts are printed with the usual boxes. */
enum { BOX_COUNT = 6 };

static inline int32_t box_number(int32_t box)
{
    return totals_at(USUAL_BOXES, box);
}

static inline int32_t box_of(int32_t number)
{
    return totals_count(USUAL_BOXES & (TOTAL(number) - 1));
}

/* How a box number is printed on the felt: 6 and 9 in words, so as not to be mixed up. */
Phrase box_label(int32_t box);

/* `form` with `name` in it, clipped so that the whole fits `width`. */
Phrase named_within(const char *form, const char *name, int32_t width);

/* The dice in flight, or else as they lie in `rest`. Before the first roll, `dice` is not valid,
 * and they wait by the shooter. Draw them last. `wall` is the first row below the back wall. */
void draw_scene_dice(const Scene *scene, Canvas board, int32_t wall, Rect rest, Dice dice,
                     int32_t shooter);

/* The roll that lies on the table; NULL before the first, and while the dice are in the air. */
const Event *scene_roll(const Scene *scene);

/* How far things have moved into place since the dice landed: 1 once they are still. */
double scene_settling(const Scene *scene);

/* The totals of the latest rolls, as many as fit on the one-row canvas, the newest last. */
void draw_recent_rolls(const Scene *scene, Canvas row, Totals boxes);

/* The stickman's call for the dice that lie on the table; nothing while they are in the air. */
const char *scene_call(const Scene *scene, Totals boxes);

/* The puck, sliding between two middle cells as a roll lands. It is `to.rows` high. */
void draw_scene_puck(const Scene *scene, Canvas board, Rect from, Rect to, bool on);

/* Two dice at rest, as a picture. */
void draw_pair(Canvas canvas, Dice dice);

#endif
