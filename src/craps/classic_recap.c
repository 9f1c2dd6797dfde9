#include "felt/craps/classic_recap.h"

#include <stdlib.h>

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

Phrase craps_recap_result(const CrapsRecap *recap, const Voice *voice)
{
    return recap->last.seat_count == 1 ? games_won(recap, 0, voice)
                                       : describe_match(craps_leader(&recap->last), voice);
}

Phrase craps_recap_longest(const CrapsRecap *recap, const Voice *voice)
{
    const CrapsHand *const hand = &recap->hands[recap->longest];
    return phrase(PLURAL("Longest hand: %1$s, %2$d roll in round %3$d.",
                         "Longest hand: %1$s, %2$d rolls in round %3$d.", hand->count),
                  voice_name(voice, hand->seat), hand->count,
                  (int32_t)(recap->longest / (size_t)recap->last.seat_count) + 1);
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
    buffer_line(out, "%s", as_sentence(craps_recap_result(recap, voice).text).text);
    for (int32_t seat = 0; seat < recap->last.seat_count; seat++)
        tell_games(recap, seat, voice, out);
    buffer_line(out, "%s", craps_recap_longest(recap, voice).text);
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++)
        buffer_line(out,
                    PLURAL("%1$d came %2$s time; the odds say %3$.1f.",
                           "%1$d came %2$s times; the odds say %3$.1f.", recap->totals[total]),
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

const RecapKind CRAPS_RECAP = {
    .size = sizeof(CrapsRecap), .hear = hear, .release = release, .tell = tell, .json = recap_json};
