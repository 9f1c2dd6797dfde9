/* What a table being played has on show: its scene, its message, a peek and its buttons. */
#include "felt/base/console.h"
#include "table_screen.h"

Scene table_scene(const TableScreen *table)
{
    Scene scene = playback_scene(&table->playback);
    scene.earlier = table->earlier_loading == LOADING_DONE ? &table->earlier : NULL;
    scene.board_focus = table->on_board && !table_tournament_is_over(table) &&
                        !table->is_under_screen && table_is_waiting(table);
    scene.voice.viewer = session_viewer(table->session);
    scene.title = table->is_challenge ? table->venue.title.text : NULL;
    scene.peek = table->peek;
    scene.watching = table->watching.is_on;
    return scene;
}

bool table_is_waiting(const TableScreen *table)
{
    return !playback_is_busy(&table->playback) && table->computer_due == NEVER;
}

bool table_tournament_is_over(const TableScreen *table)
{
    return table->playback.setup->tournament > 0 && playback_is_over(&table->playback);
}

bool table_is_time_for(const TableScreen *table, Hotkey hotkey)
{
    const uint32_t places = binding_of(hotkey)->places;
    return table->playback.setup->tournament == 0 || places & PLACE_TABLE ||
           ((places & PLACE_FINISH) != 0) == table_tournament_is_over(table);
}

void table_say(TableScreen *table, Tone ink, const char *text)
{
    table->note = phrase("%s", text);
    table->note_ink = ink;
}

void table_note_move(KeyTiming *timing, Action action)
{
    timing->committed = true;
    timing->mover = action.verb == VERB_DEAL || action.verb == VERB_REMATCH ? NO_SEAT : action.seat;
}

/* A look at a hidden card: the other player is warned, a corner lifts, and it drops by itself. */

/* These are for people, not for show, so the speed leaves them alone. */
enum { WARNING_MS = 1200, LIFTED_MS = 1800, LIFTED_WITH_COACH_MS = 5000, NAME_COLUMNS = 20 };

/* Whether the seat on turn has a card to peek at, which must be kept from someone else. */
static bool peek_is_possible(const TableScreen *table)
{
    return game_has_secret(table->playback.view->game, table->playback.state) &&
           seats_count_people(&table->playback.setup->seats) > 1;
}

/* `form` takes the name of whoever must look away, and then of whoever looks. */
static void say_to_both(TableScreen *table, const char *form)
{
    const Seats *const seats = &table->playback.setup->seats;
    const int32_t turn = session_turn(table->session);
    table_say(table, TONE_GOLD,
              phrase(form, text_clipped(seats->at[1 - turn].name, NAME_COLUMNS).text,
                     text_clipped(seats->at[turn].name, NAME_COLUMNS).text)
                  .text);
}

void peek_begin(TableScreen *table)
{
    if (!peek_is_possible(table)) {
        table_say(table, TONE_BAD, _("There is no card of yours to peek at."));
        return;
    }
    table->peek.stage = PEEK_WARNING;
    table->peek_due = clock_ms() + WARNING_MS;
    say_to_both(table, _("%1$s, look away: %2$s is about to peek."));
}

static void lift(TableScreen *table, int64_t now)
{
    const bool has_coach = *table->coach_setting == COACH_ALWAYS;
    Secret secret = {CARD_HIDDEN, 0};
    session_peek(table->session, &secret);
    table->peek = (Peek){PEEK_LIFTED, secret.card};
    table->peek_due = now + (has_coach ? LIFTED_WITH_COACH_MS : LIFTED_MS);
    table->timing.passed_at = 0; /* Whoever has looked knows whose turn it is. */
    say_to_both(table, _("%1$s, keep looking away: %2$s is peeking."));
}

int64_t peek_advance(TableScreen *table, int64_t now)
{
    if (table->peek.stage == PEEK_WARNING && now >= table->peek_due) {
        lift(table, now);
    } else if (table->peek.stage == PEEK_LIFTED && now >= table->peek_due) {
        peek_end(table);
        say_to_both(table, _("%1$s may look again: %2$s's card is down."));
    }
    return table->peek.stage == PEEK_NONE ? NEVER : table->peek_due;
}

bool peek_end(TableScreen *table)
{
    const bool was_peeking = table->peek.stage != PEEK_NONE;
    table->peek = (Peek){0};
    session_look_away(table->session);
    return was_peeking;
}

/* Which moves are on offer, and which of their buttons has the highlight. */

const char *table_withholds(const TableScreen *table, Hotkey hotkey)
{
    if (table->is_challenge && (hotkey == HOTKEY_REMATCH || hotkey == HOTKEY_CHANGE))
        return _("This game is set for you, so it has no rematch and no set-up.");
    return table->is_restricted && binding_of(hotkey)->assists ? restriction_text() : NULL;
}

bool table_offers(const TableScreen *table, Hotkey hotkey)
{
    const Playback *const playback = &table->playback;
    const Seats *const seats = &playback->setup->seats;
    const int32_t people = seats_count_people(seats);
    const int32_t verb = binding_of(hotkey)->verb;
    const int32_t owner = binding_of(hotkey)->seat_number - 1;
    if (table_withholds(table, hotkey) != NULL)
        return false;
    if (hotkey == HOTKEY_GO_ON)
        return table->is_challenge && playback_is_over(playback);
    if (owner != NO_SEAT && (people < 2 || owner != playback_turn(playback)))
        return false;
    if ((hotkey == HOTKEY_RECAP || hotkey == HOTKEY_FIGURES) && table->tutor.lesson != NULL)
        return false;
    if (hotkey == HOTKEY_CHANGE && table->change_set_up.open == NULL)
        return false;
    if (hotkey == HOTKEY_RECAP || hotkey == HOTKEY_FIGURES || hotkey == HOTKEY_CHANGE)
        return playback_is_over(playback) ||
               (hotkey == HOTKEY_CHANGE && session_action_count(table->session) == 0);
    if (!table_is_time_for(table, hotkey))
        return false;
    if ((hotkey == HOTKEY_LESSON || binding_of(hotkey)->watches) && table->tutor.lesson != NULL)
        return false;
    if (binding_of(hotkey)->peeks)
        return peek_is_possible(table);
    const Scene scene = table_scene(table);
    if (playback->view->offers != NULL && !playback->view->offers(&scene, hotkey))
        return false;
    if (hotkey == HOTKEY_SEAT && (people == 1 || seats->count == 1))
        return false;
    return verb == NO_VERB ||
           verbs_have(game_legal_for_people(playback->view->game, playback->state, playback->setup),
                      (Verb)verb);
}

/* Within one seat's turn the highlight stays on its button, while that is offered and harmless. */
static Hotkey first_highlight(const TableScreen *table, bool same_question)
{
    const Scene scene = table_scene(table);
    const View *const view = table->playback.view;
    const Hotkey chosen = buttons_chosen(&table->offered);
    Caution caution;
    if (view->caution == NULL || !view->caution(&scene, &caution))
        return same_question ? chosen : HOTKEY_NONE;
    const Hotkey first = same_question && chosen == caution.may_stay ? chosen : caution.harmless;
    return view->vet_highlight != NULL ? view->vet_highlight(table, first) : first;
}

/* The seat on turn may have a key of its own for this move, and then only that is shown. */
static Hotkey own_hotkey(const TableScreen *table, Hotkey shared)
{
    for (int32_t i = 0; i < table->hotkeys.count; i++) {
        const Binding *const own = table->hotkeys.at[i];
        if (own->seat_number > 0 && own->verb == binding_of(shared)->verb &&
            keymap_has_key(table->screen.app->display.keymap, own->hotkey) &&
            table_offers(table, own->hotkey))
            return own->hotkey;
    }
    return HOTKEY_NONE;
}

/* The columns that the view's own words add to the usual labels. */
static int32_t labels_excess(const TableScreen *table, const Buttons *buttons)
{
    const View *const view = table->playback.view;
    const Scene scene = table_scene(table);
    int32_t excess = 0;
    for (int32_t i = 0; i < buttons->count && view->button_label != NULL; i++) {
        const Phrase own = view->button_label(&scene, buttons->at[i]);
        if (!phrase_is_empty(&own))
            excess += text_width(own.text) - text_width(_(binding_of(buttons->at[i])->label));
    }
    return excess;
}

void table_offer_buttons(TableScreen *table)
{
    const View *const view = table->playback.view;
    const int32_t turn = playback_turn(&table->playback);
    static const Hotkey finish[] = {HOTKEY_GO_ON, HOTKEY_REMATCH, HOTKEY_RECAP, HOTKEY_CHANGE,
                                    HOTKEY_NONE};
    const bool is_finished = table_tournament_is_over(table) || table_offers(table, HOTKEY_GO_ON);
    if (is_finished || table->offered.at[0] == HOTKEY_REMATCH)
        table->on_board = !is_finished && view->explain != NULL;
    Buttons buttons = {0};
    for (const Hotkey *hotkey = is_finished ? finish : view->buttons; *hotkey != HOTKEY_NONE;
         hotkey++)
        if (table_offers(table, *hotkey))
            buttons.at[buttons.count++] = *hotkey;
    buttons.at[buttons.count++] = HOTKEY_MENU;
    if (view->spare_buttons != NULL)
        buttons_fit(&buttons, view->spare_buttons, table->screen.app->display.keymap,
                    table->button_columns - labels_excess(table, &buttons));
    for (int32_t i = 0; i < buttons.count; i++)
        buttons.key_of[i] = own_hotkey(table, buttons.at[i]);
    const bool same_question = turn == table->offered_to && buttons.at[0] == table->offered.at[0];
    buttons.chosen = max32(0, buttons_find(&buttons, first_highlight(table, same_question)));
    const int32_t rebuy = buttons_find(&buttons, HOTKEY_REBUY);
    if (table->on_board && rebuy >= 0 && buttons_find(&table->offered, HOTKEY_REBUY) < 0) {
        table->on_board = false;
        buttons.chosen = rebuy;
    }
    table->offered = buttons;
    table->offered_to = turn;
}

void table_fit_buttons(TableScreen *table, int32_t columns)
{
    if (columns == table->button_columns || !table_is_waiting(table))
        return;
    table->button_columns = columns;
    if (table->playback.view->spare_buttons != NULL)
        table_offer_buttons(table);
}
