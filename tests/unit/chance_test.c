#include "support.h"

/* The outputs of the generators' reference programs, by Sebastiano Vigna and David Blackman. */
TEST(generators_match_their_reference_vectors)
{
    uint64_t seed = 1234567;
    const uint64_t mixed[] = {6457827717110365317U, 3203168211198807973U, 9817491932198370423U,
                              4593380528125082431U, 16408922859458223821U};
    for (int i = 0; i < COUNT_OF(mixed); i++)
        assert_true(splitmix64(&seed) == mixed[i]);
    Rng rng = {.state = {1, 2, 3, 4}};
    const uint64_t words[] = {
        11520, 0, 1509978240, 1215971899390074240U, 1216172134540287360U, 607988272756665600U};
    for (int i = 0; i < COUNT_OF(words); i++)
        assert_true(rng_next(&rng) == words[i]);
}

TEST(ranges_are_exactly_even)
{
    const uint32_t bounds[] = {36, 52, 311, 416};
    for (int b = 0; b < COUNT_OF(bounds); b++) {
        int hits[416] = {0};
        for (uint64_t piece = 0; piece < 65536; piece++) {
            Rng rng = rng_seeded(1);
            rng.unused_bits = piece | UINT64_C(0xffff) << 16;
            rng.unused_pieces = 2;
            const uint32_t value = rng_below(&rng, bounds[b]);
            hits[value] += rng.unused_pieces == 1;
        }
        for (uint32_t value = 0; value < bounds[b]; value++)
            assert_int_equal(hits[value], 65536 / bounds[b]);
    }
}

/* Within four standard deviations of the mean, either way: too even is a fault as well. */
static void assert_chi_square(const int *counts, int cells, double expected, double mean)
{
    double sum = 0;
    for (int i = 0; i < cells; i++)
        sum += (counts[i] - expected) * (counts[i] - expected) / expected;
    assert_near(sum, mean, 4 * sqrt(2 * mean));
}

TEST(dice_are_fair_and_have_no_memory)
{
    static int pairs[DICE_OUTCOMES * DICE_OUTCOMES];
    int singles[DICE_OUTCOMES] = {0};
    Chance *chance = &table_for("craps", "seed=7")->chance;
    for (int i = 0; i < 500 * COUNT_OF(pairs); i++) {
        int index = 0;
        for (int roll = 0; roll < 2; roll++) {
            const Dice dice = chance_roll(chance);
            index = index * DICE_OUTCOMES + (dice.first - 1) * DIE_FACES + dice.second - 1;
            singles[index % DICE_OUTCOMES]++;
        }
        pairs[index]++;
    }
    assert_chi_square(singles, DICE_OUTCOMES, 1000 * DICE_OUTCOMES, 35);
    assert_chi_square(pairs, COUNT_OF(pairs), 500, COUNT_OF(pairs) - 1);
}

TEST(every_card_is_as_likely_in_every_place)
{
    static int counts[DECK_SIZE * DECK_SIZE];
    Chance *chance = &table_for("blackjack", "seed=7")->chance;
    Shoe deck;
    shoe_fill(&deck, 1);
    for (int i = 0; i < 500 * DECK_SIZE; i++) {
        chance_shuffle(chance, &deck);
        for (int place = 0; place < DECK_SIZE; place++)
            counts[place * DECK_SIZE + chance_draw(chance)]++;
    }
    assert_chi_square(counts, COUNT_OF(counts), 500, 51 * 52);
}

/* A promise: these never change. */
TEST(a_seed_gives_the_game_that_it_always_gave)
{
    play(table_for("craps", "seed=42"), "roll; roll; roll");
    assert_string_equal(
        story(),
        "Player rolled 5 + 4 = 9\nPoint is 9\nPlayer rolled 1 + 2 = 3\nPlayer rolled 1 + 2 = 3\n");
    play(table_for("blackjack", "seed=42"), "deal");
    assert_has(story(), "Player 1 gets the 8 of spades\nPlayer 2 gets the 7 of clubs\nPlayer 1 "
                        "gets the king of diamonds\nPlayer 2 gets the jack of hearts\n");
}

TEST(stacked_dice_come_before_the_seeds_own)
{
    const Dice first = chance_roll(&table_for("craps", "seed=5")->chance);
    Chance *chance = &table_for("craps", "seed=5 dice=16")->chance;
    assert_int_equal(chance_roll(chance).second, 6);
    const Dice next = chance_roll(chance);
    assert_memory_equal(&first, &next, sizeof first);
}

TEST(play_in_one_match_does_not_move_the_next_shuffle)
{
    Table *table = table_for("blackjack", "seed=3 rounds=1 cards=K,K,9,9,5,5");
    play(table, "deal; hit; hit; rematch; deal");
    const Phrase after_hits = phrase("%s", strstr(story(), "A new match"));
    table = table_for("blackjack", "seed=3 rounds=1 cards=K,K,9,9");
    play(table, "deal; stand; stand; rematch; deal");
    assert_string_equal(strstr(story(), "A new match"), after_hits.text);
}

TEST(libc_dice_are_the_textbook_ones)
{
    srand(2024);
    const int first = 1 + rand() % 6;
    const int second = 1 + rand() % 6;
    play(table_for("craps", "seed=2024 rng=libc"), "roll");
    assert_has(story(), phrase("rolled %d + %d", first, second).text);
}
