#include "felt/craps/classic_recap.h"

#include <stdlib.h>
#include <string.h>

static void add_roll(CrapsRecap *recap, int32_t total)
{
    recap->rolls = grow(recap->rolls, &recap->roll_capacity, recap->roll_count + 1, 1);
    recap->rolls[recap->roll_count++] = (uint8_t)total;
    recap->totals[total]++;
}

static void add_hand(CrapsRecap *recap, int32_t seat, bool won)
{
    const size_t index = recap->hand_count++;
    recap->hands = grow(recap->hands, &recap->hand_capacity, index + 1, sizeof *recap->hands);
    CrapsHand *const hands = recap->hands;
    const size_t first = index > 0 ? hands[index - 1].first + (size_t)hands[index - 1].count : 0;
    hands[index] = (CrapsHand){first, (int32_t)(recap->roll_count - first), seat, won};
    if (hands[index].count > hands[recap->longest].count)
        recap->longest = index;
}

static void hear(void *context, const void *state, Action action, const Events *events)
{
    CrapsRecap *const recap = context;
    recap->last = *(const Craps *)state;
    if (action.verb != VERB_DICE || recap->last.round_limit == NO_ROUND_LIMIT)
        return;
    add_roll(recap, dice_total(action.dice));
    for (const Event *event = events->at; event < events->at + events->count; event++)
        if (event_is_result(event))
            add_hand(recap, event->seat, event->kind == EVENT_WON);
}

static void release(void *context)
{
    CrapsRecap *const recap = context;
    free(recap->rolls);
    free(recap->hands);
}

static Phrase games_won(const CrapsRecap *recap, int32_t seat, const Voice *voice)
{
    return phrase(PLURAL("%1$s won %2$d of %3$d game", "%1$s won %2$d of %3$d games",
                         recap->last.round_limit),
                  voice_name(voice, seat), (int32_t)recap->last.wins[seat],
                  recap->last.round_limit);
}

static int32_t round_of(const CrapsRecap *recap, size_t hand)
{
    return (int32_t)(hand / (size_t)recap->last.seat_count) + 1;
}

/* The story. It gives nobody credit or blame, since craps has no decisions. */

enum { TELLING_ROLLS = 5 };

static bool scored(const void *context, int32_t seat, int32_t round)
{
    return craps_recap_hand(context, seat, round)->won;
}

/* The game after which the winner could not be caught. */
static size_t deciding_hand(const CrapsRecap *recap, int32_t winner)
{
    int32_t losses[MAX_SEATS] = {0};
    int32_t wins = 0;
    for (size_t i = 0; i + 1 < recap->hand_count; i++) {
        const CrapsHand *const hand = &recap->hands[i];
        losses[hand->seat] += !hand->won;
        wins += hand->won && hand->seat == winner;
        bool is_safe = true;
        for (int32_t seat = 0; seat < recap->last.seat_count; seat++)
            is_safe &= seat == winner || wins > recap->last.round_limit - losses[seat];
        if (is_safe)
            return i;
    }
    return recap->hand_count - 1;
}

static Phrase ending_text(const CrapsRecap *recap, int32_t winner, const Voice *voice)
{
    const size_t index = winner != NO_SEAT ? deciding_hand(recap, winner) : recap->hand_count - 1;
    const CrapsHand *const hand = &recap->hands[index];
    const char *const at_once = hand->won ? _("%1$s rolled %2$d and won on the spot")
                                          : _("%1$s rolled %2$d and lost on the spot");
    const char *const on_point =
        hand->won ? _("%1$s needed %2$d and got it") : _("%1$s needed %2$d but rolled 7");
    const Phrase roll = phrase(hand->count == 1 ? at_once : on_point, voice_name(voice, hand->seat),
                               recap->rolls[hand->first]);
    return index == recap->hand_count - 1 ? phrase(_("In the very last game, %s."), roll.text)
                                          : phrase(_("It was settled in round %1$d, when %2$s."),
                                                   round_of(recap, index), roll.text);
}

static Phrase run_text(const CrapsRecap *recap, const char *name)
{
    int32_t best = 0;
    int32_t run = 0;
    for (size_t i = 0; i < recap->hand_count; i++) {
        run = recap->hands[i].won ? run + 1 : 0;
        best = max32(best, run);
    }
    if (best > 1)
        return phrase(_("%1$s had a run of %2$d wins in a row."), name, best);
    return phrase(best == 0 ? _("The dice were not kind to %s.")
                            : _("The dice gave %s something to cheer."),
                  name);
}

static void narrate(const void *context, const Voice *voice, Story *story)
{
    const CrapsRecap *const recap = context;
    const Craps *const craps = &recap->last;
    const bool is_alone = craps->seat_count == 1;
    *story = (Story){.seats = craps->seat_count,
                     .rounds = craps->round_limit,
                     .winner = is_alone ? NO_SEAT : craps_leader(craps),
                     .recap = recap,
                     .scored = scored};
    memcpy(story->scores, craps->wins, sizeof story->scores);
    story->result = is_alone ? games_won(recap, 0, voice) : story_result(story, voice);
    if (is_alone)
        story_add(story, INTEREST_HIGH, run_text(recap, voice_name(voice, 0)).text);
    else if (craps->round_limit > craps->rounds)
        story_add(story, INTEREST_HIGH,
                  phrase(_("The lead was tied after round %1$d, and %2$s won the play-off."),
                         craps->rounds, voice_name(voice, story->winner))
                      .text);
    else
        story_add_lead(story, voice);
    const CrapsHand *const longest = &recap->hands[recap->longest];
    if (longest->count >= TELLING_ROLLS)
        story_add(story, INTEREST_FAIR,
                  phrase(longest->won ? _("%1$s rolled %2$d times in round %3$d, and won at last.")
                                      : _("%1$s rolled %2$d times in round %3$d, only to lose."),
                         voice_name(voice, longest->seat), longest->count,
                         round_of(recap, recap->longest))
                      .text);
    story_add(story, INTEREST_HIGH, ending_text(recap, story->winner, voice).text);
    story_add(story, INTEREST_SLIGHT, _("It was all luck, and the dice start afresh next time."));
}

/* The figures. */

Phrase craps_recap_longest(const CrapsRecap *recap, const Voice *voice)
{
    const CrapsHand *const hand = &recap->hands[recap->longest];
    return phrase(PLURAL("The longest game was %1$s's %2$d roll in round %3$d.",
                         "The longest game was %1$s's %2$d rolls in round %3$d.", hand->count),
                  voice_name(voice, hand->seat), hand->count, round_of(recap, recap->longest));
}

static void tell_games(const CrapsRecap *recap, int32_t seat, const Voice *voice, Buffer *out)
{
    if (recap->last.seat_count > 1)
        buffer_line(out, "%s", as_sentence(games_won(recap, seat, voice).text).text);
    for (int32_t round = 0; round < recap->last.round_limit; round++) {
        const CrapsHand *const hand = craps_recap_hand(recap, seat, round);
        Phrase rolls = phrase_empty();
        for (int32_t i = 0; i < hand->count; i++)
            phrase_item(&rolls, phrase("%d", recap->rolls[hand->first + (size_t)i]).text);
        buffer_line(out, hand->won ? _("Round %1$d, won: %2$s.") : _("Round %1$d, lost: %2$s."),
                    round + 1, rolls.text);
    }
}

static void tell(const void *context, const Voice *voice, Buffer *out)
{
    const CrapsRecap *const recap = context;
    for (int32_t seat = 0; seat < recap->last.seat_count; seat++)
        tell_games(recap, seat, voice, out);
    buffer_line(out, "%s", craps_recap_longest(recap, voice).text);
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++)
        buffer_line(out,
                    PLURAL("%1$d came %2$s time; the average is %3$.1f.",
                           "%1$d came %2$s times; the average is %3$.1f.", recap->totals[total]),
                    total, grouped(recap->totals[total]).text, craps_recap_due(recap, total));
}

static void hand_json(const CrapsRecap *recap, const CrapsHand *hand, Json *json)
{
    json_object(json, NULL);
    json_integer(json, "seat", hand->seat);
    json_bool(json, "won", hand->won);
    json_array(json, "rolls");
    for (int32_t i = 0; i < hand->count; i++)
        json_integer(json, NULL, recap->rolls[hand->first + (size_t)i]);
    json_array_end(json);
    json_object_end(json);
}

static void recap_json(const void *context, Json *json)
{
    const CrapsRecap *const recap = context;
    json_index(json, "winner", craps_leader(&recap->last));
    json_array(json, "games");
    for (size_t i = 0; i < recap->hand_count; i++)
        hand_json(recap, &recap->hands[i], json);
    json_array_end(json);
    json_integer(json, "longest", (int64_t)recap->longest);
    json_array(json, "totals");
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++) {
        json_object(json, NULL);
        json_integer(json, "total", total);
        json_integer(json, "count", recap->totals[total]);
        json_real(json, "expected", craps_recap_due(recap, total));
        json_object_end(json);
    }
    json_array_end(json);
    json_array(json, "players");
    for (int32_t seat = 0; seat < recap->last.seat_count; seat++) {
        json_object(json, NULL);
        json_integer(json, "wins", recap->last.wins[seat]);
        json_object_end(json);
    }
    json_array_end(json);
}

const RecapKind CRAPS_RECAP = {.size = sizeof(CrapsRecap),
                               .hear = hear,
                               .release = release,
                               .narrate = narrate,
                               .tell = tell,
                               .json = recap_json};
