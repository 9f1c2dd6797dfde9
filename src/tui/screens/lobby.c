#include "felt/table/registry.h"
#include "screens.h"
#include "tui/draw/dice.h"
#include "tui/draw/widgets.h"

enum { MAX_OFFERS = MAX_GAMES + 1, MAX_ITEMS = 24, MENU_COLUMNS = 44, WIDEST_PAGE = 104 };

/* A table as the lobby offers it. Its options last while the lobby does. */
typedef struct Offer {
    const View *view;
    Options options;
} Offer;

typedef enum ItemKind { ITEM_TABLE, ITEM_HELP, ITEM_QUIT } ItemKind;

typedef struct Item {
    ItemKind kind;
    Phrase label;
    const char *blurb;
    Offer *offer;
} Item;

typedef struct Lobby {
    Screen screen;
    Offer offers[MAX_OFFERS];
    Item items[MAX_ITEMS];
    int32_t item_count;
    int32_t chosen;
    Phrase note;
} Lobby;

static void add_item(Lobby *lobby, ItemKind kind, const char *label, const char *blurb,
                     Offer *offer)
{
    lobby->items[lobby->item_count++] = (Item){kind, phrase("%s", label), blurb, offer};
}

static void add_table(Lobby *lobby, Offer *offer, const View *view, bool against_computer)
{
    *offer = (Offer){view, lobby->screen.app->options};
    Seats *const seats = &offer->options.setup.seats;
    if (against_computer) {
        const bool named = seats->count > 0 && seats->at[0].skill == SKILL_PERSON;
        const Skill skill = seats->count > 1 && seats->at[1].skill != SKILL_PERSON
                                ? seats->at[1].skill
                                : SKILL_NORMAL;
        seats_parse(phrase("%s,%s", named ? seats->at[0].name : "Player", skill_name(skill)).text,
                    seats, &lobby->note);
    }
    options_fit_seats(seats, view->game);
    add_item(lobby, ITEM_TABLE, against_computer ? view->solo_label : view->label,
             against_computer ? view->solo_blurb : view->blurb, offer);
}

static void list_items(Lobby *lobby)
{
    Offer *offer = lobby->offers;
    for (int32_t i = 0; i < registry_count(); i++) {
        const View *const view = view_of(registry_at(i));
        add_table(lobby, offer++, view, false);
        if (view->solo_label != NULL)
            add_table(lobby, offer++, view, true);
    }
    add_item(lobby, ITEM_HELP, "Help", "What felt is, and how to get around.", NULL);
    add_item(lobby, ITEM_QUIT, "Quit", "Come back soon.", NULL);
}

static void draw_logo(Canvas page, int32_t top)
{
    const Picture *const logo = &page.display->art->logo;
    const int32_t left = (page.columns - logo->columns) / 2;
    for (int32_t row = 0; row < logo->rows; row++)
        for (int32_t column = 0; column < logo->columns; column++) {
            const Rune rune = picture_at(logo, row, column).rune;
            /* Many fonts leave a seam between full blocks, which a background does not. */
            const Canvas ground =
                rune == '#' && canvas_is_solid(page) ? canvas_on(page, TONE_GOLD) : page;
            canvas_rune(ground, top + row, left + column, TONE_GOLD, block_rune(page, rune));
        }
}

static bool starts_group(const Lobby *lobby, int32_t index)
{
    return index > 0 && lobby->items[index].kind != lobby->items[index - 1].kind &&
           lobby->items[index - 1].kind <= ITEM_TABLE;
}

static void draw_menu(const Lobby *lobby, Canvas side)
{
    const int32_t logo_rows = side.display->art->logo.rows;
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
        draw_logo(side, top - air - logo_rows);
    const Canvas list = draw_slab(side, (Rect){top, 0, rows, side.columns}, TONE_PANEL, TONE_LINE);
    for (int32_t i = 0, row = 0; i < lobby->item_count; i++, row++) {
        const Item *const item = &lobby->items[i];
        row += spaced && starts_group(lobby, i);
        const Canvas line = draw_item(list, row, i == lobby->chosen, i);
        canvas_text(line, 0, 0, item->kind <= ITEM_TABLE ? TONE_STRONG : TONE_TEXT,
                    text_clipped(item->label.text, line.columns).text);
    }
}

static Phrase seating_text(const Offer *offer)
{
    const Seats *const seats = &offer->options.setup.seats;
    Phrase text = phrase("At the table: ");
    for (int32_t seat = 0; seat < seats->count; seat++)
        phrase_list(&text, seats->at[seat].name, seat, seats->count, "and");
    phrase_add(&text, ".");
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
    frame_title(frame, "", (const char *const[]){"craps and blackjack, at their true odds"}, 1);
    frame_caption(frame, "The chips are play money");
    draw_menu(lobby, canvas_part(page, (Rect){0, 0, page.rows, MENU_COLUMNS}));
    draw_poster(canvas_part(page, (Rect){0, MENU_COLUMNS + 1, page.rows, width - MENU_COLUMNS - 1}),
                item->offer != NULL ? item->offer->view : NULL, item->blurb);
    if (!phrase_is_empty(&lobby->note))
        frame_say(frame, TONE_BAD, lobby->note.text, "");
    else if (item->kind == ITEM_TABLE)
        frame_say(frame, TONE_TEXT, seating_text(item->offer).text, "");
    int32_t next = draw_hint(frame->prompt, ROW_BUTTONS, 0, "↑↓", "choose");
    next = draw_hint(frame->prompt, ROW_BUTTONS, next, "Enter",
                     item->kind <= ITEM_TABLE ? "play" : "open");
    if (item->kind == ITEM_TABLE)
        draw_hotkey(frame->prompt, ROW_BUTTONS, next, HOTKEY_SET_UP, "or → names, rules, seed");
    draw_way_out(frame, true, "quit");
}

static void open_item(Lobby *lobby, const Item *item)
{
    App *const app = lobby->screen.app;
    switch (item->kind) {
    case ITEM_TABLE:
        open_new_table(app, item->offer->view->game, &item->offer->options, &lobby->note);
        break;
    case ITEM_HELP: open_help(app, NULL, PLACE_LOBBY); break;
    case ITEM_QUIT: screen_close(&lobby->screen); break;
    }
}

static void press(Screen *screen, Press press)
{
    Lobby *const lobby = (Lobby *)screen;
    lobby->note = phrase_empty();
    lobby->chosen = press.target != NO_TARGET
                        ? press.target
                        : ring_step(lobby->chosen, key_vertical(press.key), lobby->item_count);
    const Item *const item = &lobby->items[lobby->chosen];
    const bool sets_up = pressed(screen, press, HOTKEY_SET_UP) || press.key == KEY_IS_RIGHT;
    if (key_confirms(press.key) || press.target != NO_TARGET)
        open_item(lobby, item);
    else if (sets_up && item->kind == ITEM_TABLE)
        open_set_up(screen->app, item->offer->view->game, &item->offer->options);
    else if (sets_up)
        lobby->note = phrase("Choose a table first, to set it up.");
    else if (pressed(screen, press, HOTKEY_HELP))
        open_help(screen->app, NULL, PLACE_LOBBY);
    else if (pressed_back(screen, press))
        screen_close(screen);
    else if (!key_may_repeat(press.key))
        lobby->note = unknown_key_text(screen, press.key);
}

void open_lobby(App *app)
{
    static const ScreenKind kind = {.draw = draw, .press = press};
    Lobby *const lobby = app_open(app, &kind, sizeof *lobby);
    list_items(lobby);
}
