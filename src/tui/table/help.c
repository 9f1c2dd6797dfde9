/* The pages that a table opens: its rules and keys, and its log. */
#include "felt/art/assets.h"
#include "screens.h"
#include "tui/kit/pager.h"

static void add_key(Buffer *out, const char *keys, const char *help)
{
    buffer_add(out, "  %s %s\n", text_padded(keys, 14).text, help);
}

void open_help(App *app, const View *view, uint32_t places)
{
    Buffer text = {0};
    buffer_add(&text, "%s",
               asset_text(phrase("help/%s.txt", view != NULL ? view->game->id : "lobby").text));
    buffer_add(&text, "\n# Keys\n");
    add_key(&text, "arrows", "move the highlight");
    add_key(&text, "Enter or Space", "do what is highlighted");
    add_key(&text, "Esc", "close what is open, or offer to leave");
    for (Hotkey hotkey = 0; hotkey < HOTKEY_COUNT; hotkey++)
        if (binding_of(hotkey)->places & places && keymap_has_key(app->display.keymap, hotkey))
            add_key(&text, keymap_all(app->display.keymap, hotkey).text, binding_of(hotkey)->help);
    buffer_add(&text,
               "\nAny key finishes the movement of dice or cards. It then acts too, unless it "
               "would decide something that you have not seen. A double tap counts once where "
               "it could not be undone.\n\n"
               "To rebind a key, add a line such as 'key-hit = j' to ~/.config/felt/config. Any "
               "letter of any keyboard layout will do.\n\n"
               "If borders look doubled or text is left behind, start felt with --ascii.\n");
    open_pager(
        app,
        phrase("%s%s", view != NULL ? view->game->title : "Help", view != NULL ? " · Help" : "")
            .text,
        &text, false);
}

void open_log(App *app, const View *view, const Scene *scene)
{
    Buffer text = {0};
    log_write(scene->log, view->game, &scene->voice, &text);
    open_pager(app, phrase("%s · Log", view->game->title).text, &text, true);
}
