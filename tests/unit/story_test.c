/* Whatever a story says must be among the true sentences, which are listed here from the play. */
#include "felt/blackjack/duel_recap.h"
#include "felt/craps/classic_recap.h"
#include "support.h"

enum { NOTED_ROUNDS = 100, MOST_PLAYERS = 4 };

typedef struct Witness {
    const RecapKind *kind;
    void *recap;
    Table *table;
    Voice voice;
    Buffer truths; /* A line each. */
    int32_t seats;
    int32_t rounds;
    int32_t scores[NOTED_ROUNDS][MOST_PLAYERS]; /* After so many rounds. */
    int32_t rolls;                              /* Of the game in hand. */
    int32_t first_roll;
    bool is_settled;
} Witness;

#define TRUTH(witness, ...) buffer_line(&(witness)->truths, __VA_ARGS__)

static const char *name(const Witness *witness, int32_t seat)
{
    return voice_name(&witness->voice, seat);
}

static void end_round(Witness *witness, const int64_t *scores)
{
    assert_in_range(++witness->rounds, 1, NOTED_ROUNDS - 1);
    for (int32_t seat = 0; seat < witness->seats; seat++)
        witness->scores[witness->rounds][seat] = (int32_t)scores[seat];
}

static int32_t lead(const Witness *witness, int32_t round, int32_t seat)
{
    int32_t least = INT32_MAX;
    for (int32_t other = 0; other < witness->seats; other++)
        if (other != seat)
            least = min32(least, witness->scores[round][seat] - witness->scores[round][other]);
    return least;
}

static void list_course(Witness *witness, int32_t seat)
{
    const char *const who = name(witness, seat);
    const int32_t last = witness->rounds;
    const int32_t margin = lead(witness, last, seat);
    const bool late = lead(witness, last - 1, seat) == 0;
    int32_t ahead = last;
    int32_t level = 0;
    for (int32_t round = 1; round <= last; round++) {
        const int32_t behind = -lead(witness, round, seat);
        level += behind == 0;
        if (behind > 0 && margin >= 0)
            TRUTH(witness, "%s was %d behind after round %d, and %s.", who, behind, round,
                  margin == 0 ? "pulled level"
                  : late      ? "snatched it in the last round"
                              : "came back to win");
    }
    if (level == last && witness->seats == 2)
        TRUTH(witness, "The score was level after every round.");
    if (margin <= 0)
        return;
    while (lead(witness, ahead - 1, seat) > 0)
        ahead--;
    TRUTH(witness, "%s pulled ahead in round %d, and held on.", who, ahead);
    if (ahead == 1)
        TRUTH(witness,
              last == 1 ? "There was just one round, and it went to %s."
                        : "%s was ahead after every round.",
              who);
    if (late)
        TRUTH(witness, "The lead was tied going into the last round, and %s took it.", who);
    if (margin == witness->scores[last][seat])
        TRUTH(witness, "It was a clean sweep: only %s ever scored.", who);
}

static void list_ending(Witness *witness)
{
    Phrase level = phrase_empty();
    int32_t count = 0;
    int32_t total = 0;
    for (int32_t seat = 0; seat < witness->seats; seat++) {
        list_course(witness, seat);
        count += lead(witness, witness->rounds, seat) == 0;
        total += witness->scores[witness->rounds][seat];
    }
    for (int32_t seat = 0, index = 0; seat < witness->seats; seat++)
        if (lead(witness, witness->rounds, seat) == 0)
            phrase_list(&level, name(witness, seat), index++, count, "and");
    TRUTH(witness, "%s finished level at the top.", level.text);
    if (total == 0)
        TRUTH(witness, "Nobody managed to score.");
}

static void check_story(Witness *witness, Buffer *all)
{
    list_ending(witness);
    while (witness->kind->work != NULL && !witness->kind->work(witness->recap))
        continue;
    Story told;
    witness->kind->narrate(witness->recap, &witness->voice, &told);
    for (int32_t i = 0; i < told.count; i++) {
        assert_has(buffer_text(&witness->truths),
                   phrase("\n%s\n", told.sentences[i].words.text).text);
        buffer_line(all, "%s", told.sentences[i].words.text);
    }
    assert_int_equal(told.rounds, witness->rounds);
    for (int32_t seat = 0; seat < told.seats; seat++)
        assert_int_equal(told.winner == seat, lead(witness, told.rounds, seat) > 0);
    story_add_rivalry(&told, (int64_t[MAX_SEATS]){1}, &witness->voice);
    assert_in_range(told.count, 3, 4);
    witness->kind->release(witness->recap);
    buffer_free(&witness->truths);
}

static void watch(Witness *witness, const char *game, const char *options,
                  void (*hear)(void *, Action, const Events *))
{
    witness->table = table_for(game, options);
    witness->table->front_end = (Listener){hear, witness};
    witness->kind = witness->table->game->recap;
    witness->voice = (Voice){&witness->table->setup, MEDIUM_SCREEN, NO_SEAT};
    witness->seats = witness->table->setup.seats.count;
    buffer_add(&witness->truths, "\n");
}

static void assert_all_told(Buffer *all, const char *const *kinds)
{
    for (; *kinds != NULL; kinds++)
        assert_has(buffer_text(all), *kinds);
    buffer_free(all);
}

/* Head to head. */

static void hear_cards(void *context, Action action, const Events *events)
{
    Witness *const witness = context;
    const Duel *const duel = witness->table->state;
    witness->kind->hear(witness->recap, duel, action, events);
    for (const Event *event = events->at; event < events->at + events->count; event++) {
        const int32_t seat = event->seat == 1;
        const int32_t total = hand_total(&duel->hands[seat]);
        if (event->kind == EVENT_JUDGED)
            end_round(witness, (int64_t[MOST_PLAYERS]){duel->scores[0], duel->scores[1]});
        if (event->kind == EVENT_DREW)
            TRUTH(witness, "The big moment came in round %d: %s drew the %s %s %d.", duel->round,
                  name(witness, seat), card_text(event->card, CARD_SPOKEN).text,
                  total > BLACKJACK ? "and bust with" : "to make", total);
        for (int32_t own = 0;
             own < DUEL_SEATS && event->kind == EVENT_DEALT && duel->hands[own].count == 2; own++)
            TRUTH(witness, "The big moment came in round %d: %s was dealt %d against %d.",
                  duel->round, name(witness, own), hand_total(&duel->hands[own]),
                  hand_total(&duel->hands[1 - own]));
    }
}

static void list_mistake(Witness *witness, const Duel *duel, Verb verb)
{
    const Hand *const own = &duel->hands[duel->turn];
    const Hand other = duel_hand_seen(duel, 1 - duel->turn, duel->turn);
    const Phrase what =
        phrase("%s %s on %d%s when %s %s %d", name(witness, duel->turn),
               verb == VERB_HIT ? "hit" : "stood", hand_total(own),
               points_are_soft(own->points) ? " (with an ace as 11)" : "",
               name(witness, 1 - duel->turn), duel->hole ? "showed" : "had", hand_total(&other));
    TRUTH(witness, "The big moment was a slip in round %d: %s.", duel->round, what.text);
    if (witness->voice.setup->seats.at[duel->turn].skill == SKILL_PERSON)
        TRUTH(witness, "In round %d, %s: next time, %s.", duel->round, what.text,
              verb == VERB_HIT ? "stand" : "hit");
}

static void list_verdicts(Witness *witness, const Duel *duel, const int64_t *costs)
{
    const double skill = (double)(costs[1] - costs[0]) / COST_SCALE;
    const double luck = duel->scores[0] - duel->scores[1] - skill;
    const Phrase plays[] = {
        phrase("%s %splayed better", skill != 0 ? name(witness, skill < 0) : "",
               duel->hole ? "probably " : ""),
        phrase("%s", fabs(skill) < 0.26 ? "They played about as well as each other" : ""),
        phrase("%s", costs[0] + costs[1] == 0 ? "Nobody put a foot wrong" : "")};
    for (int32_t i = 0; i < COUNT_OF(plays); i++) {
        if (fabs(luck) < 0.51)
            TRUTH(witness, "%s, and the luck was about even.", plays[i].text);
        if (i == 0 && luck * skill > 0)
            TRUTH(witness, "%s, and had the luck too.", plays[i].text);
        else if (luck != 0)
            TRUTH(witness, "%s, but %s had the luck.", plays[i].text, name(witness, luck < 0));
    }
}

TEST(every_sentence_about_a_head_to_head_match_is_true)
{
    const char *const rules[] = {"rounds=1",    "rounds=2",        "rounds=4",     "first-to=3",
                                 "rounds=deck", "first-to=2 hole", "rounds=4 hole"};
    const char *const players[] = {"Ann,Bo", "Ann,cpu:easy", "cpu:perfect,Bo"};
    Buffer all = {0};
    for (int32_t seed = 0; seed < 420; seed++) {
        DuelRecap recap = {0};
        Witness witness = {.recap = &recap};
        watch(&witness, "blackjack",
              phrase("seed=%d players=%s %s", seed, players[seed % COUNT_OF(players)],
                     rules[seed % COUNT_OF(rules)])
                  .text,
              hear_cards);
        const Duel *const duel = witness.table->state;
        Rng rng = rng_seeded((uint64_t)seed);
        int64_t costs[DUEL_SEATS] = {0};
        while (duel->phase != DUEL_OVER) {
            const bool hits =
                hand_total(&duel->hands[duel->turn]) < 12 + (int32_t)rng_below(&rng, 9);
            Action action = action_by(duel->turn, hits ? VERB_HIT : VERB_STAND);
            if (duel->phase != DUEL_DECIDING)
                action.verb = VERB_DEAL;
            else
                table_computer_move(witness.table, &action);
            const int64_t cost = grade_action(witness.table, action).cost;
            costs[action.seat] += cost;
            if (cost > 0)
                list_mistake(&witness, duel, action.verb);
            assert_false(refused(table_play(witness.table, action)));
        }
        list_verdicts(&witness, duel, costs);
        check_story(&witness, &all);
    }
    assert_all_told(&all,
                    (const char *[]){"came back", "snatched", "sweep", "pulled level", "was tied",
                                     "held on", "a slip", "to make", "bust with", "was dealt",
                                     "time, hit", "time, stand", "showed", "probably", "luck too",
                                     "foot wrong", "about even", NULL});
}

/* Craps. */

static void list_game(Witness *witness, const Craps *craps, const Event *result)
{
    const char *const who = name(witness, result->seat);
    const bool won = result->kind == EVENT_WON;
    const int32_t round = witness->rounds + 1;
    const Phrase roll = witness->rolls == 1 ? phrase("%s rolled %d and %s on the spot", who,
                                                     witness->first_roll, won ? "won" : "lost")
                                            : phrase("%s needed %d %s", who, witness->first_roll,
                                                     won ? "and got it" : "but rolled 7");
    TRUTH(witness, "%s rolled %d times in round %d, %s.", who, witness->rolls, round,
          won ? "and won at last" : "only to lose");
    if (craps_is_over(craps))
        TRUTH(witness, "In the very last game, %s.", roll.text);
    int32_t in_the_running = 0;
    for (int32_t seat = 0; seat < witness->seats; seat++) {
        bool can_catch_up = true;
        for (int32_t other = 0; other < witness->seats; other++)
            can_catch_up &= craps->round_limit - craps->losses[seat] >= craps->wins[other];
        in_the_running += can_catch_up;
    }
    if (in_the_running == 1 && !witness->is_settled)
        TRUTH(witness, "It was settled in round %d, when %s.", round, roll.text);
    witness->is_settled |= in_the_running == 1;
    witness->rolls = 0;
    if (result->seat == witness->seats - 1)
        end_round(witness, craps->wins);
}

static void hear_dice(void *context, Action action, const Events *events)
{
    Witness *const witness = context;
    witness->kind->hear(witness->recap, witness->table->state, action, events);
    if (action.verb == VERB_DICE && witness->rolls++ == 0)
        witness->first_roll = dice_total(action.dice);
    for (const Event *event = events->at; event < events->at + events->count; event++)
        if (event_is_result(event))
            list_game(witness, witness->table->state, event);
}

TEST(every_sentence_about_a_craps_match_is_true)
{
    const char *const players[] = {"Ann,Bo", "Ann,cpu,Cy", "Ann,Bo,Cy,Di"};
    Buffer all = {0};
    for (int32_t seed = 0; seed < 900; seed++) {
        CrapsRecap recap = {0};
        Witness witness = {.recap = &recap};
        const int32_t rounds = 1 + seed % 5;
        watch(&witness, "craps",
              phrase("seed=%d players=%s rounds=%d%s", seed, players[seed % COUNT_OF(players)],
                     rounds, seed % 2 ? " play-off" : "")
                  .text,
              hear_dice);
        const Craps *const craps = witness.table->state;
        while (!craps_is_over(craps))
            assert_false(refused(table_play(witness.table, action_by(craps->shooter, VERB_PLAY))));
        if (witness.rounds > rounds)
            TRUTH(&witness, "The lead was tied after round %d, and %s won the play-off.", rounds,
                  name(&witness, craps_leader(craps)));
        TRUTH(&witness, "It was all luck, and the dice start afresh next time.");
        check_story(&witness, &all);
    }
    assert_all_told(&all, (const char *[]){"play-off", "settled", "very last", "finished level",
                                           "Nobody managed", "only to lose", "came back", NULL});
}

TEST(the_rivalry_names_its_leaders)
{
    const Voice voice = {&table_for("craps", "players=Ann,Bo,Cy")->setup, MEDIUM_SCREEN, NO_SEAT};
    Story told = {.seats = 3};
    story_add_rivalry(&told, (int64_t[]){1, 4, 2}, &voice);
    story_add_rivalry(&told, (int64_t[]){2, 1, 2}, &voice);
    story_add_rivalry(&told, (int64_t[]){0, 0, 0}, &voice);
    assert_has(told.sentences[0].words.text, "Bo leads the rivalry by 4 matches to 2.");
    assert_has(told.sentences[1].words.text,
               "Ann and Cy are level in the rivalry, with 2 matches each.");
    assert_has(told.sentences[2].words.text, "still to come");
}
