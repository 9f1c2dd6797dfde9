#include "casino_craps.h"

#include "call_preview.h"
#include "felt/craps/ledger.h"
#include "felt/craps/system.h"

enum { SETTLING_MS = 900, PUCK_MS = 400 };

_Static_assert((int32_t)RACK_CHIPS == (int32_t)CHIP_COUNT, "The rack has a place for each chip.");

static void begin(const Scene *scene)
{
    CrapsMemory *const memory = scene->memory;
    const CrapsRules rules = casino_craps_rules(scene->setup);
    memory->plan =
        (Plan){SMALLEST_BOARD_ROWS, SMALLEST_BOARD_COLUMNS, craps_boxes(&rules), rules.crapless};
    for (int32_t seat = 0; seat < MAX_SEATS; seat++)
        memory->cursors[seat] =
            cursor_start(chip_for_table(&((const CasinoCraps *)scene->state)->bank));
}

static void settle(const Scene *scene)
{
    CrapsMemory *const memory = scene->memory;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++)
        cursor_follow_point(&memory->cursors[seat],
                            ((const CasinoCraps *)scene->state)->point != POINT_OFF);
}

/* A casino would not let them shoot. Someone alone is told once they have begun to bet. */
static Phrase reminder(const Scene *scene)
{
    enum { WIDEST_REMINDER = 53 };
    const CasinoCraps *const craps = scene->state;
    const CrapsSeat *const own = &craps->seats[craps->shooter];
    if (craps->point != POINT_OFF || scene->watching || scene->motion.stage != STAGE_STILL ||
        scene->setup->seats.at[craps->shooter].skill != SKILL_PERSON ||
        system_bets(&craps->systems[craps->shooter]) ||
        own->stakes[SPOT_PASS] + own->stakes[SPOT_DONT_PASS] > 0 ||
        (craps->bank.seat_count == 1 && own->staked == 0))
        return phrase_empty();
    return named_within(_("%s has the dice, and no line bet"), scene_name(scene, craps->shooter),
                        WIDEST_REMINDER);
}

/* The rule that has just fired: the betting seat's own, or else the next seat's that has one. */
static Phrase commentary(const Scene *scene, int32_t columns)
{
    const CasinoCraps *const craps = scene->state;
    for (int32_t step = 0; step < craps->bank.seat_count; step++) {
        const int32_t seat = ring_step(craps->bank.betting, step, craps->bank.seat_count);
        const Phrase name = text_clipped(scene_name(scene, seat), columns / 5);
        const Phrase news = system_news(&craps->systems[seat], columns - text_width(name.text) - 3);
        if (!phrase_is_empty(&news))
            return phrase("%s · %s", name.text, news.text);
    }
    return phrase_empty();
}

static Phrase status(const Scene *scene)
{
    const CasinoCraps *const craps = scene->state;
    const Working working = craps->seats[craps->bank.betting].working;
    Phrase text =
        craps->point == POINT_OFF ? phrase(_("coming out")) : phrase(_("point %d"), craps->point);
    if (working != WORK_AUTO)
        phrase_add(&text, " · %s", working == WORK_ON ? _("work on") : _("work off"));
    return text;
}

static Phrase caption(const Scene *scene)
{
    return casino_craps_rules_text(scene->state);
}

static int32_t duration(const Scene *scene)
{
    if (scene_in_flight(scene, VERB_DICE))
        return THROW_MS;
    if (!scene_landing(scene, VERB_DICE))
        return 0;
    /* Every roll has two events: the dice, and the stickman's call. */
    return scene->motion.events->count > 2       ? SETTLING_MS
           : fresh_result(scene) != ROLL_NOTHING ? PUCK_MS
                                                 : 0;
}

static bool point_out(const Scene *scene, Action move)
{
    if (move.verb != VERB_BET || move.choice < 0 || move.choice >= SPOT_COUNT)
        return false;
    scene_cursor(scene)->taking = false;
    cursor_point(scene_cursor(scene), scene_plan(scene), move.choice);
    return true;
}

static void draw_lights(const Scene *scene, Action move, Canvas board)
{
    const CallPreview preview = call_preview(scene, move);
    draw_call_lights(scene, &preview, board);
}

const View CASINO_CRAPS_VIEW = {
    .game = &CASINO_CRAPS_GAME,
    .places = PLACE_CASINO_CRAPS,
    .label = N_("Casino craps"),
    .resume_label = N_("Continue casino craps: %s"),
    .blurb =
        N_("The whole table, with chips. Every spot tells you what it pays and what it costs."),
    .buttons = (const Hotkey[]){HOTKEY_ROLL, HOTKEY_REBUY, HOTKEY_ODDS, HOTKEY_QUICK, HOTKEY_CALL,
                                HOTKEY_PRESS, HOTKEY_REBET, HOTKEY_AGAIN, HOTKEY_ALL_AGAIN,
                                HOTKEY_DOWN, HOTKEY_AMOUNT, HOTKEY_UNDO, HOTKEY_NONE},
    .spare_buttons =
        (const Hotkey[]){HOTKEY_AMOUNT, HOTKEY_DOWN, HOTKEY_ODDS, HOTKEY_UNDO, HOTKEY_AGAIN,
                         HOTKEY_CALL, HOTKEY_ALL_AGAIN, HOTKEY_QUICK, HOTKEY_NONE},
    .draw_board = draw_casino_craps_board,
    .draw_panel = draw_casino_craps_panel,
    .draw_picture = draw_casino_craps_picture,
    .status = status,
    .caption = caption,
    .headline = craps_headline,
    .duration = duration,
    .memory_size = sizeof(CrapsMemory),
    .begin = begin,
    .settle = settle,
    .perform = craps_perform,
    .offers = craps_offers,
    .reminder = reminder,
    .commentary = commentary,
    .amount_action = craps_amount_action,
    .steer = craps_steer,
    .explain = craps_explain,
    .point_out = point_out,
    .draw_lights = draw_lights,
    .ledger_size = sizeof(Ledger),
    .note_visit = craps_note_visit,
    .draw_visit = draw_craps_visit,
};
