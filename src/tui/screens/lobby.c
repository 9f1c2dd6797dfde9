/* The lobby: the games to continue, the tables, and the ways to everything else. */
#include "felt/store/results.h"
#include "option_rows.h"
#include "screens.h"
#include "seating.h"
#include "tui/kit/pixels.h"
#include "tui/table/scene.h"

#include <string.h>

enum { OTHER_ENTRIES = 7, MAX_ITEMS = MAX_GAMES + MAX_OFFERS + OTHER_ENTRIES };

typedef enum Group { GROUP_CONTINUE, GROUP_TABLES, GROUP_OTHER } Group;

typedef struct Item {
    Group group;
    Phrase label;
    const char *blurb;
    const View *view;
    /* Its group has one of these. */
    const Result *saved;
    TableOffer *offer;
    void (*open)(App *app, TableOffers *offers);
} Item;

typedef struct Lobby {
    Screen screen;
    LatestGames latest;
    Item items[MAX_ITEMS];
    List list;
    Phrase note;
    TableOffers offers;
} Lobby;

static void show_statistics(App *app, TableOffers *offers)
{
    (void)offers;
    open_statistics(app);
}

static void show_help(App *app, TableOffers *offers)
{
    (void)offers;
    open_help(app, NULL, NULL, PLACE_LOBBY);
}

static void quit(App *app, TableOffers *offers)
{
    (void)offers;
    screen_close(app->top);
}

/* The entries that are not tables. */
static const struct {
    const char *label;
    const char *blurb;
    void (*open)(App *app, TableOffers *offers);
} ENTRIES[OTHER_ENTRIES] = {
    {N_("Learn"),
     N_("New to craps or blackjack? Begin here, with short lessons at the table. Drills too."),
     open_learn},
    {N_("Systems"),
     N_("Try a craps betting system over thousands of visits, and see what it costs."),
     open_systems},
    {N_("Past games"), N_("Watch any game again, move by move, or play on from where it stopped."),
     open_past_games},
    {N_("Statistics"), N_("Who has won what, and how the dice have fallen."), show_statistics},
    {N_("Settings"), N_("Speed, colours and your names."), open_settings},
    {N_("Help"), N_("What felt is, and how to get around."), show_help},
    {N_("Quit"), N_("Come back soon."), quit},
};

static Item *add_item(Lobby *lobby, Group group, const char *label, const char *blurb)
{
    lobby->items[lobby->list.count] =
        (Item){.group = group, .label = phrase("%s", label), .blurb = blurb};
    return &lobby->items[lobby->list.count++];
}

static void add_tables(Lobby *lobby)
{
    TableOffers *const offers = &lobby->offers;
    for (TableOffer *offer = offers->at; offer < offers->at + offers->count; offer++) {
        const View *const view = offer->view;
        const bool solo = offer->key.solo;
        const char *const blurb = solo ? view->solo_blurb : view->blurb;
        Item *const item = add_item(lobby, GROUP_TABLES, _(solo ? view->solo_label : view->label),
                                    blurb != NULL ? _(blurb) : "");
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
        const View *const view = view_of(saved->game);
        const Phrase label =
            view->resume_label != NULL
                ? phrase(_(view->resume_label), saved->summary.text)
                : phrase(_("Continue %1$s: %2$s"), _(view->label), saved->summary.text);
        Item *const item = add_item(lobby, GROUP_CONTINUE, label.text, saved->summary.text);
        item->view = view;
        item->saved = saved;
    }
}

/* NO_TARGET if there is none. */
static int32_t place_of_table(const Lobby *lobby, TableKey key)
{
    for (int32_t i = 0; i < lobby->list.count; i++)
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
    const int32_t from_end = lobby->list.count - lobby->list.chosen;
    const Group group =
        lobby->list.count > 0 ? lobby->items[lobby->list.chosen].group : GROUP_CONTINUE;
    const int64_t last_played = lobby->latest.at[0].order;
    offers_note_coach(&lobby->offers);
    lobby->note = app_take_notice(screen->app);
    tell_of_memory(lobby);
    lobby->list.count = 0;
    add_unfinished_games(lobby);
    add_tables(lobby);
    for (int32_t i = 0; i < OTHER_ENTRIES; i++)
        add_item(lobby, GROUP_OTHER, _(ENTRIES[i].label), _(ENTRIES[i].blurb))->open =
            ENTRIES[i].open;
    /* So that Enter goes back to a game just left, or else plays the last one again. */
    const Result *const newest = &lobby->latest.at[0];
    const bool has_played = newest->order > last_played;
    const int32_t last_table = place_of_table(lobby, lobby->offers.memory.last);
    if (lobby->latest.count > 0 && !newest->over && (has_played || group == GROUP_CONTINUE))
        lobby->list.chosen = 0;
    else if (group == GROUP_CONTINUE || (group == GROUP_TABLES && has_played))
        lobby->list.chosen = max32(last_table, 0);
    else
        lobby->list.chosen = lobby->list.count - from_end;
}

static void open_item(Lobby *lobby, const Item *item)
{
    App *const app = lobby->screen.app;
    if (item->offer != NULL && offers_lack_names(&lobby->offers, item->offer))
        open_names(app, &lobby->offers, item->offer, true);
    else if (item->offer != NULL)
        open_new_table(app, &lobby->offers, item->view->game, &item->offer->options, NULL,
                       &lobby->note);
    else if (item->saved != NULL)
        open_saved_game(app, &lobby->offers, item->saved->journal.text, false, &lobby->note);
    else
        item->open(app, &lobby->offers);
}

static bool has_skill(const Item *item)
{
    return item->offer != NULL && offer_computer(item->offer) != NULL;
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
        open_set_up(screen->app, &lobby->offers, item->offer);
    return true;
}

static void press(Screen *screen, Press press)
{
    Lobby *const lobby = (Lobby *)screen;
    lobby->note = phrase_empty();
    const ListEvent event = list_press(&lobby->list, press);
    const Item *const item = &lobby->items[lobby->list.chosen];
    if (event == LIST_PICKED)
        open_item(lobby, item);
    else if (pressed(screen, press, HOTKEY_HELP))
        open_help(screen->app, NULL, NULL, PLACE_LOBBY);
    else if (pressed_back(screen, press))
        screen_close(screen);
    else if (!press_on_table(lobby, item, press) && !key_may_repeat(press.key))
        lobby->note = unknown_key_text(screen, press.key);
}

/* The logo, from its template. */

/* Someone's own logo may have letters in it, which cannot be painted or enlarged. */
static bool is_painted(Canvas canvas)
{
    return canvas_is_solid(canvas) && !canvas.display->art->has_overrides;
}

/* The rows that it takes: more, where `rows` allow the larger one. */
static int32_t logo_rows_within(Canvas canvas, int32_t rows)
{
    const Picture *const logo = &canvas.display->art->logo;
    const bool fits = 2 * logo->rows < rows && 2 * logo->columns <= canvas.columns + 8;
    return is_painted(canvas) && fits ? 2 * logo->rows + 1 : logo->rows;
}

static bool is_inked(const Picture *logo, int32_t y, int32_t x)
{
    if (y < 0 || x < 0 || y >= 2 * logo->rows || x >= logo->columns)
        return false;
    const Rune rune = picture_at(logo, y / 2, x).rune;
    return rune == '#' || rune == (y % 2 == 0 ? '\'' : '.');
}

/* Gold, lit from above; the larger has a bright edge and a shadow too. */
static void paint(Canvas canvas, const Picture *logo, int32_t scale)
{
    static const uint8_t golds[] = {229, 228, 221, 220, 214};
    const int32_t left = (canvas.columns - scale * logo->columns) / 2;
    const int32_t height = 2 * scale * logo->rows;
    for (int32_t y = 0; y <= height; y++)
        for (int32_t x = 0; x <= scale * logo->columns; x++) {
            const bool is_lit =
                scale > 1 && (y == 0 || !is_inked(logo, (y - 1) / scale, x / scale));
            if (is_inked(logo, y / scale, x / scale))
                pixel_set(canvas, y, left + x,
                          tone_of_color(is_lit ? 230 : golds[y * COUNT_OF(golds) / height]));
            else if (scale > 1 && y > 0 && x > 0 &&
                     is_inked(logo, (y - 1) / scale, (x - 1) / scale))
                pixels_shade(canvas, (Rect){y, left + x, 1, 1});
        }
}

static void draw_logo(Canvas canvas)
{
    const Picture *const logo = &canvas.display->art->logo;
    const int32_t left = (canvas.columns - logo->columns) / 2;
    if (is_painted(canvas)) {
        paint(canvas, logo, canvas.rows / logo->rows > 1 ? 2 : 1);
        return;
    }
    for (int32_t row = 0; row < logo->rows; row++)
        for (int32_t column = 0; column < logo->columns; column++)
            canvas_rune(canvas, row, left + column, TONE_GOLD,
                        block_rune(canvas, picture_at(logo, row, column).rune));
}

/* Drawing. */

enum { NARROWEST_MENU = 46, WIDEST_PAGE = 170, ROOMY_LINE = 44 };
enum { NAME_GAP = 2, SHORTEST_NAME = 5, LONGEST_NAME = 20 };

/* A blank line parts the groups. */
static const char *gap_before(const void *owner, int32_t index)
{
    const Item *const items = ((const Lobby *)owner)->items;
    return index > 0 && items[index].group != items[index - 1].group ? "" : NULL;
}

/* Drops whole clauses from the end, since half an amount would mislead. */
static Phrase clauses_within(Phrase label, int32_t width)
{
    static const char *const marks[] = {", ", "; ", ": ", "，", "、", "；", "："};
    for (size_t end = strlen(label.text); end > 0 && text_width(label.text) > width; end--)
        for (int32_t i = 0; i < COUNT_OF(marks); i++)
            if (strncmp(label.text + end, marks[i], strlen(marks[i])) == 0)
                label.text[end] = '\0';
    return label;
}

/* At the right of its entry, between two arrows. */
static void draw_skill(Canvas line, int32_t index, Skill skill)
{
    const char *const labels[SKILL_COUNT] = {"", C_("skill", "easy"), C_("skill", "normal"),
                                             C_("skill", "perfect")};
    int32_t width = 0;
    for (int32_t i = 0; i < SKILL_COUNT; i++)
        width = max32(width, text_width(labels[i]));
    const int32_t gap = line.columns >= ROOMY_LINE;
    const int32_t own = text_width(labels[skill]) + 2 * gap + 2;
    const int32_t widest = width + 2 * gap + 2;
    const Canvas box = canvas_patch(line, (Rect){0, line.columns - own, 1, own}, line.paper);
    canvas_centred(box, 0, TONE_GOLD, labels[skill]);
    draw_steppers(box, index);
    canvas_target_key(box, index, KEY_IS_RIGHT);
    /* Wherever the left arrow may be, so that a second click finds it again. */
    canvas_target_key(
        canvas_part(line, (Rect){0, line.columns - widest, 1, widest - own + 1 + gap}), index,
        KEY_IS_LEFT);
}

/* Who will sit, in their colours and in the `room` at the right, if any of them has a name. */
static void draw_players(Canvas line, int32_t room, const Seats *seats)
{
    if (seats_count_named(seats) == 0)
        return;
    int32_t width = -NAME_GAP;
    for (int32_t seat = 0; seat < seats->count; seat++)
        width += text_width(seats->at[seat].name) + NAME_GAP;
    const int32_t share = width <= room ? room : (room + NAME_GAP) / seats->count - NAME_GAP;
    if (share < SHORTEST_NAME) {
        const Phrase count = phrase(PLURAL("%d player", "%d players", seats->count), seats->count);
        canvas_right(line, 0, line.columns, TONE_TEXT, text_clipped(count.text, room).text);
        return;
    }
    for (int32_t seat = seats->count - 1, end = line.columns; seat >= 0; seat--)
        end = canvas_right(line, 0, end, tone_of_seat(seat),
                           text_clipped(seats->at[seat].name, share).text) -
              NAME_GAP;
}

static void draw_row(const void *owner, int32_t index, Canvas line)
{
    const Lobby *const lobby = owner;
    const Item *const item = &lobby->items[index];
    const int32_t end =
        canvas_text(line, 0, 0, item->group <= GROUP_TABLES ? TONE_STRONG : TONE_TEXT,
                    clauses_within(item->label, line.columns).text);
    if (has_skill(item))
        draw_skill(line, index, offer_computer(item->offer)->skill);
    else if (item->offer != NULL)
        draw_players(line, line.columns - end - NAME_GAP, &item->offer->options.setup.seats);
    else if (item->open == open_learn && lobby->latest.count == 0)
        canvas_right(line, 0, line.columns, TONE_GOLD, _("new? begin here"));
}

static void draw_menu(Lobby *lobby, Canvas side)
{
    const int32_t logo_rows = logo_rows_within(side, side.rows - lobby->list.count - 10);
    int32_t rows = lobby->list.count + 2;
    int32_t gaps = 0;
    for (int32_t i = 0; i < lobby->list.count; i++)
        gaps += gap_before(lobby, i) != NULL;
    rows += logo_rows + rows + gaps <= side.rows ? gaps : 0;
    const int32_t spare = side.rows - logo_rows - rows;
    const int32_t air = clamp32(spare / 3, 0, 2);
    const int32_t top =
        spare >= 0 ? (spare - air + 1) / 2 + logo_rows + air : (side.rows - rows) / 2;
    if (spare >= 0)
        draw_logo(canvas_part(side, (Rect){top - air - logo_rows, 0, logo_rows, side.columns}));
    list_draw(&lobby->list, draw_sheet(side, (Rect){top, 0, rows, side.columns}),
              &(ListRows){.draw = draw_row, .heading = gap_before}, lobby);
}

static Phrase seating_text(const Lobby *lobby, const TableOffer *offer)
{
    const Seats *const seats = &offer->options.setup.seats;
    Phrase names = phrase_empty();
    for (int32_t seat = 0; seat < seats->count; seat++)
        phrase_list(&names, text_clipped(seats->at[seat].name, LONGEST_NAME).text, seat,
                    seats->count, _("and"));
    const MatchOptions match = match_options(offer->key.game);
    Phrase text = phrase(_("At the table: %s."), names.text);
    if (offers_lack_names(&lobby->offers, offer))
        text = phrase("%s", _("Two people at one keyboard. You will be asked for your names."));
    else if (match.first_to != NULL)
        text = phrase(_("At the table: %1$s. Match: %2$s."), names.text,
                      match_row(match, &offer->options).value.text);
    for (const Item *item = lobby->items; item->group == GROUP_CONTINUE; item++)
        if (item->view == offer->view)
            phrase_add(&text, "\n%s",
                       _("This starts afresh. Your unfinished game will wait under Past games."));
    return text;
}

static void draw(Screen *screen, const Frame *frame)
{
    Lobby *const lobby = (Lobby *)screen;
    const Item *const item = &lobby->items[lobby->list.chosen];
    const Canvas body = page_body(frame, min32(frame->board.columns - 2, WIDEST_PAGE));
    const int32_t menu = max32(NARROWEST_MENU, body.columns * 7 / 16);
    draw_menu(lobby, canvas_part(body, (Rect){0, 0, body.rows, menu}));
    draw_poster(canvas_part(body, (Rect){0, menu + 1, body.rows, body.columns - menu - 1}),
                item->view, item->blurb);
    const Phrase seating = item->offer != NULL ? seating_text(lobby, item->offer) : phrase_empty();
    int32_t next = page_draw(
        &(PageFrame){.facts = {_("craps and blackjack, at their true odds")},
                     .caption = _("The chips are play money"),
                     .text = seating.text,
                     .error = lobby->note.text,
                     .hints = {{HINT_UP_DOWN, _("choose")},
                               {HINT_ENTER, item->group <= GROUP_TABLES ? _("play") : _("open")},
                               {HINT_LEFT_RIGHT, has_skill(item) ? _("skill") : NULL}},
                     .way_out = _("quit"),
                     .has_help = true},
        frame);
    if (item->offer != NULL && keymap_has_key(screen->app->display.keymap, HOTKEY_NAMES))
        next = draw_hotkey(frame->prompt, ROW_BUTTONS, next, HOTKEY_NAMES,
                           item->view->game->min_seats > 1 ? _("names") : _("add players"));
    if (item->offer != NULL)
        draw_hotkey(frame->prompt, ROW_BUTTONS, next, HOTKEY_SET_UP,
                    has_skill(item) ? _("set-up") : _("or → set-up"));
}

static void close_lobby(Screen *screen)
{
    offers_close(&((Lobby *)screen)->offers);
}

void open_lobby(App *app, Options *settings)
{
    static const ScreenKind kind = {
        .draw = draw, .press = press, .uncover = list_items, .close = close_lobby};
    Lobby *const lobby = app_open(app, &kind, sizeof *lobby);
    offers_open(&lobby->offers, &app->options, settings);
    list_items(&lobby->screen);
}
