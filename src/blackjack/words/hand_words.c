#include "felt/blackjack/hand.h"

Phrase hand_total_text(const Hand *hand)
{
    const int32_t total = hand_total(hand);
    return phrase("%s%d", points_are_soft(hand->points) && total < BLACKJACK ? "soft " : "", total);
}

Phrase hand_text(const Hand *hand, const Voice *voice)
{
    Phrase text = phrase_empty();
    const char *const gap = voice->medium == MEDIUM_SPEECH ? ", " : " ";
    for (int32_t i = 0; i < hand->count; i++)
        phrase_add(&text, "%s%s", i > 0 ? gap : "",
                   card_text(hand->cards[i], voice_cards(voice)).text);
    return text;
}

void hand_json(const Hand *hand, Json *json)
{
    json_array(json, "cards");
    for (int32_t i = 0; i < hand->count; i++)
        json_string(json, NULL, card_text(hand->cards[i], CARD_CODE).text);
    json_array_end(json);
    json_integer(json, "total", hand_total(hand));
    json_bool(json, "soft", points_are_soft(hand->points));
}

Phrase hand_owner(const Event *event, const Voice *voice)
{
    Phrase owner = phrase("%s", voice_name(voice, event->seat));
    if (event->hand > 0)
        phrase_add(&owner, " (hand %d)", event->hand);
    return owner;
}

Phrase card_in_sentence(Card card, const Voice *voice)
{
    if (card == CARD_HIDDEN)
        return phrase("a card face down");
    return phrase("%s%s", voice->medium == MEDIUM_SPEECH ? "the " : "",
                  card_text(card, voice_cards(voice)).text);
}

Phrase describe_cards(const Event *event, const Voice *voice)
{
    const Phrase owner = hand_owner(event, voice);
    const Phrase card = card_in_sentence(event->card, voice);
    switch (event->kind) {
    case EVENT_SHUFFLED: return phrase("%d cards are shuffled", event->number);
    case EVENT_DEALT: return phrase("%s gets %s", owner.text, card.text);
    case EVENT_DREW: return phrase("%s draws %s: %d", owner.text, card.text, event->number);
    case EVENT_REVEALED: return phrase("%s turns %s: %d", owner.text, card.text, event->number);
    case EVENT_STOOD: return phrase("%s stands on %d", owner.text, event->number);
    case EVENT_BUST: return phrase("%s busts", owner.text);
    default: return describe_common(event, voice);
    }
}
