#include "felt/session/session.h"

#include "felt/game/tournament_recap.h"
#include "felt/options/scripts.h"
#include "felt/table/notation.h"
#include "saver.h"
#include "thinker.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

struct Session {
    SavedGame saved;
    Listener listener;
    History history;
    History challenge_actions;
    bool replays_restricted;
    Saver *saver; /* NULL for a game that is not saved. */
    Phrase notice;
    bool is_public;
    bool is_peeking;
    bool grades;
    Thinker *thinker;         /* NULL where long searches are waited for. */
    Grade remarks[MAX_SEATS]; /* Each seat's costliest that has yet to be taken. */
    Reactions reactions;
    const RecapKind *recap_kind;
    void *recap; /* Of the latest match. */
};

const Game *session_game(const Session *session)
{
    return session->saved.table->game;
}

const Setup *session_setup(const Session *session)
{
    return &session->saved.table->setup;
}

const History *session_history(const Session *session)
{
    return &session->history;
}

uint64_t session_action_count(const Session *session)
{
    return session->saved.table->actions;
}

int64_t session_roll_count(const Session *session)
{
    return tally_roll_count(session->saved.tally.rolls);
}

int32_t session_turn(const Session *session)
{
    return table_turn(session->saved.table);
}

const Challenge *session_challenge(const Session *session)
{
    return session->saved.challenge.kind[0] != '\0' ? &session->saved.challenge : NULL;
}

const char *session_id(const Session *session)
{
    return session->saved.id;
}

bool session_is_over(const Session *session)
{
    return game_is_over(session_game(session), session->saved.table->state);
}

const History *session_challenge_actions(const Session *session)
{
    return &session->challenge_actions;
}

static bool is_counted_challenge(const Session *session)
{
    return session_challenge(session) != NULL && !session->saved.challenge.is_practice;
}

bool session_is_restricted(const Session *session)
{
    return session->replays_restricted ||
           (is_counted_challenge(session) && !session_is_over(session));
}

const char *restriction_text(void)
{
    return _("This game counts, so you play it without help. Mistakes are shown afterwards.");
}

static VerbSet barred_verbs(const Session *session)
{
    return (session_challenge(session) != NULL ? verb_bit(VERB_REMATCH) : 0) |
           (session_is_restricted(session) ? verb_bit(VERB_SYSTEM) : 0);
}

VerbSet session_legal(const Session *session)
{
    const Table *const table = session->saved.table;
    return game_legal_for_people(table->game, table->state, &table->setup) & ~barred_verbs(session);
}

/* A game that is new, unsaved or uncounted has an id too, under which nothing is stored. */
GroupRecord session_earlier_record(const Session *session)
{
    return group_record(session_game(session), session_setup(session), session->saved.id);
}

/* The recap. */

const RecapKind *session_recap_kind(const Session *session)
{
    return game_recap(session_game(session), session_setup(session));
}

static void drop_recap(Session *session)
{
    if (session->recap != NULL)
        session->recap_kind->release(session->recap);
    free(session->recap);
    session->recap = NULL;
}

static void note_for_recap(Session *session, Action action, const Events *events)
{
    const RecapKind *const kind = session->recap_kind = session_recap_kind(session);
    if (kind == NULL)
        return;
    if (action.verb == VERB_REMATCH)
        drop_recap(session);
    if (session->recap == NULL) {
        session->recap = allocate(kind->size);
        if (kind->begin != NULL)
            kind->begin(session->recap, session_game(session), session_setup(session));
    }
    kind->hear(session->recap, session->saved.table->state, action, events);
}

const void *session_recap(const Session *session)
{
    return session_is_over(session) ? session->recap : NULL;
}

bool session_work_on_recap(Session *session)
{
    return session_recap(session) == NULL || session->recap_kind->work == NULL ||
           session->recap_kind->work(session->recap);
}

/* Opening, saving and closing. */

/* Said at the first roll past them, and not again when that roll is read back from a save. */
static void note_end_of_stacked_dice(Session *session)
{
    const int32_t stacked = session_setup(session)->dice.count;
    if (stacked > 0 && session_roll_count(session) - 1 == stacked && session->listener.hear != NULL)
        phrase_then(&session->notice,
                    _("The stacked dice have run out: the rolls are now random."));
}

static void remember(void *context, Action action, const Events *events)
{
    (void)events;
    History *const history = context;
    history->at = grow(history->at, &history->capacity, history->count + 1, sizeof action);
    history->at[history->count++] = action;
}

/* A saved game's table is known only once it is being read. */
const Reactions *session_reactions(Session *session)
{
    if (session->reactions.game == NULL)
        session->reactions = reactions_start(session_game(session), session_setup(session));
    return &session->reactions;
}

static void hear(void *context, Action action, const Events *events)
{
    Session *const session = context;
    session->is_peeking = false;
    if (action.verb == VERB_DICE)
        note_end_of_stacked_dice(session);
    saver_add_action(session->saver, action);
    if (session_challenge(session) != NULL)
        remember(&session->challenge_actions, action, events);
    note_for_recap(session, action, events);
    session_reactions(session);
    reactions_hear(&session->reactions, session->saved.table->state, events);
    listener_tell(session->listener, action, events);
}

void session_listen(Session *session, Listener listener)
{
    session->listener = listener;
}

Phrase session_close(Session *session)
{
    thinker_close(session->thinker);
    const Phrase failure = saver_close(session->saver);
    drop_recap(session);
    table_close(session->saved.table);
    free(session->history.at);
    free(session->challenge_actions.at);
    free(session);
    return failure;
}

static Session *keep_if(bool is_open, Session *session)
{
    if (!is_open)
        session_close(session);
    return is_open ? session : NULL;
}

/* It has no table yet. */
static Session *open_empty(ScriptCache *scripts, bool keep_history)
{
    Session *const session = allocate(sizeof *session);
    session->saved.scripts = scripts;
    if (keep_history)
        session_listen(session, (Listener){remember, &session->history});
    return session;
}

static Session *open_unsaved(ScriptCache *scripts, const Game *game, const Setup *setup)
{
    Session *const session = open_empty(scripts, false);
    saved_game_start(&session->saved, game, setup, (Listener){hear, session});
    return session;
}

Session *session_start(const Game *game, const Options *options, bool at_terminal, Phrase *error)
{
    const Setup *const setup = &options->setup;
    const char *const path = options->save_file[0] != '\0' ? options->save_file : NULL;
    Session *const session = open_unsaved(options->scripts, game, setup);
    session->saved.counted = at_terminal && setup->dice.count == 0 && setup->cards.count == 0;
    if (path == NULL && !(session->saved.counted && options->save))
        return session;
    session->saver = saver_start(&session->saved, path, &session->notice, error);
    return keep_if(session->saver != NULL, session);
}

Session *session_start_challenge(ScriptCache *scripts, const Game *game, const Setup *setup,
                                 const Challenge *challenge, const char *id, Phrase *error)
{
    Session *const session = open_unsaved(scripts, game, setup);
    session->saved.challenge = *challenge;
    if (id == NULL)
        return session;
    snprintf(session->saved.id, GAME_ID_SIZE, "%s", id);
    session->saved.counted = true;
    session->saver = saver_start(&session->saved, NULL, &session->notice, error);
    return keep_if(session->saver != NULL, session);
}

Session *session_rewound(const Session *session)
{
    Session *const copy =
        open_unsaved(session->saved.scripts, session_game(session), session_setup(session));
    copy->replays_restricted = session_is_restricted(session);
    return copy;
}

Session *session_rewound_to(const Session *session, uint64_t actions)
{
    Session *const copy = session_rewound(session);
    for (size_t i = 0; i < actions && i < session->challenge_actions.count; i++)
        session_repeat(copy, session->challenge_actions.at[i]);
    return copy;
}

/* If the writing stopped in mid-move, the seed gives the rest: leaving dodges no roll. */
static Session *finish_loading(Session *session, bool is_loaded)
{
    if (session->saver != NULL)
        saver_go_on(session->saver);
    else if (is_loaded)
        table_supply_chance(session->saved.table);
    return keep_if(is_loaded, session);
}

Session *session_read(ScriptCache *scripts, Reader *reader, const char *name, Phrase *error)
{
    Session *const session = open_empty(scripts, true);
    return finish_loading(
        session, saved_game_read(&session->saved, reader, name, (Listener){hear, session}, error));
}

Session *session_watch(ScriptCache *scripts, const char *path, Phrase *error)
{
    Session *const session = open_empty(scripts, true);
    return finish_loading(session,
                          saved_game_load(&session->saved, path, (Listener){hear, session}, error));
}

Session *session_resume(ScriptCache *scripts, const char *path, bool keep_history, Phrase *error)
{
    Session *const session = open_empty(scripts, keep_history);
    session->saver =
        saver_resume(&session->saved, path, (Listener){hear, session}, &session->notice, error);
    return finish_loading(session, session->saver != NULL);
}

Saving session_saving(const Session *session)
{
    return saver_state(session->saver);
}

void session_rest(Session *session)
{
    saver_rest(session->saver);
}

Phrase session_take_notice(Session *session)
{
    const Phrase notice = session->notice;
    session->notice.text[0] = '\0';
    return notice;
}

/* Reading moves, and grading those of people. */

/* It may read a file, which the table's own notation never does. */
static bool read_system(const Session *session, const Words *words, Action *action, Phrase *error)
{
    const Words rest = words_after(words, 1);
    const Phrase whole = words_typed_after(words, 0);
    *action = action_by(session_turn(session), VERB_SYSTEM);
    if (rest.count == 1 && word_is(rest.at[0], "off"))
        return true;
    /* A "#" starts a comment only if the whole text names nothing. */
    const Phrase name = script_exists(session_game(session), whole.text) || rest.count == 0
                            ? whole
                            : words_as_typed(&rest);
    action->script = script_find(session->saved.scripts, session_game(session), name.text, error);
    return action->script != NULL;
}

bool session_read_command(const Session *session, const Words *words, Action *action, Phrase *error)
{
    const bool is_system = words->count > 0 && word_is(words->at[0], verb_token(VERB_SYSTEM));
    if (is_system && session_is_restricted(session))
        return fail_with(error, "%s", restriction_text());
    if (is_system && game_has_systems(session_game(session)) &&
        words_typed_after(words, 0).text[0] != '\0')
        return read_system(session, words, action, error);
    return notation_read_command(session->saved.table, words, action, error);
}

void session_set_coach(Session *session, CoachSetting coach)
{
    session->grades = session->saved.counted || coach != COACH_OFF;
}

static void count_grade(void *context, const Grade *grade)
{
    Session *const session = context;
    if (!grade->counts)
        return;
    tally_grade(&session->saved.tally.seats[grade->seat], grade->cost);
    saver_add_grade(session->saver, grade);
}

/* A challenge that has ended has its own account of the mistakes. */
static bool withholds_remarks(const Session *session)
{
    return session->replays_restricted || is_counted_challenge(session);
}

static void keep_remark(Session *session, const Grade *grade)
{
    Grade *const kept = &session->remarks[grade->seat];
    if (!phrase_is_empty(&grade->remark) && !withholds_remarks(session) &&
        (grade->cost >= kept->cost || grade->cost == COST_UNPRICED))
        *kept = *grade;
}

static void keep_grade(void *context, const Grade *grade)
{
    count_grade(context, grade);
    keep_remark(context, grade);
}

static bool has_system(const Table *table, int32_t seat)
{
    return game_has_systems(table->game) &&
           table->game->systems.of_seat(table->state, seat) != NULL;
}

/* Bets can be taken back until a roll or a deal, so they are graded then. */
static void grade_final_bets(Session *session, Verb verb)
{
    Table *const table = session->saved.table;
    if ((verb != VERB_ROLL && verb != VERB_DEAL) || !verbs_have(session_legal(session), verb))
        return;
    for (int32_t seat = 0; seat < table->setup.seats.count; seat++) {
        if (table->setup.seats.at[seat].skill != SKILL_PERSON || has_system(table, seat))
            continue;
        if (verb == VERB_ROLL)
            grade_new_bets(table, seat, count_grade, session);
        else
            grade_dealt_bet(table, seat, keep_grade, session);
    }
}

/* The end of a tournament. */

static bool uses_thinker(const Session *session)
{
    return session->thinker != NULL && table_stage(session->saved.table) >= TOURNAMENT_CLOSING;
}

static Skill skill_on_turn(const Session *session)
{
    const int32_t turn = session_turn(session);
    return turn == NO_SEAT ? SKILL_PERSON : session_setup(session)->seats.at[turn].skill;
}

static bool thinker_picks_move(const Session *session)
{
    return uses_thinker(session) && skill_on_turn(session) == SKILL_PERFECT;
}

static void open_thinker(Session *session)
{
    if (session->thinker == NULL && table_stage(session->saved.table) >= TOURNAMENT_CLOSING)
        session->thinker = thinker_open(session->saved.table, keep_grade, session);
}

bool session_think(Session *session)
{
    open_thinker(session);
    if (uses_thinker(session) && skill_on_turn(session) == SKILL_PERSON &&
        !session_is_restricted(session))
        return thinker_ask(session->thinker, session->saved.table) != NULL;
    return session->thinker == NULL || thinker_keep_grades(session->thinker);
}

bool session_computer_is_thinking(Session *session)
{
    open_thinker(session);
    return thinker_picks_move(session) &&
           thinker_ask(session->thinker, session->saved.table) == NULL;
}

bool session_chance_after(Session *session, Action action, double *chance)
{
    return !session_is_restricted(session) &&
           grade_chance_after(session->saved.table, action, chance);
}

/* Moves. */

/* All zero if the grade is to come later. */
static Grade begin_grade(Session *session, Action action)
{
    Table *const table = session->saved.table;
    if (session->thinker == NULL || !grade_is_slow(table, action))
        return grade_action(table, action);
    thinker_grade(session->thinker, table, action);
    return (Grade){0};
}

/* What the rules would allow, but not this session. */
static Refusal check_allowed(const Session *session, Action action)
{
    if (verb_has_seat(action.verb) && action.seat >= 0 &&
        session_setup(session)->seats.at[action.seat].skill != SKILL_PERSON)
        return refuse(N_("The computer plays for that seat."));
    if (verbs_have(barred_verbs(session), action.verb))
        return refuse(action.verb == VERB_REMATCH
                          ? N_("This game has no rematch.")
                          : N_("This game counts, so no system may bet for you."));
    if (session_challenge(session) != NULL && session_is_over(session))
        return refuse(N_("This game is over."));
    return accepted();
}

static Refusal play_and_grade(Session *session, Action action)
{
    if (session->grades)
        grade_final_bets(session, action.verb);
    const Grade grade = session->grades ? begin_grade(session, action) : (Grade){0};
    const Refusal refusal = table_play(session->saved.table, action);
    if (refused(refusal))
        return refusal;
    keep_grade(session, &grade);
    saver_end_move(session->saver, true);
    return refusal;
}

/* A bet that is taken can be dealt to. */
static Refusal bet_and_deal(Session *session, int32_t seat, Money amount)
{
    const Refusal refusal = session_play(session, action_with_chips(seat, VERB_BET, 0, amount));
    if (refused(refusal))
        return refusal;
    while (session_setup(session)->tournament == 0 && session_play_computer(session))
        continue; /* A rival may answer the bet. */
    return session_play(session, action_by(seat, VERB_DEAL));
}

Refusal session_play(Session *session, Action action)
{
    const Refusal refusal = check_allowed(session, action);
    if (refused(refusal))
        return refusal;
    return action.verb == VERB_DEAL && action.amount != 0
               ? bet_and_deal(session, action.seat, action.amount)
               : play_and_grade(session, action);
}

bool session_computer_move(Session *session, Action *action)
{
    const Thought *const thought =
        thinker_picks_move(session) ? thinker_ask(session->thinker, session->saved.table) : NULL;
    if (thought == NULL)
        return table_computer_move(session->saved.table, action);
    *action = thought->move;
    return thought->has_move;
}

bool session_play_computer(Session *session)
{
    Action action;
    if (!session_computer_move(session, &action) ||
        refused(table_play(session->saved.table, action)))
        return false;
    saver_end_move(session->saver, false);
    return true;
}

bool session_repeat(Session *session, Action action)
{
    Table *const table = session->saved.table;
    if (session->grades && verb_has_seat(action.verb) && action.verb != VERB_CONSULT &&
        table->setup.seats.at[action.seat].skill == SKILL_PERSON) {
        const Grade grade = grade_action(table, action);
        keep_remark(session, &grade);
    }
    table_replay(table, action);
    return table->game->rules.need(table->state) == NEED_PLAYER;
}

/* What may be seen. */

/* Advice, a grade or a remark would tell a face-down card to whoever else is looking. */
static bool must_keep_secret(const Session *session)
{
    const Table *const table = session->saved.table;
    return session_viewer(session) == NO_SEAT && game_has_secret(table->game, table->state);
}

int32_t session_viewer(const Session *session)
{
    return session->is_public ? NO_SEAT : seats_only_person(&session_setup(session)->seats);
}

void session_make_public(Session *session)
{
    session->is_public = true;
}

const void *session_seen(const Session *session)
{
    return table_seen(session->saved.table, session_viewer(session));
}

bool session_peek(Session *session, Secret *secret)
{
    session->is_peeking = game_secret(session_game(session), session->saved.table->state, secret);
    return session->is_peeking;
}

void session_look_away(Session *session)
{
    session->is_peeking = false;
}

bool session_is_peeking(const Session *session)
{
    return session->is_peeking;
}

bool session_needs_peek(const Session *session)
{
    return !session->is_peeking && must_keep_secret(session);
}

bool session_advise(Session *session, Advice *advice)
{
    if (session_is_restricted(session))
        return false;
    if (!uses_thinker(session))
        return advise_in_full(session->saved.table,
                              session_needs_peek(session) ? NO_SEAT : session_turn(session),
                              advice);
    const Thought *const thought = thinker_ask(session->thinker, session->saved.table);
    if (thought == NULL || !thought->has_advice)
        return false;
    *advice = thought->advice;
    return true;
}

void session_answer(Session *session, const Query *query, const Voice *voice, Buffer *out)
{
    Table *const table = session->saved.table;
    query->answer(session_seen(session), voice,
                  &(SolverContext){&table->setup, &table->solver_cache, 0}, out);
}

double session_open_margin(Session *session)
{
    Advice advice;
    if (uses_thinker(session) || !table_advise(session->saved.table, NO_SEAT, &advice) ||
        advice.count < 2)
        return INFINITY;
    advice_sort(&advice);
    return advice.at[0].value - advice.at[1].value;
}

const Tally *session_tally(const Session *session)
{
    return must_keep_secret(session) ? saved_game_public_tally(&session->saved)
                                     : &session->saved.tally;
}

bool session_take_remark(Session *session, Grade *grade)
{
    if (must_keep_secret(session))
        return false;
    for (Grade *own = session->remarks; own < session->remarks + MAX_SEATS; own++)
        if (!phrase_is_empty(&own->remark)) {
            *grade = *own;
            *own = (Grade){0};
            return true;
        }
    return false;
}
