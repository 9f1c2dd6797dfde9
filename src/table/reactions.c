#include "felt/table/reactions.h"

#include "felt/base/rng.h"

#include <string.h>

enum {
    ALWAYS = 100,
    ROLLS_OF_QUIET = 3,      /* After a remark at a dice table. With cards it is one round. */
    ROUNDS_REMEMBERED = 150, /* At a table that has no matches. */
    BIG_BETS_IN_BANKROLL = 5,
    BEST_TOTAL = 21,
};

/* Keeps the choice of remarks apart from every other use of the seed. */
#define REMARK_STREAM UINT64_C(0x72656d61726b73)

/* For each occasion, the seats that may speak of it. */
typedef struct Occasions {
    SeatSet of[OCCASION_COUNT];
} Occasions;

const char *mood_token(Mood mood)
{
    static const char *const tokens[MOOD_COUNT] = {"calm", "pleased", "smug", "worried", "beaten"};
    return tokens[mood];
}

/* Choosing a remark. */

static uint32_t percent_spoken_of(Occasion occasion)
{
    return occasion <= OCCASION_LAST_ROUND ? ALWAYS : occasion <= OCCASION_YOU_BUST ? 65 : 45;
}

static bool speak(Reactions *reactions, int32_t seat, Occasion occasion, Rng *rng)
{
    Remarks remarks;
    remarks_load(reactions->setup->seats.at[seat].rival->id, &remarks);
    const uint32_t met = remark_needs_met(reactions->game, reactions->setup);
    int32_t chosen = -1;
    uint32_t best = 0;
    for (int32_t i = 0; i < remarks.count; i++) {
        const Remark *const remark = &remarks.at[i];
        if (remark->occasion != occasion || (remark->needs & ~met) != 0 ||
            (reactions->said[seat] >> i & 1U) != 0)
            continue;
        const bool is_fresh = (reactions->said_before[seat] >> i & 1U) == 0;
        const uint32_t rank = 1 + rng_below(rng, 1000) + (is_fresh ? 1000 : 0);
        if (rank > best) {
            best = rank;
            chosen = i;
        }
    }
    if (chosen < 0) {
        reactions->spent[seat] |= 1U << occasion;
        return false;
    }
    reactions->said[seat] |= UINT64_C(1) << chosen;
    reactions->speaker = seat;
    reactions->remark = remarks.at[chosen];
    reactions->is_new = true;
    reactions->spoke_in = reactions->round - (occasion == OCCASION_HELLO);
    return true;
}

static void let_one_speak(Reactions *reactions, const Occasions *occasions)
{
    const int32_t count = reactions->setup->seats.count;
    const int32_t quiet = game_has(reactions->game, TRAIT_DICE) ? ROLLS_OF_QUIET : 1;
    Rng rng =
        rng_seeded(rng_stream_seed(reactions->setup->seed ^ REMARK_STREAM, reactions->actions));
    const uint32_t reluctance =
        reactions->round - reactions->spoke_in < quiet ? ALWAYS - 1 : rng_below(&rng, ALWAYS);
    const int32_t first = (int32_t)rng_below(&rng, (uint32_t)count);
    for (Occasion occasion = 0; occasion < OCCASION_COUNT; occasion++)
        for (int32_t i = 0; i < count && reluctance < percent_spoken_of(occasion); i++) {
            const int32_t seat = (first + i) % count;
            if (seats_have(occasions->of[occasion] & reactions->rivals, seat) &&
                (reactions->spent[seat] >> occasion & 1U) == 0 &&
                speak(reactions, seat, occasion, &rng))
                return;
        }
}

static void forget_remarks(Reactions *reactions)
{
    memcpy(reactions->said_before, reactions->said, sizeof reactions->said);
    memset(reactions->said, 0, sizeof reactions->said);
    memset(reactions->spent, 0, sizeof reactions->spent);
}

/* The first rival is the host. */
static void greet(Reactions *reactions)
{
    const SeatSet host = reactions->rivals & (~reactions->rivals + 1);
    let_one_speak(reactions, &(Occasions){.of[OCCASION_HELLO] = host});
}

Reactions reactions_start(const Game *game, const Setup *setup)
{
    Reactions reactions = {.speaker = NO_SEAT, .game = game, .setup = setup, .leader = NO_SEAT};
    for (int32_t seat = 0; seat < setup->seats.count; seat++)
        reactions.rivals |= (SeatSet)(setup->seats.at[seat].rival != NULL) << seat;
    if (reactions.rivals != 0)
        greet(&reactions);
    return reactions;
}

/* Finding the occasions. */

/* What befalls a rival is its own to speak of, and what befalls a person is any rival's. */
static void note(const Reactions *reactions, int32_t seat, Occasion own, Occasion yours,
                 Occasions *occasions)
{
    occasions->of[own] |= 1U << seat;
    if (reactions->setup->seats.at[seat].skill == SKILL_PERSON)
        occasions->of[yours] = ~reactions->out;
}

static void note_bust(Reactions *reactions, int32_t seat, Occasions *occasions)
{
    reactions->moods[seat] = MOOD_WORRIED;
    note(reactions, seat, OCCASION_BUST, OCCASION_YOU_BUST, occasions);
}

static void note_blackjack(Reactions *reactions, int32_t seat, Occasions *occasions)
{
    reactions->moods[seat] = MOOD_SMUG;
    note(reactions, seat, OCCASION_BLACKJACK, OCCASION_YOU_BLACKJACK, occasions);
}

/* A hand with a hidden card is known to be bust, or a blackjack, only now. */
static void hear_judgement(Reactions *reactions, const Event *event, Occasions *occasions)
{
    const int32_t totals[] = {event->number, event->other};
    reactions->has_results = true;
    for (int32_t seat = 0; seat < COUNT_OF(totals); seat++) {
        reactions->gains[seat] = event->seat == NO_SEAT ? 0 : event->seat == seat ? 1 : -1;
        if (totals[seat] > BEST_TOTAL)
            note_bust(reactions, seat, occasions);
        else if (totals[seat] == BEST_TOTAL && !seats_have(reactions->drew, seat))
            note_blackjack(reactions, seat, occasions);
    }
}

static void hear_roll(const Reactions *reactions, const Event *event, Occasions *occasions)
{
    const int32_t total = dice_total(event->dice);
    if (total == 7 || (total == 11 && event->number == 0))
        occasions->of[event->number == 0 ? OCCASION_NATURAL : OCCASION_SEVEN_OUT] = ~reactions->out;
}

static void hear_seat(Reactions *reactions, const Event *event, Occasions *occasions)
{
    const Setup *const setup = reactions->setup;
    const int32_t seat = event->seat;
    switch (event->kind) {
    case EVENT_ROLLED: hear_roll(reactions, event, occasions); break;
    case EVENT_POINT: occasions->of[OCCASION_NATURAL] = 0; break; /* Crapless, on an 11. */
    case EVENT_DREW: reactions->drew |= 1U << seat; break;
    case EVENT_BUST: note_bust(reactions, seat, occasions); break;
    case EVENT_NATURAL: note_blackjack(reactions, seat, occasions); break;
    case EVENT_BET:
        if (event->stake >= setup->bankroll / BIG_BETS_IN_BANKROLL && event->stake > setup->minimum)
            note(reactions, seat, OCCASION_BIG_BET, OCCASION_YOU_BIG_BET, occasions);
        break;
    case EVENT_WON:
    case EVENT_LOST:
    case EVENT_PUSHED:
        reactions->has_results = true;
        reactions->gains[seat] +=
            game_has(reactions->game, TRAIT_CHIPS) ? event->amount : event_result_sign(event);
        break;
    case EVENT_OUT:
        reactions->out |= 1U << seat;
        reactions->moods[seat] = MOOD_BEATEN;
        occasions->of[OCCASION_OUT] |= 1U << seat;
        break;
    default: break;
    }
}

/* NO_SEAT if the lead is shared, or there is no match to lead. */
static int32_t sole_leader(const Reactions *reactions, const void *state)
{
    const int32_t count = reactions->setup->seats.count;
    const Standing standing = game_standing(reactions->game, state, count);
    int32_t leader = NO_SEAT;
    int64_t best = 0;
    for (int32_t seat = 0; seat < count; seat++)
        if (standing.scores[seat] >= best && !seats_have(reactions->out, seat)) {
            leader = standing.scores[seat] > best ? seat : NO_SEAT;
            best = standing.scores[seat];
        }
    return game_is_match(reactions->game, reactions->setup) ? leader : NO_SEAT;
}

static void hear_results(Reactions *reactions, const void *state, Occasions *occasions)
{
    const int32_t leader = sole_leader(reactions, state);
    for (int32_t seat = 0; seat < reactions->setup->seats.count; seat++) {
        const Money gain = reactions->gains[seat];
        reactions->gains[seat] = 0;
        if (seats_have(reactions->out, seat))
            continue;
        reactions->moods[seat] = gain > 0 ? (seat == leader ? MOOD_SMUG : MOOD_PLEASED)
                                 : gain < 0 && seat != leader ? MOOD_WORRIED
                                                              : MOOD_CALM;
        if (gain > 0)
            note(reactions, seat, OCCASION_WON, OCCASION_YOU_WON, occasions);
        else if (gain < 0)
            note(reactions, seat, OCCASION_LOST, OCCASION_YOU_LOST, occasions);
    }
    if (leader != NO_SEAT && leader != reactions->leader) {
        reactions->moods[leader] = MOOD_SMUG;
        occasions->of[OCCASION_AHEAD] = 1U << leader;
        if (reactions->leader != NO_SEAT && !seats_have(reactions->out, reactions->leader)) {
            reactions->moods[reactions->leader] = MOOD_WORRIED;
            occasions->of[OCCASION_BEHIND] = 1U << reactions->leader;
        }
        reactions->leader = leader;
    }
    if (reactions->spoke_in < reactions->round) /* It may no longer be true. */
        reactions->speaker = NO_SEAT;
    reactions->has_results = false;
    reactions->drew = 0;
}

/* It is all that is left to speak of. */
static Occasions hear_ending(Reactions *reactions, const Event *ending)
{
    Occasions occasions = {0};
    for (int32_t seat = 0; seat < reactions->setup->seats.count; seat++) {
        const bool has_won = seat == ending->seat;
        const bool has_lost =
            ending->seat != NO_SEAT ? !has_won : seats_have((SeatSet)ending->other, seat);
        reactions->moods[seat] = has_won ? MOOD_SMUG : has_lost ? MOOD_BEATEN : MOOD_CALM;
        occasions.of[has_won    ? OCCASION_CHAMPION
                     : has_lost ? OCCASION_DEFEATED
                                : OCCASION_DRAW] |= 1U << seat;
    }
    reactions->speaker = NO_SEAT;
    return occasions;
}

static void hear_rematch(Reactions *reactions)
{
    memset(reactions->moods, 0, sizeof reactions->moods);
    reactions->speaker = reactions->leader = NO_SEAT;
    reactions->out = 0;
    forget_remarks(reactions);
    greet(reactions);
}

/* One hand may be settled while others are still to be played. */
static bool is_between_rounds(const Game *game, const void *state)
{
    const VerbSet in_play =
        verb_bit(VERB_STAND) | verb_bit(VERB_DECLINE) | verb_bit(VERB_SURRENDER);
    return game->rules.need(state) == NEED_PLAYER && (game->rules.legal(state) & in_play) == 0;
}

void reactions_hear(Reactions *reactions, const void *state, const Events *events)
{
    if (reactions->rivals == 0)
        return;
    const Game *const game = reactions->game;
    reactions->actions++;
    reactions->is_new = false;
    Occasions occasions = {0};
    const Event *ending = NULL;
    bool ends_round = false;
    for (const Event *event = events->at; event < events->at + events->count; event++) {
        ends_round |= event->kind == EVENT_ROLLED || event->kind == EVENT_JUDGED;
        if (event->kind == EVENT_REMATCH)
            hear_rematch(reactions);
        else if (event->kind == EVENT_JUDGED)
            hear_judgement(reactions, event, &occasions);
        else if (event->kind == EVENT_MATCH_OVER)
            ending = event;
        else if (event->seat >= 0)
            hear_seat(reactions, event, &occasions);
    }
    ends_round = ends_round || (reactions->has_results && is_between_rounds(game, state));
    if (ends_round && reactions->has_results)
        hear_results(reactions, state, &occasions);
    const Tournament *const tournament = game_tournament(game, state);
    if (ends_round && tournament != NULL && tournament->played == tournament->length - 1)
        occasions.of[OCCASION_LAST_ROUND] = ~reactions->out;
    if (reactions->speaker != NO_SEAT) /* A computer bets before the last remark has been read. */
        occasions.of[OCCASION_BIG_BET] = 0;
    if (ending != NULL)
        occasions = hear_ending(reactions, ending);
    let_one_speak(reactions, &occasions);
    reactions->round += ends_round;
    if (ends_round && reactions->round % ROUNDS_REMEMBERED == 0 &&
        !game_is_match(game, reactions->setup))
        forget_remarks(reactions);
}
