/* A game as the front ends play it, and their only way to it. Each move is saved before the
 * function returns, and so before anything can show it. A failure to save never stops the game. */
#ifndef FELT_SESSION_SESSION_H
#define FELT_SESSION_SESSION_H

#include "felt/base/reader.h"
#include "felt/game/recap.h"
#include "felt/options/options.h"
#include "felt/store/challenge.h"
#include "felt/store/rivalry.h"
#include "felt/table/grade.h"
#include "felt/table/listener.h"
#include "felt/table/reactions.h"
#include "felt/table/tally.h"

typedef struct Session Session;

typedef struct History {
    Action *at;
    size_t count;
    size_t capacity;
} History;

typedef enum Saving { SAVING_OFF, SAVING_WORKS, SAVING_FAILS } Saving;

/* `options` must have been settled. Returns NULL and sets `error` if --save cannot be obeyed. */
Session *session_start(const Game *game, const Options *options, bool at_terminal, Phrase *error);

/* With an `id` it is counted, and saved under that at once; it fails only if that file exists. */
Session *session_start_challenge(ScriptCache *scripts, const Game *game, const Setup *setup,
                                 const Challenge *challenge, const char *id, Phrase *error);

/* These load a saved game. On failure they return NULL, set `error`, and leave the file alone. */
Session *session_resume(ScriptCache *scripts, const char *path, bool keep_history, Phrase *error);
Session *session_watch(ScriptCache *scripts, const char *path, Phrase *error);
Session *session_read(ScriptCache *scripts, Reader *reader, const char *name, Phrase *error);

/* The same game before its first action, and not saved. session_repeat takes it through the
 * history, with remarks if there is a coach, and says whether that action ends a move. */
Session *session_rewound(const Session *session);
bool session_repeat(Session *session, Action action);

/* A challenge as it was after so many actions, likewise. */
Session *session_rewound_to(const Session *session, uint64_t actions);

/* Rests once more. Returns what still could not be saved, for the player; usually nothing. */
Phrase session_close(Session *session);

const Game *session_game(const Session *session);
const Setup *session_setup(const Session *session);
const History *session_history(const Session *session); /* The actions that were loaded. */
uint64_t session_action_count(const Session *session);
int64_t session_roll_count(const Session *session);
int32_t session_turn(const Session *session);
VerbSet session_legal(const Session *session); /* For people. */

/* The players' other stored games at this table: add session_tally for the all-time record. */
GroupRecord session_earlier_record(const Session *session);

/* Challenges. None has a rematch. */

const Challenge *session_challenge(const Session *session); /* NULL for an ordinary game. */
const char *session_id(const Session *session);
bool session_is_over(const Session *session);

/* Every action of a challenge, loaded or played. */
const History *session_challenge_actions(const Session *session);

/* True of a challenge that is not practice until it is over, and of a replay of such a one. The
 * session then gives no advice, chance or remark, and takes no system. A front end must also hide
 * the seed, and refuse the chart, the count and the set-up, with `restriction_text`. */
bool session_is_restricted(const Session *session);
const char *restriction_text(void);

/* Playing. */

void session_listen(Session *session, Listener listener);
bool session_read_command(const Session *session, const Words *words, Action *action,
                          Phrase *error);
Refusal session_play(Session *session, Action action);

/* A computer seat's next move, to know of or to play. False when none is to move. */
bool session_computer_move(Session *session, Action *action);
bool session_play_computer(Session *session);

/* Grading costs a search, which is spared if neither a coach nor the statistics want it. */
void session_set_coach(Session *session, CoachSetting coach);

/* In a tournament's last three rounds a search may take 100 ms. Once either of these has been
 * called there, grades and advice are worked out on a worker, and session_advise is false until it
 * has the answer. Ask again soon while the first is false, or the second true. */
bool session_think(Session *session);
bool session_computer_is_thinking(Session *session);

/* On the last round: the chance of winning after this move or bet. It waits for the search. */
bool session_chance_after(Session *session, Action action, double *chance);

/* What may be seen. The viewer is a person alone with computers, or else NO_SEAT: anybody. */

int32_t session_viewer(const Session *session);
void session_make_public(Session *session);

/* The state as the viewer can know it, until the session is next used. */
const void *session_seen(const Session *session);

/* Shows the seat on turn its face-down card, until it moves or looks away. False if it has none. */
bool session_peek(Session *session, Secret *secret);
void session_look_away(Session *session);
bool session_is_peeking(const Session *session);

/* False if there is nothing to decide. While a peek is needed, it goes by the open cards alone. */
bool session_advise(Session *session, Advice *advice);
bool session_needs_peek(const Session *session);

void session_answer(Session *session, const Query *query, const Voice *voice, Buffer *out);

/* How much better the best move is than the next, by the open cards alone, so that it tells
 * nobody's hidden card. Infinite where there is no choice, or it would take a long search. */
double session_open_margin(Session *session);

/* The rivals' moods and latest remark, after every action so far, loaded or played. */
const Reactions *session_reactions(Session *session);

/* Grades and remarks wait while they could give a card away. Each remark is given once. */
const Tally *session_tally(const Session *session);
bool session_take_remark(Session *session, Grade *grade);

/* The recap of the latest match. It is gathered from the actions, loaded or played, so it owes
 * nothing to the coach or to saving. */

/* NULL at a table that has no matches. */
const RecapKind *session_recap_kind(const Session *session);

/* The game's own struct. NULL unless a match is over, so it gives no card away. */
const void *session_recap(const Session *session);

/* Does a few milliseconds of its sums. False while some are left. */
bool session_work_on_recap(Session *session);

/* Saving. */

Saving session_saving(const Session *session);

/* For a quiet moment: tries a failed write again, writes the results, and has it all forced to the
 * disk in the background. It costs next to nothing if no move has been made since the last one. */
void session_rest(Session *session);

/* What the player has yet to be told about saving; usually nothing. */
Phrase session_take_notice(Session *session);

#endif
