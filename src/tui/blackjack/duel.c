/* The head-to-head table: a row of cards for each seat, and the result between them. */
#include "felt/blackjack/duel.h"
#include "cards.h"
#include "hands.h"

enum { PLATE_ROWS = 1, TOTAL_COLUMNS = 12, BANNER_MARGINS = 12, MOST_ROUNDS_LISTED = 13 };

typedef struct Layout {
    CardSize size;
    Rect card;
    int32_t step;
    int32_t left;
    int32_t width;
    int32_t plates[DUEL_SEATS];
    int32_t hands[DUEL_SEATS];
    int32_t middle;
} Layout;

static Layout lay_out(Canvas board)
{
    const int32_t fixed = 2 * PLATE_ROWS + BANNER_ROWS;
    Layout layout = {
        .size = card_size_within(board, (board.rows - fixed) / 2, board.columns / DUEL_CARD_LIMIT)};
    layout.card = card_area(board, layout.size, 0, 0);
    const int32_t air = min32(2, (board.rows - fixed - 2 * layout.card.rows) / 4);
    layout.step = min32(board.columns / DUEL_CARD_LIMIT, layout.card.columns + 3);
    layout.width = cards_width(board, layout.size, DUEL_CARD_LIMIT, layout.step);
    layout.left = (board.columns - layout.width) / 2;
    layout.middle = (board.rows - BANNER_ROWS) / 2;
    layout.hands[0] = layout.middle - air - layout.card.rows;
    layout.hands[1] = layout.middle + BANNER_ROWS + air;
    layout.plates[0] = layout.hands[0] - PLATE_ROWS - air / 2;
    layout.plates[1] = layout.hands[1] + layout.card.rows + air / 2;
    return layout;
}

static Rect slot(Canvas board, const Layout *layout, int32_t seat, int32_t index)
{
    return card_area(board, layout->size, layout->hands[seat], layout->left + index * layout->step);
}

static Phrase standing(const Duel *duel, const Hand *hand, int32_t seat)
{
    if (hand->count == 0)
        return phrase_empty();
    const bool hidden = hand->cards[0] == CARD_HIDDEN;
    const Phrase total = hidden ? phrase("? + %d", hand_total(hand)) : hand_total_text(hand);
    if (!hidden && hand_is_bust(hand))
        return phrase(_("bust · %s"), total.text);
    if (duel->stood[seat])
        return phrase(_("stands · %s"), total.text);
    return !hidden && hand->count == DUEL_CARD_LIMIT ? phrase(_("five cards · %s"), total.text)
                                                     : total;
}

/* Returns the column where they start. */
static int32_t draw_own_keys(Canvas plate, int32_t seat, int32_t end)
{
    const Keymap *const keymap = plate.display->keymap;
    const Hotkey keys[] = {seat == 0 ? HOTKEY_STAND_1 : HOTKEY_STAND_2,
                           seat == 0 ? HOTKEY_HIT_1 : HOTKEY_HIT_2};
    for (int32_t i = 0; i < COUNT_OF(keys); i++)
        if (keymap_has_key(keymap, keys[i]))
            end = draw_hotkey_right(plate, 0, 0, end, keys[i],
                                    verb_label(i == 0 ? VERB_STAND : VERB_HIT));
    return end;
}

static Phrase on_turn_text(const char *name)
{
    return phrase(_("▸ %s to play"), name);
}

static void draw_seat(const Scene *scene, Canvas board, const Layout *layout, int32_t seat)
{
    const Duel *const duel = scene->state;
    const Hand hand = duel_hand_seen(duel, seat, scene->voice.viewer);
    const bool on_turn = DUEL_GAME.turn(duel) == seat;
    const Canvas plate =
        canvas_patch(board, (Rect){layout->plates[seat], layout->left, 1, layout->width},
                     on_turn ? TONE_FOCUS : TONE_BAND);
    int32_t end =
        canvas_right(plate, 0, plate.columns - 1, TONE_STRONG, standing(duel, &hand, seat).text);
    if (seats_count_people(&scene->setup->seats) == DUEL_SEATS && !scene->watching &&
        !duel->stood[seat] && !duel_is_judged(duel))
        end = draw_own_keys(plate, seat, min32(end - 3, plate.columns - TOTAL_COLUMNS));
    const Phrase name =
        text_clipped(scene_name(scene, seat), end - text_width(on_turn_text("").text) - 3);
    const bool won = duel_is_judged(duel) && duel_round_winner(duel) == seat;
    canvas_text(plate, 0, 1, TONE_STRONG,
                on_turn ? on_turn_text(name.text).text
                        : phrase("  %s%s", name.text, won ? " ★" : "").text);
    for (int32_t i = hand.count; i < DUEL_CARD_LIMIT; i++)
        draw_empty_place(board, slot(board, layout, seat, i));
    draw_hand(board, layout->hands[seat], layout->left, layout->size, layout->step, &hand);
    const Rect first = slot(board, layout, seat, 0);
    if (duel->hole && hand.count > 0 && hand.cards[0] != CARD_HIDDEN && !duel_is_judged(duel))
        canvas_centred(canvas_on(canvas_part(board, first), TONE_BLUE), first.rows - 1,
                       TONE_ON_COLOR, phrase(" %s ", C_("card", "hidden")).text);
    if (scene_in_flight(scene, VERB_REVEAL) && hand.cards[0] == CARD_HIDDEN)
        draw_card_turning(board, first, layout->size, CARD_HIDDEN, 1 - scene->motion.progress);
}

static Phrase match_title(const char *winner, int32_t high, int32_t low)
{
    return high == low ? phrase(_("The match is a draw, %1$d : %2$d"), high, low)
                       : phrase(_("%1$s wins the match, %2$d : %3$d"), winner, high, low);
}

static void draw_result(const Scene *scene, Canvas board, int32_t row)
{
    const Duel *const duel = scene->state;
    const int32_t winner = duel_round_winner(duel);
    const Phrase verdict = duel_verdict(hand_total(&duel->hands[0]), hand_total(&duel->hands[1]));
    const bool over = duel->phase == DUEL_OVER;
    const int32_t shown = over ? duel_match_leader(duel) : winner;
    const Seats *const seats = &scene->setup->seats;
    const bool person_lost =
        shown != NO_SEAT && seats->at[shown].skill != SKILL_PERSON && seats_count_people(seats) > 0;
    const Tone paper = shown == NO_SEAT ? TONE_PUSH : person_lost ? TONE_LOSS : TONE_WIN;
    const int32_t room = board.columns - BANNER_MARGINS - text_width(match_title("", 1, 0).text);
    const Phrase name = text_clipped(scene_name(scene, shown), room);
    if (!over) {
        draw_banner(board, row, paper,
                    winner == NO_SEAT ? _("Nobody scores") : phrase(_("%s wins"), name.text).text,
                    verdict.text, false);
        return;
    }
    const Phrase title = match_title(name.text, max32(duel->scores[0], duel->scores[1]),
                                     min32(duel->scores[0], duel->scores[1]));
    draw_banner(board, row, paper, title.text, phrase(_("Last round: %s"), verdict.text).text,
                true);
}

static void draw_board(const Scene *scene, Canvas board)
{
    const Duel *const duel = scene->state;
    const Layout layout = lay_out(board);
    for (int32_t seat = 0; seat < DUEL_SEATS; seat++)
        draw_seat(scene, board, &layout, seat);
    if (duel_is_judged(duel))
        draw_result(scene, board, layout.middle);
    else
        canvas_centred(board, layout.middle + 1, TONE_PRINT,
                       _("NEAREST TO 21 WINS · FIVE CARDS AT MOST"));
    const int32_t deck_row = (board.rows - layout.card.rows) / 2;
    if (scene_in_flight(scene, VERB_SHUFFLE))
        draw_shuffle(board, deck_row, layout.size, scene->motion.progress);
    if (scene_in_flight(scene, VERB_CARD))
        draw_card_flying(board, card_area(board, layout.size, deck_row, board.columns - 2),
                         slot(board, &layout, duel->turn, duel->hands[duel->turn].count),
                         layout.size, scene->motion.progress);
}

static void draw_rounds(const Scene *scene, Panel *panel, int32_t most)
{
    const Duel *const duel = scene->state;
    const Log *const log = scene->log;
    const int32_t judged = max32(0, duel->round - !duel_is_judged(duel));
    int32_t events[MOST_ROUNDS_LISTED];
    int32_t count = 0;
    for (int32_t end = log->count; count < min32(judged, most); count++) {
        end = events[count] = log_find_last(log, EVENT_JUDGED, end);
        if (end < 0)
            break;
    }
    if (count > 0)
        panel_heading(panel, _("Rounds"));
    for (int32_t i = count - 1; i >= 0; i--) {
        const Event *const event = &log->at[events[i]];
        const Phrase name = text_clipped(event->seat == NO_SEAT ? C_("round", "tie")
                                                                : scene_name(scene, event->seat),
                                         panel->canvas.columns - 12);
        panel_row(panel, TONE_DIM,
                  phrase("%-2d %2d : %-2d", judged - i, event->number, event->other).text,
                  event->seat == NO_SEAT ? TONE_DIM : TONE_TEXT, name.text);
    }
}

static void draw_panel(const Scene *scene, Panel *panel)
{
    const Duel *const duel = scene->state;
    panel_heading(panel, _("Score"));
    const Phrase score = phrase("%d : %d", duel->scores[0], duel->scores[1]);
    const int32_t start = canvas_centred(panel->canvas, panel->row, TONE_GOLD, score.text);
    const int32_t end = start + text_width(score.text) + 1;
    const int32_t room = min32(start - 1, panel->canvas.columns - end);
    const char *const names[] = {scene_name(scene, 0), scene_name(scene, 1)};
    if (max32(text_width(names[0]), text_width(names[1])) <= room) {
        canvas_right(panel->canvas, panel->row, start - 1, TONE_STRONG, names[0]);
        canvas_text(panel->canvas, panel->row++, end, TONE_STRONG, names[1]);
    } else {
        panel->row++;
        for (int32_t seat = 0; seat < DUEL_SEATS; seat++)
            panel_row(panel, TONE_STRONG, names[seat], TONE_GOLD,
                      phrase("%d", duel->scores[seat]).text);
    }
    draw_rounds(scene, panel, min32(MOST_ROUNDS_LISTED, panel->canvas.rows / 4));
}

static Phrase status(const Scene *scene)
{
    const Duel *const duel = scene->state;
    const int32_t round = max32(duel->round, 1);
    return duel->round_limit == NO_ROUND_LIMIT
               ? phrase(_("round %d"), round)
               : phrase(_("round %1$d of %2$d"), round, duel->round_limit);
}

static Phrase caption(const Scene *scene)
{
    const Duel *const duel = scene->state;
    const int32_t left = duel->deck.left;
    if (duel->phase != DUEL_OVER || left >= DUEL_OPENING_CARDS)
        return cards_left_text(left);
    return phrase(
        PLURAL("%d card left: the deck has run out", "%d cards left: the deck has run out", left),
        left);
}

static int32_t duration(const Scene *scene)
{
    if (scene_in_flight(scene, VERB_CARD))
        return CARD_MS;
    if (scene_in_flight(scene, VERB_SHUFFLE))
        return SHUFFLE_MS;
    return scene_in_flight(scene, VERB_REVEAL) ? 2 * TURN_OVER_MS : 0;
}

static bool caution(const Scene *scene, Caution *caution)
{
    const Duel *const duel = scene->state;
    if (duel->phase != DUEL_DECIDING)
        return false;
    /* Not as a peek shows it: the highlight would give the card away. */
    const Hand hand = duel_hand_seen(duel, duel->turn, seats_only_person(&scene->setup->seats));
    *caution = caution_for_hand(&hand);
    return true;
}

static void draw_picture(Canvas canvas)
{
    draw_natural(canvas, card_of(RANK_KING, SUIT_HEARTS));
}

const View DUEL_VIEW = {
    .game = &DUEL_GAME,
    .places = PLACE_DUEL,
    .label = N_("Blackjack, two players"),
    .resume_label = N_("Continue blackjack: %s"),
    .blurb = N_("Two players, one keyboard, one deck. Nearest to 21 takes the round."),
    .solo_label = N_("Blackjack against the computer"),
    .solo_blurb = N_("You and the computer, card by card. It sees only what you see."),
    .buttons = (const Hotkey[]){HOTKEY_DEAL, HOTKEY_HIT, HOTKEY_STAND, HOTKEY_PEEK, HOTKEY_REMATCH,
                                HOTKEY_NONE},
    .draw_board = draw_board,
    .draw_panel = draw_panel,
    .draw_picture = draw_picture,
    .status = status,
    .caption = caption,
    .duration = duration,
    .caution = caution,
};
