/* How a challenge went, and its mistakes, in line mode. */
#ifndef FELT_LINE_VERDICT_H
#define FELT_LINE_VERDICT_H

#include "felt/tour/challenge.h"
#include "reply.h"

#define REVIEW_COMMAND                                                                             \
    {                                                                                              \
        "review", "[N]", N_("the mistakes of a finished game; with a number, that one in full")    \
    }

/* `more` is said after the result. */
void tell_verdict(Reply *reply, const StopVerdict *verdict, const char *more);

/* Answers `review`, whose further words are `which`, on a challenge that is over. */
void tell_mistakes(Reply *reply, const Session *session, const Words *which);

#endif
