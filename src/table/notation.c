#include "felt/table/notation.h"

#include "felt/base/text.h"
#include "felt/base/typed_line.h"

#include <string.h>

static const Command *command_with_token(const Game *game, const char *word)
{
    for (int32_t i = 0; i < game->words.command_count; i++)
        if (word_is(word, verb_token(game->words.commands[i].verb)))
            return &game->words.commands[i];
    return NULL;
}

/* One alias may serve two commands, as "y" does hit and insure: the legal one is meant. */
static const Command *command_with_alias(const Table *table, const char *word)
{
    const Game *const game = table->game;
    const Command *found = NULL;
    for (int32_t i = 0; i < game->words.command_count; i++) {
        const Command *const command = &game->words.commands[i];
        if (word_in(word, command->aliases) &&
            (found == NULL || verbs_have(game->rules.legal(table->state), command->verb)))
            found = command;
    }
    return found;
}

static bool fail_unknown(const Table *table, const Words *words, Phrase *error)
{
    static const char *const everywhere[] = {"help", "rules", "show", "score",
                                             "log",  "hint",  "quit", "peek"};
    const Game *const game = table->game;
    const int32_t count = game->words.command_count + COUNT_OF(everywhere) -
                          !game_may_have_secret(game, &table->setup);
    Suggestion suggestion = {.typed = words->at[0]};
    Phrase known = phrase_empty();
    for (int32_t i = 0; i < count; i++) {
        const char *const name = i < game->words.command_count
                                     ? verb_token(game->words.commands[i].verb)
                                     : everywhere[i - game->words.command_count];
        suggestion_consider(&suggestion, name);
        phrase_list(&known, command_as_shown(name).text, i, count, _("and"));
    }
    return fail_with(error, _("%1$s is not a command here.%2$s The commands are %3$s."),
                     quoted(word_as_typed(words, 0).text).text,
                     suggestion_text(&suggestion, "").text, known.text);
}

/* A "#" starts a comment only if nobody has it in their name. */
static bool read_seat(const Table *table, const Words *words, Action *action, Phrase *error)
{
    const Seats *const seats = &table->setup.seats;
    const Words name = words_after(words, 1);
    action->choice = seats_find(seats, words_typed_after(words, 0).text);
    if (action->choice == NO_SEAT)
        action->choice = seats_find(seats, words_as_typed(&name).text);
    if (action->choice != NO_SEAT)
        return true;
    return fail_with(error,
                     _("There is no seat %1$s: give a player's name, or a number from 1 to %2$d."),
                     quoted(words_as_typed(&name).text).text, seats->count);
}

bool notation_stands_alone(const Words *words, Phrase *error)
{
    return words->count == 1 ||
           fail_with(error, _("%1$s takes nothing after it, but %2$s follows."),
                     quoted(word_as_typed(words, 0).text).text,
                     quoted(word_as_typed(words, 1).text).text);
}

bool notation_read_command(const Table *table, const Words *words, Action *action, Phrase *error)
{
    if (words->count == 0)
        return fail_with(error, _("The command is missing."));
    *action = action_by(table_turn(table), VERB_BET);
    const CallReading saying =
        table->game->words.read_saying != NULL
            ? table->game->words.read_saying(table->state, words, action, error)
            : CALL_IS_NONE;
    if (saying != CALL_IS_NONE)
        return saying == CALL_IS_READ;
    const Command *command = command_with_token(table->game, words->at[0]);
    if (command == NULL)
        command = command_with_alias(table, words->at[0]);
    const bool may_be_call = command == NULL || (words->count > 1 && command->verb != VERB_SEAT) ||
                             command->verb == VERB_PRESS;
    const CallReading reading = table->game->words.read_call != NULL && may_be_call
                                    ? table->game->words.read_call(words, action, error)
                                    : CALL_IS_NONE;
    if (reading != CALL_IS_NONE)
        return reading == CALL_IS_READ;
    if (command == NULL)
        return fail_unknown(table, words, error);
    *action = action_by(table_turn(table), command->verb);
    if (command->arguments[0] == '\0')
        return notation_stands_alone(words, error);
    if (command->verb == VERB_SEAT && words_typed_after(words, 0).text[0] != '\0')
        return read_seat(table, words, action, error);
    return fail_with(error, _("Something is missing: the form is '%1$s %2$s'."),
                     command_as_shown(verb_token(command->verb)).text, command_arguments(command));
}

/* VERB_COUNT for a word that is no token at this table. */
static Verb recorded_verb(const Game *game, const char *word)
{
    for (Verb verb = 0; verb_is_chance(verb); verb++)
        if (word_is(word, verb_token(verb)))
            return verb;
    if (game_has_systems(game) && word_is(word, verb_token(VERB_CONSULT)))
        return VERB_CONSULT;
    const Command *const command = command_with_token(game, word);
    return command != NULL ? command->verb : VERB_COUNT;
}

/* Returns the seat's index, or NO_SEAT. */
static int32_t recorded_seat(const Table *table, const char *word)
{
    _Static_assert(MAX_SEATS <= 9, "a seat's number is one digit");
    const int32_t seat = word[0] - '1';
    return seat >= 0 && seat < table->setup.seats.count && word[1] == '\0' ? seat : NO_SEAT;
}

/* For the verbs whose argument, if any, is the same at every table. */
static bool read_plain_record(const Table *table, const Words *words, Action *action)
{
    switch (action->verb) {
    case VERB_DICE: return words->count == 1 && dice_parse(words->at[0], &action->dice);
    case VERB_CARD:
        return words->count == 1 && strlen(words->at[0]) == 2 &&
               card_parse(words->at[0], &action->card, NULL);
    case VERB_SEAT:
        action->choice = words->count == 1 ? recorded_seat(table, words->at[0]) : NO_SEAT;
        return action->choice != NO_SEAT;
    default: return words->count == 0 && !verb_has_arguments(action->verb);
    }
}

bool notation_read_record(const Table *table, const Words *words, Action *action, Phrase *error)
{
    const int32_t seat = words->count > 1 ? recorded_seat(table, words->at[0]) : NO_SEAT;
    const bool numbered = seat != NO_SEAT;
    const Verb verb = recorded_verb(table->game, words->at[numbered]);
    if (verb == VERB_COUNT)
        return fail_with(error, _("%s is not a move at this table."),
                         quoted(words->at[numbered]).text);
    if (numbered != verb_has_seat(verb))
        return fail_with(error,
                         numbered ? _("'%s' takes no seat's number before it.")
                                  : _("'%s' needs a seat's number before it."),
                         verb_token(verb));
    const Words arguments = words_after(words, numbered + 1);
    *action = action_by(seat, verb);
    if (numbered && verb_has_arguments(verb) && arguments.count > 0)
        return table->game->words.read_record(&arguments, action, error);
    return read_plain_record(table, &arguments, action) ||
           fail_with(error, _("This '%s' line cannot be read."), verb_token(verb));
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
        buffer_add(out, " %s", game->words.write_record(action).text);
    buffer_add(out, "\n");
}
