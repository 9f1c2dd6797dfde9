/* Cards to be counted, from a real table. Each running count is followed by the true one, if
 * the count has that. */
#include "felt/blackjack/learning.h"

#include "felt/blackjack/casino.h"
#include "felt/blackjack/counting.h"
#include "felt/table/table.h"

enum { DEEPEST_CUT = 65, HALF_DECK = DECK_SIZE / 2 };

typedef struct CountDrill {
    Table *table;
    bool wants_true_count;
    CountQuestion question;
} CountDrill;

const CountQuestion *count_question(const Drill *drill)
{
    return &((const CountDrill *)drill->own)->question;
}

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
    *(CountDrill *)drill->own = (CountDrill){table_open(drill->game, &setup), true, {0}};
}

static void end(Drill *drill)
{
    table_close(((CountDrill *)drill->own)->table);
}

/* CARD_HIDDEN past the last. */
static Card card_at(const CountQuestion *question, int32_t index)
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

Flash question_flash(const CountQuestion *question, Dealing dealing, int32_t index)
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

static void play_round(Table *table, CountQuestion *question)
{
    const CasinoBlackjack *const game = table->state;
    table_play(table, action_by(0, VERB_DEAL));
    for (Action move; table_computer_move(table, &move);)
        table_play(table, move);
    question->rounds[question->round_count++] = (Flash){
        COUNTED_HANDS, {game->dealer, game->seats[0].hands[0].hand, game->seats[1].hands[0].hand}};
}

static const CasinoBlackjack *game_of(const Drill *drill)
{
    return ((const CountDrill *)drill->own)->table->state;
}

static Counts unseen_of(const Drill *drill)
{
    return counts_of_shoe(&game_of(drill)->shoe);
}

static const CountingSystem *system_of(const Drill *drill)
{
    return &game_of(drill)->rules.counting;
}

/* A tray is judged to the half deck. */
static int32_t half_decks(int32_t cards)
{
    return max32(1, (cards + HALF_DECK / 2) / HALF_DECK);
}

double question_decks_in_tray(const CountQuestion *question)
{
    return (question->shoe_size -
            HALF_DECK * half_decks(question->shoe_size - question->discards)) /
           (double)DECK_SIZE;
}

static void ask(Drill *drill)
{
    CountDrill *const own = drill->own;
    const CasinoBlackjack *const game = own->table->state;
    CountQuestion *const question = &own->question;
    own->wants_true_count = !own->wants_true_count && tags_of_deck(system_of(drill)) == 0;
    *question = (CountQuestion){.shoe_size = game->rules.decks * DECK_SIZE};
    const bool is_new_shoe = game->shuffle_due && !own->wants_true_count;
    const Counts unseen = is_new_shoe ? counts_of_decks(game->rules.decks) : unseen_of(drill);
    question->running_before = running_count(system_of(drill), &unseen);
    const Phrase before = halves_text(question->running_before);
    if (own->wants_true_count) {
        drill->question.brief = phrase(_("the true count, from %1$s with %2$g decks left"),
                                       before.text, half_decks(unseen.total) / 2.0);
        question->discards = question->shoe_size - unseen.total;
        drill->question.text =
            phrase(_("The running count is %s. What is the true count?"), before.text);
        return;
    }
    drill->question.brief = phrase(_("the running count"));
    question->is_new_shoe = is_new_shoe;
    drill->question.text = phrase(_("What is the running count?"));
    for (int32_t round = 0; round < COUNTED_ROUNDS && (round == 0 || !game->shuffle_due); round++)
        play_round(own->table, question);
}

static DrillVerdict judge(Drill *drill, int64_t answer)
{
    const Counts unseen = unseen_of(drill);
    const int32_t running = running_count(system_of(drill), &unseen);
    const Phrase said = halves_text(running);
    const bool is_running = answer == running * DOLLAR / HALVES;
    if (!((const CountDrill *)drill->own)->wants_true_count)
        return (DrillVerdict){is_running,
                              phrase(is_running
                                         ? _("Right: the running count is %s.")
                                         : _("The running count is %1$s: %2$s. Go on from there."),
                                     said.text, tags_text(system_of(drill)).text),
                              phrase("%g", (double)running / HALVES), said};
    const int32_t halves = half_decks(unseen.total);
    const int32_t judged = betting_count_of(0, running, halves * HALF_DECK);
    const bool is_right =
        answer == judged * DOLLAR || answer == betting_count(system_of(drill), &unseen) * DOLLAR;
    return (DrillVerdict){
        is_right,
        is_right ? phrase(_("Right: the true count is %+d."), (int32_t)(answer / DOLLAR))
                 : phrase(_("The true count is %1$+d: divide %2$s by the %3$g decks left, and "
                            "round down."),
                          judged, said.text, halves / 2.0),
        phrase("%d", judged), phrase("%+d", judged)};
}

static void question_json(const Drill *drill, Json *json)
{
    const CountQuestion *const question = count_question(drill);
    json_string(json, "kind", question->discards > 0 ? "true" : "running");
    if (question->discards > 0) {
        json_real(json, "running", (double)question->running_before / HALVES);
        json_integer(json, "discards", question->discards);
        json_integer(json, "decks", question->shoe_size / DECK_SIZE);
        return;
    }
    json_bool(json, "new_shoe", question->is_new_shoe);
    if (question->is_new_shoe)
        json_real(json, "start", (double)question->running_before / HALVES);
    json_array(json, "cards");
    for (int32_t i = 0; card_at(question, i) != CARD_HIDDEN; i++)
        json_string(json, NULL, card_text(card_at(question, i), CARD_CODE).text);
    json_array_end(json);
}

static void tell_cards(const Drill *drill, Buffer *out)
{
    const CountQuestion *const question = count_question(drill);
    const Dealing dealing = blackjack_options(&drill->setup.own).dealing;
    if (question->is_new_shoe)
        buffer_line(out, _("Fresh cards: count from %1$g, with %2$s."),
                    (double)question->running_before / HALVES, tags_text(system_of(drill)).text);
    Flash flash;
    for (int32_t index = 0; (flash = question_flash(question, dealing, index)).hand_count > 0;
         index++)
        for (int32_t hand = 0; hand < flash.hand_count; hand++)
            for (int32_t i = 0; i < flash.hands[hand].count; i++)
                buffer_add(out, "%s%s", card_text(flash.hands[hand].cards[i], CARD_SPOKEN).text,
                           i + 1 < flash.hands[hand].count ? C_("between the items of a list", ", ")
                           : hand + 1 < flash.hand_count   ? C_("between two clauses", "; ")
                                                           : "\n");
    if (question->discards > 0)
        buffer_line(out, _("The tray holds about %1$g of the %2$d decks."),
                    question_decks_in_tray(question), question->shoe_size / DECK_SIZE);
}

const DrillKind COUNT_DRILL = {
    .name = "count",
    .title = N_("Count drill"),
    .blurb =
        N_("Keep the running count as the cards go by, and find the true count from the tray."),
    .own_size = sizeof(CountDrill),
    .ask = ask,
    .judge = judge,
    .question_json = question_json,
    .if_no_number = N_("The answer is one number, such as 14 or -2."),
    .begin = begin,
    .end = end,
    .tell_scene = tell_cards,
};
