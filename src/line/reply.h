/* The answer to one command, as plain lines or as one JSON object. */
#ifndef FELT_LINE_REPLY_H
#define FELT_LINE_REPLY_H

#include "felt/table/table.h"

typedef struct Reply {
    const Table *table;
    bool as_json;
    bool begun;
    bool peeking; /* The seat on turn has looked at its face-down card since the last move. */
    Buffer out;
    Json json;
} Reply;

/* From here on the table's events go into the reply. */
void reply_open(Reply *reply, Table *table, bool as_json);
void reply_close(Reply *reply, Table *table);

Voice reply_voice(const Reply *reply);

/* Adds an event that is not the game's, such as help. In JSON the event's object is left open for
 * more fields, until reply_note_end. */
void reply_note_begin(Reply *reply, const char *type, const char *text);
void reply_note_end(Reply *reply);
void reply_note(Reply *reply, const char *type, const char *text);

/* Must be the first and only thing said in this reply. */
void reply_refuse(Reply *reply, const char *reason);

/* Ends the reply with the state, and writes it. False when the output has failed. */
bool reply_send(Reply *reply);

/* Writes what there is so far, if it has grown large. False when that fails. */
bool reply_drain(Reply *reply);

#endif
