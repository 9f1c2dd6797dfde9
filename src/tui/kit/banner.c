#include "banner.h"

#include "felt/base/rng.h"
#include "lettering.h"
#include "pixels.h"
#include "widgets.h"

#include <math.h>

enum { CELLS_A_SPARKLE = 22, CELLS_A_SCRAP = 14 };
enum { MARGIN = 2 }; /* The columns between a band's end and its letters. */

static bool has_detail(const Banner *banner)
{
    return banner->detail != NULL && banner->detail[0] != '\0';
}

/* False if the font cannot show the text here. */
static bool draw_in_font(const Banner *banner, Canvas canvas, const char *text, int32_t scale)
{
    const int32_t width = text != NULL ? large_width(canvas, text, scale) : 0;
    const int32_t spare = 2 * canvas.rows - EMBLEM_SIZE * scale;
    if (width == 0 || width + 2 * banner->margin > canvas.columns || spare < 1)
        return false;
    const bool shows_detail = spare >= 4 && has_detail(banner);
    const int32_t y = (spare - (shows_detail ? 2 : 0) + 1) / 2;
    const int32_t x = (canvas.columns - width) / 2 + banner->shift;
    const int32_t reach = (EMBLEM_SIZE + banner->emblem_gap) * scale;
    if (banner->has_shadow && canvas_is_solid(canvas) && scale > 1)
        draw_large(canvas, y + 1, x + 1, palette_shaded(&canvas.display->palette, TONE_FELT), text,
                   scale);
    draw_large(canvas, y, x, banner->ink, text, scale);
    if (banner->emblem != NULL && width + 2 * reach <= canvas.columns) {
        const Sprite emblem = {banner->emblem, EMBLEM_SIZE, "#", &banner->ink};
        pixels_sprite(canvas, y, x - reach, emblem, scale);
        pixels_sprite(canvas, y, x + width + banner->emblem_gap * scale, emblem, scale);
    }
    if (shows_detail)
        canvas_centred(canvas, (y + EMBLEM_SIZE * scale + 1) / 2, TONE_BRIGHT, banner->detail);
    return true;
}

/* Paper shows all round the letters, at least as thick as their strokes. */
static void draw_band(const Banner *banner, Canvas canvas)
{
    const int32_t rows = canvas.rows - (canvas.display->glyphs == GLYPHS_ASCII); /* No half rows. */
    const int32_t scale = min32(banner->scale, 2 * rows / (EMBLEM_SIZE + 2));
    const Canvas band = canvas_fill(canvas, banner->paper);
    const Rect word = draw_lettering(band, (Rect){0, MARGIN, band.rows, band.columns - 2 * MARGIN},
                                     banner->ink, banner->title, scale);
    /* The smallest letters are an odd number of pixels high, so their band must be too. */
    if (word.rows == LARGE_ROWS)
        pixels_fill(canvas, (Rect){0, 0, 1, canvas.columns}, TONE_FELT);
    const int32_t row = word.row + word.rows / 2;
    for (int32_t gap = 3; banner->mark != NULL && gap < word.column; gap += 4) {
        canvas_text(band, row, word.column - gap, banner->ink, banner->mark);
        canvas_text(band, row, word.column + word.columns + gap - 1, banner->ink, banner->mark);
    }
}

static Rect box_area(Canvas canvas, int32_t columns)
{
    const int32_t width = min32(columns, canvas.columns);
    return (Rect){(canvas.rows - BANNER_ROWS) / 2, (canvas.columns - width) / 2, BANNER_ROWS,
                  width};
}

/* A double frame, with the title on its upper edge. */
static void draw_framed(const Banner *banner, Canvas canvas)
{
    const Phrase title = phrase(banner->style == BANNER_GRAND_BOX ? " ★ %s ★ " : " %s ",
                                text_clipped(banner->title, canvas.columns - 10).text);
    const Rect area =
        box_area(canvas, max32(text_width(title.text), text_width(banner->detail)) + 10);
    const Canvas box = canvas_patch(canvas, area, banner->paper);
    draw_edges(box, (Rect){0, 0, BANNER_ROWS, box.columns}, TONE_ON_COLOR,
               (const Rune[]){L'╔', L'═', L'╗', L'║', L'║', L'╚', L'═', L'╝'});
    canvas_centred(box, 0, TONE_ON_COLOR, title.text);
    canvas_centred(box, 1, TONE_ON_COLOR, text_clipped(banner->detail, box.columns - 4).text);
}

static void draw_boxed(const Banner *banner, Canvas canvas)
{
    if (!has_detail(banner)) {
        const Canvas slab = draw_slab(canvas, box_area(canvas, 2 * text_width(banner->title) + 7),
                                      banner->paper, TONE_ON_COLOR);
        draw_lettering(slab, (Rect){0, 1, 1, slab.columns - 2}, TONE_ON_COLOR, banner->title, 1);
        return;
    }
    const Phrase line = phrase("%s  ·  %s", banner->title, banner->detail);
    if (banner->style == BANNER_GRAND_BOX || text_width(line.text) > canvas.columns - 4)
        draw_framed(banner, canvas);
    else
        canvas_centred(draw_slab(canvas, box_area(canvas, text_width(line.text) + 8), banner->paper,
                                 TONE_ON_COLOR),
                       0, TONE_ON_COLOR, line.text);
}

Canvas banner_opening(Canvas canvas, double opening)
{
    const int32_t shut = between(canvas.columns / 2, 0, ease_out(fmin(1, opening)));
    return canvas_clipped(canvas, (Rect){0, shut, canvas.rows, canvas.columns - 2 * shut});
}

void banner_draw(const Banner *banner, Canvas canvas, double opening)
{
    const Canvas open = banner_opening(canvas, opening);
    if (banner->style == BANNER_BAND) {
        draw_band(banner, open);
        return;
    }
    for (int32_t scale = banner->scale; scale > 0; scale--)
        if (draw_in_font(banner, open, banner->title, scale) ||
            draw_in_font(banner, open, banner->short_title, scale))
            return;
    if (banner->style == BANNER_LINE)
        canvas_centred(canvas_on(open, banner->paper), (canvas.rows - 1) / 2, TONE_ON_COLOR,
                       phrase("  %s  %s  %s  ", banner->mark,
                              text_clipped(banner->title, canvas.columns - 10).text, banner->mark)
                           .text);
    else
        draw_boxed(banner, canvas);
}

/* Only bare felt takes one. */
static bool is_bare(Canvas canvas, int32_t row, int32_t column)
{
    const ScreenCell *const cell = canvas_cell(canvas, row, column);
    return cell != NULL && cell->runes[0] == ' ' && cell->paper == TONE_FELT;
}

void draw_sparkles(Canvas canvas, Rect area, double progress)
{
    static const Rune glints[] = {L'·', '+', L'★', '*'};
    Rng rng = rng_seeded(1);
    for (int32_t i = 0; i < area.rows * area.columns / CELLS_A_SPARKLE; i++) {
        const int32_t row =
            area.row + between(area.rows / 2, (int32_t)rng_below(&rng, (uint32_t)area.rows),
                               ease_out(progress));
        const int32_t column =
            area.column + between(area.columns / 2,
                                  (int32_t)rng_below(&rng, (uint32_t)area.columns),
                                  ease_out(progress));
        if (is_bare(canvas, row, column))
            canvas_rune(canvas, row, column, i % 3 == 0 ? TONE_BRIGHT : TONE_GOLD,
                        glints[(i + between(0, 3, progress)) % COUNT_OF(glints)]);
    }
}

static void scatter(Canvas canvas, Tone winner, double progress, bool needs_bare_felt)
{
    const Tone tones[] = {winner, TONE_GOLD, winner, TONE_BRIGHT, TONE_PRINT_RED};
    Rng rng = rng_seeded(2);
    for (int32_t i = 0; i < canvas.rows * canvas.columns / CELLS_A_SCRAP; i++) {
        const int32_t end = (int32_t)rng_below(&rng, 2 * (uint32_t)canvas.rows);
        const int32_t y = between(end - 2 * canvas.rows - i % 9, end, ease_out(progress));
        const int32_t x = (int32_t)rng_below(&rng, (uint32_t)canvas.columns) + (y + i) / 4 % 2;
        const Tone tone = tones[i % COUNT_OF(tones)];
        if (y < 0 || (needs_bare_felt && !is_bare(canvas, y / 2, x)))
            continue;
        if (canvas_is_solid(canvas))
            canvas_rune(canvas, y / 2, x, tone,
                        (const Rune[]){L'▘', L'▝', L'▖', L'▗'}[y % 2 * 2 + i % 2]);
        else if (i % 3 == 0)
            canvas_rune(canvas, y / 2, x, tone, i % 2 == 0 ? '*' : '+');
    }
}

void draw_confetti(Canvas canvas, Tone winner, double progress)
{
    scatter(canvas, winner, progress, true);
}

void draw_confetti_on_picture(Canvas canvas, double progress)
{
    scatter(canvas, TONE_GOOD, progress, false);
}
