/* A table as the front ends play it: each move is saved before the call returns, and so before
 * anything can show it. A failure to save never stops the game. */
#ifndef FELT_STORE_SESSION_H
#define FELT_STORE_SESSION_H

#include "felt/options/options.h"
#include "felt/store/journal.h"
#include "felt/table/grade.h"

typedef struct Saver Saver;

/* The actions of a game that was loaded. */
typedef struct History {
    Action *at;
    size_t count;
    size_t capacity;
} History;

typedef struct Session {
    Table *table;
    Tally tally;
    Tally tally_at_deal; /* Later grades could give a face-down card away. */
    Identity identity;
    History history;
    Saver *saver; /* NULL for a game that is not saved. */
    bool unsaved; /* Saving has failed. */
    Phrase notice;
    bool grades;               /* Grading costs a search, which a script's games are spared. */
    Grade mistakes[MAX_SEATS]; /* Each seat's costliest that has yet to be remarked on. */
} Session;

/* `options` must have been settled. Returns NULL and sets `error` if --save cannot be obeyed. */
Session *session_start(const Game *game, const Options *options, bool at_terminal, Phrase *error);

/* Loads a saved game. Both return NULL and set `error` on failure, and leave the file as it is. */
Session *session_resume(const char *path, bool keep_history, Phrase *error);
Session *session_watch(const char *path, Phrase *error);

/* The same as session_watch, from any reader. */
Session *session_read(Reader *reader, const char *name, Phrase *error);

/* For a quiet moment: tries a failed write again, writes the results, and has it all forced to the
 * disk in the background. It costs next to nothing if no move has been made since the last one. */
void session_rest(Session *session);

/* Rests once more. Returns what still could not be saved, for the player; usually nothing. */
Phrase session_close(Session *session);

/* Plays a person's action. */
Refusal session_play(Session *session, Action action);

/* Plays one move of a computer seat. False when none is to move. */
bool session_play_computer(Session *session);

/* The coach's remark on a mistake of this seat's, once; usually nothing. It may give away the
 * seat's face-down card, so wait until that may be told. */
Phrase session_take_remark(Session *session, int32_t seat);

/* What the player has yet to be told about saving; usually nothing. */
Phrase session_take_notice(Session *session);

#endif
