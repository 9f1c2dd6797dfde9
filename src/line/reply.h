/* The answer to one command, as plain lines or as one JSON object. */
#ifndef FELT_LINE_REPLY_H
#define FELT_LINE_REPLY_H

#include "extension.h"
#include "felt/session/session.h"

typedef struct Reply {
    Session *session;
    Extension *extension; /* NULL in an ordinary game. */
    const Game *game;
    const Setup *setup;
    bool as_json;
    bool is_spoken;   /* With --plain. */
    bool has_remarks; /* The rivals'. */
    bool is_lesson;
    bool hides_count;
    bool begun;
    bool is_last;    /* The player has asked to leave. */
    bool is_private; /* It tells a face-down card, or gives one away, that others must not see. */
    CoachSetting coach;
    Buffer log; /* The latest events and remarks, a line each. */
    Buffer out;
    Json json;
} Reply;

/* From here on the game's events go into the reply. */
void reply_open(Reply *reply, Session *session, const Options *options);
void reply_close(Reply *reply);

/* Says, though not in JSON, a sentence that takes the game's title and its seed. At a
 * new game a rival's greeting follows. */
void reply_welcome(Reply *reply, const char *format);

Voice reply_voice(const Reply *reply);

/* Adds an event that is not the game's, such as help. In JSON the event's object is left open for
 * more fields, until reply_note_end. */
void reply_note_begin(Reply *reply, const char *type, const char *text);
void reply_note_end(Reply *reply);
void reply_note(Reply *reply, const char *type, const char *text);

/* Keeps the text for `log`. */
void reply_remember(Reply *reply, const char *text);

/* Must be the first and only thing said in this reply. */
void reply_refuse(Reply *reply, const char *reason);

/* Ends the reply with the state, and writes it. False when the output has failed. */
bool reply_send(Reply *reply);

/* Writes what there is so far, if it has grown large. False when that fails. */
bool reply_drain(Reply *reply);

#endif
