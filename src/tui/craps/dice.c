#include "dice.h"

#include "felt/base/rng.h"
#include "shooter.h"
#include "throw.h"
#include "tui/kit/pixels.h"
#include "tui/kit/widgets.h"

#include <math.h>

enum { GAP = 2, SHADOW = 2 }; /* In pixels. */

/* The hand comes in closed, shakes, opens and goes back. It moves in a few steps, since each costs
 * as much output as a frame of the dice. Places are in sides of a die. */
static const struct {
    double until;
    Grip grip;
    double right;
    double back;
} HAND_STEPS[] = {{0.05, GRIP_CLOSED, 0, 1.3}, {0.12, GRIP_CLOSED, -0.2, 0},
                  {0.19, GRIP_CLOSED, 0.2, 0}, {0.26, GRIP_CLOSED, -0.2, 0},
                  {0.45, GRIP_OPEN, 0, 0},     {0.50, GRIP_OPEN, 0, 1.1},
                  {0.55, GRIP_OPEN, 0, 2.3}};
static const double RELEASE = 0.38; /* The moment at which the dice leave it. */

/* A size at which a die at rest falls exactly on the pixels, and so is sharp. */
typedef struct DieShape {
    int32_t side;
    int32_t front; /* The pixels that show of the face towards the shooter. */
    int32_t pip_gap;
    double pip_radius;
    double ace_radius;
} DieShape;

static const DieShape SHAPES[] = {
    {7, 1, 2, 0.7, 0.7},   {10, 2, 3, 1.0, 1.9},  {13, 2, 4, 1.5, 2.3}, {15, 2, 4, 1.5, 2.3},
    {17, 3, 5, 1.5, 2.55}, {20, 3, 6, 2.05, 3.1}, {25, 4, 7, 2.55, 3.6}};
static const Vector LIGHT = {-0.33, -0.36, 0.87};
static const Vector SUNBEAM = {-0.08, -0.12, 1}; /* From a shadow to the light. */
static const double BEVEL = 0.13;                /* The radius of an edge, in sides. */

/* The largest of which a pair fits, or else the smallest. */
static const DieShape *shape_within(int32_t rows, int32_t columns)
{
    const DieShape *shape = &SHAPES[COUNT_OF(SHAPES) - 1];
    while (shape > SHAPES && (shape->side + shape->front + SHADOW > 2 * rows ||
                              2 * shape->side + GAP + SHADOW > columns))
        shape--;
    return shape;
}

/* Not the smallest, and small enough that the hand fits on a felt this many pixels long. */
static const DieShape *shape_in_hand(const DieShape *shape, int32_t length)
{
    while (shape > SHAPES && 10 * shape->side > 3 * length)
        shape--;
    return shape + (shape == SHAPES);
}

/* `row` and `column` go from -1 to 1. */
static bool has_pip(int32_t face, int32_t row, int32_t column)
{
    static const uint32_t pips[DIE_FACES] = {0020, 0104, 0124, 0505, 0525, 0555};
    return pips[face - 1] >> (3 * row + column + 4) & 1;
}

/* Where a ray meets a die, along the die's own axes. */
typedef struct RayHit {
    bool met;
    double at[3];
} RayHit;

/* Parallel rays that fall on one die: what is the same for all of them. */
typedef struct Beam {
    const Pose *pose;
    double y; /* Where the ray through the die's middle lands, in pixels. */
    double x;
    double reach_y; /* Rays that land further off than this miss the die. */
    double reach_x;
    double direction[3]; /* Their way up, along the die's own axes. */
    double length;
} Beam;

static Beam beam_of(const Pose *pose, Vector way, double y, double x)
{
    Beam beam = {pose, y, x, .length = sqrt(vector_dot(way, way))};
    for (int32_t axis = 0; axis < 3; axis++) {
        const Vector edge = pose->axes[axis];
        beam.direction[axis] = vector_dot(way, edge) + 1e-9;
        beam.reach_y += pose->side / 2 * fabs(edge.y - way.y * edge.z);
        beam.reach_x += pose->side / 2 * fabs(edge.x - way.x * edge.z);
    }
    return beam;
}

/* The ray comes in by the sharp cube, and goes on in steps as long as the distance to the rounded
 * one, so that none can pass through it. */
static RayHit cast_ray(const Beam *beam, double y, double x)
{
    enum { MOST_STEPS = 14 };
    RayHit hit = {0};
    if (fabs(y - beam->y) > beam->reach_y || fabs(x - beam->x) > beam->reach_x)
        return hit;
    const Vector to = {(x - beam->x) / beam->pose->side, (y - beam->y) / beam->pose->side, 0};
    double start[3];
    double height = INFINITY;
    double lowest = -INFINITY;
    for (int32_t axis = 0; axis < 3; axis++) {
        start[axis] = vector_dot(to, beam->pose->axes[axis]);
        const double middle = -start[axis] / beam->direction[axis];
        const double half = 0.5 / fabs(beam->direction[axis]);
        height = fmin(height, middle + half);
        lowest = fmax(lowest, middle - half);
    }
    for (int32_t step = 0; step < MOST_STEPS && height > lowest && !hit.met; step++) {
        double squares = 0;
        for (int32_t axis = 0; axis < 3; axis++) {
            hit.at[axis] = start[axis] + beam->direction[axis] * height;
            const double beyond = fabs(hit.at[axis]) - (0.5 - BEVEL);
            squares += beyond > 0 ? beyond * beyond : 0;
        }
        const double distance = sqrt(squares) - BEVEL;
        hit.met = distance < 0.004;
        height -= distance / beam->length;
    }
    return hit;
}

static Tone tone_in_light(double light)
{
    return tone_of_color(light > 0.78 ? 231 : light > 0.5 ? 254 : light > 0.1 ? 252 : 249);
}

static bool is_on_pip(const DieShape *shape, int32_t face, double across, double down)
{
    const double half_gap = shape->pip_gap / 2.0;
    const int32_t column = face == 1 ? 0 : (across > half_gap) - (across < -half_gap);
    const int32_t row = face == 1 ? 0 : (down > half_gap) - (down < -half_gap);
    const double radius = face == 1 ? shape->ace_radius : shape->pip_radius;
    const Vector off = {across - column * shape->pip_gap, down - row * shape->pip_gap, 0};
    return has_pip(face, row, column) && vector_dot(off, off) <= radius * radius + 1e-9;
}

/* A rounded edge belongs to the nearest face that is turned to the eye. */
static int32_t face_axis(const Beam *sight, const RayHit *hit)
{
    int32_t best = 0;
    double furthest = -1;
    for (int32_t axis = 0; axis < 3; axis++) {
        const double out = hit->at[axis] * copysign(1, sight->direction[axis]);
        if (fabs(sight->direction[axis]) > 0.05 && out > furthest) {
            best = axis;
            furthest = out;
        }
    }
    return best;
}

/* TONE_UNDER if the die is not there. */
static Tone seen_at(const DieShape *shape, const Beam *sight, double y, double x)
{
    const RayHit hit = cast_ray(sight, y, x);
    if (!hit.met)
        return TONE_UNDER;
    const Pose *const pose = sight->pose;
    const int32_t axis = face_axis(sight, &hit);
    const int32_t face = hit.at[axis] > 0 ? pose->faces[axis] : 7 - pose->faces[axis];
    /* Pips are placed on the face's plane, so the rounded edge does not bend them. */
    const double rise = (copysign(0.5, hit.at[axis]) - hit.at[axis]) / sight->direction[axis];
    const int32_t across = (axis + 1) % 3;
    const int32_t down = (axis + 2) % 3;
    /* On a face that is turned away they would be slots, so at rest only the top has any. */
    if (fabs(sight->direction[axis]) > 0.45 &&
        is_on_pip(shape, face, shape->side * (hit.at[across] + rise * sight->direction[across]),
                  shape->side * (hit.at[down] + rise * sight->direction[down])))
        return face == 1 ? TONE_RED : TONE_BLACK;
    /* One grey for a whole face: shading its edges looks muddy at this size. */
    return tone_in_light(copysign(1, hit.at[axis]) * vector_dot(pose->axes[axis], LIGHT));
}

typedef struct Rays {
    Beam sight[2];
    Beam sun[2];
} Rays;

static Rays rays_of(const DieShape *shape, const Pose poses[2])
{
    const Vector eye = {0, (double)shape->front / shape->side, 1};
    Rays rays;
    for (int32_t die = 0; die < 2; die++) {
        const Vector centre = poses[die].centre;
        const double height = centre.z + poses[die].side / 2;
        rays.sight[die] = beam_of(&poses[die], eye, centre.y, centre.x);
        /* A shadow falls further off as its die rises. */
        rays.sun[die] =
            beam_of(&poses[die], SUNBEAM, centre.y + 0.35 * centre.z - SUNBEAM.y * height,
                    centre.x + 0.15 * centre.z - SUNBEAM.x * height);
    }
    return rays;
}

static Rect cells_reached(const Rays *rays)
{
    const Beam *const beams[] = {&rays->sight[0], &rays->sight[1], &rays->sun[0], &rays->sun[1]};
    Vector least = {INFINITY, INFINITY, 0};
    Vector most = {0};
    for (int32_t i = 0; i < COUNT_OF(beams); i++) {
        const Beam *const beam = beams[i];
        least = (Vector){fmin(least.x, beam->x - beam->reach_x),
                         fmin(least.y, beam->y - beam->reach_y), 0};
        most = (Vector){fmax(most.x, beam->x + beam->reach_x),
                        fmax(most.y, beam->y + beam->reach_y), 0};
    }
    const int32_t row = max32(0, (int32_t)least.y / 2);
    const int32_t column = (int32_t)least.x;
    return (Rect){row, column, (int32_t)ceil(most.y / 2) - row, (int32_t)ceil(most.x) - column};
}

/* One ray for each quarter. Shadows go by whole pixels, since a cell has only two colours. */
static void trace_cell(Canvas canvas, const DieShape *shape, const Rays *rays, int32_t row,
                       int32_t column)
{
    Tone quarters[4];
    bool touched = false;
    for (int32_t i = 0; i < 4; i++) {
        const int32_t half = i / 2;
        const double y = 2 * row + half + 0.5;
        const double x = column + 0.25 + 0.5 * (i % 2);
        const Tone beneath = pixel_beneath(canvas, row, column, half);
        Tone tone = seen_at(shape, &rays->sight[0], y, x);
        if (tone == TONE_UNDER)
            tone = seen_at(shape, &rays->sight[1], y, x);
        if (tone == TONE_UNDER && (cast_ray(&rays->sun[0], y, column + 0.5).met ||
                                   cast_ray(&rays->sun[1], y, column + 0.5).met))
            tone = palette_shaded(&canvas.display->palette, beneath);
        touched |= tone != TONE_UNDER;
        quarters[i] = tone != TONE_UNDER ? tone : beneath;
    }
    if (touched)
        pixels_quarters(canvas, row, column, quarters);
}

static void draw_tumbling(Canvas canvas, const DieShape *shape, const Pose poses[2])
{
    const Rays rays = rays_of(shape, poses);
    const Rect area = cells_reached(&rays);
    for (int32_t row = area.row; row < min32(area.row + area.rows, canvas.rows); row++)
        for (int32_t column = area.column; column < area.column + area.columns; column++)
            trace_cell(canvas, shape, &rays, row, column);
}

static void fill_rounded(Canvas canvas, Rect area, Tone tone)
{
    const int32_t corner = (int32_t)fmax(1, BEVEL * area.columns);
    for (int32_t y = 0; y < area.rows; y++) {
        const int32_t cut = max32(0, min32(corner, 2) - min32(y, area.rows - 1 - y));
        pixels_fill(canvas, (Rect){area.row + y, area.column + cut, 1, area.columns - 2 * cut},
                    tone);
    }
}

/* What the rays would find, but with its edges on whole pixels: traced corners fray. */
static void draw_resting(Canvas canvas, const DieShape *shape, const Pose *pose)
{
    const int32_t side = shape->side;
    const int32_t top = (int32_t)lround(pose->centre.y - (side + shape->front) / 2.0);
    const int32_t left = (int32_t)lround(pose->centre.x - side / 2.0);
    const int32_t face = pose_top(pose);
    const double radius = face == 1 ? shape->ace_radius : shape->pip_radius;
    pixels_shade(canvas, (Rect){top + shape->front + 1, left + 3, side, side - 2});
    fill_rounded(canvas, (Rect){top, left, side + shape->front, side}, tone_in_light(LIGHT.y));
    fill_rounded(canvas, (Rect){top, left, side, side}, tone_in_light(LIGHT.z));
    for (int32_t row = -1; row <= 1; row++)
        for (int32_t column = -1; column <= 1; column++)
            if (has_pip(face, row, column))
                pixels_disc(canvas, top + side / 2.0 + row * shape->pip_gap,
                            left + side / 2.0 + column * shape->pip_gap, radius, radius,
                            face == 1 ? TONE_RED : TONE_BLACK);
}

/* Or else flat, from the templates. */
static bool dice_are_cubes(Canvas canvas)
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
static int32_t random_offset(const Roll *roll, uint64_t which, int32_t spare)
{
    const int32_t most = clamp32(spare, 0, 4);
    return (max32(0, spare) - most) / 2 +
           (int32_t)(rng_stream_seed(~roll->path_seed, which) % (uint64_t)(most + 1));
}

/* For dice that are seen this many pixels wide and high. */
static Throw throw_of(Canvas canvas, const Roll *roll, int32_t width, int32_t height,
                      int32_t margin)
{
    const Rect rest = pixels_of(roll->rest);
    const int32_t gap = margin > 0 ? GAP : 1;
    const int32_t spare = rest.columns - 2 * width - gap - margin;
    const int32_t apart = min32(random_offset(roll, 0, min32(spare, 3)), spare);
    const int32_t left = rest.column + random_offset(roll, 1, spare - apart);
    Throw throw = {width,
                   canvas.columns,
                   2 * roll->wall,
                   2 * canvas.rows,
                   .dice = roll->dice,
                   .path_seed = roll->path_seed,
                   .held_side = width};
    for (int32_t die = 0; die < 2; die++)
        throw.rest[die] = (Vector){
            left + die * (width + gap + apart) + width / 2.0,
            rest.row + random_offset(roll, 2 + (uint64_t)die, rest.rows - height - margin) +
                height / 2.0,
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

/* Draws the hand, and finds where the dice are. False while it hides them. */
static bool draw_shooter(Canvas canvas, const Throw *throw, Tone cuff, double progress,
                         Pose poses[2])
{
    const Vector palm = throw_start(throw);
    const double side = throw->held_side;
    throw_poses(throw, fmax(0, (progress - RELEASE) / (1 - RELEASE)), poses);
    for (int32_t i = 0; i < COUNT_OF(HAND_STEPS); i++)
        if (progress < HAND_STEPS[i].until) {
            draw_shooter_hand(canvas,
                              &(ShooterHand){HAND_STEPS[i].grip, palm.y + side * HAND_STEPS[i].back,
                                             palm.x + side * HAND_STEPS[i].right, side, cuff});
            return HAND_STEPS[i].grip == GRIP_OPEN;
        }
    return true;
}

void draw_roll(Canvas canvas, const Roll *roll, double progress)
{
    Pose poses[2];
    if (dice_are_cubes(canvas)) {
        const DieShape *const shape = shape_within(roll->rest.rows, roll->rest.columns);
        Throw throw = throw_of(canvas, roll, shape->side, shape->side + shape->front, SHADOW);
        const DieShape *const held = shape_in_hand(shape, throw.rail);
        throw.held_side = held->side;
        if (!draw_shooter(canvas, &throw, roll->sleeve, progress, poses))
            return;
        if (progress > RELEASE && progress < 1)
            draw_tumbling(canvas, shape, poses);
        else
            for (int32_t die = 0; die < 2; die++)
                draw_resting(canvas, progress < 1 ? held : shape, &poses[die]);
        return;
    }
    const Picture *const faces = flat_faces(canvas, roll->rest.rows, roll->rest.columns);
    const Throw throw =
        throw_of(canvas, roll, flat_area(faces).columns, 2 * flat_area(faces).rows, 0);
    if (draw_shooter(canvas, &throw, roll->sleeve, progress, poses))
        for (int32_t die = 0; die < 2; die++)
            draw_flat(canvas, &faces[pose_top(&poses[die]) - 1], &poses[die]);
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
            if (!on_grid || !has_pip(face, (down - 1) / gap - 1, (across - 1) / gap - 1))
                pixel_set(canvas, y + down, x + across, ink);
        }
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
    draw_roll(canvas, &(Roll){rest, .dice = dice, .path_seed = PLEASING_THROW}, tumbles ? 0.81 : 1);
}
