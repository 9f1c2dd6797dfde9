#include "dice.h"

#include "cube.h"
#include "felt/base/rng.h"
#include "tui/kit/pixels.h"
#include "tui/kit/widgets.h"

#include <math.h>

enum { GAP = 2, SHADOW = 2 };
static const double HAND_TIME = 0.3;

bool dice_are_cubes(Canvas canvas)
{
    return canvas_is_solid(canvas) && !canvas.display->art->has_own_dice;
}

static Rect flat_area(const Picture *picture)
{
    return (Rect){0, 0, picture->rows + 2, picture->columns + 2};
}

static const Picture *flat_faces(Canvas canvas, int32_t rows, int32_t columns)
{
    const Art *const art = canvas.display->art;
    const Rect large = flat_area(art_set(art, ART_LARGE)->dice);
    const bool fits = large.rows <= rows && 2 * large.columns + 1 <= columns;
    return art_set(art, fits ? art->largest_dice : ART_NORMAL)->dice;
}

static const DieShape *shape_within(int32_t rows, int32_t columns)
{
    return die_shape_within(2 * rows - SHADOW, (columns - GAP - SHADOW) / 2);
}

Rect dice_room(Canvas canvas, int32_t rows, int32_t columns)
{
    if (!dice_are_cubes(canvas)) {
        const Rect die = flat_area(flat_faces(canvas, rows, columns));
        return (Rect){0, 0, die.rows, 2 * die.columns + 1};
    }
    const DieShape *const shape = shape_within(rows, columns);
    return (Rect){0, 0, (shape->side + shape->front + SHADOW + 1) / 2,
                  max32(19, 2 * shape->side + GAP + SHADOW)};
}

/* A part of the spare pixels, so that the dice seldom lie the same way twice. */
static int32_t stray(const Roll *roll, uint64_t which, int32_t spare)
{
    const int32_t most = clamp32(spare, 0, 4);
    return (max32(0, spare) - most) / 2 +
           (int32_t)(rng_stream_seed(~roll->flair, which) % (uint64_t)(most + 1));
}

/* For dice that are seen this many pixels wide and high. */
static Throw throw_of(Canvas canvas, const Roll *roll, int32_t width, int32_t height,
                      int32_t margin)
{
    const Rect rest = pixels_of(roll->rest);
    const int32_t gap = margin > 0 ? GAP : 1;
    const int32_t spare = rest.columns - 2 * width - gap - margin;
    const int32_t apart = min32(stray(roll, 0, min32(spare, 3)), spare);
    const int32_t left = rest.column + stray(roll, 1, spare - apart);
    Throw throw = {width,           canvas.columns,     2 * roll->wall,
                   2 * canvas.rows, .dice = roll->dice, .flair = roll->flair};
    for (int32_t die = 0; die < 2; die++)
        throw.rest[die] = (Vector){
            left + die * (width + gap + apart) + width / 2.0,
            rest.row + stray(roll, 2 + (uint64_t)die, rest.rows - height - margin) + height / 2.0,
            0};
    return throw;
}

static void draw_flat(Canvas canvas, const Picture *picture, const Pose *pose)
{
    Rect area = flat_area(picture);
    /* On its edge for a moment, it is narrower. */
    area.columns -=
        fmax(fabs(pose->axes[0].z), fmax(fabs(pose->axes[1].z), fabs(pose->axes[2].z))) < 0.8 ? 2
                                                                                              : 0;
    area.row = (int32_t)floor(pose->centre.y / 2 - area.rows / 2.0 + 0.25);
    area.column = (int32_t)floor(pose->centre.x - area.columns / 2.0 + 0.25);
    const Canvas face = draw_slab(canvas, area, TONE_CARD, TONE_BLACK);
    const int32_t shift = (face.columns - picture->columns) / 2;
    for (int32_t row = 0; row < picture->rows; row++)
        for (int32_t column = 0; column < picture->columns; column++) {
            Rune rune = picture_at(picture, row, column).rune;
            if (canvas.display->glyphs == GLYPHS_ASCII && (rune == '.' || rune == '\''))
                rune = '#';
            canvas_rune(face, row, column + shift, TONE_BLACK,
                        rune == SUIT_MARK ? L'●' : block_rune(canvas, rune));
        }
}

/* It follows the dice out over the rail, open, and goes back. */
static void draw_hand(Canvas canvas, const Throw *throw, Tone sleeve, double progress)
{
    static const char *const hand[] = {"....ss.ss.......", ".ss.ss.ss.ss....", ".ss.ss.ss.ss....",
                                       ".ss.ss.ss.ss....", ".ssdssdssdss..ss", ".sssssssssss.sss",
                                       ".ssssssssssssss.", ".ssssddddsssss..", "..sssssssssss...",
                                       "..dsssssssssd...", "...wwwwwwwww....", "..ccccccccccc...",
                                       "..ccccccccccc...", "..ccccccccccc..."};
    const Tone tones[] = {tone_of_color(223), tone_of_color(180), TONE_CARD, sleeve};
    const int32_t scale = throw->side >= 20 ? 2 : 1;
    const double reach = sin(M_PI * (0.15 + 0.85 * progress / HAND_TIME));
    if (progress < HAND_TIME)
        pixels_sprite(canvas, throw->rail - between(0, COUNT_OF(hand) * scale, reach),
                      (int32_t)throw_start(throw) - 7 * scale,
                      (Sprite){hand, COUNT_OF(hand), "sdwc", tones}, scale);
}

void draw_roll(Canvas canvas, const Roll *roll, double progress)
{
    Pose poses[2];
    if (dice_are_cubes(canvas)) {
        const DieShape *const shape = shape_within(roll->rest.rows, roll->rest.columns);
        const Throw throw = throw_of(canvas, roll, shape->side, shape->side + shape->front, SHADOW);
        throw_poses(&throw, progress, poses);
        draw_hand(canvas, &throw, roll->sleeve, progress);
        draw_cubes(canvas, shape, poses);
        return;
    }
    const Picture *const faces = flat_faces(canvas, roll->rest.rows, roll->rest.columns);
    const Throw throw =
        throw_of(canvas, roll, flat_area(faces).columns, 2 * flat_area(faces).rows, 0);
    throw_poses(&throw, progress, poses);
    for (int32_t die = 0; die < 2; die++)
        draw_flat(canvas, &faces[pose_top(&poses[die]) - 1], &poses[die]);
}

void draw_back_wall(Canvas canvas, int32_t row)
{
    if (!canvas_is_solid(canvas)) {
        canvas_repeat(canvas, (Rect){row, 0, 1, canvas.columns}, TONE_LINE, L'▼');
        return;
    }
    const Canvas rubber =
        canvas_patch(canvas, (Rect){row, 0, 1, canvas.columns}, tone_of_color(234));
    for (int32_t column = canvas.columns % 2; column < canvas.columns; column += 2)
        canvas_rune(rubber, 0, column, tone_of_color(240), L'◆');
}

void draw_printed_die(Canvas canvas, int32_t y, int32_t x, int32_t side, int32_t face, Tone ink)
{
    const int32_t gap = (side - 3) / 2;
    if (!canvas_is_solid(canvas))
        canvas_text(canvas, (y + side / 2) / 2, x + side / 2 - 1, ink, phrase("[%d]", face).text);
    for (int32_t down = 0; down < side; down++)
        for (int32_t across = 0; across < side; across++) {
            const bool on_grid = down % (side - 1) != 0 && across % (side - 1) != 0 &&
                                 (down - 1) % gap == 0 && (across - 1) % gap == 0;
            if (!on_grid || !(pips_of(face) >> ((down - 1) / gap * 3 + (across - 1) / gap) & 1))
                pixel_set(canvas, y + down, x + across, ink);
        }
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
