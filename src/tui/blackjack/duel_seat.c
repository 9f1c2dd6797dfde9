/* A seat's plaque, which is lit and points at the cards while that seat is on turn. */
#include "duel_parts.h"
#include "tui/kit/lettering.h"
#include "tui/kit/pixels.h"

enum { STANDING_COLUMNS = 12, LARGEST_TOTAL = 4 };

typedef struct Player {
    int32_t seat;
    Hand hand; /* As the viewer sees it. */
    bool hidden;
    bool bust;
    bool stood;
    bool on_turn;
    bool won;
    bool has_keys;
} Player;

static Player player_at(const Scene *scene, int32_t seat)
{
    const Duel *const duel = scene->state;
    const Moment moment = duel_moment(duel);
    Player player = {seat, duel_hand_seen(duel, seat, scene->voice.viewer),
                     .stood = duel->stood[seat], .on_turn = DUEL_GAME.turn(duel) == seat,
                     .won = moment.kind >= MOMENT_ROUND && moment.seat == seat};
    player.hidden = player.hand.count > 0 && player.hand.cards[0] == CARD_HIDDEN;
    player.bust = !player.hidden && hand_is_bust(&player.hand);
    player.has_keys = seats_count_people(&scene->setup->seats) == DUEL_SEATS && !scene->watching &&
                      !player.stood && !duel_is_judged(duel) &&
                      !duel_hand_must_stop(&player.hand, duel->hole);
    return player;
}

static Phrase title_of(const Scene *scene, const Player *player, int32_t width)
{
    const char *form = player->on_turn ? _("▸ %s to play") : player->won ? "★ %s ★" : "%s";
    const char *const name = scene_name(scene, player->seat);
    if (player->on_turn && text_width(phrase(form, name).text) > width)
        form = "▸ %s";
    return phrase(form, text_clipped(name, width - text_width(phrase(form, "").text)).text);
}

static Phrase standing(const Player *player)
{
    const Hand *const hand = &player->hand;
    if (hand->count == 0)
        return phrase_empty();
    const Phrase total = player->hidden ? phrase("? + %d", hand_total(hand)) : hand_total_text(hand);
    return phrase(player->bust                     ? _("bust · %s")
                  : player->stood                  ? _("stands · %s")
                  : hand->count == DUEL_CARD_LIMIT ? _("five cards · %s")
                                                   : "%s",
                  total.text);
}

static const char *state_word(const Player *player)
{
    return player->bust                            ? C_("a hand", "BUST")
           : duel_is_natural(&player->hand)        ? C_("a hand", "natural")
           : player->stood                         ? C_("a hand", "stands")
           : player->hand.count == DUEL_CARD_LIMIT ? C_("a hand", "5 cards")
                                                   : "";
}

static Hotkey own_key(int32_t seat, Verb verb)
{
    if (verb == VERB_HIT)
        return seat == 0 ? HOTKEY_HIT_1 : HOTKEY_HIT_2;
    return seat == 0 ? HOTKEY_STAND_1 : HOTKEY_STAND_2;
}

/* Returns their width. On a canvas with no rows it only measures. */
static int32_t draw_own_keys(Canvas row, int32_t seat, int32_t start, Tone key_ink, Tone ink)
{
    const Keymap *const keymap = row.display->keymap;
    const Verb verbs[] = {VERB_HIT, VERB_STAND};
    int32_t end = start;
    for (int32_t i = 0; i < COUNT_OF(verbs); i++) {
        const Hotkey key = own_key(seat, verbs[i]);
        if (!keymap_has_key(keymap, key))
            continue;
        const int32_t from = end + (end > start ? 2 : 0);
        end = canvas_text(row, 0, from, key_ink, keymap_first(keymap, key).text);
        end = canvas_text(row, 0, end + 1, ink, verb_label(verbs[i]));
        canvas_hotkey(canvas_part(row, (Rect){0, from, 1, end - from}), key);
    }
    return end - start;
}

static int32_t keys_width(Canvas canvas, const Player *player)
{
    const Canvas nowhere = canvas_part(canvas, (Rect){0});
    return player->has_keys ? draw_own_keys(nowhere, player->seat, 0, TONE_TEXT, TONE_TEXT) : 0;
}

/* With no colours, only the highlight stands out. */
static Tone lit_paper(Canvas canvas, int32_t seat)
{
    return canvas.display->palette.colors == 0 ? TONE_FOCUS : tone_of_seat(seat);
}

static void draw_plate(const Scene *scene, Canvas board, Rect area, const Player *player)
{
    const bool lit = player->on_turn || player->won;
    const Canvas plate =
        lit ? canvas_patch(board, area, lit_paper(board, player->seat)) : canvas_part(board, area);
    const Tone ink = lit ? TONE_BLACK : TONE_PRINT;
    int32_t end = canvas_right(plate, 0, plate.columns - 1, ink, standing(player).text);
    if (player->has_keys) {
        end = min32(end - 3, plate.columns - STANDING_COLUMNS) - keys_width(plate, player);
        draw_own_keys(plate, player->seat, end, lit ? ink : TONE_GOLD, ink);
    }
    canvas_text(plate, 0, 1, lit ? ink : tone_of_seat(player->seat),
                title_of(scene, player, end - 2).text);
}

static void fill_rounded(Canvas board, Rect pixels, Tone tone)
{
    pixels_fill(board, (Rect){pixels.row + 1, pixels.column, pixels.rows - 2, pixels.columns}, tone);
    pixels_fill(board, (Rect){pixels.row, pixels.column + 1, pixels.rows, pixels.columns - 2}, tone);
}

static void draw_pointer(Canvas board, Rect pixels, int32_t length, Tone tone)
{
    for (int32_t i = 0; i < length; i++)
        pixels_fill(board,
                    (Rect){pixels.row + pixels.rows / 2 - (length - i),
                           pixels.column + pixels.columns + i, 2 * (length - i), 1},
                    tone);
}

/* Returns the ink for the total. */
static Tone draw_ground(Canvas board, const DuelLayout *layout, const Player *player)
{
    static const Rune heavy[] = {L'┏', L'━', L'┓', L'┃', L'┃', L'┗', L'━', L'┛'};
    static const Rune plain[] = {'#', '=', '#', '#', '#', '#', '=', '#'};
    const Rect area = layout->plaques[player->seat];
    const bool lit = player->on_turn || player->won;
    const Tone own = tone_of_seat(player->seat);
    const Tone ink = player->bust ? TONE_PRINT_RED : duel_is_natural(&player->hand) ? TONE_GOLD : own;
    if (!canvas_is_solid(board)) {
        canvas_patch(board, area, board.paper);
        if (lit)
            draw_edges(board, area, own, board.display->glyphs == GLYPHS_ASCII ? plain : heavy);
        else
            draw_outline(board, area, ink);
        return ink;
    }
    const int32_t inset = layout->has_plates; /* Clear of the plate and the band. */
    const Rect pixels = {2 * area.row + inset, area.column, 2 * (area.rows - inset), area.columns};
    canvas_patch(board, area, TONE_FELT);
    if (lit || player->bust) {
        fill_rounded(board, pixels, lit ? own : TONE_LOSS);
        draw_pointer(board, pixels, player->on_turn ? max32(1, layout->pointer - 1) : 0, own);
        return lit ? TONE_BLACK : TONE_ON_COLOR;
    }
    fill_rounded(board, pixels, palette_color(&board.display->palette, TONE_FELT) ==
                                        palette_color(&board.display->palette, TONE_PANEL)
                                    ? TONE_BAND
                                    : TONE_PANEL);
    return ink;
}

/* From the top: a name where there is no plate, what kind of total, the total, and its state. */
void draw_duel_seat(const Scene *scene, Canvas board, const DuelLayout *layout, int32_t seat)
{
    const Player player = player_at(scene, seat);
    const Tone ink = draw_ground(board, layout, &player);
    const bool filled = ink == TONE_BLACK || ink == TONE_ON_COLOR;
    const Tone faint = filled ? ink : TONE_DIM;
    const Rect area = layout->plaques[seat];
    const int32_t edge = layout->has_plates || !canvas_is_solid(board) || area.rows > 9;
    const Canvas face = canvas_part(
        board, (Rect){area.row + edge, area.column + 1, area.rows - 2 * edge, area.columns - 2});
    const int32_t top = !layout->has_plates;
    const int32_t last = face.rows - 1;
    if (layout->has_plates)
        draw_plate(scene, board, layout->plates[seat], &player);
    else
        canvas_centred(face, 0, filled ? ink : tone_of_seat(seat),
                       title_of(scene, &player, face.columns).text);
    if (player.hidden || points_are_soft(player.hand.points))
        canvas_centred(face, top, faint,
                       player.hidden ? C_("a total", "showing") : C_("a total", "soft"));
    const Rect middle = {top + 1, 0, last - top - 1, face.columns};
    const int32_t widest = max32(1, large_width(face, "20", 1));
    draw_lettering(face, middle, ink, phrase("%d", hand_total(&player.hand)).text,
                   clamp32(min32(duel_scale_within(middle.rows - (face.rows > 9)), face.columns / widest), 1, LARGEST_TOTAL));
    if (player.has_keys && !layout->has_plates)
        draw_own_keys(canvas_part(face, (Rect){last, 0, 1, face.columns}), seat,
                      max32(0, (face.columns - keys_width(face, &player)) / 2),
                      filled ? ink : TONE_GOLD, faint);
    else
        canvas_centred(face, last, filled || player.bust ? ink : TONE_TEXT, state_word(&player));
}
