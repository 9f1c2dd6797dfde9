/* What a session writes, and when: the journal at each move, and the rest at quiet moments. */
#ifndef FELT_SESSION_SAVER_H
#define FELT_SESSION_SAVER_H

#include "felt/session/session.h"
#include "felt/store/journal.h"

typedef struct Saver Saver;

/* These return NULL and set `error` on failure. From then on, what the player should be told goes
 * into `notice`. With a NULL path, a new game is saved in the usual place. */
Saver *saver_start(SavedGame *saved, const char *path, Phrase *notice, Phrase *error);
Saver *saver_resume(SavedGame *saved, const char *path, Listener listener, Phrase *notice,
                    Phrase *error);

/* For once the table's actions reach saver_add_action: completes a move that was cut short. */
void saver_go_on(Saver *saver);

/* The rest take NULL too, for a game that is not saved. */
void saver_add_action(Saver *saver, Action action);

/* A hand that was played wrongly also goes into the player's progress, for the drill. */
void saver_add_grade(Saver *saver, const Grade *grade);

/* Adds the checkpoint, and writes the move. */
void saver_end_move(Saver *saver, bool is_by_person);

/* As session_rest and session_saving. */
void saver_rest(Saver *saver);
Saving saver_state(const Saver *saver);

/* Tries once more, and returns what is still not saved. */
Phrase saver_close(Saver *saver);

#endif
