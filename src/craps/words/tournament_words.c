#include "felt/craps/tournament_words.h"

#include "felt/craps/next_roll.h"
#include "words.h"

int32_t roll_outcomes(const CasinoCraps *craps, RollOutcome outcomes[DICE_PAIRS])
{
    const NextRoll next = casino_craps_next_roll(craps);
    RollSet rolls[1 << MAX_SEATS] = {0};
    for (int32_t index = 0; index < DICE_OUTCOMES; index++)
        rolls[next.leaders[index]] |= roll_bit(index);
    int32_t count = 0;
    for (int32_t size = 1; size <= MAX_SEATS; size++)
        for (SeatSet leaders = 1; leaders < 1 << MAX_SEATS; leaders++)
            if (rolls[leaders] != 0 && __builtin_popcount(leaders) == size)
                outcomes[count++] = (RollOutcome){leaders, rolls[leaders]};
    return count;
}

/* For a total of which `rolls` has only some ways. Returns how many names it took. */
static int32_t name_ways(RollSet rolls, int32_t total, Medium medium, Phrase *names)
{
    const RollSet hard = total % 2 == 0 ? rolls_showing(total / 2, total / 2) : 0;
    const RollSet easy = rolls_totalling(total) & ~hard;
    if (easy != 0 && (rolls & rolls_totalling(total)) == easy) {
        names[0] = phrase(_("easy %d"), total);
        return 1;
    }
    int32_t count = 0;
    for (int32_t low = max32(1, total - DIE_FACES); low <= total / 2; low++)
        if (rolls & rolls_showing(low, total - low))
            names[count++] = 2 * low == total ? phrase(_("hard %d"), total)
                             : medium == MEDIUM_SCREEN
                                 ? phrase("%d+%d", low, total - low)
                                 : phrase(_("%1$d as %2$d and %3$d"), total, low, total - low);
    return count;
}

static bool has_total(RollSet rolls, int32_t total)
{
    return total <= HIGHEST_TOTAL && (rolls_totalling(total) & ~rolls) == 0;
}

int32_t roll_names(RollSet rolls, Medium medium, Phrase names[DICE_PAIRS])
{
    int32_t count = 0;
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++) {
        int32_t end = total;
        while (has_total(rolls, end))
            end++;
        if (end == total) {
            count += name_ways(rolls, total, medium, names + count);
        } else if (end - total == HIGHEST_TOTAL - 1) {
            names[0] = phrase("%s", _("any total"));
            return 1;
        } else if (medium == MEDIUM_SCREEN && end - total > 2) {
            names[count++] = phrase("%d-%d", total, end - 1);
            total = end - 1;
        } else {
            names[count++] = phrase("%d", total);
        }
    }
    return count;
}

static Phrase names_text(SeatSet seats, const Voice *voice)
{
    Phrase text = phrase_empty();
    for (int32_t seat = 0, index = 0; seat < MAX_SEATS; seat++)
        if (seats_have(seats, seat))
            phrase_list(&text, voice_name(voice, seat), index++, __builtin_popcount(seats),
                        _("and"));
    return text;
}

void craps_tournament_tell_winners(const CasinoCraps *craps, const Voice *voice, Buffer *out)
{
    RollOutcome outcomes[DICE_PAIRS];
    const int32_t count = roll_outcomes(craps, outcomes);
    buffer_line(out, _("Here is the last roll, as the bets stand."));
    for (const RollOutcome *outcome = outcomes; outcome < outcomes + count; outcome++) {
        Phrase names[DICE_PAIRS];
        Phrase rolls = phrase_empty();
        const int32_t name_count = roll_names(outcome->rolls, MEDIUM_SPEECH, names);
        for (int32_t i = 0; i < name_count; i++)
            phrase_list(&rolls, names[i].text, i, name_count, _("or"));
        buffer_line(out,
                    __builtin_popcount(outcome->leaders) == 1
                        ? _("%1$s wins the tournament on %2$s: a chance of %3$d in 36.")
                        : _("%1$s tie for the lead on %2$s: a chance of %3$d in 36."),
                    names_text(outcome->leaders, voice).text, rolls.text,
                    __builtin_popcountll(outcome->rolls));
    }
}

SeatSet seats_owing_line_bets(const CasinoCraps *craps)
{
    SeatSet owing = 0;
    for (int32_t seat = 0; seat < craps->bank.seat_count; seat++)
        owing |= (SeatSet)casino_craps_owes_line_bet(craps, seat) << seat;
    /* Where seats bet in turn, the others' bets are not yet due. */
    return craps->bank.tournament.is_over     ? 0
           : casino_craps_bets_in_turn(craps) ? owing & 1U << craps->bank.betting
                                              : owing;
}

/* "Ann and Bo must first bet pass or don't pass."; nothing if nobody must. */
static Phrase line_bets_text(const CasinoCraps *craps, const Voice *voice)
{
    const SeatSet owing = seats_owing_line_bets(craps);
    if (owing == 0)
        return phrase_empty();
    return phrase(craps->rules.crapless ? _("%s must first bet pass.")
                                        : _("%s must first bet pass or don't pass."),
                  names_text(owing, voice).text);
}

static Phrase rolls_left_text(const Tournament *tournament)
{
    const int32_t left = tournament_left(tournament);
    if (left > 1)
        return phrase(PLURAL("%d roll is left.", "%d rolls are left.", left), left);
    return phrase("%s", tournament->played < tournament->length
                            ? _("This is the last roll.")
                            : _("This is an extra roll, to break the tie."));
}

static Phrase spoken_invitation(const CasinoCraps *craps, const Voice *voice)
{
    const int32_t seat = craps->bank.betting;
    const SeatSet owing = seats_owing_line_bets(craps);
    const bool in_turn = casino_craps_bets_in_turn(craps);
    Phrase text = phrase(owing != 0 ? _("%1$s has %2$s, and %3$s staked.")
                         : in_turn  ? _("%1$s has %2$s, and %3$s staked: bet, or say done.")
                                    : _("%1$s has %2$s, and %3$s staked: bet or roll."),
                         voice_name(voice, seat), money_text(craps->bank.bankrolls[seat]).text,
                         money_text(craps->seats[seat].staked).text);
    phrase_then(&text, line_bets_text(craps, voice).text);
    if (owing != 0 && !seats_have(owing, seat))
        phrase_then(&text, phrase(_("Type seat %d to turn there."), __builtin_ctz(owing) + 1).text);
    if (is_last_roll(craps))
        phrase_then(&text, _("Type next for who wins on each total."));
    return text;
}

Phrase craps_tournament_prompt(const Game *game, const CasinoCraps *craps, const Voice *voice)
{
    const Tournament *const tournament = &craps->bank.tournament;
    if (tournament->is_over)
        return phrase("%s", _("The tournament is over: rematch, or leave."));
    Phrase text = phrase_empty();
    if (voice->medium == MEDIUM_SPEECH)
        text = sentences(rolls_left_text(tournament).text, point_text(craps->point).text);
    if (casino_craps_turn(craps) == NO_SEAT || seats_count_people(&voice->setup->seats) == 0)
        return sentences(text.text, _("All the bets are made: roll."));
    const Phrase gap = describe_gap(game, craps, craps->bank.betting, voice);
    if (voice->medium == MEDIUM_SPEECH)
        return sentences(sentences(text.text, gap.text).text, spoken_invitation(craps, voice).text);
    if (seats_owing_line_bets(craps) != 0)
        return line_bets_text(craps, voice);
    return sentences(gap.text, casino_craps_bets_in_turn(craps) ? _("Bet, and then choose Done.")
                                                                : _("Bet or roll."));
}

void craps_tournament_explain_rules(const Setup *setup, Buffer *out)
{
    buffer_line(out,
                PLURAL("This is a tournament of %d roll: the most chips then win.",
                       "This is a tournament of %d rolls: the most chips then win.",
                       setup->tournament),
                setup->tournament);
    buffer_line(out, _("Bets on the table count as chips. A seat that cannot bet the minimum is "
                       "out, and leaders who are level at the end play up to five more rolls."));
    buffer_line(out, _("Every seat must have a line bet on a come-out. On the last three rolls the "
                       "seats bet in turn, most chips first, and each says done."));
}
