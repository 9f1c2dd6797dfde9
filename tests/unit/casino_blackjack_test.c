#include "felt/blackjack/casino_player.h"
#include "support.h"

/* One seat bets $10. `options` ends with the cards. */
static void assert_round(const char *options, const char *commands, Money gain)
{
    Table *table = table_for("casino-blackjack", options);
    const CasinoBlackjack *game = table->state;
    play(table, "bet 10; deal");
    play(table, commands);
    if (game->phase != ROUND_BETTING || game->bank.bankrolls[0] - table->setup.bankroll != gain ||
        table->chance.dealt != table->setup.cards.count)
        fail_msg("%s: %s\n%s", options, commands, story());
}

TEST(hands_win_lose_and_push)
{
    assert_round("cards=K,9,Q,9", "stand", 1000);
    assert_round("cards=K,9,8,9", "stand", 0);
    assert_round("cards=K,9,7,9", "stand", -1000);
    assert_round("cards=K,6,2,9,K", "stand", 1000);
    assert_round("cards=K,6,6,5,K", "hit", -1000);
    assert_round("cards=5,K,6,7,K", "hit; !hit", 1000);
    assert_round("cards=5,6,6,K,2,2", "double", -2000);
    assert_round("cards=A,K,K,A", "", 0);
    assert_round("cards=K,K,K,A", "!hit", -1000);
}

TEST(each_house_rule_can_be_switched)
{
    assert_round("cards=A,5,K,5", "", 1500);
    assert_round("payout=6:5 cards=A,5,K,5", "", 1200);
    assert_round("cards=K,6,8,A", "stand", 1000);
    assert_round("soft17=hit cards=K,6,8,A,3", "stand", -1000);
    assert_round("cards=8,K,8,7,3,K,K", "split; !surrender; double; stand", 3000);
    assert_round("no-das cards=8,K,8,7,3,K,K", "split; !double; hit; stand", 2000);
    assert_round("cards=K,K,6,5", "surrender", -500);
    assert_round("no-surrender cards=K,K,6,7", "!surrender; stand", -1000);
    assert_round("cards=K,K,Q,7,J,T,K,K,K,K",
                 "split; split; split; !split; stand; stand; stand; stand", 4000);
    assert_round("split-hands=3 cards=K,K,Q,7,J,T,K,K", "split; split; !split; stand; stand; stand",
                 3000);
    assert_round("split-hands=2 cards=K,K,Q,7,J,T", "split; !split; stand; stand", 2000);
    assert_int_equal(
        ((CasinoBlackjack *)table_for("casino-blackjack", "decks=2")->state)->shoe.left, 104);
}

TEST(the_shoe_is_shuffled_once_its_share_is_dealt)
{
    const int shares[][2] = {{0, 4}, {15, 2}, {16, 2}, {24, 1}};
    for (int i = 0; i < COUNT_OF(shares); i++) {
        Table *table = table_for(
            "casino-blackjack",
            phrase("decks=1 penetration=%d cards=K,K,K,K,Q,Q,Q,Q,J,J,J,J,T,T,T,T", shares[i][0])
                .text);
        play(table, "deal; stand; deal; stand; deal; stand; deal; stand");
        assert_int_equal(count_of_text(story(), "are shuffled"), shares[i][1]);
    }
}

TEST(split_aces_get_one_card_and_make_no_natural)
{
    assert_round("cards=A,9,A,9,K,A", "split", 0);
}

TEST(insurance_pays_two_to_one)
{
    assert_round("cards=9,A,9,K", "!hit; y", 0);
    assert_round("cards=9,A,9,K", "n", -1000);
    assert_round("cards=9,A,9,6", "insure; !insure; stand", 500);
    assert_round("cards=A,A,K,6", "insure", 1000);
    assert_round("cards=A,A,K,K", "insure", 1000);
    assert_round("bankroll=14 cards=9,A,9,6", "!insure; stand", 1000);
}

TEST(what_cannot_be_afforded_is_refused_and_a_broke_seat_sits_out)
{
    assert_round("bankroll=19 cards=8,K,8,7", "!double; !split; !bet 5; stand", -1000);
    Table *table = table_for("casino-blackjack",
                             "players=Ann,Bo bankroll=17 cards=K,K,K,6,K,9,K,K,K,6,K,9,K,K,K,9");
    play(table, "!bet 18; !bet 4; !bet 7.50; !rebuy; bet 10; deal; surrender; stand; deal; stand; "
                "stand; !bet 5; deal");
    assert_has(story(), "Ann sits out");
    play(table, "stand; rebuy; !rebuy");
    assert_int_equal(((CasinoBlackjack *)table->state)->bank.bankrolls[0], 1900);
    play(table_for("casino-blackjack", "bankroll=17 cards=K,K,6,9"), "bet 10; deal; stand; deal");
    assert_has(story(), "Player bets $7");
}

static bool reads_as_record(const char *text, Action *action)
{
    Phrase line = phrase("%s", text), error;
    const Words words = words_split(line.text);
    return CASINO_BLACKJACK_GAME.words.read_record(&words, action, &error);
}

TEST(a_saved_bet_has_one_spelling)
{
    const Money amounts[] = {DOLLAR, 1000 * DOLLAR, MONEY_LIMIT, STAKE_LIMIT};
    const char *others[] = {"",     "$",  "25",     "25$",    "$025",    "$+25",
                            "$-25", "$0", "$25.00", "$1,000", "$25 $25", "$1000000000001"};
    Action read = action_by(0, VERB_BET);
    for (int i = 0; i < COUNT_OF(amounts); i++) {
        const Action bet = action_with_chips(0, VERB_BET, 0, amounts[i]);
        assert_true(reads_as_record(CASINO_BLACKJACK_GAME.words.write_record(bet).text, &read));
        assert_int_equal(read.amount, amounts[i]);
    }
    for (int i = 0; i < COUNT_OF(others); i++)
        if (reads_as_record(others[i], &read))
            fail_msg("'%s' was read", others[i]);
}

typedef struct Audit {
    const CasinoBlackjack *game;
    Money ledger[MAX_SEATS];
    int out[DECK_SIZE]; /* Dealt since they were last shuffled. */
    int on_table[DECK_SIZE];
    int refills;
    int spares;
} Audit;

static void audit(void *context, Action action, const Events *events)
{
    Audit *books = context;
    const CasinoBlackjack *game = books->game;
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->at[i];
        if (event_is_result(event) || event->kind == EVENT_REBUY)
            books->ledger[event->seat] += event->amount;
        if (event->kind == EVENT_ROUND)
            memset(books->on_table, 0, sizeof books->on_table);
        if (event->kind == EVENT_SHUFFLED || event->kind == EVENT_DISCARDS_SHUFFLED)
            memcpy(books->out, books->on_table, sizeof books->out);
        books->refills += event->kind == EVENT_DISCARDS_SHUFFLED;
        books->spares += event->kind == EVENT_SPARE_DECK;
    }
    if (action.verb == VERB_CARD)
        books->out[action.card]++, books->on_table[action.card]++;
    const bool counts_hold = !game->spare_deck && game->phase != ROUND_SHUFFLING;
    for (int card = 0; card < DECK_SIZE && counts_hold; card++)
        if (game->shoe.copies[card] + books->out[card] != game->rules.decks)
            fail_msg("card %d is lost or doubled in round %d", card, (int)game->round);
    for (int seat = 0; seat < game->bank.seat_count; seat++) {
        assert_true(game->bank.bankrolls[seat] >= 0);
        assert_true(game->phase != ROUND_BETTING || game->seats[seat].staked == 0);
        assert_int_equal(game->bank.bankrolls[seat] + game->seats[seat].staked,
                         game->bank.buy_in + books->ledger[seat]);
    }
}

TEST(money_and_cards_are_conserved)
{
    const char *tables[] = {"players=A,B bankroll=60",
                            "players=A decks=2 payout=6:5 soft17=hit no-das penetration=0"};
    Rng rng = rng_seeded(5);
    for (int i = 0; i < COUNT_OF(tables); i++) {
        Table *table = table_for("casino-blackjack", tables[i]);
        Audit books = {.game = table->state};
        table->front_end = (Listener){audit, &books};
        while (books.game->round < 55000)
            table_play(table, random_action(table, &rng));
    }
}

static void split_and_hit_everything(Table *table, int rounds)
{
    const CasinoBlackjack *game = table->state;
    const Verb greedy[] = {VERB_SPLIT, VERB_HIT, VERB_DECLINE, VERB_DEAL};
    while (game->round < rounds || game->phase != ROUND_BETTING)
        for (int i = 0; refused(table_play(table, action_by(table_turn(table), greedy[i]))); i++)
            assert_true(i < COUNT_OF(greedy) - 1);
}

TEST(the_shoe_may_empty_in_a_round)
{
    Table *table =
        table_for("casino-blackjack", "players=A,B,C,D decks=1 penetration=90 bankroll=1000000");
    Audit books = {.game = table->state};
    table->front_end = (Listener){audit, &books};
    split_and_hit_everything(table, 3000);
    assert_true(books.refills > 500);
}

TEST(a_spare_deck_finishes_a_round_that_takes_every_card)
{
    Table *table = table_for(
        "casino-blackjack",
        "players=A,B,C,D decks=1 cards=2,3,4,5,6,2,3,4,5,6,"
        "2,2,K,K,K,K,Q,Q,Q,Q,3,3,J,J,J,J,T,T,T,T,4,4,9,9,9,9,8,8,A,8,8,A,5,5,7,7,6,7,7,6,A,A");
    Audit books = {.game = table->state};
    table->front_end = (Listener){audit, &books};
    split_and_hit_everything(table, 1);
    assert_int_equal(books.spares, 1);
    play(table, "deal");
    assert_false(books.game->spare_deck);
    assert_true(books.game->shoe.left <= DECK_SIZE - 10 && books.game->shoe.left > 30);
}
