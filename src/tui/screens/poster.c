/* The picture beside the lobby's menu and the forms. */
#include "tui/draw/cards.h"
#include "tui/draw/dice.h"
#include "tui/table/view.h"

enum { TEXT_ROWS = 6, WIDEST_TEXT = 40 };

static int32_t draw_some_cards(Canvas canvas, int32_t top, CardSize size, const View *view)
{
    Hand hand = {0};
    const bool is_duel = view != NULL && game_has(view->game, TRAIT_MATCH);
    hand_add(&hand, card_of(RANK_ACE, SUIT_SPADES));
    if (view == NULL || !is_duel)
        hand_add(&hand, card_of(RANK_JACK, SUIT_CLUBS));
    if (view == NULL)
        hand_add(&hand, card_of(RANK_QUEEN, SUIT_DIAMONDS));
    if (view == NULL || is_duel)
        hand_add(&hand, card_of(RANK_KING, SUIT_HEARTS));
    const int32_t step = cards_step(canvas, size, hand.count, canvas.columns);
    draw_hand(canvas, top, (canvas.columns - cards_width(canvas, size, hand.count, step)) / 2, size,
              step, &hand);
    return card_area(canvas, size, 0, 0).rows;
}

static int32_t draw_some_dice(Canvas canvas, int32_t top, bool large, const View *view)
{
    Throw throw = {.size = dice_size_within(canvas, large ? canvas.rows : 0)};
    const Rect die = die_area(canvas, throw.size, 0, 0);
    throw.rest[0] = die_area(canvas, throw.size, top, canvas.columns / 2 - die.columns - 1);
    throw.rest[1] = die_area(canvas, throw.size, top + 2, canvas.columns / 2 + 1);
    draw_dice(canvas, &throw, game_has(view->game, TRAIT_CHIPS) ? (Dice){5, 6} : (Dice){4, 3});
    return die.rows + 2;
}

void draw_poster(Canvas canvas, const View *view, const char *text)
{
    const CardSize size = card_size_within(canvas, canvas.rows - TEXT_ROWS - 4, canvas.columns / 2);
    const int32_t top = (canvas.rows - card_area(canvas, size, 0, 0).rows - TEXT_ROWS) / 2;
    const bool has_dice = view != NULL && game_has(view->game, TRAIT_DICE);
    int32_t row = top + 1 +
                  (has_dice ? draw_some_dice(canvas, top, size == CARD_LARGE, view)
                            : draw_some_cards(canvas, top, size, view));
    while (*text != '\0')
        canvas_centred(canvas, row++, TONE_PRINT,
                       text_wrap(&text, min32(canvas.columns - 1, WIDEST_TEXT)).text);
}
