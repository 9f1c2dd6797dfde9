#include "match.h"

#include "felt/game/recap.h"
#include "felt/table/reactions.h"
#include "tui/kit/lettering.h"
#include "tui/kit/trophy.h"

/* The story. */

enum { STORY_COLUMNS = 78, NAME_COLUMNS = 12, GUTTER = 3, SPARSE_NUMBERS = 5 };

typedef struct StoryLayout {
    int32_t scale; /* Of the score, which goes over the rounds. At 0 they go beside the cup. */
    int32_t tile_rows;
    int32_t gap; /* Between the parts. */
    int32_t sentence_gap;
} StoryLayout;

/* From the roomiest down. */
static const StoryLayout LAYOUTS[] = {{2, 3, 2, 1}, {2, 1, 1, 1}, {1, 1, 1, 1}, {1, 1, 1, 0},
                                      {0, 1, 1, 1}, {0, 1, 1, 0}, {0, 1, 0, 0}};

/* With no rows it only measures. Returns the width; 0 if there are no large figures. */
static int32_t draw_scores(Canvas area, const Story *story, int32_t scale)
{
    const int32_t colon = large_width(area, ":", scale);
    int32_t x = 0;
    for (int32_t seat = 0; seat < story->seats && colon > 0; seat++) {
        const Phrase score = phrase("%" PRId64, story->scores[seat]);
        if (seat > 0) {
            draw_large(area, 0, x + 2 * scale, TONE_PRINT_FAINT, ":", scale);
            x += colon + 4 * scale;
        }
        draw_large(area, 0, x, tone_of_seat(seat), score.text, scale);
        x += large_width(area, score.text, scale);
    }
    return x;
}

static void draw_round(Canvas column, const Story *story, int32_t round, int32_t tile_rows)
{
    const char *const won = C_("a round", "won");
    for (int32_t seat = 0; seat < story->seats; seat++) {
        const Rect place = {1 + seat * tile_rows, 0, tile_rows, column.columns};
        const Canvas tile = canvas_part(column, place);
        if (!story->scored(story->recap, seat, round))
            canvas_centred(tile, tile_rows / 2, TONE_PRINT_FAINT, "·");
        else if (tile_rows > 1)
            canvas_centred(draw_slab(column, place, tone_of_seat(seat), tone_of_seat(seat)), 0,
                           TONE_BLACK, won);
        else if (text_width(won) <= tile.columns)
            canvas_centred(canvas_patch(column, place, tone_of_seat(seat)), 0, TONE_BLACK, won);
        else
            canvas_rune(tile, 0, 0, tone_of_seat(seat), L'★');
    }
}

/* A row for each player and a column for each round, or for the last rounds of a long match. */
static void draw_rounds(Canvas area, const Story *story, const Voice *voice, int32_t tile_rows)
{
    static const int32_t pitches[] = {8, 6, 4, 2};
    int32_t left = text_width(_("rounds won"));
    for (int32_t seat = 0; seat < story->seats; seat++)
        left = max32(left, text_width(voice_name(voice, seat)));
    const int32_t room = area.columns - ++left;
    int32_t size = tile_rows > 1 ? 0 : 1;
    while (size + 1 < COUNT_OF(pitches) && pitches[size] * story->rounds > room)
        size++;
    const int32_t pitch = pitches[size];
    const int32_t rows = size == 0 ? tile_rows : 1;
    const int32_t shown = min32(story->rounds, room / pitch);
    const int32_t margin = (room - shown * pitch) / 2;
    const Canvas grid = canvas_part(area, (Rect){story->seats * (tile_rows - rows) / 2, margin,
                                                 area.rows, area.columns - margin});
    canvas_right(grid, 0, left - 1, TONE_PRINT,
                 size + 1 < COUNT_OF(pitches) ? C_("of a match", "round") : _("rounds won"));
    for (int32_t seat = 0; seat < story->seats; seat++)
        canvas_right(grid, 1 + seat * rows + rows / 2, left - 1, tone_of_seat(seat),
                     voice_name(voice, seat));
    for (int32_t i = 0; i < shown; i++) {
        const int32_t round = story->rounds - shown + i;
        const Phrase number = phrase("%d", round + 1);
        const Rect column = {0, left + i * pitch, grid.rows, pitch - 1};
        if (text_width(phrase("%d", story->rounds).text) < pitch ||
            (round + 1) % SPARSE_NUMBERS == 0)
            canvas_text(grid, 0, column.column + (pitch - text_width(number.text)) / 2, TONE_PRINT,
                        number.text);
        draw_round(canvas_part(grid, column), story, round, rows);
    }
}

/* The cup, and beside it the result over the score or the rounds. Returns the rows taken. */
static int32_t draw_result(Canvas page, const Story *story, const Voice *voice, StoryLayout layout)
{
    const Rect cup = story->winner != NO_SEAT ? trophy_shape(page, layout.scale > 1) : (Rect){0};
    const int32_t beside = cup.columns > 0 ? cup.columns + GUTTER : 0;
    const int32_t room = page.columns - beside;
    const Canvas nowhere = canvas_part(page, (Rect){0, 0, 0, room});
    const int32_t scores = layout.scale > 0 ? draw_scores(nowhere, story, layout.scale) : room;
    const int32_t width = min32(room, max32(scores, text_width(story->result.text)));
    const int32_t words = canvas_wrapped(nowhere, 0, TONE_GOLD, story->result.text);
    const int32_t below = layout.scale == 0              ? story->seats + 1
                          : scores > 0 && scores <= room ? layout.scale * LARGE_ROWS
                                                         : 0;
    const int32_t own = words + min32(layout.gap, 1) + below;
    const int32_t rows = max32(cup.rows, own);
    const int32_t left = (room - width) / 2;
    const Rect place = {(rows - own + 1) / 2, left + beside, own, width};
    const Canvas side = canvas_part(page, place);
    if (cup.rows > 0)
        draw_trophy(page, (Rect){0, left, cup.rows, cup.columns}, tone_of_seat(story->winner), 1);
    if (words == 1)
        canvas_centred(side, 0, TONE_GOLD, story->result.text);
    else
        canvas_wrapped(side, 0, TONE_GOLD, story->result.text);
    const int32_t inset = max32(0, width - scores) / 2;
    const Canvas rest = canvas_part(side, (Rect){own - below, inset, below, width - inset});
    if (layout.scale == 0)
        draw_rounds(rest, story, voice, 1);
    else
        draw_scores(rest, story, layout.scale);
    return rows;
}

int32_t draw_sentences(Canvas page, int32_t row, const Story *story, int32_t gap)
{
    int32_t width = 0;
    for (int32_t i = 0; i < story->count; i++)
        width = min32(page.columns, max32(width, text_width(story->sentences[i].words.text)));
    const Canvas text = canvas_part(page, (Rect){0, (page.columns - width) / 2, page.rows, width});
    for (int32_t i = 0; i < story->count; i++)
        row = canvas_wrapped(text, row + (i > 0 ? gap : 0), i == 0 ? TONE_STRONG : TONE_BRIGHT,
                             story->sentences[i].words.text);
    return row;
}

/* Returns the rows that it takes. With no rows it only measures. */
static int32_t draw_page(Canvas page, const Story *story, const Voice *voice, StoryLayout layout)
{
    int32_t row = draw_result(page, story, voice, layout) + layout.gap;
    if (layout.scale > 0) {
        const int32_t rows = 1 + story->seats * layout.tile_rows;
        draw_rounds(canvas_part(page, (Rect){row, 0, rows, page.columns}), story, voice,
                    layout.tile_rows);
        row += rows + layout.gap;
    }
    return draw_sentences(page, row, story, layout.sentence_gap);
}

/* The cup, the result, the rounds and the sentences, as large as they fit. */
static void draw_story(Canvas board, const Story *story, const Voice *voice)
{
    const int32_t columns = min32(board.columns - 2, STORY_COLUMNS);
    const int32_t left = (board.columns - columns) / 2;
    const Canvas nowhere = canvas_part(board, (Rect){0, left, 0, columns});
    const StoryLayout *layout = LAYOUTS;
    while (layout + 1 < LAYOUTS + COUNT_OF(LAYOUTS) &&
           draw_page(nowhere, story, voice, *layout) >= board.rows)
        layout++;
    const int32_t top = max32(0, board.rows + 1 - draw_page(nowhere, story, voice, *layout)) / 2;
    draw_page(canvas_part(board, (Rect){top, left, board.rows - top, columns}), story, voice,
              *layout);
}

/* The figures. */

enum { WIDE_COLUMNS = 104 };

Canvas draw_recap_title(Canvas board, const char *legend)
{
    draw_recap_heading(canvas_part(board, (Rect){0, 1, 1, board.columns - 2}), 0, legend);
    const int32_t top = 1 + (board.columns >= WIDE_COLUMNS);
    return canvas_part(board, (Rect){top, 0, board.rows - top, board.columns});
}

RecapAreas recap_areas(Canvas body, int32_t figure_rows, int32_t percent)
{
    if (body.columns < WIDE_COLUMNS) {
        const int32_t top = body.rows - figure_rows;
        return (RecapAreas){canvas_part(body, (Rect){0, 0, top, body.columns}),
                            canvas_part(body, (Rect){top, 1, figure_rows, body.columns - 2}),
                            false};
    }
    const int32_t side = body.columns * percent / 100;
    const int32_t left = body.columns - side - 2;
    return (RecapAreas){canvas_part(body, (Rect){0, 1, body.rows, left - GUTTER}),
                        canvas_part(body, (Rect){0, left, body.rows, side}), true};
}

void draw_recap_heading(Canvas canvas, int32_t row, const char *title)
{
    draw_ruled_title(canvas, row, title, TONE_PRINT_FAINT);
}

/* The record. */

/* Right to left, in the order of the seats. Returns the width; with no rows it only measures. */
static int32_t draw_wins(Canvas line, const MatchCount *record, int32_t seats, const char *between,
                         const char *draws)
{
    int32_t end = line.columns - text_width(draws);
    canvas_text(line, 0, end, TONE_DIM, draws);
    for (int32_t seat = seats - 1; seat >= 0; seat--) {
        const Phrase wins = phrase("%" PRId64, record->matches_won[seat]);
        end -= text_width(wins.text);
        canvas_text(line, 0, end, tone_of_seat(seat), wins.text);
        if (seat > 0) {
            end -= text_width(between);
            canvas_text(line, 0, end, TONE_DIM, between);
        }
    }
    return line.columns - end;
}

/* In a narrow panel the spaces go first, and then the figures take a row of their own. */
static void draw_row(Panel *panel, const char *label, const MatchCount *record, int32_t seats)
{
    const Canvas canvas = panel->canvas;
    const Canvas nowhere = canvas_part(canvas, (Rect){0, 0, 0, canvas.columns});
    const int32_t room = canvas.columns - text_width(label) - 1;
    const Phrase draws = record->matches_drawn == 0
                             ? phrase_empty()
                             : phrase(PLURAL(", %s drawn", ", %s drawn", record->matches_drawn),
                                      grouped(record->matches_drawn).text);
    const char *const between =
        draw_wins(nowhere, record, seats, " : ", draws.text) <= room ? " : " : ":";
    canvas_text(canvas, panel->row, 0, TONE_TEXT, label);
    panel->row += draw_wins(nowhere, record, seats, between, draws.text) > room;
    draw_wins(canvas_row(canvas, panel->row++), record, seats, between, draws.text);
}

/* Draws are a pair's: among more players, a match is drawn for some and lost for the rest. */
static MatchCount with_this_game(MatchCount record, const Scene *scene)
{
    const SeatTally *const seats = scene->tally->seats;
    const int32_t count = scene->setup->seats.count;
    record.matches_drawn = count == 2 ? record.matches_drawn + seats[0].matches_drawn : 0;
    for (int32_t seat = 0; seat < count; seat++)
        record.matches_won[seat] += seats[seat].matches_won;
    return record;
}

void draw_tonight(const Scene *scene, Panel *panel)
{
    const MatchCount tonight =
        with_this_game(scene->earlier != NULL ? scene->earlier->tonight : (MatchCount){0}, scene);
    draw_row(panel, scene->is_replay ? _("so far") : _("tonight"), &tonight,
             scene->setup->seats.count);
}

void draw_match_record(const Scene *scene, Panel *panel)
{
    enum { RECORD_ROWS = 2 };
    const int32_t seats = scene->setup->seats.count;
    /* It gives way to the coach, which would otherwise be cut off by a rival's portrait. */
    const int32_t room = scene->setup->tournament > 0 || scene->reactions->rivals == 0
                             ? INT32_MAX
                             : panel_rows_left(panel) - scene->coach_rows;
    if (room < RECORD_ROWS)
        return;
    if (room > RECORD_ROWS)
        panel_heading(panel, scene->setup->tournament > 0 ? _("Tournaments") : _("Matches"));
    draw_tonight(scene, panel);
    if (scene->earlier != NULL) {
        const MatchCount ever = with_this_game(scene->earlier->ever, scene);
        draw_row(panel, _("all time"), &ever, seats);
    } else if (!scene->is_replay) {
        panel_row(panel, TONE_TEXT, _("all time"), TONE_DIM, "…");
    }
}

/* The recap. */

RecapPages match_recap_pages(const View *view)
{
    return (RecapPages){view->game->recap, draw_story, view->draw_recap};
}

/* With the rivalry, and with names that fit. */
static void draw_narrated(RecapPages pages, const Scene *scene, Canvas board)
{
    Setup setup = *scene->setup;
    const Voice voice = {&setup, MEDIUM_SCREEN, NO_SEAT};
    seats_shorten(&setup.seats, board.columns < STORY_COLUMNS ? NAME_COLUMNS : 2 * NAME_COLUMNS);
    Story story;
    pages.kind->narrate(scene->recap, &voice, &story);
    if (scene->earlier != NULL) {
        const MatchCount ever = with_this_game(scene->earlier->ever, scene);
        story_add_rivalry(&story, ever.matches_won, &voice);
    }
    pages.draw_story(board, &story, &voice);
}

static void draw_recap_caption(const Scene *scene, const Frame *frame)
{
    const Keymap *const keymap = frame->board.display->keymap;
    const List *const page = scene->recap_page;
    Phrase caption = phrase_empty();
    if (keymap_has_key(keymap, HOTKEY_FIGURES))
        phrase_add(&caption, "%s · ",
                   phrase(scene->shows_figures ? _("Press %s for the story")
                                               : _("Press %s for the figures"),
                          keymap_first(keymap, HOTKEY_FIGURES).text)
                       .text);
    if (scene->shows_figures && page->shown < page->count)
        phrase_add(&caption, _("%1$d to %2$d of %3$d · ↑↓ scroll"), page->first + 1,
                   page->first + page->shown, page->count);
    else
        phrase_add(&caption, "%s", seed_text(scene->setup).text);
    frame_caption(frame, caption.text);
    canvas_hotkey(frame->rail, HOTKEY_FIGURES);
}

void draw_recap(RecapPages pages, const Scene *scene, const Frame *frame)
{
    if (scene->shows_figures)
        pages.draw_figures(scene, frame->board);
    else
        draw_narrated(pages, scene, frame->board);
    draw_recap_caption(scene, frame);
}
