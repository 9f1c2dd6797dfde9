#include "log.h"

#include "felt/base/text.h"

#include <stdlib.h>
#include <string.h>

enum { REMARK_COLUMNS = 68 };

void log_add(Log *log, const Events *events)
{
    if (log->count + events->count > LOG_LIMIT) {
        const int32_t dropped = log->count / 2;
        log->count -= dropped;
        log->news = max32(0, log->news - dropped);
        memmove(log->at, log->at + dropped, (size_t)log->count * sizeof *log->at);
    }
    log->at =
        grow(log->at, &log->capacity, (size_t)log->count + (size_t)events->count, sizeof *log->at);
    memcpy(log->at + log->count, events->at, (size_t)events->count * sizeof *log->at);
    log->count += events->count;
    log->total += events->count;
}

void log_add_remark(Log *log, const char *text)
{
    if (text[0] == '\0')
        return;
    Phrase all = phrase("%s", text);
    if (log->remark_count > 0 && log->remarks[log->remark_count - 1].after == log->total) {
        char *const earlier = log->remarks[--log->remark_count].text;
        all = phrase("%s\n%s", earlier, text);
        free(earlier);
    }
    log->remarks =
        grow(log->remarks, &log->remark_capacity, log->remark_count + 1, sizeof(LogRemark));
    log->remarks[log->remark_count++] = (LogRemark){log->total, copy_text(all.text)};
}

void log_clear(Log *log)
{
    while (log->remark_count > 0)
        free(log->remarks[--log->remark_count].text);
    log->count = log->news = 0;
    log->total = 0;
}

void log_free(Log *log)
{
    log_clear(log);
    free(log->at);
    free(log->remarks);
}

static int compare_places(const void *place, const void *remark)
{
    const int64_t gap = *(const int64_t *)place - ((const LogRemark *)remark)->after;
    return (gap > 0) - (gap < 0);
}

/* What the coach said after this event; usually "". */
static const char *log_remark_after(const Log *log, int32_t index)
{
    const int64_t place = log->total - log->count + index + 1;
    const LogRemark *const remark =
        log->remark_count > 0
            ? bsearch(&place, log->remarks, log->remark_count, sizeof(LogRemark), compare_places)
            : NULL;
    return remark != NULL ? remark->text : "";
}

const char *log_fresh_remark(const Log *log)
{
    const LogRemark *const last =
        log->remark_count > 0 ? &log->remarks[log->remark_count - 1] : NULL;
    return last != NULL && last->after > log->total - log->count + log->news ? last->text : "";
}

int32_t log_find_last(const Log *log, EventKind kind, int32_t end)
{
    int32_t index = end - 1;
    while (index >= 0 && log->at[index].kind != kind)
        index--;
    return index;
}

bool log_news_is_result(const Log *log)
{
    for (int32_t i = log->news; i < log->count; i++)
        if (event_is_result(&log->at[i]) || log->at[i].kind == EVENT_JUDGED ||
            log->at[i].kind == EVENT_MATCH_OVER)
            return true;
    return false;
}

/* The board and the panel say these already, and they would crowd out what people won or lost. */
static bool is_old_news(const Event *event, const Game *game, const Seats *seats)
{
    const bool about_chips =
        event_is_result(event) || event->kind == EVENT_BET || event->kind == EVENT_MOVED;
    if (about_chips && game_has(game, TRAIT_CHIPS))
        return seats->at[event->seat].skill != SKILL_PERSON && seats_count_people(seats) > 0;
    return event->kind == EVENT_DEALT || event->kind == EVENT_SCORE || event->kind == EVENT_STAKED;
}

Phrase log_news(const Log *log, const Game *game, const Voice *voice, int32_t width)
{
    Phrase news = phrase_empty();
    for (int32_t i = log->count - 1; i >= log->news; i--) {
        const Phrase sentence = game->words.describe(&log->at[i], voice);
        if (is_old_news(&log->at[i], game, &voice->setup->seats) || phrase_is_empty(&sentence))
            continue;
        const Phrase longer = phrase(C_("two sentences", "%1$s. %2$s"), sentence.text, news.text);
        if (text_width(longer.text) > width + 1 && !phrase_is_empty(&news))
            break;
        news = longer;
    }
    return phrase("%s", trim(news.text));
}

void log_write(const Log *log, const Game *game, const Voice *voice, Buffer *out)
{
    for (int32_t i = 0; i < log->count; i++) {
        const EventKind kind = log->at[i].kind;
        const Phrase line = game->words.describe(&log->at[i], voice);
        /* The mark is always given, so that no name can pass for one. */
        const bool heading =
            kind == EVENT_ROUND || kind == EVENT_ROLLED || kind == EVENT_MATCH_OVER;
        if (!phrase_is_empty(&line))
            buffer_add(out, "%s%s\n", heading ? "# " : "  ", line.text);
        for (const char *remark = log_remark_after(log, i); *remark != '\0';)
            buffer_add(out, "    %s\n", text_wrap(&remark, REMARK_COLUMNS).text);
    }
    if (log->count == 0)
        buffer_line(out, _("Nothing has happened yet."));
}
