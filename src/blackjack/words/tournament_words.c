#include "felt/blackjack/tournament_words.h"

#include "felt/base/text.h"
#include "felt/game/standings.h"

bool read_useful_bet(const CasinoBlackjack *game, const Words *words, Action *action)
{
    static const char *const names[USEFUL_COUNT] = {"match", "lead", "half", "all all-in allin"};
    const Words rest = words_after(words, word_is(words->at[0], "bet"));
    const Phrase said = words_joined(&rest);
    for (UsefulKind kind = 0; kind < USEFUL_COUNT && bank_is_tournament(&game->bank); kind++)
        if (word_in(word_is(said.text, "all in") ? "all" : said.text, names[kind])) {
            action->verb = VERB_BET;
            action->amount = useful_bet(game, kind).amount;
            return true;
        }
    return false;
}

const char *tournament_help(Verb verb)
{
    switch (verb) {
    case VERB_DEAL: return _("deal the round, once every seat has bet");
    case VERB_BET:
        return _("bet, and pass the turn; also 'bet match' for the last bet, 'bet lead' for enough "
                 "to take the lead, 'bet half', 'bet all' and 'bet min'");
    case VERB_SEAT: return "";
    default: return NULL;
    }
}

Phrase useful_bet_shortfall(const CasinoBlackjack *game, UsefulKind kind)
{
    static const char *const forms[USEFUL_COUNT] = {
        N_("A match takes %1$s, but %2$s."), N_("The lead takes %1$s, but %2$s."),
        N_("Half is %1$s, but %2$s."), N_("All in is %1$s, but %2$s.")};
    const UsefulBet bet = useful_bet(game, kind);
    if (bet.amount == bet.wanted)
        return phrase_empty();
    const Phrase limit = phrase(bet.amount > bet.wanted            ? _("the minimum is %s")
                                : bet.amount == game->bank.maximum ? _("the maximum is %s")
                                                                   : _("%s is all in"),
                                money_text(bet.amount).text);
    return phrase(_(forms[kind]), money_text(bet.wanted).text, limit.text);
}

LeadOutcomes lead_outcomes_of(const CasinoBlackjack *game, int32_t seat, Money more)
{
    typedef struct Case {
        const char *label;
        BetFate own;
        BetFate others;
    } Case;
    const Tournament *const tournament = &game->bank.tournament;
    const SeatSet rivals = tournament_seats_in(tournament) & ~(1U << seat);
    const bool is_duel = __builtin_popcount(rivals) == 1;
    bool others_ride = false;
    for (int32_t other = 0; other < game->bank.seat_count; other++)
        others_ride |= other != seat && seat_riding(game, other) > 0;
    const Case together[] = {{is_duel ? _("both win") : _("all win"), STAKE_WINS, STAKE_WINS},
                             {_("only you win"), STAKE_WINS, STAKE_LOSES},
                             {_("only you lose"), STAKE_LOSES, STAKE_WINS},
                             {is_duel ? _("both lose") : _("all lose"), STAKE_LOSES, STAKE_LOSES},
                             {0}};
    const Case alone[] = {{_("you win"), STAKE_WINS, STAKE_PUSHES},
                          {_("you push"), STAKE_PUSHES, STAKE_PUSHES},
                          {_("you lose"), STAKE_LOSES, STAKE_PUSHES},
                          {0}};
    const Case settled[] = {{_("the rest win"), STAKE_PUSHES, STAKE_WINS},
                            {_("the rest push"), STAKE_PUSHES, STAKE_PUSHES},
                            {_("the rest lose"), STAKE_PUSHES, STAKE_LOSES},
                            {0}};
    LeadOutcomes list = {.bets_to_come =
                             game->phase == ROUND_BETTING && (rivals & ~tournament->has_bet) != 0};
    const Case *row = !others_ride                         ? alone
                      : more + seat_riding(game, seat) > 0 ? together
                                                           : settled;
    for (; row->label != NULL; row++) {
        list.at[list.count++] =
            (LeadOutcome){row->label, lead_after(game, seat, more, row->own, row->others), false};
        if (list.count > 1 || refused(casino_blackjack_check(game, action_by(seat, VERB_DOUBLE))))
            continue;
        const Money second = game->seats[seat].hands[game->hand].bet;
        list.at[list.count++] = (LeadOutcome){
            _("with a double"), lead_after(game, seat, second, row->own, row->others), true};
    }
    return list;
}

/* "If both win, you lead by $35. If only you win, …" */
static Phrase outcomes_text(const CasinoBlackjack *game, int32_t seat)
{
    const LeadOutcomes list = lead_outcomes_of(game, seat, 0);
    Phrase text = phrase_empty();
    for (const LeadOutcome *row = list.at; row < list.at + list.count; row++) {
        const Phrase when = row->is_double ? phrase(C_("both win, with a double", "%1$s %2$s"),
                                                    row[-1].label, row->label)
                                           : phrase("%s", row->label);
        phrase_then(&text, phrase(row->lead > 0   ? _("If %1$s, you lead by %2$s.")
                                  : row->lead < 0 ? _("If %1$s, you trail by %2$s.")
                                                  : _("If %1$s, you are level."),
                                  when.text, money_text(abs64(row->lead)).text)
                               .text);
    }
    return text;
}

/* In the order of betting: "Bo bets $50. Cy has yet to bet." */
static Phrase bets_text(const CasinoBlackjack *game, const Voice *voice, int32_t left_out)
{
    const Tournament *const tournament = &game->bank.tournament;
    Phrase text = phrase_empty();
    for (int32_t step = 0; step < tournament->seat_count; step++) {
        const int32_t seat = ring_step(tournament->button, step, tournament->seat_count);
        const Money riding = seat_riding(game, seat);
        if (seat != left_out && tournament_is_in(tournament, seat))
            phrase_then(&text,
                        phrase(riding > 0                     ? _("%1$s has bet %2$s.")
                               : game->phase == ROUND_BETTING ? _("%1$s has yet to bet.")
                                                              : _("%1$s has nothing staked."),
                               voice_name(voice, seat), money_text(riding).text)
                            .text);
    }
    return text;
}

/* The name comes first, since the turn has just passed. */
static Phrase betting_question(const Game *table, const CasinoBlackjack *game, const Voice *voice)
{
    const int32_t seat = game->bank.betting;
    const Standings standings = standings_of(table, game);
    const Money lead = standings_lead(&standings, seat);
    return phrase(lead > 0   ? _("%1$s, you lead %2$s by %3$s. What is your bet?")
                  : lead < 0 ? _("%1$s, you trail %2$s by %3$s. What is your bet?")
                             : _("%1$s, you are level with %2$s. What is your bet?"),
                  voice_name(voice, seat), voice_name(voice, standings_rival(&standings, seat)),
                  money_text(abs64(lead)).text);
}

Phrase between_rounds_prompt(const Game *table, const CasinoBlackjack *game, const Voice *voice)
{
    const Tournament *const tournament = &game->bank.tournament;
    const int32_t seat = game->bank.betting;
    const char *const name = voice_name(voice, seat);
    const Phrase chips = money_text(game->bank.bankrolls[seat]);
    if (tournament->is_over)
        return voice->medium == MEDIUM_SPEECH
                   ? phrase("%s", _("The tournament is over. Type recap, rematch or quit."))
                   : as_sentence(describe_match(tournament->winner, voice).text);
    if (!seat_is_to_bet(game))
        return phrase("%s", _("All have bet: deal."));
    if (voice->medium != MEDIUM_SPEECH)
        return betting_question(table, game, voice);
    const UsefulBet lead = useful_bet(game, USEFUL_LEAD);
    Phrase text = phrase(_("This is %s."), tournament_round_text(table, game).text);
    if (tournament->played + 1 == tournament->length)
        text = phrase("%s", _("This is the last round."));
    phrase_then(&text, describe_gap(table, game, seat, voice).text);
    phrase_then(&text, tournament->button == seat ? phrase(_("%s has the button."), name).text
                                                  : bets_text(game, voice, seat).text);
    if (lead.wanted > lead.amount)
        phrase_then(&text, useful_bet_shortfall(game, USEFUL_LEAD).text);
    phrase_then(&text, phrase(_("%1$s, you have %2$s: bet an amount, match, lead, half or all."),
                              name, chips.text)
                           .text);
    return text;
}

Phrase with_standings(const CasinoBlackjack *game, const Voice *voice, Phrase prompt)
{
    const char *const chance =
        second_bet_takes_lead(game, VERB_SPLIT)    ? _("A split can take the lead.")
        : second_bet_takes_lead(game, VERB_DOUBLE) ? _("A double can take the lead.")
                                                   : "";
    if (voice->medium != MEDIUM_SPEECH)
        return sentences(prompt.text, chance);
    /* The outcomes are said once for a hand, and the question comes last. */
    const bool tells_outcomes = tournament_stage(&game->bank.tournament) == TOURNAMENT_LAST &&
                                casino_blackjack_hand(game)->hand.count == 2;
    Phrase text = tells_outcomes ? outcomes_text(game, game->turn) : phrase_empty();
    phrase_then(&text, chance);
    phrase_then(&text, prompt.text);
    return text;
}

static void tell_useful_bets(const CasinoBlackjack *game, Buffer *out)
{
    Phrase amounts[USEFUL_COUNT];
    for (UsefulKind kind = 0; kind < USEFUL_COUNT; kind++)
        amounts[kind] = money_text(useful_bet(game, kind).amount);
    buffer_line(out, _("Match bets %1$s, lead %2$s, half %3$s and all %4$s."), amounts[0].text,
                amounts[1].text, amounts[2].text, amounts[3].text);
    for (UsefulKind kind = 0; kind < USEFUL_COUNT; kind++)
        if (useful_bet(game, kind).amount != useful_bet(game, kind).wanted)
            buffer_line(out, "%s", useful_bet_shortfall(game, kind).text);
}

void tell_tournament_bets(const Game *table, const CasinoBlackjack *game, const Voice *voice,
                          Buffer *out)
{
    const Tournament *const tournament = &game->bank.tournament;
    buffer_line(out, "%s", describe_standings(table, game, voice).text);
    if (tournament->is_over)
        return;
    buffer_line(out, _("%s has the button."), voice_name(voice, tournament->button));
    buffer_line(out, "%s", bets_text(game, voice, NO_SEAT).text);
    if (seat_is_to_bet(game))
        tell_useful_bets(game, out);
    else if (casino_blackjack_asks(game) && tournament_is_at_last(tournament))
        buffer_line(out, "%s", outcomes_text(game, game->turn).text);
}
