/* What a round came to: in a sentence, and as a banner on the felt. */
#include "casino.h"
#include "tui/kit/lettering.h"
#include "tui/table/face.h"

#include <math.h>

Money seat_gain(const BlackjackSeat *seat)
{
    Money gain = seat->insurance_gain + seat->side_gain;
    for (int32_t i = 0; i < seat->hand_count; i++)
        gain += seat->hands[i].gain;
    return gain;
}

static bool is_followed(const Scene *scene, int32_t seat)
{
    const CasinoBlackjack *const game = scene->state;
    const Seats *const seats = &scene->setup->seats;
    bool a_person_plays = false;
    for (int32_t i = 0; i < game->bank.seat_count; i++)
        a_person_plays |= seats->at[i].skill == SKILL_PERSON && game->seats[i].hand_count > 0;
    return game->seats[seat].hand_count > 0 &&
           (seats->at[seat].skill == SKILL_PERSON || !a_person_plays);
}

static bool round_is_news(const Scene *scene)
{
    const CasinoBlackjack *const game = scene->state;
    if (game->phase != ROUND_BETTING)
        return false;
    /* Bets in turn leave it on the felt, for the seats that bet later. */
    if (bank_is_tournament(&game->bank))
        return game->round > 0 && !scene_in_flight(scene, VERB_DEAL);
    for (int32_t i = scene->log->news; i < scene->log->count; i++)
        if (event_is_result(&scene->log->at[i]))
            return true;
    return false;
}

/* `results` has a bit for each kind that some hand had. `net` leaves out the side bets. */
static OutcomeKind outcome_kind(const CasinoBlackjack *game, uint32_t results, int32_t seats,
                                Money net)
{
    if (hand_is_natural(&game->dealer))
        return results == 1U << RESULT_PUSHED ? OUTCOME_PUSH : OUTCOME_DEALER_NATURAL;
    if (results & 1U << RESULT_NATURAL && net > 0)
        return OUTCOME_NATURAL;
    if (results == 1U << RESULT_BUST)
        return OUTCOME_BUST;
    if (results == 1U << RESULT_SURRENDERED)
        return OUTCOME_SURRENDER;
    if (hand_is_bust(&game->dealer) && results & 1U << RESULT_WON)
        return OUTCOME_DEALER_BUSTS;
    if (results == 1U << RESULT_PUSHED || results == 1U << RESULT_WON)
        return results == 1U << RESULT_WON ? OUTCOME_WIN : OUTCOME_PUSH;
    if (seats > 1 && results & (1U << RESULT_WON | 1U << RESULT_PUSHED | 1U << RESULT_NATURAL))
        return OUTCOME_MIXED;
    return net > 0 ? OUTCOME_WIN : net < 0 ? OUTCOME_LOSS : OUTCOME_PUSH;
}

static OutcomeKind outcome_of_card(const Scene *scene)
{
    for (int32_t i = 0; scene_landing(scene, VERB_CARD) && i < scene->motion.events->count; i++) {
        const Event *const event = &scene->motion.events->at[i];
        if (event->kind == EVENT_BUST && event->seat != DEALER_SEAT)
            return OUTCOME_BUST;
    }
    return OUTCOME_NONE;
}

RoundOutcome blackjack_outcome(const Scene *scene)
{
    const CasinoBlackjack *const game = scene->state;
    if (!round_is_news(scene))
        return (RoundOutcome){.kind = outcome_of_card(scene)};
    RoundOutcome outcome = {0};
    uint32_t results = 0;
    Money side_net = 0;
    for (int32_t seat = 0; seat < game->bank.seat_count; seat++) {
        const BlackjackSeat *const own = &game->seats[seat];
        if (!is_followed(scene, seat))
            continue;
        outcome.net += seat_gain(own);
        side_net += own->side_gain;
        outcome.hands += own->hand_count;
        outcome.seats++;
        outcome.seat = seat;
        for (int32_t i = 0; i < own->hand_count; i++)
            results |= 1U << own->hands[i].result;
    }
    outcome.kind = outcome_kind(game, results, outcome.seats, outcome.net - side_net);
    return outcome;
}

static Phrase result_words(const CasinoBlackjack *game, RoundOutcome outcome)
{
    const int32_t dealer = hand_total(&game->dealer);
    const int32_t own = hand_total(&game->seats[outcome.seat].hands[0].hand);
    switch (outcome.kind) {
    case OUTCOME_NATURAL: return phrase("%s", C_("headline", "Blackjack"));
    case OUTCOME_DEALER_BUSTS: return phrase("%s", C_("headline", "Dealer busts"));
    case OUTCOME_DEALER_NATURAL: return phrase("%s", C_("headline", "Dealer has blackjack"));
    case OUTCOME_SURRENDER: return phrase("%s", C_("headline", "Surrendered"));
    case OUTCOME_BUST:
        return outcome.hands > 1 ? phrase("%s", C_("headline", "Bust"))
                                 : phrase(C_("headline", "Bust with %d"), own);
    default: break;
    }
    if (outcome.hands > 1)
        return phrase(C_("headline", "Dealer has %d"), dealer);
    if (outcome.kind == OUTCOME_PUSH)
        return phrase(C_("headline", "Push at %d"), own);
    return phrase(outcome.kind == OUTCOME_LOSS ? C_("headline", "%1$d loses to %2$d")
                                               : C_("headline", "%1$d beats %2$d"),
                  own, dealer);
}

/* People do not share a purse, so each has a net of their own. */
static Phrase nets_by_seat(const Scene *scene, int32_t count)
{
    enum { NAMES_COLUMNS = 28 };
    const CasinoBlackjack *const game = scene->state;
    Phrase list = phrase_empty();
    for (int32_t seat = 0; seat < game->bank.seat_count; seat++)
        if (is_followed(scene, seat))
            phrase_item(
                &list,
                phrase("%s %s",
                       text_clipped(scene_short_name(scene, seat), NAMES_COLUMNS / count).text,
                       money_signed(seat_gain(&game->seats[seat])).text)
                    .text);
    return list;
}

Phrase blackjack_headline(const Scene *scene)
{
    const CasinoBlackjack *const game = scene->state;
    const RoundOutcome outcome = blackjack_outcome(scene);
    if (outcome.hands == 0)
        return phrase_empty();
    const Phrase result = result_words(game, outcome);
    const Phrase net = money_signed(outcome.net);
    if (outcome.seats > 1)
        /* TRANSLATORS: a round's result, and its net: "Dealer busts: +$30." */
        return phrase(C_("headline", "%1$s: %2$s."), result.text,
                      nets_by_seat(scene, outcome.seats).text);
    if (game->seats[outcome.seat].side > 0)
        return phrase(C_("headline", "%1$s: %2$s in all, with %3$s on the side bet."), result.text,
                      net.text, money_signed(game->seats[outcome.seat].side_gain).text);
    if (game->seats[outcome.seat].insurance > 0)
        return phrase(C_("headline", "%1$s: %2$s with insurance."), result.text, net.text);
    if (outcome.hands == 1)
        return phrase(C_("headline", "%1$s: %2$s."), result.text, net.text);
    return phrase(PLURAL("%1$s: %2$s on %3$d hand.", "%1$s: %2$s on %3$d hands.", outcome.hands),
                  result.text, net.text, outcome.hands);
}

static const char *const STAR[] = {"..#..", "#####", ".###.", ".#.#.", "#...#"};
static const char *const BURST[] = {"#.#.#", ".###.", "##.##", ".###.", "#.#.#"};
static const char *const CROSS[] = {"#...#", ".#.#.", "..#..", ".#.#.", "#...#"};
static const char *const FLAG[] = {"#####", "#####", "#####", "#....", "#...."};
static const char *const SPADE[] = {"..#..", ".###.", "#####", "#.#.#", ".###."};

static const struct {
    const char *title;
    Tone ink;
    Tone paper;       /* Where there is only a row for the title. */
    const char *mark; /* On each side of that row. */
    const char *const *emblem;
} LOOKS[OUTCOME_COUNT] = {
    [OUTCOME_NATURAL] = {N_("BLACKJACK!"), TONE_GOLD, TONE_FOCUS, "★★★", STAR},
    [OUTCOME_DEALER_BUSTS] = {N_("DEALER BUSTS"), TONE_GOOD, TONE_WIN, "★", BURST},
    [OUTCOME_WIN] = {N_("WINNER"), TONE_BRIGHT, TONE_WIN, "▲", ARROW_UP},
    [OUTCOME_PUSH] = {N_("PUSH"), TONE_PRINT, TONE_PUSH, "=", EQUALS_SIGN},
    [OUTCOME_BUST] = {N_("BUST"), TONE_PRINT_RED, TONE_LOSS, "X", CROSS},
    [OUTCOME_SURRENDER] = {N_("SURRENDER"), TONE_PRINT, TONE_PUSH, "~", FLAG},
    [OUTCOME_DEALER_NATURAL] = {N_("DEALER HAS 21"), TONE_BAD, TONE_LOSS, "!", SPADE},
    [OUTCOME_LOSS] = {N_("DEALER WINS"), TONE_BAD, TONE_LOSS, "▼", ARROW_DOWN},
    [OUTCOME_MIXED] = {NULL, TONE_PRINT, TONE_PUSH, "·", NULL},
};

/* In the place of the printed rules. A bust shakes; anything else opens from the middle. */
static void draw_words(const BlackjackFelt *felt, double progress)
{
    enum { SHAKES = 3, SHAKE_COLUMNS = 3 };
    const OutcomeKind kind = felt->outcome.kind;
    const double shake =
        kind == OUTCOME_BUST ? sin(progress * SHAKES * 2 * M_PI) * (1 - progress) : 0;
    const Phrase title = kind == OUTCOME_MIXED
                             ? lettering_capitals(result_words(felt->game, felt->outcome).text)
                             : phrase("%s", _(LOOKS[kind].title));
    const Banner banner = {BANNER_LINE,
                           title.text,
                           .mark = LOOKS[kind].mark,
                           .paper = LOOKS[kind].paper,
                           .scale = 2,
                           .ink = LOOKS[kind].ink,
                           .emblem = LOOKS[kind].emblem,
                           .emblem_gap = 3,
                           .shift = between(0, SHAKE_COLUMNS, shake),
                           .has_shadow = true};
    banner_draw(&banner, canvas_part(felt->canvas, felt->layout.print),
                kind == OUTCOME_BUST ? 1 : 2 * progress);
}

static void draw_celebration(const BlackjackFelt *felt, double progress)
{
    const Rect print = felt->layout.print;
    const OutcomeKind kind = felt->outcome.kind;
    if (kind == OUTCOME_NATURAL)
        draw_confetti(canvas_part(felt->canvas, (Rect){0, 0, print.row, felt->canvas.columns}),
                      tone_of_seat(felt->outcome.seat), progress);
    if (kind == OUTCOME_DEALER_BUSTS)
        draw_sparkles(felt->canvas, (Rect){0, 0, print.row, felt->canvas.columns}, progress);
    for (int32_t seat = 0; seat < felt->game->bank.seat_count; seat++)
        if (seat_gain(&felt->game->seats[seat]) > 0 && felt->game->seats[seat].hand_count == 1)
            draw_sparkles(felt->canvas, felt->layout.seats[seat].area, progress);
}

void draw_outcome(const BlackjackFelt *felt)
{
    const double progress = settling_progress(felt->scene);
    if (felt->outcome.kind == OUTCOME_NONE || progress <= 0)
        return;
    draw_words(felt, progress);
    if (felt->outcome.hands > 0)
        draw_celebration(felt, progress);
}
