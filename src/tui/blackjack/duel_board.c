/* The head-to-head felt: the deck, each seat's total and hand, and the cards' ways between them. */
#include "duel.h"
#include "tui/kit/lettering.h"
#include "tui/kit/numerals.h"
#include "tui/kit/pixels.h"
#include "tui/kit/trophy.h"

#include <math.h>

/* A name, a box for the total and a row of cards for each seat, a band for words between the rows,
 * and the deck at the band's end. */
typedef struct DuelLayout {
    CardSize size;
    Rect name_rows[DUEL_SEATS];
    Rect boxes[DUEL_SEATS];
    Rect hands[DUEL_SEATS];
    int32_t pointer; /* The columns between a box and its hand. */
    Rect band;
    Rect deck; /* Its top card. It is off the board where the hands need the room. */
} DuelLayout;

enum {
    NAME_ROWS = 1,
    TALLEST_BAND = 9,
    COLUMNS_A_MARGIN = 36,
    WIDEST_MARGIN = 4,
    CARDS_ACROSS = 5,  /* The board is at least this many cards wide. */
    CARDS_IN_FULL = 3, /* The deck takes no room that so many cards need. */
    DECK_DEPTH = 2,
    WIDEST_GAP = 1,
};

static const struct {
    int32_t scale; /* Of the total. */
    int32_t columns;
} BOXES[] = {[CARD_NORMAL] = {1, 15},
             [CARD_MEDIUM] = {2, 18},
             [CARD_LARGE] = {3, 25},
             [CARD_HUGE] = {3, 29}};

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

/* A trophy stands in the deck's place, which is then always on the board. */
static DuelLayout lay_out(Canvas board, bool has_trophy)
{
    const CardSize size = card_size_within(board, (board.rows - 2 * NAME_ROWS - LARGE_ROWS) / 2,
                                           board.columns / CARDS_ACROSS);
    const Rect card = card_shape(board, size);
    const int32_t margin = clamp32(board.columns / COLUMNS_A_MARGIN, 1, WIDEST_MARGIN);
    const int32_t pointer = min32(margin + 1, WIDEST_MARGIN);
    const int32_t box = BOXES[size].columns;
    const int32_t beside_box = board.columns - 2 * margin - box - pointer;
    const int32_t for_deck = margin - 2 + card.columns + DECK_DEPTH;
    const bool has_deck = has_trophy || beside_box - for_deck >= CARDS_IN_FULL * card.columns;
    const int32_t room = beside_box - (has_deck ? for_deck : 0);
    const int32_t hand = min32(room, DUEL_CARD_LIMIT * (card.columns + WIDEST_GAP));
    const int32_t left = margin + (room - hand) / 2;
    const int32_t width = box + pointer + hand;
    DuelLayout layout = {
        size, .pointer = pointer, .band = {0, left, 0, width},
        .deck = card_area(board, size, 0, has_deck ? left + width + margin - 1 : board.columns)};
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

typedef struct DuelPlayer {
    int32_t seat;
    Hand hand; /* As the viewer sees it. */
    bool hidden;
    bool bust;
    bool stood;
    bool on_turn;
    bool won;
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

/* How the player on turn stands against the other, if both totals are known and count. */
static Phrase lead_text(const Scene *scene, const DuelPlayer *player)
{
    const DuelPlayer other = player_at(scene, 1 - player->seat);
    const int32_t lead = hand_total(&player->hand) - hand_total(&other.hand);
    if (!player->on_turn || ((const Duel *)scene->state)->phase != DUEL_DECIDING ||
        player->hidden || other.hidden || other.bust || lead == 0)
        return phrase_empty();
    return lead > 0 ? phrase(_("ahead by %d"), lead) : phrase(_("behind by %d"), -lead);
}

/* What the large total does not say. */
static Phrase standing(const Scene *scene, const DuelPlayer *player)
{
    const Hand *const hand = &player->hand;
    const Phrase total =
        player->hidden ? phrase("? + %d", hand_total(hand)) : hand_total_text(hand);
    if (player->bust || player->stood || hand->count == DUEL_CARD_LIMIT)
        return phrase(player->bust    ? _("bust · %s")
                      : player->stood ? _("stands · %s")
                                      : _("five cards · %s"),
                      total.text);
    const Phrase lead = lead_text(scene, player);
    if (!player->hidden && !points_are_soft(hand->points))
        return lead;
    return phrase_is_empty(&lead) ? total : phrase("%s · %s", total.text, lead.text);
}

/* With no colours, only the highlight stands out. */
static Tone lit_paper(Canvas canvas, int32_t seat)
{
    return canvas.display->palette.colors == 0 ? TONE_FOCUS : tone_of_seat(seat);
}

/* The name is by the box and the rest by the cards, unless the name needs that room. */
static void draw_name_row(const Scene *scene, Canvas board, const DuelLayout *layout,
                          const DuelPlayer *player)
{
    const int32_t seat = player->seat;
    const bool lit = player->on_turn || player->won;
    const Canvas line = canvas_patch(board, layout->name_rows[seat], TONE_FELT);
    const Phrase state = standing(scene, player);
    const Phrase title = title_of(scene, player, line.columns - text_width(state.text) - 3);
    const int32_t end =
        canvas_text(lit ? canvas_on(line, lit_paper(board, seat)) : line, 0, 0,
                    lit ? TONE_BLACK : tone_of_seat(seat), phrase(" %s ", title.text).text);
    const int32_t start = max32(end + 1, layout->boxes[seat].columns + layout->pointer + 1);
    canvas_text(line, 0, start, TONE_PRINT, state.text);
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
    /* It is level with the cards. */
    const Rect pixels = {2 * area.row + 1, area.column, 2 * area.rows - 2, area.columns};
    canvas_patch(board, area, TONE_FELT);
    fill_rounded(board, pixels, lit ? own : player->bust ? TONE_LOSS : dark);
    if (player->on_turn)
        draw_pointer(board, pixels, layout->pointer, own);
    return lit ? TONE_BLACK : player->bust ? TONE_ON_COLOR : total_ink(player);
}

/* `area` is in pixels. */
static void draw_total(Canvas board, Rect area, Tone ink, int32_t total, int32_t scale)
{
    if (scale == 1 && canvas_is_solid(board)) {
        draw_numerals(
            board,
            (Rect){area.row / 2, area.column, (area.row % 2 + area.rows + 1) / 2, area.columns},
            ink, total);
        return;
    }
    const Phrase text = phrase("%d", total);
    /* ASCII lacks some scales. */
    while (scale > 1 && large_width(board, text.text, scale) == 0)
        scale--;
    draw_large(board, area.row + (area.rows - LETTER_PIXELS * scale) / 2,
               area.column + (area.columns - large_width(board, text.text, scale)) / 2, ink,
               text.text, scale);
}

/* A seat's box, which is lit and points at the cards while that seat is on turn. */
static void draw_seat(const Scene *scene, Canvas board, const DuelLayout *layout, int32_t seat)
{
    const DuelPlayer player = player_at(scene, seat);
    const Rect area = layout->boxes[seat];
    const bool is_solid = canvas_is_solid(board);
    const Tone ink = is_solid ? draw_filled_box(board, layout, &player)
                              : draw_outlined_box(board, area, &player);
    const Rect face = {area.row + 1, area.column + 1, area.rows - 2, area.columns - 2};
    const Rect under_word = {face.row + 1, face.column, face.rows - 1, face.columns};
    draw_name_row(scene, board, layout, &player);
    if (player.hidden)
        canvas_centred(canvas_part(board, face), 0, ink, C_("a total", "showing"));
    draw_total(board, pixels_of(player.hidden ? under_word : face), ink, hand_total(&player.hand),
               BOXES[layout->size].scale);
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
        draw_turning_over(board, first, layout->size, card_to_come(scene, seat, 0),
                          scene->motion.progress);
        for (int32_t i = 1; i < hand.count; i++)
            draw_card(board, first.row, first.column + i * step, layout->size, hand.cards[i]);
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
    const DuelOutcome outcome = duel_outcome(duel);
    const bool has_trophy = outcome.kind == DECIDED_MATCH && outcome.seat != NO_SEAT;
    const DuelLayout layout = lay_out(board, has_trophy);
    const Rect deck = layout.deck;
    draw_duel_outcome(scene, board, layout.band);
    if (has_trophy)
        draw_trophy(board, (Rect){deck.row, deck.column, deck.rows, deck.columns + 2},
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
