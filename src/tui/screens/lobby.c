#include "felt/registry/registry.h"
#include "felt/store/results.h"
#include "logo.h"
#include "screens.h"
#include "tui/kit/widgets.h"

#include <string.h>

enum { MAX_OFFERS = 2 * MAX_GAMES, NARROWEST_MENU = 44, WIDEST_PAGE = 170 };

/* A table as the lobby offers it. Its options last while the lobby does. */
typedef struct Offer {
    const View *view;
    Options options;
} Offer;

typedef enum Group { GROUP_CONTINUE, GROUP_TABLES, GROUP_OTHER } Group;

/* An entry that is not a table. */
typedef struct Entry {
    const char *label;
    const char *blurb;
    void (*open)(App *app);
} Entry;

typedef struct Item {
    Group group;
    Phrase label;
    const char *blurb;
    const View *view;
    Offer *offer;
    const Result *saved;
    const Entry *entry;
} Item;

static void open_lobby_help(App *app)
{
    open_help(app, NULL, PLACE_LOBBY);
}

static void quit(App *app)
{
    screen_close(app->top);
}

static const Entry ENTRIES[] = {
    {N_("Past games"), N_("Watch any game again, move by move, or play on from where it stopped."),
     open_past_games},
    {N_("Statistics"), N_("Who has won what, and how the dice have fallen."), open_statistics},
    {N_("Settings"), N_("Speed, colours and your names."), open_settings},
    {N_("Help"), N_("What felt is, and how to get around."), open_lobby_help},
    {N_("Quit"), N_("Come back soon."), quit},
};

enum { MAX_ITEMS = MAX_GAMES + MAX_OFFERS + COUNT_OF(ENTRIES) };

typedef struct Lobby {
    Screen screen;
    Offer offers[MAX_OFFERS];
    Seats offered_seats; /* The settings' players when the offers were made. */
    LatestGames latest;
    Item items[MAX_ITEMS];
    int32_t item_count;
    int32_t chosen;
    Phrase note;
} Lobby;

static Item *add_item(Lobby *lobby, Group group, const char *label, const char *blurb)
{
    lobby->items[lobby->item_count] =
        (Item){.group = group, .label = phrase("%s", label), .blurb = blurb};
    return &lobby->items[lobby->item_count++];
}

static void make_offer(const Lobby *lobby, Offer *offer, const View *view, bool against_computer)
{
    *offer = (Offer){view, lobby->screen.app->options};
    Seats *const seats = &offer->options.setup.seats;
    if (against_computer) {
        const bool named = seats->count > 0 && seats->at[0].skill == SKILL_PERSON;
        const bool has_computer = seats->count > 1 && seats->at[1].skill != SKILL_PERSON;
        Phrase unused;
        seats_parse(phrase("%s,%s", named ? seats->at[0].given : "Player",
                           skill_name(has_computer ? seats->at[1].skill : SKILL_NORMAL))
                        .text,
                    seats, &unused);
    }
    options_fit_seats(seats, view->game);
}

static void add_tables(Lobby *lobby)
{
    const Seats *const seats = &lobby->screen.app->options.setup.seats;
    const bool seats_changed =
        strcmp(seats_list(seats).text, seats_list(&lobby->offered_seats).text) != 0;
    lobby->offered_seats = *seats;
    Offer *offer = lobby->offers;
    for (int32_t i = 0; i < registry_count(); i++) {
        const View *const view = view_of(registry_at(i));
        for (int32_t solo = 0; solo <= (view->solo_label != NULL); solo++, offer++) {
            if (offer->view == NULL || seats_changed)
                make_offer(lobby, offer, view, solo);
            Item *const item =
                add_item(lobby, GROUP_TABLES, _(solo ? view->solo_label : view->label),
                         _(solo ? view->solo_blurb : view->blurb));
            item->view = view;
            item->offer = offer;
        }
    }
}

/* The newest comes first. */
static void add_unfinished_games(Lobby *lobby)
{
    lobby->latest = latest_games();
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

static void list_items(Screen *screen)
{
    Lobby *const lobby = (Lobby *)screen;
    /* Games to continue come and go at the top, so the highlight is held from the bottom. */
    const int32_t from_end = lobby->item_count - lobby->chosen;
    const bool at_top =
        lobby->item_count == 0 || lobby->items[lobby->chosen].group == GROUP_CONTINUE;
    const int64_t last_played = lobby->latest.at[0].order;
    lobby->note = app_take_notice(screen->app);
    lobby->item_count = 0;
    add_unfinished_games(lobby);
    add_tables(lobby);
    for (const Entry *entry = ENTRIES; entry < ENTRIES + COUNT_OF(ENTRIES); entry++)
        add_item(lobby, GROUP_OTHER, _(entry->label), _(entry->blurb))->entry = entry;
    /* So that Enter goes back to a game just left, rather than starting another. */
    const Result *const newest = &lobby->latest.at[0];
    const bool was_just_left = newest->order > last_played && !newest->over;
    lobby->chosen = at_top || was_just_left ? 0 : lobby->item_count - from_end;
}

static bool starts_group(const Lobby *lobby, int32_t index)
{
    return index > 0 && lobby->items[index].group != lobby->items[index - 1].group;
}

/* Drops whole clauses from the end, since half an amount would mislead. */
static Phrase clauses_within(Phrase label, int32_t width)
{
    for (size_t end = strlen(label.text); end > 1 && text_width(label.text) > width; end--)
        if (label.text[end - 1] == ' ' && strchr(",;:", label.text[end - 2]) != NULL)
            label.text[end - 2] = '\0';
    return label;
}

static void draw_menu(const Lobby *lobby, Canvas side)
{
    const int32_t logo_rows = logo_rows_within(side, side.rows - lobby->item_count - 10);
    int32_t rows = lobby->item_count + 2;
    int32_t gaps = 0;
    for (int32_t i = 0; i < lobby->item_count; i++)
        gaps += starts_group(lobby, i);
    const bool spaced = logo_rows + rows + gaps <= side.rows;
    rows += spaced ? gaps : 0;
    const int32_t spare = side.rows - logo_rows - rows;
    const int32_t air = clamp32(spare / 3, 0, 2);
    const int32_t top =
        spare >= 0 ? (spare - air + 1) / 2 + logo_rows + air : (side.rows - rows) / 2;
    if (spare >= 0)
        draw_logo(canvas_part(side, (Rect){top - air - logo_rows, 0, logo_rows, side.columns}));
    const Canvas list = draw_slab(side, (Rect){top, 0, rows, side.columns}, TONE_PANEL, TONE_LINE);
    for (int32_t i = 0, row = 0; i < lobby->item_count; i++, row++) {
        const Item *const item = &lobby->items[i];
        row += spaced && starts_group(lobby, i);
        const Canvas line = draw_item(list, row, i == lobby->chosen, i);
        canvas_text(line, 0, 0, item->group <= GROUP_TABLES ? TONE_STRONG : TONE_TEXT,
                    clauses_within(item->label, line.columns).text);
    }
}

static Phrase seating_text(const Lobby *lobby, const Offer *offer)
{
    const Seats *const seats = &offer->options.setup.seats;
    Phrase names = phrase_empty();
    for (int32_t seat = 0; seat < seats->count; seat++)
        phrase_list(&names, seats->at[seat].name, seat, seats->count, _("and"));
    Phrase text = phrase(_("At the table: %s."), names.text);
    for (const Item *item = lobby->items; item->group == GROUP_CONTINUE; item++)
        if (item->view == offer->view)
            phrase_add(&text, "\n%s",
                       _("This starts afresh. Your unfinished game will wait under Past games."));
    return text;
}

static void draw(Screen *screen, const Frame *frame)
{
    const Lobby *const lobby = (Lobby *)screen;
    const Item *const item = &lobby->items[lobby->chosen];
    const Canvas board = frame->board;
    const int32_t width = min32(board.columns - 2, WIDEST_PAGE);
    const Canvas page =
        canvas_part(board, (Rect){0, (board.columns - width) / 2, board.rows, width});
    frame_title(frame, "", (const char *const[]){_("craps and blackjack, at their true odds")}, 1);
    frame_caption(frame, _("The chips are play money"));
    const int32_t menu = max32(NARROWEST_MENU, width * 7 / 16);
    draw_menu(lobby, canvas_part(page, (Rect){0, 0, page.rows, menu}));
    draw_poster(canvas_part(page, (Rect){0, menu + 1, page.rows, width - menu - 1}), item->view,
                item->blurb);
    if (!phrase_is_empty(&lobby->note))
        frame_say(frame, TONE_BAD, lobby->note.text, "");
    else if (item->offer != NULL)
        frame_say(frame, TONE_TEXT, seating_text(lobby, item->offer).text, "");
    int32_t next = draw_hint(frame->prompt, ROW_BUTTONS, 0, HINT_UP_DOWN, _("choose"));
    next = draw_hint(frame->prompt, ROW_BUTTONS, next, HINT_ENTER,
                     item->group <= GROUP_TABLES ? _("play") : _("open"));
    if (item->group == GROUP_TABLES)
        draw_hotkey(frame->prompt, ROW_BUTTONS, next, HOTKEY_SET_UP, _("or → names, rules, seed"));
    draw_way_out(frame, true, _("quit"));
}

static void open_item(Lobby *lobby, const Item *item)
{
    App *const app = lobby->screen.app;
    if (item->offer != NULL)
        open_new_table(app, item->offer->view->game, &item->offer->options, &lobby->note);
    else if (item->saved != NULL)
        open_saved_game(app, item->saved->journal.text, false, &lobby->note);
    else
        item->entry->open(app);
}

static void press(Screen *screen, Press press)
{
    Lobby *const lobby = (Lobby *)screen;
    lobby->note = phrase_empty();
    lobby->chosen = press.target != NO_TARGET
                        ? press.target
                        : key_in_list(press.key, lobby->chosen, lobby->item_count);
    const Item *const item = &lobby->items[lobby->chosen];
    const bool sets_up = pressed(screen, press, HOTKEY_SET_UP) || press.key == KEY_IS_RIGHT;
    if (key_confirms(press.key) || press.target != NO_TARGET)
        open_item(lobby, item);
    else if (sets_up && item->group == GROUP_TABLES)
        open_set_up(screen->app, item->offer->view->game, &item->offer->options);
    else if (sets_up)
        lobby->note = phrase(_("Choose a table first, to set it up."));
    else if (pressed(screen, press, HOTKEY_HELP))
        open_help(screen->app, NULL, PLACE_LOBBY);
    else if (pressed_back(screen, press))
        screen_close(screen);
    else if (!key_may_repeat(press.key))
        lobby->note = unknown_key_text(screen, press.key);
}

void open_lobby(App *app)
{
    static const ScreenKind kind = {.draw = draw, .press = press, .uncover = list_items};
    Lobby *const lobby = app_open(app, &kind, sizeof *lobby);
    list_items(&lobby->screen);
}
