/* What a session writes, and when: the journal at each move, and the rest at quiet moments. */
#ifndef FELT_STORE_SAVER_H
#define FELT_STORE_SAVER_H

#include "felt/store/session.h"
#include "journal_file.h"

struct Saver {
    JournalFile journal;
    /* A table that is only looked at leaves no file, and displaces no unfinished game. */
    bool awaits_person;
    bool has_moved; /* Since it was opened. */
    bool is_listed; /* Continue has been pointed to it, or that has been tried. */
    int64_t order;  /* The highest that any game is known to have. */
    Phrase journal_failure;
    Phrase results_failure;
};

/* A session around `table`, which it takes over. It has no saver yet. */
Session *session_of(Table *table, Identity identity);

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
