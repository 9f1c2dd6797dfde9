/* The record that a session's players brought to the table. */
#ifndef FELT_SESSION_RECORD_BEFORE_H
#define FELT_SESSION_RECORD_BEFORE_H

#include "felt/session/session.h"
#include "felt/store/rivalry.h"

/* All their other stored games at this table: add session_tally for the all-time record. */
GroupRecord session_earlier_record(const Session *session);

#endif
