/* Cards to be counted, from a real table. Each running count is followed by the true one. */
#include "drills.h"

#include "felt/blackjack/counting.h"
#include "felt/table/table.h"

#include <math.h>

enum { DEEPEST_CUT = 65, HALF_DECK = DECK_SIZE / 2 };

typedef struct CountDrill {
    Table *table;
    bool wants_true_count;
} CountDrill;

static void begin(Drill *drill)
{
    Setup setup = drill->setup;
    union {
        RuleValues values;
        HouseRules rules;
    } house = {setup.rules};
    Phrase unused;
    /* So that the shoe never runs out in a round, and has more than one. */
    house.rules.penetration = DEEPEST_CUT;
    setup.rules = house.values;
    seats_parse("cpu:easy,cpu:easy", &setup.seats, &unused);
    *(CountDrill *)drill->own = (CountDrill){table_open(&CASINO_BLACKJACK_GAME, &setup), true};
}

static void end(Drill *drill)
{
    table_close(((CountDrill *)drill->own)->table);
}

/* CARD_HIDDEN past the last. */
static Card card_at(const DrillQuestion *question, int32_t index)
{
    for (const Flash *round = question->rounds; round < question->rounds + question->round_count;
         round++)
        for (const Hand *hand = round->hands; hand < round->hands + round->hand_count; hand++) {
            if (index < hand->count)
                return hand->cards[index];
            index -= hand->count;
        }
    return CARD_HIDDEN;
}

Flash question_flash(const DrillQuestion *question, Dealing dealing, int32_t index)
{
    Flash flash = {0};
    if (dealing == DEALING_ROUNDS)
        return index < question->round_count ? question->rounds[index] : flash;
    const int32_t size = dealing == DEALING_PAIRS ? 2 : 1;
    for (int32_t i = index * size; i < (index + 1) * size && card_at(question, i) != CARD_HIDDEN;
         i++) {
        flash.hand_count = 1;
        hand_add(&flash.hands[0], card_at(question, i));
    }
    return flash;
}

static void play_round(Drill *drill, Table *table)
{
    const CasinoBlackjack *const game = table->state;
    table_play(table, action_by(0, VERB_DEAL));
    for (Action move; table_computer_move(table, &move);)
        table_play(table, move);
    drill->question.rounds[drill->question.round_count++] = (Flash){
        COUNTED_HANDS, {game->dealer, game->seats[0].hands[0].hand, game->seats[1].hands[0].hand}};
}

static Counts unseen_of(const Drill *drill)
{
    return counts_of_shoe(
        &((const CasinoBlackjack *)((const CountDrill *)drill->own)->table->state)->shoe);
}

/* A tray is judged to the half deck. */
static int32_t half_decks(int32_t cards)
{
    return max32(1, (cards + HALF_DECK / 2) / HALF_DECK);
}

double question_decks_in_tray(const DrillQuestion *question)
{
    return (question->shoe_size -
            HALF_DECK * half_decks(question->shoe_size - question->discards)) /
           (double)DECK_SIZE;
}

static void ask(Drill *drill)
{
    CountDrill *const own = drill->own;
    const CasinoBlackjack *const game = own->table->state;
    DrillQuestion *const question = &drill->question;
    own->wants_true_count = !own->wants_true_count;
    question->shoe_size = game->rules.decks * DECK_SIZE;
    if (own->wants_true_count) {
        const Counts unseen = unseen_of(drill);
        question->discards = question->shoe_size - unseen.total;
        question->text =
            phrase(_("The running count is %+d. What is the true count?"), running_count(&unseen));
        return;
    }
    question->is_new_shoe = game->shuffle_due;
    question->text = phrase(_("What is the running count?"));
    for (int32_t round = 0; round < COUNTED_ROUNDS && (round == 0 || !game->shuffle_due); round++)
        play_round(drill, own->table);
}

static DrillVerdict judge(Drill *drill, int64_t answer)
{
    const Counts unseen = unseen_of(drill);
    const int32_t running = running_count(&unseen);
    if (!((const CountDrill *)drill->own)->wants_true_count)
        return (DrillVerdict){answer == running * DOLLAR,
                              phrase(answer == running * DOLLAR
                                         ? _("Right: the running count is %+d.")
                                         : _("The running count is %1$+d: %2$s. Go on from there."),
                                     running, _(COUNTING_SYSTEM.tags_text)),
                              phrase("%d", running)};
    const int32_t halves = half_decks(unseen.total);
    const int32_t judged = (int32_t)floor(2.0 * running / halves);
    const bool is_right = answer == judged * DOLLAR || answer == true_count(&unseen) * DOLLAR;
    return (DrillVerdict){
        is_right,
        is_right ? phrase(_("Right: the true count is %+d."), (int32_t)(answer / DOLLAR))
                 : phrase(_("The true count is %1$+d: divide %2$+d by the %3$g decks left, and "
                            "round down."),
                          judged, running, halves / 2.0),
        phrase("%d", judged)};
}

static void question_json(const Drill *drill, Json *json)
{
    const DrillQuestion *const question = &drill->question;
    const Counts unseen = unseen_of(drill);
    json_string(json, "kind", question->discards > 0 ? "true" : "running");
    if (question->discards > 0) {
        json_integer(json, "running", running_count(&unseen));
        json_integer(json, "discards", question->discards);
        json_integer(json, "decks", question->shoe_size / DECK_SIZE);
        return;
    }
    json_bool(json, "new_shoe", question->is_new_shoe);
    json_array(json, "cards");
    for (int32_t i = 0; card_at(question, i) != CARD_HIDDEN; i++)
        json_string(json, NULL, card_text(card_at(question, i), CARD_CODE).text);
    json_array_end(json);
}

const DrillKind COUNT_DRILL = {
    {"count", N_("Count drill"),
     N_("Keep the running count as the cards go by, and find the true count from the tray."),
     &CASINO_BLACKJACK_GAME},
    sizeof(CountDrill),
    .begin = begin,
    .end = end,
    .ask = ask,
    .judge = judge,
    .question_json = question_json};
