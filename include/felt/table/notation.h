/* Actions as text. Typed commands are read generously, and saved games strictly, so that no
 * nickname becomes part of the file format. */
#ifndef FELT_TABLE_NOTATION_H
#define FELT_TABLE_NOTATION_H

#include "felt/table/table.h"

/* Reads a player's command, such as "bet place 6 12". The seat is the one on turn. */
bool notation_read_command(const Table *table, const Words *words, Action *action, Phrase *error);

/* Reads a line of a saved game: a seat's number if the verb has one, its token, its arguments. */
bool notation_read_record(const Table *table, const Words *words, Action *action, Phrase *error);

/* Adds the line that notation_read_record reads back. */
void notation_write_record(const Game *game, Action action, Buffer *out);

/* Fails if anything follows the first word. */
bool notation_stands_alone(const Words *words, Phrase *error);

#endif
