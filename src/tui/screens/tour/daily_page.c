/* The page of the daily table: the last days, the streak, and the way to the table. */
#include "felt/table/remarks.h"
#include "felt/tour/daily.h"
#include "host_scene.h"
#include "tour.h"

enum { DAYS_SHOWN = 7, DAY_ROWS = 3, WIDEST_DAY = 14 };

typedef struct DailyPage {
    Screen screen;
    Daily daily;
    /* The day that is looked at. */
    Date day;
    Stop stop;
    Setup setup;
    Venue venue;
    Session *lent;   /* To the table above. */
    Session *paused; /* Today's game, if it was left and is in no file. */
    Phrase note;
} DailyPage;

static void look_at(DailyPage *self, Date day)
{
    self->day = day;
    self->stop = daily_stop(day);
    self->venue = venue_of(&self->stop);
    stop_set_up(&self->stop, self->daily.player.text, 0, self->daily.scripts, &self->setup,
                &self->note);
}

static void take_notices(DailyPage *self)
{
    phrase_then(&self->note, app_take_notice(self->screen.app).text);
    phrase_then(&self->note, first_problem(self->daily.notice.text).text);
    self->daily.notice = phrase_empty();
}

static bool is_paused(const DailyPage *self)
{
    return self->paused != NULL && daily_day_of(self->paused) == self->day;
}

static void sit_down(DailyPage *self, Session *session)
{
    if (session == NULL) {
        self->note = first_problem(self->note.text);
        return;
    }
    self->lent = session;
    self->paused = session == self->paused ? NULL : self->paused;
    open_challenge(self->screen.app, session, &self->stop,
                   session_challenge(session)->is_practice ? _("Practice") : self->stop.name.text);
}

static Phrase next_day_text(const DailyPage *self)
{
    const Stop next = daily_stop(date_today() + 1);
    Seats rivals = stop_rivals(&next);
    seats_tell_apart(&rivals, false, self->screen.app->display.glyphs == GLYPHS_ASCII);
    return phrase(_("%s is waiting tomorrow."), rivals.at[0].name);
}

static void show_result(DailyPage *self, Session *session)
{
    const StopVerdict verdict = challenge_judge(&self->stop, session);
    const Phrase line = daily_verdict_text(session, &verdict);
    const bool counts = !session_challenge(session)->is_practice;
    if (counts)
        self->screen.app->farewell = line;
    open_challenge_result(
        self->screen.app, session, &self->stop, verdict,
        &(StopEnding){.lines = {line, counts ? sentences(daily_streak_text(&self->daily).text,
                                                         next_day_text(self).text)
                                             : phrase_empty()},
                      .go_on = phrase("%s", _("Back to the daily table"))});
}

/* From its table, which has closed. */
static void take_back(DailyPage *self, Session *session)
{
    daily_note(&self->daily, session);
    if (session_is_over(session))
        show_result(self, session);
    else if (self->paused == NULL && !session_challenge(session)->is_practice &&
             session_saving(session) != SAVING_WORKS)
        self->paused = session;
    else
        self->note = session_close(session);
}

static void uncover(Screen *screen)
{
    DailyPage *const self = (DailyPage *)screen;
    Session *const session = self->lent;
    self->lent = NULL;
    if (session != NULL)
        take_back(self, session);
    take_notices(self);
}

/* The week on view ends with today, or with a day that is a whole number of weeks before it. */
static Date first_shown(const DailyPage *self)
{
    const Date today = max32(date_today(), self->day);
    return today - (today - self->day) / DAYS_SHOWN * DAYS_SHOWN - DAYS_SHOWN + 1;
}

static void press(Screen *screen, Press press)
{
    DailyPage *const self = (DailyPage *)screen;
    const int32_t step = key_horizontal(press.key);
    self->note = phrase_empty();
    if (press.target != NO_TARGET)
        look_at(self, first_shown(self) + press.target);
    else if (step != 0)
        look_at(self, clamp32(self->day + step, DAYS_SHOWN, max32(date_today(), DAYS_SHOWN)));
    else if (key_confirms(press.key) && !press_is_second_tap(press))
        sit_down(self,
                 is_paused(self) ? self->paused : daily_play(&self->daily, self->day, &self->note));
    else if (pressed(screen, press, HOTKEY_RULES))
        open_stop_rules(screen->app, &self->stop, &self->setup);
    else if (pressed_back(screen, press))
        screen_close(screen);
    else if (!key_confirms(press.key))
        self->note = unknown_key_text(screen, press.key);
}

static void draw_day(const DailyPage *self, Canvas cell, Date day)
{
    static const char *const names[DAYS_A_WEEK] = {N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"),
                                                   N_("Fri"), N_("Sat"), N_("Sun")};
    const PlayedDay *const played = played_days_find(&self->daily.days, day);
    const Phrase result = played == NULL       ? phrase("·")
                          : played->place == 0 ? phrase("%s", C_("a daily table", "begun"))
                          : played->place == 1 ? phrase("★ %s", C_("a daily table", "first"))
                                               : phrase(_("place %s"), grouped(played->place).text);
    const char *const name = day == date_today() ? _("today") : _(names[date_weekday(day)]);
    canvas_centred(cell, 0, TONE_STRONG, phrase(day == self->day ? "[%s]" : "%s", name).text);
    canvas_centred(cell, 1, TONE_DIM, date_token(day).text + sizeof "2026");
    canvas_centred(cell, 2,
                   played == NULL       ? TONE_DIM
                   : played->place == 1 ? TONE_GOLD
                                        : TONE_GOOD,
                   result.text);
}

static void draw_week(const DailyPage *self, Canvas strip)
{
    const int32_t width = min32(strip.columns / DAYS_SHOWN, WIDEST_DAY);
    const int32_t left = (strip.columns - DAYS_SHOWN * width) / 2;
    for (int32_t i = 0; i < DAYS_SHOWN; i++) {
        const Date day = first_shown(self) + i;
        const Canvas cell = canvas_patch(strip, (Rect){0, left + i * width, DAY_ROWS, width},
                                         day == self->day ? TONE_FOCUS : strip.paper);
        draw_day(self, cell, day);
        canvas_target(cell, i);
    }
}

static void draw_table(const DailyPage *self, Canvas canvas)
{
    const Seat *const seats = self->setup.seats.at;
    const PlayedDay *const played = played_days_find(&self->daily.days, self->day);
    const bool has_won = played != NULL && played->place == 1;
    const Phrase remark =
        remark_for(seats[HOST_SEAT].rival_id, has_won ? OCCASION_DEFEATED : OCCASION_HELLO);
    const Canvas band = draw_host_scene(canvas, &(HostScene){.venue = &self->venue,
                                                             .host = &seats[HOST_SEAT],
                                                             .mood = has_won ? "beaten" : "calm",
                                                             .headline = _("Daily"),
                                                             .remark = remark.text,
                                                             .band_rows = 2});
    canvas_text(band, 0, 0, TONE_STRONG, stop_game_text(&self->stop, &self->setup).text);
    canvas_text(
        band, 1, 0, TONE_TEXT,
        phrase(_("With %1$s and %2$s"), seats[HOST_SEAT].name, seats[HOST_SEAT + 1].name).text);
}

static Explanation explain(const DailyPage *self, DailyState state)
{
    const Phrase line = daily_share_text(&self->daily, self->day);
    if (!phrase_is_empty(&line))
        return (Explanation){
            phrase("%s", _("Send this line to a friend. Hold Shift to select it with the mouse.")),
            line};
    if (state == DAILY_IN_PLAY)
        return (Explanation){phrase("%s", _("Your seat has been kept.")), phrase_empty()};
    if (state == DAILY_PRACTICE)
        return (Explanation){
            phrase("%s",
                   _("This day can be played as practice, with the coach and nothing at stake.")),
            phrase_empty()};
    return (Explanation){phrase("%s", _("Everyone gets the same table today.")),
                         phrase("%s", _("Your first attempt counts, and there is no coach."))};
}

static void draw(Screen *screen, const Frame *frame)
{
    const DailyPage *const self = (DailyPage *)screen;
    const Canvas board = frame->board;
    const DailyState state = is_paused(self) ? DAILY_IN_PLAY : daily_state(&self->daily, self->day);
    const Explanation words = explain(self, state);
    draw_week(self, canvas_patch(board, (Rect){0, 0, DAY_ROWS, board.columns}, TONE_PANEL));
    draw_table(self, canvas_part(board, (Rect){DAY_ROWS, 0, board.rows - DAY_ROWS, board.columns}));
    const int32_t next = page_draw(
        &(PageFrame){.title = self->stop.title.text,
                     .facts = {name_shown(self->daily.player.text).text, self->stop.name.text},
                     .caption = daily_streak_text(&self->daily).text,
                     .text = words.first.text,
                     .error = self->note.text,
                     .question = words.second.text,
                     .hints = {{HINT_ENTER, state == DAILY_PRACTICE  ? _("practise")
                                            : state == DAILY_IN_PLAY ? _("play on")
                                                                     : _("play")},
                               {HINT_LEFT_RIGHT, _("day")}}},
        frame);
    draw_hotkey(frame->prompt, ROW_BUTTONS, next, HOTKEY_RULES, _("rules"));
}

static void close_page(Screen *screen)
{
    DailyPage *const self = (DailyPage *)screen;
    Session *const sessions[] = {self->lent, self->paused};
    for (int32_t i = 0; i < COUNT_OF(sessions); i++)
        if (sessions[i] != NULL) {
            daily_note(&self->daily, sessions[i]);
            screen->app->notice = session_close(sessions[i]);
        }
    daily_close(&self->daily);
}

static DailyPage *open_page(App *app, const char *name, Date day, bool is_kept)
{
    static const ScreenKind kind = {
        .draw = draw, .press = press, .uncover = uncover, .close = close_page};
    DailyPage *const self = app_open(app, &kind, sizeof *self);
    self->daily = daily_open(name, app->options.scripts, is_kept);
    look_at(self, day);
    take_notices(self);
    return self;
}

void open_daily(App *app, const char *name, Date day)
{
    open_page(app, name, day, app->options.save);
}

bool open_daily_game(App *app, Session *session)
{
    if (!daily_owns(session))
        return false;
    sit_down(open_page(app, session_setup(session)->seats.at[CHALLENGER].given,
                       daily_day_of(session), true),
             session);
    return true;
}
