/* The reader of betting systems; and whatever it accepts plays some rolls or rounds. */
#include "craps/sim/steps.h"
#include "felt/blackjack/system.h"

#include <stdlib.h>
#include <string.h>

static void play(const Script *script, uint8_t rules)
{
    static Setup setup = {
        .seats.count = 1, .bankroll = 300 * DOLLAR, .minimum = 5 * DOLLAR, .maximum = MONEY_LIMIT};
    static CasinoCraps craps;
    static Events events;
    const CrapsRules house = {ODDS_345, 2, rules & 1, rules >> 1 & 1, rules >> 2 & 1};
    memcpy(&setup.rules, &house, sizeof house);
    steps_sit_down(&(Batch){&setup, .script = script, .bet = 5 * DOLLAR}, &craps);
    for (int roll = 0; roll < 40; roll++) {
        events.count = 0;
        craps_systems_apply(&craps, action_by(0, VERB_CONSULT), &events);
        const Money before = casino_craps_chips(&craps, 0);
        const Effect effect =
            steps_roll(&craps, dice_outcome((roll * roll + rules) * 7 % DICE_OUTCOMES));
        if (craps.bank.bankrolls[0] < 0 || casino_craps_chips(&craps, 0) != before + effect.gain)
            abort();
    }
}

static void bet_at_blackjack(const char *text)
{
    ScriptFault fault;
    const Script script = {"fuzz", "fuzz", text,
                           .program = blackjack_systems_compile(text, &fault)};
    SystemSeat system = {0};
    if (script.program == NULL)
        return;
    system_begin(&system, &script, 5 * DOLLAR, 300 * DOLLAR);
    for (int round = 0; round < 20 && system_bets(&system); round++) {
        NextBet next = {5 * DOLLAR,
                        100 * DOLLAR,
                        (5 + 31 * round) * DOLLAR + 50,
                        (Money)(round % 3 - 1) * 750,
                        5 * DOLLAR,
                        round - 10,
                        5 * DOLLAR};
        blackjack_system_run(&system, 0, &next, NULL);
        if (next.bet < next.minimum || next.bet > min64(next.maximum, next.bankroll) ||
            next.bet % DOLLAR != 0)
            abort();
    }
    system_free(script.program);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = calloc(size + 2, 1);
    memcpy(text, data, size);
    text[strlen(text)] = '\n';
    bet_at_blackjack(text);
    ScriptFault fault;
    const Script script = {"fuzz", "fuzz", text, false,
                           .program = craps_systems_compile(text, &fault)};
    if (script.program != NULL) {
        play(&script, (uint8_t)size);
        system_free(script.program);
    } else if (fault.line < 1 || fault.column < 1 || phrase_is_empty(&fault.reason)) {
        abort();
    }
    free(text);
    return 0;
}
