#include "felt/blackjack/duel.h"

static void begin_match(Duel *duel, DuelRules rules, int32_t first_leader)
{
    *duel = (Duel){.round_limit = rules.first_to != NO_POINT_LIMIT ? NO_ROUND_LIMIT : rules.rounds,
                   .first_to = rules.first_to,
                   .hole = rules.hole,
                   .first_leader = first_leader};
    shoe_fill(&duel->deck, 1);
}

void duel_start(Duel *duel, const Setup *setup)
{
    begin_match(duel, duel_rules(setup), 0);
}

int32_t duel_leader(const Duel *duel, int32_t round)
{
    return (duel->first_leader + round + 1) % DUEL_SEATS;
}

int32_t duel_compare(int32_t total, int32_t other)
{
    /* Any bust ranks below any other hand, and a nearer bust above a farther one. */
    const int32_t rank = total > BLACKJACK ? -total : total;
    const int32_t other_rank = other > BLACKJACK ? -other : other;
    return (rank > other_rank) - (rank < other_rank);
}

static int32_t seat_ahead(int32_t first_seats_lead)
{
    return first_seats_lead > 0 ? 0 : first_seats_lead < 0 ? 1 : NO_SEAT;
}

int32_t duel_round_winner(const Duel *duel)
{
    return seat_ahead(duel_compare(hand_total(&duel->hands[0]), hand_total(&duel->hands[1])));
}

int32_t duel_match_leader(const Duel *duel)
{
    return seat_ahead(duel->scores[0] - duel->scores[1]);
}

bool duel_is_judged(const Duel *duel)
{
    return duel->round > 0 && (duel->phase == DUEL_BETWEEN_ROUNDS || duel->phase == DUEL_OVER);
}

bool duel_has_match_point(const Duel *duel, int32_t seat)
{
    if (duel->phase == DUEL_OVER)
        return false;
    if (duel->first_to != NO_POINT_LIMIT)
        return duel->scores[seat] == duel->first_to - 1;
    const bool between = duel->phase == DUEL_BETWEEN_ROUNDS || duel->phase == DUEL_SHUFFLING;
    const int32_t undecided = duel->round_limit - duel->round + (between ? 0 : 1);
    const int32_t lead = duel->scores[seat] - duel->scores[1 - seat];
    return duel->round_limit != NO_ROUND_LIMIT && (lead == undecided || lead == undecided - 1);
}

static bool shuffle_is_due(const Duel *duel)
{
    return duel->phase == DUEL_BETWEEN_ROUNDS &&
           (duel->round == 0 ||
            (duel->first_to != NO_POINT_LIMIT && duel->deck.left < DUEL_ROUND_CARDS));
}

Hand duel_hand_seen(const Duel *duel, int32_t seat, int32_t viewer)
{
    const bool hidden = duel->hole && seat != viewer && !duel_is_judged(duel);
    return hidden ? hand_hiding(&duel->hands[seat], 0) : duel->hands[seat];
}

Need duel_need(const Duel *duel)
{
    switch (duel->phase) {
    case DUEL_SHUFFLING: return NEED_SHUFFLE;
    case DUEL_DEALING:
    case DUEL_DRAWING: return NEED_CARD;
    case DUEL_REVEALING: return NEED_REVEAL;
    default: return NEED_PLAYER;
    }
}

static Refusal check(const Duel *duel, Action action)
{
    if (duel_need(duel) != NEED_PLAYER || verb_is_chance(action.verb))
        return chance_check(duel_need(duel), &duel->deck, &action);
    if (duel->phase == DUEL_OVER)
        return accept_if(action.verb == VERB_REMATCH, N_("The match is over: rematch, or leave."));
    switch (action.verb) {
    case VERB_DEAL:
        return accept_if(duel->phase == DUEL_BETWEEN_ROUNDS,
                         N_("The cards are already dealt: hit or stand."));
    case VERB_HIT:
    case VERB_STAND:
        if (duel->phase != DUEL_DECIDING)
            return refuse(N_("No hand is in play: deal first."));
        return accept_if(action.seat == duel->turn, N_("It is the other player's turn."));
    case VERB_REMATCH: return refuse(N_("The match is not over yet."));
    default: return refuse(N_("That is not a move in head-to-head blackjack."));
    }
}

VerbSet duel_legal(const Duel *duel)
{
    VerbSet legal = 0;
    for (Verb verb = VERB_ROLL; verb < VERB_COUNT; verb++)
        if (!refused(check(duel, action_by(duel->turn, verb))))
            legal |= verb_bit(verb);
    return legal;
}

static int32_t shown_total(const Duel *duel, int32_t seat)
{
    const Hand seen = duel_hand_seen(duel, seat, NO_SEAT);
    return hand_total(&seen);
}

bool duel_hand_must_stop(const Hand *hand, bool hole)
{
    /* Stopping a hand at 21 would give its hidden card away. */
    return hand->count == DUEL_CARD_LIMIT || (!hole && hand_must_stop(hand));
}

static bool is_finished(const Duel *duel, int32_t seat)
{
    return duel->stood[seat] || duel_hand_must_stop(&duel->hands[seat], duel->hole);
}

bool duel_stand_wins(const Duel *duel, int32_t viewer)
{
    const int32_t other = 1 - duel->turn;
    const Hand mine = duel_hand_seen(duel, duel->turn, viewer);
    const Hand theirs = duel_hand_seen(duel, other, viewer);
    if (duel->phase != DUEL_DECIDING || mine.cards[0] == CARD_HIDDEN)
        return false;
    if (theirs.cards[0] == CARD_HIDDEN) /* It is worth at least 1, and a bust only gets worse. */
        return theirs.points.hard >= BLACKJACK &&
               duel_compare(hand_total(&mine), theirs.points.hard + 1) > 0;
    return is_finished(duel, other) && duel_compare(hand_total(&mine), hand_total(&theirs)) > 0;
}

DuelEnding duel_ending(const Duel *duel)
{
    const Hand *const hands = duel->hands;
    const int32_t winner = duel_round_winner(duel);
    if (!is_finished(duel, 0) || !is_finished(duel, 1))
        return DUEL_BY_EMPTY_DECK;
    if (winner == NO_SEAT)
        return hand_is_natural(&hands[0]) != hand_is_natural(&hands[1]) ? DUEL_NATURAL_TIED
                                                                        : DUEL_BY_TOTALS;
    if (hand_is_bust(&hands[1 - winner]))
        return DUEL_BY_TOTALS;
    if (hand_is_natural(&hands[winner]))
        return DUEL_BY_NATURAL;
    return hands[1 - winner].count == DUEL_CARD_LIMIT ? DUEL_BY_FIVE_CARDS : DUEL_BY_TOTALS;
}

static bool is_last_round(const Duel *duel)
{
    return duel->first_to != NO_POINT_LIMIT
               ? max32(duel->scores[0], duel->scores[1]) == duel->first_to
               : duel->round == duel->round_limit;
}

static void judge(Duel *duel, Events *events)
{
    const int32_t winner = duel_round_winner(duel);
    duel->last_winner = winner;
    if (winner != NO_SEAT)
        duel->scores[winner]++;
    emit(events, (Event){.kind = EVENT_JUDGED,
                         .seat = winner,
                         .spot = (int32_t)duel_ending(duel),
                         .number = hand_total(&duel->hands[0]),
                         .other = hand_total(&duel->hands[1])});
    emit(events, (Event){.kind = EVENT_SCORE,
                         .seat = NO_SEAT,
                         .number = duel->scores[0],
                         .other = duel->scores[1]});
    const bool last_round = is_last_round(duel);
    const bool too_few_cards =
        duel->first_to == NO_POINT_LIMIT && duel->deck.left < DUEL_OPENING_CARDS;
    duel->phase = last_round || too_few_cards ? DUEL_OVER : DUEL_BETWEEN_ROUNDS;
    if (too_few_cards && !last_round)
        emit(events, (Event){.kind = EVENT_DECK_OUT, .seat = NO_SEAT, .number = duel->deck.left});
    if (duel->phase == DUEL_OVER)
        emit(events, (Event){.kind = EVENT_MATCH_OVER, .seat = duel_match_leader(duel)});
}

/* The other seat is asked next if it can be; else this one goes on alone; else the round ends. */
static void pass_turn(Duel *duel, Events *events)
{
    if (!is_finished(duel, 1 - duel->turn))
        duel->turn = 1 - duel->turn;
    if (duel->deck.left > 0 && !is_finished(duel, duel->turn))
        duel->phase = DUEL_DECIDING;
    else if (duel->hole)
        duel->phase = DUEL_REVEALING;
    else
        judge(duel, events);
}

static void clear_hands(Duel *duel)
{
    for (int32_t seat = 0; seat < DUEL_SEATS; seat++) {
        hand_clear(&duel->hands[seat]);
        duel->stood[seat] = false;
    }
}

static void gather_cards(Duel *duel)
{
    clear_hands(duel);
    shoe_fill(&duel->deck, 1);
    duel->phase = DUEL_SHUFFLING;
}

static void begin_round(Duel *duel, Events *events)
{
    duel->round++;
    duel->phase = DUEL_DEALING;
    duel->turn = duel_leader(duel, duel->round);
    clear_hands(duel);
    emit(events, (Event){.kind = EVENT_ROUND, .seat = duel->turn, .number = duel->round});
}

static void receive_card(Duel *duel, Card card, Events *events)
{
    const int32_t seat = duel->turn;
    Hand *const hand = &duel->hands[seat];
    shoe_take(&duel->deck, card);
    hand_add(hand, card);
    if (duel->phase == DUEL_DEALING) {
        const bool face_down = duel->hole && hand->count == 1;
        emit(events,
             (Event){.kind = EVENT_DEALT, .seat = seat, .card = face_down ? CARD_HIDDEN : card});
        if (duel->hands[0].count + duel->hands[1].count < DUEL_OPENING_CARDS) {
            duel->turn = 1 - seat;
            return;
        }
    } else {
        const int32_t total = shown_total(duel, seat);
        emit(events, (Event){.kind = EVENT_DREW, .seat = seat, .card = card, .number = total});
        if (!duel->hole && hand_is_bust(hand))
            emit(events, (Event){.kind = EVENT_BUST, .seat = seat, .number = total});
        else if (hand->count == DUEL_CARD_LIMIT)
            emit(events, (Event){.kind = EVENT_FIVE_CARDS, .seat = seat});
    }
    pass_turn(duel, events);
}

static void reveal(Duel *duel, Events *events)
{
    for (int32_t seat = 0; seat < DUEL_SEATS; seat++)
        emit(events, (Event){.kind = EVENT_REVEALED,
                             .seat = seat,
                             .card = duel->hands[seat].cards[0],
                             .number = hand_total(&duel->hands[seat])});
    judge(duel, events);
}

static void rematch(Duel *duel, Events *events)
{
    const DuelRules rules = {
        .rounds = duel->round_limit, .first_to = duel->first_to, .hole = duel->hole};
    begin_match(duel, rules, 1 - duel->first_leader);
    emit(events, (Event){.kind = EVENT_REMATCH, .seat = NO_SEAT});
}

Refusal duel_apply(Duel *duel, Action action, Events *events)
{
    const Refusal refusal = check(duel, action);
    if (refused(refusal))
        return refusal;
    switch (action.verb) {
    case VERB_DEAL:
        if (shuffle_is_due(duel))
            gather_cards(duel);
        else
            begin_round(duel, events);
        break;
    case VERB_SHUFFLE:
        emit(events, (Event){.kind = EVENT_SHUFFLED, .seat = NO_SEAT, .number = duel->deck.left});
        begin_round(duel, events);
        break;
    case VERB_CARD: receive_card(duel, action.card, events); break;
    case VERB_HIT: duel->phase = DUEL_DRAWING; break;
    case VERB_STAND:
        duel->stood[duel->turn] = true;
        emit(events, (Event){.kind = EVENT_STOOD,
                             .seat = duel->turn,
                             .number = shown_total(duel, duel->turn)});
        pass_turn(duel, events);
        break;
    case VERB_REVEAL: reveal(duel, events); break;
    default: rematch(duel, events);
    }
    return accepted();
}

void duel_conceal(void *state, int32_t viewer)
{
    Duel *const duel = state;
    for (int32_t seat = 0; seat < DUEL_SEATS && duel->hole && !duel_is_judged(duel); seat++)
        if (seat != viewer)
            hand_conceal(&duel->hands[seat], 0, &duel->deck);
}
