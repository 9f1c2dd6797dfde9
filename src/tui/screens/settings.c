/* The preferences, each written to the settings file as it changes. */
#include "felt/store/settings.h"
#include "felt/base/console.h"
#include "option_rows.h"
#include "screens.h"

typedef struct SettingsScreen {
    Form form;
    TableOffers *offers;
} SettingsScreen;

static FormRow row(const Form *form, int32_t index)
{
    return option_row(option_of_row(NULL, index), &form->screen.app->options);
}

static void keep(Form *form, int32_t index)
{
    App *const app = form->screen.app;
    Phrase error;
    if (!settings_store(option_of_row(NULL, index), &app->options, &error))
        form->note = phrase(_("This holds until you quit, but was not saved. %s"), error.text);
    offers_note_setting(((SettingsScreen *)form)->offers, option_of_row(NULL, index));
    console_use_ascii(app->options.preferences.ascii);
    const Phrase obstacle = language_use(app->options.preferences.language);
    if (!phrase_is_empty(&obstacle))
        form->note = obstacle;
    app_apply_preferences(app);
}

static void step(Form *form, int32_t index, int32_t by)
{
    option_step(option_of_row(NULL, index), by, &form->screen.app->options);
    keep(form, index);
}

static bool enter(Form *form, int32_t index, const char *text)
{
    if (!option_read(option_of_row(NULL, index), text, &form->screen.app->options, &form->note))
        return false;
    keep(form, index);
    return true;
}

static void draw(Screen *screen, const Frame *frame)
{
    draw_poster(form_draw((Form *)screen, frame, _("Settings"), ""), NULL,
                _("Changes apply at once, and are kept for next time."));
}

void open_settings(App *app, TableOffers *offers)
{
    static const ScreenKind kind = {.draw = draw, .press = form_press};
    static const FormKind form_kind = {row, step, enter, {{N_("Done"), N_("done"), form_close}}};
    SettingsScreen *const self = app_open(app, &kind, sizeof *self);
    self->offers = offers;
    form_begin(&self->form, &form_kind, option_row_count(NULL));
}
