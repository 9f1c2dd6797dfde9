#include "felt/game/tournament_recap.h"

#include <stdlib.h>

/* Taking notes. */

static void begin(void *notes, const Game *game, const Setup *setup)
{
    TournamentRecap *const recap = notes;
    recap->game = game;
    recap->after = grow(NULL, &recap->capacity, 1, sizeof(RoundEnd));
    for (int32_t seat = 0; seat < MAX_SEATS; seat++)
        recap->after[0].chips[seat] = setup->bankroll;
}

static void hear(void *notes, const void *state, Action action, const Events *events)
{
    (void)action;
    (void)events;
    TournamentRecap *const recap = notes;
    const Tournament *const now = game_tournament(recap->game, state);
    if (now->played > recap->tournament.played) {
        recap->after =
            grow(recap->after, &recap->capacity, (size_t)now->played + 1, sizeof(RoundEnd));
        for (int32_t seat = 0; seat < now->seat_count; seat++) {
            recap->after[now->played].chips[seat] = recap->game->rules.score(state, seat);
            recap->lasted[seat] += tournament_is_in(&recap->tournament, seat);
        }
    }
    recap->tournament = *now;
}

static void release(void *notes)
{
    free(((TournamentRecap *)notes)->after);
}

/* The sums. */

Standings tournament_recap_standings(const TournamentRecap *recap, int32_t round)
{
    int32_t lasted[MAX_SEATS];
    for (int32_t seat = 0; seat < MAX_SEATS; seat++)
        lasted[seat] = min32(round, recap->lasted[seat]);
    return standings_ranked(recap->after[round].chips, lasted, recap->tournament.seat_count);
}

/* NO_SEAT if the lead was shared. */
static int32_t leader_after(const TournamentRecap *recap, int32_t round)
{
    const Standings standings = tournament_recap_standings(recap, round);
    return standings.places[standings.order[1]] > 1 ? standings.order[0] : NO_SEAT;
}

TournamentFigures tournament_recap_figures(const TournamentRecap *recap, int32_t seat)
{
    TournamentFigures figures = {.most = recap->after[0].chips[seat],
                                 .fewest = recap->after[0].chips[seat]};
    for (int32_t round = 1; round <= recap->lasted[seat]; round++) {
        const Money chips = recap->after[round].chips[seat];
        const Money gain = chips - recap->after[round - 1].chips[seat];
        figures.most = max64(figures.most, chips);
        figures.fewest = min64(figures.fewest, chips);
        figures.best_round = gain > figures.best_gain ? round : figures.best_round;
        figures.best_gain = max64(figures.best_gain, gain);
        figures.worst_loss = max64(figures.worst_loss, -gain);
        figures.rounds_led += leader_after(recap, round) == seat;
    }
    return figures;
}

/* The story. */

static Phrase round_name(const TournamentRecap *recap, int32_t round)
{
    return tournament_round_name(recap->game, &recap->tournament, round);
}

static LeadHistory winner_history(const TournamentRecap *recap)
{
    LeadHistory history = {.ahead_from = 1};
    for (int32_t round = 1; round < recap->tournament.played; round++) {
        const Standings standings = tournament_recap_standings(recap, round);
        lead_history_add(&history, round, -standings_lead(&standings, recap->tournament.winner));
    }
    return history;
}

static Phrase how_winner_won(const TournamentRecap *recap, const Voice *voice)
{
    const Tournament *const tournament = &recap->tournament;
    const char *const name = voice_name(voice, tournament->winner);
    const LeadHistory history = winner_history(recap);
    if (history.ahead_from == 1)
        return phrase(tournament->played == 1 ? _("%s needed only one try.")
                                              : _("%s led from start to finish."),
                      name);
    if (history.deficit == 0)
        return phrase(_("%1$s was never behind, and pulled clear for good in %2$s."), name,
                      round_name(recap, history.ahead_from).text);
    if (history.ahead_from == tournament->played)
        return phrase(_("%1$s was %2$s behind after %3$s, and snatched it at the very end."), name,
                      money_text(history.deficit).text,
                      round_name(recap, history.worst_round).text);
    return phrase(_("%1$s was %2$s behind after %3$s, and took the lead for good in %4$s."), name,
                  money_text(history.deficit).text, round_name(recap, history.worst_round).text,
                  round_name(recap, history.ahead_from).text);
}

static void add_extras(const TournamentRecap *recap, Story *story)
{
    const int32_t extras = recap->tournament.played - recap->tournament.length;
    if (extras > 0)
        story_add(story, INTEREST_HIGH,
                  phrase(PLURAL("The leaders were level at the end, and played %d more.",
                                "The leaders were level at the end, and played %d more.", extras),
                         extras)
                      .text);
}

/* Those left out of an extra round still had chips. */
static bool went_broke_in(const TournamentRecap *recap, const Setup *setup, int32_t seat,
                          int32_t round)
{
    return !tournament_is_in(&recap->tournament, seat) && recap->lasted[seat] == round &&
           recap->after[round].chips[seat] < setup->minimum;
}

static void add_first_out(const TournamentRecap *recap, const Voice *voice, Story *story)
{
    const Standings end = tournament_recap_standings(recap, story->rounds);
    const int32_t last = end.order[end.count - 1];
    const int32_t round = recap->lasted[last];
    int32_t count = 0;
    for (int32_t seat = 0; seat < end.count; seat++)
        count += went_broke_in(recap, voice->setup, seat, round);
    Phrase names = phrase_empty();
    for (int32_t seat = 0, index = 0; seat < end.count; seat++)
        if (went_broke_in(recap, voice->setup, seat, round))
            phrase_list(&names, voice_name(voice, seat), index++, count, _("and"));
    const Money most = tournament_recap_figures(recap, last).most;
    const Phrase when = round_name(recap, round);
    const Phrase words = count == 1 && most > voice->setup->bankroll
                             ? phrase(_("%1$s once had %2$s, but went broke in %3$s."), names.text,
                                      money_text(most).text, when.text)
                             : phrase(_("%1$s went broke in %2$s."), names.text, when.text);
    if (count > 0)
        story_add(story, INTEREST_FAIR, words.text);
}

static void add_biggest_win(const TournamentRecap *recap, const Voice *voice, Story *story)
{
    TournamentFigures best = {0};
    int32_t owner = NO_SEAT;
    for (int32_t seat = 0; seat < story->seats; seat++) {
        const TournamentFigures figures = tournament_recap_figures(recap, seat);
        if (figures.best_gain > best.best_gain) {
            best = figures;
            owner = seat;
        }
    }
    if (owner != NO_SEAT)
        story_add(story, INTEREST_FAIR,
                  phrase(_("Nobody won more at once than %1$s's %2$s in %3$s."),
                         voice_name(voice, owner), money_text(best.best_gain).text,
                         round_name(recap, best.best_round).text)
                      .text);
}

static void add_lead_changes(const TournamentRecap *recap, Story *story)
{
    int32_t changes = 0;
    for (int32_t round = 1, last = NO_SEAT; round <= story->rounds; round++) {
        const int32_t leader = leader_after(recap, round);
        changes += leader != NO_SEAT && last != NO_SEAT && leader != last;
        last = leader != NO_SEAT ? leader : last;
    }
    if (changes > 2)
        story_add(story, INTEREST_FAIR,
                  phrase(PLURAL("The lead changed hands %d time.",
                                "The lead changed hands %d times.", changes),
                         changes)
                      .text);
}

static void narrate(const void *notes, const Voice *voice, Story *story)
{
    const TournamentRecap *const recap = notes;
    const Tournament *const tournament = &recap->tournament;
    const Standings end = tournament_recap_standings(recap, tournament->played);
    *story = (Story){.seats = end.count,
                     .rounds = tournament->played,
                     .winner = tournament->winner,
                     .recap = recap,
                     .result = describe_match(NO_SEAT, voice)};
    if (story->winner != NO_SEAT)
        story->result =
            phrase(_("%1$s won the tournament by %2$s"), voice_name(voice, story->winner),
                   money_text(standings_lead(&end, story->winner)).text);
    story_add(
        story, INTEREST_HIGH,
        story->winner != NO_SEAT
            ? how_winner_won(recap, voice).text
            : phrase(_("%s finished level at the top."), standings_leaders(&end, voice).text).text);
    add_extras(recap, story);
    add_first_out(recap, voice, story);
    add_lead_changes(recap, story);
    add_biggest_win(recap, voice, story);
}

/* The figures. */

static void tell(const void *notes, const Voice *voice, Buffer *out)
{
    const TournamentRecap *const recap = notes;
    const int32_t played = recap->tournament.played;
    const Standings end = tournament_recap_standings(recap, played);
    for (int32_t i = 0; i < end.count; i++) {
        const int32_t seat = end.order[i];
        const TournamentFigures figures = tournament_recap_figures(recap, seat);
        Phrase line = phrase(_("Place %1$d: %2$s, with %3$s."), end.places[seat],
                             voice_name(voice, seat), money_text(end.chips[seat]).text);
        if (!tournament_is_in(&recap->tournament, seat))
            phrase_then(
                &line,
                phrase(_("Out after %s."), round_name(recap, recap->lasted[seat]).text).text);
        buffer_line(out, "%s", line.text);
        buffer_line(out,
                    _("  Highest %1$s, lowest %2$s, biggest win %3$s, biggest loss %4$s, in the "
                      "lead after %5$d of %6$d."),
                    money_text(figures.most).text, money_text(figures.fewest).text,
                    money_text(figures.best_gain).text, money_text(figures.worst_loss).text,
                    figures.rounds_led, played);
    }
    for (int32_t round = 1; round <= played; round++) {
        Standing standing = {0};
        for (int32_t seat = 0; seat < end.count; seat++)
            standing.scores[seat] = recap->after[round].chips[seat];
        buffer_line(out, _("After %1$s: %2$s."), round_name(recap, round).text,
                    describe_chips(&standing, voice).text);
    }
}

static void write_json(const void *notes, Json *json)
{
    const TournamentRecap *const recap = notes;
    const Tournament *const tournament = &recap->tournament;
    const Standings end = tournament_recap_standings(recap, tournament->played);
    json_index(json, "winner", tournament->winner);
    json_integer(json, "played", tournament->played);
    json_array(json, "players");
    for (int32_t seat = 0; seat < end.count; seat++) {
        const TournamentFigures figures = tournament_recap_figures(recap, seat);
        json_object(json, NULL);
        json_integer(json, "place", end.places[seat]);
        json_index(json, "out_after",
                   tournament_is_in(tournament, seat) ? -1 : recap->lasted[seat]);
        json_integer(json, "highest", figures.most);
        json_integer(json, "lowest", figures.fewest);
        json_integer(json, "biggest_win", figures.best_gain);
        json_integer(json, "biggest_loss", figures.worst_loss);
        json_integer(json, "led", figures.rounds_led);
        json_array(json, "chips");
        for (int32_t round = 0; round <= tournament->played; round++)
            json_integer(json, NULL, recap->after[round].chips[seat]);
        json_array_end(json);
        json_object_end(json);
    }
    json_array_end(json);
}

const RecapKind TOURNAMENT_RECAP = {.size = sizeof(TournamentRecap),
                                    .begin = begin,
                                    .hear = hear,
                                    .release = release,
                                    .narrate = narrate,
                                    .tell = tell,
                                    .json = write_json};
