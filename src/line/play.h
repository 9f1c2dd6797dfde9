/* The conversation at a table, for the hosts. */
#ifndef FELT_LINE_PLAY_H
#define FELT_LINE_PLAY_H

#include "felt/session/session.h"
#include "host.h"

/* As line_play, but it also ends when the host moves on. */
ExitStatus play_hosted(Session *session, const Options *options, Reader *input, Host *host);

#endif
