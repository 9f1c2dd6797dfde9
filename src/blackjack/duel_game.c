/* Head-to-head blackjack as the table sees it: its commands, words and JSON. */
#include "beyond_play.h"
#include "felt/blackjack/duel_player.h"

#include <stdlib.h>

static const Command COMMANDS[] = {
    {VERB_DEAL, "", "", "deal the next round"},
    {VERB_HIT, "h y yes", "", "take one card"},
    {VERB_STAND, "s n no", "", "take no more cards"},
    {VERB_REMATCH, "", "", "start again, once a match is over"},
};

ADAPT_RULES(duel)

static int32_t turn(const void *state)
{
    const Duel *const duel = state;
    return duel->phase == DUEL_DECIDING || duel->phase == DUEL_DRAWING ? duel->turn : NO_SEAT;
}

static int64_t score(const void *state, int32_t seat)
{
    const Duel *const duel = state;
    return duel->scores[seat];
}

static const Shoe *shoe(const void *state)
{
    const Duel *const duel = state;
    return &duel->deck;
}

static bool computer(const void *state, const Mind *mind, Action *action)
{
    const Duel *const duel = state;
    const Skill skill = mind->setup->seats.at[duel->turn].skill;
    if (duel->phase != DUEL_DECIDING || skill == SKILL_PERSON)
        return false;
    const DuelView view = duel_view(duel);
    *action = action_by(duel->turn, duel_choose(&view, skill, mind));
    return true;
}

Phrase duel_verdict(int32_t total, int32_t other)
{
    const int32_t high = max32(total, other);
    const int32_t low = min32(total, other);
    if (high == low)
        return phrase("both %s %d", high > BLACKJACK ? "bust with" : "have", high);
    if (low > BLACKJACK)
        return phrase("both bust, and %d is nearer than %d", low, high);
    if (high > BLACKJACK)
        return phrase("%d beats a bust %d", low, high);
    return phrase("%d beats %d", high, low);
}

static Phrase score_text(const Voice *voice, int32_t first, int32_t second)
{
    return phrase("%s %d : %d %s", voice_name(voice, 0), first, second, voice_name(voice, 1));
}

static Phrase describe(const Event *event, const Voice *voice)
{
    const char *const name = voice_name(voice, event->seat);
    if (duel_rules(voice->setup).hole && event->kind == EVENT_STOOD)
        return phrase("%s stands, showing %d", name, event->number);
    if (duel_rules(voice->setup).hole && event->kind == EVENT_DREW)
        return phrase("%s draws %s, showing %d", name, card_in_sentence(event->card, voice).text,
                      event->number);
    switch (event->kind) {
    case EVENT_ROUND: return phrase("Round %d: %s leads", event->number, name);
    case EVENT_FIVE_CARDS: return phrase("%s has five cards", name);
    case EVENT_JUDGED:
        return phrase("%s %s: %s", event->seat == NO_SEAT ? "Nobody" : name,
                      event->seat == NO_SEAT ? "scores" : "wins",
                      duel_verdict(event->number, event->other).text);
    case EVENT_SCORE: return score_text(voice, event->number, event->other);
    case EVENT_DECK_OUT:
        return phrase("%s", event->number == 0 ? "The deck has run out"
                                               : "Too few cards are left to deal");
    default: return describe_cards(event, voice);
    }
}

static int64_t detail(const void *state)
{
    return max32(((const Duel *)state)->round, 1);
}

static Phrase summary(const Standing *standing, const Voice *voice)
{
    return phrase("%" PRId64 " : %" PRId64 ", %s v %s, round %" PRId64, standing->scores[0],
                  standing->scores[1], voice_name(voice, 0), voice_name(voice, 1),
                  standing->detail);
}

/* "has soft 18", or "shows 8" while a card is face down. */
static Phrase holding(const Duel *duel, int32_t seat, const Voice *voice, bool second_person)
{
    const Hand hand = duel_hand_seen(duel, seat, voice->viewer);
    const char *verb = second_person ? "have" : "has";
    if (hand.cards[0] == CARD_HIDDEN)
        verb = second_person ? "show" : "shows";
    else if (hand_is_bust(&hand))
        verb = second_person ? "have bust with" : "has bust with";
    if (duel->stood[seat])
        verb = hand.cards[0] == CARD_HIDDEN ? "stands, showing" : "stands on";
    return phrase("%s %s", verb, hand_total_text(&hand).text);
}

static Phrase prompt(const void *state, const Voice *voice)
{
    const Duel *const duel = state;
    if (duel->phase == DUEL_OVER)
        return phrase("Final score: %s. A rematch?",
                      score_text(voice, duel->scores[0], duel->scores[1]).text);
    if (duel->phase != DUEL_DECIDING)
        return phrase("Deal round %d: %s leads.", duel->round + 1,
                      voice_name(voice, duel_leader(duel, duel->round + 1)));
    const int32_t other = 1 - duel->turn;
    return phrase("%s %s. %s, you %s: hit or stand?", voice_name(voice, other),
                  holding(duel, other, voice, false).text, voice_name(voice, duel->turn),
                  holding(duel, duel->turn, voice, true).text);
}

static void show(const void *state, const Voice *voice, Buffer *out)
{
    const Duel *const duel = state;
    const Standing standing = game_standing(&DUEL_GAME, state, DUEL_SEATS);
    buffer_add(out, "%s; %s left\n", summary(&standing, voice).text,
               counted(duel->deck.left, "card").text);
    for (int32_t seat = 0; seat < DUEL_SEATS && duel->round > 0; seat++) {
        const Hand hand = duel_hand_seen(duel, seat, voice->viewer);
        buffer_add(out, "%s %s: %s\n", voice_name(voice, seat),
                   holding(duel, seat, voice, false).text, hand_text(&hand, voice).text);
    }
}

static void state_json(const void *state, Json *json)
{
    const Duel *const duel = state;
    json_integer(json, "round", duel->round);
    json_integer(json, "cards_left", duel->deck.left);
    json_integer(json, "leader", duel_leader(duel, max32(duel->round, 1)));
    json_index(json, "winner", duel->phase == DUEL_OVER ? duel_match_leader(duel) : NO_SEAT);
}

static void seat_json(const void *state, int32_t seat, Json *json)
{
    const Duel *const duel = state;
    const Hand hand = duel_hand_seen(duel, seat, NO_SEAT);
    json_integer(json, "score", duel->scores[seat]);
    hand_json(&hand, json);
    json_bool(json, "stood", duel->stood[seat]);
}

static bool advise(const void *state, const Mind *mind, Advice *advice)
{
    const Duel *const duel = state;
    if (duel->phase != DUEL_DECIDING)
        return false;
    const DuelView view = duel_view(duel);
    duel_advise(&view, duel->turn, mind->memory, advice);
    return true;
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

static void conceal(void *state, int32_t viewer)
{
    Duel *const duel = state;
    for (int32_t seat = 0; seat < DUEL_SEATS && duel->hole && !duel_is_judged(duel); seat++)
        if (seat != viewer || seat != duel->turn)
            hand_conceal(&duel->hands[seat], 0, &duel->deck);
}

DEFINE_HOUSE_RULES(DuelRules, DUEL_RULES);

const Game DUEL_GAME = {
    .id = "blackjack",
    .family = "blackjack",
    .title = "Blackjack",
    .traits = TRAIT_CARDS | TRAIT_MATCH,
    .min_seats = DUEL_SEATS,
    .max_seats = DUEL_SEATS,
    .commands = COMMANDS,
    .command_count = COUNT_OF(COMMANDS),
    .rules = HOUSE_RULES,
    .rule_count = COUNT_OF(HOUSE_RULES),
    .state_size = sizeof(Duel),
    .start = start,
    .apply = apply,
    .legal = legal,
    .need = need,
    .turn = turn,
    .score = score,
    .shoe = shoe,
    .computer = computer,
    .forget = free,
    .describe = describe,
    .prompt = prompt,
    .detail = detail,
    .summary = summary,
    .show = show,
    .state_json = state_json,
    .seat_json = seat_json,
    .advise = advise,
    .secret = secret,
    .conceal = conceal,
    .has_secrets = has_secrets,
    .odds = duel_odds,
    .simulation = &DUEL_SIMULATION,
};
