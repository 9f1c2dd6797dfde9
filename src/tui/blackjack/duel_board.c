/* The head-to-head felt: the deck, each seat's total and hand, and the cards' ways between them. */
#include "duel.h"
#include "tui/kit/lettering.h"
#include "tui/kit/pixels.h"

#include <math.h>

/* A box for the total and a row of cards for each seat, a band for words between the rows, and the
 * deck at the band's end. */
typedef struct DuelLayout {
    CardSize size;
    bool has_name_rows; /* Boxes are too narrow for names, which get a row of their own. */
    Rect name_rows[DUEL_SEATS];
    Rect boxes[DUEL_SEATS];
    Rect hands[DUEL_SEATS];
    int32_t pointer; /* The columns between a box and its hand. */
    Rect band;
    Rect deck; /* Its top card. */
} DuelLayout;

enum {
    NAME_ROWS = 1,
    TALLEST_BAND = 9,
    NARROW_BOX = 9,    /* Two numerals at a scale of 1, and the edges. */
    MIDDLING_BOX = 16, /* The same at a scale of 2. */
    BOX_OVER_CARD = 2,
    COLUMNS_A_MARGIN = 36,
    WIDEST_MARGIN = 4,
    NAMED_BOX = 20,
    NAMED_BOX_ROWS = 9,
    CARDS_ACROSS = 5,  /* The board is at least this many cards wide. */
    CARDS_IN_FULL = 3, /* A box takes no room that so many cards need. */
    DECK_DEPTH = 2,
    WIDEST_GAP = 1,
};

/* `room` is shared with the hand. */
static int32_t box_width(Rect card, int32_t room)
{
    const int32_t spare = room - CARDS_IN_FULL * (card.columns - 1);
    if (card.rows >= NAMED_BOX_ROWS && spare >= NAMED_BOX)
        return clamp32(spare - CARDS_IN_FULL * WIDEST_GAP, NAMED_BOX,
                       max32(NAMED_BOX, card.columns + BOX_OVER_CARD));
    if (card.rows >= NAMED_BOX_ROWS && spare >= MIDDLING_BOX)
        return MIDDLING_BOX;
    return NARROW_BOX + (spare >= NARROW_BOX + 2 ? 2 : 0); /* Numerals stay centred. */
}

static void place_rows(DuelLayout *layout, int32_t rows, int32_t card_rows)
{
    const int32_t spare = rows - 2 * card_rows;
    const int32_t edge = max32(NAME_ROWS, spare / 5);
    layout->band.rows = min32(spare - 2 * edge, TALLEST_BAND);
    layout->band.row = (rows - layout->band.rows) / 2;
    const int32_t tops[] = {layout->band.row - card_rows, layout->band.row + layout->band.rows};
    for (int32_t seat = 0; seat < DUEL_SEATS; seat++) {
        layout->hands[seat].row = layout->boxes[seat].row = tops[seat];
        layout->name_rows[seat].row = tops[seat] + (seat == 0 ? -NAME_ROWS : card_rows);
    }
    layout->deck.row = (rows - card_rows) / 2;
}

static DuelLayout lay_out(Canvas board)
{
    const CardSize size = card_size_within(board, (board.rows - 2 * NAME_ROWS - LARGE_ROWS) / 2,
                                           board.columns / CARDS_ACROSS);
    const Rect card = card_shape(board, size);
    const int32_t margin = clamp32(board.columns / COLUMNS_A_MARGIN, 1, WIDEST_MARGIN);
    const int32_t pointer = min32(margin + (margin > 1), WIDEST_MARGIN);
    const int32_t beside_deck = margin - 1 + card.columns + DECK_DEPTH;
    const int32_t room = board.columns - margin - pointer - beside_deck - (margin - 1);
    const int32_t box = box_width(card, room);
    const int32_t hand = min32(room - box, DUEL_CARD_LIMIT * (card.columns + WIDEST_GAP));
    const int32_t left = margin + (room - box - hand) / 2;
    const int32_t width = box + pointer + hand;
    DuelLayout layout = {size, .has_name_rows = box < NAMED_BOX, .pointer = pointer,
                         .band = {0, left, 0, width},
                         .deck = card_area(board, size, 0, left + width + margin - 1)};
    for (int32_t seat = 0; seat < DUEL_SEATS; seat++) {
        layout.name_rows[seat] = (Rect){0, left, NAME_ROWS, board.columns - 2 * left};
        layout.boxes[seat] = (Rect){0, left, card.rows, box};
        layout.hands[seat] = (Rect){0, left + box + pointer, card.rows, hand};
    }
    place_rows(&layout, board.rows, card.rows);
    return layout;
}

/* The columns from one card to the next in a hand of `count`. */
static int32_t card_step(Canvas board, const DuelLayout *layout, int32_t count)
{
    const int32_t width = card_shape(board, layout->size).columns;
    const int32_t room = layout->hands[0].columns;
    /* The first two lie where they will stay after a hit, unless they would then overlap. */
    const int32_t least = room >= CARDS_IN_FULL * width ? CARDS_IN_FULL : 2;
    const int32_t spread = (room - width) / (max32(count, least) - 1);
    return clamp32(spread, card_strip(layout->size), width + WIDEST_GAP);
}

enum { STANDING_COLUMNS = 12, TIGHT_ROWS = 9 };

typedef struct DuelPlayer {
    int32_t seat;
    Hand hand; /* As the viewer sees it. */
    bool hidden;
    bool bust;
    bool stood;
    bool on_turn;
    bool won;
    bool has_keys;
} DuelPlayer;

static DuelPlayer player_at(const Scene *scene, int32_t seat)
{
    const Duel *const duel = scene->state;
    const DuelOutcome outcome = duel_outcome(duel);
    DuelPlayer player = {seat, duel_hand_seen(duel, seat, scene->voice.viewer),
                         .stood = duel->stood[seat], .on_turn = DUEL_GAME.rules.turn(duel) == seat,
                         .won = outcome.kind >= DECIDED_ROUND && outcome.seat == seat};
    player.hidden = player.hand.count > 0 && player.hand.cards[0] == CARD_HIDDEN;
    player.bust = !player.hidden && hand_is_bust(&player.hand);
    player.has_keys = seats_count_people(&scene->setup->seats) == DUEL_SEATS && !scene->watching &&
                      !player.stood && !duel_is_judged(duel) &&
                      !duel_hand_must_stop(&player.hand, duel->hole);
    return player;
}

static Phrase title_of(const Scene *scene, const DuelPlayer *player, int32_t width)
{
    const char *form = player->on_turn ? _("▸ %s to play") : player->won ? "★ %s ★" : "%s";
    const char *const name = scene_name(scene, player->seat);
    if (player->on_turn && text_width(phrase(form, name).text) > width)
        form = "▸ %s";
    return phrase_with_name(form, name, width);
}

static Phrase standing(const DuelPlayer *player)
{
    const Hand *const hand = &player->hand;
    if (hand->count == 0)
        return phrase_empty();
    const Phrase total =
        player->hidden ? phrase("? + %d", hand_total(hand)) : hand_total_text(hand);
    return phrase(player->bust                     ? _("bust · %s")
                  : player->stood                  ? _("stands · %s")
                  : hand->count == DUEL_CARD_LIMIT ? _("five cards · %s")
                                                   : "%s",
                  total.text);
}

static const char *state_word(const DuelPlayer *player)
{
    return player->bust                            ? C_("a hand", "BUST")
           : hand_is_natural(&player->hand)        ? C_("a hand", "natural")
           : player->stood                         ? C_("a hand", "stands")
           : player->hand.count == DUEL_CARD_LIMIT ? C_("a hand", "5 cards")
                                                   : "";
}

/* Returns their width. On a canvas with no rows it only measures. */
static int32_t draw_own_keys(Canvas row, int32_t seat, int32_t start, Tone key_ink, Tone ink)
{
    const Keymap *const keymap = row.display->keymap;
    const Verb verbs[] = {VERB_HIT, VERB_STAND};
    const Hotkey keys[DUEL_SEATS][2] = {{HOTKEY_HIT_1, HOTKEY_STAND_1},
                                        {HOTKEY_HIT_2, HOTKEY_STAND_2}};
    int32_t end = start;
    for (int32_t i = 0; i < COUNT_OF(verbs); i++) {
        const Hotkey key = keys[seat][i];
        if (!keymap_has_key(keymap, key))
            continue;
        const int32_t from = end + (end > start ? 2 : 0);
        end = canvas_text(row, 0, from, key_ink, keymap_first(keymap, key).text);
        end = canvas_text(row, 0, end + 1, ink, verb_label(verbs[i]));
        canvas_hotkey(canvas_part(row, (Rect){0, from, 1, end - from}), key);
    }
    return end - start;
}

static int32_t keys_width(Canvas canvas, const DuelPlayer *player)
{
    const Canvas nowhere = canvas_part(canvas, (Rect){0});
    return player->has_keys ? draw_own_keys(nowhere, player->seat, 0, TONE_TEXT, TONE_TEXT) : 0;
}

/* With no colours, only the highlight stands out. */
static Tone lit_paper(Canvas canvas, int32_t seat)
{
    return canvas.display->palette.colors == 0 ? TONE_FOCUS : tone_of_seat(seat);
}

static void draw_name_row(const Scene *scene, Canvas board, Rect area, const DuelPlayer *player)
{
    const bool lit = player->on_turn || player->won;
    const Canvas line = canvas_patch(board, area, lit ? lit_paper(board, player->seat) : TONE_FELT);
    const Tone ink = lit ? TONE_BLACK : TONE_PRINT;
    int32_t end = canvas_right(line, 0, line.columns - 1, ink, standing(player).text);
    if (player->has_keys) {
        end = min32(end - 3, line.columns - STANDING_COLUMNS) - keys_width(line, player);
        draw_own_keys(line, player->seat, end, lit ? ink : TONE_GOLD, ink);
    }
    canvas_text(line, 0, 1, lit ? ink : tone_of_seat(player->seat),
                title_of(scene, player, end - 2).text);
}

/* Each corner loses half a pixel. */
static void fill_rounded(Canvas board, Rect pixels, Tone tone)
{
    pixels_fill(board, pixels, tone);
    for (int32_t corner = 0; corner < 4; corner++) {
        const int32_t y = pixels.row + corner / 2 * (pixels.rows - 1);
        const int32_t x = pixels.column + corner % 2 * (pixels.columns - 1);
        Tone quarters[4];
        for (int32_t i = 0; i < COUNT_OF(quarters); i++)
            quarters[i] = pixel_beneath(board, y / 2, x, i / 2);
        quarters[y % 2 * 2 + corner % 2] = TONE_FELT;
        pixels_quarters(board, y / 2, x, quarters);
    }
}

static void draw_pointer(Canvas board, Rect pixels, int32_t length, Tone tone)
{
    for (int32_t i = 0; i < length; i++)
        pixels_fill(board,
                    (Rect){pixels.row + pixels.rows / 2 - (length - i),
                           pixels.column + pixels.columns + i, 2 * (length - i), 1},
                    tone);
}

static Tone total_ink(const DuelPlayer *player)
{
    return player->bust                     ? TONE_PRINT_RED
           : hand_is_natural(&player->hand) ? TONE_GOLD
                                            : tone_of_seat(player->seat);
}

/* Both of these return the ink for the total. */
static Tone draw_outlined_box(Canvas board, Rect area, const DuelPlayer *player)
{
    static const Rune heavy[] = {L'┏', L'━', L'┓', L'┃', L'┃', L'┗', L'━', L'┛'};
    static const Rune plain[] = {'#', '=', '#', '#', '#', '#', '=', '#'};
    const Tone own = tone_of_seat(player->seat);
    canvas_patch(board, area, TONE_FELT);
    if (player->on_turn || player->won)
        draw_edges(board, area, own, board.display->glyphs == GLYPHS_ASCII ? plain : heavy);
    else
        draw_outline(board, area, total_ink(player));
    if (player->on_turn)
        canvas_rune(board, area.row + area.rows / 2, area.column + area.columns, own, L'▸');
    return total_ink(player);
}

static Tone draw_filled_box(Canvas board, const DuelLayout *layout, const DuelPlayer *player)
{
    const Rect area = layout->boxes[player->seat];
    const bool lit = player->on_turn || player->won;
    const Tone own = tone_of_seat(player->seat);
    const Tone dark = palette_distance(&board.display->palette, TONE_FELT, TONE_PANEL) > 0
                          ? TONE_PANEL
                          : TONE_BAND;
    /* It is level with the cards, unless its words need every row. */
    const int32_t inset = layout->has_name_rows || area.rows > TIGHT_ROWS;
    const Rect pixels = {2 * area.row + inset, area.column, 2 * (area.rows - inset), area.columns};
    canvas_patch(board, area, TONE_FELT);
    fill_rounded(board, pixels, lit ? own : player->bust ? TONE_LOSS : dark);
    if (player->on_turn)
        draw_pointer(board, pixels, layout->pointer, own);
    return lit ? TONE_BLACK : player->bust ? TONE_ON_COLOR : total_ink(player);
}

static void draw_total(Canvas area, Tone ink, int32_t total)
{
    const Phrase text = phrase("%d", total);
    /* The scale suits two numerals, so that it stays as the total grows. */
    int32_t scale =
        min32(duel_scale_within(area.rows - (area.rows > LETTER_PIXELS)), LARGEST_DUEL_TOTAL);
    while (scale > 1 &&
           (large_width(area, "20", scale) == 0 || large_width(area, "20", scale) > area.columns))
        scale--;
    draw_large(area, max32(0, area.rows - (LETTER_PIXELS * scale + 1) / 2),
               (area.columns - large_width(area, text.text, scale)) / 2, ink, text.text, scale);
}

/* From the top: what kind of total it is, the total, and the seat's keys or how its hand ended. */
static void draw_face(Canvas face, const DuelPlayer *player, bool with_keys, Tone ink)
{
    const bool is_filled = ink == TONE_BLACK || ink == TONE_ON_COLOR;
    const Tone faint = is_filled ? ink : TONE_TEXT;
    const Canvas foot = canvas_part(face, (Rect){face.rows - 1, 0, 1, face.columns});
    const int32_t total = hand_total(&player->hand);
    if (player->hidden)
        canvas_centred(face, 0, faint, C_("a total", "showing"));
    else if (points_are_soft(player->hand.points) && total < BLACKJACK)
        canvas_centred(face, 0, faint, C_("a total", "soft"));
    draw_total(canvas_part(face, (Rect){1, 0, face.rows - 2, face.columns}), ink, total);
    if (with_keys)
        draw_own_keys(foot, player->seat, max32(0, (face.columns - keys_width(face, player)) / 2),
                      is_filled ? ink : TONE_GOLD, faint);
    else
        canvas_centred(foot, 0, player->bust ? ink : faint, state_word(player));
}

/* A seat's box, which is lit and points at the cards while that seat is on turn. */
static void draw_seat(const Scene *scene, Canvas board, const DuelLayout *layout, int32_t seat)
{
    const DuelPlayer player = player_at(scene, seat);
    const Rect area = layout->boxes[seat];
    const bool is_solid = canvas_is_solid(board);
    const Tone ink = is_solid ? draw_filled_box(board, layout, &player)
                              : draw_outlined_box(board, area, &player);
    const int32_t edge = layout->has_name_rows || !is_solid || area.rows > TIGHT_ROWS;
    const Canvas face = canvas_part(
        board, (Rect){area.row + edge, area.column + 1, area.rows - 2 * edge, area.columns - 2});
    const int32_t top = !layout->has_name_rows;
    if (layout->has_name_rows)
        draw_name_row(scene, board, layout->name_rows[seat], &player);
    else
        canvas_centred(face, 0,
                       ink == TONE_BLACK || ink == TONE_ON_COLOR ? ink : tone_of_seat(seat),
                       title_of(scene, &player, face.columns).text);
    draw_face(canvas_part(face, (Rect){top, 0, face.rows - top, face.columns}), &player,
              player.has_keys && !layout->has_name_rows, ink);
}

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
    const Rect to = slot(board, layout, duel->turn, index * card_step(board, layout, index + 1));
    if (progress < SLIDE_SHARE)
        draw_card_flying(board, layout->deck, to, layout->size, progress / SLIDE_SHARE);
    else
        draw_turning_over(board, to, layout->size, card_to_come(scene, duel->turn, index),
                          (progress - SLIDE_SHARE) / (1 - SLIDE_SHARE));
}

static void draw_places(Canvas board, const DuelLayout *layout, int32_t seat, int32_t count)
{
    const int32_t step = card_step(board, layout, count);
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
    const int32_t step = between(card_step(board, layout, hand.count),
                                 card_step(board, layout, hand.count + makes_room),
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
    const DuelLayout layout = lay_out(board);
    const DuelOutcome outcome = duel_outcome(duel);
    const Rect deck = layout.deck;
    draw_duel_outcome(scene, board, layout.band);
    if (outcome.kind == DECIDED_MATCH && outcome.seat != NO_SEAT)
        draw_duel_trophy(board, (Rect){deck.row, deck.column, deck.rows, deck.columns + 2},
                         tone_of_seat(outcome.seat), duel_outcome_progress(scene));
    else
        draw_deck(board, &layout,
                  scene_in_flight(scene, VERB_SHUFFLE)
                      ? 0
                      : duel->deck.left - scene_in_flight(scene, VERB_CARD));
    for (int32_t seat = 0; seat < DUEL_SEATS; seat++) {
        if (!duel_is_judged(duel) && outcome.seat != seat)
            draw_places(board, &layout, seat, duel->hands[seat].count);
        draw_seat(scene, board, &layout, seat);
        draw_cards(scene, board, &layout, seat);
    }
    if (scene_in_flight(scene, VERB_SHUFFLE))
        draw_shuffle(board, deck.row, layout.size, scene->motion.progress);
    if (scene_in_flight(scene, VERB_CARD))
        draw_dealt_card(scene, board, &layout);
}
