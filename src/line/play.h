/* The conversation at a table, for the extensions. */
#ifndef FELT_LINE_PLAY_H
#define FELT_LINE_PLAY_H

#include "extension.h"
#include "felt/session/session.h"

/* As line_play, but it also ends when the extension leaves the table. */
ExitStatus play_extended(Session *session, const Options *options, Reader *input,
                         Extension *extension);

#endif
