/* The result of a challenge: the host, the stars or the lives, and the way to its mistakes. */
#include "awards.h"
#include "felt/base/console.h"
#include "felt/statistics/trophy_watch.h"
#include "felt/store/run_file.h"
#include "felt/table/remarks.h"
#include "host_scene.h"
#include "tour.h"
#include "tui/kit/room_draw.h"
#include "tui/table/playback.h"

#include <math.h>

enum { BEAT_MS = 450 }; /* Between two stars. */
enum { BAND_ROWS = 6, GRAND_ROWS = 40, GRAND_COLUMNS = 150, WIDEST_AWARD = 20 };

typedef struct ResultScreen {
    Screen screen;
    Session *session;
    Stop stop;
    Venue venue;
    StopVerdict verdict;
    StopEnding ending;
    Phrase remark;
    Buttons buttons;
    int64_t opened_at;
    int64_t strays_until;
    bool is_skipping;      /* The last press was a stray. */
    double beats;          /* So far: a star lands with each. */
    TrophyWatch *trophies; /* Until it has answered. */
    Phrase news;           /* Of a trophy. */
    Phrase note;
} ResultScreen;

static int32_t last_beat(const ResultScreen *self)
{
    return self->verdict.is_won ? self->verdict.stars : self->ending.lost_life ? 2 : 0;
}

/* Each star drops into its own empty shape. */
static void draw_stars_won(const ResultScreen *self, Canvas band, int32_t scale)
{
    const int32_t rows = scale * STAR_ROWS;
    const int32_t pitch =
        min32((band.columns - 2 - scale * STAR_COLUMNS) / (MOST_STARS - 1), scale * WIDEST_AWARD);
    for (int32_t i = 0; i < MOST_STARS; i++) {
        const double progress = i < self->verdict.stars ? fmin(self->beats - i, 1) : 0;
        const Phrase caption = star_caption(&self->stop, i + 1);
        Rect star = {0, 1 + i * pitch, rows, scale * STAR_COLUMNS};
        draw_large_star(canvas_part(band, star), false, scale);
        star.row = between(-rows, 0, progress * progress);
        if (progress > 0)
            draw_large_star(canvas_part(band, star), true, scale);
        canvas_text(band, band.rows - 1,
                    star.column + (star.columns - text_width(caption.text)) / 2,
                    progress >= 1 ? TONE_GOLD : TONE_DIM, caption.text);
    }
}

/* Where the mistakes were, or that there were none. */
static Phrase mistakes_text(const ResultScreen *self)
{
    const StopVerdict *const verdict = &self->verdict;
    if (verdict->mistake_count == 0)
        return phrase("%s", self->ending.has_lives ? _("No mistake, so no life lost.")
                                                   : _("No move was a mistake."));
    return phrase(PLURAL("%1$d mistake, in %2$s.", "%1$d mistakes, the first in %2$s.",
                         verdict->mistake_count),
                  verdict->mistake_count, verdict->mistakes[0].when.text);
}

/* The life that is lost sinks out of sight. */
static void draw_lives_and_mistakes(const ResultScreen *self, Canvas band, int32_t scale)
{
    const StopEnding *const ending = &self->ending;
    const int32_t rows = ending->has_lives ? scale * LIFE_ROWS : 0;
    const int32_t top = (band.rows - rows - 1) / 2;
    const Canvas lives = canvas_part(band, (Rect){top, 0, rows, band.columns});
    for (int32_t i = 0; i < RUN_LIVES; i++) {
        Rect chip = {0, i * scale * (LIFE_COLUMNS + 2), rows, scale * LIFE_COLUMNS};
        draw_life(canvas_part(lives, chip), i < ending->lives, scale);
        chip.row = between(0, rows, fmax(0, self->beats - 1));
        if (ending->lost_life && i == ending->lives)
            draw_life(canvas_part(lives, chip), true, scale);
    }
    canvas_text(band, top + rows + (rows > 0), 0,
                self->verdict.mistake_count == 0 ? TONE_GOOD : TONE_STRONG,
                mistakes_text(self).text);
}

static const char *headline_of(const ResultScreen *self)
{
    return self->verdict.is_won               ? _("You win")
           : self->ending.lost_life           ? _("Life lost")
           : self->verdict.is_drawn           ? C_("a result", "A draw")
           : self->verdict.mistake_count == 0 ? _("Bad luck")
                                              : _("You lose");
}

static void draw_buttons(const ResultScreen *self, const Frame *frame)
{
    Phrase labels[MAX_HOTKEYS];
    for (int32_t i = 0; i < self->buttons.count; i++)
        labels[i] = self->buttons.at[i] == HOTKEY_GO_ON ? self->ending.go_on
                    : self->buttons.at[i] == HOTKEY_REVIEW
                        ? phrase("%s", PLURAL("See the mistake", "See the mistakes",
                                              self->verdict.mistake_count))
                        : phrase_empty();
    const int32_t end = buttons_draw(&self->buttons, labels, frame->prompt, true);
    draw_hotkey_right(frame->prompt, ROW_BUTTONS, end, frame->prompt.columns, HOTKEY_LEAVE,
                      _("back"));
}

static void draw(Screen *screen, const Frame *frame)
{
    const ResultScreen *const self = (ResultScreen *)screen;
    const StopVerdict *const verdict = &self->verdict;
    const Setup *const setup = session_setup(self->session);
    const Canvas board = frame->board;
    const int32_t scale =
        1 + (canvas_is_solid(board) && board.rows >= GRAND_ROWS && board.columns >= GRAND_COLUMNS);
    if (self->venue.has_room)
        dress_in_room(board, &self->venue.room);
    const HostScene scene = {.venue = &self->venue,
                             .host = &setup->seats.at[HOST_SEAT],
                             .mood = verdict->is_won     ? "beaten"
                                     : verdict->is_drawn ? "calm"
                                                         : "pleased",
                             .headline = headline_of(self),
                             .remark = self->remark.text,
                             .confetti = verdict->is_won ? self->beats / last_beat(self) : 0,
                             .band_rows = scale * BAND_ROWS};
    const Canvas band = draw_host_scene(board, &scene);
    if (verdict->is_won && self->ending.has_stars)
        draw_stars_won(self, band, scale);
    else
        draw_lives_and_mistakes(self, band, scale);
    const Phrase place = phrase(_("place %1$d of %2$d"), verdict->place, verdict->seats);
    const Phrase chips = setup->tournament > 0 ? money_text(verdict->score) : phrase_empty();
    frame_title(frame, self->stop.title.text, (const char *const[]){place.text, chips.text}, 2);
    if (phrase_is_empty(&self->news))
        frame_caption(frame, seed_text(setup).text);
    else
        canvas_centred(canvas_patch(frame->rail, (Rect){0, 0, 1, frame->rail.columns}, TONE_YELLOW),
                       0, TONE_BLACK, text_clipped(self->news.text, frame->rail.columns).text);
    if (phrase_is_empty(&self->note))
        frame_say(frame, TONE_TEXT, self->ending.lines[0].text, self->ending.lines[1].text);
    else
        frame_say(frame, TONE_BAD, self->note.text, "");
    draw_buttons(self, frame);
}

static int64_t wake(Screen *screen, int64_t now)
{
    ResultScreen *const self = (ResultScreen *)screen;
    const int64_t beat = at_speed(screen->app->options.preferences.speed, BEAT_MS);
    const double due = beat > 0 ? (double)(now - self->opened_at) / (double)beat : INFINITY;
    self->beats = fmin(fmax(self->beats, due), last_beat(self));
    if (self->beats < last_beat(self))
        return now + FRAME_MS;
    /* The Tour's own trophies go by the run, which has only now heard of this game. */
    if (self->trophies != NULL && !trophy_watch_check(self->trophies, &self->news, &self->note))
        return now;
    trophy_watch_close(self->trophies);
    self->trophies = NULL;
    return NEVER;
}

/* A press that may have been meant for the game: one that comes at once, or drums on from then. */
static bool is_stray(ResultScreen *self, Press press)
{
    const int64_t now = clock_ms();
    const bool is_drummed = press.repeat_ms != NO_REPEAT && press.repeat_ms < DRUMMING_MS;
    if (press.key == KEY_IS_NONE || key_is_arrow(press.key) || pressed_back(&self->screen, press))
        return false;
    self->is_skipping = now < self->strays_until || press.held || (self->is_skipping && is_drummed);
    if (self->is_skipping && is_drummed)
        self->screen.app->aside = phrase(_("That key came too soon. Choose when you are ready."));
    return self->is_skipping;
}

static void perform(ResultScreen *self, Hotkey hotkey)
{
    Screen *const below = self->screen.below;
    if (hotkey == HOTKEY_REVIEW) {
        self->buttons.chosen = buttons_find(&self->buttons, HOTKEY_GO_ON);
        open_review(self->screen.app, self->session, &self->verdict, &self->venue,
                    self->ending.can_practise);
        return;
    }
    screen_close(&self->screen);
    if (hotkey == HOTKEY_PRACTISE || self->ending.plays_again)
        below->kind->press(below, press_of_hotkey(hotkey));
}

static void press(Screen *screen, Press press)
{
    ResultScreen *const self = (ResultScreen *)screen;
    Hotkey hotkey = key_confirms(press.key) ? buttons_chosen(&self->buttons) : HOTKEY_NONE;
    for (int32_t i = 0; i < self->buttons.count; i++)
        if (pressed(screen, press, self->buttons.at[i]))
            hotkey = self->buttons.at[i];
    self->note = phrase_empty();
    if (is_stray(self, press))
        return;
    self->beats = last_beat(self);
    if (pressed_back(screen, press))
        screen_close(screen);
    else if (hotkey != HOTKEY_NONE)
        perform(self, hotkey);
    else if (key_is_arrow(press.key))
        buttons_steer(&self->buttons, press.key);
    else if (!key_is_mouse(press.key))
        screen->app->aside =
            phrase(_("Choose with the arrows and Enter, or press Esc to go back."));
}

/* The key that closed the review must not also choose here. */
static void uncover(Screen *screen)
{
    ((ResultScreen *)screen)->strays_until = clock_ms() + GLANCE_MS;
}

static void close_result(Screen *screen)
{
    ResultScreen *const self = (ResultScreen *)screen;
    trophy_watch_close(self->trophies);
    verdict_free(&self->verdict);
    screen->app->notice = session_close(self->session);
}

void open_challenge_result(App *app, Session *session, const Stop *stop, StopVerdict verdict,
                           const StopEnding *ending)
{
    static const ScreenKind kind = {
        .draw = draw, .press = press, .wake = wake, .uncover = uncover, .close = close_result};
    ResultScreen *const self = app_open(app, &kind, sizeof *self);
    Buttons *const buttons = &self->buttons;
    self->session = session;
    self->stop = *stop;
    self->venue = venue_of(stop);
    self->verdict = verdict;
    self->ending = *ending;
    self->remark = remark_for(session_setup(session)->seats.at[HOST_SEAT].rival_id,
                              verdict.is_won     ? OCCASION_MAP_BEATEN
                              : verdict.is_drawn ? OCCASION_DRAW
                                                 : OCCASION_MAP_WON);
    buttons->at[buttons->count++] = HOTKEY_GO_ON;
    if (verdict.mistake_count > 0)
        buttons->at[buttons->count++] = HOTKEY_REVIEW;
    if (ending->can_practise)
        buttons->at[buttons->count++] = HOTKEY_PRACTISE;
    buttons->chosen = verdict.is_won ? 0 : max32(0, buttons_find(buttons, HOTKEY_REVIEW));
    session_rest(session);
    if (session_saving(session) == SAVING_WORKS)
        self->trophies = trophy_watch_open(session_id(session));
    self->opened_at = clock_ms();
    self->strays_until = self->opened_at + STRAY_MS;
}
