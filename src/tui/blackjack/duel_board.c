/* The deck and the two hands, and the cards' ways between them. */
#include "duel_parts.h"
#include "tui/kit/pixels.h"

#include <math.h>

enum { CARDS_A_LAYER = 18, THICKEST_DECK = 3, SHAKES = 3 };

/* The share of a card's flight that it slides for, before it turns over. */
static const double SLIDE_SHARE = 0.55;

static Rect slot(Canvas board, const DuelLayout *layout, int32_t seat, int32_t column)
{
    return card_area(board, layout->size, layout->hands[seat].row,
                     layout->hands[seat].column + column);
}

/* It grows thinner as it is dealt. */
static void draw_deck(Canvas board, const DuelLayout *layout, int32_t left)
{
    const Rect top = layout->deck;
    if (left == 0) {
        canvas_patch(board, top, TONE_FELT);
        draw_empty_place(board, top);
        return;
    }
    const int32_t layers = (left + CARDS_A_LAYER - 2) / CARDS_A_LAYER;
    const int32_t room = board.columns - top.column - top.columns - 1;
    if (layout->size > CARD_NORMAL && canvas_is_solid(board)) {
        for (int32_t layer = layers; layer > 0; layer--)
            pixels_fill(board,
                        (Rect){2 * top.row + 1 + layer, top.column + layer, 2 * top.rows - 2,
                               top.columns - layer + min32(layer, room) - 1},
                        layer == THICKEST_DECK ? TONE_CARD_EDGE : TONE_CARD);
    } else {
        for (int32_t layer = min32(layers, room); layer > 0; layer--)
            draw_card(board, top.row, top.column + layer, layout->size, CARD_HIDDEN);
    }
    draw_card(board, top.row, top.column, layout->size, CARD_HIDDEN);
}

static void draw_turning_over(Canvas board, Rect area, CardSize size, Card card, double progress)
{
    draw_card_turning(board, area, size, progress < 0.5 ? CARD_HIDDEN : card,
                      card == CARD_HIDDEN ? 1 : fabs(cos(progress * M_PI)));
}

/* The card as it will be seen once the move in flight has landed. */
static Card card_to_come(const Scene *scene, int32_t seat, int32_t index)
{
    return duel_hand_seen(scene->motion.other_state, seat, scene->voice.viewer).cards[index];
}

static void draw_dealt_card(const Scene *scene, Canvas board, const DuelLayout *layout)
{
    const Duel *const duel = scene->state;
    const int32_t index = duel->hands[duel->turn].count;
    const double progress = scene->motion.progress;
    const Rect to = slot(board, layout, duel->turn, index * duel_step(board, layout, index + 1));
    if (progress < SLIDE_SHARE)
        draw_card_flying(board, layout->deck, to, layout->size, progress / SLIDE_SHARE);
    else
        draw_turning_over(board, to, layout->size, card_to_come(scene, duel->turn, index),
                          (progress - SLIDE_SHARE) / (1 - SLIDE_SHARE));
}

static void draw_places(Canvas board, const DuelLayout *layout, int32_t seat, int32_t count)
{
    const int32_t step = duel_step(board, layout, count);
    const int32_t width = layout->deck.columns;
    for (int32_t i = count; i < DUEL_CARD_LIMIT && i * step + width <= layout->hands[seat].columns;
         i++)
        draw_empty_place(board, slot(board, layout, seat, i * step));
}

/* Where the first card lies: a bust shakes the hand, and the next deal sweeps it off the table. */
static Rect first_place(const Scene *scene, Canvas board, const DuelLayout *layout, int32_t seat)
{
    const Duel *const duel = scene->state;
    const double progress = scene->motion.progress;
    Rect place = slot(board, layout, seat, 0);
    if (scene_in_flight(scene, VERB_DEAL))
        place.row = between(place.row, seat == 0 ? -place.rows : board.rows, progress * progress);
    if (scene_landing(scene, VERB_CARD) && !duel->hole && hand_is_bust(&duel->hands[seat]) &&
        ((const Duel *)scene->motion.other_state)->turn == seat && progress < 0.5)
        place.column += between(0, 1, sin(progress * 4 * M_PI * SHAKES));
    return place;
}

static void draw_cards(const Scene *scene, Canvas board, const DuelLayout *layout, int32_t seat)
{
    const Duel *const duel = scene->state;
    const Hand hand = duel_hand_seen(duel, seat, scene->voice.viewer);
    const bool makes_room = scene_in_flight(scene, VERB_CARD) && duel->turn == seat;
    const int32_t step = between(duel_step(board, layout, hand.count),
                                 duel_step(board, layout, hand.count + makes_room),
                                 fmin(1, scene->motion.progress / SLIDE_SHARE));
    const Rect first = first_place(scene, board, layout, seat);
    if (scene_in_flight(scene, VERB_REVEAL) && hand.cards[0] == CARD_HIDDEN) {
        Hand rest = {0};
        for (int32_t i = 1; i < hand.count; i++)
            hand_add(&rest, hand.cards[i]);
        draw_turning_over(board, first, layout->size, card_to_come(scene, seat, 0),
                          scene->motion.progress);
        draw_hand(board, first.row, first.column + step, layout->size, step, &rest);
        return;
    }
    draw_hand(board, first.row, first.column, layout->size, step, &hand);
    if (scene->peek.stage == PEEK_LIFTED && duel->turn == seat)
        draw_card_corner(board, first, layout->size, scene->peek.card);
    if (duel->hole && hand.count > 0 && hand.cards[0] != CARD_HIDDEN && !duel_is_judged(duel))
        canvas_centred(canvas_on(canvas_part(board, first), TONE_BLUE), first.rows - 1,
                       TONE_ON_COLOR, phrase(" %s ", C_("card", "hidden")).text);
}

void draw_duel_board(const Scene *scene, Canvas board)
{
    const Duel *const duel = scene->state;
    const DuelLayout layout = duel_lay_out(board);
    const Moment moment = duel_moment(duel);
    const Rect deck = layout.deck;
    if (scene->peek.stage != PEEK_NONE)
        draw_duel_warning(scene, board, &layout);
    else
        draw_duel_moment(scene, board, &layout);
    if (moment.kind == MOMENT_MATCH && moment.seat != NO_SEAT)
        draw_duel_trophy(board, (Rect){deck.row, deck.column, deck.rows, deck.columns + 2},
                         tone_of_seat(moment.seat), duel_moment_progress(scene));
    else
        draw_deck(board, &layout,
                  scene_in_flight(scene, VERB_SHUFFLE)
                      ? 0
                      : duel->deck.left - scene_in_flight(scene, VERB_CARD));
    for (int32_t seat = 0; seat < DUEL_SEATS; seat++) {
        if (!duel_is_judged(duel) && moment.seat != seat)
            draw_places(board, &layout, seat, duel->hands[seat].count);
        draw_duel_seat(scene, board, &layout, seat);
        draw_cards(scene, board, &layout, seat);
    }
    if (scene_in_flight(scene, VERB_SHUFFLE))
        draw_shuffle(board, deck.row, layout.size, scene->motion.progress);
    if (scene_in_flight(scene, VERB_CARD))
        draw_dealt_card(scene, board, &layout);
}
