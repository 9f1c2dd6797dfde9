#include "felt/options/keymap.h"

#include "felt/base/words.h"

#include <string.h>
#include <wctype.h>

Key key_folded(Key key)
{
    return key < RUNE_INVALID ? (Key)towlower((wint_t)rune_narrowed(key)) : key;
}

static bool read_keys(const char *text, Key keys[KEYS_PER_HOTKEY], Phrase *error)
{
    Phrase copy = phrase("%s", text);
    const Words words = words_split(copy.text);
    if (words.count < 1 || words.count > KEYS_PER_HOTKEY)
        return fail_with(error, _("Give 1 to %d keys, parted by spaces."), KEYS_PER_HOTKEY);
    memset(keys, 0, KEYS_PER_HOTKEY * sizeof *keys);
    for (int32_t i = 0; i < words.count; i++) {
        const char *rest = words.at[i];
        const Rune rune = text_next(&rest);
        if (word_is(words.at[i], "tab"))
            keys[i] = KEY_IS_TAB;
        else if (rune_is_printable(rune) && (*rest == '\0' || strcmp(rest, ",") == 0))
            keys[i] = key_folded(rune);
        else
            return fail_with(error,
                             _("%s is not a key that can be bound: give one character, or tab."),
                             quoted(words.at[i]).text);
    }
    return true;
}

void keymap_init(Keymap *keymap)
{
    Phrase unused;
    *keymap = (Keymap){0};
    for (Hotkey hotkey = 0; hotkey < HOTKEY_COUNT; hotkey++)
        read_keys(binding_of(hotkey)->keys, keymap->keys[hotkey], &unused);
}

Hotkey keymap_bind(Keymap *keymap, const char *name, const char *keys, Phrase *error)
{
    Suggestion suggestion = {.typed = name + strlen("key-")};
    for (Hotkey hotkey = 0; hotkey < HOTKEY_COUNT; hotkey++) {
        suggestion_consider(&suggestion, binding_of(hotkey)->name);
        if (!word_is(suggestion.typed, binding_of(hotkey)->name))
            continue;
        Key read[KEYS_PER_HOTKEY];
        if (!read_keys(keys != NULL ? keys : "", read, error)) {
            fail_with(error, "key-%s: %s", binding_of(hotkey)->name, error->text);
            return HOTKEY_NONE;
        }
        memcpy(keymap->keys[hotkey], read, sizeof read);
        keymap->rebound[hotkey] = true;
        return hotkey;
    }
    fail_with(error, "%s%s", phrase(_("%s is not a key's name."), quoted(name).text).text,
              suggestion_text(&suggestion, "key-").text);
    return HOTKEY_NONE;
}

/* The key that these two share in some place, if any. */
static Key shared_key(const Keymap *keymap, Hotkey hotkey, Hotkey other)
{
    const bool meet = other != hotkey && binding_of(hotkey)->places & binding_of(other)->places;
    for (int32_t i = 0; i < KEYS_PER_HOTKEY && meet; i++)
        if (keymap_matches(keymap, other, keymap->keys[hotkey][i]))
            return keymap->keys[hotkey][i];
    return KEY_IS_NONE;
}

bool keymap_undo_clash(Keymap *keymap, Hotkey hotkey, Phrase *error)
{
    const Binding *const binding = binding_of(hotkey);
    for (Hotkey other = 0; other < HOTKEY_COUNT; other++) {
        const Key key = shared_key(keymap, hotkey, other);
        if (key == KEY_IS_NONE || (binding_of(other)->yields && !keymap->rebound[other]))
            continue;
        read_keys(binding->keys, keymap->keys[hotkey], error);
        keymap->rebound[hotkey] = false;
        *error = phrase(_("key-%1$s: '%2$s' clashes with key-%3$s, so it keeps its usual keys."),
                        binding->name, key_text(key).text, binding_of(other)->name);
        return true;
    }
    for (Hotkey other = 0; other < HOTKEY_COUNT; other++)
        if (shared_key(keymap, hotkey, other) != KEY_IS_NONE)
            memset(keymap->keys[other], 0, sizeof keymap->keys[other]);
    return false;
}

bool keymap_matches(const Keymap *keymap, Hotkey hotkey, Key key)
{
    for (int32_t i = 0; i < KEYS_PER_HOTKEY; i++)
        if (key != KEY_IS_NONE && keymap->keys[hotkey][i] == key_folded(key))
            return true;
    return false;
}

Phrase key_text(Key key)
{
    switch (key) {
    case KEY_IS_NONE: return phrase_empty();
    case KEY_IS_TAB: return phrase("%s", C_("key", "Tab"));
    case ' ': return phrase("%s", C_("key", "Space"));
    case KEY_IS_ENTER: return phrase("%s", C_("key", "Enter"));
    case KEY_IS_ESCAPE: return phrase("%s", C_("key", "Esc"));
    case KEY_IS_HOME: return phrase("%s", C_("key", "Home"));
    case KEY_IS_END: return phrase("%s", C_("key", "End"));
    case KEY_IS_UP: return phrase("↑");
    case KEY_IS_DOWN: return phrase("↓");
    case KEY_IS_LEFT: return phrase("←");
    case KEY_IS_RIGHT: return phrase("→");
    default: break;
    }
    return key < RUNE_INVALID && rune_is_printable(key) ? rune_text(key)
                                                        : phrase("%s", _("That key"));
}

Phrase keymap_first(const Keymap *keymap, Hotkey hotkey)
{
    return key_text(keymap->keys[hotkey][0]);
}

Phrase keymap_all(const Keymap *keymap, Hotkey hotkey)
{
    int32_t count = 0;
    while (count < KEYS_PER_HOTKEY && keymap->keys[hotkey][count] != KEY_IS_NONE)
        count++;
    Phrase text = phrase_empty();
    for (int32_t i = 0; i < count; i++)
        phrase_list(&text, key_text(keymap->keys[hotkey][i]).text, i, count, _("or"));
    return text;
}
