#include "felt/game/story.h"

#include "felt/game/standings.h"

static int32_t least_interesting(const Story *story)
{
    int32_t least = 0;
    for (int32_t i = 1; i < story->count; i++)
        if (story->sentences[i].interest <= story->sentences[least].interest)
            least = i;
    return least;
}

void story_drop_least(Story *story)
{
    int32_t least = least_interesting(story);
    for (story->count--; least < story->count; least++)
        story->sentences[least] = story->sentences[least + 1];
}

void story_add(Story *story, Interest interest, const char *sentence)
{
    if (story->count == STORY_SENTENCES) {
        if (interest <= story->sentences[least_interesting(story)].interest)
            return;
        story_drop_least(story);
    }
    story->sentences[story->count++] = (StorySentence){interest, phrase("%s", sentence)};
}

void story_tell(const Story *story, Buffer *out)
{
    buffer_line(out, "%s", as_sentence(story->result.text).text);
    for (int32_t i = 0; i < story->count; i++)
        buffer_line(out, "%s", story->sentences[i].words.text);
}

/* The highest score but this seat's; for NO_SEAT, the highest of all. */
static int64_t best_but(const int64_t *scores, int32_t seats, int32_t except)
{
    int64_t best = 0;
    for (int32_t seat = 0; seat < seats; seat++)
        best = seat == except ? best : max64(best, scores[seat]);
    return best;
}

static Standings ranked(const int64_t *scores, int32_t seats)
{
    return standings_ranked(scores, (const int32_t[MAX_SEATS]){0}, seats);
}

Phrase story_result(const Story *story, const Voice *voice)
{
    const int32_t best = (int32_t)best_but(story->scores, story->seats, NO_SEAT);
    if (story->winner == NO_SEAT)
        return story->seats == 2 ? phrase(_("A draw, %1$d to %2$d"), best, best)
                                 : describe_match(NO_SEAT, voice);
    const char *const name = voice_name(voice, story->winner);
    const int32_t next = (int32_t)best_but(story->scores, story->seats, story->winner);
    return phrase(story->seats == 2 ? _("%1$s won, %2$d to %3$d")
                                    : _("%1$s won, with %2$d to the runner-up's %3$d"),
                  name, best, next);
}

void lead_history_add(LeadHistory *history, int32_t round, int64_t behind)
{
    if (behind >= 0)
        history->ahead_from = round + 1;
    if (behind >= history->deficit) {
        history->deficit = behind;
        history->worst_round = round;
    }
}

static LeadHistory lead_history_of(const Story *story, int32_t own)
{
    LeadHistory history = {.ahead_from = 1};
    int64_t scores[MAX_SEATS] = {0};
    for (int32_t round = 1; round <= story->rounds; round++) {
        for (int32_t seat = 0; seat < story->seats; seat++)
            scores[seat] += story->scored(story->recap, seat, round - 1);
        lead_history_add(&history, round, best_but(scores, story->seats, own) - scores[own]);
    }
    return history;
}

static Phrase course_of_draw(const Story *story, const Voice *voice)
{
    const Standings end = ranked(story->scores, story->seats);
    if (end.chips[end.order[0]] == 0)
        return phrase("%s", _("Nobody managed to score."));
    if (story->seats > 2)
        return phrase(_("%s finished level at the top."), standings_leaders(&end, voice).text);
    const LeadHistory histories[] = {lead_history_of(story, 0), lead_history_of(story, 1)};
    const int32_t seat = histories[1].deficit > histories[0].deficit;
    if (histories[seat].deficit == 0)
        return phrase("%s", _("The score was level after every round."));
    return phrase(_("%1$s was %2$d behind after round %3$d, and pulled level."),
                  voice_name(voice, seat), (int32_t)histories[seat].deficit,
                  histories[seat].worst_round);
}

void story_add_lead(Story *story, const Voice *voice)
{
    if (story->winner == NO_SEAT) {
        story_add(story, INTEREST_HIGH, course_of_draw(story, voice).text);
        return;
    }
    const char *const name = voice_name(voice, story->winner);
    const LeadHistory history = lead_history_of(story, story->winner);
    const bool had_decider = history.ahead_from == story->rounds;
    Interest interest = INTEREST_HIGH;
    Phrase words;
    if (story->rounds == 1) {
        interest = INTEREST_SLIGHT;
        words = phrase(_("There was just one round, and it went to %s."), name);
    } else if (history.deficit > 0) {
        words = phrase(
            had_decider
                ? _("%1$s was %2$d behind after round %3$d, and snatched it in the last round.")
                : _("%1$s was %2$d behind after round %3$d, and came back to win."),
            name, (int32_t)history.deficit, history.worst_round);
    } else if (had_decider) {
        words = phrase(_("The lead was tied going into the last round, and %s took it."), name);
    } else if (story->scores[story->winner] > 1 &&
               best_but(story->scores, story->seats, story->winner) == 0) {
        words = phrase(_("It was a clean sweep: only %s ever scored."), name);
    } else {
        interest = INTEREST_SLIGHT;
        words = history.ahead_from == 1 ? phrase(_("%s was ahead after every round."), name)
                                        : phrase(_("%1$s pulled ahead in round %2$d, and held on."),
                                                 name, history.ahead_from);
    }
    story_add(story, interest, words.text);
}

void story_add_rivalry(Story *story, const int64_t *matches_won, const Voice *voice)
{
    if (story->seats == 1)
        return;
    const Standings standings = ranked(matches_won, story->seats);
    const Phrase leaders = standings_leaders(&standings, voice);
    const int32_t best = (int32_t)matches_won[standings.order[0]];
    const int32_t next = (int32_t)matches_won[standings.order[1]];
    Phrase words;
    if (best == 0)
        words = phrase("%s", _("The first win of this rivalry is still to come."));
    else if (best > next)
        words = phrase(PLURAL("%1$s leads the rivalry by %2$d match to %3$d.",
                              "%1$s leads the rivalry by %2$d matches to %3$d.", best),
                       leaders.text, best, next);
    else
        words = phrase(PLURAL("%1$s are level in the rivalry, with %2$d match each.",
                              "%1$s are level in the rivalry, with %2$d matches each.", best),
                       leaders.text, best);
    story_add(story, best + next > 1 ? INTEREST_HIGH : INTEREST_SLIGHT, words.text);
}
