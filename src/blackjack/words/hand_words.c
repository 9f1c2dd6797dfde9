/* Hands, and the events that both tables have, in words and in JSON. */
#include "felt/blackjack/hand.h"

Phrase hand_total_text(const Hand *hand)
{
    const int32_t total = hand_total(hand);
    return phrase(points_are_soft(hand->points) && total < BLACKJACK ? _("soft %d") : "%d", total);
}

Phrase hand_text(const Hand *hand, const Voice *voice)
{
    Phrase text = phrase_empty();
    const char *const gap =
        voice->medium == MEDIUM_SPEECH ? C_("between the items of a list", ", ") : " ";
    for (int32_t i = 0; i < hand->count; i++)
        phrase_add(&text, "%s%s", i > 0 ? gap : "",
                   card_text(hand->cards[i], voice_cards(voice)).text);
    return text;
}

Phrase decks_text(int32_t decks)
{
    return phrase(PLURAL("%d deck", "%d decks", decks), decks);
}

Phrase cards_left_text(int32_t left)
{
    return phrase(PLURAL("%d card left", "%d cards left", left), left);
}

void hand_tell(const Hand *hand, const Voice *voice, int32_t seat, Buffer *out)
{
    if (hand->count == 0)
        buffer_line(out, _("No cards have been dealt yet."));
    else
        buffer_line(
            out,
            hand->cards[0] == CARD_HIDDEN ? _("%1$s shows %2$s: %3$s.") : _("%1$s has %2$s: %3$s."),
            voice_name(voice, seat), hand_total_text(hand).text, hand_text(hand, voice).text);
}

void hand_cards_json(const Hand *hand, const char *key, Json *json)
{
    json_array(json, key);
    for (int32_t i = 0; i < hand->count; i++)
        json_string(json, NULL, card_text(hand->cards[i], CARD_CODE).text);
    json_array_end(json);
}

void hand_json(const Hand *hand, Json *json)
{
    hand_cards_json(hand, "cards", json);
    json_integer(json, "total", hand_total(hand));
    json_bool(json, "soft", points_are_soft(hand->points));
}

Phrase hand_owner(const Event *event, const Voice *voice)
{
    const char *const name = voice_name(voice, event->seat);
    return event->hand > 0 ? phrase(_("%1$s (hand %2$d)"), name, event->hand) : phrase("%s", name);
}

Phrase card_in_sentence(Card card, const Voice *voice)
{
    if (card == CARD_HIDDEN)
        return phrase(_("a card face down"));
    const Phrase name = card_text(card, voice_cards(voice));
    /* TRANSLATORS: a card that is drawn, as in "the ace of spades". The article may be left out. */
    return voice->medium == MEDIUM_SPEECH ? phrase(C_("card", "the %s"), name.text) : name;
}

Phrase describe_cards(const Event *event, const Voice *voice)
{
    const Phrase owner = hand_owner(event, voice);
    const Phrase card = card_in_sentence(event->card, voice);
    switch (event->kind) {
    case EVENT_SHUFFLED:
        return phrase(PLURAL("%d card is shuffled", "%d cards are shuffled", event->number),
                      event->number);
    case EVENT_DEALT: return phrase(_("%1$s gets %2$s"), owner.text, card.text);
    case EVENT_DREW:
        return phrase(_("%1$s draws %2$s: %3$d"), owner.text, card.text, event->number);
    case EVENT_REVEALED:
        return phrase(_("%1$s turns %2$s: %3$d"), owner.text, card.text, event->number);
    case EVENT_STOOD: return phrase(_("%1$s stands on %2$d"), owner.text, event->number);
    case EVENT_BUST: return phrase(_("%s busts"), owner.text);
    default: return describe_common(event, voice);
    }
}
