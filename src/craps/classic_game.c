/* Classic craps as the table sees it: its commands, words, JSON and simulation. */
#include "felt/craps/classic.h"
#include "felt/craps/classic_recap.h"
#include "felt/craps/hotkeys.h"
#include "tables.h"
#include "words/words.h"

static const Command COMMANDS[] = {
    {VERB_ROLL, "r", "", N_("roll the dice once")},
    {VERB_PLAY, "p", "", N_("roll until this game is decided")},
    {VERB_REMATCH, "", "", N_("start again, once a match is over")},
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

static bool computer(const void *state, const SolverContext *context, Action *action)
{
    const Craps *const craps = state;
    const Seats *const seats = &context->setup->seats;
    /* Computers alone would never stop an endless game, so whoever watches rolls for them. */
    const bool endless = craps->round_limit == NO_ROUND_LIMIT && seats_count_people(seats) == 0;
    *action = action_by(craps->shooter, VERB_ROLL);
    return !endless && !craps_is_over(craps) && seats->at[craps->shooter].skill != SKILL_PERSON;
}

static int64_t detail(const void *state)
{
    return ((const Craps *)state)->losses[0];
}

static Phrase figure(int64_t number)
{
    return phrase("%" PRId64, number);
}

static Phrase describe(const Event *event, const Voice *voice)
{
    switch (event->kind) {
    case EVENT_WON: return phrase(_("%s wins"), voice_name(voice, event->seat));
    case EVENT_LOST: return phrase(_("%s loses"), voice_name(voice, event->seat));
    case EVENT_MATCH_OVER:
        if (voice->setup->seats.count == 1)
            return phrase(_("The match is over"));
        return describe_common(event, voice);
    default: return describe_dice(event, voice);
    }
}

static Phrase summary(const Standing *standing, const Voice *voice)
{
    if (voice->setup->seats.count == 1)
        return phrase(_("%1$s won %2$s, lost %3$s"), voice_name(voice, 0),
                      figure(standing->scores[0]).text, figure(standing->detail).text);
    Phrase text = phrase_empty();
    for (int32_t seat = 0; seat < voice->setup->seats.count; seat++)
        phrase_item(&text,
                    phrase("%s %" PRId64, voice_name(voice, seat), standing->scores[seat]).text);
    return text;
}

static Phrase prompt(const void *state, const Voice *voice)
{
    const Craps *const craps = state;
    const char *const name = voice_name(voice, craps->shooter);
    const int32_t ways = dice_ways(craps->point);
    const Standing standing = game_standing(&CRAPS_GAME, state, craps->seat_count);
    if (craps_is_over(craps))
        return phrase(_("Final score: %s. A rematch?"), summary(&standing, voice).text);
    if (craps->point == POINT_OFF && craps->round_limit > craps->rounds)
        return phrase(_("This round is a play-off. %s, come out: 7 or 11 wins."), name);
    if (craps->point == POINT_OFF)
        return phrase(_("%s, come out: 7 or 11 wins, and 2, 3 or 12 loses."), name);
    return phrase(PLURAL("%1$s, roll the point, %2$d, before a 7 (%3$d chance in %4$d).",
                         "%1$s, roll the point, %2$d, before a 7 (%3$d chances in %4$d).", ways),
                  name, craps->point, ways, ways + dice_ways(7));
}

static void show(const void *state, const Voice *voice, Buffer *out)
{
    const Craps *const craps = state;
    const Phrase round = figure(craps_round(craps));
    if (craps->round_limit == NO_ROUND_LIMIT)
        buffer_line(out, _("Round %s"), round.text);
    else
        buffer_line(out, _("Round %1$s of %2$d"), round.text, craps->round_limit);
    for (int32_t seat = 0; seat < craps->seat_count; seat++)
        buffer_line(out, _("%1$s has won %2$s and lost %3$s"), voice_name(voice, seat),
                    figure(craps->wins[seat]).text, figure(craps->losses[seat]).text);
}

static void tell_point(const void *seen, const Voice *voice, const SolverContext *context,
                       Buffer *out)
{
    (void)context;
    (void)voice;
    buffer_line(out, "%s", point_text(((const Craps *)seen)->point).text);
}

static void tell_next_roll(const void *seen, const Voice *voice, const SolverContext *context,
                           Buffer *out)
{
    (void)context;
    (void)voice;
    const int32_t point = ((const Craps *)seen)->point;
    if (point == POINT_OFF)
        buffer_line(out,
                    _("A roll of 7 or 11 wins, 2, 3 or 12 loses, and any other is the point."));
    else
        buffer_line(out, _("A roll of %d wins, and 7 loses."), point);
}

static const Query QUERIES[] = {
    {"point", N_("the point"), "fact", tell_point},
    {"next", N_("what the next roll would do"), "fact", tell_next_roll},
    {0},
};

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

static bool advise(const void *state, const SolverContext *context, Advice *advice)
{
    (void)context;
    const Craps *const craps = state;
    if (craps_is_over(craps))
        return false;
    const double chance = point_win_chance(USUAL_BOXES, craps->point);
    *advice = (Advice){.exact = true};
    advice_add(advice, action_by(craps->shooter, VERB_ROLL), 2 * chance - 1);
    advice->sentence = phrase(
        _("Roll: there is nothing to decide. You win %.1f%% of games from here."), 100 * chance);
    return true;
}

#define RULE(...) RULE_ROW(ClassicRules, 0, __VA_ARGS__)
static const Option ROWS[] = {CLASSIC_CRAPS_RULES(RULE)};
static const OptionList OPTIONS = {ROWS, COUNT_OF(ROWS), N_("For classic craps:")};

const GameFamily CRAPS_FAMILY = {"craps", N_("go straight to the craps table"),
                                 N_("Go straight to the craps table.")};

const Game CRAPS_GAME = {
    .id = "craps",
    .family = &CRAPS_FAMILY,
    .title = N_("Craps"),
    .traits = TRAIT_DICE | TRAIT_MATCH,
    .min_seats = 1,
    .max_seats = MAX_SEATS,
    .hotkeys = CRAPS_HOTKEYS,
    .options = &OPTIONS,
    .odds = craps_odds,
    .recap = &CRAPS_RECAP,
    .simulation = &CRAPS_SIMULATION,
    .rules =
        {
            .state_size = sizeof(Craps),
            .start = start,
            .apply = apply,
            .legal = legal,
            .need = need,
            .turn = turn,
            .score = score,
            .computer = computer,
            .detail = detail,
        },
    .words =
        {
            .commands = COMMANDS,
            .command_count = COUNT_OF(COMMANDS),
            .describe = describe,
            .prompt = prompt,
            .summary = summary,
            .show = show,
            .queries = QUERIES,
            .state_json = state_json,
            .seat_json = seat_json,
        },
    .coach =
        {
            .advise = advise,
        },
};
