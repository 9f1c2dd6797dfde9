/* Names, totals and results. */
#include "casino_blackjack.h"
#include "tui/kit/lettering.h"

static void draw_numerals(Canvas canvas, Rect area, Tone ink, int32_t total)
{
    const Phrase text = phrase("%d", total);
    if (area.rows >= LARGE_ROWS)
        draw_lettering(canvas, area, ink, text.text, 2);
}

void draw_dealer_label(const Felt *felt)
{
    const HandPlace *const place = &felt->layout.dealer;
    const Hand seen = casino_blackjack_dealer_seen(felt->game);
    const bool bust = hand_is_bust(&seen);
    Phrase note = hand_is_natural(&seen) ? phrase("%s", hand_result_label(RESULT_NATURAL))
                  : bust                 ? phrase(_("%d bust"), hand_total(&seen))
                                         : hand_total_text(&seen);
    if (!felt->game->hole_shown && seen.count > 0)
        note = phrase(_("shows %s"), rank_symbol(card_rank(seen.cards[0])));
    else if (place->total.rows > 0 && bust)
        note = phrase("%s", hand_result_label(RESULT_BUST));
    else if (place->total.rows > 0 && hand_total(&seen) == seen.points.hard)
        note = phrase_empty(); /* The numerals say it all. */
    if (felt->game->round == 0 ||
        (scene_in_flight(felt->scene, VERB_SHUFFLE) && place->size > CARD_LINE))
        return;
    canvas_centred(canvas_part(felt->canvas, place->tag), 0, TONE_PRINT, _("Dealer"));
    if (seen.count == 0 || scene_in_flight(felt->scene, VERB_DEAL))
        return;
    draw_numerals(felt->canvas, place->total, bust ? TONE_PRINT_RED : TONE_PRINT,
                  hand_total(&seen));
    canvas_centred(canvas_part(felt->canvas, place->note), 0, TONE_STRONG, note.text);
}

/* "won +$10", as fully as `width` allows. */
static Phrase result_text(const BetHand *own, int32_t width)
{
    const char *word = hand_result_label(own->result);
    if (own->gain == 0)
        return phrase("%s", word);
    if (text_width(word) + 1 + text_width(money_signed(own->gain).text) > width)
        word = own->result == RESULT_NATURAL       ? C_("blackjack, in short", "BJ")
               : own->result == RESULT_SURRENDERED ? C_("surrendered, in short", "half")
                                                   : word;
    return phrase("%s %s", word, money_within(own->gain, true, width - text_width(word) - 1).text);
}

/* With a space at each end, if there is room. */
static Phrase padded(const char *text, int32_t width)
{
    return phrase(text_width(text) + 2 <= width ? " %s " : "%s", text);
}

void draw_result(Canvas note, const BetHand *own, bool centred)
{
    const Phrase text = result_text(own, note.columns);
    const Canvas paper =
        canvas_on(note, own->result == RESULT_NATURAL ? TONE_FOCUS : paper_of_gain(own->gain));
    if (centred)
        canvas_centred(paper, 0, TONE_ON_COLOR, padded(text.text, note.columns).text);
    else
        canvas_text(paper, 0, 0, TONE_ON_COLOR, text.text);
}

static Phrase total_within(const BetHand *own, int32_t width)
{
    const Hand *const hand = &own->hand;
    const Phrase full = own->doubled && !hand_is_bust(hand)
                            ? phrase(_("%d doubled"), hand_total(hand))
                            : hand_total_text(hand);
    return text_width(full.text) <= width ? full : phrase("%d", hand_total(hand));
}

void draw_name(const Felt *felt, Rect area, int32_t seat, bool marked, const BetHand *own)
{
    enum { LEAST_NAME = 3 };
    const Canvas tag = canvas_part(felt->canvas, area);
    const char *const name = scene_name(felt->scene, seat);
    const int32_t frame = 2 + marked; /* The mark, and a space on each side of the name. */
    const int32_t least = frame + min32(text_width(name), LEAST_NAME);
    const Phrase number = own == NULL || own->hand.count == 0
                              ? phrase_empty()
                              : total_within(own, area.columns - least - 2);
    /* The spaces give way before the name does. */
    const int32_t spare = area.columns - marked - text_width(name) - text_width(number.text);
    const Phrase total =
        phrase_is_empty(&number) ? number : phrase(spare >= 2 ? " %s " : " %s", number.text);
    const int32_t room = area.columns - text_width(total.text);
    const Phrase plate = padded(text_clipped(name, room - marked).text, room - marked);
    int32_t column = felt->layout.is_list ? 0 : (room - text_width(plate.text) - marked) / 2;
    column = canvas_text(canvas_on(tag, TONE_FOCUS), 0, column, TONE_STRONG, marked ? "▸" : "");
    column = canvas_text(canvas_on(tag, tone_of_seat(seat)), 0, column, TONE_BLACK, plate.text);
    canvas_text(canvas_on(tag, marked ? TONE_FOCUS : TONE_PANEL), 0, column, TONE_STRONG,
                total.text);
    canvas_target(tag, seat);
}

void draw_total(const Felt *felt, int32_t seat, int32_t hand)
{
    const HandPlace *const place = &felt->layout.hands[seat][hand];
    const BetHand *const own = &felt->game->seats[seat].hands[hand];
    const bool in_play = hand_is_in_play(felt->game, seat, hand);
    const Canvas tag = canvas_part(felt->canvas, place->tag);
    if (own->hand.count == 0)
        return;
    draw_numerals(felt->canvas, place->total,
                  hand_is_bust(&own->hand) ? TONE_PRINT_RED : tone_of_seat(seat),
                  hand_total(&own->hand));
    if (felt->layout.is_list)
        canvas_text(
            in_play ? canvas_on(tag, TONE_FOCUS) : tag, 0, 0, TONE_STRONG,
            phrase("%s%s ", in_play ? "◂" : " ", total_within(own, tag.columns - 1).text).text);
}
