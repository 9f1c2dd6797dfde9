/* The hands, and their cards' ways from the shoe, over, and into the tray. */
#include "casino_blackjack.h"

#include <math.h>

enum {
    OPENING_CARD_MS = 170, /* At a table of many seats. */
    FACE_UP_MS = 70,
    DEALER_PAUSE_MS = 550,
    SETTLE_MS = 750,
    SWEEP_MS = 260
};

/* The share of a card's flight that it slides for. In the rest it rises on to its edge. */
static const double SLIDE = 0.75;

static bool closes_a_hand(const Scene *scene)
{
    for (int32_t i = 0; i < scene->motion.events->count; i++)
        if (event_is_result(&scene->motion.events->at[i]) &&
            scene->motion.events->at[i].spot == STAKE_HAND)
            return true;
    return false;
}

static int32_t turning_ms(const Scene *scene)
{
    return scene_landing(scene, VERB_REVEAL) ? TURN_OVER_MS / 2
           : scene_landing(scene, VERB_CARD) ? FACE_UP_MS
                                             : 0;
}

int32_t blackjack_duration(const Scene *scene)
{
    const CasinoBlackjack *const game = scene->state;
    if (scene_in_flight(scene, VERB_CARD))
        return game->phase == ROUND_DEALING && game->bank.seat_count > 2 ? OPENING_CARD_MS
                                                                         : CARD_MS;
    if (scene_in_flight(scene, VERB_SHUFFLE))
        return SHUFFLE_MS;
    if (scene_in_flight(scene, VERB_REVEAL))
        return TURN_OVER_MS;
    if (scene_in_flight(scene, VERB_DEAL))
        return game->dealer.count > 0 ? SWEEP_MS : 0;
    if (scene->motion.stage != STAGE_LANDING)
        return 0;
    const bool dealer_is_next =
        game->phase == ROUND_DEALER_DRAWING || game->phase == ROUND_REVEALING;
    if (closes_a_hand(scene))
        return turning_ms(scene) + SETTLE_MS;
    return turning_ms(scene) > 0 && dealer_is_next ? DEALER_PAUSE_MS : turning_ms(scene);
}

static double elapsed_ms(const Scene *scene)
{
    return scene->motion.progress * blackjack_duration(scene);
}

double settling_progress(const Scene *scene)
{
    if (scene->motion.stage != STAGE_LANDING || !closes_a_hand(scene))
        return 1;
    return fmax(0, (elapsed_ms(scene) - turning_ms(scene)) / SETTLE_MS);
}

static Rect place_of_card(const Felt *felt, const HandPlace *place, int32_t index)
{
    return card_area(felt->canvas, place->size, place->cards.row,
                     place->cards.column + index * place->step);
}

/* A card is smallest at `box`, the shoe or the tray, and grows as it gets `away` from there. */
static void draw_sliding(const Felt *felt, Rect box, Rect card, CardSize size, double away)
{
    const CardSize least = size > CARD_NORMAL ? CARD_MEDIUM : size > CARD_LINE ? CARD_SMALL : size;
    const CardSize now = (CardSize)between((int32_t)least, (int32_t)size, away * away);
    const Rect shape = card_area(felt->canvas, now, 0, 0);
    draw_card(felt->canvas,
              max32(0, between(box.row + 1, card.row + card.rows / 2, away) - shape.rows / 2),
              between(box.column, middle_column(card), away) - shape.columns / 2, now, CARD_HIDDEN);
}

/* Only the card's own columns are touched, so what lies beneath shows on each side. */
static void draw_turning(const Felt *felt, Rect area, CardSize size, Card card, double width)
{
    const int32_t margin = between((area.columns - 2) / 2, 0, fmin(width, 1));
    Canvas narrow = felt->canvas;
    narrow.clip = canvas_part(narrow, (Rect){area.row, area.column + margin, area.rows,
                                             area.columns - 2 * margin})
                      .clip;
    draw_card_turning(narrow, area, size, card, fmin(width, 1));
}

/* Whether the card of this stage goes, or went, to this hand. */
static bool gets_card(const Scene *scene, int32_t seat, int32_t hand)
{
    const CasinoBlackjack *const before =
        scene->motion.stage == STAGE_LANDING ? scene->motion.other_state : scene->state;
    if (scene->motion.stage == STAGE_STILL)
        return false;
    if (scene->motion.action.verb == VERB_REVEAL)
        return seat == DEALER_SEAT;
    return scene->motion.action.verb == VERB_CARD && before->turn == seat &&
           (seat == DEALER_SEAT || before->hand == hand);
}

/* Where two cards will lie. */
static void draw_card_marks(const Felt *felt, const HandPlace *place)
{
    if (!canvas_is_solid(felt->canvas))
        draw_empty_place(felt->canvas, place->cards);
    else if (place->step < place_of_card(felt, place, 0).columns)
        draw_slab(felt->canvas, place->cards, TONE_BAND, TONE_LINE);
    else
        for (int32_t i = 0; i < 2; i++)
            draw_slab(felt->canvas, place_of_card(felt, place, i), TONE_BAND, TONE_LINE);
}

/* A table that has not opened yet has its cards spread between the tray and the shoe. */
static void draw_spread(const Felt *felt)
{
    const BlackjackLayout *const layout = &felt->layout;
    const CardSize size = layout->dealer.size;
    const int32_t step = card_strip(size);
    const int32_t room = 2 * layout->shoe.column - felt->canvas.columns - 2 * step;
    const int32_t count = 1 + (room - card_area(felt->canvas, size, 0, 0).columns) / step;
    const int32_t left = (felt->canvas.columns - cards_width(felt->canvas, size, count, step)) / 2;
    for (int32_t i = 0; i < count; i++)
        draw_card(felt->canvas, layout->dealer.cards.row, left + i * step, size, CARD_HIDDEN);
}

static void draw_cards(const Felt *felt, const HandPlace *place, Hand hand, bool gets)
{
    const Scene *const scene = felt->scene;
    const bool lifts = gets && scene_in_flight(scene, VERB_REVEAL);
    const bool falls =
        gets && elapsed_ms(scene) < turning_ms(scene) && hand.cards[hand.count - 1] != CARD_HIDDEN;
    if (scene_in_flight(scene, VERB_DEAL)) {
        const Rect tray = {felt->layout.tray.row, middle_column(felt->layout.tray), 0, 0};
        if (hand.count > 0)
            draw_sliding(felt, tray, place->cards, place->size, 1 - scene->motion.progress);
        return;
    }
    if (hand.count == 0 && place->size > CARD_LINE)
        draw_card_marks(felt, place);
    hand.count -= lifts || falls;
    draw_hand(felt->canvas, place->cards.row, place->cards.column, place->size, place->step, &hand);
    if (lifts || falls)
        draw_turning(felt, place_of_card(felt, place, hand.count), place->size,
                     hand.cards[hand.count],
                     lifts ? 1 - scene->motion.progress : elapsed_ms(scene) / turning_ms(scene));
}

static void draw_dealt_card(const Felt *felt)
{
    const CasinoBlackjack *const game = felt->game;
    const bool to_dealer = game->turn == DEALER_SEAT;
    const HandPlace *const place =
        to_dealer ? &felt->layout.dealer : &felt->layout.hands[game->turn][game->hand];
    const int32_t count =
        to_dealer ? game->dealer.count : game->seats[game->turn].hands[game->hand].hand.count;
    const Rect area = place_of_card(felt, place, count);
    const double slide =
        to_dealer && count == 1 && game->rules.peeks ? 1 : SLIDE; /* The hole card stays down. */
    const double progress = felt->scene->motion.progress;
    if (progress <= slide)
        draw_sliding(felt, felt->layout.shoe, area, place->size, ease_out(progress / slide));
    else
        draw_turning(felt, area, place->size, CARD_HIDDEN, (1 - progress) / (1 - slide));
}

void draw_all_cards(const Felt *felt)
{
    const Scene *const scene = felt->scene;
    const CasinoBlackjack *const game = felt->game;
    const HandPlace *const dealer = &felt->layout.dealer;
    for (int32_t seat = 0; seat < game->bank.seat_count; seat++)
        for (int32_t hand = 0; hand < places_for(game, seat); hand++)
            draw_cards(felt, &felt->layout.hands[seat][hand], game->seats[seat].hands[hand].hand,
                       gets_card(scene, seat, hand));
    if (game->round == 0)
        draw_spread(felt);
    else if (scene_in_flight(scene, VERB_SHUFFLE) && dealer->size > CARD_LINE)
        draw_shuffle(felt->canvas, dealer->cards.row,
                     dealer->size > CARD_MEDIUM ? dealer->size - 1 : dealer->size,
                     scene->motion.progress);
    else
        draw_cards(felt, dealer, casino_blackjack_dealer_seen(game),
                   gets_card(scene, DEALER_SEAT, 0));
    if (scene_in_flight(scene, VERB_CARD))
        draw_dealt_card(felt);
}
