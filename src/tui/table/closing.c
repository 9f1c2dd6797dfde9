#include "closing.h"

#include "felt/base/console.h"
#include "playback.h"
#include "tui/kit/banner.h"
#include "tui/kit/lettering.h"

enum { CONFETTI_MS = 900, READING_MS = 2 * GLANCE_MS };
enum { TEXT_COLUMNS = 62, CARD_COLUMNS = 70, WIDE_CARD_COLUMNS = 108, TILE_COLUMNS = 5 };
enum { ANSWER_GAP = 4, LEAST_PICTURE_ROWS = 14, MOST_PICTURE_ROWS = 22 };

typedef enum ClosingButton {
    CLOSING_GO_ON,
    CLOSING_TABLE,
    CLOSING_BACK,
    CLOSING_COUNT
} ClosingButton;

typedef struct ClosingScreen {
    Screen screen;
    Closing closing;
    ClosingButton offered[CLOSING_COUNT];
    int32_t offered_count;
    int32_t chosen;
    int64_t opened_at;
    int64_t strays_until; /* A press before then was meant for the screen below. */
    bool was_too_quick;   /* The last press. */
    double fall;          /* Of the confetti, from 0 to 1. */
} ClosingScreen;

/* Drawing. */

static const struct {
    Rune rune;
    Tone ink;
    Tone tile;
    Tone on_tile;
} MARK_LOOKS[] = {[MARK_TO_COME] = {L'·', TONE_DIM, TONE_BUTTON, TONE_DIM},
                  [MARK_NOW] = {L'○', TONE_GOLD, TONE_BUTTON, TONE_GOLD},
                  [MARK_GOOD] = {L'●', TONE_GOOD, TONE_GOLD, TONE_BLACK},
                  [MARK_MISSED] = {'x', TONE_BAD, TONE_LOSS, TONE_ON_COLOR}};

void draw_marks(Canvas canvas, int32_t row, const Marks *marks)
{
    const int32_t pitch = clamp32((canvas.columns - 1) / (marks->count - 1), 2, 4);
    const int32_t start = (canvas.columns - pitch * (marks->count - 1)) / 2;
    for (int32_t i = 0; i < marks->count; i++)
        canvas_rune(canvas, row, start + i * pitch, MARK_LOOKS[marks->at[i]].ink,
                    MARK_LOOKS[marks->at[i]].rune);
}

/* The marks three rows high. What is not good has its number, by which the rows may name it. */
static void draw_tiles(Canvas canvas, int32_t row, const Marks *marks)
{
    const int32_t pitch = clamp32(canvas.columns / marks->count, TILE_COLUMNS, TILE_COLUMNS + 2);
    const int32_t start = (canvas.columns - pitch * (marks->count - 1) - TILE_COLUMNS) / 2;
    for (int32_t i = 0; i < marks->count; i++) {
        const Mark mark = marks->at[i];
        const Tone ink = MARK_LOOKS[mark].on_tile;
        canvas_centred(draw_slab(canvas, (Rect){row, start + i * pitch, 3, TILE_COLUMNS},
                                 MARK_LOOKS[mark].tile, ink),
                       0, ink, mark == MARK_GOOD ? "★" : phrase("%d", i + 1).text);
    }
}

static void draw_rows(const Closing *closing, Canvas canvas)
{
    draw_ruled_title(canvas, 0, closing->heading, TONE_LINE);
    int32_t widest = 0; /* So that the eye need not travel far to an answer. */
    for (const ClosingRow *row = closing->rows; row < closing->rows + closing->row_count; row++)
        widest =
            max32(widest, text_width(row->text.text) + ANSWER_GAP + text_width(row->answer.text));
    for (int32_t i = 0; i < closing->row_count; i++) {
        const ClosingRow *const row = &closing->rows[i];
        const int32_t start = canvas_text(canvas, 1 + i, 0, TONE_DIM, row->bullet.text) + 1;
        panel_row(&(Panel){canvas_part(canvas, (Rect){1 + i, start, 1,
                                                      min32(widest, canvas.columns - start)}),
                           0},
                  TONE_TEXT, row->text.text, TONE_GOOD, row->answer.text);
    }
}

/* In rows, but for the scale. */
typedef struct CardLayout {
    int32_t scale;
    int32_t headline;
    int32_t marks;
    int32_t gap; /* After the headline, and before the rows. */
    int32_t margin;
    int32_t rows;
} CardLayout;

/* The roomiest that fits. */
static CardLayout lay_out_card(const Closing *closing, Canvas board)
{
    static const CardLayout layouts[] = {{2, 6, 3, 1, 1, 0}, {2, 6, 3, 1, 0, 0},
                                         {1, 3, 3, 1, 1, 0}, {1, 3, 3, 1, 0, 0},
                                         {1, 3, 1, 1, 0, 0}, {1, 3, 1, 0, 0, 0}};
    CardLayout layout = {0};
    for (int32_t i = 0; i < COUNT_OF(layouts); i++) {
        layout = layouts[i];
        const bool is_large = large_width(board, closing->headline, layout.scale) > 0;
        if (layout.scale > 1 && (board.columns < WIDE_CARD_COLUMNS || !is_large))
            continue;
        layout.headline = is_large ? layout.headline : 1;
        layout.marks = canvas_is_solid(board) ? layout.marks : 1;
        layout.rows = 2 + 2 * layout.margin + layout.headline + layout.gap + layout.marks + 1 +
                      (closing->row_count > 0 ? layout.gap + 1 + closing->row_count : 0);
        if (layout.rows <= board.rows)
            break;
    }
    return layout;
}

static void draw_card(const Closing *closing, const CardLayout *layout, Canvas card)
{
    const Rect word =
        draw_lettering(card, (Rect){layout->margin, 0, layout->headline, card.columns}, TONE_GOLD,
                       closing->headline, layout->scale);
    for (int32_t gap = 4; closing->celebrates && gap <= min32(word.column - 2, 8); gap += 4) {
        const int32_t middle = word.row + word.rows / 2;
        canvas_rune(card, middle, word.column - gap, TONE_GOLD, L'★');
        canvas_rune(card, middle, word.column + word.columns + gap - 1, TONE_GOLD, L'★');
    }
    int32_t row = layout->margin + layout->headline + layout->gap;
    const int32_t left = (card.columns - TEXT_COLUMNS) / 2;
    (layout->marks > 1 ? draw_tiles : draw_marks)(card, row, &closing->marks);
    row += layout->marks;
    canvas_centred(card, row, TONE_STRONG, closing->summary.text);
    row += 1 + layout->gap;
    if (closing->row_count > 0)
        draw_rows(closing, canvas_part(card, (Rect){row, left, card.rows - row, TEXT_COLUMNS}));
}

static void draw_board(const ClosingScreen *self, Canvas board)
{
    const Closing *const closing = &self->closing;
    const CardLayout layout = lay_out_card(closing, board);
    const int32_t columns = layout.scale > 1 ? WIDE_CARD_COLUMNS : CARD_COLUMNS;
    const int32_t spare = min32(board.rows - layout.rows - 2, MOST_PICTURE_ROWS);
    const int32_t picture =
        spare >= LEAST_PICTURE_ROWS && closing->view->draw_picture != NULL ? spare : 0;
    const Rect area = {(board.rows - layout.rows + picture) / 2, (board.columns - columns) / 2,
                       layout.rows, columns};
    if (closing->celebrates)
        draw_confetti(board, TONE_GOLD, self->fall);
    if (picture > 0)
        closing->view->draw_picture(
            canvas_on(canvas_patch(board, (Rect){area.row - picture, area.column, picture, columns},
                                   TONE_FELT),
                      TONE_UNDER));
    draw_card(closing, &layout, draw_sheet(board, area));
}

/* Whether leaving the screen below leaves felt. */
static bool is_last(const ClosingScreen *self)
{
    return self->screen.below->below == NULL;
}

static const char *label_of(const ClosingScreen *self, ClosingButton button)
{
    return button == CLOSING_GO_ON             ? self->closing.go_on
           : button == CLOSING_TABLE           ? _("Play at the table")
           : self->closing.opener.is_withheld  ? _("Back")
           : self->closing.opener.open == NULL ? _("Back to the table")
           : is_last(self)                     ? _("Leave")
                                               : _("Back");
}

static Phrase explain_choice(const ClosingScreen *self)
{
    const ClosingButton button = self->offered[self->chosen];
    return self->was_too_quick ? phrase(_("That key came too soon. Choose when you are ready."))
           : button == CLOSING_GO_ON ? self->closing.where_to
           : button == CLOSING_TABLE
               ? phrase(_("%s: start a game of your own."), _(self->closing.view->game->title))
               : phrase(" ");
}

static void draw(Screen *screen, const Frame *frame)
{
    const ClosingScreen *const self = (ClosingScreen *)screen;
    const Closing *const closing = &self->closing;
    const bool has_problem = !phrase_is_empty(&closing->problem);
    frame_title(frame, closing->title.text, (const char *const[]){closing->fact.text}, 1);
    draw_board(self, frame->board);
    frame_say(
        frame, has_problem ? TONE_BAD : TONE_TEXT,
        has_problem ? closing->problem.text : closing->remark.text,
        text_width(closing->problem.text) > frame->prompt.columns ? "" : explain_choice(self).text);
    int32_t column = 0;
    for (int32_t i = 0; i < self->offered_count; i++) {
        const Phrase key = self->offered[i] == CLOSING_BACK
                               ? keymap_first(screen->app->display.keymap, HOTKEY_LEAVE)
                               : phrase_empty();
        const Canvas button =
            draw_button(frame->prompt, ROW_BUTTONS, column, label_of(self, self->offered[i]),
                        key.text, i == self->chosen);
        canvas_target(button, i);
        column += button.columns + 1;
    }
    column = draw_hint(frame->prompt, ROW_BUTTONS, column + 1, HINT_LEFT_RIGHT, _("choose"));
    draw_hint(frame->prompt, ROW_BUTTONS, column, HINT_ENTER, _("do it"));
}

/* Keys. */

static void go(ClosingScreen *self, ClosingButton button)
{
    Closing *const closing = &self->closing;
    Screen *const below = self->screen.below;
    if (button == CLOSING_TABLE &&
        !closing->opener.open(closing->opener.context, self->screen.app, closing->view->game,
                              closing->name.text, &closing->problem))
        return;
    screen_close(&self->screen);
    if (button == CLOSING_GO_ON)
        below->kind->press(below, press_of_key(KEY_IS_ENTER));
    else
        screen_close(below);
}

static void press(Screen *screen, Press press)
{
    ClosingScreen *const self = (ClosingScreen *)screen;
    const int64_t now = clock_ms();
    self->was_too_quick = false;
    if (press.key == KEY_IS_ESCAPE && is_last(self)) {
        screen->app->ask_before_leaving(screen->app);
    } else if (pressed_back(screen, press)) {
        go(self, CLOSING_BACK);
    } else if (key_is_arrow(press.key)) {
        self->chosen = ring_step(self->chosen, key_horizontal(press.key) + key_vertical(press.key),
                                 self->offered_count);
        self->strays_until = 0; /* Whoever steers has seen the choices. */
    } else if (key_confirms(press.key) || press.target != NO_TARGET) {
        self->was_too_quick = now < self->strays_until || press_is_second_tap(press) ||
                              !app_screen_is_seen(screen->app);
        if (!self->was_too_quick)
            go(self, self->offered[press.target != NO_TARGET ? press.target : self->chosen]);
    } else if (!key_is_mouse(press.key)) {
        /* It may be the start of one more answer, whose Enter is still to come. */
        self->strays_until = now + READING_MS;
    }
}

static int64_t wake(Screen *screen, int64_t now)
{
    ClosingScreen *const self = (ClosingScreen *)screen;
    const Speed speed = screen->app->options.preferences.speed;
    const int64_t length = self->closing.celebrates ? at_speed(speed, CONFETTI_MS) : 0;
    const bool falls = now < self->opened_at + length;
    self->fall = falls ? (double)(now - self->opened_at) / (double)length : 1;
    return falls ? now + FRAME_MS : NEVER;
}

void open_closing(App *app, const Closing *closing)
{
    static const ScreenKind kind = {.draw = draw, .press = press, .wake = wake};
    ClosingScreen *const self = app_open(app, &kind, sizeof *self);
    self->closing = *closing;
    self->opened_at = clock_ms();
    self->strays_until = self->opened_at + READING_MS;
    if (closing->go_on != NULL)
        self->offered[self->offered_count++] = CLOSING_GO_ON;
    if (closing->opener.open != NULL)
        self->offered[self->offered_count++] = CLOSING_TABLE;
    self->offered[self->offered_count++] = CLOSING_BACK;
}
