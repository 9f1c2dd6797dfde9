#include "felt/options/keymap.h"

#include "felt/base/words.h"
#include "felt/registry/registry.h"

#include <stdlib.h>
#include <string.h>
#include <wctype.h>

enum {
    ANYWHERE = PLACE_ANY_TABLE | PLACE_LOBBY | PLACE_REPLAY | PLACE_TOUR,
    WITH_CHIPS = PLACE_ANY_TABLE & ~(PLACE_TABLE | PLACE_MATCH | PLACE_FINISH),
    AFTER_MATCH = PLACE_MATCH | PLACE_FINISH,
};

/* clang-format off */
static const Binding SHARED[] = {
    {HOTKEY_NONE, "", "", 0, NO_VERB, "", .help = ""},
    {HOTKEY_REMATCH, "rematch", "a", AFTER_MATCH, VERB_REMATCH, N_("Rematch"), .help = N_("Play again, once a match is over.")},
    {HOTKEY_RECAP, "recap", "t", AFTER_MATCH, NO_VERB, N_("Table or recap"), .help = N_("After a match, turn from the recap to the table, and back."), .yields = true},
    {HOTKEY_FIGURES, "figures", "i", AFTER_MATCH, NO_VERB, N_("Figures or story"), .help = N_("After a match, turn from its story to its figures, and back."), .yields = true},
    {HOTKEY_CHANGE, "change", "o", AFTER_MATCH, NO_VERB, N_("Set up"), .help = N_("Change the players or the rules, between matches."), .yields = true},
    {HOTKEY_TAKE, "take", "- x", PLACE_BETTING, VERB_TAKE, N_("Take down"), .help = N_("Take the bet down, as far as the rules allow.")},
    {HOTKEY_AMOUNT, "amount", "t = $", PLACE_BETTING, VERB_BET, N_("Type an amount"), .help = N_("Type an exact amount.")},
    {HOTKEY_CHIP_1, "chip-1", "1", PLACE_BETTING, VERB_BET, "$1", .help = N_("Use the $1 chip.")},
    {HOTKEY_CHIP_2, "chip-2", "2", PLACE_BETTING, VERB_BET, "$5", .help = N_("Use the $5 chip.")},
    {HOTKEY_CHIP_3, "chip-3", "3", PLACE_BETTING, VERB_BET, "$25", .help = N_("Use the $25 chip.")},
    {HOTKEY_CHIP_4, "chip-4", "4", PLACE_BETTING, VERB_BET, "$100", .help = N_("Use the $100 chip.")},
    {HOTKEY_CHIP_5, "chip-5", "5", PLACE_BETTING, VERB_BET, "$500", .help = N_("Use the $500 chip.")},
    {HOTKEY_BET_MATCH, "bet-match", "6", PLACE_BETTING, VERB_BET, N_("Match bet"), .help = N_("Match the last bet that another seat made."), .yields = true, .in_tournaments = true},
    {HOTKEY_BET_LEAD, "bet-lead", "7", PLACE_BETTING, VERB_BET, N_("Take the lead"), .help = N_("Bet enough to take the lead if it wins."), .yields = true, .in_tournaments = true},
    {HOTKEY_BET_HALF, "bet-half", "8", PLACE_BETTING, VERB_BET, N_("Half"), .help = N_("Bet half of your chips."), .yields = true, .in_tournaments = true},
    {HOTKEY_BET_ALL, "bet-all", "9", PLACE_BETTING, VERB_BET, N_("All in"), .help = N_("Bet all your chips, or as many as the limit allows."), .yields = true, .in_tournaments = true},
    {HOTKEY_SYSTEM, "system", "y", PLACE_BETTING, NO_VERB, N_("Betting systems"), .help = N_("Let a system bet for you, take over again, or read the computer's."), .assists = true, .yields = true},
    {HOTKEY_SEAT, "seat", "n", PLACE_BETTING, VERB_SEAT, N_("Next seat"), .help = N_("Let the next seat bet.")},
    {HOTKEY_REBUY, "rebuy", "b", PLACE_BETTING, VERB_REBUY, N_("Rebuy"), .help = N_("Buy more chips, when broke.")},
    {HOTKEY_PAUSE, "pause", "p", PLACE_REPLAY, NO_VERB, N_("Play or pause"), .help = N_("Play the replay or pause it; so does Space.")},
    {HOTKEY_VISIT, "visit", "v", PLACE_REPLAY, NO_VERB, N_("The visit"), .help = N_("At a casino table, show what the whole game came to."), .yields = true},
    {HOTKEY_GO_ON, "go-on", "", PLACE_TOUR, NO_VERB, N_("See the result"), .help = N_("Go on with the Tour."), .yields = true},
    {HOTKEY_PRACTISE, "practise", "p", PLACE_TOUR, NO_VERB, N_("Practise"), .help = N_("Play this stop with the coach, and nothing at stake."), .yields = true},
    {HOTKEY_RULES, "rules", "r", PLACE_TOUR, NO_VERB, N_("Rules"), .help = N_("Read about this stop's rivals, stars and rules."), .yields = true},
    {HOTKEY_REVIEW, "review", "v", PLACE_TOUR, NO_VERB, N_("Review"), .help = N_("Go over the last attempt and its mistakes."), .yields = true},
    {HOTKEY_GIVE_UP, "give-up", "g", PLACE_TOUR, NO_VERB, N_("Give up"), .help = N_("End this run, so that a new one can begin."), .yields = true},
    {HOTKEY_COACH, "coach", "c", PLACE_ANY_TABLE, NO_VERB, N_("Coach"), .help = N_("Turn the coach on, to mistakes only, or off."), .assists = true, .leads_menu = true},
    {HOTKEY_LESSON, "lesson", "j", WITH_CHIPS | PLACE_TOUR, NO_VERB, N_("A lesson"), .help = N_("Take this table's next lesson, and come back."), .yields = true},
    {HOTKEY_NAMES, "names", "n", PLACE_LOBBY, NO_VERB, N_("Names"), .help = N_("Say who is playing, or add players."), .yields = true},
    {HOTKEY_SET_UP, "set-up", "o", PLACE_LOBBY, NO_VERB, N_("Set up"), .help = N_("Choose names, seats, rules and the seed.")},
    {HOTKEY_MENU, "menu", "m", PLACE_ANY_TABLE | PLACE_TOUR, NO_VERB, N_("More"), .help = N_("Open a menu of everything else.")},
    {HOTKEY_LOG, "log", "l", PLACE_ANY_TABLE | PLACE_REPLAY, NO_VERB, N_("Log"), .help = N_("Scroll through the log."), .leads_menu = true},
    {HOTKEY_HELP, "help", "?", ANYWHERE, NO_VERB, N_("Help"), .help = N_("Show the rules and the keys."), .leads_menu = true},
    {HOTKEY_LEAVE, "leave", "q", ANYWHERE, NO_VERB, N_("Leave"), .help = N_("Go back, or leave."), .leads_menu = true},
};
/* clang-format on */

static void add_row(Bindings *rows, const Binding *binding)
{
    if (rows->count == MAX_HOTKEYS)
        abort(); /* The games have outgrown MAX_HOTKEYS. */
    rows->at[rows->count++] = binding;
}

/* The rows of a Keymap: the shared hotkeys, and then each game's. */
static Bindings all_rows(void)
{
    Bindings rows = {0};
    for (int32_t i = 0; i < COUNT_OF(SHARED); i++)
        add_row(&rows, &SHARED[i]);
    for (int32_t i = 0; i < registry_count(); i++) {
        const Binding *const own = registry_at(i)->hotkeys;
        bool is_new = own != NULL;
        for (int32_t earlier = 0; earlier < i; earlier++)
            is_new &= registry_at(earlier)->hotkeys != own;
        for (const Binding *binding = own; is_new && binding->name != NULL; binding++)
            add_row(&rows, binding);
    }
    return rows;
}

static int32_t row_of(Hotkey hotkey)
{
    const Bindings rows = all_rows();
    for (int32_t row = 0; row < rows.count; row++)
        if (rows.at[row]->hotkey == hotkey)
            return row;
    return 0;
}

const Binding *binding_of(Hotkey hotkey)
{
    return all_rows().at[row_of(hotkey)];
}

static bool works_in(const Binding *binding, uint32_t places)
{
    return binding->places & places && (!binding->in_tournaments || places & PLACE_FINISH);
}

Bindings bindings_in(const Game *game, uint32_t places)
{
    const Binding *const own = game != NULL ? game->hotkeys : NULL;
    Bindings list = {0};
    for (const Binding *shared = SHARED; shared < SHARED + COUNT_OF(SHARED); shared++) {
        if (works_in(shared, places))
            add_row(&list, shared);
        Hotkey after = HOTKEY_NONE;
        for (const Binding *binding = own; binding != NULL && binding->name != NULL; binding++) {
            after = binding->after != HOTKEY_NONE ? binding->after : after;
            if (after == shared->hotkey && works_in(binding, places))
                add_row(&list, binding);
        }
    }
    return list;
}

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

static void give_usual_keys(Keymap *keymap, const Bindings *rows, int32_t row)
{
    Phrase unused;
    memset(keymap->keys[row], 0, sizeof keymap->keys[row]); /* Some usually have none. */
    read_keys(rows->at[row]->keys, keymap->keys[row], &unused);
    keymap->rebound[row] = false;
}

void keymap_init(Keymap *keymap)
{
    const Bindings rows = all_rows();
    *keymap = (Keymap){0};
    for (int32_t row = 1; row < rows.count; row++)
        give_usual_keys(keymap, &rows, row);
}

/* The next row after `row` with this name, which two games may both have chosen; or 0. */
static int32_t next_named(const Bindings *rows, int32_t row, const char *name)
{
    while (++row < rows->count)
        if (word_is(name, rows->at[row]->name))
            return row;
    return 0;
}

static void fail_unknown(const Bindings *rows, const char *name, Phrase *error)
{
    Suggestion suggestion = {.typed = name + strlen("key-")};
    for (int32_t row = 1; row < rows->count; row++)
        suggestion_consider(&suggestion, rows->at[row]->name);
    fail_with(error, "%s%s", phrase(_("%s is not a key's name."), quoted(name).text).text,
              suggestion_text(&suggestion, "key-").text);
}

int32_t keymap_bind(Keymap *keymap, const char *name, const char *keys, Phrase *error)
{
    const Bindings rows = all_rows();
    const int32_t first = next_named(&rows, 0, name + strlen("key-"));
    Key read[KEYS_PER_HOTKEY];
    if (first == 0) {
        fail_unknown(&rows, name, error);
        return 0;
    }
    if (!read_keys(keys != NULL ? keys : "", read, error)) {
        fail_with(error, "key-%s: %s", rows.at[first]->name, error->text);
        return 0;
    }
    for (int32_t row = first; row != 0; row = next_named(&rows, row, rows.at[first]->name)) {
        memcpy(keymap->keys[row], read, sizeof read);
        keymap->rebound[row] = true;
    }
    return first;
}

static bool is_among(const Key keys[KEYS_PER_HOTKEY], Key key)
{
    for (int32_t i = 0; i < KEYS_PER_HOTKEY; i++)
        if (key != KEY_IS_NONE && keys[i] == key)
            return true;
    return false;
}

/* The keys of two different games never meet, whatever their places. */
static bool rows_meet(const Bindings *rows, int32_t row, int32_t other)
{
    const int32_t game = hotkey_game(rows->at[row]->hotkey);
    const int32_t other_game = hotkey_game(rows->at[other]->hotkey);
    return other != row && rows->at[row]->places & rows->at[other]->places &&
           (game == 0 || other_game == 0 || game == other_game);
}

/* The key that the hotkeys named as `first` is share with `other` in some place, if any. */
static Key shared_key(const Keymap *keymap, const Bindings *rows, int32_t first, int32_t other)
{
    for (int32_t row = first; row != 0; row = next_named(rows, row, rows->at[first]->name))
        for (int32_t i = 0; i < KEYS_PER_HOTKEY; i++)
            if (rows_meet(rows, row, other) && is_among(keymap->keys[other], keymap->keys[row][i]))
                return keymap->keys[row][i];
    return KEY_IS_NONE;
}

bool keymap_undo_clash(Keymap *keymap, int32_t row, Phrase *error)
{
    const Bindings rows = all_rows();
    const char *const name = rows.at[row]->name;
    for (int32_t other = 1; other < rows.count; other++) {
        const Key key = shared_key(keymap, &rows, row, other);
        if (key == KEY_IS_NONE || (rows.at[other]->yields && !keymap->rebound[other]))
            continue;
        for (; row != 0; row = next_named(&rows, row, name))
            give_usual_keys(keymap, &rows, row);
        *error = phrase(_("key-%1$s: '%2$s' clashes with key-%3$s, so it keeps its usual keys."),
                        name, key_text(key).text, rows.at[other]->name);
        return true;
    }
    for (int32_t other = 1; other < rows.count; other++)
        if (shared_key(keymap, &rows, row, other) != KEY_IS_NONE)
            memset(keymap->keys[other], 0, sizeof keymap->keys[other]);
    return false;
}

bool keymap_matches(const Keymap *keymap, Hotkey hotkey, Key key)
{
    return is_among(keymap->keys[row_of(hotkey)], key_folded(key));
}

bool keymap_has_key(const Keymap *keymap, Hotkey hotkey)
{
    return keymap->keys[row_of(hotkey)][0] != KEY_IS_NONE;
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
    return key_text(keymap->keys[row_of(hotkey)][0]);
}

Phrase keymap_all(const Keymap *keymap, Hotkey hotkey)
{
    const Key *const keys = keymap->keys[row_of(hotkey)];
    int32_t count = 0;
    while (count < KEYS_PER_HOTKEY && keys[count] != KEY_IS_NONE)
        count++;
    Phrase text = phrase_empty();
    for (int32_t i = 0; i < count; i++)
        phrase_list(&text, key_text(keys[i]).text, i, count, _("or"));
    return text;
}
