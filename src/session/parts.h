/* The inside of a session, for its own files. */
#ifndef FELT_SESSION_PARTS_H
#define FELT_SESSION_PARTS_H

#include "felt/session/recap.h"
#include "felt/store/journal_file.h"
#include "felt/store/record.h"

typedef struct Saver {
    JournalFile journal;
    /* A table that is only looked at leaves no file, and displaces no unfinished game. */
    bool awaits_person;
    bool has_moved; /* Since it was opened. */
    bool is_listed; /* Continue has been pointed to it, or that has been tried. */
    bool is_failing;
    int64_t order; /* The highest that any game is known to have. */
    Phrase journal_failure;
    Phrase results_failure;
} Saver;

typedef struct Miss {
    int32_t seat;
    char topic[TOPIC_KEY_SIZE];
} Miss;

typedef struct Misses {
    Miss *at;
    size_t count;
    size_t capacity;
    bool has_failed; /* To keep some, which is told once. */
} Misses;

struct Session {
    Record record;
    Listener listener;
    History history;
    Saver *saver; /* NULL for a game that is not saved. */
    Phrase notice;
    int64_t rolls;
    bool is_public;
    bool is_peeking;
    bool grades;
    Tally tally_at_deal;
    Grade remarks[MAX_SEATS]; /* Each seat's costliest that has yet to be taken. */
    Misses misses;
    const RecapKind *recap_kind;
    void *recap; /* Of the latest match. */
};

/* What a session's record is to be opened with. */
Listener session_ear(Session *session);

/* The tally as `viewer` may know it. */
const Tally *session_tally_for(const Session *session, int32_t viewer);

void session_note_for_recap(Session *session, Action action, const Events *events);
void session_drop_recap(Session *session);

/* Hands that were played wrongly go into each player's progress, for the drill. */
void session_note_miss(Session *session, int32_t seat, const Grade *grade);
void session_keep_misses(Session *session);

Saver *saver_open(const char *path);
void saver_close(Saver *saver);

/* Where the next lines of the journal go; NULL if they are not being kept. */
Buffer *saver_text(const Session *session);

/* Writes what a new saver holds. */
void saver_begin(Session *session);

/* Adds the checkpoint, and writes the move. */
void saver_end_move(Session *session);

/* Tries once more, closes the saver, and returns what is still not saved. */
Phrase saver_end(Session *session);

#endif
