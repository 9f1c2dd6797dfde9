/* A stretch of casino blackjack: the bets and the chips, over shoes that the table of steps has
 * played. From a round that the chips do not cover, or that the table did not finish, the rest of
 * the shoe goes the plain way, by the rules themselves. */
#include "shoes.h"

typedef struct Spell {
    const Stretch *stretch;
    const Plan *plan;
    Course course;
    double gain_squared;
    int64_t pause_at; /* The round at which the stretch wants to be asked again. */
} Spell;

static bool goes_on(Spell *spell)
{
    if (spell->course.chips < spell->stretch->bet ||
        !stretch_allows(spell->stretch, spell->course.chips))
        return false;
    if (spell->course.rounds == spell->pause_at)
        spell->pause_at += stretch_next_leg(spell->stretch, &spell->course);
    return spell->course.rounds < spell->pause_at;
}

static Money bet_at(const Spell *spell, int32_t count)
{
    return ramp_at(&spell->plan->counting, count) * spell->stretch->bet;
}

/* The gain and the stakes are in tenths of the bet. */
static void add_round(Spell *spell, int32_t count, Money bet, int64_t gain, int64_t stakes)
{
    const Money cents = bet / 10 * gain;
    course_add_round(&spell->course, cents, bet / 10 * stakes);
    spell->gain_squared += (double)cents * (double)cents;
    if (!is_counting(&spell->plan->counting))
        return;
    int64_t *const sums = spell->stretch->counters + counter_of(count);
    sums[SUM_OF_ROUNDS]++;
    sums[SUM_OF_GAINS] += gain;
    sums[SUM_OF_SQUARES] += gain * gain;
}

static int32_t count_seen(const Plan *plan, const CasinoBlackjack *game)
{
    Counts unseen = is_counting(&plan->counting) ? counts_of_shoe(&game->shoe) : (Counts){0};
    if (!game->hole_shown && game->dealer.count == 2)
        counts_change(&unseen, card_value(game->dealer.cards[1]), 1);
    return is_counting(&plan->counting) && unseen.total > 0 ? true_count(&unseen) : 0;
}

static void play_round_plainly(Spell *spell, CasinoBlackjack *game, Chance *chance)
{
    const int32_t count = count_seen(spell->plan, game);
    const Money bet = min64(bet_at(spell, count), whole_dollars(spell->course.chips));
    casino_blackjack_apply(game, action_with_chips(0, VERB_BET, 0, bet), NULL);
    casino_blackjack_apply(game, action_by(0, VERB_DEAL), NULL);
    while (game->phase != ROUND_BETTING) {
        const Need need = casino_blackjack_need(game);
        Action action = action_by(0, (Verb)need);
        if (need == NEED_CARD)
            action.card = chance_draw(chance);
        else if (need == NEED_PLAYER)
            action.verb = plan_move(spell->plan, game, count_seen(spell->plan, game));
        casino_blackjack_apply(game, action, NULL);
        if (need == NEED_SHUFFLE)
            chance_shuffle(chance, &game->shoe);
    }
    add_round(spell, count, bet, (game->bank.bankrolls[0] - spell->course.chips) * 10 / bet,
              round_stakes(game) * 10 / bet);
}

static void finish_plainly(Spell *spell, Chance *chance, int32_t dealt)
{
    CasinoBlackjack game;
    casino_blackjack_start(&game, spell->stretch->setup);
    game.bank.bankrolls[0] = spell->course.chips;
    game.shuffle_due = false;
    for (int32_t i = 0; i < dealt; i++)
        shoe_take(&game.shoe, chance_draw(chance));
    while (!game.shuffle_due && goes_on(spell))
        play_round_plainly(spell, &game, chance);
}

static void bet_on_shoe(Spell *whole, PlayedShoe *shoe)
{
    Spell spell = *whole;
    const bool counts = is_counting(&spell.plan->counting);
    int32_t dealt = 0;
    for (int32_t round = 1; round <= shoe->round_count && dealt < shoe->cut && goes_on(&spell);
         round++) {
        const uint32_t step = shoe->rounds[round];
        const int32_t count =
            counts ? true_count_of(shoe->running_counts[dealt], shoe->chance.size - dealt) : 0;
        const Money bet = bet_at(&spell, count);
        if (bet / 10 * step_stakes(step) > spell.course.chips)
            break;
        add_round(&spell, count, bet, step_gain(step), step_stakes(step));
        dealt = (int32_t)(step & ROUND_END);
    }
    *whole = spell;
    if (dealt < shoe->cut && goes_on(whole))
        finish_plainly(whole, &shoe->chance, dealt);
}

Played play_casino_blackjack(const Stretch *stretch)
{
    Spell spell = {stretch, stretch->prepared, .course = course_start(stretch)};
    PlayedShoe shoes[SHOES_AT_ONCE] = {0};
    for (int32_t lane = 0; lane < SHOES_AT_ONCE; lane++)
        chance_start(&shoes[lane].chance, stretch->setup, stretch->seed);
    for (uint64_t shuffles = 0; goes_on(&spell);) {
        const uint64_t first = shuffles;
        shoes_play(spell.plan, shoes, first);
        /* A shoe that empties in a round takes one more shuffle, and so passes the next by. */
        while (shuffles < first + SHOES_AT_ONCE && goes_on(&spell)) {
            PlayedShoe *const shoe = &shoes[shuffles - first];
            bet_on_shoe(&spell, shoe);
            shuffles = shoe->chance.shuffles;
        }
    }
    const Course course = spell.course;
    const Ending ending = stretch_ending(stretch, course.chips);
    stretch_next_leg(stretch, &course);
    return (Played){
        moments_of_rounds(course.rounds, (double)(course.chips - stretch->setup->bankroll),
                          spell.gain_squared),
        course,
        .ending = ending == ENDS_ON_TIME && course.chips < stretch->bet ? ENDS_SHORT : ending};
}
