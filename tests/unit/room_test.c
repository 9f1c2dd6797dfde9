/* The Tour's rooms: their pictures, and their felts. */
#include "felt/base/assets.h"
#include "test.h"
#include "tui/kit/curses_api.h"
#include "tui/kit/room_draw.h"
#include "tui/kit/windows.h"

#include <fnmatch.h>
#include <math.h>

static Display display;

/* Steps through every room that the build holds. */
static bool next_room(const Asset **asset, Room *room)
{
    while ((*asset)->name != NULL && fnmatch("rooms/*.txt", (*asset)->name, FNM_PATHNAME) != 0)
        ++*asset;
    if ((*asset)->name == NULL)
        return false;
    const char *const file = (*asset)++->name + strlen("rooms/");
    assert_true(room_read(phrase("%.*s", (int)strcspn(file, "."), file).text, room));
    return true;
}

static Canvas blank(int rows, int columns, Glyphs glyphs)
{
    Phrase error;
    display.art = display.art != NULL ? display.art : art_load("", &error);
    display.glyphs = glyphs;
    display.palette.colors = 256;
    display.palette.theme = THEME_FELT;
    palette_dress(&display.palette, NULL);
    surface_resize(&display.surface, rows, columns);
    const Canvas canvas = {&display, {0, 0, rows, columns}, 0, 0, rows, columns, TONE_SCREEN};
    canvas_clear(canvas);
    return canvas;
}

TEST(every_room_has_its_words_and_pictures)
{
    Room room;
    int count = 0;
    const Art *art = blank(1, 1, GLYPHS_ALL).display->art;
    for (const Asset *asset = ASSETS; next_room(&asset, &room); count++) {
        assert_false(phrase_is_empty(&room.name) || phrase_is_empty(&room.about));
        assert_in_range(text_width(room.short_name.text), 1, 11);
        assert_true(room.glow > 0 && room.band_count > 0 && room.layer_count > 0);
        for (int i = 0; i < room.layer_count; i++)
            assert_non_null(art_painting(art, phrase("rooms/%s", room.layers[i].name).text, NULL));
        assert_non_null(art_picture(art, phrase("rooms/%s/line-scene", room.token).text, NULL));
        for (EmblemSize size = EMBLEM_SMALL; size <= EMBLEM_LARGE; size++) {
            const Phrase stem = phrase("rooms/%s/%s", room.token, size ? "" : "small-");
            const Painting *painted = art_painting(art, phrase("%semblem", stem.text).text, NULL);
            const Picture *lines = art_picture(art, phrase("%sline-emblem", stem.text).text, NULL);
            assert_true(painted != NULL && lines != NULL);
            assert_int_equal(painted->rows, 2 * emblem_area(size).rows);
            assert_int_equal(painting_columns(painted), emblem_area(size).columns);
            assert_int_equal(lines->rows, emblem_area(size).rows);
            assert_int_equal(lines->columns, emblem_area(size).columns);
        }
    }
    assert_true(count >= 8);
    assert_false(room_read("nowhere", &room));
}

TEST(a_scene_fills_its_canvas_and_no_more)
{
    static const Rect areas[] = {{1, 1, 3, 20}, {1, 1, 11, 56}, {1, 1, 25, 129}, {1, 1, 45, 250}};
    Room room;
    for (const Asset *asset = ASSETS; next_room(&asset, &room);)
        for (int i = 0; i < 2 * COUNT_OF(areas); i++) {
            const Rect area = areas[i / 2];
            const bool is_painted = i % 2;
            const Canvas canvas =
                blank(area.rows + 2, area.columns + 2, is_painted ? GLYPHS_ALL : GLYPHS_ASCII);
            draw_room_scene(canvas_part(canvas, area), &room);
            for (int row = 0; row < canvas.rows; row++)
                for (int column = 0; column < canvas.columns; column++) {
                    const ScreenCell *cell = canvas_cell(canvas, row, column);
                    const bool is_drawn = cell->paper != TONE_SCREEN || cell->runes[0] != ' ';
                    const bool inside = rect_holds(area, row, column, 1);
                    if (is_painted || !inside)
                        assert_int_equal(is_drawn, inside);
                }
            assert_true(is_painted || canvas_cell(canvas, area.rows, 1)->runes[0] != ' ');
        }
}

TEST(a_dimmed_emblem_is_all_grey)
{
    Room room;
    for (const Asset *asset = ASSETS; next_room(&asset, &room);) {
        const Canvas canvas = blank(5, 10, GLYPHS_ALL);
        draw_emblem(canvas, &room, EMBLEM_LARGE, false);
        for (int i = 0; i < 50; i++) {
            assert_in_range(display.surface.cells[i].paper, tone_of_color(232), tone_of_color(247));
            assert_in_range(display.surface.cells[i].ink, tone_of_color(232), tone_of_color(247));
        }
    }
}

/* As the Web Content Accessibility Guidelines reckon it. */
static double luminance(Tone tone)
{
    static const double shares[] = {0.0722, 0.7152, 0.2126};
    const int color = palette_color(&display.palette, tone);
    assert_in_range(color, 16, 255);
    double sum = 0;
    for (int i = 0, cube = color - 16; i < 3; i++, cube /= 6) {
        const int level = color >= 232 ? 8 + 10 * (color - 232) : cube % 6 ? 55 + cube % 6 * 40 : 0;
        sum +=
            shares[i] * (level <= 10 ? level / 3294.6 : pow((level / 255.0 + 0.055) / 1.055, 2.4));
    }
    return sum + 0.05;
}

TEST(text_and_chips_stand_out_from_every_felt)
{
    static const struct {
        Tone ink, paper;
        double least;
    } pairs[] = {
        {TONE_BRIGHT, TONE_FELT, 4.5},     {TONE_PRINT, TONE_FELT, 4.5},
        {TONE_TEXT, TONE_FELT, 4},         {TONE_GOLD, TONE_FELT, 4},
        {TONE_GOOD, TONE_FELT, 4},         {TONE_BAD, TONE_FELT, 3},
        {TONE_PRINT_RED, TONE_FELT, 3},    {TONE_PRINT_FAINT, TONE_FELT, 4},
        {TONE_LINE, TONE_FELT, 2.5},       {TONE_BRIGHT, TONE_BAND, 4},
        {TONE_PRINT, TONE_BAND, 3},        {TONE_TEXT, TONE_RAIL, 4},
        {TONE_GOLD, TONE_RAIL, 4},         {TONE_ON_COLOR, TONE_WIN, 4.5},
        {TONE_ON_COLOR, TONE_PURPLE, 4.5}, {TONE_SEAT, TONE_FELT, 3},
        {TONE_SEAT + 1, TONE_FELT, 3},     {TONE_SEAT + 2, TONE_FELT, 2.7},
        {TONE_SEAT + 3, TONE_FELT, 3},     {TONE_SEAT + 4, TONE_FELT, 2.7},
        {TONE_SEAT + 5, TONE_FELT, 3},
    };
    static const Tone things[] = {TONE_RED, TONE_CHIP_GREEN, TONE_CHIP_BLACK, TONE_PURPLE,
                                  TONE_WIN, TONE_LOSS,       TONE_RAIL};
    Room room;
    for (const Asset *asset = ASSETS; next_room(&asset, &room);) {
        dress_in_room(blank(1, 1, GLYPHS_ALL), &room);
        for (int i = 0; i < COUNT_OF(pairs); i++) {
            const double ratio = luminance(pairs[i].ink) / luminance(pairs[i].paper);
            if (ratio < pairs[i].least)
                fail_msg("%s: pair %d has a contrast of %.2f", room.token, i, ratio);
        }
        for (int i = 0; i < COUNT_OF(things); i++)
            if (palette_distance(&display.palette, things[i], TONE_FELT) < 70 * 70)
                fail_msg("%s: thing %d is too like the felt", room.token, i);
    }
}

/* The colour that curses has for the middle of the felt, after one frame. */
static int shown_felt(Windows *windows, const Room *room)
{
    const Frame frame = windows_begin(windows, &display, false);
    if (room != NULL)
        dress_in_room(frame.board, room);
    windows_show(windows, &display);
    short ink, paper;
    pair_content(PAIR_NUMBER(mvwinch((WINDOW *)windows->at[WINDOW_BOARD], 9, 40)), &ink, &paper);
    return paper;
}

TEST(a_room_lends_its_felt_to_the_felt_theme_until_it_is_left)
{
    Room room;
    Windows windows = {0};
    FILE *const nowhere = fopen("/dev/null", "r+");
    SCREEN *const screen = newterm("xterm-256color", nowhere, nowhere);
    assert_true(screen != NULL && room_read("night-train", &room));
    resizeterm(MIN_ROWS, MIN_COLUMNS);
    blank(1, 1, GLYPHS_ALL);
    static const Theme themes[] = {THEME_FELT, THEME_TERMINAL, THEME_CONTRAST, THEME_FOUR_COLOR};
    for (int i = 0; i < COUNT_OF(themes); i++) {
        const int own = theme_color(themes[i], TONE_FELT, 256);
        palette_start(&display.palette, &(Preferences){.color = true, .theme = themes[i]});
        assert_int_equal(shown_felt(&windows, NULL), own);
        assert_int_equal(shown_felt(&windows, &room), i == 0 ? room.colors.felt : own);
        assert_int_equal(shown_felt(&windows, NULL), own);
    }
    palette_start(&display.palette, &(Preferences){.color = false});
    dress_in_room((Canvas){.display = &display}, &room);
    assert_int_equal(palette_color(&display.palette, TONE_FELT), 0);
    windows_close(&windows);
    endwin();
    delscreen(screen);
    fclose(nowhere);
}
