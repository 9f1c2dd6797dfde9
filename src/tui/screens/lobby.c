/* The lobby: the games to continue, the tables, and the ways to everything else. */
#include "felt/store/results.h"
#include "felt/tour/daily.h"
#include "felt/tour/run.h"
#include "logo.h"
#include "option_rows.h"
#include "screens.h"
#include "seating.h"
#include "tour/tour.h"
#include "tui/table/scene.h"

#include <stdio.h>
#include <string.h>

/* In the order that they are listed for someone alone. The last lies along the foot. */
typedef enum Group {
    GROUP_CONTINUE,
    GROUP_ALONE,
    GROUP_MATCHES,
    GROUP_CASINO,
    GROUP_LEARN,
    GROUP_FOOT,
    GROUP_COUNT
} Group;

static const char *const HEADINGS[GROUP_COUNT] = {
    [GROUP_ALONE] = N_("On your own"),
    [GROUP_MATCHES] = N_("Matches"),
    [GROUP_CASINO] = N_("With chips"),
    [GROUP_LEARN] = N_("Watch and learn"),
};

typedef struct Item {
    Group group;
    Phrase label;
    const char *blurb;
    const View *view;
    /* Its group has one of these. */
    const Result *saved;
    TableOffer *offer;
    void (*open)(App *app, TableOffers *offers);
    LoneOpener *open_alone;
    /* The last comes with these. */
    const RivalProfile *host;
    Phrase status;
} Item;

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
    Group group;
    const char *label;
    const char *blurb;
    void (*open)(App *app, TableOffers *offers);
    const Game *(*pictured)(void); /* NULL for the court cards. */
} ENTRIES[] = {
    {GROUP_LEARN, N_("Watch the dice"),
     N_("Sit back while three computers play casino craps. Any key comes back here."),
     open_watching, registry_with_systems},
    {GROUP_LEARN, N_("Learn"),
     N_("New to craps or blackjack? Begin here, with short lessons at the table. Drills too."),
     open_learn, NULL},
    {GROUP_FOOT, N_("Systems"),
     N_("Try a craps betting system over thousands of visits, and see what it costs."),
     open_systems, registry_with_systems},
    {GROUP_FOOT, N_("Past games"),
     N_("Watch any game again, move by move, or play on from where it stopped."), open_past_games,
     NULL},
    {GROUP_FOOT, N_("Statistics"), N_("Your results, records and trophies, and who has won what."),
     show_statistics, NULL},
    {GROUP_FOOT, N_("Settings"), N_("Speed, colours and your names."), open_settings, NULL},
    {GROUP_FOOT, N_("Help"), N_("What felt is, and how to get around."), show_help, NULL},
    {GROUP_FOOT, N_("Quit"), N_("Come back soon."), quit, NULL},
};

typedef struct Lobby {
    Screen screen;
    LatestGames latest;
    const Result *unfinished[2 * MAX_GAMES]; /* They share one row. The newest comes first. */
    int32_t unfinished_count;
    int32_t unfinished_shown;
    Item items[3 + MAX_OFFERS + COUNT_OF(ENTRIES)];
    List list;
    Phrase lone_player;
    Phrase note;
    TableOffers offers;
} Lobby;

static Item *add_item(Lobby *lobby, Group group, const char *label, const char *blurb)
{
    lobby->items[lobby->list.count] =
        (Item){.group = group, .label = phrase("%s", label), .blurb = blurb};
    return &lobby->items[lobby->list.count++];
}

static void add_table(Lobby *lobby, Group group, TableOffer *offer)
{
    const View *const view = offer->view;
    const TableMode mode = offer->key.mode;
    const char *const blurb =
        mode == MODE_TOURNAMENT
            ? N_("Equal chips, no rebuys and a last round. Whoever has the most then wins.")
        : mode == MODE_SOLO ? view->solo_blurb
                            : view->blurb;
    Item *const item =
        add_item(lobby, group,
                 mode == MODE_TOURNAMENT ? table_title(view->game, true).text
                                         : _(mode == MODE_SOLO ? view->solo_label : view->label),
                 blurb != NULL ? _(blurb) : "");
    item->view = view;
    item->offer = offer;
}

static void add_tables(Lobby *lobby, Group group, bool tournaments)
{
    TableOffers *const offers = &lobby->offers;
    for (TableOffer *offer = offers->at; offer < offers->at + offers->count; offer++)
        if (group == (game_has(offer->key.game, TRAIT_CHIPS) ? GROUP_CASINO : GROUP_MATCHES) &&
            tournaments == (offer->key.mode == MODE_TOURNAMENT))
            add_table(lobby, group, offer);
}

static void open_today(App *app, const char *name)
{
    open_daily(app, name, date_today());
}

static Phrase daily_status(const char *player)
{
    PlayedDays days;
    played_days_load(player, &days, &(Phrase){0}); /* Its own page says what is wrong. */
    const int32_t streak = played_days_streak(&days, date_today());
    const PlayedDay *const today = played_days_find(&days, date_today());
    const Phrase text = today != NULL && today->place > 0
                            ? phrase(PLURAL("done · %d day", "done · %d days", streak), streak)
                        : streak > 0
                            ? phrase(PLURAL("keep up %d day", "keep up %d days", streak), streak)
                            : phrase_empty();
    played_days_free(&days);
    return text;
}

static const RivalProfile *host_of(Stop stop)
{
    return stop_rivals(&stop).at[0].rival;
}

static void add_lone_games(Lobby *lobby)
{
    lobby->lone_player = offers_lone_player(&lobby->offers);
    const TourRun run = run_load(lobby->lone_player.text, &lobby->screen.app->options, true);
    const bool is_under_way = run_is_in_progress(&run);
    Item *const tour =
        add_item(lobby, GROUP_ALONE, _("The Tour"),
                 _("Eight rivals and three lives. Only a mistake can cost you one."));
    tour->open_alone = open_tour;
    tour->host = host_of(stop_at(is_under_way ? run_stop(&run) : 0));
    if (is_under_way)
        tour->status = phrase(_("stop %1$d of %2$d"), run_stop(&run) + 1, stop_count());
    Item *const daily =
        add_item(lobby, GROUP_ALONE, _("Daily table"),
                 _("One tournament a day, the same for everyone. Keep your streak."));
    daily->open_alone = open_today;
    daily->host = host_of(daily_stop(date_today()));
    daily->status = daily_status(lobby->lone_player.text);
}

static bool has_company(const TableOffers *offers)
{
    for (const TableOffer *offer = offers->at; offer < offers->at + offers->count; offer++)
        if (offer->key.mode == MODE_TOURNAMENT &&
            seats_count_people(&offer->options.setup.seats) > 1)
            return true;
    return false;
}

/* Friends would rather play each other than the house, so they get the tournaments first. */
static void add_group(Lobby *lobby, Group group)
{
    add_tables(lobby, group, has_company(&lobby->offers));
    add_tables(lobby, group, !has_company(&lobby->offers));
    for (int32_t i = 0; i < COUNT_OF(ENTRIES); i++)
        if (ENTRIES[i].group == group) {
            Item *const item = add_item(lobby, group, _(ENTRIES[i].label), _(ENTRIES[i].blurb));
            item->open = ENTRIES[i].open;
            item->view = ENTRIES[i].pictured != NULL ? view_of(ENTRIES[i].pictured()) : NULL;
            lobby->list.fixed_bottom += group == GROUP_FOOT;
        }
}

static void show_unfinished(Lobby *lobby, int32_t index)
{
    const Result *const saved = lobby->unfinished[index];
    const View *const view = view_of(saved->game);
    const Phrase label =
        view->resume_label != NULL && !saved->is_tournament
            ? phrase(_(view->resume_label), saved->summary.text)
            : phrase(_("Continue %1$s: %2$s"),
                     saved->is_tournament ? result_title(saved).text : _(view->label),
                     saved->summary.text);
    lobby->items[0] = (Item){GROUP_CONTINUE, label, saved->summary.text, view, .saved = saved};
    lobby->unfinished_shown = index;
}

static void add_unfinished_games(Lobby *lobby)
{
    lobby->unfinished_count = 0;
    for (int32_t i = 0; i < lobby->latest.count; i++)
        if (!lobby->latest.at[i].over)
            lobby->unfinished[lobby->unfinished_count++] = &lobby->latest.at[i];
    if (lobby->unfinished_count > 0) {
        show_unfinished(lobby, 0);
        lobby->list.count++;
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

static int32_t place_of_lone_game(const Lobby *lobby, LoneOpener *open)
{
    int32_t place = 0;
    while (lobby->items[place].open_alone != open)
        place++;
    return place;
}

static void tell_of_problem(Lobby *lobby)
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
    const TableOffer *const was_on = lobby->items[lobby->list.chosen].offer;
    LoneOpener *const was_alone = lobby->items[lobby->list.chosen].open_alone;
    const Group group = lobby->items[lobby->list.chosen].group;
    const int64_t last_played = lobby->latest.at[0].order;
    offers_note_coach(&lobby->offers);
    lobby->note = app_take_notice(screen->app);
    tell_of_problem(lobby);
    lobby->list.count = lobby->list.fixed_bottom = 0;
    find_latest_games(&lobby->latest);
    offers_fill_in_names(&lobby->offers, &lobby->latest);
    add_unfinished_games(lobby);
    const Group after_lone_games = has_company(&lobby->offers) ? GROUP_LEARN : GROUP_MATCHES;
    for (Group next = GROUP_MATCHES; next < GROUP_COUNT; next++) {
        if (next == after_lone_games)
            add_lone_games(lobby);
        add_group(lobby, next);
    }
    /* So that Enter goes back to a game just left, or else plays the last one again. */
    const Result *const newest = &lobby->latest.at[0];
    const bool has_played = newest->order > last_played;
    const int32_t last_table = place_of_table(lobby, lobby->offers.memory.last);
    if (was_alone != NULL)
        lobby->list.chosen = place_of_lone_game(lobby, was_alone);
    else if (lobby->latest.count > 0 && !newest->over && (has_played || group == GROUP_CONTINUE))
        lobby->list.chosen = 0;
    else if (group == GROUP_CONTINUE || (was_on != NULL && has_played))
        lobby->list.chosen = max32(last_table, 0);
    else
        lobby->list.chosen =
            was_on != NULL ? place_of_table(lobby, was_on->key) : lobby->list.count - from_end;
    if (lobby->offers.suggested != NULL)
        lobby->list.chosen = place_of_table(lobby, lobby->offers.suggested->key);
}

static void open_item(Lobby *lobby, const Item *item)
{
    App *const app = lobby->screen.app;
    if (item->open_alone != NULL && offers_lack_lone_player(&lobby->offers))
        open_lone_player(app, &lobby->offers, item->open_alone);
    else if (item->open_alone != NULL)
        item->open_alone(app, offers_lone_player(&lobby->offers).text);
    else if (item->offer != NULL && offers_lack_names(&lobby->offers, item->offer))
        open_names(app, &lobby->offers, item->offer, true);
    else if (item->offer != NULL)
        open_new_table(app, &lobby->offers, item->view->game, &item->offer->options, NULL,
                       &lobby->note);
    else if (item->saved != NULL)
        open_saved_game(app, &lobby->offers, item->saved->journal.text, false, &lobby->note);
    else
        item->open(app, &lobby->offers);
    tell_of_problem(lobby);
}

static bool has_skill(const Item *item)
{
    return item->offer != NULL && offer_computer(item->offer) != NULL;
}

static bool has_other_games(const Lobby *lobby, const Item *item)
{
    return item->saved != NULL && lobby->unfinished_count > 1;
}

/* False on a row where Left and Right choose nothing. */
static bool step_sideways(Lobby *lobby, const Item *item, int32_t step)
{
    List *const list = &lobby->list;
    const int32_t foot = list->count - list->fixed_bottom;
    if (item->group == GROUP_FOOT)
        list->chosen = foot + ring_step(list->chosen - foot, step, list->fixed_bottom);
    else if (has_other_games(lobby, item))
        show_unfinished(lobby, ring_step(lobby->unfinished_shown, step, lobby->unfinished_count));
    else if (has_skill(item))
        offers_step_skill(&lobby->offers, item->offer, step);
    else
        return false;
    tell_of_problem(lobby);
    return true;
}

/* False if the press is none of a table's. */
static bool press_on_table(Lobby *lobby, const Item *item, Press press)
{
    Screen *const screen = &lobby->screen;
    const bool names = pressed(screen, press, HOTKEY_NAMES);
    if (!names && !pressed(screen, press, HOTKEY_SET_UP) && press.key != KEY_IS_RIGHT)
        return false;
    if (item->open_alone != NULL)
        open_lone_player(screen->app, &lobby->offers, item->open_alone);
    else if (item->offer == NULL)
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
    lobby->offers.suggested = NULL;
    const ListEvent event = list_press(&lobby->list, press);
    const Item *const item = &lobby->items[lobby->list.chosen];
    if (key_horizontal(press.key) != 0 && step_sideways(lobby, item, key_horizontal(press.key)))
        return;
    if (event == LIST_PICKED)
        open_item(lobby, item);
    else if (pressed(screen, press, HOTKEY_HELP))
        open_help(screen->app, NULL, NULL, PLACE_LOBBY);
    else if (pressed_back(screen, press))
        screen_close(screen);
    else if (!press_on_table(lobby, item, press) && !key_may_repeat(press.key))
        lobby->note = unknown_key_text(screen, press.key);
}

/* Drawing. */

enum { NARROWEST_MENU = 46, WIDEST_PAGE = 170, ROOMY_LINE = 44, ROOMY_ROWS = 24 };
enum { NAME_GAP = 2, SHORTEST_NAME = 5, LONGEST_NAME = 20 };

static const char *heading_above(const void *owner, int32_t index)
{
    const Item *const items = ((const Lobby *)owner)->items;
    const char *const heading = HEADINGS[items[index].group];
    return heading != NULL && (index == 0 || items[index].group != items[index - 1].group)
               ? _(heading)
               : NULL;
}

/* Drops whole clauses from the end, since half an amount would mislead. */
static Phrase clauses_within(Phrase label, int32_t width)
{
    static const char *const marks[] = {", ", "; ", ": ", "，", "、", "；", "："};
    for (size_t end = strlen(label.text); end > 0 && text_width(label.text) > width; end--)
        for (int32_t i = 0; i < COUNT_OF(marks); i++)
            if (starts_with(label.text + end, marks[i]))
                label.text[end] = '\0';
    return label;
}

/* At the right of its entry, between two arrows. `width` is that of the widest label that may come.
 * Returns the columns that it takes. */
static int32_t draw_choice(Canvas line, int32_t index, const char *label, int32_t width)
{
    const int32_t gap = line.columns >= ROOMY_LINE;
    const int32_t own = text_width(label) + 2 * gap + 2;
    const int32_t widest = width + 2 * gap + 2;
    const Canvas box = canvas_patch(line, (Rect){0, line.columns - own, 1, own}, line.paper);
    canvas_centred(box, 0, TONE_GOLD, label);
    draw_steppers(box, index);
    canvas_target_key(box, index, KEY_IS_RIGHT);
    /* Wherever the left arrow may be, so that a second click finds it again. */
    canvas_target_key(
        canvas_part(line, (Rect){0, line.columns - widest, 1, widest - own + 1 + gap}), index,
        KEY_IS_LEFT);
    return own;
}

static void draw_skill(Canvas line, int32_t index, const Seat *computer)
{
    const char *const labels[SKILL_COUNT] = {"", C_("skill", "easy"), C_("skill", "normal"),
                                             C_("skill", "perfect")};
    int32_t width = 0;
    for (int32_t i = 0; i < SKILL_COUNT; i++)
        width = max32(width, text_width(labels[i]));
    for (int32_t i = 0; i < rival_count() && computer->rival != NULL; i++)
        width = max32(width, text_width(_(rival_at(i)->short_name.text)));
    draw_choice(line, index,
                computer->rival != NULL ? _(computer->rival->short_name.text)
                                        : labels[computer->skill],
                width);
}

/* Who will sit, in their colours and in the `room` at the right, if any of them has a name. */
static void draw_players(Canvas line, int32_t room, Seats brief)
{
    const Seats *const seats = &brief;
    if (seats_count_named(seats) == 0)
        return;
    for (Seat *seat = brief.at; seat < brief.at + brief.count; seat++)
        if (seat->rival != NULL)
            snprintf(seat->name, sizeof seat->name, "%.*s", NAME_LIMIT,
                     _(seat->rival->short_name.text));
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
    const Phrase place = phrase("%d/%d", lobby->unfinished_shown + 1, lobby->unfinished_count);
    const int32_t taken = has_other_games(lobby, item)
                              ? draw_choice(line, index, place.text, text_width(place.text)) + 1
                              : 0;
    const int32_t end = canvas_text(line, 0, 0, TONE_STRONG,
                                    clauses_within(item->label, line.columns - taken).text);
    if (has_skill(item))
        draw_skill(line, index, offer_computer(item->offer));
    else if (item->offer != NULL)
        draw_players(line, line.columns - end - NAME_GAP, item->offer->options.setup.seats);
    else if (item->open_alone != NULL)
        canvas_right(line, 0, line.columns, TONE_GOLD, item->status.text);
    else if (item->open == open_learn && lobby->latest.count == 0)
        canvas_right(line, 0, line.columns, TONE_GOLD, _("new? begin here"));
}

/* The entries that are seldom wanted, side by side. */
static void draw_foot(const Lobby *lobby, Canvas line)
{
    enum { MARGINS = 4 };
    const List *const list = &lobby->list;
    int32_t spare = line.columns;
    for (int32_t i = list->count - list->fixed_bottom; i < list->count; i++)
        spare -= text_width(lobby->items[i].label.text) + MARGINS;
    for (int32_t i = list->count - list->fixed_bottom, column = spare / 2; i < list->count; i++) {
        const int32_t width = text_width(lobby->items[i].label.text) + MARGINS;
        const Canvas item =
            draw_item(canvas_part(line, (Rect){0, column, 1, width}), 0, i == list->chosen, i);
        canvas_text(item, 0, 0, TONE_PRINT, lobby->items[i].label.text);
        column += width;
    }
}

/* Returns whether the logo found room above it. */
static bool draw_menu(Lobby *lobby, Canvas side)
{
    int32_t rows = lobby->list.count - lobby->list.fixed_bottom + 2;
    for (int32_t i = 0; i < lobby->list.count; i++)
        rows += heading_above(lobby, i) != NULL;
    rows = min32(rows, side.rows);
    const int32_t logo_rows = logo_rows_within(side, side.rows - rows - 4);
    const int32_t spare = side.rows - logo_rows - rows;
    const int32_t air = clamp32(spare / 3, 0, 2);
    const int32_t top =
        spare >= 0 ? (spare - air + 1) / 2 + logo_rows + air : (side.rows - rows) / 2;
    if (spare >= 0)
        draw_logo(canvas_part(side, (Rect){top - air - logo_rows, 0, logo_rows, side.columns}));
    list_draw(&lobby->list, draw_sheet(side, (Rect){top, 0, rows, side.columns}),
              &(ListRows){.draw = draw_row, .heading = heading_above}, lobby);
    return spare >= 0;
}

static void draw_board(Lobby *lobby, Canvas body)
{
    const Item *const item = &lobby->items[lobby->list.chosen];
    const int32_t rows = body.rows - (body.rows >= ROOMY_ROWS ? 2 : 1);
    const int32_t menu = max32(NARROWEST_MENU, body.columns * 7 / 16);
    const Canvas side = canvas_part(body, (Rect){0, menu + 1, rows, body.columns - menu - 1});
    const int32_t logo_rows = draw_menu(lobby, canvas_part(body, (Rect){0, 0, rows, menu}))
                                  ? 0
                                  : logo_rows_within(side, 0);
    if (logo_rows > 0)
        draw_logo(canvas_part(side, (Rect){0, 0, logo_rows, side.columns}));
    const Canvas poster = canvas_part(side, (Rect){logo_rows, 0, rows - logo_rows, side.columns});
    const RivalProfile *const rival =
        has_skill(item) ? offer_computer(item->offer)->rival : item->host;
    if (rival != NULL)
        draw_rival_poster(poster, rival->id,
                          item->offer != NULL ? _(rival->about.text) : item->blurb);
    else
        draw_poster(poster, item->view, item->blurb);
    draw_foot(lobby, canvas_part(body, (Rect){rows, 0, 1, body.columns}));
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
    const Option *const rounds = match.first_to == NULL && seats->count > 1 ? match.rounds : NULL;
    if (offers_lack_names(&lobby->offers, offer) && seats_count_people(seats) == 1)
        text = phrase("%s", _("You will be asked who is playing."));
    else if (offers_lack_names(&lobby->offers, offer))
        text = phrase("%s", _("Two people at one keyboard. You will be asked for your names."));
    else if (match.first_to != NULL)
        text = phrase(_("At the table: %1$s. Match: %2$s."), names.text,
                      match_row(match, &offer->options).value.text);
    else if (offer->key.mode == MODE_TOURNAMENT)
        text =
            phrase(game_has(offer->key.game, TRAIT_DICE) ? _("At the table: %1$s. Rolls: %2$s.")
                                                         : _("At the table: %1$s. Rounds: %2$s."),
                   names.text, grouped(offer->options.setup.tournament).text);
    else if (rounds != NULL)
        text = phrase(_("At the table: %1$s. Rounds: %2$s."), names.text,
                      option_label_text(rounds, &offer->options).text);
    if (offer_computer(offer) != NULL && offer_computer(offer)->rival != NULL)
        return phrase("%s\n%s", text.text, rival_habit_at(offer_computer(offer)->rival, false));
    if (offer == lobby->offers.suggested)
        return phrase(
            "%s\n%s", text.text,
            _("A tournament has a winner. Press Enter for one, or choose the open table below."));
    for (int32_t i = 0; i < lobby->unfinished_count; i++)
        if (lobby->unfinished[i]->game == offer->key.game &&
            lobby->unfinished[i]->is_tournament == (offer->key.mode == MODE_TOURNAMENT))
            return phrase(
                "%s\n%s", text.text,
                _("This starts afresh. Your unfinished game will wait under Past games."));
    return text;
}

static void draw(Screen *screen, const Frame *frame)
{
    Lobby *const lobby = (Lobby *)screen;
    const Item *const item = &lobby->items[lobby->list.chosen];
    draw_board(lobby, page_body(frame, min32(frame->board.columns - 2, WIDEST_PAGE)));
    const Phrase seating = item->offer != NULL ? seating_text(lobby, item->offer)
                           : item->open_alone != NULL && !name_is_stand_in(lobby->lone_player.text)
                               ? phrase(_("At the table: %s."),
                                        text_clipped(lobby->lone_player.text, LONGEST_NAME).text)
                               : phrase_empty();
    int32_t next = page_draw(
        &(PageFrame){.facts = {_("craps and blackjack, at their true odds")},
                     .caption = _("The chips are play money"),
                     .text = seating.text,
                     .error = lobby->note.text,
                     .hints = {{HINT_UP_DOWN, _("choose")},
                               {HINT_ENTER, item->open == NULL ? _("play") : _("open")},
                               {HINT_LEFT_RIGHT, has_skill(item)                ? _("opponent")
                                                 : has_other_games(lobby, item) ? _("other games")
                                                                                : NULL}},
                     .way_out = _("quit"),
                     .has_help = true},
        frame);
    if (item->open_alone != NULL)
        draw_hotkey(frame->prompt, ROW_BUTTONS, next, HOTKEY_NAMES, _("another player"));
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
