#include "dice.h"

#include "felt/base/rng.h"
#include "tui/kit/widgets.h"

#include <math.h>

static const double WALL_TIME = 0.36; /* The share of a throw that is spent reaching the wall. */
static const double TURNS = 1.5;
enum { FACE_CHANGES = 14 };

Rect die_area(Canvas canvas, ArtSize size, int32_t row, int32_t column)
{
    const Picture *const face = &canvas.display->art->sets[size].dice[0];
    return (Rect){row, column, face->rows + 2, face->columns + 2};
}

ArtSize dice_size_within(Canvas canvas, int32_t rows)
{
    return die_area(canvas, ART_LARGE, 0, 0).rows <= rows ? canvas.display->art->largest_dice
                                                          : ART_NORMAL;
}

static void draw_flat(Canvas canvas, Rect area, const Picture *picture)
{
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

/* A point measured from the middle of a die, in columns. A row is two columns high. */
typedef struct Offset {
    double across;
    double down;
} Offset;

static Offset turned(Offset offset, double angle)
{
    return (Offset){offset.across * cos(angle) - offset.down * sin(angle),
                    offset.across * sin(angle) + offset.down * cos(angle)};
}

static bool is_on_block(const Picture *picture, Offset offset)
{
    const int32_t column = (int32_t)floor(offset.across + picture->columns / 2.0);
    const int32_t half_row = (int32_t)floor(offset.down + picture->rows);
    if (column < 0 || column >= picture->columns || half_row < 0 || half_row >= 2 * picture->rows)
        return false;
    const Rune rune = picture_at(picture, half_row / 2, column).rune;
    return rune == '#' || rune == (half_row % 2 == 0 ? '\'' : '.');
}

/* One cell of a tilted die, in quarter blocks. */
static void draw_tilted_cell(Canvas canvas, Rect area, const Picture *picture, double angle,
                             int32_t row, int32_t column)
{
    static const Rune quarters[] = {L' ', L'▘', L'▝', L'▀', L'▖', L'▌', L'▞', L'▛',
                                    L'▗', L'▚', L'▐', L'▜', L'▄', L'▙', L'▟', L'█'};
    const double reach = area.rows - 1.0;
    uint32_t body = 0;
    uint32_t pips = 0;
    for (uint32_t i = 0; i < 4; i++) {
        const Offset centre = {column + (i & 1 ? 0.75 : 0.25) - area.columns / 2.0,
                               2.0 * row + (i & 2 ? 1.5 : 0.5) - area.rows};
        const Offset at = turned(centre, -angle);
        const bool inside = fmax(fabs(at.across), fabs(at.down)) <= reach &&
                            fabs(at.across) + fabs(at.down) <= 1.8 * reach;
        body |= (uint32_t)inside << i;
        pips |= (uint32_t)is_on_block(picture, at) << i;
    }
    if (body == 15)
        canvas_rune(canvas_on(canvas, TONE_CARD), area.row + row, area.column + column, TONE_BLACK,
                    quarters[pips]);
    else if (body != 0)
        canvas_rune(canvas, area.row + row, area.column + column, TONE_CARD, quarters[body]);
}

static void draw_tilted(Canvas canvas, Rect area, const Picture *picture, double angle)
{
    for (int32_t row = -1; row <= area.rows; row++)
        for (int32_t column = -2; column < area.columns + 2; column++)
            draw_tilted_cell(canvas, area, picture, angle, row, column);
    for (int32_t row = 0; row < picture->rows; row++)
        for (int32_t column = 0; column < picture->columns; column++) {
            if (picture_at(picture, row, column).rune != SUIT_MARK)
                continue;
            const Offset at = turned(
                (Offset){column + 0.5 - picture->columns / 2.0, 2.0 * row + 1 - picture->rows},
                angle);
            canvas_rune(
                canvas_on(canvas, TONE_CARD), area.row + (int32_t)floor((at.down + area.rows) / 2),
                area.column + (int32_t)floor(at.across + area.columns / 2.0), TONE_BLACK, L'●');
        }
}

static const Picture *die_picture(Canvas canvas, ArtSize size, int32_t face)
{
    return &canvas.display->art->sets[size].dice[face - 1];
}

void draw_dice(Canvas canvas, const Throw *throw, Dice dice)
{
    draw_flat(canvas, throw->rest[0], die_picture(canvas, throw->size, dice.first));
    draw_flat(canvas, throw->rest[1], die_picture(canvas, throw->size, dice.second));
}

/* In from the near left corner, up to the wall, and back to rest. */
static Rect place_in_flight(Canvas canvas, const Throw *throw, int32_t die, double progress)
{
    const double wall_time = WALL_TIME + 0.06 * die;
    Rect area = throw->rest[die];
    const int32_t wall_column =
        min32(area.column + canvas.columns / 4, canvas.columns - (2 - die) * (area.columns + 2));
    if (progress < wall_time) {
        area.row = between(canvas.rows - area.rows / 2, throw->wall + 1, progress / wall_time);
        area.column = between(die * (area.columns + 3) - 2, wall_column, progress / wall_time);
    } else {
        const double rebound = (progress - wall_time) / (1 - wall_time);
        area.row = between(throw->wall + 1, area.row, ease_out(rebound));
        area.column = between(wall_column, area.column, (rebound + ease_out(rebound)) / 2);
    }
    return area;
}

void draw_throw(Canvas canvas, const Throw *throw, double progress)
{
    const double spin = (progress + ease_out(progress)) / 2;
    const int32_t tumble = (int32_t)(spin * FACE_CHANGES);
    for (int32_t die = 0; die < 2; die++) {
        const uint64_t flair = rng_stream_seed(throw->flair, (uint64_t)tumble * 2 + (uint64_t)die);
        const Picture *const picture =
            die_picture(canvas, throw->size, (int32_t)(flair % DIE_FACES) + 1);
        Rect area = place_in_flight(canvas, throw, die, progress);
        if (canvas_is_solid(canvas)) {
            /* Never quite flat until it lands, so that no passing face is taken for the result. */
            const double angle = (1 - spin) * TURNS * 2 * M_PI + 0.25;
            draw_tilted(canvas, area, picture, die == 0 ? angle : -0.8 * angle);
            continue;
        }
        if ((tumble + die) % 2 == 1) {
            area.column += 1;
            area.columns -= 2;
        }
        draw_flat(canvas, area, picture);
    }
}

void draw_puck(Canvas canvas, int32_t row, int32_t column, bool on)
{
    const Tone paper = on ? TONE_CARD : TONE_BLACK;
    const Canvas puck = canvas_on(canvas, paper);
    const Tone ink = on ? TONE_BLACK : TONE_ON_COLOR;
    /* TRANSLATORS: three columns at most. */
    const Phrase word = text_clipped(on ? C_("puck", "ON") : C_("puck", "OFF"), PUCK_COLUMNS - 2);
    if (!canvas_is_solid(canvas)) {
        canvas_text(puck, row, column, ink, phrase("(%s)", word.text).text);
        return;
    }
    canvas_rune(canvas, row, column, paper, L'▐');
    canvas_rune(canvas, row, canvas_text(puck, row, column + 1, ink, word.text), paper, L'▌');
}
