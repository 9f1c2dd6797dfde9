/* The keys of the map, and the way from it to a stop's table and on to the result. */
#include "map.h"

#include "felt/table/remarks.h"
#include "host_scene.h"
#include "tui/table/scene.h"

#include <stdlib.h>
#include <string.h>

/* Why this hotkey has nothing to do just now; else NULL. */
static const char *refusal_of(const Map *map, Hotkey hotkey)
{
    if (hotkey == HOTKEY_PRACTISE && map->looked >= run_stops_reached(&map->run))
        return _("A stop can be practised once you have reached it.");
    if (hotkey == HOTKEY_LESSON && phrase_is_empty(&map->stop.lesson))
        return _("This stop has no lesson. Its rules say all that is new.");
    if (hotkey == HOTKEY_GIVE_UP && !run_is_in_progress(&map->run))
        return _("No run is under way.");
    if (hotkey == HOTKEY_REVIEW && (map->run.runs.attempts == 0 || !map->run.is_kept))
        return _("There is no saved attempt to go over.");
    return NULL;
}

static Buttons offered(const Map *map, const Hotkey *hotkeys)
{
    Buttons buttons = {0};
    for (; *hotkeys != HOTKEY_NONE; hotkeys++)
        if (refusal_of(map, *hotkeys) == NULL)
            buttons.at[buttons.count++] = *hotkeys;
    return buttons;
}

static void look_at(Map *map, int32_t index)
{
    const Runs *const runs = &map->run.runs;
    map->looked = index;
    map->stop = stop_at(index);
    stop_set_up(&map->stop, map->run.player.text, 0, map->run.scripts, &map->setup, &map->note);
    const bool is_beaten = index < runs->won.count;
    map->mood = is_beaten ? "beaten" : map_shows_end(map) ? "smug" : "calm";
    map->remark = remark_for(map->setup.seats.at[HOST_SEAT].rival_id,
                             is_beaten            ? OCCASION_MAP_BEATEN
                             : map_shows_end(map) ? OCCASION_MAP_WON
                                                  : OCCASION_MAP_HELLO);
    map->buttons = offered(map, (const Hotkey[]){HOTKEY_GO_ON, HOTKEY_PRACTISE, HOTKEY_LESSON,
                                                 HOTKEY_RULES, HOTKEY_MENU, HOTKEY_NONE});
    if (index != run_stop(&map->run))
        map->buttons.chosen = buttons_find(
            &map->buttons, index < run_stops_reached(&map->run) ? HOTKEY_PRACTISE : HOTKEY_RULES);
}

static void take_notices(Map *map)
{
    phrase_then(&map->note, app_take_notice(map->screen.app).text);
    phrase_then(&map->note, first_problem(run_take_notice(&map->run).text).text);
}

/* Playing. */

static void sit_down(Map *map, Session *session)
{
    if (session == NULL) {
        map->note = first_problem(map->note.text);
        return;
    }
    const Challenge *const challenge = session_challenge(session);
    const int64_t lives = map->run.runs.lives;
    const Phrase standing = challenge->is_practice ? phrase("%s", _("Practice"))
                            : run_is_at(&map->run, session)
                                ? phrase(PLURAL("%s life", "%s lives", lives), grouped(lives).text)
                                : phrase_empty();
    look_at(map, stop_find(challenge->name));
    map->lent = session;
    map->screen.app->notice = run_take_notice(&map->run);
    open_challenge(map->screen.app, session, &map->stop, standing.text);
}

static void play(Map *map)
{
    Session *const paused = map->paused;
    map->paused = NULL;
    sit_down(map, paused != NULL ? paused : run_play(&map->run, &map->note));
}

static void show_result(Map *map, Session *session)
{
    const Runs *const runs = &map->run.runs;
    const bool counts = run_is_at(&map->run, session);
    const int64_t lives = runs->lives;
    const bool is_practice = session_challenge(session)->is_practice;
    const int32_t index = stop_find(session_challenge(session)->name);
    const Stop stop = stop_at(index);
    const StopVerdict verdict = run_finish(&map->run, session);
    StopEnding ending = {.lines = {verdict_text(&verdict)},
                         .go_on = phrase("%s", _("Back to the map")),
                         .can_practise = true,
                         .has_stars = true};
    if (counts) {
        ending.lines[1] = run_consequence_text(&map->run, &verdict);
        ending.has_lives = true;
        ending.lives = (int32_t)runs->lives;
        ending.lost_life = runs->lives < lives;
        ending.plays_again = !verdict.is_won && !runs->is_over;
        ending.go_on = phrase("%s", runs->is_over    ? _("See how the run went")
                                    : verdict.is_won ? _("On to the next stop")
                                                     : _("Try again"));
    } else if (is_practice) {
        ending.lines[1] = phrase("%s", _("That was practice, so the run is as it was."));
    }
    map->result_stop = index;
    look_at(map, run_stop(&map->run));
    open_challenge_result(map->screen.app, session, &stop, verdict, &ending);
}

/* From its table, which has closed. */
static void take_back(Map *map, Session *session)
{
    if (session_is_over(session)) {
        show_result(map, session);
        return;
    }
    if (run_is_at(&map->run, session) && session_saving(session) != SAVING_WORKS) {
        map->paused = session;
        map->run.is_in_play = true;
    } else {
        map->note = session_close(session);
    }
    look_at(map, run_stop(&map->run));
}

static void uncover(Screen *screen)
{
    Map *const map = (Map *)screen;
    Session *const session = map->lent;
    map->lent = NULL;
    map->result_stop = -1;
    map->has_asked = false;
    if (session != NULL)
        take_back(map, session);
    take_notices(map);
}

static void drop_paused(Map *map)
{
    if (map->paused != NULL)
        map->screen.app->notice = session_close(map->paused);
    map->paused = NULL;
}

/* The pages that the map opens. */

static void ask_to_give_up(Map *map)
{
    map->has_asked = true;
    open_confirmation(map->screen.app,
                      &(Confirmation){phrase("%s", _("Give up this run? Your best run is kept.")),
                                      _("Play on"), _("Give up"), HOTKEY_GIVE_UP, KEY_IS_NONE});
}

static void review_last(Map *map)
{
    Session *const session = run_last_attempt(&map->run, &map->note);
    if (session != NULL && stop_find(session_challenge(session)->name) >= 0)
        show_result(map, session);
    else if (session != NULL)
        session_close(session);
}

static void perform(Map *map, Hotkey hotkey)
{
    App *const app = map->screen.app;
    switch (hotkey) {
    case HOTKEY_GO_ON: play(map); break;
    case HOTKEY_PRACTISE: sit_down(map, run_practise(&map->run, map->looked, &map->note)); break;
    case HOTKEY_LESSON:
        open_exercise(app, map->stop.lesson.text, false, &map->setup, &map->note);
        break;
    case HOTKEY_RULES: open_stop_rules(app, &map->stop, &map->setup); break;
    case HOTKEY_REVIEW: review_last(map); break;
    case HOTKEY_GIVE_UP: ask_to_give_up(map); break;
    case HOTKEY_HELP: open_help(app, NULL, NULL, PLACE_TOUR); break;
    case HOTKEY_MENU: {
        const Buttons menu =
            offered(map, (const Hotkey[]){HOTKEY_HELP, HOTKEY_REVIEW, HOTKEY_GIVE_UP, HOTKEY_LEAVE,
                                          HOTKEY_NONE});
        open_menu(app, &menu, _("The Tour"));
        break;
    }
    default: screen_close(&map->screen); break;
    }
}

static Hotkey hotkey_of(const Map *map, Press press)
{
    const Bindings here = bindings_in(NULL, PLACE_TOUR);
    for (int32_t i = 0; i < here.count; i++)
        if (pressed(&map->screen, press, here.at[i]->hotkey))
            return here.at[i]->hotkey;
    return key_confirms(press.key)      ? buttons_chosen(&map->buttons)
           : press.key == KEY_IS_ESCAPE ? HOTKEY_LEAVE
                                        : HOTKEY_NONE;
}

static void steer(Map *map, Press press)
{
    const Key key = press.key;
    if (key == KEY_IS_UP || key == KEY_IS_DOWN || key == KEY_IS_TAB)
        buttons_steer(&map->buttons, key == KEY_IS_UP ? KEY_IS_UP : KEY_IS_DOWN);
    else if (press.target != NO_TARGET)
        look_at(map, press.target);
    else if (key == KEY_IS_HOME || key == KEY_IS_END)
        look_at(map, key == KEY_IS_HOME ? 0 : map->count - 1);
    else if (key_horizontal(key) + key_vertical(key) != 0)
        look_at(map,
                clamp32(map->looked + key_horizontal(key) + key_vertical(key), 0, map->count - 1));
    else
        map->note = unknown_key_text(&map->screen, key);
}

static void press(Screen *screen, Press press)
{
    Map *const map = (Map *)screen;
    const Hotkey hotkey = hotkey_of(map, press);
    map->note = phrase_empty();
    if (hotkey == HOTKEY_PRACTISE && map->result_stop >= 0)
        look_at(map, map->result_stop);
    map->result_stop = -1;
    if (hotkey == HOTKEY_NONE) {
        steer(map, press);
    } else if (refusal_of(map, hotkey) != NULL) {
        map->note = phrase("%s", refusal_of(map, hotkey));
    } else if (hotkey == HOTKEY_GO_ON && press_is_second_tap(press)) {
        screen->app->aside =
            phrase("%s", _("A double tap counts once. Press it again if you meant it."));
    } else if (hotkey == HOTKEY_GIVE_UP && map->has_asked) {
        drop_paused(map);
        run_give_up(&map->run);
        look_at(map, run_stop(&map->run));
    } else {
        perform(map, hotkey);
    }
}

/* Opening and closing. */

static void close_map(Screen *screen)
{
    Map *const map = (Map *)screen;
    if (map->lent != NULL)
        screen->app->notice = session_close(map->lent);
    drop_paused(map);
    free(map->stops);
}

static Map *open_map(App *app, TourRun run)
{
    static const ScreenKind kind = {
        .draw = map_draw, .press = press, .uncover = uncover, .close = close_map};
    Map *const map = app_open(app, &kind, sizeof *map);
    map->run = run;
    map->result_stop = -1;
    map->count = stop_count();
    map->stops = allocate((size_t)map->count * sizeof *map->stops);
    for (int32_t i = 0; i < map->count; i++) {
        const Stop stop = stop_at(i);
        const Seats rivals = stop_rivals(&stop);
        map->stops[i] = (MapStop){venue_of(&stop), seat_plain_name(&rivals.at[0])};
    }
    look_at(map, run_stop(&map->run));
    take_notices(map);
    return map;
}

void open_tour(App *app, const char *name)
{
    open_map(app, run_load(name, &app->options, true));
}

bool open_tour_game(App *app, Session *session)
{
    const Challenge *const challenge = session_challenge(session);
    if (challenge == NULL || strcmp(challenge->kind, TOUR_KIND) != 0 ||
        stop_find(challenge->name) < 0)
        return false;
    const char *const player = session_setup(session)->seats.at[CHALLENGER].given;
    sit_down(open_map(app, run_load_kept(player, app->options.scripts)), session);
    return true;
}
