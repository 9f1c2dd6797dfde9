/* The rules, from assets/help, and the keys, from the table of keys. */
#include "felt/art/assets.h"
#include "screens.h"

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
    for (Hotkey hotkey = 0; hotkey < HOTKEY_COUNT; hotkey++)
        if (binding_of(hotkey)->places & places)
            add_key(&text, keymap_all(app->display.keymap, hotkey).text, binding_of(hotkey)->help);
    buffer_add(&text,
               "\nA key pressed while dice or cards are moving only finishes the movement.\n");
    open_pager(
        app,
        phrase("%s%s", view != NULL ? view->game->title : "Help", view != NULL ? " · Help" : "")
            .text,
        &text, false);
}
