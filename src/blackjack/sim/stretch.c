/* A stretch of casino blackjack: the bets and the chips, over shoes that the table of steps has
 * played. From a round that the chips do not cover, or that the table did not finish, the rest of
 * the shoe goes the plain way, by the rules themselves. */
#include "shoes.h"

/* In tenths of the bet: every hand doubled, and insurance. */
enum { MOST_STAKES = MAX_SPLIT_HANDS * 20 + 5 };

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

/* The gain is in tenths of the bet. */
static void add_to_count(int64_t *counters, int32_t count, int64_t gain)
{
    int64_t *const sums = counters + counter_of(count);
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
    const Money gain = game->bank.bankrolls[0] - spell->course.chips;
    course_add_round(&spell->course, gain, round_stakes(game));
    spell->gain_squared += (double)gain * (double)gain;
    add_to_count(spell->stretch->counters, count, gain * 10 / bet);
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

/* Goes on from the shoe's round `*round` as far as the stretch's next pause. Returns the cards that
 * have been dealt by then. */
static int32_t bet_on_rounds(Spell *spell, const Shoes *shoes, int32_t lane, const RoundEnds *ends,
                             int32_t *round, int32_t dealt)
{
    const PlayedShoe *const shoe = &shoes->lanes[lane];
    const Stretch stretch = *spell->stretch;
    const Counting *const counting =
        is_counting(&spell->plan->counting) ? &spell->plan->counting : NULL;
    const int32_t end =
        (int32_t)min64(ends->count, *round + spell->pause_at - spell->course.rounds);
    const Money base_tenth = stretch.bet / 10;
    Course course = spell->course;
    double gain_squared = spell->gain_squared;
    int32_t next = *round;
    for (; next < end && stretch_allows(&stretch, course.chips); next++) {
        const uint32_t step = shoes->trail[ends->cards[next]][lane];
        const int32_t count =
            counting != NULL ? true_count_of(shoe->running_counts[dealt], shoe->chance.size - dealt)
                             : 0;
        const Money tenth = counting != NULL ? base_tenth * ramp_at(counting, count) : base_tenth;
        const Money gain = tenth * step_gain(step);
        if (tenth * step_stakes(step) > course.chips)
            break;
        course_add_round(&course, gain, tenth * step_stakes(step));
        gain_squared += (double)gain * (double)gain;
        if (counting != NULL)
            add_to_count(stretch.counters, count, step_gain(step));
        for (dealt = ends->cards[next] + 1; shoe->values[dealt] == COLUMN_PASS;)
            dealt++;
    }
    spell->course = course;
    spell->gain_squared = gain_squared;
    *round = next;
    return dealt;
}

/* True if the bet is flat, and nothing can stop or pause the stretch before the shoe's cut. */
static bool is_uneventful(const Spell *spell, const PlayedShoe *shoe)
{
    const Tally *const tally = &shoe->tally;
    const Money tenth = spell->stretch->bet / 10;
    const Money least = spell->course.chips + tenth * tally->trough;
    return !is_counting(&spell->plan->counting) && shoe->reaches_cut &&
           spell->course.rounds + tally->rounds <= spell->pause_at &&
           least >= tenth * MOST_STAKES && stretch_allows(spell->stretch, least) &&
           stretch_allows(spell->stretch, spell->course.chips + tenth * tally->peak);
}

static void add_tally(Spell *spell, const Tally *tally)
{
    Course *const course = &spell->course;
    const Money tenth = spell->stretch->bet / 10;
    const Money fall_from_old_peak = course->peak - (course->chips + tenth * tally->trough);
    course->drawdown = max64(course->drawdown, max64(fall_from_old_peak, tenth * tally->drawdown));
    course->peak = max64(course->peak, course->chips + tenth * tally->peak);
    course->rounds += tally->rounds;
    course->chips += tenth * tally->gain;
    course->wagered += tenth * tally->stakes;
    spell->gain_squared += (double)tenth * (double)tenth * tally->gain_squared;
}

static void bet_on_shoe(Spell *spell, Shoes *shoes, int32_t lane)
{
    PlayedShoe *const shoe = &shoes->lanes[lane];
    if (is_uneventful(spell, shoe)) {
        add_tally(spell, &shoe->tally);
        return;
    }
    RoundEnds ends;
    shoes_list_rounds(shoes, lane, &ends);
    int32_t dealt = 0;
    for (int32_t round = 0; dealt < shoes->cut && goes_on(spell);) {
        const int32_t before = dealt;
        dealt = bet_on_rounds(spell, shoes, lane, &ends, &round, dealt);
        if (dealt == before) {
            finish_plainly(spell, &shoe->chance, dealt);
            return;
        }
    }
}

Played play_casino_blackjack(const Stretch *stretch)
{
    Spell spell = {stretch, stretch->prepared, .course = course_start(stretch)};
    Shoes shoes;
    shoes_start(&shoes, spell.plan, stretch);
    for (uint64_t shuffles = 0; goes_on(&spell);) {
        const uint64_t first = shuffles;
        shoes_play(&shoes, spell.plan, first);
        /* A shoe that empties in a round takes one more shuffle, and so passes the next by. */
        while (shuffles < first + (uint64_t)shoes.count && goes_on(&spell)) {
            const int32_t lane = (int32_t)(shuffles - first);
            bet_on_shoe(&spell, &shoes, lane);
            shuffles = shoes.lanes[lane].chance.shuffles;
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
