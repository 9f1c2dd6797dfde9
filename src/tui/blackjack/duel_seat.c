/* A seat's plaque, which is lit and points at the cards while that seat is on turn. */
#include "duel_parts.h"
#include "tui/kit/lettering.h"
#include "tui/kit/pixels.h"

enum { STANDING_COLUMNS = 12, LARGEST_TOTAL = 3, TIGHT_ROWS = 9 };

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
                     .stood = duel->stood[seat], .on_turn = DUEL_GAME.rules.turn(duel) == seat,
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
    const Phrase total =
        player->hidden ? phrase("? + %d", hand_total(hand)) : hand_total_text(hand);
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
        canvas_patch(board, area, lit ? lit_paper(board, player->seat) : TONE_FELT);
    const Tone ink = lit ? TONE_BLACK : TONE_PRINT;
    int32_t end = canvas_right(plate, 0, plate.columns - 1, ink, standing(player).text);
    if (player->has_keys) {
        end = min32(end - 3, plate.columns - STANDING_COLUMNS) - keys_width(plate, player);
        draw_own_keys(plate, player->seat, end, lit ? ink : TONE_GOLD, ink);
    }
    canvas_text(plate, 0, 1, lit ? ink : tone_of_seat(player->seat),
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

static Tone total_ink(const Player *player)
{
    return player->bust                     ? TONE_PRINT_RED
           : duel_is_natural(&player->hand) ? TONE_GOLD
                                            : tone_of_seat(player->seat);
}

/* Both of these return the ink for the total. */
static Tone draw_lined_ground(Canvas board, Rect area, const Player *player)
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

static Tone draw_solid_ground(Canvas board, const DuelLayout *layout, const Player *player)
{
    const Rect area = layout->plaques[player->seat];
    const bool lit = player->on_turn || player->won;
    const Tone own = tone_of_seat(player->seat);
    const Tone dark = palette_distance(&board.display->palette, TONE_FELT, TONE_PANEL) > 0
                          ? TONE_PANEL
                          : TONE_BAND;
    /* It is level with the cards, unless its words need every row. */
    const int32_t inset = layout->has_plates || area.rows > TIGHT_ROWS;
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
        min32(duel_scale_within(area.rows - (area.rows > LETTER_PIXELS)), LARGEST_TOTAL);
    while (scale > 1 &&
           (large_width(area, "20", scale) == 0 || large_width(area, "20", scale) > area.columns))
        scale--;
    draw_large(area, max32(0, area.rows - (LETTER_PIXELS * scale + 1) / 2),
               (area.columns - large_width(area, text.text, scale)) / 2, ink, text.text, scale);
}

/* From the top: what kind of total it is, the total, and the seat's keys or how its hand ended. */
static void draw_face(Canvas face, const Player *player, bool with_keys, Tone ink)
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

void draw_duel_seat(const Scene *scene, Canvas board, const DuelLayout *layout, int32_t seat)
{
    const Player player = player_at(scene, seat);
    const Rect area = layout->plaques[seat];
    const bool is_solid = canvas_is_solid(board);
    const Tone ink = is_solid ? draw_solid_ground(board, layout, &player)
                              : draw_lined_ground(board, area, &player);
    const int32_t edge = layout->has_plates || !is_solid || area.rows > TIGHT_ROWS;
    const Canvas face = canvas_part(
        board, (Rect){area.row + edge, area.column + 1, area.rows - 2 * edge, area.columns - 2});
    const int32_t top = !layout->has_plates;
    if (layout->has_plates)
        draw_plate(scene, board, layout->plates[seat], &player);
    else
        canvas_centred(face, 0,
                       ink == TONE_BLACK || ink == TONE_ON_COLOR ? ink : tone_of_seat(seat),
                       title_of(scene, &player, face.columns).text);
    draw_face(canvas_part(face, (Rect){top, 0, face.rows - top, face.columns}), &player,
              player.has_keys && !layout->has_plates, ink);
}
