#include "felt/table/notation.h"

#include "felt/base/text.h"

/* One alias may serve two commands, as "y" does hit and insure: the legal one is meant. */
static const Command *find_command(const Table *table, const char *word)
{
    const Game *const game = table->game;
    for (int32_t i = 0; i < game->command_count; i++)
        if (word_is(word, verb_token(game->commands[i].verb)))
            return &game->commands[i];
    const Command *found = NULL;
    for (int32_t i = 0; i < game->command_count; i++) {
        const Command *const command = &game->commands[i];
        if (word_in(word, command->aliases) &&
            (found == NULL || verbs_have(game->legal(table->state), command->verb)))
            found = command;
    }
    return found;
}

static bool fail_unknown(const Table *table, const char *word, Phrase *error)
{
    static const char *const everywhere[] = {"help", "show", "hint", "quit", "peek"};
    const Game *const game = table->game;
    const int32_t count = game->command_count + COUNT_OF(everywhere) -
                          !(game->has_secrets != NULL && game->has_secrets(&table->setup));
    Suggestion suggestion = {.typed = word};
    Phrase known = phrase_empty();
    for (int32_t i = 0; i < count; i++) {
        const char *const name = i < game->command_count ? verb_token(game->commands[i].verb)
                                                         : everywhere[i - game->command_count];
        suggestion_consider(&suggestion, name);
        phrase_list(&known, name, i, count, "and");
    }
    return fail_with(error, "%s is not a command here.%s The commands are %s.", quoted(word).text,
                     suggestion_text(&suggestion, "").text, known.text);
}

static bool read_seat(const Table *table, const Words *words, Action *action, Phrase *error)
{
    Phrase name = phrase_empty();
    for (int32_t i = 0; i < words->count; i++)
        phrase_add(&name, "%s%s", i > 0 ? " " : "", words->at[i]);
    action->choice = seats_find(&table->setup.seats, name.text);
    if (action->choice != NO_SEAT)
        return true;
    return fail_with(error, "There is no seat %s: give a player's name, or a number from 1 to %d.",
                     quoted(name.text).text, table->setup.seats.count);
}

bool notation_stands_alone(const Words *words, Phrase *error)
{
    return words->count == 1 || fail_with(error, "%s takes nothing after it, but %s follows.",
                                          quoted(words->at[0]).text, quoted(words->at[1]).text);
}

bool notation_read_command(const Table *table, const Words *words, Action *action, Phrase *error)
{
    if (words->count == 0)
        return fail_with(error, "The command is missing.");
    const Command *const command = find_command(table, words->at[0]);
    if (command == NULL)
        return fail_unknown(table, words->at[0], error);
    const char *const word = verb_token(command->verb);
    const bool takes_arguments = command->arguments[0] != '\0';
    const Words arguments = words_after(words, 1);
    *action = action_by(table_turn(table), command->verb);
    if (!takes_arguments)
        return notation_stands_alone(words, error);
    if (arguments.count == 0)
        return fail_with(error, "Something is missing: the form is '%s %s'.", word,
                         command->arguments);
    if (command->verb == VERB_SEAT)
        return read_seat(table, &arguments, action, error);
    return table->game->read_arguments(&arguments, action, error);
}

static bool read_chance(const Words *words, Action *action)
{
    if (action->verb == VERB_DICE)
        return words->count == 2 && dice_parse(words->at[1], &action->dice);
    if (action->verb == VERB_CARD)
        return words->count == 2 && card_parse(words->at[1], &action->card, NULL);
    return words->count == 1;
}

/* Odds, and what is taken down of them, can be more than anyone may type. The games read only
 * what can be typed, so they are given a dollar in its place. */
static bool read_recorded_command(const Table *table, Words words, Action *action, Phrase *error)
{
    char stand_in[] = "$1";
    int64_t dollars = 0;
    const char *const last = words.count > 1 ? words.at[words.count - 1] : "";
    const bool is_large = last[0] == '$' && parse_integer(last + 1, MONEY_LIMIT / DOLLAR + 1,
                                                          STAKE_LIMIT / DOLLAR, &dollars);
    if (is_large)
        words.at[words.count - 1] = stand_in;
    if (!notation_read_command(table, &words, action, error))
        return false;
    if (is_large)
        action->amount = dollars * DOLLAR;
    return true;
}

bool notation_read_record(const Table *table, const Words *words, Action *action, Phrase *error)
{
    for (Verb verb = 0; verb_is_chance(verb); verb++)
        if (word_is(words->at[0], verb_token(verb))) {
            *action = action_by(NO_SEAT, verb);
            return read_chance(words, action) ||
                   fail_with(error, "This '%s' line cannot be read.", verb_token(verb));
        }
    int64_t number = 0;
    const bool numbered = parse_integer(words->at[0], 1, table->setup.seats.count, &number);
    if (!read_recorded_command(table, words_after(words, numbered), action, error))
        return false;
    action->seat = (int32_t)number - 1;
    return numbered == verb_has_seat(action->verb) ||
           fail_with(error, "'%s' %s a seat's number before it.", verb_token(action->verb),
                     numbered ? "takes no" : "needs");
}

void notation_write_record(const Game *game, Action action, Buffer *out)
{
    if (verb_has_seat(action.verb))
        buffer_add(out, "%d ", action.seat + 1);
    buffer_add(out, "%s", verb_token(action.verb));
    if (action.verb == VERB_DICE)
        buffer_add(out, " %d%d", action.dice.first, action.dice.second);
    else if (action.verb == VERB_CARD)
        buffer_add(out, " %s", card_text(action.card, CARD_CODE).text);
    else if (action.verb == VERB_SEAT)
        buffer_add(out, " %d", action.choice + 1);
    else if (verb_has_arguments(action.verb))
        buffer_add(out, " %s", game->write_record(action).text);
    buffer_add(out, "\n");
}
