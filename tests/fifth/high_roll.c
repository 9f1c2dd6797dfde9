#include "high_roll.h"

/* Rules. */

static void start(void *state, const Setup *setup)
{
    *(HighRoll *)state = (HighRoll){.seat_count = setup->seats.count,
                                    .last_roll = setup->seats.count * high_roll_rules(setup).turns,
                                    .bet = setup->minimum,
                                    .bankroll = setup->bankroll};
}

static int32_t turn(const void *state)
{
    const HighRoll *const game = state;
    return game->rolls < game->last_roll ? game->rolls % game->seat_count : NO_SEAT;
}

static Need need(const void *state)
{
    return ((const HighRoll *)state)->is_rolling ? NEED_DICE : NEED_PLAYER;
}

static VerbSet legal(const void *state)
{
    return need(state) != NEED_PLAYER ? 0
                                      : verb_bit(turn(state) != NO_SEAT ? VERB_ROLL : VERB_REMATCH);
}

static int64_t score(const void *state, int32_t seat)
{
    const HighRoll *const game = state;
    return game->bankroll + game->gains[seat];
}

static int64_t chips_in_play(const void *state)
{
    (void)state;
    return 0;
}

static int32_t winner(const HighRoll *game)
{
    return game->gains[0] == game->gains[1] ? NO_SEAT : game->gains[1] > game->gains[0];
}

static void land(HighRoll *game, Dice dice, Events *events)
{
    const int32_t seat = turn(game);
    const Money gain = dice_total(dice) > 7 ? game->bet : -game->bet;
    game->gains[seat] += gain;
    game->dice = dice;
    game->is_rolling = false;
    game->rolls++;
    emit(events, (Event){EVENT_ROLLED, seat, .dice = dice});
    emit(events,
         (Event){gain > 0 ? EVENT_WON : EVENT_LOST, seat, .amount = gain, .stake = game->bet});
    if (turn(game) == NO_SEAT)
        emit(events, (Event){EVENT_MATCH_OVER, winner(game)});
}

static Refusal apply(void *state, Action action, Events *events)
{
    HighRoll *const game = state;
    const Refusal refusal =
        game->is_rolling || verb_is_chance(action.verb)
            ? chance_check(need(game), NULL, &action)
            : accept_if(verbs_have(legal(game), action.verb), N_("Not just now."));
    if (refused(refusal))
        return refusal;
    if (action.verb == VERB_DICE) {
        land(game, action.dice, events);
    } else if (action.verb == VERB_ROLL) {
        game->is_rolling = true;
    } else {
        *game = (HighRoll){game->seat_count, .last_roll = game->last_roll, .bet = game->bet,
                           .bankroll = game->bankroll};
        emit(events, (Event){EVENT_REMATCH, NO_SEAT});
    }
    return refusal;
}

static bool computer(const void *state, const SolverContext *context, Action *action)
{
    *action = action_by(turn(state), VERB_ROLL);
    return action->seat != NO_SEAT && context->setup->seats.at[action->seat].skill != SKILL_PERSON;
}

/* Words. */

static Phrase describe(const Event *event, const Voice *voice)
{
    if (event->kind != EVENT_ROLLED)
        return describe_common(event, voice);
    return phrase(_("%1$s rolls %2$d"), voice_name(voice, event->seat), dice_total(event->dice));
}

static Phrase prompt(const void *state, const Voice *voice)
{
    return turn(state) == NO_SEAT
               ? phrase(_("A rematch?"))
               : phrase(_("%s, roll over 7 to win."), voice_name(voice, turn(state)));
}

static void show(const void *state, const Voice *voice, Buffer *out)
{
    const Standing standing = game_standing(&HIGH_ROLL_GAME, state, voice->setup->seats.count);
    buffer_line(out, "%s", describe_chips(&standing, voice).text);
}

static void state_json(const void *state, Json *json)
{
    dice_json(((const HighRoll *)state)->dice, json);
}

static void seat_json(const void *state, int32_t seat, Json *json)
{
    json_integer(json, "bankroll", score(state, seat));
}

/* Vocabulary. */

static const GameFamily FAMILY = {"high-roll", N_("roll for the most chips"),
                                  N_("Roll for the most chips.")};

static const Command COMMANDS[] = {{VERB_ROLL, "r", "", N_("roll the dice once")},
                                   {VERB_REMATCH, "", "", N_("start again, once a match is over")}};

static const Binding HOTKEYS[] = {{HOTKEY_TOSS, "toss", "r", PLACE_ANY_TABLE, VERB_ROLL, N_("Toss"),
                                   .help = N_("Toss the dice.")},
                                  {0}};

#define RULE(...) RULE_ROW(HighRollRules, 0, __VA_ARGS__)
static const Option ROWS[] = {HIGH_ROLL_RULES(RULE)};
static const OptionList OPTIONS = {ROWS, COUNT_OF(ROWS), N_("For high roll:")};

const Game HIGH_ROLL_GAME = {
    .id = "high-roll",
    .family = &FAMILY,
    .title = N_("High roll"),
    .traits = TRAIT_DICE | TRAIT_CHIPS | TRAIT_MATCH,
    .min_seats = 2,
    .max_seats = 2,
    .options = &OPTIONS,
    .hotkeys = HOTKEYS,
    .rules = {.state_size = sizeof(HighRoll),
              .start = start,
              .apply = apply,
              .legal = legal,
              .need = need,
              .turn = turn,
              .score = score,
              .detail = chips_in_play,
              .computer = computer},
    .words = {.commands = COMMANDS,
              .command_count = COUNT_OF(COMMANDS),
              .describe = describe,
              .prompt = prompt,
              .summary = describe_chips,
              .show = show,
              .state_json = state_json,
              .seat_json = seat_json},
};
