#include "choice.h"

#include "widgets.h"

#include <wctype.h>

enum { ANSWER_NO, ANSWER_YES, ANSWER_COUNT };

typedef struct ChoiceScreen {
    Screen screen;
    Fork fork;
    int32_t chosen;
} ChoiceScreen;

static bool is_letter(Key key, char letter)
{
    return key < RUNE_INVALID && towlower((wint_t)key) == (wint_t)letter;
}

static Phrase yes_key(const ChoiceScreen *self)
{
    if (self->fork.doubted == KEY_IS_NONE)
        return keymap_first(self->screen.app->display.keymap, self->fork.hotkey);
    return phrase("%s", is_letter(self->fork.doubted, 'y') ? "" : "y");
}

static void draw(Screen *screen, const Frame *frame)
{
    const ChoiceScreen *const self = (ChoiceScreen *)screen;
    const Canvas prompt = frame->prompt;
    screen->app->display.cursor_shown = false;
    canvas_clear(prompt);
    frame_say(frame, TONE_TEXT, "", self->fork.question.text);
    const Canvas no = draw_button(prompt, ROW_BUTTONS, 0, self->fork.no,
                                  key_text(KEY_IS_ESCAPE).text, self->chosen == ANSWER_NO);
    canvas_target(no, ANSWER_NO);
    canvas_target(draw_button(prompt, ROW_BUTTONS, no.columns + 1, self->fork.yes,
                              yes_key(self).text, self->chosen == ANSWER_YES),
                  ANSWER_YES);
}

static int32_t answer_of(const ChoiceScreen *self, Press press)
{
    if (key_confirms(press.key))
        return self->chosen;
    if (press.key == KEY_IS_ESCAPE || is_letter(press.key, 'n'))
        return ANSWER_NO;
    return is_letter(press.key, 'y') ? ANSWER_YES : press.target;
}

static void press(Screen *screen, Press press)
{
    ChoiceScreen *const self = (ChoiceScreen *)screen;
    Screen *const below = screen->below;
    const int32_t answer = answer_of(self, press);
    if (self->fork.doubted != KEY_IS_NONE && !app_screen_is_seen(screen->app)) {
        /* Nobody types ahead to a question that they did not expect. */
        screen->app->aside = phrase(_("That key was ignored, as it came before this question."));
    } else if (key_is_arrow(press.key) || press.key == KEY_IS_TAB) {
        self->chosen = ANSWER_COUNT - 1 - self->chosen;
    } else if (press.key == self->fork.doubted && !key_confirms(press.key)) {
        screen->app->aside = phrase(_("That key was ignored, as it may be a slip."));
    } else if (self->fork.doubted == KEY_IS_NONE && answer == NO_TARGET &&
               press.key != KEY_IS_CLICK && !pressed(screen, press, self->fork.hotkey)) {
        screen->app->aside =
            phrase(_("Choose with the arrows and Enter, or press Esc to go back."));
    } else {
        screen_close(screen);
        if (answer != ANSWER_NO && (answer == ANSWER_YES || press.key != KEY_IS_CLICK))
            below->kind->press(below,
                               answer == ANSWER_YES ? press_of_hotkey(self->fork.hotkey) : press);
    }
}

void open_choice(App *app, const Fork *fork)
{
    static const ScreenKind kind = {.floats = true, .draw = draw, .press = press};
    ChoiceScreen *const self = app_open(app, &kind, sizeof *self);
    self->fork = *fork;
}
