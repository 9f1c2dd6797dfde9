#include "intent.h"

#include "felt/base/console.h"

/* In milliseconds: a keyboard's own repeat, and how long the last player may think that it is still
 * their turn. */
enum { HELD_MS = 100, JUST_PASSED_MS = 4000 };

/* An Enter so soon after a bet is the last player's, who meant to confirm it. */
enum { CONFIRMING_MS = 700 };

PressContext intent_context(TableScreen *table, Press press, Hotkey hotkey)
{
    const Playback *const playback = &table->playback;
    const PressContext context = {.hotkey = hotkey,
                                  .turn = table->offered_to,
                                  .moving = !table_is_waiting(table) || press.early,
                                  .landed = playback->motion.stage == STAGE_LANDING &&
                                            playback->next == playback->count,
                                  .thinking = table->computer_due != NEVER,
                                  .committed = table->timing.committed};
    table->timing.committed = false;
    if (!context.moving && !key_confirms(press.key))
        table->timing.stilled_at = 0; /* Whoever steers has seen the table. */
    if (press.repeat_ms == NO_REPEAT)
        table->timing.ignored_ms = 0;
    return context;
}

static Verb verb_of(Hotkey hotkey)
{
    return (Verb)binding_of(hotkey)->verb;
}

static bool is_double_tap(const TableScreen *table, Press press, Verb verb, PressContext context)
{
    if (press.repeat_ms == NO_REPEAT || !(verb_is_final(verb) || context.committed))
        return false;
    /* Sitting down and dealing, or rolling on with no animation, may be as quick as a hand is. */
    const bool may_hurry = !table->timing.pressed ||
                           (verb == VERB_ROLL && !context.moving && table->timing.passed_at == 0);
    return press.held || press.repeat_ms < HELD_MS ||
           (!may_hurry && table->timing.ignored_ms + press.repeat_ms < GLANCE_MS);
}

/* Whether what was still to be shown could not have changed the player's mind about the key. */
static bool keeps_its_meaning(const TableScreen *table, Press press, Hotkey hotkey,
                              PressContext context)
{
    const int32_t mover = table->timing.mover;
    const Verb verb = verb_of(hotkey);
    if (key_confirms(press.key))
        return hotkey == context.hotkey && verb == VERB_ROLL && context.landed;
    /* In a tournament the turn to bet passes by itself, and the standings size the useful bets. */
    if (table->playback.setup->tournament > 0 &&
        (key_is_mouse(press.key) ||
         (hotkey != HOTKEY_NONE && !(binding_of(hotkey)->places & PLACE_TABLE))) &&
        verb != VERB_ROLL &&
        (context.turn != table->offered_to || binding_of(hotkey)->in_tournaments))
        return false;
    if (hotkey == HOTKEY_NONE)
        return true;
    if (binding_of(hotkey)->seat_number > 0)
        return mover != NO_SEAT && mover != binding_of(hotkey)->seat_number - 1;
    /* Without chips the roll is the shooter's, and the dice may have passed. */
    if (verb == VERB_ROLL)
        return context.landed || context.turn == table->offered_to;
    if (hotkey == HOTKEY_LESSON) /* It was not on offer while the round went on. */
        return false;
    if (binding_of(hotkey)->awaits_result)
        return context.landed;
    return hotkey == context.hotkey && !binding_of(hotkey)->peeks && !verb_is_final(verb);
}

static Intent ignored(const char *why)
{
    return (Intent){INTENT_IGNORED, phrase("%s", why)};
}

static Phrase name_on_turn(const TableScreen *table)
{
    const Scene scene = table_scene(table);
    return text_clipped(scene_name(&scene, session_turn(table->session)), 20);
}

static bool coach_would(TableScreen *table, Verb verb)
{
    Advice advice;
    return session_advise(table->session, &advice) && advice_choice(&advice).verb == verb;
}

/* A shared key may be the last player's, who expected to go on; or mean another move elsewhere. */
static Intent with_caution(TableScreen *table, Press press, Hotkey hotkey)
{
    const Scene scene = table_scene(table);
    const View *const view = table->playback.view;
    const Verb verb = verb_of(hotkey);
    Caution caution;
    if (press.key == KEY_IS_NONE || !verb_is_final(verb) || binding_of(hotkey)->seat_number > 0 ||
        !table_offers(table, hotkey) || view->caution == NULL || !view->caution(&scene, &caution))
        return (Intent){0};
    const int64_t passed_at = table->timing.passed_at;
    const bool is_risky = passed_at != 0 && clock_ms() - passed_at <= JUST_PASSED_MS &&
                          verbs_have(caution.risky, verb);
    if (!is_risky && (!verbs_have(caution.rash, verb) || table->tutor.lesson != NULL ||
                      coach_would(table, verb)))
        return (Intent){0};
    return (Intent){INTENT_IN_DOUBT,
                    caution.question(verb, is_risky, name_on_turn(table).text, &caution.holding)};
}

static Intent when_still(TableScreen *table, Press press, Hotkey hotkey)
{
    const bool is_seats_own = binding_of(hotkey)->seat_number > 0;
    if (is_seats_own && !table_offers(table, hotkey) && table->offered_to != NO_SEAT)
        return ignored(phrase(_("It is %s's turn, so the other seat's key did nothing."),
                              name_on_turn(table).text)
                           .text);
    if (key_confirms(press.key) && verb_of(hotkey) == VERB_BET && table->tutor.lesson == NULL &&
        binding_of(hotkey)->in_tournaments && clock_ms() - table->timing.passed_at < CONFIRMING_MS)
        return ignored(
            phrase(_("That bet is made. It is %s's turn."), name_on_turn(table).text).text);
    if (key_confirms(press.key) && verb_of(hotkey) != VERB_ROLL &&
        clock_ms() - table->timing.stilled_at < GLANCE_MS) {
        /* It was meant as a skip, and needs no more words than one that came a moment sooner. */
        if (!press_is_second_tap(press))
            return ignored("");
        table->timing.stilled_at = clock_ms(); /* Drumming on the key is still skipping. */
        return ignored(
            _("Those presses came so fast that they only skipped ahead. Pause, then press."));
    }
    return with_caution(table, press, hotkey);
}

Intent intent_of(TableScreen *table, Press press, Hotkey hotkey, PressContext context)
{
    KeyTiming *const timing = &table->timing;
    const bool skips = key_confirms(press.key) || key_is_mouse(press.key);
    /* The keys that follow it must never reach the table. */
    if (binding_of(hotkey)->takes_next_keys && !skips)
        return (Intent){0};
    if (!table_is_waiting(table))
        return ignored(skips ? "" : _("The computer is playing, so that key only hurried it."));
    if (!(skips && context.moving) && is_double_tap(table, press, verb_of(hotkey), context)) {
        timing->ignored_ms = min32(timing->ignored_ms + press.repeat_ms, GLANCE_MS);
        timing->committed = context.committed;
        return ignored(_("A double tap counts once. Press it again if you meant it."));
    }
    timing->ignored_ms = 0;
    const bool confirms_again =
        key_confirms(press.key) && press.repeat_ms != NO_REPEAT && press.repeat_ms < GLANCE_MS;
    if (context.moving && (!keeps_its_meaning(table, press, hotkey, context) || confirms_again))
        return ignored(skips ? ""
                             : _("That key came early, so it only skipped ahead. Press it "
                                 "again if you mean it."));
    return when_still(table, press, hotkey);
}
