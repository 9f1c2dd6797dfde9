/* A value as the settings file has it: bare or in quotes, and perhaps before a comment. */
#ifndef FELT_OPTIONS_QUOTING_H
#define FELT_OPTIONS_QUOTING_H

#include "felt/base/phrase.h"

typedef struct Unquoted {
    Buffer value;        /* The caller frees it. */
    const char *comment; /* The end of the text, from its '#'; or "". */
    bool is_doubtful;    /* A bare name holds what is more likely a slip in writing the list. */
} Unquoted;

/* A list of names may also stand in brackets, and have quotes round each name. */
Unquoted unquote(const char *text, bool is_list);

/* The value of the option called `name`. In the name of a system or a folder, a "#" starts a
 * comment only if the whole text names nothing. */
Unquoted unquote_value(const char *name, const char *text);

/* Why a doubtful list is refused. */
Phrase doubt_about_names(const char *text);

/* Adds `value`, in quotes if unquote would not read it back without. */
void quote_if_needed(const char *value, bool is_list, Buffer *out);

#endif
