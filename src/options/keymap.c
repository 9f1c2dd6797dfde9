#include "felt/options/keymap.h"

#include "felt/base/words.h"

#include <string.h>
#include <wctype.h>

static Key folded(Key key)
{
    return key < RUNE_INVALID ? (Key)towlower((wint_t)key) : key;
}

static bool read_keys(const char *text, Key keys[KEYS_PER_HOTKEY], Phrase *error)
{
    Phrase copy = phrase("%s", text);
    const Words words = words_split(copy.text);
    if (words.count < 1 || words.count > KEYS_PER_HOTKEY)
        return fail(error, "Give 1 to %d keys, parted by spaces.", KEYS_PER_HOTKEY);
    memset(keys, 0, KEYS_PER_HOTKEY * sizeof *keys);
    for (int32_t i = 0; i < words.count; i++) {
        const char *rest = words.at[i];
        const Rune rune = text_next(&rest);
        if (word_is(words.at[i], "tab"))
            keys[i] = KEY_IS_TAB;
        else if (rune_is_printable(rune) && (*rest == '\0' || strcmp(rest, ",") == 0))
            keys[i] = folded(rune);
        else
            return fail(error, "%s is not a key that can be bound: give one character, or tab.",
                        quoted(words.at[i]).text);
    }
    return true;
}

void keymap_init(Keymap *keymap)
{
    Phrase unused;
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
            fail(error, "key-%s: %s", binding_of(hotkey)->name, error->text);
            return HOTKEY_NONE;
        }
        memcpy(keymap->keys[hotkey], read, sizeof read);
        return hotkey;
    }
    fail(error, "%s is not a key's name.%s", quoted(name).text,
         suggestion_text(&suggestion, "key-").text);
    return HOTKEY_NONE;
}

bool keymap_undo_clash(Keymap *keymap, Hotkey hotkey, Phrase *error)
{
    const Binding *const binding = binding_of(hotkey);
    for (Hotkey other = 0; other < HOTKEY_COUNT; other++)
        for (int32_t i = 0; i < KEYS_PER_HOTKEY && other != hotkey; i++) {
            const Key key = keymap->keys[hotkey][i];
            if (!(binding->places & binding_of(other)->places) ||
                !keymap_matches(keymap, other, key))
                continue;
            read_keys(binding->keys, keymap->keys[hotkey], error);
            *error = phrase("key-%s: '%s' clashes with key-%s, so it keeps its usual keys.",
                            binding->name, key_text(key).text, binding_of(other)->name);
            return true;
        }
    return false;
}

bool keymap_matches(const Keymap *keymap, Hotkey hotkey, Key key)
{
    for (int32_t i = 0; i < KEYS_PER_HOTKEY; i++)
        if (key != KEY_IS_NONE && keymap->keys[hotkey][i] == folded(key))
            return true;
    return false;
}

Phrase key_text(Key key)
{
    if (key == KEY_IS_TAB)
        return phrase("Tab");
    return key < RUNE_INVALID && rune_is_printable(key) ? rune_text(key) : phrase("That key");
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
        phrase_list(&text, key_text(keymap->keys[hotkey][i]).text, i, count, "or");
    return text;
}
