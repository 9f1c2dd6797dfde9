/* One seat of the casino table: its plate, its chips, and the tags of its hands. */
#include "casino.h"
#include "tui/kit/numerals.h"
#include "tui/kit/pixels.h"
#include "tui/table/face.h"

#include <math.h>

/* On all its hands; or what it will bet, if it has none. */
static Money bet_of(const BlackjackFelt *felt, int32_t seat)
{
    const CasinoBlackjack *const game = felt->game;
    const BlackjackSeat *const own = &game->seats[seat];
    if (felt->takes_bets)
        return casino_blackjack_turn(game) == seat ? bet_in_hand(felt->scene)
                                                   : seat_riding(game, seat);
    Money bet = 0;
    for (int32_t hand = 0; hand < own->hand_count; hand++)
        bet += own->hands[hand].bet;
    return bet == 0 && game->phase == ROUND_BETTING ? casino_blackjack_next_bet(game, seat) : bet;
}

/* While results are on show, it is nobody's turn, unless seats bet in turn. */
static bool is_lit(const BlackjackFelt *felt, int32_t seat)
{
    return casino_blackjack_turn(felt->game) == seat &&
           (felt->outcome.hands == 0 || felt->takes_bets);
}

static bool is_settled(const BlackjackSeat *seat)
{
    for (int32_t hand = 0; hand < seat->hand_count; hand++)
        if (seat->hands[hand].result == RESULT_OPEN)
            return false;
    return seat->hand_count > 0;
}

/* Of the hand in play, or of each once the turn has passed on. */
static void draw_total(const BlackjackFelt *felt, int32_t seat, Canvas place, Tone ink)
{
    const BlackjackSeat *const own = &felt->game->seats[seat];
    const bool in_play = hand_is_in_play(felt->game, seat, felt->game->hand);
    const Hand *const hand = &own->hands[in_play ? felt->game->hand : 0].hand;
    if (own->hand_count > 1 && !in_play) {
        for (int32_t i = 0; i < own->hand_count; i += 2) {
            Phrase line = phrase("%d", hand_total(&own->hands[i].hand));
            if (i + 1 < own->hand_count)
                phrase_add(&line, " %d", hand_total(&own->hands[i + 1].hand));
            canvas_centred(place, (place.rows - 1 + i) / 2, ink, line.text);
        }
    } else if (own->hand_count > 0 && hand->count > 0) {
        draw_numerals(place, (Rect){0, 0, place.rows, place.columns}, ink, hand_total(hand));
    }
}

/* "bet $10", as fully as `width` allows. */
static Phrase bet_within(Money bet, int32_t width)
{
    const Phrase amount = money_within(bet, false, width);
    const Phrase in_full = phrase(C_("stake", "bet %s"), amount.text);
    return bet == 0                                ? phrase("%s", _("sits out"))
           : text_width(in_full.text) + 2 <= width ? in_full
                                                   : amount;
}

/* What a seat of a tournament has in the place of a total: its bet, or why it has none. */
static void draw_standing(const BlackjackFelt *felt, int32_t seat, Canvas body, Tone ink)
{
    const Money bet = bet_of(felt, seat);
    const int32_t row = (body.rows - 1) / 2;
    if (!tournament_is_in(&felt->game->bank.tournament, seat)) {
        canvas_centred(body, row, TONE_BAD, C_("of a tournament", "out"));
    } else if (bet == 0) {
        canvas_centred(body, row, TONE_DIM, _("to bet"));
    } else {
        canvas_centred(body, row, ink,
                       bet == whole_dollars(felt->game->bank.bankrolls[seat]) ? _("all in")
                       : is_lit(felt, seat)                                   ? _("ready")
                                            : C_("has bet", "bets"));
        canvas_centred(body, row + 1, ink, money_within(bet, false, body.columns).text);
    }
}

/* Takes the row from the canvas. */
static void draw_at_foot(Canvas *place, Tone ink, const char *text)
{
    canvas_centred(*place, place->rows - 1, ink, text);
    *place = canvas_part(*place, (Rect){0, 0, place->rows - 1, place->columns});
}

/* The bet goes in the total's place, or under it, or beside the name, or else under the face. */
static void draw_plate(const BlackjackFelt *felt, int32_t seat)
{
    enum { TOTAL_COLUMNS = 7, TOTAL_ROWS = 4 };
    const BlackjackSeat *const own = &felt->game->seats[seat];
    const Canvas plate = canvas_part(felt->canvas, felt->layout.seats[seat].plate);
    const bool lit = is_lit(felt, seat);
    const bool is_bright = lit && canvas_is_solid(plate);
    const int32_t rows = plate.rows - 1;
    const Tone paper = is_bright                              ? tone_of_seat(seat)
                       : is_settled(own) && !felt->takes_bets ? paper_of_gain(seat_gain(own))
                                                              : TONE_PANEL;
    const Tone gold = is_bright ? TONE_BLACK : TONE_GOLD;
    Canvas face = canvas_patch(
        plate, (Rect){0, 0, rows, min32(rows / 2 * 4, plate.columns - TOTAL_COLUMNS)}, paper);
    Canvas body =
        canvas_patch(plate, (Rect){0, face.columns, rows, plate.columns - face.columns}, paper);
    const Canvas strip =
        canvas_patch(plate, (Rect){rows, 0, 1, plate.columns}, lit ? TONE_FOCUS : TONE_SCREEN);
    const Phrase name = phrase("%s%s", lit ? "▸" : " ", scene_short_name(felt->scene, seat));
    const Money bet = bet_of(felt, seat);
    const Phrase words = bet_within(bet, body.columns);
    canvas_text(strip, 0, 0, tone_of_seat(seat), text_clipped(name.text, strip.columns).text);
    const bool has_no_hand =
        felt->takes_bets || (bank_is_tournament(&felt->game->bank) && own->hand_count == 0);
    if (has_no_hand)
        draw_standing(felt, seat, body, gold);
    else if (bet == 0)
        canvas_wrapped(body, 1, gold, words.text);
    else if (own->hand_count == 0)
        canvas_centred(body, (rows - 1) / 2, gold, words.text);
    else if (rows > TOTAL_ROWS)
        draw_at_foot(&body, gold, words.text);
    else if (text_width(name.text) + text_width(words.text) + 2 <= strip.columns)
        canvas_right(strip, 0, strip.columns - 1, TONE_GOLD, words.text);
    else
        draw_at_foot(&face, gold, bet_within(bet, face.columns).text);
    draw_face(felt->scene, seat, face);
    if (!has_no_hand)
        draw_total(felt, seat, body, is_bright ? TONE_BLACK : TONE_STRONG);
}

void draw_betting_circle(Canvas canvas, Rect area, Tone ink)
{
    const Canvas place = canvas_part(canvas, area);
    const double across = area.columns / 2.0;
    if (!canvas_is_solid(canvas)) {
        draw_outline(canvas, area, ink);
        return;
    }
    for (int32_t row = 0; row < area.rows; row++)
        for (int32_t column = 0; column < area.columns; column++) {
            Tone quarters[4];
            for (int32_t i = 0; i < 4; i++) {
                const int32_t half = i / 2;
                const double y = 2 * row + half + 0.5 - area.rows;
                const double x = column + (i % 2 == 0 ? 0.25 : 0.75) - across;
                const bool on_ring = hypot(y / area.rows, x / across) <= 1 &&
                                     hypot(y / (area.rows - 1), x / (across - 1)) > 1;
                quarters[i] = on_ring ? ink : pixel_beneath(place, row, column, half);
            }
            pixels_quarters(place, row, column, quarters);
        }
}

/* A wide seat has room for one beside an only hand; any other, only while it has no cards. */
static Rect circle_of(const BlackjackFelt *felt, int32_t seat)
{
    enum { TALLEST = 9 };
    const SeatPlace *const place = &felt->layout.seats[seat];
    const Rect chips = place->chips;
    const int32_t foot = chips.row + chips.rows;
    const int32_t hands = felt->game->seats[seat].hand_count;
    if (hands > (chips.column != place->plate.column && chips.row < place->plate.row))
        return (Rect){0};
    const int32_t rows =
        min32(clamp32(chips.columns * 2 / 5 + 1, 5, TALLEST), foot - place->area.row);
    const int32_t columns = min32(chips.columns, 3 * rows);
    return (Rect){foot - rows, chips.column + (chips.columns - columns) / 2, rows, columns};
}

static void draw_first_button(Canvas place)
{
    static const char *const face[] = {"..rrr..", ".rfffr.", "rfffffr",
                                       "rfffffr", ".rfffr.", "..rrr.."};
    /* TRANSLATORS: on the button of the seat that bets and plays first. Three columns at most. */
    const char *const word = C_("the button", "1st");
    const Rect all = {0, 0, place.rows, place.columns};
    if (place.rows > 1 && canvas_is_solid(place))
        pixels_sprite(place, 0, 0,
                      (Sprite){face, COUNT_OF(face), "rf", (const Tone[]){TONE_YELLOW, TONE_CARD}},
                      1);
    else if (place.rows > 1)
        draw_outline(place, all, TONE_GOLD);
    canvas_centred(canvas_on(place, TONE_CARD), place.rows / 2, TONE_BLACK, word);
}

static void draw_seat_light(Canvas canvas, Rect area)
{
    const bool is_solid = canvas_is_solid(canvas);
    canvas_patch(canvas, area, TONE_BAND);
    canvas_repeat(canvas, (Rect){area.row, area.column - 1, area.rows, 1}, TONE_YELLOW,
                  is_solid ? L'▐' : L'┃');
    canvas_repeat(canvas, (Rect){area.row, area.column + area.columns, area.rows, 1}, TONE_YELLOW,
                  is_solid ? L'▌' : L'┃');
}

void draw_seat(const BlackjackFelt *felt, int32_t seat)
{
    const SeatPlace *const place = &felt->layout.seats[seat];
    const Rect area = place->area;
    const Rect circle = circle_of(felt, seat);
    if (seat > 0 && !canvas_is_solid(felt->canvas) && !is_lit(felt, seat - 1))
        canvas_repeat(felt->canvas, (Rect){area.row, area.column - 1, area.rows, 1}, TONE_LINE,
                      ':');
    if (is_lit(felt, seat) && felt->game->bank.seat_count > 1)
        draw_seat_light(felt->canvas, area);
    if (circle.rows > 0 && tournament_is_in(&felt->game->bank.tournament, seat))
        draw_betting_circle(felt->canvas, circle,
                            is_lit(felt, seat) && felt->game->phase == ROUND_BETTING
                                ? TONE_GOLD
                                : TONE_PRINT_FAINT);
    draw_plate(felt, seat);
    draw_first_button(canvas_part(felt->canvas, place->button));
    canvas_target(canvas_part(felt->canvas, area), seat);
}

/* Tags. */

/* With a space at each end, if those fit. */
static Phrase padded_within(const char *text, int32_t width)
{
    return phrase(text_width(text) + 2 <= width ? " %s " : "%s", text);
}

/* "won +$10", as fully as `width` allows. */
static Phrase result_text(const BetHand *own, int32_t width)
{
    const char *word = hand_result_label(own->result);
    const Phrase gain = money_within(own->gain, true, width);
    if (own->gain == 0)
        return phrase("%s", word);
    if (text_width(word) + 1 + text_width(gain.text) > width)
        word = own->result == RESULT_NATURAL       ? C_("blackjack, in short", "BJ")
               : own->result == RESULT_SURRENDERED ? C_("surrendered, in short", "half")
                                                   : word;
    return text_width(word) + 1 + text_width(gain.text) > width ? gain
                                                                : phrase("%s %s", word, gain.text);
}

static Tone paper_of_result(const BetHand *own)
{
    return own->result == RESULT_NATURAL ? TONE_FOCUS : paper_of_gain(own->gain);
}

/* What the plate does not say of an only hand. */
static void draw_only_tag(const BlackjackSeat *seat, Canvas tag, bool with_total)
{
    const BetHand *const own = &seat->hands[0];
    const bool is_open = own->result == RESULT_OPEN;
    const bool is_soft = points_are_soft(own->hand.points) && !hand_must_stop(&own->hand);
    const Phrase total = with_total && own->result != RESULT_NATURAL
                             ? phrase("%d ", hand_total(&own->hand))
                             : phrase_empty();
    const Phrase text =
        !is_open       ? phrase("%s%s", total.text,
                                result_text(own, tag.columns - text_width(total.text)).text)
        : own->doubled ? phrase(_("%d doubled"), hand_total(&own->hand))
        : seat->insurance > 0 && seat->insurance_gain == 0 ? phrase("%s", _("insured"))
        : is_soft && own->hand.count > 1                   ? hand_total_text(&own->hand)
                                                           : phrase_empty();
    if (!phrase_is_empty(&text))
        canvas_centred(canvas_on(tag, is_open ? TONE_PANEL : paper_of_result(own)), 0,
                       TONE_ON_COLOR, padded_within(text.text, tag.columns).text);
}

/* The total, and the bet or the result. */
static void draw_split_tag(const BetHand *own, bool in_play, Canvas place)
{
    enum { WIDEST = 22 };
    const bool is_open = own->result == RESULT_OPEN;
    const int32_t columns = min32(place.columns, WIDEST);
    const Canvas tag = canvas_patch(place, (Rect){0, (place.columns - columns) / 2, 1, columns},
                                    in_play   ? TONE_FOCUS
                                    : is_open ? TONE_PANEL
                                              : paper_of_result(own));
    const Phrase bet = money_within(own->bet, false, columns - 4);
    Phrase total = hand_total_text(&own->hand);
    if (!is_open || text_width(total.text) + text_width(bet.text) + 2 > columns)
        total = phrase("%d", hand_total(&own->hand));
    const int32_t end =
        canvas_text(tag, 0, 0, TONE_STRONG, phrase("%s%s ", in_play ? "▸" : "", total.text).text);
    canvas_right(tag, 0, columns, is_open ? TONE_GOLD : TONE_ON_COLOR,
                 is_open ? bet.text : result_text(own, columns - end).text);
}

void draw_tags(const BlackjackFelt *felt, int32_t seat)
{
    const BlackjackSeat *const own = &felt->game->seats[seat];
    for (int32_t hand = 0; hand < own->hand_count; hand++) {
        const Canvas tag = canvas_part(felt->canvas, felt->layout.seats[seat].hands[hand].tag);
        if (own->hand_count == 1)
            draw_only_tag(own, tag, felt->takes_bets);
        else
            draw_split_tag(&own->hands[hand], hand_is_in_play(felt->game, seat, hand), tag);
    }
}

/* Its name, and then its stake or what came of it. */
void draw_side_spot(const BlackjackFelt *felt, int32_t seat)
{
    const CasinoBlackjack *const game = felt->game;
    const BlackjackSeat *const own = &game->seats[seat];
    const Canvas spot = canvas_part(felt->canvas, felt->layout.seats[seat].side);
    if (spot.rows == 0)
        return;
    const char *const name = _(side_bet_of(&game->rules)->label);
    const bool is_betting = game->phase == ROUND_BETTING;
    const Money stake = is_betting && own->hand_count == 0 ? own->standing_side : own->side;
    const bool has_result = own->side_gain != 0;
    const Phrase amount = money_within(has_result ? own->side_gain : stake, has_result,
                                       spot.columns - text_width(name) - 1);
    const Phrase text = phrase("%s %s", name, amount.text);
    if (stake == 0)
        canvas_centred(spot, 0, TONE_PRINT_FAINT, phrase("( %s )", name).text);
    else
        canvas_centred(canvas_on(spot, has_result ? paper_of_gain(own->side_gain) : TONE_PANEL), 0,
                       has_result ? TONE_ON_COLOR : TONE_GOLD,
                       padded_within(text.text, spot.columns).text);
    if (is_betting && seat == game->bank.betting && !felt->scene->watching)
        canvas_hotkey(spot, HOTKEY_SIDE_BET);
}

/* Chips. */

/* A bet and a double for each hand, the half that a surrender keeps, insurance and winnings. */
typedef struct Stakes {
    ChipGroup at[2 * MAX_SPLIT_HANDS + 3];
    int32_t count;
    int32_t down; /* From the seat's chips to the dealer. */
    int32_t across;
} Stakes;

/* At an `away` of 0 they are at the seat, and at 1 the dealer has them. */
static void add_stake(Stakes *stakes, Money amount, double away)
{
    if (amount > 0)
        stakes->at[stakes->count++] =
            (ChipGroup){amount, between(0, stakes->down, away), between(0, stakes->across, away)};
}

/* `progress` is that of this stake's own settling. Returns what it has won. */
static Money add_settled(Stakes *stakes, Money amount, Money gain, double progress)
{
    add_stake(stakes, amount + min64(gain, 0), 0);
    if (progress < 1)
        add_stake(stakes, -gain, progress * progress);
    return max64(gain, 0);
}

/* The seat's bets on the round that is on the felt, and what they have won. */
static void add_round(Stakes *stakes, const BlackjackFelt *felt, int32_t seat)
{
    const BlackjackSeat *const own = &felt->game->seats[seat];
    const BlackjackSeat *const before = &game_before_move(felt->scene)->seats[seat];
    const double progress = settling_progress(felt->scene);
    Money won = 0;
    for (int32_t i = 0; i < own->hand_count; i++) {
        const BetHand *const hand = &own->hands[i];
        const int32_t parts = 1 + hand->doubled;
        for (int32_t part = 0; part < parts; part++)
            won += add_settled(stakes, hand->bet / parts, hand->gain / parts,
                               before->hands[i].result == RESULT_OPEN ? progress : 1);
    }
    won += add_settled(stakes, own->insurance, own->insurance_gain,
                       before->insurance_gain == 0 ? progress : 1);
    if (progress > 0)
        add_stake(stakes, won, 1 - ease_out(progress));
}

void draw_stakes_of(const BlackjackFelt *felt, int32_t seat)
{
    const Rect dealer = felt->layout.dealer.area;
    const Rect circle = circle_of(felt, seat);
    const Rect area = circle.rows == 0
                          ? felt->layout.seats[seat].chips
                          : (Rect){circle.row + 1, circle.column + 1,
                                   circle.rows - 1 - circle.rows / 3, circle.columns - 2};
    Stakes stakes = {.down = dealer.row + dealer.rows - area.row - area.rows,
                     .across = felt->canvas.columns / 2 - middle_column(area)};
    if (felt->takes_bets || felt->game->seats[seat].hand_count == 0)
        add_stake(&stakes, bet_of(felt, seat), 0);
    else
        add_round(&stakes, felt, seat);
    draw_stacks(felt->canvas, area, stakes.at, stakes.count);
}
