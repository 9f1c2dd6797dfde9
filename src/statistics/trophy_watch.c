#include "felt/statistics/trophy_watch.h"

#include "felt/store/awards.h"
#include "page_builder.h"

#include <stdlib.h>
#include <string.h>

enum { RESULTS_PER_CALL = 40 };

struct TrophyWatch {
    Phrase id;
    PlayLogs logs;      /* Of the people at this table, in their other games. */
    Buffer names;       /* Of all the results, */
    const char *unread; /* and the next of them to read. */
    bool has_begun;
    bool has_told;
};

TrophyWatch *trophy_watch_open(const char *game_id)
{
    TrophyWatch *const watch = allocate(sizeof *watch);
    watch->id = phrase("%s", game_id);
    return watch;
}

void trophy_watch_close(TrophyWatch *watch)
{
    if (watch == NULL)
        return;
    play_logs_free(&watch->logs);
    buffer_free(&watch->names);
    free(watch);
}

static void begin(TrophyWatch *watch, const Seats *seats)
{
    for (int32_t seat = 0; seat < seats->count; seat++)
        if (seats->at[seat].skill == SKILL_PERSON)
            play_log_of(&watch->logs, &seats->at[seat]);
    watch->names = list_newest(path_in_state("results", "").text, NULL);
    watch->unread = next_name(&watch->names, NULL);
    watch->has_begun = true;
}

static void add_to_logs(void *context, const Result *result)
{
    const PlayLogs *const logs = context;
    for (size_t i = 0; i < logs->count; i++)
        play_log_add(&logs->at[i], result);
}

static void read_other_games(TrophyWatch *watch)
{
    for (int32_t count = 0; count < RESULTS_PER_CALL && watch->unread != NULL; count++) {
        if (strcmp(watch->unread, watch->id.text) != 0)
            result_file_visit("results", watch->unread, add_to_logs, &watch->logs, NULL);
        watch->unread = next_name(&watch->names, watch->unread);
    }
}

static Phrase announcement(const PlayerPage *page, const RecordItems *awards)
{
    Phrase names = phrase_empty();
    const char *purpose = "";
    for (size_t i = 0; i < page->trophies.count; i++)
        if (award_find(awards, page->trophies.at[i].token) != NULL) {
            phrase_item(&names, page->trophies.at[i].name);
            purpose = page->trophies.at[i].purpose;
        }
    if (awards->count > 1)
        return phrase(_("New trophies for %1$s: %2$s."), page->player.name, names.text);
    /* TRANSLATORS: %3$s is what it is for, such as "Win a tournament." */
    return phrase(_("A trophy for %1$s: %2$s! %3$s"), page->player.name, names.text, purpose);
}

/* Those that cannot be written are earned again at the next check. */
static void give_trophies(const PlayerPage *page, Phrase *news, Phrase *failure)
{
    RecordItems fresh = {0};
    Phrase error;
    for (size_t i = 0; i < page->trophies.count; i++) {
        const Trophy *const trophy = &page->trophies.at[i];
        if (trophy->earned_at > 0 && !trophy->is_given)
            award_append(&fresh, &(Award){phrase("%s", trophy->token), trophy->earned_at});
    }
    if (fresh.count > 0 && !awards_add(page->player.given, &fresh, &error))
        *failure = phrase(_("A new trophy could not be kept yet. %s"), error.text);
    else if (fresh.count > 0)
        phrase_add(news, "%s%s", phrase_is_empty(news) ? "" : "\n",
                   announcement(page, &fresh).text);
    free(fresh.at);
}

static void check_people(TrophyWatch *watch, const Result *present, Phrase *news, Phrase *failure)
{
    for (size_t i = 0; i < watch->logs.count; i++) {
        PlayLog *const log = &watch->logs.at[i];
        const size_t others = log->count;
        Buffer unused = {0};
        play_log_add(log, present);
        PlayerPage page = player_page_open(log, &unused);
        log->count = others;
        give_trophies(&page, news, failure);
        player_page_close(&page);
        buffer_free(&unused);
    }
}

bool trophy_watch_check(TrophyWatch *watch, Phrase *news, Phrase *problem)
{
    Result present;
    Phrase failure = phrase_empty();
    const bool is_counted =
        result_file_read_whole("results", watch->id.text, &present).status == RECORD_OK;
    *news = phrase_empty();
    if (is_counted && !watch->has_begun)
        begin(watch, &present.seats);
    read_other_games(watch);
    if (is_counted && watch->unread == NULL)
        check_people(watch, &present, news, &failure);
    free(present.snapshots.at);
    *problem = watch->has_told ? phrase_empty() : failure;
    watch->has_told |= !phrase_is_empty(&failure);
    return watch->unread == NULL;
}
