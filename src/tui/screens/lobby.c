#include "lobby.h"

#include "names.h"
#include "screens.h"

/* An entry that is not a table. */
typedef struct Entry {
    const char *label;
    const char *blurb;
    void (*open)(App *app);
} Entry;

static void open_lobby_help(App *app)
{
    open_help(app, NULL, NULL, PLACE_LOBBY);
}

static void quit(App *app)
{
    screen_close(app->top);
}

static const Entry ENTRIES[OTHER_ENTRIES] = {
    {N_("Learn"),
     N_("New to craps or blackjack? Begin here, with short lessons at the table. Drills too."),
     open_learn},
    {N_("Systems"),
     N_("Try a craps betting system over thousands of visits, and see what it costs."),
     open_systems},
    {N_("Past games"), N_("Watch any game again, move by move, or play on from where it stopped."),
     open_past_games},
    {N_("Statistics"), N_("Who has won what, and how the dice have fallen."), open_statistics},
    {N_("Settings"), N_("Speed, colours and your names."), open_settings},
    {N_("Help"), N_("What felt is, and how to get around."), open_lobby_help},
    {N_("Quit"), N_("Come back soon."), quit},
};

static Item *add_item(Lobby *lobby, Group group, const char *label, const char *blurb)
{
    lobby->items[lobby->item_count] =
        (Item){.group = group, .label = phrase("%s", label), .blurb = blurb};
    return &lobby->items[lobby->item_count++];
}

static void add_tables(Lobby *lobby)
{
    Offers *const offers = &lobby->offers;
    for (Offer *offer = offers->at; offer < offers->at + offers->count; offer++) {
        const View *const view = offer->view;
        const bool solo = offer->key.solo;
        Item *const item = add_item(lobby, GROUP_TABLES, _(solo ? view->solo_label : view->label),
                                    _(solo ? view->solo_blurb : view->blurb));
        item->view = view;
        item->offer = offer;
    }
}

/* The newest comes first. */
static void add_unfinished_games(Lobby *lobby)
{
    find_latest_games(&lobby->latest);
    for (int32_t i = 0; i < lobby->latest.count; i++) {
        const Result *const saved = &lobby->latest.at[i];
        if (saved->over)
            continue;
        const Phrase label = phrase(_(view_of(saved->game)->resume_label), saved->summary.text);
        Item *const item = add_item(lobby, GROUP_CONTINUE, label.text, saved->summary.text);
        item->view = view_of(saved->game);
        item->saved = saved;
    }
}

/* NO_TARGET if there is none. */
static int32_t place_of_table(const Lobby *lobby, TableKey key)
{
    for (int32_t i = 0; i < lobby->item_count; i++)
        if (lobby->items[i].offer != NULL && table_key_is(lobby->items[i].offer->key, key))
            return i;
    return NO_TARGET;
}

static void tell_of_memory(Lobby *lobby)
{
    Phrase *const problem = &lobby->offers.problem;
    if (phrase_is_empty(&lobby->note) && !phrase_is_empty(problem))
        lobby->note = *problem;
    *problem = phrase_empty();
}

static void list_items(Screen *screen)
{
    Lobby *const lobby = (Lobby *)screen;
    /* Games to continue come and go at the top, so the highlight is held from the bottom. */
    const int32_t from_end = lobby->item_count - lobby->chosen;
    const Group group = lobby->item_count > 0 ? lobby->items[lobby->chosen].group : GROUP_CONTINUE;
    const int64_t last_played = lobby->latest.at[0].order;
    offers_note_coach(&lobby->offers);
    lobby->note = app_take_notice(screen->app);
    tell_of_memory(lobby);
    lobby->item_count = 0;
    add_unfinished_games(lobby);
    add_tables(lobby);
    for (const Entry *entry = ENTRIES; entry < ENTRIES + COUNT_OF(ENTRIES); entry++)
        add_item(lobby, GROUP_OTHER, _(entry->label), _(entry->blurb))->open = entry->open;
    /* So that Enter goes back to a game just left, or else plays the last one again. */
    const Result *const newest = &lobby->latest.at[0];
    const bool has_played = newest->order > last_played;
    const int32_t last_table = place_of_table(lobby, lobby->offers.memory.last);
    if (lobby->latest.count > 0 && !newest->over && (has_played || group == GROUP_CONTINUE))
        lobby->chosen = 0;
    else if (group == GROUP_CONTINUE || (group == GROUP_TABLES && has_played))
        lobby->chosen = max32(last_table, 0);
    else
        lobby->chosen = lobby->item_count - from_end;
}

static void open_item(Lobby *lobby, const Item *item)
{
    App *const app = lobby->screen.app;
    if (item->offer != NULL && offers_lack_names(&lobby->offers, item->offer))
        open_names(app, &lobby->offers, item->offer, true);
    else if (item->offer != NULL)
        open_new_table(app, item->view->game, &item->offer->options, NULL, &lobby->note);
    else if (item->saved != NULL)
        open_saved_game(app, item->saved->journal.text, false, &lobby->note);
    else
        item->open(app);
}

static bool has_skill(const Item *item)
{
    return item->offer != NULL && offer_computer(item->offer) != NULL;
}

/* A click on the skill is an arrow key on its entry. */
static Press follow_click(Lobby *lobby, Press press)
{
    if (press.target < TARGET_WEAKER)
        return press;
    lobby->chosen = 0;
    while (!has_skill(&lobby->items[lobby->chosen]))
        lobby->chosen++;
    return press_of_key(press.target == TARGET_WEAKER ? KEY_IS_LEFT : KEY_IS_RIGHT);
}

/* False if the press is none of a table's. */
static bool press_on_table(Lobby *lobby, const Item *item, Press press)
{
    Screen *const screen = &lobby->screen;
    const bool names = pressed(screen, press, HOTKEY_NAMES);
    if (has_skill(item) && key_horizontal(press.key) != 0) {
        offers_step_skill(&lobby->offers, item->offer, key_horizontal(press.key));
        tell_of_memory(lobby);
        return true;
    }
    if (!names && !pressed(screen, press, HOTKEY_SET_UP) && press.key != KEY_IS_RIGHT)
        return false;
    if (item->offer == NULL)
        lobby->note = phrase(_("Choose a table first, to set it up."));
    else if (names)
        open_names(screen->app, &lobby->offers, item->offer, false);
    else
        open_set_up(screen->app, item->view->game, &item->offer->options);
    return true;
}

static void press(Screen *screen, Press press)
{
    Lobby *const lobby = (Lobby *)screen;
    press = follow_click(lobby, press);
    lobby->note = phrase_empty();
    lobby->chosen = press.target != NO_TARGET
                        ? press.target
                        : key_in_list(press.key, lobby->chosen, lobby->item_count);
    const Item *const item = &lobby->items[lobby->chosen];
    if (key_confirms(press.key) || press.target != NO_TARGET)
        open_item(lobby, item);
    else if (pressed(screen, press, HOTKEY_HELP))
        open_help(screen->app, NULL, NULL, PLACE_LOBBY);
    else if (pressed_back(screen, press))
        screen_close(screen);
    else if (!press_on_table(lobby, item, press) && !key_may_repeat(press.key))
        lobby->note = unknown_key_text(screen, press.key);
}

static void close_lobby(Screen *screen)
{
    offers_close(&((Lobby *)screen)->offers);
}

static const ScreenKind LOBBY = {
    .draw = lobby_draw, .press = press, .uncover = list_items, .close = close_lobby};

void open_lobby(App *app, Options *settings)
{
    Lobby *const lobby = app_open(app, &LOBBY, sizeof *lobby);
    offers_open(&lobby->offers, &app->options, settings);
    list_items(&lobby->screen);
}

Offers *lobby_offers(const App *app)
{
    for (Screen *screen = app->top; screen != NULL; screen = screen->below)
        if (screen->kind == &LOBBY)
            return &((Lobby *)screen)->offers;
    return NULL;
}
