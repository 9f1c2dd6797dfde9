/* The head of a rivalry's page: the names, and the matches won. */
#include "rivalry_parts.h"

#include "felt/base/name.h"
#include "tui/kit/lettering.h"

enum { LARGEST_SCALE = 5, PLATE_COLUMNS = 14, LETTERED_FROM_ROWS = 13, TALL_FROM_ROWS = 24 };

static Phrase initial_of(const char *name)
{
    return lettering_capitals(rune_text(text_next(&name)).text);
}

Phrase rival_mark(const Seats *seats, int32_t seat)
{
    for (int32_t one = 0; one < seats->count; one++)
        for (int32_t other = 0; other < one; other++)
            if (name_is(initial_of(seats->at[one].name).text,
                        initial_of(seats->at[other].name).text))
                return phrase("%d", seat + 1);
    return initial_of(seats->at[seat].name);
}

static int32_t rows_of_scale(int32_t scale)
{
    return (5 * scale + 1) / 2;
}

/* The largest at which the font shows every one of `texts` in `room`; 0 if there is none. */
static int32_t common_scale(Canvas canvas, const Phrase *texts, int32_t count, Rect room)
{
    for (int32_t scale = LARGEST_SCALE; scale > 0; scale--) {
        bool fits = rows_of_scale(scale) <= room.rows;
        for (int32_t i = 0; i < count; i++) {
            const int32_t width = large_width(canvas, texts[i].text, scale);
            fits = fits && width > 0 && width <= room.columns;
        }
        if (fits)
            return scale;
    }
    return 0;
}

static void draw_plate(Canvas place, int32_t row, int32_t seat, const char *name)
{
    const int32_t width = min32(place.columns - 1, max32(PLATE_COLUMNS, text_width(name) + 4));
    const Canvas plate =
        canvas_patch(place, (Rect){row, (place.columns - width) / 2, 1, width}, tone_of_seat(seat));
    canvas_centred(plate, 0, TONE_BLACK, text_clipped(name, width).text);
}

static Phrase caption_of(const Rivalry *rivalry)
{
    if (rivalry->matches_drawn == 0)
        return phrase("%s", _("matches won"));
    return phrase(
        PLURAL("matches won, with %s draw", "matches won, with %s draws", rivalry->matches_drawn),
        grouped(rivalry->matches_drawn).text);
}

void draw_rivalry_scoreboard(Canvas canvas, const Rivalry *rivalry, const Seats *seats)
{
    Phrase names[MAX_SEATS];
    Phrase scores[MAX_SEATS];
    for (int32_t seat = 0; seat < seats->count; seat++) {
        names[seat] = lettering_capitals(seats->at[seat].name);
        scores[seat] = phrase("%" PRId64, rivalry->rivals[seat].tally.matches_won);
    }
    const int32_t width = canvas.columns / seats->count;
    const int32_t air = canvas.rows > LEAST_SCOREBOARD_ROWS + 1;
    const int32_t name_room = canvas.rows >= TALL_FROM_ROWS       ? rows_of_scale(2)
                              : canvas.rows >= LETTERED_FROM_ROWS ? LARGE_ROWS
                                                                  : 0;
    const int32_t name_scale =
        canvas_is_solid(canvas)
            ? common_scale(canvas, names, seats->count, (Rect){0, 0, name_room, width - 4})
            : 0;
    const int32_t head = max32(1, rows_of_scale(name_scale)) + air;
    const int32_t scale =
        common_scale(canvas, scores, seats->count,
                     (Rect){0, 0, canvas.rows - head - air - 1, width - 2 - 4 * air});
    const int32_t rows = max32(1, rows_of_scale(scale));
    const int32_t top = (canvas.rows - head - rows - air) / 2;
    const int32_t left = canvas.columns % seats->count / 2;
    for (int32_t seat = 0; seat < seats->count; seat++) {
        const Canvas place =
            canvas_part(canvas, (Rect){top, left + seat * width, canvas.rows - top, width});
        if (name_scale > 0)
            draw_lettering(place, (Rect){0, 0, head - air, width}, tone_of_seat(seat),
                           names[seat].text, name_scale);
        else
            draw_plate(place, 0, seat, seats->at[seat].name);
        draw_lettering(place, (Rect){head, 0, rows, width}, tone_of_seat(seat), scores[seat].text,
                       scale);
    }
    if (seats->count == 2)
        draw_lettering(canvas, (Rect){top + head, 0, rows, 2 * width}, TONE_PRINT, ":", scale);
    canvas_centred(canvas, top + head + rows + air, TONE_PRINT, caption_of(rivalry).text);
}
