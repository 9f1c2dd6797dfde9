/* The journal: the text of a saved game, written and read back. docs/files.md shows one.
 * Besides:
 *
 *   challenge = tour back-room   in the header: no coach and no rematch; also `daily 2026-12-01`
 *   grade                        the coach's cost of a decision; -1 is a tournament's last-round
 *                                mistake
 *   1 make inside $44            a call is one line, in one form: `bet place 6,8 $12`,
 *                                `bet horn-high 11 $5`, `bet odds 2x`, `bet all-odds full`,
 *                                `press winner`, `work lay every off`
 *   system NAME                  then each of its lines after a `|`; in the header, in the order of
 *                                `strategy`
 *   1 system                     hands the seat to the system above; alone, takes the seat back
 *   2 consult                    runs the seat's rules once; its calls are not written
 *
 * A header without a house rule's line means its frozen value, so felt leaves such a line out. A
 * resumed game keeps its header's format, because the file is only appended to. The seed
 * completes a move whose last line was cut short. */
#ifndef FELT_STORE_JOURNAL_H
#define FELT_STORE_JOURNAL_H

#include "felt/base/home.h"
#include "felt/base/reader.h"
#include "felt/options/scripts.h"
#include "felt/store/challenge.h"
#include "felt/table/table.h"
#include "felt/table/tally.h"

enum { JOURNAL_SIZE_LIMIT = 128 << 20, GAME_ID_SIZE = 48 };

/* A game with all that is saved of it. It must stay where it is while its table is open. */
typedef struct SavedGame {
    ScriptCache *scripts; /* The caller sets it, and it outlives the table. */
    Table *table;
    char id[GAME_ID_SIZE];
    bool counted; /* In the statistics. */
    Challenge challenge;
    Tally tally;
    Tally tally_at_deal;
    int64_t length; /* Of the whole lines that were read. */
} SavedGame;

/* Opens a new game's table, with a new id. `listener` hears each action once it is tallied. */
void saved_game_start(SavedGame *saved, const Game *game, const Setup *setup, Listener listener);

/* These open a table for a new `saved`, and play the journal through it. On failure they leave
 * none open. */
bool saved_game_read(SavedGame *saved, Reader *reader, const char *name, Listener listener,
                     Phrase *error);
bool saved_game_load(SavedGame *saved, const char *path, Listener listener, Phrase *error);

/* The tally that anybody may see: as at the deal, while a grade could give a hidden card away. */
const Tally *saved_game_public_tally(const SavedGame *saved);

/* A new one, from the time and chance. */
Phrase game_id_draw(void);

/* An id names files, so it may hold only letters, digits and hyphens. */
bool game_id_is_valid(const char *id);

/* Where a game is saved unless --save names a file. */
Path journal_path_of(const char *id);

/* Fails for a file that is too large to be a journal. */
bool journal_fits(const char *path, Phrase *error);

void journal_write_header(const SavedGame *saved, Buffer *out);
void journal_write_action(const Game *game, Action action, Buffer *out);

/* The coach's grade of the move, so that loading need not ask the solver again. */
void journal_write_grade(int32_t seat, int64_t cost, Buffer *out);

/* Ends a move with the scores, which show up damage to the lines before. */
void journal_write_checkpoint(const Table *table, Buffer *out);

#endif
