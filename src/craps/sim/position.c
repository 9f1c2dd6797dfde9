#include "position.h"

enum { LOW_BITS = 0x7f, GOES_ON = 0x80 };

static void put(PackedPosition *position, uint64_t number)
{
    for (; number > LOW_BITS; number >>= 7)
        position->bytes[position->length++] = (uint8_t)(number | GOES_ON);
    position->bytes[position->length++] = (uint8_t)number;
}

static uint64_t take(const uint8_t **bytes)
{
    uint64_t number = 0;
    for (int32_t shift = 0;; shift += 7) {
        const uint8_t byte = *(*bytes)++;
        number |= (uint64_t)(byte & LOW_BITS) << shift;
        if (!(byte & GOES_ON))
            return number;
    }
}

static void put_stakes(PackedPosition *position, const SpotSet *spots, const Money *stakes)
{
    for (Spot spot = 0; (spot = spots_next(spots, spot)) != NO_SPOT; spot++) {
        put(position, spot);
        put(position, (uint64_t)(stakes[spot] / DOLLAR));
    }
    put(position, NO_SPOT);
}

static SpotSet take_stakes(const uint8_t **bytes, Money *stakes)
{
    SpotSet spots = {0};
    for (Spot spot; (spot = (Spot)take(bytes)) != NO_SPOT;) {
        spots_add(&spots, spot);
        stakes[spot] = (Money)take(bytes) * DOLLAR;
    }
    return spots;
}

/* What the last roll did is left out: the rules have read it, and the next roll replaces it. */
void position_pack(const CasinoCraps *craps, PackedPosition *position)
{
    const CrapsSeat *const own = &craps->seats[0];
    const SystemFacts *const facts = system_facts(craps->systems[0].script);
    position->length = 0;
    put(position, (uint64_t)craps->point);
    put(position, craps->shooter_has_rolled);
    put(position, own->working);
    for (int32_t word = 0; word < SPOT_WORDS; word++) {
        put(position, own->called_on.words[word]);
        put(position, own->called_off.words[word]);
    }
    put_stakes(position, &own->up, own->stakes);
    for (Spot spot = 0; (spot = spots_next(&own->up, spot)) != NO_SPOT; spot++)
        if (spot_is_side_bet(spot))
            put(position, own->marks[spot]);
    if (bets_of_system(craps->systems[0].script)->rebets)
        put_stakes(position, &own->sevened_out, own->sevened_out_stakes);
    put(position, craps->systems[0].status);
    for (int32_t i = 0; i < facts->variable_count && system_bets(&craps->systems[0]); i++)
        put(position, (uint64_t)craps->systems[0].variables[i]);
}

void position_restore(const uint8_t *bytes, Money chips, CasinoCraps *craps)
{
    CrapsSeat *const own = &craps->seats[0];
    SystemSeat *const system = &craps->systems[0];
    const SystemFacts *const facts = system_facts(system->script);
    craps->point = (int32_t)take(&bytes);
    craps->shooter_has_rolled = take(&bytes) != 0;
    own->working = (Working)take(&bytes);
    for (int32_t word = 0; word < SPOT_WORDS; word++) {
        own->called_on.words[word] = take(&bytes);
        own->called_off.words[word] = take(&bytes);
    }
    for (Spot spot = 0; (spot = spots_next(&own->up, spot)) != NO_SPOT; spot++)
        own->stakes[spot] = own->marks[spot] = 0;
    own->up = take_stakes(&bytes, own->stakes);
    own->staked = 0;
    for (Spot spot = 0; (spot = spots_next(&own->up, spot)) != NO_SPOT; spot++) {
        own->staked += bet_outlay(spot, own->stakes[spot], &craps->rules);
        if (spot_is_side_bet(spot))
            own->marks[spot] = (Totals)take(&bytes);
    }
    if (bets_of_system(system->script)->rebets)
        own->sevened_out = take_stakes(&bytes, own->sevened_out_stakes);
    system->status = (SystemStatus)take(&bytes);
    system->has_begun = true;
    for (int32_t i = 0; i < facts->variable_count && system_bets(system); i++)
        system->variables[i] = (int64_t)take(&bytes);
    craps->bank.bankrolls[0] = chips - own->staked;
}
