/* What holds for every call at casino craps, under every house rule. */
#include "felt/craps/calls.h"
#include "felt/table/notation.h"
#include "support.h"

enum { SEATS = 2, BUY_IN = 400, TRIES = 12000 };

static Totals some_numbers(Rng *rng)
{
    Totals numbers = 0;
    for (uint32_t left = rng_below(rng, 4); left > 0; left--)
        numbers |= TOTAL(2 + rng_below(rng, 11));
    return numbers;
}

static Target some_target(Rng *rng)
{
    const Spot usual[] = {SPOT_PASS, SPOT_DONT_PASS, SPOT_COME, SPOT_DONT_COME, SPOT_ODDS};
    const BetGroup group = (BetGroup)rng_below(rng, GROUP_COUNT);
    if (rng_below(rng, 3) == 0)
        return target_spot(rng_below(rng, 2) ? usual[rng_below(rng, COUNT_OF(usual))]
                                             : (Spot)rng_below(rng, SPOT_COUNT));
    if (group == GROUP_SPOT || group == GROUP_NUMBERS)
        return target_numbers((Family)rng_below(rng, FAMILY_COUNT), some_numbers(rng));
    if (group == GROUP_PUT)
        return target_put(some_numbers(rng));
    return group == GROUP_HORN_HIGH
               ? (Target){.group = group, .numbers = TOTAL(2 + rng_below(rng, 11))}
               : target_group(group);
}

static Amount some_amount(Rng *rng, Target target, int point)
{
    const Money unit = group_unit(target, rng_below(rng, 2) ? point : POINT_OFF);
    const Money strange[] = {TAKE_ALL, TAKE_ALL, 0, -DOLLAR, 550, STAKE_LIMIT, INT64_MIN};
    switch (rng_below(rng, 8)) {
    case 0: return amount_full();
    case 1: return amount_times(rng_below(rng, 8) ? rng_below(rng, 5) : INT64_MAX);
    case 2: return amount_of(strange[rng_below(rng, COUNT_OF(strange))]);
    case 3: return amount_of(rng_below(rng, 300) * DOLLAR);
    default: return amount_of(unit > 0 ? unit * rng_below(rng, 4) : rng_below(rng, 40) * DOLLAR);
    }
}

static Action some_call(Rng *rng, const CasinoCraps *craps)
{
    const Verb verbs[] = {VERB_BET,   VERB_BET,  VERB_BET,  VERB_BET,   VERB_MAKE, VERB_MAKE,
                          VERB_PRESS, VERB_TAKE, VERB_WORK, VERB_REBET, VERB_DOWN, VERB_AGAIN};
    const Verb verb = verbs[rng_below(rng, COUNT_OF(verbs))];
    const int seat = (int)rng_below(rng, SEATS);
    const Target target = some_target(rng);
    const Working working = (Working)rng_below(rng, WORK_COUNT);
    if (verb == VERB_WORK)
        return rng_below(rng, 8) ? craps_work_on(seat, target, working) : craps_work(seat, working);
    if (verb == VERB_PRESS)
        return craps_press(seat, target);
    return verb_has_arguments(verb)
               ? craps_call(seat, verb, target, some_amount(rng, target, craps->point))
               : action_by(seat, verb);
}

static void assert_books_balance(const CasinoCraps *craps, int seat, Money ledger)
{
    const CrapsSeat *own = &craps->seats[seat];
    Money staked = 0;
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        const Money stake = own->stakes[spot];
        if (stake == 0)
            continue;
        staked += bet_outlay(spot, stake, &craps->rules);
        if (stake < casino_craps_least(craps, spot) || stake % DOLLAR != 0 ||
            stake > casino_craps_most(craps, seat, spot) || !spot_is_offered(spot, &craps->rules))
            fail_msg("%s is wrong", bet_token(spot).text);
    }
    assert_int_equal(staked, own->staked);
    assert_true(craps->bank.bankrolls[seat] >= 0);
    assert_int_equal(craps->bank.bankrolls[seat] + staked, BUY_IN * DOLLAR + ledger);
}

static void assert_as_planned(const CasinoCraps *before, const CasinoCraps *after, int seat,
                              const CallPlan *plan)
{
    Money stakes[SPOT_COUNT];
    memcpy(stakes, before->seats[seat].stakes, sizeof stakes);
    for (const CallStep *step = plan->steps; step < plan->steps + plan->count; step++)
        if (!step->is_working_call)
            stakes[step->spot] = step->after;
        else if (step->spot != NO_SPOT)
            assert_int_equal(seat_working_call(&after->seats[seat], step->spot), step->working);
    assert_memory_equal(stakes, after->seats[seat].stakes, sizeof stakes);
    assert_int_equal(before->bank.bankrolls[seat] - after->bank.bankrolls[seat], plan->cost);
}

static void assert_undo_restores(const CasinoCraps *before, const CasinoCraps *after, int seat)
{
    static CasinoCraps undone;
    memcpy(&undone, after, sizeof undone);
    assert_false(refused(casino_craps_apply(&undone, action_by(seat, VERB_UNDO), NULL)));
    assert_true(memcmp(&undone.seats[seat], &before->seats[seat], offsetof(CrapsSeat, changes)) ==
                0);
    assert_int_equal(undone.bank.bankrolls[seat], before->bank.bankrolls[seat]);
}

static void assert_record_does_the_same(const Table *table, const CasinoCraps *before, Action call)
{
    static Buffer line;
    static CasinoCraps repeated;
    buffer_clear(&line);
    notation_write_record(table->game, call, &line);
    Phrase copy = phrase("%.*s", (int)line.length - 1, line.bytes);
    const Words words = words_split(copy.text);
    Phrase error;
    Action read;
    if (!notation_read_record(table, &words, &read, &error))
        fail_msg("%s: %s", line.bytes, error.text);
    memcpy(&repeated, before, sizeof repeated);
    assert_false(refused(casino_craps_apply(&repeated, read, NULL)));
    const CasinoCraps *after = table->state;
    assert_true(memcmp(&repeated.seats[call.seat], &after->seats[call.seat],
                       offsetof(CrapsSeat, changes)) == 0);
}

/* Every sum that a refusal offers instead. */
static void assert_offers_would_do(const CasinoCraps *craps, Action call, Refusal refusal)
{
    const Phrase text = refusal_text(refusal);
    const char *at = strstr(text.text, "The nearest");
    at = at != NULL ? at : strstr(text.text, "enough for");
    while (at != NULL && (at = strchr(at, '$')) != NULL) {
        call.amount = 0;
        for (at++; *at == ',' || (*at >= '0' && *at <= '9'); at++)
            call.amount = *at == ',' ? call.amount : call.amount * 10 + (*at - '0') * DOLLAR;
        if (refused(casino_craps_check(craps, call)))
            fail_msg("%s %s: %s", verb_token(call.verb),
                     CASINO_CRAPS_GAME.words.write_record(call).text, text.text);
    }
}

static bool try_call(Table *table, Action call)
{
    static CasinoCraps before;
    const CasinoCraps *craps = table->state;
    memcpy(&before, craps, sizeof before);
    CallPlan plan;
    const Refusal planned = casino_craps_plan(craps, call, &plan);
    const Refusal refusal = table_play(table, call);
    assert_int_equal(refused(planned), refused(refusal));
    if (refused(refusal) || plan.count == 0)
        assert_true(memcmp((const char *)&before, (const char *)craps, sizeof before) == 0);
    if (refused(refusal)) {
        assert_offers_would_do(craps, call, refusal);
        return false;
    }
    if (call.seat == before.bank.betting)
        assert_true(verbs_have(casino_craps_legal(&before), call.verb));
    assert_as_planned(&before, craps, call.seat, &plan);
    assert_record_does_the_same(table, &before, call);
    if (plan.count > 0)
        assert_undo_restores(&before, craps, call.seat);
    return true;
}

TEST(calls_keep_the_books_are_made_whole_and_undo_under_every_rule)
{
    const char *odds[] = {"345", "3", "20", "1"};
    int made[VERB_COUNT] = {0};
    Rng rng = rng_seeded(15);
    for (int rules = 0; rules < 8; rules++) {
        Money ledger[MAX_SEATS] = {0};
        Table *table =
            table_for("casino-craps",
                      phrase("seed=%d players=A,B bankroll=%d min=%d max=90 odds=%s crapless=%d "
                             "commission=%s whole-dollars=%d",
                             rules, BUY_IN, rules % 3 ? 5 : 10, odds[rules / 2], rules & 1,
                             rules & 2 ? "up-front" : "win", rules >> 2)
                          .text);
        table->front_end = (Listener){add_to_ledger, ledger};
        for (int i = 0; i < TRIES; i++) {
            const Action call = some_call(&rng, table->state);
            made[call.verb] += try_call(table, call);
            if (i % 10 == 0)
                table_play(table, action_by(0, VERB_ROLL));
            table_play(table, action_by(call.seat, VERB_REBUY));
            for (int seat = 0; seat < SEATS; seat++)
                assert_books_balance(table->state, seat, ledger[seat]);
        }
    }
    for (Verb verb = VERB_MAKE; verb <= VERB_REBET; verb++)
        assert_true(made[verb] > 100);
}
