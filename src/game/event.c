#include "felt/game/event.h"

typedef enum EventField {
    HAS_CARD = 1,
    HAS_DICE = 2,
    HAS_AMOUNT = 4,
    HAS_STAKE = 8,
    HAS_SPOT = 16,
    HAS_MONEY = HAS_AMOUNT | HAS_STAKE | HAS_SPOT,
} EventField;

typedef struct EventForm {
    const char *type;
    uint32_t fields;
    const char *number_key;
    const char *other_key;
} EventForm;

static const EventForm FORMS[EVENT_KIND_COUNT] = {
    [EVENT_ROLLED] = {"rolled", HAS_DICE, "point", NULL},
    [EVENT_POINT] = {"point", 0, "point", NULL},
    [EVENT_SHOOTER] = {"shooter", 0, NULL, NULL},
    [EVENT_SHUFFLED] = {"shuffled", 0, "cards", NULL},
    [EVENT_ROUND] = {"round", 0, "round", NULL},
    [EVENT_DEALT] = {"dealt", HAS_CARD, NULL, NULL},
    [EVENT_DREW] = {"drew", HAS_CARD, "total", NULL},
    [EVENT_REVEALED] = {"revealed", HAS_CARD, "total", NULL},
    [EVENT_STOOD] = {"stood", 0, "total", NULL},
    [EVENT_BUST] = {"bust", 0, "total", NULL},
    [EVENT_FIVE_CARDS] = {"five-cards", 0, NULL, NULL},
    [EVENT_DECK_OUT] = {"deck-out", 0, NULL, NULL},
    [EVENT_JUDGED] = {"judged", 0, "first", "second"},
    [EVENT_SCORE] = {"score", 0, "first", "second"},
    [EVENT_WON] = {"won", HAS_MONEY, NULL, NULL},
    [EVENT_LOST] = {"lost", HAS_MONEY, NULL, NULL},
    [EVENT_PUSHED] = {"pushed", HAS_MONEY, NULL, NULL},
    [EVENT_CALL] = {"call", 0, NULL, NULL},
    [EVENT_BET] = {"bet", HAS_MONEY, NULL, NULL},
    [EVENT_TAKEN] = {"taken", HAS_MONEY, NULL, NULL},
    [EVENT_MOVED] = {"moved", HAS_SPOT | HAS_STAKE, "number", NULL},
    [EVENT_MARKED] = {"marked", HAS_SPOT, "number", NULL},
    [EVENT_WORK] = {"work", 0, NULL, NULL},
    [EVENT_SPOT_WORK] = {"work-bet", HAS_SPOT, NULL, NULL},
    [EVENT_KIND_WORK] = {"work-kind", 0, NULL, NULL},
    [EVENT_UNCHANGED] = {"unchanged", 0, NULL, NULL},
    [EVENT_UNEVEN] = {"uneven", HAS_MONEY, NULL, NULL},
    [EVENT_SYSTEM] = {"system", 0, NULL, NULL},
    [EVENT_SYSTEM_ENDED] = {"system-ended", 0, "line", NULL},
    [EVENT_SEAT] = {"seat", 0, NULL, NULL},
    [EVENT_REBUY] = {"rebuy", HAS_AMOUNT, NULL, NULL},
    [EVENT_STAKED] = {"staked", HAS_AMOUNT, NULL, NULL},
    [EVENT_SIDE_SET] = {"side", HAS_AMOUNT, NULL, NULL},
    [EVENT_SIDE_STAKED] = {"side-staked", HAS_AMOUNT, NULL, NULL},
    [EVENT_NATURAL] = {"natural", 0, NULL, NULL},
    [EVENT_PEEKED] = {"dealer-peeked", 0, NULL, NULL},
    [EVENT_INSURED] = {"insured", HAS_AMOUNT, NULL, NULL},
    [EVENT_DECLINED] = {"declined", 0, NULL, NULL},
    [EVENT_PLAYED_ON] = {"played-on", 0, NULL, NULL},
    [EVENT_DOUBLED] = {"doubled", 0, NULL, NULL},
    [EVENT_SPLIT] = {"split", 0, NULL, NULL},
    [EVENT_SURRENDERED] = {"surrendered", 0, NULL, NULL},
    [EVENT_DISCARDS_SHUFFLED] = {"discards-shuffled", 0, "cards", NULL},
    [EVENT_SPARE_DECK] = {"spare-deck", 0, "cards", NULL},
    [EVENT_DONE] = {"done", 0, NULL, NULL},
    [EVENT_OUT] = {"out", HAS_AMOUNT, NULL, NULL},
    [EVENT_EXTRA] = {"extra", 0, "extra", NULL},
    [EVENT_MATCH_OVER] = {"match-over", 0, NULL, NULL},
    [EVENT_REMATCH] = {"rematch", 0, NULL, NULL},
};

void dice_json(Dice dice, Json *json)
{
    json_array(json, "dice");
    if (dice_are_valid(dice)) {
        json_integer(json, NULL, dice.first);
        json_integer(json, NULL, dice.second);
    }
    json_array_end(json);
}

void event_json(const Event *event, Phrase (*spot_token)(int32_t spot), Json *json)
{
    const EventForm *const form = &FORMS[event->kind];
    json_string(json, "type", form->type);
    json_index(json, "seat", event->seat);
    if (event->hand > 0)
        json_integer(json, "hand", event->hand - 1);
    if ((form->fields & HAS_SPOT) && spot_token != NULL)
        json_string(json, "bet", spot_token(event->spot).text);
    if (event->script != NULL)
        json_string(json, "system", event->script->name);
    if (form->fields & HAS_CARD)
        json_string(json, "card", card_text(event->card, CARD_CODE).text);
    if (form->fields & HAS_DICE)
        dice_json(event->dice, json);
    if (form->number_key != NULL)
        json_integer(json, form->number_key, event->number);
    if (form->other_key != NULL)
        json_integer(json, form->other_key, event->other);
    if ((form->fields & HAS_AMOUNT) && (event->amount != 0 || event->stake != 0))
        json_integer(json, "amount", event->amount);
    if ((form->fields & HAS_STAKE) && event->stake != 0)
        json_integer(json, "stake", event->stake);
}
