/* Classic craps as the table sees it: its commands, words and JSON. */
#include "beyond_play.h"
#include "felt/craps/classic.h"

static const Command COMMANDS[] = {
    {VERB_ROLL, "r", "", "roll the dice once"},
    {VERB_PLAY, "p", "", "roll until this game is decided"},
    {VERB_REMATCH, "", "", "start again, once a match is over"},
};

ADAPT_RULES(craps)

static int32_t turn(const void *state)
{
    const Craps *const craps = state;
    return craps_is_over(craps) ? NO_SEAT : craps->shooter;
}

static int64_t score(const void *state, int32_t seat)
{
    const Craps *const craps = state;
    return craps->wins[seat];
}

static bool computer(const void *state, const Mind *mind, Action *action)
{
    const Craps *const craps = state;
    const Seats *const seats = &mind->setup->seats;
    /* Computers alone would never stop an endless game, so whoever watches rolls for them. */
    const bool endless = craps->round_limit == NO_ROUND_LIMIT && seats_count_people(seats) == 0;
    *action = action_by(craps->shooter, VERB_ROLL);
    return !endless && !craps_is_over(craps) && seats->at[craps->shooter].skill != SKILL_PERSON;
}

static Phrase describe(const Event *event, const Voice *voice)
{
    switch (event->kind) {
    case EVENT_WON: return phrase("%s wins", voice_name(voice, event->seat));
    case EVENT_LOST: return phrase("%s loses", voice_name(voice, event->seat));
    case EVENT_MATCH_OVER:
        if (voice->setup->seats.count == 1)
            return phrase("The match is over");
        return describe_common(event, voice);
    default: return describe_dice(event, voice);
    }
}

static int64_t detail(const void *state)
{
    return ((const Craps *)state)->losses[0];
}

static Phrase summary(const Standing *standing, const Voice *voice)
{
    if (voice->setup->seats.count == 1)
        return phrase("%s won %" PRId64 ", lost %" PRId64, voice_name(voice, 0),
                      standing->scores[0], standing->detail);
    Phrase text = phrase_empty();
    for (int32_t seat = 0; seat < voice->setup->seats.count; seat++)
        phrase_add(&text, "%s%s %" PRId64, seat > 0 ? ", " : "", voice_name(voice, seat),
                   standing->scores[seat]);
    return text;
}

static Phrase prompt(const void *state, const Voice *voice)
{
    const Craps *const craps = state;
    const char *const name = voice_name(voice, craps->shooter);
    const int32_t ways = dice_ways(craps->point);
    const Standing standing = game_standing(&CRAPS_GAME, state, craps->seat_count);
    if (craps_is_over(craps))
        return phrase("Final score: %s. A rematch?", summary(&standing, voice).text);
    if (craps->point == POINT_OFF)
        return phrase("%s, come out: 7 or 11 wins, and 2, 3 or 12 loses.", name);
    return phrase("%s, roll the point, %d, before a 7 (%d chances in %d).", name, craps->point,
                  ways, ways + dice_ways(7));
}

static void show(const void *state, const Voice *voice, Buffer *out)
{
    const Craps *const craps = state;
    buffer_add(out, "Round %" PRId64, craps_round(craps));
    if (craps->round_limit != NO_ROUND_LIMIT)
        buffer_add(out, " of %d", craps->round_limit);
    buffer_add(out, "\n");
    for (int32_t seat = 0; seat < craps->seat_count; seat++)
        buffer_add(out, "%s has won %" PRId64 " and lost %" PRId64 "\n", voice_name(voice, seat),
                   craps->wins[seat], craps->losses[seat]);
}

static void state_json(const void *state, Json *json)
{
    const Craps *const craps = state;
    json_integer(json, "round", craps_round(craps));
    json_integer(json, "point", craps->point);
    dice_json(craps->dice, json);
    json_integer(json, "shooter", craps->shooter);
    json_index(json, "winner", craps_is_over(craps) ? craps_leader(craps) : NO_SEAT);
}

static void seat_json(const void *state, int32_t seat, Json *json)
{
    const Craps *const craps = state;
    json_integer(json, "wins", craps->wins[seat]);
    json_integer(json, "losses", craps->losses[seat]);
}

static bool advise(const void *state, const Mind *mind, Advice *advice)
{
    (void)mind;
    const Craps *const craps = state;
    if (craps_is_over(craps))
        return false;
    const double chance = point_win_chance(craps->point);
    *advice = (Advice){.exact = true};
    advice_add(advice, action_by(craps->shooter, VERB_ROLL), 2 * chance - 1);
    advice->sentence = phrase(
        "Roll: there is nothing to decide. You win %.1f%% of games from here.", 100 * chance);
    return true;
}

DEFINE_HOUSE_RULES(ClassicRules, CLASSIC_CRAPS_RULES);

const Game CRAPS_GAME = {
    .id = "craps",
    .family = "craps",
    .title = "Craps",
    .traits = TRAIT_DICE | TRAIT_MATCH,
    .min_seats = 1,
    .max_seats = MAX_SEATS,
    .commands = COMMANDS,
    .command_count = COUNT_OF(COMMANDS),
    .rules = HOUSE_RULES,
    .rule_count = COUNT_OF(HOUSE_RULES),
    .state_size = sizeof(Craps),
    .start = start,
    .apply = apply,
    .legal = legal,
    .need = need,
    .turn = turn,
    .score = score,
    .computer = computer,
    .describe = describe,
    .prompt = prompt,
    .detail = detail,
    .summary = summary,
    .show = show,
    .state_json = state_json,
    .seat_json = seat_json,
    .advise = advise,
    .odds = craps_odds,
    .simulation = &CRAPS_SIMULATION,
};
