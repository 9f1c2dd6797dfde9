/* The preferences, each written to the settings file as it changes. */
#include "felt/store/settings.h"
#include "felt/base/console.h"
#include "screens.h"
#include "tui/kit/form.h"

enum { MAX_SETTINGS = 16 };

typedef struct SettingsScreen {
    Form form;
    const Option *options[MAX_SETTINGS];
} SettingsScreen;

static FormRow row(const Form *form, int32_t index)
{
    return form_option_row(((const SettingsScreen *)form)->options[index],
                           &form->screen.app->options);
}

static void keep(SettingsScreen *self, int32_t index)
{
    App *const app = self->form.screen.app;
    Phrase error;
    if (!settings_store(self->options[index], &app->options, &error))
        self->form.note = phrase("This holds until you quit, but was not saved. %s", error.text);
    console_use_ascii(app->options.preferences.ascii);
    app_apply_preferences(app);
}

static void step(Form *form, int32_t index, int32_t by)
{
    SettingsScreen *const self = (SettingsScreen *)form;
    option_step(self->options[index], by, &form->screen.app->options);
    keep(self, index);
}

static bool enter(Form *form, int32_t index, const char *text)
{
    SettingsScreen *const self = (SettingsScreen *)form;
    if (!option_read(self->options[index], text, &form->screen.app->options, &form->note))
        return false;
    keep(self, index);
    return true;
}

static void submit(Form *form)
{
    screen_close(&form->screen);
}

static void draw(Screen *screen, const Frame *frame)
{
    frame_title(frame, "Settings", NULL, 0);
    draw_poster(form_draw((Form *)screen, frame), NULL,
                "Changes apply at once, and are kept for next time.");
}

void open_settings(App *app)
{
    static const ScreenKind kind = {.draw = draw, .press = form_press};
    static const FormKind form_kind = {"done", false, row, step, enter, submit};
    SettingsScreen *const self = app_open(app, &kind, sizeof *self);
    self->form.kind = &form_kind;
    for (int32_t i = 0; i < option_count() && self->form.row_count < MAX_SETTINGS; i++)
        if (option_at(i)->label != NULL && !option_applies(option_at(i), USE_JOURNAL, NULL))
            self->options[self->form.row_count++] = option_at(i);
    self->options[self->form.row_count++] = options_find("players", USE_SETTINGS, NULL);
}
