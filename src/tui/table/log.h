/* The events that have been shown, kept as data and worded when they are read. */
#ifndef FELT_TUI_TABLE_LOG_H
#define FELT_TUI_TABLE_LOG_H

#include "felt/game/game.h"

/* Beyond this, the oldest half is dropped. The saved game keeps everything. */
enum { LOG_LIMIT = 100000 };

/* The coach's words, a line to a remark. */
typedef struct LogRemark {
    int64_t after; /* So many events. */
    char *text;
} LogRemark;

typedef struct Log {
    Event *at;
    size_t capacity;
    int32_t count;
    int64_t total; /* With those that were dropped. */
    int32_t news;  /* The first event of the latest move or roll. */
    LogRemark *remarks;
    size_t remark_capacity;
    size_t remark_count;
} Log;

void log_add(Log *log, const Events *events);
void log_add_remark(Log *log, const char *text);
void log_clear(Log *log);
void log_free(Log *log);

/* The coach's last words on the latest move; usually "". */
const char *log_fresh_remark(const Log *log);

/* The index of the last event of this kind before `end`, or -1. */
int32_t log_find_last(const Log *log, EventKind kind, int32_t end);

/* Whether the latest move decided a bet, a round or a match. */
bool log_news_is_result(const Log *log);

/* The latest move in sentences: as many of its last ones as fit in `width`. */
Phrase log_news(const Log *log, const Game *game, const Voice *voice, int32_t width);

/* All of it, a line to an event, as the pager shows it. */
void log_write(const Log *log, const Game *game, const Voice *voice, Buffer *out);

#endif
