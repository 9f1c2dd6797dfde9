/* The pages that a table opens: its rules and keys, and its log. */
#include "felt/art/assets.h"
#include "screens.h"
#include "tui/kit/page.h"

enum { KEY_COLUMNS = 14 };

static void add_key(Buffer *out, const char *keys, const char *help)
{
    const int32_t width = max32(KEY_COLUMNS, text_width(_("Enter or Space")));
    buffer_add(out, "  %s %s\n", text_padded(keys, width).text, help);
}

void open_help(App *app, const View *view, const Setup *setup, uint32_t places)
{
    Buffer text = {0};
    help_page(view != NULL ? view->game->id : "lobby", &text);
    if (view != NULL && view->game->words.explain_rules != NULL) {
        buffer_add(&text, "\n# %s\n", _("This table's rules"));
        view->game->words.explain_rules(setup, &text);
    }
    buffer_add(&text, "\n# %s\n", _("Keys"));
    add_key(&text, _("arrows"), _("move the highlight"));
    add_key(&text, _("Enter or Space"), _("do what is highlighted"));
    add_key(&text, _("Esc"), _("close what is open, or offer to leave"));
    for (Hotkey hotkey = 0; hotkey < HOTKEY_COUNT; hotkey++)
        if (binding_of(hotkey)->places & places && keymap_has_key(app->display.keymap, hotkey))
            add_key(&text, keymap_all(app->display.keymap, hotkey).text,
                    _(binding_of(hotkey)->help));
    buffer_add(&text, "\n%s\n\n%s\n\n%s\n",
               _("Any key finishes the movement of dice or cards. It then acts too, unless it "
                 "would decide something that you have not seen. A double tap counts once where it "
                 "could not be undone."),
               _("To rebind a key, add a line such as 'key-hit = j' to ~/.config/felt/config. Any "
                 "letter of any keyboard layout will do."),
               _("If borders look doubled or text is left behind, start felt with --ascii."));
    open_pager(app, view != NULL ? phrase(_("%s · Help"), _(view->game->title)).text : _("Help"),
               &text, false);
}

void open_log(App *app, const View *view, const Scene *scene)
{
    Buffer text = {0};
    log_write(scene->log, view->game, &scene->voice, &text);
    open_pager(app, phrase(_("%s · Log"), _(view->game->title)).text, &text, true);
}
