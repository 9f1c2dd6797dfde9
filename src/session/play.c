/* Playing moves, and grading those of people. */
#include "felt/options/scripts.h"
#include "felt/table/notation.h"
#include "parts.h"

/* It may read a file, which the table's own notation never does. */
static bool read_system(const Session *session, const Words *words, Action *action, Phrase *error)
{
    const Words rest = words_after(words, 1);
    const Phrase whole = words_typed_after(words, 0);
    *action = action_by(session_turn(session), VERB_SYSTEM);
    if (rest.count == 1 && word_is(rest.at[0], "off"))
        return true;
    /* A "#" starts a comment only if the whole text names nothing. */
    const Phrase name =
        script_exists(whole.text) || rest.count == 0 ? whole : words_as_typed(&rest);
    action->script = script_find(session_game(session), name.text, error);
    return action->script != NULL;
}

bool session_read_command(const Session *session, const Words *words, Action *action, Phrase *error)
{
    const Game *const game = session_game(session);
    if (game_has_systems(game) && words->count > 0 &&
        word_is(words->at[0], verb_token(VERB_SYSTEM)) &&
        words_typed_after(words, 0).text[0] != '\0')
        return read_system(session, words, action, error);
    return notation_read_command(session->record.table, words, action, error);
}

void session_set_coach(Session *session, CoachSetting coach)
{
    session->grades = session->record.identity.counted || coach != COACH_OFF;
}

static void keep_grade(Session *session, int32_t seat, int64_t cost)
{
    tally_grade(&session->record.tally.seats[seat], cost);
    if (saver_text(session) != NULL)
        journal_write_grade(seat, cost, saver_text(session));
}

static void keep_remark(Session *session, Action action, const Grade *grade)
{
    if (!phrase_is_empty(&grade->remark) && grade->cost >= session->remarks[action.seat].cost)
        session->remarks[action.seat] = *grade;
}

/* A roll is never refused at a table that takes bets back, so this can come first. */
static void grade_before_roll(Session *session)
{
    const Table *const table = session->record.table;
    const Seats *const seats = &table->setup.seats;
    for (int32_t seat = 0; seat < seats->count; seat++) {
        int64_t costs[MAX_ADVISED];
        const bool has_system = table->game->systems.of_seat != NULL &&
                                table->game->systems.of_seat(table->state, seat) != NULL;
        const int32_t count = seats->at[seat].skill == SKILL_PERSON && !has_system
                                  ? grade_new_bets(table, seat, costs)
                                  : 0;
        for (int32_t i = 0; i < count; i++)
            keep_grade(session, seat, costs[i]);
    }
}

Refusal session_play(Session *session, Action action)
{
    Table *const table = session->record.table;
    if (verb_has_seat(action.verb) && action.seat >= 0 &&
        table->setup.seats.at[action.seat].skill != SKILL_PERSON)
        return refuse(N_("The computer plays for that seat."));
    if (action.verb == VERB_DEAL && action.amount != 0) { /* A bet that is taken can be dealt to. */
        const Refusal refusal =
            session_play(session, action_with_chips(action.seat, VERB_BET, 0, action.amount));
        return refused(refusal) ? refusal
                                : session_play(session, action_by(action.seat, VERB_DEAL));
    }
    if (session->grades && action.verb == VERB_ROLL)
        grade_before_roll(session);
    const Grade grade = session->grades ? grade_action(table, action) : (Grade){0};
    const Refusal refusal = table_play(table, action);
    if (refused(refusal))
        return refusal;
    if (grade.counts)
        keep_grade(session, action.seat, grade.cost);
    keep_remark(session, action, &grade);
    session_note_miss(session, action.seat, &grade);
    if (session->saver != NULL)
        session->saver->awaits_person = false;
    saver_end_move(session);
    return refusal;
}

bool session_computer_move(Session *session, Action *action)
{
    return table_computer_move(session->record.table, action);
}

bool session_play_computer(Session *session)
{
    Action action;
    if (!session_computer_move(session, &action) ||
        refused(table_play(session->record.table, action)))
        return false;
    saver_end_move(session);
    return true;
}

bool session_repeat(Session *session, Action action)
{
    Table *const table = session->record.table;
    if (session->grades && verb_has_seat(action.verb) && action.verb != VERB_CONSULT &&
        table->setup.seats.at[action.seat].skill == SKILL_PERSON) {
        const Grade grade = grade_action(table, action);
        keep_remark(session, action, &grade);
    }
    table_repeat(table, action);
    return table->game->rules.need(table->state) == NEED_PLAYER;
}
