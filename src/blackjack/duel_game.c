/* Head-to-head blackjack as a Game: how it is typed, told in words, written as JSON and simulated.
 */
#include "felt/blackjack/duel_player.h"
#include "felt/blackjack/duel_recap.h"
#include "felt/blackjack/hotkeys.h"
#include "felt/blackjack/options.h"
#include "felt/table/table.h"

#include <math.h>
#include <stdlib.h>

static const Command COMMANDS[] = {
    {VERB_DEAL, "", "", N_("deal the next round")},
    {VERB_HIT, "h y yes", "", N_("take one card")},
    {VERB_STAND, "s n no", "", N_("take no more cards")},
    {VERB_REMATCH, "", "", N_("start again, once a match is over")},
};

ADAPT_RULES(duel)

static int32_t turn(const void *state)
{
    const Duel *const duel = state;
    return duel->phase == DUEL_DECIDING || duel->phase == DUEL_DRAWING ? duel->turn : NO_SEAT;
}

static int64_t score(const void *state, int32_t seat)
{
    return ((const Duel *)state)->scores[seat];
}

static const Shoe *shoe(const void *state)
{
    return &((const Duel *)state)->deck;
}

static bool computer(const void *seen, const SolverContext *context, Action *action)
{
    const Duel *const duel = seen;
    const Skill skill = context->setup->seats.at[duel->turn].skill;
    if (duel->phase != DUEL_DECIDING || skill == SKILL_PERSON)
        return false;
    *action = action_by(duel->turn, duel_computer_move(duel, context));
    return true;
}

/* A Standing's detail is the round, plus this for each point of a match's target. */
#define DUEL_DETAIL_PER_POINT INT64_C(10000000000)

static int64_t detail(const void *state)
{
    const Duel *const duel = state;
    return duel->first_to * DUEL_DETAIL_PER_POINT + max32(duel->round, 1);
}

static bool secret(const void *state, Secret *own)
{
    const Duel *const duel = state;
    const Hand *const hand = &duel->hands[duel->turn];
    *own = (Secret){hand->cards[0], hand_total(hand)};
    return duel->hole && duel->phase == DUEL_DECIDING;
}

static bool has_secrets(const Setup *setup)
{
    return duel_rules(setup).hole;
}

Phrase duel_verdict(int32_t total, int32_t other)
{
    const int32_t high = max32(total, other);
    const int32_t low = min32(total, other);
    if (high == low)
        return phrase(high > BLACKJACK ? _("both bust with %d") : _("both have %d"), high);
    if (low > BLACKJACK)
        return phrase(_("both bust, but %d is nearer to 21"), low);
    if (high > BLACKJACK)
        return phrase(_("%1$d beats a bust %2$d"), low, high);
    return phrase(_("%1$d beats %2$d"), high, low);
}

static Phrase explained_verdict(int32_t total, int32_t other, DuelEnding ending)
{
    const int32_t low = min32(total, other);
    switch (ending) {
    case DUEL_BY_NATURAL: return phrase(_("a natural 21 beats %d"), low);
    case DUEL_NATURAL_TIED: return phrase(_("both have 21, and a natural is worth no more"));
    case DUEL_BY_FIVE_CARDS:
        return phrase(_("%1$d beats %2$d, which had to stop at five cards"), max32(total, other),
                      low);
    case DUEL_BY_EMPTY_DECK:
        /* TRANSLATORS: %s is "20 beats 18" or the like. */
        return phrase(_("%s, with no card left to draw"), duel_verdict(total, other).text);
    default: return duel_verdict(total, other);
    }
}

Phrase duel_round_reason(const Duel *duel)
{
    return explained_verdict(hand_total(&duel->hands[0]), hand_total(&duel->hands[1]),
                             duel_ending(duel));
}

/* Scripts read line mode's sentences, so those go by the totals alone. */
static Phrase verdict_of(const Event *judged, const Voice *voice)
{
    const int32_t high = max32(judged->number, judged->other);
    const int32_t low = min32(judged->number, judged->other);
    if (voice->medium != MEDIUM_SPEECH)
        return explained_verdict(high, low, (DuelEnding)judged->spot);
    return low > BLACKJACK && low != high
               ? phrase(_("both bust, and %1$d is nearer than %2$d"), low, high)
               : duel_verdict(high, low);
}

static Phrase score_text(const Voice *voice, int32_t first, int32_t second)
{
    /* Read aloud, "Player 1 1 : 0 Player 2" runs the names into the score. */
    if (voice->medium == MEDIUM_SPEECH)
        return phrase(_("%2$d for %1$s, and %4$d for %3$s"), voice_name(voice, 0), first,
                      voice_name(voice, 1), second);
    return phrase("%s %d : %d %s", voice_name(voice, 0), first, second, voice_name(voice, 1));
}

static Phrase describe(const Event *event, const Voice *voice)
{
    const char *const name = voice_name(voice, event->seat);
    if (duel_rules(voice->setup).hole && event->kind == EVENT_STOOD)
        return phrase(_("%1$s stands, showing %2$d"), name, event->number);
    if (duel_rules(voice->setup).hole && event->kind == EVENT_DREW)
        return phrase(_("%1$s draws %2$s, showing %3$d"), name,
                      card_in_sentence(event->card, voice).text, event->number);
    switch (event->kind) {
    case EVENT_ROUND: return phrase(_("Round %1$d: %2$s leads"), event->number, name);
    case EVENT_FIVE_CARDS:
        return phrase(voice->medium == MEDIUM_SPEECH ? _("%s has five cards")
                                                     : _("%s must stop at five cards"),
                      name);
    case EVENT_JUDGED: {
        const Phrase verdict = verdict_of(event, voice);
        return event->seat == NO_SEAT ? phrase(_("Nobody scores: %s"), verdict.text)
                                      : phrase(_("%1$s wins: %2$s"), name, verdict.text);
    }
    case EVENT_SCORE: {
        const Phrase score = score_text(voice, event->number, event->other);
        return voice->medium == MEDIUM_SPEECH ? phrase(_("The score is %s"), score.text) : score;
    }
    case EVENT_DECK_OUT:
        return phrase(event->number == 0 ? _("The deck has run out")
                                         : _("Too few cards are left to deal"));
    default: return describe_cards(event, voice);
    }
}

static Phrase summary(const Standing *standing, const Voice *voice)
{
    const Phrase score = phrase("%" PRId64 " : %" PRId64, standing->scores[0], standing->scores[1]);
    const Phrase round = phrase("%" PRId64, standing->detail % DUEL_DETAIL_PER_POINT);
    const int64_t target = standing->detail / DUEL_DETAIL_PER_POINT;
    if (target != NO_POINT_LIMIT)
        /* TRANSLATORS: the score, the two players, the points that win and the round. */
        return phrase(_("%1$s, %2$s v %3$s, first to %4$s, round %5$s"), score.text,
                      voice_name(voice, 0), voice_name(voice, 1), grouped(target).text, round.text);
    /* TRANSLATORS: the score, the two players and the round. */
    return phrase(_("%1$s, %2$s v %3$s, round %4$s"), score.text, voice_name(voice, 0),
                  voice_name(voice, 1), round.text);
}

/* "Ann has soft 18", or "Ann shows 8" while a card is face down. */
static Phrase holding(const Duel *duel, int32_t seat, const Voice *voice)
{
    const Hand hand = duel_hand_seen(duel, seat, voice->viewer);
    const bool hidden = hand.cards[0] == CARD_HIDDEN;
    return phrase(duel->stood[seat]
                      ? (hidden ? _("%1$s stands, showing %2$s") : _("%1$s stands on %2$s"))
                  : hidden              ? _("%1$s shows %2$s")
                  : hand_is_bust(&hand) ? _("%1$s has bust with %2$s")
                                        : C_("total", "%1$s has %2$s"),
                  voice_name(voice, seat), hand_total_text(&hand).text);
}

static Phrase hit_or_stand(const Duel *duel, const Voice *voice)
{
    const Hand hand = duel_hand_seen(duel, duel->turn, voice->viewer);
    if (duel_stand_wins(duel, voice->viewer))
        return phrase(_("%1$s, you have %2$s: stand to win."), voice_name(voice, duel->turn),
                      hand_total_text(&hand).text);
    return phrase(hand.cards[0] == CARD_HIDDEN ? _("%1$s, you show %2$s: hit or stand?")
                  : hand_is_bust(&hand)        ? _("%1$s, you have bust with %2$s: hit or stand?")
                                               : _("%1$s, you have %2$s: hit or stand?"),
                  voice_name(voice, duel->turn), hand_total_text(&hand).text);
}

/* What the next round is played for, where that is news. */
static Phrase stakes_of_round(const Duel *duel, const Voice *voice)
{
    const bool first = duel_has_match_point(duel, 0);
    const bool second = duel_has_match_point(duel, 1);
    if (duel->first_to == NO_POINT_LIMIT)
        return phrase_empty();
    if (duel->round == 0)
        return phrase(_("First to %s wins."), grouped(duel->first_to).text);
    if (first && second)
        return phrase(_("The next point wins the match."));
    return first || second ? phrase(_("%s has match point."), voice_name(voice, first ? 0 : 1))
                           : phrase_empty();
}

static Phrase invitation_to_deal(const Duel *duel, const Voice *voice)
{
    const Phrase deal = phrase(_("Deal round %1$d: %2$s leads."), duel->round + 1,
                               voice_name(voice, duel_leader(duel, duel->round + 1)));
    return sentences(stakes_of_round(duel, voice).text, deal.text);
}

static Phrase prompt(const void *state, const Voice *voice)
{
    const Duel *const duel = state;
    if (duel->phase == DUEL_OVER)
        return phrase(_("Final score: %s. A rematch?"),
                      score_text(voice, duel->scores[0], duel->scores[1]).text);
    if (duel->phase != DUEL_DECIDING)
        return invitation_to_deal(duel, voice);
    return phrase(C_("two sentences", "%1$s. %2$s"), holding(duel, 1 - duel->turn, voice).text,
                  hit_or_stand(duel, voice).text);
}

static void show(const void *state, const Voice *voice, Buffer *out)
{
    const Duel *const duel = state;
    const Standing standing = game_standing(&DUEL_GAME, state, DUEL_SEATS);
    buffer_add(out, "%s · %s\n", summary(&standing, voice).text,
               cards_left_text(duel->deck.left).text);
    for (int32_t seat = 0; seat < DUEL_SEATS && duel->round > 0; seat++) {
        const Hand hand = duel_hand_seen(duel, seat, voice->viewer);
        buffer_add(out, C_("a name and its meaning", "%1$s: %2$s\n"),
                   holding(duel, seat, voice).text, hand_text(&hand, voice).text);
    }
}

static void tell_hand(const void *seen, const Voice *voice, const SolverContext *context,
                      Buffer *out)
{
    (void)context;
    const Duel *const duel = seen;
    const int32_t seat = voice->viewer != NO_SEAT ? voice->viewer : duel->turn;
    const Hand hand = duel_hand_seen(duel, seat, voice->viewer);
    hand_tell(&hand, voice, seat, out);
}

static const Query QUERIES[] = {
    {"hand cards", N_("your cards"), "fact", tell_hand},
    {0},
};

static void state_json(const void *state, Json *json)
{
    const Duel *const duel = state;
    json_integer(json, "round", duel->round);
    json_integer(json, "cards_left", duel->deck.left);
    json_integer(json, "leader", duel_leader(duel, max32(duel->round, 1)));
    json_index(json, "winner", duel->phase == DUEL_OVER ? duel_match_leader(duel) : NO_SEAT);
    json_index(json, "first_to", duel->first_to != NO_POINT_LIMIT ? duel->first_to : -1);
}

static void seat_json(const void *state, int32_t seat, Json *json)
{
    const Duel *const duel = state;
    const Hand hand = duel_hand_seen(duel, seat, NO_SEAT);
    json_integer(json, "score", duel->scores[seat]);
    hand_json(&hand, json);
    json_bool(json, "stood", duel->stood[seat]);
    json_bool(json, "match_point", duel_has_match_point(duel, seat));
}

enum { MATCH_ROUNDS = 5, USUAL_DUEL_ROUNDS = 100000, DUEL_BLOCK_ROUNDS = 1000 };

static Played play_duel(const Batch *batch)
{
    Setup setup = *batch->setup;
    setup.seed = batch->seed;
    Table *const table = table_open(&DUEL_GAME, &setup);
    Duel *const duel = table->state;
    if (duel->first_to == NO_POINT_LIMIT)
        duel->round_limit = MATCH_ROUNDS;
    Played played = {0};
    while (batch_goes_on(batch, (int64_t)played.moments.rounds)) {
        if (duel->phase == DUEL_OVER)
            table_play(table, action_by(NO_SEAT, VERB_REMATCH));
        Action move = action_by(NO_SEAT, VERB_DEAL);
        while (!refused(table_play(table, move)) && table_computer_move(table, &move)) {
        }
        moments_add_cycle(&played.moments, 1,
                          duel_compare(hand_total(&duel->hands[0]), hand_total(&duel->hands[1])));
    }
    table_close(table);
    return played;
}

static Preparation prepare_duel(const Batch *batch)
{
    const Seat *const seats = batch->setup->seats.at;
    return (Preparation){
        .exact =
            seats[0].skill == seats[1].skill && seats[0].rival == seats[1].rival ? 0 : (double)NAN,
        .off_full_shoe = NAN};
}

static Phrase duel_conditions(const Batch *batch)
{
    const int32_t target = duel_rules(batch->setup).first_to;
    return target != NO_POINT_LIMIT ? phrase(_("Each match is first to %s."), grouped(target).text)
                                    : phrase_empty();
}

static const Simulation DUEL_SIMULATION = {UNIT_ROUND,        USUAL_DUEL_ROUNDS,
                                           DUEL_BLOCK_ROUNDS, .prepare = prepare_duel,
                                           .play = play_duel, .conditions = duel_conditions};

const Game DUEL_GAME = {
    .id = "blackjack",
    .family = &BLACKJACK_FAMILY,
    .title = N_("Blackjack"),
    .traits = TRAIT_CARDS | TRAIT_MATCH,
    .min_seats = DUEL_SEATS,
    .max_seats = DUEL_SEATS,
    .hotkeys = BLACKJACK_HOTKEYS,
    .options = &DUEL_OPTIONS,
    .odds = duel_odds,
    .recap = &DUEL_RECAP,
    .simulation = &DUEL_SIMULATION,
    .rules =
        {
            .state_size = sizeof(Duel),
            .start = start,
            .apply = apply,
            .legal = legal,
            .need = need,
            .turn = turn,
            .score = score,
            .shoe = shoe,
            .computer = computer,
            .free_cache = free,
            .detail = detail,
            .secret = secret,
            .conceal = duel_conceal,
            .has_secrets = has_secrets,
        },
    .words =
        {
            .commands = COMMANDS,
            .command_count = COUNT_OF(COMMANDS),
            .describe = describe,
            .prompt = prompt,
            .summary = summary,
            .show = show,
            .queries = QUERIES,
            .state_json = state_json,
            .seat_json = seat_json,
        },
    .coach =
        {
            .advise = duel_coach,
        },
};
