/* A player's run of the Tour: its lives, its stars and its next stop. The saved games are the
 * truth, and the run's file catches up with each of them once. */
#ifndef FELT_TOUR_RUN_H
#define FELT_TOUR_RUN_H

#include "felt/store/run_file.h"
#include "felt/tour/challenge.h"

#define TOUR_KIND "tour" /* Of its Challenge, whose name is the stop's. */

typedef struct TourRun {
    Phrase player;
    ScriptCache *scripts;
    bool is_kept;
    bool has_seed; /* The player gave one, from which each game's follows. */
    uint64_t seed;
    int64_t games;     /* Opened so far. */
    Phrase unsaved_id; /* Of the attempt in play, in a run that is not kept. */
    Runs runs;
    bool is_in_play; /* An attempt has been begun, and waits to be finished. */
    Phrase notice;   /* For run_take_notice. */
} TourRun;

/* The player's run, caught up with its saved games. With --seed, --no-save or no terminal it is a
 * fresh one, and nothing is kept. If the file is damaged, the notice names it, and the run is such
 * a one too. It holds nothing that needs closing. */
TourRun run_load(const char *player, const Options *options, bool at_terminal);

/* The run that a saved attempt belongs to, whatever options felt was started with. */
TourRun run_load_kept(const char *player, ScriptCache *scripts);

/* Whether an attempt has been begun, and the run is not over. */
bool run_is_in_progress(const TourRun *run);

/* Whether every stop has been won. */
bool run_is_complete(const TourRun *run);

/* From 0: the stop to play, or where the run ended. */
int32_t run_stop(const TourRun *run);

/* How many stops may be practised: those reached in any run. */
int32_t run_stops_reached(const TourRun *run);

/* Resumes the attempt in play, or begins the next; after a run that is over, a new run's first.
 * The caller closes the session; in a run that is not kept, only once it is over. NULL, with
 * `error` set, as for challenge_open. */
Session *run_play(TourRun *run, Phrase *error);
Session *run_practise(TourRun *run, int32_t stop, Phrase *error);

/* Whether this is the run's attempt in play, however it was opened. Open the run before the game
 * ends, or it will have caught up already. */
bool run_is_at(const TourRun *run, const Session *session);

/* Judges a stop that is over, be it practice or an old attempt. Only if run_is_at does it count. */
StopVerdict run_finish(TourRun *run, const Session *session);

/* The last attempt that ended, only to be watched and judged. NULL, with `error` set, if none. */
Session *run_last_attempt(const TourRun *run, Phrase *error);

void run_give_up(TourRun *run);

/* "Stop 3 of 8, with 2 lives and 5 stars." or how the run ended. */
Phrase run_text(const TourRun *run);

/* What an attempt meant for the run, once run_finish has counted it: "That cost a life." */
Phrase run_consequence_text(const TourRun *run, const StopVerdict *verdict);

/* "Your best run won 5 stops and 12 stars in 7 attempts."; nothing before the first win. */
Phrase run_best_text(const TourRun *run);

/* What the player has yet to be told about the run's file; usually nothing. */
Phrase run_take_notice(TourRun *run);

#endif
