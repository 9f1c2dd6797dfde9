/* The daily table: a challenge that the date alone decides, and a player's streak at it. */
#ifndef FELT_TOUR_DAILY_H
#define FELT_TOUR_DAILY_H

#include "felt/store/daily_file.h"
#include "felt/tour/challenge.h"

#define DAILY_KIND "daily" /* Of its Challenge, whose name is the date. */

Stop daily_stop(Date day);

/* What --date was given: a date that has come, "today" or "yesterday". Nothing is today. */
bool daily_read_date(const char *text, Date *day, Phrase *error);

typedef struct Daily {
    Phrase player;
    ScriptCache *scripts;
    bool is_kept;
    PlayedDays days;
    Phrase notice; /* What the player has yet to be told about the file. */
} Daily;

/* The player's days, caught up with their saved games. Nothing is kept if the file is damaged. */
Daily daily_open(const char *player, ScriptCache *scripts, bool is_kept);
void daily_close(Daily *daily);

typedef enum DailyState { DAILY_FRESH, DAILY_IN_PLAY, DAILY_PRACTICE } DailyState;

/* Only today's first attempt counts. It can be finished on a later day. */
DailyState daily_state(const Daily *daily, Date day);

/* NULL, with `error` set, as for challenge_open. */
Session *daily_play(const Daily *daily, Date day, Phrase *error);

/* Brings the days up to date with a daily table's game, whether it is over or has been left. */
void daily_note(Daily *daily, const Session *session);

bool daily_owns(const Session *session);
Date daily_day_of(const Session *session);

/* The line to send to a friend, which names no card or roll. Nothing until that day is finished. */
Phrase daily_share_text(const Daily *daily, Date day);

/* The same for any game of that day, which says so if it was practice. */
Phrase daily_verdict_text(const Session *session, const StopVerdict *verdict);

/* "Your streak is 3 days." */
Phrase daily_streak_text(const Daily *daily);

#endif
