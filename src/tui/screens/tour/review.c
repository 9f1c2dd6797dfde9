/* A challenge's mistakes, each on the table as it stood, with what the coach would have done. */
#include "tour.h"
#include "tui/kit/portrait.h"
#include "tui/kit/room_draw.h"
#include "tui/screens/screens.h"
#include "tui/table/scene.h"
#include "tui/table/table_screen.h"

enum { COACH_ROWS = 8 };

typedef struct ReviewScreen {
    Screen screen;
    const Session *session;
    const StopVerdict *verdict;
    const Venue *venue;
    bool can_practise; /* The whole game. */
    int32_t shown;
    Playback playback;
    Advice advice;
    bool has_advice;
    Buttons buttons;
    Phrase note;
} ReviewScreen;

static const Mistake *mistake_shown(const ReviewScreen *self)
{
    return &self->verdict->mistakes[self->shown];
}

static void show(ReviewScreen *self, int32_t index)
{
    self->shown = index;
    const Mistake *const mistake = mistake_shown(self);
    const History *const history = session_challenge_actions(self->session);
    playback_rewind(&self->playback);
    for (size_t i = 0; i < mistake->moment; i++)
        playback_skip(&self->playback, history->at[i]);
    Session *const then = session_rewound_to(self->session, mistake->moment);
    /* With dice, a mistake is in bets that are down already, which the advice would only add to. */
    self->has_advice = !game_has(session_game(then), TRAIT_DICE) &&
                       mistake->action.verb != VERB_DEAL && session_advise(then, &self->advice);
    session_close(then);
    self->buttons =
        (Buttons){.at = {HOTKEY_GO_ON, HOTKEY_PRACTISE},
                  .count = 1 + (self->can_practise || !phrase_is_empty(&mistake->practice))};
}

static bool is_at_last(const ReviewScreen *self)
{
    return self->shown + 1 == self->verdict->mistake_count;
}

/* A remark that is too long for the prompt lies over the top of the felt. */
static void draw_remark(const Frame *frame, const char *remark)
{
    const Canvas board = frame->board;
    if (bubble_rows(remark, frame->prompt.columns + 2) - 2 <= ROW_BUTTONS) {
        frame_say(frame, TONE_GOLD, remark, "");
        return;
    }
    const int32_t rows = bubble_rows(remark, board.columns) - 2;
    const Canvas sheet = canvas_patch(board, (Rect){0, 0, rows, board.columns}, TONE_SCREEN);
    canvas_wrapped(canvas_part(sheet, (Rect){0, 1, rows, board.columns - 2}), 0, TONE_GOLD, remark);
}

static void draw(Screen *screen, const Frame *frame)
{
    const ReviewScreen *const self = (ReviewScreen *)screen;
    const Mistake *const mistake = mistake_shown(self);
    const Canvas prompt = frame->prompt;
    const Phrase title = phrase(_("Mistake %1$d of %2$d, in %3$s"), self->shown + 1,
                                self->verdict->mistake_count, mistake->when.text);
    if (self->venue->has_room)
        dress_in_room(frame->board, &self->venue->room);
    Scene scene = playback_scene(&self->playback);
    scene.title = title.text;
    scene.watching = scene.is_replay = true;
    scene.voice.viewer = CHALLENGER;
    scene.coach_rows = self->has_advice ? COACH_ROWS : 0;
    Panel panel = draw_scene(self->playback.view, &scene, frame);
    if (self->has_advice) {
        panel_heading(&panel, self->advice.are_chances ? _("Chance of winning") : _("Coach"));
        draw_advice(&self->playback, &self->advice, &panel);
    }
    if (phrase_is_empty(&self->note))
        draw_remark(frame, mistake->remark.text);
    else
        frame_say(frame, TONE_BAD, self->note.text, "");
    const Phrase labels[] = {
        phrase("%s", is_at_last(self) ? _("Back to the result") : _("Next mistake")),
        phrase("%s", _("Practise this"))};
    const int32_t end = buttons_draw(&self->buttons, labels, prompt, true);
    if (self->verdict->mistake_count > 1)
        draw_hint(prompt, ROW_BUTTONS, end + 1, HINT_UP_DOWN, C_("to step through", "mistakes"));
    draw_way_out(frame, false, _("back"));
}

static void practise(ReviewScreen *self)
{
    const Mistake *const mistake = mistake_shown(self);
    Screen *const below = self->screen.below;
    if (!phrase_is_empty(&mistake->practice)) {
        open_exercise(self->screen.app, mistake->practice.text, mistake->is_drill,
                      session_setup(self->session), &self->note);
    } else if (self->can_practise) {
        screen_close(&self->screen);
        below->kind->press(below, press_of_hotkey(HOTKEY_PRACTISE));
    }
}

static void press(Screen *screen, Press press)
{
    ReviewScreen *const self = (ReviewScreen *)screen;
    if (key_confirms(press.key) && press_is_second_tap(press))
        return;
    if (key_confirms(press.key))
        press = press_of_hotkey(buttons_chosen(&self->buttons));
    const bool goes_on = pressed(screen, press, HOTKEY_GO_ON);
    self->note = phrase_empty();
    if (pressed_back(screen, press) || (goes_on && is_at_last(self)))
        screen_close(screen);
    else if (pressed(screen, press, HOTKEY_PRACTISE))
        practise(self);
    else if (goes_on || key_vertical(press.key) != 0)
        show(self, ring_step(self->shown, goes_on + key_vertical(press.key),
                             self->verdict->mistake_count));
    else
        buttons_steer(&self->buttons, press.key);
}

static void close_review(Screen *screen)
{
    playback_close(&((ReviewScreen *)screen)->playback);
}

void open_review(App *app, const Session *session, const StopVerdict *verdict, const Venue *venue,
                 bool can_practise)
{
    static const ScreenKind kind = {
        .has_panel = true, .draw = draw, .press = press, .close = close_review};
    ReviewScreen *const self = app_open(app, &kind, sizeof *self);
    self->session = session;
    self->verdict = verdict;
    self->venue = venue;
    self->can_practise = can_practise;
    playback_open(&self->playback, view_of(session_game(session)), session_setup(session),
                  SPEED_OFF);
    show(self, 0);
}
