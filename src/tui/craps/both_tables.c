#include "both_tables.h"

#include "felt/base/rng.h"
#include "tui/kit/pixels.h"

enum { BACK_WALL_ROWS = 1 };

void draw_back_wall(Canvas canvas)
{
    if (!canvas_is_solid(canvas)) {
        canvas_repeat(canvas, (Rect){0, 0, BACK_WALL_ROWS, canvas.columns}, TONE_LINE, L'▼');
        return;
    }
    const Canvas rubber =
        canvas_patch(canvas, (Rect){0, 0, BACK_WALL_ROWS, canvas.columns}, tone_of_color(234));
    for (int32_t column = canvas.columns % 2; column < canvas.columns; column += 2)
        canvas_rune(rubber, 0, column, tone_of_color(240), L'◆');
}

void draw_puck(Canvas canvas, int32_t row, int32_t column, int32_t rows, bool on)
{
    const Tone paper = on ? TONE_CARD : TONE_BLACK;
    const Tone ink = on ? TONE_BLACK : TONE_ON_COLOR;
    const char *const word = on ? C_("puck", "ON") : C_("puck", "OFF");
    const int32_t width = text_width(word);
    const int32_t left = column - width / 2;
    if (!canvas_is_solid(canvas)) {
        canvas_text(canvas_on(canvas, paper), row, left - 1, ink, phrase("(%s)", word).text);
        return;
    }
    if (rows > 1) {
        pixels_disc(canvas, 2 * row + 1, left + width / 2.0, rows == 2 ? 2.3 : 3.1,
                    width / 2.0 + (rows == 2 ? 1.6 : 2.1), paper);
    } else {
        canvas_rune(canvas, row, left - 1, paper, L'▐');
        canvas_rune(canvas, row, left + width, paper, L'▌');
    }
    canvas_text(canvas_on(canvas, paper), row, left, ink, word);
}

Phrase box_label(int32_t number)
{
    return number == 6 ? phrase(_("SIX")) : number == 9 ? phrase(_("NINE")) : phrase("%d", number);
}

const char *roll_banner_word(RollResult result)
{
    switch (result) {
    case ROLL_NATURAL: return _("NATURAL!");
    case ROLL_CRAPS: return _("CRAPS");
    case ROLL_POINT_MADE: return _("WINNER!");
    case ROLL_SEVEN_OUT: return _("SEVEN OUT");
    default: return NULL;
    }
}

void draw_scene_dice(const Scene *scene, Canvas board, Rect rest, Dice dice, int32_t shooter)
{
    enum { COSMETIC_STREAM = 0xd1ce };
    const bool flying = scene_in_flight(scene, VERB_DICE);
    const uint64_t number = (uint64_t)tally_roll_count(scene->tally->rolls) + flying;
    const Roll roll = {
        rest, BACK_WALL_ROWS,
        flying                 ? scene->motion.action.dice
        : dice_are_valid(dice) ? dice
                               : (Dice){5, 2},
        rng_stream_seed(rng_stream_seed(~scene->setup->seed, COSMETIC_STREAM), number),
        tone_of_seat(shooter)};
    draw_roll(board, &roll, flying ? scene->motion.progress : 1);
}

const Event *scene_roll(const Scene *scene)
{
    const int32_t last = roll_before(scene->log, scene->log->count);
    return last < 0 || scene_in_flight(scene, VERB_DICE) ? NULL : &scene->log->at[last];
}

double scene_settling(const Scene *scene)
{
    return scene_landing(scene, VERB_DICE) ? scene->motion.progress : 1;
}

/* A roll that decided the line is marked by more than its colour. */
void draw_recent_rolls(const Scene *scene, Panel *panel, Totals boxes)
{
    const Log *const log = scene->log;
    panel_heading(panel, _("Rolls"));
    const int32_t row = panel->row++;
    int32_t end = panel->canvas.columns;
    for (int32_t at = roll_before(log, log->count); at >= 0; at = roll_before(log, at)) {
        const RollResult result = result_of_roll(&log->at[at], boxes);
        const Phrase text = phrase("%d%s", dice_total(log->at[at].dice),
                                   roll_wins(result)    ? "+"
                                   : roll_loses(result) ? "-"
                                                        : "");
        const Tone ink = roll_wins(result)          ? TONE_GOOD
                         : roll_loses(result)       ? TONE_BAD
                         : result == ROLL_POINT_SET ? TONE_GOLD
                                                    : TONE_TEXT;
        if (text_width(text.text) > end)
            return;
        end = canvas_right(panel->canvas, row, end, ink, text.text) - 1;
    }
}

int32_t draw_announcement(const Scene *scene, Canvas area, int32_t row, int32_t width, Totals boxes)
{
    const Event *const roll = scene_roll(scene);
    const char *const call = stickman_announcement(boxes, roll->number, roll->dice);
    int32_t widest = 0;
    for (const char *rest = call; *rest != '\0';)
        widest = max32(widest, text_width(text_wrap(&rest, width).text));
    const Tone paper = canvas_is_solid(area) ? TONE_CHIP_BLACK : area.paper;
    const int32_t plate = min32(widest + 2, area.columns);
    for (const char *rest = call; *rest != '\0';)
        canvas_centred(
            canvas_patch(area, (Rect){row++, (area.columns - plate) / 2, 1, plate}, paper), 0,
            TONE_GOLD, text_wrap(&rest, width).text);
    return row;
}

void draw_scene_puck(const Scene *scene, Canvas board, Rect from, Rect to, bool on)
{
    const double progress = ease_out(scene_settling(scene));
    draw_puck(board, between(from.row, to.row, progress), between(from.column, to.column, progress),
              to.rows, on);
}

static const char *roll_label(void)
{
    return C_("of the dice", "roll");
}

static bool ends_roll(Action action, const Events *events)
{
    (void)events;
    return action.verb == VERB_DICE;
}

static const char *shooter_label(void)
{
    return _("shooter");
}

/* Someone alone keeps the dice, so a seven-out ends a hand too. */
static bool ends_hand(Action action, const Events *events)
{
    (void)action;
    for (const Event *event = events->at; event < events->at + events->count; event++)
        if (event->kind == EVENT_SHOOTER ||
            (event->kind == EVENT_ROLLED && event->number != 0 && dice_total(event->dice) == 7))
            return true;
    return false;
}

const Landmark CRAPS_LANDMARKS[] = {
    {HOTKEY_PREVIOUS_ROLL, HOTKEY_NEXT_ROLL, roll_label, ends_roll},
    {HOTKEY_PREVIOUS_SHOOTER, HOTKEY_NEXT_SHOOTER, shooter_label, ends_hand},
    {0},
};
